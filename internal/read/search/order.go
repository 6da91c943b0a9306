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

	// These three are for establishments alone.
	ByDistance    Order = "DISTANCE"
	ByPupils      Order = "PUPILS"
	ByLastChanged Order = "LAST_CHANGED"
)

// Direction overrides an order's own: largest first for pupils, latest first for the last change,
// best first for relevance, and otherwise ascending.
type Direction string

// The directions.
const (
	Ascending  Direction = "ASC"
	Descending Direction = "DESC"
)

// entry is a record's place in an order.
type entry struct {
	rank uint64
	row  *row
	slot uint32
	// names is read only to break a tie.
	names *texts
}

func (c *corpus) entry(rank uint64, slot uint32) entry {
	return entry{rank, c.rows.at(slot), slot, &c.names}
}

func (e *entry) name() string { return e.names.at(e.slot) }

// ordering is an order applied to some matches.
type ordering struct {
	order Order
	// isReversed is true if larger values come first.
	isReversed bool
	// value is called for each match in turn, with its position among them.
	value func(i int, slot uint32, r *row) uint64
}

const noValue = math.MaxUint64

func (m *Matches) ordering(order Order, direction Direction) (*ordering, error) {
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
	o := &ordering{order: order, isReversed: direction == Descending}
	switch {
	case order == ByRelevance: // A better match has a lower rank.
		o.isReversed = direction == Ascending
	case direction == "":
		o.isReversed = order == ByPupils || order == ByLastChanged
	}
	if order == ByDistance && m.origin == nil {
		return nil, fault.Invalid("orderBy", "orderBy: DISTANCE needs filter.near")
	}
	if o.value = m.valueOf(order); o.value == nil {
		return nil, fault.Invalid("orderBy", "orderBy: these records cannot be ordered by %s", order)
	}
	return o, nil
}

func (m *Matches) valueOf(order Order) func(int, uint32, *row) uint64 {
	known := func(n, least int32) uint64 {
		if n < least {
			return noValue
		}
		return uint64(n)
	}
	of, hasFacts := m.index.facts.at, m.corpus.table == register.Establishments
	switch {
	case order == ByRelevance:
		ranks := m.text.ranks(m.slots)
		return func(i int, _ uint32, _ *row) uint64 { return ranks[i] }
	case order == ByName:
		return func(_ int, _ uint32, r *row) uint64 { return r.head }
	case order == ByKey:
		return func(_ int, _ uint32, r *row) uint64 { return known(r.key, 0) }
	case order == ByStart:
		return func(_ int, _ uint32, r *row) uint64 { return known(int32(r.began), 1) }
	case order == ByDistance:
		// Rounding keeps a cursor good on a node whose arithmetic differs in the last digit.
		return func(_ int, slot uint32, _ *row) uint64 { return uint64(m.origin.milesTo(of(slot).position) * 1e6) }
	case order == ByPupils && hasFacts:
		return func(_ int, slot uint32, _ *row) uint64 { return known(int32(of(slot).pupils), 0) }
	case order == ByLastChanged && hasFacts:
		return func(_ int, slot uint32, _ *row) uint64 { return known(int32(of(slot).changed), 1) }
	default:
		return nil
	}
}

func (o *ordering) rank(value uint64) uint64 {
	if o.isReversed && value != noValue {
		return noValue - 1 - value
	}
	return value
}

func (o *ordering) compare(a, b entry) int {
	if a.rank != b.rank {
		return cmp.Compare(a.rank, b.rank)
	}
	byName := strings.Compare(a.name(), b.name())
	if o.order == ByName && o.isReversed {
		byName = -byName
	}
	return cmp.Or(byName, cmp.Compare(a.row.key, b.row.key))
}

// shortlist keeps the least few of the entries that it is offered, in linear time.
type shortlist struct {
	size    int
	compare func(a, b entry) int
	entries []entry
	// worst is set once the list has been full. No entry beyond it can make the list.
	worst *entry
}

func (s *shortlist) offer(e entry) {
	if s.size == 0 || s.worst != nil && s.compare(e, *s.worst) > 0 {
		return
	}
	if s.entries = append(s.entries, e); len(s.entries) >= 2*s.size {
		s.trim()
	}
}

func (s *shortlist) trim() {
	if len(s.entries) > s.size {
		partition(s.entries, s.size-1, s.compare)
		s.entries, s.worst = s.entries[:s.size], new(s.entries[s.size-1])
	}
}

// sorted returns the list in order, less its first entries.
func (s *shortlist) sorted(skip int) []entry {
	if s.trim(); skip >= len(s.entries) {
		return nil
	}
	if skip > 0 {
		partition(s.entries, skip, s.compare)
	}
	slices.SortFunc(s.entries[skip:], s.compare)
	return s.entries[skip:]
}

// partition puts the entry that sorts nth in its place, with the lesser ones before it.
func partition(entries []entry, n int, compare func(a, b entry) int) {
	for len(entries) > 1 {
		last := len(entries) - 1
		pivot := rand.IntN(len(entries))
		entries[pivot], entries[last] = entries[last], entries[pivot]
		lesser := 0
		for i := range last {
			if compare(entries[i], entries[last]) < 0 {
				entries[i], entries[lesser] = entries[lesser], entries[i]
				lesser++
			}
		}
		entries[lesser], entries[last] = entries[last], entries[lesser]
		switch {
		case n < lesser:
			entries = entries[:lesser]
		case n > lesser:
			entries, n = entries[lesser+1:], n-lesser-1
		default:
			return
		}
	}
}
