package frontend_test

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

// startTowns adds two Newports. In the first, schools lie further from ZZ1 1AA as their URNs fall, and two share a site.
func startTowns(t *testing.T) *apptest.Node {
	t.Helper()
	node := start(t)
	node.Import(apptest.File(t, "edubasealldata20240305.csv", ""+
		"URN,EstablishmentName,LA (code),LA (name),TypeOfEstablishment (code),EstablishmentStatus (code),PhaseOfEducation (code),"+
		"StatutoryLowAge,StatutoryHighAge,NumberOfPupils,Town,Postcode,Easting,Northing\n"+
		"100013,Near Nursery,201,Northshire,01,1,1,0,4,0,Newport,ZZ1 1AA,450000,300000\n"+
		"100012,Middle Infants,201,Northshire,01,1,2,4,7,90,Newport,ZZ1 2AA,452000,300000\n"+
		"100011,Middle Juniors,201,Northshire,01,1,2,7,11,120,Newport,ZZ1 2AA,452000,300000\n"+
		"100010,Far High,201,Northshire,01,1,4,11,16,900,Newport,ZZ1 3AA,454000,300000\n"+
		"100020,Isle School,202,Southshire,01,1,2,4,11,200,Newport,ZZ9 1AA,450000,90000\n"+
		"100030,Overseas School,000,Does not apply,01,1,2,4,11,50,,,,\n"), "--force")
	node.Apply(
		apptest.Relate(register.Memberships, 100010, 2001, apptest.Fields{"joinedDate": "2020-09-01"}),
		apptest.Create(register.Governors, 1, apptest.Fields{"urn": "100010", "role": "2", "forename": "Pat", "surname": "Example"}),
	)
	return node
}

var resultLink = regexp.MustCompile(`<h3><a href="/establishments/\d+[^"]*">([^<]+)`)

func resultsIn(page apptest.Reply) (names []string) {
	for _, match := range resultLink.FindAllStringSubmatch(page.Body, -1) {
		names = append(names, match[1])
	}
	return names
}

func TestASearchKeepsWhatWasAskedFor(t *testing.T) {
	node := startTowns(t)
	for path, want := range map[string][]string{
		"/establishments?age=0":                       {"Near Nursery"},
		"/establishments?max-pupils=0":                {"Near Nursery"},
		"/establishments?near=ZZ1+1AA&miles=2":        {"Near Nursery", "Middle Infants", "Middle Juniors"},
		"/establishments?near=ZZ1+1AA&miles=0.5":      {"Near Nursery"},
		"/establishments?q=zz11aa&phase=4":            {"Far High"},
		"/governors?q=ZZ9+1AA":                        {"Isle School"},
		"/establishments?la=201&sort=pupils&view=map": {"Far High", "Middle Juniors", "Middle Infants", "Near Nursery"},
	} {
		require.ElementsMatch(t, want, resultsIn(get(node.Client, path)), path)
	}
	for path, want := range map[string]string{
		"/establishments?near=ZZ1+1AA&miles=2":   `<option value="2" selected>2 miles`,
		"/establishments?near=ZZ1+1AA&miles=3":   `<option value="" selected>3 miles`,
		"/establishments?sort=pupils&view=map":   `<option value="pupils" selected>`,
		"/establishments?sort=pupils&age=20":     `<input type="hidden" name="sort" value="pupils"`,
		"/governors?q=example":                   "Far High</a>, Newport",
		"/establishments?q=nothing&phase=3":      "Phase: Middle deemed primary",
		"/establishments?not-phase=1&group=2001": "Phase: not Nursery",
		"/establishments?group=2001":             "In Oak Trust",
	} {
		require.Contains(t, get(node.Client, path).Body, want, path)
	}
	for _, path := range []string{"/local-authorities", "/establishments", "/governors"} {
		require.NotContains(t, get(node.Client, path).Body, "Does not apply", path)
	}
}

func TestASearchsFaultsAreInPlainWords(t *testing.T) {
	node := startTowns(t)
	for path, want := range map[string]string{
		"/establishments?near=YY1+1AA":                                `href="#near">No position is known for YY1 1AA`,
		"/establishments?min-pupils=9&max-pupils=1":                   `href="#max-pupils">Most pupils cannot be less than fewest pupils`,
		"/groups?min-members=9&max-members=1":                         `href="#max-members">Most members cannot be less than fewest members`,
		"/establishments?opened-from=2020-01-01&opened-to=2010-01-01": `href="#opened-to">‘Opened up to’ cannot be before`,
		"/establishments?near=ZZ1+1AA&miles=0":                        `href="#miles">The distance must be`,
		"/establishments?phase=nonsense":                              "does not know one of the filters",
		"/establishments/breakdown?near=YY1+1AA":                      "No position is known",
	} {
		page := get(node.Client, path).Body
		require.Contains(t, page, want, path)
		require.NotRegexp(t, `(?i)filter\.[a-z]`, page, path)
	}
}

func TestEachNamesakeIsSuggestedAsItself(t *testing.T) {
	node := startTowns(t)
	var found [][]string
	for _, address := range get(node.Client, "/suggestions?q=newport").Get(`#(name=="Newport")#.url`).Array() {
		found = append(found, resultsIn(get(node.Client, address.String())))
	}
	require.Equal(t, [][]string{{"Far High", "Middle Infants", "Middle Juniors", "Near Nursery"}, {"Isle School"}}, found)
	require.Equal(t, "Schools near this postcode", get(node.Client, "/suggestions?q=zz1+1aa").Get("0.detail").String())
}

func TestAMapMarksItsOriginAndNumbersItsList(t *testing.T) {
	node := startTowns(t)
	page := get(node.Client, "/establishments?near=ZZ1+1AA&miles=5&view=map").Body
	drawn := gjson.Parse(regexp.MustCompile(`(?s)data-map.*?<script[^>]*>(.*?)</script>`).FindStringSubmatch(page)[1])
	require.JSONEq(t, `["ZZ1 1AA", 5]`, drawn.Get("origin.[name,miles]").Raw)
	require.JSONEq(t, `[[1, "nursery"], [2, "primary"], [3, "primary"], [4, "secondary"]]`, drawn.Get("listed.#.[number,stage]").Raw)
	require.Regexp(t, `app-pin--secondary">4</span>\s*<h3><a[^>]*>Far High`, page)

	town := node.Query(`{ towns { name count latitude } }`, nil).Get("towns")
	require.JSONEq(t, `[["Newport", 4]]`, town.Get("#.[name,count]").Raw, "one school makes no town, and draws no namesake towards it")
	require.InDelta(t, drawn.Get("origin.at.0").Float(), town.Get("0.latitude").Float(), 0.01)
}

func TestATownMayBeNamedLikeAStreet(t *testing.T) {
	node := start(t)
	node.Import(apptest.File(t, "edubasealldata20240305.csv", ""+
		"URN,EstablishmentName,LA (code),LA (name),TypeOfEstablishment (code),EstablishmentStatus (code),Locality,Town,Easting,Northing\n"+
		"100010,First School,201,Northshire,01,1,Mill Street,Chester le Street,427000,551000\n"+
		"100011,Second School,201,Northshire,01,1,Mill Street,Chester le Street,427100,551000\n"+
		"100012,Third School,201,Northshire,01,1,Mill Street,Chester le Street,427200,551000\n"), "--force")
	require.JSONEq(t, `["Chester le Street"]`, node.Query(`{ towns { name } }`, nil).Get("towns.#.name").Raw)
}

func TestADownloadHoldsItsSearchInOrderAndSaysSo(t *testing.T) {
	node := startTowns(t)
	const address = "/establishments/download?near=ZZ1+1AA&miles=5&phase=1&phase=4"
	require.Contains(t, get(node.Client, address).Body, "Within 5 miles of ZZ1 1AA; Phase: Nursery; Phase: Secondary")

	waiting := post(node.Client, address, url.Values{"format": {"CSV"}})
	require.Contains(t, waiting.Body, "Within 5 miles of ZZ1 1AA")
	require.NoError(t, node.StartWorkers(t.Context()))
	awaitRun(t, node, "export")
	var id string
	require.NoError(t, node.Pool.QueryRow(t.Context(), "select id::text from extract_files").Scan(&id))
	link := regexp.MustCompile(`href="([^"]+)" download`).FindStringSubmatch(get(node.Client, "/exports/"+id).Body)
	require.Contains(t, link[1], "/establishments-within-5-miles-of-zz1-1aa-phase-nursery-phase-secondary-20")
	file := get(node.Client, html.UnescapeString(link[1])).Body
	require.Less(t, strings.Index(file, "Near Nursery"), strings.Index(file, "Far High"))
	require.Positive(t, strings.Index(file, "Near Nursery"))
}
