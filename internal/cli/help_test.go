package cli_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli"
)

func helpOf(t *testing.T, command string) string {
	t.Helper()
	var out bytes.Buffer
	require.Zero(t, cli.Run(t.Context(), strings.Fields(command+" --help"), &out, io.Discard))
	return out.String()
}

func TestHelpStartsWithTheCommandsInGroups(t *testing.T) {
	t.Parallel()
	help := helpOf(t, "")
	require.Regexp(t, `(?s)^Usage: [^-]+\nRun\n +serve .+\nLook after\n.+ restore .+--version`, help)
	require.NotContains(t, help, "--database-url")
	for _, command := range cli.Model().Children {
		require.True(t, command.Hidden || command.Group != nil, "%s needs a group", command.Name)
	}
}

func TestACommandsHelpShowsItsOwnSettings(t *testing.T) {
	t.Parallel()
	restore := helpOf(t, "restore")
	for _, flag := range []string{"--replace", "$DATABASE_URL", "--encryption-keys"} {
		require.Contains(t, restore, flag)
	}
	require.NotContains(t, restore, "--rate-limit")
	require.Contains(t, helpOf(t, "cache clear"), "--redis-url")
	require.NotContains(t, helpOf(t, "completion"), "--data-dir")

	serve := helpOf(t, "serve")
	for _, flag := range cli.Model().Flags {
		require.True(t, flag.Hidden || strings.Contains(serve, "--"+flag.Name), flag.Name)
	}
	for _, command := range cli.Model().Children {
		for name := range strings.SplitSeq(strings.Trim(command.Tag.Get("settings"), "+*"), ",") {
			require.True(t, name == "" || strings.Contains(helpOf(t, command.Name), "--"+name), "%s names no setting", name)
		}
	}
}
