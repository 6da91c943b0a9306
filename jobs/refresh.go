package jobs

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/queue"
)

// AddRefresh registers the job that rebuilds the sharing projection.
func AddRefresh(r *queue.Queue, pool *pgxpool.Pool) {
	queue.Add(r, queue.Job[queue.None, sharing.Counts]{
		Name:        "refresh",
		Description: "Compares every row of the sharing projection with the register, and rebuilds those that differ.",
		Schedule:    "30 3 * * *",
		Attempts:    3,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (sharing.Counts, error) {
			repairs, err := sharing.Refresh(ctx, pool)
			for _, count := range repairs {
				run.Count("removed", int(count.Removed))
				run.Count("written", int(count.Written))
			}
			return repairs, err
		},
	})
}
