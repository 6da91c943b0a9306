package search_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func authorities() (all []register.Code) {
	for _, code := range codes.All(register.LocalAuthorities) {
		all = append(all, *code)
	}
	return all
}

// startNode returns a node that knows the fixtures' local authorities.
func startNode(t *testing.T) *apptest.Node {
	t.Helper()
	node := apptest.Start(t)
	_, err := node.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceAdministration, Actor: "test"},
		func(set *workflow.ChangeSet) error { return set.PutCodes(t.Context(), authorities()...) })
	require.NoError(t, err)
	node.CatchUp()
	return node
}

func startLeeds(t *testing.T) *apptest.Node {
	t.Helper()
	node := startNode(t)
	inLeeds := func(urn int, name, postcode, easting, pupils string) workflow.Change {
		return apptest.Create(register.Establishments, urn, apptest.Fields{
			"name": name, "town": "Leeds", "postcode": postcode, "localAuthority": "383", "status": "1", "phase": "2", "type": "01",
			"easting": easting, "northing": "436000", "numberOfPupils": pupils,
		})
	}
	node.Apply(
		inLeeds(100001, "St Mary's CofE Primary School", "LS6 2AB", "428000", "200"),
		inLeeds(100002, "Larkfield School", "LS6 3AA", "429000", "300"),
		inLeeds(100003, "Heron Academy", "LS7 1AA", "440000", "400"),
		apptest.Create(register.Groups, 2001, apptest.Fields{"name": "Heron Learning Trust", "type": "06", "status": "OPEN"}),
		apptest.Relate(register.Memberships, 100001, 2001, nil),
		apptest.Relate(register.Memberships, 100002, 2001, nil),
		apptest.Relate(register.Memberships, 100003, 2001, apptest.Fields{"leftDate": "2020-08-31"}),
		apptest.Create(register.Governors, 1000001, apptest.Fields{"urn": "100001", "forename": "Amara", "surname": "Brookham", "role": "1"}),
	)
	return node
}

func TestBrowseFindAndNear(t *testing.T) {
	t.Parallel()
	node := startLeeds(t)

	browse := node.Query(`query Browse($authorities: [String!], $phases: [String!], $after: String) {
		establishments(filter: { isOpen: true, localAuthorityCodes: $authorities, phaseCodes: $phases }, orderBy: NAME, first: 50, after: $after) {
			totalCount
			pageInfo { hasNextPage endCursor }
			nodes { urn name type { code name } address { town postcode } }
			facets(fields: [TYPE, PHASE, LOCAL_AUTHORITY]) { field values { code name count } }
		}}`, apptest.Vars{"authorities": []string{"383"}}).Get("establishments")
	require.JSONEq(t, `[100003, 100002, 100001]`, browse.Get("nodes.#.urn").Raw)
	require.JSONEq(t, `{"field": "LOCAL_AUTHORITY", "values": [{"code": "383", "name": "Leeds", "count": 3}]}`, browse.Get("facets.2").Raw)

	require.JSONEq(t, `{"totalCount": 1, "nodes": [{"urn": 100001}]}`,
		node.Query(`{ establishments(search: "saint marys primary leeds", first: 10) { totalCount nodes { urn } } }`, nil).Get("establishments").Raw)

	near := node.Query(`{ establishments(filter: { near: { postcode: "ls6 3zz" } }) {
		origin { precision isApproximate } edges { distanceMiles node { urn } } } }`, nil).Get("establishments")
	require.JSONEq(t, `{"precision": "SECTOR", "isApproximate": true}`, near.Get("origin").Raw)
	require.JSONEq(t, `[100002, 100001]`, near.Get("edges.#.node.urn").Raw)
	require.InDelta(t, 0.62, near.Get("edges.1.distanceMiles").Float(), 0.01)
}

func TestGroupsGovernorsAndSuggestionsAreServed(t *testing.T) {
	t.Parallel()
	require.JSONEq(t, `{
		"groups": {"edges": [{"node": {"uid": 2001}}], "facets": [{"values": [{"code": "06", "count": 1}]}]},
		"governors": {"nodes": [{"gid": 1000001}], "facets": [{"values": [{"code": "1", "count": 1}]}]},
		"suggest": [
			{"kind": "ESTABLISHMENT", "establishment": {"urn": 100003}, "group": null},
			{"kind": "GROUP", "establishment": null, "group": {"uid": 2001}}
		]}`, startLeeds(t).Query(`{
		groups(search: "heron", filter: { isOpen: true }, orderBy: UID) { edges { node { uid } } facets(fields: [TYPE]) { values { code count } } }
		governors(search: "brookam", filter: { localAuthorityCodes: ["383"] }, orderBy: APPOINTED_DATE) {
			nodes { gid } facets(fields: [ROLE]) { values { code count } }
		}
		suggest(text: "hero") { kind establishment { urn } group { uid } }
	}`, nil).Raw)
}

func TestMembersOfAGroupNowAndThen(t *testing.T) {
	t.Parallel()
	node := startLeeds(t)
	revision := node.Apply(
		workflow.Withdraw(register.Memberships, register.Key{ID: 100001, Other: 2001}),
		apptest.Update(register.Establishments, 100002, apptest.Fields{"name": "Curlew Academy"}),
	)
	const query = `query($at: Int) { group(uid: 2001, atRevision: $at) {
		establishments(orderBy: PUPILS) { totals { pupils } nodes { name } }
		ever: establishments(includeEnded: true) { totalCount }
	}}`
	require.JSONEq(t, `{"establishments": {"totals": {"pupils": 300}, "nodes": [{"name": "Curlew Academy"}]}, "ever": {"totalCount": 2}}`,
		node.Query(query, nil).Get("group").Raw)
	require.JSONEq(t, `{"ever": {"totalCount": 3}, "establishments": {"totals": {"pupils": 500},
		"nodes": [{"name": "Larkfield School"}, {"name": "St Mary's CofE Primary School"}]}}`,
		node.Query(query, apptest.Vars{"at": revision - 1}).Get("group").Raw)
}

func TestEveryNodeKnowsFormerNamesAndTakesTheOthersCursors(t *testing.T) {
	t.Parallel()
	node := startLeeds(t)
	node.Apply(apptest.Update(register.Establishments, 100002, apptest.Fields{"name": "Curlew Academy"}))
	cursor := node.Query(`{ establishments(search: "leeds", first: 1) { pageInfo { endCursor } } }`, nil).Get("establishments.pageInfo.endCursor")

	for _, n := range []*apptest.Node{node, apptest.Start(t, apptest.Beside(node))} {
		require.JSONEq(t, `{"old": {"nodes": [{"name": "Curlew Academy"}]}, "rest": {"nodes": [{"urn": 100003}, {"urn": 100001}]}}`,
			n.Query(`query($after: String) {
				old: establishments(search: "larkfield") { nodes { name } }
				rest: establishments(search: "leeds", after: $after) { nodes { urn } }
			}`, apptest.Vars{"after": cursor.String()}).Raw)
	}
}

func TestEveryCodedFieldIsAFacetAndAFilter(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	for connection, table := range map[string]*register.Table{
		"establishments": register.Establishments, "groups": register.Groups, "governors": register.Governors,
	} {
		for _, f := range search.CodedFields(table) {
			node.Query(fmt.Sprintf(`{ %s { facets(fields: [%s]) { valueCount } } }`, connection, facetName(f)), nil)

			argument := search.CodesArgument(f)
			reply := node.Post(fmt.Sprintf(`{ %s(filter: { %s: ["no such code"] }) { totalCount } }`, connection, argument), nil)
			require.Equal(t, "BAD_USER_INPUT", reply.ErrorCode(), reply.Body)
			require.Equal(t, "filter."+argument, reply.Get("errors.0.extensions.field").String())
		}
	}
}

func TestOneRequestCannotSearchWithoutEnd(t *testing.T) {
	t.Parallel()
	var fields strings.Builder
	for n := range 150 {
		fmt.Fprintf(&fields, `s%d: suggest(text: "s") { name } `, n)
	}
	require.Equal(t, "LIMIT_EXCEEDED", apptest.Start(t).Post("{"+fields.String()+"}", nil).ErrorCode())
}

func TestExamplesInTheManualRun(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../docs/search.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```graphql\n(.*?)```").FindAllSubmatch(manual, -1)
	require.NotEmpty(t, examples)
	node := startLeeds(t)
	for _, example := range examples {
		node.Query(string(example[1]), nil)
	}
}
