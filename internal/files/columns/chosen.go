package columns

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// related gives the tables whose fields a row may show beside its own, by the prefix that names them.
var related = map[*register.Table]map[string]*register.Table{
	register.Links:       {"establishment": register.Establishments},
	register.GroupLinks:  {"group": register.Groups},
	register.Memberships: {"establishment": register.Establishments, "group": register.Groups},
	register.Governors:   {"establishment": register.Establishments, "group": register.Groups},
}

// computed gives the columns that a table's view works out, which no record stores. They follow its fields in a [Row].
var computed = map[*register.Table][]*register.Field{
	register.Memberships: {{
		Name: "isCurrent", Label: "Still a member", Type: register.TypeBoolean,
		Table: register.Memberships, Index: len(register.Memberships.Fields), Column: "is_current",
	}},
}

// NewValues returns room for all that a row may show of a table's record.
func NewValues(table *register.Table) register.Values {
	return make(register.Values, len(table.Fields)+len(computed[table]))
}

// Chosen returns a layout with the named fields in order, under their official headers.
//
// A name is a field's, such as "town", or a related record's, such as "group.name". A coded field gives
// a column of codes and one of names, unless ".code" or ".name" follows. Any other name is a column's heading, which is
// kept as it is spelt. No names means every public field and, in the modern formats, what is derived from them.
func Chosen(table *register.Table, names []string) (*Layout, error) {
	layout := &Layout{Table: table, dateSeparator: dashes}
	if len(names) == 0 {
		layout.added = derived[table]
		for _, field := range table.Public {
			names = append(names, field.Name)
		}
	}
	for _, name := range names {
		columns, err := columnsNamed(table, name)
		if err != nil {
			return nil, err
		}
		for _, column := range columns {
			if slices.ContainsFunc(layout.Columns, func(c Column) bool {
				return c.Field == column.Field && c.Shows == column.Shows && c.Item == column.Item
			}) {
				return nil, fault.Invalid("fields", "%q is chosen twice", name)
			}
			if slices.Contains(layout.Headers(), column.Header) {
				column.Header += " (" + strings.ToLower(column.Field.Table.Type) + ")"
			}
			layout.Columns = append(layout.Columns, column)
		}
	}
	return layout, nil
}

// Choices lists the names that Chosen takes for a table, each with its field.
func Choices(table *register.Table) (names []string, fields []*register.Field) {
	add := func(prefix string, of []*register.Field) {
		for _, field := range of {
			names, fields = append(names, prefix+field.Name), append(fields, field)
		}
	}
	add("", table.Fields)
	add("", computed[table])
	add("", fieldsOf(derived[table]))
	for _, prefix := range []string{"establishment", "group"} {
		if other := related[table][prefix]; other != nil {
			add(prefix+".", other.Public)
			add(prefix+".", fieldsOf(derived[other]))
		}
	}
	return names, fields
}

func fieldsOf(columns []Column) []*register.Field {
	fields := make([]*register.Field, len(columns))
	for i, column := range columns {
		fields[i] = column.Field
	}
	return fields
}

func columnsNamed(table *register.Table, name string) ([]Column, error) {
	names, fields := Choices(table)
	stem, aspect := name, ""
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 && !slices.Contains(names, name) {
		stem, aspect = name[:dot], name[dot+1:]
	}
	i := slices.Index(names, stem)
	if column, isHeading := headedBeside(table, name); i < 0 && isHeading {
		return []Column{column}, nil
	}
	if i < 0 || aspect != "" && (fields[i].List == nil || aspect != "code" && aspect != "name") {
		return nil, fault.Invalid("fields", "%.60q is not a field that can be chosen here; extractFields lists those that are", name)
	}

	field := fields[i]
	if at := slices.Index(fieldsOf(derived[field.Table]), field); at >= 0 {
		return []Column{derived[field.Table][at]}, nil
	}
	value := Column{Header: field.Label, Field: field}
	if len(field.Headers) > 0 && field.Type != register.TypeCodes {
		value.Header = field.Headers[0]
	}
	code := Column{Header: strings.TrimSuffix(value.Header, " (name)") + " (code)", Field: field, Shows: Code}
	switch {
	case aspect == "code":
		return []Column{code}, nil
	case aspect == "name" || field.List == nil:
		return []Column{value}, nil
	default:
		return []Column{code, value}, nil
	}
}
