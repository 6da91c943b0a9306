-- name: CredentialCreate :one
insert into credentials (account_id, kind, hash, label, hint, expires_at)
values (@account_id, @kind, @hash, @label, @hint, now() + make_interval(secs => @lifetime_seconds::float8))
returning *;

-- name: CredentialViewer :one
select c.id as credential_id, coalesce(c.last_used_at > now() - interval '1 minute', false)::boolean as used_lately,
    sqlc.embed(d)
from credentials c join account_details d on d.id = c.account_id
where c.hash = @hash and c.kind = @kind and c.revoked_at is null and c.expires_at > now() and d.disabled_at is null;

-- name: CredentialNoteUse :exec
update credentials set last_used_at = now() where id = @id;

-- name: CredentialByID :one
select * from credentials where id = @id;

-- name: CredentialsOfAccount :many
select * from credentials where account_id = @account_id and kind in ('TOKEN', 'PASSWORD') order by id desc limit 200;

-- name: CredentialsLive :many
select * from credentials
where account_id = @account_id and kind = @kind and revoked_at is null and expires_at > now();

-- name: CredentialsStillValid :many
select c.id from credentials c join accounts a on a.id = c.account_id
where c.id = any(@ids::bigint[]) and c.revoked_at is null and c.expires_at > now() and a.disabled_at is null;

-- name: CredentialRevoke :execrows
update credentials set revoked_at = now() where id = @id and revoked_at is null;

-- name: CredentialsRevokeKinds :exec
update credentials set revoked_at = now()
where account_id = @account_id and kind = any(@kinds::text[]) and revoked_at is null;

-- name: CredentialShorten :exec
update credentials set expires_at = least(expires_at, now() + make_interval(secs => @seconds::float8)) where id = @id;

-- name: CredentialsPruneSessions :exec
delete from credentials where account_id = @account_id and kind in ('SESSION', 'LINK') and expires_at < now();

-- name: CredentialPassword :one
select c.hash from credentials c join accounts a on a.id = c.account_id
where lower(coalesce(a.user_name, a.email)) = lower(@user_name) and c.kind = 'PASSWORD' and c.revoked_at is null;
