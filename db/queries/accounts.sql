-- name: AccountCreate :execrows
insert into accounts (email, name) values (@email, @name) on conflict (email) do nothing;

-- name: AccountRename :exec
update accounts set name = @name where id = @id;

-- name: AccountByEmail :one
select * from account_details where email = @email;

-- name: AccountsByID :many
select * from account_details where id = any(@ids::bigint[]);

-- name: AccountsList :many
select * from account_details d
where d.email > @after::text
  and (strpos(d.email, lower(@search::text)) > 0 or strpos(lower(d.name), lower(@search::text)) > 0)
  and (sqlc.narg(disabled)::boolean is null or (d.disabled_at is not null) = sqlc.narg(disabled))
  and (@user_group::text = ''
    or exists (select from account_scopes s where s.account_id = d.id and s.user_group = @user_group))
order by d.email
limit @max_rows;

-- name: AccountsInGroups :many
select * from account_details d
where d.disabled_at is null
  and exists (select from account_scopes s where s.account_id = d.id and s.user_group = any(@user_groups::text[]))
order by d.id;

-- name: AccountLock :one
select id from accounts where email = @email for no key update;

-- name: AccountDisable :exec
-- Its webhooks stay paused if it is enabled again, as whoever had the account may have added them.
with paused as (
    update webhook set paused_reason = 'Its account was disabled.', version = version + 1 where account_id = @id
)
update accounts a set disabled_at = now(), disabled_reason = @reason where a.id = @id;

-- name: AccountEnable :exec
update accounts set disabled_at = null, disabled_reason = '', provider_identity = null where id = @id;

-- name: AccountSetUserName :exec
update accounts set user_name = @user_name where id = @id;

-- name: AccountSetLimits :exec
update accounts set quota = nullif(@quota::integer, 0), registered_only = @registered_only where id = @id;

-- name: AccountForProvider :one
-- The identity wins over the email, which the provider lets people change.
select id, email, provider_identity, disabled_at from accounts
where provider_identity = @identity::text or email = @email
order by provider_identity is not distinct from @identity::text desc
limit 1
for no key update;

-- name: AccountForSubject :one
select id from accounts
where lower(split_part(provider_identity, ' ', 2)) = lower(@subject::text) or (provider_identity is null and email = @email)
order by provider_identity is null, disabled_at is not null
limit 1
for no key update;

-- name: AccountTies :many
select lower(split_part(a.provider_identity, ' ', 2))::text as subject, a.email,
    (select coalesce(jsonb_agg(to_jsonb(s)), '[]') from account_scopes s where s.account_id = a.id and s.from_provider)::jsonb as scopes
from accounts a
where a.provider_identity is not null and a.disabled_at is null
order by a.id;

-- name: AccountBindProvider :exec
update accounts set provider_identity = @identity::text, name = coalesce(nullif(name, ''), @name) where id = @id;

-- name: AccountNoteSignIn :exec
update accounts set last_sign_in_at = now() where id = @id;

-- name: AccountScopeAdd :execrows
insert into account_scopes (account_id, user_group, urn, uid, local_authority_code, from_provider)
values (@account_id, @user_group, nullif(@urn::integer, 0), nullif(@uid::integer, 0), nullif(@local_authority_code::text, ''), @from_provider)
on conflict do nothing;

-- name: ScopeRecordExists :one
select (exists (select from establishment e where e.urn = @urn::integer)
    or exists (select from establishment_group g where g.uid = @uid::integer)
    or exists (select from code c where c.list = 'local-authorities' and c.code = @local_authority_code::text))::boolean;

-- name: AccountScopeRemove :exec
delete from account_scopes
where account_id = @account_id and user_group = @user_group
  and coalesce(urn, 0) = @urn::integer and coalesce(uid, 0) = @uid::integer
  and coalesce(local_authority_code, '') = @local_authority_code::text;

-- name: UserGroupsList :many
select * from user_groups order by code;

-- name: UserGroupCreate :execrows
insert into user_groups (code, name, scope_kind) values (@code, @name, @scope_kind) on conflict (code) do nothing;

-- name: UserGroupLock :one
select * from user_groups where code = @code for no key update;

-- name: UserGroupRename :exec
update user_groups set name = @name where code = @code;
