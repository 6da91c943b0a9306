-- +goose Up
-- While a membership had one spell, rejoining overwrote it, and an import withdrew one that a newer file lacked.
-- This finds those spells in history. Only the writer may make a revision, so they wait here until a node starts.
create table lost_spell (
    urn integer not null,
    uid integer not null,
    spell integer not null,
    joined_date date,
    left_date date not null,
    left_date_basis text,
    primary key (urn, uid, spell)
);

with state as (
    select v.id as urn, v.other_id as uid, v.until_revision as lost_at,
        (v.fields->>'joinedDate')::date as joined, (v.fields->>'leftDate')::date as left_date
    from record_version v
    where v.record = 'membership'
), file_day as (
    -- The latest date in the names of an import's files, those of memberships first, or else the day that it ran.
    select r.revision, coalesce((
        select day
        from string_to_table(r.note, ', ') as name,
            regexp_match(name, '.*(20\d\d)[-_.]?(0[1-9]|1[0-2])[-_.]?(0[1-9]|[12]\d|3[01])') as d,
            lateral (select make_date(d[1]::integer, d[2]::integer, 1) + d[3]::integer - 1 as day) dated
        where day <= r.applied_at::date + 1
        order by name ~* '(alllinksdata|grouplinks_|academiesmatmembership)' desc, day desc
        limit 1
    ), (r.applied_at at time zone 'Europe/London')::date) as day
    from revision r
    where r.source = 'IMPORT'
), lost as (
    select s.*, null::date as file_day
    from state s
    where exists (
        select from history h
        where h.urn = s.urn and (h.revision, h.record, h.other_id, h.field) = (s.lost_at, 'membership', s.uid, 'joinedDate')
            and h.new_value >= to_char(s.left_date, 'YYYY-MM-DD') and h.new_value > coalesce(h.old_value, ''))
    union all
    select s.*, f.day
    from state s join file_day f on f.revision = s.lost_at
    where s.left_date is null and coalesce(s.joined <= f.day, true)
        and exists (select from history h where h.urn = s.urn and (h.revision, h.record, h.other_id, h.kind) = (s.lost_at, 'membership', s.uid, 'WITHDRAWN'))
        -- One that went with its establishment or its group did not end.
        and not exists (select from history h where h.urn = s.urn and (h.revision, h.record, h.kind) = (s.lost_at, 'establishment', 'WITHDRAWN'))
        and not exists (select from history h where h.uid = s.uid and (h.revision, h.record, h.kind) = (s.lost_at, 'establishment_group', 'WITHDRAWN'))
), known as materialized (
    select s.urn, s.uid, s.lost_at, s.joined, s.left_date, s.file_day,
        daterange(s.joined, case when s.left_date is not null then greatest(s.left_date, s.joined) end) as span,
        case when g.type_code in ('06', '10', '11') then 'trust' when g.type_code = '09' then '08' else coalesce(g.type_code, '') end as kind
    from (
        select * from lost
        union all
        select urn, uid, null, joined_date, left_date, null from membership where urn in (select urn from lost)
    ) s
    join establishment e on e.urn = s.urn
    join establishment_group g on g.uid = s.uid
), distinct_spell as materialized (
    -- A spell that came back, by an undoing or a later file, is there already. So is a trust's time that another now holds.
    select * from known s
    where not exists (
        select from known later
        where later.urn = s.urn and coalesce(later.lost_at > s.lost_at, later.lost_at is null and s.lost_at is not null)
            and case when s.file_day is null then later.span && s.span and (later.uid = s.uid or later.kind = 'trust' and s.kind = 'trust')
                else later.uid = s.uid and (later.joined is null or later.span @> coalesce(s.joined, s.file_day)) end)
), ended as (
    select s.urn, s.uid, s.joined, coalesce(s.left_date, next.joined, s.file_day) as left_date,
        case when s.left_date is not null then null when next.joined is not null then 'NEXT_SPELL' else 'FILE_DATE' end as basis
    from distinct_spell s
    left join (
        select s.urn, s.uid, s.lost_at, min(greatest(o.joined, s.joined)) as joined
        from distinct_spell s join distinct_spell o on (o.urn, o.kind) = (s.urn, s.kind)
        where o.joined <= s.file_day and not isempty(o.span)
            and (o.joined > coalesce(s.joined, '-infinity') or s.kind = 'trust' and o.span @> s.joined and coalesce(o.lost_at > s.lost_at, true))
        group by s.urn, s.uid, s.lost_at
    ) next using (urn, uid, lost_at)
    where s.lost_at is not null
)
insert into lost_spell
select urn, uid,
    row_number() over (partition by urn, uid order by left_date, joined) - (
        not exists (select from membership m where (m.urn, m.uid) = (e.urn, e.uid))
        and not exists (select from imported_row i where (i.record, i.id, i.other_id) = ('membership', e.urn, e.uid))
        and not exists (select from change_request r where (r.record_id, r.record, r.other_id) = (e.urn, 'membership', e.uid))
    )::integer,
    joined, left_date, basis
from ended e;

-- The establishments that were closed here, and not by an import, and so have spells and terms still to be ended.
create table unfinished_closure (urn integer primary key);
insert into unfinished_closure
select urn
from (
    select distinct on (id) id as urn, revision from history
    where record = 'establishment' and field = 'status' order by id, revision desc, position desc
) last
join revision r using (revision)
join establishment e using (urn)
where e.status_code = '2' and r.source <> 'IMPORT';

-- A request to rejoin that is still to be applied was edits of the old spell. It becomes the creation of a new one.
with rejoining as (
    select joins.id, joins.set_id, joins.record_id as urn, joins.other_id as uid
    from change_request joins
    join change_request clears using (set_id, record, record_id, other_id, state)
    where record = 'membership' and state in ('DRAFT', 'SUBMITTED', 'APPROVED')
        and joins.field = 'joinedDate' and clears.field = 'leftDate' and clears.new_value is null and joins.new_value >= clears.old_value
), edit as (
    select r.id, j.id as whole_id, r.field, r.new_value
    from rejoining j join change_request r on (r.set_id, r.record, r.record_id, r.other_id, r.kind) = (j.set_id, 'membership', j.urn, j.uid, 'EDIT')
    where r.state in ('DRAFT', 'SUBMITTED', 'APPROVED')
), moved_comments as (
    update change_request_comment c set request_id = e.whole_id from edit e where c.request_id = e.id
), merged as (
    delete from change_request where id in (select id from edit where id <> whole_id)
)
update change_request r
set kind = 'LINK', field = null, old_value = null, new_value = null,
    spell = 1 + coalesce((select max(spell) from lost_spell l where (l.urn, l.uid) = (j.urn, j.uid)), 0),
    fields = (select jsonb_object_agg(e.field, e.new_value) from edit e where e.whole_id = j.id and e.new_value is not null)
from rejoining j
where r.id = j.id;
