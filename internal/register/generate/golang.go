package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// reader returns a field's Go type, and the method of a row that reads it.
func reader(field *register.Field) (goType, method string) {
	switch field.Type {
	case register.TypeInteger:
		return "int", "Int"
	case register.TypeDecimal:
		return "float64", "Float"
	case register.TypeBoolean:
		return "bool", "Bool"
	case register.TypeDate:
		return "Date", "Date"
	case register.TypeCode:
		return "*Code", "Code"
	case register.TypeCodes:
		return "[]*Code", "allCodes"
	default:
		return "string", "Text"
	}
}

type source struct{ bytes.Buffer }

func (s *source) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

func goSource() []byte {
	var s source
	s.line("// %s\n\npackage register", notice)
	for _, table := range register.Tables {
		s.accessors(table)
	}
	// Establishments use every field of every part.
	for _, part := range parts(register.Establishments.Public) {
		s.line("\n// %s is a part of a record, and has the whole record's row.\ntype %[1]s struct{ Row }", part.Type)
		for _, field := range within(register.Establishments.Public, part) {
			s.method(part.Type, field, fmt.Sprintf("r.named(%q)", field.Name))
		}
	}
	for _, table := range records() {
		s.record(table)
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

func (s *source) record(table *register.Table) {
	s.line("\n// %s names the public fields of a row of the %s table.\ntype %[1]s struct{ Row }", table.Type, table.Name)
	s.line("\n// New%s gives a record its typed form.", table.Type)
	s.line("func New%s(v Values, codes *Codes) *%[1]s {\nreturn &%[1]s{Pack(%s.Table, v, codes)}\n}", table.Type, declared(table.Fields[0]))
	for _, field := range within(table.Public, nil) {
		s.method(table.Type, field, declared(field))
	}
	for _, part := range parts(table.Public) {
		s.line("\n// %s returns the record's %s.\nfunc (r *%s) %[1]s() *%[4]s {", goName(part.Name), part.Name, table.Type, part.Type)
		if part.Optional {
			var nulls []string
			for _, field := range within(table.Public, part) {
				nulls = append(nulls, fmt.Sprintf("r.IsNull(%s)", declared(field)))
			}
			s.line("if %s {\nreturn nil\n}", strings.Join(nulls, " || "))
		}
		s.line("return (*%s)(r)\n}", part.Type)
	}
}

// declared returns the expression that names a field.
func declared(field *register.Field) string { return field.Table.Type + "Field." + goName(field.Name) }

func (s *source) method(receiver string, field *register.Field, named string) {
	goType, method := reader(field)
	read := fmt.Sprintf("r.Row.%s(%s)", method, named)
	if field.List == nil && !alwaysSet(field) {
		goType, read = "*"+goType, fmt.Sprintf("optional(r.Row, %s, Row.%s)", named, method)
	}
	s.line("\n// %s reads %q.\nfunc (r *%s) %[1]s() %[4]s { return %s }", goName(field.Name), field.Label, receiver, goType, read)
}
