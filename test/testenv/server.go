package testenv

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/embedded"
)

// serverURL returns GIAS_TEST_DATABASE_URL, or else a share in an embedded server that all tests use.
// Its folder is kept between runs, and the templates with it.
func serverURL(tb testing.TB) string {
	tb.Helper()
	if url := os.Getenv("GIAS_TEST_DATABASE_URL"); url != "" {
		return url
	}
	cache, err := os.UserCacheDir()
	require.NoError(tb, err)
	dir := filepath.Join(cache, "gias-test")

	server, err := embedded.Start(tb.Context(), dir, "fsync=off", "full_page_writes=off", "max_connections=400")
	require.NoError(tb, err, "the tests' server lives in %s, which is safe to delete", dir)
	tb.Cleanup(func() { require.NoError(tb, server.Close()) })
	return server.URL("postgres")
}
