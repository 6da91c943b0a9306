package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
)

// abortTime is how long a command that has failed goes on trying to say so in the log.
const abortTime = 2 * time.Second

// RunHere starts a run, works it in this process, and returns it once it is over, calling watch as Follow does.
// It needs no other worker, and none can take the run. If ctx ends, the run is cancelled and returned when it has
// stopped; if the process is killed, the next look at the run log cancels it.
//
// The error concerns starting and following the run, or a failure that the log could not store.
// How the run itself ended is in [Record.Err].
func (r *Queue) RunHere(ctx context.Context, request Request, watch func(Record)) (Record, error) {
	request.attended = true
	record, err := r.Enqueue(ctx, request)
	if err != nil {
		return Record{}, err
	}
	id, lasting := record.ID, context.WithoutCancel(ctx)
	following, abort := context.WithCancelCause(ctx)
	defer abort(nil)

	workers := river.NewWorkers()
	river.AddWorkerArgs(workers, runArgs{job: record.Job}, &worker{queue: r, job: r.jobs[record.Job], abort: abort})
	client, err := r.newClient(river.Config{
		Workers:                workers,
		Queues:                 map[string]river.QueueConfig{privateQueue(id): {MaxWorkers: 1}},
		FetchCooldown:          10 * time.Millisecond,
		FetchPollInterval:      followEvery,
		LeaderElectionDisabled: true,
	})
	if err == nil {
		err = client.Start(lasting)
	}
	if err != nil {
		_, cancelErr := r.Cancel(lasting, id)
		return record, errors.Join(fmt.Errorf("starting a worker: %w", err), cancelErr)
	}

	_, err = r.follow(following, id, watch, r.attend)
	failed := err != nil && ctx.Err() == nil
	patience := closingTime
	if failed {
		patience = abortTime
	}
	closing, cancel := context.WithTimeout(lasting, patience)
	defer cancel()
	_ = client.StopAndCancel(closing) // It fails only when closing has ended, and then so does the next call.
	record, closeErr := r.Cancel(closing, id)
	if closeErr == nil {
		closeErr = r.queries.JobFileChunkPurge(closing)
	}
	if failed && record.State != Failed && record.State != Succeeded {
		abort(err) // The worker's own word, if it has come, says more than a failure to read the log.
		return record, context.Cause(following)
	}
	if record.State == Failed {
		return record, nil // Its cause matters more than its files, which the next sweep or command deletes.
	}
	return record, closeErr
}

func privateQueue(run int64) string { return fmt.Sprintf("run-%d", run) }

// attend shows that a run's command is alive, and wakes the run when its wait is over.
// River leaves that to its leader, and there may be none.
func (r *Queue) attend(ctx context.Context, record Record) error {
	if err := r.queries.JobRunKeepAlive(ctx, record.ID); err != nil {
		return fmt.Errorf("attending run %d: %w", record.ID, err)
	}
	job, err := r.client.JobGet(ctx, record.riverJobID)
	if err != nil {
		return fmt.Errorf("attending run %d: %w", record.ID, err)
	}
	asleep := job.State == rivertype.JobStateScheduled || job.State == rivertype.JobStateRetryable
	if asleep && job.ScheduledAt.Before(time.Now()) {
		if _, err := r.client.JobRetry(ctx, job.ID); err != nil {
			return fmt.Errorf("waking run %d: %w", record.ID, err)
		}
	}
	return nil
}

// adoptRetried moves to the shared queue each command's run that ops have retried, as nobody works its own any more.
func (r *Queue) adoptRetried(ctx context.Context) error {
	retried, err := r.client.JobList(ctx, river.NewJobListParams().States(rivertype.JobStateAvailable).Where(
		"queue LIKE 'run-%' AND id IN (SELECT river_job_id FROM job_runs WHERE finished_at IS NULL AND NOT attended)"))
	if err != nil {
		return fmt.Errorf("looking for retried runs: %w", err)
	}
	for _, job := range retried.Jobs {
		err := db.InTx(ctx, r.pool, func(tx pgx.Tx) error { return r.adopt(ctx, tx, job) })
		if err != nil && !errors.Is(err, river.ErrNotFound) { // Another sweeper was first.
			return fmt.Errorf("moving job %d to the shared queue: %w", job.ID, err)
		}
	}
	return nil
}

// adopt replaces a job with a copy, since River cannot change a job's queue.
func (r *Queue) adopt(ctx context.Context, tx pgx.Tx, job *rivertype.JobRow) error {
	args := runArgs{job: job.Kind}
	if err := json.Unmarshal(job.EncodedArgs, &args); err != nil {
		return err
	}
	moved, err := r.client.InsertTx(ctx, tx, args, &river.InsertOpts{Queue: namedQueue, MaxAttempts: job.MaxAttempts - job.Attempt})
	if err != nil {
		return err
	}
	if err := dbsqlc.New(tx).JobRunMove(ctx, dbsqlc.JobRunMoveParams{FromJob: job.ID, ToJob: moved.Job.ID}); err != nil {
		return err
	}
	_, err = r.client.JobDeleteTx(ctx, tx, job.ID)
	return err
}
