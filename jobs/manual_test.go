package jobs_test

import (
	"encoding/csv"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
)

func TestExamplesInTheManualRun(t *testing.T) {
	t.Parallel()
	n := start(t)
	ops := n.WithToken(authtest.Member(t, n.Pool, auth.Ops).Token)
	archive := apptest.File(t, "onspd.zip", release(t))
	for _, page := range []string{"jobs.md", "sources.md"} {
		manual, err := os.ReadFile("../docs/" + page)
		require.NoError(t, err)
		commands := regexp.MustCompile(`(?m)^gias (job [^#\n]*[^#\s])`).FindAllSubmatch(manual, -1)
		queries := regexp.MustCompile("(?s)```graphql\n(.*?)```").FindAllSubmatch(manual, -1)
		require.NotEmpty(t, commands)
		require.NotEmpty(t, queries)

		for _, command := range commands {
			words := csv.NewReader(strings.NewReader(strings.ReplaceAll(string(command[1]), "ONSPD_NOV_2025.zip", archive)))
			words.Comma = ' '
			args, err := words.Read()
			require.NoError(t, err)
			output := n.Command(args...)
			require.Zero(t, output.Status, "%s: %s", command[0], output.Stderr)
		}
		for _, query := range queries {
			ops.Query(string(query[1]), nil)
		}
	}
}
