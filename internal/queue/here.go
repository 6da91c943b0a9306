package queue

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// RunHere starts a run, works it in this process, and returns it once it is over, calling watch as Follow does.
// It needs no other worker, and none can take the run. If ctx ends, the run is cancelled and returned when it has
// stopped; if the process is killed, the next look at the run log cancels it.
//
// The error concerns starting and following the run. How the run itself ended is in [Record.Err].
func (r *Queue) RunHere(ctx context.Context, request Request, watch func(Record)) (Record, error) {
	request.attended = true
	queued, err := r.Enqueue(ctx, request)
	if err != nil {
		return Record{}, err
	}
	lasting := context.WithoutCancel(ctx)
	stop, err := r.workQueue(lasting, privateQueue(queued.ID))
	if err != nil {
		_, cancelErr := r.Cancel(lasting, queued.ID)
		return queued, errors.Join(err, cancelErr)
	}
	defer stop()

	record, err := r.follow(ctx, queued.ID, watch, r.attend)
	if err == nil {
		return record, nil
	}
	closing, cancel := context.WithTimeout(lasting, closingTime)
	defer cancel()
	if _, cancelErr := r.Cancel(closing, queued.ID); cancelErr != nil || ctx.Err() == nil {
		return queued, errors.Join(err, cancelErr)
	}
	stop()
	if record, err = r.Get(closing, queued.ID); err != nil {
		return queued, err
	}
	return record, r.queries.JobFileChunkPurge(closing)
}

func privateQueue(run int64) string { return fmt.Sprintf("run-%d", run) }

// workQueue works one queue until stop is called, which interrupts what is running and waits for it.
func (r *Queue) workQueue(ctx context.Context, queue string) (stop func(), err error) {
	client, err := r.newClient(river.Config{
		Workers:                r.workers,
		Queues:                 map[string]river.QueueConfig{queue: {MaxWorkers: 1}},
		FetchCooldown:          10 * time.Millisecond,
		FetchPollInterval:      followEvery,
		LeaderElectionDisabled: true,
	})
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	if err := client.Start(ctx); err != nil {
		cancel()
		return nil, fmt.Errorf("starting a worker: %w", err)
	}
	return func() {
		cancel()
		<-client.Stopped()
	}, nil
}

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
