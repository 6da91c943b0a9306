-- +goose Up
create table extract_definitions (
    id bigint generated always as identity primary key,
    name text not null unique,
    description text not null default '',
    -- A standard extract's rows and columns are a published layout, so it has no query of its own.
    is_standard boolean not null default false,
    query jsonb not null default '{}',
    -- Raised when the query or its identity changes, so that files before and after are not compared.
    version integer not null default 1,
    formats text[] not null,
    schedule text not null default '',
    next_run_at timestamptz,
    owner_id bigint references accounts,
    -- Null stands for the public.
    run_as_id bigint references accounts,
    is_public boolean not null,
    reader_groups text[] not null default '{}',
    reader_ids bigint[] not null default '{}',
    -- The number by which a partner's programs know the extract in the existing service.
    legacy_id integer unique,
    updated_at timestamptz not null default now(),
    check (not is_public or run_as_id is null)
);

insert into extract_definitions (name, description, is_standard, is_public, formats)
select name, description, true, true, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}'
from (values
    ('edubasealldata', 'All establishments but children''s centres'),
    ('links_edubasealldata', 'Links from all establishments but children''s centres'),
    ('edubaseallstatefunded', 'Open state-funded schools'),
    ('links_edubaseallstatefunded', 'Links from open state-funded schools'),
    ('edubaseallacademiesandfree', 'Open academies and free schools'),
    ('links_edubaseallacademiesandfree', 'Links from open academies and free schools'),
    ('grouplinks_edubaseallacademiesandfree', 'The trusts and sponsors of open academies and free schools'),
    ('edubaseallchildrencentre', 'Children''s centres and their linked sites'),
    ('links_edubaseallchildrencentre', 'Links from children''s centres'),
    ('allgroupsdata', 'All groups'),
    ('alllinksdata', 'Present memberships of all groups'),
    ('allgroupslinksdata', 'Links between groups'),
    ('academiesmatmembership', 'Present and past memberships of academy trusts'),
    ('governancealldata', 'All governors'),
    ('governancematdata', 'Those who govern multi-academy trusts'),
    ('governanceacaddata', 'Those who govern academies, free schools and single-academy trusts'),
    ('governanceladata', 'Those who govern maintained schools')
) as standard (name, description);

-- Every file that was ever begun, of a definition or exported on demand.
create table extract_files (
    id uuid primary key default gen_random_uuid(),
    serial bigint not null generated always as identity unique,
    definition_id bigint references extract_definitions on delete set null,
    definition_version integer not null default 0,
    run_id bigint references job_runs on delete set null,
    name text not null,
    format text not null,
    -- The identity whose view of the register the file holds. Null stands for the public.
    run_as_id bigint references accounts,
    state text not null
        check (state in ('QUEUED', 'WRITING', 'VERIFYING', 'VERIFIED', 'PUBLISHED', 'FAILED', 'PURGED')),
    day date not null,
    revision integer,
    columns jsonb,
    rows_written integer not null default 0,
    rows_expected integer,
    size bigint,
    sha256 text,
    transliterated integer not null default 0,
    failure text not null default '',
    is_owner_told boolean not null default false,
    -- Storage may hold something of the file, whole or in part.
    is_stored boolean not null default true,
    -- Only an export has these.
    query jsonb,
    client text,
    expires_at timestamptz,
    created_at timestamptz not null,
    published_at timestamptz
);
create index on extract_files (definition_id, serial desc);
create index extract_files_published on extract_files (definition_id, format, serial desc) where state = 'PUBLISHED';
create index on extract_files (run_id);
create index on extract_files (created_at) where client is not null;
create index on extract_files (serial) where is_stored;

create table extract_verifications (
    file_id uuid not null references extract_files on delete cascade,
    attempt integer not null,
    finished_at timestamptz not null default now(),
    -- Empty if the file passed.
    failure text not null,
    primary key (file_id, attempt)
);
