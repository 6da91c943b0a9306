package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/ingest/geography"
	"github.com/gias-register/gias/internal/queue"
)

// AddGeography registers the job that loads the postcode directory.
func AddGeography(r *queue.Queue, service *geography.Service, source geography.Source) {
	queue.Add(r, onsJob("geography", "Loads the ONS Postcode Directory, and gives establishments their postcodes' areas.",
		"0 5 * * 0", source, service.LoadDirectory))
}

// AddAreas registers the job that loads the lists of areas. Its schedule comes before the directory's, which needs them.
func AddAreas(r *queue.Queue, service *geography.Service, source geography.Source) {
	queue.Add(r, onsJob("areas", "Loads the ONS lists of wards, districts, constituencies, census areas and urban or rural classes.",
		"30 4 * * 0", source, service.LoadAreas))
}

// onsJob reads the files that a run is given. With a source it can do without them, and so has a schedule.
func onsJob[R any](
	name, description, schedule string, source geography.Source, load func(context.Context, *queue.Run, []sheet.File) (R, error),
) queue.Job[queue.None, R] {
	job := queue.Job[queue.None, R]{
		Name:        name,
		Description: description,
		Files:       queue.FilesRequired,
		Attempts:    3,
		Exclusive:   true,
		DryRun:      true,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (report R, err error) {
			if len(run.Files) > 0 {
				return load(ctx, run, run.Files)
			}
			err = source.Use(ctx, func(files []sheet.File) error {
				report, err = load(ctx, run, files)
				return err
			})
			return report, err
		},
	}
	if source.Address != "" {
		job.Files, job.Schedule = queue.FilesOptional, schedule
	}
	return job
}
