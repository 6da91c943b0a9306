package frontend_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/test/apptest"
)

func TestAScheduleFormDoesNotOverwriteWhatItDidNotShow(t *testing.T) {
	const page = "/admin/jobs/refresh"
	node := start(t)
	ops := backOffice(t, node)
	save := func(form url.Values, cron string) url.Values {
		form.Set("action", "schedule")
		form.Set("cron-refresh", cron)
		return form
	}
	first, second := formIn(get(ops, page)), formIn(get(ops, page))
	require.Less(t, post(ops, page, save(first, "0 5 * * 1")).Status, http.StatusBadRequest)

	refused := post(ops, page, save(second, "0 6 * * 2"))

	require.Regexp(t, `has been changed since you saw it, and now runs refresh at \S+0 5 \* \* 1`, refused.Body)
	require.Equal(t, "0 6 * * 2", formIn(refused).Get("cron-refresh"), "what was typed stays")
	require.Less(t, post(ops, page, save(formIn(refused), "0 6 * * 2")).Status, http.StatusBadRequest)
	require.Equal(t, "0 6 * * 2", formIn(get(ops, page)).Get("cron-refresh"))
}

// awaitRun returns the address of a job's newest run, once that is over.
func awaitRun(t *testing.T, node *apptest.Node, job string) string {
	t.Helper()
	runs, err := node.Queue.Runs(t.Context(), job, 0, 1)
	require.NoError(t, err)
	require.NotEmpty(t, runs)
	_, err = node.Queue.Follow(t.Context(), runs[0].ID, nil)
	require.NoError(t, err)
	node.CatchUp()
	return fmt.Sprint("/admin/runs/", runs[0].ID)
}

func TestARunThatIsOverIsNotSaidToStop(t *testing.T) {
	node := start(t)
	ops := signedIn(t, node, "ops@example.org", auth.Scope{Group: auth.Ops})
	leftOpen := ops.open("/admin/jobs/refresh").press("Run now")
	require.NoError(t, node.StartWorkers(t.Context()))
	awaitRun(t, node, "refresh")
	leftOpen.press("Stop this run").says("This run had already ended").lacks("Success ", "Stop this run", "Retry")
}

func TestAJobThatNeedsARequestIsNotStartedByHand(t *testing.T) {
	office := officer(t, start(t))
	for _, job := range []string{"export", "bulk-update"} {
		office.open("/admin/jobs/" + job).says("The register starts this job").lacks("Run now")
		refusal := office.Query(`mutation($job: String!) { it: startJob(name: $job) { run { id } userErrors { code } } }`, apptest.Vars{"job": job})
		require.JSONEq(t, `{"run":null,"userErrors":[{"code":"BAD_USER_INPUT"}]}`, refusal.Get("it").Raw)
	}
}

func TestAJobIsGivenItsFiles(t *testing.T) {
	node := start(t)
	require.NoError(t, node.StartWorkers(t.Context()))
	ops := signedIn(t, node, "ops@example.org", auth.Scope{Group: auth.Ops})
	for _, job := range []string{"import", "areas", "geography"} {
		ops.open("/admin/jobs/" + job).press("Run now").says("Choose at least one file")
	}
	ops.open("/admin/jobs/areas").choose(map[string]string{
		"wards.csv": "WD26CD,WD26NM\nE05000001,Northgate\n", "districts.csv": "LAD26CD,LAD26NM\nE06000001,Oakshire\n",
	}).press("Run now")
	ops.open(awaitRun(t, node, "areas")).says("Succeeded", "wards.csv", "districts.csv", "Added 2")

	ops.open("/admin/jobs/import").choose(map[string]string{"notes.csv": "a,b\n1,2\n"}).fill("options", "strict").press("Run now")
	ops.open(awaitRun(t, node, "import")).says("Failed", "Strict").lacks("Retry").follow("Start it again with its files").says("Run now")
}

func TestAFailedRunIsRetried(t *testing.T) {
	node := start(t)
	require.NoError(t, node.StartWorkers(t.Context()))
	office := officer(t, node)
	office.Query(`mutation { startJob(name: "extracts", options: {names: ["trusts"]}) { run { id } } }`, nil)
	failed := office.open(awaitRun(t, node, "extracts")).says("Failed")
	require.Regexp(t, `^/ops/jobs/jobs/\d+$`, failed.link("Job "))

	office.Query(`mutation { saveExtract(input: {name: "trusts", query: {subject: GROUPS}}) { userErrors { code } } }`, nil)
	failed.press("Retry")
	office.open(awaitRun(t, node, "extracts")).says("Succeeded", "Published 1")
}
