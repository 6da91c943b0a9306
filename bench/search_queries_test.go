package bench_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
)

// namedSchool is an open school, as someone would search for it.
type namedSchool struct {
	urn        int
	name, town string
}

// distortion turns a school into a search, or returns "" if it cannot apply to that school.
type distortion struct {
	name  string
	apply func(*rand.Rand, namedSchool) string
}

var distortions = []distortion{
	{"apostrophes", func(_ *rand.Rand, s namedSchool) string {
		return s.renamed(strings.NewReplacer("'", "", "’", "").Replace(s.name))
	}},
	{"synonyms", swapSynonyms},
	{"generic", func(_ *rand.Rand, s namedSchool) string { return s.renamed(genericWords.ReplaceAllString(s.name, "")) }},
	{"typo", mistype},
}

func (s namedSchool) renamed(name string) string {
	if name == s.name {
		return ""
	}
	return name + " " + s.town
}

var (
	genericWords = regexp.MustCompile(`(?i)\b(school|primary|academy|the)\b`)
	anyWord      = regexp.MustCompile(`[A-Za-z]{3,}`)
	synonymSets  = [][]string{{"St", "Saint"}, {"CofE", "C of E", "CE", "Church of England"}, {"RC", "Roman Catholic"}, {"&", "and"}}
)

func swapSynonyms(random *rand.Rand, s namedSchool) string {
	name := " " + s.name + " "
	for _, set := range synonymSets {
		for i, spelling := range set {
			if strings.Contains(name, " "+spelling+" ") {
				other := set[(i+1+random.IntN(len(set)-1))%len(set)]
				name = strings.ReplaceAll(name, " "+spelling+" ", " "+other+" ")
				break
			}
		}
	}
	return s.renamed(name[1 : len(name)-1])
}

// mistype drops, adds, replaces or swaps a letter, anywhere in any word of three letters or more.
func mistype(random *rand.Rand, s namedSchool) string {
	text := s.name + " " + s.town
	words := anyWord.FindAllStringIndex(text, -1)
	if words == nil {
		return ""
	}
	word := words[random.IntN(len(words))]
	at, letter := word[0]+random.IntN(word[1]-word[0]), string(rune('a'+random.IntN(26)))
	first := min(at, word[1]-2)
	mistyped := []string{
		text[:at] + text[at+1:],
		text[:at] + letter + text[at:],
		text[:at] + letter + text[at+1:],
		text[:first] + text[first+1:first+2] + text[first:first+1] + text[first+2:],
	}[random.IntN(4)]
	if strings.EqualFold(mistyped, text) {
		return ""
	}
	return mistyped
}

type knownSearch struct {
	text string
	urn  int
}

const searchesPerDistortion = 250

// searches draws schools until the distortion has changed enough of them.
func (d distortion) searches(schools []namedSchool) (searches []knownSearch) {
	random := rand.New(rand.NewPCG(4, uint64(len(d.name))))
	for _, i := range random.Perm(len(schools)) {
		if text := d.apply(random, schools[i]); text != "" {
			if searches = append(searches, knownSearch{text, schools[i].urn}); len(searches) == searchesPerDistortion {
				break
			}
		}
	}
	return searches
}

func topHits(tb testing.TB, index *search.Index, text string, n int) []int {
	matches, err := index.Establishments(tb.Context(), search.EstablishmentFilter{Text: text}, nil)
	require.NoError(tb, err)
	page, err := matches.Page(search.PageRequest{First: &n})
	require.NoError(tb, err)
	return page.Keys()
}
