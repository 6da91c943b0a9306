-- +goose Up
-- For an export of a past revision: the latest revision when it was written. It holds no governor who was erased before that.
alter table extract_files add column written_at_revision integer;
