// Package recordsql reads and writes records as canonical text, with SQL built from the field catalogue.
// Only the catalogue's own names are ever written into a statement.
package recordsql

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/register"
)

// Querier runs statements: a pool, a connection or a transaction.
type Querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

// Columns lists the fields' columns, each behind the prefix.
func Columns(prefix string, fields []*register.Field) string {
	return List(fields, func(field *register.Field) string { return prefix + field.Column })
}

// KeyColumns lists the columns of a table's key, each behind the prefix.
func KeyColumns(prefix string, table *register.Table) string {
	return Columns(prefix, table.Fields[:table.KeyFields])
}

// AsText lists expressions that give the fields' canonical text, whatever the session's settings.
func AsText(fields []*register.Field) string { return QualifiedAsText("", fields) }

// QualifiedAsText is AsText with each column behind the prefix.
func QualifiedAsText(prefix string, fields []*register.Field) string {
	return List(fields, func(field *register.Field) string {
		column := prefix + field.Column
		switch field.SQLType() {
		case "date":
			return "to_char(" + column + "::timestamp, 'YYYY-MM-DD')"
		case "text[]":
			return "array_to_string(" + column + ", ',')"
		default:
			return column + "::text"
		}
	})
}

// List joins one expression for each field with commas.
func List(fields []*register.Field, expression func(*register.Field) string) string {
	expressions := make([]string, len(fields))
	for i, field := range fields {
		expressions[i] = expression(field)
	}
	return strings.Join(expressions, ", ")
}

// MatchKeys returns a condition on a table's key, and its arguments, which are numbered from $1.
func MatchKeys(table *register.Table, keys []register.Key) (string, []any) {
	ids, others, spells := SplitKeys(keys)
	if !table.IsRelation() {
		return table.Fields[0].Column + " = any($1)", []any{ids}
	}
	arrays := []string{"$1::integer[]", "$2::integer[]", "$3::integer[]"}[:table.KeyFields]
	return "(" + KeyColumns("", table) + ") in (select * from unnest(" + strings.Join(arrays, ", ") + "))",
		[]any{ids, others, spells}[:table.KeyFields]
}

// SplitKeys returns the parts of the keys as arrays for a statement.
func SplitKeys(keys []register.Key) (ids, others, spells []int32) {
	ids, others, spells = make([]int32, len(keys)), make([]int32, len(keys)), make([]int32, len(keys))
	for i, key := range keys {
		ids[i], others[i], spells[i] = Int4(key.ID), Int4(key.Other), Int4(key.Spell)
	}
	return ids, others, spells
}

// IDs returns the first part of each key as an array for a statement.
func IDs(keys []register.Key) []int32 {
	ids := make([]int32, len(keys))
	for i, key := range keys {
		ids[i] = Int4(key.ID)
	}
	return ids
}

// PastKey names the columns in which history, past versions and imported rows hold the parts of a table's key.
func PastKey(prefix string, table *register.Table) string {
	return strings.Join([]string{prefix + "id", prefix + "other_id", prefix + "spell"}[:table.KeyFields], ", ")
}

// Int4 narrows a key or a revision, which the catalogue and the counter keep within 32 bits.
func Int4(n int) int32 { return int32(n) }

// Scan runs a statement whose columns are all text, the first of them being the given fields.
// It calls visit with each record and with the rest of its columns, which it must not keep.
func Scan(
	ctx context.Context, db Querier, fields []*register.Field, sql string, args []any,
	visit func(values register.Values, rest [][]byte) error,
) error {
	table := fields[0].Table
	rows, err := db.Query(ctx, sql, args...)
	if err != nil {
		return fmt.Errorf("read %s records: %w", table.Name, err)
	}
	defer rows.Close()

	var buffer []byte
	for rows.Next() {
		cells := rows.RawValues()
		// One allocation holds all of a record's text.
		buffer = buffer[:0]
		for _, cell := range cells[:len(fields)] {
			buffer = append(buffer, cell...)
		}
		text, values := string(buffer), make(register.Values, len(table.Fields))
		for i, field := range fields {
			if size := len(cells[i]); size > 0 {
				values[field.Index], text = text[:size], text[size:]
			}
		}
		if err := visit(values, cells[len(fields):]); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return fmt.Errorf("read %s records: %w", table.Name, err)
	}
	return nil
}
