-- name: HistoryAllowRewrite :exec
-- Lifts the append-only guard for this transaction, to erase or re-encrypt personal values.
select set_config('gias.rewriting_personal_values', 'on', true);

-- name: HistoryEraseGovernors :exec
with versions as (
    update record_version v set fields = null where v.record = 'governor' and v.id = any(@gids::integer[])
), imported as (
    -- The row stays, so that the next import does not bring the governor back.
    update imported_row i set cells = '' where i.record = 'governor' and i.id = any(@gids::integer[])
)
update history h set old_value = null, new_value = null
where h.record = 'governor' and h.id = any(@gids::integer[]) and h.field not in ('urn', 'uid');
