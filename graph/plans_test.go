package graph_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
	"github.com/vektah/gqlparser/v2/validator"

	"github.com/gias-register/gias/graph/compiled"
	"github.com/gias-register/gias/resolvers"
	"github.com/gias-register/gias/test/apptest"
)

func contentsOf(t *testing.T, pattern string) (all string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		all += string(content)
	}
	return all
}

func TestAllThePublicPagesQueriesAreCompiled(t *testing.T) {
	t.Parallel()
	bound := new(resolvers.Resolver).Schema()
	document, err := parser.ParseQuery(&ast.Source{Input: contentsOf(t, "../frontend/api/operations/*.graphql")})
	require.NoError(t, err)
	require.Empty(t, validator.ValidateWithRules(bound.Schema(), document, nil))

	pages, plans, checked := contentsOf(t, "../frontend/public/*.go"), compiled.NewPlans(bound), 0
	for _, query := range document.Operations {
		first, _ := query.SelectionSet[0].(*ast.Field)
		isIntrospection := first != nil && strings.HasPrefix(first.Name, "__")
		if query.Operation != ast.Query || isIntrospection || !strings.Contains(pages, "api."+query.Name+"(") {
			continue
		}
		for _, condition := range []bool{false, true} {
			prepared := &graphql.OperationContext{Doc: document, Operation: query, Variables: map[string]any{}}
			for _, definition := range query.VariableDefinitions {
				prepared.Variables[definition.Variable] = condition
			}
			plan := plans.For(t.Context(), prepared)
			assert.True(t, plan != nil && plan.IsWhole(), query.Name)
		}
		checked++
	}
	require.Greater(t, checked, 15)
}

func TestMetricsGiveTheShareOfQueriesCompiled(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	for _, query := range []string{`{ revision }`, `{ __typename }`, `{ revision viewer { email } }`} {
		node.Query(query, nil)
	}
	metrics := node.Send(http.MethodGet, "/metrics", nil).Body
	require.Contains(t, metrics, `gias_graphql_queries_total{result="compiled"} 2`)
	require.Contains(t, metrics, `gias_graphql_queries_total{result="declined"} 1`)
}

func TestARememberedCostFollowsTheSizesAskedFor(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t, apptest.WithoutResponseCache)
	query := `query($n: Int, $urns: [Int!]!) { groups(first: $n) { nodes { uid } } establishmentsByUrn(urns: $urns) { ` + aliases(50, 3, "urn") + `} }`
	for range 2 {
		for n := range 20 {
			for urns := 1; urns < 3; urns++ {
				reply := node.Post(query, apptest.Vars{"n": n, "urns": []int{7, 8}[:urns]})
				require.EqualValues(t, 3+n+50*urns, reply.Get("extensions.cost").Int())
			}
		}
	}
}

func TestNullCannotDecideWhatIsSelected(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	const query = `query($show: Boolean = true) { ...F } fragment F on Query { lookups { name @include(if: $show) __typename } }`
	require.NotEmpty(t, node.Query(query, nil).Get("lookups.0.name").String())
	reply := node.Post(query, apptest.Vars{"show": nil})
	require.Equal(t, "BAD_USER_INPUT", reply.ErrorCode())
	require.Equal(t, "show", reply.Get("errors.0.extensions.field").String())
}
