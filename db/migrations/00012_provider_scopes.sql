-- +goose Up
-- A scope that DfE Sign-in gave lasts while the person holds the service for that organisation.
alter table account_scopes add column from_provider boolean not null default false;

-- Only a first sign-in grants a scope as edubase.
update account_scopes s set from_provider = true
from accounts a
where a.id = s.account_id and 'edubase' = (
    select u.actor from user_activity u
    where u.subject = a.email and u.action = 'account.grant'
      and u.detail = format('%s (%s)', s.user_group, coalesce('URN ' || s.urn, 'UID ' || s.uid, 'LA ' || s.local_authority_code))
    order by u.id desc
    limit 1
);

-- DfE Sign-in's API names people by their subject alone, in either letter case.
create index accounts_provider_subject on accounts (lower(split_part(provider_identity, ' ', 2)));

-- A disabled account holds no live credential.
update credentials c set revoked_at = a.disabled_at
from accounts a
where a.id = c.account_id and a.disabled_at is not null and c.revoked_at is null;
