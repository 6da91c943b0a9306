-- +goose Up
-- Finds the states that records left between two revisions, which is all that going back from one to the other reads.
create index record_version_by_end on record_version (record, until_revision, revision, id);
