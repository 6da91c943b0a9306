-- +goose Up
-- A change set that moves a plan or calls it off says so in replan. If the plan was waiting for its effective
-- date, replaces lists its requests, which are withdrawn when this set is approved.
alter table change_set add replan jsonb, add replaces bigint[];

create index on establishment (urn) where status_code in ('3', '4');
create index on establishment (close_date) where status_code = '1' and close_date is not null;
