package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/workflow/bulk"
)

// AddBulkUpdate registers the job that runs a confirmed upload. One runs at a time, as each holds its rows
// in memory and then needs the revision lock.
func AddBulkUpdate(r *queue.Queue, service *bulk.Service) {
	queue.Add(r, queue.Job[bulk.JobOptions, bulk.Counts]{
		Name:        bulk.JobName,
		Description: "Runs a bulk update that its uploader has confirmed.",
		Attempts:    5,
		Exclusive:   true,
		Work: func(ctx context.Context, run *queue.Run, options bulk.JobOptions) (bulk.Counts, error) {
			counts, err := service.Run(ctx, run, options.ID)
			run.Count("rows", counts.Total())
			run.Count("failed", counts.Fails)
			return counts, err
		},
	})
}
