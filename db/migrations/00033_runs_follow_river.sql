-- +goose Up

-- River's attempted_at for the attempt that holds the run. Only that attempt may write to it.
ALTER TABLE job_runs ADD claimed_at timestamptz;

-- Bring the two tables into line, as the triggers below keep them.
UPDATE river_job job SET state = 'discarded'
FROM job_runs run WHERE run.river_job_id = job.id AND run.state IN ('FAILED', 'HELD') AND job.state = 'cancelled';

UPDATE river_job SET state = 'discarded' WHERE kind = 'email' AND state = 'cancelled' AND NOT metadata ? 'cancel_attempted_at';

UPDATE job_runs run SET state = 'QUEUED', queued_at = now(), finished_at = NULL, cause = '', cause_code = ''
FROM river_job job WHERE job.id = run.river_job_id AND job.state = 'available' AND run.finished_at < job.scheduled_at;

UPDATE job_runs run
SET state = coalesce((SELECT 'FAILED' FROM river_job WHERE id = run.river_job_id AND state = 'discarded'), 'CANCELLED'),
    finished_at = now(), attended = false, cause = coalesce(nullif(cause, ''), 'River had given it up')
WHERE finished_at IS NULL AND NOT EXISTS (SELECT FROM river_job WHERE id = run.river_job_id AND finalized_at IS NULL);

UPDATE job_attempts attempt SET state = run.state, cause = run.cause, finished_at = run.heartbeat_at
FROM job_runs run WHERE run.id = attempt.run_id AND run.finished_at IS NOT NULL AND attempt.finished_at IS NULL;

UPDATE job_runs run SET claimed_at = job.attempted_at
FROM river_job job WHERE job.id = run.river_job_id AND run.finished_at IS NULL AND (job.state = 'running' OR run.state = 'RUNNING');

-- River decides what becomes of a job, in a worker, its rescuer or its UI. This copies each decision to the run log
-- in the same transaction, so the two never disagree. NEW is null when the job is deleted.
-- +goose StatementBegin
CREATE FUNCTION log_river_job() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    outcome text := coalesce(new.state::text, 'cancelled');
    -- For an attempt that could not write to the log itself.
    river_cause text := CASE
        WHEN new.metadata -> 'river:rescue_count' IS DISTINCT FROM old.metadata -> 'river:rescue_count'
            THEN 'its worker was killed or cut off'
        WHEN new.errors IS DISTINCT FROM old.errors THEN new.errors[cardinality(new.errors)] ->> 'error'
        ELSE '' END;
BEGIN
    IF outcome = 'running' THEN
        UPDATE job_runs SET claimed_at = new.attempted_at, heartbeat_at = now()
        WHERE river_job_id = old.id AND finished_at IS NULL;
    ELSIF outcome = 'available' AND old.finalized_at IS NOT NULL THEN
        UPDATE job_runs SET state = 'QUEUED', queued_at = now(), finished_at = NULL, cause = '', cause_code = ''
        WHERE river_job_id = old.id;
    ELSE
        WITH run AS (
            UPDATE job_runs
            SET state = CASE
                    WHEN outcome = 'completed' THEN 'SUCCEEDED'
                    WHEN outcome = 'cancelled' THEN 'CANCELLED'
                    WHEN outcome = 'discarded' AND cause_code = 'HELD' THEN 'HELD'
                    WHEN outcome = 'discarded' THEN 'FAILED'
                    WHEN state = 'QUEUED' AND river_cause = '' THEN 'QUEUED'
                    ELSE 'WAITING' END,
                cause = CASE outcome
                    WHEN 'completed' THEN ''
                    WHEN 'cancelled' THEN 'cancelled on request'
                    ELSE coalesce(nullif(cause, ''), river_cause) END,
                finished_at = CASE WHEN outcome IN ('completed', 'cancelled', 'discarded') THEN now() END,
                attended = attended AND outcome NOT IN ('completed', 'cancelled', 'discarded'),
                claimed_at = NULL
            WHERE river_job_id = old.id AND finished_at IS NULL
            RETURNING id, attempt, state, cause, heartbeat_at
        )
        UPDATE job_attempts SET state = run.state, cause = run.cause, finished_at = coalesce(finished_at, run.heartbeat_at)
        FROM run WHERE run_id = run.id AND (finished_at IS NULL OR job_attempts.attempt = run.attempt AND run.state = 'FAILED');
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER log_change AFTER UPDATE ON river_job
FOR EACH ROW WHEN (old.queue <> 'default' AND old.state <> new.state) EXECUTE FUNCTION log_river_job();
CREATE TRIGGER log_deletion AFTER DELETE ON river_job
FOR EACH ROW WHEN (old.queue <> 'default' AND old.finalized_at IS NULL) EXECUTE FUNCTION log_river_job();

-- River gives a result to whichever attempt of the job is running. Each of our results names its own attempt,
-- so that one which comes late, from a process that was frozen or cut off, is dropped.
-- +goose StatementBegin
CREATE FUNCTION drop_late_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (new.metadata ->> 'result_of')::timestamptz <> old.attempted_at THEN
        RETURN NULL;
    END IF;
    new.metadata = new.metadata - 'result_of';
    RETURN new;
END $$;
-- +goose StatementEnd

CREATE TRIGGER drop_late_result BEFORE UPDATE ON river_job
FOR EACH ROW WHEN (new.metadata ? 'result_of') EXECUTE FUNCTION drop_late_result();

-- +goose Down
DROP FUNCTION log_river_job, drop_late_result CASCADE;
ALTER TABLE job_runs DROP claimed_at;
