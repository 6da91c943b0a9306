package limits

import (
	"slices"
	"strconv"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
)

const (
	// MaxCost is the most that an operation may cost.
	MaxCost = 100_000
	// MaxPage is the most records that a page, or a look-up by several keys, may ask for.
	MaxPage = paging.Max
	// assumedSize is the length of a list that has no argument or @listSize directive to say otherwise.
	assumedSize = 10
	// highestCost is where counting stops, so that products cannot overflow.
	highestCost = 1_000_000_000
)

// Cost returns the number of fields that a validated operation is expected to return, with a fault if
// that is past MaxCost. A field costs 1, plus what is beneath it for each item that it may hold.
func Cost(operation *ast.OperationDefinition, variables map[string]any) (int, error) {
	return new(Costs).Of(operation, variables)
}

func allow(cost int) (int, error) {
	if cost > MaxCost {
		figure := strconv.Itoa(cost)
		if cost == highestCost {
			figure += " or more"
		}
		return cost, fault.New(fault.LimitExceeded, "the query costs %s, and the limit is %d; ask for smaller pages or fewer nested lists", figure, MaxCost)
	}
	return cost, nil
}

const noPage = -1

type costing struct {
	variables map[string]any
	// consulted gathers the names of the variables that give sizes.
	consulted *[]string
}

// selections costs a set. If it is that of a connection, page is how many nodes or edges it holds.
func (c costing) selections(set ast.SelectionSet, page int) int {
	cost := 0
	for _, selection := range set {
		switch selection := selection.(type) {
		case *ast.Field:
			cost += c.field(selection, page)
		case *ast.InlineFragment:
			cost += c.selections(selection.SelectionSet, page)
		case *ast.FragmentSpread:
			cost += c.selections(selection.Definition.SelectionSet, page)
		}
	}
	return min(cost, highestCost)
}

func (c costing) field(field *ast.Field, page int) int {
	if len(field.SelectionSet) == 0 {
		return 1
	}
	asked := c.pageSize(field)
	if field.Definition.Type.Elem == nil {
		return 1 + c.selections(field.SelectionSet, asked)
	}
	items := asked
	if field.Name == "nodes" || field.Name == "edges" {
		items = page
		if page == noPage {
			items = MaxPage
		}
	} else if asked == noPage {
		items = c.listSize(field)
	}
	return 1 + min(items, MaxCost)*c.selections(field.SelectionSet, noPage)
}

// pageSize returns the size of page that a field's arguments ask for, or noPage.
func (c costing) pageSize(field *ast.Field) int {
	size := noPage
	for _, name := range [...]string{"first", "last"} {
		if value := c.argument(field, name); value != nil {
			// A page past the limit is left for its resolver to refuse by name.
			n, _ := graphql.UnmarshalInt(value)
			size = max(size, min(n, MaxPage), 0)
		}
	}
	return size
}

func (c costing) listSize(field *ast.Field) int {
	directive := field.Definition.Directives.ForName("listSize")
	if directive == nil {
		return assumedSize
	}
	if sizedBy := directive.Arguments.ForName("argument"); sizedBy != nil {
		keys, _ := c.argument(field, sizedBy.Value.Raw).([]any)
		most := MaxPage
		if limit := directive.Arguments.ForName("most"); limit != nil {
			most, _ = strconv.Atoi(limit.Value.Raw)
		}
		return max(1, min(len(keys), most))
	}
	size, _ := strconv.Atoi(directive.Arguments.ForName("assumed").Value.Raw)
	return size
}

// argument returns an argument's value, its default, or nil. Validation has ruled out errors.
func (c costing) argument(field *ast.Field, name string) any {
	definition := field.Definition.Arguments.ForName(name)
	if definition == nil {
		return nil
	}
	var value any
	if given := field.Arguments.ForName(name); given != nil {
		value, _ = given.Value.Value(c.variables)
		if given.Value.Kind == ast.Variable && !slices.Contains(*c.consulted, given.Value.Raw) {
			*c.consulted = append(*c.consulted, given.Value.Raw)
		}
	}
	if value == nil {
		value, _ = definition.DefaultValue.Value(nil)
	}
	return value
}
