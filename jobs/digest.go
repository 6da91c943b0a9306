package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow/request"
)

// AddDigest registers the job that tells approvers what awaits them.
func AddDigest(r *queue.Queue, requests *request.Service, mailer *notify.Mailer) {
	job := queue.Job[queue.None, queue.None]{
		Name:        "digest",
		Description: "Emails each approver how many change requests await their decision.",
		Schedule:    "0 7 * * *",
		Attempts:    5,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (queue.None, error) {
			sent, err := requests.SendDigests(ctx)
			run.Count("emails", sent)
			return queue.None{}, err
		},
	}
	if !mailer.IsOn() {
		job.Off = "GIAS_NOTIFY_URL, GIAS_NOTIFY_KEY and GIAS_NOTIFY_TEMPLATE_ID are not set"
	}
	queue.Add(r, job)
}
