-- +goose Up
-- Rules are layers: a null setting is inherited from the next more general rule.
create table field_rule (
    record text not null,
    -- A catalogue name, '(create)', '(remove)', or empty for all of them.
    field text not null,
    -- A type's code, a family of types, or empty for all of them.
    applies_to text not null,
    is_editable boolean,
    is_required boolean,
    max_length integer,
    pattern text,
    minimum integer,
    maximum integer,
    readers text[],
    proposers text[],
    owner text references user_groups,
    approvers text[],
    trusted text[],
    needs_second_person boolean,
    primary key (record, field, applies_to)
);

-- Raised by every change to the rules. A node checks it before each use of the rules that it holds.
create table field_rule_version (
    singleton boolean primary key default true check (singleton),
    version uuid not null default gen_random_uuid()
);
insert into field_rule_version default values;

insert into field_rule (record, field, applies_to, proposers, owner, approvers)
select record, '', family, proposers::text[], owner, approvers::text[]
from (values ('establishment'), ('membership'), ('establishment_link')) as records (record), (values
    ('maintained', '{school,trust}', 'local-authority', '{dfe-maintained}'),
    ('academy', '{school,trust}', 'dfe-academies', '{}'),
    ('independent', '{school}', 'dfe-independent', '{}'),
    ('childrens-centre', '{}', 'local-authority', '{}'),
    ('other', '{school}', 'back-office', '{}')
) as families (family, proposers, owner, approvers);

insert into field_rule (record, field, applies_to, proposers, owner, approvers)
select record, '', family, proposers::text[], owner, approvers::text[]
from (values ('establishment_group'), ('group_link')) as records (record), (values
    ('academy-trust', '{trust}', 'dfe-academies', '{}'),
    ('school-group', '{school,trust}', 'local-authority', '{dfe-maintained}'),
    ('centre-group', '{}', 'local-authority', '{}')
) as families (family, proposers, owner, approvers);

-- Schools and trusts keep their own governors. Local authorities have no part in that.
insert into field_rule (record, field, applies_to, owner, trusted, readers) values
    ('governor', '', 'maintained', 'dfe-maintained', '{school}', '{school,dfe-maintained}'),
    ('governor', '', 'school-group', 'dfe-maintained', '{school}', '{school,dfe-maintained}'),
    ('governor', '', 'academy', 'dfe-academies', '{school,trust}', '{school,trust,dfe-academies}'),
    ('governor', '', 'academy-trust', 'dfe-academies', '{trust}', '{trust,dfe-academies}');

insert into field_rule (record, field, applies_to, trusted) values
    ('establishment', 'telephone', '', '{school}'),
    ('establishment', 'website', '', '{school}');

-- An authority does not open its own schools, change their kind or hand them to another.
insert into field_rule (record, field, applies_to, proposers, owner)
select 'establishment', field, 'maintained', '{local-authority}', 'dfe-maintained'
from unnest(array['(create)', 'type', 'localAuthority']) as field;

-- The academies team closes a maintained school that converts, and links it to its successor.
insert into field_rule (record, field, applies_to, approvers)
select 'establishment', field, 'maintained', '{dfe-maintained,dfe-academies}'
from unnest(array['status', 'closeDate', 'reasonClosed']) as field;
update field_rule set approvers = '{dfe-maintained,dfe-academies}'
where record in ('establishment_link', 'membership') and applies_to = 'maintained';

-- A group's status follows from its dates, unless back office marks it as created in error.
insert into field_rule (record, field, applies_to, proposers, owner, approvers)
values ('establishment_group', 'status', '', '{}', 'back-office', '{}');

insert into field_rule (record, field, applies_to, is_required, max_length, pattern, minimum) values
    ('establishment', 'name', '', true, 100, null, null),
    ('establishment', 'ukprn', '', null, null, null, 10000000),
    ('establishment', 'establishmentNumber', '', null, null, null, 1),
    ('establishment_group', 'name', '', true, 200, null, null),
    ('establishment_group', 'ukprn', '', null, null, null, 10000000),
    ('establishment_group', 'companiesHouseNumber', '', null, null, '[A-Z0-9]{2}[0-9]{6}', null);
