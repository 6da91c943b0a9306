-- +goose Up
-- An establishment may have several spells in one group. All that is stored so far is of the first, spell 0.
alter table membership add spell integer not null default 0, add left_date_basis text;
alter table membership drop constraint membership_pkey, add primary key (urn, uid, spell);
alter table gias_sharing.group_link_cache add spell integer not null default 0, add left_date_basis text;
alter table gias_sharing.group_link_cache drop constraint group_link_cache_pkey, add primary key (urn, uid, spell);

alter table history add spell integer not null default 0;
alter table change_request add spell integer not null default 0;
alter table imported_row add spell integer not null default 0;
alter table imported_row drop constraint imported_row_pkey, add primary key (record, id, other_id, spell);
alter table record_version add spell integer not null default 0;
alter table record_version drop constraint record_version_pkey, add primary key (record, id, other_id, spell, revision);

alter table record_version disable trigger append_only;
update record_version set fields = fields || '{"spell": "0"}' where record = 'membership';
alter table record_version enable trigger append_only;

-- What a closure did to a term, so that reopening can undo it.
alter table governor add is_ended_by_closure boolean, add original_end_date date;
alter table gias_sharing.staff_record_cache add is_ended_by_closure boolean, add original_end_date date;

-- An establishment that closed as a member has not left: it keeps its last groups, as it does in the official files.
create function has_left(m membership) returns boolean language sql immutable
return m.left_date is not null and m.left_date_basis is distinct from 'CLOSURE';

create or replace view gias_sharing.vw_group_link_cache_public as
select
    r.urn,
    r.uid,
    r.joined_date,
    r.left_date,
    r.is_lead_centre,
    r.revision,
    r.left_date is null
        and not exists (select from gias_sharing.establishment_cache e where e.urn = r.urn and e.status_code = '2') as is_current,
    r.spell,
    r.left_date_basis,
    r.left_date is not null and r.left_date_basis is distinct from 'CLOSURE' as has_left
from gias_sharing.group_link_cache r;

create or replace view gias_sharing.affiliation as
select distinct on (urn, kind)
    urn,
    kind,
    case when not has_left then uid end as uid,
    case when not has_left then name end as name
from (
    select m.urn, m.uid, m.joined_date, m.has_left, g.name,
        case g.type_code when '01' then 'federation' when '05' then 'sponsor' else 'trust' end as kind
    from gias_sharing.vw_group_link_cache_public m
    join gias_sharing.establishment_group_cache g on g.uid = m.uid
    where g.type_code in ('01', '02', '05', '06', '10', '11')
) tie
order by urn, kind, has_left, joined_date desc nulls last, tie.uid desc;

create or replace view master_provider.dsi_links_provider_extract as
select e.urn::bigint as MasterProviderCode, a.provider_code as Associated_MasterProviderCode, 'LA'::text as link_type
from gias_sharing.vw_establishment_cache_public e
join master_provider.local_authority a on a.code = e.local_authority_code
union all
select m.urn::bigint as MasterProviderCode, 10000000000 + m.uid as Associated_MasterProviderCode,
    case g.type_code
        when '01' then 'FED' when '02' then 'TRUST' when '05' then 'SPONSOR'
        when '06' then 'MAT' when '10' then 'SAT' when '11' then 'SSAT' else 'GROUP'
    end as link_type
from gias_sharing.vw_group_link_cache_public m
join gias_sharing.vw_establishment_group_cache_public g on g.uid = m.uid
where not m.has_left;

create or replace view gias_sharing.vw_governor_cache_public as
select
    r.gid,
    r.urn,
    r.uid,
    r.role_code,
    (select name from gias_sharing.code_cache where (list, code) = ('governor-roles', r.role_code)) as role_name,
    r.title_code,
    (select name from gias_sharing.code_cache where (list, code) = ('titles', r.title_code)) as title_name,
    r.forename,
    r.middle_name,
    r.surname,
    r.appointing_body_code,
    (select name from gias_sharing.code_cache where (list, code) = ('governor-appointing-bodies', r.appointing_body_code)) as appointing_body_name,
    r.appointed_date,
    r.term_end_date,
    r.is_current,
    r.shared_from_gid,
    r.revision,
    r.is_upcoming,
    r.is_ended_by_closure,
    r.original_end_date
from gias_sharing.staff_record_cache r;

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
    end as new_value,
    h.spell
from history h
where h.is_public and h.revision <= (select revision from gias_sharing.published);

create or replace view gias_sharing.record_version_as_it_was as
select
    v.record,
    v.id,
    v.other_id,
    v.urn,
    v.uid,
    v.revision,
    v.until_revision,
    case when v.record <> 'governor' or g.gid is not null then v.fields end as fields,
    g.names as latest_names,
    v.spell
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
        else fields end as fields,
    spell
from gias_sharing.record_version_as_it_was;
