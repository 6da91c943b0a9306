-- +goose Up
-- The files that an import of history has applied, so that another can go on from there. A day may have made no revision.
create table history_file (
    day date not null,
    name text not null,
    size bigint not null,
    primary key (day, name, size)
);
