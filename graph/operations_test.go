package graph_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/graph/compiled"
)

// route is a way from Query down to one field.
type route []hop

type hop struct {
	on    *ast.Definition
	field *ast.FieldDefinition
}

// atlas knows the ways to every field of the types that have steps.
type atlas struct {
	fields []hop
	// into lists the fields that lead to a type from one nearer to Query.
	into map[*ast.Definition][]hop
}

func newAtlas(schema *ast.Schema, types map[string]*compiled.Type) atlas {
	a := atlas{into: map[*ast.Definition][]hop{}}
	depths := map[*ast.Definition]int{schema.Query: 0}
	for queue := []*ast.Definition{schema.Query}; len(queue) > 0; queue = queue[1:] {
		on := queue[0]
		for _, field := range on.Fields {
			a.fields = append(a.fields, hop{on, field})
			for _, object := range schema.GetPossibleTypes(schema.Types[field.Type.Name()]) {
				if _, isReached := depths[object]; !isReached && types[object.Name] != nil {
					depths[object], queue = depths[on]+1, append(queue, object)
				}
				if depths[object] > depths[on] {
					a.into[object] = append(a.into[object], hop{on, field})
				}
			}
		}
	}
	return a
}

// routeTo picks one of the shortest. It favours those by which the past can be asked for.
func (a atlas) routeTo(w *writer, end hop) route {
	ways := a.into[end.on]
	if ways == nil {
		return route{end}
	}
	dated := slices.DeleteFunc(slices.Clone(ways), func(way hop) bool { return way.field.Arguments.ForName("atRevision") == nil })
	if len(dated) > 0 && !w.oneIn(3) {
		ways = dated
	}
	return append(a.routeTo(w, oneOf(w, ways)), end)
}

// writer makes up one query, from the schema alone, but for values that find something.
type writer struct {
	*rand.Rand
	schema *ast.Schema
	// likely gives values for a scalar by its argument's name, or else by its type's.
	likely map[string][]any

	declared, fragments []string
	variables           map[string]any
	names               int
}

// query returns a query that follows a route, and wanders off it.
func (w *writer) query(along route) (text string, variables map[string]any) {
	w.variables = map[string]any{}
	body := w.selection(w.schema.Query, along, 3)
	if len(w.declared) > 0 {
		body = "(" + strings.Join(w.declared, ", ") + ") " + body
	}
	return "query Made" + body + "\n" + strings.Join(w.fragments, "\n"), w.variables
}

func (w *writer) oneIn(n int) bool { return w.IntN(n) == 0 }

func oneOf[T any](w *writer, from []T) T { return from[w.IntN(len(from))] }

func (w *writer) name(prefix string) string {
	w.names++
	return fmt.Sprint(prefix, w.names)
}

func (w *writer) selection(on *ast.Definition, along route, depth int) string {
	var parts []string
	if len(along) > 0 {
		parts = append(parts, w.inFragment(along[0].on, w.field(along[0].field, along[1:], depth), along[0].on != on))
	}
	others := 1 + w.IntN(3)
	if on == w.schema.Query && !w.oneIn(4) {
		others = 0 // Many of these fail, and take all the data with them.
	}
	for range others {
		object := oneOf(w, append(slices.Clone(w.schema.GetPossibleTypes(on)), on))
		if object.Kind == ast.Union || w.oneIn(8) {
			parts = append(parts, oneOf(w, []string{"", w.name("t") + ": "})+"__typename"+w.directives())
			continue
		}
		field := oneOf(w, object.Fields)
		if depth <= 0 && !w.schema.Types[field.Type.Name()].IsLeafType() || strings.HasPrefix(field.Name, "__") {
			continue
		}
		parts = append(parts, w.inFragment(object, w.field(field, nil, depth-1), object != on))
		if w.oneIn(6) { // Without arguments or an alias, the two are merged.
			parts = append(parts, w.inFragment(object, w.field(field, nil, depth-1), object != on))
		}
	}
	if len(parts) == 0 {
		parts = append(parts, "__typename")
	}
	w.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	return "{ " + strings.Join(parts, " ") + " }"
}

func (w *writer) inFragment(on *ast.Definition, field string, needsType bool) string {
	switch choice := w.IntN(10); {
	case choice == 0:
		name := w.name("F")
		w.fragments = append(w.fragments, fmt.Sprintf("fragment %s on %s { %s }", name, on.Name, field))
		return "..." + name + w.directives() + oneOf(w, []string{"", " ..." + name})
	case choice == 1 || needsType:
		return fmt.Sprintf("... on %s%s { %s }", on.Name, w.directives(), field)
	case choice == 2:
		return fmt.Sprintf("...%s { %s }", w.directives(), field)
	default:
		return field
	}
}

// often names the arguments that are given half the time: a small page keeps nested lists within the limit on cost.
var often = []string{"first", "atRevision"}

func (w *writer) field(field *ast.FieldDefinition, along route, depth int) string {
	var given []string
	for _, argument := range field.Arguments {
		if w.wants(argument.Type, argument.DefaultValue, len(field.Arguments)) || slices.Contains(often, argument.Name) && w.oneIn(2) {
			given = append(given, argument.Name+": "+w.argument(argument.Name, argument.Type))
		}
	}
	text := field.Name
	if len(given) > 0 {
		text += "(" + strings.Join(given, ", ") + ")"
	}
	if len(given) > 0 || w.oneIn(6) {
		text = w.name("a") + ": " + text
	}
	text += w.directives()
	if result := w.schema.Types[field.Type.Name()]; !result.IsLeafType() {
		text += " " + w.selection(result, along, depth)
	}
	return text
}

// wants gives about one of a field's optional arguments, or of an input's optional members.
func (w *writer) wants(of *ast.Type, byDefault *ast.Value, among int) bool {
	return of.NonNull && byDefault == nil || w.oneIn(among+1)
}

func (w *writer) directives() (text string) {
	for _, name := range []string{"skip", "include"} {
		if w.oneIn(20) {
			text += fmt.Sprintf(" @%s(if: %s)", name, w.argument("if", ast.NonNullNamedType("Boolean", nil)))
		}
	}
	return text
}

// argument returns a literal, or a variable that is given, has a default, or is left out.
func (w *writer) argument(name string, of *ast.Type) string {
	value := w.value(name, of)
	if !w.oneIn(3) {
		return w.literal(value)
	}
	variable := w.name("v")
	declaration := "$" + variable + ": " + of.String()
	switch choice := w.IntN(6); {
	case choice == 0:
		declaration += " = " + w.literal(value)
	case choice > 1 || of.NonNull:
		w.variables[variable] = value
	}
	w.declared = append(w.declared, declaration)
	return "$" + variable
}

type enumValue string

func (w *writer) value(name string, of *ast.Type) any {
	switch named := w.schema.Types[of.Name()]; {
	case !of.NonNull && w.oneIn(12):
		return nil
	case of.Elem != nil:
		items := make([]any, w.IntN(4))
		for i := range items {
			items[i] = w.value(strings.TrimSuffix(name, "s"), of.Elem)
		}
		return items
	case named.Kind == ast.Enum:
		return enumValue(oneOf(w, named.EnumValues).Name)
	case named.Kind == ast.InputObject:
		members := map[string]any{}
		for _, member := range named.Fields {
			if w.wants(member.Type, member.DefaultValue, len(named.Fields)) {
				members[member.Name] = w.value(member.Name, member.Type)
			}
		}
		return members
	case w.likely[name+": "+named.Name] != nil && !w.oneIn(15):
		return oneOf(w, w.likely[name+": "+named.Name])
	case w.likely[named.Name] != nil:
		return oneOf(w, w.likely[named.Name])
	default:
		return "unheard of"
	}
}

func (w *writer) literal(value any) string {
	var parts []string
	switch value := value.(type) {
	case enumValue:
		return string(value)
	case []any:
		for _, item := range value {
			parts = append(parts, w.literal(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, name+": "+w.literal(value[name]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		text, _ := json.Marshal(value)
		return string(text)
	}
}
