package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/notify"
	"github.com/gias-register/gias/jobs/runner"
	"github.com/gias-register/gias/workflow/request"
)

// AddDigest registers the job that tells approvers what awaits them.
func AddDigest(r *runner.Runner, requests *request.Service, mailer *notify.Mailer) {
	job := runner.Job[runner.None, runner.None]{
		Name:        "digest",
		Description: "Emails each approver how many change requests await their decision.",
		Schedule:    "0 7 * * *",
		Attempts:    5,
		Work: func(ctx context.Context, run *runner.Run, _ runner.None) (runner.None, error) {
			sent, err := requests.SendDigests(ctx)
			run.Count("emails", sent)
			return runner.None{}, err
		},
	}
	if !mailer.IsOn() {
		job.Off = "GIAS_NOTIFY_URL, GIAS_NOTIFY_KEY and GIAS_NOTIFY_TEMPLATE_ID are not set"
	}
	runner.Add(r, job)
}
