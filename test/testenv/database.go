// Package testenv gives tests real PostgreSQL databases, real Redis servers and the full register's files.
package testenv

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"io/fs"
	"net/url"
	"strconv"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	_ "github.com/jackc/pgx/v5/stdlib" // pgtestdb connects through database/sql.
	"github.com/peterldowns/pgtestdb"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
)

// Database returns a pool on a fresh, migrated database.
func Database(tb testing.TB) *pgxpool.Pool {
	tb.Helper()
	pool, err := db.Open(tb.Context(), DatabaseURL(tb))
	require.NoError(tb, err)
	tb.Cleanup(pool.Close)
	return pool
}

// DatabaseURL returns the address of a fresh, migrated database, which is dropped if the test passes.
// The address has a query, so more parameters can follow an ampersand.
func DatabaseURL(tb testing.TB) string {
	tb.Helper()
	return copyOf(tb, serverConfig(tb), migrator{})
}

func copyOf(tb testing.TB, server pgtestdb.Config, template pgtestdb.Migrator) string {
	tb.Helper()
	config := pgtestdb.Custom(quiet{tb}, server, template)

	// Copies of one template would otherwise share an identity, and so their keys in Redis.
	conn, err := config.Connect()
	require.NoError(tb, err)
	defer conn.Close()
	_, err = conn.ExecContext(tb.Context(), "update revision_counter set identity = default")
	require.NoError(tb, err)
	return config.URL()
}

// EmptyDatabaseURL is like DatabaseURL, but the database holds no tables.
func EmptyDatabaseURL(tb testing.TB) string {
	tb.Helper()
	return pgtestdb.Custom(quiet{tb}, serverConfig(tb), pgtestdb.NoopMigrator{}).URL()
}

func serverConfig(tb testing.TB) pgtestdb.Config {
	tb.Helper()
	server, err := url.Parse(serverURL(tb))
	require.NoError(tb, err)
	password, _ := server.User.Password()
	return pgtestdb.Config{
		DriverName: "pgx",
		Host:       cmp.Or(server.Hostname(), "localhost"),
		Port:       cmp.Or(server.Port(), "5432"),
		User:       server.User.Username(),
		Password:   url.PathEscape(password),
		Database:   cmp.Or(server.Path, "/postgres")[1:],
		Options:    cmp.Or(server.RawQuery, "sslmode=prefer"),
		// Not a superuser, because a managed PostgreSQL gives its customers none.
		TestRole: &pgtestdb.Role{Username: "gias_test", Password: "gias_test", Capabilities: "NOSUPERUSER CREATEDB CREATEROLE"},

		ForceTerminateConnections: true,
	}
}

// quiet keeps pgtestdb's note of each database out of the results of benchmarks.
type quiet struct{ testing.TB }

func (q quiet) Logf(format string, args ...any) {
	q.Cleanup(func() {
		if q.Failed() {
			q.TB.Logf(format, args...)
		}
	})
}

type migrator struct{}

// Hash names the template after the migrations, so checkouts that differ can share a server.
func (migrator) Hash() (string, error) {
	river, err := rivermigrate.New(riverpgxv5.New(nil), nil)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	hash.Write([]byte(strconv.Itoa(len(river.AllVersions()))))

	names, err := fs.Glob(db.Migrations, "migrations/*")
	if err != nil {
		return "", err
	}
	for _, name := range names {
		content, err := db.Migrations.ReadFile(name)
		if err != nil {
			return "", err
		}
		hash.Write([]byte(name))
		hash.Write(content)
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

func (migrator) Migrate(ctx context.Context, _ *sql.DB, config pgtestdb.Config) error {
	pool, err := db.Open(ctx, config.URL())
	if err != nil {
		return err
	}
	defer pool.Close()
	return db.Migrate(ctx, pool)
}
