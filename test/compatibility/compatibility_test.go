// Package compatibility_test guards what a release stored, and the names in its manual. `make snapshot` records a release.
//
// Each folder in testdata/databases is a database as a release stored it, with the answers that it gave.
// testdata/surface.txt lists the manual's commands, flags and settings, and the columns of its views. The schema, in
// testdata/schema.graphql, is guarded by test/standards, which has graphql-js to tell what breaks a client.
// A name may go only if the newest section of CHANGELOG.md names it, to give its upgrade step.
package compatibility_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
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

func TestTheManualsNamesAreKeptOrHaveAnUpgradeStep(t *testing.T) {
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
		write(t, path, strings.Join(documented(t, surface), "\n")+"\n")
	}
	for promised := range strings.SplitSeq(strings.TrimSpace(read(t, path)), "\n") {
		if !slices.Contains(surface, promised) {
			assert.Contains(t, newestChanges(t), nameIn(promised), "keep %q, or give its upgrade step in CHANGELOG.md", promised)
		}
	}
}

// nameIn returns what a person would look for: a column, a flag, a variable or a whole command.
func nameIn(entry string) string {
	words := strings.Fields(entry)
	switch last := words[len(words)-1]; {
	case words[0] == "view":
		return words[2]
	case strings.HasPrefix(last, "--"), strings.HasPrefix(last, "$"):
		return strings.TrimPrefix(last, "$")
	}
	return entry
}

// documented leaves out what the manual does not name. It gives a view's columns by a rule, and not one by one.
func documented(t *testing.T, surface []string) []string {
	t.Helper()
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	var manual strings.Builder
	for _, page := range pages {
		manual.WriteString(read(t, page))
	}
	return slices.DeleteFunc(slices.Clone(surface), func(entry string) bool {
		name := nameIn(entry)
		if words := strings.Fields(entry); words[0] == "view" {
			_, name, _ = strings.Cut(words[1], ".")
		}
		return !strings.Contains(manual.String(), name)
	})
}

func newestChanges(t *testing.T) string {
	t.Helper()
	sections := strings.Split(read(t, "../../CHANGELOG.md"), "\n## ")
	require.Greater(t, len(sections), 1)
	return sections[1]
}
