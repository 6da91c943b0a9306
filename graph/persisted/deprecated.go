package persisted

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/db/dbsqlc"
)

// DeprecatedUse is one caller's use of a deprecated field, argument or value.
type DeprecatedUse struct {
	Coordinate string
	// Email is nil for the public.
	Email                *string
	Requests             float64
	LastUsedAt           *time.Time
	RegisteredOperations []string
}

type use struct {
	coordinate string
	accountID  int64
}

// deprecatedUses counts uses on this node, until they are flushed.
type deprecatedUses struct {
	flushing sync.Mutex
	mu       sync.Mutex
	pending  map[use]int64
}

func (d *deprecatedUses) add(used use, requests int64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pending[used] += requests
}

// Flush stores the uses of deprecated fields that this node has seen. What it cannot store waits for the next time.
func (r *Registry) Flush(ctx context.Context) (err error) {
	r.uses.flushing.Lock()
	defer r.uses.flushing.Unlock()
	r.uses.mu.Lock()
	batch := r.uses.pending
	r.uses.pending = map[use]int64{}
	r.uses.mu.Unlock()

	for used, requests := range batch {
		if err == nil {
			err = r.queries.DeprecatedUseAdd(ctx, dbsqlc.DeprecatedUseAddParams{Coordinate: used.coordinate, AccountID: used.accountID, Requests: requests})
		}
		if err != nil {
			r.uses.add(used, requests)
		}
	}
	return err
}

// DeprecatedUses returns who has called, or has registered, something deprecated. It is for ops and back office.
func (r *Registry) DeprecatedUses(ctx context.Context) ([]*DeprecatedUse, error) {
	verdicts, err := r.Check(ctx, nil)
	if err != nil {
		return nil, err
	}
	if err := r.Flush(ctx); err != nil {
		return nil, fmt.Errorf("store uses of deprecated fields: %w", err)
	}
	rows, err := r.queries.DeprecatedUseList(ctx)
	if err != nil {
		return nil, fmt.Errorf("read uses of deprecated fields: %w", err)
	}
	type key struct{ coordinate, email string }
	uses := map[key]*DeprecatedUse{}
	entry := func(k key) *DeprecatedUse {
		if uses[k] == nil {
			uses[k] = &DeprecatedUse{Coordinate: k.coordinate}
			if k.email != "" {
				uses[k].Email = &k.email
			}
		}
		return uses[k]
	}
	for _, row := range rows {
		used := entry(key{row.Coordinate, row.Email})
		used.Requests, used.LastUsedAt = float64(row.Requests), &row.LastUsedAt
	}
	for _, verdict := range verdicts {
		for _, coordinate := range verdict.Deprecated {
			used := entry(key{coordinate, verdict.Email})
			used.RegisteredOperations = append(used.RegisteredOperations, verdict.DocumentID())
		}
	}
	var sorted []*DeprecatedUse
	for _, k := range slices.SortedFunc(maps.Keys(uses), func(a, b key) int {
		return cmp.Or(cmp.Compare(a.coordinate, b.coordinate), cmp.Compare(a.email, b.email))
	}) {
		sorted = append(sorted, uses[k])
	}
	return sorted, nil
}

// deprecatedIn returns the coordinates of what a validated operation, with its variables, uses that is deprecated.
func deprecatedIn(schema *ast.Schema, operation *ast.OperationDefinition, variables map[string]any) []string {
	walk := deprecationWalk{schema: schema, variables: variables}
	walk.selections(operation.SelectionSet)
	slices.Sort(walk.found)
	return slices.Compact(walk.found)
}

type deprecationWalk struct {
	schema    *ast.Schema
	variables map[string]any
	found     []string
}

func isDeprecated(directives ast.DirectiveList) bool { return directives.ForName("deprecated") != nil }

// selections follows every spread, which the limits on a document's shape keep cheap.
func (w *deprecationWalk) selections(set ast.SelectionSet) {
	for _, selection := range set {
		switch selection := selection.(type) {
		case *ast.Field:
			w.field(selection)
		case *ast.InlineFragment:
			w.selections(selection.SelectionSet)
		case *ast.FragmentSpread:
			w.selections(selection.Definition.SelectionSet)
		}
	}
}

func (w *deprecationWalk) field(field *ast.Field) {
	if isDeprecated(field.Definition.Directives) {
		w.found = append(w.found, field.ObjectDefinition.Name+"."+field.Name)
	}
	for _, argument := range field.Arguments {
		definition := field.Definition.Arguments.ForName(argument.Name)
		if isDeprecated(definition.Directives) {
			w.found = append(w.found, fmt.Sprintf("%s.%s(%s:)", field.ObjectDefinition.Name, field.Name, argument.Name))
		}
		if input := w.schema.Types[definition.Type.Name()]; input.Kind != ast.Scalar {
			value, _ := argument.Value.Value(w.variables) // Validation has ruled out errors.
			w.value(input, value)
		}
	}
	w.selections(field.SelectionSet)
}

func (w *deprecationWalk) value(input *ast.Definition, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			w.value(input, item)
		}
	case string:
		if choice := input.EnumValues.ForName(value); choice != nil && isDeprecated(choice.Directives) {
			w.found = append(w.found, input.Name+"."+value)
		}
	case map[string]any:
		for _, member := range input.Fields {
			if given, ok := value[member.Name]; ok {
				if isDeprecated(member.Directives) {
					w.found = append(w.found, input.Name+"."+member.Name)
				}
				w.value(w.schema.Types[member.Type.Name()], given)
			}
		}
	}
}
