package desk

import (
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// Shown is a value as a viewer may see it.
type Shown struct {
	// Value is canonical text, and Label the same with names for codes.
	Value, Label string
	// IsWithheld marks a private value that the viewer may not read, or for which there is no key.
	IsWithheld bool
}

// ShownField is a field with its value.
type ShownField struct {
	Field *register.Field
	Shown
}

// MayRead reports whether the viewer may see what a field of the subject holds.
func (d *Desk) MayRead(subject rules.Subject, field *register.Field) bool {
	return !field.Private || d.Book.For(subject, field.Name).MayRead(d.Viewer, subject)
}

// Show is how a stored private value reaches a reader.
func (d *Desk) Show(subject rules.Subject, field *register.Field, stored string) Shown {
	if !d.MayRead(subject, field) {
		return Shown{IsWithheld: true}
	}
	value, err := d.Keyring.Open(field, stored)
	return Shown{Value: value, Label: d.Codes.Describe(field, value), IsWithheld: err != nil}
}

// Names returns what people call a record, and what they call the body that it governs, if it is a governor.
func Names(world *validate.World, table *register.Table, key register.Key) (own, parent string) {
	values := world.Known(table, key)
	var ends []string
	for _, end := range table.Ends {
		id := values.Int(end.Field)
		if table.IsRelation() {
			id = table.NewValues(key).Int(end.Field)
		}
		if name := world.Known(end.Target, register.Key{ID: id}).Get(end.Target.Field("name")); name != "" {
			ends = append(ends, name)
		}
	}
	switch field := register.GovernorField; {
	case table == register.Governors:
		return strings.TrimSpace(values.Get(field.Forename) + " " + values.Get(field.Surname)), strings.Join(ends, "")
	case table.IsRelation():
		return strings.Join(ends, " and "), ""
	default:
		return values.Get(table.Field("name")), ""
	}
}
