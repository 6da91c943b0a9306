package auth_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/test/testenv"
)

func TestTokensRotateWithAnOverlapAndAreRevoked(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	service, user := auth.NewService(pool), authtest.Member(t, pool, auth.Partner)
	ctx := user.Context(t)
	works := func(secret string) bool {
		_, err := service.AuthenticateToken(t.Context(), secret)
		return err == nil
	}

	first, err := service.CreateToken(ctx, user.Email, "nightly", 30*auth.Day)
	require.NoError(t, err)
	second, err := service.RotateToken(ctx, first.ID, time.Hour)
	require.NoError(t, err)
	require.Equal(t, "nightly", second.Label)
	require.Equal(t, 30*auth.Day, second.ExpiresAt.Sub(second.CreatedAt))
	require.True(t, works(first.Secret))

	third, err := service.RotateToken(ctx, second.ID, 0)
	require.NoError(t, err)
	require.False(t, works(second.Secret))
	require.True(t, works(third.Secret))

	_, err = service.RevokeToken(authtest.Member(t, pool, auth.DfEAcademies).Context(t), third.ID)
	requireFault(t, fault.NotFound, err)
	_, err = service.RevokeToken(ctx, third.ID)
	require.NoError(t, err)
	require.False(t, works(third.Secret))

	tokens, err := service.Tokens(ctx, user.Account)
	require.NoError(t, err)
	require.WithinDuration(t, second.CreatedAt.Add(time.Hour), tokens[2].ExpiresAt, 0)
	require.NotNil(t, tokens[2].LastUsedAt)
}

func TestSecretsAreNotStored(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	user := authtest.Member(t, pool, auth.Partner)

	var stored string
	require.NoError(t, pool.QueryRow(t.Context(), `
		select (select string_agg(c::text || encode(hash, 'escape'), '') from credentials c)
		    || (select string_agg(a::text, '') from user_activity a)`).Scan(&stored))
	require.NotContains(t, stored, user.Token[len("gias_"):])
}

func TestAPartnerKeepsItsOldNameAndPassword(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	service, user := auth.NewService(pool), authtest.Member(t, pool, auth.Partner)
	ops := authtest.Member(t, pool, auth.Ops).Context(t)
	works := func(name, password string) bool {
		viewer, err := service.AuthenticatePassword(t.Context(), name, password)
		if err != nil {
			require.ErrorIs(t, err, auth.ErrBadCredentials)
		}
		return viewer.Actor() == user.Email
	}
	require.True(t, works("Partner@example.org", user.Token))
	require.False(t, works("ops@example.org", user.Token))

	_, err := service.CarryOver(ops, user.Email, "ecf_tech", "old pass", false)
	require.NoError(t, err)
	_, err = service.CarryOver(ops, user.Email, "ecf_tech", "old pass", false)
	require.NoError(t, err, "a repeat displaces nothing")
	for name, password := range map[string]string{"other": "", "": "other pass"} {
		_, err = service.CarryOver(ops, user.Email, name, password, false)
		requireFault(t, fault.Conflict, err)
	}
	for range 2 {
		require.True(t, works("ECF_tech", "old pass"))
		require.False(t, works("ecf_tech", "Old pass"))
	}
	require.True(t, works("ecf_tech", user.Token))
	_, err = service.AuthenticateToken(t.Context(), "old pass")
	require.ErrorIs(t, err, auth.ErrBadCredentials)

	_, err = service.CarryOver(ops, user.Email, "ops@example.org", "", true)
	requireFault(t, fault.Conflict, err)
	_, err = service.CarryOver(ops, user.Email, "", "new pass", true)
	require.NoError(t, err)
	require.False(t, works("ecf_tech", "old pass"))
	require.True(t, works("ecf_tech", "new pass"))

	_, err = service.Disable(ops, user.Email, "")
	require.NoError(t, err)
	require.False(t, works("ecf_tech", "new pass"))
	_, err = service.Enable(ops, user.Email, nil)
	require.NoError(t, err)
	require.False(t, works("ecf_tech", "new pass"))
}
