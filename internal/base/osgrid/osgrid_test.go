package osgrid_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/osgrid"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/test/testenv"
)

func metresFrom(easting, northing int, lat, lon float64) float64 {
	const metresPerDegree = 111_320
	gotLat, gotLon := osgrid.ToWGS84(easting, northing)
	return metresPerDegree * math.Hypot(gotLat-lat, (gotLon-lon)*math.Cos(lat*math.Pi/180))
}

func TestOrdnanceSurveyExample(t *testing.T) {
	// Caister water tower, at the eastern edge of the grid.
	require.Less(t, metresFrom(651410, 313177, 52.657979, 1.716052), 10.0)
}

func TestAgreesWithThePostcodeDirectory(t *testing.T) {
	folder := testenv.Data(t)
	names, err := filepath.Glob(filepath.Join(folder, "onspd", "ONSPD_NOV_2025_*"))
	require.NoError(t, err)
	checked, worst := 0, 0.0
	for _, name := range names {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		file := sheet.File{Name: name, Data: bytes.NewReader(data), Size: int64(len(data))}
		opts := sheet.Options{IsHeader: func(cells []string) bool { return slices.Contains(cells, "lat") }}
		require.NoError(t, sheet.Read(t.Context(), file, opts, func(table *sheet.Table) error {
			for row, err := range table.Rows() {
				require.NoError(t, err)
				number := func(column string) float64 {
					n, _ := strconv.ParseFloat(row.Cells[slices.Index(table.Header, column)], 64)
					return n
				}
				if number("east1m") > 0 {
					checked++
					worst = max(worst, metresFrom(int(number("east1m")), int(number("north1m")), number("lat"), number("long")))
				}
			}
			return nil
		}))
	}
	t.Logf("worst of %d postcodes: %.1f m", checked, worst)
	require.Greater(t, checked, 10_000)
	require.Less(t, worst, 10.0)
}
