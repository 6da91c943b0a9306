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
	"github.com/gias-register/gias/internal/upstream/dfesignin"
	"github.com/gias-register/gias/internal/upstream/dfesignin/dfesignintest"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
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

// newSiteWithProvider makes accounts at a first sign-in if it is given a directory.
func newSiteWithProvider(t *testing.T, directory *dfesignin.Client) (*site, *mockoidc.MockOIDC) {
	t.Helper()
	provider, err := mockoidc.Run()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, provider.Shutdown()) })
	return newSite(t, signin.Config{Directory: directory, OIDC: signin.OIDCConfig{
		Issuer: provider.Issuer(), ClientID: provider.ClientID, ClientSecret: provider.ClientSecret, CreateAccounts: directory != nil,
	}}), provider
}

func TestTheProviderSignsInAKnownAccount(t *testing.T) {
	t.Parallel()
	s, provider := newSiteWithProvider(t, nil)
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

func newSiteThatEnrols(t *testing.T) (*site, *mockoidc.MockOIDC, *dfesignintest.Fake) {
	t.Helper()
	directory := dfesignintest.New(t)
	s, provider := newSiteWithProvider(t, dfesignin.New(directory.Config()))
	authtest.AddRecords(t, s.pool)
	return s, provider, directory
}

func holder(subject, organisation string) dfesignintest.User {
	return dfesignintest.User{ID: subject, Status: 1, Organisation: dfesignin.Organisation{ID: organisation}}
}

func TestTheOrganisationGivesANewAccountItsScope(t *testing.T) {
	t.Parallel()
	s, provider, directory := newSiteThatEnrols(t)
	for organisation, scope := range map[string]auth.Scope{
		`{"id":"O1","category":{"id":"001"},"urn":"199901","uid":null,"establishmentNumber":"2001"}`: {Group: auth.School, URN: 199901},
		`{"id":"O1","category":{"id":"002"},"establishmentNumber":"201"}`:                            {Group: auth.LocalAuthority, LocalAuthorityCode: "201"},
		`{"id":"O1","category":{"id":"010"},"uid":"99901"}`:                                          {Group: auth.Trust, UID: 99901},
	} {
		email := string(scope.Group) + "@example.org"
		directory.Users = append(directory.Users, holder(email, "o1"))
		provider.QueueUser(person{email, email, `,"organisation":` + organisation})
		s.expect(200, email, "GET", signin.SignInPath)
		account, err := s.accounts.Account(authtest.Operator(t), email)
		require.NoError(t, err)
		require.Equal(t, []auth.Scope{scope}, account.Scopes)
	}
	provider.QueueUser(person{"supplier", "supplier@example.org", `,"organisation":{"id":"O2","category":{"id":"050"}}`})
	s.expect(403, "no account", "GET", signin.SignInPath)
}

func TestOnlyThoseWhoHoldTheServiceThereGetAnAccount(t *testing.T) {
	t.Parallel()
	s, provider, directory := newSiteThatEnrols(t)
	directory.Users = []dfesignintest.User{holder("A", "HELD"), holder("B", "OTHER")}
	signIn := func(organisation, urn string, status int, text string) {
		t.Helper()
		provider.QueueUser(person{"A", "pat@example.org", fmt.Sprintf(`,"organisation":{"id":%q,"category":{"id":"001"},"urn":%q}`, organisation, urn)})
		s.expect(status, text, "GET", signin.SignInPath)
	}

	signIn("OTHER", "199901", 403, "do not have this service")
	signIn("", "199901", 403, "no account")
	signIn("HELD", "199902", 403, "no establishment with the URN 199902")
	directory.Fail(0, 2, upstreamtest.Status(http.StatusServiceUnavailable))
	signIn("HELD", "199901", 503, "not working at the moment")
	accounts, _, err := s.accounts.Accounts(authtest.Operator(t), auth.AccountFilter{}, 10, "")
	require.NoError(t, err)
	require.Empty(t, accounts)

	signIn("HELD", "199901", 200, "[pat@example.org]")
	asked := directory.Requests()
	signIn("HELD", "199901", 200, "[pat@example.org]")
	require.Equal(t, asked, directory.Requests(), "those who have an account do not depend on the API")
}

func TestMakingAccountsNeedsTheAPI(t *testing.T) {
	t.Parallel()
	_, err := signin.New(nil, signin.Config{PublicURL: "https://register.example", OIDC: signin.OIDCConfig{
		Issuer: "https://provider.example", ClientID: "id", ClientSecret: "secret", CreateAccounts: true,
	}})
	require.ErrorContains(t, err, "GIAS_SIGN_IN_API_URL")
}

func TestASignInThatGoesWrongSaysSo(t *testing.T) {
	t.Parallel()
	s, provider := newSiteWithProvider(t, nil)
	s.expect(400, "another browser", "GET", "/auth/callback?state=X&code=Y")

	provider.QueueError(&mockoidc.ServerError{Code: http.StatusInternalServerError})
	s.expect(503, "not working at the moment", "GET", signin.SignInPath)
	s.expect(403, "no account", "GET", signin.SignInPath)
}
