package extracts_test

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestTheStandardSet(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.publish()

	for name, keys := range map[string]string{
		"edubasealldata": "100001 100002 100003", "links_edubasealldata": "100001 100002",
		"edubaseallstatefunded": "100002 100003", "links_edubaseallstatefunded": "100002",
		"edubaseallacademiesandfree": "100002", "links_edubaseallacademiesandfree": "100002", "grouplinks_edubaseallacademiesandfree": "100002",
		"edubaseallchildrencentre": "20001", "links_edubaseallchildrencentre": "",
		"allgroupsdata": "5001 5002", "alllinksdata": "100002", "allgroupslinksdata": "5002", "academiesmatmembership": "100002 100002",
		"governancealldata": "1 2 3", "governancematdata": "1", "governanceacaddata": "2", "governanceladata": "3",
	} {
		file := download(t, w.Client, official+name+"20260701.csv")
		require.Equal(t, file, download(t, w.Client, "/edubase/"+name+"20260701.csv"))
		var got []string
		for _, row := range parseCSV(t, file)[1:] {
			got = append(got, row[0])
		}
		require.Equal(t, keys, strings.Join(got, " "), name)
	}

	require.Equal(t, `"URN","LinkURN","LinkName","LinkType","LinkEstablishedDate"`+"\r\n"+
		"100001,100002,\"St Mary\x92s Academy\",\"Successor\",\"01-04-2019\"\r\n"+
		"100002,100001,\"St Mary\x92s School\",\"Predecessor\",\"\"", download(t, w.Client, official+"links_edubasealldatalatest.csv"))
	require.Equal(t, "URN,LinkURN,LinkName,LinkType,LinkEstablishedDate,LinkType (code)\n"+
		"100001,100002,St Mary’s Academy,Successor,2019-04-01,2\n100002,100001,St Mary’s School,Predecessor,,1\n",
		download(t, w.Client, official+"links_edubasealldatalatest.utf8.csv"))
	require.JSONEq(t, `{"uid":5002,"linkedUid":5001,"groupName":"Oak Trust","typeName":"Successor","establishedDate":null,"typeCode":"2"}`,
		download(t, w.Client, official+"allgroupslinksdatalatest.jsonl"))

	establishments := download(t, w.Client, official+"edubasealldatalatest.csv")
	for _, part := range []string{`"- West Road"`, `"'=SUM(A1)"`, `"Ty Gwyn School"`, `,420,`, `"3","Supported by a multi-academy trust","5001","Oak Trust"`} {
		require.Contains(t, establishments, part)
	}

	manifest := get(w.Client, "/extracts/manifest.json").Get("files")
	require.Len(t, manifest.Array(), 17*5+7*2)
	for _, entry := range manifest.Array() {
		content := download(t, w.Client, entry.Get("path").String())
		require.EqualValues(t, len(content), entry.Get("bytes").Int())
		require.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(content))), entry.Get("sha256").String())
		require.EqualValues(t, w.Published.Revision(), entry.Get("revision").Int())
	}
	require.JSONEq(t, `{"format":"LEGACY_CSV","rows":3,"transliterated":1}`, manifest.Get("0.{format,rows,transliterated}").Raw)

	resources := get(w.Client, "/extracts/datapackage.json?name=links_edubasealldata").Get("resources")
	require.JSONEq(t, `["csv","xlsx","jsonl","parquet"]`, resources.Get("#.format").Raw)
	require.JSONEq(t, `["integer","integer","string","string","date","string"]`, resources.Get("0.schema.fields.#.type").Raw)
	require.JSONEq(t, `[["URN","LinkURN"],["URN","LinkURN"],["urn","linkedUrn"],["urn","linkedUrn"]]`, resources.Get("#.schema.primaryKey").Raw)
	require.Contains(t, download(t, w.Client, "/extracts/"+resources.Get("0.path").String()), "LinkURN")
}

func TestDatesRevisionsAndRetention(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	require.Equal(t, http.StatusNotFound, get(w.Client, official+"allgroupsdatalatest.csv").Status)
	rename := func(name string) (ownPath string) {
		w.Apply(apptest.Update(register.Groups, 5001, apptest.Fields{"name": name}))
		w.publish("allgroupsdata")
		return get(w.Client, official+"allgroupsdatalatest.csv").Header.Get("Content-Location")
	}
	morning := rename("Morning Trust")
	rename("Evening Trust")
	w.wait(24 * time.Hour)
	rename("Next Trust")

	require.Contains(t, download(t, w.Client, morning), "Morning Trust")
	require.Contains(t, download(t, w.Client, official+"allgroupsdata20260701.csv"), "Evening Trust")
	require.Contains(t, download(t, w.Client, official+"allgroupsdatalatest.csv"), "Next Trust")
	require.Equal(t, "2026-07-01", get(w.Client, "/extracts/manifest.json?date=20260701").Get("files.0.date").String())
	for path, explanation := range map[string]string{
		official + "allgroupsdata20260630.csv":    "past begins on 2026-07-01",
		official + "allgroupsdata20260703.csv":    "the latest is allgroupsdata20260702.csv",
		official + "allgroupsdata20261345.csv":    "neither a date",
		official + "nothing20260701.csv":          "no such extract",
		official + "allgroupsdata.csv":            "named like",
		"/extracts/manifest.json?date=2026-06-30": "the latest are of 2026-07-02",
		strings.Replace(morning, "s/", "s/9", 1):  "no such file",
	} {
		reply := get(w.Client, path)
		require.Equal(t, http.StatusNotFound, reply.Status, path)
		require.Contains(t, reply.Body, explanation)
	}

	w.wait(30 * 24 * time.Hour)
	w.sweep()
	require.Equal(t, http.StatusNotFound, get(w.Client, morning).Status)
	require.Contains(t, download(t, w.Client, official+"allgroupsdatalatest.csv"), "Next Trust", "the newest is kept however old")
	require.Contains(t, download(t, w.Client, official+"allgroupsdata20260701.csv"), "Evening Trust", "a purged file is made again")
	require.Len(t, storedFiles(t, w), 5)
	require.Len(t, history(w.signIn("office@example.org", auth.BackOffice), "allgroupsdata").Get(`#(state=="PURGED")#`).Array(), 10)
}

func TestConditionalPartialAndCompressedDownloads(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.publish("edubasealldata")
	const path = official + "edubasealldatalatest.csv"
	plain, zipping := w.WithHeader("Accept-Encoding", "gzip;q=0"), w.WithHeader("Accept-Encoding", "br, gzip")

	whole := get(plain, path)
	require.Equal(t, "text/csv; charset=windows-1252", whole.Header.Get("Content-Type"))
	require.Equal(t, `attachment; filename="edubasealldata20260701.csv"`, whole.Header.Get("Content-Disposition"))
	require.Equal(t, "text/csv; charset=utf-8", get(plain, official+"edubasealldatalatest.utf8.csv").Header.Get("Content-Type"))
	require.Equal(t, http.StatusNotModified, get(plain.WithHeader("If-None-Match", whole.Header.Get("ETag")), path).Status)
	require.Equal(t, fmt.Sprint(len(whole.Body)), plain.Send(http.MethodHead, path, nil).Header.Get("Content-Length"))

	rest := get(zipping.WithHeader("Range", "bytes=100-").WithHeader("If-Range", whole.Header.Get("ETag")), path)
	require.Equal(t, http.StatusPartialContent, rest.Status)
	require.Equal(t, whole.Body[100:], rest.Body)
	require.Equal(t, whole.Body, get(plain.WithHeader("Range", "bytes=100-").WithHeader("If-Range", `"another"`), path).Body)

	require.Equal(t, whole.Body, get(plain.WithHeader("Range", "bytes=0-0"+strings.Repeat(",9-9", 16)), path).Body)

	zipped := get(zipping, path)
	require.Equal(t, "gzip", zipped.Header.Get("Content-Encoding"))
	require.NotEqual(t, whole.Header.Get("ETag"), zipped.Header.Get("ETag"))
	unzipping, err := gzip.NewReader(strings.NewReader(zipped.Body))
	require.NoError(t, err)
	unzipped, err := io.ReadAll(unzipping)
	require.NoError(t, err)
	require.Equal(t, whole.Body, string(unzipped))
	require.Equal(t, http.StatusNotModified, get(zipping.WithHeader("If-None-Match", zipped.Header.Get("ETag")), path).Status)
	require.Empty(t, get(zipping, official+"edubasealldatalatest.parquet").Header.Get("Content-Encoding"))
}

func TestTheCommand(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	output := w.Command("job", "run", "extracts", "--wait", "-o", "names=allgroupsdata,alllinksdata", "-o", "formats=LEGACY_CSV")
	require.Zero(t, output.Status, output.Stderr)
	require.JSONEq(t, `["allgroupsdata","alllinksdata"]`, get(w.Client, "/extracts/manifest.json").Get("files.#.name").Raw)
	require.Contains(t, w.Command("job", "run", "extracts", "--wait", "-o", "names=nothing").Stderr, `no extract named "nothing"`)
}

func TestTheManualsExamplesRun(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/extracts.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```graphql\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	require.NotEmpty(t, examples)
	partner := newWorld(t).signIn("partner@example.org", auth.Partner)
	for _, example := range examples {
		require.NotContains(t, partner.Query(example[1], nil).Raw, "message", example[1])
	}
}
