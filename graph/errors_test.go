package graph_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

func TestABadQueryGetsACodedError(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	for query, code := range map[string]string{
		`{ establishment(`:                                       "GRAPHQL_PARSE_FAILED",
		`{ ... @defer { revision } }`:                            "GRAPHQL_VALIDATION_FAILED",
		`{ mascot }`:                                             "GRAPHQL_VALIDATION_FAILED",
		`{ ...a } fragment a on Query { ...a }`:                  "GRAPHQL_VALIDATION_FAILED",
		`{ establishment(urn: 1, asOf: "yesterday") { urn } }`:   "BAD_USER_INPUT",
		`{ lookup(name: "\u0000") { code } }`:                    "BAD_USER_INPUT",
		`{ establishments(first: 101) { totalCount } }`:          "LIMIT_EXCEEDED",
		`{ establishmentsByDfeNumber(dfeNumber: "12") { urn } }`: "BAD_USER_INPUT",
		`{ groups(first: 100) { nodes { memberships { group { memberships { urn } } } } } }`: "LIMIT_EXCEEDED",
	} {
		require.Equal(t, code, node.Post(query, nil).ErrorCode(), query)
	}
	const byURN = `query($urns: [Int!]!) { establishmentsByUrn(urns: $urns) { urn } }`
	require.Equal(t, "urns[0]", node.Post(byURN, apptest.Vars{"urns": []int{1 << 40}}).Get("errors.0.extensions.field").String())
	require.Equal(t, "urns", node.Post(byURN, apptest.Vars{"urns": make([]int, 101)}).Get("errors.0.extensions.field").String())
}

func TestAnInternalErrorGivesNothingAway(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	plant(node)
	_, err := node.Pool.Exec(t.Context(), "alter view gias_sharing.vw_establishment_link_cache_public rename to elsewhere")
	require.NoError(t, err)
	reply := node.Post(`{ establishment(urn: 100001) { links { urn } } }`, nil)
	require.Equal(t, "INTERNAL", reply.ErrorCode())
	require.NotContains(t, reply.Body, "gias_sharing")
}

func TestEachResponseStatesItsCost(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	for query, cost := range map[string]int64{
		`{ revision }`: 1,
		`{ establishmentsByUrn(urns: [1, 2, 3]) { urn name } }`:                1 + 3*2,
		`{ establishments(first: 50) { totalCount nodes { links { urn } } } }`: 1 + 1 + 1 + 50*(1+3),
	} {
		for range 2 {
			reply := node.Send(http.MethodGet, "/graphql?query="+url.QueryEscape(query), nil)
			require.Equal(t, cost, reply.Get("extensions.cost").Int(), reply.Body)
		}
	}
	require.True(t, node.Query(introspection.Query, nil).Get("__schema.types.0").Exists())
}
