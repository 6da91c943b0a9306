-- +goose Up
-- +goose StatementBegin
-- Ends the transactions of every process that has not beaten for ten seconds, and names the process of each.
-- A caller that cannot tell whether beats are getting through asks for more proof: a writer that has stopped in its tracks.
create function end_silent_processes(must_have_stalled boolean) returns setof text language sql as $$
    select pg_stat_clear_snapshot();
    with lease as (select clock_timestamp() - interval '10 seconds' as began),
    silent as (
        select process, pid, bool_or(backend_xid is not null and wait_event_type = 'Client' and state_change < began)
            over (partition by process) as has_stalled
        from lease, pg_stat_activity, split_part(application_name, ' ', 1) process
        where datname = current_database() and starts_with(application_name, 'gias:') and pg_has_role(usesysid, 'usage')
            and xact_start < began and not exists (select from heartbeat h where h.process = process.process and beat_at > began)
    ),
    -- The caller may be one of them, and goes last.
    doomed as materialized (select process, pid from silent where has_stalled or not must_have_stalled order by pid = pg_backend_pid())
    select process from doomed where pg_terminate_backend(pid);
$$;
-- +goose StatementEnd

-- +goose StatementBegin
-- Those who wait may fill a proxy's pool, and so shut out the heartbeats that would free them. So they keep watch too.
-- The timeout is longer than PostgreSQL waits before it looks for a deadlock.
create function await_revision_lock() returns void language plpgsql set lock_timeout = '2s' as $$
begin
    loop
        begin
            perform from revision_counter for update;
            return;
        exception when lock_not_available then
            perform end_silent_processes(true);
        end;
    end loop;
end
$$;
-- +goose StatementEnd
