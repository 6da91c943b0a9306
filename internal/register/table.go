package register

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Table is one kind of record, with its fields.
type Table struct {
	// Name is the kind of record, and also the name of its table in the database.
	Name string
	// Type names the record's Go struct and GraphQL type.
	Type string
	// Kind is what the API and the feed call it.
	Kind string
	Doc  string
	// Cache and View name the record's table and public view in the gias_sharing schema.
	Cache, View string
	// KeyFields is how many of the leading fields, make up the key: one, or the two records that a
	// relation joins and, in a membership, the spell.
	KeyFields int
	Fields    []*Field
	// Public lists the fields that are not private.
	Public []*Field
	// Ends are the fields that name the establishments and groups on which a record depends.
	Ends []End

	byName map[string]*Field
}

// End is a field that holds the key of a record in another table.
type End struct {
	Field  *Field
	Target *Table
}

// Tables lists every table, each after those that its records depend on.
var Tables = []*Table{CodeEntries, Establishments, Groups, Memberships, Links, GroupLinks, Governors}

// TableNamed returns the table with that name, or nil.
func TableNamed(name string) *Table {
	for _, table := range Tables {
		if table.Name == name {
			return table
		}
	}
	return nil
}

// TableOfKind returns the table with that kind of record, or nil.
func TableOfKind(kind string) *Table {
	for _, table := range Tables {
		if table.Kind == kind {
			return table
		}
	}
	return nil
}

// Field returns the field with that name, or nil.
func (t *Table) Field(name string) *Field { return t.byName[name] }

// IsRelation reports whether each record joins two others, which begin its key.
func (t *Table) IsRelation() bool { return t.KeyFields > 1 }

// NewValues returns a record in which only the key has values.
func (t *Table) NewValues(key Key) Values {
	values := make(Values, len(t.Fields))
	values[0] = strconv.Itoa(key.ID)
	if t.IsRelation() {
		values[1] = strconv.Itoa(key.Other)
	}
	if t.KeyFields > 2 {
		values[2] = strconv.Itoa(key.Spell)
	}
	return values
}

// KeyOf returns a record's key.
func (t *Table) KeyOf(values Values) Key {
	key := Key{ID: values.Int(t.Fields[0])}
	if t.IsRelation() {
		key.Other = values.Int(t.Fields[1])
	}
	if t.KeyFields > 2 {
		key.Spell = values.Int(t.Fields[2])
	}
	return key
}

// Describe names a record for a message, as in "membership 100000/5143". A further spell adds its number.
func (t *Table) Describe(key Key) string {
	kind := strings.ReplaceAll(t.Name, "_", " ")
	if t == Groups {
		kind = "group"
	}
	if key.Spell > 0 {
		return fmt.Sprintf("%s %d/%d/%d", kind, key.ID, key.Other, key.Spell)
	}
	if t.IsRelation() {
		return fmt.Sprintf("%s %d/%d", kind, key.ID, key.Other)
	}
	return fmt.Sprintf("%s %d", kind, key.ID)
}

// Key identifies a record in its table.
type Key struct {
	ID int
	// Other is zero unless the record joins two others.
	Other int
	// Spell tells apart the memberships of one establishment in one group.
	Spell int `json:",omitzero"`
}

// Compare orders keys as their table's primary key does.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.ID, other.ID), cmp.Compare(k.Other, other.Other), cmp.Compare(k.Spell, other.Spell))
}

func declare(table Table, fields ...Field) *Table {
	table.byName = make(map[string]*Field, len(fields))
	for i := range fields {
		field := &fields[i]
		field.Table, field.Index, field.Column = &table, i, columnName(field)
		table.Fields = append(table.Fields, field)
		table.byName[field.Name] = field
		if !field.Private {
			field.cell = len(table.Public)
			table.Public = append(table.Public, field)
		}
	}
	return &table
}

func (t *Table) dependsOn(field string, target *Table) *Table {
	t.Ends = append(t.Ends, End{Field: t.Field(field), Target: target})
	return t
}

func columnName(field *Field) string {
	column := SnakeCase(field.Name)
	if field.Resolved {
		// The public view gives the plain name to the value that it derives.
		column = "imported_" + column
	}
	if field.Type == TypeCode {
		column += "_code"
	}
	return column
}

// SnakeCase spells a field's name as SQL does.
func SnakeCase(name string) string {
	var spelt strings.Builder
	for _, r := range name {
		if unicode.IsUpper(r) {
			spelt.WriteByte('_')
		}
		spelt.WriteRune(unicode.ToLower(r))
	}
	return spelt.String()
}
