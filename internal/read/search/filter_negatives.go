package search

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxNegatedFilters is the most filters that may stand under "not" in one search, at any depth.
const MaxNegatedFilters = 20

// asking is what a filter shares with those inside it.
type asking struct {
	ctx       context.Context
	directory Directory
	negated   int
}

// leaveOut drops the records that pass any of some filters, and closes the matches. A filter that sets no
// condition drops nothing, as when its list of codes is empty.
func leaveOut[Filter any](m *Matches, in *asking, filters []Filter, find func(*Filter) (*Matches, error)) (*Matches, error) {
	for i := range filters {
		if in.negated++; in.negated > MaxNegatedFilters {
			return nil, fault.Exceeded("filter", "filter: more than %d filters are negated", MaxNegatedFilters)
		}
		unwanted, err := find(&filters[i])
		if err != nil {
			return nil, faultWithin("not", err)
		}
		if m.include(unwanted); unwanted.isNarrowed || len(unwanted.coded) > 0 {
			m.drop(unwanted.slots)
		}
	}
	return m.close(), nil
}

// include counts the work and the reads of an inner filter as the matches' own.
func (m *Matches) include(inner *Matches) {
	m.scanned, m.read = m.scanned+inner.FilterEffort()*ranksPerEffort, append(m.read, inner.read...)
}

// faultWithin makes the fault of an inner filter name its argument from the outer one.
func faultWithin(argument string, err error) error {
	inner, ok := errors.AsType[*fault.Error](err)
	if !ok || !strings.HasPrefix(inner.Field, "filter.") {
		return err
	}
	moved, prefix := *inner, "filter."+argument+"."
	moved.Field, moved.Message = strings.Replace(inner.Field, "filter.", prefix, 1), strings.Replace(inner.Message, "filter.", prefix, 1)
	return &moved
}

// keepLacking keeps the records that have no value in any one of the named fields.
func (m *Matches) keepLacking(names []string) error {
	if len(names) == 0 {
		return nil
	}
	var fields []*register.Field
	var trusts *column
	for _, name := range names {
		switch field := m.corpus.table.Field(name); {
		case name == "trust" && m.corpus.table == register.Establishments:
			trusts = m.trusts()
		case !slices.Contains(m.corpus.table.Public, field):
			return fault.Invalid("filter.hasNo", "filter.hasNo: %.60q is not a public field of these records; the query `fields` lists them", name)
		case field.Resolved:
			return fault.Invalid("filter.hasNo", "filter.hasNo: %s follows from memberships; ask about \"trust\", or use groupUids", name)
		case !slices.Contains(fields, field):
			fields = append(fields, field)
		}
	}
	m.read = append(m.read, fields...)
	m.scanned += int(m.base.GetCardinality()) * (len(fields) / ranksPerEffort)
	m.keepWhere(func(slot uint32) bool {
		return trusts != nil && trusts.first[slot] == trusts.none() || slices.ContainsFunc(fields, m.corpus.record(slot).IsNull)
	})
	return nil
}
