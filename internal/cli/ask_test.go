package cli_test

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

const twoSchools = "URN,EstablishmentName,EstablishmentStatus (code),LA (code),EstablishmentNumber\n100001,Oak & Ash,1,202,7\n100002,Fenside,2,203,8\n"

func TestQuery(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	node.Import(apptest.File(t, "schools.csv", twoSchools))
	names := func(args ...string) string {
		output := node.Command(append([]string{"query"}, args...)...)
		require.Zero(t, output.Status, output.Stderr)
		return gjson.Get(output.Stdout, "data.establishments.nodes.#.name|@ugly").Raw
	}
	const inAuthorities = "query In($codes: [String!], $first: Int! = 5) { establishments(filter: {localAuthorityCodes: $codes}, first: $first) { nodes { name } } }"
	require.Equal(t, `["Oak & Ash"]`, names(inAuthorities, "--var", "codes=202"))
	require.Equal(t, `["Fenside"]`, names(inAuthorities, "--var", `codes=["203"]`, "--var", "first=1"))
	saved := apptest.File(t, "saved.graphql", "\ufeffquery Other { __typename }\r\n"+inAuthorities)
	require.Equal(t, `["Fenside"]`, names(saved, "--operation", "In", "--var", "codes=203"))

	for cause, args := range map[string][]string{
		"Cannot query field":   {"{ nothing }"},
		"Expected Name":        {"{ establishments {"},
		"neither a query":      {"missing.graphql"},
		"the query declares":   {inAuthorities, "--var", "code=202"},
		"at most 1048576 byte": {apptest.File(t, "large.graphql", strings.Repeat(" ", 2<<20))},
	} {
		output := node.Command(append([]string{"query"}, args...)...)
		require.NotZero(t, output.Status, cause)
		require.Contains(t, output.Stderr, cause)
	}
	refused := node.Command("query", "{ accounts { nodes { email } } }")
	require.Equal(t, "UNAUTHENTICATED", gjson.Get(refused.Stdout, "errors.0.extensions.code").String(), refused.Stdout)
}

// Both work with no DATABASE_URL, as do the manual's examples of them.
func TestAskingTheEmbeddedDatabase(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run := func(args ...string) apptest.Output {
		var stdout, stderr bytes.Buffer
		status := cli.Run(t.Context(), append([]string{"--database-url=", "--redis-url=", "--data-dir", dir}, args...), &stdout, &stderr)
		return apptest.Output{Status: status, Stdout: stdout.String(), Stderr: stderr.String()}
	}
	require.Zero(t, run("import", apptest.File(t, "schools.csv", twoSchools)).Status)

	manual, err := os.ReadFile("../../docs/command-line.md")
	require.NoError(t, err)
	examples := regexp.MustCompile(`(?m)^gias (query|sql)( --csv)? ['"](.*)['"]$`).FindAllStringSubmatch(string(manual), -1)
	require.Len(t, examples, 2)
	for _, example := range examples {
		output := run(append(strings.Fields(example[1]+example[2]), example[3])...)
		require.Zero(t, output.Status, output.Stderr)
		require.Contains(t, output.Stdout, "202/0007")
	}
	refused := run("role", "create", "reader", "--schema", "gias_sharing")
	require.Empty(t, refused.Stdout)
	require.Contains(t, refused.Stderr, "gias sql")
}

func TestSQLReadsThePublicViewsAndNothingElse(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	node.Apply(apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Larkfield"}))
	require.Equal(t, apptest.Output{Stdout: "name,kind,MasterURN\nLarkfield,CREATED,100001\n"}, node.Command("sql", "--csv",
		`select name, kind, MasterURN as "MasterURN" from vw_establishment_cache_public, vw_history_public, dsi_provider_extract where GIAS_URN is not null`))
	for statement, cause := range map[string]string{
		"table public.governor":                                       "permission denied",
		"create table slip (a int)":                                   "read-only transaction",
		"set transaction read write; delete from establishment_cache": "permission denied",
	} {
		output := node.Command("sql", statement)
		require.Equal(t, 1, output.Status)
		require.Contains(t, output.Stderr, cause)
	}
}
