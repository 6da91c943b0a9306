package matching_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/bench/matching"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func TestMatchingOnTheFullRegister(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t, apptest.FullRegister(t))

	for text, urn := range map[string]int64{
		"Roundhay School in Leeds": 108076, "Roundhay High School Leeds": 108076, "huttoft primery near alford": 138808,
		"Marshside Primary School Southport Merseyside": 104866, "Beulah Jnr School": 101712, "Hills Road 6th Form College": 130615,
		"St Patricks RC Primary Camden": 100045, "Three Ways Special School BA2 5RF": 140079,
		"The Frodsham Primary Academy and Nursery WA6 7PZ": 149077,
	} {
		found := node.Query(`query ($text: String) { establishments(search: $text, first: 1) { isNearest nodes { urn } } }`, apptest.Vars{"text": text})
		assert.Equal(t, urn, found.Get("establishments.nodes.0.urn").Int(), text)
		assert.True(t, found.Get("establishments.isNearest").Bool(), text)
	}
	for text, uid := range map[string]int64{"The Harris Federation": 3320, "Abbey MAT": 2046, "EACT": 2974} {
		found := node.Query(`query ($text: String) { groups(search: $text, first: 1) { nodes { uid } } }`, apptest.Vars{"text": text})
		assert.Equal(t, uid, found.Get("groups.nodes.0.uid").Int(), text)
	}

	snapshot := node.Published.Snapshot(t.Context())
	index, err := snapshot.Index()
	require.NoError(t, err)
	known, err := matching.ReadRegister(t.Context(), node.Pool, snapshot.Revision())
	require.NoError(t, err)
	lists, err := matching.ReadLists(testenv.Data(t))
	require.NoError(t, err)
	var brought, derived matching.List
	for _, list := range lists {
		brought.Rows = append(brought.Rows, list.Rows...)
	}
	for seed, distortion := range matching.Placed {
		derived.Rows = append(derived.Rows, known.Derive(distortion, uint64(seed), 300).Rows...)
	}
	for name, list := range map[string]matching.List{"real": brought, "derived": derived} {
		answers, err := matching.Ask(index, list.Rows)
		require.NoError(t, err)
		marks := known.Mark(list, answers)
		assert.GreaterOrEqual(t, marks.SureRight, 99.5, name)
		assert.GreaterOrEqual(t, marks.Sure, 92.0, name)
		assert.GreaterOrEqual(t, marks.First, 98.0, name)
	}
}
