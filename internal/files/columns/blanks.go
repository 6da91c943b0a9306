package columns

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// forenames gives each surname's forename.
var forenames = map[*register.Field]*register.Field{
	register.EstablishmentField.HeadLastName: register.EstablishmentField.HeadFirstName,
	register.GroupField.HeadLastName:         register.GroupField.HeadFirstName,
	register.GovernorField.Surname:           register.GovernorField.Forename,
	register.GovernorField.PreviousSurname:   register.GovernorField.PreviousForename,
}

// ClearMarks empties the cells of a row that hold one of its table's marks for no value. It is told each column's field, or nil.
// Somebody who has a forename has a surname too, though it be NULL.
func ClearMarks(cells []string, fields []*register.Field, marks sheet.Marks) {
	if len(marks) == 0 {
		return
	}
	isGiven := func(field *register.Field) bool {
		at := slices.Index(fields, field)
		return field != nil && at >= 0 && at < len(cells) && strings.TrimSpace(cells[at]) != "" && !marks.Has(cells[at])
	}
	for i, field := range fields[:min(len(fields), len(cells))] {
		switch cell := strings.TrimSpace(cells[i]); {
		case !marks.Has(cell):
		case sheet.IsAlsoAnAnswer(cell) && field != nil && field.List != nil:
		case isGiven(forenames[field]) && strings.Trim(cell, "NAULanul") == "":
		default:
			cells[i] = ""
		}
	}
}
