-- name: ImportLock :exec
select pg_advisory_xact_lock(hashtextextended('gias.import', 0));

-- name: ImportedColumnList :many
select header from imported_column where record = @record order by position;

-- name: ImportedColumnAdd :exec
insert into imported_column (record, position, header)
select @record, (@first_position::integer) + added.n - 1, added.header
from unnest(@headers::text[]) with ordinality as added (header, n);

-- name: ImportedRowIndex :many
select id, other_id, spell, urn, uid, is_waiting from imported_row where record = @record;

-- name: ImportedRowList :many
select r.id, r.other_id, r.spell, r.cells
from (select unnest(@ids::integer[]) as id, unnest(@other_ids::integer[]) as other_id, unnest(@spells::integer[]) as spell) k
join imported_row r on r.record = @record and r.id = k.id and r.other_id = k.other_id and r.spell = k.spell;

-- name: ImportedRowDelete :exec
delete from imported_row r
using (select unnest(@ids::integer[]) as id, unnest(@other_ids::integer[]) as other_id, unnest(@spells::integer[]) as spell) k
where r.record = @record and r.id = k.id and r.other_id = k.other_id and r.spell = k.spell;

-- name: ImportedRowWait :exec
-- The rows of a withdrawn establishment's or group's relations wait for it to come back.
update imported_row set is_waiting = true
where record not in ('establishment', 'establishment_group')
  and (urn = any(@urns::integer[]) or uid = any(@uids::integer[])
    or record = 'establishment_link' and other_id = any(@urns::integer[])
    or record = 'group_link' and other_id = any(@uids::integer[]));

-- name: ImportClaimList :many
select to_char(day, 'YYYY-MM-DD') as day, topics, urns, uids, is_whole from import_claim where record = @record;

-- name: ImportClaimClear :exec
delete from import_claim where record = @record;

-- name: ImportClaimAdd :exec
insert into import_claim (record, day, topics, urns, uids, is_whole)
values (@record, (@day::text)::date, @topics, @urns, @uids, @is_whole);
