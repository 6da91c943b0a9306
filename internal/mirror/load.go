package mirror

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
)

// rowsPerCopy is how many rows PostgreSQL stores while the next are decoded.
const rowsPerCopy = 5000

// load makes the tables equal to the snapshot, in one transaction.
func (m *mirror) load(ctx context.Context, target *target, reason string) error {
	began := time.Now()
	m.Logger.InfoContext(ctx, "loading the snapshot", "because", reason)
	// This comes first, so that a register that is replaced meanwhile is found out.
	served, err := m.source.describe(ctx, nil)
	if err != nil {
		return err
	}
	from, err := m.source.snapshot(ctx, func(why string) { m.Logger.InfoContext(ctx, "waiting for the snapshot", "because", why) })
	if err != nil {
		return err
	}
	defer from.close()
	l := &loading{target: target, from: from, next: state{Revision: from.revision, Origin: served.origin, Filter: m.Filter}}
	if err := l.download(ctx); err != nil {
		return err
	}

	isReload := target.state.Tables != nil
	if err := step(ctx, l.addColumns); err != nil {
		return err
	}
	if err := step(ctx, l.write); err != nil {
		return err
	}
	// The snapshot may be older than the tables were, and their readers must not see time go back.
	w := &writer{target: target, tx: l.tx, isHeld: true}
	if isReload {
		if err := m.applyFeed(ctx, w, 0); err != nil {
			return err
		}
	}
	if err := step(ctx, l.tx.Commit); err != nil {
		return err
	}
	m.failures = 0
	m.Logger.InfoContext(ctx, "loaded the snapshot", "revision", target.state.Revision, "rows", l.rows, "took", time.Since(began).Round(time.Millisecond))
	return step(ctx, target.inspect)
}

// loading is one load of a snapshot. A failure leaves its transaction open, until the attempt closes the connection.
type loading struct {
	*target

	from  *snapshot
	next  state
	sieve *sieve
	tx    pgx.Tx
	rows  int
}

// download fetches all that is needed first, so that a slow network holds no lock.
func (l *loading) download(ctx context.Context) (err error) {
	if l.next.Tables, err = l.next.Filter.choose(l.from.tables); err != nil {
		return err
	}
	for i, t := range l.next.Tables {
		if err := l.checkOurs(t.Name); err != nil {
			return err
		}
		if _, err := l.from.fetch(ctx, t.Name); err != nil {
			return err
		}
		l.next.Tables[i].Files = nil
	}
	l.sieve, err = l.next.Filter.newSieve(func(table string, fields []string, visit func([]string)) error {
		return l.from.read(ctx, table, fields, func(cells []string) error { visit(cells); return nil })
	})
	return err
}

// begin waits for any other load of the schema, and then goes on only if nothing else has written the state.
func (l *loading) begin(ctx context.Context) (err error) {
	if l.tx, err = l.conn.BeginTx(ctx, pgx.TxOptions{BeginQuery: begin}); err != nil {
		return err
	}
	if _, err := l.tx.Exec(ctx, "select pg_advisory_xact_lock(hashtextextended('gias mirror ' || $1::text, 0))", l.schema); err != nil {
		return err
	}
	if l.has(stateTable) {
		if _, err := l.tx.Exec(ctx, "select from "+l.nameOf(stateTable)+" for update"); err != nil {
			return err
		}
	}
	known := l.state.Edition
	if err := l.inspect(ctx); err != nil {
		return err
	}
	if l.state.Edition != known {
		return errOvertaken
	}
	for _, t := range l.next.Tables {
		if err := l.checkOurs(t.Name); err != nil {
			return err
		}
	}
	return l.createState(ctx, l.tx)
}

// addColumns has a transaction of its own, as it keeps readers out of a table until it commits.
func (l *loading) addColumns(ctx context.Context) error {
	var sql strings.Builder
	made := slices.Clone(l.state.Made)
	for _, t := range l.next.Tables {
		for _, field := range t.Columns {
			column := columnOf(field.Name)
			qualified, exists := t.Name+"."+column, slices.Contains(l.relations[t.Name].columns, column)
			if exists && l.state.Made != nil && !slices.Contains(made, qualified) {
				return fault.New(fault.Conflict, "%s, but %s.%s was not made by gias mirror; rename that column", gained(t, field.Name), l.schema, qualified)
			}
			if !exists && l.has(t.Name) {
				fmt.Fprintf(&sql, "alter table %s add %s; %s", l.nameOf(t.Name), declaration(field), comment(l.nameOf(t.Name), field))
			}
			if !slices.Contains(made, qualified) {
				made = append(made, qualified)
			}
		}
	}
	if l.next.Made = made; sql.Len() == 0 {
		return nil
	}
	if err := l.begin(ctx); err != nil {
		return err
	}
	if _, err := l.tx.Exec(ctx, sql.String()); err != nil {
		return err
	}
	if _, err := l.tx.Exec(ctx, "update "+l.nameOf(stateTable)+" set made = $1, origin = $2", made, unfilled); err != nil {
		return err
	}
	return l.tx.Commit(ctx)
}

// write leaves the transaction open.
func (l *loading) write(ctx context.Context) error {
	if err := l.begin(ctx); err != nil {
		return err
	}
	// Rows go last, and from the tables that refer to others first, for the sake of the owner's foreign keys.
	var removals []string
	for _, t := range l.state.Tables {
		if l.has(t.Name) && !slices.ContainsFunc(l.next.Tables, func(wanted table) bool { return wanted.Name == t.Name }) {
			removals = append(removals, "delete from "+l.nameOf(t.Name))
		}
	}
	unwanted := len(removals)
	for _, t := range l.next.Tables {
		name, staged := l.nameOf(t.Name), quote("pg_temp", "gias_"+t.Name)
		before, into, after := t.create(name), name, t.index(name)+"analyze "+name+" ("+t.keys("")+")"
		if l.has(t.Name) {
			before, into, after = fmt.Sprintf("create temporary table %s (%s) on commit drop", staged, t.declarations()), staged, t.put(name, staged)
			removals = slices.Insert(removals, len(removals)-unwanted,
				fmt.Sprintf("delete from %s held where not exists (select from %s s where (%s) = (%s))", name, staged, t.keys("s."), t.keys("held.")))
		}
		if err := l.copyRows(ctx, t, before, into, after); err != nil {
			return fmt.Errorf("load %s: %w", t.Name, err)
		}
	}
	for _, removal := range slices.Backward(removals) {
		if _, err := l.tx.Exec(ctx, removal); err != nil {
			return err
		}
	}
	l.next.Edition = l.state.Edition + 1
	l.state = l.next
	_, err := l.tx.Exec(ctx, "update "+l.nameOf(stateTable)+" set (revision, edition, origin, filter, tables, made, updated_at) = ($1, $2, $3, $4::text::jsonb, $5::text::jsonb, $6, now())",
		l.next.Revision, l.next.Edition, l.next.Origin, encode(l.next.Filter), encode(l.next.Tables), l.next.Made)
	return err
}

// copyRows copies a table's rows into a relation, between two statements.
func (l *loading) copyRows(ctx context.Context, t table, before, into, after string) error {
	if _, err := l.tx.Exec(ctx, before); err != nil {
		return err
	}
	pipeline, columns, isWanted := &recordsql.Pipeline{Tx: l.tx}, t.all(""), l.sieve.of(t)
	err := pipeline.Overlap(func() error {
		var rows recordsql.Rows
		err := l.from.read(ctx, t.Name, t.fields(), func(cells []string) error {
			if !isWanted(cells) {
				return nil
			}
			for _, cell := range cells {
				rows.Text(cell)
			}
			rows.End()
			if l.rows++; l.rows%rowsPerCopy != 0 {
				return nil
			}
			return rows.CopyTo(ctx, pipeline, into, columns)
		})
		if err != nil {
			return fault.New(fault.BadInput, "the snapshot of %s cannot be read: %v", t.Name, err)
		}
		return rows.CopyTo(ctx, pipeline, into, columns)
	})
	if err == nil {
		_, err = l.tx.Exec(ctx, after)
	}
	return err
}
