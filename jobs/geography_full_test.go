package jobs_test

import (
	"compress/gzip"
	"encoding/csv"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

// readAll reads gzipped CSV files with nothing of gias, and returns each row's cells by header.
func readAll(t *testing.T, pattern string) (rows []map[string]string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	for _, path := range paths {
		file, err := os.Open(path)
		require.NoError(t, err)
		text, err := gzip.NewReader(file)
		require.NoError(t, err)
		records, err := csv.NewReader(text).ReadAll()
		require.NoError(t, err)
		require.NoError(t, file.Close())
		for _, record := range records[1:] {
			row := map[string]string{"first": record[0]}
			for i, header := range records[0] {
				row[header] = record[i]
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func TestGeographyOnTheFullRegisterEqualsAnIndependentJoin(t *testing.T) {
	t.Parallel()
	data := testenv.Data(t)
	n := start(t, apptest.FullRegister(t))
	columns := map[*register.Field][2]string{
		place.District: {"lad25cd", "oslaua"}, place.Ward: {"wd25cd", "osward"}, place.Constituency: {"pcon24cd", "pcon"},
		place.LSOA: {"lsoa21cd", "lsoa21"}, place.MSOA: {"msoa21cd", "msoa21"}, place.UrbanRural: {"ruc21ind", "ru21ind"},
	}
	fields := slices.AppendSeq([]*register.Field{place.URN, place.Postcode}, maps.Keys(columns))
	establishments := func() map[int]register.Values {
		all := map[int]register.Values{}
		require.NoError(t, workflow.Records{DB: n.Pool}.Each(t.Context(), fields, func(v register.Values) { all[v.Int(place.URN)] = v }))
		return all
	}
	want := establishments()

	known, postcodes := map[string]bool{}, map[string]map[string]string{}
	for _, row := range readAll(t, filepath.Join(data, "onspd/names/*.gz")) {
		known[row["first"]] = true
	}
	for _, row := range readAll(t, filepath.Join(data, "onspd/*.gz")) {
		postcodes[row["pcds"]] = row
	}
	changed := 0
	for _, values := range want {
		row, before := postcodes[values.Get(place.Postcode)], slices.Clone(values)
		for field, headers := range columns {
			if code := row[headers[0]] + row[headers[1]]; strings.HasSuffix(code, "99999999") || code == "Z9" {
				values.Set(field, "")
			} else if known[code] {
				values.Set(field, code)
			}
		}
		if !slices.Equal(before, values) {
			changed++
		}
	}
	require.Greater(t, changed, 100)

	for _, job := range []string{"areas", "geography"} {
		output := n.Command("job", "run", job, filepath.Join(data, "onspd"), "--wait")
		require.Zero(t, output.Status, output.Stderr)
	}

	for urn, got := range establishments() {
		if !slices.Equal(want[urn], got) {
			require.Equal(t, want[urn], got)
		}
	}
	require.Equal(t, strconv.Itoa(changed), n.text("select counts->'establishmentsChanged' from job_runs where job = 'geography'"))
}
