-- name: PublishedGet :one
select identity, cache_epoch, revision, skipped, (select sum(epoch) from answer_epoch)::bigint as answer_epoch
from gias_sharing.vw_published_public;

-- name: PublicationDue :one
-- The revisions waiting to be published, and the tables that they changed.
select p.revision as from_revision, c.revision as to_revision,
    array(select distinct h.record from history h where h.revision > p.revision)::text[] as records
from gias_sharing.published p, revision_counter c;

-- name: PublicationAdd :exec
with moved as (update gias_sharing.published set revision = @to_revision),
logged as (
    insert into gias_sharing.publication_log (is_refresh, from_revision, to_revision, started_at, finished_at, counts)
    values (@is_refresh, @from_revision, @to_revision, now(), clock_timestamp(), @counts)
)
select pg_notify('gias_published', '');

-- name: PublicationLogPurge :exec
delete from gias_sharing.publication_log where finished_at < now() - interval '1 year';

-- name: CacheEpochRaise :exec
with raised as (update gias_sharing.published set cache_epoch = cache_epoch + 1)
select pg_notify('gias_published', '');

-- name: PublicTouchedList :many
select h.revision, h.record, h.id, h.other_id, h.spell, h.kind::text as kind, coalesce(h.urn, 0)::integer as urn, coalesce(h.uid, 0)::integer as uid,
    coalesce(h.field, '')::text as field,
    coalesce(h.former_end, 0)::integer as former_end
from gias_sharing.stored_change h
where h.revision > @after_revision and h.revision <= @revision
order by h.revision desc
limit @max_entries;
