package roles_test

import (
	"context"
	"crypto/rand"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/roles"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/test/testenv"
)

func TestARoleIsRefusedEverywhereButItsViews(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), authtest.Operator(t)
	name := "reader_" + strings.ToLower(rand.Text())
	t.Cleanup(func() {
		_, err := pool.Exec(context.Background(), "grant "+name+" to current_user; drop owned by "+name+"; drop role "+name)
		require.NoError(t, err)
	})
	rows, _ := pool.Query(ctx, `
		select c.relnamespace::regnamespace || '.' || quote_ident(c.relname) from pg_class c
		where c.relkind in ('r', 'p', 'v', 'm', 'S') and c.relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema')`)
	relations, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(t, err)
	require.Contains(t, relations, "public.credentials")

	// The same role serves both cases, which shows that the second takes away what the first gave.
	for schema, want := range map[roles.Schema][]string{
		roles.Provider: {"dsi_provider_extract", "dsi_links_provider_extract"},
		roles.Sharing: {
			"vw_code_cache_public", "vw_establishment_cache_public", "vw_establishment_group_cache_public", "vw_governor_cache_public",
			"vw_group_link_cache_public", "vw_establishment_link_cache_public", "vw_linked_group_cache_public",
		},
	} {
		config := pool.Config().ConnConfig
		config.User = name
		config.Password, err = roles.Create(ctx, pool, name, schema, true)
		require.NoError(t, err)
		_, err = roles.Create(ctx, pool, name, roles.Provider, false)
		require.Equal(t, fault.Conflict, fault.CodeOf(err), "a repeat leaves the password and the grants alone")
		reader, err := pgx.ConnectConfig(ctx, config)
		require.NoError(t, err)
		_, err = reader.Exec(ctx, "set default_transaction_read_only = off")
		require.NoError(t, err)

		var readable []string
		for _, relation := range relations {
			if _, err := reader.Exec(ctx, "select * from "+relation); err == nil {
				readable = append(readable, strings.TrimPrefix(relation, string(schema)+"."))
			} else {
				var refusal *pgconn.PgError
				require.ErrorAs(t, err, &refusal)
				require.Equal(t, "42501", refusal.Code, relation)
			}
			_, err = reader.Exec(ctx, "delete from "+relation)
			require.Error(t, err, relation)
		}
		require.ElementsMatch(t, want, readable)
		require.NoError(t, reader.Close(ctx))
	}
}

func TestARoleThatIsNotOursIsLeftAlone(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	_, err := roles.Create(authtest.Operator(t), pool, pool.Config().ConnConfig.User, roles.Provider, true)
	require.Equal(t, fault.Conflict, fault.CodeOf(err))
	_, err = roles.Create(authtest.Operator(t), pool, `a"b`, roles.Provider, false)
	require.Equal(t, fault.BadInput, fault.CodeOf(err))
}
