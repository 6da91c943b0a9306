package graph_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func sendBatch(t *testing.T, client *apptest.Client, queries ...string) apptest.Reply {
	t.Helper()
	operations := []apptest.Vars{}
	for _, query := range queries {
		operations = append(operations, apptest.Vars{"query": query})
	}
	body, err := json.Marshal(operations)
	require.NoError(t, err)
	return client.Send(http.MethodPost, "/graphql", body)
}

func TestABatchRunsInOrderAndEachOperationStandsAlone(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	node.Apply(apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Larkfield", "type": "01", "status": "1"}))
	const name = `{ establishment(urn: 100001) { name } }`

	answers := sendBatch(t, node.WithHeader("Accept", "application/json, text/event-stream"), name, `{ nonsense }`, "", `subscription { changes { urn } }`, name)
	require.Equal(t, http.StatusOK, answers.Status)
	require.JSONEq(t, `["GRAPHQL_VALIDATION_FAILED", "BAD_USER_INPUT", "BAD_USER_INPUT"]`, answers.Get("#.errors.0.extensions.code").Raw)
	require.JSONEq(t, node.Post(name, nil).Body, answers.Get("0").Raw)
	require.JSONEq(t, answers.Get("0").Raw, answers.Get("4").Raw)

	answers = sendBatch(t, node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token), name,
		`mutation { proposeChangeRequests(record: {urn: 100001}, changes: [{field: "name", value: "Lark"}]) { count } }`, name)
	require.JSONEq(t, `["Larkfield", "Lark"]`, answers.Get("#.data.establishment.name").Raw)
}

func TestABatchHasOneRequestsLimits(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t, apptest.WithoutResponseCache)
	const costly = `{ groups(first: 100) { nodes { establishments(first: 100) { nodes { urn name ukprn website } } } } }`
	require.Empty(t, node.Post(costly, nil).ErrorCode())
	answers := sendBatch(t, node.Client, costly, costly, costly, `{ revision }`)
	require.JSONEq(t, `["LIMIT_EXCEEDED"]`, answers.Get("#.errors.0.extensions.code").Raw)
	require.Contains(t, answers.Get("2.errors.0.message").String(), "send it by itself")

	require.Equal(t, "LIMIT_EXCEEDED", sendBatch(t, node.Client, slices.Repeat([]string{"{ revision }"}, graph.MaxBatch+1)...).ErrorCode())
	require.Equal(t, "BAD_USER_INPUT", sendBatch(t, node.Client).ErrorCode())
}

func TestARefusalForCostGivesTheCost(t *testing.T) {
	t.Parallel()
	fields := "urn name ukprn website telephone isOpen openDate closeDate dfeNumber numberOfPupils"
	refused := apptest.Start(t).Post(`{ groups(first: 100) { nodes { establishments(first: 100) { nodes { `+fields+` } } } } }`, nil)
	require.Equal(t, "LIMIT_EXCEEDED", refused.ErrorCode())
	require.Contains(t, refused.Get("errors.0.message").String(), "costs 100202, and the limit is 100000")
	require.EqualValues(t, 100202, refused.Get("extensions.cost").Int())
}

func TestAnUnknownPlaceSpoilsOnlyItsOwnSearch(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	node.Apply(apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Larkfield", "type": "01", "status": "1"}))
	reply := node.Post(`{ establishment(urn: 100001) { name }
		near: establishments(filter: {near: {postcode: "ZZ9 9ZZ"}}, orderBy: DISTANCE) { totalCount nodes { urn } }
		groups(filter: {hasMember: {near: {town: "Nowhere"}}}) { totalCount } }`, nil)
	require.JSONEq(t, `{"establishment": {"name": "Larkfield"}, "near": {"totalCount": 0, "nodes": []}, "groups": {"totalCount": 0}}`, reply.Get("data").Raw)
	require.ElementsMatch(t, []any{[]any{"near", "UNKNOWN_PLACE"}, []any{"groups", "UNKNOWN_PLACE"}}, reply.Get("errors.#.[path.0,extensions.code]").Value())
}

func TestTheSchemaIsServedWithNoTraceOfGo(t *testing.T) {
	t.Parallel()
	schema := apptest.Start(t).WithHeader("Origin", "https://app.example").Send(http.MethodGet, "/schema.graphql", nil)
	require.Contains(t, schema.Body, "type Establishment implements Node")
	require.Equal(t, "*", schema.Header.Get("Access-Control-Allow-Origin"))
	require.NotContains(t, schema.Body, "@go")
}
