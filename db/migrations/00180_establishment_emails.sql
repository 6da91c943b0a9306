-- +goose Up
alter table establishment add column main_email text, add column alternative_email text;

insert into user_groups (code, name, scope_kind) values ('partner-contacts', 'Partner who is given contact details', 'NONE')
on conflict do nothing;

insert into field_rule (record, field, applies_to, trusted, readers)
select 'establishment', field, '', '{school}', '{school,trust,local-authority,dfe-academies,dfe-maintained,dfe-independent,partner-contacts}'
from unnest('{mainEmail,alternativeEmail}'::text[]) as field;

update field_rule_version set version = default;
