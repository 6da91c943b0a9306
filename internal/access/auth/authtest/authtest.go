// Package authtest makes accounts for tests.
package authtest

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
)

// User is an account with a bearer token.
type User struct {
	*auth.Account
	Token string
}

// NewUser makes an account with the scopes, of which there must be at least one.
// It writes them straight to the database, so a test may add the records that they cover later, or never.
func NewUser(tb testing.TB, pool *pgxpool.Pool, email string, scopes ...auth.Scope) User {
	tb.Helper()
	require.NotEmpty(tb, scopes)
	service, queries, ctx := auth.NewService(pool), dbsqlc.New(pool), Operator(tb)

	_, err := queries.AccountCreate(ctx, dbsqlc.AccountCreateParams{Email: email})
	require.NoError(tb, err)
	var user User
	user.Account, err = service.Account(ctx, email)
	require.NoError(tb, err)
	for _, scope := range scopes {
		_, err := queries.AccountScopeAdd(ctx, dbsqlc.AccountScopeAddParams{
			AccountID: user.ID, UserGroup: string(scope.Group),
			URN: int32(scope.URN), UID: int32(scope.UID), LocalAuthorityCode: scope.LocalAuthorityCode,
		})
		require.NoError(tb, err)
	}
	user.Account, err = service.Account(ctx, email)
	require.NoError(tb, err)
	token, err := service.CreateToken(ctx, email, "test", auth.Day)
	require.NoError(tb, err)
	user.Token = token.Secret
	return user
}

// Member makes the account GROUP@example.org, in a group that covers the whole register.
func Member(tb testing.TB, pool *pgxpool.Pool, group auth.Group) User {
	tb.Helper()
	return NewUser(tb, pool, string(group)+"@example.org", auth.Scope{Group: group})
}

// Context returns the test's context, acting for the user.
func (u User) Context(tb testing.TB) context.Context {
	return auth.WithViewer(tb.Context(), u.Viewer())
}

// Operator returns the test's context, acting for the operator.
func Operator(tb testing.TB) context.Context {
	return auth.WithViewer(tb.Context(), auth.Operator())
}

// AddRecords gives scopes something to name: school 199901, trust 99901, and authorities 201 and 203.
// They have no history and are not published, so this is for tests that read nothing else of the register.
func AddRecords(tb testing.TB, pool *pgxpool.Pool) {
	tb.Helper()
	_, err := pool.Exec(tb.Context(), `
		insert into establishment (urn, name, is_public, revision) values (199901, 'Larkfield School', true, 0);
		insert into establishment_group (uid, name, is_public, revision) values (99901, 'Larkfield Trust', true, 0);
		insert into code (id, list, code, name, is_retired, is_public, revision)
		select 100000 + n, 'local-authorities', n::text, 'Authority ' || n, false, true, 0 from unnest('{201,203}'::int[]) n`)
	require.NoError(tb, err)
}
