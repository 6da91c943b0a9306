-- +goose Up
-- A governor's previous title and names are private, so the public past gives every governor their latest.
create or replace view gias_sharing.vw_history_public as
select
    h.revision,
    h.position,
    h.record,
    h.id,
    h.other_id,
    h.urn,
    h.uid,
    case h.kind when 'SHOWN' then 'CREATED' when 'HIDDEN' then 'WITHDRAWN' else h.kind end as kind,
    h.field,
    case when h.record <> 'governor' or h.field in ('urn', 'uid') then h.old_value
        when h.field not in ('title', 'forename', 'middleName', 'surname')
        then (select h.old_value from gias_sharing.staff_record_cache g where g.gid = h.id)
    end as old_value,
    case when h.record <> 'governor' or h.field in ('urn', 'uid') then h.new_value
        when h.field is not null then (
            select case h.field
                when 'title' then g.title_code
                when 'forename' then g.forename
                when 'middleName' then g.middle_name
                when 'surname' then g.surname
                else h.new_value end
            from gias_sharing.staff_record_cache g where g.gid = h.id)
    end as new_value
from history h
where h.is_public and h.revision <= (select revision from gias_sharing.published);

-- Not public: for a node that is a moment behind, and must go on answering from the revision that it has.
create view gias_sharing.record_version_as_it_was as
select
    v.record,
    v.id,
    v.other_id,
    v.urn,
    v.uid,
    v.revision,
    v.until_revision,
    case when v.record <> 'governor' or g.gid is not null then v.fields end as fields,
    g.names as latest_names
from record_version v
left join lateral (
    select gid, jsonb_strip_nulls(jsonb_build_object(
        'title', title_code, 'forename', forename, 'middleName', middle_name, 'surname', surname)) as names
    from gias_sharing.staff_record_cache where gid = v.id and v.record = 'governor' limit 1
) g on true
where v.was_public and v.until_revision <= (select revision from gias_sharing.published);

create or replace view gias_sharing.vw_record_version_public as
select
    record,
    id,
    other_id,
    urn,
    uid,
    revision,
    until_revision,
    case when record = 'governor' then (fields - array['title', 'forename', 'middleName', 'surname']) || latest_names
        else fields end as fields
from gias_sharing.record_version_as_it_was;
