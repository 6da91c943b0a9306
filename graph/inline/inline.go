// Package inline takes the overhead out of gqlgen's code for the types that are served from memory.
//
// gqlgen gives every field a context, and every list item and resolver a goroutine, so that slow
// resolvers overlap and their loads are batched. A snapshot batches its own loads, and mostly has no
// need to load at all, so for its records that work is most of the cost and buys nothing. The rewrite
// command edits it out of the generated code. Field middleware does not see the plain fields of these types.
//
// gqlgen also writes an answer to a buffer with no limit, so the command makes it call [Write].
package inline

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

//go:generate go run ./rewrite ../generated

// MarshalSlice is [graphql.MarshalSliceConcurrently] on the caller's goroutine.
func MarshalSlice(ctx context.Context, length int, marshalItem func(context.Context, int) graphql.Marshaler) graphql.Array {
	items := make(graphql.Array, length)
	places := make([]struct {
		field graphql.FieldContext
		index int
	}, length)
	for i := range places {
		place := &places[i]
		place.index, place.field.Index = i, &place.index
		items[i] = marshalItem(graphql.WithFieldContext(ctx, &place.field), i)
	}
	return items
}
