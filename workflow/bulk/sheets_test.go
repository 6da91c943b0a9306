package bulk_test

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/bulk"
)

func workbook(t *testing.T, rows ...[]any) string {
	t.Helper()
	book := excelize.NewFile()
	for i, row := range rows {
		cell, _ := excelize.CoordinatesToCellName(2, i+2)
		require.NoError(t, book.SetSheetRow("Sheet1", cell, &row))
	}
	_, err := book.NewSheet("Notes")
	require.NoError(t, err)
	require.NoError(t, book.SetCellValue("Notes", "A1", "Sent on Monday"))
	content, err := book.WriteToBuffer()
	require.NoError(t, err)
	return content.String()
}

func TestSheetsAsPeopleSaveThemGiveTheSameChanges(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const clean = "urn,town,openDate,type\n100001,Café,2001-04-03,02\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, ",", "\t"))
	require.NoError(t, err)
	day := time.Date(2001, 4, 3, 0, 0, 0, 0, time.UTC)
	for name, content := range map[string]string{
		"clean":            clean,
		"labels and names": "URN,Town,Open date,Type\n100001,Café,3 April 2001,voluntary aided school\n",
		"official headers": "URN,Town,OpenDate,TypeOfEstablishment (code),TypeOfEstablishment (name),LastChangedDate,PreviousLA (code)\n100001,Café,03-04-2001,2,Voluntary aided school,01-01-2020,999\n",
		"title and gaps":   "Changes for June;;;\r\n;;;\r\n URN ;TOWN;open_date;Type;\r\n\r\n100001.0; Café ;36984;2;\r\n;;;\r\n",
		"UTF-16":           utf16,
		"workbook":         workbook(t, []any{"Changes"}, nil, []any{"URN", "Town", "Open date", "Type"}, []any{100001, "Café", day, 2}),
		"long":             "100001\tTown\tCafé\n100001\tOpenDate\t03/04/2001\n100001\tTypeOfEstablishment\t02\n",
		"long with title":  "Changes, June\n100001,town,Café\n100001,Open date,03/04/2001\n100001,type,2\n",
		"long with header": "Field;Value;URN\ntown;Café;100001\nopenDate;3/4/2001;100001\ntype;2;100001\n",
		"long workbook":    workbook(t, []any{100001, "town", "Café"}, []any{100001, "openDate", day}, []any{100001, "type", 2}),
	} {
		upload, err := o.try(o.backOffice, content, bulk.Options{})
		require.NoError(t, err, name)
		var changes []string
		for _, line := range o.messages(upload) {
			if change, ok := strings.CutPrefix(line, "  establishment 100001: "); ok {
				changes = append(changes, change)
			} else {
				require.Contains(t, line, "Would apply.", name)
			}
		}
		require.Equal(t, []string{
			`Town: "Old Town" becomes "Café"`, `Open date: "2000-09-01" becomes "2001-04-03"`, `Type: "Community school" becomes "Voluntary aided school"`,
		}, changes, name)
	}
}

func TestFaultsAreReportedByRowAndColumn(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	for content, said := range map[string][]string{
		"URN,Open date\n100001,03/04/2001\n100002,03/25/2001\n100003,2001-04-03\n": {
			"2 Would fail. Column B: Open date is ambiguous, because row 3", "3 Would fail. Column B: Open date: \"03/25/2001\" has the month before", "4 Would apply.",
		},
		"URN,Town\n100001,Old Town\n100001,Newtown\n": {
			"2 Would fail. Column B: Town is given a different value in row 3, column B.", "3 Would fail. Column B: Town is given a different value in row 2, column B.",
		},
		"URN,LA (code),LA (name)\n100001,201,Southshire\n100003,202,Southshire\n": {"2 Would fail. Column C: Local authority is given a different value in row 2, column B.", "3 Changes nothing."},
		"100001,colour,red\n100001,town,Little,Town\n":                            {`1 Would fail. Column B: "colour" is not`, "2 Would fail. Column D: This cell is in no named column."},
		"URN,Town\nabc,X\n,Y\n999999,Z\n":                                         {"2 Would fail. Column A: URN:", "3 Would fail. The row has no URN.", "4 Would fail. There is no establishment 999999."},
		"URN,Town\n100001,Old\u00a0Town\n":                                        {"2 Changes nothing."},
		"URN,UPRN\n100001,1.00E+11\n":                                             {"destroyed by a spreadsheet"},
		"100001,town,Newtown\n100002,town":                                        {"2 Would fail. The file ends before this row's value"},
	} {
		o.requireSays(o.preview(o.backOffice, content), said...)
	}
	for content, said := range map[string]string{
		"Title\nURN,Town,Postcdoe\n100001,X,red\n": `Row 2, column C: "Postcdoe" is not the name, label or official header of a field. If it means Postcode,`,
		"URN,Nmae\n100001,X\n":                     "If it means Name,", //nolint:misspell // A typo on purpose.
		"URN,New telephone number\n100001,X\n":     "If it means Telephone,",
		"URN,Web\n100001,X\n":                      "If it means Website,",
		"URN,Town,Capasity\n100001,X,1\n":          "If it means Capacity,",
		"URN,Town\n":                               "has no rows of changes",
		"Dear all,\nplease see attached\n":         "has no rows of changes",
		"":                                         "is empty",
	} {
		_, err := o.try(o.backOffice, content, bulk.Options{})
		require.ErrorContains(t, err, said)
	}
}

func TestFilesPastTheLimitsAreRefused(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte("URN,Town\n" + strings.Repeat("100001,X\n", bulk.MaxRows+1)))
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	_, err = o.try(o.backOffice, packed.String(), bulk.Options{})
	require.ErrorContains(t, err, "more than the limit of 200000 rows")

	_, err = o.Bulk.Preview(o.backOffice.Context(t), sheet.File{Name: "large.csv", Size: bulk.MaxFileBytes + 1}, bulk.Options{})
	require.Equal(t, fault.LimitExceeded, fault.CodeOf(err))
	require.Zero(t, o.count("select count(*) from bulk_update"))
}

func TestATemplateHasWhatTheStewardMayEditAndChangesNothingHoweverOld(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.apply(o.school, "GID,Email,Date of birth\n7,ada@example.org,27/03/1980\n")
	type made struct {
		user authtest.User
		file *bulk.File
	}
	var templates []made
	for _, c := range []struct {
		user authtest.User
		kind bulk.Kind
		rows int
	}{
		{o.school, bulk.Establishments, 1}, {o.authority, bulk.Establishments, 2}, {o.backOffice, bulk.Establishments, 4},
		{o.school, bulk.Governors, 1}, {o.authority, bulk.Governors, 0}, {o.academies, bulk.Memberships, 1}, {o.academies, bulk.NewEstablishments, 0},
	} {
		for _, format := range []bulk.Format{bulk.CSV, bulk.XLSX} {
			file, err := o.Bulk.Template(c.user.Context(t), bulk.Template{Kind: c.kind, Format: format})
			require.NoError(t, err)
			require.Equal(t, c.rows, file.RowCount, "%s %s", c.user.Email, c.kind)
			if c.rows > 0 {
				templates = append(templates, made{c.user, file})
			}
		}
	}
	require.Contains(t, string(templates[6].file.Content), "ada@example.org")

	o.Apply(apptest.Update(register.Establishments, larkfield, apptest.Fields{"town": "Latertown"}))
	o.apply(o.school, "GID,Email\n7,later@example.org\n")
	for _, template := range templates {
		upload := o.preview(template.user, string(template.file.Content))
		require.Equal(t, bulk.Counts{Unchanged: template.file.RowCount}, upload.Counts, o.messages(upload))
	}
}

func TestEveryFieldGoesByItsNameLabelAndOfficialHeaders(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	for _, field := range register.Establishments.Fields[2:] {
		if field.Derived {
			continue
		}
		for _, header := range append(field.OfficialHeaders(), field.Name, field.Label) {
			file, err := o.Bulk.Template(o.school.Context(t), bulk.Template{Kind: bulk.Establishments, Format: bulk.CSV, Fields: []string{header}})
			require.NoError(t, err, header)
			require.Contains(t, string(file.Content), "URN,Name,"+field.Label+",Template revision", header)
		}
	}
}

func TestAnExtraColumnIsPassedOverAndNamed(t *testing.T) {
	o := newOffice(t)
	for content, extra := range map[string]string{
		"URN,Town,Remarks\n100001,Newtown,checked by phone\n":                          "Remarks",
		"URN,Notes,Town,Date,Checked by,Done\n100001,a,Newtown,b,c,d\n":                "Notes, Date, Checked by, Done",
		"URN,Field,Value,Comment\n100001,town,Newtown,\"the head asked, by letter\"\n": "Comment",
	} {
		upload := o.preview(o.backOffice, content)
		require.Equal(t, 1, upload.Counts.Applies, content)
		require.Equal(t, []string{"These columns are not fields, and were passed over: " + extra + "."}, upload.Notices)
	}
}

func TestAProgramsMarkForNothingIsABlankCell(t *testing.T) {
	o := newOffice(t)
	upload := o.preview(o.backOffice, "URN,School name,Locality,Capacity,County (code)\n100001,NA,NA,420,003\n100002,NA,NA,NA,NA\n")
	require.Equal(t, []string{"Cells that hold only NA are read as blank."}, upload.Notices)
	require.Equal(t, []int{1, 0}, []int{upload.Counts.Applies, upload.Counts.Fails})
}
