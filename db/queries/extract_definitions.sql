-- name: ExtractDefinitionList :many
select * from extract_definitions order by not is_standard, case when is_standard then id end, name;

-- name: ExtractDefinitionGet :one
select * from extract_definitions where name = @name;

-- name: ExtractDefinitionGetByID :one
select * from extract_definitions where id = @id;

-- name: ExtractDefinitionGetByLegacyID :one
select * from extract_definitions where legacy_id = @legacy_id;

-- name: ExtractDefinitionLock :exec
select pg_advisory_xact_lock(hashtextextended('gias.extract-definitions', 0));

-- name: ExtractDefinitionCountOwned :one
select count(*) from extract_definitions where owner_id = @owner_id;

-- name: ExtractDefinitionSave :one
insert into extract_definitions as d (
    name, description, query, formats, schedule, next_run_at, owner_id, run_as_id, is_public, reader_groups, reader_ids, legacy_id
) values (
    @name, @description, @query, @formats, @schedule, @next_run_at, @owner_id, @run_as_id, @is_public, @reader_groups, @reader_ids, @legacy_id
)
on conflict (name) do update set
    description = excluded.description, query = excluded.query, formats = excluded.formats,
    schedule = excluded.schedule, owner_id = excluded.owner_id, run_as_id = excluded.run_as_id,
    is_public = excluded.is_public, reader_groups = excluded.reader_groups, reader_ids = excluded.reader_ids,
    legacy_id = excluded.legacy_id, updated_at = now(), edition = d.edition + 1,
    next_run_at = case when d.schedule = excluded.schedule then d.next_run_at else excluded.next_run_at end,
    version = d.version + ((d.query, d.run_as_id) is distinct from (excluded.query, excluded.run_as_id))::integer
returning *;

-- name: ExtractDefinitionDelete :exec
delete from extract_definitions where id = @id;

-- name: ExtractDefinitionLockDue :many
select * from extract_definitions where next_run_at <= @now::timestamptz for update skip locked;

-- name: ExtractDefinitionAdvance :exec
update extract_definitions set next_run_at = @next_run_at where id = @id;

-- name: ExtractDefinitionOwed :many
-- Those with a newest file that is gone before its time, and that no run has yet tried to replace, or is about to.
select d.name from extract_definitions d
where exists (
    select from unnest(d.formats) as wanted (format)
    join extract_files f on f.id = (
        select newest.id from extract_files newest
        where newest.definition_id = d.id and newest.format = wanted.format order by newest.serial desc limit 1
    )
    where f.state = 'PURGED' and f.failure <> ''
       or f.state = 'PUBLISHED' and f.is_missing and (not f.replaces_missing or f.created_at < @replaced_before::timestamptz)
) and not exists (
    select from job_runs r
    where r.job = @job and r.finished_at is null and r.options::jsonb @> jsonb_build_object('names', jsonb_build_array(d.name))
)
order by d.id;

-- name: ExtractRunUnfinished :one
select id from job_runs where job = @job and finished_at is null and options::jsonb = @options::jsonb limit 1;

-- name: ExtractDefinitionIsRunning :one
select exists (
    select from job_runs
    where job = @job and finished_at is null and coalesce(options::jsonb -> 'names' @> to_jsonb(@name::text), @is_standard::boolean)
);

-- name: ExtractDefinitionFailing :many
-- Those whose last file to come to an end, in any of their formats, failed.
select d.name from extract_definitions d
where exists (
    select from unnest(d.formats) as wanted (format)
    where 'FAILED' = (
        select f.state from extract_files f
        where f.definition_id = d.id and f.format = wanted.format and f.state in ('PUBLISHED', 'PURGED', 'FAILED')
        order by f.serial desc limit 1
    )
)
order by d.name;
