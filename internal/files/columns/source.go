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

// Carried lists the official columns that no field holds. An import keeps their text, and legacy files give it back.
var Carried = map[*register.Table][]string{register.Establishments: {"FaxNum"}, register.Memberships: {"FederationType"}}

// CountyCode is carried too, with the name beside it. Most official files have only the name, so our codes are made from that.
const CountyCode = "County (code)"

// UseSource says which official column each cell of a table's imported rows came from. A value that
// was repaired on import, and has not changed since, is then written as the official file had it.
func (w *LegacyWriter) UseSource(table *register.Table, headers []string) {
	if table == register.Establishments {
		w.countyAt = slices.Index(headers, register.EstablishmentField.County.Headers[0])
	}
	for i, column := range w.layout.Columns {
		if w.tableOf(&column) != table {
			continue
		}
		spellings := []string{column.Header}
		if column.Field != nil && column.Shows == Value {
			spellings = column.Field.Headers
		}
		w.sourceAt[i] = slices.IndexFunc(headers, func(header string) bool {
			return slices.ContainsFunc(spellings, func(spelling string) bool { return typed.Key(spelling) == typed.Key(header) })
		})
	}
}

func (w *LegacyWriter) tableOf(column *Column) *register.Table {
	if column.Field == nil {
		return w.layout.Table
	}
	return column.Field.Table
}

// isCarried reports whether a column's imported text is to be written whatever it is.
func (w *LegacyWriter) isCarried(column *Column, stored string, row *Row) bool {
	if column.Field == register.EstablishmentField.County && column.Shows == Code {
		return typed.Key(row.Source[w.countyAt]) == typed.Key(w.codes.Describe(column.Field, stored))
	}
	return column.Field == nil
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
