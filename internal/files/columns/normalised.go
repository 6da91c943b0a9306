package columns

import "github.com/gias-register/gias/internal/register"

// Normalised returns the layout that has each public field of a table under its own name, with its canonical
// text: a code, and never the code's name.
func Normalised(table *register.Table) *Layout {
	layout := &Layout{Table: table, dateSeparator: dashes, isNormalised: true}
	for _, field := range table.Public {
		column := Column{Header: field.Name, Field: field}
		if field.List != nil {
			column.Shows = Code
		}
		layout.Columns = append(layout.Columns, column)
	}
	return layout
}
