-- +goose Up
-- When each process last showed that it is running. Unlogged, so that a beat waits for no disk and no standby.
create unlogged table heartbeat (
    process text primary key,
    beat_at timestamptz not null
);
