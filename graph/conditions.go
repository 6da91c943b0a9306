package graph

import (
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/internal/base/fault"
)

// checkConditions refuses null for a variable that decides a @skip or an @include. Validation allows that
// of a variable with a default, and gqlgen would then panic.
func checkConditions(prepared *graphql.OperationContext) error {
	for _, definition := range prepared.Operation.VariableDefinitions {
		name := definition.Variable
		if definition.DefaultValue != nil && prepared.Variables[name] == nil && decides(name, prepared.Operation.SelectionSet) {
			return fault.Invalid(name, "$%s decides what is selected, so it must be true or false", name)
		}
	}
	return nil
}

func decides(variable string, set ast.SelectionSet) bool {
	return slices.ContainsFunc(set, func(selection ast.Selection) bool {
		var directives ast.DirectiveList
		var within ast.SelectionSet
		switch selection := selection.(type) {
		case *ast.Field:
			directives, within = selection.Directives, selection.SelectionSet
		case *ast.InlineFragment:
			directives, within = selection.Directives, selection.SelectionSet
		case *ast.FragmentSpread:
			directives, within = selection.Directives, selection.Definition.SelectionSet
		}
		return decides(variable, within) || slices.ContainsFunc(directives, func(directive *ast.Directive) bool {
			condition := directive.Arguments.ForName("if")
			return condition != nil && condition.Value.Kind == ast.Variable && condition.Value.Raw == variable
		})
	})
}
