-- +goose Up

create index on bulk_update (reverses_id) where reverses_id is not null;
