package apptest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli/demo"
)

// Import runs gias import, which must succeed.
func (n *Node) Import(args ...string) Output {
	n.tb.Helper()
	output := n.Command(append([]string{"import"}, args...)...)
	require.Zero(n.tb, output.Status, output.Stderr)
	return output
}

// DemoFiles writes an invented register, and returns its folder. Scale 0.002 gives some 100 establishments.
func DemoFiles(tb testing.TB, scale float64) string {
	tb.Helper()
	dir := tb.TempDir()
	require.NoError(tb, demo.Write(dir, demo.Options{Seed: 1, Scale: scale}))
	return dir
}

// File writes a file in a new folder, and returns its path.
func File(tb testing.TB, name, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	require.NoError(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}
