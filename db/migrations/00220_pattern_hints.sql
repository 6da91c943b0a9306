-- +goose Up

-- What a pattern asks for, in words that follow "must be".
alter table field_rule add pattern_hint text;

update field_rule set pattern_hint = '8 digits, or 2 letters and then 6 digits' where pattern = '[A-Z0-9]{2}[0-9]{6}';
update field_rule_version set version = default;
