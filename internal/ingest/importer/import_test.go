package importer_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

const (
	schoolHeader   = "URN,EstablishmentName,TypeOfEstablishment (code),TypeOfEstablishment (name),EstablishmentStatus (code),TelephoneNum,LastChangedDate\n"
	groupHeader    = "Group UID,Group Name,Group Type (code),Companies House Number\n"
	memberHeader   = "URN,Group UID,Group Name,Group Type (code),Joined date,EstablishmentName\n"
	linkHeader     = "URN,LinkURN,LinkName,LinkType,LinkEstablishedDate\n"
	governorHeader = "GID,URN,UID,Role,Surname\n"

	larkfield = "100001,Larkfield,01,Community school,1,01632960001,14-11-2023\n"
	fenside   = "100002,Fenside,34,Academy converter,1,01632960002,14-11-2023\n"
)

// site is a node, with short ways to import text and to read the result.
type site struct {
	*apptest.Node

	t *testing.T
}

func newSite(t *testing.T) site {
	t.Helper()
	t.Parallel()
	return site{Node: apptest.Start(t), t: t}
}

func (s site) try(content string, flags ...string) apptest.Output {
	s.t.Helper()
	return s.Command(append([]string{"import", apptest.File(s.t, "file.csv", content)}, flags...)...)
}

func (s site) load(content string, flags ...string) apptest.Output {
	s.t.Helper()
	output := s.try(content, flags...)
	require.Zero(s.t, output.Status, output.Stderr)
	return output
}

// school returns the JSON at a path in Larkfield's fields.
func (s site) school(selection, path string) string {
	s.t.Helper()
	return s.Query("{ establishment(urn: 100001) { "+selection+" } }", nil).Get("establishment." + path).Raw
}

func (s site) urns() string {
	s.t.Helper()
	return s.Query("{ establishmentsByUrn(urns: [20001, 100001, 100002]) { urn } }", nil).Get("establishmentsByUrn.#.urn").Raw
}

func TestImportingTheSameFilesAgainTakesNoRevision(t *testing.T) {
	s := newSite(t)
	files := apptest.DemoFiles(t, 0.002)
	require.Contains(t, s.Import(files, "--dry-run").Stdout, "would add establishment")
	require.Zero(t, s.Published.Revision())
	require.Contains(t, s.Import(files, "--complete").Stdout, "Published revision 1.")
	require.Contains(t, s.Import(files, "--complete").Stdout, "Nothing changed.")
	require.Equal(t, 1, s.Published.Revision())
}

func TestOurEditsSurviveUntilOverwritten(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield)
	s.Apply(apptest.Update(register.Establishments, 100001, apptest.Fields{"name": "Ours"}))

	s.load(schoolHeader + "100001,Larkfield,01,Community school,1,01632960999,15-11-2023\n")
	require.Equal(t, `["Ours","01632960999"]`, s.school("name telephone", "@values"))

	renamed := schoolHeader + "100001,Theirs,01,Community school,1,01632960999,16-11-2023\n"
	require.Contains(t, s.load(renamed).Stderr, `conflict: file.csv, line 2, column EstablishmentName: the name of establishment 100001 was changed here to "Ours"`)
	require.Equal(t, `"Ours"`, s.school("name", "name"))
	s.load(renamed, "--overwrite")
	require.Equal(t, `"Theirs"`, s.school("name", "name"))
}

func TestOlderRowsAndAbsentColumnsChangeNothing(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield)
	require.Regexp(t, `establishments +0 +0 +0 +0 +1 `, s.load(schoolHeader+"100001,Old name,01,,1,,01-01-2020\n").Stdout)
	s.load("URN,EstablishmentName\n100001,Larkfield Primary\n")
	require.Equal(t, `["Larkfield Primary","01632960001"]`, s.school("name telephone", "@values"))
	s.load("URN,EstablishmentName,TelephoneNum\n100001,Larkfield Primary,\n")
	require.Equal(t, "null", s.school("telephone", "telephone"))
}

func TestRowsWaitForTheRecordsThatTheyName(t *testing.T) {
	s := newSite(t)
	require.Regexp(t, `links( +0){5} +1 `, s.load(linkHeader+"100001,100002,Ignored,Successor,\n").Stdout)
	s.load(governorHeader + "7,100001,,Governor,Ashby\n")
	s.load(memberHeader + "100001,2001,Fen Trust,06,01/09/2020,Ignored\n")
	s.load("Group UID,Linked Group UID,Link Type\n2001,2002,Successor\n")
	s.load(schoolHeader + larkfield + fenside)
	s.load(groupHeader + "2002,Wash Trust,6,123456\n")

	require.JSONEq(t, `{"name": "Larkfield", "links": [{"linkedUrn": 100002}], "governors": [{"surname": "Ashby"}],
		"trust": {"name": "Fen Trust", "links": [{"group": {"companiesHouseNumber": "00123456"}}]}}`,
		s.school("name links { linkedUrn } governors { surname } trust { name links { group { companiesHouseNumber } } }", "@this"))

	s.load(memberHeader + "100001,2001,Another name,06,01/09/2020,Another name\n")
	require.Equal(t, `["Larkfield","Fen Trust"]`, s.school("name trustName", "@values"))
}

func TestAFileReplacesTheImportedRelationsOfWhatItLists(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield + fenside)
	s.load(governorHeader + "1,100001,,Governor,Ashby\n2,100001,,Governor,Birch\n3,100002,,Governor,Cole\n")
	s.load(memberHeader + "100001,2001,Fen Trust,06,,\n100001,2002,Fen Federation,01,,\n")
	s.Apply(apptest.Create(register.Governors, 9, apptest.Fields{"urn": "100001"}))

	s.load(governorHeader + "2,100001,,Governor,Birch\n")
	require.Equal(t, "[2,9]", s.school("governors { gid }", "governors.#.gid"))
	require.Equal(t, "Cole", s.Query("{ governor(gid: 3) { surname } }", nil).Get("governor.surname").String())

	s.load("URN,Linked UID,Group Name,Group Type,Joined date,HasSharedHT\n100001,2003,Wash Trust,Multi-academy trust,01-09-2021\n")
	require.Equal(t, "[2002,2003]", s.school("memberships { uid }", "memberships.#.uid"), "grouplinks says nothing of federations")
}

func TestALaterDownloadSupersedesAnEarlierOneInAnyOrder(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield)
	later := apptest.File(t, "governance20240102.csv", governorHeader+"2,100001,,Governor,Birch\n")
	earlier := apptest.File(t, "governance20240101.csv", governorHeader+"1,100001,,Governor,Ashby\n2,100001,,Governor,Beech\n")
	s.Import(later, earlier)
	require.Equal(t, `["Birch"]`, s.school("governors { surname }", "governors.#.surname"))
}

func TestOnlyACompleteFileWithdrawsRecordsInItsScope(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield + fenside + "20001,Starling Centre,47,Children's centre,1,,14-11-2023\n")
	s.load(linkHeader + "100001,100002,,Successor,\n")
	s.load(schoolHeader + larkfield)
	require.Equal(t, "[20001,100001,100002]", s.urns())

	unforced := s.try(schoolHeader+larkfield, "--complete")
	require.Equal(t, 1, unforced.Status)
	require.Contains(t, unforced.Stderr, "lacks 1 of the 2 imported records")
	require.Equal(t, 3, s.try(schoolHeader+larkfield+"100002,Fenside,34,,1,,never\n", "--complete", "--force").Status)
	require.Equal(t, "[20001,100001,100002]", s.urns(), "a refused row is not an absent one")

	s.load(schoolHeader+larkfield, "--complete", "--force")
	require.Equal(t, "[20001,100001]", s.urns())
	require.Equal(t, "[]", s.school("links { linkedUrn }", "links"))
	s.load(schoolHeader + fenside)
	require.Equal(t, "[100002]", s.school("links { linkedUrn }", "links.#.linkedUrn"), "the link waited for its return")
}

func TestWhatWasRemovedHereStaysRemoved(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + larkfield)
	governors := governorHeader + "7,100001,,Governor,Ashby\n"
	s.load(governors)
	s.Apply(workflow.Change{Action: workflow.ActionErase, Table: register.Governors, Key: register.Key{ID: 7}})
	require.Contains(t, s.load(governors).Stderr, "governor 7 was removed here")
	require.Equal(t, "[]", s.school("governors { gid }", "governors"))

	var kept int
	require.NoError(t, s.Pool.QueryRow(t.Context(), "select count(*) from imported_row where cells like '%Ashby%'").Scan(&kept))
	require.Zero(t, kept)
}

func TestNewCodesExtendTheirListAndOnlyCompleteFilesRename(t *testing.T) {
	s := newSite(t)
	s.load(schoolHeader + "100001,Larkfield,77,Forest school,1,,\n")
	renamed := schoolHeader + "100001,Larkfield,77,Woodland school,1,,\n"
	s.load(renamed)
	require.Equal(t, `"Forest school"`, s.school("type { name }", "type.name"))
	s.load(renamed, "--complete")
	require.Equal(t, `"Woodland school"`, s.school("type { name }", "type.name"))
}
