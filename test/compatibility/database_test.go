package compatibility_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func TestStoredDatabasesOpenWhole(t *testing.T) {
	if recording {
		record(t, filepath.Join("testdata/databases", os.Getenv("GIAS_SNAPSHOT")))
	}
	releases, err := filepath.Glob("testdata/databases/*")
	require.NoError(t, err)
	require.NotEmpty(t, releases)

	for _, release := range releases {
		t.Run(filepath.Base(release), func(t *testing.T) {
			url := testenv.EmptyDatabaseURL(t)
			pool, err := db.Open(t.Context(), url)
			require.NoError(t, err)
			defer pool.Close()
			_, err = pool.Exec(t.Context(), read(t, release+"/database.sql")+"reset all;")
			require.NoError(t, err)
			stored := rowCounts(t, pool)
			requireRestorable(t, release, url)

			node := apptest.Start(t, withKey, func(config *app.Config) { config.DatabaseURL = url })
			for table, count := range rowCounts(t, pool) {
				require.GreaterOrEqual(t, count, stored[table], table)
			}
			require.JSONEq(t, read(t, release+"/answer.json"), answer(t, node, read(t, release+"/query.graphql")))
			output := node.Command("verify", "--node", node.URL)
			require.Zero(t, output.Status, output)
			require.Equal(t, columnsOf(t, testenv.Database(t)), columnsOf(t, pool), "a released migration was edited")

			urn := node.Query(`{ establishments(first: 1) { nodes { urn } } }`, nil).Get("establishments.nodes.0.urn").Raw
			older := apptest.File(t, "schools20000101.csv", "URN,EstablishmentName\n"+urn+",Its old name\n")
			require.Contains(t, node.Import(older).Stdout, "Nothing changed.", "the dates of its imports are known")
		})
	}
}

// requireRestorable backs up a release's database, which migrates nothing, and so gives the file that the release would.
func requireRestorable(t *testing.T, release, url string) {
	t.Helper()
	restoration := app.Restoration{Path: filepath.Join(t.TempDir(), "register.zip")}
	_, err := app.Backup(t.Context(), app.Config{DatabaseURL: url}, restoration.Path)
	require.NoError(t, err)

	var config app.Config
	require.NoError(t, kong.ApplyDefaults(&config))
	config.DatabaseURL, config.DataDir = testenv.EmptyDatabaseURL(t), t.TempDir()
	_, err = app.Restore(t.Context(), config, restoration)
	require.ErrorContains(t, err, "a key that gias does not have")
	withKey(&config)
	_, err = app.Restore(t.Context(), config, restoration)
	require.NoError(t, err)

	node := apptest.Start(t, withKey, func(c *app.Config) { c.DatabaseURL = config.DatabaseURL })
	require.JSONEq(t, read(t, release+"/answer.json"), answer(t, node, read(t, release+"/query.graphql")))
}

func withKey(config *app.Config) {
	config.EncryptionKeys = []string{base64.StdEncoding.EncodeToString([]byte("a key for invented governors...."))}
}

func answer(t *testing.T, node *apptest.Node, query string) string {
	t.Helper()
	return node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token).Query(query, nil).Get("@pretty").Raw
}

func list(t *testing.T, pool *pgxpool.Pool, query string) []string {
	t.Helper()
	rows, _ := pool.Query(t.Context(), query)
	items, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(t, err)
	return items
}

func columnsOf(t *testing.T, pool *pgxpool.Pool) []string {
	t.Helper()
	return list(t, pool, `select concat_ws(' ', table_schema, table_name, column_name, udt_name, is_nullable)
		from information_schema.columns where table_schema not in ('pg_catalog', 'information_schema') order by 1`)
}

func rowCounts(t *testing.T, pool *pgxpool.Pool) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for _, table := range list(t, pool, "select relid::regclass::text from pg_stat_user_tables") {
		var count int
		require.NoError(t, pool.QueryRow(t.Context(), "select count(*) from "+table).Scan(&count))
		counts[table] = count
	}
	return counts
}

// record stores a small register that has been imported, edited and worked on.
func record(t *testing.T, release string) {
	t.Helper()
	node := apptest.Start(t, withKey)
	node.Import(apptest.DemoFiles(t, 0.001))
	steward := node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
	open := node.Query(`{ establishments(first: 1, filter: {isOpen: true}) { nodes { urn governors { gid } } } }`, nil).Get("establishments.nodes.0")
	for _, mutation := range []string{
		fmt.Sprintf(`proposeChangeRequests(record: {urn: %s}, changes: [{field: "name", value: "Fierté School"}])`, open.Get("urn")),
		fmt.Sprintf(`proposeChangeRequests(record: {gid: %s}, changes: [{field: "email", value: "chair@example.org"}])`, open.Get("governors.0.gid")),
		fmt.Sprintf(`draftChangeRequests(record: {urn: %s}, changes: [{field: "telephone", value: "01632 960001"}])`, open.Get("urn")),
	} {
		require.Empty(t, steward.Query(`mutation { done: `+mutation+` { userErrors { message } } }`, nil).Get("done.userErrors").Array())
	}

	dump, err := exec.Command(embedded.Find(t.Context(), "pg_dump")[0].Path,
		"--no-owner", "--no-privileges", "--rows-per-insert=1000", node.Config.DatabaseURL).Output()
	require.NoError(t, err)
	// What is left is plain SQL that any supported server takes.
	noise := regexp.MustCompile(`(?m)^(--.*|\\.*|SET transaction_timeout.*|)\n`)
	query := strings.ReplaceAll(read(t, "testdata/query.graphql"), "$urn", open.Get("urn").Raw)

	require.NoError(t, os.MkdirAll(release, 0o755))
	write(t, release+"/database.sql", noise.ReplaceAllString(string(dump), ""))
	write(t, release+"/query.graphql", query)
	write(t, release+"/answer.json", answer(t, node, query))
}
