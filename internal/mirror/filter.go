package mirror

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/feed"
)

// The tables that the mirror itself relies on.
const (
	codes          = "codes"
	establishments = "establishments"
	memberships    = "memberships"
)

// Scope is the part of the feed's filter that chooses records, in its GraphQL form.
type Scope struct {
	URNs                []int    `json:"urns,omitempty"`
	UIDs                []int    `json:"uids,omitempty"`
	LocalAuthorityCodes []string `json:"localAuthorityCodes,omitempty"`
	TrustUIDs           []int    `json:"trustUids,omitempty"`
}

// Filter narrows a copy. The code lists are always whole.
type Filter struct {
	Scope
	// Tables are named as in the snapshot. None means all.
	Tables []string `json:"tables,omitempty"`
}

// tidied returns the one spelling of a filter, so that another order of the same values does not cause a reload.
func (f Filter) tidied() Filter {
	spelt := func(texts []string) (tidy []string) {
		for _, text := range texts {
			tidy = append(tidy, strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "-", "_"))
		}
		return tidy
	}
	return Filter{Tables: sortedSet(spelt(f.Tables)), Scope: Scope{
		URNs: sortedSet(f.URNs), UIDs: sortedSet(f.UIDs), TrustUIDs: sortedSet(f.TrustUIDs), LocalAuthorityCodes: sortedSet(spelt(f.LocalAuthorityCodes)),
	}}
}

func sortedSet[T cmp.Ordered](values []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

func (f Filter) equals(other Filter) bool { return reflect.DeepEqual(f, other) }

// choose returns those of a snapshot's tables that are wanted.
func (f Filter) choose(tables []table) ([]table, error) {
	names := make([]string, len(tables))
	for i, t := range tables {
		names[i] = t.Name
	}
	for _, name := range f.Tables {
		if !slices.Contains(names, name) {
			return nil, fault.New(fault.BadInput, "the register has no table %q; it has %s", name, strings.Join(names, ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(tables), func(t table) bool {
		return len(f.Tables) > 0 && t.Name != codes && !slices.Contains(f.Tables, t.Name)
	}), nil
}

// sieve narrows a snapshot's rows as the server narrows the feed.
type sieve struct {
	filter feed.Filter
	places map[int]feed.Place
}

// newSieve reads where each establishment stands, if that matters, through read.
func (s Scope) newSieve(read func(table string, fields []string, visit func(cells []string)) error) (*sieve, error) {
	made := &sieve{
		filter: feed.Filter{URNs: s.URNs, UIDs: s.UIDs, LocalAuthorityCodes: s.LocalAuthorityCodes, TrustUIDs: s.TrustUIDs},
		places: map[int]feed.Place{},
	}
	if len(s.LocalAuthorityCodes) > 0 {
		err := read(establishments, []string{"urn", "localAuthority"}, func(cells []string) {
			made.places[number(cells[0])] = feed.Place{Authority: cells[1]}
		})
		if err != nil {
			return nil, err
		}
	}
	if len(s.TrustUIDs) == 0 {
		return made, nil
	}
	return made, read(memberships, []string{"urn", "uid"}, func(cells []string) {
		place := made.places[number(cells[0])]
		place.Groups = append(place.Groups, number(cells[1]))
		made.places[number(cells[0])] = place
	})
}

// of returns the test of a table's rows.
func (s *sieve) of(t table) func(cells []string) bool {
	if t.Name == codes || !s.filter.IsNarrow() {
		return func([]string) bool { return true }
	}
	urn, uid := slices.Index(t.fields(), "urn"), slices.Index(t.fields(), "uid")
	return func(cells []string) bool {
		var subject feed.Subject
		if urn >= 0 {
			subject.URN = number(cells[urn])
		}
		if uid >= 0 {
			subject.UID = number(cells[uid])
		}
		return s.filter.Covers(subject, s.places[subject.URN])
	}
}

// number reads an integer column's text, of which null is zero.
func number(text string) int {
	if text == "" {
		return 0
	}
	n, _ := strconv.Atoi(text)
	return n
}
