-- name: RevisionGet :one
select revision, identity from revision_counter;

-- name: RevisionLock :one
select revision from revision_counter for update;

-- name: RevisionAdd :exec
-- Times never go backwards, so that a time always maps to one revision.
with taken as (update revision_counter set revision = @revision::integer)
insert into revision (revision, applied_at, source, actor, note)
select @revision::integer, greatest(@applied_at::timestamptz, max(r.applied_at)), @source, @actor, @note from revision r;
