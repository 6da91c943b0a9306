package jobs

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/queue"
)

// AddExtracts registers the jobs that make extracts and exports, and the sweep that schedules and purges them.
func AddExtracts(r *queue.Queue, service *extract.Service) {
	queue.Add(r, queue.Job[extract.Options, extract.Report]{
		Name:        extract.ExtractsJob,
		Description: "Makes, verifies and publishes the standard extracts, or those that its options name.",
		// Soon after the daily job, as some programs ask for today's file in the small hours.
		Schedule:  "10 0 * * *",
		Timeout:   4 * time.Hour,
		Attempts:  5,
		Exclusive: true,
		Unmended:  service.Unmended,
		Work:      service.Generate,
	})
	queue.Add(r, queue.Job[extract.ExportOptions, queue.None]{
		Name:        extract.ExportJob,
		Description: "Makes a file that a client has asked for.",
		Attempts:    3,
		// Anyone can ask, so exports take turns and leave the other workers free.
		Exclusive: true,
		Work:      service.WriteExport,
	})
	queue.AddWorker(r, river.WorkFunc(func(ctx context.Context, _ *river.Job[extractSweepArgs]) error { return service.Sweep(ctx) }))
	r.AddPeriodic(time.Minute, extractSweepArgs{})
}

type extractSweepArgs struct{}

func (extractSweepArgs) Kind() string { return "extract-sweep" }

// InsertOpts leaves retrying to the next sweep.
func (extractSweepArgs) InsertOpts() river.InsertOpts { return river.InsertOpts{MaxAttempts: 1} }
