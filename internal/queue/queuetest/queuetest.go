// Package queuetest spares tests the wait for a worker to be given up.
package queuetest

import (
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/queue"
)

// MissWorkers leaves the database as two minutes of silence from every worker and command would.
// It also has River choose a leader afresh, since a new one looks for jobs to rescue at once.
func MissWorkers(tb testing.TB, jobs *queue.Queue, pool *pgxpool.Pool) {
	tb.Helper()
	_, err := pool.Exec(tb.Context(), `
		UPDATE river_job SET attempted_at = attempted_at - interval '2 minutes' WHERE state = 'running';
		UPDATE job_runs SET claimed_at = claimed_at - interval '2 minutes', heartbeat_at = heartbeat_at - interval '2 minutes';
		DELETE FROM river_leader`)
	require.NoError(tb, err)
	require.NoError(tb, jobs.Client().Notify().RequestResign(tb.Context()))
}
