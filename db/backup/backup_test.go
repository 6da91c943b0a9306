package backup_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func rename(node *apptest.Node, name string) int {
	return node.Apply(apptest.Update(register.Establishments, 100001, apptest.Fields{"name": name}))
}

func nameOn(node *apptest.Node) string {
	return node.Query(`{ establishment(urn: 100001) { name } }`, nil).Get("establishment.name").String()
}

func backedUp(t *testing.T, options ...apptest.Option) (node *apptest.Node, file string) {
	t.Helper()
	node, file = apptest.Start(t, options...), filepath.Join(t.TempDir(), "register.zip")
	node.Apply(apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Fierté", "status": register.StatusOpen}))
	output := node.Command("backup", file)
	require.Zero(t, output.Status, output)
	return node, file
}

func gias(t *testing.T, args ...string) string {
	t.Helper()
	var output bytes.Buffer
	require.Zero(t, cli.Run(t.Context(), args, &output, &output), &output)
	return output.String()
}

func refusal(t *testing.T, args ...string) string {
	t.Helper()
	var output bytes.Buffer
	require.Equal(t, 1, cli.Run(t.Context(), args, &output, &output), &output)
	return output.String()
}

func TestARegisterTravelsThroughTheEmbeddedDatabase(t *testing.T) {
	t.Parallel()
	_, first := backedUp(t)
	embedded := []string{"--database-url=", "--data-dir", t.TempDir()}
	second, url := filepath.Join(t.TempDir(), "second.zip"), testenv.EmptyDatabaseURL(t)

	require.Contains(t, gias(t, append(embedded, "restore", first)...), "revision 1")
	gias(t, append(embedded, "backup", second)...)
	gias(t, "--database-url", url+"&pool_max_conns=5", "restore", second)

	node := apptest.Start(t, func(config *app.Config) { config.DatabaseURL = url })
	require.Equal(t, "Fierté", nameOn(node))
	require.Greater(t, rename(node, "Pride"), 1)
	require.Zero(t, node.Command("verify").Status)
}

func TestTheArchiveIsBackedUpToo(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "both.zip")
	gias(t, "--database-url", testenv.DatabaseURL(t), "--archive-database-url", testenv.DatabaseURL(t), "backup", file)

	archive := testenv.EmptyDatabaseURL(t)
	gias(t, "--database-url", testenv.EmptyDatabaseURL(t), "--archive-database-url", archive, "restore", file)
	require.Contains(t, gias(t, "--database-url", archive, "backup", file+".again"), "Wrote", "it would refuse an empty database")
}

func TestCachesNeverConfuseARestoredRegisterWithTheOld(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	onRedis := func(config *app.Config) { config.RedisURL = shared.URL }
	original, file := backedUp(t, onRedis)
	// A name is held in the index, and a link in Redis.
	live := func(node *apptest.Node, future string, urn int) int {
		node.Apply(apptest.Create(register.Establishments, urn, apptest.Fields{"name": future, "status": register.StatusOpen}),
			apptest.Relate(register.Links, 100001, urn, nil))
		return rename(node, future)
	}
	requireFuture := func(node *apptest.Node, future string) {
		require.Equal(t, future, nameOn(node))
		linked := node.Query(`{ establishment(urn: 100001) { links { establishment { name } } } }`, nil)
		require.Equal(t, future, linked.Get("establishment.links.0.establishment.name").String())
	}
	revision := live(original, "Lost future", 100002)
	requireFuture(original, "Lost future")

	url := testenv.EmptyDatabaseURL(t)
	gias(t, "--database-url", url, "restore", file)
	restored := apptest.Start(t, onRedis, func(config *app.Config) { config.DatabaseURL = url })
	require.Greater(t, live(restored, "Other future", 100003), revision)

	requireFuture(restored, "Other future")
	requireFuture(apptest.Start(t, onRedis, apptest.Beside(original)), "Lost future")
}

func TestReplacingTakesAFlagAndNoRunningNodes(t *testing.T) {
	t.Parallel()
	node, file := backedUp(t)
	rename(node, "Later")

	require.Contains(t, node.Command("restore", file).Stderr, "--replace")
	require.Contains(t, node.Command("restore", file, "--replace").Stderr, "is in use by gias:")
	require.Equal(t, "Later", nameOn(node))

	require.NoError(t, node.Close())
	gias(t, "--database-url", node.Config.DatabaseURL, "restore", file, "--replace")
	require.Equal(t, "Fierté", nameOn(apptest.Start(t, apptest.Beside(node))))
}

func TestADamagedBackupChangesNothing(t *testing.T) {
	t.Parallel()
	node, file := backedUp(t)
	rename(node, "Later")
	require.Contains(t, node.Command("backup", file).Stderr, "exists")

	whole, err := os.ReadFile(file)
	require.NoError(t, err)
	flipped := bytes.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for complaint, content := range map[string][]byte{"cut short": whole[:len(whole)/2], "damaged": flipped, "not a gias backup": nil} {
		require.NoError(t, os.WriteFile(file, content, 0o600))
		require.Contains(t, node.Command("restore", file, "--replace").Stderr, complaint)
		require.Equal(t, "Later", nameOn(node))
	}
}
