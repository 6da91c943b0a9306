package search

import (
	"maps"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxBreakdownFields is the most fields that matches can be grouped by at once.
const MaxBreakdownFields = 3

// Key is a code that some records share. Both parts are nil if they share having none.
type Key struct{ Code, Name *string }

// BreakdownRow is the records that share a code in each of some fields.
type BreakdownRow struct {
	Keys   []Key
	Totals Total
}

// Count returns the number of records.
func (r *BreakdownRow) Count() int { return r.Totals.Count }

// Breakdown groups the matches by some of the [CodedFields], and heeds every filter. The largest rows come
// first, and then they go by name. A record with several codes in a field is in the row of each.
func (m *Matches) Breakdown(by ...*register.Field) ([]BreakdownRow, error) {
	if err := CheckBreakdown(by); err != nil {
		return nil, err
	}
	s := newScratch()
	defer s.release()
	g := grouping{scratch: s, combinations: 1}
	zeroed(&s.numbers, len(s.list(m.slots)))
	for _, field := range by {
		g.divide(m.column(field))
	}
	g.gather()

	order := commonestFirst(s, g.sizes)
	rows, keys := make([]BreakdownRow, len(order)), make([]Key, len(order)*len(by))
	for i, place := range order {
		n, row := uint32(place), &rows[i]
		row.Keys, keys = keys[:len(by):len(by)], keys[len(by):]
		g.name(n, row.Keys)
		row.Totals = m.total(g.members[g.ends[n]-g.sizes[n] : g.ends[n]])
	}
	return rows, nil
}

// CheckBreakdown returns a fault if matches cannot be grouped by those fields together.
func CheckBreakdown(by []*register.Field) error {
	if len(by) < 1 || len(by) > MaxBreakdownFields {
		return fault.OutOfRange(len(by) > 0, "by", "by must name between 1 and %d fields", MaxBreakdownFields)
	}
	for i, field := range by {
		if slices.Contains(by[:i], field) {
			return fault.Invalid("by", "by names the same field twice")
		}
	}
	return nil
}

// TotalsOf gives each total of a breakdown by one field its code, and puts the one with none last.
func TotalsOf(rows []BreakdownRow) []Total {
	totals := make([]Total, len(rows))
	for i, row := range rows {
		totals[i] = row.Totals
		totals[i].Key = row.Keys[0]
	}
	if i := slices.IndexFunc(totals, func(total Total) bool { return total.Code == nil }); i >= 0 {
		uncoded := totals[i]
		totals = append(slices.Delete(totals, i, i+1), uncoded)
	}
	return totals
}

// grouping is a counting sort of the scratch's slots. Its numbers give the combination of each, in which
// every column is one digit.
type grouping struct {
	*scratch
	columns      []*column
	combinations uint64
	// used lists the combinations that occur, once there are too many to give each a place.
	used []uint64

	// members holds the slots of each combination in turn, which sizes and ends tell apart.
	members, sizes, ends []uint32
}

func (g *grouping) divide(c *column) {
	width, slots := uint64(c.width()), g.slots
	g.columns, g.combinations = append(g.columns, c), g.combinations*width
	numbers := g.numbers[:len(slots)]
	for i, slot := range slots {
		numbers[i] = numbers[i]*width + uint64(c.first[slot])
	}
	if c.more == nil {
		return
	}
	for i, slot := range slots {
		for _, number := range c.more[slot] {
			g.slots, g.numbers = append(g.slots, slot), append(g.numbers, numbers[i]-uint64(c.first[slot])+uint64(number))
		}
	}
}

func (g *grouping) gather() {
	const placesPerSlot, freePlaces = 4, 1024
	if g.combinations > uint64(placesPerSlot*len(g.slots)+freePlaces) {
		g.renumber()
	}
	both := zeroed(&g.counts, 2*int(g.combinations))
	sizes, ends := both[:g.combinations], both[g.combinations:]
	for _, n := range g.numbers {
		sizes[n]++
	}
	var start uint32
	for n, size := range sizes {
		ends[n], start = start, start+size
	}
	members, slots := make([]uint32, len(g.slots)), g.slots[:len(g.numbers)]
	for i, n := range g.numbers {
		members[ends[n]] = slots[i]
		ends[n]++
	}
	g.members, g.sizes, g.ends = members, sizes, ends
}

// renumber gives places to only the combinations that occur.
func (g *grouping) renumber() {
	places := map[uint64]uint64{}
	for _, n := range g.numbers {
		places[n] = 0
	}
	g.used, g.combinations = slices.Sorted(maps.Keys(places)), uint64(len(places))
	for place, n := range g.used {
		places[n] = uint64(place)
	}
	for i, n := range g.numbers {
		g.numbers[i] = places[n]
	}
}

// name fills in the keys of the combination that has a place.
func (g *grouping) name(place uint32, keys []Key) {
	n := uint64(place)
	if g.used != nil {
		n = g.used[place]
	}
	for i, c := range slices.Backward(g.columns) {
		width := uint64(c.width())
		keys[i], n = c.key(uint32(n%width)), n/width
	}
}
