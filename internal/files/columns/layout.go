// Package columns says which columns a file has, and writes rows in the official files' format.
package columns

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// Layout is the columns of a file that has one row for each record of a table.
type Layout struct {
	Table   *register.Table
	Columns []Column

	// added are the columns that only the modern formats have. They come last, so that no other moves.
	added         []Column
	dateSeparator byte
	shortRows     bool
	// oneSpell says that no establishment has two rows for a group, so that those two are a key.
	oneSpell bool
	// isNormalised names each column after its field alone.
	isNormalised bool
}

// Column is one column of a file.
type Column struct {
	Header string
	// Field belongs to the layout's table, or to a row's establishment or group. Nil means that no field holds it.
	Field *register.Field
	Shows Aspect
	// Item is the position of the code shown, in a field that holds several.
	Item int
	// MadeOf, unless it is nil, lists the stored fields that the column is made from. Field then only describes it.
	MadeOf []*register.Field

	make     func(register.Values) string
	unquoted bool
	null     string
}

// Aspect is what a column shows of its field.
type Aspect int

// The aspects of a field. Only a coded field has any but the first.
const (
	// Value is the field's value, with names in place of codes.
	Value Aspect = iota
	// Code is the field's code.
	Code
	// ItemName is the name of one of the field's several codes.
	ItemName
)

// Row is a record, with the others that its columns may describe.
type Row struct {
	Record        register.Values
	Establishment register.Values
	Group         register.Values
	// These are the last imported rows of the record and its group, if any. See [LegacyWriter.UseSource].
	Source, GroupSource []string
}

// NoSource stands in [Row.Source] for a column that no imported file has had.
const NoSource = "\x1e"

// Stored returns the canonical text of the column's field in a row.
func (l *Layout) Stored(column *Column, row *Row) string {
	record := row.Establishment
	switch {
	case column.Field == nil:
		return ""
	case column.Field.Table == l.Table:
		record = row.Record
	case column.Field.Table == register.Groups:
		record = row.Group
	}
	if column.make != nil {
		return column.make(record)
	}
	return record.Get(column.Field)
}

// Reads returns the stored fields that the column needs.
func (c *Column) Reads() []*register.Field {
	if c.MadeOf != nil || c.Field == nil {
		return c.MadeOf
	}
	return []*register.Field{c.Field}
}

// Show returns what the column shows of its field's canonical text.
func (c *Column) Show(stored string, codes *register.Codes) string {
	switch {
	case stored == "" || c.Field.List == nil || c.Shows == Code:
		return stored
	case c.Shows == ItemName:
		items := register.SplitCodes(stored)
		if c.Item >= len(items) {
			return ""
		}
		return codes.Resolve(c.Field.List, items[c.Item]).Name
	case c.Field.Type == register.TypeCodes:
		return codes.Describe(c.Field, stored)
	default:
		return codes.Resolve(c.Field.List, stored).Name
	}
}

// Headers returns the header row.
func (l *Layout) Headers() []string {
	headers := make([]string, len(l.Columns))
	for i, column := range l.Columns {
		headers[i] = column.Header
	}
	return headers
}

// official declares a layout by its header row. The catalogue says which field each header stands for.
func official(table *register.Table, dateSeparator byte, unquoted, headers string) *Layout {
	layout := &Layout{Table: table, dateSeparator: dateSeparator}
	unquotedHeaders := splitList(unquoted)
	for _, header := range splitList(headers) {
		column := columnHeaded(header, table)
		column.Header, column.unquoted, column.null = header, slices.Contains(unquotedHeaders, header), notRecorded[header]
		layout.Columns = append(layout.Columns, column)
	}
	layout.added = append(missingCodes(layout.Columns), derived[table]...)
	return layout
}

func (l *Layout) withShortRows() *Layout {
	l.shortRows = true
	return l
}

func (l *Layout) withOneSpell() *Layout {
	l.oneSpell = true
	return l
}

func columnHeaded(header string, own *register.Table) Column {
	if column, isCompound := compoundHeaders[header]; isCompound {
		return column
	}
	for _, table := range []*register.Table{own, register.Groups, register.Establishments} {
		for _, field := range table.Fields {
			item := slices.Index(field.Headers, header)
			switch {
			case slices.Contains(field.CodeHeaders, header):
				return Column{Field: field, Shows: Code}
			case item >= 0 && field.Type == register.TypeCodes:
				return Column{Field: field, Shows: ItemName, Item: item}
			case item >= 0:
				return Column{Field: field}
			}
		}
	}
	column, known := otherHeaders[header]
	if !known {
		panic(fmt.Sprintf("no field has the header %q", header))
	}
	return column
}

func splitList(list string) []string {
	items := strings.Split(list, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}
