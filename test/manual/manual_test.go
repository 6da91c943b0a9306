// Package manual_test keeps the manual's examples and links true.
package manual_test

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"

	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/resolvers"
	"github.com/gias-register/gias/test/apptest"
)

const readme = "../../README.md"

func pages(t *testing.T) []string {
	t.Helper()
	found, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	return append(found, readme)
}

// find returns the first group of each match of a pattern in a page.
func find(t *testing.T, page, pattern string) (found []string) {
	t.Helper()
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
		found = append(found, string(match[1]))
	}
	return found
}

func blocks(t *testing.T, page, language string) []string {
	t.Helper()
	return find(t, page, "(?s)```"+language+"\n(.*?)```")
}

func TestEveryGraphQLExampleFitsTheSchema(t *testing.T) {
	t.Parallel()
	schema, checked := new(resolvers.Resolver).Schema().Schema(), 0
	for _, page := range pages(t) {
		for _, example := range blocks(t, page, "graphql") {
			_, errs := gqlparser.LoadQueryWithRules(schema, example, nil)
			assert.Empty(t, errs, "%s:\n%s", page, example)
			checked++
		}
	}
	require.Greater(t, checked, 10)
}

// The pages of other topics have examples that need setting up, which their own packages' tests run.
func TestThePublicExamplesRun(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	node.Import(apptest.DemoFiles(t, 0.01))
	for _, page := range []string{readme, "../../docs/graphql.md", "../../docs/feed.md", "../../docs/figures.md", "../../docs/matching.md", "../../docs/memberships.md"} {
		require.NotEmpty(t, blocks(t, page, "graphql"), page)
		for _, example := range blocks(t, page, "graphql") {
			if !strings.HasPrefix(example, "subscription") {
				assert.NotEqual(t, "null", node.Query(example, nil).Get("@values.0").Raw, example)
			}
		}
	}
	statements := blocks(t, "../../docs/sql-views.md", "sql")
	require.NotEmpty(t, statements)
	for _, example := range statements {
		result, err := node.Pool.Exec(t.Context(), example)
		require.NoError(t, err)
		assert.Positive(t, result.RowsAffected())
	}
}

func TestEveryCommandShownExists(t *testing.T) {
	t.Parallel()
	quoted := regexp.MustCompile(`"[^"]*"|'[^']*'`)
	fileName := regexp.MustCompile(`^\w+\.(xlsx|zip)$`)
	checked := 0
	for _, page := range pages(t) {
		for _, block := range blocks(t, page, "sh") {
			for line := range strings.Lines(quoted.ReplaceAllString(strings.ReplaceAll(block, "\\\n", ""), "text")) {
				if command, ok := strings.CutPrefix(line, "gias "); ok {
					args := strings.Fields(command[:strings.IndexAny(command, "#|<>\n")])
					for i, arg := range args {
						if fileName.MatchString(arg) { // The parser checks that a file to read exists.
							args[i] = filepath.Join(t.TempDir(), arg)
							require.NoError(t, os.WriteFile(args[i], nil, 0o600))
						}
					}
					assert.Zero(t, cli.Run(t.Context(), append(args, "--help"), io.Discard, io.Discard), "%s: %s", page, line)
					checked++
				}
			}
		}
	}
	require.Greater(t, checked, 10)
}

func TestLinksLeadSomewhereAndTheREADMEListsEveryPage(t *testing.T) {
	t.Parallel()
	const link = `\]\(([^):#]+)[)#]`
	for _, page := range pages(t) {
		for _, target := range find(t, page, link) {
			_, err := os.Stat(filepath.Join(filepath.Dir(page), target))
			require.NoError(t, err, page)
		}
		if page != readme {
			assert.Contains(t, find(t, readme, link), "docs/"+filepath.Base(page))
		}
	}
}

func TestLinksToSectionsFindTheirHeadings(t *testing.T) {
	t.Parallel()
	punctuation := regexp.MustCompile(`[^\w -]`)
	checked := 0
	for _, page := range pages(t) {
		for _, link := range find(t, page, `\]\(([^):#]*#[^)]+)\)`) {
			file, section, _ := strings.Cut(link, "#")
			var anchors []string
			for _, heading := range find(t, filepath.Join(filepath.Dir(page), cmp.Or(file, filepath.Base(page))), `(?m)^#+ (.*)`) {
				anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-"))
			}
			assert.Contains(t, anchors, section, "%s: %s", page, link)
			checked++
		}
	}
	require.Greater(t, checked, 10)
}

func TestTheTestsThatBackThePromisesExist(t *testing.T) {
	t.Parallel()
	var tests []string
	for depth := range 4 {
		files, err := filepath.Glob("../../" + strings.Repeat("*/", depth+1) + "*_test.go")
		require.NoError(t, err)
		for _, file := range files {
			tests = append(tests, find(t, file, `(?m)^func (Test\w+)`)...)
		}
	}
	named := find(t, "../../docs/reliability.md", "`(Test\\w+)`")
	require.NotEmpty(t, named)
	for _, name := range named {
		assert.True(t, slices.Contains(tests, name), name)
	}
}
