package graph_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

// everyLookUp has WHEN among the arguments of each field that can ask about the past.
const everyLookUp = `query($school: ID!) {
	establishments(search: "larkfield", filter: {groupUids: [2001]}, WHEN) {
		totalCount nodes { name trust { name } } totals { pupils } facets(fields: [STATUS]) { values { name count } } map { points { name latitude } } }
	groups(search: "fen", WHEN) { nodes { name establishments(search: "academy") { totalCount } } }
	governors(WHEN) { nodes { gid role { name } } }
	suggest(text: "larkfield a", WHEN) { name establishment { ukprn } }
	lookup(name: "local-authorities", WHEN) { name }
	nodes(ids: [$school], WHEN) { ... on Establishment { name } }
	establishmentsByUrn(urns: [100003, 100004], WHEN) { name }
	establishmentsByUkprn(ukprn: 10000001, WHEN) { name }
	establishmentsByDfeNumber(dfeNumber: "201/1234", WHEN) { name }
	groupsByUid(uids: [2001], WHEN) { name }
	groupsByGroupId(groupId: "TR1", WHEN) { name }
	groupsByCompaniesHouseNumber(companiesHouseNumber: "7000001", WHEN) { name }
	groupsByUkprn(ukprn: 10000002, WHEN) { name }
	governorsByGid(gids: [1, 3], WHEN) { role { name } }
	recentChanges(first: 1, WHEN) { nodes { revision } }
}`

func putAuthority(t *testing.T, node *apptest.Node, code, name string) {
	t.Helper()
	_, err := node.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
		return set.PutCodes(t.Context(), register.Code{List: register.LocalAuthorities.Name, Code: code, Name: name})
	})
	require.NoError(t, err)
}

func TestEveryLookUpAndSearchAnswersAsItDidAtTheTime(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	putAuthority(t, node, "201", "Fenshire")
	plant(node)
	node.Apply(
		apptest.Update(register.Establishments, 100003, fields{"ukprn": "10000001", "localAuthority": "201", "establishmentNumber": "1234", "numberOfPupils": "300"}),
		apptest.Update(register.Groups, 2001, fields{"groupId": "TR1", "companiesHouseNumber": "07000001", "ukprn": "10000002"}))
	school := apptest.Vars{"school": node.Query(`{ establishment(urn: 100003) { id } }`, nil).Get("establishment.id").String()}
	asked := func(when string) string { return strings.ReplaceAll(everyLookUp, "WHEN", when) }
	then, at := node.Query(asked("asOf: null"), school), node.Writer.Now()

	putAuthority(t, node, "202", "Washshire")
	node.Apply(
		apptest.Update(register.Establishments, 100003, fields{"name": "Wash School", "ukprn": "", "establishmentNumber": "4321", "easting": "500000"}),
		apptest.Create(register.Establishments, 100004, fields{"name": "Larkfield Annexe", "status": register.StatusOpen}),
		apptest.Update(register.Groups, 2001, fields{"name": "Wash Trust", "groupId": "", "companiesHouseNumber": "", "ukprn": ""}),
		apptest.Relate(register.Memberships, 100004, 2001, nil),
		apptest.Update(register.Governors, 1, fields{"role": "1"}),
		apptest.Create(register.Governors, 3, fields{"uid": "2001", "role": "4"}))

	now := node.Query(asked("asOf: null"), school)
	for name, answer := range then.Map() {
		require.NotEqual(t, answer.Raw, now.Get(name).Raw, "%s should have changed", name)
	}
	require.JSONEq(t, then.Raw, node.Query(asked("atRevision: 3"), school).Raw)
	require.JSONEq(t, then.Raw, node.Query(asked(`asOf: "`+at.Format(time.RFC3339Nano)+`"`), school).Raw)
}

func TestTheEarliestTimeIsTheFirstThatCanBeAskedAbout(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	require.Equal(t, "null", node.Query(`{ earliestTime }`, nil).Get("earliestTime").Raw)
	plant(node)
	earliest := node.Query(`{ earliestTime }`, nil).Get("earliestTime")

	const query = `query($time: DateTime) { establishment(urn: 100003, asOf: $time) { urn } }`
	require.True(t, node.Query(query, apptest.Vars{"time": earliest.String()}).Get("establishment.urn").Exists())
	for at, message := range map[string]string{"2001-01-01T00:00:00Z": earliest.String(), "2999-01-01T00:00:00Z": "more than a day ahead"} {
		reply := node.Post(query, apptest.Vars{"time": at})
		require.Equal(t, "BAD_USER_INPUT", reply.ErrorCode())
		require.Contains(t, reply.Get("errors.0.message").String(), message)
	}
}

func TestALaterQuestionAboutAPastDayNeedsNoSQL(t *testing.T) {
	t.Parallel()
	var statements apptest.Statements
	node := apptest.Start(t, statements.Option, apptest.WithoutResponseCache)
	plant(node)
	then := apptest.Vars{"time": node.Writer.Now()}
	node.Apply(apptest.Update(register.Establishments, 100003, fields{"name": "Wash School"}))

	const query = `query($time: DateTime) {
		establishments(asOf: $time) { nodes { name trust { name } links { linkedUrn } governors { surname } } }
		group(uid: 2001, asOf: $time) { establishments { nodes { name } } } }`
	first := node.Query(query, then).Raw
	require.Zero(t, statements.During(func() { require.JSONEq(t, first, node.Query(query, then).Raw) }))
}
