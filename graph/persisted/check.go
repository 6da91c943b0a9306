package persisted

import (
	"context"
	"slices"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
	"github.com/vektah/gqlparser/v2/validator"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/access/auth"
)

// Verdict is what a schema would make of a registered operation.
type Verdict struct {
	*Operation
	// Problems are why it would be refused.
	Problems []string
	// Deprecated are the coordinates of the deprecated things that it uses.
	Deprecated []string
}

// Check judges every enabled account's operations against a schema or, for nil, the one being served.
// It is for ops and back office.
func (r *Registry) Check(ctx context.Context, schema *ast.Schema) ([]Verdict, error) {
	if _, err := auth.RequireGroup(ctx, auth.Ops, auth.BackOffice); err != nil {
		return nil, err
	}
	if schema == nil {
		schema = r.schema
	}
	operations, err := r.list(ctx, 0)
	verdicts := make([]Verdict, len(operations))
	for i, operation := range operations {
		parsed, _, problems := examine(schema, operation.Document)
		verdicts[i] = Verdict{Operation: operation, Problems: problems}
		if len(problems) == 0 {
			verdicts[i].Deprecated = deprecatedIn(schema, parsed, nil)
		}
	}
	return verdicts, err
}

// examine puts a document of one operation through the checks that a request would meet.
// Its cost is that of the largest pages, and it is refused only if even the smallest cost too much.
func examine(schema *ast.Schema, document string) (operation *ast.OperationDefinition, cost int, problems []string) {
	parsed, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: document}, limits.MaxTokens)
	if err == nil {
		err = limits.CheckShape(parsed)
	}
	if err != nil {
		return nil, 0, []string{err.Error()}
	}
	for _, invalid := range validator.ValidateWithRules(schema, parsed, nil) {
		problems = append(problems, invalid.Message)
	}
	if len(problems) > 0 {
		return nil, 0, slices.Compact(problems)
	}
	operation = parsed.Operations[0]
	if _, err := limits.Cost(operation, variablesOfSize(operation, 1)); err != nil {
		return nil, 0, []string{err.Error()}
	}
	if cost, err = limits.Cost(operation, variablesOfSize(operation, limits.MaxPage)); err != nil {
		cost = limits.MaxCost
	}
	return operation, cost, nil
}

// variablesOfSize gives a value to each variable that could set the length of a list.
func variablesOfSize(operation *ast.OperationDefinition, size int) map[string]any {
	variables := map[string]any{}
	for _, variable := range operation.VariableDefinitions {
		if variable.Type.Elem != nil {
			variables[variable.Variable] = make([]any, size)
		} else if variable.Type.NamedType == "Int" {
			variables[variable.Variable] = size
		}
	}
	return variables
}
