-- +goose Up
-- A schema of its own keeps these apart from the register's tables, should the two share a database.
create schema gias_archive;

create table gias_archive.bulk_update_message (
    archive_key uuid not null,
    upload_id bigint not null,
    line integer not null,
    result text not null,
    urn integer,
    uid integer,
    gid integer,
    reasons text,
    detail text,
    primary key (archive_key, line)
);

create table gias_archive.user_activity (
    id bigint not null,
    occurred_at timestamptz not null,
    actor text not null,
    action text not null,
    subject text not null,
    detail text not null,
    -- A restored register gives out ids again.
    primary key (actor, occurred_at, id)
);
