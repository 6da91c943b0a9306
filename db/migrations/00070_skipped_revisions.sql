-- +goose Up
-- Tells this copy of the register from any that it came from. Loading a dump makes the table anew, and
-- a failover or a point-in-time recovery begins a timeline. A restart or a crash changes neither.
create function register_home() returns text language sql as $$
    select concat_ws('/', s.system_identifier, greatest(c.timeline_id, r.min_recovery_end_timeline), 'revision_counter'::regclass::oid)
    from pg_control_system() s, pg_control_checkpoint() c, pg_control_recovery() r
$$;

-- The numbers that a register passes over after going back, as they may have been given to changes that it lost.
alter table revision_counter add column skipped int4multirange not null default '{}';
-- Where the counter last ran. Restoring a backup that lacks the column adds it, to say that this was elsewhere.
alter table revision_counter add column if not exists home text;
update revision_counter set home = register_home() where home is null;
alter table revision_counter alter column home set not null;

create or replace view gias_sharing.vw_published_public as
select p.revision, p.cache_epoch, c.identity, c.skipped
from gias_sharing.published p, revision_counter c;
