-- +goose Up
create table user_groups (
    code text primary key,
    name text not null,
    -- What a member's powers are limited to.
    scope_kind text not null check (scope_kind in ('NONE', 'ESTABLISHMENT', 'GROUP', 'LOCAL_AUTHORITY'))
);

insert into user_groups (code, name, scope_kind) values
    ('school', 'School', 'ESTABLISHMENT'),
    ('trust', 'Trust', 'GROUP'),
    ('local-authority', 'Local authority', 'LOCAL_AUTHORITY'),
    ('dfe-academies', 'DfE academies team', 'NONE'),
    ('dfe-maintained', 'DfE maintained schools team', 'NONE'),
    ('dfe-independent', 'DfE independent schools team', 'NONE'),
    ('back-office', 'Back office', 'NONE'),
    ('ops', 'Operations', 'NONE'),
    ('partner', 'Partner', 'NONE');

-- Accounts are disabled and never deleted, because history names them.
create table accounts (
    id bigint generated always as identity primary key,
    email text not null unique check (email = lower(email)),
    name text not null default '',
    -- For REST and SOAP. Null stands for the email.
    user_name text,
    -- The provider's issuer and subject, bound at the first sign-in.
    provider_identity text unique,
    created_at timestamptz not null default now(),
    last_sign_in_at timestamptz,
    disabled_at timestamptz,
    disabled_reason text not null default '',
    -- A partner's query cost a minute. Null stands for the default.
    quota integer check (quota > 0),
    registered_only boolean not null default false
);
create unique index accounts_user_name on accounts (lower(coalesce(user_name, email)));

create table account_scopes (
    account_id bigint not null references accounts,
    user_group text not null references user_groups,
    urn integer,
    uid integer,
    local_authority_code text,
    check (num_nonnulls(urn, uid, local_authority_code) <= 1),
    unique nulls not distinct (account_id, user_group, urn, uid, local_authority_code)
);
create index account_scopes_user_group on account_scopes (user_group);

create view account_details as
select a.id, a.email, a.name, coalesce(a.user_name, a.email)::text as user_name,
    a.created_at, a.last_sign_in_at, a.disabled_at, a.disabled_reason, a.quota, a.registered_only,
    (
        select coalesce(jsonb_agg(to_jsonb(s) order by s.user_group, s.urn, s.uid, s.local_authority_code), '[]')
        from account_scopes s where s.account_id = a.id
    )::jsonb as scopes
from accounts a;

-- Bearer tokens, browser sessions, one-time sign-in links and carried-over passwords. Only hashes are kept.
create table credentials (
    id bigint generated always as identity primary key,
    account_id bigint not null references accounts,
    kind text not null check (kind in ('TOKEN', 'SESSION', 'LINK', 'PASSWORD')),
    hash bytea not null unique,
    label text not null default '',
    -- The secret's last characters, by which its holder can tell it from others.
    hint text not null default '',
    created_at timestamptz not null default now(),
    expires_at timestamptz not null,
    revoked_at timestamptz,
    last_used_at timestamptz
);
create index credentials_account on credentials (account_id, kind);

create table user_activity (
    id bigint generated always as identity primary key,
    occurred_at timestamptz not null default now(),
    -- Null for the operator and for jobs.
    account_id bigint references accounts,
    actor text not null,
    action text not null,
    subject text not null,
    detail text not null
);
create index user_activity_account on user_activity (account_id, id);
create index user_activity_subject on user_activity (subject, id);
