package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/workflow/notice"
)

// AddDigest registers the job that tells approvers what awaits them.
func AddDigest(r *queue.Queue, notices *notice.Service) {
	job := queue.Job[queue.None, queue.None]{
		Name:        "digest",
		Description: "Emails each approver how many change requests await their decision.",
		Schedule:    "0 7 * * *",
		Attempts:    5,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (queue.None, error) {
			sent, err := notices.SendDigests(ctx)
			run.Count("emails", sent)
			return queue.None{}, err
		},
	}
	if !notices.Mailer.IsOn() {
		job.Off = "GIAS_NOTIFY_URL, GIAS_NOTIFY_KEY and GIAS_NOTIFY_TEMPLATE_ID are not set"
	}
	queue.Add(r, job)
}
