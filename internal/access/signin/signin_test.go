package signin_test

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/access/signin"
	"github.com/gias-register/gias/test/testenv"
)

// site answers every page with its viewer and address, and has a browser.
type site struct {
	t        *testing.T
	url      string
	pool     *pgxpool.Pool
	accounts *auth.Service
	browser  *http.Client
}

func newSite(t *testing.T, config signin.Config) *site {
	t.Helper()
	pool, mux := testenv.Database(t), http.NewServeMux()
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	accounts := auth.NewService(pool)
	config.PublicURL, config.Logger = server.URL, slog.New(slog.DiscardHandler)
	handler, err := signin.New(accounts, config)
	require.NoError(t, err)

	mux.Handle(signin.Prefix, handler)
	mux.Handle("/", handler.Identify(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "[%s] %s", auth.ViewerFrom(r.Context()).Actor(), r.URL)
		if r.URL.Path == "/stream" {
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		}
	})))
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	// A redirect that left loopback would be a fault, and must not be followed.
	browser := &http.Client{Jar: jar, CheckRedirect: func(r *http.Request, _ []*http.Request) error {
		if r.URL.Hostname() != "127.0.0.1" {
			return fmt.Errorf("redirected to %s", r.URL)
		}
		return nil
	}}
	return &site{t: t, url: server.URL, pool: pool, accounts: accounts, browser: browser}
}

func (s *site) open(method, path string, headers ...string) *http.Response {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, nil)
	require.NoError(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := s.browser.Do(request)
	require.NoError(s.t, err)
	return response
}

func (s *site) expect(status int, text, method, path string, headers ...string) {
	s.t.Helper()
	response := s.open(method, path, headers...)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	require.Equal(s.t, status, response.StatusCode, string(body))
	require.Contains(s.t, string(body), text)
}

func (s *site) link(email string) string {
	s.t.Helper()
	secret, err := s.accounts.CreateLink(authtest.Operator(s.t), email)
	require.NoError(s.t, err)
	return signin.LinkURL("", secret)
}

func TestALinkSignsInOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t, signin.Config{})
	user := authtest.Member(t, s.pool, auth.BackOffice)
	link := s.link(user.Email)

	s.expect(200, "<button>", "GET", link)
	s.expect(200, "[] /", "GET", "/")
	s.expect(200, "[back-office@example.org] /queue?page=2", "POST", link+"&returnTo=%2Fqueue%3Fpage%3D2")
	s.expect(200, "[] /", "POST", signin.SignOutPath)
	s.expect(401, "no longer works", "POST", link)

	log, _, err := s.accounts.Activities(user.Context(t), auth.ActivityFilter{Actor: user.Email}, 5, 0)
	require.NoError(t, err)
	require.Equal(t, []string{"session.sign-out", "session.sign-in"}, []string{log[0].Action, log[1].Action})
}

func TestReturnAddressesStayOnTheSite(t *testing.T) {
	t.Parallel()
	s := newSite(t, signin.Config{})
	s.browser.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, target := range []string{"https://other.example/", "//other.example", `/\other.example`, "/\t/other.example", "queue", ""} {
		response := s.open("POST", signin.SignOutPath+"?returnTo="+url.QueryEscape(target))
		require.NoError(t, response.Body.Close())
		require.Equal(t, "/", response.Header.Get("Location"), target)
	}
}

func TestOtherSitesCannotUseASession(t *testing.T) {
	t.Parallel()
	s := newSite(t, signin.Config{})
	user := authtest.Member(t, s.pool, auth.Ops)
	s.expect(403, "", "POST", s.link(user.Email), "Sec-Fetch-Site", "cross-site")
	s.expect(200, user.Email, "POST", s.link(user.Email))

	s.expect(200, user.Email, "POST", "/graphql", "Sec-Fetch-Site", "same-origin")
	s.expect(200, user.Email, "GET", "/page", "Sec-Fetch-Site", "cross-site")
	s.expect(403, "FORBIDDEN", "POST", "/graphql", "Sec-Fetch-Site", "same-site")
	s.expect(403, "FORBIDDEN", "GET", "/graphql", "Upgrade", "websocket", "Origin", "https://other.example")
	s.expect(403, "", "POST", signin.SignOutPath, "Origin", "https://other.example")
	s.expect(200, user.Email, "POST", "/graphql", "Sec-Fetch-Site", "cross-site", "Authorization", "bearer "+user.Token)
}

func TestDisablingEndsSessionsTokensAndStreams(t *testing.T) {
	t.Parallel()
	s := newSite(t, signin.Config{})
	user := authtest.Member(t, s.pool, auth.Ops)
	s.expect(200, user.Email, "POST", s.link(user.Email))
	stream := s.open("GET", "/stream", "Accept", "text/event-stream", "Authorization", "Bearer "+user.Token)
	defer stream.Body.Close()
	require.Equal(t, "private, no-store", stream.Header.Get("Cache-Control"))

	_, err := auth.NewService(s.pool).Disable(authtest.Operator(t), user.Email, "")
	require.NoError(t, err)

	s.expect(200, "[] /", "GET", "/")
	s.expect(401, "UNAUTHENTICATED", "GET", "/", "Authorization", "Bearer "+user.Token)
	_, err = io.ReadAll(stream.Body)
	require.NoError(t, err, "the server ends the stream")
}
