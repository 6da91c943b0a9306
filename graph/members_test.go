package graph_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestAClosedSchoolIsAMemberOfNothing(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	planted := node.Apply(
		apptest.Create(register.Groups, 2001, fields{"name": "Fen Trust", "type": "06", "status": "OPEN"}),
		apptest.Create(register.Establishments, 100001, fields{"name": "Ash", "status": register.StatusOpen, "numberOfPupils": "100"}),
		apptest.Create(register.Establishments, 100002, fields{"name": "Beech", "status": register.StatusClosed, "numberOfPupils": "20"}),
		apptest.Create(register.Establishments, 100003, fields{"name": "Cedar", "status": register.StatusProposedToOpen}),
		apptest.Relate(register.Memberships, 100001, 2001, nil),
		apptest.Relate(register.Memberships, 100002, 2001, nil),
		apptest.Relate(register.Memberships, 100003, 2001, nil))

	// Each is a request of its own, so that each is cached by what it alone has read.
	requireMembers := func(urns, pupils string) {
		t.Helper()
		for query, path := range map[string]string{
			`{ group(uid: 2001) { memberships { urn } } }`:                                                   "group.memberships.#.urn",
			`{ group(uid: 2001) { memberships(includeEnded: true) { urn isCurrent } } }`:                     "group.memberships.#(isCurrent==true)#.urn",
			`{ group(uid: 2001) { establishments { nodes { urn } } } }`:                                      "group.establishments.nodes.#.urn",
			`{ group(uid: 2001) { establishments(filter: {}) { nodes { urn } } } }`:                          "group.establishments.nodes.#.urn",
			`{ establishments(filter: { groupUids: [2001] }) { nodes { urn } } }`:                            "establishments.nodes.#.urn",
			`{ establishments(filter: { isInAcademyTrust: true }) { nodes { urn } } }`:                       "establishments.nodes.#.urn",
			`{ all: establishmentsByUrn(urns: [100001, 100002, 100003]) { memberships { urn isCurrent } } }`: "all.#.memberships.#.urn|@flatten",
		} {
			require.JSONEq(t, urns, node.Query(query, nil).Get(path).Raw, query)
		}
		require.Equal(t, pupils, node.Query(`{ group(uid: 2001) { establishments { totals { pupils } } } }`, nil).Get("group.establishments.totals.pupils").Raw)
		var inView string
		require.NoError(t, node.Pool.QueryRow(t.Context(),
			"select json_agg(urn order by urn)::text from gias_sharing.vw_group_link_cache_public where is_current").Scan(&inView))
		require.JSONEq(t, urns, inView)
	}
	requireMembers("[100001, 100003]", "100")
	require.JSONEq(t, `{"group": {"establishments": {"totalCount": 3}}, "establishment": {"trust": {"uid": 2001}}}`,
		node.Query(`{ group(uid: 2001) { establishments(includeEnded: true) { totalCount } } establishment(urn: 100002) { trust { uid } } }`, nil).Raw)

	node.Apply(apptest.Update(register.Establishments, 100002, fields{"status": register.StatusOpen}))
	requireMembers("[100001, 100002, 100003]", "120")
	node.Apply(apptest.Update(register.Establishments, 100001, fields{"status": register.StatusClosed}))
	requireMembers("[100002, 100003]", "20")

	then := node.Query(`query($revision: Int) { group(uid: 2001, atRevision: $revision) { memberships { urn } establishments { nodes { urn } } } }`,
		apptest.Vars{"revision": planted})
	require.Equal(t, "[[100001,100003],[100001,100003]]", then.Get("group.[memberships.#.urn,establishments.nodes.#.urn]").Raw)
}
