-- name: JobRunInsert :one
INSERT INTO job_runs (job, schedule, started_by, options, dry_run, exclusive, attended)
VALUES (@job, @schedule, @started_by, @options, @dry_run, @exclusive, @attended)
RETURNING id;

-- name: JobRunAttach :one
UPDATE job_runs
SET river_job_id = @river_job_id, file_names = @file_names, file_sizes = @file_sizes, heartbeat_at = clock_timestamp()
WHERE id = @id
RETURNING *;

-- name: JobRunGet :one
SELECT * FROM job_runs WHERE id = @id;

-- name: JobRunList :many
SELECT * FROM job_runs WHERE job = @job AND id < @before ORDER BY id DESC LIMIT @max_runs;

-- name: JobRunLastOutcome :one
SELECT * FROM job_runs
WHERE job = @job AND NOT dry_run AND state IN ('SUCCEEDED', 'FAILED', 'HELD')
ORDER BY finished_at DESC LIMIT 1;

-- name: JobRunQueuedSince :one
SELECT EXISTS (SELECT FROM job_runs WHERE job = @job AND state = 'QUEUED' AND queued_at < @since);

-- name: JobRunUnfinishedForSchedule :one
SELECT EXISTS (SELECT FROM job_runs WHERE schedule = @schedule AND finished_at IS NULL);

-- name: JobRunBegin :one
WITH run AS (
    UPDATE job_runs
    SET state = 'RUNNING', attempt = attempt + 1, started_at = coalesce(started_at, now()), heartbeat_at = now(),
        cause = '', cause_code = ''
    WHERE id = @id AND claimed_at = @claim
    RETURNING id, attempt, started_by, options, dry_run, attended, file_names, file_sizes
), logged AS (
    INSERT INTO job_attempts (run_id, attempt, started_at, state, cause) SELECT id, attempt, now(), 'RUNNING', '' FROM run
)
SELECT * FROM run;

-- name: JobRunBeat :execrows
UPDATE job_runs
SET heartbeat_at = now(), progress_stage = @stage, progress_done = @done, progress_total = @total
WHERE id = @id AND claimed_at = @claim;

-- name: JobRunReport :execrows
UPDATE job_runs
SET heartbeat_at = now(), cause = @cause, cause_code = @cause_code, counts = @counts, report = @report
WHERE id = @id AND claimed_at = @claim;

-- name: JobRunKeepAlive :exec
UPDATE job_runs SET heartbeat_at = now() WHERE id = @id AND claimed_at IS NULL;

-- name: JobRunListSilent :many
SELECT id, river_job_id, attended, heartbeat_at FROM job_runs
WHERE finished_at IS NULL AND (claimed_at IS NOT NULL OR attended) AND heartbeat_at < now() - make_interval(secs => @seconds);

-- Takes a run from its attempt, unless that has spoken since. A command's run ends with its command.
-- name: JobRunGiveUp :one
WITH run AS (
    UPDATE job_runs
    SET claimed_at = NULL, attended = false, cause = coalesce(nullif(cause, ''), 'its worker was killed or cut off'),
        state = CASE WHEN attended THEN 'CANCELLED' ELSE 'WAITING' END, finished_at = CASE WHEN attended THEN now() END
    WHERE job_runs.id = (
        SELECT silent.id FROM job_runs silent
        WHERE silent.id = @id AND silent.heartbeat_at = @heartbeat_at AND silent.finished_at IS NULL
        FOR NO KEY UPDATE SKIP LOCKED
    )
    RETURNING job_runs.id, job_runs.state, job_runs.cause, job_runs.heartbeat_at
), logged AS (
    UPDATE job_attempts SET state = run.state, cause = run.cause, finished_at = run.heartbeat_at
    FROM run WHERE job_attempts.run_id = run.id AND job_attempts.finished_at IS NULL
)
SELECT count(*) FROM run;

-- name: JobRunMove :exec
UPDATE job_runs SET river_job_id = @to_job WHERE river_job_id = @from_job;

-- name: JobAttemptList :many
SELECT * FROM job_attempts WHERE run_id = @run_id ORDER BY attempt;

-- name: JobRunPurge :exec
DELETE FROM job_runs WHERE finished_at < @before;

-- name: JobFileChunkInsert :exec
INSERT INTO job_file_chunks (run_id, file, chunk, data) VALUES (@run_id, @file, @chunk, @data);

-- name: JobFileChunkGet :one
SELECT data FROM job_file_chunks WHERE run_id = @run_id AND file = @file AND chunk = @chunk;

-- name: JobFileChunkPurge :exec
DELETE FROM job_file_chunks
WHERE NOT EXISTS (SELECT FROM job_runs WHERE job_runs.id = job_file_chunks.run_id AND job_runs.finished_at IS NULL);
