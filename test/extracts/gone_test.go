package extracts_test

import (
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

const latestGovernors = official + "governancealldatalatest.csv"

var mistake = apptest.Create(register.Governors, 4, apptest.Fields{"urn": "100002", "forename": "Dee", "surname": "Mistaken"})

func erase(t *testing.T, office *apptest.Client, gid int) {
	t.Helper()
	result := office.Query(`mutation($gid: Int!) { deleteGovernor(gid: $gid) { userErrors { message } } }`, vars{"gid": gid})
	require.JSONEq(t, "[]", result.Get("deleteGovernor.userErrors").Raw)
}

func (w *world) unfinishedRuns() (n int) {
	w.t.Helper()
	require.NoError(w.t, w.Pool.QueryRow(w.t.Context(), "select count(*) from job_runs where finished_at is null").Scan(&n))
	return n
}

// listedIn returns the names in the manifest's files of one format, all of which it has downloaded.
func listedIn(t *testing.T, client *apptest.Client) string {
	t.Helper()
	files := get(client, "/extracts/manifest.json").Get("files")
	for _, file := range files.Array() {
		download(t, client, file.Get("path").String())
	}
	return files.Get(`#(format=="CSV")#.name`).Raw
}

func TestAnErasedGovernorLeavesEveryFile(t *testing.T) {
	t.Parallel()
	w, office, _ := withPrivateDetails(t)
	mustSave(t, office, vars{"name": "board", "query": vars{"subject": "GOVERNORS", "fields": []string{"surname"}}, "isPublic": true})
	w.publish("governancealldata")
	w.wait(24 * time.Hour)
	w.Apply(mistake)
	w.publish("governancealldata")
	w.wait(24 * time.Hour)
	w.publish("governancealldata", "allgroupsdata", "board")
	own := get(w.Client, latestGovernors).Header.Get("Content-Location")
	require.Equal(t, "public, no-cache", get(w.Client, own).Header.Get("Cache-Control"))
	held := map[string]int{
		own: http.StatusNotFound,
		w.export(w.Client, vars{"subject": "GOVERNORS"}): http.StatusNotFound, w.export(office, vars{"subject": "HISTORY"}): http.StatusNotFound,
		latestGovernors: http.StatusServiceUnavailable, official + "governancealldata20260703.csv": http.StatusServiceUnavailable,
		official + "boardlatest.utf8.csv": http.StatusServiceUnavailable,
	}
	for path := range held {
		require.Contains(t, download(t, office, path), "Mistaken", path)
	}
	require.Contains(t, download(t, w.Client, official+"governancealldata20260702.csv"), "Mistaken")

	erase(t, office, 4)
	for range 2 { // At once, and after a sweep.
		for path, status := range held {
			require.Equal(t, status, get(office, path).Status, path)
		}
		remade := download(t, w.Client, official+"governancealldata20260702.csv")
		require.Contains(t, remade, "Elmwick")
		require.NotContains(t, remade, "Mistaken")
		require.Equal(t, "60", get(w.Client, latestGovernors).Header.Get("Retry-After"))
		require.JSONEq(t, `["allgroupsdata"]`, listedIn(t, w.Client))
		require.Contains(t, download(t, w.Client, official+"governancealldata20260701.csv"), "Elmwick", "it is from before the mistake")
		w.sweep()
	}
	require.Len(t, storedFiles(t, w), 5+5)
	require.Equal(t, 1, w.unfinishedRuns())

	w.finishRuns()
	require.JSONEq(t, `["allgroupsdata","governancealldata","board"]`, listedIn(t, w.Client))
	for _, path := range []string{latestGovernors, official + "governancealldata20260703.csv", official + "boardlatest.utf8.csv"} {
		require.Contains(t, download(t, w.Client, path), "Elmwick")
		require.NotContains(t, download(t, w.Client, path), "Mistaken")
	}
	w.sweep()
	require.Zero(t, w.unfinishedRuns())
}

func TestAnErasureReachesAFileThatIsBeingWritten(t *testing.T) {
	t.Parallel()
	storage := newBucket(t)
	w, office, _ := withPrivateDetails(t, storage.use)
	w.Apply(mistake)
	var once sync.Once
	storage.on(http.MethodPut, func(out http.ResponseWriter, r *http.Request) {
		once.Do(func() { erase(t, office, 4) })
		storage.behave(out, r)
	})
	w.publish("governancealldata")
	require.Equal(t, http.StatusServiceUnavailable, get(w.Client, latestGovernors).Status)
	w.sweep()
	w.finishRuns()
	require.NotContains(t, download(t, w.Client, latestGovernors), "Mistaken")
}

func TestASweepLeavesAloneWhatARunIsAboutToRemake(t *testing.T) {
	t.Parallel()
	storage := newBucket(t)
	w, office, _ := withPrivateDetails(t, storage.use)
	mustSave(t, office, vars{"name": "board", "query": vars{"subject": "GOVERNORS", "fields": []string{"surname"}}, "isPublic": true})
	w.Apply(mistake)
	w.publish("governancealldata", "board")
	erase(t, office, 4)
	w.sweep()
	var runsBefore, runsAfter int
	require.NoError(t, w.Pool.QueryRow(t.Context(), "select count(*) from job_runs where job = 'extracts'").Scan(&runsBefore))

	storage.on(http.MethodPut, func(out http.ResponseWriter, r *http.Request) {
		assert.NoError(t, w.Extracts.Sweep(t.Context()))
		storage.behave(out, r)
	})
	w.finishRuns()
	require.NoError(t, w.Pool.QueryRow(t.Context(), "select count(*) from job_runs where job = 'extracts'").Scan(&runsAfter))
	require.Equal(t, runsBefore, runsAfter)
}

func TestARestoredRegisterListsOnlyTheFilesThatItHas(t *testing.T) {
	t.Parallel()
	old, backup, url := newWorld(t), filepath.Join(t.TempDir(), "register.zip"), testenv.EmptyDatabaseURL(t)
	old.publish("allgroupsdata")
	old.wait(24 * time.Hour)
	old.publish("allgroupsdata", "alllinksdata")
	require.Zero(t, old.Command("backup", backup).Status)
	restoring := old.Command("--database-url", url, "restore", backup)
	require.Zero(t, restoring.Status, restoring.Stderr)

	w := newEmptyWorld(t, func(config *app.Config) { config.DatabaseURL = url })
	w.wait(24 * time.Hour)
	require.JSONEq(t, `[]`, listedIn(t, w.Client))
	const yesterday = official + "allgroupsdata20260701.csv"
	require.Contains(t, download(t, w.Client, yesterday), "Oak Trust", "it is made again")
	require.Contains(t, get(w.Client, latestGroups).Body, "missing from storage")

	w.sweep()
	w.finishRuns()
	require.JSONEq(t, `["allgroupsdata","alllinksdata"]`, listedIn(t, w.Client))
	require.Contains(t, download(t, w.Client, official+"allgroupsdata20260702.csv"), "Oak Trust")

	folder := filepath.Join(w.Config.DataDir, "extracts")
	require.NoError(t, os.CopyFS(folder, os.DirFS(filepath.Join(old.Config.DataDir, "extracts"))))
	w.sweep()
	require.Contains(t, download(t, w.Client, yesterday), "Oak Trust", "files that are put back are served again")

	require.NoError(t, os.RemoveAll(folder))
	w.sweep()
	require.Zero(t, w.unfinishedRuns(), "storage that keeps losing files is not refilled every minute")
	w.wait(25 * time.Hour)
	w.sweep()
	require.Equal(t, 1, w.unfinishedRuns())
}

func TestAnOutageIsNotTakenForMissingFiles(t *testing.T) {
	t.Parallel()
	w, storage, _, good := withGoodFile(t)
	storage.meddle.Store(new(func(w http.ResponseWriter, _ *http.Request) bool { w.WriteHeader(http.StatusForbidden); return true }))
	require.Error(t, w.Extracts.Sweep(t.Context()))
	storage.mend()
	require.Equal(t, good, download(t, w.Client, latestGroups))
	require.Zero(t, w.unfinishedRuns())
}
