package importer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

const trustHistory = `URN,DfE Number,Establishment OpenDate,Group UID,Group Name,Group Type,Group Status,Group Open Date,Group Closed Date,Date Joined Group,Date Left Group
100001,201/2001,2012-09-01,2001,First,Multi-academy trust,Open,2012-01-10,,2012-09-01,2016-08-31
100001,201/2001,2012-09-01,2002,Second,Multi-academy trust,Closed,2016-02-01,2020-03-31,2016-09-01,2019-08-31
100001,201/2001,2012-09-01,2001,First,Multi-academy trust,Open,2012-01-10,,2019-09-01,
,,,2003,Empty,Multi-academy trust,Open,2024-05-01,,,
`

func (s site) spells() (spells []string) {
	s.t.Helper()
	require.NoError(s.t, s.Pool.QueryRow(s.t.Context(), `select array(select concat_ws(' ', uid, joined_date, left_date, left_date_basis)
		from membership where urn = 100001 order by uid, joined_date)`).Scan(&spells))
	return spells
}

func inTrust(uid, joined string) string {
	return "100001," + uid + ",Trust,Multi-academy trust," + joined + "\n"
}

const elsewhere = "100002,2009,Trust,Multi-academy trust,01-01-2010\n"

func TestAHistoryOfTrustsHasARowForEachSpellAndEachEmptyTrust(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield)
	s.loadAs("grouplinks20130101.csv", grouplinksHeader+inTrust("2001", "01-09-2012"))
	require.NotContains(t, s.loadAs("history20250601.csv", trustHistory).Stderr, ".csv", "no row or column has a warning")
	require.Equal(t, []string{"2001 2012-09-01 2016-08-31", "2001 2019-09-01", "2002 2016-09-01 2019-08-31"}, s.spells())
	require.JSONEq(t, `{"second": {"closeDate": "2020-03-31"}, "empty": {"openDate": "2024-05-01", "memberships": []}}`,
		s.Query(`{ second: group(uid: 2002) { closeDate } empty: group(uid: 2003) { openDate memberships { urn } } }`, nil).Raw)

	require.Contains(t, s.loadAs("grouplinks20250602.csv", grouplinksHeader+inTrust("2001", "01-09-2019"), "--complete").Stdout, "Nothing changed.")
	require.Contains(t, s.loadAs("history20250603.csv", trustHistory, "--complete").Stdout, "Nothing changed.")
	twice := s.try(grouplinksHeader + inTrust("2001", "01-09-2019") + inTrust("2001", "01-09-2021"))
	require.Contains(t, twice.Stderr, "line 2 is also about membership 100001/2001/1")
}

func TestASeriesOfFilesGathersSpellsOneByOneOrTogether(t *testing.T) {
	t.Parallel()
	series := [][2]string{
		{"20180101", inTrust("2001", "01-09-2012")},
		{"20180601", inTrust("2002", "01-04-2018")},
		{"20180701", inTrust("2002", "01-05-2018")},
		{"20190101", ""},
		{"20200101", inTrust("2001", "01-09-2019")},
		{"20210101", ""},
		{"20210102", inTrust("2001", "01-09-2019")},
		{"20220101", inTrust("2003", "01-09-2021")},
		{"20220201", inTrust("2004", "01-09-2021")},
		{"20220301", inTrust("2004", "01-09-2021") + inTrust("2005", "01-09-2022")},
		{"20220401", inTrust("2004", "01-09-2021")},
	}
	for name, isTogether := range map[string]bool{"one by one": false, "together": true} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.load(schoolHeader + larkfield + fenside)
			arguments := []string{"--complete", "--force"}
			for _, day := range series {
				file := apptest.File(t, "grouplinks"+day[0]+".csv", grouplinksHeader+elsewhere+day[1])
				if arguments = append(arguments, file); !isTogether {
					s.Import(file, "--complete", "--force")
				}
			}
			require.Equal(t, isTogether, !strings.Contains(s.Import(arguments...).Stdout, "Nothing changed."))
			require.Equal(t, []string{
				"2001 2012-09-01 2018-05-01 NEXT_SPELL", "2001 2019-09-01 2021-09-01 NEXT_SPELL", "2002 2018-05-01 2019-01-01 FILE_DATE",
				"2003 2021-09-01 2021-09-01 NEXT_SPELL", "2004 2021-09-01",
			}, s.spells())
			require.Zero(t, s.Command("verify").Status)
		})
	}
}

func TestAFilesOwnLeavingDateReplacesAnInferredOne(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield)
	s.loadAs("grouplinks20130101.csv", grouplinksHeader+inTrust("2001", "01-09-2012"))
	moved := grouplinksHeader + inTrust("2002", "01-09-2016")
	require.Contains(t, s.loadAs("grouplinks20170101.csv", moved, "--dry-run").Stdout, "end membership 100001/2001 on 2016-09-01, when its next spell began")
	s.loadAs("grouplinks20170101.csv", moved)
	require.Equal(t, `["NEXT_SPELL",null]`, s.school("memberships(includeEnded: true) { leftDateBasis }", "memberships.#.leftDateBasis"))

	require.NotContains(t, s.loadAs("history20250601.csv", trustHistory).Stderr, ".csv", "no row or column has a warning")
	require.Equal(t, []string{"2001 2012-09-01 2016-08-31", "2001 2019-09-01", "2002 2016-09-01 2019-08-31"}, s.spells())
}

func TestAStewardsSpellInATrustEndsWhenAFileShowsALaterOne(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield + fenside)
	s.load(grouplinksHeader + elsewhere)
	s.Apply(apptest.Relate(register.Memberships, 100001, 2009, apptest.Fields{"joinedDate": "2015-01-01"}))
	s.load(grouplinksHeader + inTrust("2001", "01-09-2019"))
	require.Equal(t, []string{"2001 2019-09-01", "2009 2015-01-01 2019-09-01 NEXT_SPELL"}, s.spells())
}

func TestAFileThatReopensASchoolResumesWhatItsClosureEnded(t *testing.T) {
	s := newSite(t)
	const header = "URN,EstablishmentName,EstablishmentStatus (code)\n"
	s.load(header + "100001,Larkfield,2\n")
	s.load(grouplinksHeader + inTrust("2001", "01-09-2019"))
	s.Apply(workflow.Update(register.Memberships, register.Key{ID: 100001, Other: 2001},
		workflow.Named(register.Memberships, "leftDate", "2020-01-01"), workflow.Named(register.Memberships, "leftDateBasis", register.LeftOnClosure)))
	s.load(header + "100001,Larkfield,1\n")
	require.Equal(t, []string{"2001 2019-09-01"}, s.spells())
}
