package bench_test

import (
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/bench/dataset"
)

func registerSource(b *testing.B) (source dataset.Source) {
	b.Helper()
	_, err := kong.Must(&source).Parse(nil)
	require.NoError(b, err)
	return source
}

// registerFiles returns the folder that `make bench DATA=folder` names, or else one with a generated register.
func registerFiles(b *testing.B) string {
	b.Helper()
	dir, err := registerSource(b).Files(b.TempDir())
	require.NoError(b, err)
	return dir
}
