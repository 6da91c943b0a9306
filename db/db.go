// Package db opens and migrates the PostgreSQL database, and runs transactions on it.
package db

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/multitracer"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// pgx's own default, one connection for each core, starves requests while a few jobs run.
	defaultMaxConns       = 20
	defaultConnectTimeout = 5 * time.Second
	// An idle connection that has gone silent is replaced, not waited for.
	defaultPingTimeout = 2 * time.Second
	rollbackTimeout    = 5 * time.Second
)

// Application begins the application_name of every session.
const Application = "gias"

// Options say what a pool is for.
type Options struct {
	// Name, if any, stands for [Application], and begins with it.
	Name string
	// Standby means that the pool's sessions are meant to be read-only.
	Standby bool
	// Tracers see every statement.
	Tracers []pgx.QueryTracer
}

// Open returns a pool on the primary database at url, once it has answered.
func Open(ctx context.Context, url string, tracers ...pgx.QueryTracer) (*pgxpool.Pool, error) {
	return Options{Tracers: tracers}.Open(ctx, url)
}

// Open returns a pool on the database at url, once it has answered.
func (o Options) Open(ctx context.Context, url string) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("read the database's address: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultMaxConns
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = defaultConnectTimeout
	}
	if config.PingTimeout == 0 {
		config.PingTimeout = defaultPingTimeout
	}
	if len(o.Tracers) > 0 {
		config.ConnConfig.Tracer = multitracer.New(o.Tracers...)
	}
	parameters := config.ConnConfig.RuntimeParams
	parameters["application_name"] = strings.TrimSpace(cmp.Or(o.Name, Application) + " " + parameters["application_name"])
	config.AfterConnect = disableJIT
	if !o.Standby {
		followPrimary(config)
	}

	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("reach the database: %w", err)
	}
	return pool, nil
}

// disableJIT saves the seconds that PostgreSQL would spend compiling statements on wide tables.
// It is a statement because PgBouncer refuses start-up parameters that it does not know.
func disableJIT(ctx context.Context, conn *pgx.Conn) error {
	return conn.PgConn().Exec(ctx, "set jit = off").Close()
}

// Beginner starts transactions: a pool, a connection, or a transaction, which gives a savepoint.
type Beginner interface {
	Begin(ctx context.Context) (pgx.Tx, error)
}

// InTx runs work in a transaction, and commits it if work returns nil.
// The rollback outlives ctx, so that a cancelled request does not cost the pool a connection.
func InTx(ctx context.Context, db Beginner, work func(pgx.Tx) error) error {
	tx, err := db.Begin(ctx)
	if err != nil {
		return fmt.Errorf("begin a transaction: %w", err)
	}
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
		defer cancel()
		_ = tx.Rollback(ctx) // A failed rollback closes the connection, which has the same effect.
	}()

	if err := work(tx); err != nil {
		return err
	}
	if err := tx.Commit(ctx); err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	return nil
}
