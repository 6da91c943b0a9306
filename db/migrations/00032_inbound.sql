-- +goose Up

-- The time up to which each outside source has been taken in.
create table watermarks (
    name text primary key,
    at timestamptz not null
);

-- Which active providers name each URN or company number. UKRLP sends only what has changed, so without
-- this a new record could not find its provider, and a second claim on a record would go unseen.
create table ukrlp_claims (
    scope text not null,
    ukprn integer not null,
    identifier text not null,
    primary key (scope, ukprn, identifier)
);

create table ukprn_log (
    id bigint generated always as identity primary key,
    run_id bigint not null references job_runs on delete cascade,
    scope text not null,
    logged_at timestamptz not null default now(),
    updated_since timestamptz not null,
    checked integer not null,
    changed integer not null,
    conflicts integer not null,
    -- Empty if the run succeeded for this scope.
    cause text not null
);
create index on ukprn_log (run_id);

create table company_profiles (
    number text primary key,
    -- A JSON null if Companies House has no such company.
    profile json,
    fetched_at timestamptz,
    -- Why the last try failed, if it did.
    failure text not null default '',
    tried_at timestamptz not null default clock_timestamp()
);

-- One row for each call that Companies House allows in five minutes, so that all nodes share the allowance.
create table companies_house_calls (
    slot integer primary key,
    free_at timestamptz not null default 'epoch'
);
insert into companies_house_calls (slot) select generate_series(1, 600);

create table sign_in_pages (
    run_id bigint not null,
    page integer not null,
    fetched_at timestamptz not null default now(),
    body bytea not null,
    primary key (run_id, page)
);

create table sign_in_log (
    id bigint generated always as identity primary key,
    run_id bigint not null,
    logged_at timestamptz not null default now(),
    user_id text not null,
    email text not null,
    outcome text not null
);
create index on sign_in_log (run_id, id);

-- +goose Down
drop table sign_in_log, sign_in_pages, companies_house_calls, company_profiles, ukprn_log, ukrlp_claims, watermarks;
