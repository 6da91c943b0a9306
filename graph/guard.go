package graph

import (
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/memo"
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

func (guard) MutateOperationContext(_ context.Context, prepared *graphql.OperationContext) *gqlerror.Error {
	cost, err := limits.Cost(prepared.Operation, prepared.Variables)
	prepared.Stats.SetExtension(costStatistic, cost)
	return gqlerror.WrapIfUnwrapped(err)
}

// documentCache holds validated documents by their text.
type documentCache struct {
	memo.Cache[string, *ast.QueryDocument]
}

func newDocumentCache() documentCache {
	const maxQueryBytes = 1 << 20 // A parsed document takes some 20 times its text.
	return documentCache{otter.Must(&otter.Options[string, *ast.QueryDocument]{
		MaximumWeight: maxQueryBytes,
		Weigher:       func(query string, _ *ast.QueryDocument) uint32 { return uint32(len(query)) },
	})}
}

func (c documentCache) Get(_ context.Context, query string) (*ast.QueryDocument, bool) {
	return c.GetIfPresent(query)
}

func (c documentCache) Add(_ context.Context, query string, document *ast.QueryDocument) {
	c.Set(query, document)
}
