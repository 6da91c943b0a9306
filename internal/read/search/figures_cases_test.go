package search_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestAnEmptyListOfRecordsMatchesNothing(t *testing.T) {
	t.Parallel()
	node := startLeeds(t)
	for _, field := range []string{
		"establishments(filter: { urns: [] })", "establishments(filter: { groupUids: [] })", "establishments(filter: { trustUids: [] })",
		"groups(filter: { uids: [] })", "groups(filter: { hasMember: { urns: [] } })",
		"governors(filter: { urns: [] })", "governors(filter: { uids: [] })",
		"recentChanges(filter: { urns: [] })", "recentChanges(filter: { uids: [] })", "recentChanges(filter: { gids: [] })",
		"changes(sinceRevision: 0, filter: { trustUids: [] })", "changes(sinceRevision: 0, filter: { urns: [], kinds: [CREATED] })",
	} {
		require.JSONEq(t, `{"nodes": [], "pageInfo": {"hasNextPage": false}}`,
			node.Query("{ found: "+field+" { nodes { __typename } pageInfo { hasNextPage } } }", nil).Get("found").Raw, field)
	}
	for _, field := range []string{
		"establishments(filter: { urns: null, phaseCodes: [], towns: [], hasNo: [], not: [{}, { urns: [] }, { typeCodes: [] }] })",
		"governors(filter: { urns: [100001], uids: [] })", "recentChanges(filter: { urns: [100001], uids: [] })",
	} {
		require.NotEmpty(t, node.Query("{ found: "+field+" { nodes { __typename } } }", nil).Get("found.nodes").Array(), field)
	}
}

func TestGovernorsAndGroupsAreNegatedAndBrokenDown(t *testing.T) {
	t.Parallel()
	node := startLeeds(t)
	node.Apply(
		apptest.Create(register.Governors, 1000002, apptest.Fields{"uid": "2001", "surname": "Elm", "role": "2", "termEndDate": "2099-01-01"}),
		apptest.Create(register.Governors, 1000003, apptest.Fields{"uid": "2001", "surname": "Fir", "role": "2"}),
	)
	require.JSONEq(t, `{
		"others": {"nodes": [{"gid": 1000002}, {"gid": 1000003}]}, "dated": {"nodes": [{"gid": 1000002}]},
		"governors": {"breakdown": [{"keys": [{"code": "2"}, {"code": null}], "count": 2}, {"keys": [{"code": "1"}, {"code": null}], "count": 1}]},
		"groups": {"breakdown": [{"keys": [{"code": "06"}], "count": 1}]}
	}`, node.Query(`query($others: GovernorFilter) {
		others: governors(filter: $others) { nodes { gid } }
		dated: governors(filter: { not: { hasNo: "termEndDate" } }) { nodes { gid } }
		governors { breakdown(by: [ROLE, APPOINTING_BODY]) { keys { code } count } }
		groups { breakdown(by: [TYPE]) { keys { code } count } }
	}`, apptest.Vars{"others": apptest.Vars{"not": apptest.Vars{"roleCodes": []string{"1"}}}}).Raw)
}

func TestABreakdownIsReadInParts(t *testing.T) {
	t.Parallel()
	got := newWorld(t, 1).node.Query(`{ establishments(first: 0) {
		whole: breakdown(by: [TYPE, PHASE]) { keys { code } }
		head: breakdown(by: [TYPE, PHASE], maxRows: 7) { keys { code } }
		rest: breakdown(by: [TYPE, PHASE], offset: 7) { keys { code } }
		beyond: breakdown(by: [TYPE, PHASE], offset: 99) { keys { code } }
	}}`, nil).Get("establishments")
	require.Len(t, got.Get("head").Array(), 7)
	require.JSONEq(t, got.Get("whole").Raw, got.Get("[head,rest,beyond]|@flatten").Raw)
}

func TestBadFiguresNameTheirArgument(t *testing.T) {
	t.Parallel()
	node := startLeeds(t)
	deep := strings.Repeat("{ not: ", search.MaxNegatedFilters+1) + "{}" + strings.Repeat("}", search.MaxNegatedFilters+1)
	for query, argument := range map[string]string{
		`establishments { breakdown(by: []) { __typename } }`:                                     "by",
		`establishments { breakdown(by: [TYPE, TYPE]) { __typename } }`:                           "by",
		`establishments { breakdown(by: [TYPE], maxRows: -1) { __typename } }`:                    "maxRows",
		`establishments { breakdown(by: [TYPE], offset: -1) { __typename } }`:                     "offset",
		`establishments { trend(from: "2020-01-02", to: "2020-01-01") { date } }`:                 "from",
		`establishments { trend(from: "2001-01-01", to: "2002-01-01") { date } }`:                 "from",
		`establishments(filter: { hasNo: ["colour"] }) { totalCount }`:                            "filter.hasNo",
		`establishments(filter: { hasNo: ["trustName"] }) { totalCount }`:                         "filter.hasNo",
		`establishments(filter: { not: { typeCodes: ["none"] } }) { totalCount }`:                 "filter.not.typeCodes",
		`groups(filter: { hasMember: { not: { capacity: { min: 2, max: 1 } } } }) { totalCount }`: "filter.hasMember.not.capacity",
	} {
		reply := node.Post("{"+query+"}", nil)
		require.Equal(t, "BAD_USER_INPUT", reply.ErrorCode(), reply.Body)
		require.Equal(t, argument, reply.Get("errors.0.extensions.field").String(), query)
	}
	for query, argument := range map[string]string{
		`establishments { breakdown(by: [TYPE, PHASE, WARD, TRUST]) { __typename } }`:           "by",
		`establishments { trend(from: "1900-01-01", to: "2020-01-01", every: MONTH) { date } }`: "from",
		`establishments(filter: ` + deep + `) { totalCount }`:                                   "filter",
	} {
		require.JSONEq(t, `["LIMIT_EXCEEDED", "`+argument+`"]`, node.Post("{"+query+"}", nil).Get("errors.0.extensions.[code,field]").Raw, query)
	}
	for _, f := range register.Governors.Fields {
		if f.Private {
			require.Equal(t, "BAD_USER_INPUT", node.Post(`{ governors(filter: { hasNo: "`+f.Name+`" }) { totalCount } }`, nil).ErrorCode(), f.Name)
		}
	}
}

func TestCachedFiguresFollowEdits(t *testing.T) {
	t.Parallel()
	node := startLeeds(t)
	school := func(urn int, field, value string) func() {
		return func() { node.Apply(apptest.Update(register.Establishments, urn, apptest.Fields{field: value})) }
	}
	rename := func(name string) func() {
		return func() { node.Apply(apptest.Update(register.Groups, 2001, apptest.Fields{"name": name})) }
	}
	for _, c := range []struct {
		query string
		edit  func()
	}{
		{`establishments { totals { girls } }`, school(100001, "numberOfGirls", "7")},
		{`establishments { breakdown(by: [TRUST]) { totals { freeSchoolMealsPupils } } }`, school(100001, "freeSchoolMealsPupils", "7")},
		{`establishments(filter: { hasNo: "website" }) { totalCount }`, school(100001, "website", "https://school.example/")},
		{`establishments(filter: { not: { numberOfPupils: { max: 250 } } }) { totalCount }`, school(100001, "numberOfPupils", "260")},
		{`establishments { trend(from: "2020-01-01", to: "2020-01-01", basis: OPEN_ON) { totals { boys } } }`, school(100001, "numberOfBoys", "7")},
		{`establishments { breakdown(by: [TRUST]) { keys { name } } }`, rename("Egret Trust")},
		{`group(uid: 2001) { establishments { facets(fields: [TRUST]) { values { name } } } }`, rename("Stork Trust")},
		{`groups(filter: { numberOfPupils: { min: 600 } }) { totalCount }`, school(100002, "numberOfPupils", "900")},
		{`groups(filter: { hasMember: { not: { hasNo: "telephone" } } }) { totalCount }`, school(100002, "telephone", "01134960000")},
		{`groups(filter: { hasNo: "street" }) { totalCount }`, func() { node.Apply(apptest.Update(register.Groups, 2001, apptest.Fields{"street": "Elm Row"})) }},
		{`governors(filter: { hasNo: "termEndDate" }) { totalCount }`, func() {
			node.Apply(apptest.Update(register.Governors, 1000001, apptest.Fields{"termEndDate": "2099-01-01"}))
		}},
		{`establishment(urn: 100001) { censuses { censusDate } }`, school(100001, "censusDate", "2020-01-16")},
	} {
		before := node.Query("{"+c.query+"}", nil).Raw
		c.edit()
		require.NotEqual(t, before, node.Query("{"+c.query+"}", nil).Raw, c.query)
	}
}

func TestASchoolHasItsPupilsAtEachCensus(t *testing.T) {
	t.Parallel()
	var statements apptest.Statements
	node := apptest.Start(t, statements.Option, apptest.WithoutResponseCache)
	for urn := 100001; urn <= 100003; urn++ {
		node.Apply(apptest.Create(register.Establishments, urn, apptest.Fields{"name": "Oak", "status": "1", "numberOfPupils": "1"}))
	}
	count := func(date, pupils string) int {
		return node.Apply(apptest.Update(register.Establishments, 100001, apptest.Fields{"censusDate": date, "numberOfPupils": pupils}))
	}
	count("2021-01-21", "200")
	mistaken := count("2022-01-20", "2100")
	count("2022-01-20", "210")
	count("2020-01-16", "190")
	count("2023-01-19", "")

	const all = `{ establishments(orderBy: URN) { nodes { censuses { censusDate numberOfPupils } } } }`
	require.Equal(t, 1, statements.During(func() {
		require.JSONEq(t, `[[
			{"censusDate": "2020-01-16", "numberOfPupils": 190}, {"censusDate": "2021-01-21", "numberOfPupils": 200},
			{"censusDate": "2022-01-20", "numberOfPupils": 210}, {"censusDate": "2023-01-19", "numberOfPupils": null}
		], [], []]`, node.Query(all, nil).Get("establishments.nodes.#.censuses").Raw)
	}))
	require.Zero(t, statements.During(func() { node.Query(all, nil) }))
	require.JSONEq(t, `[200, 2100]`, node.Query(fmt.Sprintf(`{ establishment(urn: 100001, atRevision: %d) { censuses { numberOfPupils } } }`, mistaken), nil).
		Get("establishment.censuses.#.numberOfPupils").Raw)
}

// With many codes, most combinations have no record, and a breakdown goes another way.
func TestABreakdownByWideFields(t *testing.T) {
	t.Parallel()
	var schools []register.Values
	want := map[string]int{}
	for urn := 1; urn <= 3000; urn++ {
		ward, area, needs := strconv.Itoa(urn%700), strconv.Itoa(urn%350), []string{"a", "b", "c"}[:1+urn%3]
		schools = append(schools, school(urn, "Oak", "", fields{"ward": ward, "lsoa": area, "senProvisions": strings.Join(needs, ","), "numberOfPupils": strconv.Itoa(urn)}))
		for _, need := range needs {
			want[ward+"/"+need+"/"+area] += urn
		}
	}
	rows, err := matching(t, indexOf(schools...), search.EstablishmentFilter{}).Breakdown(field.Ward, field.SenProvisions, field.LSOA)
	require.NoError(t, err)
	got := map[string]int{}
	for _, row := range rows {
		got[*row.Keys[0].Code+"/"+*row.Keys[1].Code+"/"+*row.Keys[2].Code] = row.Totals.Pupils()
	}
	require.Equal(t, want, got)
	require.Len(t, rows, len(want))
}
