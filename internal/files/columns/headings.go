package columns

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

// otherNames are what other publishers call a field, such as GOV.UK's list of schools in 2017, and the files of SOAP.
var otherNames = map[*register.Field][]string{
	register.EstablishmentField.Name:           {"School name"},
	register.EstablishmentField.Type:           {"Establishment type", "School type"},
	register.EstablishmentField.OpenDate:       {"Opening date"},
	register.EstablishmentField.CloseDate:      {"Closing date", "Closed date"},
	register.EstablishmentField.Region:         {"Government office region"},
	register.EstablishmentField.Website:        {"Website address"},
	register.EstablishmentField.Telephone:      {"Telephone number"},
	register.EstablishmentField.LocalAuthority: {"Local education authority"},
}

// Headed returns the column that a heading stands for in a file of a table's records. A field goes by its official headers,
// its name, its label and its name in the modern formats, in any letter case. A coded one may add "code" or "name".
func Headed(table *register.Table, heading string) (Column, bool) {
	column, ok := headings[table][typed.Key(heading)]
	return column, ok
}

// Headings returns every heading that Headed knows for a table, by its [typed.Key].
func Headings(table *register.Table) map[string]Column { return headings[table] }

var headings = func() map[*register.Table]map[string]Column {
	all := map[*register.Table]map[string]Column{}
	for _, table := range register.Tables {
		known := map[string]Column{}
		learn := func(column Column, spellings ...string) {
			for _, spelling := range spellings {
				if _, isTaken := known[typed.Key(spelling)]; !isTaken {
					known[typed.Key(spelling)] = column
				}
			}
		}
		// The official headers come first, so that no other spelling can take the place of one.
		for _, field := range table.Fields {
			for _, header := range field.OfficialHeaders() {
				learn(officialColumn(field, header), header)
			}
		}
		for _, field := range table.Fields {
			learnOtherNames(field, learn)
		}
		all[table] = known
	}
	return all
}()

// officialColumn gives a column the first of its official spellings.
func officialColumn(field *register.Field, header string) Column {
	switch item := slices.Index(field.Headers, header); {
	case item < 0:
		return Column{Header: field.CodeHeaders[0], Field: field, Shows: Code}
	case field.Type == register.TypeCodes:
		return Column{Header: header, Field: field, Shows: ItemName, Item: item}
	default:
		return Column{Header: field.Headers[0], Field: field}
	}
}

func learnOtherNames(field *register.Field, learn func(Column, ...string)) {
	stems := append([]string{field.Name, field.Label}, otherNames[field]...)
	value, code := Column{Header: field.Label, Field: field}, Column{Header: field.Label + " (code)", Field: field, Shows: Code}
	for i, header := range field.Headers {
		if stem := strings.TrimSuffix(header, " (name)"); field.Type == register.TypeCodes {
			learn(officialColumn(field, header), stem, field.Name+"Name"+strconv.Itoa(i+1))
		} else {
			value, stems = officialColumn(field, field.Headers[0]), append(stems, stem)
		}
	}
	if len(field.CodeHeaders) > 0 {
		code = officialColumn(field, field.CodeHeaders[0])
	}
	for _, stem := range stems {
		if learn(value, stem); field.List != nil {
			learn(value, stem+" name")
			learn(code, stem+" code")
		}
	}
}

// headedBeside also knows the official headers of the public fields of related records.
func headedBeside(table *register.Table, heading string) (Column, bool) {
	heading = strings.TrimSpace(heading)
	column, ok := Headed(table, heading)
	for _, other := range []*register.Table{related[table]["group"], related[table]["establishment"]} {
		if !ok && other != nil {
			column, ok = Headed(other, heading)
			ok = ok && !column.Field.Private && slices.Contains(column.Field.OfficialHeaders(), heading)
		}
	}
	// A heading is written into the file, so it may differ from ours only as spellings do.
	isPlain := len(heading) <= 100 && !strings.ContainsFunc(heading, func(r rune) bool { return r < ' ' || r > '~' }) && typed.GuardFormula(heading) == heading
	column.Header = heading
	return column, ok && isPlain
}
