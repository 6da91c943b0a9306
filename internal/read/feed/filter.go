package feed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxFilterValues is how many values one list in a filter may hold.
const MaxFilterValues = 1000

// Filter narrows the history. A change must pass every part that is set, and any one value of each.
type Filter struct {
	// URNs, UIDs and GIDs are taken together: a change to any of the records passes.
	URNs, UIDs, GIDs []int
	// LocalAuthorityCodes and TrustUIDs keep the establishments that are or ever were in one, so that a
	// follower also hears of those that leave.
	LocalAuthorityCodes []string
	TrustUIDs           []int
	Tables              []*register.Table
	Kinds               []register.ChangeKind
	Sources             []register.Source
	Fields              []string
}

// Check returns a fault if the filter could never match, or is too long.
func (f *Filter) Check(codes *register.Codes) error {
	if max(len(f.URNs), len(f.UIDs), len(f.GIDs), len(f.LocalAuthorityCodes), len(f.TrustUIDs), len(f.Fields)) > MaxFilterValues {
		return fault.Invalid("filter", "a list in the filter holds more than %d values", MaxFilterValues)
	}
	for _, code := range f.LocalAuthorityCodes {
		if codes.Get(register.LocalAuthorities, code) == nil {
			return fault.Invalid("localAuthorityCodes", "%q is not a code in the lookup %s", code, register.LocalAuthorities.Name)
		}
	}
	for _, name := range f.Fields {
		if !slices.ContainsFunc(register.Tables, func(t *register.Table) bool { return slices.Contains(t.Public, t.Field(name)) }) {
			return fault.Invalid("fields", "no record has a public field %q; the query `fields` lists them", name)
		}
	}
	return nil
}

// conditions builds a where clause with bound parameters.
type conditions struct {
	clauses []string
	args    []any
}

// add replaces each ? in clause with the next argument's number.
func (c *conditions) add(clause string, args ...any) {
	for _, arg := range args {
		c.args = append(c.args, arg)
		clause = strings.Replace(clause, "?", "$"+strconv.Itoa(len(c.args)), 1)
	}
	c.clauses = append(c.clauses, "("+clause+")")
}

func (f *Filter) addTo(c *conditions) {
	if len(f.URNs)+len(f.UIDs)+len(f.GIDs) > 0 {
		c.add("h.urn = any(?) or h.uid = any(?) or h.record = 'governor' and h.id = any(?)", f.URNs, f.UIDs, f.GIDs)
	}
	if len(f.LocalAuthorityCodes) > 0 {
		c.add(`h.urn in (
			select urn from gias_sharing.vw_establishment_cache_public where local_authority_code = any(?)
			union all
			select id from gias_sharing.vw_record_version_public where record = 'establishment' and fields->>'localAuthority' = any(?))`,
			f.LocalAuthorityCodes, f.LocalAuthorityCodes)
	}
	if len(f.TrustUIDs) > 0 {
		c.add(`h.uid = any(?) or h.urn = any(array(
			select urn from gias_sharing.vw_group_link_cache_public where uid = any(?)
			union all
			select urn from gias_sharing.vw_record_version_public where record = 'membership' and uid = any(?)))`,
			f.TrustUIDs, f.TrustUIDs, f.TrustUIDs)
	}
	addAny(c, "h.record", f.Tables, func(t *register.Table) string { return t.Name })
	addAny(c, "h.kind", f.Kinds, func(kind register.ChangeKind) string { return string(kind) })
	addAny(c, "r.source", f.Sources, func(source register.Source) string { return string(source) })
	addAny(c, "h.field", f.Fields, func(name string) string { return name })
}

func addAny[T any](c *conditions, column string, values []T, text func(T) string) {
	if len(values) == 0 {
		return
	}
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = text(value)
	}
	c.add(column+" = any(?)", texts)
}
