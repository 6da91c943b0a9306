-- +goose Up
-- What dated files have spoken for, so that an older file leaves it alone. A row lists many records, as a
-- date on each imported row would have a daily import rewrite them all.
create table import_claim (
    record text not null,
    day date not null,
    -- Fields of establishments or groups, or parts of a table such as a type of group. '*' is all of them.
    topics text[] not null,
    -- The establishments and groups that the files listed, or whose relations they listed.
    urns integer[] not null,
    uids integer[] not null,
    -- The files were whole downloads, and so also spoke for what they lacked.
    is_whole boolean not null
);

-- An import's revision names its files. Each table takes the latest date among those that could have filled it.
with file as (
    select r.revision, make_date(d[1]::integer, d[2]::integer, 1) + d[3]::integer - 1 as day, r.applied_at,
        case
            when name ~* '(^|/)links_[^/]*$' then 'establishment_link'
            when name ~* '(^|/)(alllinksdata|grouplinks_|academiesmatmembership)[^/]*$' then 'membership'
            when name ~* '(^|/)allgroupsdata[^/]*$' then 'establishment_group'
            when name ~* '(^|/)governance[^/]*$' then 'governor'
            when name ~* '(^|/)edubaseall[^/]*$' then 'establishment'
        end as record
    from revision r,
        string_to_table(r.note, ', ') as name,
        regexp_match(name, '.*(20\d\d)[-_.]?(0[1-9]|1[0-2])[-_.]?(0[1-9]|[12]\d|3[01])') as d
    where r.source = 'IMPORT' and d is not null
), dated as (
    select record, day, applied_at from file where record is not null
    union all
    -- A name that is not official, such as an archive's, counts for every table that its import changed.
    select h.record, f.day, f.applied_at
    from file f, lateral (select distinct record from history where revision = f.revision) h
    where f.record is null
), latest as (
    select record, max(day) as day from dated where day <= applied_at::date + 1 group by record
)
insert into import_claim (record, day, topics, urns, uids, is_whole)
select l.record, l.day, '{*}',
    coalesce(array_agg(distinct i.urn) filter (where i.urn <> 0), '{}'),
    coalesce(array_agg(distinct i.uid) filter (where i.urn = 0), '{}'),
    false
from latest l join imported_row i on i.record = l.record
group by l.record, l.day;
