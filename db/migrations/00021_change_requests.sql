-- +goose Up
-- These tables change only under the revision lock. Rows of change_request are replaced whole, in
-- bulk, so nothing has a foreign key to it.
create table change_set (
    id bigint generated always as identity primary key,
    source text not null,
    proposer text not null,
    -- Null for the operator and for jobs.
    proposer_account_id bigint references accounts,
    is_indivisible boolean not null,
    note text not null,
    created_at timestamptz not null
);
create index on change_set (proposer);

create table change_request (
    id bigint primary key,
    set_id bigint not null,
    state text not null,
    kind text not null,
    -- The record's table and key, and the establishment and group that it is or belongs to.
    record text not null,
    record_id integer not null,
    other_id integer not null,
    urn integer,
    uid integer,
    -- An edit's field and values. Private values are encrypted, here and in `fields`.
    field text,
    old_value text,
    new_value text,
    -- The values of a record that is created or unlinked, by field name.
    fields jsonb,
    effective_date date,
    -- The user group that owns the change, and the grants that may decide it and see it.
    owner text not null,
    deciders text[] not null,
    scopes text[] not null,
    due_date date,
    decided_by text,
    decided_at timestamptz,
    reason text,
    revision integer
);
create index on change_request (set_id);
create index on change_request (record_id, record);
create index on change_request (state, id) where state in ('DRAFT', 'SUBMITTED', 'APPROVED');

-- One row logs the same transition of any number of a set's requests.
create table change_request_transition (
    id bigint generated always as identity primary key,
    set_id bigint not null references change_set,
    requests int8multirange not null,
    event text not null,
    from_state text not null,
    to_state text not null,
    actor text not null,
    note text not null,
    occurred_at timestamptz not null
);
create index on change_request_transition (set_id);

create table change_request_comment (
    id bigint generated always as identity primary key,
    request_id bigint not null,
    author text not null,
    body text not null,
    created_at timestamptz not null
);
create index on change_request_comment (request_id);

-- What each idempotency key has done.
create table idempotent_call (
    actor text not null,
    key text not null,
    fingerprint bytea not null,
    request_ids bigint[] not null,
    revision integer not null,
    created_at timestamptz not null,
    primary key (actor, key)
);

-- DfE numbers that have been given out or given up, and so are never allocated again.
create table spent_dfe_number (
    local_authority_code text not null,
    establishment_number integer not null,
    primary key (local_authority_code, establishment_number)
);

create table approver_digest (
    day date primary key
);

create index on establishment (lower(name));
create index on establishment (local_authority_code, establishment_number);
create index on governor (shared_from_gid) where shared_from_gid is not null;
