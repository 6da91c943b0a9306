-- name: RevisionGet :one
select revision, identity, skipped from revision_counter;

-- name: RevisionTryLock :one
select revision, identity, skipped, (home <> register_home())::boolean as has_moved from revision_counter for update skip locked;

-- name: RevisionAwaitLock :exec
select await_revision_lock();

-- name: RevisionIsUnsettled :one
select (home <> register_home() and not current_setting('transaction_read_only')::boolean)::boolean from revision_counter;

-- name: RevisionSkip :one
-- Nothing says how far the lost register went, so time does: one that makes less than a revision a second stays behind
-- the seconds since 2025, which fit in GraphQL's Int until 2093. One that has just skipped may be ahead, hence the margin.
with idle as (select extract(epoch from now() - greatest(max(applied_at), '2025-01-01Z'))::integer as seconds from revision)
update revision_counter set identity = default, home = register_home(), skipped = skipped + int4multirange(int4range(
    revision + 1,
    greatest(extract(epoch from now() - '2025-01-01Z')::integer, revision + greatest(idle.seconds, 0) + 10000, sqlc.arg(reached)::integer + 1)
))
from idle
returning revision, identity, skipped;

-- name: RevisionAdd :exec
-- Times never go backwards, so that a time always maps to one revision.
with taken as (update revision_counter set revision = @revision::integer)
insert into revision (revision, applied_at, source, actor, note)
select @revision::integer, greatest(@applied_at::timestamptz, max(r.applied_at)), @source, @actor, @note from revision r;
