package format_test

import (
	"bytes"
	"io"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/files/format"
)

var (
	columns = []format.Column{
		{Header: "URN", Name: "urn", Type: format.Integer},
		{Header: "Name", Name: "name", Type: format.String},
		{Header: "LA (code)", Name: "authorityCode", Type: format.String},
		{Header: "Meals", Name: "meals", Type: format.Number},
		{Header: "Open", Name: "isOpen", Type: format.Boolean},
		{Header: "Opened", Name: "opened", Type: format.Date},
		{Header: "Changed", Name: "changed", Type: format.DateTime},
	}
	rows = [][]string{
		{"100001", `Ysgol Tŷ "Gwyn", Môn`, "007", "28.4", "true", "2024-03-05", "2024-03-05T14:30:00Z"},
		{"100002", "=1+1", "", "-1.5", "false", "1850-09-01", ""},
	}
	modern = slices.DeleteFunc(slices.Clone(format.All), func(f format.Format) bool { return f == format.LegacyCSV })
)

func write(t *testing.T, f format.Format, columns []format.Column, rows [][]string) []byte {
	t.Helper()
	var out bytes.Buffer
	w, err := f.NewWriter(&out, columns)
	require.NoError(t, err)
	for _, row := range rows {
		require.NoError(t, w.Write(row))
	}
	require.NoError(t, w.Close())
	return out.Bytes()
}

func inspect(f format.Format, file []byte) (format.Contents, error) {
	return f.Inspect(io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))))
}

func TestCSV(t *testing.T) {
	require.Equal(t, `URN,Name,LA (code),Meals,Open,Opened,Changed
100001,"Ysgol Tŷ ""Gwyn"", Môn",007,28.4,true,2024-03-05,2024-03-05T14:30:00Z
100002,'=1+1,,-1.5,false,1850-09-01,
`, string(write(t, format.CSV, columns, rows)))
}

func TestJSONLines(t *testing.T) {
	require.Equal(t, //nolint:testifylint // Two documents, whose order of keys matters.
		`{"urn":100001,"name":"Ysgol Tŷ \"Gwyn\", Môn","authorityCode":"007","meals":28.4,"isOpen":true,"opened":"2024-03-05","changed":"2024-03-05T14:30:00Z"}
{"urn":100002,"name":"=1+1","authorityCode":null,"meals":-1.5,"isOpen":false,"opened":"1850-09-01","changed":null}
`, string(write(t, format.JSONLines, columns, rows)))
}

func TestInspect(t *testing.T) {
	for _, f := range modern {
		t.Run(string(f), func(t *testing.T) {
			file := write(t, f, columns, rows)
			contents, err := inspect(f, file)
			require.NoError(t, err)
			require.Equal(t, format.Contents{Headers: f.Headers(columns), Rows: 2}, contents)

			_, err = inspect(f, file[:len(file)-20])
			require.Error(t, err, "a cut-off file")

			contents, err = inspect(f, write(t, f, columns[1:2], [][]string{{""}, {"Oak"}, {""}}))
			require.NoError(t, err)
			require.Equal(t, 3, contents.Rows, "rows of nulls count")

			contents, err = inspect(f, write(t, f, columns, nil))
			require.NoError(t, err)
			require.Zero(t, contents.Rows)
		})
	}
}

func TestSplit(t *testing.T) {
	for _, f := range format.All {
		stem, got, ok := format.Split("links_x20240305" + f.Extension())
		require.True(t, ok)
		require.Equal(t, "links_x20240305", stem)
		require.Equal(t, f, got)
	}
	_, _, ok := format.Split("links.csv.exe")
	require.False(t, ok)
}
