package search

import (
	"cmp"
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
	identity []byte
	text     *textMatch
	origin   *Origin
	// base passes every filter but the coded ones, which are kept apart for the sake of facets.
	base  *roaring.Bitmap
	coded []codedFilter
	slots *roaring.Bitmap
	// scanned counts the records that filters visited one by one.
	scanned int
}

type codedFilter struct {
	field *register.Field
	codes []string
	slots *roaring.Bitmap
}

func (x *Index) newMatches(c *corpus, text string, codes map[string][]string) (*Matches, error) {
	if err := checkText("search", text); err != nil {
		return nil, err
	}
	m := &Matches{index: x, corpus: c, base: c.live.bitmap()}
	for name := range codes {
		if !slices.Contains(c.coded, c.table.Field(name)) {
			return nil, fault.Invalid("filter", "filter: %q is not a coded field that can be searched", name)
		}
	}
	for _, field := range c.coded {
		if given := codes[field.Name]; len(given) > 0 {
			filter, err := x.withCodes(c, field, CodesArgument(field), given)
			if err != nil {
				return nil, err
			}
			m.coded = append(m.coded, filter)
		}
	}
	if strings.TrimSpace(text) != "" {
		m.text = c.match(text)
		m.base = m.text.slots
	}
	return m, nil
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
	codes := make([]string, len(given))
	for i, text := range given {
		if err := checkText(argument, text); err != nil {
			return codedFilter{}, err
		}
		code, err := x.codes.Find(field.List, text)
		if err != nil {
			return codedFilter{}, fault.Invalid(argument, "%s: %v", argument, err)
		}
		codes[i] = code.Code
	}
	return codedFilter{field, codes, c.codesOf(field).anyOf(codes)}, nil
}

func checkCount(argument string, count int) error {
	if count > MaxFilterValues {
		return fault.Invalid("filter."+argument, "filter.%s lists more than %d values", argument, MaxFilterValues)
	}
	return nil
}

func firstError(errs ...error) error { return cmp.Or(errs...) }

func (m *Matches) keep(set *roaring.Bitmap) { m.base = roaring.And(m.base, set) }

func (m *Matches) keepWhere(test func(slot uint32) bool) {
	m.scanned += int(m.base.GetCardinality())
	m.base = where(m.base, test)
}

func (m *Matches) keepAny(u union) {
	m.scanned += len(u) + int(u.size())
	m.keep(u.bitmap())
}

// keepIf keeps the records that are in a set, or those that are not, or with no wish all of them.
func (m *Matches) keepIf(wish *bool, set *roaring.Bitmap) {
	switch {
	case wish == nil:
	case *wish:
		m.keep(set)
	default:
		m.base = roaring.AndNot(m.base, set)
	}
}

// without returns the records that pass every filter but the one on a coded field.
func (m *Matches) without(field *register.Field) *roaring.Bitmap {
	slots := m.base
	for _, filter := range m.coded {
		if filter.field != field {
			slots = roaring.And(slots, filter.slots)
		}
	}
	return slots
}

// Count returns the number of matches.
func (m *Matches) Count() int { return int(m.slots.GetCardinality()) }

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

// FacetValue is a code with the number of records that have it.
type FacetValue struct {
	Code, Name string
	Count      int
}

// Facet counts the codes of one of the [CodedFields], under every filter but the field's own.
// The commonest come first, and those that no record has are left out.
func (m *Matches) Facet(field *register.Field) []FacetValue {
	slots := m.slots
	if slices.ContainsFunc(m.coded, func(filter codedFilter) bool { return filter.field == field }) {
		slots = m.without(field)
	}
	postings, counter := m.corpus.codesOf(field), newCounter(slots, m.corpus.size)
	values := make([]FacetValue, 0, postings.len())
	for code, posting := range postings.all() {
		if count := counter.count(posting); count > 0 {
			values = append(values, FacetValue{code, m.index.codes.Resolve(field.List, code).Name, count})
		}
	}
	slices.SortFunc(values, func(a, b FacetValue) int {
		if a.Count != b.Count {
			return b.Count - a.Count
		}
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Code, b.Code))
	})
	return values
}
