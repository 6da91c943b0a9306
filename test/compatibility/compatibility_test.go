// Package compatibility_test holds every later version to what a release promised. `make snapshot` records a release.
//
// testdata/surface.txt lists its commands, flags, settings and the columns of its public views. Each folder in
// testdata/databases is a database as a release stored it, with the answers that it gave. The schema, in
// testdata/schema.graphql, is guarded by test/standards, which has graphql-js to tell what breaks a client.
package compatibility_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/test/testenv"
)

var recording = os.Getenv("GIAS_SNAPSHOT") != ""

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
}

func TestCommandsSettingsAndViewsAreKept(t *testing.T) {
	rows, _ := testenv.Database(t).Query(t.Context(), `
		select format('view %s.%s %s %s', table_schema, table_name, column_name, udt_name)
		from information_schema.columns
		where table_schema = 'master_provider' or table_schema = 'gias_sharing' and table_name like 'vw\_%'`)
	surface, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(t, err)

	model := cli.Model()
	for _, command := range append(model.Leaves(true), model.Node) {
		name := strings.TrimSpace("gias " + command.Path())
		surface = append(surface, name)
		for _, flag := range command.Flags {
			surface = append(surface, name+" --"+flag.Name)
			for _, variable := range flag.Envs {
				surface = append(surface, name+" $"+variable)
			}
		}
	}
	slices.Sort(surface)

	const path = "testdata/surface.txt"
	if recording {
		write(t, path, strings.Join(surface, "\n")+"\n")
	}
	lost := slices.DeleteFunc(strings.Split(strings.TrimSpace(read(t, path)), "\n"), func(promised string) bool {
		return slices.Contains(surface, promised)
	})
	require.Empty(t, lost, "deprecate these; never remove them")
}
