// Package matching_test uses the matcher by its doors: the command, the page and the reconciliation service.
package matching_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

const hostileName = `=Thornbeck <b>Lodge</b> School`

// start serves a school that became an academy, two namesakes in different towns, one with a hostile name, and a trust.
func start(t *testing.T) *apptest.Node {
	t.Helper()
	t.Parallel()
	type f = apptest.Fields
	node := apptest.Start(t)
	node.Apply(
		apptest.Create(register.Establishments, 100001, f{
			"name": "Quarrendale Primary School", "type": "01", "status": "2", "phase": "2", "closeDate": "2019-08-31", "town": "Ashwick", "postcode": "LS6 1AA",
		}),
		apptest.Create(register.Establishments, 100002, f{
			"name": "Quarrendale Academy", "type": "34", "status": "1", "phase": "2", "openDate": "2019-09-01", "town": "Ashwick", "postcode": "LS6 1AA",
			"ukprn": "10000002", "capacity": "420", "easting": "428000", "northing": "435000",
		}),
		apptest.Create(register.Establishments, 100003, f{"name": "St Mary's Primary School", "type": "02", "status": "1", "phase": "2", "town": "Elmford", "postcode": "CT1 1AA"}),
		apptest.Create(register.Establishments, 100004, f{"name": "St Mary's Primary School", "type": "02", "status": "1", "phase": "2", "town": "Birchend", "postcode": "EX1 1AA"}),
		apptest.Create(register.Establishments, 100005, f{"name": hostileName, "type": "01", "status": "1", "town": "Elmford", "postcode": "CT2 2BB"}),
		apptest.Create(register.Groups, 2001, f{"name": "Quarrendale Learning Trust", "type": "06", "status": register.GroupOpen, "groupId": "TR00001"}),
		apptest.Relate(register.Links, 100001, 100002, f{"type": register.LinkSuccessor}),
		apptest.Relate(register.Memberships, 100002, 2001, f{"joinedDate": "2019-09-01"}),
	)
	return node
}

const visits = `School,Post code,Longitude,Note
Quarrendale Primary School,LS6 1AA,-1.5,=1+1
St Mary's Primary,,-0.2,
Xyzzy Plugh,,,last
`

func fileOf(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "visits.csv")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// column returns the cells under a heading.
func column(t *testing.T, text, heading string) (cells []string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	require.Contains(t, rows[0], heading)
	for at, name := range rows[0] {
		for _, row := range rows[1:] {
			if name == heading {
				cells = append(cells, row[at])
			}
		}
	}
	return cells
}
