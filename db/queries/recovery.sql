-- name: LostSpellTake :many
-- Takes those whose establishment and group are still there.
with taken as (delete from lost_spell returning *)
select t.urn, t.uid, t.spell, coalesce(to_char(t.joined_date, 'YYYY-MM-DD'), '')::text as joined_date,
    to_char(t.left_date, 'YYYY-MM-DD') as left_date, coalesce(t.left_date_basis, '')::text as left_date_basis
from taken t
join establishment e on e.urn = t.urn
join establishment_group g on g.uid = t.uid
order by t.urn, t.uid, t.spell;

-- name: UnfinishedClosureTake :many
delete from unfinished_closure returning urn;

-- name: RecoveryIsWaiting :one
select (exists (select from lost_spell) or exists (select from unfinished_closure))::boolean;
