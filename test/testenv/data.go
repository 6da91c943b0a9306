package testenv

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Data returns the folder that holds register/, history/, samples/ and onspd/.
// GIAS_TESTDATA names it, or its register/. The test is skipped if that is unset.
func Data(tb testing.TB) string {
	tb.Helper()
	dir := os.Getenv("GIAS_TESTDATA")
	if dir == "" {
		tb.Skip("GIAS_TESTDATA is not set")
	}
	require.True(tb, filepath.IsAbs(dir), "GIAS_TESTDATA must be absolute, as each package's tests run in its own folder")

	dir = filepath.Clean(dir)
	if filepath.Base(dir) == "register" {
		dir = filepath.Dir(dir)
	}
	require.DirExists(tb, filepath.Join(dir, "register"))
	return dir
}
