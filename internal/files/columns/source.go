package columns

import (
	"errors"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

// unknownDay is the official files' placeholder for a date.
const unknownDay = "1900-01-01"

// UseSource says which official column each cell of a table's imported rows came from. A value that
// was repaired on import, and has not changed since, is then written as the official file had it.
func (w *LegacyWriter) UseSource(table *register.Table, headers []string) {
	for i, column := range w.layout.Columns {
		if column.Field == nil || column.Field.Table != table {
			continue
		}
		spellings := []string{column.Header}
		if column.Shows == Value {
			spellings = column.Field.Headers
		}
		w.sourceAt[i] = slices.IndexFunc(headers, func(header string) bool {
			return slices.ContainsFunc(spellings, func(spelling string) bool { return typed.Key(spelling) == typed.Key(header) })
		})
	}
}

// asImported returns the text to write in place of a stored value, if the source still stands for that value.
// Dates, codes and numbers keep their official spelling even when the source was saved by a spreadsheet.
func (w *LegacyWriter) asImported(column *Column, stored, source string) (text string, stands bool) {
	field := column.Field
	switch {
	case field.List != nil:
		return source, stored == "" && w.meansNoCode(column, source)
	case source == stored:
		return source, field.Type != register.TypeDate
	case source == "":
		return "", false
	case field.Type == register.TypeDate:
		if stored != "" {
			return "", false
		}
		day, err := typed.Date(source)
		return w.date(unknownDay), err == nil && register.DateOf(day) == unknownDay
	case field.Type == register.TypeInteger || field.Type == register.TypeDecimal:
		if !isPlainNumber(source) && (stored != "" || column.unquoted) {
			return "", false
		}
	}
	value, err := field.Clean(source)
	return source, value == stored && (err == nil || errors.Is(err, register.ErrNotURL))
}

// meansNoCode tells the official spellings of "not recorded" from a code that has since been cleared here.
func (w *LegacyWriter) meansNoCode(column *Column, source string) bool {
	switch {
	case source == "" || source == column.Field.Placeholder:
		return true
	case column.Shows == Code:
		return strings.Trim(source, "9") == "" && w.codes.Get(column.Field.List, source) == nil
	default:
		return strings.EqualFold(source, "Not recorded")
	}
}

func isPlainNumber(text string) bool { return strings.Trim(text, "0123456789.") == "" }
