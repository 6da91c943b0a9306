package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
)

// MaxSuggestions is the most suggestions that may be asked for.
const MaxSuggestions = 25

// SuggestionKind is the kind of thing suggested.
type SuggestionKind string

// The kinds of suggestion.
const (
	SuggestLocalAuthority SuggestionKind = "LOCAL_AUTHORITY"
	SuggestTown           SuggestionKind = "TOWN"
	SuggestEstablishment  SuggestionKind = "ESTABLISHMENT"
	SuggestGroup          SuggestionKind = "GROUP"
)

// Suggestion is something that a person who is typing may mean.
type Suggestion struct {
	Kind SuggestionKind
	Name string
	// Detail tells namesakes apart.
	Detail string
	// IsOpen is true of a place that has an open establishment.
	IsOpen bool
	// URN or UID is set for a record.
	URN, UID *int
	// LocalAuthorities are those that a town or an establishment is in, or the one suggested.
	LocalAuthorities []*register.Code

	rank uint64
}

// Suggest returns the best few completions of text, among the given kinds or else all, and the effort that it took.
func (x *Index) Suggest(text string, kinds []SuggestionKind, limit int) (found []Suggestion, effort int, err error) {
	x = x.orEmpty()
	if err := paging.CheckSize("first", limit, MaxSuggestions); err != nil {
		return nil, 0, err
	}
	if err := checkText("text", text); err != nil {
		return nil, 0, err
	}
	if fold(text) == "" {
		return nil, 0, nil
	}
	wants := func(kind SuggestionKind) bool { return len(kinds) == 0 || slices.Contains(kinds, kind) }
	// Places must not crowd out the records, as the towns that begin with "St" would.
	placeLimit := limit
	if wants(SuggestEstablishment) || wants(SuggestGroup) {
		placeLimit = (limit + 2) / 3
	}

	if wants(SuggestLocalAuthority) {
		found = best(x.suggestAuthorities(placeQueryOf(text)), placeLimit)
	}
	if wants(SuggestTown) {
		found = append(found, best(x.suggestTowns(placeQueryOf(text), placeLimit), placeLimit)...)
		effort += placesEffort + x.towns.len()/townsPerEffort
	}
	addRecords := func(c *corpus, describe func(register.Values) Suggestion) {
		match := x.search(c, text)
		found = append(found, suggestRecords(match, limit, describe)...)
		effort += match.effort()
	}
	if wants(SuggestEstablishment) {
		addRecords(&x.establishments, x.describeEstablishment)
	}
	if wants(SuggestGroup) {
		addRecords(&x.groups, x.describeGroup)
	}
	return best(found, limit), effort, nil
}

func best(found []Suggestion, limit int) []Suggestion {
	slices.SortStableFunc(found, func(a, b Suggestion) int { return cmp.Compare(a.rank, b.rank) })
	return found[:min(len(found), limit)]
}

func suggestRecords(match *textMatch, limit int, describe func(register.Values) Suggestion) []Suggestion {
	c, s := match.corpus, newScratch()
	defer s.release()
	o := ordering{Matches: &Matches{corpus: c, text: match, slots: match.slots}, order: ByRelevance}
	var found []Suggestion
	for _, e := range o.sortPart(o.entries(s), 0, min(limit, o.Count())) {
		suggestion := describe(c.record(e.slot).Values())
		suggestion.rank, suggestion.IsOpen = e.rank, c.open.contains(e.slot)
		found = append(found, suggestion)
	}
	return found
}

func (x *Index) describeEstablishment(v register.Values) Suggestion {
	urn := v.Int(establishment.URN)
	s := Suggestion{
		Kind: SuggestEstablishment, Name: v.Get(establishment.Name), URN: &urn,
		Detail: detail(v.Get(establishment.Town), v.Get(establishment.Postcode), fmt.Sprint("URN ", urn),
			x.codes.Describe(establishment.Status, v.Get(establishment.Status))),
	}
	if authority := x.codes.Resolve(register.LocalAuthorities, v.Get(establishment.LocalAuthority)); authority != nil {
		s.LocalAuthorities = []*register.Code{authority}
	}
	return s
}

func (x *Index) describeGroup(v register.Values) Suggestion {
	uid := v.Int(group.UID)
	return Suggestion{
		Kind: SuggestGroup, Name: v.Get(group.Name), UID: &uid,
		Detail: detail(x.codes.Describe(group.Type, v.Get(group.Type)), v.Get(group.Town), v.Get(group.Postcode),
			fmt.Sprint("UID ", uid), x.codes.Describe(group.Status, v.Get(group.Status))),
	}
}

func detail(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
