package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/workflow/archive"
)

// AddArchive registers the job that moves old bulk-update messages. It is off if there is no archive.
func AddArchive(r *queue.Queue, store *archive.Archive) {
	job := queue.Job[queue.None, archive.Report]{
		Name:        "archive",
		Description: "Moves bulk-update messages that are over a year old to the archive.",
		Schedule:    "30 2 * * 0",
		Attempts:    3,
		Exclusive:   true,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (archive.Report, error) {
			report, err := store.Run(ctx, run.Progress)
			run.Count("copied", report.Copied)
			run.Count("deleted", report.Deleted)
			return report, err
		},
	}
	if store == nil {
		job.Off = archive.Off
	}
	queue.Add(r, job)
}
