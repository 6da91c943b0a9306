package limits

import (
	"sync/atomic"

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

// BytesPerField is how much of a long text, such as a file, counts as one field.
const BytesPerField = 256

// Answer is the data of one response, held to the limits as it is resolved and written.
// Any goroutine may count its fields, but only one may write it.
type Answer struct {
	Text []byte

	fields atomic.Int64
	// longest is the longest value, which is not counted, so that an answer can carry one file.
	longest int
	tooLong bool
}

// Fields returns how many fields have been counted.
func (a *Answer) Fields() int { return min(int(a.fields.Load()), MaxAnswerFields) }

// HasRoomForFields reports whether the fields are still within their limit.
func (a *Answer) HasRoomForFields() bool { return a.fields.Load() <= MaxAnswerFields }

// AddList counts a list before its items are resolved, and reports whether there is room for them.
func (a *Answer) AddList(length, fieldsOfItem int) bool {
	return length == 0 || a.fields.Add(int64(length*max(1, fieldsOfItem))) <= MaxAnswerFields
}

// AddText counts a text by its length, and reports whether there is room for it.
func (a *Answer) AddText(length int) bool {
	return length < BytesPerField || a.fields.Add(int64(length/BytesPerField)) <= MaxAnswerFields
}

// NoteValue takes the size of a value that has been appended to Text.
func (a *Answer) NoteValue(size int) { a.longest = max(a.longest, size) }

// IsFull reports whether the answer is past a limit, or has been.
func (a *Answer) IsFull() bool {
	if len(a.Text)-a.longest > MaxAnswerBytes {
		a.tooLong = true
	}
	return a.tooLong || !a.HasRoomForFields()
}

// Err returns the fault of an answer that is full.
func (a *Answer) Err() error {
	switch {
	case !a.IsFull():
		return nil
	case a.tooLong:
		return ErrTooManyBytes
	default:
		return ErrTooManyFields
	}
}

// Write ignores what comes after the limit, as a marshaler has no way to be told of it.
func (a *Answer) Write(value []byte) (int, error) { return appendValue(a, value), nil }

// WriteString is like Write.
func (a *Answer) WriteString(value string) (int, error) { return appendValue(a, value), nil }

func appendValue[V string | []byte](a *Answer, value V) int {
	if !a.IsFull() {
		a.Text = append(a.Text, value...)
		a.NoteValue(len(value))
	}
	return len(value)
}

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
