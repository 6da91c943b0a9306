package jobs_test

import (
	"context"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/queue/queuetest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

const actAsGias = "TEST_ACT_AS_GIAS"

// TestMain lets the test binary stand in for gias, so that tests can kill a real worker.
func TestMain(m *testing.M) {
	if os.Getenv(actAsGias) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

type node struct {
	*apptest.Node

	t *testing.T
}

// start runs a node whose failed jobs are tried again at once.
func start(t *testing.T, options ...apptest.Option) node {
	t.Helper()
	n := node{apptest.Start(t, options...), t}
	n.exec(`
		create or replace function no_backoff() returns trigger language plpgsql as
			'begin new.state = ''available''; new.scheduled_at = old.scheduled_at; return new; end';
		create or replace trigger no_backoff before update on river_job for each row
			when (old.state = 'running' and new.state in ('available', 'retryable') and new.attempt = old.attempt)
			execute function no_backoff()`)
	return n
}

func (n node) exec(sql string, args ...any) {
	n.t.Helper()
	_, err := n.Pool.Exec(n.t.Context(), sql, args...)
	require.NoError(n.t, err)
}

// text returns the one value that a query gives.
func (n node) text(sql string, args ...any) (value string) {
	n.t.Helper()
	require.NoError(n.t, n.Pool.QueryRow(n.t.Context(), "select coalesce(("+sql+")::text, '')", args...).Scan(&value))
	return value
}

// state is everything that a failed run must leave as it was.
func (n node) state() string {
	return n.text(`select concat_ws(' ', (select revision from revision_counter), (select json_agg(watermarks order by name) from watermarks),
		(select md5(string_agg(postcodes::text, '' order by postcode)) from postcodes), (select count(*) from accounts where disabled_at is null))`)
}

func (n node) try(request queue.Request) queue.Record {
	n.t.Helper()
	record, err := n.Queue.RunHere(n.t.Context(), request, nil)
	require.NoError(n.t, err)
	n.CatchUp()
	return record
}

func (n node) run(request queue.Request) queue.Record {
	n.t.Helper()
	record := n.try(request)
	require.NoError(n.t, record.Err())
	return record
}

// runScheduled makes a schedule due, and returns its run.
func (n node) runScheduled(name string) queue.Record {
	n.t.Helper()
	_, err := n.Queue.Statuses(n.t.Context())
	require.NoError(n.t, err)
	n.exec("update job_schedules set enabled = name = $1, next_run_at = now() - interval '1 minute'", name)
	require.NoError(n.t, n.Queue.Sweep(n.t.Context()))
	return n.finishLastRun()
}

// finishLastRun starts the node's workers, and returns the latest run once it is over.
func (n node) finishLastRun() queue.Record {
	n.t.Helper()
	var id int64
	require.NoError(n.t, n.Pool.QueryRow(n.t.Context(), "select max(id) from job_runs").Scan(&id))
	require.NoError(n.t, n.StartWorkers(n.t.Context()))
	record, err := n.Queue.Follow(n.t.Context(), id, nil)
	require.NoError(n.t, err)
	n.CatchUp()
	return record
}

func (n node) attempts(record queue.Record) []queue.Attempt {
	n.t.Helper()
	attempts, err := n.Queue.Attempts(n.t.Context(), record.ID)
	require.NoError(n.t, err)
	return attempts
}

func (n node) value(field *register.Field, id int) string {
	n.t.Helper()
	values, err := workflow.Records{DB: n.Pool}.Get(n.t.Context(), field.Table, register.Key{ID: id})
	require.NoError(n.t, err)
	return values.Get(field)
}

func reportOf[R any](t *testing.T, record queue.Record) R {
	t.Helper()
	report, err := queue.ReportOf[R](record)
	require.NoError(t, err)
	return report
}

// killWorker gives a run to a worker process with the settings, and kills that once midway has returned.
func (n node) killWorker(request queue.Request, midway func(), settings ...string) {
	n.t.Helper()
	_, err := n.Queue.Enqueue(n.t.Context(), request)
	require.NoError(n.t, err)
	command := exec.Command(os.Args[0], "worker")
	command.Env = append([]string{actAsGias + "=1", "DATABASE_URL=" + n.Config.DatabaseURL, "GIAS_DATA_DIR=" + n.Config.DataDir}, settings...)
	worker := testenv.StartProcess(n.t, command, "")
	midway()
	worker.Stop(os.Kill)
}

// takeOver lets enough time pass for a killed worker to be missed, and returns its run once this node has finished it.
func (n node) takeOver() queue.Record {
	n.t.Helper()
	queuetest.MissWorkers(n.t, n.Queue, n.Pool)
	record := n.finishLastRun()
	require.NoError(n.t, record.Err())
	require.Equal(n.t, "its worker was killed or cut off", n.attempts(record)[0].Cause)
	return record
}

// hangAt makes a server hang after some requests, and returns a function that waits until it does.
func hangAt(t *testing.T, server *upstreamtest.Server, after int) func() {
	reached := make(chan struct{})
	signal := sync.OnceFunc(func() { close(reached) })
	server.Fail(after, 1, func(w http.ResponseWriter, r *http.Request) {
		signal()
		upstreamtest.Hang(w, r)
	})
	return func() {
		select {
		case <-reached:
		case <-time.After(time.Minute):
			require.Fail(t, "the worker never called")
		}
	}
}

// holdRegister takes the revision lock. The function that it returns waits until a job is stopped by it, with all
// its earlier work uncommitted; the other lets go.
func (n node) holdRegister() (awaitJob, release func()) {
	n.t.Helper()
	tx, err := n.Pool.Begin(n.t.Context())
	require.NoError(n.t, err)
	release = func() { _ = tx.Rollback(context.Background()) }
	n.t.Cleanup(release)
	_, err = tx.Exec(n.t.Context(), "select from revision_counter for update")
	require.NoError(n.t, err)
	return func() {
		require.Eventually(n.t, func() bool {
			return n.text("select count(*) from pg_stat_activity where $1 = any(pg_blocking_pids(pid))", tx.Conn().PgConn().PID()) != "0"
		}, time.Minute, 20*time.Millisecond)
	}, release
}

// outage is a way in which any service can fail.
type outage struct {
	answer  http.HandlerFunc
	cause   string
	mayPass bool
	// timeout is short only where it is meant to run out.
	timeout time.Duration
}

func (o outage) setting(config *app.Config) { config.UpstreamTimeout = o.timeout }

var outages = map[string]outage{
	"time-out":  {upstreamtest.Hang, "timed out", true, 50 * time.Millisecond},
	"5xx":       {upstreamtest.Status(http.StatusBadGateway), "answered 502", true, 0},
	"web page":  {upstreamtest.WebPage, "a web page in place of data", true, 0},
	"cut off":   {upstreamtest.CutOff, "was cut off", true, 0},
	"oversized": {upstreamtest.Oversized, "over the limit", false, 0},
}

// eachOutage checks that a job which meets each outage fails with its cause, retries if that may help,
// and changes nothing. Arrange returns a node on which the job would change something.
func eachOutage(t *testing.T, job string, arrange func(*testing.T, apptest.Option) (node, *upstreamtest.Server)) {
	for name, outage := range outages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n, server := arrange(t, outage.setting)
			server.Fail(0, 1000, outage.answer)
			before := n.state()

			record := n.try(queue.Request{Job: job})

			require.Equal(t, queue.Failed, record.State)
			require.Contains(t, record.Cause, outage.cause)
			require.Equal(t, before, n.state())
			if outage.mayPass {
				require.True(t, len(n.attempts(record)) > 1 || strings.Contains(record.Cause, "retries"))
			} else {
				require.Equal(t, 1, server.Requests())
			}
		})
	}
}

// requireNoSecret looks for a secret in all that ops can read of runs.
func (n node) requireNoSecret(secret string) {
	n.t.Helper()
	require.NotContains(n.t, n.text(`select concat(
		(select json_agg(job_runs) from job_runs), (select json_agg(river_job) from river_job), (select json_agg(job_attempts) from job_attempts))`), secret)
}

func school(urn int, fields apptest.Fields) workflow.Change {
	all := apptest.Fields{"name": "Larkfield School", "type": "01", "status": register.StatusOpen}
	maps.Copy(all, fields)
	return apptest.Create(register.Establishments, urn, all)
}

func trust(uid int, number string, fields apptest.Fields) workflow.Change {
	all := apptest.Fields{
		"name": "Larkfield Learning Trust", "type": register.GroupMultiAcademyTrust, "status": register.GroupOpen, "companiesHouseNumber": number,
	}
	maps.Copy(all, fields)
	return apptest.Create(register.Groups, uid, all)
}
