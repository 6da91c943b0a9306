package main

import (
	"fmt"
	"strings"

	"github.com/99designs/gqlgen/codegen"
	"github.com/99designs/gqlgen/codegen/config"
)

// leafWriters gives the method of compiled.Run that writes what one of gqlgen's marshalers would, and the type that it takes.
// Other leaves go through their marshalers.
var leafWriters = map[string]struct{ method, goType string }{
	"scalar.MarshalString":        {"String", "string"},
	"scalar.MarshalDate":          {"String", "string"},
	"graphql.MarshalID":           {"String", "string"},
	"scalar.MarshalInt":           {"Int", "int"},
	"graphql.MarshalBoolean":      {"Bool", "bool"},
	"graphql.MarshalFloatContext": {"Float", "float64"},
}

// step is one field, as the template needs it.
type step struct {
	*codegen.Field
	// IsDeclined means that gqlgen resolves the field, and all beneath it.
	IsDeclined bool
}

// isSupported rules out introspection, and the ways of binding a field that the schema has had no use for.
func isSupported(field *codegen.Field) bool {
	if field.IsReserved() || field.HasDirectives() || field.IsBatch() || field.IsMap() || field.HasHaser || field.VOkFunc {
		return false
	}
	result := field.TypeReference
	if result.IsSlice() {
		result = result.Elem()
	}
	return !result.IsSlice() && !result.IsRoot && !result.IsPtrToSlice() && !result.IsPtrToIntf() && !result.IsPtrToPtr()
}

// CanFail reports whether reading the field gives an error too.
func (s step) CanFail() bool { return s.IsResolver || s.IsMethod() && !s.NoErr }

// IsCall reports whether the field does more than read its object.
func (s step) IsCall() bool { return s.CanFail() || s.MethodHasContext || len(s.Args) > 0 }

// Read returns the expression that gives the field's value, which is the one in gqlgen's code.
func (s step) Read() string {
	switch {
	case s.IsResolver:
		return "s.ec.Resolvers." + inRun(s.ShortInvocation())
	case s.IsMethod():
		return "obj." + s.GoFieldName + inRun("("+s.CallArgs()+")")
	default:
		return "obj." + s.GoFieldName
	}
}

var inRun = strings.NewReplacer("(ctx", "(r.Context()", "fc.Args[", "r.Arguments()[").Replace

// Write returns the expression that writes a value of the field.
func (s step) Write(value string) string {
	result := s.TypeReference
	switch {
	case result.Definition.IsLeafType():
		return writeLeaf(result, value)
	case result.IsSlice() && result.Elem().IsNilable():
		return fmt.Sprintf("compiled.List(r, step, %s)", value)
	case result.IsSlice():
		return fmt.Sprintf("compiled.ListOfValues(r, step, %s)", value)
	case result.IsNilable():
		return fmt.Sprintf("compiled.Object(r, step, %s)", value)
	default:
		return fmt.Sprintf("compiled.Object(r, step, new(%s))", value)
	}
}

func writeLeaf(result *config.TypeReference, value string) string {
	marshaler := "s.ec." + result.MarshalFunc()
	if result.IsSlice() {
		return fmt.Sprintf("compiled.Leaves(r, step, %s, %s)", value, marshaler)
	}
	if result.Marshaler != nil && !result.HasEnumValues() {
		if writer, ok := leafWriters[result.Marshaler.Pkg().Name()+"."+result.Marshaler.Name()]; ok {
			if result.IsPtr() {
				return fmt.Sprintf("r.%sOrNull(step, (*%s)(%s))", writer.method, writer.goType, value)
			}
			return fmt.Sprintf("r.%s(step, %s(%s))", writer.method, writer.goType, value)
		}
	}
	return fmt.Sprintf("r.Marshaled(%s(r.At(step), nil, %s))", marshaler, value)
}
