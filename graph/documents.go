package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/base/memo"
)

// documentCache holds validated documents by their text.
type documentCache struct {
	memo.Cache[string, document]
}

type document struct {
	parsed *ast.QueryDocument
	// costs has one for each operation.
	costs []limits.Costs
}

func newDocumentCache() documentCache {
	const maxQueryBytes = 1 << 20 // A parsed document takes some 20 times its text.
	return documentCache{otter.Must(&otter.Options[string, document]{
		MaximumWeight: maxQueryBytes,
		Weigher:       func(query string, _ document) uint32 { return uint32(len(query)) },
	})}
}

func (c documentCache) Get(_ context.Context, query string) (*ast.QueryDocument, bool) {
	known, ok := c.GetIfPresent(query)
	return known.parsed, ok
}

func (c documentCache) Add(_ context.Context, query string, parsed *ast.QueryDocument) {
	c.Set(query, document{parsed: parsed, costs: make([]limits.Costs, len(parsed.Operations))})
}

// cost returns what an operation costs, whether or not its document is still held.
func (c documentCache) cost(prepared *graphql.OperationContext) (int, error) {
	if known, _ := c.GetIfPresent(prepared.RawQuery); known.parsed == prepared.Doc {
		return known.costs[slices.Index(known.parsed.Operations, prepared.Operation)].Of(prepared.Operation, prepared.Variables)
	}
	return limits.Cost(prepared.Operation, prepared.Variables)
}
