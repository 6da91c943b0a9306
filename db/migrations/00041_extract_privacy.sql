-- +goose Up
-- Raised by every change, so that a change can say what it was based on.
alter table extract_definitions add column edition integer not null default 1;

alter table extract_files
    -- The packed length of each block. Null if the file is stored as it is served.
    add column blocks integer[],
    -- The file's own key, sealed by the register's. Null if the file is not encrypted.
    add column sealed_key text,
    -- Those of the request for an export.
    add column user_groups text[] not null default '{}',
    add column names_governors boolean not null default true,
    -- Storage lacked the file when it was last checked. It may yet be put back.
    add column is_missing boolean not null default false,
    add column replaces_missing boolean not null default false;

-- What a definition's earlier queries were about is not known.
update extract_files set names_governors = false where query ->> 'subject' not in ('GOVERNORS', 'HISTORY');
update extract_files f set names_governors = false
from extract_definitions d
where d.id = f.definition_id and d.version = f.definition_version
  and case when d.is_standard then d.name not like 'governance%' else d.query ->> 'subject' not in ('GOVERNORS', 'HISTORY') end;

-- A purged file has a failure if it was withdrawn before its time.
drop index extract_files_published;
create index extract_files_published on extract_files (definition_id, format, serial desc)
where state = 'PUBLISHED' or state = 'PURGED' and failure <> '';

create index record_version_erased on record_version (until_revision, revision) where fields is null;

-- Whether a governor who was in the register at a revision has been erased. It is asked whenever a file is served,
-- so it holds from the moment of the erasure, also for a file that was then still being written.
create function erased_since(at_revision integer) returns boolean language sql stable
return exists (select from record_version v where v.fields is null and v.revision <= at_revision and at_revision < v.until_revision);
