-- name: BulkUpdateAdd :one
insert into bulk_update (
    kind, layout, state, file_name, header, notices, uploader, account_id, effective_date, note,
    is_indivisible, reverses_id, preview_revision, counts, created_at
) values ($1, $2, 'PREVIEWED', $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) returning id;

-- name: BulkUpdateGet :one
select * from bulk_update where id = $1;

-- name: BulkUpdateLock :one
select * from bulk_update where id = $1 for update;

-- name: BulkUpdateList :many
select * from bulk_update u
where u.id < @before and (@uploader::text = '' or u.uploader = @uploader)
    and (not @awaiting::boolean or exists (
        select from change_request r where r.set_id = u.set_id and r.state = 'SUBMITTED' and r.deciders && @grants::text[]))
order by u.id desc limit @max_rows;

-- name: BulkUpdateUndoing :one
-- How many requests an upload applied, and what the confirmed uploads that reverse it have come to.
select
    (select count(*) from change_request own where own.set_id = @set_id::bigint and own.state = 'APPLIED') as applied,
    count(*) filter (where r.state = 'APPLIED') as undone,
    count(*) filter (where u.state = 'QUEUED' or r.state in ('SUBMITTED', 'APPROVED')) as pending,
    coalesce(max(u.id), 0)::bigint as latest_id
from bulk_update u left join change_request r on r.set_id = u.set_id
where u.reverses_id = @id::bigint and u.state in ('QUEUED', 'COMPLETED');

-- name: BulkUpdateConfirm :exec
update bulk_update
set state = 'QUEUED', valid_only = $2, acknowledges_warnings = $3, user_groups = $4, run_id = $5
where id = $1;

-- name: BulkUpdateAttach :one
update bulk_update set run_id = $2 where id = $1 and state = 'QUEUED' returning *;

-- name: BulkUpdateFinish :exec
update bulk_update set state = $2, counts = $3, set_id = $4, revision = $5, failure = $6, finished_at = $7 where id = $1;

-- name: BulkUpdateDiscard :execrows
-- Takes one upload that never ran, and all that were left from before a time.
with discarded as (
    delete from bulk_update u
    where u.state = 'PREVIEWED' and u.id = @id or u.finished_at is null and u.created_at < @left_before returning u.id
)
delete from bulk_update_message m where m.upload_id in (select d.id from discarded d);

-- name: BulkMessageList :many
select * from bulk_update_message
where upload_id = @upload_id and line > @after and result = any(@results::text[])
    and coalesce((coalesce(reasons, '') <> '') = sqlc.narg(has_problems)::boolean, true)
order by line limit @max_rows;

-- name: BulkMessageDelete :exec
delete from bulk_update_message where upload_id = @upload_id and line = any(@lines::integer[]);

-- name: BulkUpdateListArchivable :many
select id, archive_key from bulk_update where finished_at < @cutoff::timestamptz and archived_at is null order by id;

-- name: BulkUpdateMarkArchived :execrows
with marked as (
    update bulk_update u set archived_at = @now::timestamptz where u.id = any(@ids::bigint[]) returning u.id
)
delete from bulk_update_message m where m.upload_id in (select k.id from marked k);

-- name: BulkMessageListArchivable :many
select * from archivable_message where upload_id = @upload_id and line > @after order by line limit @max_rows;
