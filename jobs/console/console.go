// Package console is how ops and back office watch and steer jobs: it checks who is asking, and logs what they do.
package console

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/queue"
)

// MaxRuns is the most runs that one call returns.
const MaxRuns = 100

// Console guards a Queue.
type Console struct {
	pool *pgxpool.Pool
	jobs *queue.Queue
}

// New returns a console for the queue's jobs.
func New(pool *pgxpool.Pool, jobs *queue.Queue) *Console { return &Console{pool: pool, jobs: jobs} }

func admit(ctx context.Context) (auth.Viewer, error) {
	return auth.RequireGroup(ctx, auth.Ops, auth.BackOffice)
}

// Jobs returns every named job with its health.
func (c *Console) Jobs(ctx context.Context) ([]queue.Status, error) {
	if _, err := admit(ctx); err != nil {
		return nil, err
	}
	return c.jobs.Statuses(ctx)
}

// Runs returns a job's runs, newest first. If before is not 0, they are those older than that run.
func (c *Console) Runs(ctx context.Context, job string, first int, before int64) ([]queue.Record, error) {
	if _, err := admit(ctx); err != nil {
		return nil, err
	}
	if err := paging.CheckSize("first", first, MaxRuns); err != nil {
		return nil, err
	}
	return c.jobs.Runs(ctx, job, before, int32(first))
}

// Run returns one run, or nil.
func (c *Console) Run(ctx context.Context, id int64) (*queue.Record, error) {
	if _, err := admit(ctx); err != nil {
		return nil, err
	}
	record, err := c.jobs.Get(ctx, id)
	if fault.CodeOf(err) == fault.NotFound {
		return nil, nil
	}
	return &record, err
}

// Attempts returns a run's attempts.
func (c *Console) Attempts(ctx context.Context, id int64) ([]queue.Attempt, error) {
	if _, err := admit(ctx); err != nil {
		return nil, err
	}
	return c.jobs.Attempts(ctx, id)
}

// RiverJob returns the id of a run's job in River, or zero once River has dropped it.
func (c *Console) RiverJob(ctx context.Context, run queue.Record) (int64, error) {
	if _, err := admit(ctx); err != nil {
		return 0, err
	}
	return c.jobs.RiverJob(ctx, run)
}

// Start queues a run.
func (c *Console) Start(ctx context.Context, request queue.Request) (*queue.Record, error) {
	viewer, err := admit(ctx)
	if err != nil {
		return nil, err
	}
	request.StartedBy = viewer.Actor()
	record, err := c.jobs.Enqueue(ctx, request)
	if err != nil {
		return nil, err
	}
	return &record, c.logRun(ctx, "job.start", record)
}

// Cancel asks a run to stop. One that is over stays as it is, and nothing is logged.
func (c *Console) Cancel(ctx context.Context, id int64) (*queue.Record, error) {
	if _, err := admit(ctx); err != nil {
		return nil, err
	}
	record, err := c.jobs.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if record.State.Final() {
		return &record, nil
	}
	if record, err = c.jobs.Cancel(ctx, id); err != nil {
		return nil, err
	}
	return &record, c.logRun(ctx, "job.cancel", record)
}

// SetSchedule adds or changes a schedule.
func (c *Console) SetSchedule(ctx context.Context, change queue.ScheduleChange) (*queue.Schedule, error) {
	viewer, err := admit(ctx)
	if err != nil {
		return nil, err
	}
	change.ChangedBy = viewer.Actor()
	schedule, err := c.jobs.SetSchedule(ctx, change)
	if err != nil {
		return nil, err
	}
	return &schedule, auth.Log(ctx, c.pool, "job.schedule", schedule.Name, fmt.Sprintf("%s, enabled: %t", schedule.Cron, schedule.Enabled))
}

func (c *Console) logRun(ctx context.Context, action string, record queue.Record) error {
	return auth.Log(ctx, c.pool, action, record.Job, fmt.Sprintf("run %d", record.ID))
}
