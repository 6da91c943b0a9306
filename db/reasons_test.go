package db_test

import (
	"io/fs"
	"testing"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/test/testenv"
)

func TestAnUpgradeAddsOnlyTheReasonsThatARegisterLacks(t *testing.T) {
	t.Parallel()
	pool, err := db.Open(t.Context(), testenv.EmptyDatabaseURL(t))
	require.NoError(t, err)
	defer pool.Close()
	files, err := fs.Sub(db.Migrations, "migrations")
	require.NoError(t, err)
	migrations, err := goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(pool), files)
	require.NoError(t, err)
	defer migrations.Close()
	_, err = migrations.UpTo(t.Context(), 21)
	require.NoError(t, err)
	_, err = pool.Exec(t.Context(), `
		insert into code (id, list, code, name, is_retired, is_public, revision) values
			(5000, 'reason-establishment-opened', '01', 'Amalgamated', false, true, 0),
			(5001, 'reason-establishment-opened', 'new-provision', 'New provision', false, true, 0);
		insert into gias_sharing.code_cache (id, list, code, name, is_retired, revision)
		select id, list, code, name, is_retired, revision from code where id >= 5000`)
	require.NoError(t, err)

	require.NoError(t, db.Migrate(t.Context(), pool))

	for _, table := range []string{"code", "gias_sharing.code_cache"} {
		var codes []string
		require.NoError(t, pool.QueryRow(t.Context(), "select array(select code || ' ' || name from "+table+" where id >= 5000 order by id)").Scan(&codes))
		require.Equal(t, []string{"01 Amalgamated", "new-provision New provision", "01 Result of Amalgamation/Merger"}, codes, table)
	}
}
