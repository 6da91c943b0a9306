package extracts_test

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/cli/demo"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

// wholeRegister are the standard extracts that between them hold every current public record.
var wholeRegister = []string{
	"edubasealldata", "edubaseallchildrencentre", "links_edubasealldata", "links_edubaseallchildrencentre",
	"allgroupsdata", "alllinksdata", "allgroupslinksdata", "governancealldata",
}

// load imports a folder on the world's own clock, which a command would not have.
func (w *world) load(folder string) {
	w.t.Helper()
	paths, err := sheet.Find([]string{folder})
	require.NoError(w.t, err)
	request := queue.Request{Job: "import"}
	for _, path := range paths {
		request.Files = append(request.Files, queue.Upload{Name: path, Open: func() (io.ReadCloser, error) { return os.Open(path) }})
	}
	record, err := w.Queue.RunHere(w.t.Context(), request, nil)
	require.NoError(w.t, err)
	require.NoError(w.t, record.Err())
	w.CatchUp()
}

// saveAll downloads the whole register in one format into a new folder.
func (w *world) saveAll(f format.Format) string {
	w.t.Helper()
	folder := w.t.TempDir()
	for _, name := range wholeRegister {
		file := name + "20260701" + f.Extension()
		require.NoError(w.t, os.WriteFile(filepath.Join(folder, file), []byte(download(w.t, w.Client, official+file)), 0o600))
	}
	return folder
}

// current returns every public field of every current record, straight from the public views.
func (w *world) current() (records []string) {
	w.t.Helper()
	for _, subject := range []extract.Subject{
		extract.Establishments, extract.Groups, extract.Governors, extract.Memberships, extract.Links, extract.GroupLinks,
	} {
		name := "current-" + strings.ToLower(string(subject))
		_, err := w.Extracts.Save(auth.WithViewer(w.t.Context(), auth.Operator()), extract.Change{
			Name: name, Query: &extract.Query{Subject: subject}, Formats: []format.Format{format.JSONLines}, IsPublic: new(true),
		})
		require.NoError(w.t, err)
		w.publish(name)
		records = slices.AppendSeq(records, strings.Lines(download(w.t, w.Client, official+name+"latest.jsonl")))
	}
	return slices.DeleteFunc(records, func(record string) bool { return strings.Contains(record, `"leftDate":"`) })
}

func requireSameRegister(t *testing.T, want, got []string) {
	t.Helper()
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			require.JSONEq(t, want[i], got[i])
		}
	}
	require.Equal(t, len(want), len(got)) //nolint:testifylint // Len would print every record.
}

func TestOurExtractsImportAsTheSameRegister(t *testing.T) {
	t.Parallel()
	w, folder := newEmptyWorld(t), t.TempDir()
	require.NoError(t, demo.Write(folder, demo.Options{Scale: 0.004, Today: w.Config.Now()}))
	w.load(folder)
	w.Apply(
		apptest.Update(register.Establishments, 100001, apptest.Fields{"street": "=SUM(A1)", "locality": "'=odd", "address3": "- West Road", "town": `Two, "quoted"`}),
		apptest.Create(register.Establishments, 20001, apptest.Fields{"name": "Acorn Centre", "type": "47", "status": "1"}),
		apptest.Relate(register.GroupLinks, 1000, 1001, apptest.Fields{"type": register.LinkSuccessor, "establishedDate": "2020-02-29"}),
	)
	w.publish(wholeRegister...)
	want := w.current()

	for _, f := range []format.Format{format.LegacyCSV, format.CSV, format.XLSX} {
		t.Run(string(f), func(t *testing.T) {
			mirror := newEmptyWorld(t)
			mirror.load(w.saveAll(f))
			requireSameRegister(t, want, mirror.current())
		})
	}
	for _, f := range []format.Format{format.Parquet, format.XLSX} {
		rows := readIndependently(t, filepath.Join(w.saveAll(f), "allgroupslinksdata20260701"+f.Extension()))
		require.Contains(t, rows, `"Successor","2020-02-29T00:00:00.000Z","2"]]`)
	}
}

func TestTheRealRegisterComesBackAsItWent(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(testenv.Data(t), "register")
	w := newEmptyWorld(t, apptest.FullRegister(t))
	record := w.run(extract.Options{Names: wholeRegister, Formats: []format.Format{format.LegacyCSV}})
	require.Equal(t, queue.Succeeded, record.State, record.Cause)

	original := func(name string, keyColumns int) keyed {
		paths, err := filepath.Glob(filepath.Join(folder, name+"2*.gz"))
		require.NoError(t, err)
		file, err := os.Open(paths[0])
		require.NoError(t, err)
		defer file.Close()
		unzipping, err := gzip.NewReader(file)
		require.NoError(t, err)
		content, err := io.ReadAll(unzipping)
		require.NoError(t, err)
		return byKey(t, string(content), keyColumns)
	}
	ours := func(name string, keyColumns int) keyed {
		return byKey(t, download(t, w.Client, official+name+"latest.csv"), keyColumns)
	}
	establishments := original("edubasealldata", 1)
	requireSameLines(t, establishments, ours("edubasealldata", 1))
	requireSameLines(t, original("allgroupsdata", 1), ours("allgroupsdata", 1))
	requireSameLines(t, original("alllinksdata", 2), ours("alllinksdata", 2))

	const noBreakSpace = "\xa0"
	links, dangling, renamed := original("links_edubasealldata", 2), 0, 0
	for key, link := range links.rows {
		from, to := establishments.rows[link.cells[0]], establishments.rows[link.cells[1]]
		if from.cells == nil || to.cells == nil {
			dangling++
			delete(links.rows, key)
		} else if name := strings.TrimSuffix(strings.TrimSpace(to.cells[4]), noBreakSpace); name != link.cells[2] {
			renamed++
			link.line = strings.Replace(link.line, quoted(link.cells[2]), quoted(name), 1)
			links.rows[key] = link
		}
	}
	require.Equal(t, 2, dangling, "links to missing records are left out")
	require.Positive(t, renamed, "LinkName is the current name")
	requireSameLines(t, links, ours("links_edubasealldata", 2))

	governors, gone := original("governancealldata", 1), 0
	for key, governor := range governors.rows {
		if end, err := time.Parse("02/01/2006", governor.cells[10]); err == nil && register.DateOf(end) < "2025-07-01" {
			gone++
			delete(governors.rows, key)
		}
	}
	require.Positive(t, gone, "governors who have left public view are left out")
	requireSameLines(t, governors, ours("governancealldata", 1))

	mirror := newEmptyWorld(t)
	mirror.load(w.saveAll(format.LegacyCSV))
	requireSameRegister(t, w.current(), mirror.current())
}

// keyed is a legacy file's header and rows as bytes, by key.
type keyed struct {
	header string
	rows   map[string]keyedRow
}

type keyedRow struct {
	line  string
	cells []string
}

func byKey(t *testing.T, content string, keyColumns int) keyed {
	t.Helper()
	lines, rows := strings.Split(content, "\r\n"), parseCSV(t, content)
	require.Equal(t, len(rows), len(lines), "rows end with CRLF, but for the last") //nolint:testifylint // Len would print every row.
	file := keyed{header: lines[0], rows: map[string]keyedRow{}}
	for i, cells := range rows[1:] {
		file.rows[strings.Join(cells[:keyColumns], "/")] = keyedRow{lines[i+1], cells}
	}
	return file
}

func requireSameLines(t *testing.T, want, got keyed) {
	t.Helper()
	require.Equal(t, want.header, got.header)
	for key, row := range want.rows {
		if got.rows[key].line != row.line {
			require.Equal(t, row.line, got.rows[key].line)
		}
	}
	require.Equal(t, len(want.rows), len(got.rows)) //nolint:testifylint // Len would print every row.
}

func quoted(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
