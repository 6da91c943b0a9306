package graphiql_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/frontend/graphiql"
	"github.com/gias-register/gias/test/apptest"
)

func TestThePageNamesNoOtherSiteAndItsExamplesRun(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)

	page := node.Send(http.MethodGet, "/graphiql", nil)
	require.Equal(t, http.StatusOK, page.Status)
	require.NotContains(t, page.Body, "://")

	require.NotEmpty(t, graphiql.Examples())
	for _, example := range graphiql.Examples() {
		node.Query(example, nil)
	}
}
