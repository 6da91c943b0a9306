package apptest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli/demo"
	"github.com/gias-register/gias/internal/register"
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

// DemoHistory is like DemoFiles, but adds the files of 1 October in each of so many earlier years, for Import("--history", folder).
func DemoHistory(tb testing.TB, scale float64, years int) string {
	tb.Helper()
	dir := tb.TempDir()
	require.NoError(tb, demo.WriteYears(dir, demo.Options{Seed: 1, Scale: scale}, years))
	return dir
}

// ImportOn imports the text of some official files as the whole downloads of a past day, in a revision of that day.
// It may lack any share of the records before it.
func (n *Node) ImportOn(day register.Date, files ...string) Output {
	n.tb.Helper()
	args := []string{"--history", "--force"}
	for i, content := range files {
		args = append(args, File(n.tb, fmt.Sprintf("file-%c-%s.csv", 'a'+i, day), content))
	}
	return n.Import(args...)
}

// File writes a file in a new folder, and returns its path.
func File(tb testing.TB, name, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	require.NoError(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}
