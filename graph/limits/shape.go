// Package limits says how large a GraphQL operation and its answer may be.
package limits

import (
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/internal/base/fault"
)

// The limits on a document. Fields, aliases and depth are counted with fragments expanded.
const (
	MaxTokens    = 15_000
	MaxDepth     = 20
	MaxAliases   = 200
	MaxFields    = 2_500
	MaxFragments = 200
	// MaxAliasLength is in characters. An alias is written once for each item of the lists around it.
	MaxAliasLength = 128
)

// CheckShape returns a fault if a parsed document is past a limit. It must come before validation,
// whose time grows faster than the document does.
func CheckShape(document *ast.QueryDocument) error {
	if len(document.Fragments) > MaxFragments {
		return exceeded("fragments", MaxFragments)
	}
	walk := shapeWalk{fragments: document.Fragments, entered: map[string]bool{}, reached: map[string]bool{}}
	for _, operation := range document.Operations {
		if err := walk.selections(operation.SelectionSet, 1); err != nil {
			return err
		}
	}
	for _, fragment := range document.Fragments {
		if !walk.reached[fragment.Name] || document.Fragments.ForName(fragment.Name) != fragment {
			if err := walk.selections(fragment.SelectionSet, 1); err != nil {
				return err
			}
		}
	}
	return nil
}

// shapeWalk stops as soon as a count is past its limit, so fragments that double at each level cost little.
type shapeWalk struct {
	fragments        ast.FragmentDefinitionList
	entered, reached map[string]bool
	fields, aliases  int
}

func (w *shapeWalk) selections(set ast.SelectionSet, depth int) error {
	if len(set) > 0 && depth > MaxDepth {
		return exceeded("levels of nesting", MaxDepth)
	}
	for _, selection := range set {
		if w.fields++; w.fields > MaxFields {
			return exceeded("fields and fragment spreads", MaxFields)
		}
		var err error
		switch selection := selection.(type) {
		case *ast.Field:
			err = w.field(selection, depth)
		case *ast.InlineFragment:
			err = w.selections(selection.SelectionSet, depth)
		case *ast.FragmentSpread:
			err = w.spread(selection.Name, depth)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *shapeWalk) field(field *ast.Field, depth int) error {
	if field.Alias != field.Name {
		if len(field.Alias) > MaxAliasLength {
			return exceeded("characters in an alias", MaxAliasLength)
		}
		if w.aliases++; w.aliases > MaxAliases {
			return exceeded("aliases", MaxAliases)
		}
	}
	return w.selections(field.SelectionSet, depth+1)
}

// spread leaves unknown and circular fragments for validation to report.
func (w *shapeWalk) spread(name string, depth int) error {
	fragment := w.fragments.ForName(name)
	if fragment == nil || w.entered[name] {
		return nil
	}
	w.entered[name], w.reached[name] = true, true
	defer delete(w.entered, name)
	return w.selections(fragment.SelectionSet, depth)
}

func exceeded(what string, limit int) error {
	return fault.New(fault.LimitExceeded, "the query has more than %d %s", limit, what)
}
