package main

import (
	_ "embed"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/codegen"
	"github.com/99designs/gqlgen/codegen/templates"
)

// signedIn names the schema files whose queries need an account. Each of their resolvers waits for SQL of
// its own, which gqlgen overlaps, so a plan leaves them to it. All other queries are compiled.
var signedIn = []string{"accounts", "bulk", "field_rules", "governor_roles", "history", "inbound", "jobs", "partners", "plans", "quality", "requests"}

//go:embed steps.gotpl
var stepsTemplate string

// stepsPlugin writes a file of its own beside gqlgen's, where it can call their readers of arguments.
type stepsPlugin struct{}

func (stepsPlugin) Name() string { return "steps" }

func (stepsPlugin) GenerateCode(data *codegen.Data) error {
	reached := map[string]object{}
	reach(data, data.QueryRoot, reached)
	var objects []object
	for _, name := range slices.Sorted(maps.Keys(reached)) {
		objects = append(objects, reached[name])
	}
	return templates.Render(templates.Options{
		PackageName: data.Config.Exec.Package, Filename: filepath.Join(data.Config.Exec.Dir(), "steps_.generated.go"),
		Template: stepsTemplate, Data: objects, GeneratedHeader: true, Packages: data.Config.Packages,
	})
}

// object is a type that plans can write.
type object struct {
	*codegen.Object
	Steps []step
}

// IsRecord reports whether the type reads its fields from a packed row.
func (o object) IsRecord() bool {
	if o.Root {
		return false
	}
	row, _, _ := types.LookupFieldOrMethod(o.Type, true, nil, "Row")
	return row != nil && strings.HasSuffix(row.Type().String(), "/internal/register.Row")
}

// reach adds a type, and all that its compiled fields lead to.
func reach(data *codegen.Data, from *codegen.Object, reached map[string]object) {
	if _, known := reached[from.Name]; known {
		return
	}
	steps := make([]step, len(from.Fields))
	reached[from.Name] = object{Object: from, Steps: steps}
	for i, field := range from.Fields {
		steps[i] = step{Field: field, IsDeclined: from.Root && needsAccount(field) || !isSupported(field)}
		if result := field.TypeReference.Definition; !steps[i].IsDeclined && result.IsCompositeType() {
			for _, possible := range data.Schema.GetPossibleTypes(result) {
				if next := data.Objects.ByName(possible.Name); next != nil {
					reach(data, next, reached)
				}
			}
		}
	}
}

func needsAccount(field *codegen.Field) bool {
	return field.Position != nil && slices.Contains(signedIn, strings.TrimSuffix(filepath.Base(field.Position.Src.Name), ".graphqls"))
}
