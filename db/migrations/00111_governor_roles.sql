-- +goose Up
-- What the rules know about each code in the list of governors' roles. One with no row has none of these traits.
create table governor_role (
    code text primary key,
    -- Only one person at a time may hold the roles that have the same post.
    post text not null default '',
    needs_term_end boolean not null default false,
    needs_email boolean not null default false,
    needs_telephone boolean not null default false,
    is_officer boolean not null default false,
    is_organisation boolean not null default false,
    shared_as text not null default '',
    continues_as text not null default ''
);

insert into governor_role (code, post, needs_term_end, needs_email, needs_telephone, is_officer, shared_as, continues_as) values
    ('1', 'chair', true, true, true, false, '', '2'),
    ('2', '', true, false, false, false, '', ''),
    ('3', 'chair of trustees', true, true, false, false, '', '4'),
    ('4', '', true, false, false, false, '', ''),
    ('6', 'accounting officer', false, true, false, true, '', ''),
    ('7', 'financial officer', false, true, false, true, '', ''),
    ('8', 'local chair', true, true, true, false, '', '9'),
    ('9', '', true, false, false, false, '', ''),
    ('10', '', false, false, false, false, '11', ''),
    ('11', 'local chair', true, false, false, false, '', ''),
    ('12', '', false, false, false, false, '13', ''),
    ('13', '', true, false, false, false, '', ''),
    ('15', 'professional', false, true, false, true, '', ''),
    ('16', 'professional', false, true, false, true, '', ''),
    ('17', 'professional', false, true, false, true, '', ''),
    ('18', 'professional', false, true, false, true, '', ''),
    ('19', '', false, false, false, true, '20', ''),
    ('20', 'professional', false, false, false, true, '', ''),
    ('23', 'professional', false, true, false, true, '', ''),
    ('24', 'trust''s professional', false, true, false, true, '', '');
insert into governor_role (code, is_organisation) values ('22', true);

update field_rule_version set version = default;
