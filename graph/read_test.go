package graph_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

type fields = apptest.Fields

// plant adds a closed school, which became an academy through one that has closed too, and the academy's trust.
func plant(node *apptest.Node) int {
	school := func(urn int, name, status string) workflow.Change {
		return apptest.Create(register.Establishments, urn, fields{"name": name, "status": status, "trustName": "As imported"})
	}
	link := func(from, to int, linkType string) workflow.Change {
		return apptest.Relate(register.Links, from, to, fields{"type": linkType})
	}
	return node.Apply(
		school(100001, "Old Larkfield", register.StatusClosed),
		school(100002, "Middle Larkfield", register.StatusClosed),
		school(100003, "Larkfield Academy", register.StatusProposedToClose),
		apptest.Update(register.Establishments, 100003, fields{"easting": "651409", "northing": "313177"}),
		apptest.Create(register.Groups, 2001, fields{"name": "Fen Trust", "type": "06", "status": "OPEN"}),
		apptest.Relate(register.Memberships, 100003, 2001, fields{"joinedDate": "2020-09-01"}),
		apptest.Relate(register.Memberships, 100002, 2001, fields{"leftDate": "2020-08-31"}),
		link(100001, 100002, register.LinkSuccessor),
		link(100002, 100001, register.LinkSuccessor),
		link(100003, 100002, register.LinkPredecessor),
		apptest.Create(register.Governors, 1, fields{"urn": "100003", "role": "9", "surname": "Ashby"}),
		apptest.Create(register.Governors, 2, fields{"uid": "2001", "role": "4", "surname": "Birch"}))
}

func TestRelationsReadInBothDirections(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	plant(node)

	require.JSONEq(t, `{
		"establishment": {
			"isOpen": true, "trust": {"name": "Fen Trust"}, "trustFlag": {"code": "3"}, "sponsor": null,
			"memberships": [{"joinedDate": "2020-09-01", "group": {"type": {"name": "Multi-academy trust"}}}],
			"links": [{"direction": "PREDECESSOR", "establishment": {"incomingLinks": [{"from": {"urn": 100001}}, {"from": {"urn": 100003}}]}}],
			"governors": [{"role": {"name": "Local Governor"}, "establishment": {"urn": 100003}, "group": null}]},
		"group": {"memberships": [{"isCurrent": false, "establishment": {"urn": 100002}}, {"isCurrent": true, "establishment": {"urn": 100003}}],
			"governors": [{"group": {"uid": 2001}}]},
		"establishmentsByUrn": [{"trustName": null}, null, {"trustName": "As imported"}]}`,
		node.Query(`{
			establishment(urn: 100003) {
				isOpen trust { name } trustFlag { code } sponsor { name }
				memberships { joinedDate group { type { name } } }
				links { direction establishment { incomingLinks { from { urn } } } }
				governors { role { name } establishment { urn } group { uid } }
			}
			group(uid: 2001) { memberships(includeEnded: true) { isCurrent establishment { urn } } governors { group { uid } } }
			establishmentsByUrn(urns: [100002, 5, 100001]) { trustName }
		}`, nil).Raw)
}

func TestCurrentSuccessorsFollowChainsThroughCycles(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	plant(node)
	data := node.Query(`{ establishmentsByUrn(urns: [100001, 100002, 100003]) { currentSuccessors { urn } } }`, nil)
	require.JSONEq(t, `[[100003], [100003], []]`, data.Get("establishmentsByUrn.#.currentSuccessors.#.urn").Raw)
}

func TestGlobalIDsFindTheirRecords(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	plant(node)
	ids := node.Query(`{ establishment(urn: 100003) { id } group(uid: 2001) { id } governor(gid: 2) { id } }`, nil).Get("@values.#.id").Value()
	data := node.Query(`query($ids: [ID!]!) { nodes(ids: $ids) { __typename ... on Governor { surname } } }`, apptest.Vars{"ids": ids})
	require.JSONEq(t, `[{"__typename": "Establishment"}, {"__typename": "Group"}, {"__typename": "Governor", "surname": "Birch"}]`, data.Get("nodes").Raw)
	require.Equal(t, "BAD_USER_INPUT", node.Post(`{ node(id: "100003") { id } }`, nil).ErrorCode())
}

func TestEverythingReachedFromAPastRecordIsPastToo(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	first := plant(node)
	between := node.Writer.Now()
	_, err := node.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
		return set.PutCodes(t.Context(), register.Code{List: "governor-roles", Code: "9", Name: "Renamed"})
	})
	require.NoError(t, err)
	node.Apply(
		apptest.Update(register.Groups, 2001, fields{"name": "Wash Trust"}),
		apptest.Update(register.Governors, 1, fields{"appointedDate": "2020-01-01"}),
		workflow.Withdraw(register.Links, register.Key{ID: 100003, Other: 100002}))

	const query = `query($revision: Int, $time: DateTime) {
		establishment(urn: 100003, atRevision: $revision, asOf: $time) { trustName links { linkedUrn } governors { appointedDate role { name } } } }`
	const past = `{"trustName": "Fen Trust", "links": [{"linkedUrn": 100002}], "governors": [{"appointedDate": null, "role": {"name": "Local Governor"}}]}`
	const present = `{"trustName": "Wash Trust", "links": [], "governors": [{"appointedDate": "2020-01-01", "role": {"name": "Renamed"}}]}`
	for range 2 {
		require.JSONEq(t, present, node.Query(query, nil).Get("establishment").Raw)
		require.JSONEq(t, past, node.Query(query, apptest.Vars{"revision": first}).Get("establishment").Raw)
		require.JSONEq(t, past, node.Query(query, apptest.Vars{"time": between}).Get("establishment").Raw)
	}
	require.Equal(t, "null", node.Query(query, apptest.Vars{"revision": 0}).Get("establishment").Raw)
	require.Equal(t, "UNKNOWN_REVISION", node.Post(query, apptest.Vars{"revision": 99}).ErrorCode())
}

func TestLookupsExistBeforeAnyImport(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	data := node.Query(`{ lookup(name: "establishment-types") { code name } fields(record: ESTABLISHMENT) { name lookup { name } } }`, nil)
	require.Equal(t, "Academy converter", data.Get(`lookup.#(code="34").name`).String())
	require.Equal(t, "education-phases", data.Get(`fields.#(name="phase").lookup.name`).String())
	require.Equal(t, "name", node.Post(`{ lookup(name: "colours") { code } }`, nil).Get("errors.0.extensions.field").String())
}
