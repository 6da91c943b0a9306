package format_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/files/format"
)

// rezip replaces some text in a workbook's worksheet.
func rezip(t *testing.T, file []byte, from, to string) []byte {
	t.Helper()
	book, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	require.NoError(t, err)
	var out bytes.Buffer
	again := zip.NewWriter(&out)
	for _, member := range book.File {
		content, err := fs.ReadFile(book, member.Name)
		require.NoError(t, err)
		if member.Name == "xl/worksheets/sheet1.xml" {
			require.Contains(t, string(content), from)
			content = bytes.Replace(content, []byte(from), []byte(to), 1)
		}
		part, err := again.CreateHeader(&zip.FileHeader{Name: member.Name})
		require.NoError(t, err)
		_, err = part.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, again.Close())
	return out.Bytes()
}

func TestAWorkbookThatIsNotWholeXMLFailsInspection(t *testing.T) {
	file := write(t, format.XLSX, columns, rows)
	for name, edit := range map[string][2]string{
		"cut short":            {"</worksheet>", ""},
		"closed out of order":  {"</sheetData>", "</row></sheetData>"},
		"a bare ampersand":     {"=1+1", "A & B"},
		"a bare bracket":       {"=1+1", "A <B"},
		"a control character":  {"=1+1", "A\x01"},
		"bytes that are wrong": {"=1+1", "A\xff"},
	} {
		_, err := inspect(format.XLSX, rezip(t, file, edit[0], edit[1]))
		require.Error(t, err, name)
	}
	stored := rezip(t, file, "=1+1", "=1+2")
	_, err := inspect(format.XLSX, stored)
	require.NoError(t, err)
	_, err = inspect(format.XLSX, bytes.Replace(stored, []byte("=1+2"), []byte("=1+3"), 1))
	require.ErrorIs(t, err, zip.ErrChecksum)
}

func TestTextThatLooksLikeMarkupIsNoRow(t *testing.T) {
	contents, err := inspect(format.XLSX, write(t, format.XLSX, columns[1:2], [][]string{{"<row r=\"9\"/> & ]]> \x01\t\n é"}}))
	require.NoError(t, err)
	require.Equal(t, 1, contents.Rows)
}
