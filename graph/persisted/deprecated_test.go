package persisted_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/graph/persisted"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/test/testenv"
)

func TestOpsSeeWhoUsesWhatIsDeprecated(t *testing.T) {
	t.Parallel()
	schema := gqlparser.MustLoadSchema(&ast.Source{Input: `
		type Query { old: Int @deprecated, find(by: [Filter!], size: Int @deprecated): Int }
		input Filter { order: Order, town: String @deprecated }
		enum Order { NAME, AGE @deprecated }`})
	pool := testenv.Database(t)
	registry := persisted.NewRegistry(pool, auth.NewService(pool), schema)
	accounting := persisted.Accounting{Registry: registry, Meter: quota.NewMeter(pool, quota.Config{})}
	run := func(ctx context.Context, query string, variables map[string]any) {
		document, errs := gqlparser.LoadQueryWithRules(schema, query, nil)
		require.Empty(t, errs)
		require.Nil(t, accounting.MutateOperationContext(ctx, &graphql.OperationContext{Operation: document.Operations[0], Variables: variables}))
	}
	user := authtest.Member(t, pool, auth.Partner)

	_, err := registry.Register(user.Context(t), user.Email, []persisted.Source{{Text: `query A { ...F } fragment F on Query { old }`}}, persisted.Options{})
	require.NoError(t, err)
	for range 2 {
		run(user.Context(t), `query($by: [Filter!]) { find(by: $by) }`, map[string]any{"by": []any{map[string]any{"order": "AGE"}}})
		run(t.Context(), `{ find(size: 1, by: {town: "Larkfield", order: NAME}) }`, nil)
		require.NoError(t, registry.Flush(t.Context()))
	}

	uses, err := registry.DeprecatedUses(authtest.Operator(t))
	require.NoError(t, err)
	var lines []string
	for _, use := range uses {
		lines = append(lines, fmt.Sprint(use.Coordinate, " ", use.Email != nil, use.Requests, use.RegisteredOperations))
	}
	require.Equal(t, []string{"Filter.town false 2 []", "Order.AGE true 2 []", "Query.find(size:) false 2 []", "Query.old true 0 [A@1]"}, lines)
	_, err = registry.DeprecatedUses(user.Context(t))
	require.Equal(t, fault.Forbidden, fault.CodeOf(err))
}
