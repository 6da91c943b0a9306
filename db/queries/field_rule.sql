-- name: FieldRuleVersion :one
select version from field_rule_version;

-- name: FieldRuleVersionRaise :exec
update field_rule_version set version = default;

-- name: FieldRuleList :many
select * from field_rule order by record, field, applies_to;

-- name: FieldRuleDelete :exec
delete from field_rule where record = @record and field = @field and applies_to = @applies_to;

-- name: FieldRuleAdd :exec
insert into field_rule (
    record, field, applies_to, is_editable, is_required, max_length, pattern, minimum, maximum,
    readers, proposers, owner, approvers, trusted, needs_second_person, choices, pattern_hint
) values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17);

-- name: GovernorRoleList :many
select * from governor_role;

-- name: GovernorRoleSave :exec
insert into governor_role (code, post, needs_term_end, needs_email, needs_telephone, is_officer, is_organisation, shared_as, continues_as)
values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
on conflict (code) do update set post = $2, needs_term_end = $3, needs_email = $4, needs_telephone = $5, is_officer = $6,
    is_organisation = $7, shared_as = $8, continues_as = $9;
