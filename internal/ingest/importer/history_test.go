package importer_test

import (
	"archive/zip"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

const nameHeader = "URN,EstablishmentName,EstablishmentStatus (code)\n"

func named(name string) string { return nameHeader + "100001," + name + ",1\n" }

// folderOf writes files, given as name and text in turn.
func folderOf(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	addTo(t, dir, files...)
	return dir
}

func addTo(t *testing.T, dir string, files ...string) {
	t.Helper()
	for ; len(files) > 0; files = files[2:] {
		path := filepath.Join(dir, files[0])
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(files[1]), 0o600))
	}
}

// schoolAt returns the JSON of Larkfield's fields at a time.
func (s site) schoolAt(at, selection string) string {
	s.t.Helper()
	return s.Query(`query($at: DateTime) { establishment(urn: 100001, asOf: $at) { `+selection+" } }", apptest.Vars{"at": at}).Get("establishment").Raw
}

// column returns the first column of a statement, as text.
func (s site) column(sql string) []string {
	s.t.Helper()
	rows, _ := s.Pool.Query(s.t.Context(), sql)
	texts, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(s.t, err)
	return texts
}

func (s site) revisionDays() []string {
	s.t.Helper()
	return s.column("select to_char(applied_at at time zone 'Europe/London', 'YYYY-MM-DD HH24:MI') from gias_sharing.vw_revision_public order by revision")
}

func TestEachDateIsOneRevisionOfThatDay(t *testing.T) {
	s := newSite(t)
	output := s.Import("--history", folderOf(t,
		"a/edubasealldata20200601.csv", named("Heronsgate"),
		"b/edubasealldata20180101.csv", named("Larkfield"),
		"2019-03-01/edubasealldata.csv", named("Larkfield"),
		"b/governancealldata20180101.csv", governorHeader+"7,100001,,Governor,Ashby\n"))

	require.Equal(t, `2018-01-01  revision 1: 2 added, 0 changed, 0 withdrawn, 0 waiting, 0 refused
2019-03-01  no revision: 0 added, 0 changed, 0 withdrawn, 0 waiting, 0 refused
2020-06-01  revision 2: 0 added, 1 changed, 0 withdrawn, 0 waiting, 0 refused
`, output.Stdout)
	require.Contains(t, output.Stderr, "2019-03-01 (2 of 3)...")
	require.Equal(t, []string{"2018-01-01 00:00", "2020-06-01 00:00"}, s.revisionDays())
	require.JSONEq(t, `{"name": "Larkfield"}`, s.schoolAt("2020-05-31T23:59:59+01:00", "name"))
	require.JSONEq(t, `{"name": "Heronsgate"}`, s.schoolAt("2020-06-01T00:00:00+01:00", "name"))
	require.Equal(t, `["Heronsgate"]`, s.Query(`{ establishments(search: "Larkfield") { nodes { name } } }`, nil).Get("establishments.nodes.#.name").Raw,
		"a former name finds it")
}

func TestAnArchiveMayHoldSeveralDates(t *testing.T) {
	s := newSite(t)
	path := filepath.Join(t.TempDir(), "extract.zip")
	file, err := os.Create(path)
	require.NoError(t, err)
	archive := zip.NewWriter(file)
	for name, content := range map[string]string{"edubasealldata20180101.csv": named("Larkfield"), "2019-01-01/all.csv": named("Heronsgate")} {
		member, err := archive.Create(name)
		require.NoError(t, err)
		_, err = member.Write([]byte(content))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	require.NoError(t, file.Close())

	s.Import("--history", path)
	require.JSONEq(t, `{"name": "Larkfield"}`, s.schoolAt("2018-06-01T00:00:00Z", "name"))
	require.JSONEq(t, `{"name": "Heronsgate"}`, s.schoolAt("2019-06-01T00:00:00Z", "name"))
}

func TestAHistoryGoesOnFromWhereItStoppedAndCanBeExtended(t *testing.T) {
	s := newSite(t)
	dir := folderOf(t, "all20180101.csv", named("First"), "all20190101.csv", nameHeader+`100001,"Cut`, "all20200101.csv", named("Third"))
	stopped := s.Command("import", "--history", dir)
	require.Equal(t, 1, stopped.Status)
	require.Contains(t, stopped.Stderr, "stopped at 2019-01-01")
	require.Len(t, s.revisionDays(), 1)

	addTo(t, dir, "all20190101.csv", named("Second"))
	require.Contains(t, s.Import("--history", "--dry-run", dir).Stdout, "would import 2019-01-01")
	require.Len(t, s.revisionDays(), 1)
	require.Contains(t, s.Import("--history", dir).Stdout, "Dates imported already: 1. To import: 2.")

	moved := filepath.Join(t.TempDir(), "moved")
	require.NoError(t, os.Rename(dir, moved))
	addTo(t, moved, "governance20200101.csv", governorHeader+"7,100001,,Governor,Ashby\n", "all20210101.csv", named("Fourth"))
	s.Import("--history", moved)
	require.Equal(t, "Dates imported already: 4. To import: 0.\n", s.Import("--history", moved).Stdout)
	require.Equal(t, []string{"2018-01-01 00:00", "2019-01-01 00:00", "2020-01-01 00:00", "2020-01-01 00:00", "2021-01-01 00:00"}, s.revisionDays())
}

func TestAnInterruptedDateIsLeftOutWhole(t *testing.T) {
	s := newSite(t)
	path := apptest.File(t, "all20180101.csv", named("Larkfield"))
	history, err := importer.PlanHistory(t.Context(), s.Pool, []importer.LocalFile{{Name: filepath.Base(path), Path: path}}, "2030-01-01")
	require.NoError(t, err)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err = history.Due[0].Import(ctx, s.Writer, importer.Request{Progress: func(stage string, _, _ int64) {
		if stage == "publishing" {
			interrupt()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	require.Contains(t, s.Import("--history", path).Stdout, "2018-01-01  revision 1: 1 added")
}

func TestAHistoryRefusesWhatHasNoPlaceInIt(t *testing.T) {
	s := newSite(t)
	s.ImportOn("2019-01-01", named("Larkfield"))
	s.ImportOn("2020-01-01", named("Larkfield"))
	for name, cause := range map[string]string{
		"all20180101.csv": "is of 1 January 2018, and this register already holds 1 January 2020",
		"all20190601.csv": "gias import --history --data-dir NEW-FOLDER",
		"all.csv":         "has no date in its name",
		"all20990101.csv": "1 January 2099, has not come yet",
	} {
		output := s.Command("import", "--history", folderOf(t, name, named("Other"), "all20210101.csv", named("Later")))
		require.Equal(t, 1, output.Status, name)
		require.Contains(t, output.Stderr, cause)
	}
	require.Len(t, s.revisionDays(), 1)
}

func TestADateIsRefusedIfSomethingLaterArrivesMeanwhile(t *testing.T) {
	s := newSite(t)
	path := apptest.File(t, "all20180101.csv", named("Larkfield"))
	history, err := importer.PlanHistory(t.Context(), s.Pool, []importer.LocalFile{{Name: filepath.Base(path), Path: path}}, "2030-01-01")
	require.NoError(t, err)
	s.load(schoolHeader + fenside)
	_, err = history.Due[0].Import(t.Context(), s.Writer, importer.Request{Options: importer.Options{Force: true}})
	require.ErrorContains(t, err, "already holds")
	require.Len(t, s.revisionDays(), 1)
}

func TestADroppedColumnSaysNothingAndAWaitingRowArrivesWithItsRecord(t *testing.T) {
	s := newSite(t)
	links := linkHeader + "100001,100002,Fenside,Successor,01-09-2017\n"
	s.ImportOn("2018-01-01", "URN,EstablishmentName,EstablishmentStatus (code),OfstedRating (name)\n100001,Larkfield,1,Good\n", links)
	s.ImportOn("2019-01-01", named("Larkfield")+"100002,Fenside,1\n")

	const selection = "ofstedRating { name } links { linkedUrn }"
	require.JSONEq(t, `{"ofstedRating": {"name": "Good"}, "links": []}`, s.schoolAt("2018-06-01T00:00:00Z", selection))
	require.JSONEq(t, `{"ofstedRating": {"name": "Good"}, "links": [{"linkedUrn": 100002}]}`, s.schoolAt("2019-06-01T00:00:00Z", selection))
}

func TestAGovernorWhoHasLeftViewIsInNoPast(t *testing.T) {
	s := newSite(t)
	const header = "GID,URN,UID,Role,Surname,Date term of office ends/ended\n"
	const ended, dropped, serving = "1,100001,,Governor,Ended,01/01/2020\n", "2,100001,,Governor,Dropped,\n", "3,100001,,Governor,Serving,\n"
	leaks := func(surnames string) []string {
		return s.column(`select t from (
			select v::text as t from gias_sharing.vw_governor_cache_public v
			union all select v::text from gias_sharing.vw_record_version_public v
			union all select v::text from gias_sharing.vw_history_public v) v where t ~ '` + surnames + "'")
	}
	s.ImportOn("2018-01-01", named("Larkfield"), header+ended+dropped+serving)
	require.Empty(t, leaks("Ended"), "even if the import goes no further")

	s.ImportOn("2019-01-01", header+strings.Replace(ended, "01/01", "01/02", 1)+serving)
	require.Empty(t, leaks("Ended|Dropped"))
	require.JSONEq(t, `{"governors": [{"surname": "Serving"}]}`, s.schoolAt("2018-06-01T00:00:00Z", "governors { surname }"))
}

func TestRelationsMayTurnOverWithTheMonthsBetweenDates(t *testing.T) {
	s := newSite(t)
	board := func(first int) string {
		rows := []byte(governorHeader)
		for gid := first; gid < first+20; gid++ {
			rows = fmt.Appendf(rows, "%d,100001,,Governor,Ashby\n", gid)
		}
		return string(rows)
	}
	s.ImportOn("2018-01-01", named("Larkfield"), board(1))
	require.Contains(t, s.Command("import", "--history", apptest.File(t, "governance20180102.csv", board(6))).Stderr, "lacks 5 of the 20")
	require.Contains(t, s.Import("--history", apptest.File(t, "governance20190101.csv", board(6))).Stdout, "5 added, 0 changed, 5 withdrawn")
}

func TestTheDemosHistoryEndsInItsRegister(t *testing.T) {
	const scale = 0.006
	s, direct := newSite(t), site{Node: apptest.Start(t), t: t}
	output := s.Import("--history", apptest.DemoHistory(t, scale, 10))
	require.NotContains(t, output.Stderr, "warning")
	direct.Import(apptest.DemoFiles(t, scale))

	days := s.revisionDays()
	require.Len(t, days, 11)
	require.Equal(t, string(register.Today(time.Now()))+" 00:00", days[10])
	for _, view := range []string{"establishment", "establishment_group", "establishment_link", "governor"} {
		sql := "select (to_jsonb(v) - 'revision')::text from gias_sharing.vw_" + view + "_cache_public v order by 1"
		require.Equal(t, direct.column(sql), s.column(sql), view)
	}
	require.Subset(t, s.column("select distinct field from history where record = 'establishment' and field is not null"),
		[]string{"name", "status", "numberOfPupils", "headLastName", "trustUid"})
	require.NotEmpty(t, s.column("select urn::text from history where field = 'trustUid' and old_value <> new_value"), "a school moved between trusts")
	require.Zero(t, s.Command("verify").Status)
}
