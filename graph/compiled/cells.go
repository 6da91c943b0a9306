package compiled

import (
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/register"
)

// cellsOf returns the catalogue's fields behind a plain leaf of a record. A part, such as Address, has
// one for each table that holds it.
func cellsOf(objectName, fieldName string) (cells []*register.Field) {
	for _, table := range register.Tables {
		field := table.Field(fieldName)
		if field == nil || field.List != nil {
			continue
		}
		if field.Part == nil && table.Type == objectName || field.Part != nil && field.Part.Type == objectName {
			cells = append(cells, field)
		}
	}
	return cells
}

// cell copies a value from a packed row, which holds it ready for JSON, and reports whether it could.
// A null that needs reporting, or a text long enough to count against the answer, is left to the typed step.
func (r *Run) cell(step *Step, row register.Row) (isWritten bool) {
	table := row.Table()
	for _, field := range step.cells {
		if field.Table != table {
			continue
		}
		text := row.AppendJSON(r.answer.Text, field)
		value := text[len(r.answer.Text):]
		if len(value) >= limits.BytesPerField || step.required && value[0] == 'n' {
			return false
		}
		r.answer.Text = text
		return true
	}
	return false
}
