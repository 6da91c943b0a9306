package mirror

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// mark begins the comment on each table that the mirror has made. Unlike an OID, it survives a dump.
const mark = "Kept by gias mirror."

// A type that this program does not know is kept as the text that the feed gives.
var sqlTypes = map[format.Type]string{
	format.Integer: "integer", format.Number: "numeric", format.Boolean: "boolean", format.Date: "date", format.DateTime: "timestamptz",
}

// indexes are what the tables are joined by, beside their keys.
var indexes = map[string][]string{
	codes: {"(list, code)"}, memberships: {"(uid)"}, "governors": {"(urn) where urn is not null", "(uid) where uid is not null"},
}

// table is one kind of record, and writes the SQL for it.
type table struct{ extract.SnapshotTable }

// columnOf returns a field's name in snake case, which SQL can use without quotes.
func columnOf(field string) string { return register.SnakeCase(field) }

func quote(name ...string) string { return pgx.Identifier(name).Sanitize() }

var literalEscapes = strings.NewReplacer(`\`, `\\`, `'`, `''`)

func literal(text string) string { return "e'" + literalEscapes.Replace(text) + "'" }

func (t table) fields() []string {
	fields := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		fields[i] = column.Name
	}
	return fields
}

// list names, each behind the prefix, the columns that are wanted.
func (t table) list(prefix string, wanted func(extract.SnapshotColumn) bool) string {
	var names []string
	for _, column := range t.Columns {
		if wanted(column) {
			names = append(names, prefix+quote(columnOf(column.Name)))
		}
	}
	return strings.Join(names, ", ")
}

func (t table) all(prefix string) string {
	return t.list(prefix, func(extract.SnapshotColumn) bool { return true })
}

func (t table) keys(prefix string) string {
	return t.list(prefix, func(c extract.SnapshotColumn) bool { return c.IsKey })
}

func (t table) values(prefix string) string {
	return t.list(prefix, func(c extract.SnapshotColumn) bool { return !c.IsKey })
}

func declaration(column extract.SnapshotColumn) string {
	return quote(columnOf(column.Name)) + " " + cmp.Or(sqlTypes[column.Type], "text")
}

func (t table) declarations() string {
	declarations := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		declarations[i] = declaration(column)
	}
	return strings.Join(declarations, ", ")
}

func comment(name string, column extract.SnapshotColumn) string {
	return fmt.Sprintf("comment on column %s.%s is %s;", name, quote(columnOf(column.Name)), literal(column.Description))
}

// create makes the table under a quoted name, with no indexes: they are quicker to build once the rows are in.
func (t table) create(name string) string {
	var sql strings.Builder
	fmt.Fprintf(&sql, "create table %s (%s); comment on table %[1]s is %[3]s;", name, t.declarations(), literal(strings.TrimSpace(mark+" "+t.Description)))
	for _, column := range t.Columns {
		sql.WriteString(comment(name, column))
	}
	return sql.String()
}

func (t table) index(name string) string {
	var sql strings.Builder
	fmt.Fprintf(&sql, "alter table %s add primary key (%s);", name, t.keys(""))
	for _, index := range indexes[t.Name] {
		fmt.Fprintf(&sql, "create index on %s %s;", name, index)
	}
	return sql.String()
}

// put adds the rows of a relation, or replaces those that differ. So the owner's triggers see only real changes,
// and columns of the owner's keep their values.
func (t table) put(name, rows string) string {
	return fmt.Sprintf(`insert into %s as held (%s) select %[2]s from %s
		on conflict (%s) do update set (%s) = row(%s) where (%s) is distinct from (%[6]s)`,
		name, t.all(""), rows, t.keys(""), t.values(""), t.values("excluded."), t.values("held."))
}

// putGiven, patchGiven and removeGiven take an array of objects, which have the feed's text by column.
func (t table) putGiven(name string) string { return t.put(name, t.given()) }

func (t table) removeGiven(name string) string {
	return fmt.Sprintf("delete from %s where (%s) in (select %[2]s from %s)", name, t.keys(""), t.given())
}

func (t table) patchGiven(name string) string {
	return fmt.Sprintf(`update %s held set (%s) = (select %[2]s from jsonb_populate_record(held.*, patch))
		from jsonb_array_elements($1::jsonb) patch, jsonb_to_record(patch) given(%s) where (%s) = (%s)`,
		name, t.values(""), t.declarations(), t.keys("held."), t.keys("given."))
}

func (t table) given() string { return "jsonb_to_recordset($1::jsonb) given(" + t.declarations() + ")" }
