package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow/quality"
)

// AddReminders registers the job that chases overdue confirmations. It is off while email is.
func AddReminders(r *queue.Queue, service *quality.Service, mailer *notify.Mailer) {
	job := queue.Job[queue.None, queue.None]{
		Name:        "reminders",
		Description: "Emails the organisations that are overdue in confirming their details.",
		Schedule:    "0 8 * * 1-5",
		Attempts:    3,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (queue.None, error) {
			sent, err := service.Remind(ctx)
			run.Count("emails", sent)
			return queue.None{}, err
		},
	}
	if !mailer.IsOn() {
		job.Off = "GIAS_NOTIFY_KEY is not set"
	}
	queue.Add(r, job)
}
