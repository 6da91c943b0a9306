-- name: PublicHistoryOfOrganisation :many
select h.revision, h.position, h.record, h.id, h.other_id, h.spell, h.kind::text as kind, h.field,
    coalesce(h.old_value, '')::text as old_value, coalesce(h.new_value, '')::text as new_value, r.applied_at
from gias_sharing.vw_history_public h join gias_sharing.vw_revision_public r on r.revision = h.revision
where (h.urn = @urn::integer or h.uid = @uid::integer) and h.record = any(@records::text[]) and h.revision <= @revision
order by h.revision, h.position;

-- name: PublicURNsWithFieldsChanged :many
select distinct h.id
from gias_sharing.vw_history_public h join gias_sharing.vw_revision_public r on r.revision = h.revision
where h.record = 'establishment' and h.revision <= @revision and r.applied_at >= @since and r.applied_at < @until
  and (h.kind = 'CREATED' or cardinality(@fields::text[]) = 0 or h.field = any(@fields::text[]));
