-- +goose Up
create table webhook (
    id bigint generated always as identity primary key,
    account_id bigint not null references accounts,
    created_at timestamptz not null,
    topic text not null check (topic in ('CHANGES', 'CHANGE_REQUESTS')),
    -- Rises with each act of its owner.
    version integer not null default 1,
    url text not null default '',
    description text not null default '',
    filter jsonb not null default '{}',
    -- The secrets are encrypted if there is a key.
    secret text not null default '',
    old_secret text not null default '',
    old_secret_until timestamptz,
    -- How far it has been sent its topic: a revision or a transition, and the last entry taken from that.
    sent_step bigint not null default 0,
    sent_entry bigint not null default 0,
    -- The register as the endpoint knows it. A restore gives the register another identity.
    identity uuid not null,
    -- The message that is on its way, and where it ends, so that a retry is the same message. Bodies are never stored.
    message_id text not null default '',
    message_step bigint not null default 0,
    message_entry bigint not null default 0,
    failures integer not null default 0,
    next_attempt_at timestamptz,
    paused_reason text not null default '',
    -- The minute of its latest test, and how many there have been in it.
    tested_in timestamptz,
    tests integer not null default 0
);
create index on webhook (account_id);

create table webhook_delivery (
    id bigint generated always as identity primary key,
    webhook_id bigint not null references webhook on delete cascade,
    message_id text not null,
    type text not null,
    entries integer not null,
    attempted_at timestamptz not null,
    milliseconds integer not null,
    -- Zero if there was no answer.
    status integer not null,
    -- Empty if it was delivered.
    failure text not null
);
create index on webhook_delivery (webhook_id, id);

create index on change_request_transition (occurred_at);
create index on change_request_comment (created_at);
