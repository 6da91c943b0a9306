-- +goose Up
-- The codes that a field may hold.
alter table field_rule add column choices text[];

insert into field_rule (record, field, applies_to, choices)
select record, field, unnest(applies_to::text[]), choices::text[]
from (values
    ('establishment', 'phase', '{""}', '{0}'),
    ('establishment', 'phase', '{01,34}', '{1,2,3,4,5,6,7}'),
    ('establishment', 'phase', '{02,03,05,28,40,41,49}', '{2,3,4,5,6,7}'),
    ('establishment', 'phase', '{35}', '{2,3,4,5,7}'),
    ('establishment', 'phase', '{15}', '{1}'),
    ('establishment', 'phase', '{18,39,45,46,57}', '{6}'),
    ('governor', 'role', '{"",57}', '{}'),
    ('governor', 'role', '{maintained}', '{1,2,15,16}'),
    ('governor', 'role', '{academy}', '{3,4,5,6,7,8,9,11,13,17,20,24}'),
    ('governor', 'role', '{academy-in-multi-academy-trust}', '{8,9,11,13,17,20}'),
    ('governor', 'role', '{academy-in-single-academy-trust}', '{3,4,5,6,7,17,24}'),
    ('governor', 'role', '{federation}', '{1,2,16}'),
    ('governor', 'role', '{multi-academy-trust}', '{3,4,5,6,7,10,12,18,19}'),
    ('governor', 'role', '{single-academy-trust}', '{3,4,5,6,7,24}'),
    ('governor', 'role', '{secure-academy-trust}', '{3,4,6,7,21,22,23}')
) as standard (record, field, applies_to, choices)
on conflict (record, field, applies_to) do update set choices = excluded.choices;

update field_rule_version set version = default;
