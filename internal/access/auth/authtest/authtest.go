// Package authtest makes accounts for tests.
package authtest

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
)

// User is an account with a bearer token.
type User struct {
	*auth.Account
	Token string
}

// NewUser makes an account with the scopes, of which there must be at least one.
func NewUser(tb testing.TB, pool *pgxpool.Pool, email string, scopes ...auth.Scope) User {
	tb.Helper()
	require.NotEmpty(tb, scopes)
	service, ctx := auth.NewService(pool), Operator(tb)

	var user User
	for _, scope := range scopes {
		account, err := service.Grant(ctx, email, "", scope)
		require.NoError(tb, err)
		user.Account = account
	}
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
