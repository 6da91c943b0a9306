-- +goose Up
-- The tables of change requests are written under the lock on this row, which counts the turns. Only a call that
-- may change the register takes the revision lock as well, and takes that first.
create table request_turn (
    is_the_one boolean primary key default true check (is_the_one),
    turn bigint not null
);
insert into request_turn (turn) values (0);

-- A decision names the version that was read. amended_for is who had sent the request back when it was last amended.
alter table change_request add version integer not null default 1, add amended_for text;
with amendment as (
    select r.id, t.id as transition
    from change_request_transition t join change_set s on s.id = t.set_id
    join change_request r on r.set_id = s.id and (s.is_indivisible or t.requests @> r.id)
    where t.event = 'EDIT'
), amended as (
    select id, count(*) as times, max(transition) as latest from amendment group by id
)
update change_request r set version = 1 + a.times, amended_for = (
    select t.actor from change_request_transition t
    where t.set_id = r.set_id and t.requests @> r.id and t.event in ('APPROVE', 'RETURN') and t.id < a.latest
    order by t.id desc limit 1
)
from amended a where a.id = r.id;

-- The fingerprints so far depend on the program that made them. Their keys still answer, whatever the call.
alter table idempotent_call alter fingerprint drop not null;
update idempotent_call set fingerprint = null;

-- A link is within the reach of both its ends.
create index on history (other_id) where other_id <> 0 and record in ('establishment_link', 'group_link');
