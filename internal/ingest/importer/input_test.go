package importer_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestAResavedFileGivesTheSameRecord(t *testing.T) {
	const header = "URN,EstablishmentName,TypeOfEstablishment (code),Diocese (code),Diocese (name),OpenDate,LastChangedDate,TelephoneNum,CHNumber,UPRN,Postcode,PercentageFSM\n"
	s := newSite(t)
	s.load(header + "100001,Caf\xe9 School,02,0000,Not applicable,21-09-2001,14-11-2023,01632960001,00123456,100000000001,EC3A 5DE,28.40\r\n")
	require.JSONEq(t, `["Café School", {"code": "02"}, {"code": "0000"}, "2001-09-21", "01632960001", "00123456", {"uprn": "100000000001"}, 28.4]`,
		s.school("name type { code } diocese { code } openDate telephone companiesHouseNumber address { uprn } freeSchoolMealsPercentage", "@values"))

	for name, resaved := range map[string]string{
		"zeros lost":  header + "100001,Café School,2,0,Not applicable,21/09/2001,14/11/2023,1632960001,123456,100000000001,ec3a5de,28.4\n",
		"as decimals": header + "100001.0,Café School,2.0,0.00,Not applicable,21/09/2001,14/11/2023,1632960001.0,123456.0,100000000001.0,EC3A 5DE,28.4\n",
		"month first": header + "100001,Café School,2,0,Not applicable,9/21/2001,11/14/2023,1632960001,123456,100000000001,EC3A 5DE,28.4\n",
		"semicolons": "Schools\n\n" + strings.ToLower(strings.ReplaceAll(header, ",", ";")) +
			"100001; Café School ;2;0;Not applicable;2001-09-21;14 Nov 2023;1632960001;123456;100000000001;EC3A 5DE;28,4\n;;;\n",
	} {
		require.Contains(t, s.load(resaved).Stdout, "Nothing changed.", name)
	}

	destroyed := s.load(header + "100001,Café School,2,0,Not applicable,21/09/2001,14/11/2023,1632960001,123456,1.00E+11,EC3A 5DE,28.4\n")
	require.Contains(t, destroyed.Stderr, `line 2, column UPRN: "1.00E+11"`)
	require.Equal(t, `"100000000001"`, s.school("address { uprn }", "address.uprn"))
}

func TestPlaceholdersReadAsNull(t *testing.T) {
	s := newSite(t)
	s.load("URN,EstablishmentName,OpenDate,Easting,Northing,Gender (code),Gender (name),SchoolWebsite,PercentageFSM,Mascot\n" +
		"100001,Larkfield,01-01-1900,0,0,9,,under construction,..,Owl\n")
	require.Equal(t, "[null,null,null,null,null]", s.school("openDate location { easting } gender { code } website freeSchoolMealsPercentage", "@values"))
}

func TestABadRowIsRefusedAndTheRestLoad(t *testing.T) {
	s := newSite(t)
	content := strings.Replace(schoolHeader, "\n", ",Mascot\n", 1) + strings.Replace(larkfield, "\n", ",Owl\n", 1) +
		"100002,Fenside,34,,1,,31-02-2023,\n" + "1000x3,Marsh,34,,1,,,\n" + "100004,,34,,1,,,\n" + "100005,Holt,Extra,34,,1,,,\n" +
		"100001,Twin,01,,1,,14-11-2023,\n"

	strict := s.try(content, "--strict")
	require.Equal(t, 3, strict.Status)
	require.Zero(t, s.Published.Revision())

	output := s.try(content)
	require.Equal(t, 3, output.Status)
	for _, message := range []string{
		"warning: file.csv, line 1: these columns are not known, and were passed over: Mascot",
		`refused: file.csv, line 3, column LastChangedDate: "31-02-2023"`,
		`refused: file.csv, line 4, column URN: "1000x3"`,
		"refused: file.csv, line 5, column EstablishmentName: the value is missing",
		"refused: file.csv, line 6: the row has 9 fields and the header has 8",
		"refused: file.csv, line 7, column URN: line 2 is also about establishment 100001",
	} {
		require.Contains(t, output.Stderr, message)
	}
	require.Equal(t, "[100001]", s.urns())
}

func TestAnUnusableFileChangesNothing(t *testing.T) {
	s := newSite(t)
	var packed bytes.Buffer
	archive := gzip.NewWriter(&packed)
	_, err := io.WriteString(archive, schoolHeader+fenside)
	require.NoError(t, err)
	require.NoError(t, archive.Close())

	good := apptest.File(t, "good.csv", schoolHeader+larkfield)
	for name, content := range map[string]string{
		"truncated.csv": schoolHeader + fenside + "100003,Mar",
		"corrupt.gz":    packed.String()[:packed.Len()-9],
		"unknown.csv":   "Pupil,Age\nA,7\n",
		"empty.csv":     "",
		"twice.csv":     "URN,EstablishmentName,EstablishmentName\n100002,A,B\n",
	} {
		output := s.Command("import", good, apptest.File(t, name, content))
		require.Equal(t, 1, output.Status, name)
		require.Contains(t, output.Stderr, name)
	}
	require.Zero(t, s.Published.Revision())
}

func TestAnInterruptedImportChangesNothing(t *testing.T) {
	s := newSite(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	content := schoolHeader + larkfield
	_, err := importer.Import(ctx, s.Writer, importer.Request{
		Files: []sheet.File{{Name: "file.csv", Data: strings.NewReader(content), Size: int64(len(content))}},
		Progress: func(stage string, _, _ int64) {
			if stage == "publishing" {
				interrupt()
			}
		},
	})
	require.ErrorIs(t, err, context.Canceled)
	require.Contains(t, s.load(content).Stdout, "Published revision 1.")
}

func TestLatestMirrorsTheOfficialFiles(t *testing.T) {
	s := newSite(t)
	yesterday := strings.ReplaceAll(string(register.Today(s.Writer.Now()).AddDate(0, 0, -1)), "-", "")
	files := map[string]string{
		"edubasealldata": schoolHeader + larkfield, "links_edubasealldata": linkHeader, "allgroupsdata": groupHeader,
		"alllinksdata": memberHeader, "governancealldata": governorHeader + "7,100001,,Governor,Ashby\n",
		"edubaseallchildrencentre": schoolHeader, "links_edubaseallchildrencentre": linkHeader,
	}
	official := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, ok := files[strings.TrimSuffix(strings.TrimPrefix(r.URL.Path, "/edubase/downloads/public/"), yesterday+".csv")]
		if !ok {
			http.NotFound(w, r)
			return
		}
		w.Write([]byte(content))
	}))
	defer official.Close()

	require.Contains(t, s.Command("import", "--latest").Stderr, "GIAS_DOWNLOAD_URL is not set")
	s.Import("--latest", "--download-url", official.URL)
	require.Equal(t, `["Ashby"]`, s.school("governors { surname }", "governors.#.surname"))
	require.Equal(t, 2, cli.Run(t.Context(), []string{"import"}, io.Discard, io.Discard))
}
