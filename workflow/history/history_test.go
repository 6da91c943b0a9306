package history_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/history"
)

// randomRegister has schools of three authorities, in groups of every type, with links, governors and removals.
func randomRegister(random *rand.Rand) (changes []workflow.Change) {
	const schools, groups = 24, 20
	types := []string{"01", "02", "04", "05", "06", "07", "08", "09", "10", ""}
	authority := func() string { return []string{"201", "202", "203", ""}[random.IntN(4)] }
	urn, uid := func() int { return 100001 + random.IntN(schools) }, func() int { return 5001 + random.IntN(groups) }
	for i := range schools {
		changes = append(changes, apptest.Create(register.Establishments, 100001+i, apptest.Fields{"name": "School", "type": "01", "localAuthority": authority()}))
	}
	for i := range groups {
		changes = append(changes, apptest.Create(register.Groups, 5001+i, apptest.Fields{"name": "Group", "type": types[i%len(types)], "localAuthority": authority()}))
	}
	relate := func(table *register.Table, id, other int, fields apptest.Fields) {
		change := apptest.Relate(table, id, other, fields)
		if slices.ContainsFunc(changes, func(c workflow.Change) bool { return c.Table == table && c.Key == change.Key }) {
			return
		}
		if changes = append(changes, change); random.IntN(6) == 0 {
			changes = append(changes, workflow.Withdraw(table, change.Key))
		}
	}
	for i := range 50 {
		relate(register.Memberships, urn(), uid(), apptest.Fields{"leftDate": []string{"", "", "2020-01-01"}[random.IntN(3)]})
		if i%2 == 0 {
			relate(register.Links, urn(), urn(), apptest.Fields{"type": "2"})
			changes = append(changes, apptest.Create(register.Governors, i+1, apptest.Fields{"urn": strconv.Itoa(urn())}))
		} else {
			relate(register.GroupLinks, uid(), uid(), apptest.Fields{"type": "2"})
			changes = append(changes, apptest.Create(register.Governors, i+1, apptest.Fields{"uid": strconv.Itoa(uid())}))
		}
	}
	return changes
}

// Who may see a record is worked out in Go for one record, and in SQL for a list.
func TestAListShowsJustTheRecordsThatTheRulesPutWithinReach(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	scopes := []auth.Scope{}
	for _, code := range []string{"201", "202", "203"} {
		_, err := node.Admin.AddCode(authtest.Operator(t), register.Code{List: register.LocalAuthorities.Name, Code: code, Name: "Authority " + code})
		require.NoError(t, err)
		scopes = append(scopes, auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: code})
	}
	for _, code := range []string{"04", "07"} {
		_, err := node.Admin.SaveCode(authtest.Operator(t), register.Code{List: register.GroupTypes.Name, Code: code, Name: "Type " + code}, nil)
		require.NoError(t, err)
	}
	changes := randomRegister(rand.New(rand.NewPCG(2030, 15)))
	node.Apply(changes...)
	for i := range 10 {
		scopes = append(scopes, auth.Scope{Group: auth.School, URN: 100001 + i}, auth.Scope{Group: auth.Trust, UID: 5001 + i})
	}

	for i, scope := range scopes {
		ctx := authtest.NewUser(t, node.Pool, fmt.Sprintf("user%d@example.org", i), scope).Context(t)
		at, err := node.Office.Open(ctx)
		require.NoError(t, err)
		world, err := at.World(ctx, changes)
		require.NoError(t, err)
		covered, listed := map[string]bool{}, map[string]bool{}
		for _, change := range changes {
			if at.Reach.Covers(world.Subject(change.Table, change.Key).Scopes) {
				covered[change.Table.Describe(change.Key)] = true
			}
		}
		entries, more, err := node.History.List(ctx, history.Filter{}, history.MaxPage, workflow.Position{})
		require.NoError(t, err)
		require.False(t, more)
		for _, entry := range entries {
			listed[entry.Table.Describe(entry.Key)] = true
		}
		require.NotEmpty(t, listed)
		require.Equal(t, covered, listed, "%+v", scope)
	}
}
