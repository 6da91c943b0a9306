package queue

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// lostAfter is how long a run may be silent before its process counts as killed.
// River's own rescuer would wait for the job's whole time-out, and an hour at least.
const lostAfter = 9 * heartbeatEvery

// These statements join River's table, which sqlc does not know.
const (
	// A lost run goes back in the queue if it has attempts left, nobody cancelled it and no command was attending it.
	rescueLost = `
		WITH lost AS (
			SELECT run.id, run.attempt, run.river_job_id, coalesce(
				NOT run.attended AND job.attempt < job.max_attempts AND NOT job.metadata ? 'cancel_attempted_at', false
			) AS retry
			FROM job_runs run LEFT JOIN river_job job ON job.id = run.river_job_id
			WHERE run.finished_at IS NULL AND (run.state = 'RUNNING' OR run.attended) AND run.heartbeat_at < now() - $1::interval
			FOR UPDATE OF run SKIP LOCKED
		), jobs AS (
			UPDATE river_job
			SET state = CASE WHEN retry THEN 'available' ELSE 'cancelled' END::river_job_state,
				finalized_at = CASE WHEN NOT retry THEN now() END
			FROM lost WHERE river_job.id = lost.river_job_id
		), runs AS (
			UPDATE job_runs
			SET state = CASE WHEN retry THEN 'WAITING' ELSE 'CANCELLED' END, finished_at = CASE WHEN NOT retry THEN now() END,
				attended = false, cause = 'its worker was killed or cut off', cause_code = ''
			FROM lost WHERE job_runs.id = lost.id
			RETURNING job_runs.*
		)
		UPDATE job_attempts SET state = runs.state, cause = runs.cause, finished_at = runs.heartbeat_at
		FROM runs WHERE run_id = runs.id AND job_attempts.finished_at IS NULL`

	endDropped = `
		UPDATE job_runs run
		SET state = CASE WHEN discarded THEN 'FAILED' ELSE 'CANCELLED' END, finished_at = now(), attended = false,
			cause = CASE WHEN discarded THEN 'River gave it up before it could begin' ELSE 'cancelled on request' END,
			cause_code = ''
		FROM (
			SELECT run.id, job.state IS NOT DISTINCT FROM 'discarded' AS discarded
			FROM job_runs run LEFT JOIN river_job job ON job.id = run.river_job_id
			WHERE run.finished_at IS NULL AND run.state <> 'RUNNING' AND (job.id IS NULL OR job.finalized_at IS NOT NULL)
			FOR UPDATE OF run SKIP LOCKED
		) dropped
		WHERE run.id = dropped.id`

	// The command that owned a private queue has gone, so a retried run moves to the shared one.
	reopenRetried = `
		WITH reopened AS (
			UPDATE job_runs run SET state = 'QUEUED', queued_at = now(), finished_at = NULL, cause = '', cause_code = ''
			FROM river_job job
			WHERE job.id = run.river_job_id AND job.state = 'available' AND run.finished_at < job.scheduled_at
			RETURNING job.id
		)
		UPDATE river_job SET queue = $1 FROM reopened WHERE river_job.id = reopened.id`
)

// reconcile brings the run log into line with what happened where no worker could record it:
// a process that was killed, or a job cancelled, deleted or retried in River's UI.
func (r *Queue) reconcile(ctx context.Context) error {
	var batch pgx.Batch
	batch.Queue(rescueLost, lostAfter)
	batch.Queue(endDropped)
	batch.Queue(reopenRetried, namedQueue)
	if err := r.pool.SendBatch(ctx, &batch).Close(); err != nil {
		return fmt.Errorf("reconciling the run log: %w", err)
	}
	return nil
}
