package matching_test

import (
	"bytes"
	"html"
	"maps"
	"mime/multipart"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/gias-register/gias/test/apptest"
)

type answers = map[string]string

var (
	hidden   = regexp.MustCompile(`<input type="hidden" name="([^"]+)" value="([^"]*)"`)
	selected = regexp.MustCompile(`name="(column-\d+)"[^>]*>(?:<option[^>]*>[^<]*</option>)*?<option value="(\w+)" selected`)
)

// press sends a page's form as a browser would, with some answers changed. One named file is uploaded.
func press(t *testing.T, node *apptest.Node, page apptest.Reply, action string, changed answers) apptest.Reply {
	t.Helper()
	form := answers{"action": action}
	for _, pattern := range []*regexp.Regexp{hidden, selected} {
		for _, input := range pattern.FindAllStringSubmatch(strings.ReplaceAll(page.Body, "> <", "><"), -1) {
			form[input[1]] = html.UnescapeString(input[2])
		}
	}
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	maps.Copy(form, changed)
	for name, value := range form {
		if name == "file" {
			file, err := parts.CreateFormFile(name, "visits.csv")
			require.NoError(t, err)
			_, err = file.Write([]byte(value))
			require.NoError(t, err)
		} else {
			require.NoError(t, parts.WriteField(name, value))
		}
	}
	require.NoError(t, parts.Close())
	return node.WithHeader("Content-Type", parts.FormDataContentType()).Send(http.MethodPost, "/match", body.Bytes())
}

func TestAVisitorMatchesAListOnOneNodeAndDownloadsItFromAnother(t *testing.T) {
	node := start(t)
	columns := press(t, node, node.Send(http.MethodGet, "/match", nil), "read", answers{"file": visits})
	require.Contains(t, columns.Body, "visits.csv has 3 rows")
	results := press(t, node, columns, "match", nil)
	require.Contains(t, results.Body, "Line 3: St Mary&#39;s Primary")
	require.Contains(t, results.Body, "Birchend")
	require.Contains(t, results.Header.Get("Cache-Control"), "private")

	saved := press(t, node, results, "review-1", answers{"row-2": "100004"})
	require.Contains(t, saved.Body, `value="100004" checked`)
	file := press(t, apptest.Start(t, apptest.Beside(node)), saved, "download", answers{"fields": "town"})
	require.Contains(t, file.Header.Get("Content-Disposition"), "visits matched")
	require.Equal(t, []string{"SURE", "CHOSEN", "NONE"}, column(t, file.Body, "match_verdict"))
	require.Equal(t, []string{"Ashwick", "Birchend", ""}, column(t, file.Body, "match_town"))
	require.Equal(t, []string{"'=1+1", "", "last"}, column(t, file.Body, "Note"))

	refused := press(t, node, saved, "download", answers{"row-2": "none"})
	require.Equal(t, []string{"100001", "", ""}, column(t, refused.Body, "match_urn"))

	book, err := excelize.OpenReader(strings.NewReader(press(t, node, saved, "download", answers{"format": "XLSX"}).Body))
	require.NoError(t, err)
	note, err := book.GetCellValue(book.GetSheetName(0), "D2")
	require.NoError(t, err)
	formula, err := book.GetCellFormula(book.GetSheetName(0), "D2")
	require.NoError(t, err)
	require.Equal(t, []string{"=1+1", ""}, []string{note, formula})
}

func TestChoicesAreKeptFromPageToPage(t *testing.T) {
	node := start(t)
	columns := press(t, node, apptest.Reply{}, "read", answers{"text": strings.Repeat("St Mary's Primary\n", 30)})
	second := press(t, node, press(t, node, columns, "match", nil), "review-2", answers{"row-1": "100004"})
	require.Contains(t, second.Body, "Page 2 of 2")
	file := press(t, node, second, "download", answers{"row-30": "100003"})
	require.Equal(t, "CHOSEN,"+strings.Repeat("UNSURE,", 28)+"CHOSEN", strings.Join(column(t, file.Body, "match_verdict"), ","))
}

func TestThePageSaysWhatIsWrong(t *testing.T) {
	node := start(t)
	read := func(sent answers) apptest.Reply { return press(t, node, apptest.Reply{}, "read", sent) }
	columns := read(answers{"text": "<script>Name,Postcode\n<b>Oak School,LS6 1AA"})
	require.NotContains(t, columns.Body, "<b>")
	for message, page := range map[string]apptest.Reply{
		"Choose a file, or paste a list":     read(nil),
		"but not both":                       read(answers{"file": visits, "text": "Oak"}),
		"is a PDF":                           read(answers{"file": "%PDF-1.4"}),
		"no larger than 10 MB":               read(answers{"file": strings.Repeat("Oak School\n", 1_000_000)}),
		"limit of 30000 rows":                read(answers{"text": strings.Repeat("Oak\n", 30_002)}),
		"Say which column holds the names":   press(t, node, columns, "match", answers{"column-1": ""}),
		"The date must be a real date":       press(t, node, columns, "match", answers{"on-day": "31", "on-month": "2", "on-year": "2020"}),
		"Your list did not arrive whole. Go": press(t, node, columns, "match", answers{"work": "H4sIAAAA"}),
	} {
		require.Contains(t, page.Body, message)
		require.GreaterOrEqual(t, page.Status, http.StatusBadRequest, message)
	}
}
