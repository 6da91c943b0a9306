package search

import (
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/register"
)

// Holds reports whether an index has a table's whole records.
func Holds(table *register.Table) bool { return empty.corpusOf(table) != nil }

func (x *Index) corpusOf(table *register.Table) *corpus {
	switch table {
	case register.Establishments:
		return &x.establishments
	case register.Groups:
		return &x.groups
	case register.Governors:
		return &x.governors
	default:
		return nil
	}
}

// Record returns a record of a table that the index [Holds], or the zero row.
func (x *Index) Record(table *register.Table, key int) register.Row {
	c := x.orEmpty().corpusOf(table)
	if slot, ok := c.slotOf(key); ok {
		return c.record(slot)
	}
	return register.Row{}
}

// GovernorsBy returns, by GID, the governors who have a URN or a UID.
func (x *Index) GovernorsBy(field *register.Field, key int) []register.Governor {
	x = x.orEmpty()
	c, by := &x.governors, &x.byURN
	if field == governor.UID {
		by = &x.byUID
	}
	var digits [20]byte
	// Each is a GID and then its slot, so that they sort as numbers.
	places := make([]uint64, 0, 64)
	by.of(string(strconv.AppendInt(digits[:0], int64(key), 10))).each(func(slot uint32) {
		places = append(places, uint64(c.rows.at(slot).key)<<32|uint64(slot))
	})
	slices.Sort(places)
	found := make([]register.Governor, len(places))
	for i, place := range places {
		found[i].Row = c.record(uint32(place))
	}
	return found
}
