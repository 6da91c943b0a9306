package public

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/graphiql"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph/limits"
)

var developerCrumbs = []ui.Link{{Text: "Developers", URL: "/developers"}}

type example struct{ title, query string }

// examples are GraphiQL's, without the comments that speak of its buttons.
func examples() (list []example) {
	for _, source := range graphiql.Examples() {
		_, rest, _ := strings.Cut("\n"+source, "\nquery ")
		name := rest[:strings.IndexAny(rest, " ({")]
		var title strings.Builder
		for i, letter := range name {
			if i > 0 && 'A' <= letter && letter <= 'Z' {
				title.WriteByte(' ')
			}
			title.WriteRune(letter)
		}
		list = append(list, example{title: ui.Words(title.String()), query: "query " + strings.TrimSpace(rest)})
	}
	return list
}

func apiLimits() []ui.Row {
	return []ui.Row{
		text("Records in a page", ui.Number(limits.MaxPage)),
		text("Cost of a query", ui.Number(limits.MaxCost)+" fields in the answer"),
		text("Depth", ui.Number(limits.MaxDepth)+" levels"),
		text("Fields in a query", ui.Number(limits.MaxFields)),
		text("Aliases", ui.Number(limits.MaxAliases)),
		text("Fragments", ui.Number(limits.MaxFragments)),
		text("Tokens", ui.Number(limits.MaxTokens)),
	}
}

func developers(r *ui.Request) (ui.Reply, error) {
	return ui.Page{Title: "Use the API", Body: developersPage(r.Absolute("/graphql"))}, nil
}

func runExample(r *ui.Request) (ui.Reply, error) {
	all, n := examples(), r.Number("number")
	if n < 1 || n > len(all) {
		return nil, ui.ErrNotFound
	}
	var answer bytes.Buffer
	data, err := api.Execute(r.Context(), r.API, all[n-1].query, nil)
	if err == nil {
		err = json.Indent(&answer, data, "", "  ")
	}
	return ui.Page{Title: all[n-1].title, Caption: "Example", Crumbs: developerCrumbs, Body: examplePage(all[n-1], answer.String())}, err
}

type schemaType = api.TypeIndexSchemaTypesType

func typeIndex(r *ui.Request) (ui.Reply, error) {
	found, err := api.TypeIndex(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	types := slices.DeleteFunc(found.Schema.Types, func(t schemaType) bool { return strings.HasPrefix(t.Name, "__") })
	slices.SortFunc(types, func(a, b schemaType) int { return cmp.Compare(a.Name, b.Name) })
	return ui.Page{Title: "Schema reference", Crumbs: developerCrumbs, Body: typeIndexPage(types)}, nil
}

func typeReference(r *ui.Request) (ui.Reply, error) {
	found, err := api.TypeReference(r.Context(), r.API, r.PathValue("name"))
	if err != nil {
		return nil, err
	}
	if found.Type.Name == "" {
		return nil, ui.ErrNotFound
	}
	return ui.Page{
		Title: found.Type.Name, Caption: ui.Words(found.Type.Kind), Body: typePage(found.Type),
		Crumbs: append(slices.Clone(developerCrumbs), ui.Link{Text: "Schema reference", URL: "/developers/schema"}),
	}, nil
}

// typeName returns the name within a type's lists and non-nulls, and the whole as GraphQL writes it.
func typeName(t *api.TypeRef) (name, written string) {
	if t.OfType == nil {
		return t.Name, t.Name
	}
	name, written = typeName(t.OfType)
	return name, ui.If(t.Kind == "LIST", "["+written+"]", written+"!")
}
