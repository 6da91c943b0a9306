package auth_test

import (
	"errors"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/test/testenv"
)

func requireFault(t *testing.T, code fault.Code, err error) {
	t.Helper()
	require.Error(t, err)
	require.Equal(t, code, fault.CodeOf(err), err.Error())
}

func TestAnAccountGathersScopes(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	authtest.AddRecords(t, pool)
	service, ctx := auth.NewService(pool), authtest.Operator(t)
	school := auth.Scope{Group: auth.School, URN: 199901}
	authority := auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "201"}

	for _, scope := range []auth.Scope{school, authority, school} {
		_, err := service.Grant(ctx, " Head@Example.org ", "", scope)
		require.NoError(t, err)
	}
	account, err := service.Account(ctx, "HEAD@example.org")
	require.NoError(t, err)
	require.Equal(t, []auth.Scope{authority, school}, account.Scopes)
	require.Equal(t, "head@example.org", account.UserName)

	account, err = service.RemoveScope(ctx, account.Email, school)
	require.NoError(t, err)
	require.Equal(t, []auth.Scope{authority}, account.Scopes)

	log, more, err := service.Activities(ctx, auth.ActivityFilter{Actor: "operator"}, 2, 0)
	require.NoError(t, err)
	require.True(t, more)
	require.Equal(t, "account.remove-scope", log[0].Action)
	require.Equal(t, "local-authority (LA 201)", log[1].Detail, "a repeated grant is no act")
}

func TestGrantRefusesBadInput(t *testing.T) {
	t.Parallel()
	service, ctx := auth.NewService(testenv.Database(t)), authtest.Operator(t)
	for field, scopes := range map[string][]auth.Scope{
		"group":              {{Group: "teachers"}, {}},
		"urn":                {{Group: auth.School}, {Group: auth.School, URN: -1}, {Group: auth.School, URN: 1 << 40}, {Group: auth.Ops, URN: 1}, {Group: auth.School, URN: 199999}},
		"uid":                {{Group: auth.Trust}, {Group: auth.School, URN: 1, UID: 2}, {Group: auth.Trust, UID: 99999}},
		"localAuthorityCode": {{Group: auth.LocalAuthority, LocalAuthorityCode: "Camden"}, {Group: auth.LocalAuthority, LocalAuthorityCode: "199"}},
	} {
		for _, scope := range scopes {
			_, err := service.Grant(ctx, "a@example.org", "", scope)
			var refusal *fault.Error
			require.ErrorAs(t, err, &refusal)
			require.Equal(t, field, refusal.Field, scope)
		}
	}
	for _, email := range []string{"", "head", "Head <head@example.org>", "a@example.org, b@example.org"} {
		_, err := service.Grant(ctx, email, "", auth.Scope{Group: auth.Ops})
		requireFault(t, fault.BadInput, err)
	}
	accounts, _, err := service.Accounts(ctx, auth.AccountFilter{}, 10, "")
	require.NoError(t, err)
	require.Empty(t, accounts)
}

func TestOpsManagePartnersAlone(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	service := auth.NewService(pool)
	ops, office := authtest.Member(t, pool, auth.Ops).Context(t), authtest.Member(t, pool, auth.BackOffice)

	partner, err := service.Grant(ops, "feed@example.org", "", auth.Scope{Group: auth.Partner})
	require.NoError(t, err)
	_, err = service.CreateToken(ops, partner.Email, "", auth.Day)
	require.NoError(t, err)
	listed, _, err := service.Accounts(ops, auth.AccountFilter{}, 10, "")
	require.NoError(t, err)
	require.Equal(t, []*auth.Account{partner}, listed)

	_, err = service.Grant(ops, partner.Email, "", auth.Scope{Group: auth.BackOffice})
	requireFault(t, fault.Forbidden, err)
	_, err = service.Grant(ops, office.Email, "", auth.Scope{Group: auth.Partner})
	requireFault(t, fault.Forbidden, err)
	_, err = service.CreateToken(ops, office.Email, "", auth.Day)
	requireFault(t, fault.Forbidden, err)
	_, err = service.Disable(ops, office.Email, "")
	requireFault(t, fault.Forbidden, err)
	_, err = service.Disable(t.Context(), office.Email, "")
	requireFault(t, fault.Unauthenticated, err)
}

func TestDisablingEndsAccessOnEveryNode(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	otherNode := auth.NewService(pool)
	user := authtest.Member(t, pool, auth.DfEAcademies)
	viewer, err := otherNode.AuthenticateToken(t.Context(), user.Token)
	require.NoError(t, err)
	require.True(t, viewer.In(auth.DfEAcademies))
	require.False(t, viewer.In(auth.BackOffice))

	job := auth.WithViewer(t.Context(), auth.System())
	for _, step := range []struct {
		email string
		want  auth.DisableOutcome
	}{{"DfE-Academies@Example.org", auth.Disabled}, {user.Email, auth.AlreadyDisabled}, {"no\x00one@example.org", auth.NoAccount}} {
		require.NoError(t, db.InTx(job, pool, func(tx pgx.Tx) error {
			got, err := auth.DisablePerson(job, tx, "unknown", step.email, "left")
			require.Equal(t, step.want, got)
			return err
		}))
	}
	_, err = otherNode.AuthenticateToken(t.Context(), user.Token)
	require.ErrorIs(t, err, auth.ErrBadCredentials)

	_, err = auth.NewService(pool).Enable(authtest.Operator(t), user.Email, nil)
	require.NoError(t, err)
	_, err = otherNode.AuthenticateToken(t.Context(), user.Token)
	require.ErrorIs(t, err, auth.ErrBadCredentials, "enabling revives no token")

	fresh, err := otherNode.CreateToken(authtest.Operator(t), user.Email, "", auth.Day)
	require.NoError(t, err)
	_, err = otherNode.AuthenticateToken(t.Context(), fresh.Secret)
	require.NoError(t, err)
}

func TestSomeoneIsAlwaysLeftInBackOffice(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	service, office := auth.NewService(pool), auth.Scope{Group: auth.BackOffice}
	pat, sam := authtest.NewUser(t, pool, "pat@example.org", office), authtest.NewUser(t, pool, "sam@example.org", office)

	var both sync.WaitGroup
	var removal, disabling error
	both.Go(func() { _, removal = service.RemoveScope(pat.Context(t), sam.Email, office) })
	both.Go(func() { _, disabling = service.Disable(sam.Context(t), pat.Email, "") })
	both.Wait()
	requireFault(t, fault.Conflict, errors.Join(removal, disabling))

	left, err := auth.AccountsInGroups(t.Context(), pool, auth.BackOffice)
	require.NoError(t, err)
	require.Len(t, left, 1)
	_, err = service.RemoveScope(auth.WithViewer(t.Context(), left[0].Viewer()), left[0].Email, office)
	requireFault(t, fault.Conflict, err)
	_, err = service.RemoveScope(authtest.Operator(t), left[0].Email, office)
	require.NoError(t, err, "the operator can always add someone again")
}
