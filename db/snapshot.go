package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// InSnapshot runs work in a transaction that only reads, and sees the database as it was at one moment.
func InSnapshot(ctx context.Context, pool *pgxpool.Pool, work func(pgx.Tx) error) error {
	return InTx(ctx, snapshots{pool}, work)
}

type snapshots struct{ pool *pgxpool.Pool }

func (s snapshots) Begin(ctx context.Context) (pgx.Tx, error) {
	return s.pool.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly})
}
