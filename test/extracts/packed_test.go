package extracts_test

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/seal"
)

// stored returns the one file that storage has for an address.
func (w *world) stored(ownPath string) (name string, content []byte) {
	w.t.Helper()
	names, err := filepath.Glob(filepath.Join(cmp.Or(w.Config.ExtractStorage, filepath.Join(w.Config.DataDir, "extracts")), path.Base(path.Dir(ownPath))+"*"))
	require.NoError(w.t, err)
	require.Len(w.t, names, 1)
	content, err = os.ReadFile(names[0])
	require.NoError(w.t, err)
	return names[0], content
}

func (w *world) requireEncrypted(ownPath string) {
	w.t.Helper()
	_, content := w.stored(ownPath)
	require.NotContains(w.t, string(content), "marker")
	_, err := zstd.DecodeTo(nil, content)
	require.Error(w.t, err)
}

func (w *world) restart(options ...apptest.Option) *world {
	w.t.Helper()
	return newEmptyWorld(w.t, append(options, apptest.Beside(w.Node), func(config *app.Config) { config.DataDir = w.Config.DataDir })...)
}

func at(w *world, client *apptest.Client) *apptest.Client {
	there := *client
	there.URL = w.URL
	return &there
}

func TestALargeFileIsStoredCompressedAndNeverServedInPart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var schools []workflow.Change
	for urn := 200000; urn < 200800; urn++ {
		schools = append(schools, apptest.Create(register.Establishments, urn, apptest.Fields{"name": fmt.Sprint("School ", urn), "type": "01", "status": "1"}))
	}
	w.Apply(schools...)
	require.Equal(t, queue.Succeeded, w.run(extract.Options{Names: []string{"edubasealldata"}, Formats: []format.Format{format.JSONLines}}).State)
	own := get(w.Client, "/extracts/manifest.json").Get("files.0.path").String()
	whole := download(t, w.Client, own)
	require.Greater(t, len(whole), 2<<20)
	require.Equal(t, whole[1<<20-5:1<<20+5], get(w.WithHeader("Range", "bytes=1048571-1048580"), own).Body)

	name, content := w.stored(own)
	require.Less(t, len(content), len(whole)/10)
	unpacked, err := zstd.DecodeTo(nil, content)
	require.NoError(t, err)
	require.Equal(t, whole, string(unpacked))

	content[len(content)-1] ^= 1
	require.NoError(t, os.WriteFile(name, content, 0o600))
	for _, coding := range []string{"gzip", "identity"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, w.URL+own, nil)
		require.NoError(t, err)
		request.Header.Set("Accept-Encoding", coding)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		_, err = io.Copy(io.Discard, response.Body)
		require.NoError(t, response.Body.Close())
		require.ErrorIs(t, err, io.ErrUnexpectedEOF, coding)
	}
}

func TestPrivateFilesAreEncryptedAndFollowARotation(t *testing.T) {
	t.Parallel()
	w, office, _ := withPrivateDetails(t)
	own := w.export(office, emails)
	whole := download(t, office, own)
	require.Contains(t, whole, "marker-ada")
	require.Equal(t, whole[5:21], get(office.WithHeader("Range", "bytes=5-20"), own).Body)
	w.requireEncrypted(own)

	newKey := seal.NewKey()
	record, err := w.restart(withKeys(newKey, w.Config.EncryptionKeys[0])).Queue.RunHere(t.Context(), queue.Request{Job: "reseal"}, nil)
	require.NoError(t, err)
	require.Equal(t, queue.Succeeded, record.State, record.Cause)
	require.Equal(t, whole, download(t, at(w.restart(withKeys(newKey)), office), own))
}

func TestTheFirstReleasesFilesAreServedAndThePrivateOnesEncrypted(t *testing.T) {
	t.Parallel()
	url, folder := testenv.EmptyDatabaseURL(t), t.TempDir()
	release, err := os.ReadFile("../compatibility/testdata/databases/v1.0.0/database.sql")
	require.NoError(t, err)
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), string(release)+`reset all;
		insert into extract_definitions (name, query, formats, is_public, run_as_id)
		select 'board', '{"subject": "GOVERNORS"}', '{CSV}', false, min(id) from accounts`)
	require.NoError(t, err)

	const content = "Email\nmarker@example.org\n"
	paths := map[string]string{}
	for _, name := range []string{"allgroupsdata", "governancealldata", "board"} {
		var id string
		require.NoError(t, conn.QueryRow(t.Context(), `
			insert into extract_files (definition_id, definition_version, name, format, run_as_id, state, day, revision, size, sha256, created_at, published_at)
			select id, version, name, 'CSV', run_as_id, 'PUBLISHED', '2026-07-01', 1, length($2::bytea), encode(sha256($2), 'hex'), now(), now()
			from extract_definitions where name = $1 returning id::text`, name, []byte(content)).Scan(&id))
		paths[name] = "/extracts/1/" + id + "/" + name + "20260701.utf8.csv"
		require.NoError(t, os.WriteFile(filepath.Join(folder, id+"-"+name+"20260701.utf8.csv"), []byte(content), 0o600))
	}

	w := newEmptyWorld(t, withKeys(base64.StdEncoding.EncodeToString([]byte("a key for invented governors...."))),
		func(config *app.Config) { config.DatabaseURL, config.ExtractStorage = url, folder })
	office := w.signIn("office@example.org", auth.BackOffice)
	for range 2 { // Before a sweep, and after.
		for _, own := range paths {
			require.Equal(t, content, download(t, office, own))
			require.Equal(t, content[3:], get(office.WithHeader("Range", "bytes=3-"), own).Body)
		}
		w.sweep()
	}
	w.requireEncrypted(paths["board"])
	require.Contains(t, get(office, paths["allgroupsdata"]).Header.Get("Cache-Control"), "immutable")
	require.Contains(t, get(office, paths["governancealldata"]).Header.Get("Cache-Control"), "no-cache", "an erasure would withdraw it")
}
