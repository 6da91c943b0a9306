package partners_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func attribute(element *html.Node, name string) string {
	for _, a := range element.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// submit fills in a page's form as a script does, ticking the boxes with these ids.
func (w *world) submit(page apptest.Reply, action string, ids ...string) apptest.Reply {
	w.t.Helper()
	document, err := html.Parse(strings.NewReader(page.Body))
	require.NoError(w.t, err)
	for form := range document.Descendants() {
		if form.Data != "form" || attribute(form, "action") != action {
			continue
		}
		values := url.Values{}
		for input := range form.Descendants() {
			if input.Data == "input" && (attribute(input, "type") == "hidden" || slices.Contains(ids, attribute(input, "id"))) {
				values.Add(attribute(input, "name"), attribute(input, "value"))
			}
		}
		return w.WithHeader("Content-Type", "application/x-www-form-urlencoded").Send(strings.ToUpper(attribute(form, "method")), action, []byte(values.Encode()))
	}
	require.FailNow(w.t, "no form posts to "+action, "%d %s", page.Status, page.Body)
	return apptest.Reply{}
}

func TestAScriptFillsInTheOldDownloadForm(t *testing.T) {
	t.Parallel()
	w := newWorld(t, asDeployed)
	today := register.Today(time.Now()).Time().Format("20060102")
	for range 2 { // Before any file has been published, and after.
		form := w.Send(http.MethodGet, "/Downloads", nil)
		require.NotContains(t, form.Body, `value="snapshot_`)
		ready := w.submit(form, "/Downloads/Collate", "establishment-fields-csv-checkbox", "establishment-links-csv-checkbox")
		require.Contains(t, ready.Body, `type="submit" value="Results.zip"`)
		files := unzip(t, []byte(w.submit(ready, "/Downloads/Download/Extract").Body))
		require.Len(t, files, 2)
		require.Equal(t, "Wren Academy", rowsOf(t, files["edubasealldata"+today+".csv"])[2]["EstablishmentName"])
		require.Equal(t, "199900", rowsOf(t, files["links_edubasealldata"+today+".csv"])[0]["LinkURN"])
		require.Contains(t, w.submit(form, "/Downloads/Collate").Body, "Select the files that you want")
		w.run("job", "run", "extracts", "--wait", "-o", "names=edubasealldata,links_edubasealldata")
	}
}

func TestAnOldSearchLeadsToTheSameSearch(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const dropped = "could not be carried over"
	for path, c := range map[string]struct{ has, lacks string }{
		"/Search": {"Wren Academy", dropped},
		"/Search/Results?SelectedTab=Establishments&SearchType=Text&TextSearchModel.Text=wren&OpenOnly=true&OpenOnly=false": {"Wren Academy", "Larkfield School"},
		"/Establishments/Search?SearchType=EstablishmentAll&b=3":                                                            {"Larkfield School", "Wren Academy"},
		"/establishments/search?a=28&6.Day=1&6.Month=1&6.Year=2017":                                                         {"Wren Academy", "Fierté"},
		"/Establishments/Search?tok=8TvWX3Qh":                                                                               {dropped, "Page not found"},
		"/Groups/Search?GroupSearchModel.Text=larkfield&SelectedGroupTypeIds=6":                                             {"Larkfield Learning Trust", "Larkfield Academy Trust"},
		"/Search?SelectedTab=Groups&GroupSearchModel.Text=larkfield+academy":                                                {"Larkfield Academy Trust", dropped},
		"/Governors/Search?GovernorSearchModel.Surname=Example":                                                             {"Pat", dropped},
	} {
		page := w.Send(http.MethodGet, path, nil)
		require.Equal(t, http.StatusOK, page.Status, path)
		require.Contains(t, page.Body, c.has, path)
		require.NotContains(t, page.Body, c.lacks, path)
	}
}

func TestAnAnalystGetsTheFilesOfTheFirstOfTheMonth(t *testing.T) {
	t.Parallel()
	w := newEmptyWorld(t, asDeployed)
	const (
		schools = "URN,LA (code),EstablishmentNumber,EstablishmentName,EstablishmentStatus (code),PhaseOfEducation (code),OpenDate\n"
		groups  = "Group UID,Group Name,Group Type (code),Incorporated on (open date),Closed Date\n" +
			"99003,First Trust,06,10/01/2012,\n99004,Second Trust,06,01/02/2016,31/03/2020\n99005,Empty Trust,06,01/05/2020,\n"
		spells = "URN,Group UID,Date Joined Group,Date Left Group\n" +
			"190002,99003,2012-09-01,2016-08-31\n190002,99004,2016-09-01,2019-08-31\n190002,99003,2019-09-01,\n"
	)
	w.ImportOn("2024-04-20", schools+"190002,201,2902,Hill Top Academy,1,2,01-09-2012\n", groups, spells)
	w.ImportOn("2024-05-10", schools+"190002,201,2902,Hill Crest Academy,1,2,01-09-2012\n")
	fetch := func(name string) apptest.Reply {
		return w.Send(http.MethodGet, "/edubase/downloads/public/"+name+".csv", nil)
	}

	require.Equal(t, "Hill Top Academy", rowsOf(t, fetch("edubasealldata20240501").Body)[0]["EstablishmentName"])
	require.Equal(t, "Hill Crest Academy", rowsOf(t, fetch("edubasealldata20240601").Body)[0]["EstablishmentName"])
	var read []string
	for _, row := range rowsOf(t, fetch("academiesmatmembership20240501").Body) {
		var cells []string
		for heading := range strings.SplitSeq("URN,DfE Number,PhaseOfEducation (name),Establishment OpenDate,Establishment CloseDate,"+
			"Group UID,Group Open Date,Group Closed Date,Date Joined Group,Date Left Group", ",") {
			require.Contains(t, row, heading)
			cells = append(cells, row[heading])
		}
		read = append(read, strings.Join(cells, ","))
	}
	require.ElementsMatch(t, []string{
		"190002,201/2902,Primary,2012-09-01,,99003,2012-01-10,,2012-09-01,2016-08-31",
		"190002,201/2902,Primary,2012-09-01,,99004,2016-02-01,2020-03-31,2016-09-01,2019-08-31",
		"190002,201/2902,Primary,2012-09-01,,99003,2012-01-10,,2019-09-01,",
		",,,,,99005,2020-05-01,,,",
	}, read)

	early := fetch("edubasealldata20240401")
	require.Equal(t, http.StatusNotFound, early.Status)
	require.Contains(t, early.Body, "past begins on 2024-04-20")
	require.Equal(t, http.StatusNotFound, fetch("edubasealldata20990101").Status)
	made := 3
	for ; fetch("allgroupslinksdata20240501").Status == http.StatusOK; made++ {
		require.Less(t, made, 2*extract.OnDemandPerHour)
	}
	require.GreaterOrEqual(t, made, extract.OnDemandPerHour)
	require.Equal(t, http.StatusTooManyRequests, fetch("allgroupslinksdata20240501").Status)
}

func TestAPastDaysFilesOfLinksHaveThatDaysMembers(t *testing.T) {
	t.Parallel()
	w := newEmptyWorld(t, asDeployed)
	const (
		schools = "URN,LA (code),EstablishmentNumber,EstablishmentName,TypeOfEstablishment (code),EstablishmentStatus (code)\n" +
			"190002,201,2902,Hill Top Academy,34,1\n"
		groups = "Group UID,Group Name,Group Type (code)\n99003,First Trust,06\n99004,Second Trust,06\n"
		spells = "URN,Group UID,Date Joined Group,Date Left Group\n190002,99003,2012-09-01,2016-08-31\n190002,99004,2016-09-01,\n"
	)
	w.ImportOn("2024-04-20", schools, groups, spells)
	w.Apply(apptest.Update(register.Groups, 99004, fields{"name": "Later Trust"}))
	for _, name := range []string{"alllinksdata", "grouplinks_edubaseallacademiesandfree"} {
		reply := w.Send(http.MethodGet, "/edubase/downloads/public/"+name+"20240501.csv", nil)
		require.Equal(t, http.StatusOK, reply.Status, name)
		require.Contains(t, reply.Body, "Second Trust", name)
		require.NotContains(t, reply.Body, "First Trust", name)
	}
}
