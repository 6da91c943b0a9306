package inline

import (
	"bytes"
	"io"
	"slices"

	"github.com/99designs/gqlgen/graphql"
)

// Object is [graphql.FieldSet] for fields that have all been resolved in turn.
type Object struct {
	Values   []graphql.Marshaler
	Invalids uint32

	fields []graphql.CollectedField
	// few holds the values of most objects, which saves an allocation.
	few [4]graphql.Marshaler
}

// NewObject returns an object with room for the value of each field.
func NewObject(fields []graphql.CollectedField) *Object {
	o := &Object{fields: fields}
	o.Values = slices.Grow(o.few[:0], len(fields))[:len(fields)]
	return o
}

// MarshalGQL writes the object as JSON.
func (o *Object) MarshalGQL(w io.Writer) {
	whole, ok := w.(*answer)
	if !ok {
		whole = &answer{text: new(bytes.Buffer)}
		o.MarshalGQL(whole)
		_, _ = whole.text.WriteTo(w) // The interface has no way to report an error.
		return
	}
	if whole.isFull() {
		return
	}
	out := whole.text
	out.WriteByte('{')
	mayRepeat := false
	for i := range o.fields {
		field := o.fields[i].Field
		// gqlgen collects a field twice if it is asked for through two interfaces.
		mayRepeat = mayRepeat || field.ObjectDefinition != o.fields[0].ObjectDefinition
		if mayRepeat && slices.ContainsFunc(o.fields[:i], func(earlier graphql.CollectedField) bool { return earlier.Alias == field.Alias }) {
			continue
		}
		if i > 0 {
			out.WriteByte(',')
		}
		// A GraphQL name has nothing in it that JSON would escape.
		out.WriteByte('"')
		out.WriteString(field.Alias)
		out.WriteString(`":`)
		o.Values[i].MarshalGQL(whole)
	}
	out.WriteByte('}')
}
