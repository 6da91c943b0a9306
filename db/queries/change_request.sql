-- name: RequestTurnGet :one
select turn from request_turn;

-- name: RequestTurnTake :one
select take_request_turn()::bigint;

-- name: ChangeSetAdd :one
insert into change_set (source, proposer, proposer_account_id, is_indivisible, note, created_at, replan, replaces)
values ($1, $2, $3, $4, $5, $6, $7, $8) returning id;

-- name: ChangeRequestLastID :one
select coalesce(max(id), 0)::bigint from change_request;

-- name: ChangeRequestDelete :exec
delete from change_request where id = any(@ids::bigint[]);

-- name: ChangeRequestListDueSets :many
select set_id from change_request
where state = 'APPROVED' and effective_date <= (@today::text)::date
group by set_id order by min(effective_date), max(decided_at), set_id;

-- name: ChangeRequestCountAwaiting :one
select count(*) as waiting, count(*) filter (where due_date < (@today::text)::date) as overdue
from change_request where state = 'SUBMITTED' and deciders && @grants::text[];

-- name: ChangeRequestListDeciders :many
select distinct unnest(deciders)::text from change_request where state = 'SUBMITTED';

-- name: ChangeRequestEraseGovernors :exec
-- Free text goes too, as it may name the person.
with erased as (
    update change_request r set old_value = null, new_value = null, fields = null, reason = null
    where r.record = 'governor' and r.record_id = any(@gids::integer[]) returning r.id, r.set_id
), comments as (
    delete from change_request_comment c where c.request_id in (select e.id from erased e)
), messages as (
    update bulk_update_message m set detail = null, reasons = null
    where m.gid = any(@gids::integer[])
), sets as (
    update change_set s set note = '' where s.id in (select e.set_id from erased e)
)
update change_request_transition t set note = ''
where exists (select from erased e where e.set_id = t.set_id and t.requests @> e.id);

-- name: ChangeRequestTransitionAdd :batchexec
insert into change_request_transition (set_id, requests, event, from_state, to_state, actor, note, occurred_at)
select @set_id, range_agg(int8range(request, request + 1)), @event, @from_state, @to_state, @actor, @note, @occurred_at
from unnest(@request_ids::bigint[]) as request;

-- name: ChangeRequestTransitionList :many
select r.id as request_id, t.event, t.from_state, t.to_state, t.actor, t.note, t.occurred_at
from change_request r join change_request_transition t on t.set_id = r.set_id and t.requests @> r.id
where r.id = any(@ids::bigint[]) order by t.id;

-- name: ChangeRequestCommentAdd :exec
insert into change_request_comment (request_id, author, body, created_at) values ($1, $2, $3, $4);

-- name: ChangeRequestCommentList :many
select * from change_request_comment where request_id = any(@ids::bigint[]) order by id;

-- name: ChangeRequestCommentCount :one
select count(*) from change_request_comment where request_id = $1;

-- name: IdempotentCallGet :one
select fingerprint, request_ids, revision from idempotent_call where actor = $1 and key = $2;

-- name: IdempotentCallAdd :exec
insert into idempotent_call (actor, key, fingerprint, request_ids, revision, created_at) values ($1, $2, $3, $4, $5, $6);

-- name: IdempotentCallPurge :exec
delete from idempotent_call where created_at < $1;

-- name: ApproverDigestClaim :execrows
insert into approver_digest (day) values ((@day::text)::date) on conflict do nothing;

-- name: ChangeRequestLastKey :one
-- Requests are never deleted, so no key is given out twice.
select coalesce(max(record_id), 0)::integer from change_request
where record = @record and kind = 'CREATE' and record_id between @first_key::integer and @last_key::integer;

-- name: DfeNumberListUsed :many
select e.establishment_number::integer from establishment e
where e.local_authority_code = @authority::text and e.establishment_number is not null
union
select p.previous_establishment_number::integer from establishment p
where coalesce(nullif(p.previous_local_authority_code, '999'), p.local_authority_code) = @authority::text
    and p.previous_establishment_number is not null
union
select s.establishment_number from spent_dfe_number s where s.local_authority_code = @authority::text;

-- name: DfeNumberSpend :exec
insert into spent_dfe_number (local_authority_code, establishment_number)
select unnest(@authorities::text[]), unnest(@numbers::integer[]) on conflict do nothing;

-- name: CalendarListEstablishmentsDue :many
-- Those whose date has come, and had not yet come when it, or their status, was stored.
with due as (
    select e.urn, e.close_date, e.status_code as status, case e.status_code when '4' then e.open_date else e.close_date end as day
    from establishment e where e.status_code in ('3', '4')
)
select due.urn, coalesce(to_char(due.close_date, 'YYYY-MM-DD'), '')::text as closes from due
where due.day <= (@today::text)::date and due.day > (
    select (max(r.applied_at) at time zone 'Europe/London')::date from history h join revision r using (revision)
    where h.urn = due.urn and h.record = 'establishment'
        and (h.kind = 'CREATED' or h.field = case due.status when '4' then 'openDate' else 'closeDate' end
            or h.field = 'status' and r.source <> 'CALENDAR')
) order by due.urn;

-- name: CalendarListGroupsDue :many
with due as (
    select g.uid, g.close_date, g.status_code as status,
        case g.status_code when 'PROPOSED_TO_OPEN' then coalesce(g.open_date, g.incorporated_date) else g.close_date end as day
    from establishment_group g where g.status_code in ('PROPOSED_TO_OPEN', 'PROPOSED_TO_CLOSE', 'OPEN')
)
select due.uid, coalesce(to_char(due.close_date, 'YYYY-MM-DD'), '')::text as closes from due
where due.day <= (@today::text)::date and due.day > (
    select (max(r.applied_at) at time zone 'Europe/London')::date from history h join revision r using (revision)
    where h.uid = due.uid and h.record = 'establishment_group'
        and (h.kind = 'CREATED' or h.field = 'status' and r.source <> 'CALENDAR'
            or h.field = any(case due.status when 'PROPOSED_TO_OPEN' then '{openDate,incorporatedDate}'::text[] else '{closeDate}' end))
) order by due.uid;

-- name: ChangeRequestTransitionLast :one
select coalesce(max(id), 0)::bigint from change_request_transition;

-- name: ChangeRequestTransitionLastAtRevision :one
select coalesce(max(t.id), 0)::bigint from change_request_transition t
where t.occurred_at <= (select r.applied_at from revision r where r.revision = $1);

-- name: ChangeRequestTransitionTime :one
select occurred_at from change_request_transition where id = $1;
