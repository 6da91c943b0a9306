package search_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
)

func TestSearchGivesTheNearestAndSaysSo(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	for text, urn := range map[string]int{
		"Larkfield Jnr School": 100002, "Larkfield Junior Sch in Elmwick": 100002, "larkfeild junoir near elmwick": 100002,
		"Mill Road 6th Form College": 100008, "St Osyths RC Primary Elmwick": 100003, "Wrenfield High School Ashby": 100009,
		"The St Osyth's Primary Academy and Nursery LS6 2BB": 100003, "Wrenfield Special School LS7 2BB": 100009,
	} {
		matches := matching(t, index, search.EstablishmentFilter{Text: text})
		require.True(t, matches.IsNearest(), text)
		require.Equal(t, urn, firstPage(t, matches)[0], text)
	}
	ordinary := matching(t, index, search.EstablishmentFilter{Text: "larkfield school"})
	require.False(t, ordinary.IsNearest())
	require.Equal(t, 2, ordinary.Count())
}

func TestSearchTakesIdentifiersTogetherAndATrustsName(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	for text, urns := range map[string][]int{
		"100001, 100003\n100009": {100001, 100003, 100009}, "GB-EDU-100001 GB-LAESTAB-3832002": {100001, 100002},
		"GB-EDU-100004": {100004}, "Oakden Federation": {100003, 100007, 100014, 100015},
	} {
		require.ElementsMatch(t, urns, find(t, index, text), text)
	}
}

func TestSearchForgivesGroupsAndGovernors(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	for text, uid := range map[string]int{"The Oakden Federation": 2001, "Ashby MAT": 2002, "ELUM": 2003} {
		matches, err := index.Groups(t.Context(), search.GroupFilter{Text: text}, nil)
		require.NoError(t, err)
		require.Equal(t, uid, firstPage(t, matches)[0], text)
	}
	for text, gids := range map[string][]int{
		"Mrs Amara Brookham": {1000001, 1000002}, "Amara Brookham, Elmwick": {1000001}, "Dr Brookham in London": {1000002},
	} {
		matches, err := index.Governors(search.GovernorFilter{Text: text})
		require.NoError(t, err)
		require.ElementsMatch(t, gids, firstPage(t, matches), text)
	}
}

func TestNearTakesATown(t *testing.T) {
	t.Parallel()
	index := sample()
	for town, urns := range map[string][]int{"leeds": {100001, 100003, 100005}, "Newport, Isle of Wight": {100006}, "Newport, Telford and Wrekin": {100007}} {
		matches := matching(t, index, search.EstablishmentFilter{Near: &search.Circle{Town: &town}})
		require.Equal(t, search.PrecisionTown, matches.Origin().Precision)
		require.Equal(t, urns, matches.Keys(), town)
	}
	_, err := index.Establishments(t.Context(), search.EstablishmentFilter{Near: &search.Circle{Town: new("Atlantis")}}, nil)
	require.ErrorContains(t, err, `a town called "Atlantis"`)
}
