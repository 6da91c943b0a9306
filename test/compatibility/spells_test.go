package compatibility_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func TestSpellsThatTheFirstReleaseLostAreRecovered(t *testing.T) {
	t.Parallel()
	url := testenv.EmptyDatabaseURL(t)
	pool, err := db.Open(t.Context(), url)
	require.NoError(t, err)
	defer pool.Close()
	_, err = pool.Exec(t.Context(), read(t, "testdata/databases/v1.0.0/database.sql")+"reset all;"+read(t, "testdata/lost_spells.sql"))
	require.NoError(t, err)

	node := apptest.Start(t, withKey, func(config *app.Config) { config.DatabaseURL = url })
	spells := func(urn string) []string {
		return list(t, pool, `select concat_ws(' ', uid, joined_date, left_date, left_date_basis) from gias_sharing.vw_group_link_cache_public
			where urn = `+urn+` order by joined_date, uid`)
	}
	require.Equal(t, []string{"1000 2012-04-01 2020-01-01", "1001 2012-04-01", "1002 2020-01-01 2022-01-01", "1000 2022-01-01"}, spells("100004"))
	require.Equal(t, []string{"1002 2020-04-01 2024-09-01 NEXT_SPELL", "1000 2024-09-01"}, spells("100011"))
	require.Equal(t, []string{"1002 2025-01-01 2026-03-01 FILE_DATE"}, spells("100021"))
	require.Equal(t, []string{"1006 2025-01-01"}, spells("100024"), "a later file brought it back")
	require.Equal(t, []string{"1011 2026-07-31 CLOSURE"},
		list(t, pool, "select concat_ws(' ', uid, left_date, left_date_basis) from membership where urn = 100043"))
	require.Equal(t, []string{"true"}, list(t, pool, "select (count(*) > 0 and not bool_or(is_current))::text from governor where urn = 100043"))

	node.CatchUp()
	heard := node.Query(`{ changes(sinceRevision: 8, filter: {urns: [100004]}) { nodes { kind spell } } }`, nil).Get("changes.nodes")
	require.JSONEq(t, `[{"kind": "CREATED", "spell": 1}, {"kind": "WITHDRAWN", "spell": 0}, {"kind": "CREATED", "spell": 0}]`, heard.Raw,
		"a follower that knows nothing of spells ends with the present one")

	steward := node.WithToken(authtest.Member(t, pool, auth.BackOffice).Token)
	require.Equal(t, "[]", steward.Query(`mutation { it: approveChangeRequests(changeSetId: 4) { userErrors { message } } }`, nil).Get("it.userErrors").Raw)
	require.Equal(t, []string{"1000 2012-04-01 2020-01-01", "1001 2012-04-01", "1002 2020-01-01 2022-01-01", "1000 2022-01-01 2026-01-01", "1002 2026-01-01"},
		spells("100004"), "a waiting request to move back begins a spell")
	output := node.Command("verify", "--node", node.URL)
	require.Zero(t, output.Status, output)

	latest := list(t, pool, "select revision::text from revision_counter")
	apptest.Start(t, apptest.Beside(node))
	require.Equal(t, latest, list(t, pool, "select revision::text from revision_counter"), "nothing is recovered twice")
}
