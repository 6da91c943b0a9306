package sharing

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/register"
)

// Span is the revisions after one, up to and including another.
type Span struct{ After, Until int }

// planned makes PostgreSQL plan a statement for its arguments, because a span may hold one change or millions.
func planned(args []any) []any { return append([]any{pgx.QueryExecModeExec}, args...) }

// ReadReplaced calls visit with each record that a span changed or withdrew, as it was before the span.
// Unless ids is nil, it reads only the records whose keys begin with one of them.
func ReadReplaced(ctx context.Context, db recordsql.Querier, fields []*register.Field, span Span, ids []int, visit func(register.Values)) error {
	var clause where.Clause
	clause.Add("v.revision <= ?", span.After)
	return readEnded(ctx, db, fields, span, ids, &clause, "", visit)
}

// NamingFields are those by which an establishment is still found after they have changed, behind its key.
var NamingFields = []*register.Field{
	register.EstablishmentField.URN, register.EstablishmentField.Name,
	register.EstablishmentField.LocalAuthority, register.EstablishmentField.EstablishmentNumber,
	register.EstablishmentField.PreviousLocalAuthority, register.EstablishmentField.PreviousEstablishmentNumber,
}

// ReadFormerNames calls visit, oldest first, with the [NamingFields] of each state that an establishment left within
// a span by changing one of them or by leaving public view. It takes urns as [ReadReplaced] takes ids.
func ReadFormerNames(ctx context.Context, db recordsql.Querier, span Span, urns []int, visit func(register.Values)) error {
	names := recordsql.List(NamingFields[1:], func(field *register.Field) string { return "'" + field.Name + "'" })
	within := fmt.Sprintf("select id, revision from gias_sharing.vw_history_public where revision > %d and revision <= %d", span.After, span.Until)
	var clause where.Clause
	clause.Add(fmt.Sprintf("(v.id, v.until_revision) in (%[1]s and record = 'establishment' and field in (%[2]s) union all %[1]s and %[3]s)",
		within, names, isKind(register.Establishments, register.Withdrawn)))
	return readEnded(ctx, db, NamingFields, span, urns, &clause, " order by v.until_revision", visit)
}

func readEnded(
	ctx context.Context, db recordsql.Querier, fields []*register.Field, span Span, ids []int, clause *where.Clause, order string,
	visit func(register.Values),
) error {
	clause.Add("v.until_revision > ?", span.After)
	clause.Add("v.until_revision <= ?", span.Until)
	if ids != nil {
		clause.Add("v.id = any(?::integer[])", ids)
	}
	sql := selectVersions(publicVersions, fields) + " and " + clause.String() + order
	return recordsql.Scan(ctx, db, fields, sql, planned(clause.Args), func(values register.Values, _ [][]byte) error {
		if values[0] != "" { // A governor who has left public view has no values.
			visit(values)
		}
		return nil
	})
}

// isKind is a condition on history, in the form that its index has.
func isKind(table *register.Table, kind register.ChangeKind) string {
	return fmt.Sprintf(`(record || kind) collate "C" = '%s%s'`, table.Name, kind)
}

// Created returns the keys of the records that came into public view within a span.
func Created(ctx context.Context, db recordsql.Querier, table *register.Table, span Span) ([]register.Key, error) {
	return keysInHistory(ctx, db, publicHistory, span, isKind(table, register.Created))
}

// Withdrawn returns the keys of the records that left public view within a span.
func Withdrawn(ctx context.Context, db recordsql.Querier, table *register.Table, span Span) ([]register.Key, error) {
	return keysInHistory(ctx, db, publicHistory, span, isKind(table, register.Withdrawn))
}

// Changed returns the keys of the records that a span created, changed or withdrew.
func Changed(ctx context.Context, db recordsql.Querier, table *register.Table, span Span) ([]register.Key, error) {
	return keysInHistory(ctx, db, storedChanges, span, "record = $3", table.Name)
}

// ChangedFrom returns the keys of the records in which a span replaced one of some values of a field.
func ChangedFrom(ctx context.Context, db recordsql.Querier, field *register.Field, values []string, span Span) ([]register.Key, error) {
	return keysInHistory(ctx, db, publicHistory, span, "record = $3 and field = $4 and old_value = any($5::text[])", field.Table.Name, field.Name, values)
}

// The views of history. They differ in the fields that are served from memberships, and not as they are stored.
const (
	publicHistory = "vw_history_public"
	storedChanges = "stored_change"
)

func keysInHistory(ctx context.Context, db recordsql.Querier, view string, span Span, condition string, args ...any) ([]register.Key, error) {
	sql := "select distinct id, other_id, spell from gias_sharing." + view + " where revision > $1 and revision <= $2 and " + condition
	rows, _ := db.Query(ctx, sql, planned(append([]any{span.After, span.Until}, args...))...)
	keys, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (key register.Key, err error) {
		err = row.Scan(&key.ID, &key.Other, &key.Spell)
		return key, err
	})
	if err != nil {
		return nil, fmt.Errorf("read what changed after revision %d: %w", span.After, err)
	}
	return keys, nil
}

// ReadTimes calls visit, in order, with each revision of a span and the time at which it was applied.
func ReadTimes(ctx context.Context, db recordsql.Querier, span Span, visit func(revision int, at time.Time)) error {
	const sql = "select revision, applied_at from gias_sharing.vw_revision_public where revision > $1 and revision <= $2 order by revision"
	var revision int
	var at time.Time
	rows, _ := db.Query(ctx, sql, span.After, span.Until)
	_, err := pgx.ForEachRow(rows, []any{&revision, &at}, func() error {
		visit(revision, at)
		return nil
	})
	if err != nil {
		return fmt.Errorf("read the times of revisions: %w", err)
	}
	return nil
}

// RelationAt returns a subquery that stands in for a table's public view as it was at a revision. It has the columns
// of the table's fields, and the two that the view of memberships works out.
func RelationAt(table *register.Table, revision int) string {
	if table != register.Memberships {
		return fieldsAt(table, revision)
	}
	// With distinct, PostgreSQL drops the join from a statement that does not read is_current.
	return fmt.Sprintf(`(select m.*, m.left_date is null and closed.urn is null as is_current,
			m.left_date is not null and m.left_date_basis is distinct from '%s' as has_left
		from %s m left join (select distinct urn from %s e where status_code = '%s') closed on closed.urn = m.urn)`,
		register.LeftOnClosure, fieldsAt(table, revision), fieldsAt(register.Establishments, revision), register.StatusClosed)
}

func fieldsAt(table *register.Table, revision int) string {
	typed := recordsql.List(table.Public, func(field *register.Field) string {
		if field.Type == register.TypeCodes {
			return `string_to_array("` + field.Name + `", ',')`
		}
		return `"` + field.Name + `"::` + field.SQLType()
	})
	return fmt.Sprintf(`(select %[1]s from gias_sharing.%[2]s where revision <= %[3]d
		union all select %[4]s from (%[5]s and v.revision <= %[3]d and v.until_revision > %[3]d) past where "%[6]s" is not null)`,
		recordsql.Columns("", table.Public), table.View, revision, typed, selectVersions(publicVersions, table.Public), table.Fields[0].Name)
}
