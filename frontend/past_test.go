package frontend_test

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

// startWithAPast serves a register that began on 1 March 2020. Everything in it was renamed on 1 March 2021, to a name
// with "Later" in it.
func startWithAPast(t *testing.T) *apptest.Node {
	t.Helper()
	var year atomic.Int64
	year.Store(2020)
	node := start(t, func(config *app.Config) {
		config.Now = func() time.Time {
			if year.Load() == 0 {
				return time.Now()
			}
			return time.Date(int(year.Load()), time.March, 1, 12, 0, 0, 0, time.UTC)
		}
	})
	_, err := node.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
		return set.PutCodes(t.Context(), register.Code{List: register.LocalAuthorities.Name, Code: "383", Name: "Oakshire"})
	})
	require.NoError(t, err)
	type f = apptest.Fields
	node.Apply(
		apptest.Update(register.Establishments, 100002, f{
			"name": "Oak School", "localAuthority": "383", "postcode": "LS6 2AB", "easting": "428000", "northing": "436000", "numberOfPupils": "200",
		}),
		apptest.Relate(register.Memberships, 100002, 2001, nil),
		apptest.Create(register.Governors, 1, f{"urn": "100002", "role": "1", "surname": "Oakley"}))
	year.Store(2021)
	node.Apply(
		apptest.Update(register.Establishments, 100002, f{"name": "Oak Later School", "numberOfPupils": "250"}),
		apptest.Update(register.Groups, 2001, f{"name": "Oak Later Trust"}),
		apptest.Create(register.Establishments, 100003, f{"name": "Oak Later Academy", "type": "34", "status": "1", "localAuthority": "383"}),
		apptest.Relate(register.Memberships, 100003, 2001, nil))
	year.Store(0)
	return node
}

var (
	siteLink = regexp.MustCompile(`(?:<a [^>]*href|data-more|data-suggest)="(/[^"#]*)[^>]*>([^<]*)|"url":"([^"]*)"`)
	// A record's history runs to the present, as it leads to each of the record's days.
	recordHistory = regexp.MustCompile(`(?s)<h2 id="history">.*?</ol>`)
	timeless      = []string{"/developers", "/about", "/sign-in", "/workspace", "/match", "/changes.atom", "/extracts/"}
)

func TestADateStaysInEveryLink(t *testing.T) {
	node := startWithAPast(t)
	const day = "2020-12-25"
	queue := []string{"/?as-of-day=25&as-of-month=12&as-of-year=2020", "/search?q=oak&as-of=25/12/2020", "/suggestions?q=oak&as-of=" + day}
	kinds := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		page := get(node.Client, queue[0])
		require.Equal(t, 200, page.Status, queue[0])
		body := recordHistory.ReplaceAllString(page.Body, "")
		require.NotContains(t, body, "Later", queue[0])
		if strings.HasPrefix(page.Header.Get("Content-Type"), "text/html") {
			require.Contains(t, body, "This is what the register said on 25 December 2020", queue[0])
		}
		for _, link := range siteLink.FindAllStringSubmatch(body, -1) {
			address, err := url.Parse(html.UnescapeString(link[1] + link[3]))
			require.NoError(t, err)
			isTimeless := slices.ContainsFunc(timeless, func(prefix string) bool { return strings.HasPrefix(address.Path, prefix) })
			if strings.HasSuffix(address.Path, "/compare") {
				require.Equal(t, day, address.Query().Get("from"), "%s links to %s", queue[0], address)
				continue
			}
			if strings.HasPrefix(address.Path, "/edubase/downloads/") {
				require.Contains(t, address.Path, strings.ReplaceAll(day, "-", ""), "%s links to %s", queue[0], address)
				continue
			}
			if isTimeless || address.Host != "" || link[2] == "See it as it is today" {
				continue
			}
			query := address.Query()
			require.Equal(t, day, query.Get("as-of"), "%s links to %s", queue[0], address)
			if kind := address.Path + query.Get("view"); !kinds[kind] {
				if strings.HasSuffix(address.Path, "/points") {
					address.RawQuery += "&within=-9,49,2,61"
				}
				kinds[kind], queue = true, append(queue, address.String())
			}
		}
	}
	for _, kind := range []string{
		"/establishments/100002", "/establishments/points", "/establishments/download", "/groups/2001", "/governors", "/local-authorities/383", "/changes",
	} {
		require.Contains(t, kinds, kind)
	}
}

func TestADayThatCannotBeShownIsNeverShownAsToday(t *testing.T) {
	node := startWithAPast(t)
	for path, want := range map[string]struct {
		status int
		text   string
	}{
		"/establishments?q=oak&as-of=2020-02-29":  {422, "the same as or after 1 March 2020"},
		"/groups/2001?as-of=2999-01-01":           {422, "today or in the past"},
		"/governors?as-of-day=1":                  {422, "must include a day, a month and a year"},
		"/establishments/100003?as-of=2021-02-28": {404, "No version from that date"},
	} {
		page := get(node.Client, path)
		require.Equal(t, want.status, page.Status, path)
		require.Contains(t, page.Body, want.text, path)
		require.NotContains(t, page.Body, "Later School", path)
	}
	require.Equal(t, "oak", formIn(get(node.Client, "/establishments?q=oak&as-of=2020-02-29")).Get("q"), "the search is kept")
	require.Contains(t, get(node.Client, "/establishments/100003?as-of=2021-03-01").Body, "Oak Later Academy", "a day's own changes show")
	require.NotContains(t, get(node.Client, "/establishments?as-of-day=&as-of-month=&as-of-year=").Body, "Past version")
}

// downloaded asks for a file from a download page, and returns its content.
func downloaded(t *testing.T, node *apptest.Node, path string) string {
	t.Helper()
	form := formIn(get(node.Client, path))
	form.Set("format", "CSV")
	require.Contains(t, post(node.Client, path, form).Body, "Your download")
	var id string
	var run int64
	require.NoError(t, node.Pool.QueryRow(t.Context(), "select id::text, run_id from extract_files order by serial desc").Scan(&id, &run))
	require.NoError(t, node.StartWorkers(t.Context()))
	defer node.Queue.Stop()
	_, err := node.Queue.Follow(t.Context(), run, nil)
	require.NoError(t, err)
	file := node.Query(`query($id: ID!) { extractFile(id: $id) { path failure } }`, apptest.Vars{"id": id}).Get("extractFile")
	require.Empty(t, file.Get("failure").String())
	return get(node.Client, file.Get("path").String()).Body
}

func TestAPastTrustsDownloadHoldsItsMembersThen(t *testing.T) {
	node := startWithAPast(t)
	file := downloaded(t, node, "/establishments/download?group=2001&as-of=2020-12-25")
	require.Contains(t, file, "Oak School")
	require.NotContains(t, file, "Later")
}
