-- name: RegisteredOperationSave :one
insert into registered_operations (account_id, name, version, document, hash, aliases, cost, is_public)
select @account_id, @name, coalesce(max(o.version), 0) + 1, @document, @hash, @aliases::text[], @cost, @is_public
from registered_operations o where o.account_id = @account_id and o.name = @name
on conflict (hash, account_id) where removed_at is null do update set
    aliases = array(select distinct unnest(registered_operations.aliases || excluded.aliases) order by 1),
    cost = excluded.cost, is_public = excluded.is_public
returning *;

-- name: RegisteredOperationByHash :one
select o.* from registered_operations o join accounts a on a.id = o.account_id
where o.hash = @hash and o.removed_at is null and (o.account_id = @account_id or (o.is_public and a.disabled_at is null))
order by o.account_id = @account_id desc
limit 1;

-- name: RegisteredOperationByAlias :one
select * from registered_operations where account_id = @account_id and aliases @> array[@alias::text] and removed_at is null;

-- name: RegisteredOperationByName :one
select * from registered_operations
where account_id = @account_id and name = @name and removed_at is null and @version::integer in (0, version)
order by version desc
limit 1;

-- name: RegisteredOperationsList :many
select sqlc.embed(o), a.email from registered_operations o join accounts a on a.id = o.account_id
where o.removed_at is null and (o.account_id = @account_id or (@account_id = 0 and a.disabled_at is null))
order by a.email, o.name, o.version;

-- name: RegisteredOperationsCount :one
select count(*) from registered_operations where account_id = @account_id and removed_at is null;

-- name: RegisteredOperationsRemove :many
update registered_operations set removed_at = now(), document = ''
where account_id = @account_id and name = @name and removed_at is null and @version::integer in (0, version)
returning version;
