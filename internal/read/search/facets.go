package search

import (
	"math"
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// FacetValue is a code with the number of records that have it.
type FacetValue struct {
	Code, Name string
	Count      int
}

// slotsPerPosting is roughly how many records can be counted one by one in the time that it takes to
// intersect a posting with them.
const slotsPerPosting = 1000

// Facet counts the codes of one of the [CodedFields], under every filter but the field's own.
// The commonest come first, and those that no record has are left out.
func (m *Matches) Facet(field *register.Field) []FacetValue {
	column, s := m.column(field), newScratch()
	defer s.release()
	counts := zeroed(&s.counts, column.width())
	switch isFiltered := slices.ContainsFunc(m.coded, func(filter codedFilter) bool { return filter.field == field }); {
	case column.more != nil || !isFiltered && m.Count() > slotsPerPosting*len(column.values):
		slots := m.slots
		if isFiltered {
			slots = m.without(s, field).bitmap()
		}
		for number, value := range column.values {
			counts[number] = uint32(value.slots.countIn(slots))
		}
	case isFiltered:
		m.without(s, field).count(column.first, counts)
	default:
		for _, slot := range s.list(m.slots) {
			counts[column.first[slot]]++
		}
	}

	order := commonestFirst(s, counts[:column.none()])
	values := make([]FacetValue, len(order))
	for i, place := range order {
		number := uint32(place)
		values[i] = FacetValue{*column.values[number].Code, *column.values[number].Name, int(counts[number])}
	}
	return values
}

// commonestFirst orders the counts that are not zero, largest first and otherwise as they stand.
// The low half of each result is a position among the counts.
func commonestFirst(s *scratch, counts []uint32) []uint64 {
	s.numbers = s.numbers[:0]
	for i, count := range counts {
		if count > 0 {
			s.numbers = append(s.numbers, uint64(math.MaxUint32-count)<<32|uint64(i))
		}
	}
	slices.Sort(s.numbers)
	return s.numbers
}
