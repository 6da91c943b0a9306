-- +goose Up
create temporary table snapshot_file (position serial, name text, description text) on commit drop;
insert into snapshot_file (name, description) values
    ('snapshot_codes', 'Snapshot for programs: every code list'),
    ('snapshot_establishments', 'Snapshot for programs: establishments'),
    ('snapshot_groups', 'Snapshot for programs: groups'),
    ('snapshot_memberships', 'Snapshot for programs: present and past memberships'),
    ('snapshot_links', 'Snapshot for programs: links between establishments'),
    ('snapshot_group_links', 'Snapshot for programs: links between groups'),
    ('snapshot_governors', 'Snapshot for programs: governors');

update extract_definitions set name = name || '_own' || id where name in (select name from snapshot_file);

insert into extract_definitions (name, description, is_standard, is_public, formats)
select name, description, true, true, '{JSON_LINES,PARQUET}' from snapshot_file order by position;
