-- name: JobScheduleSeed :exec
INSERT INTO job_schedules (name, job, cron, options, next_run_at)
VALUES (@name, @job, @cron, @options, @next_run_at)
ON CONFLICT (name) DO NOTHING;

-- Returns no row if someone else has saved the schedule since it was read.
-- name: JobScheduleSave :one
INSERT INTO job_schedules (name, job, cron, options, enabled, next_run_at, changed_by)
VALUES (@name, @job, @cron, @options, @enabled, @next_run_at, @changed_by)
ON CONFLICT (name) DO UPDATE
SET cron = excluded.cron, options = excluded.options, enabled = excluded.enabled, next_run_at = excluded.next_run_at,
    changed_by = excluded.changed_by, changed_at = now()
WHERE job_schedules.changed_at = @last_changed_at
RETURNING *;

-- name: JobScheduleGet :one
SELECT * FROM job_schedules WHERE name = @name;

-- name: JobScheduleList :many
SELECT * FROM job_schedules ORDER BY name;

-- name: JobScheduleLockDue :one
SELECT * FROM job_schedules WHERE name = @name AND enabled AND next_run_at <= @now FOR UPDATE SKIP LOCKED;

-- name: JobScheduleAdvance :exec
UPDATE job_schedules SET next_run_at = @next_run_at WHERE name = @name;
