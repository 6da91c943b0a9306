package compiled

import (
	"context"
	"reflect"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/register"
)

// maxSteps bounds a plan, which repeats the fields under an interface for each of its types.
const maxSteps = 4 * limits.MaxFields

// Plan is a query, compiled for one outcome of its @skip and @include directives. It is safe for concurrent use.
type Plan struct {
	root *selection
	// steps counts them all, and argumentSlots those whose arguments each run must read.
	steps, argumentSlots int
	declines             bool
}

// IsWhole reports whether the plan leaves no field to gqlgen.
func (p *Plan) IsWhole() bool { return !p.declines }

// selection is what a query asks of an object of one type.
type selection struct {
	model reflect.Type
	row   func(any) register.Row
	write func(*Run, *Step, any) bool
	steps []Step
}

// Step writes one field of an object.
type Step struct {
	// Index is the field's place in its type's Fields.
	Index int
	// key is the JSON before the value: a comma, the alias and a colon.
	key  string
	kind Kind
	// required means that the field's type is non-null, and itemsRequired that its items' is.
	required, itemsRequired bool

	cells []*register.Field
	// only is the selection on a field of an object type. An interface or union has one for each of its types.
	only     *selection
	possible []*selection
	// fieldsOfItem is what each item of a list counts for against the limit on an answer.
	fieldsOfItem int

	readArguments func(context.Context, map[string]any) (map[string]any, error)
	// arguments are set if they are the same for every run. Otherwise a run keeps its own in argumentSlot.
	arguments    map[string]any
	argumentSlot int

	// Field is the field as the query asks for it.
	Field      graphql.CollectedField
	objectName string
}

// compiler makes one plan.
type compiler struct {
	*Plan
	ctx      context.Context
	schema   *ast.Schema
	types    map[string]*Type
	prepared *graphql.OperationContext
}

// compile returns nil for a query that is best left to gqlgen altogether.
func compile(ctx context.Context, schema *ast.Schema, types map[string]*Type, prepared *graphql.OperationContext) *Plan {
	if types[schema.Query.Name] == nil {
		return nil
	}
	c := compiler{Plan: &Plan{}, ctx: ctx, schema: schema, types: types, prepared: prepared}
	if c.root = c.selection(schema.Query.Name, prepared.Operation.SelectionSet); c.steps > maxSteps {
		return nil
	}
	return c.Plan
}

func (c compiler) selection(objectName string, set ast.SelectionSet) *selection {
	bound := c.types[objectName]
	fields := graphql.CollectFields(c.prepared, set, bound.Satisfies)
	made := &selection{model: reflect.TypeOf(bound.Model), row: bound.Row, write: bound.Write, steps: make([]Step, 0, len(fields))}
	if c.steps += len(fields); c.steps > maxSteps {
		return made
	}
	separator := `"`
	for i, field := range fields {
		// gqlgen collects a field twice if it is asked for through two interfaces, and writes the first.
		if slices.ContainsFunc(fields[:i], func(earlier graphql.CollectedField) bool { return earlier.Alias == field.Alias }) {
			continue
		}
		// A GraphQL name has nothing in it that JSON would escape.
		step := Step{key: separator + field.Alias + `":`, Field: field, objectName: objectName}
		if separator = `,"`; field.Name == "__typename" {
			step.kind, step.key = typeName, step.key+`"`+objectName+`"`
		} else {
			c.bind(&step, bound)
		}
		made.steps = append(made.steps, step)
	}
	return made
}

func (c compiler) bind(step *Step, to *Type) {
	step.Index = slices.IndexFunc(to.Fields, func(bound Field) bool { return bound.Name == step.Field.Name })
	// The field may have been asked for through an interface, which may allow a null that the object does not.
	result := c.schema.Types[step.objectName].Fields.ForName(step.Field.Name).Type
	bound := to.Fields[step.Index]
	if step.kind, step.required = bound.Kind, result.NonNull; step.kind == Declined {
		c.declines = true
		return
	}
	if result.Elem != nil {
		step.itemsRequired, step.fieldsOfItem = result.Elem.NonNull, limits.FieldsOfItem(step.Field.Selections)
	}
	if step.readArguments = bound.ReadArguments; step.readArguments != nil {
		c.prepareArguments(step)
	}
	switch named := c.schema.Types[result.Name()]; {
	case named.IsLeafType() && step.kind == Plain && to.Row != nil:
		if step.cells = cellsOf(step.objectName, step.Field.Name); step.cells != nil {
			step.kind = cell
		}
	case named.Kind == ast.Object:
		step.only = c.selection(named.Name, step.Field.Selections)
	case named.IsAbstractType():
		for _, possible := range c.schema.GetPossibleTypes(named) {
			if possible.Kind == ast.Object {
				step.possible = append(step.possible, c.selection(possible.Name, step.Field.Selections))
			}
		}
	}
}

// prepareArguments reads arguments once if they are literal and single. A list or an input object is read
// for each run, so that no resolver can change another request's.
func (c compiler) prepareArguments(step *Step) {
	isShared := func(value *ast.Value) bool {
		return value == nil || value.Kind != ast.Variable && value.ExpectedType.Elem == nil && value.Kind != ast.ObjectValue
	}
	if !slices.ContainsFunc(step.Field.Arguments, func(given *ast.Argument) bool { return !isShared(given.Value) }) &&
		!slices.ContainsFunc(step.Field.Definition.Arguments, func(defined *ast.ArgumentDefinition) bool {
			return defined.DefaultValue != nil && len(defined.DefaultValue.Children) > 0
		}) {
		step.arguments = c.literalArguments(step)
	}
	if step.arguments == nil {
		step.argumentSlot = c.argumentSlots
		c.argumentSlots++
	}
}

// literalArguments returns nil for bad ones. Each run then reads them again, and reports the fault at its path.
func (c compiler) literalArguments(step *Step) map[string]any {
	defer func() { _ = recover() }() // The parser panics at a number that it cannot hold.
	arguments, _ := step.readArguments(c.ctx, step.Field.ArgumentMap(nil))
	return arguments
}
