package bench_test

import (
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/bench/dataset"
)

// registerFiles returns the folder that `make bench DATA=folder` names, or else one with a generated register.
func registerFiles(b *testing.B) string {
	b.Helper()
	var source dataset.Source
	_, err := kong.Must(&source).Parse(nil)
	require.NoError(b, err)
	dir, err := source.Files(b.TempDir())
	require.NoError(b, err)
	return dir
}
