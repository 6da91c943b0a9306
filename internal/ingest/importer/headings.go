package importer

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

// headingsOf lists all that may head a field's column.
func headingsOf(field *register.Field) (keys []string) {
	for key, column := range columns.Headings(field.Table) {
		if column.Field == field {
			keys = append(keys, key)
		}
	}
	return keys
}

// headed returns the column that a key stands for. In a file of other records, it must begin with the table's prefix.
func headed(table *register.Table, prefix, key string) (columns.Column, bool) {
	rest, hasPrefix := strings.CutPrefix(key, prefix)
	column, ok := columns.Headed(table, key)
	if !ok {
		column, ok = columns.Headed(table, rest)
	}
	return column, ok && hasPrefix
}

// official respells the other headings of a table's fields. A column that has the official header outranks them.
func (h header) official(table *register.Table, prefix string) header {
	respelt := slices.Clone(h)
	for i, key := range h {
		column, ok := headed(table, prefix, key)
		if !ok {
			continue
		}
		spellings := column.Field.CodeHeaders
		if column.Shows != columns.Code {
			spellings = textColumns(column.Field)[column.Item]
		}
		if len(spellings) > 0 && h.find(spellings...) < 0 {
			respelt[i] = typed.Key(spellings[0])
		}
	}
	return respelt
}

// passedOver are official columns from which nothing is read, because others say the same or they are always empty.
var passedOver = []string{"LinkName", "Linked Group Name", "HasSharedHT", "establishmentDfeNumber"}

// knownAnywhere holds the official headers of every table, and those that our own files add.
var knownAnywhere = func() header {
	known := slices.Concat(passedOver, columns.AddedHeaders(), []string{columns.CountyCode})
	for _, table := range register.Tables {
		known = append(known, columns.Carried[table]...)
		for _, field := range table.Fields {
			known = append(known, field.OfficialHeaders()...)
		}
	}
	return newHeader(known)
}()

// unknownColumns names those from which a person might expect something to be read, and nothing is.
// A column that describes another record than the row's own is known, and ignored.
func (s *source) unknownColumns(names []string) (unknown []string) {
	for i, key := range s.header {
		own, isOwn := columns.Headed(s.table, key)
		_, isOfGroup := headed(register.Groups, "group", key)
		_, isOfEstablishment := headed(register.Establishments, "establishment", key)
		switch {
		case key == "" || slices.Contains(knownAnywhere, key):
		case isOwn && (own.Field.Derived || own.Field.IsKey() || own.Shows == columns.Code && s.fields[own.Field.Name]):
		case len(s.table.Ends) > 0 && (isOfGroup || isOfEstablishment):
		default:
			unknown = append(unknown, strings.TrimSpace(names[i]))
		}
	}
	return unknown
}
