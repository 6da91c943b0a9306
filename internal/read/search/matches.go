package search

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxFilterValues is the most codes, keys or towns that one filter may list.
const MaxFilterValues = 1000

// Matches is the set of records that pass a filter. It is safe for concurrent use.
type Matches struct {
	index  *Index
	corpus *corpus
	// identity tells this filter's cursors from those of others.
	identity uint32
	text     *textMatch
	origin   *Origin
	// base passes every filter but the coded ones, which are kept apart for the sake of facets.
	base  *roaring.Bitmap
	coded []codedFilter
	slots *roaring.Bitmap
	// scanned counts the records that filters visited one by one.
	scanned int
	// isNarrowed is true once base has met a condition.
	isNarrowed bool
	// read lists the fields of establishments that the filters read from elsewhere than postings.
	read []*register.Field
	// day is the one by whose memberships the filters go, or empty for the present ones.
	day    register.Date
	filter *EstablishmentFilter
	// trustsThen is the column of [Trust] on that day.
	trustsThen lazy[*column]
}

type codedFilter struct {
	field *register.Field
	codes []string
	slots union
}

func (x *Index) newMatches(c *corpus, text string, codes map[string][]string) (*Matches, error) {
	if err := checkText("search", text); err != nil {
		return nil, err
	}
	m := &Matches{index: x, corpus: c, base: c.live.bitmap()}
	if err := m.keepCodes(codes); err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) != "" {
		m.text = x.search(c, text)
		m.base, m.isNarrowed = m.text.slots, true
	}
	return m, nil
}

func (m *Matches) keepCodes(codes map[string][]string) error {
	if len(codes) == 0 {
		return nil
	}
	c := m.corpus
	for name := range codes {
		if !slices.Contains(c.coded, c.table.Field(name)) {
			return fault.Invalid("filter", "filter: %q is not a coded field that can be searched", name)
		}
	}
	m.coded = make([]codedFilter, 0, len(codes))
	for _, field := range c.coded {
		if given := codes[field.Name]; len(given) > 0 {
			filter, err := m.index.withCodes(c, field, CodesArgument(field), given)
			if err != nil {
				return err
			}
			m.coded = append(m.coded, filter)
		}
	}
	return nil
}

// CodesArgument returns the name by which clients know the filter on a coded field, such as "phaseCodes".
func CodesArgument(field *register.Field) string {
	if field.Type == register.TypeCodes {
		return strings.TrimSuffix(field.Name, "s") + "Codes"
	}
	return field.Name + "Codes"
}

// withCodes finds the records that have any of the given codes in a field.
func (x *Index) withCodes(c *corpus, field *register.Field, argument string, given []string) (codedFilter, error) {
	if err := checkCount(argument, len(given)); err != nil {
		return codedFilter{}, err
	}
	argument = "filter." + argument
	filter := codedFilter{field, make([]string, len(given)), make(union, 0, len(given))}
	for i, text := range given {
		if err := checkText(argument, text); err != nil {
			return codedFilter{}, err
		}
		code, err := x.codes.Find(field.List, text)
		if err != nil {
			return codedFilter{}, fault.Invalid(argument, "%s: %v", argument, err)
		}
		filter.codes[i] = code.Code
		filter.slots.add(c.codesOf(field).of(code.Code))
	}
	return filter, nil
}

func checkCount(argument string, count int) error {
	if count > MaxFilterValues {
		return fault.Exceeded("filter."+argument, "filter.%s lists more than %d values", argument, MaxFilterValues)
	}
	return nil
}

func firstError(errs ...error) error { return cmp.Or(errs...) }

func (m *Matches) keep(set *roaring.Bitmap) { m.base, m.isNarrowed = roaring.And(m.base, set), true }

func (m *Matches) drop(set *roaring.Bitmap) { m.base, m.isNarrowed = roaring.AndNot(m.base, set), true }

func (m *Matches) keepWhere(test func(slot uint32) bool) {
	m.scanned += int(m.base.GetCardinality())
	m.sift(test)
}

// sift is keepWhere for a test so quick that it need not count as effort.
func (m *Matches) sift(test func(slot uint32) bool) {
	s := newScratch()
	defer s.release()
	kept := s.set.reset(m.corpus)
	for _, slot := range s.list(m.base) {
		if test(slot) {
			kept.add(slot)
		}
	}
	m.base, m.isNarrowed = kept.bitmap(), true
}

func (m *Matches) keepAny(u union) {
	m.scanned += len(u) + int(u.size())
	m.keep(u.bitmap())
}

// keepIf keeps the records that are in a set of live ones, or those that are not, or with no wish all of them.
func (m *Matches) keepIf(wish *bool, set *roaring.Bitmap) {
	switch {
	case wish == nil:
	case !*wish:
		m.drop(set)
	case m.isNarrowed:
		m.keep(set)
	default:
		m.base, m.isNarrowed = set, true
	}
}

// without returns the records that pass every filter but the one on a coded field.
func (m *Matches) without(s *scratch, field *register.Field) bitset {
	slots := s.set.load(m.corpus, m.base)
	for _, filter := range m.coded {
		if filter.field != field {
			slots.intersect(s.anyOf(m.corpus, filter.slots))
		}
	}
	return slots
}

// close applies the coded filters, after which the matches do not change.
func (m *Matches) close() *Matches {
	if m.slots = m.base; len(m.coded) > 0 {
		s := newScratch()
		defer s.release()
		m.slots = m.without(s, nil).bitmap()
	}
	return m
}

// identified gives matches the identity of their filter.
func identified[Filter any](m *Matches, filter *Filter) (*Matches, error) {
	encoded, err := json.Marshal(filter)
	if err != nil {
		return nil, fmt.Errorf("encode a filter: %w", err)
	}
	m.identity = crc32.ChecksumIEEE(append(encoded, m.corpus.table.Name...))
	return m, nil
}

// Count returns the number of matches.
func (m *Matches) Count() int { return int(m.slots.GetCardinality()) }

// Filter returns the filter that found some establishments.
func (m *Matches) Filter() EstablishmentFilter { return *m.filter }

// Origin returns the place from which distances are measured, or nil.
func (m *Matches) Origin() *Origin { return m.origin }

// Keys returns every matching URN, UID or GID, in ascending order.
func (m *Matches) Keys() []int {
	keys := make([]int, 0, m.Count())
	each(m.slots, func(slot uint32) { keys = append(keys, int(m.corpus.rows.at(slot).key)) })
	slices.Sort(keys)
	return keys
}

// Contains reports whether the record with that key matches.
func (m *Matches) Contains(key int) bool {
	slot, ok := m.corpus.slotOf(key)
	return ok && m.slots.Contains(slot)
}
