// Package sharing keeps the gias_sharing projection up to date, and reads its public views.
package sharing

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// Channel is where a notification follows each publication. It is a hint: nodes also poll.
const Channel = "gias_published"

// Count is what a run did to one table. A changed row is removed and written again.
type Count struct {
	Removed int64 `json:"removed"`
	Written int64 `json:"written"`
}

// Counts holds a run's counts by the name of the cache table.
type Counts map[string]Count

// Publish brings the projection up to the latest revision, touching only the records that changed.
// It is safe to call at any time, from any number of nodes.
func Publish(ctx context.Context, pool *pgxpool.Pool) error {
	return publishing(ctx, pool, func(tx pgx.Tx) error {
		_, err := publishDue(ctx, tx)
		return err
	})
}

// Refresh compares every row of the projection with the register, and rebuilds those that differ.
// Readers are not blocked. The counts are of repairs, and so are empty when all was well.
func Refresh(ctx context.Context, pool *pgxpool.Pool) (Counts, error) {
	repairs := Counts{}
	err := publishing(ctx, pool, func(tx pgx.Tx) error {
		revision, err := publishDue(ctx, tx)
		if err != nil {
			return err
		}
		for _, table := range register.Tables {
			if err := repairs.run(ctx, tx, table, refreshStatements(table)); err != nil {
				return err
			}
		}
		queries := dbsqlc.New(tx)
		// No revision accounts for a repair, so no cache would otherwise notice it.
		if len(repairs) > 0 {
			if err := queries.CacheEpochRaise(ctx); err != nil {
				return err
			}
		}
		if err := queries.PublicationLogPurge(ctx); err != nil {
			return err
		}
		return repairs.log(ctx, tx, dbsqlc.PublicationAddParams{IsRefresh: true, FromRevision: revision, ToRevision: revision})
	})
	return repairs, err
}

// publishing runs work under the one publishing lock, on a steady view of the register.
func publishing(ctx context.Context, pool *pgxpool.Pool, work func(pgx.Tx) error) error {
	// LOCK TABLE takes no snapshot, so the transaction sees all that was committed while it waited.
	// Publishing never pauses between statements, so PostgreSQL itself can tell that its process has frozen.
	const begin = `begin isolation level repeatable read; set local idle_in_transaction_session_timeout = '10s';
		lock table gias_sharing.published in exclusive mode`
	if err := db.InTx(ctx, beginner{pool, begin}, work); err != nil {
		return fmt.Errorf("publish: %w", err)
	}
	return nil
}

type beginner struct {
	pool      *pgxpool.Pool
	statement string
}

func (b beginner) Begin(ctx context.Context) (pgx.Tx, error) {
	return b.pool.BeginTx(ctx, pgx.TxOptions{BeginQuery: b.statement})
}

func publishDue(ctx context.Context, tx pgx.Tx) (revision int32, err error) {
	due, err := dbsqlc.New(tx).PublicationDue(ctx)
	if err != nil || due.FromRevision == due.ToRevision {
		return due.ToRevision, err
	}
	counts := Counts{}
	for _, table := range register.Tables {
		if !slices.Contains(due.Records, table.Name) {
			continue
		}
		if due.FromRevision == 0 && table != register.CodeEntries {
			err = counts.fill(ctx, tx, table)
		} else {
			err = counts.run(ctx, tx, table, publishStatements(table, due.FromRevision))
		}
		if err != nil {
			return 0, err
		}
	}
	return due.ToRevision, counts.log(ctx, tx, dbsqlc.PublicationAddParams{FromRevision: due.FromRevision, ToRevision: due.ToRevision})
}

type statements struct {
	remove, write string
	args          []any
}

func publishStatements(table *register.Table, after int32) statements {
	changed := fmt.Sprintf("(%s) in (select %s from history where revision > $1 and record = '%s')",
		recordsql.KeyColumns("", table), recordsql.PastKey("", table), table.Name)
	return statements{
		remove: fmt.Sprintf("delete from gias_sharing.%s where %s", table.Cache, changed),
		write:  copyPublicRows(table) + " and " + changed,
		// Planned afresh each time, because one edit and a whole import call for different plans.
		args: []any{pgx.QueryExecModeExec, after},
	}
}

func refreshStatements(table *register.Table) statements {
	sameKey := fmt.Sprintf("(%s) = (%s)", recordsql.KeyColumns("c.", table), recordsql.KeyColumns("r.", table))
	return statements{
		remove: fmt.Sprintf(`delete from gias_sharing.%s c where not exists (
			select from %s r where r.is_public and %s and (%s, c.revision) is not distinct from (%s, r.revision))`,
			table.Cache, table.Name, sameKey, recordsql.Columns("c.", table.Public), recordsql.Columns("r.", table.Public)),
		write: fmt.Sprintf("%s and not exists (select from gias_sharing.%s c where %s)", copyPublicRows(table), table.Cache, sameKey),
	}
}

func copyPublicRows(table *register.Table) string {
	return fmt.Sprintf("insert into gias_sharing.%s (%[2]s, revision) select %[2]s, revision from %s r where is_public",
		table.Cache, recordsql.Columns("", table.Public), table.Name)
}

func (c Counts) run(ctx context.Context, tx pgx.Tx, table *register.Table, sql statements) error {
	removed, err := tx.Exec(ctx, sql.remove, sql.args...)
	if err != nil {
		return fmt.Errorf("remove from %s: %w", table.Cache, err)
	}
	written, err := tx.Exec(ctx, sql.write, sql.args...)
	if err != nil {
		return fmt.Errorf("write to %s: %w", table.Cache, err)
	}
	if count := (Count{Removed: removed.RowsAffected(), Written: written.RowsAffected()}); count != (Count{}) {
		c[table.Cache] = count
	}
	return db.AnalyzeAfter(ctx, tx, int(written.RowsAffected()), table.Name, "gias_sharing."+table.Cache)
}

// fill makes a table's first publication, which is of all its public rows.
func (c Counts) fill(ctx context.Context, tx pgx.Tx, table *register.Table) error {
	var isLarge bool
	if err := tx.QueryRow(ctx, "select exists (select from "+table.Name+" offset $1)", recordsql.FillAbove).Scan(&isLarge); err != nil {
		return fmt.Errorf("weigh %s: %w", table.Name, err)
	}
	write := func() error {
		return c.run(ctx, tx, table, statements{remove: "delete from gias_sharing." + table.Cache, write: copyPublicRows(table)})
	}
	if !isLarge {
		return write()
	}
	return recordsql.Fill(ctx, tx, []string{"gias_sharing." + table.Cache}, write)
}

func (c Counts) log(ctx context.Context, tx pgx.Tx, run dbsqlc.PublicationAddParams) (err error) {
	if run.Counts, err = json.Marshal(c); err != nil {
		return err
	}
	return dbsqlc.New(tx).PublicationAdd(ctx, run)
}
