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
UPDATE job_runs
SET state = 'RUNNING', attempt = attempt + 1, started_at = coalesce(started_at, now()), finished_at = NULL,
    heartbeat_at = now(), cause = '', cause_code = ''
WHERE id = @id
RETURNING *;

-- name: JobAttemptInsert :exec
INSERT INTO job_attempts (run_id, attempt, started_at, state, cause) VALUES (@run_id, @attempt, now(), 'RUNNING', '');

-- name: JobRunBeat :execrows
UPDATE job_runs
SET heartbeat_at = now(), progress_stage = @stage, progress_done = @done, progress_total = @total
WHERE id = @id AND attempt = @attempt AND state = 'RUNNING';

-- name: JobRunKeepAlive :exec
UPDATE job_runs SET heartbeat_at = now() WHERE id = @id AND state <> 'RUNNING';

-- Ends an attempt, unless it was given up for lost in the meantime.
-- name: JobRunEnd :execrows
WITH ended AS (
    UPDATE job_runs
    SET state = @state, cause = @cause, cause_code = @cause_code, counts = @counts, report = @report,
        finished_at = CASE WHEN @final::boolean THEN now() END, attended = attended AND NOT @final::boolean,
        heartbeat_at = now()
    WHERE job_runs.id = @id AND job_runs.attempt = @attempt AND job_runs.state = 'RUNNING'
    RETURNING job_runs.id, job_runs.attempt, job_runs.state, job_runs.cause
)
UPDATE job_attempts SET state = ended.state, cause = ended.cause, finished_at = now()
FROM ended WHERE job_attempts.run_id = ended.id AND job_attempts.attempt = ended.attempt;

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
