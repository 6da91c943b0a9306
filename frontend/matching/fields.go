package matching

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

// Field is something that the register can add to a matched row.
type Field struct {
	Name, Label string
	Type        register.Type
	// Selection asks for it in GraphQL, and Path finds it in the answer.
	Selection, Path string
}

// fieldAt is named after the last step of its path.
func fieldAt(label string, kind register.Type, path ...string) Field {
	return Field{
		Name: path[len(path)-1], Label: label, Type: kind, Path: strings.Join(path, "."),
		Selection: strings.Join(path, "{") + strings.Repeat("}", len(path)-1),
	}
}

// Fields lists the public fields, each coded one as its name and as its code, and then those that are worked out.
func (s *Subject) Fields() (fields []Field) {
	for _, declared := range s.Table.Public {
		path := []string{declared.Name}
		if declared.Part != nil {
			path = []string{declared.Part.Name, declared.Name}
		}
		if declared.List == nil {
			fields = append(fields, fieldAt(declared.Label, declared.Type, path...))
			continue
		}
		name := fieldAt(declared.Label, register.TypeText, append(path, "name")...)
		code := fieldAt(declared.Label+" (code)", register.TypeText, append(path, "code")...)
		name.Name, code.Name = declared.Name, declared.Name+"Code"
		if declared.Type == register.TypeCodes {
			each := strings.Join(path, ".") + ".#."
			name.Path, code.Path = each+"name", each+"code"
		}
		fields = append(fields, name, code)
	}
	return append(fields, s.extras...)
}

// Named returns those of the named fields that the subject has, in the catalogue's order.
func (s *Subject) Named(names ...string) []Field {
	return slices.DeleteFunc(s.Fields(), func(field Field) bool { return !slices.Contains(names, field.Name) })
}

// FindFields returns the fields with these names or labels, each once.
func FindFields(among []Field, names []string) (found []Field, err error) {
	for _, name := range names {
		key := typed.Key(name)
		at := slices.IndexFunc(among, func(field Field) bool { return typed.Key(field.Name) == key || typed.Key(field.Label) == key })
		if at < 0 {
			known := make([]string, len(among))
			for i, field := range among {
				known[i] = field.Name
			}
			return nil, fault.Invalid("fields", "there is no field %.60q; the fields are %s", name, strings.Join(known, ", "))
		}
		if !slices.Contains(found, among[at]) {
			found = append(found, among[at])
		}
	}
	return found, nil
}

// Record is an answer that holds some of a record's fields.
type Record struct{ json gjson.Result }

// Exists reports whether the register has the record.
func (r Record) Exists() bool { return r.json.IsObject() }

// Values returns a field's values, of which most fields have at most one.
func (r Record) Values(field Field) []gjson.Result { return r.json.Get(field.Path).Array() }

// Text returns a field as one cell.
func (r Record) Text(field Field) string {
	var texts []string
	for _, value := range r.Values(field) {
		texts = append(texts, value.String())
	}
	return strings.Join(texts, "; ")
}

// LookUp returns fields of the records with these keys, in order. A key of zero finds nothing.
func (m Matcher) LookUp(ctx context.Context, keys []int, fields []Field) (records []Record, err error) {
	if len(fields) == 0 {
		return make([]Record, len(keys)), nil
	}
	var selection strings.Builder
	for _, field := range fields {
		selection.WriteString(" " + field.Selection)
	}
	query := fmt.Sprintf("query LookUp($keys: [Int!]!, $asOf: DateTime) { records: %s(%ss: $keys, asOf: $asOf) {%s } }",
		m.Subject.lookUp, m.Subject.key().Name, &selection)
	for batch := range slices.Chunk(keys, paging.Max) {
		var data json.RawMessage
		variables := struct {
			Keys []int     `json:"keys"`
			AsOf time.Time `json:"asOf"`
		}{batch, m.AsOf}
		if data, err = api.Execute(ctx, m.API, query, variables); err != nil {
			return nil, err
		}
		found := gjson.GetBytes(data, "records").Array()
		if len(found) != len(batch) {
			return nil, fault.New(fault.Unavailable, "the server answered %d of %d keys", len(found), len(batch))
		}
		for _, record := range found {
			records = append(records, Record{record})
		}
	}
	return records, nil
}
