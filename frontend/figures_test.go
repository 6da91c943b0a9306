package frontend_test

import (
	"encoding/csv"
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

var (
	tableRow = regexp.MustCompile(`(?s)<tr>.*?</tr>`)
	anyTags  = regexp.MustCompile(`(\s*<[^>]+>\s*)+`)
)

// rowsOf returns the text of each row of the table that has a label, with a bar between its cells that are not empty.
func rowsOf(t *testing.T, page apptest.Reply, label string) (rows []string) {
	t.Helper()
	_, rest, found := strings.Cut(page.Body, `role="group" aria-label="`+label+`"`)
	require.True(t, found, page.Body)
	table, _, _ := strings.Cut(rest, "</table>")
	for _, row := range tableRow.FindAllString(table, -1) {
		rows = append(rows, html.UnescapeString(strings.Trim(anyTags.ReplaceAllString(row, "|"), "|")))
	}
	return rows
}

// yearsAgo returns a year, and its first of March.
func yearsAgo(n int) (year, day string) {
	year = strconv.Itoa(register.Today(time.Now()).Time().Year() - n)
	return year, year + "-03-01"
}

func startWithFigures(t *testing.T) *apptest.Node {
	t.Helper()
	node := start(t)
	_, three := yearsAgo(3)
	_, one := yearsAgo(1)
	node.Import(apptest.File(t, "schools.csv", "URN,EstablishmentName,LA (code),LA (name),EstablishmentStatus (code),TypeOfEstablishment (code),PhaseOfEducation (code),NumberOfPupils,SchoolCapacity,OpenDate,CloseDate\n"+
		"100011,Ash,383,Leeds,1,01,2,100,200,,\n100012,Elm,383,Leeds,1,34,2,300,,"+three+",\n100013,Fir,383,Leeds,1,34,,,50,,\n100014,Yew,383,Leeds,2,01,4,900,900,,"+one+"\n"))
	node.Apply(
		apptest.Create(register.Groups, 2002, apptest.Fields{"name": "=Fen & Wash", "type": "06", "status": register.GroupOpen}),
		apptest.Relate(register.Memberships, 100011, 2002, apptest.Fields{"joinedDate": three, "leftDate": one}),
		apptest.Relate(register.Memberships, 100012, 2002, apptest.Fields{"joinedDate": three}),
		apptest.Relate(register.Memberships, 100013, 2002, nil),
		apptest.Relate(register.Memberships, 100014, 2002, apptest.Fields{"joinedDate": three}),
	)
	return node
}

func TestASearchIsBrokenDown(t *testing.T) {
	node := startWithFigures(t)
	require.Contains(t, get(node.Client, "/establishments?la=383&open=yes").Body, `href="/establishments/breakdown?la=383&amp;open=yes"`)

	page := get(node.Client, "/establishments/breakdown?la=383&open=yes")
	require.Equal(t, []string{
		"Phase|Establishments|Pupils|Places|Places filled|Free school meals", "Primary|2|400|200|50.0%", "Not recorded|1|50", "All|3|400|250|50.0%",
	}, rowsOf(t, page, "The breakdown"))

	crossed := get(node.Client, "/establishments/breakdown?la=383&by=trust&and=phase")
	require.Equal(t, []string{"Trust|Primary|Secondary|Not recorded", "=Fen & Wash|1|1|1", "Not recorded|1"}, rowsOf(t, crossed, "The breakdown"))
	links := regexp.MustCompile(`<a href="(/establishments\?[^"]+)">1</a>`).FindAllStringSubmatch(crossed.Body, -1)
	require.Len(t, links, 4)
	for _, link := range links {
		require.Contains(t, get(node.Client, html.UnescapeString(link[1])).Body, "<h2>1 establishment</h2>", link[1])
	}

	file := get(node.Client, "/establishments/breakdown.csv?la=383&open=yes&by=trust")
	require.Contains(t, file.Header.Get("Content-Disposition"), "establishments-by-trust.csv")
	rows, err := csv.NewReader(strings.NewReader(file.Body)).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 3)
	require.Equal(t, []string{"Trust (code)", "Trust (name)", "Establishments", "Pupils", "Places", "Places filled (%)"}, rows[0][:6])
	require.Equal(t, []string{"2002", "'=Fen & Wash", "2", "300", "50", ""}, rows[1][:6])
	require.Equal(t, []string{"", "", "1", "100", "200", "50.00"}, rows[2][:6])

	require.Equal(t, []string{"Type|Groups", "Multi-academy trust|1", "All|1"}, rowsOf(t, get(node.Client, "/groups/breakdown?min-members=2"), "The breakdown"))
	for address, problem := range map[string]string{
		"/establishments/breakdown?by=colour": "Choose a field from the list", "/governors/breakdown?by=role&and=role": "Choose two different fields",
		"/establishments/breakdown?age=ten": "must be a whole number", "/establishments/breakdown?la=none": "neither a code nor a name",
	} {
		page := get(node.Client, address)
		require.Equal(t, http.StatusUnprocessableEntity, page.Status, address)
		require.Contains(t, page.Body, problem)
	}
}

func TestASearchPageLeavesOutAndFindsGaps(t *testing.T) {
	node := startWithFigures(t)
	_, five := yearsAgo(5)
	for query, want := range map[string]string{
		"not-phase=2": "2 establishments", "not-phase=2&not-type=01": "1 establishment", "no=capacity&no=numberOfPupils": "2 establishments",
		"no=trust": "1 establishment", "open-on=" + five: "3 establishments", "trust=2002": "3 establishments",
	} {
		page := get(node.Client, "/establishments?la=383&"+query)
		require.Contains(t, page.Body, "<h2>"+want+"</h2>", query)
		require.Contains(t, page.Body, "Clear all", query)
	}
}

func TestChartsHaveTheirFiguresBesideThem(t *testing.T) {
	node := startWithFigures(t)
	year := func(ago int) string {
		year, _ := yearsAgo(ago)
		return year
	}
	trust := get(node.Client, "/groups/2002")
	require.Equal(t, []string{"Year|Members|Joined|Left", year(3) + "|4|3|0", year(2) + "|4|0|0", year(1) + "|2|0|2", year(0) + "|2|0|0"},
		rowsOf(t, trust, "Members, arrivals and departures in each year"))
	require.Contains(t, trust.Body, "From 4 members in "+year(3)+" to 2 in "+year(0)+".")
	require.Equal(t, 2, strings.Count(trust.Body, `role="img"`))

	authority := rowsOf(t, get(node.Client, "/local-authorities/383"), "Open establishments of each kind")
	require.Subset(t, authority, []string{year(4) + "|1|2|3", year(3) + "|2|2|4", year(1) + "|2|1|3"})

	require.NotContains(t, get(node.Client, "/establishments/100011").Body, "Pupils over time")
	node.Apply(apptest.Update(register.Establishments, 100011, apptest.Fields{"censusDate": "2021-01-21"}))
	node.Apply(apptest.Update(register.Establishments, 100011, apptest.Fields{"censusDate": "2022-01-20", "numberOfPupils": "1250", "freeSchoolMealsPercentage": "12.5"}))
	school := get(node.Client, "/establishments/100011")
	require.Equal(t, []string{"Census|Pupils|Places|Free meals", "Jan 2021|100|200", "Jan 2022|1,250|200|12.5%"}, rowsOf(t, school, "Pupils at each census"))
	// The scale runs to 1,500 in 200 pixels.
	require.Contains(t, school.Body, `height="166.7"><title>Jan 2022, Pupils: 1,250</title>`)
}
