package feed

import (
	"cmp"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxFilterValues is how many values one list in a filter may hold.
const MaxFilterValues = 1000

// Filter narrows the history. A change must pass every part that is set, and any one value of each.
type Filter struct {
	// URNs, UIDs and GIDs are taken together: a change to any of the records passes.
	// Here and in TrustUIDs, a list that is empty but not nil names no record, and so nothing passes.
	URNs, UIDs, GIDs []int
	// LocalAuthorityCodes and TrustUIDs keep the establishments that are or ever were in one, so that a
	// follower also hears of those that leave.
	LocalAuthorityCodes []string
	TrustUIDs           []int
	Tables              []*register.Table
	Kinds               []register.ChangeKind
	Sources             []register.Source
	Fields              []string
	// Brief is for lists that people read. It leaves out the codes that only a copy needs.
	Brief bool

	// keepsMoves passes every governor's move, as one that leaves the filter's records is not filed under them.
	keepsMoves bool
}

// Check returns a fault if the filter could never match, or is too long.
func (f *Filter) Check(codes *register.Codes) error {
	if max(len(f.URNs), len(f.UIDs), len(f.GIDs), len(f.LocalAuthorityCodes), len(f.TrustUIDs), len(f.Fields)) > MaxFilterValues {
		return fault.Exceeded("filter", "a list in the filter holds more than %d values", MaxFilterValues)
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

// matcher is the one test of a change against a filter, for pages and subscriptions alike.
type matcher struct {
	Filter

	ties *ties
	// wantsNewCodes is false where an import's tens of thousands would bury what was asked for.
	wantsNewCodes bool
}

// matcher returns a copy of the filter whose long lists are sorted, and whose lists have no repeats.
func (f *Filter) matcher(ties *ties) *matcher {
	wantsNewCodes := slices.Contains(f.Tables, register.CodeEntries) || !f.Brief && !f.IsNarrow()
	return &matcher{ties: ties, wantsNewCodes: wantsNewCodes, Filter: Filter{
		Brief: f.Brief, keepsMoves: f.keepsMoves,
		URNs: sortedSet(f.URNs), UIDs: sortedSet(f.UIDs), GIDs: sortedSet(f.GIDs),
		LocalAuthorityCodes: sortedSet(f.LocalAuthorityCodes), TrustUIDs: sortedSet(f.TrustUIDs),
		Tables: slices.DeleteFunc(slices.Clone(register.Tables), func(table *register.Table) bool { return f.namesNothing() || !allows(f.Tables, table) }),
		Kinds:  sortedSet(f.Kinds), Sources: sortedSet(f.Sources), Fields: sortedSet(f.Fields),
	}}
}

func (f *Filter) namesRecords() bool { return len(f.URNs)+len(f.UIDs)+len(f.GIDs) > 0 }

func (f *Filter) namesNothing() bool {
	return (f.URNs != nil || f.UIDs != nil || f.GIDs != nil) && !f.namesRecords() || f.TrustUIDs != nil && len(f.TrustUIDs) == 0
}

func (f *Filter) needsTies() bool { return len(f.LocalAuthorityCodes)+len(f.TrustUIDs) > 0 }

// IsNarrow reports whether the filter keeps to some establishments, groups or governors.
func (f *Filter) IsNarrow() bool { return f.namesRecords() || f.needsTies() }

func (m *matcher) matches(c *Change) bool {
	return m.allowsKind(c.Table, c.Kind) && allows(m.Sources, c.Source) && (len(m.Fields) == 0 || holds(m.Fields, c.Field)) &&
		(c.Table == register.CodeEntries && !m.Brief || m.keepsMoves && c.isMove() || m.concerns(c))
}

func (m *matcher) concerns(c *Change) bool {
	return (!m.namesRecords() || holds(m.URNs, c.URN) || holds(m.UIDs, c.UID) || holds(m.GIDs, c.GID())) &&
		(len(m.LocalAuthorityCodes) == 0 || holdsAny(m.LocalAuthorityCodes, m.ties.authorities.of(c.URN))) &&
		(len(m.TrustUIDs) == 0 || holds(m.TrustUIDs, c.UID) || holdsAny(m.TrustUIDs, m.ties.groups.of(c.URN)))
}

func (m *matcher) allowsKind(table *register.Table, kind register.ChangeKind) bool {
	return slices.Contains(m.Tables, table) && allows(m.Kinds, kind) && (table != register.CodeEntries || kind == register.Updated || m.wantsNewCodes)
}

func sortedSet[T cmp.Ordered](values []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

func allows[T comparable](wanted []T, value T) bool {
	return len(wanted) == 0 || slices.Contains(wanted, value)
}

func holds[T cmp.Ordered](sorted []T, value *T) (found bool) {
	if value != nil {
		_, found = slices.BinarySearch(sorted, *value)
	}
	return found
}

func holdsAny[T cmp.Ordered](sorted, values []T) bool {
	return slices.ContainsFunc(values, func(value T) bool { return holds(sorted, &value) })
}
