package search

import (
	"cmp"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/register"
)

// Total sums a set of establishments.
type Total struct {
	// Code and Name are what the establishments have in common. They are nil for those with no
	// value, and in a total of all the matches.
	Code, Name *string
	Count      int
	// Pupils and Capacity are summed over the establishments that state them, which
	// CountWithPupils and CountWithCapacity count.
	Pupils, CountWithPupils     int
	Capacity, CountWithCapacity int
}

// Total sums all the matches, which must be establishments.
func (m *Matches) Total() Total { return m.total(nil, m.slots) }

// TotalsBy sums the matching establishments that have each code of one of the [CodedFields],
// largest count first. Unlike a facet, it heeds the field's own filter.
func (m *Matches) TotalsBy(field *register.Field) []Total {
	var totals []Total
	var coded union
	for code, posting := range m.corpus.codesOf(field).all() {
		if posting.countIn(m.slots) > 0 {
			coded.add(posting)
			totals = append(totals, m.total(m.index.codes.Resolve(field.List, code), roaring.And(posting.bitmap(), m.slots)))
		}
	}
	slices.SortFunc(totals, func(a, b Total) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(*a.Name, *b.Name), cmp.Compare(*a.Code, *b.Code))
	})
	if rest := roaring.AndNot(m.slots, coded.bitmap()); !rest.IsEmpty() {
		totals = append(totals, m.total(nil, rest))
	}
	return totals
}

func (m *Matches) total(code *register.Code, slots *roaring.Bitmap) Total {
	var total Total
	if code != nil {
		total.Code, total.Name = new(code.Code), new(code.Name)
	}
	each(slots, func(slot uint32) {
		total.Count++
		f := m.index.facts.at(slot)
		if f.pupils != unknown {
			total.Pupils += int(f.pupils)
			total.CountWithPupils++
		}
		if f.capacity != unknown {
			total.Capacity += int(f.capacity)
			total.CountWithCapacity++
		}
	})
	return total
}
