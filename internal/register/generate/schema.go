package main

import (
	"fmt"

	"github.com/gias-register/gias/internal/register"
)

func schemaSource() []byte {
	var s source
	s.line("# %s", notice)
	for _, table := range records() {
		s.object(table.Type, table.Doc, within(table.Public, nil), parts(table.Public))
	}
	for _, part := range parts(register.Establishments.Public) {
		s.object(part.Type, part.Doc, within(register.Establishments.Public, part), nil)
	}
	return s.Bytes()
}

func (s *source) object(name, doc string, fields []*register.Field, nested []*register.Part) {
	s.line("\n%q\ntype %s @goModel(model: %q) {", doc, name, "github.com/gias-register/gias/internal/register."+name)
	for _, field := range fields {
		directive := ""
		if field.Resolved {
			directive = " @goField(forceResolver: true)"
		}
		s.line("  %q\n  %s: %s%s", description(field), field.Name, graphQLType(field), directive)
	}
	for _, part := range nested {
		mark := "!"
		if part.Optional {
			mark = ""
		}
		s.line("  %q\n  %s: %s%s", part.Doc, part.Name, part.Type, mark)
	}
	s.line("}")
}

func description(field *register.Field) string {
	text := field.Label + "."
	if field.Doc != "" {
		text += " " + field.Doc
	}
	if field.List != nil {
		text += fmt.Sprintf(" From the lookup `%s`.", field.List.Name)
	}
	return text
}

func graphQLType(field *register.Field) string {
	name := "String"
	switch field.Type {
	case register.TypeInteger:
		name = "Int"
	case register.TypeDecimal:
		name = "Float"
	case register.TypeBoolean:
		name = "Boolean"
	case register.TypeDate:
		name = "Date"
	case register.TypeCode:
		name = "Code"
	case register.TypeCodes:
		return "[Code!]!"
	default:
	}
	if alwaysSet(field) {
		name += "!"
	}
	return name
}
