package extracts_test

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func standardFile(t *testing.T, node *apptest.Node, name string, f format.Format) string {
	t.Helper()
	var file bytes.Buffer
	_, err := node.Extracts.WriteStandard(t.Context(), &file, name, f)
	require.NoError(t, err)
	return file.String()
}

func TestFilesViewsAndTheAPIAgreeOnWhatIsDerived(t *testing.T) {
	t.Parallel()
	node, random := apptest.Start(t), rand.New(rand.NewPCG(1, 2))
	node.Import(apptest.DemoFiles(t, 0.001))
	changes := []workflow.Change{apptest.Create(register.Establishments, 200000, apptest.Fields{"name": "Nowhere"})}
	for i := range 20 {
		changes = append(changes, apptest.Update(register.Establishments, 100001+i, apptest.Fields{
			"easting": strconv.Itoa(1 + random.IntN(660_000)), "northing": strconv.Itoa(1 + random.IntN(1_200_000)),
			"establishmentNumber": strconv.Itoa(1 + random.IntN(9999)>>(i%3*5)), "status": strconv.Itoa(1 + i%4),
		}))
	}
	node.Apply(changes...)

	for line := range strings.Lines(standardFile(t, node, "edubasealldata", format.JSONLines)) {
		file, urn := gjson.Parse(line), gjson.Get(line, "urn").Int()
		var view string
		require.NoError(t, node.Pool.QueryRow(t.Context(), `select json_build_array(latitude, longitude, is_open, dfe_number, nursery_provision_code)::text
			from gias_sharing.vw_establishment_cache_public where urn = $1`, urn).Scan(&view))
		require.JSONEq(t, view, file.Get("[latitude,longitude,isOpen,dfeNumber,nurseryProvisionCode]").Raw)

		served := node.Query(`query($urn: Int!) { establishment(urn: $urn) { isOpen dfeNumber location { latitude longitude } } }`, apptest.Vars{"urn": urn}).Get("establishment")
		require.Equal(t, served.Get("[isOpen,dfeNumber]").Raw, file.Get("[isOpen,dfeNumber]").Raw)
		require.InDelta(t, served.Get("location.latitude").Float(), file.Get("latitude").Float(), 1e-6)
		require.InDelta(t, served.Get("location.longitude").Float(), file.Get("longitude").Float(), 1e-6)
	}
	for line := range strings.Lines(standardFile(t, node, "allgroupsdata", format.JSONLines)) {
		var isOpen bool
		require.NoError(t, node.Pool.QueryRow(t.Context(), "select is_open from gias_sharing.vw_establishment_group_cache_public where uid = $1",
			gjson.Get(line, "uid").Int()).Scan(&isOpen))
		require.Equal(t, gjson.Get(line, "statusCode").String() == register.GroupOpen, isOpen)
		require.Equal(t, isOpen, gjson.Get(line, "isOpen").Bool())
	}
}

func TestAModernFileOfPartOfTheRegisterIsNeverTakenForTheWhole(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	node.Import(apptest.DemoFiles(t, 0.001))
	output := node.Import("--complete", "--force", apptest.File(t, "part.csv", standardFile(t, node, "edubaseallstatefunded", format.CSV)))
	require.Contains(t, output.Stderr, "only part of the register is published in this layout")
	require.NotContains(t, output.Stderr, "not known")
	require.Contains(t, output.Stdout, "Nothing changed.")
}
