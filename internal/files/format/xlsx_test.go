package format_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/gias-register/gias/internal/files/format"
)

func rowsOf(t *testing.T, file []byte, sheet string) [][]string {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(file))
	require.NoError(t, err)
	defer func() { require.NoError(t, book.Close()) }()
	read, err := book.GetRows(sheet)
	require.NoError(t, err)
	return read
}

func TestASpreadsheetShowsEachTypeAsItWasGiven(t *testing.T) {
	require.Equal(t, [][]string{
		format.XLSX.Headers(columns),
		{"100001", `Ysgol Tŷ "Gwyn", Môn`, "007", "28.4", "TRUE", "2024-03-05", "2024-03-05 14:30:00"},
		{"100002", "=1+1", "", "-1.5", "FALSE", "1850-09-01"},
	}, rowsOf(t, write(t, format.XLSX, columns, rows), "Sheet1"))
}

func TestAWorkbookKeepsAnyText(t *testing.T) {
	texts := [][]string{{" spaced "}, {"<b>A & B</b>"}, {"two\r\nlines\tand a tab"}, {"_x0041_x0042_ snake_case"}, {"🏫"}}
	require.Equal(t, texts, rowsOf(t, write(t, format.XLSX, columns[1:2], texts), "Sheet1")[1:])

	longest := strings.Repeat("a", excelize.TotalCellChars-1)
	require.Equal(t, [][]string{{longest + "b"}, {longest}},
		rowsOf(t, write(t, format.XLSX, columns[1:2], [][]string{{longest + "bc"}, {longest + "🏫"}}), "Sheet1")[1:])
}

func TestRowsPastAWorksheetsLimitGoOnToTheNext(t *testing.T) {
	many := make([][]string, excelize.TotalRows)
	many[len(many)-1] = []string{"Last"}
	file := write(t, format.XLSX, columns[1:2], many)
	require.Equal(t, [][]string{{"Name"}, {"Last"}}, rowsOf(t, file, "Sheet2"))
	contents, err := inspect(format.XLSX, file)
	require.NoError(t, err)
	require.Equal(t, len(many), contents.Rows)
}
