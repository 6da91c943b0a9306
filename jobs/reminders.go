package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/notify"
	"github.com/gias-register/gias/internal/quality"
	"github.com/gias-register/gias/jobs/runner"
)

// AddReminders registers the job that chases overdue confirmations. It is off while email is.
func AddReminders(r *runner.Runner, service *quality.Service, mailer *notify.Mailer) {
	job := runner.Job[runner.None, runner.None]{
		Name:        "reminders",
		Description: "Emails the organisations that are overdue in confirming their details.",
		Schedule:    "0 8 * * 1-5",
		Attempts:    3,
		Work: func(ctx context.Context, run *runner.Run, _ runner.None) (runner.None, error) {
			sent, err := service.Remind(ctx)
			run.Count("emails", sent)
			return runner.None{}, err
		},
	}
	if !mailer.IsOn() {
		job.Off = "GIAS_NOTIFY_KEY is not set"
	}
	runner.Add(r, job)
}
