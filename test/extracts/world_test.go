package extracts_test

import (
	"context"
	"encoding/csv"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

const (
	official = "/edubase/downloads/public/"
	// asCommand makes the test binary act as gias, so that a test has a real process to kill.
	asCommand = "GIAS_TEST_AS_COMMAND"
)

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
	}
	outside := keepToThisMachine()
	slog.SetDefault(slog.New(slog.DiscardHandler)) // The failures here are meant.
	m.Run()
	if address := outside.Load(); address != nil {
		panic("a test sent a request to " + *address)
	}
}

// world is a node with a small register, and a clock that starts at 00:30 on 1 July 2026, UK time.
type world struct {
	*apptest.Node
	t       *testing.T
	elapsed atomic.Int64
}

func newEmptyWorld(t *testing.T, options ...apptest.Option) *world {
	t.Helper()
	w := &world{t: t}
	clock := func(config *app.Config) {
		config.Now = func() time.Time {
			return time.Date(2026, time.June, 30, 23, 30, 0, 0, time.UTC).Add(time.Duration(w.elapsed.Load()))
		}
	}
	w.Node = apptest.Start(t, append(options, clock)...)
	return w
}

func newWorld(t *testing.T, options ...apptest.Option) *world {
	t.Helper()
	w := newEmptyWorld(t, options...)
	type f = apptest.Fields
	w.Apply(
		apptest.Create(register.Establishments, 20001, f{"name": "Acorn Centre", "type": "47", "status": "1"}),
		apptest.Create(register.Establishments, 100001, f{"name": "St Mary’s School", "type": "01", "status": "2", "closeDate": "2019-03-31", "town": "Leeds"}),
		apptest.Create(register.Establishments, 100002, f{"name": "St Mary’s Academy", "type": "34", "status": "1", "street": "- West Road", "town": "Leeds", "capacity": "420"}),
		apptest.Create(register.Establishments, 100003, f{"name": "Tŷ Gwyn School", "type": "01", "status": "1", "street": "=SUM(A1)", "locality": "'=odd"}),
		apptest.Create(register.Establishments, 100004, f{"name": "Hidden School", "type": "01", "status": register.StatusCreatedInError}),
		apptest.Create(register.Groups, 5001, f{"name": "Oak Trust", "type": "06", "status": "OPEN", "companiesHouseNumber": "07000001"}),
		apptest.Create(register.Groups, 5002, f{"name": "St Mary’s Trust", "type": "10", "status": "CLOSED"}),
		apptest.Relate(register.Memberships, 100002, 5001, f{"joinedDate": "2021-09-01"}),
		apptest.Relate(register.Memberships, 100002, 5002, f{"joinedDate": "2019-04-01", "leftDate": "2021-08-31"}),
		apptest.Relate(register.Links, 100001, 100002, f{"type": register.LinkSuccessor, "establishedDate": "2019-04-01"}),
		apptest.Relate(register.Links, 100002, 100001, f{"type": register.LinkPredecessor}),
		apptest.Relate(register.GroupLinks, 5002, 5001, f{"type": register.LinkSuccessor}),
		apptest.Create(register.Governors, 1, f{"uid": "5001", "forename": "Ada", "surname": "Elmwick"}),
		apptest.Create(register.Governors, 2, f{"urn": "100002", "forename": "Ben", "surname": "Oakcombe"}),
		apptest.Create(register.Governors, 3, f{"urn": "100003", "forename": "Cai", "surname": "Ashden", "termEndDate": "2026-01-31"}),
	)
	return w
}

func (w *world) wait(d time.Duration) { w.elapsed.Add(int64(d)) }

// run works the extracts job until its first attempt is over.
func (w *world) run(options extract.Options) queue.Record {
	w.t.Helper()
	ctx, giveUp := context.WithCancel(w.t.Context())
	defer giveUp()
	var failed *queue.Record
	record, err := w.Queue.RunHere(ctx, queue.Request{Job: extract.ExtractsJob, Options: options}, func(record queue.Record) {
		if record.State == queue.Waiting {
			failed = &record
			giveUp()
		}
	})
	require.NoError(w.t, err)
	if failed != nil {
		return *failed
	}
	return record
}

func (w *world) publish(names ...string) {
	w.t.Helper()
	record := w.run(extract.Options{Names: names})
	require.Equal(w.t, queue.Succeeded, record.State, record.Cause)
}

func (w *world) sweep() {
	w.t.Helper()
	require.NoError(w.t, w.Extracts.Sweep(w.t.Context()))
}

func (w *world) signIn(email string, group auth.Group) *apptest.Client {
	w.t.Helper()
	return w.WithToken(authtest.NewUser(w.t, w.Pool, email, auth.Scope{Group: group}).Token)
}

// finishRuns starts the workers, and returns once the runs that are queued have ended.
func (w *world) finishRuns() {
	w.t.Helper()
	var ids []int64
	require.NoError(w.t, w.Pool.QueryRow(w.t.Context(), "select array(select id from job_runs where finished_at is null)").Scan(&ids))
	require.NotEmpty(w.t, ids)
	require.NoError(w.t, w.StartWorkers(w.t.Context()))
	defer w.Queue.Stop()
	for _, id := range ids {
		_, err := w.Queue.Follow(w.t.Context(), id, nil)
		require.NoError(w.t, err)
	}
}

func get(client *apptest.Client, path string) apptest.Reply {
	return client.Send(http.MethodGet, path, nil)
}

func download(t *testing.T, client *apptest.Client, path string) string {
	t.Helper()
	reply := get(client, path)
	require.Equal(t, http.StatusOK, reply.Status, "%s: %s", path, reply.Body)
	return reply.Body
}

func parseCSV(t *testing.T, text string) [][]string {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	return rows
}

func save(client *apptest.Client, input apptest.Vars) gjson.Result {
	return client.Query(`mutation($input: ExtractInput!) { saveExtract(input: $input) { extract { name } userErrors { code field message } } }`,
		apptest.Vars{"input": input}).Get("saveExtract")
}

func mustSave(t *testing.T, client *apptest.Client, input apptest.Vars) {
	t.Helper()
	require.JSONEq(t, "[]", save(client, input).Get("userErrors").Raw)
}

// history returns an extract's files, newest first.
func history(client *apptest.Client, name string) gjson.Result {
	return client.Query(`query($name: String!) { extract(name: $name) { management { files {
		nodes { id format state path rows failure verifications { attempt failure } } } } } }`,
		apptest.Vars{"name": name}).Get("extract.management.files.nodes")
}
