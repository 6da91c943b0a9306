package queue

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
)

// followEvery is how often Follow looks at a run.
const followEvery = 100 * time.Millisecond

// Request asks for a run of a named job.
type Request struct {
	Job string
	// Options are the job's options, as its own type or a json.RawMessage. Nil gives the defaults.
	Options   any
	DryRun    bool
	Files     []Upload
	StartedBy string

	schedule string
	attended bool
}

// Enqueue stages the request's files and queues a run for any worker.
func (r *Queue) Enqueue(ctx context.Context, request Request) (record Record, err error) {
	err = db.InTx(ctx, r.pool, func(tx pgx.Tx) error {
		record, err = r.EnqueueTx(ctx, tx, request)
		return err
	})
	return record, err
}

// EnqueueTx is Enqueue within the caller's transaction.
func (r *Queue) EnqueueTx(ctx context.Context, tx pgx.Tx, request Request) (Record, error) {
	job, err := r.job(request.Job)
	if err != nil {
		return Record{}, err
	}
	if err := job.check(request.DryRun, len(request.Files)); err != nil {
		return Record{}, err
	}
	options, err := job.encodeOptions(request.Options)
	if err != nil {
		return Record{}, err
	}

	queries := dbsqlc.New(tx)
	id, err := queries.JobRunInsert(ctx, dbsqlc.JobRunInsertParams{
		Job: job.Name, Schedule: request.schedule, StartedBy: request.StartedBy, Options: options,
		DryRun: request.DryRun, Exclusive: job.exclusive, Attended: request.attended,
	})
	if err != nil {
		return Record{}, fmt.Errorf("logging a run of %s: %w", job.Name, err)
	}
	names, sizes, err := stage(ctx, queries, id, request.Files)
	if err != nil {
		return Record{}, err
	}
	opts := &river.InsertOpts{Queue: namedQueue, MaxAttempts: job.attempts}
	if request.attended {
		opts.Queue = privateQueue(id)
	}
	inserted, err := r.client.InsertTx(ctx, tx, runArgs{Run: id, Scheduled: request.schedule != "", job: job.Name}, opts)
	if err != nil {
		return Record{}, fmt.Errorf("queueing a run of %s: %w", job.Name, err)
	}
	row, err := queries.JobRunAttach(ctx, dbsqlc.JobRunAttachParams{
		ID: id, RiverJobID: inserted.Job.ID, FileNames: names, FileSizes: sizes,
	})
	if err != nil {
		return Record{}, fmt.Errorf("logging a run of %s: %w", job.Name, err)
	}
	return recordOf(row)
}

// Cancel asks a run to stop, wherever it is being worked. A run that is over stays as it is.
func (r *Queue) Cancel(ctx context.Context, id int64) (Record, error) {
	record, err := r.Get(ctx, id)
	if err != nil || record.State.Final() {
		return record, err
	}
	if _, err := r.client.JobCancel(ctx, record.riverJobID); err != nil {
		return record, fmt.Errorf("cancelling run %d: %w", id, err)
	}
	return r.Get(ctx, id)
}

// Follow returns a run once it is over. Until then it calls watch, if not nil, whenever state or progress changes.
func (r *Queue) Follow(ctx context.Context, id int64, watch func(Record)) (Record, error) {
	return r.follow(ctx, id, watch, func(context.Context, Record) error { return nil })
}

// follow also calls tend at each look that finds the run not at work.
func (r *Queue) follow(ctx context.Context, id int64, watch func(Record), tend func(context.Context, Record) error) (Record, error) {
	ticker := time.NewTicker(followEvery)
	defer ticker.Stop()
	var seen Record
	for {
		record, err := r.Get(ctx, id)
		if err != nil || record.State.Final() {
			return record, err
		}
		if watch != nil && (record.State != seen.State || record.Progress != seen.Progress) {
			watch(record)
		}
		seen = record
		if record.State != Running {
			if err := tend(ctx, record); err != nil {
				return record, err
			}
		}
		select {
		case <-ctx.Done():
			return record, ctx.Err()
		case <-ticker.C:
		}
	}
}
