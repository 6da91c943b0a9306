-- More life for the first release's database, written as that release's writer would have.
create function pg_temp.change(rev integer, school integer, of integer, joined date, leaves date, is_withdrawn boolean default false) returns void
language plpgsql as $$
declare
    old membership := (select m from membership m where (urn, uid) = (school, of));
begin
    insert into history
    select rev, (select count(*) from history where revision = rev) + row_number() over (), 'membership', school, of, school, of, kind, field, was, now, true
    from (values
        ('CREATED', null, null, null, old.urn is null),
        ('WITHDRAWN', null, null, null, is_withdrawn),
        ('UPDATED', 'joinedDate', old.joined_date::text, joined::text, old.urn is not null and not is_withdrawn and joined <> old.joined_date),
        ('UPDATED', 'leftDate', old.left_date::text, leaves::text, old.urn is not null and not is_withdrawn and leaves is distinct from old.left_date)
    ) entry (kind, field, was, now, happens)
    where happens;
    insert into record_version
    select 'membership', school, of, school, of, old.revision, rev, true, jsonb_strip_nulls(jsonb_build_object(
        'urn', school::text, 'uid', of::text, 'joinedDate', old.joined_date, 'leftDate', old.left_date))
    where old.urn is not null;
    delete from membership where (urn, uid) = (school, of);
    insert into membership select school, of, joined, leaves, null, true, rev where not is_withdrawn;
end
$$;

insert into revision values
    (4, '2026-12-27', 'CHANGE_REQUEST', 'back-office@example.org', ''),
    (5, '2026-12-27', 'CHANGE_REQUEST', 'back-office@example.org', ''),
    (6, '2026-12-27', 'IMPORT', 'edubase', 'alllinksdata20260301.csv, edubasealldata20260302.csv'),
    (7, '2026-12-27', 'IMPORT', 'edubase', 'alllinksdata20260401.csv'),
    (8, '2026-12-27', 'CHANGE_REQUEST', 'back-office@example.org', '');
update revision_counter set revision = 8;

-- 100004 moves, and moves back.
select pg_temp.change(4, 100004, 1000, '2012-04-01', '2020-01-01'), pg_temp.change(4, 100004, 1002, '2020-01-01', null);
select pg_temp.change(5, 100004, 1002, '2020-01-01', '2022-01-01'), pg_temp.change(5, 100004, 1000, '2022-01-01', null);

-- A file shows 100011 in another trust, and 100021 and 100024 in none. The next has 100024 again.
select pg_temp.change(6, 100011, 1002, null, null, true), pg_temp.change(6, 100011, 1000, '2024-09-01', null);
select pg_temp.change(6, 100021, 1002, null, null, true), pg_temp.change(6, 100024, 1006, null, null, true);
select pg_temp.change(7, 100024, 1006, '2025-01-01', null);

-- A steward closes 100043, which has been edited once before.
insert into history values
    (8, 1, 'establishment', 100043, 0, 100043, null, 'UPDATED', 'status', '1', '2', true),
    (8, 2, 'establishment', 100043, 0, 100043, null, 'UPDATED', 'closeDate', null, '2026-07-31', true);
insert into record_version
select record, id, other_id, urn, uid, 2, 8, true,
    fields || (select jsonb_object_agg(field, new_value) from history where revision = 2)
from record_version where (record, id) = ('establishment', 100043);
update establishment set status_code = '2', close_date = '2026-07-31', revision = 8 where urn = 100043;

-- A request waits to move 100004 back to its second trust.
insert into change_set overriding system value values (4, 'CHANGE_REQUEST', 'academies@example.org', null, true, '', '2026-12-27');
select setval('change_set_id_seq', 4);
insert into change_request (id, set_id, state, kind, record, record_id, other_id, urn, uid, field, old_value, new_value, owner, deciders, scopes)
select id, 4, 'SUBMITTED', 'EDIT', 'membership', 100004, uid, 100004, uid, field, was, wanted, 'dfe-academies', '{back-office,dfe-academies}', '{urn:100004}'
from (values
    (4, 1000, 'leftDate', null, '2026-01-01'), (5, 1002, 'joinedDate', '2020-01-01', '2026-01-01'), (6, 1002, 'leftDate', '2022-01-01', null)
) edit (id, uid, field, was, wanted);
