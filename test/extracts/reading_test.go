package extracts_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestColumnsThatNoFieldHoldsAreGivenBack(t *testing.T) {
	t.Parallel()
	w := newEmptyWorld(t)
	w.Import(
		apptest.File(t, "academies.csv", "URN,EstablishmentName,TypeOfEstablishment (code),EstablishmentStatus (code),FaxNum\n100002,Elm Academy,34,1,01632 960002\n"),
		apptest.File(t, "centres.csv", "URN,EstablishmentName,TypeOfEstablishment (code),County (code),County (name)\n"+
			"20001,Acorn,47,003,Larkshire\n20002,Beech,47,099,\n20003,Cedar,47,004,Wrenshire\n"),
		apptest.File(t, "grouplinks.csv", "URN,Linked UID,Group Name,Group Type,FederationType\n100002,5001,Oak Trust,Multi-academy trust,Hard\n"))
	w.Import(apptest.File(t, "later.csv", "URN,EstablishmentName\n100002,Elm Park Academy\n"))
	w.Apply(apptest.Update(register.Establishments, 20003, apptest.Fields{"county": "larkshire"}))
	w.publish("edubaseallacademiesandfree", "edubaseallchildrencentre", "grouplinks_edubaseallacademiesandfree")

	require.Contains(t, download(t, w.Client, official+"edubaseallacademiesandfreelatest.csv"), `"01632 960002"`)
	require.Contains(t, download(t, w.Client, official+"grouplinks_edubaseallacademiesandfreelatest.csv"), `"Hard"`)
	var counties []string
	for _, row := range parseCSV(t, download(t, w.Client, official+"edubaseallchildrencentrelatest.csv")) {
		counties = append(counties, row[14])
	}
	require.Equal(t, []string{"County (code)", "003", "099", "larkshire"}, counties, "an edited county has lost its imported code")
}

func TestEveryFormatReadsBack(t *testing.T) {
	t.Parallel()
	w := newEmptyWorld(t)
	w.Import(apptest.DemoFiles(t, 0.002))
	w.Apply(apptest.Create(register.Establishments, 199999, apptest.Fields{"name": "NA", "street": "=SUM(A1)", "locality": "'=odd"}))
	w.publish()
	whole := strings.Fields("edubasealldata edubaseallchildrencentre links_edubasealldata allgroupsdata alllinksdata allgroupslinksdata governancealldata")
	parts := strings.Fields("edubaseallstatefunded edubaseallacademiesandfree grouplinks_edubaseallacademiesandfree academiesmatmembership")

	for _, f := range format.All {
		t.Run(string(f), func(t *testing.T) {
			t.Parallel()
			files := func(names []string) (paths []string) {
				for _, name := range names {
					if content := download(t, w.Client, official+name+"latest"+f.Extension()); content != "" {
						paths = append(paths, apptest.File(t, name+f.Extension(), content))
					}
				}
				return paths
			}
			copied := newEmptyWorld(t)
			require.NotContains(t, copied.Import(files(whole)...).Stderr, "passed over")
			require.NotContains(t, copied.Import(files(parts)...).Stderr, "passed over")
			names := slices.Concat(parts, whole)
			require.Equal(t, queue.Succeeded, copied.run(extract.Options{Names: names, Formats: []format.Format{format.CSV}}).State)
			for _, name := range names {
				path := official + name + "latest.utf8.csv"
				require.Equal(t, download(t, w.Client, path), download(t, copied.Client, path), name)
			}
		})
	}
}

func TestAnExportReadsBack(t *testing.T) {
	t.Parallel()
	w, copied := newEmptyWorld(t), newEmptyWorld(t)
	w.Import(apptest.DemoFiles(t, 0.002))
	from, to := w.signIn("partner@example.org", auth.Partner), copied.signIn("partner@example.org", auth.Partner)
	for _, subject := range []string{"GROUPS", "ESTABLISHMENTS", "MEMBERSHIPS", "LINKS", "GOVERNORS"} {
		query := vars{"subject": subject}
		exported := download(t, from, w.export(from, query))
		copied.Import(apptest.File(t, "export.csv", exported))
		require.Equal(t, exported, download(t, to, copied.export(to, query)), subject)
	}
}
