package inline_test

import (
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/graph/inline"
)

func TestAnObjectWritesWhatGqlgensWould(t *testing.T) {
	t.Parallel()
	own, inherited := &ast.Definition{Name: "Group"}, &ast.Definition{Name: "Node"}
	var fields []graphql.CollectedField
	for _, field := range []*ast.Field{
		{Alias: "id", ObjectDefinition: own}, {Alias: "name", ObjectDefinition: own}, {Alias: "id", ObjectDefinition: inherited},
		{Alias: "uid", ObjectDefinition: inherited}, {Alias: "uid", ObjectDefinition: own}, {Alias: "_last2", ObjectDefinition: own},
	} {
		fields = append(fields, graphql.CollectedField{Field: field})
	}
	for count := range len(fields) + 1 {
		ours, theirs := inline.NewObject(fields[:count]), graphql.NewFieldSet(fields[:count])
		for i := range count {
			ours.Values[i], theirs.Values[i] = graphql.MarshalInt(i), graphql.MarshalInt(i)
		}
		var got, want strings.Builder
		ours.MarshalGQL(&got)
		theirs.MarshalGQL(&want)
		require.Equal(t, want.String(), got.String())
	}
}
