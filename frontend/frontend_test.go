package frontend_test

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/frontend"
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/internal/upstream/companieshouse/companieshousetest"
	"github.com/gias-register/gias/test/apptest"
)

const (
	hostileName = `Oak </script><script>alert("x")</script> School`
	contactForm = "/workspace/establishments/100002/edit/contact"
)

// start serves a closed school, its successor and a trust.
func start(t *testing.T, options ...apptest.Option) *apptest.Node {
	t.Helper()
	t.Parallel()
	node := apptest.Start(t, options...)
	node.Apply(
		apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Old Oak School", "type": "01", "status": "2", "closeDate": "2020-08-31"}),
		apptest.Create(register.Establishments, 100002, apptest.Fields{
			"name": hostileName, "type": "01", "status": "1", "phase": "2", "inspectorateReport": "javascript:alert(1)", "headLastName": "Elm",
		}),
		apptest.Create(register.Groups, 2001, apptest.Fields{"name": "Oak Trust", "type": "06", "status": register.GroupOpen}),
		apptest.Relate(register.Links, 100001, 100002, apptest.Fields{"type": "2"}),
	)
	return node
}

func get(client *apptest.Client, path string) apptest.Reply {
	return client.Send(http.MethodGet, path, nil)
}

func post(client *apptest.Client, path string, form url.Values) apptest.Reply {
	return client.WithHeader("Content-Type", "application/x-www-form-urlencoded").Send(http.MethodPost, path, []byte(form.Encode()))
}

func backOffice(t *testing.T, node *apptest.Node) *apptest.Client {
	return node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
}

var input = regexp.MustCompile(`<input[^>]* name="([^"]+)"[^>]* value="([^"]*)"`)

// formIn returns what a page's boxes and hidden inputs would send.
func formIn(page apptest.Reply) url.Values {
	form := url.Values{}
	for _, match := range input.FindAllStringSubmatch(page.Body, -1) {
		form.Set(match[1], html.UnescapeString(match[2]))
	}
	return form
}

func TestRegisterTextStaysText(t *testing.T) {
	node := start(t)
	for _, path := range []string{"/establishments/100002", "/establishments/100001", "/establishments?q=oak", "/changes"} {
		page := get(node.Client, path)
		require.Contains(t, page.Body, html.EscapeString(hostileName), path)
		require.NotContains(t, page.Body, "<script>alert", path)
		require.NotContains(t, page.Body, `href="javascript:`, path)
		require.Contains(t, page.Header.Get("Content-Security-Policy"), "default-src 'none'")
		require.NotContains(t, page.Header.Get("Content-Security-Policy"), "unsafe")
	}
}

func TestAClosedSchoolLeadsToItsSuccessor(t *testing.T) {
	node := start(t)
	page := get(node.Client, "/establishments/100001").Body
	require.Regexp(t, `(?s)closed on 31 August 2020.*It continues as <a[^>]*/establishments/100002.*<h1`, page)
	require.Contains(t, get(node.Client, "/establishments/100002").Body, "Old Oak School", "a link with no link back counts")
}

func TestAddresses(t *testing.T) {
	node := start(t)
	for path, want := range map[string]struct {
		status int
		text   string
	}{
		"/Establishments/Establishment/Details/100001": {200, "Old Oak School"},
		"/groups/GROUP/details/2001/":                  {200, "Oak Trust"},
		"/search?q=oak+trust":                          {200, "/groups/2001"},
		"/sitemap.xml":                                 {200, "/sitemaps/groups/1"},
		"/sitemaps/establishments/1":                   {200, "/establishments/100002</loc>"},
		"/establishments/100002":                       {200, `"@type":"School"`},
		"/developers/examples/1":                       {200, "totalCount"},
		"/developers/schema/Query":                     {200, "[Establishment]!"},
		"/establishments?page=99999999999":             {200, "not that many pages"},
		"/establishments?age=ten":                      {422, "must be a whole number"},
		"/establishments?phase=nonsense":               {422, "Remove filter"},
		"/establishments?near=nowhere":                 {422, `href="#near"`},
		"/establishments/100002?as-of=31/2/2020":       {422, "must be a real date"},
		"/establishments/100002?as-of=2001-01-01":      {422, "past begins"},
		"/establishments/999":                          {404, "Establishment not found"},
		"/establishments/99999999999999999999":         {404, "Establishment not found"},
		"/establishments/0":                            {404, "Establishment not found"},
		"/groups/oak":                                  {404, "Group not found"},
		"/local-authorities/nowhere":                   {404, "Local authority not found"},
		"/exports/nothing":                             {404, "Download not found"},
		"/sitemaps/groups/2":                           {404, "Page not found"},
		"/nothing":                                     {404, "Search the register"},
		"/workspace/approvals?overdue=yes":             {200, "returnTo=%2Fworkspace%2Fapprovals%3Foverdue%3Dyes"},
	} {
		page := get(node.Client, path)
		require.Equal(t, want.status, page.Status, path)
		require.Contains(t, page.Body, want.text, path)
	}
}

func TestChangesAreAnAtomFeed(t *testing.T) {
	node := start(t)
	node.Apply(apptest.Update(register.Establishments, 100002, apptest.Fields{"headLastName": "Ash"}))
	var feed struct {
		XMLName xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
		Entries []struct {
			Title   string `xml:"title"`
			Content string `xml:"content"`
		} `xml:"entry"`
	}
	require.NoError(t, xml.Unmarshal([]byte(get(node.Client, "/changes.atom?urn=100002").Body), &feed))
	require.Equal(t, hostileName, feed.Entries[0].Title)
	require.Contains(t, feed.Entries[0].Content, "Head's last name changed from Elm to Ash")
	require.NotContains(t, feed.Entries[0].Content, "Last changed")
}

func TestAnEstablishmentPageIsOneOperation(t *testing.T) {
	node := start(t)
	var operations []string
	counting := api.InProcess(func(_ context.Context, params *graphql.RawParams) *graphql.Response {
		operations = append(operations, params.OperationName)
		return &graphql.Response{Data: json.RawMessage(node.Query(params.Query, params.Variables).Raw)}
	})
	mux := http.NewServeMux()
	require.NoError(t, frontend.Mount(mux, frontend.Config{Site: ui.Site{API: counting}}))
	page := httptest.NewRecorder()
	mux.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/establishments/100001", nil))
	require.Contains(t, page.Body.String(), "Old Oak School")
	require.Equal(t, []string{"EstablishmentPage"}, operations)
}

func TestAFormActsOnceAndOnlyOnWhatWasChanged(t *testing.T) {
	node := start(t)
	client := backOffice(t, node)
	form := formIn(get(client, contactForm))
	node.Apply(apptest.Update(register.Establishments, 100002, apptest.Fields{"headLastName": "Ash"}))
	form.Set("headFirstName", "Pat")
	form.Set("action", "submit")

	require.Equal(t, http.StatusForbidden, post(client.WithHeader("Sec-Fetch-Site", "cross-site"), contactForm, form).Status)
	var clicks sync.WaitGroup
	replies := make([]apptest.Reply, 3)
	for i := range replies {
		clicks.Go(func() { replies[i] = post(client, contactForm, form) })
	}
	clicks.Wait()
	for _, reply := range replies {
		require.Contains(t, reply.Body, "Changes sent together")
	}
	data := client.Query(`{ changeRequests { totalCount } establishment(urn: 100002) { headFirstName headLastName } }`, nil)
	require.JSONEq(t, `{"changeRequests":{"totalCount":1},"establishment":{"headFirstName":"Pat","headLastName":"Ash"}}`, data.Raw)
}

func TestPagesKeepToTheViewersPowers(t *testing.T) {
	node := start(t)
	school := node.WithToken(authtest.NewUser(t, node.Pool, "office@old-oak.example", auth.Scope{Group: auth.School, URN: 100001}).Token)
	for _, path := range []string{contactForm, "/admin", "/admin/users"} {
		require.Equal(t, http.StatusForbidden, get(school, path).Status, path)
	}
	require.Equal(t, http.StatusForbidden, post(node.Client, "/sign-in", url.Values{"action": {"office@old-oak.example"}}).Status)
}

func TestOneClickSignInIsOnlyForThisMachine(t *testing.T) {
	const email = "school@demo.example"
	node := start(t, func(config *app.Config) { config.Personas = []frontend.Persona{{Email: email, Role: "a school"}} })
	authtest.NewUser(t, node.Pool, email, auth.Scope{Group: auth.School, URN: 100002})
	signIn := func(edit func(*http.Request)) *http.Response {
		request, err := http.NewRequest(http.MethodPost, node.URL+"/sign-in?returnTo=//elsewhere.example", strings.NewReader("action="+email))
		require.NoError(t, err)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		edit(request)
		response, err := http.DefaultTransport.RoundTrip(request)
		require.NoError(t, err)
		_, err = io.Copy(io.Discard, response.Body)
		require.NoError(t, err)
		return response
	}
	for status, edits := range map[int][]func(*http.Request){
		http.StatusSeeOther: {func(*http.Request) {}},
		http.StatusForbidden: {
			func(r *http.Request) { r.Host = "register.example" },
			func(r *http.Request) { r.Header.Set("X-Forwarded-For", "192.0.2.1") },
		},
	} {
		for _, edit := range edits {
			response := signIn(edit)
			require.NoError(t, response.Body.Close())
			require.Equal(t, status, response.StatusCode)
			require.Equal(t, status == http.StatusSeeOther, len(response.Cookies()) == 1)
			require.NotContains(t, response.Header.Get("Location"), "elsewhere")
		}
	}
}

func TestCompaniesHouseFillsAGroupsForms(t *testing.T) {
	fake := companieshousetest.New(t, companieshouse.Company{Number: "09990001", Name: "ACORN LEARNING TRUST", Status: "active"})
	node := start(t, func(config *app.Config) {
		config.CompaniesHouseURL, config.CompaniesHouseKey = fake.URL, companieshousetest.Key
	})
	office := officer(t, node)
	for _, path := range []string{"/workspace/new-group?answered=yes&type=06", "/workspace/groups/2001/edit/details"} {
		filled := office.open(path).fill("groupId", "TR09001").fill("company", "acorn").enter("company").press("Use ACORN LEARNING TRUST")
		require.Equal(t, "ACORN LEARNING TRUST", filled.holds("name"))
		require.Equal(t, "09990001", filled.holds("companiesHouseNumber"))
		require.Equal(t, "TR09001", filled.holds("groupId"), "what was typed is kept")
		filled.enter("name").lacks("Use ACORN")
	}
}

func TestTilesAreAllowedByThePolicy(t *testing.T) {
	node := start(t, func(config *app.Config) { config.MapTiles.URL = "https://{s}.tiles.example/{z}/{x}/{y}.png" })
	require.Contains(t, get(node.Client, "/").Header.Get("Content-Security-Policy"), "img-src 'self' data: https://*.tiles.example")
	require.ErrorContains(t, ui.Tiles{URL: "tiles.example"}.Check(), "GIAS_MAP_TILES_URL")
}
