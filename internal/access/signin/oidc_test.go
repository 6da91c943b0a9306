package signin_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/access/signin"
)

func init() { mockoidc.ScopesSupported = append(mockoidc.ScopesSupported, "organisation") }

// person has claims only in the user information, as DfE Sign-in may.
type person struct{ subject, email, more string }

func (p person) ID() string { return p.subject }

func (p person) Userinfo([]string) ([]byte, error) {
	return fmt.Appendf(nil, `{"sub":%q,"email":%q,"given_name":"Pat","family_name":"Example"%s}`, p.subject, p.email, p.more), nil
}

func (p person) Claims(_ []string, base *mockoidc.IDTokenClaims) (jwt.Claims, error) {
	return base, nil
}

func newSiteWithProvider(t *testing.T, createAccounts bool) (*site, *mockoidc.MockOIDC) {
	t.Helper()
	provider, err := mockoidc.Run()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, provider.Shutdown()) })
	return newSite(t, signin.OIDCConfig{
		Issuer: provider.Issuer(), ClientID: provider.ClientID, ClientSecret: provider.ClientSecret, CreateAccounts: createAccounts,
	}), provider
}

func TestTheProviderSignsInAKnownAccount(t *testing.T) {
	t.Parallel()
	s, provider := newSiteWithProvider(t, false)
	user := authtest.Member(t, s.pool, auth.DfEAcademies)
	signIn := func(who person, status int, text string) {
		t.Helper()
		provider.QueueUser(who)
		s.expect(status, text, "GET", signin.StartURL("/queue?page=2"))
	}

	signIn(person{"A", user.Email, `,"email_verified":false`}, 403, "no verified email")
	signIn(person{"A", "DfE-Academies@example.org", ""}, 200, "[dfe-academies@example.org] /queue?page=2")
	signIn(person{"A", "renamed@example.org", ""}, 200, "[dfe-academies@example.org]")
	s.expect(200, "[] /", "POST", signin.SignOutPath)
	signIn(person{"B", user.Email, ""}, 403, "belongs to another sign-in")
	signIn(person{"C", "stranger@example.org", `,"organisation":{"category":{"id":"001"},"urn":"199901"}`}, 403, "no account")

	account, err := s.accounts.Disable(authtest.Operator(t), user.Email, "")
	require.NoError(t, err)
	require.Equal(t, "Pat Example", account.Name)
	signIn(person{"A", user.Email, ""}, 403, "disabled")

	refusals, _, err := s.accounts.Activities(authtest.Operator(t), auth.ActivityFilter{Action: "session.refuse"}, 10, 0)
	require.NoError(t, err)
	require.Len(t, refusals, 3)
}

func TestTheOrganisationGivesANewAccountItsScope(t *testing.T) {
	t.Parallel()
	s, provider := newSiteWithProvider(t, true)
	for organisation, scope := range map[string]auth.Scope{
		`{"category":{"id":"001"},"urn":"199901","uid":null,"establishmentNumber":"2001"}`: {Group: auth.School, URN: 199901},
		`{"category":{"id":"002"},"establishmentNumber":"201"}`:                            {Group: auth.LocalAuthority, LocalAuthorityCode: "201"},
		`{"category":{"id":"010"},"uid":"99901"}`:                                          {Group: auth.Trust, UID: 99901},
	} {
		email := string(scope.Group) + "@example.org"
		provider.QueueUser(person{email, email, `,"organisation":` + organisation})
		s.expect(200, email, "GET", signin.SignInPath)
		account, err := s.accounts.Account(authtest.Operator(t), email)
		require.NoError(t, err)
		require.Equal(t, []auth.Scope{scope}, account.Scopes)
	}
	provider.QueueUser(person{"supplier", "supplier@example.org", `,"organisation":{"category":{"id":"050"}}`})
	s.expect(403, "no account", "GET", signin.SignInPath)
}

func TestASignInThatGoesWrongSaysSo(t *testing.T) {
	t.Parallel()
	s, provider := newSiteWithProvider(t, false)
	s.expect(400, "another browser", "GET", "/auth/callback?state=X&code=Y")

	provider.QueueError(&mockoidc.ServerError{Code: http.StatusInternalServerError})
	s.expect(503, "not working at the moment", "GET", signin.SignInPath)
	s.expect(403, "no account", "GET", signin.SignInPath)
}
