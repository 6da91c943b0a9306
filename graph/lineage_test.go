package graph_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestAMergerIsPartOfTheLineWhileItsDatesBearItOut(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	planted := node.Apply(
		apptest.Create(register.Establishments, 100001, fields{"name": "Fen Juniors", "status": "2", "closeDate": "2014-08-31"}),
		apptest.Create(register.Establishments, 100002, fields{"name": "Fen Primary", "status": "2", "closeDate": "2020-03-31"}),
		apptest.Create(register.Establishments, 100003, fields{"name": "Fen Academy", "status": "1", "openDate": "2020-04-01"}),
		apptest.Relate(register.Links, 100001, 100002, fields{"type": "2K", "establishedDate": "2014-08-31"}),
		apptest.Relate(register.Links, 100002, 100001, fields{"type": "2K", "establishedDate": "2014-09-01"}),
		apptest.Relate(register.Links, 100003, 100002, fields{"type": register.LinkPredecessor}))

	const query = `query($revision: Int) {
		first: establishment(urn: 100001, atRevision: $revision) { currentSuccessors { urn } links { direction } incomingLinks { direction } }
		middle: establishment(urn: 100002, atRevision: $revision) {
			lineage { generation date isInferred predecessor { urn } successor { urn } links { urn } } }
		last: establishment(urn: 100003, atRevision: $revision) { predecessors { urn } lineage { generation } } }`
	const whole = `{
		"first": {"currentSuccessors": [{"urn": 100003}], "links": [{"direction": "SUCCESSOR"}], "incomingLinks": [{"direction": "PREDECESSOR"}]},
		"middle": {"lineage": [
			{"generation": -1, "date": "2014-09-01", "isInferred": true, "predecessor": {"urn": 100001}, "successor": {"urn": 100002},
				"links": [{"urn": 100002}, {"urn": 100001}]},
			{"generation": 1, "date": "2020-04-01", "isInferred": false, "predecessor": {"urn": 100002}, "successor": {"urn": 100003},
				"links": [{"urn": 100003}]}]},
		"last": {"predecessors": [{"urn": 100002}, {"urn": 100001}], "lineage": [{"generation": -2}, {"generation": -1}]}}`
	require.JSONEq(t, whole, node.Query(query, nil).Raw)

	node.Apply(apptest.Update(register.Establishments, 100001, fields{"closeDate": "2001-08-31"}))
	now := node.Query(query, nil)
	require.JSONEq(t, `{"currentSuccessors": [], "links": [{"direction": "OTHER"}], "incomingLinks": [{"direction": "OTHER"}]}`, now.Get("first").Raw)
	require.Equal(t, "[100002]", now.Get("last.predecessors.#.urn").Raw)
	require.JSONEq(t, whole, node.Query(query, apptest.Vars{"revision": planted}).Raw)
}

func TestALineageThatCirclesHasEachStepOnce(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	plant(node)
	e := node.Query(`{ establishment(urn: 100001) { predecessors { urn } lineage { predecessor { urn } successor { urn } } } }`, nil).Get("establishment")
	require.Equal(t, "[100002]", e.Get("predecessors.#.urn").Raw)
	require.Equal(t, "[[100002,100001],[100001,100002],[100002,100003]]", e.Get("lineage.#.[predecessor.urn,successor.urn]").Raw)
}
