package listing_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/listing"
	"github.com/gias-register/gias/internal/files/sheet"
)

var (
	roomy       = listing.Options{Limits: listing.Limits{Rows: 100, Cells: 1000, TextBytes: 1 << 20}}
	authorities = []string{"Leeds", "Kent", "Camden"}
)

func read(t *testing.T, text string, options listing.Options) (*listing.List, error) {
	t.Helper()
	return listing.Read(t.Context(), sheet.File{Name: "list", Data: strings.NewReader(text), Size: int64(len(text))}, options)
}

func TestColumnsAreToldByHeadingsAndContents(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		text, roles string
		rows        int
	}{
		"plain headings":        {"Name,Address,Postcode\nOak School,1 Elm Road,LS1 1AA", "name,address,postcode", 1},
		"official headings":     {"URN,LA (code),LA (name),EstablishmentNumber,EstablishmentName,Street,Town\n100001,383,Leeds,2001,Oak,Elm Road,Leeds", "urn,localAuthority,,dfeNumber,name,street,town", 1},
		"short headings":        {"SCHNAME,LANAME,PCODE,LAESTAB\nOak,Leeds,LS1 1AA,3832001", "name,localAuthority,postcode,dfeNumber", 1},
		"address in lines":      {"School,Address 1,Address 2,County,Post code\nOak,Elm Road,Ashby,Kent,CT1 1AA", "name,street,address,address,postcode", 1},
		"people and schools":    {"Name,Works at,Type\nAda Elm,Oak Primary School,Community\nBen Ash,Elm Academy,Community", ",name,", 2},
		"establishment as name": {"Establishment,Council\nSt Oak's,Leeds", "name,localAuthority", 1},
		"titles":                {"Our schools\nMade on,3 May 2026\n\nSchool name,Town,Visits\nOak,Leeds,2\nElm,Ashby,4\nAsh,Ashby,1", "name,town,", 3},
		"unknown headings":      {"Lle,Ble\nOak School,LS1 1AA\nElm School,LS2 2BB", "name,postcode", 2},
		"no headings":           {"Oak School,1 Elm Road,Leeds,LS1 1AA\nElm School,Ash Lane,Ashby,LS2 2BB", "name,address,town,postcode", 2},
		"no headings or codes":  {"Oak School,Leeds\nElm School,Kent\nAsh School,Camden", "name,localAuthority", 3},
		"pasted with commas":    {"Oak School\t1 Elm Road, Ashby\nElm School\tAsh Lane, Leeds", "name,address", 2},
		"names alone":           {"St Oak's\nElm House, Leeds\nAsh Grove\nBirch End", "name", 4},
		"names under a title":   {"Visits in May\nSchool\nSt Oak's\nElm House", "name", 2},
		"URNs alone":            {"100001\n100002", "urn", 2},
		"mixed identifiers":     {"100001\n10012345\n383/2001", "identifier", 3},
		"own references":        {"Ref,School,Grant\n100001,Oak,120000\n100002,Elm,130000", ",name,", 2},
		"an earlier answer":     {"Name,match_verdict,match_urn,match_name,current_urn\nSt Oak's,SURE,100001,St Oak's School,100001", "name,,,,", 1},
		"short rows":            {"Name,Postcode\nOak School\nElm School\nAsh School", "name,", 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			list, err := read(t, c.text, roomy)
			require.NoError(t, err)
			var roles []string
			for _, role := range listing.Schools.Guess(list, authorities) {
				roles = append(roles, string(role))
			}
			require.Equal(t, c.roles, strings.Join(roles, ","))
			require.Len(t, list.Rows, c.rows)
		})
	}
}

func TestGroupsHaveHeadingsOfTheirOwn(t *testing.T) {
	t.Parallel()
	list, err := read(t, "Trust name,Company no,Group ID,Group UID\nOak Trust,7000001,TR00001,2001", roomy)
	require.NoError(t, err)
	require.Equal(t, listing.Columns{listing.Name, listing.CompanyNumber, listing.GroupID, listing.UID}, listing.Groups.Guess(list, nil))
}

func TestARowIsDescribedByItsColumns(t *testing.T) {
	t.Parallel()
	list, err := read(t, "Name,Locality,County,Where\n Oak ,Ashby,Kent,Leeds\n100001,,Kent\n\"Elm\" House,Ashby,Kent,\nAsh,Ashby,Kent,", roomy)
	require.NoError(t, err)
	columns := listing.Schools.Guess(list, nil)
	require.NoError(t, columns.Assign(list, listing.Town, "where"))
	require.Equal(t, listing.Description{"name": "Oak", "address": "Ashby, Kent", "town": "Leeds"}, listing.Schools.Describe(list.Rows[0], columns))
	require.Equal(t, listing.Description{"identifier": "100001", "address": "Kent"}, listing.Schools.Describe(list.Rows[1], columns))
	require.Empty(t, listing.Schools.Describe(list.Rows[2], columns))
	require.Contains(t, list.Notes[0], "Line 4 is not matched")

	require.NoError(t, columns.Assign(list, listing.Address, "3"))
	require.Equal(t, listing.Columns{listing.Name, listing.Unused, listing.Address, listing.Town}, columns)
	require.ErrorContains(t, columns.Assign(list, listing.Name, "School"), `no column "School", only Name, Locality`)
	require.Error(t, columns.Check())
}

func TestTheLongestWorksheetIsReadUnlessAnotherIsNamed(t *testing.T) {
	t.Parallel()
	book := excelize.NewFile()
	require.NoError(t, book.SetSheetCol("Sheet1", "A1", &[]string{"About this file"}))
	_, err := book.NewSheet("Data")
	require.NoError(t, err)
	require.NoError(t, book.SetSheetCol("Data", "B2", &[]string{"School", "Oak", "Elm"}))
	var file bytes.Buffer
	require.NoError(t, book.Write(&file))

	list, err := read(t, file.String(), roomy)
	require.NoError(t, err)
	require.Equal(t, []string{"Column 1", "School"}, list.Headings)
	require.Contains(t, list.Notes[0], "[Data] has the most rows")

	named := roomy
	named.Worksheet = "sheet1"
	list, err = read(t, file.String(), named)
	require.NoError(t, err)
	require.Equal(t, "About this file", list.Rows[0].Cell(0))
	named.Worksheet = "Other"
	_, err = read(t, file.String(), named)
	require.ErrorContains(t, err, "only list [Sheet1], list [Data]")
}

func TestLimits(t *testing.T) {
	t.Parallel()
	_, err := read(t, "Name\n"+strings.Repeat("Oak\n", 100), roomy)
	require.NoError(t, err)
	for _, text := range []string{"Name\n" + strings.Repeat("Oak\n", 101), "Name\n" + strings.Repeat(strings.Repeat("Oak,", 20)+"\n", 60)} {
		_, err = read(t, text, roomy)
		require.Equal(t, fault.LimitExceeded, fault.CodeOf(err))
	}
	_, err = read(t, "Name,Postcode\n", roomy)
	require.ErrorContains(t, err, "no rows under them")
}

func TestAMarkForNothingIsNoClue(t *testing.T) {
	t.Parallel()
	list, err := read(t, "Name,Town,Postcode\nOak School,NA,NA\nElm School,Na,LS2 2BB", roomy)
	require.NoError(t, err)
	require.Equal(t, []string{"", "", "Na"}, []string{list.Rows[0].Cell(1), list.Rows[0].Cell(2), list.Rows[1].Cell(1)})
	require.Equal(t, []string{"Oak School", "NA", "NA"}, list.Rows[0].Cells, "the list is given back as it came")
}
