package frontend_test

import (
	"encoding/csv"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func fileAt(t *testing.T, node *apptest.Node, address string) [][]string {
	t.Helper()
	file := get(node.Client, address)
	require.Contains(t, file.Header.Get("Content-Disposition"), ".csv", file.Body)
	rows, err := csv.NewReader(strings.NewReader(file.Body)).ReadAll()
	require.NoError(t, err)
	return rows
}

func TestASearchIsComparedOnTwoDates(t *testing.T) {
	node := startWithAPast(t)
	const days = "from=2020-12-25&to=2021-03-01"
	page := get(node.Client, "/establishments/compare?la=383&"+days)
	for _, text := range []string{
		"This is what the register said on 25 December 2020 and on 1 March 2021", "2 establishments changed", "Renamed from Oak School to Oak Later School",
		"Number of pupils changed from 200 to 250", `href="/establishments/100003?as-of=2021-03-01"`,
	} {
		require.Contains(t, page.Body, text)
	}
	require.Equal(t, [][]string{
		{"URN", "Earlier URN", "Name", "Local authority", "Change", "Field", "Before", "After"},
		{"100002", "100002", "Oak Later School", "Oakshire", "Renamed", "Name", "Oak School", "Oak Later School"},
	}, fileAt(t, node, "/establishments/compare.csv?la=383&change=renamed&"+days))
	require.Equal(t, []string{"Edited", "Number of pupils", "200", "250"}, fileAt(t, node, "/establishments/compare.csv?la=383&field=numberOfPupils&"+days)[1][4:])

	const figures = "?la=383&view=figures&by=la&" + days
	page = get(node.Client, "/establishments/compare"+figures)
	require.Equal(t, []string{"Local authority|25 December 2020|1 March 2021|Change", "Oakshire|1|2|+1", "All|1|2|+1"}, rowsOf(t, page, "The figures on each date"))
	link := regexp.MustCompile(`<a href="([^"]+)">1</a>`).FindStringSubmatch(page.Body)
	require.Contains(t, get(node.Client, html.UnescapeString(link[1])).Body, "<h2>1 establishment</h2>")
	require.Equal(t, []string{"383", "Oakshire", "1", "2", "1", "200", "250", "50"}, fileAt(t, node, "/establishments/compare.csv"+figures)[1][:8])

	require.Contains(t, rowsOf(t, get(node.Client, "/groups/compare?q=later&"+days), "The figures on each date"), "All|0|1|+1")
	require.Contains(t, rowsOf(t, get(node.Client, "/governors/compare?q=oakley&"+days), "The figures on each date"), "All|1|1|0")

	for address, problem := range map[string]string{
		"/establishments/compare?from=2020-02-29": "the same as or after 1 March 2020", "/groups/compare?from=2021-01-02&to=2021-01-01": "must not be after",
		"/establishments/compare?age=ten": "must be a whole number", "/establishments/compare.csv?field=colour": "not among the fields",
		"/establishments/compare?view=figures&la=none": "neither a code nor a name",
	} {
		page := get(node.Client, address)
		require.Equal(t, http.StatusUnprocessableEntity, page.Status, address)
		require.Contains(t, page.Body, problem)
	}
}

func TestARegisterWithNoPastIsComparedByItsOwnDates(t *testing.T) {
	node := start(t)
	_, opened := yearsAgo(5)
	var changes []workflow.Change
	for urn := 200001; urn <= 200250; urn++ {
		changes = append(changes, apptest.Create(register.Establishments, urn, apptest.Fields{"name": "=Larch", "status": "1", "openDate": opened}))
	}
	node.Apply(changes...)
	require.Contains(t, get(node.Client, "/establishments/compare?q=larch").Body, "This is what we now know was open on")

	_, before := yearsAgo(6)
	rows := fileAt(t, node, "/establishments/compare.csv?q=larch&basis=dates&from="+before)
	require.Len(t, rows, 251, "the file has every page")
	require.Equal(t, []string{"200250", "200250", "'=Larch", "", "Opened", "Open date", "", opened}, rows[250])
}
