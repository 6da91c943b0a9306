package recordsql

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/gias-register/gias/db"
)

// FillAbove is the number of rows past which [Fill] saves more than it costs.
const FillAbove = 10_000

// Fill runs write, which puts many rows into tables. Those that are empty go without their indexes until it is done,
// as sorting builds an index in a fraction of the time that it takes row by row. So write should not search them.
// Other transactions wait for tx before they read those tables. One that is in use, or is another role's, stays as it is.
//
// Nothing else may have written to the tables since tx took its snapshot.
func Fill(ctx context.Context, tx pgx.Tx, tables []string, write func() error) error {
	var rebuild []string
	for _, table := range tables {
		err := db.InTx(ctx, tx, func(tx pgx.Tx) error {
			statements, err := strip(ctx, tx, table)
			rebuild = append(rebuild, statements...)
			return err
		})
		if err != nil && !isNotOursToStrip(err) {
			return fmt.Errorf("prepare to fill %s: %w", table, err)
		}
	}
	if err := write(); err != nil || len(rebuild) == 0 {
		return err
	}
	if _, err := tx.Exec(ctx, strings.Join(rebuild, ";")); err != nil {
		return fmt.Errorf("index %s: %w", strings.Join(tables, ", "), err)
	}
	return nil
}

var errNotEmpty = errors.New("the table is not empty")

func isNotOursToStrip(err error) bool {
	const inUse, notOwner, dependedOn, referredTo = "55P03", "42501", "2BP01", "0A000"
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok {
		return cause.Code == inUse || cause.Code == notOwner || cause.Code == dependedOn || cause.Code == referredTo
	}
	return errors.Is(err, errNotEmpty)
}

// indexesOf selects how to drop and to rebuild each index that its definition describes in full.
const indexesOf = `
	select
		case when c.oid is null then format('drop index %s', i.indexrelid::regclass)
			else format('alter table %s drop constraint %I', i.indrelid::regclass, c.conname) end,
		case when c.oid is null then pg_get_indexdef(i.indexrelid)
			else format('alter table %s add constraint %I %s', i.indrelid::regclass, c.conname, pg_get_constraintdef(c.oid)) end
	from pg_index i
	join pg_class x on x.oid = i.indexrelid
	left join pg_constraint c on c.conindid = i.indexrelid and c.conrelid = i.indrelid and c.contype <> 'f'
	where i.indrelid = $1::text::regclass and x.reltablespace = 0 and x.reloptions is null and not (i.indisreplident or i.indisclustered)`

// strip drops an empty table's indexes, and returns the statements that put them back.
func strip(ctx context.Context, tx pgx.Tx, table string) (rebuild []string, err error) {
	if _, err := tx.Exec(ctx, "lock table "+table+" nowait"); err != nil {
		return nil, err
	}
	var hasRows, hasTriggers bool
	err = tx.QueryRow(ctx, "select exists (select from "+table+"), relhastriggers from pg_class where oid = $1::text::regclass", table).Scan(&hasRows, &hasTriggers)
	if err != nil {
		return nil, err
	}
	if hasRows {
		return nil, errNotEmpty
	}
	var drops []string
	if !hasTriggers {
		// This gives the table a new file, whose rows a server with no standby need not write to its log as well.
		drops = []string{"truncate " + table}
	}
	var drop, create string
	rows, _ := tx.Query(ctx, indexesOf, table)
	_, err = pgx.ForEachRow(rows, []any{&drop, &create}, func() error {
		drops, rebuild = append(drops, drop), append(rebuild, create)
		return nil
	})
	if err == nil {
		_, err = tx.Exec(ctx, strings.Join(drops, ";"))
	}
	if err != nil {
		return nil, err
	}
	return rebuild, nil
}
