// Package sealed finds the encrypted private values, wherever they are stored. It holds no keys.
//
// Each value names its key, so the values themselves say which keys a register needs. Its SQL also runs on a backup
// that is yet to be migrated, and so must suit every release's tables.
package sealed

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// Marker begins every sealed value. The ID of its key follows, and then a colon.
const Marker = "sealed:"

// place is where some of a table's private values are stored. Only the catalogue's names go into its SQL.
type place struct {
	table string
	// values selects each value's row address, record ID, field and text.
	values string
	// assignment stores rewritten.value for a field.
	assignment func(*register.Field) string
}

func sealedFields(table *register.Table) []*register.Field {
	return slices.DeleteFunc(slices.Clone(table.Fields), func(field *register.Field) bool { return !field.Sealed })
}

func placesOf(table *register.Table) []place {
	fields := sealedFields(table)
	if len(fields) == 0 {
		return nil
	}
	ofFields := fmt.Sprintf("record = '%s' and name in (%s)", table.Name, recordsql.List(fields, func(f *register.Field) string { return "'" + f.Name + "'" }))
	places := []place{{
		table.Name,
		fmt.Sprintf("select t.ctid, t.%s, v.* from %s t, lateral (values %s) v where coalesce(%s) is not null",
			table.Fields[0].Column, table.Name,
			recordsql.List(fields, func(f *register.Field) string { return fmt.Sprintf("('%s', %s)", f.Name, f.Column) }),
			recordsql.Columns("", fields)),
		func(field *register.Field) string { return field.Column + " = rewritten.value" },
	}, {
		"change_request",
		"select t.ctid, record_id, name, value from change_request t, jsonb_each_text(case jsonb_typeof(fields) when 'object' then fields end) v (name, value) where " + ofFields,
		func(field *register.Field) string {
			return fmt.Sprintf("fields = fields || jsonb_build_object('%s', rewritten.value)", field.Name)
		},
	}}
	for _, edits := range [][2]string{{"history", "id"}, {"change_request", "record_id"}} {
		for _, column := range []string{"old_value", "new_value"} {
			places = append(places, place{
				edits[0],
				fmt.Sprintf("select t.ctid, %s, name, %s from %s t, lateral (values (field)) v (name) where %s", edits[1], column, edits[0], ofFields),
				func(*register.Field) string { return column + " = rewritten.value" },
			})
		}
	}
	return places
}

// from names the columns of the places' values, and leaves out those that are empty.
func from(places ...place) string {
	selects := make([]string, len(places))
	for i, p := range places {
		selects[i] = p.values
	}
	return "from (" + strings.Join(selects, " union all ") + ") stored (address, id, field, value) where value <> ''"
}

// KeyIDsQuery selects one line of text: the IDs of the keys that the stored values need, with spaces between.
func KeyIDsQuery() string {
	var places []place
	for _, table := range register.Tables {
		places = append(places, placesOf(table)...)
	}
	return fmt.Sprintf("select coalesce(string_agg(id, ' ' order by id), '') from (select distinct split_part(value, ':', 2) as id %s and starts_with(value, '%s')) needed",
		from(places...), Marker)
}

// KeyIDs returns the IDs of the keys that the stored values need.
func KeyIDs(ctx context.Context, db dbsqlc.DBTX) ([]string, error) {
	var ids string
	if err := db.QueryRow(ctx, KeyIDsQuery()).Scan(&ids); err != nil {
		return nil, fmt.Errorf("find which encryption keys the register needs: %w", err)
	}
	return strings.Fields(ids), nil
}

// Each visits every stored value, with the ID of its record.
func Each(ctx context.Context, db dbsqlc.DBTX, visit func(field *register.Field, id int, stored string)) error {
	for _, table := range register.Tables {
		places := placesOf(table)
		if places == nil {
			continue
		}
		var id int
		var field, value string
		rows, _ := db.Query(ctx, "select id, field, value "+from(places...)) // The rows carry the error.
		_, err := pgx.ForEachRow(rows, []any{&id, &field, &value}, func() error {
			visit(table.Field(field), id, value)
			return nil
		})
		if err != nil {
			return fmt.Errorf("read the private values: %w", err)
		}
	}
	return nil
}

// Rewrite replaces each stored value of a field that does not begin with prefix, and returns how many changed.
// The transaction must hold the revision lock, under which no row moves, so its address holds between reading and writing it.
func Rewrite(ctx context.Context, tx pgx.Tx, field *register.Field, prefix string, replace func(stored string) (string, error)) (total int, err error) {
	if err := dbsqlc.New(tx).HistoryAllowRewrite(ctx); err != nil {
		return 0, err
	}
	for _, p := range placesOf(field.Table) {
		var addresses []pgtype.TID
		var values []string
		var address pgtype.TID
		var stored string
		rows, _ := tx.Query(ctx, "select address, value "+from(p)+" and field = $1 and not starts_with(value, $2)", field.Name, prefix)
		_, err := pgx.ForEachRow(rows, []any{&address, &stored}, func() error {
			value, err := replace(stored)
			if value != stored {
				addresses, values = append(addresses, address), append(values, value)
			}
			return err
		})
		if err == nil && len(values) > 0 {
			_, err = tx.Exec(ctx, fmt.Sprintf("update %s t set %s from unnest($1::tid[], $2::text[]) as rewritten (address, value) where t.ctid = rewritten.address",
				p.table, p.assignment(field)), addresses, values)
		}
		if err != nil {
			return 0, err
		}
		total += len(values)
	}
	return total, nil
}
