-- +goose Up
-- Gives each official column its place in imported_row.cells. Places are never reused.
create table imported_column (
    record text not null,
    position integer not null,
    header text not null,
    primary key (record, position),
    unique (record, header)
);

-- What the official files last said about each record, as they spelt it.
create table imported_row (
    record text not null,
    id integer not null,
    other_id integer not null,
    -- The establishment and group that the record is or belongs to, or zero.
    urn integer not null,
    uid integer not null,
    -- The row names a record that is not loaded, and takes effect when it arrives.
    is_waiting boolean not null,
    -- Cells in the order of imported_column, separated by U+001F. U+001E marks a column that no file has given.
    cells text not null,
    primary key (record, id, other_id)
);
