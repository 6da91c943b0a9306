package graph_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

// FuzzBadInputIsTheClientsFault sends text as a whole query, and as each argument that has a parser of ours.
func FuzzBadInputIsTheClientsFault(f *testing.F) {
	for _, seed := range []string{
		"st mary's CB7 4DL", "201/3614", "RXN0YWJsaXNobWVudDox", "2026-01-31T09:00:00Z", "\x00", "\xff",
		"{ establishments(first: 2) { nodes { ...F } } } fragment F on Establishment { name links { from { urn } } }",
		"query($n: Int = -1) { groups(last: $n) { edges { cursor } } __typename }",
	} {
		f.Add(seed)
	}
	node := apptest.Start(f)
	plant(node)
	const arguments = `query($text: String!, $id: ID!) {
		establishments(search: $text) { totalCount }
		governors(search: $text) { totalCount }
		groups(after: $text) { totalCount }
		changes(after: $text) { nodes { revision } }
		lookup(name: $text) { code }
		node(id: $id) { id }
	}`

	f.Fuzz(func(t *testing.T, text string) {
		for _, query := range []string{text, arguments} {
			body, err := json.Marshal(apptest.Vars{"query": query, "variables": apptest.Vars{"text": text, "id": text}})
			require.NoError(t, err)
			request, response := httptest.NewRequest(http.MethodPost, "/graphql", strings.NewReader(string(body))), httptest.NewRecorder()
			request.Header.Set("Content-Type", "application/json")
			node.Routes.ServeHTTP(response, request)

			require.True(t, json.Valid(response.Body.Bytes()), response.Body)
			require.NotContains(t, response.Body.String(), `"code":"INTERNAL"`)
		}
	})
}
