package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/archive"
	"github.com/gias-register/gias/jobs/runner"
)

// AddArchive registers the job that moves old bulk-update messages. It is off if there is no archive.
func AddArchive(r *runner.Runner, store *archive.Archive) {
	job := runner.Job[runner.None, archive.Report]{
		Name:        "archive",
		Description: "Moves bulk-update messages that are over a year old to the archive.",
		Schedule:    "30 2 * * 0",
		Attempts:    3,
		Exclusive:   true,
		Work: func(ctx context.Context, run *runner.Run, _ runner.None) (archive.Report, error) {
			report, err := store.Run(ctx, run.Progress)
			run.Count("copied", report.Copied)
			run.Count("deleted", report.Deleted)
			return report, err
		},
	}
	if store == nil {
		job.Off = archive.Off
	}
	runner.Add(r, job)
}
