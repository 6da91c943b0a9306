package extracts_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/files/format"
)

// readIndependently opens a Parquet or XLSX file with a reader from npm, and returns its rows as JSON.
func readIndependently(t *testing.T, path string) string {
	t.Helper()
	read := exec.CommandContext(t.Context(), "node", "read.js", path)
	read.Stderr = os.Stderr
	rows, err := read.Output()
	require.NoError(t, err, "`make test` installs the readers")
	return string(rows)
}

func TestOtherReadersSeeRealTypes(t *testing.T) {
	t.Parallel()
	var columns []format.Column
	for _, kind := range []format.Type{format.String, format.Integer, format.Number, format.Boolean, format.Date, format.DateTime} {
		columns = append(columns, format.Column{Header: string(kind), Name: string(kind), Type: kind})
	}
	want, err := json.Marshal([][]any{
		{"string", "integer", "number", "boolean", "date", "datetime"},
		{"007", 100001, 28.4, true, "2024-03-05T00:00:00.000Z", "2024-03-05T12:00:00.000Z"},
		{"=1+1 <Tŷ & Co>", nil, nil, false, "1965-09-01T00:00:00.000Z", nil},
	})
	require.NoError(t, err)

	for _, f := range []format.Format{format.XLSX, format.Parquet} {
		file, err := os.Create(filepath.Join(t.TempDir(), "file"+f.Extension()))
		require.NoError(t, err)
		w, err := f.NewWriter(file, columns)
		require.NoError(t, err)
		require.NoError(t, w.Write([]string{"007", "100001", "28.4", "true", "2024-03-05", "2024-03-05T12:00:00Z"}))
		require.NoError(t, w.Write([]string{"=1+1 <Tŷ & Co>", "", "", "false", "1965-09-01", ""}))
		require.NoError(t, w.Close())
		require.NoError(t, file.Close())
		require.JSONEq(t, string(want), readIndependently(t, file.Name()), f)
	}
}
