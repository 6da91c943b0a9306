// Command generate writes the typed records and their GraphQL types from the field catalogue.
// It runs in the register package's folder.
package main

import (
	"go/format"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

const notice = "Code generated from the field catalogue. DO NOT EDIT."

func main() {
	source, err := format.Source(goSource())
	if err != nil {
		log.Fatal(err)
	}
	for path, content := range map[string][]byte{
		"records_gen.go":                  source,
		"../../schema/catalogue.graphqls": schemaSource(),
	} {
		if err := os.WriteFile(path, content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// records returns the tables that get a struct and a GraphQL type. Codes have hand-written ones.
func records() []*register.Table {
	return slices.DeleteFunc(slices.Clone(register.Tables), func(t *register.Table) bool { return t == register.CodeEntries })
}

// parts returns the parts that fields use, in order.
func parts(fields []*register.Field) []*register.Part {
	var found []*register.Part
	for _, field := range fields {
		if field.Part != nil && !slices.Contains(found, field.Part) {
			found = append(found, field.Part)
		}
	}
	return found
}

// within returns the fields that belong to part or, if it is nil, to no part.
func within(fields []*register.Field, part *register.Part) []*register.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(f *register.Field) bool { return f.Part != part })
}

// alwaysSet reports whether a field has a value whenever the object that holds it exists.
func alwaysSet(field *register.Field) bool {
	return field.Required || field.Part != nil && field.Part.Optional
}

var initialisms = strings.NewReplacer("Identifier", "Identifier", "Urn", "URN", "Uid", "UID", "Gid", "GID", "Ukprn", "UKPRN", "Uprn", "UPRN",
	"Id", "ID", "Msoa", "MSOA", "Lsoa", "LSOA")

func goName(name string) string {
	exported := strings.ToUpper(name[:1]) + name[1:]
	return initialisms.Replace(exported)
}
