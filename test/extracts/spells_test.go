package extracts_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func TestTheHistoryOfTrustsIsAsItsReadersExpectAndReadsBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	named := func(name, value string) workflow.Edit { return workflow.Named(register.Memberships, name, value) }
	_, err := w.Admin.AddCode(authtest.Operator(t), register.Code{List: register.LocalAuthorities.Name, Code: "201", Name: "Northshire"})
	require.NoError(t, err)
	w.Apply(
		apptest.Update(register.Establishments, 100002, apptest.Fields{"localAuthority": "201", "establishmentNumber": "42", "phase": "2", "openDate": "2010-09-01"}),
		apptest.Create(register.Groups, 5003, apptest.Fields{"name": "Empty Trust", "type": "06", "status": "OPEN", "incorporatedDate": "2024-05-01"}),
		workflow.Create(register.Memberships, register.Key{ID: 100002, Other: 5001, Spell: 1}, named("joinedDate", "2010-09-01"), named("leftDate", "2019-03-31")),
		workflow.Create(register.Memberships, register.Key{ID: 100001, Other: 5001},
			named("joinedDate", "2011-01-01"), named("leftDate", "2019-03-31"), named("leftDateBasis", register.LeftOnClosure)))
	w.publish()

	columnsOf := func(file string, wanted ...string) (lines []string) {
		rows := parseCSV(t, file)
		for _, row := range rows[1:] {
			var cells []string
			for _, header := range wanted {
				cells = append(cells, row[slices.Index(rows[0], header)])
			}
			lines = append(lines, strings.Join(cells, ","))
		}
		return lines
	}
	file := download(t, w.Client, official+"academiesmatmembership20260701.csv")
	require.Equal(t, []string{
		"100001,5001,2011-01-01,2019-03-31,", "100002,5001,2021-09-01,,", "100002,5001,2010-09-01,2019-03-31,", "100002,5002,2019-04-01,2021-08-31,",
		",5003,,,2024-05-01",
	}, columnsOf(file, "URN", "Group UID", "Date Joined Group", "Date Left Group", "Group Open Date"))
	require.Equal(t, "201/0042,Primary,2010-09-01,,",
		columnsOf(file, "DfE Number", "PhaseOfEducation (name)", "Establishment OpenDate", "Establishment CloseDate", "Group Closed Date")[1])
	require.Equal(t, []string{"100001,5001", "100002,5001"}, columnsOf(download(t, w.Client, official+"alllinksdatalatest.csv"), "URN", "Group UID"),
		"a school keeps the groups that it closed in")

	copied := apptest.Start(t)
	for _, name := range []string{"edubasealldata", "academiesmatmembership"} {
		require.NotContains(t, copied.Import(apptest.File(t, name+".csv", download(t, w.Client, official+name+"latest.csv"))).Stderr, name, "no row or column has a warning")
	}
	require.JSONEq(t, `{"establishment": {"memberships": [{"joinedDate": "2010-09-01"}, {"joinedDate": "2021-09-01"}, {"joinedDate": "2019-04-01"}]},
		"group": {"name": "Empty Trust"}}`,
		copied.Query(`{ establishment(urn: 100002) { memberships(includeEnded: true) { joinedDate } } group(uid: 5003) { name } }`, nil).Raw)
}
