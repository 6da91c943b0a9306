package graph

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzhttp"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"
)

// SchemaHandler serves the schema as text, for clients' compilers and code generators.
func SchemaHandler(schema *ast.Schema) http.Handler {
	text := sync.OnceValue(func() []byte {
		own := gqlparser.MustLoadSchema(&ast.Source{Input: printSchema(schema)})
		dropBindings(own)
		return []byte(printSchema(own))
	})
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Write(text())
	}))
}

func printSchema(schema *ast.Schema) string {
	var text strings.Builder
	formatter.NewFormatter(&text, formatter.WithIndent("  ")).FormatSchema(schema)
	return text.String()
}

// dropBindings takes out the directives that tie the schema to Go.
func dropBindings(schema *ast.Schema) {
	isBinding := func(name string) bool { return strings.HasPrefix(name, "go") }
	drop := func(list *ast.DirectiveList) {
		*list = slices.DeleteFunc(*list, func(directive *ast.Directive) bool { return isBinding(directive.Name) })
	}
	maps.DeleteFunc(schema.Directives, func(name string, _ *ast.DirectiveDefinition) bool { return isBinding(name) })
	for _, definition := range schema.Types {
		drop(&definition.Directives)
		for _, field := range definition.Fields {
			drop(&field.Directives)
		}
		for _, value := range definition.EnumValues {
			drop(&value.Directives)
		}
	}
}
