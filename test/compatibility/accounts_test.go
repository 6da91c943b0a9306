package compatibility_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/testenv"
)

// firstAccounts are as the first release stored them: one made at a sign-in and then given more, and one disabled.
const firstAccounts = `
	insert into accounts (email, provider_identity, disabled_at)
	values ('pat@example.org', 'https://provider.example A1', null), ('sam@example.org', null, now());
	insert into account_scopes (account_id, user_group, urn) values (2, 'school', 100001), (2, 'school', 100002);
	insert into user_activity (actor, action, subject, detail) values
		('edubase', 'account.grant', 'pat@example.org', 'school (URN 100001)'),
		('operator', 'account.grant', 'pat@example.org', 'school (URN 100002)');
	update credentials set account_id = 3, expires_at = 'infinity';`

func TestStoredAccountsKeepWhoGaveTheirScopes(t *testing.T) {
	t.Parallel()
	pool, err := db.Open(t.Context(), testenv.EmptyDatabaseURL(t))
	require.NoError(t, err)
	defer pool.Close()
	_, err = pool.Exec(t.Context(), read(t, "testdata/databases/v1.0.0/database.sql")+"reset all;"+firstAccounts)
	require.NoError(t, err)
	require.NoError(t, db.Migrate(t.Context(), pool))

	ties, err := auth.Ties(authtest.Operator(t), pool)
	require.NoError(t, err)
	require.Equal(t, []auth.Tie{{Subject: "a1", Email: "pat@example.org", Scopes: []auth.Scope{{Group: auth.School, URN: 100001}}}}, ties)
	require.Empty(t, list(t, pool, "select hint from credentials where revoked_at is null"))
}
