-- name: QualityListMissingLocations :many
-- Offshore, service children's and overseas schools, and online providers, have no place on the grid.
select urn, name, coalesce(postcode, '')::text as postcode from establishment
where status_code in ('1', '3') and (easting is null or northing is null) and coalesce(type_code, '') not in ('25', '26', '37', '49')
order by urn;

-- name: QualityListDuplicateUKPRNs :many
with holder as (
    select false as is_group, e.urn as id, e.name, e.ukprn from establishment e where e.status_code in ('1', '3') and e.ukprn is not null
    union all
    select true, g.uid, g.name, g.ukprn from establishment_group g where g.status_code in ('OPEN', 'PROPOSED_TO_CLOSE') and g.ukprn is not null
), shared as (
    select is_group, ukprn, min(id) as lowest, max(id) as highest, count(*) as holders from holder group by 1, 2 having count(*) > 1
)
select h.is_group::boolean as is_group, h.id::integer as id, h.name::text as name, h.ukprn::integer as ukprn, s.holders::integer as holders,
    (case when h.id = s.lowest then s.highest else s.lowest end)::integer as other
from holder h join shared s using (is_group, ukprn) order by 1, 2;

-- name: QualityListLinks :many
select l.urn, l.linked_urn, coalesce(l.type_code, '')::text as type_code, e.name,
    coalesce(to_char(l.established_date, 'YYYY-MM-DD'), '')::text as established_date,
    exists (select from establishment_link back where (back.urn, back.linked_urn) = (l.linked_urn, l.urn)) as has_reverse
from establishment_link l join establishment e on e.urn = l.urn
where l.is_public order by l.urn, l.linked_urn;

-- name: QualityListVacantChairs :many
-- A federation's chair serves all its schools.
select e.urn, e.name from establishment e
where e.status_code in ('1', '3') and e.type_code = any(@maintained_types::text[])
    and not exists (select from governor c where c.urn = e.urn and c.role_code = '1' and c.is_current)
    and not exists (
        select from membership m join governor c on c.uid = m.uid
        where m.urn = e.urn and m.left_date is null and c.role_code = '1' and c.is_current)
order by e.urn;

-- name: QualityListVacantTrustRoles :many
-- A single-academy trust's appointments may be held on its academy.
with member as (
    select m.uid, m.urn from membership m join establishment e on e.urn = m.urn where m.left_date is null and e.status_code in ('1', '3')
), held as (
    select c.uid, c.role_code from governor c where c.uid is not null and c.is_current and c.role_code in ('3', '6', '7')
    union
    select m.uid, c.role_code from governor c join member m on m.urn = c.urn join establishment_group t on t.uid = m.uid
    where t.type_code = '10' and c.is_current and c.role_code in ('3', '6', '7')
)
select g.uid, g.name, needed.role::text as role
from establishment_group g cross join (values ('3'), ('6'), ('7')) as needed (role)
where g.status_code in ('OPEN', 'PROPOSED_TO_CLOSE') and g.type_code in ('06', '10', '11') and g.uid in (select uid from member)
    and not exists (select from held h where h.uid = g.uid and h.role_code = needed.role)
order by 1, 3;

-- name: QualityListEmptyTrusts :many
select g.uid, g.name from establishment_group g
where g.status_code = 'OPEN' and g.type_code in ('02', '06', '10', '11') and not exists (
    select from membership m join establishment e on e.urn = m.urn
    where m.uid = g.uid and m.left_date is null and e.status_code in ('1', '3', '4'))
order by g.uid;

-- name: DetailsConfirm :exec
insert into details_confirmation (organisation, topic, confirmed_at, actor) values ($1, $2, $3, $4)
on conflict (organisation, topic) do update set confirmed_at = excluded.confirmed_at, actor = excluded.actor;

-- name: DetailsListConfirmed :many
-- A change that an organisation's own steward proposed counts as a confirmation once it has applied.
select c.organisation, c.topic, c.confirmed_at, c.actor from details_confirmation c where c.organisation = any(@organisations::text[])
union all
select ('urn:' || h.urn)::text, (case h.record when 'governor' then 'GOVERNANCE' else 'DETAILS' end)::text, s.created_at, s.proposer
from history h join change_request r on r.id = h.request_id join change_set s on s.id = r.set_id
    join account_scopes a on a.account_id = s.proposer_account_id and a.urn = h.urn
where h.urn = any(@urns::integer[]) and h.request_id is not null and h.record in ('establishment', 'governor')
union all
select ('uid:' || h.uid)::text, (case h.record when 'governor' then 'GOVERNANCE' else 'DETAILS' end)::text, s.created_at, s.proposer
from history h join change_request r on r.id = h.request_id join change_set s on s.id = r.set_id
    join account_scopes a on a.account_id = s.proposer_account_id and a.uid = h.uid
where h.uid = any(@uids::integer[]) and h.request_id is not null and h.record in ('establishment_group', 'governor');

-- name: DetailsReminderClaim :execrows
insert into details_reminder (account_id, sent_at) values (@account_id, @now)
on conflict (account_id) do update set sent_at = excluded.sent_at where details_reminder.sent_at <= @last_before;
