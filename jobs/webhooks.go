package jobs

import (
	"context"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/webhook"
)

const (
	// Endpoints that are failing have workers of their own, so that however many hang, the others do not wait.
	webhookQueue, webhookRetryQueue = "webhooks", "webhook-retries"
	// A worker holds no connection to the database while it waits for an answer.
	webhookWorkers = 100
)

type webhookArgs struct {
	ID int64 `json:"id"`
}

func (webhookArgs) Kind() string { return "webhook" }

// InsertOpts allows one job at a time for each webhook, which keeps its messages in order.
func (webhookArgs) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: webhookQueue, MaxAttempts: 3, UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRetryable, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}}}
}

type webhookWorker struct {
	river.WorkerDefaults[webhookArgs]

	webhooks *webhook.Service
}

func (w *webhookWorker) Work(ctx context.Context, job *river.Job[webhookArgs]) error {
	return w.webhooks.Deliver(ctx, job.Args.ID)
}

// AddWebhooks registers the job that delivers to a webhook, and the sweep that enqueues one for each that is due.
func AddWebhooks(r *queue.Queue, webhooks *webhook.Service, every time.Duration) {
	queue.AddWorker(r, &webhookWorker{webhooks: webhooks})
	r.AddQueue(webhookQueue, webhookWorkers)
	r.AddQueue(webhookRetryQueue, webhookWorkers)
	r.AddSweep("webhooks", every, func(ctx context.Context) error {
		due, err := webhooks.ListDue(ctx)
		if err != nil || len(due) == 0 {
			return err
		}
		wanted := make([]river.InsertManyParams, len(due))
		for i, hook := range due {
			if wanted[i].Args = (webhookArgs{hook.ID}); hook.IsFailing {
				wanted[i].InsertOpts = &river.InsertOpts{Queue: webhookRetryQueue}
			}
		}
		_, err = r.Client().InsertMany(ctx, wanted)
		return err
	})
}
