-- +goose Up
-- An establishment stores what the official file said of its trust, sponsor and federation, and is served with what
-- its memberships say. A change to the first is IMPORTED, and kept out of the feed. One to the second is RESOLVED,
-- and is for the feed alone: the stored record did not change. Any other entry has no aspect.
alter table history add aspect text;

-- Not public: what a node must read again, which is each change to a public record as it is stored.
create view gias_sharing.stored_change as
select
    h.revision,
    h.record,
    h.id,
    h.other_id,
    h.spell,
    h.urn,
    h.uid,
    case h.kind when 'SHOWN' then 'CREATED' when 'HIDDEN' then 'WITHDRAWN' else h.kind end as kind,
    h.field,
    case when h.field in ('urn', 'uid') then h.old_value::integer end as former_end
from history h
where (h.is_public and h.aspect is null or h.aspect = 'IMPORTED') and h.revision <= (select revision from gias_sharing.published);
