package db_test

import (
	"context"
	"errors"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/test/testenv"
)

func TestNodesMayMigrateTogether(t *testing.T) {
	t.Parallel()
	url := testenv.EmptyDatabaseURL(t) + "&pool_max_conns=1"

	var nodes errgroup.Group
	for range 4 {
		pool, err := db.Open(t.Context(), url)
		require.NoError(t, err)
		t.Cleanup(pool.Close)
		nodes.Go(func() error { return db.Migrate(t.Context(), pool) })
	}
	require.NoError(t, nodes.Wait())
}

func TestMigrateRefusesANewerDatabase(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	_, err := pool.Exec(t.Context(), "insert into goose_db_version (version_id, is_applied) values (99999, true)")
	require.NoError(t, err)

	require.ErrorIs(t, db.Migrate(t.Context(), pool), db.ErrNewerDatabase)
}

func TestOpenTurnsJITOff(t *testing.T) {
	t.Parallel()
	var source string
	err := testenv.Database(t).QueryRow(t.Context(),
		"select source from pg_settings where name = 'jit' and setting = 'off'").Scan(&source)
	require.NoError(t, err)
	require.Equal(t, "session", source)
}

func TestInTxRollsBackAfterCancellationAndKeepsItsConnection(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	ctx, cancel := context.WithCancel(t.Context())
	abandoned := errors.New("abandoned")

	err := db.InTx(ctx, pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, "create table scratch ()")
		require.NoError(t, err)
		cancel()
		return abandoned
	})
	require.ErrorIs(t, err, abandoned)

	var absent bool
	require.NoError(t, pool.QueryRow(t.Context(), "select to_regclass('scratch') is null").Scan(&absent))
	require.True(t, absent)
	require.EqualValues(t, 1, pool.Stat().NewConnsCount())
}
