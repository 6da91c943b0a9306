package extracts_test

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/queue/queuetest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify/notifytest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

const latestGroups = official + "allgroupsdatalatest.csv"

var legacyGroups = extract.Options{Names: []string{"allgroupsdata"}, Formats: []format.Format{format.LegacyCSV}}

// withGoodFile publishes a file, and then changes the register so that the next one would differ.
func withGoodFile(t *testing.T, options ...apptest.Option) (w *world, storage *bucket, office *apptest.Client, good string) {
	t.Helper()
	storage = newBucket(t)
	w = newWorld(t, append(options, storage.use)...)
	require.Equal(t, queue.Succeeded, w.run(legacyGroups).State)
	w.Apply(apptest.Update(register.Groups, 5001, apptest.Fields{"name": "Elm Trust"}))
	return w, storage, w.signIn("office@example.org", auth.BackOffice), download(t, w.Client, latestGroups)
}

func TestAFailureKeepsTheLastGoodFile(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		method        string
		handler       http.HandlerFunc
		failure       string
		verifications int
	}{
		"full disk": {http.MethodPut, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInsufficientStorage) }, "storage failed or is full", 0},
		"outage":    {http.MethodGet, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }, "storage failed or is full", 3},
		"damage":    {http.MethodGet, func(w http.ResponseWriter, r *http.Request) { serveObject(w, r, []byte(`"Group UID"`)) }, "checksum", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mail := notifytest.NewServer(t)
			w, storage, office, good := withGoodFile(t, func(config *app.Config) { config.Notify = mail.Config() })
			storage.on(test.method, test.handler)
			require.Contains(t, w.run(legacyGroups).Cause, "1 of 1 files failed")
			storage.mend()

			require.Equal(t, good, download(t, w.Client, latestGroups))
			failed := history(office, "allgroupsdata").Get("0")
			require.JSONEq(t, `{"state":"FAILED","path":null}`, failed.Get("{state,path}").Raw)
			require.Contains(t, failed.Get("failure").String(), test.failure)
			require.Len(t, failed.Get("verifications").Array(), test.verifications)

			w.sweep()
			require.Equal(t, 1, storage.count())
			require.NoError(t, w.StartWorkers(t.Context()))
			email := <-mail.Sent
			require.Equal(t, "office@example.org", email.To)
			require.Contains(t, email.Body, test.failure)
		})
	}
}

func TestVerificationOutlastsAHiccup(t *testing.T) {
	t.Parallel()
	w, storage, office, _ := withGoodFile(t)
	storage.on(http.MethodGet, func(w http.ResponseWriter, _ *http.Request) {
		storage.mend()
		w.WriteHeader(http.StatusForbidden)
	})
	require.Equal(t, queue.Succeeded, w.run(legacyGroups).State)
	require.JSONEq(t, `[{"attempt":1,"failure":"storage failed or is full"},{"attempt":2,"failure":null}]`, history(office, "allgroupsdata").Get("0.verifications").Raw)

	storage.on(http.MethodGet, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
	require.Equal(t, http.StatusServiceUnavailable, get(w.Client, latestGroups).Status)
}

func TestAKilledWorkerExposesNothing(t *testing.T) {
	t.Parallel()
	w, storage, office, good := withGoodFile(t)
	stored, release := make(chan struct{}), make(chan struct{})
	storage.on(http.MethodPut, func(w http.ResponseWriter, r *http.Request) {
		r.Body = io.NopCloser(io.LimitReader(r.Body, 50))
		storage.behave(w, r)
		close(stored)
		<-release
	})
	_, err := w.Queue.Enqueue(t.Context(), queue.Request{Job: extract.ExtractsJob, Options: legacyGroups})
	require.NoError(t, err)
	command := exec.CommandContext(t.Context(), os.Args[0], "worker", "--database-url", w.Config.DatabaseURL, "--data-dir", w.Config.DataDir, "--extract-storage", storage.url)
	command.Env = append(os.Environ(), asCommand+"=1")
	worker := testenv.StartProcess(t, command, "")
	<-stored
	worker.Stop(os.Kill)
	close(release)
	storage.mend()
	require.Equal(t, good, download(t, w.Client, latestGroups))
	require.Equal(t, "WRITING", history(office, "allgroupsdata").Get("0.state").String())

	queuetest.MissWorkers(t, w.Queue, w.Pool)
	w.finishRuns()
	require.Contains(t, download(t, w.Client, latestGroups), "Elm Trust")
	require.JSONEq(t, `["PUBLISHED","FAILED","PUBLISHED"]`, history(office, "allgroupsdata").Get("#.state").Raw)
	require.Equal(t, 2, storage.count(), "the part is deleted")
}

func TestALostAttemptAtAnExportCannotSpoilItsSuccessor(t *testing.T) {
	t.Parallel()
	w, storage, _, _ := withGoodFile(t)
	id := w.Query(startExport, vars{"query": vars{"subject": "GROUPS"}}).Get("startExport.file.id").String()
	var runID int64
	require.NoError(t, w.Pool.QueryRow(t.Context(), "select run_id from extract_files where id = $1", id).Scan(&runID))
	attempt := func() error {
		_, err := w.Extracts.WriteExport(t.Context(), &queue.Run{ID: runID}, extract.ExportOptions{File: uuid.MustParse(id)})
		return err
	}
	frozen, thaw, lost := make(chan struct{}), make(chan struct{}), make(chan error)
	var isFrozen atomic.Bool
	storage.on(http.MethodPut, func(out http.ResponseWriter, r *http.Request) {
		if isFrozen.CompareAndSwap(false, true) {
			close(frozen)
			<-thaw
		}
		storage.behave(out, r)
	})
	go func() { lost <- attempt() }()
	<-frozen
	w.Apply(apptest.Update(register.Groups, 5001, apptest.Fields{"name": "Later Trust"}))
	w.finishRuns()
	close(thaw)
	require.Error(t, <-lost)

	path := w.Query(`query($id: ID!) { extractFile(id: $id) { path } }`, vars{"id": id}).Get("extractFile.path").String()
	require.Contains(t, download(t, w.Client, path), "Later Trust")
}

func TestOneRunIsOneRevision(t *testing.T) {
	t.Parallel()
	w, storage, _, good := withGoodFile(t)
	var once sync.Once
	var midway atomic.Value
	storage.on(http.MethodPut, func(out http.ResponseWriter, r *http.Request) {
		once.Do(func() { w.Apply(apptest.Update(register.Groups, 5001, apptest.Fields{"name": "Later Trust"})) })
		if strings.Contains(r.URL.Path, "alllinksdata") {
			midway.Store(get(w.Client, latestGroups).Body)
		}
		storage.behave(out, r)
	})
	options := legacyGroups
	options.Names = []string{"allgroupsdata", "alllinksdata"}
	require.Equal(t, queue.Succeeded, w.run(options).State)

	require.Equal(t, good, midway.Load(), "a run's files are published together")
	require.Contains(t, download(t, w.Client, latestGroups), "Elm Trust")
	require.Contains(t, download(t, w.Client, official+"alllinksdatalatest.csv"), "Elm Trust")
}

func TestASuddenShrinkNeedsAccepting(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var added, hidden []workflow.Change
	for uid := range extract.ShrinkRows {
		added = append(added, apptest.Create(register.Groups, 6000+uid, apptest.Fields{"name": "Trust", "status": "OPEN"}))
		hidden = append(hidden, apptest.Update(register.Groups, 6000+uid, apptest.Fields{"status": register.GroupCreatedInError}))
	}
	w.Apply(added...)
	w.publish("allgroupsdata")
	w.Apply(hidden...)

	options := legacyGroups
	record := w.run(options)
	require.Equal(t, queue.Failed, record.State)
	require.Contains(t, record.Cause, "shrunk from 22 rows to 2")
	require.Len(t, parseCSV(t, download(t, w.Client, latestGroups)), 1+22)

	options.AcceptShrink = true
	require.Equal(t, queue.Succeeded, w.run(options).State)
	require.Len(t, parseCSV(t, download(t, w.Client, latestGroups)), 1+2)
}
