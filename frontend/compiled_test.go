package frontend_test

import (
	"html"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

var (
	ownAddress = regexp.MustCompile(`(?:href|action|data-[a-z-]+)="(/[^"#]*)`)
	digits     = regexp.MustCompile(`\d+`)
)

// kindOfPage is the same for addresses that differ only in their numbers and their parameters' values.
func kindOfPage(t *testing.T, address string) string {
	t.Helper()
	parsed, err := url.Parse(address)
	require.NoError(t, err)
	return digits.ReplaceAllString(parsed.Path, "0") + strings.Join(slices.Sorted(maps.Keys(parsed.Query())), " ")
}

func declinedQueries(node *apptest.Node) string {
	return regexp.MustCompile(`gias_graphql_queries_total{result="declined"} (\d+)`).FindStringSubmatch(get(node.Client, "/metrics").Body)[1]
}

// The pages are found by their links, so that a new one is held to this with no list to add it to.
func TestEveryQueryOfThePublicPagesIsCompiled(t *testing.T) {
	node := start(t)
	const depth = 3
	// Beside the home page, these are the ones that no link leads to.
	addresses := []string{"/", "/search?q=oak", "/suggestions?q=oak", "/establishments/points", "/exports/1", "/sitemap.xml", "/sitemaps/establishments/1", "/sitemaps/groups/1"}
	visited := map[string]bool{}
	for range depth + 1 {
		var next []string
		for _, address := range addresses {
			kind := kindOfPage(t, address)
			// The schema's pages are drawn from introspection, which is gqlgen's.
			if visited[kind] || strings.HasPrefix(address, "/developers/schema") {
				continue
			}
			visited[kind] = true
			for _, link := range ownAddress.FindAllStringSubmatch(get(node.Client, address).Body, -1) {
				next = append(next, html.UnescapeString(link[1]))
			}
			require.Equal(t, "0", declinedQueries(node), address)
		}
		addresses = next
	}
	for _, kind := range []string{"/establishments/0", "/groups/0", "/governors", "/local-authorities", "/changes", "/downloads"} {
		require.True(t, visited[kind], kind)
	}

	get(node.Client, "/developers/schema")
	require.Equal(t, "1", declinedQueries(node))
}
