package partners_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheExamplesInTheDocsRun(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, page := range []string{"partners.md", "legacy-interfaces.md", "webhooks.md"} {
		text, err := os.ReadFile("../../docs/" + page)
		require.NoError(t, err)
		examples := regexp.MustCompile("(?s)```graphql\n(.*?)```").FindAllSubmatch(text, -1)
		require.NotEmpty(t, examples)
		for _, example := range examples {
			require.NotRegexp(t, `^{"\w+":null`, w.WithToken(w.partner.Token).Query(string(example[1]), nil).Raw)
		}
	}
}
