package compiled

import (
	"context"
	"slices"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/register"
)

// Run is one execution of a plan. Its exported methods are for the generated steps.
type Run struct {
	*trail

	answer   *limits.Answer
	pace     func()
	prepared *graphql.OperationContext
	// ctx serves every resolver in turn. Its field is the one that is being resolved.
	ctx   context.Context
	field graphql.FieldContext
	scope *operation.Scope
}

// trail is the way from the root to the object that is being written, in the form in which gqlgen reports
// an error's path. It is recycled.
type trail struct {
	// places has one for the root, and one for each field and list item below it.
	places  [2*limits.MaxDepth + 1]graphql.FieldContext
	indices [2*limits.MaxDepth + 1]int
	depth   int
	// arguments holds those that the run has read.
	arguments []map[string]any
}

var trails = sync.Pool{New: func() any {
	t := new(trail)
	for i := 1; i < len(t.places); i++ {
		t.places[i].Parent = &t.places[i-1]
	}
	return t
}}

// Run appends the query's data to an answer, and reports its errors to gqlgen, from which ctx must come.
// It calls pace before each resolver. The data is cut short if the answer becomes full.
func (p *Plan) Run(ctx context.Context, answer *limits.Answer, pace func()) {
	r := &Run{answer: answer, pace: pace, prepared: graphql.GetOperationContext(ctx)}
	r.ctx, r.scope = operation.InTurn(ctx, &r.field)
	r.trail, _ = trails.Get().(*trail)
	r.arguments = slices.Grow(r.arguments[:0], p.argumentSlots)[:p.argumentSlots]

	if start := len(answer.Text); !r.fields(p.root, nil) {
		r.nullFrom(start)
	}

	clear(r.arguments)
	r.field.Parent = nil
	trails.Put(r.trail)
}

// fields writes an object, and reports whether it stands. Like gqlgen, it goes on to the other fields
// after one that may not be null has failed.
func (r *Run) fields(asked *selection, parent any) (present bool) {
	answer := r.answer
	answer.Text = append(answer.Text, '{')
	var row register.Row
	if asked.row != nil {
		row = asked.row(parent)
	}
	present = true
	for i := range asked.steps {
		step := &asked.steps[i]
		answer.Text = append(answer.Text, step.key...)
		start, written := len(answer.Text), true
		switch step.kind {
		case cell:
			written = r.cell(step, row) || asked.write(r, step, parent)
		case Plain:
			written = asked.write(r, step, parent)
		case Called, Declined:
			written = r.call(asked, step, parent)
		}
		if !written {
			if answer.IsFull() {
				return false
			}
			r.nullFrom(start)
			present = present && !step.required
		}
	}
	answer.Text = append(answer.Text, '}')
	return present && !answer.IsFull()
}

// call writes a field that has a resolver. A snapshot that it pins, or a panic, goes no further than the field.
func (r *Run) call(asked *selection, step *Step, parent any) (present bool) {
	depth, outer := r.depth, *r.scope
	defer func() {
		*r.scope = outer
		if cause := recover(); cause != nil {
			r.depth = depth
			ctx := r.At(step)
			r.prepared.Error(ctx, r.prepared.Recover(ctx, cause))
		}
	}()
	r.At(step)
	if step.readArguments != nil && !r.readArguments(step) {
		return false
	}
	r.pace()
	return asked.write(r, step, parent)
}

func (r *Run) readArguments(step *Step) bool {
	if r.field.Args != nil {
		return true
	}
	arguments, err := step.readArguments(r.ctx, step.Field.ArgumentMap(r.prepared.Variables))
	if err != nil {
		r.prepared.Error(r.ctx, err)
		return false
	}
	r.field.Args, r.arguments[step.argumentSlot] = arguments, arguments
	return true
}

// At makes a step's field the current one, and returns the context.
func (r *Run) At(step *Step) context.Context {
	field := &r.field
	field.Parent, field.Object, field.Args = &r.places[r.depth], step.objectName, step.arguments
	field.Field.Field, field.Field.Selections = step.Field.Field, step.Field.Selections
	if step.readArguments != nil && step.arguments == nil {
		field.Args = r.arguments[step.argumentSlot]
	}
	return r.ctx
}

// Above returns the context of the object or list item that is being written, with no current field.
func (r *Run) Above() context.Context {
	r.field.Parent, r.field.Field.Field = &r.places[r.depth], nil
	return r.ctx
}

// Context returns the context of the current field.
func (r *Run) Context() context.Context { return r.ctx }

// Arguments returns those of the current field.
func (r *Run) Arguments() map[string]any { return r.field.Args }

// Succeeded reports the current field's error, if it has one.
func (r *Run) Succeeded(err error) bool {
	if err != nil {
		r.fail(err)
	}
	return err == nil
}

func (r *Run) fail(err error) { r.prepared.Error(r.ctx, graphql.AddFieldLocationToError(r.ctx, err)) }

// enter adds a step's field to the trail, until depth is lowered again.
func (r *Run) enter(step *Step) {
	r.depth++
	place := &r.places[r.depth]
	place.Field.Field, place.Object, place.Index = step.Field.Field, step.objectName, nil
}

// enterItems adds the items of a list to the trail, and returns where their index goes.
func (r *Run) enterItems() *int {
	r.depth++
	place := &r.places[r.depth]
	place.Field.Field, place.Index = nil, &r.indices[r.depth]
	return place.Index
}

// nullFrom replaces the end of the answer with null.
func (r *Run) nullFrom(start int) { r.answer.Text = append(r.answer.Text[:start], "null"...) }

// null reports an error if the field may not be null.
func (r *Run) null(step *Step) (present bool) {
	if step.required {
		graphql.AddInvalidNullError(r.At(step), "")
	}
	return false
}
