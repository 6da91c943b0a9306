package jobs_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/apptest"
)

func TestOpsWatchAndSteerJobsThroughGraphQL(t *testing.T) {
	t.Parallel()
	n, _ := withUKRLP(t)
	ops := n.WithToken(authtest.Member(t, n.Pool, auth.Ops).Token)

	started := ops.Query(`mutation { startJob(name: "ukprn", dryRun: true, options: {full: true}) { run { state startedBy } } }`, nil)
	require.JSONEq(t, `{"state":"QUEUED","startedBy":"ops@example.org"}`, started.Get("startJob.run").Raw)
	n.finishLastRun()
	ops.Query(`mutation { saveJobSchedule(name: "ukprn", cron: "0 6 * * *") { userErrors { code } } }`, nil)

	jobs := ops.Query(`{ jobs { name health reason nextRunAt schedules { cron options }
		runs(first: 1) { state isDryRun counts { name value } report attempts { state } } } }`, nil)
	require.JSONEq(t, `["OFF","set GIAS_COMPANIES_HOUSE_KEY and GIAS_COMPANIES_HOUSE_URL",null]`,
		jobs.Get(`jobs.#(name=="companies-house").[health,reason,nextRunAt]`).Raw)
	require.JSONEq(t, `["HEALTHY",[{"cron":"0 6 * * *","options":{}},{"cron":"45 2 1 * *","options":{"full":true}}],"SUCCEEDED",1,"10000001"]`,
		jobs.Get(`jobs.#(name=="ukprn").[health,schedules,runs.0.state,runs.0.counts.#(name=="establishmentsChanged").value,runs.0.report.changes.0.new]`).Raw)

	for mutation, message := range map[string]string{
		`startJob(name: "geography")`:                        "needs at least one file",
		`startJob(name: "account-sync")`:                     "is off",
		`startJob(name: "ukprn", options: {only: "trusts"})`: "only must be",
		`cancelJobRun(id: "99")`:                             "there is no run 99",
		`saveJobSchedule(name: "ukprn", cron: "nightly")`:    "is not a schedule",
	} {
		require.Contains(t, ops.Query("mutation { "+mutation+" { userErrors { message } } }", nil).Get("*.userErrors.0.message").String(), message)
	}
	steward := n.WithToken(authtest.Member(t, n.Pool, "dfe-academies").Token)
	require.Equal(t, "FORBIDDEN", steward.Post(`{ jobs { name } }`, nil).ErrorCode())
	require.Equal(t, "UNAUTHENTICATED", n.Post(`mutation { startJob(name: "refresh") { run { id } } }`, nil).ErrorCode())
}

func TestRiversPagesAreForOpsAndLeaveTheLogTrue(t *testing.T) {
	t.Parallel()
	n := start(t)
	queued, err := n.Queue.Enqueue(t.Context(), queue.Request{Job: "refresh"})
	require.NoError(t, err)
	ops := n.WithToken(authtest.Member(t, n.Pool, auth.Ops).Token)
	body := []byte(`{"ids":["` + n.text("select river_job_id from job_runs") + `"]}`)
	requireState := func(want queue.State) {
		t.Helper()
		record, err := n.Queue.Get(t.Context(), queued.ID)
		require.NoError(t, err)
		require.Equal(t, want, record.State)
	}

	for status, client := range map[int]*apptest.Client{
		http.StatusUnauthorized: n.Client,
		http.StatusForbidden:    n.WithToken(authtest.Member(t, n.Pool, "dfe-academies").Token),
	} {
		require.Equal(t, status, client.Send(http.MethodGet, "/ops/jobs/api/jobs", nil).Status)
		require.Equal(t, status, client.Send(http.MethodPost, "/ops/jobs/api/jobs/cancel", body).Status)
	}
	require.Equal(t, http.StatusForbidden, ops.WithHeader("Sec-Fetch-Site", "cross-site").Send(http.MethodPost, "/ops/jobs/api/jobs/cancel", body).Status)
	requireState(queue.Queued)

	page := ops.Send(http.MethodGet, "/ops/jobs", nil)
	require.Contains(t, page.Body, "<title>River</title>")
	require.Contains(t, page.Header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
	for _, step := range []struct {
		action string
		want   queue.State
	}{{"cancel", queue.Cancelled}, {"retry", queue.Queued}, {"delete", queue.Cancelled}} {
		require.Equal(t, http.StatusOK, ops.Send(http.MethodPost, "/ops/jobs/api/jobs/"+step.action, body).Status)
		requireState(step.want)
	}
}

func TestJobCommands(t *testing.T) {
	t.Parallel()
	n := start(t)
	lists := apptest.File(t, "lists.csv", areaLists)

	for _, step := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"run", "areas", lists, "--wait", "--dry-run"}, 0, `Run 1 of areas: succeeded \(dry run\)\nadded +\d+`},
		{[]string{"run", "geography", lists, "--wait"}, 1, `the files hold no postcodes\n.*gias job show 2`},
		{[]string{"list"}, 0, `(?s)areas +healthy.*added=\d+.*geography +failing.*ukprn +off.*set GIAS_UKRLP`},
		{[]string{"show", "2"}, 0, `Attempt 1, .*: the files hold no postcodes`},
		{[]string{"run", "areas", lists}, 0, `Run 3 is queued`},
		{[]string{"cancel", "3"}, 0, `Run 3 of areas: cancelled`},
		{[]string{"runs", "areas"}, 0, `(?s)3 .*cancelled.*1 .*succeeded`},
		{[]string{"run", "ukprn", "--wait"}, 1, `ukprn is off`},
		{[]string{"run", "nothing"}, 1, `the jobs are .*areas`},
		{[]string{"schedule", "refresh", "0 5 * * 1"}, 0, `refresh +refresh +0 5 \* \* 1 +\S+ 05:00`},
		{[]string{"schedule", "refresh", "--disable"}, 0, `0 5 \* \* 1 +disabled`},
		{[]string{"schedule", "trusts", "@weekly", "--job", "ukprn", "-o", "only=groups"}, 0, `"only": "groups"`},
	} {
		output := n.Command(append([]string{"job"}, step.args...)...)
		require.Regexp(t, step.want, output.Stdout+output.Stderr)
		require.Equal(t, step.status, output.Status, step.args)
	}
}
