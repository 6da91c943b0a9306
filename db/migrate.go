package db

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// Migrations holds the SQL files that Migrate applies, under migrations/.
//
//go:embed migrations/*.sql
var Migrations embed.FS

// ErrNewerDatabase means that a later release has migrated the database.
var ErrNewerDatabase = errors.New("the database was written by a newer version of gias: upgrade gias to open it")

// LockMigrations is a statement that keeps any node from starting until its transaction ends.
const LockMigrations = "select pg_advisory_xact_lock(hashtextextended('gias.migrate', 0))"

// Migrate brings the database up to this version's schema, River's included.
// Nodes that start together take turns, and all but the first find nothing to do.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	// The lock belongs to a transaction, as PgBouncer needs, and has a connection of its own, as a small pool needs.
	guard, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return fmt.Errorf("connect to migrate: %w", err)
	}
	defer guard.Close(context.WithoutCancel(ctx))

	return InTx(ctx, guard, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, LockMigrations); err != nil {
			return fmt.Errorf("wait for another node's migration: %w", err)
		}
		return migrate(ctx, pool)
	})
}

func migrate(ctx context.Context, pool *pgxpool.Pool) error {
	files, err := fs.Sub(Migrations, "migrations")
	if err != nil {
		return err
	}
	// Each topic owns a range of numbers, so a new migration may be numbered below an applied one.
	provider, err := goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(pool), files,
		goose.WithAllowOutofOrder(true))
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	defer provider.Close()

	if err := refuseNewer(ctx, pool, provider); err != nil {
		return err
	}
	river, err := rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return fmt.Errorf("read the job queue's migrations: %w", err)
	}
	if _, err := river.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return fmt.Errorf("migrate the job queue: %w", err)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}

func refuseNewer(ctx context.Context, pool *pgxpool.Pool, provider *goose.Provider) error {
	// This also creates goose's table in an empty database.
	if _, err := provider.GetDBVersion(ctx); err != nil {
		return fmt.Errorf("read the database's version: %w", err)
	}
	known := []int64{0}
	for _, source := range provider.ListSources() {
		known = append(known, source.Version)
	}
	var unknown []int64
	err := pool.QueryRow(ctx,
		"select array_agg(version_id order by version_id) from goose_db_version where version_id <> all($1)", known,
	).Scan(&unknown)
	if err != nil {
		return fmt.Errorf("list the applied migrations: %w", err)
	}
	if len(unknown) > 0 {
		return fmt.Errorf("%w (unknown migrations: %v)", ErrNewerDatabase, unknown)
	}
	return nil
}
