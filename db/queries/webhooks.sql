-- name: WebhookCreate :one
insert into webhook (account_id, created_at, topic, identity)
select @account_id, @created_at, @topic, identity from revision_counter returning *;

-- name: WebhookGet :one
select * from webhook where id = $1;

-- name: WebhookLock :one
select * from webhook where id = $1 for no key update;

-- name: WebhookList :many
select * from webhook where account_id = $1 order by id;

-- name: WebhookListIDs :many
select id from webhook order by id;

-- name: WebhookSave :exec
update webhook set version = $2, url = $3, description = $4, filter = $5, secret = $6, old_secret = $7, old_secret_until = $8,
    sent_step = $9, sent_entry = $10, identity = $11, message_id = $12, message_step = $13, message_entry = $14,
    failures = $15, next_attempt_at = $16, paused_reason = $17
where id = $1;

-- name: WebhookDelete :exec
delete from webhook where id = $1;

-- name: WebhookListDue :many
with latest as (
    select p.revision, p.identity, (select coalesce(max(t.id), 0) from change_request_transition t) as transition
    from gias_sharing.vw_published_public p
)
select w.id, w.failures from webhook w, latest
where w.paused_reason = '' and coalesce(w.next_attempt_at <= @now::timestamptz, true) and (
    w.identity <> latest.identity
    or (w.sent_step, w.sent_entry) < (case w.topic when 'CHANGES' then latest.revision else latest.transition end, @last_entry::bigint)
) order by w.id;

-- name: WebhookCountTest :one
update webhook set tested_in = date_trunc('minute', @now::timestamptz),
    tests = case tested_in when date_trunc('minute', @now::timestamptz) then tests + 1 else 1 end
where id = @id returning tests;

-- name: WebhookDeliveryAdd :one
-- It adds nothing for a webhook that has been deleted.
with trimmed as (
    delete from webhook_delivery d where d.webhook_id = @webhook_id and d.id <= (
        select old.id from webhook_delivery old where old.webhook_id = @webhook_id order by old.id desc offset @kept::integer limit 1
    )
)
insert into webhook_delivery (webhook_id, message_id, type, entries, attempted_at, milliseconds, status, failure)
select w.id, @message_id, @type, @entries, @attempted_at, @milliseconds, @status, @failure from webhook w where w.id = @webhook_id
returning *;

-- name: WebhookDeliveryList :many
select * from webhook_delivery where webhook_id = @webhook_id and id < @before order by id desc limit @max_rows;
