package sheet_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
)

const (
	spreadsheetML = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	sharedCell    = `<c t="s"><v>0</v></c>`
)

// workbook writes by hand what no spreadsheet would. The other parts are pairs of name and content.
func workbook(shared, rows string, others ...string) string {
	parts := map[string]string{
		"_rels/.rels":                `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Type="` + relationships + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml":            `<workbook` + spreadsheetML + ` xmlns:r="` + relationships + `"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>`,
		"xl/sharedStrings.xml":       `<sst` + spreadsheetML + `><si>` + shared + `</si></sst>`,
		"xl/worksheets/sheet1.xml":   `<worksheet` + spreadsheetML + `><sheetData>` + rows + `</sheetData></worksheet>`,
	}
	for i := 0; i < len(others); i += 2 {
		parts[others[i]] = others[i+1]
	}
	return zipped(parts)
}

func text(size int) string { return "<t>" + strings.Repeat("x", size) + "</t>" }

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestASmallFileCannotTakeMuchMemory(t *testing.T) {
	const large = 40 << 20
	row := "<row>" + sharedCell + "</row>"
	for name, test := range map[string]struct{ content, cause string }{
		"rows that share a string":  {workbook(text(30_000), strings.Repeat(row, 27_000)), "more than the limit of 4194304 bytes of text, by line 140"},
		"cells that share a string": {workbook(text(30_000), "<row>"+strings.Repeat(sharedCell, 16_000)+"</row>"), "row 1 could expand"},
		"one row in many pieces":    {workbook(text(30_000), strings.Repeat(`<row r="1">`+sharedCell+"</row>", 16_000)), "row 1 could expand"},
		"a long shared string":      {workbook(text(large), row), "a cell is longer than the limit"},
		"a long cell":               {workbook("", `<row><c t="inlineStr"><is>`+text(large)+"</is></c></row>"), "a cell is longer than the limit"},
		"a cell of many runs":       {workbook(strings.Repeat("<r>"+text(1000)+"</r>", large/1000), row), "a cell is longer than the limit"},
		"large styles":              {workbook(text(1), row, "xl/styles.xml", strings.Repeat(" ", large)), "styles and lists are larger"},
		"deep XML":                  {workbook(text(1), strings.Repeat("<a>", 1000)), "nested deeper"},
		"a long cell of CSV":        {gzipped("URN\n" + strings.Repeat("x", large)), "longer than the limit"},
		"much CSV":                  {gzipped(strings.Repeat(strings.Repeat("x", 10_000)+"\n", 1000)), "bytes of text"},
	} {
		var err error
		allocated := allocatedBy(func() { _, err = read(t.Context(), test.content, sheet.Options{MaxTextBytes: 4 << 20}) })
		require.ErrorContains(t, err, test.cause, name)
		require.Equal(t, fault.LimitExceeded, fault.CodeOf(err), name)
		require.Less(t, allocated, uint64(large), name)
	}
}

func TestAWorkbookMayHoldLongNotesAndLargePictures(t *testing.T) {
	content := workbook(text(32_767), "<row>"+sharedCell+"</row>", "xl/media/image1.png", strings.Repeat("\x00", 40<<20))
	var rows []sheet.Row
	require.Less(t, allocatedBy(func() { rows = readOne(t, content, sheet.Options{}).rows }), uint64(10<<20))
	require.Len(t, rows[0].Cells[0], 32_767)
}

func TestADamagedWorksheetIsNotTakenForAShortOne(t *testing.T) {
	_, err := read(t.Context(), workbook(text(1), "<row>"+sharedCell+"</row><row><c>&</c></row><row>"+sharedCell+"</row>"), sheet.Options{})
	require.ErrorContains(t, err, "is damaged")
}
