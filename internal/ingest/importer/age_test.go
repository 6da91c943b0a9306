package importer_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/test/apptest"
)

const (
	shortHeader      = "URN,EstablishmentName,HeadLastName\n"
	grouplinksHeader = "URN,Linked UID,Group Name,Group Type,Joined date\n"
	spellsHeader     = "URN,Group UID,Group Name,Group Type (code),Date Left Group\n"
	saysOlder        = "older than what was imported before"
)

func (s site) loadAs(name, content string, flags ...string) apptest.Output {
	s.t.Helper()
	return s.Import(append([]string{apptest.File(s.t, name, content)}, flags...)...)
}

func (s site) groups() string { return s.school("memberships { uid }", "memberships.#.uid") }

func TestAnOlderFileChangesNothingThatANewerOneSet(t *testing.T) {
	s := newSite(t)
	year := func(day, name, group, uid, governor string) []string {
		return []string{
			apptest.File(t, "edubaseallstatefunded"+day+".csv", shortHeader+"100001,"+name+",\n100002,Fenside,\n"),
			apptest.File(t, "allgroupsdata"+day+".csv", groupHeader+"2001,"+group+",06,\n2002,Wash Trust,06,\n"),
			apptest.File(t, "alllinksdata"+day+".csv", memberHeader+"100001,"+uid+",,06,,\n"),
			apptest.File(t, "governancealldata"+day+".csv", governorHeader+governor),
		}
	}
	newer := year("20250101", "Larkfield Academy", "New Trust", "2002", "2,100001,,Governor,Birch\n")
	older := year("2019-01-01", "Larkfield Junior", "Old Trust", "2001", "1,100001,,Governor,Ashby\n")
	state := func() string {
		return s.Query(`{ establishment(urn: 100001) { name memberships { uid } governors { gid } } group(uid: 2001) { name } }`, nil).
			Get("[establishment.name,group.name,establishment.memberships.#.uid,establishment.governors.#.gid]").Raw
	}
	s.Import(newer...)

	for _, flags := range [][]string{nil, {"--complete"}} {
		output := s.Import(append(flags, older...)...)
		require.Contains(t, output.Stdout, "Nothing changed.")
		require.Equal(t, len(older), strings.Count(output.Stderr, saysOlder), output.Stderr)
	}
	require.Equal(t, `["Larkfield Academy","New Trust",[2002],[2]]`, state())

	require.NotContains(t, s.Import(append(older, "--overwrite")...).Stderr, saysOlder)
	require.Equal(t, `["Larkfield Junior","Old Trust",[2001],[1]]`, state())
	s.Import(year("20200101", "Larkfield Primary", "Middle Trust", "2002", "3,100001,,Governor,Cole\n")...)
	require.Equal(t, `["Larkfield Primary","Middle Trust",[2002],[3]]`, state(), "the records took the date that they went back to")
}

func TestAFileThatChangesNothingStillMovesTheDateOn(t *testing.T) {
	s := newSite(t)
	s.loadAs("20190101.csv", shortHeader+"100001,Larkfield,Dale\n")
	require.Contains(t, s.loadAs("20250101.csv", shortHeader+"100001,Larkfield,Dale\n").Stdout, "Nothing changed.")
	s.loadAs("20260101.csv", shortHeader+"100001,Larkfield,Dale\n", "--dry-run")
	require.Contains(t, s.loadAs("20220101.csv", shortHeader+"100001,Between,Dale\n").Stderr, saysOlder)
	s.loadAs("20250101.csv", shortHeader+"100001,Corrected,Dale\n")
	require.Equal(t, `"Corrected"`, s.school("name", "name"))
}

func TestLayoutsGiveTheSameRegisterInAnyOrder(t *testing.T) {
	t.Parallel()
	days := [][]string{
		{
			apptest.File(t, "a20190101.csv", schoolHeader+"100001,First,01,,1,01632960001,01-01-2019\n"),
			apptest.File(t, "b20190101.csv", grouplinksHeader+"100001,2001,Old Trust,Multi-academy trust,\n100001,2004,Sponsor,School sponsor,\n"),
		}, {
			apptest.File(t, "a20220101.csv", schoolHeader+"100001,Second,01,,1,01632960002,01-01-2022\n"),
			apptest.File(t, "b20220101.csv", memberHeader+"100001,2002,Middle Trust,06,,\n100001,2005,Federation,01,,\n"),
		}, {
			apptest.File(t, "a20250101.csv", shortHeader+"100001,Third,Dale\n"),
			apptest.File(t, "b20250101.csv", spellsHeader+"100001,2003,New Trust,06,\n"),
		},
	}
	for _, order := range []string{"0 1 2", "0 2 1", "1 0 2", "1 2 0", "2 0 1", "2 1 0", "210", "2 01"} {
		t.Run(order, func(t *testing.T) {
			s := newSite(t)
			for command := range strings.FieldsSeq(order) {
				var files []string
				for _, day := range command {
					files = append(files, days[day-'0']...)
				}
				s.Import(files...)
			}
			require.Equal(t, `["Third","01632960002"]`, s.school("name telephone", "@values"))
			require.Equal(t, "[2003,2005]", s.groups())
		})
	}
}

func TestAnOlderFileAddsOnlyWhatNoLaterOneRuledOut(t *testing.T) {
	s := newSite(t)
	s.loadAs("schools20250101.csv", schoolHeader+larkfield, "--complete")
	s.loadAs("members20250101.csv", memberHeader+"100001,2002,New Trust,06,,\n")
	s.loadAs("governors20250101.csv", governorHeader+"7,,2002,Trustee,Ashby\n")

	s.loadAs("schools20240101.csv", schoolHeader+fenside+"20001,Starling Centre,47,Children's centre,1,,14-11-2023\n")
	require.Equal(t, "[20001,100001]", s.urns(), "the whole download spoke for schools alone")
	s.loadAs("schools20240102.csv", schoolHeader+strings.Replace(fenside, "Academy converter", "Old name", 1), "--complete", "--force")
	require.Equal(t, "[20001,100001]", s.urns())
	require.Contains(t, s.loadAs("governors20240101.csv", governorHeader+"7,100001,,Governor,Ashby\n").Stdout, "Nothing changed.")

	ended := s.loadAs("spells20240101.csv", spellsHeader+"100001,2001,Old Trust,06,31/08/2020\n100001,2003,Middle Trust,06,\n")
	require.Regexp(t, `memberships +1 +0 +0 +0 +1 `, ended.Stdout)

	s.loadAs("schools20240102.csv", schoolHeader+fenside, "--complete", "--force", "--overwrite")
	require.Equal(t, "[20001,100002]", s.urns())
}

func TestTodaysFileIsDatedAlthoughTheRegistersClockIsBehind(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t, func(config *app.Config) { config.Now = func() time.Time { return time.Now().AddDate(0, 0, -90) } })
	content := strings.NewReader(shortHeader + "100001,Larkfield,Dale\n")
	file := sheet.File{Name: time.Now().Format("20060102.csv"), Data: content, Size: content.Size()}
	_, err := importer.Import(t.Context(), node.Writer, importer.Request{Files: []sheet.File{file}})
	require.NoError(t, err)
	require.Contains(t, node.Import(apptest.File(t, "20190101.csv", shortHeader+"100001,Old name,Dale\n")).Stderr, saysOlder)
}

func TestOverwriteGoesBackPastLastChangedDate(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield)
	older := schoolHeader + "100001,Old name,01,,1,,01-01-2020\n"
	require.Contains(t, s.load(older).Stderr, saysOlder)
	s.load(older, "--overwrite")
	require.Equal(t, `["Old name","2020-01-01"]`, s.school("name lastChangedDate", "@values"))
}

func TestAFileWithNoDateStopsBeforeItUndoesMuch(t *testing.T) {
	s := newSite(t)
	rows := func(n int, header, format string) string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, format+"\n", 100001+i)
		}
		return header + text.String()
	}
	s.loadAs("schools20250101.csv", rows(30, schoolHeader, "%d,New,01,,1,,01-01-2025"))
	s.loadAs("members20250101.csv", rows(30, memberHeader, "%d,2002,New Trust,06,,"))

	oldNames, oldMembers := rows(30, shortHeader, "%d,Old,"), rows(30, grouplinksHeader, "%d,2001,Old Trust,Multi-academy trust,")
	for name, content := range map[string]string{"results.csv": oldNames, "grouplinks.csv": oldMembers, "schools20990101.csv": oldNames} {
		output := s.Command("import", apptest.File(t, name, content))
		require.Equal(t, 1, output.Status)
		require.Regexp(t, name+" has no date .* would replace or withdraw 30 of the 30 imported records", output.Stderr)
	}
	require.Equal(t, 2, s.Published.Revision())

	s.load(rows(20, shortHeader, "%d,Corrected,"))
	s.load(rows(30, "URN,EstablishmentName,TelephoneNum,LastChangedDate\n", "%d,Later,,02-01-2025"))
	s.load(rows(30, "URN,EstablishmentName,Town\n", "%d,Later,Fenwick"))
	s.load(oldMembers, "--force")
	require.Equal(t, `"Later"`, s.school("name", "name"))
	require.Equal(t, "[2001]", s.groups())
}
