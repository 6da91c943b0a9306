-- +goose Up
-- The reasons that the register itself gives. Like the other standard codes, they date from revision 0. A register
-- that has one already keeps its own, whether it has the code or, from a file that gave none, only the name.
lock table code in share row exclusive mode;

with added as (
    insert into code (id, list, code, name, is_retired, is_public, revision)
    select (select max(id) from code) + row_number() over (order by list, code), list, code, name, false, true, 0
    from (values
        ('reason-establishment-opened', '01', 'Result of Amalgamation'),
        ('reason-establishment-opened', '06', 'New Provision'),
        ('reason-establishment-closed', '01', 'Result of Amalgamation/Merger')
    ) as standard (list, code, name)
    where not exists (
        select from code held
        where held.list = standard.list and (held.code = standard.code or lower(held.name) = lower(standard.name))
    )
    returning *
)
insert into gias_sharing.code_cache (id, list, code, name, is_retired, revision)
select id, list, code, name, is_retired, revision from added;
