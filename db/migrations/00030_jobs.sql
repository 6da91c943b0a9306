-- +goose Up

-- The run log. River deletes its own rows within days, so they cannot serve as one.
CREATE TABLE job_runs (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    job            text NOT NULL,
    river_job_id   bigint NOT NULL DEFAULT 0,
    state          text NOT NULL DEFAULT 'QUEUED'
        CHECK (state IN ('QUEUED', 'RUNNING', 'WAITING', 'SUCCEEDED', 'FAILED', 'CANCELLED', 'HELD')),
    schedule       text NOT NULL DEFAULT '',
    started_by     text NOT NULL DEFAULT '',
    options        jsonb NOT NULL,
    dry_run        boolean NOT NULL,
    file_names     text[] NOT NULL DEFAULT '{}',
    file_sizes     bigint[] NOT NULL DEFAULT '{}',
    exclusive      boolean NOT NULL,
    -- A command works this run in its own process, and the run ends with that process.
    attended       boolean NOT NULL,
    attempt        integer NOT NULL DEFAULT 0,
    queued_at      timestamptz NOT NULL DEFAULT now(),
    started_at     timestamptz,
    finished_at    timestamptz,
    heartbeat_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    progress_stage text NOT NULL DEFAULT '',
    progress_done  bigint NOT NULL DEFAULT 0,
    progress_total bigint NOT NULL DEFAULT 0,
    counts         jsonb NOT NULL DEFAULT '{}',
    report         json,
    cause          text NOT NULL DEFAULT '',
    cause_code     text NOT NULL DEFAULT ''
);
CREATE INDEX job_runs_by_job ON job_runs (job, id DESC);
CREATE INDEX job_runs_by_river_job ON job_runs (river_job_id);
CREATE INDEX job_runs_unfinished ON job_runs (id) WHERE finished_at IS NULL;
CREATE UNIQUE INDEX job_runs_one_at_a_time ON job_runs (job) WHERE exclusive AND state = 'RUNNING';

-- Each spell of work on a run, so that a retry does not erase the failure before it.
CREATE TABLE job_attempts (
    run_id      bigint NOT NULL REFERENCES job_runs ON DELETE CASCADE,
    attempt     integer NOT NULL,
    started_at  timestamptz NOT NULL,
    finished_at timestamptz,
    state       text NOT NULL,
    cause       text NOT NULL,
    PRIMARY KEY (run_id, attempt)
);

-- Staged files last only as long as their run, so they are spared the write-ahead log and compression.
CREATE UNLOGGED TABLE job_file_chunks (
    run_id bigint NOT NULL,
    file   integer NOT NULL,
    chunk  integer NOT NULL,
    data   bytea NOT NULL,
    PRIMARY KEY (run_id, file, chunk)
);
ALTER TABLE job_file_chunks ALTER data SET STORAGE EXTERNAL;

CREATE TABLE job_schedules (
    name        text PRIMARY KEY,
    job         text NOT NULL,
    cron        text NOT NULL,
    options     jsonb NOT NULL,
    enabled     boolean NOT NULL DEFAULT true,
    next_run_at timestamptz NOT NULL,
    changed_by  text NOT NULL DEFAULT '',
    changed_at  timestamptz NOT NULL DEFAULT now()
);

-- +goose Down
DROP TABLE job_schedules, job_file_chunks, job_attempts, job_runs;
