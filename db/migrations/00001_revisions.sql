-- +goose Up
create table revision_counter (
    singleton boolean primary key default true check (singleton),
    revision integer not null default 0,
    identity uuid not null default gen_random_uuid()
);
insert into revision_counter default values;
