-- +goose Up
-- Each part of a filter on the feed has an index that gives its entries in the feed's order.
drop index history_urn_idx, history_uid_idx, history_id_idx;
create index history_by_establishment on history (urn, revision, position) include (is_public) where urn is not null;
create index history_by_group on history (uid, revision, position) include (is_public) where uid is not null;
create index history_by_governor on history (id, revision, position) include (is_public) where record = 'governor';
create index history_by_field on history (field, revision, position) where is_public and field is not null;
create index history_by_kind on history (
    ((record || case kind when 'SHOWN' then 'CREATED' when 'HIDDEN' then 'WITHDRAWN' else kind end) collate "C"), revision, position
) where is_public;
create index revision_by_source on revision (source, revision);
