package demo_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli/demo"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/sheet"
)

var layouts = map[string]*columns.Layout{
	"edubasealldata": columns.Establishments, "links_edubasealldata": columns.Links, "allgroupsdata": columns.Groups,
	"alllinksdata": columns.Memberships, "governancealldata": columns.Governors,
}

func write(t *testing.T, seed uint64, scale float64) map[string][]byte {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, demo.Write(dir, demo.Options{Seed: seed, Scale: scale, Today: time.Date(2026, time.March, 5, 12, 0, 0, 0, time.UTC)}))
	files := map[string][]byte{}
	for name := range layouts {
		content, err := os.ReadFile(filepath.Join(dir, name+"20260305.csv"))
		require.NoError(t, err)
		files[name] = content
	}
	return files
}

// byColumn reads a file by header, and checks that every value is one that its field accepts.
func byColumn(t *testing.T, content []byte, want *columns.Layout) map[string][]string {
	t.Helper()
	cells := map[string][]string{}
	file := sheet.File{Data: bytes.NewReader(content), Size: int64(len(content))}
	opts := sheet.Options{IsHeader: func(cells []string) bool { return slices.Equal(cells, want.Headers()) }}
	require.NoError(t, sheet.Read(t.Context(), file, opts, func(table *sheet.Table) error {
		for row, err := range table.Rows() {
			require.NoError(t, err)
			require.Len(t, row.Cells, len(table.Header))
			for i, column := range want.Columns {
				if _, err := column.Field.Clean(row.Cells[i]); err != nil {
					return err
				}
				cells[column.Header] = append(cells[column.Header], row.Cells[i])
			}
		}
		return nil
	}))
	return cells
}

func TestTheSeedDecidesEveryByte(t *testing.T) {
	first := write(t, 1, 0.002)
	require.Equal(t, first, write(t, 1, 0.002))
	require.NotEqual(t, first, write(t, 2, 0.002))
}

func TestTheRegisterIsWholeAndInProportion(t *testing.T) {
	const scale = 0.1
	files := map[string]map[string][]string{}
	for name, content := range write(t, 1, scale) {
		files[name] = byColumn(t, content, layouts[name])
	}
	urns, uids := files["edubasealldata"]["URN"], files["allgroupsdata"]["Group UID"]
	require.InEpsilon(t, 50_000*scale, len(urns), 0.01)
	require.InEpsilon(t, 7_000*scale, len(uids), 0.2)
	require.InEpsilon(t, 14_600*scale, len(files["alllinksdata"]["URN"]), 0.25)
	require.InEpsilon(t, 31_700*scale, len(files["links_edubasealldata"]["URN"]), 0.1)
	require.InEpsilon(t, 260_000*scale, len(files["governancealldata"]["GID"]), 0.1)

	requireKnown := func(keys []string, references ...[]string) {
		require.NotContains(t, references, []string(nil), "a column is missing")
		known := map[string]bool{"": true}
		for _, key := range keys {
			require.False(t, known[key], "%s repeats", key)
			known[key] = true
		}
		for _, reference := range slices.Concat(references...) {
			require.True(t, known[reference], "%s is missing", reference)
		}
	}
	requireKnown(urns, files["alllinksdata"]["URN"], files["links_edubasealldata"]["LinkURN"], files["governancealldata"]["URN"])
	requireKnown(uids, files["alllinksdata"]["Group UID"], files["governancealldata"]["UID"], files["edubasealldata"]["Trusts (code)"])
}

func TestAScaleOutOfRangeIsRefused(t *testing.T) {
	require.ErrorContains(t, demo.Write(t.TempDir(), demo.Options{Scale: -1}), "between")
}
