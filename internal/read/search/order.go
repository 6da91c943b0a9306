package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// Order names what matches are sorted by. Ties go by name and then key, and records with no value
// come last in either direction.
type Order string

// The orders. The zero value is relevance if there is text, else distance if there is an origin,
// else name.
const (
	ByRelevance Order = "RELEVANCE"
	ByName      Order = "NAME"
	ByKey       Order = "KEY"
	// ByStart is the date of opening or, for a governor, of appointment.
	ByStart Order = "START"

	// ByPupils is for establishments and groups, and ByMembers for groups alone.
	ByPupils  Order = "PUPILS"
	ByMembers Order = "ESTABLISHMENTS"

	// These two are for establishments alone.
	ByDistance    Order = "DISTANCE"
	ByLastChanged Order = "LAST_CHANGED"
)

// Direction overrides an order's own: largest first for pupils and members, latest first for the last change,
// best first for relevance, and otherwise ascending.
type Direction string

// The directions.
const (
	Ascending  Direction = "ASC"
	Descending Direction = "DESC"
)

// entry is a record with its rank in an order, which settles most comparisons.
type entry struct {
	rank uint64
	slot uint32
}

// place is all that puts a record in an order.
type place struct {
	rank uint64
	name string
	key  int32
}

// ordering is an order applied to some matches.
type ordering struct {
	*Matches
	order Order
	// isReversed is true if larger values come first.
	isReversed bool
}

const noValue = math.MaxUint64

func (m *Matches) ordering(order Order, direction Direction) (ordering, error) {
	if order == "" || order == ByRelevance && m.text == nil {
		switch {
		case m.text != nil:
			order = ByRelevance
		case m.origin != nil:
			order = ByDistance
		default:
			order = ByName
		}
	}
	o := ordering{Matches: m, order: order, isReversed: direction == Descending}
	switch {
	case order == ByRelevance: // A better match has a lower rank.
		o.isReversed = direction == Ascending
	case direction == "":
		o.isReversed = order == ByPupils || order == ByMembers || order == ByLastChanged
	}
	switch {
	case order == ByDistance && m.origin == nil:
		return o, fault.Invalid("orderBy", "orderBy: DISTANCE needs filter.near")
	case !order.appliesTo(m.corpus.table):
		return o, fault.Invalid("orderBy", "orderBy: these records cannot be ordered by %s", order)
	}
	return o, nil
}

func (order Order) appliesTo(table *register.Table) bool {
	switch order {
	case ByRelevance, ByName, ByKey, ByStart:
		return true
	case ByPupils:
		return table != register.Governors
	case ByMembers:
		return table == register.Groups
	case ByDistance, ByLastChanged:
		return table == register.Establishments
	default:
		return false
	}
}

// entries ranks every match.
func (o ordering) entries(s *scratch) []entry {
	slots := s.list(o.slots)
	entries, rows := sized(&s.entries, len(slots)), o.corpus.rows
	switch o.order {
	case ByName:
		for i, slot := range slots {
			entries[i] = entry{rows.at(slot).head, slot}
		}
	case ByRelevance:
		for i, rank := range o.text.ranks(o.slots) {
			entries[i] = entry{rank, slots[i]}
		}
	default:
		for i, slot := range slots {
			entries[i] = entry{o.value(slot), slot}
		}
	}
	if o.isReversed {
		for i, e := range entries {
			if e.rank != noValue {
				entries[i].rank = noValue - 1 - e.rank
			}
		}
	}
	return entries
}

func (o ordering) value(slot uint32) uint64 {
	switch x := o.index; {
	case o.order == ByKey:
		return uint64(o.corpus.rows.at(slot).key)
	case o.order == ByStart:
		return known(o.corpus.rows.at(slot).began, 1)
	case o.order == ByLastChanged:
		return known(x.facts.at(slot).changed, 1)
	case o.order == ByDistance:
		// Rounding keeps a cursor good on a node whose arithmetic differs in the last digit.
		return uint64(o.origin.milesTo(x.facts.at(slot).position) * 1e6)
	case o.order == ByMembers:
		return known(x.groupSizes()[slot].members, 0)
	case o.corpus.table == register.Groups:
		return known(x.groupSizes()[slot].pupils, 0)
	default:
		return known(*x.amounts[pupils].at(slot), 0)
	}
}

func known[Number ~int32](n, least Number) uint64 {
	if n < least {
		return noValue
	}
	return uint64(n)
}

func (o ordering) place(e entry) place {
	return place{e.rank, o.corpus.sortName(e.slot), o.corpus.rows.at(e.slot).key}
}

func (o ordering) compare(a, b entry) int {
	if a.rank != b.rank {
		return cmp.Compare(a.rank, b.rank)
	}
	return o.compareTo(a, o.place(b))
}

func (o ordering) compareTo(e entry, other place) int {
	if e.rank != other.rank {
		return cmp.Compare(e.rank, other.rank)
	}
	own := o.place(e)
	byName := strings.Compare(own.name, other.name)
	if o.order == ByName && o.isReversed {
		byName = -byName
	}
	return cmp.Or(byName, cmp.Compare(own.key, other.key))
}

// sortPart sorts only the entries that belong between two positions, in time linear in the rest.
func (o ordering) sortPart(entries []entry, start, end int) []entry {
	if start == end {
		return nil
	}
	o.partition(entries, end)
	o.partition(entries[:end], start)
	slices.SortFunc(entries[start:end], o.compare)
	return entries[start:end]
}

// partition moves the least n entries to the front.
func (o ordering) partition(entries []entry, n int) {
	for 0 < n && n < len(entries) {
		last := len(entries) - 1
		chosen := pivotFor(entries, n)
		entries[chosen], entries[last] = entries[last], entries[chosen]
		pivot, lesser := entries[last], 0
		for i, e := range entries[:last] {
			if e.rank < pivot.rank || e.rank == pivot.rank && o.compare(e, pivot) < 0 {
				entries[i], entries[lesser] = entries[lesser], e
				lesser++
			}
		}
		entries[lesser], entries[last] = pivot, entries[lesser]
		if n <= lesser {
			entries = entries[:lesser]
		} else {
			entries, n = entries[lesser+1:], n-lesser-1
		}
	}
}

// pivotFor picks an entry at random. Most pages are near the front, where the least of a few leaves far less to do.
func pivotFor(entries []entry, n int) int {
	const mostSamples = 16
	chosen := rand.IntN(len(entries))
	for range min(len(entries)/(4*n), mostSamples) {
		if other := rand.IntN(len(entries)); entries[other].rank < entries[chosen].rank {
			chosen = other
		}
	}
	return chosen
}
