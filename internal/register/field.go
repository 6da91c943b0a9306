// Package register describes what the register holds: its tables of records, the catalogue of their
// fields, and the code lists. It knows no database or transport.
//
// A record has two forms. [Values] is canonical text by field, which is what the workflow and history
// pass around. A [Row] is packed for readers, and the generated types, such as [Establishment], name its fields.
package register

import "slices"

//go:generate go run ./generate

// Type says what a field holds, and so how its text is read, stored and served.
type Type int

// The types of field.
const (
	TypeText Type = iota
	TypeInteger
	TypeDecimal
	TypeBoolean
	TypeDate
	// TypeCode holds one code of the field's list, and TypeCodes several.
	TypeCode
	TypeCodes
	TypeURL
	TypeTelephone
	TypePostcode
	TypeCompanyNumber
	// TypeDigits is a long identifier, which is no quantity and overflows GraphQL's Int.
	TypeDigits
)

// Field declares one field of a table.
type Field struct {
	// Name identifies the field in GraphQL, change requests, history and the feed.
	Name  string
	Label string
	// Doc completes the field's description in the schema, where the label does not say enough.
	Doc  string
	Type Type
	List *List
	// Part is the nested object in which GraphQL serves the field, if any.
	Part *Part
	// Fact is what the field says only together with others, if anything.
	Fact Fact
	// Headers are the official columns that hold the value or, for a coded field, its name.
	// Later entries are other spellings, except in a TypeCodes field, which has a column for each item.
	Headers []string
	// CodeHeaders are the spellings of the official column that holds a coded field's code.
	CodeHeaders []string
	// Max bounds a number. Zero stands for the largest 32-bit integer.
	Max int
	// Placeholder is text that the official files use to mean that there is no value.
	Placeholder string

	// Required fields are never null.
	Required bool
	// Private fields never leave the register's own tables for a public view. Those about a person are Sealed too,
	// which is to be stored encrypted.
	Private, Sealed bool
	// Derived fields are worked out by the register, so nobody may propose a value for one.
	Derived bool
	// Resolved fields store only what an import said. A resolver serves a better answer where it has one.
	Resolved bool

	// Table, Index and Column are set when the table is declared.
	Table  *Table
	Index  int
	Column string
	// cell is the place of a public field in a [Packed] record.
	cell int
}

// Part is an object that groups related fields in GraphQL and in the typed records.
type Part struct {
	Name string
	Type string
	Doc  string
	// Optional parts are null unless every one of their fields has a value.
	Optional bool
}

// Fact names something that takes several fields to say, so that a mixture of two versions of it is false.
type Fact string

const (
	ageRange     Fact = "age range"
	census       Fact = "census"
	closure      Fact = "closure"
	dfeNumber    Fact = "DfE number"
	head         Fact = "head"
	ofstedResult Fact = "Ofsted result"
	opening      Fact = "opening"
	personName   Fact = "name"
	position     Fact = "position"
	postal       Fact = "address"
	previousName Fact = "previous name"
	term         Fact = "term of office"
)

// SharesFact reports whether two fields are the same, or parts of one fact.
func (f *Field) SharesFact(other *Field) bool {
	return f == other || other != nil && f.Fact != "" && f.Fact == other.Fact
}

// IsKey reports whether the field is part of its record's key.
func (f *Field) IsKey() bool { return f.Index < f.Table.KeyFields }

// OfficialHeaders returns every official column that the field is read from.
func (f *Field) OfficialHeaders() []string { return slices.Concat(f.CodeHeaders, f.Headers) }

// SQLType returns the PostgreSQL type of the field's column.
func (f *Field) SQLType() string {
	if f.Sealed {
		return "text"
	}
	switch f.Type {
	case TypeInteger:
		return "integer"
	case TypeDecimal:
		return "numeric"
	case TypeBoolean:
		return "boolean"
	case TypeDate:
		return "date"
	case TypeCodes:
		return "text[]"
	default:
		return "text"
	}
}

// pair declares a coded field whose official columns are "Header (code)" and "Header (name)".
func pair(name, label string, list *List, header string) Field {
	field := named(name, label, list, header)
	field.CodeHeaders = []string{header + " (code)"}
	return field
}

// named declares a coded field for which the official files give only "Header (name)".
func named(name, label string, list *List, header string) Field {
	return Field{Name: name, Label: label, Type: TypeCode, List: list, Headers: []string{header + " (name)"}}
}

// coded declares a coded field whose name column has no suffix.
func coded(name, label string, list *List, headers ...string) Field {
	return Field{Name: name, Label: label, Type: TypeCode, List: list, Headers: headers}
}

func plain(name, label string, kind Type, headers ...string) Field {
	return Field{Name: name, Label: label, Type: kind, Headers: headers}
}

func (f Field) doc(text string) Field         { f.Doc = text; return f }
func (f Field) in(part *Part) Field           { f.Part = part; return f }
func (f Field) of(fact Fact) Field            { f.Fact = fact; return f }
func (f Field) upTo(limit int) Field          { f.Max = limit; return f }
func (f Field) placeholder(text string) Field { f.Placeholder = text; return f }
func (f Field) codeIn(header string) Field    { f.CodeHeaders = []string{header}; return f }
func (f Field) required() Field               { f.Required = true; return f }
func (f Field) private() Field                { f.Private = true; return f }
func (f Field) personal() Field               { f.Sealed = true; return f.private() }
func (f Field) derived() Field                { f.Derived = true; return f }
func (f Field) resolved() Field               { f.Resolved = true; return f }
