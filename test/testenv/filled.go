package testenv

import (
	"context"
	"database/sql"
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/peterldowns/pgtestdb"
)

// FilledDatabaseURL is like DatabaseURL, but the database is a copy of one that fill has worked on. That happens
// once for all packages and runs, so the key must change with anything that fill's result depends on.
func FilledDatabaseURL(tb testing.TB, key string, fill func(ctx context.Context, url string) error) string {
	tb.Helper()
	server := serverConfig(tb)
	return copyOf(tb, server, filler{serverURL: server.URL(), key: key, fill: fill})
}

type filler struct {
	serverURL, key string
	fill           func(ctx context.Context, url string) error
}

func (f filler) Hash() (string, error) { return f.key, nil }

func (f filler) Migrate(ctx context.Context, _ *sql.DB, template pgtestdb.Config) error {
	if err := f.replaceOlder(ctx, template.Database); err != nil {
		return fmt.Errorf("drop filled templates that are out of date: %w", err)
	}
	return f.fill(ctx, template.URL())
}

// replaceOlder dates a template, and drops those filled over an hour before it, as each is large.
func (f filler) replaceOlder(ctx context.Context, template string) error {
	conn, err := pgx.Connect(ctx, f.serverURL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)

	stamp := func(at time.Time) string { return "gias test template of " + at.UTC().Format(time.DateTime) }
	rows, _ := conn.Query(ctx, `select quote_ident(datname) from pg_database
		where shobj_description(oid, 'pg_database') between $1 and $2`, stamp(time.Time{}), stamp(time.Now().Add(-time.Hour)))
	older, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	statements := []string{fmt.Sprintf("comment on database %s is '%s'", pgx.Identifier{template}.Sanitize(), stamp(time.Now()))}
	for _, name := range older {
		statements = append(statements, "alter database "+name+" is_template false", "drop database "+name)
	}
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
