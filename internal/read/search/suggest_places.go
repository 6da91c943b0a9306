package search

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/register"
)

// placeQuery matches the names of places. They are few enough to be tried one by one.
type placeQuery struct{ phrase, folded string }

func placeQueryOf(text string) placeQuery { return placeQuery{phrase(text), fold(text)} }

// rank places the normalised name of a place among the other suggestions, if it matches.
// A bigger place comes first, and any place before a record that matches as well.
func (q placeQuery) rank(name string, size func() int) (uint64, bool) {
	var t tier
	switch {
	case name == q.phrase:
		t = tierExact
	case strings.HasPrefix(name, q.phrase) && name[len(q.phrase)] == ' ':
		t = tierWords
	case strings.HasPrefix(name, q.phrase) || strings.HasPrefix(name, q.folded):
		t = tierPrefix
	case strings.HasSuffix(name, q.phrase) && name[len(name)-len(q.phrase)-1] == ' ':
		t = tierWords
	case len(q.phrase) <= shortWord:
		return 0, false
	default:
		limit := typosAllowed(name, q.phrase)
		typos := typosBetween(name, q.phrase, limit)
		if typos > limit {
			return 0, false
		}
		t = tierPrefix + tier(typos)
	}
	open := size()
	return relevance(t, open > 0, bestMisfit-min(open, 10_000)), true
}

func (x *Index) suggestAuthorities(q placeQuery) (found []Suggestion) {
	c := &x.establishments
	for i, authority := range x.indexedAuthorities {
		slots := c.codesOf(establishment.LocalAuthority).of(authority.Code)
		open := func() int { return slots.countIn(c.open.bitmap()) }
		if rank, ok := q.rank(x.authorityNames[i], open); ok && !slots.isEmpty() {
			found = append(found, Suggestion{
				Kind: SuggestLocalAuthority, Name: authority.Name, IsOpen: open() > 0, rank: rank,
				Detail:           detail("Local authority "+authority.Code, openCount(open())),
				LocalAuthorities: []*register.Code{authority},
			})
		}
	}
	return found
}

func openCount(n int) string {
	if n == 1 {
		return "1 open establishment"
	}
	return fmt.Sprintf("%d open establishments", n)
}

// suggestTowns offers only towns with an open establishment, which keeps out most misspellings.
func (x *Index) suggestTowns(q placeQuery, limit int) (found []Suggestion) {
	type candidate struct {
		name  string
		rank  uint64
		slots posting
	}
	var candidates []candidate
	open := x.establishments.open.bitmap()
	for name, slots := range x.towns.all() {
		if rank, ok := q.rank(name, func() int { return slots.countIn(open) }); ok && slots.countIn(open) > 0 {
			candidates = append(candidates, candidate{name, rank, slots})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.name, b.name)) })

	for _, town := range candidates[:min(limit, len(candidates))] {
		slots := roaring.And(town.slots.bitmap(), open)
		spelling := x.commonestSpelling(slots)
		for _, place := range x.namesakes(slots) {
			rank, _ := q.rank(town.name, func() int { return place.count })
			found = append(found, Suggestion{
				Kind: SuggestTown, Name: spelling, IsOpen: true, rank: rank,
				Detail: detail(place.describe(), openCount(place.count)), LocalAuthorities: place.authorities,
			})
		}
	}
	return found
}

func (x *Index) commonestSpelling(slots *roaring.Bitmap) string {
	c, counts := &x.establishments, map[string]int{}
	each(slots, func(slot uint32) { counts[c.record(slot).Text(establishment.Town)]++ })
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
}

// namesake is one of the towns that share a name.
type namesake struct {
	authorities []*register.Code
	count       int
	centre      Point
	isPlaced    bool
}

// sameTownMiles is how far apart two local authorities' parts of one town can be.
const sameTownMiles = 25

// namesakes tells Newport in Shropshire from Newport on the Isle of Wight, yet keeps London whole.
func (x *Index) namesakes(slots *roaring.Bitmap) (towns []namesake) {
	var parts []namesake
	for _, authority := range x.indexedAuthorities {
		if in := x.establishments.codesOf(establishment.LocalAuthority).of(authority.Code); in.countIn(slots) > 0 {
			part := namesake{authorities: []*register.Code{authority}, count: in.countIn(slots)}
			part.centre, part.isPlaced = x.centreOf(roaring.And(in.bitmap(), slots))
			parts = append(parts, part)
		}
	}
	if parts == nil {
		return []namesake{{count: int(slots.GetCardinality())}}
	}
	slices.SortStableFunc(parts, func(a, b namesake) int { return b.count - a.count })
	for _, part := range parts {
		n := slices.IndexFunc(towns, func(town namesake) bool {
			return !part.isPlaced || town.isPlaced && town.centre.milesTo(part.centre) <= sameTownMiles
		})
		if n < 0 {
			towns = append(towns, part)
			continue
		}
		towns[n].authorities = append(towns[n].authorities, part.authorities...)
		towns[n].count += part.count
	}
	return towns
}

func (n *namesake) describe() string {
	switch len(n.authorities) {
	case 0:
		return "Town"
	case 1:
		return "Town in " + n.authorities[0].Name
	case 2:
		return "Town in " + n.authorities[0].Name + " and " + n.authorities[1].Name
	default:
		return fmt.Sprintf("Town in %s and %d other local authorities", n.authorities[0].Name, len(n.authorities)-1)
	}
}
