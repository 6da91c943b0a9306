package limits

import (
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/internal/base/fault"
)

// The limits on an answer as it really turns out, since [Cost] has to assume the lengths of lists.
const (
	MaxAnswerFields = 500_000
	MaxAnswerBytes  = 8 << 20
	MaxErrors       = 100
)

// The faults of an answer that is past a limit.
var (
	ErrTooManyFields = fault.New(fault.LimitExceeded, "the answer holds more than %d fields; ask for less at a time", MaxAnswerFields)
	ErrTooManyBytes  = fault.New(fault.LimitExceeded, "the answer is larger than %d MiB; ask for less at a time", MaxAnswerBytes>>20)
)

// FieldsOfItem returns how many fields a list's item holds, leaving out the items of its own lists.
func FieldsOfItem(set ast.SelectionSet) int {
	fields := 0
	for _, selection := range set {
		switch selection := selection.(type) {
		case *ast.Field:
			if fields++; selection.Definition.Type.Elem == nil {
				fields += FieldsOfItem(selection.SelectionSet)
			}
		case *ast.InlineFragment:
			fields += FieldsOfItem(selection.SelectionSet)
		case *ast.FragmentSpread:
			fields += FieldsOfItem(selection.Definition.SelectionSet)
		}
	}
	return fields
}
