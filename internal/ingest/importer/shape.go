package importer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

// The marks in imported_row.cells.
const (
	separator = "\x1f"
	// absent stands for a column that no file has given, which says nothing, where a blank says "none".
	absent = "\x1e"
)

// shape is the order in which one table's imported rows hold their cells.
type shape struct {
	table   *register.Table
	headers []string
	// fields lists those that official files carry, of which the first keyFields are parts of the key.
	fields    []placedField
	keyFields int
}

// placedField is a field with the positions of its cells.
type placedField struct {
	*register.Field

	// code is -1 if the field has no column for a code.
	code int
	// texts holds the position of the value or name, or of each name if the field has several.
	texts []int
	// all holds both, and any cell that is only kept beside them.
	all []int
	// isCarried marks a column that no field holds, which is kept for the legacy files. Field only describes it.
	isCarried bool
}

// loadShapes also gives a place to any column that this release is the first to know.
func loadShapes(ctx context.Context, queries *dbsqlc.Queries) (map[*register.Table]*shape, error) {
	shapes := map[*register.Table]*shape{}
	for _, table := range register.Tables {
		headers, err := queries.ImportedColumnList(ctx, table.Name)
		if err != nil {
			return nil, fmt.Errorf("read the imported columns: %w", err)
		}
		s := newShape(table, headers)
		if added := s.headers[len(headers):]; len(added) > 0 {
			err := queries.ImportedColumnAdd(ctx, dbsqlc.ImportedColumnAddParams{
				Record: table.Name, FirstPosition: recordsql.Int4(len(headers)), Headers: added,
			})
			if err != nil {
				return nil, fmt.Errorf("record the imported columns: %w", err)
			}
		}
		shapes[table] = s
	}
	return shapes, nil
}

func newShape(table *register.Table, headers []string) *shape {
	s := &shape{table: table, headers: slices.Clone(headers)}
	for _, field := range table.Fields {
		if len(field.Headers) == 0 {
			continue
		}
		placed := placedField{Field: field, code: -1}
		if len(field.CodeHeaders) > 0 {
			placed.code = s.place(field.CodeHeaders[0])
			placed.all = []int{placed.code}
		}
		for _, spellings := range textColumns(field) {
			placed.texts = append(placed.texts, s.place(spellings[0]))
		}
		if placed.all = append(placed.all, placed.texts...); field == register.EstablishmentField.County {
			placed.all = append(placed.all, s.place(columns.CountyCode))
		}
		if s.fields = append(s.fields, placed); field.IsKey() {
			s.keyFields++
		}
	}
	for _, header := range columns.Carried[table] {
		field, at := &register.Field{Table: table, Index: len(table.Fields), Name: header, Headers: []string{header}}, []int{s.place(header)}
		s.fields = append(s.fields, placedField{Field: field, code: -1, texts: at, all: at, isCarried: true})
	}
	return s
}

// textColumns returns the spellings of each column that holds a field's value or names.
func textColumns(field *register.Field) [][]string {
	if field.Type == register.TypeCodes {
		return slices.Collect(slices.Chunk(field.Headers, 1))
	}
	return [][]string{field.Headers}
}

func (s *shape) place(header string) int {
	if !slices.Contains(s.headers, header) {
		s.headers = append(s.headers, header)
	}
	return slices.Index(s.headers, header)
}

func (s *shape) field(field *register.Field) *placedField {
	return &s.fields[slices.IndexFunc(s.fields, func(placed placedField) bool { return placed.Field == field })]
}

// cells are one record's cells, in the order of its table's shape.
type cells []string

// unpack reads stored cells, of which an earlier release may have kept fewer. Empty text gives a row
// that says nothing.
func (s *shape) unpack(packed string) cells {
	row := make(cells, 0, len(s.headers))
	if packed != "" {
		row = slices.AppendSeq(row, strings.SplitSeq(packed, separator))
	}
	for len(row) < len(s.headers) {
		row = append(row, absent)
	}
	return row
}

func (c cells) pack() string { return strings.Join(c, separator) }

// gives reports whether the row says anything about the field.
func (c cells) gives(field *placedField) bool {
	return slices.ContainsFunc(field.all, func(at int) bool { return c[at] != absent })
}

func (c cells) agrees(other cells, field *placedField) bool {
	return !slices.ContainsFunc(field.all, func(at int) bool { return c[at] != other[at] })
}

func (c cells) take(other cells, field *placedField) {
	for _, at := range field.all {
		c[at] = other[at]
	}
}

// text returns a cell without its surrounding space, and nothing for an absent one.
func (c cells) text(at int) string {
	if at < 0 || c[at] == absent {
		return ""
	}
	return strings.TrimSpace(c[at])
}

// overlay returns older with all that newer says written over it.
func (s *shape) overlay(older, newer string) string {
	if older == "" || older == newer {
		return newer
	}
	merged, over := s.unpack(older), s.unpack(newer)
	for i := range s.fields {
		if over.gives(&s.fields[i]) {
			merged.take(over, &s.fields[i])
		}
	}
	return merged.pack()
}
