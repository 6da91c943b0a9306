package frontend_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
)

func TestAddingAUserOrAGroupNeverEditsOne(t *testing.T) {
	node := start(t)
	office := backOffice(t, node)
	add := func(name, urn string) string {
		return post(office, "/admin/new-user", url.Values{"email": {"pat@example.org"}, "name": {name}, "group": {"school"}, "covers": {urn}}).Body
	}
	require.Regexp(t, `href="#covers">The register has no establishment with the URN 100003`, add("Pat", "100003"))
	add("Pat", "100001")
	require.Contains(t, add("Sam", "100002"), "There is already an account for pat@example.org")
	require.JSONEq(t, `{"name":"Pat","scopes":[{"urn":100001}]}`,
		office.Query(`{ account(email: "pat@example.org") { name scopes { urn } } }`, nil).Get("account").Raw)

	refused := post(office, "/admin/user-groups", url.Values{"code": {"ops"}, "name": {"Opticians"}, "scopeKind": {"NONE"}})
	require.Contains(t, refused.Body, "The code ops already belongs to")
}

func TestAFormLeftOpenUndoesNoChangeToAnAccount(t *testing.T) {
	node := start(t)
	office, partner := backOffice(t, node), authtest.Member(t, node.Pool, auth.Partner)
	for _, c := range []struct{ path, action, field, first, second string }{
		{"/admin/users/" + partner.Email, "rename", "name", "Elm feed", "Ash feed"},
		{"/admin/user-groups/ops", "rename", "name", "Elm team", "Ash team"},
		{"/admin/partners/" + partner.Email, "limits", "quota", "4711", "4712"},
	} {
		save := func(form url.Values, value string) string {
			form.Set("action", c.action)
			form.Set(c.field, value)
			form.Del("registeredOnly")
			return post(office, c.path, form).Body
		}
		mine, theirs := formIn(get(office, c.path)), formIn(get(office, c.path))
		save(theirs, c.first)

		refusal := save(mine, c.second)
		require.Regexp(t, "Someone has changed.*"+c.first, refusal)
		require.Contains(t, refusal, `value="`+c.second+`"`, "what was typed is kept")
		require.Equal(t, c.first, formIn(get(office, c.path)).Get(c.field))
	}
}

func TestNoLinkComesFromTheHostHeader(t *testing.T) {
	node := start(t)
	token := authtest.Member(t, node.Pool, auth.BackOffice).Token
	ask := func(method, path, form string) (http.Header, string) {
		request, err := http.NewRequest(method, node.URL+path, strings.NewReader(form))
		require.NoError(t, err)
		request.Host = "elsewhere.example"
		if form != "" {
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			request.Header.Set("Authorization", "Bearer "+token)
		}
		response, err := http.DefaultTransport.RoundTrip(request)
		require.NoError(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return response.Header, string(body)
	}

	for _, path := range []string{"/robots.txt", "/sitemap.xml", "/sitemaps/groups/1", "/changes.atom", "/establishments/100002", "/developers"} {
		_, body := ask(http.MethodGet, path, "")
		require.NotContains(t, body, "elsewhere", path)
		require.Contains(t, body, node.URL, path)
	}
	_, body := ask(http.MethodPost, "/admin/users/back-office@example.org", "action=link")
	require.Contains(t, body, node.URL+"/auth/link?token=")

	// A service's description must name the host that its caller knows, and so is for that caller alone.
	for _, path := range []string{"/edubase/service?wsdl", "/edubase/rest/openapi.json"} {
		header, body := ask(http.MethodGet, path, "")
		require.Contains(t, body, "elsewhere", path)
		require.Equal(t, "private, no-store", header.Get("Cache-Control"), path)
	}
}

func TestLinksBeginWithThePublicURL(t *testing.T) {
	node := start(t, func(config *app.Config) { config.PublicURL = "https://register.example" })
	require.Contains(t, get(node.Client, "/robots.txt").Body, "https://register.example/sitemap.xml")
}

func TestTakingAccessAwayAsksFirst(t *testing.T) {
	w := startTown(t)
	const page = "/admin/users/head@example.org"
	account := func() string {
		return w.office.Query(`{ account(email: "head@example.org") { isDisabled scopes { urn } tokens { isActive } } }`, nil).
			Get("account.[scopes.#,tokens.0.isActive,isDisabled]").Raw
	}
	asked := []*screen{
		w.office.open(page).press("Remove").says("Elm School"),
		w.office.open(page).press("Revoke"),
		w.office.open(page).fill("reason", "Retired").press("Disable account"),
	}
	require.JSONEq(t, `[1,true,false]`, account())
	for _, question := range asked {
		question.press("Yes,").says("Success")
	}
	require.JSONEq(t, `[0,false,true]`, account())
	w.office.open(page).says("Disabled: Retired")
}

func TestAccountFormsTakeWhatPeopleType(t *testing.T) {
	w := startTown(t)
	const page = "/admin/users/head@example.org"
	w.office.open(page).fill("days", "0").press("Make token").says("must be 1 or more")
	w.office.open(page).fill("group", "local-authority").fill("covers", "camden").press("Give access").says("Camden (202)")
	ops := signedIn(t, w.Node, "ops@example.org", auth.Scope{Group: auth.Ops})
	ops.open("/admin/new-user").says("Partner").lacks("Back office")
}

func TestARenamedUserGroupHasItsNameAtOnce(t *testing.T) {
	w := startTown(t)
	w.askForCapacity("210")
	w.office.open("/admin/user-groups/local-authority").fill("name", "Councils").press("Rename")
	w.head.open(firstRequest).says("Who decides Councils")
}

func TestAPastedQueryHasItsAuthorsHash(t *testing.T) {
	node := start(t)
	const query = "query Latest {\n  revision\n}\n"
	page := "/admin/partners/" + authtest.Member(t, node.Pool, auth.Partner).Email
	officer(t, node).open(page).fill("sources", query).press("Register queries").says(fmt.Sprintf("%x", sha256.Sum256([]byte(query))))
}
