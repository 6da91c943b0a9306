package sheet_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/test/testenv"
)

var withURN = sheet.Options{IsHeader: func(cells []string) bool { return slices.Contains(cells, "URN") }}

type table struct {
	*sheet.Table
	rows []sheet.Row
}

func read(ctx context.Context, content string, opts sheet.Options) ([]table, error) {
	var tables []table
	file := sheet.File{Name: "file", Data: strings.NewReader(content), Size: int64(len(content))}
	err := sheet.Read(ctx, file, opts, func(t *sheet.Table) error {
		got := table{Table: t}
		for row, err := range t.Rows() {
			if err != nil {
				return err
			}
			got.rows = append(got.rows, row)
		}
		tables = append(tables, got)
		return nil
	})
	return tables, err
}

func readOne(t *testing.T, content string, opts sheet.Options) table {
	t.Helper()
	tables, err := read(t.Context(), content, opts)
	require.NoError(t, err)
	require.Len(t, tables, 1)
	return tables[0]
}

func gzipped(content string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return out.String()
}

func zipped(members map[string]string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, content := range members {
		member, _ := w.Create(name)
		_, _ = member.Write([]byte(content))
	}
	_ = w.Close()
	return out.String()
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	const clean = "URN,Name\n1,\"Oak, Ash\"\n"
	for name, test := range map[string]struct {
		content string
		line    int
	}{
		"clean":             {clean, 2},
		"CRLF":              {"URN,Name\r\n1,\"Oak, Ash\"", 2},
		"CR":                {"URN,Name\r1,\"Oak, Ash\"\r", 2},
		"CR CR LF":          {"URN,Name\r\r\n1,\"Oak, Ash\"\r\r\n", 2},
		"semicolons":        {"URN;Name\n1;Oak, Ash\n", 2},
		"tabs":              {"URN\tName\n1\tOak, Ash\n", 2},
		"pipes":             {"URN|Name\n1|Oak, Ash\n", 2},
		"separator line":    {"\ufeffsep=;\r\nURN;Name\r\n1;Oak, Ash\r\n", 3},
		"titles and blanks": {"Schools, by \"name\", 2024\n\n;\nURN;Name\n ; \n1;Oak, Ash\n;\n\x1a", 6},
		"space then quote":  {"URN,Name\n1, \"Oak, Ash\"\n", 2},
		"gzip":              {gzipped(clean), 2},
		"nested archives":   {gzipped(zipped(map[string]string{"a.gz": gzipped(clean), "__MACOSX/._a": "\x00", "README.txt": "Hello"})), 2},
	} {
		t.Run(name, func(t *testing.T) {
			got := readOne(t, test.content, withURN)
			require.Equal(t, []string{"URN", "Name"}, got.Header)
			require.Len(t, got.rows, 1)
			require.NoError(t, got.rows[0].Fault)
			require.Equal(t, []string{"1", "Oak, Ash"}, got.rows[0].Cells)
			require.Equal(t, test.line, got.rows[0].Line)
		})
	}
}

func TestEncodings(t *testing.T) {
	for label, charset := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with BOM": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, name := range []string{"St Mary’s", "FIERTÉ TRUST", "Café", "Glan y Môr", "£5 – “free”", "Zoë", "A\u00a0B"} {
			for _, rowsBefore := range []int{2, 3000} {
				content, err := charset.NewEncoder().String("URN,Name\r\n" + strings.Repeat("1,Oak School\r\n", rowsBefore) + "2," + name)
				require.NoError(t, err)
				got := readOne(t, content, withURN)
				require.Equal(t, []string{"2", name}, got.rows[rowsBefore].Cells, label)
			}
		}
	}

	for _, name := range []string{"Migo 👩‍🔧", "\x1b[32mCafé", "Tŷ Gwyn"} {
		require.Equal(t, []string{name}, readOne(t, "URN\n"+name, withURN).rows[0].Cells)
	}

	stated := withURN
	stated.Encoding = "macintosh"
	require.Equal(t, []string{"Café"}, readOne(t, "URN\nCaf\x8e", stated).rows[0].Cells)
	stated.Encoding = "klingon"
	_, err := read(t.Context(), "URN", stated)
	require.ErrorContains(t, err, "unknown encoding")
}

func TestMalformedRowsLeaveTheRestReadable(t *testing.T) {
	rows := readOne(t, "\ufeffURN,Name\n1,\"a\"b\n2,5\" nail\n3,\"two\nlines\"\n4,é\n5,\xe9\n6,"+strings.Repeat("x", sheet.MaxCellBytes+1)+"\n7", withURN).rows
	require.Len(t, rows, 7)
	require.ErrorContains(t, rows[0].Fault, "cell 2 has a quote out of place")
	require.Equal(t, sheet.Row{Line: 3, Cells: []string{"2", `5" nail`}}, rows[1])
	require.Equal(t, sheet.Row{Line: 4, Cells: []string{"3", "two\nlines"}}, rows[2])
	require.ErrorContains(t, rows[4].Fault, "mixes encodings")
	require.ErrorContains(t, rows[5].Fault, "the limit is")
	require.Equal(t, sheet.Row{Line: 9, Cells: []string{"7"}, Unterminated: true}, rows[6])
}

func TestTablesWithoutAHeader(t *testing.T) {
	for _, opts := range []sheet.Options{{}, withURN} {
		got := readOne(t, "a;b\n1;2,5\n", opts)
		require.Nil(t, got.Header)
		require.Equal(t, []string{"a", "b"}, got.FirstRow)
		require.Len(t, got.rows, 2)
	}
}

func TestUnusableFiles(t *testing.T) {
	long := "URN,Name\n" + strings.Repeat("1,Oak School\n", 100_000)
	packed, archive := gzipped(long), zipped(map[string]string{"a.csv": long})
	small := withURN
	small.MaxUnpackedBytes = 1 << 20
	for _, test := range []struct {
		content, cause string
		opts           sheet.Options
	}{
		{"", "is empty", withURN},
		{"\r\n,,\r\n", "is empty", withURN},
		{"URN,Name\n1,\"Oak", "ends inside a quoted cell of the row on line 2", withURN},
		{"URN,Name\n1,\"Oak\n2,Ash\n", "ends inside a quoted cell", withURN},
		{"URN\n\"" + strings.Repeat("x", 2*sheet.MaxRowBytes), "longer than the limit", withURN},
		{packed[:len(packed)/2], "cut short", withURN},
		{packed[:len(packed)-4], "cut short", withURN},
		{gzipped("URN\n1\n")[:25], "cut short", withURN},
		{archive[:len(archive)/2], "cut short", withURN},
		{packed, "unpacks to more than", small},
		{archive, "unpacks to more than", small},
		{gzipped(gzipped(gzipped(gzipped(packed)))), "inside more than", withURN},
		{"U\x00R\x00N\x00", "state its encoding", withURN},
		{"%PDF-1.7", "is a PDF", withURN},
		{"\xd0\xcf\x11\xe0", "save it as CSV or XLSX", withURN},
	} {
		_, err := read(t.Context(), test.content, test.opts)
		require.ErrorContains(t, err, test.cause, "%.40q", test.content)
		require.NotEqual(t, fault.Internal, fault.CodeOf(err))
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := read(cancelled, packed, withURN)
	require.ErrorIs(t, err, context.Canceled)
}

func TestWorkbook(t *testing.T) {
	book := excelize.NewFile()
	require.NoError(t, book.SetSheetRow("Sheet1", "A1", &[]any{"Our schools"}))
	require.NoError(t, book.SetSheetRow("Sheet1", "A3", &[]any{"URN", "Opened", "Closed", "UPRN", "Meals", "Code", "Notes"}))
	require.NoError(t, book.SetSheetRow("Sheet1", "A5", &[]any{100001, time.Date(2024, 3, 5, 0, 0, 0, 0, time.UTC), 45356, 100023336956, 0.284, "007"}))
	for cell, format := range map[string]string{"A5": `#,##0 "days"`, "C5": "[$-409]m/d/yy;@", "D5": "0.00E+00", "E5": "0%", "F5": "dd/mm/yyyy"} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		require.NoError(t, err)
		require.NoError(t, book.SetCellStyle("Sheet1", cell, cell, style))
	}
	_, err := book.NewSheet("Empty")
	require.NoError(t, err)
	saved, err := book.WriteToBuffer()
	require.NoError(t, err)

	for _, content := range []string{saved.String(), zipped(map[string]string{"book.xlsx": saved.String()})} {
		got := readOne(t, content, withURN)
		require.True(t, got.Worksheet)
		require.Equal(t, []sheet.Row{{Line: 5, Cells: []string{"100001", "2024-03-05", "2024-03-05", "100023336956", "28.40%", "007", ""}}}, got.rows)
	}
}

func TestFind(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"b.csv", "a/c.xlsx", "README.md", "guide.pdf", "~$c.xlsx", ".git/config", ".DS_Store"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o750))
		require.NoError(t, os.WriteFile(filepath.Join(root, name), nil, 0o600))
	}
	files, err := sheet.Find([]string{root, filepath.Join(root, "b.csv")})
	require.NoError(t, err)
	require.Equal(t, []string{filepath.Join(root, "a/c.xlsx"), filepath.Join(root, "b.csv")}, files)

	_, err = sheet.Find([]string{filepath.Join(root, "missing")})
	require.Equal(t, fault.NotFound, fault.CodeOf(err))
}

func TestRealFiles(t *testing.T) {
	names, err := sheet.Find([]string{testenv.Data(t)})
	require.NoError(t, err)
	accented := 0
	for _, name := range names {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		rows := readOne(t, string(data), sheet.Options{}).rows
		require.Greater(t, len(rows), 1, name)

		// No row is lost: together they have all the file's lines.
		if unpacked, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
			data, err = io.ReadAll(unpacked)
			require.NoError(t, err)
		}
		lines := 0
		for _, row := range rows {
			text := strings.Join(row.Cells, ",")
			require.NoError(t, row.Fault, "%s line %d", name, row.Line)
			require.False(t, strings.Contains(text, "â€") || strings.Contains(text, "Ã©"), "%s: %s", name, text)
			lines += 1 + strings.Count(text, "\n")
			accented += strings.Count(text, "é")
		}
		require.Equal(t, 1+bytes.Count(bytes.TrimRight(data, "\r\n"), []byte("\n")), lines, name)
	}
	require.Positive(t, accented)
}
