package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/read/published"
)

// AddClearCaches registers the job that empties the caches, so that ops can start it with no shell, and it is logged.
func AddClearCaches(r *queue.Queue, source *published.Register) {
	queue.Add(r, queue.Job[queue.None, queue.None]{
		Name:        "clear-caches",
		Description: "Empties memory on every node, and deletes this register's keys from Redis.",
		Attempts:    1,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (queue.None, error) {
			deleted, err := source.ClearCaches(ctx)
			run.Count("deleted", deleted)
			return queue.None{}, err
		},
	})
}
