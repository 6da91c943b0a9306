package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// renamed returns the index after one rename.
func renamed(index *search.Index, urn int, name string) (*search.Index, search.Rename) {
	values := index.Record(register.Establishments, urn).Values()
	values.Set(register.EstablishmentField.Name, name)
	b := index.Edit()
	b.Put(register.Establishments, values)
	next := b.Done(codes)
	return next, next.RenameSince(index, urn)
}

// footprintOf returns nil for a search that relies on every name.
func footprintOf(t *testing.T, index *search.Index, filter search.EstablishmentFilter) *search.Footprint {
	t.Helper()
	reliance := matching(t, index, filter).Reliance(&filter, "")
	if slices.Contains(reliance.Fields, register.EstablishmentField.Name) {
		return nil
	}
	return reliance.Footprint()
}

func TestARenameOutdatesOnlyTheSearchesThatItCouldChange(t *testing.T) {
	t.Parallel()
	index := sample()
	inLeeds := search.EstablishmentFilter{Codes: map[string][]string{"localAuthority": {"383"}}}
	for _, c := range []struct {
		filter   search.EstablishmentFilter
		urn      int
		name     string
		survives bool
	}{
		{inLeeds, 100001, "Heron School", false},
		{inLeeds, 100002, "Heron School", true},
		{search.EstablishmentFilter{Text: "winterbourne academy"}, 100006, "Heron Academy", false},
		{search.EstablishmentFilter{Text: "winterbourne academy"}, 100007, "Heron School", true},
		{search.EstablishmentFilter{Text: "winterbourne academy"}, 100007, "Stanley Road Academy", true},
		{search.EstablishmentFilter{Text: "winterbourne academy"}, 100007, "Winterborne Academy", false},
		{search.EstablishmentFilter{Text: "winter"}, 100007, "Winterton School", false},
		{search.EstablishmentFilter{Text: "oakfield leeds"}, 100001, "Oakfield School", false},
		{search.EstablishmentFilter{Text: "oakfield leeds"}, 100002, "Oakfield School", true},
	} {
		next, rename := renamed(index, c.urn, c.name)
		require.Equal(t, c.survives, footprintOf(t, index, c.filter).Survives(next, []search.Rename{rename}), "%+v", c)
	}
}

func TestASearchThatSurvivesRenamesGivesTheSameAnswer(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 7))
	// The words are one another's typos, beginnings, halves and synonyms.
	words := strings.Fields("oak field oakfield oakfeld oaks oat ash ashby ashbey by st saint marys stmarys mary ce church of england " +
		"school academy acadamy primary winterbourne winterborn winter bourne the 2 21 k ls6 leeds heron") //nolint:misspell // A typo on purpose.
	phrase := func(most int) string {
		picked := make([]string, 1+random.IntN(most))
		for i := range picked {
			picked[i] = words[random.IntN(len(words))]
		}
		return strings.Join(picked, " ")
	}
	answer := func(index *search.Index, text string) string {
		matches := matching(t, index, search.EstablishmentFilter{Text: text})
		page, err := matches.Page(search.PageRequest{First: new(100)})
		require.NoError(t, err)
		var cursors []string
		for _, hit := range page.Hits {
			cursors = append(cursors, hit.Cursor())
		}
		return fmt.Sprint(page.Keys(), cursors)
	}

	var survived, changed int
	for round := range 60 {
		schools := make([]register.Values, []int{4, 12, 60}[round%3])
		for i := range schools {
			schools[i] = school(100001+i, phrase(3), []string{"Leeds", "Ashby"}[i%2], fields{"postcode": "LS6 2AB"})
		}
		index := indexOf(schools...)
		for range 3 {
			next, renames := index, []search.Rename(nil)
			for range 1 + random.IntN(2) {
				var rename search.Rename
				next, rename = renamed(next, 100001+random.IntN(len(schools)), phrase(3))
				renames = append(renames, rename)
			}
			for range 40 {
				text := phrase(2)
				text = text[:len(text)-random.IntN(2)*random.IntN(min(3, len(text)))]
				before, after := answer(index, text), answer(next, text)
				footprint := footprintOf(t, index, search.EstablishmentFilter{Text: text})
				if before != after {
					changed++
				}
				if footprint != nil && footprint.Survives(next, renames) {
					survived++
					require.Equal(t, before, after, "round %d: %q", round, text)
				}
			}
			index = next
		}
	}
	require.Greater(t, survived, 1000)
	require.Greater(t, changed, 500)
}
