package compiled

import (
	"fmt"
	"reflect"

	"github.com/99designs/gqlgen/graphql"
)

// Object writes the value of a field, which is a pointer or an interface.
func Object[P comparable](r *Run, step *Step, value P) (present bool) {
	var none P
	if value == none {
		return r.null(step)
	}
	return r.child(step, value)
}

func (r *Run) child(step *Step, value any) (present bool) {
	r.enter(step)
	present = r.object(step, value)
	r.depth--
	return present
}

// List writes a list of pointers or interfaces.
func List[P comparable](r *Run, step *Step, items []P) (present bool) {
	return r.list(step, items == nil, len(items), func(i int) any {
		var none P
		if items[i] == none {
			return nil
		}
		return items[i]
	})
}

// ListOfValues writes a list of structs.
func ListOfValues[T any](r *Run, step *Step, items []T) (present bool) {
	return r.list(step, items == nil, len(items), func(i int) any { return &items[i] })
}

func (r *Run) list(step *Step, isNil bool, length int, item func(int) any) (present bool) {
	answer := r.answer
	if isNil && !step.required || !answer.AddList(length, step.fieldsOfItem) {
		return false
	}
	r.enter(step)
	index := r.enterItems()
	answer.Text = append(answer.Text, '[')
	present = true
	for i := range length {
		if *index = i; i > 0 {
			answer.Text = append(answer.Text, ',')
		}
		start, value := len(answer.Text), item(i)
		if value != nil && r.object(step, value) {
			continue
		}
		if answer.IsFull() {
			present = false
			break
		}
		if value == nil && step.itemsRequired {
			graphql.AddInvalidNullError(r.Above(), "")
		}
		r.nullFrom(start)
		present = present && !step.itemsRequired
	}
	answer.Text = append(answer.Text, ']')
	r.depth -= 2
	return present
}

func (r *Run) object(step *Step, value any) (present bool) {
	if step.only != nil {
		return r.fields(step.only, value)
	}
	held := reflect.ValueOf(value)
	if held.Kind() != reflect.Pointer {
		held = reflect.New(held.Type())
		held.Elem().Set(reflect.ValueOf(value))
	}
	for _, asked := range step.possible {
		if asked.model == held.Type() {
			return !held.IsNil() && r.fields(asked, held.Interface())
		}
	}
	panic(fmt.Errorf("%T is not one of the types of %s", value, step.Field.Name))
}
