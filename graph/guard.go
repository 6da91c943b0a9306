package graph

import (
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/base/fault"
)

const costStatistic = "cost"

// CostOf returns what an operation costs, or zero if it was refused before that was known.
func CostOf(prepared *graphql.OperationContext) int {
	cost, _ := prepared.Stats.GetExtension(costStatistic).(int)
	return cost
}

// guard applies the limits: on shape before validation, and on cost before execution.
type guard struct{ documents documentCache }

func (guard) ExtensionName() string                   { return "Limits" }
func (guard) Validate(graphql.ExecutableSchema) error { return nil }

func (g guard) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	if _, known := g.documents.Get(ctx, params.Query); known {
		return nil
	}
	document, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: params.Query}, limits.MaxTokens)
	switch {
	case err == nil:
		err = limits.CheckShape(document)
	case strings.Contains(err.Error(), "exceeded token limit"):
		err = fault.New(fault.LimitExceeded, "the query has more than %d tokens", limits.MaxTokens)
	case strings.Contains(err.Error(), "exceeded maximum nesting depth"):
		err = fault.New(fault.LimitExceeded, "the query has too many levels of nesting")
	default:
		unparsed := gqlerror.WrapIfUnwrapped(err)
		errcode.Set(unparsed, errcode.ParseFailed)
		return unparsed
	}
	return gqlerror.WrapIfUnwrapped(err)
}

func (g guard) MutateOperationContext(ctx context.Context, prepared *graphql.OperationContext) *gqlerror.Error {
	if err := checkConditions(prepared); err != nil {
		return gqlerror.WrapIfUnwrapped(err)
	}
	cost, err := g.documents.cost(prepared)
	prepared.Stats.SetExtension(costStatistic, cost)
	if err == nil {
		err = batchOf(ctx).admit(cost)
	}
	return gqlerror.WrapIfUnwrapped(err)
}
