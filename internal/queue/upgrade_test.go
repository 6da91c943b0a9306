package queue_test

import (
	"io/fs"
	"testing"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/testenv"
)

// firstReleaseRuns are a run in each state in which the first release could leave it beside its River job.
const firstReleaseRuns = `
	CREATE TEMPORARY TABLE stored (id, run, job, queue) ON COMMIT DROP AS VALUES
		(1, 'SUCCEEDED', 'completed', 'named'),
		(2, 'FAILED', 'cancelled', 'named'),
		(3, 'HELD', 'cancelled', 'named'),
		(4, 'CANCELLED', 'cancelled', 'named'),
		(5, 'QUEUED', 'cancelled', 'named'),  -- Cancelled in River's pages.
		(6, 'FAILED', 'available', 'run-6'),  -- Retried there.
		(7, 'RUNNING', 'discarded', 'named'), -- Discarded by an attempt that came back from being lost.
		(8, 'RUNNING', 'running', 'named'),   -- Its worker was killed.
		(9, 'WAITING', 'retryable', 'named');
	INSERT INTO river_job (id, kind, queue, args, state, attempt, max_attempts, attempted_at, finalized_at)
	SELECT 100 + id, 'task', queue, jsonb_build_object('run', id), job::river_job_state, 1, 3, now() - interval '1 hour',
		CASE WHEN job IN ('completed', 'cancelled', 'discarded') THEN now() END
	FROM stored;
	INSERT INTO job_runs (id, job, river_job_id, state, options, dry_run, exclusive, attended, attempt, heartbeat_at, finished_at)
	OVERRIDING SYSTEM VALUE
	SELECT id, 'task', 100 + id, run, '{}', false, false, false, 1, now() - interval '1 hour',
		CASE WHEN run NOT IN ('QUEUED', 'RUNNING', 'WAITING') THEN now() - interval '1 hour' END
	FROM stored;
	INSERT INTO job_attempts SELECT id, 1, now(), CASE WHEN run <> 'RUNNING' THEN now() END, run, '' FROM stored`

func TestRunsThatTheFirstReleaseStoredGoOn(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	files, err := fs.Sub(db.Migrations, "migrations")
	require.NoError(t, err)
	migrations, err := goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(pool), files)
	require.NoError(t, err)
	defer migrations.Close()
	_, err = migrations.ApplyVersion(ctx, 33, false)
	require.NoError(t, err)
	_, err = pool.Exec(ctx, firstReleaseRuns)
	require.NoError(t, err)

	require.NoError(t, db.Migrate(ctx, pool))
	r := newQueue(t, pool, queue.Config{}, job{Work: echo})
	require.NoError(t, r.Start(ctx))

	for i, want := range []queue.State{
		queue.Succeeded, queue.Failed, queue.Held, queue.Cancelled, queue.Cancelled,
		queue.Succeeded, queue.Failed, queue.Succeeded, queue.Succeeded,
	} {
		record, err := r.Follow(ctx, int64(i+1), nil)
		require.NoError(t, err)
		require.Equal(t, want, record.State, "run %d", record.ID)
	}
	var discarded []int
	require.NoError(t, pool.QueryRow(ctx, "SELECT array_agg(id - 100 ORDER BY id) FROM river_job WHERE state = 'discarded'").Scan(&discarded))
	require.Equal(t, []int{2, 3, 7}, discarded)
	require.Zero(t, scalar(t, pool, "SELECT count(*) FROM job_attempts WHERE finished_at IS NULL"))
}
