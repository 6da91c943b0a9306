package testenv

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func serverURL(tb testing.TB) string {
	tb.Helper()
	url := os.Getenv("GIAS_TEST_DATABASE_URL")
	require.NotEmpty(tb, url, "set GIAS_TEST_DATABASE_URL")
	return url
}
