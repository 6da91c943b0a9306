package search

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/gias-register/gias/internal/register"
)

// column turns a field's postings inside out, so that counting and grouping read one small number for
// each record. Values are numbered in order of name, and the last number stands for no value.
type column struct {
	values []columnValue
	// first holds each slot's number, and more the others of a record that has several.
	first []uint32
	more  map[uint32][]uint32
}

type columnValue struct {
	Key
	slots posting
}

func newColumn(values []columnValue, size uint32) *column {
	slices.SortFunc(values, func(a, b columnValue) int {
		return cmp.Or(strings.Compare(*a.Name, *b.Name), strings.Compare(*a.Code, *b.Code))
	})
	c := &column{values: values, first: slices.Repeat([]uint32{uint32(len(values))}, int(size))}
	for number, value := range values {
		value.slots.each(func(slot uint32) {
			switch {
			case c.first[slot] == c.none():
				c.first[slot] = uint32(number)
			case c.more == nil:
				c.more = map[uint32][]uint32{slot: {uint32(number)}}
			default:
				c.more[slot] = append(c.more[slot], uint32(number))
			}
		})
	}
	return c
}

func (c *column) none() uint32 { return uint32(len(c.values)) }

// width is how many numbers there are.
func (c *column) width() int { return len(c.values) + 1 }

// key returns the value that a number stands for.
func (c *column) key(number uint32) Key {
	if number == c.none() {
		return Key{}
	}
	return c.values[number].Key
}

// lazy is something worked out from an index when it is first wanted. Later indexes share it until
// an edit changes what it is worked out from.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(work func() T) T {
	l.once.Do(func() { l.value = work() })
	return l.value
}

// column returns the values of one of the [CodedFields], or of [Trust].
func (m *Matches) column(field *register.Field) *column {
	if field == Trust {
		return m.trusts()
	}
	c := m.corpus
	return c.columns[slices.Index(c.coded, field)].get(func() *column {
		var values []columnValue
		for code, slots := range c.codesOf(field).all() {
			entry := m.index.codes.Resolve(field.List, code)
			values = append(values, columnValue{Key{&entry.Code, &entry.Name}, slots})
		}
		return newColumn(values, c.size)
	})
}

func newColumns(n int) []*lazy[*column] {
	columns := make([]*lazy[*column], n)
	for i := range columns {
		columns[i] = new(lazy[*column])
	}
	return columns
}

// renewLazy makes room for whatever an edit has outdated, which the edit marks as nil. A column also
// depends on the number of slots, and on the names of codes.
func (b *Builder) renewLazy() {
	x, old := &b.next, b.previous
	for _, pair := range [][2]*corpus{{&x.establishments, &old.establishments}, {&x.groups, &old.groups}, {&x.governors, &old.governors}} {
		c, isStale := pair[0], pair[0].size != pair[1].size || x.codes != old.codes
		for i := range c.columns {
			if isStale || c.columns[i] == nil {
				c.columns[i] = new(lazy[*column])
			}
		}
	}
	if x.trusts == nil || x.establishments.size != old.establishments.size {
		x.trusts = new(lazy[*column])
	}
	x.sizes = new(lazy[[]groupSize])
}
