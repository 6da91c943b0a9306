package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	stateTable     = "mirror_state"
	connectTimeout = 10 * time.Second
	// stepTimeout is how long the database may take over one step before it is taken to be out of reach.
	stepTimeout = 5 * time.Minute

	// begin has PostgreSQL end the transaction of a mirror that it has lost touch with, whose locks would hold up the next.
	begin = `begin isolation level read committed; set local jit = off; set local idle_in_transaction_session_timeout = '3min';
		set local tcp_keepalives_idle = 15; set local tcp_keepalives_interval = 5; set local tcp_keepalives_count = 3`
)

// unfilled takes the place of the origin from when columns are added until they have their values.
const unfilled = "unfilled"

// state is the one row of the state table.
type state struct {
	// Revision is the one that the tables are at.
	Revision int
	// Edition counts the writes, so that of two mirrors that have read the same state only one goes on from it.
	Edition int64
	// Origin is the [description]'s.
	Origin string
	Filter Filter
	// Tables is nil before the first load.
	Tables []table
	// Made lists the columns that the mirror has ever made, as table.column, and so may write to.
	Made []string
}

// target is the database that holds the copy.
type target struct {
	conn   *pgx.Conn
	schema string
	state  state
	// relations are all that the schema holds, by name.
	relations map[string]relation
}

type relation struct {
	isOurs  bool
	columns []string
}

// databaseError is a failure of the target.
type databaseError struct{ cause error }

func (e *databaseError) Error() string { return "the database: " + e.cause.Error() }
func (e *databaseError) Unwrap() error { return e.cause }

// mayPass is false only if PostgreSQL has answered, and would answer the same again.
func (e *databaseError) mayPass() bool {
	refusal, ok := errors.AsType[*pgconn.PgError](e.cause)
	// Connections, read-only spells and timeouts, deadlocks, resources, locks, shutdowns, and the system;
	// and a table or column that has been dropped, which the next attempt makes again.
	passing := []string{"08", "25", "40", "53", "55", "57", "58", "42P01", "42703"}
	return !ok || slices.ContainsFunc(passing, func(class string) bool { return strings.HasPrefix(refusal.Code, class) })
}

// step runs work on the database, for a limited time. It passes on a fault as it is.
func step(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	err := work(ctx)
	if err == nil || fault.CodeOf(err) != fault.Internal {
		return err
	}
	return &databaseError{err}
}

func openTarget(ctx context.Context, url, schema string) (*target, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || url == "" {
		return nil, fault.New(fault.BadInput, "the database's address must be like postgres://USER:PASSWORD@HOST/DATABASE")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "mirror of gias"
	}
	config.RuntimeParams["client_encoding"] = "UTF8"
	t := &target{schema: schema}
	err = step(ctx, func(ctx context.Context) (err error) {
		t.conn, err = pgx.ConnectConfig(ctx, config)
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := step(ctx, t.inspect); err != nil {
		t.close(ctx)
		return nil, err
	}
	return t, nil
}

// close also abandons any transaction.
func (t *target) close(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = t.conn.Close(ctx)
}

func (t *target) nameOf(table string) string { return quote(t.schema, table) }

// inspect reads what the schema holds, and the state if there is one.
func (t *target) inspect(ctx context.Context) error {
	rows, _ := t.conn.Query(ctx, `
		select c.relname::text, coalesce(starts_with(obj_description(c.oid, 'pg_class'), $2), false),
			array(select attname::text from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped)
		from pg_class c join pg_namespace n on n.oid = c.relnamespace where n.nspname = $1`, t.schema, mark)
	t.relations, t.state = map[string]relation{}, state{}
	var name string
	var found relation
	_, err := pgx.ForEachRow(rows, []any{&name, &found.isOurs, &found.columns}, func() error {
		t.relations[name], found = found, relation{}
		return nil
	})
	if err != nil {
		return err
	}
	if err := t.checkOurs(stateTable); err != nil || !t.has(stateTable) {
		return err
	}
	s := &t.state
	err = t.conn.QueryRow(ctx, "select revision, edition, origin, filter, tables, made from "+t.nameOf(stateTable)).
		Scan(&s.Revision, &s.Edition, &s.Origin, &s.Filter, &s.Tables, &s.Made)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	for _, table := range s.Tables {
		if err := t.checkOurs(table.Name); err != nil {
			return err
		}
	}
	return nil
}

func (t *target) has(table string) bool {
	_, exists := t.relations[table]
	return exists
}

func (t *target) checkOurs(table string) error {
	if t.has(table) && !t.relations[table].isOurs {
		return fault.New(fault.Conflict, "%s.%s was not made by gias mirror, which leaves it alone; choose another --schema", t.schema, table)
	}
	return nil
}

// outdatedBy says why the snapshot must be loaded, or nothing if the feed will do.
func (t *target) outdatedBy(served description, filter Filter) (reason string) {
	switch {
	case t.state.Tables == nil:
		return "there is no copy yet"
	case !t.state.Filter.equals(filter):
		return "the filters have changed"
	case t.state.Origin == unfilled:
		return "new columns have yet to be filled"
	case t.state.Origin != served.origin:
		return "the register is not the one that was copied"
	}
	for _, table := range t.state.Tables {
		for _, field := range served.fields[table.Record] {
			if !table.Has(field) {
				return gained(table, field)
			}
			if !slices.Contains(t.relations[table.Name].columns, columnOf(field)) {
				return fmt.Sprintf("%s.%s is missing", table.Name, columnOf(field))
			}
		}
	}
	return ""
}

func gained(t table, field string) string {
	return fmt.Sprintf("the register's %s have gained the field %s", t.Name, field)
}

var errOvertaken = fault.New(fault.Unavailable, "another gias mirror is writing to the same tables")

// createState also makes the schema, but only if it must, as that takes a privilege that a careful owner withholds.
func (t *target) createState(ctx context.Context, tx pgx.Tx) error {
	var hasSchema bool
	if err := tx.QueryRow(ctx, "select exists (select from pg_namespace where nspname = $1)", t.schema).Scan(&hasSchema); err != nil {
		return err
	}
	var sql strings.Builder
	if !hasSchema {
		fmt.Fprintf(&sql, "create schema %s;", quote(t.schema))
	}
	if !t.has(stateTable) {
		fmt.Fprintf(&sql, `create table %[1]s (
				revision integer not null default 0, updated_at timestamptz not null default now(), filter jsonb not null default '{}',
				edition bigint primary key default 0, origin text not null default '', tables jsonb, made text[]);
			comment on table %[1]s is %[2]s;
			comment on column %[1]s.revision is 'The revision of the register that the tables are at.';
			comment on column %[1]s.updated_at is 'When the tables last moved to another revision.';
			comment on column %[1]s.filter is 'What the copy is narrowed by.';`,
			t.nameOf(stateTable), literal(mark+" Where the copy stands, in one row."))
	}
	fmt.Fprintf(&sql, "insert into %s select where not exists (select from %[1]s)", t.nameOf(stateTable))
	_, err := tx.Exec(ctx, sql.String())
	return err
}
