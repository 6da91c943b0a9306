-- +goose Up
create table bulk_update (
    id bigint generated always as identity primary key,
    -- Names the upload in the archive, where ids would collide after a restore.
    archive_key uuid not null default gen_random_uuid(),
    kind text not null,
    layout text not null,
    state text not null,
    file_name text not null,
    header text[] not null,
    notices text[] not null,
    uploader text not null,
    -- Null for the operator.
    account_id bigint references accounts,
    effective_date text not null,
    note text not null,
    is_indivisible boolean not null,
    reverses_id bigint references bulk_update,
    -- A record that has changed since this revision is a conflict.
    preview_revision integer not null,
    -- The numbers of rows with each result.
    counts jsonb not null,
    created_at timestamptz not null,

    valid_only boolean not null default false,
    acknowledges_warnings boolean not null default false,
    -- The uploader's user groups at the address where they confirmed.
    user_groups text[] not null default '{}',
    run_id bigint,
    set_id bigint references change_set,
    revision integer,
    failure text not null default '',
    finished_at timestamptz,
    archived_at timestamptz
);
create index on bulk_update (uploader, id);

-- One for each row of a sheet. They are written in bulk, so they have no foreign key.
create table bulk_update_message (
    upload_id bigint not null,
    line integer not null,
    result text not null,
    urn integer,
    uid integer,
    gid integer,
    reasons text,
    -- The row's cells and changes as JSON, encrypted if they are about governors. Null once erased.
    detail text,
    primary key (upload_id, line)
);
create index on bulk_update_message (gid) where gid is not null;

-- What the archive takes. Governors' details stay out, because erasure and key rotation do not reach it.
create view archivable_message as
select u.archive_key, m.upload_id, m.line, m.result, m.urn, m.uid, m.gid, m.reasons,
    (case when u.kind <> 'GOVERNORS' then coalesce(m.detail, '') else '' end)::text as detail
from bulk_update u join bulk_update_message m on m.upload_id = u.id;
