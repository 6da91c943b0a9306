// Package jobs holds the background work, one file a job. Each is a thin call to a service.
package jobs

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/queue"
)

type publishArgs struct {
	Revision int `json:"revision"`
}

func (publishArgs) Kind() string { return "publish" }

type publishWorker struct {
	river.WorkerDefaults[publishArgs]

	pool *pgxpool.Pool
}

func (*publishWorker) Timeout(*river.Job[publishArgs]) time.Duration { return time.Hour }

func (w *publishWorker) Work(ctx context.Context, _ *river.Job[publishArgs]) error {
	return sharing.Publish(ctx, w.pool)
}

// AddPublish registers the job that publishes a revision if its own node did not, and returns the
// function that enqueues it.
func AddPublish(r *queue.Queue, pool *pgxpool.Pool) func(context.Context, pgx.Tx, int) error {
	queue.AddWorker(r, &publishWorker{pool: pool})
	// River rescues a job whose worker was killed only after its time-out, too long for a change to stay unpublished.
	r.AddPeriodic(time.Minute, publishArgs{})
	return func(ctx context.Context, tx pgx.Tx, revision int) error {
		_, err := r.Client().InsertTx(ctx, tx, publishArgs{Revision: revision}, nil)
		return err
	}
}
