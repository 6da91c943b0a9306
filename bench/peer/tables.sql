-- The tables are shaped for the four operations: they hold only the columns and rows that those read,
-- and all that can be worked out ahead of time. The comments are PostGraphile's smart tags.
drop schema if exists peer, peer_private cascade;
create schema peer;
create schema peer_private;
set local search_path = peer, peer_private, public;

-- The form by which gias sorts and searches names.
create function peer_private.fold(text) returns text language sql immutable parallel safe
return trim(regexp_replace(
    replace(regexp_replace(lower(normalize($1, nfkd)), '[''`‘’\u0300-\u036f]', '', 'g'), '&', ' and '),
    '[^a-z0-9]+', ' ', 'g'));

do $$
declare
    name text;
    source text;
begin
    for name, source in values
        ('status', 'establishment-statuses'), ('establishment_type', 'establishment-types'), ('phase', 'education-phases'),
        ('local_authority', 'local-authorities'), ('group_type', 'group-types'), ('link_type', 'establishment-link-types'),
        ('role', 'governor-roles')
    loop
        execute format('create table %I (code text primary key, name text not null)', name);
        execute format('insert into %I select code, name from gias_sharing.code_cache where list = %L', name, source);
    end loop;
end $$;

create table establishment as
select urn, name, ukprn,
    local_authority_code || '/' || to_char(establishment_number, 'FM9990000') as dfe_number,
    coalesce(status_code in ('1', '3'), false) as is_open,
    open_date, close_date, number_of_pupils, website, telephone, status_code, type_code, phase_code, local_authority_code,
    street, locality, town, postcode, fold(name) collate "C" as sort_name
from gias_sharing.establishment_cache
order by local_authority_code, sort_name;
alter table establishment
    add primary key (urn),
    add constraint status foreign key (status_code) references status,
    add constraint type foreign key (type_code) references establishment_type,
    add constraint phase foreign key (phase_code) references phase,
    add constraint authority foreign key (local_authority_code) references local_authority;
create index on establishment (local_authority_code, phase_code, sort_name, urn) where is_open;
comment on constraint status on establishment is '@fieldName status';
comment on constraint type on establishment is '@fieldName type';
comment on constraint phase on establishment is '@fieldName phase';
comment on constraint authority on establishment is '@fieldName localAuthority';

create table location (
    urn integer primary key constraint place references establishment,
    easting integer not null,
    northing integer not null,
    latitude float8 not null,
    longitude float8 not null
);
comment on constraint place on location is '@foreignSingleFieldName location';

create table "group" as
select uid, name, companies_house_number, type_code, coalesce(status_code in ('OPEN', 'PROPOSED_TO_CLOSE'), false) as is_open
from gias_sharing.establishment_group_cache;
alter table "group" add primary key (uid), add constraint type foreign key (type_code) references group_type;
comment on constraint type on "group" is '@fieldName type';

create table membership as
select urn, uid, joined_date, sort_name
from gias_sharing.group_link_cache join establishment using (urn)
where left_date is null and status_code is distinct from '2';
alter table membership
    add primary key (urn, uid),
    add constraint member foreign key (urn) references establishment,
    add constraint "group" foreign key (uid) references "group";
create index on membership (uid, sort_name, urn);
comment on constraint member on membership is E'@fieldName establishment\n@foreignSimpleFieldName memberships';
comment on constraint "group" on membership is E'@fieldName group\n@foreignConnectionFieldName members';
comment on column membership.sort_name is '@behavior +orderBy';

create table link as select urn, linked_urn, type_code, established_date from gias_sharing.establishment_link_cache;
alter table link
    add primary key (urn, linked_urn),
    add constraint source foreign key (urn) references establishment,
    add constraint target foreign key (linked_urn) references establishment,
    add constraint type foreign key (type_code) references link_type;
comment on constraint source on link is '@foreignSimpleFieldName links';
comment on constraint target on link is '@fieldName establishment';
comment on constraint type on link is '@fieldName type';

-- A line of successors runs on through those that have closed. A link may be recorded at either end,
-- and dates give the direction of a merger whose type does not.
create table successor as
with recursive named as (
    select urn, linked_urn as next from link join link_type on code = type_code where name ilike 'successor%'
    union
    select linked_urn, urn from link join link_type on code = type_code where name ilike 'predecessor%'
), merger as (
    select b.urn, a.urn as next
    from link l join link_type t on t.code = l.type_code
        cross join lateral (values (l.urn, l.linked_urn), (l.linked_urn, l.urn)) as ends (before, after)
        join gias_sharing.establishment_cache b on b.urn = ends.before
        join gias_sharing.establishment_cache a on a.urn = ends.after
    where t.name ~* '^(result of amalgamation|merged|closure|expansion)' and b.status_code in ('2', '3') and b.close_date is not null
        and (a.status_code not in ('2', '3') or a.close_date > b.close_date + 1)
        and (a.open_date is null or a.open_date <= b.close_date + interval '1 year')
        and coalesce(l.established_date between b.close_date - interval '1 year' and b.close_date + interval '1 year', true)
), step as (
    select urn, next from named
    union
    (select urn, next from merger except select next, urn from named)
), line as (
    select urn, next from step
    union
    select line.urn, step.next
    from line join establishment e on e.urn = line.next and e.status_code = '2' join step on step.urn = e.urn
)
select line.urn, next as successor_urn
from line join establishment e on e.urn = next
where next <> line.urn and e.status_code is distinct from '2';
alter table successor
    add primary key (urn, successor_urn),
    add constraint source foreign key (urn) references establishment,
    add constraint target foreign key (successor_urn) references establishment;
comment on constraint source on successor is '@foreignSimpleFieldName currentSuccessors';
comment on constraint target on successor is '@fieldName establishment';

create table governor as
select gid, urn, uid, role_code, forename, surname, appointed_date, term_end_date
from gias_sharing.staff_record_cache
where is_current
order by urn, uid, gid;
alter table governor
    add primary key (gid),
    add constraint establishment foreign key (urn) references establishment,
    add constraint "group" foreign key (uid) references "group",
    add constraint role foreign key (role_code) references role;
create index on governor (urn, gid);
create index on governor (uid, gid);
comment on constraint establishment on governor is '@foreignSimpleFieldName governors';
comment on constraint "group" on governor is '@foreignSimpleFieldName governors';
comment on constraint role on governor is '@fieldName role';
