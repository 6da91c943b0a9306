package verify_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gomodule/redigo/redis"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

// lived returns a node whose register has seen every kind of change.
func lived(t *testing.T, options ...apptest.Option) *apptest.Node {
	t.Helper()
	node := apptest.Start(t, options...)
	school := func(urn int, name string) workflow.Change {
		return apptest.Create(register.Establishments, urn, apptest.Fields{"name": name, "status": register.StatusOpen, "town": "Ely"})
	}
	governor := func(gid int) workflow.Change {
		return apptest.Create(register.Governors, gid, apptest.Fields{"urn": "100001", "role": "2", "surname": "Ashby"})
	}
	node.Apply(school(100001, "Larkfield"), school(100002, "Fenside"), school(100003, "Mistake"), governor(1), governor(2), governor(3),
		apptest.Create(register.Groups, 2001, apptest.Fields{"name": "Fen Trust", "type": "06", "status": "OPEN"}),
		apptest.Relate(register.Memberships, 100001, 2001, nil), apptest.Relate(register.Memberships, 100003, 2001, nil))
	node.Query(`{ establishment(urn: 100001) { name governors { surname } memberships { uid } } }`, nil)
	node.Apply(apptest.Update(register.Establishments, 100001, apptest.Fields{"name": "Larkfield School", "town": "", "openDate": "2001-09-01"}),
		apptest.Update(register.Governors, 2, apptest.Fields{"surname": "Birch"}))
	node.Apply(apptest.Update(register.Establishments, 100001, apptest.Fields{"name": "Larkfield Academy", "freeSchoolMealsPercentage": "12.5"}),
		apptest.Update(register.Governors, 3, apptest.Fields{"termEndDate": "2001-01-01"}),
		workflow.Withdraw(register.Establishments, register.Key{ID: 100003}),
		workflow.Change{Action: workflow.ActionErase, Table: register.Governors, Key: register.Key{ID: 2}})
	return node
}

func damage(t *testing.T, node *apptest.Node, statement string) {
	t.Helper()
	_, err := node.Pool.Exec(t.Context(), statement)
	require.NoError(t, err)
}

func TestASoundRegisterPasses(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	node := lived(t, func(config *app.Config) { config.RedisURL = shared.URL })

	output := node.Command("verify", "--node", node.URL)
	require.Zero(t, output.Status, output)
	require.Equal(t, 7, strings.Count(output.Stdout, "ok  "), output)
}

func TestDamageToTheRegisterIsFoundAndNotPaperedOver(t *testing.T) {
	t.Parallel()
	const unguard = "alter table history disable trigger user; alter table record_version disable trigger user;"
	for statement, named := range map[string]string{
		"delete from establishment where urn = 100002":                      "establishment 100002",
		"update establishment set name = 'Forged' where urn = 100001":       "establishment 100001",
		"update revision_counter set revision = revision + 1":               "revision 4",
		unguard + "delete from history where (revision, position) = (2, 1)": "revision 2",
		unguard + "delete from record_version where id = 100001":            "establishment 100001",
	} {
		t.Run(named, func(t *testing.T) {
			t.Parallel()
			node := lived(t)
			damage(t, node, statement)

			output := node.Command("verify", "--repair")
			require.Equal(t, 1, output.Status, output)
			require.Contains(t, output.Stdout, named)
			require.Contains(t, output.Stderr, "restore a backup")
		})
	}
}

func TestRepairRebuildsTheProjection(t *testing.T) {
	t.Parallel()
	node := lived(t)
	damage(t, node, "update gias_sharing.establishment_cache set name = 'Wrong' where urn = 100002; delete from gias_sharing.group_link_cache")

	output := node.Command("verify")
	require.Equal(t, 1, output.Status, output)
	require.Contains(t, output.Stdout, "2 differ, such as establishment 100002, membership 100001/2001")

	require.Zero(t, node.Command("verify", "--repair").Status)
	require.Equal(t, "Fenside", node.Query(`{ establishment(urn: 100002) { name } }`, nil).Get("establishment.name").String())
}

func TestRepairEmptiesWrongCaches(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	node := lived(t, func(config *app.Config) { config.RedisURL = shared.URL })
	node.Query(`{ establishment(urn: 100001) { memberships { uid } } }`, nil)
	for _, key := range shared.Keys("*:100001") {
		entry, err := redis.String(shared.Do("GET", key))
		require.NoError(t, err)
		shared.MustDo("SET", key, strings.ReplaceAll(entry, "2001", "2002"))
	}
	const rename = "update gias_sharing.establishment_cache set name = '%s' where urn = 100002"
	damage(t, node, fmt.Sprintf(rename, "Wrong"))
	second := apptest.Start(t, apptest.Beside(node), func(config *app.Config) { config.RedisURL = shared.URL })
	damage(t, node, fmt.Sprintf(rename, "Fenside"))

	output := second.Command("verify", "--repair", "--node", second.URL)
	require.Zero(t, output.Status, output)
	require.Contains(t, output.Stdout, "Redis holds what was published: 1 differ, such as membership with urn 100001")
	require.Contains(t, output.Stdout, "1 differ, such as name of establishment 100002")
	require.Zero(t, second.Command("verify", "--node", second.URL).Status)
}
