package cli_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli"
)

func TestCompletionOffersWhatMayComeNext(t *testing.T) {
	t.Parallel()
	after := func(line string) []string {
		var out bytes.Buffer
		require.Zero(t, cli.Run(t.Context(), strings.Fields("__complete "+line), &out, io.Discard))
		return strings.Fields(out.String())
	}
	require.Subset(t, after("gias"), []string{"serve", "verify", "--database-url"})
	require.NotContains(t, after("gias"), "__complete")
	require.Contains(t, after("gias --cache-mb 9 token"), "create")
	require.Subset(t, after("gias serve --no-workers"), []string{"--addr", "--redis-url"})
	require.NotContains(t, after("gias serve"), "verify")
}
