package matching_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestTheOneBoxForgives(t *testing.T) {
	node := start(t)
	node.Apply(
		apptest.Create(register.Establishments, 100006, apptest.Fields{"name": "Amara Brookman School", "status": "1", "town": "St Helier", "postcode": "JE2 9ZZ"}),
		apptest.Create(register.Governors, 1000001, apptest.Fields{"urn": "100002", "forename": "Amara", "surname": "Brookham", "role": "1"}),
	)
	const nearest = "these are the nearest matches"
	for text, shown := range map[string][]string{
		"Quarrendale High Academy in Ashwick": {nearest, "/establishments/100002"},
		"je2 9zz":                             {"1 establishment", "/establishments/100006"},
		"LS6 1AA":                             {"Within 3 miles of LS6 1AA"},
		"The Quarrendale Learning Trust":      {"1 group", "/groups/2001"},
		"Amara Brookham":                      {"1 governor"},
		"Mrs Amara Brookham, Ashwick":         {"1 governor"},
	} {
		page := node.Send(http.MethodGet, "/search?q="+url.QueryEscape(text), nil).Body
		for _, want := range shown {
			require.Contains(t, page, want, text)
		}
	}
	require.NotContains(t, node.Send(http.MethodGet, "/search?q=quarrendale+academy", nil).Body, nearest)
	require.Contains(t, node.Send(http.MethodGet, "/establishments?near=Ashwick", nil).Body, "/establishments/100002")
}

func TestACachedMatchFollowsALink(t *testing.T) {
	node := start(t)
	current := func() int64 {
		return node.Query(`{ matchEstablishments(rows: [{urn: "100003"}]) { candidates { current { urn } } } }`, nil).
			Get("matchEstablishments.0.candidates.0.current.urn").Int()
	}
	require.EqualValues(t, 100003, current())
	node.Apply(
		apptest.Update(register.Establishments, 100003, apptest.Fields{"status": "2", "closeDate": "2020-08-31"}),
		apptest.Relate(register.Links, 100003, 100005, apptest.Fields{"type": register.LinkSuccessor}),
	)
	require.EqualValues(t, 100005, current())
}
