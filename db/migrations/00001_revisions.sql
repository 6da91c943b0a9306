-- +goose Up
-- A writer locks this row until it commits, so revisions are in commit order and have no gaps.
create table revision_counter (
    singleton boolean primary key default true check (singleton),
    revision integer not null default 0,
    -- Tells this database's cache entries from those of any other.
    identity uuid not null default gen_random_uuid()
);
insert into revision_counter default values;

create table revision (
    revision integer primary key,
    applied_at timestamptz not null,
    source text not null,
    actor text not null,
    note text not null
);
create index on revision (applied_at);

-- One entry for each creation, withdrawal and changed field.
create table history (
    revision integer not null,
    position integer not null,
    -- The record's table and key.
    record text not null,
    id integer not null,
    other_id integer not null,
    -- The establishment and group that the record is or belongs to.
    urn integer,
    uid integer,
    kind text not null,
    field text,
    old_value text,
    new_value text,
    is_public boolean not null,
    request_id bigint,
    primary key (revision, position)
);
create index on history (urn) where urn is not null;
create index on history (uid) where uid is not null;
create index on history (id) where record = 'governor';
create index on history (request_id) where request_id is not null;

-- Each state that a record has left behind, from `revision` up to but excluding `until_revision`.
create table record_version (
    record text not null,
    id integer not null,
    other_id integer not null,
    urn integer,
    uid integer,
    revision integer not null,
    until_revision integer not null,
    was_public boolean not null,
    -- Canonical text by field name, without private fields. Null once erased.
    fields jsonb,
    primary key (record, id, other_id, revision)
);
create index on record_version (record, other_id) where other_id <> 0;
create index on record_version (record, urn) where urn is not null;
create index on record_version (record, uid) where uid is not null;

-- +goose StatementBegin
create function keep_the_past() returns trigger language plpgsql as $$
begin
    if tg_op <> 'UPDATE' or current_setting('gias.rewriting_personal_values', true) is distinct from 'on' then
        raise exception '% is append-only', tg_table_name;
    end if;
    return null;
end
$$;
-- +goose StatementEnd
create trigger append_only before update or delete or truncate on revision execute function keep_the_past();
create trigger append_only before update or delete or truncate on history execute function keep_the_past();
create trigger append_only before update or delete or truncate on record_version execute function keep_the_past();
