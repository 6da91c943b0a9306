package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// scalar is a Go type with the functions that convert it from and to canonical text.
type scalar struct{ goType, parse, format string }

func scalarOf(field *register.Field) scalar {
	switch field.Type {
	case register.TypeInteger:
		return scalar{"int", "parseInt", "strconv.Itoa"}
	case register.TypeDecimal:
		return scalar{"float64", "parseDecimal", "formatDecimal"}
	case register.TypeBoolean:
		return scalar{"bool", "parseBool", "strconv.FormatBool"}
	case register.TypeDate:
		return scalar{"Date", "parseDate", "formatDate"}
	default:
		return scalar{"string", "parseText", "parseText"}
	}
}

func goType(field *register.Field) string {
	switch {
	case field.Type == register.TypeCode:
		return "*Code"
	case field.Type == register.TypeCodes:
		return "[]*Code"
	case alwaysSet(field):
		return scalarOf(field).goType
	default:
		return "*" + scalarOf(field).goType
	}
}

func parser(field *register.Field) string {
	text := fmt.Sprintf("v[%d]", field.Index)
	list := fmt.Sprintf("%sField.%s.List", field.Table.Type, goName(field.Name))
	switch {
	case field.Type == register.TypeCode:
		return fmt.Sprintf("codes.Resolve(%s, %s)", list, text)
	case field.Type == register.TypeCodes:
		return fmt.Sprintf("codes.resolveAll(%s, %s)", list, text)
	case alwaysSet(field):
		return fmt.Sprintf("%s(%s)", scalarOf(field).parse, text)
	default:
		return fmt.Sprintf("parseOptional(%s, %s)", text, scalarOf(field).parse)
	}
}

func formatter(field *register.Field, value string) string {
	switch {
	case field.Type == register.TypeCode:
		return fmt.Sprintf("formatCode(%s)", value)
	case field.Type == register.TypeCodes:
		return fmt.Sprintf("formatCodes(%s)", value)
	case alwaysSet(field):
		return fmt.Sprintf("%s(%s)", scalarOf(field).format, value)
	default:
		return fmt.Sprintf("formatOptional(%s, %s)", value, scalarOf(field).format)
	}
}

type source struct{ bytes.Buffer }

func (s *source) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

func goSource() []byte {
	var s source
	s.line("// %s\n\npackage register\n\nimport \"strconv\"", notice)
	for _, table := range register.Tables {
		s.accessors(table)
	}
	// Establishments use every field of every part.
	for _, part := range parts(register.Establishments.Public) {
		s.structure(part.Type, within(register.Establishments.Public, part), nil)
	}
	for _, table := range records() {
		s.structure(table.Type, within(table.Public, nil), parts(table.Public))
		s.constructor(table)
		s.valuesMethod(table)
	}
	return s.Bytes()
}

func (s *source) accessors(table *register.Table) {
	s.line("\n// %sField gives each field of the %s table a name that the compiler checks.", table.Type, table.Name)
	s.line("var %sField = struct {", table.Type)
	for _, field := range table.Fields {
		s.line("%s *Field", goName(field.Name))
	}
	s.line("}{")
	for _, field := range table.Fields {
		s.line("%s: TableNamed(%q).Field(%q),", goName(field.Name), table.Name, field.Name)
	}
	s.line("}")
}

func (s *source) structure(name string, fields []*register.Field, nested []*register.Part) {
	s.line("\n// %s holds public values. Readers share it, so it must not be changed.\ntype %[1]s struct {", name)
	for _, field := range fields {
		s.line("%s %s", goName(field.Name), goType(field))
	}
	for _, part := range nested {
		s.line("%s *%s", goName(part.Name), part.Type)
	}
	s.line("}")
}

func (s *source) constructor(table *register.Table) {
	s.line("\n// New%s gives a record its typed form, with its codes resolved.", table.Type)
	s.line("func New%s(v Values, codes *Codes) *%[1]s {\nr := &%[1]s{", table.Type)
	s.literal(within(table.Public, nil))
	for _, part := range parts(table.Public) {
		fields := within(table.Public, part)
		if part.Optional {
			var conditions []string
			for _, field := range fields {
				conditions = append(conditions, fmt.Sprintf(`v[%d] != ""`, field.Index))
			}
			s.line("if %s {", strings.Join(conditions, " && "))
		}
		s.line("r.%s = &%s{", goName(part.Name), part.Type)
		s.literal(fields)
		if part.Optional {
			s.line("}")
		}
	}
	s.line("return r\n}")
}

func (s *source) literal(fields []*register.Field) {
	for _, field := range fields {
		s.line("%s: %s,", goName(field.Name), parser(field))
	}
	s.line("}")
}

func (s *source) valuesMethod(table *register.Table) {
	s.line("\n// Values returns the record as canonical text, for code that goes by the catalogue.")
	s.line("func (r *%s) Values() Values {\nv := make(Values, %d)", table.Type, len(table.Fields))
	for _, field := range within(table.Public, nil) {
		s.line("v[%d] = %s", field.Index, formatter(field, "r."+goName(field.Name)))
	}
	for _, part := range parts(table.Public) {
		s.line("if p := r.%s; p != nil {", goName(part.Name))
		for _, field := range within(table.Public, part) {
			s.line("v[%d] = %s", field.Index, formatter(field, "p."+goName(field.Name)))
		}
		s.line("}")
	}
	s.line("return v\n}")
}
