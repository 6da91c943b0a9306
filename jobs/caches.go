package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/replica"
	"github.com/gias-register/gias/jobs/runner"
)

// AddClearCaches registers the job that empties the caches, so that ops can start it with no shell, and it is logged.
func AddClearCaches(r *runner.Runner, source *replica.Replica) {
	runner.Add(r, runner.Job[runner.None, runner.None]{
		Name:        "clear-caches",
		Description: "Empties memory on every node, and deletes this register's keys from Redis.",
		Attempts:    1,
		Work: func(ctx context.Context, run *runner.Run, _ runner.None) (runner.None, error) {
			deleted, err := source.ClearCaches(ctx)
			run.Count("deleted", deleted)
			return runner.None{}, err
		},
	})
}
