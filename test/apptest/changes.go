package apptest

import (
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// Fields are canonical values by field name.
type Fields = map[string]string

// Create returns the change that adds an establishment, a group or a governor.
func Create(table *register.Table, id int, fields Fields) workflow.Change {
	return Relate(table, id, 0, fields)
}

// Relate returns the change that adds a membership or a link.
func Relate(table *register.Table, id, other int, fields Fields) workflow.Change {
	return workflow.Create(table, register.Key{ID: id, Other: other}, edits(table, fields)...)
}

// Update returns the change that edits an establishment, a group or a governor.
func Update(table *register.Table, id int, fields Fields) workflow.Change {
	return workflow.Update(table, register.Key{ID: id}, edits(table, fields)...)
}

func edits(table *register.Table, fields Fields) []workflow.Edit {
	var list []workflow.Edit
	for name, value := range fields {
		field := table.Field(name)
		if field == nil {
			panic(table.Name + " has no field " + name)
		}
		list = append(list, workflow.Edit{Field: field, Value: value})
	}
	return list
}
