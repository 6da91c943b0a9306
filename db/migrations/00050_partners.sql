-- +goose Up
-- A version never changes. One that is removed keeps its row, so that its number is not given again.
create table registered_operations (
    account_id bigint not null references accounts,
    name text not null,
    version integer not null,
    document text not null,
    -- The document's SHA-256, in hexadecimal.
    hash text not null,
    -- The ids that manifests gave it.
    aliases text[] not null,
    cost integer not null,
    is_public boolean not null,
    created_at timestamptz not null default now(),
    removed_at timestamptz,
    primary key (account_id, name, version)
);
create unique index registered_operations_hash on registered_operations (hash, account_id) where removed_at is null;
create index registered_operations_aliases on registered_operations using gin (aliases);

create table partner_usage (
    account_id bigint not null references accounts,
    day date not null,
    interface text not null,
    -- A registered operation, REST route or SOAP operation. Empty for other GraphQL.
    operation text not null,
    requests bigint not null,
    refused bigint not null,
    cost bigint not null,
    primary key (account_id, day, interface, operation)
);

create table deprecated_use (
    -- Such as Establishment.name.
    coordinate text not null,
    -- Null for the public.
    account_id bigint references accounts,
    requests bigint not null,
    last_used_at timestamptz not null,
    unique nulls not distinct (coordinate, account_id)
);
