package compiled

import (
	"context"
	"math"
	"strconv"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/internal/register"
)

// String writes text.
func (r *Run) String(_ *Step, text string) (present bool) {
	if !r.answer.AddText(len(text)) {
		return false
	}
	start := len(r.answer.Text)
	r.answer.Text = register.AppendJSONString(r.answer.Text, text)
	r.answer.NoteValue(len(r.answer.Text) - start)
	return true
}

// StringOrNull writes text that may be null.
func (r *Run) StringOrNull(step *Step, text *string) (present bool) {
	if text == nil {
		return r.null(step)
	}
	return r.String(step, *text)
}

// Int writes an integer.
func (r *Run) Int(_ *Step, n int) (present bool) {
	r.answer.Text = strconv.AppendInt(r.answer.Text, int64(n), 10)
	return true
}

// IntOrNull writes an integer that may be null.
func (r *Run) IntOrNull(step *Step, n *int) (present bool) {
	if n == nil {
		return r.null(step)
	}
	return r.Int(step, *n)
}

// Bool writes true or false.
func (r *Run) Bool(_ *Step, truth bool) (present bool) {
	r.answer.Text = strconv.AppendBool(r.answer.Text, truth)
	return true
}

// BoolOrNull writes true, false or null.
func (r *Run) BoolOrNull(step *Step, truth *bool) (present bool) {
	if truth == nil {
		return r.null(step)
	}
	return r.Bool(step, *truth)
}

// Float writes a number. gqlgen reports one that JSON cannot hold.
func (r *Run) Float(step *Step, x float64) (present bool) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return r.Marshaled(graphql.WrapContextMarshaler(r.At(step), graphql.MarshalFloatContext(x)))
	}
	r.answer.Text = strconv.AppendFloat(r.answer.Text, x, 'g', -1, 64)
	return true
}

// FloatOrNull writes a number that may be null.
func (r *Run) FloatOrNull(step *Step, x *float64) (present bool) {
	if x == nil {
		return r.null(step)
	}
	return r.Float(step, *x)
}

// Leaves writes a list of scalars or enums through gqlgen's marshaler.
func Leaves[T any](r *Run, step *Step, items []T, marshal func(context.Context, ast.SelectionSet, []T) graphql.Marshaler) (present bool) {
	return r.answer.AddList(len(items), step.fieldsOfItem) && r.Marshaled(marshal(r.At(step), nil, items))
}

// Marshaled writes a value that gqlgen has resolved.
func (r *Run) Marshaled(value graphql.Marshaler) (present bool) {
	if value == graphql.Null {
		return false
	}
	value.MarshalGQL(r.answer)
	return true
}
