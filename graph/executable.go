package graph

import (
	"context"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/graph/compiled"
	"github.com/gias-register/gias/graph/limits"
)

// QueryCounts gives the share of queries that are compiled.
type QueryCounts struct {
	// Compiled counts those that a plan answered alone, and Declined those that needed gqlgen for some part.
	Compiled, Declined atomic.Int64
}

// executable answers a query by its plan, and all else by gqlgen's code. Everything around that, from
// validation to the metrics, is the same for both. It is a [graphql.ExecutableSchema].
type executable struct {
	bound   compiled.Schema
	plans   *compiled.Plans
	queries *QueryCounts
}

func (e executable) Schema() *ast.Schema { return e.bound.Schema() }

func (executable) Complexity(context.Context, string, string, int, map[string]any) (int, bool) {
	return 0, false
}

// Exec returns a handler that must be called only once, unless the operation is a subscription.
func (e executable) Exec(ctx context.Context) graphql.ResponseHandler {
	prepared := graphql.GetOperationContext(ctx)
	if prepared.Operation.Operation != ast.Query {
		return e.byReference(ctx)
	}
	plan := e.plans.For(ctx, prepared)
	if plan != nil && plan.IsWhole() {
		e.queries.Compiled.Add(1)
	} else {
		e.queries.Declined.Add(1)
	}
	if plan == nil {
		return e.byReference(ctx)
	}
	return func(ctx context.Context) *graphql.Response {
		current := workOf(ctx)
		current.answer.Text = newBuffer()
		plan.Run(ctx, &current.answer, current.pace)
		return responseOf(ctx, &current.answer)
	}
}

func (e executable) byReference(ctx context.Context) graphql.ResponseHandler {
	next := e.bound.Resolve(ctx)
	return func(ctx context.Context) *graphql.Response {
		data := next(ctx)
		if data == nil {
			return nil
		}
		answer := &workOf(ctx).answer
		data.MarshalGQL(answer)
		return responseOf(ctx, answer)
	}
}

// responseOf gives no data at all for an answer that is past a limit.
func responseOf(ctx context.Context, answer *limits.Answer) *graphql.Response {
	if err := answer.Err(); err != nil {
		refused := failure(ctx, err)
		refused.Data = []byte("null")
		return refused
	}
	return &graphql.Response{Data: answer.Text}
}
