-- name: ExtractFileInsert :one
insert into extract_files (
    definition_id, definition_version, run_id, name, format, run_as_id, user_groups, names_governors, replaces_missing,
    state, day, query, client, expires_at, created_at
) values (
    @definition_id, @definition_version, @run_id, @name, @format, @run_as_id, coalesce(@user_groups::text[], '{}'), @names_governors, @replaces_missing,
    'QUEUED', (@day::text)::date, @query, @client, @expires_at, @created_at
)
returning *;

-- name: ExtractFileAttach :exec
update extract_files set run_id = @run_id where id = @id;

-- name: ExtractFileBegin :execrows
update extract_files
set attempt = attempt + 1, state = 'WRITING', revision = @revision::integer, columns = @columns, rows_written = 0, rows_expected = @rows_expected::integer,
    failure = '', is_stored = true
where id = @id and attempt = @attempt;

-- name: ExtractFileProgress :exec
update extract_files set rows_written = @rows_written where id = any(@ids::uuid[]) and state = 'WRITING';

-- name: ExtractFileWritten :exec
update extract_files
set state = 'VERIFYING', rows_written = @rows_written, size = @size::bigint, sha256 = @sha256::text, transliterated = @transliterated,
    blocks = @blocks, sealed_key = @sealed_key
where id = @id and attempt = @attempt and state = 'WRITING';

-- name: ExtractFileVerificationAdd :exec
with audited as (
    insert into extract_verifications (file_id, attempt, failure)
    select @id, count(*) + 1, @failure::text from extract_verifications where file_id = @id
)
update extract_files f set state = 'VERIFIED' where f.id = @id and f.attempt = @file_attempt and f.state = 'VERIFYING' and @failure::text = '';

-- name: ExtractFileVerificationList :many
select * from extract_verifications where file_id = @file_id order by attempt;

-- name: ExtractFilePublish :execrows
update extract_files set state = 'PUBLISHED', published_at = @now::timestamptz where id = any(@ids::uuid[]) and state = 'VERIFIED';

-- name: ExtractFileFail :exec
update extract_files set state = 'FAILED', failure = @failure where id = @id and attempt = @attempt and state not in ('PUBLISHED', 'PURGED');

-- name: ExtractFileFailInterrupted :exec
-- Ends the files of runs that are over, and those of an earlier attempt at the given run.
update extract_files f set state = 'FAILED', failure = 'its run was interrupted'
where f.is_stored and f.state in ('QUEUED', 'WRITING', 'VERIFYING', 'VERIFIED')
  and (f.run_id = @run_id::bigint or not exists (select from job_runs r where r.id = f.run_id and r.finished_at is null));

-- name: ExtractFileGet :one
select sqlc.embed(f), (f.names_governors and erased_since(coalesce(f.written_at_revision, f.revision)))::boolean as holds_erased
from extract_files f where f.id = @id;

-- name: ExtractFileSetWrittenAt :exec
update extract_files set written_at_revision = @revision::integer where id = @id;

-- name: ExtractFileHistory :many
select * from extract_files
where definition_id = @definition_id::bigint and (@before::bigint = 0 or serial < @before::bigint)
order by serial desc limit @max_files;

-- name: ExtractFileLatest :many
-- The newest published file of each definition and format, of one day if that is given, even if it is gone before its time.
-- A file that holds another identity's view is not offered once the definition has stopped running as it.
select sqlc.embed(f), (f.names_governors and erased_since(f.revision))::boolean as holds_erased
from extract_definitions d
cross join unnest(d.formats) with ordinality as wanted (format, position)
join extract_files f on f.id = (
    select newest.id from extract_files newest
    where newest.definition_id = d.id and newest.format = wanted.format
      and (newest.state = 'PUBLISHED' or newest.state = 'PURGED' and newest.failure <> '')
      and (newest.run_as_id is null or newest.run_as_id = d.run_as_id)
      and (@day::text = '' or newest.day = nullif(@day::text, '')::date)
    order by newest.serial desc limit 1
)
where d.id = any(@definition_ids::bigint[])
order by d.id, wanted.position;

-- name: ExtractFileUntold :many
-- Marks and returns the failures that no retry has mended or still can.
update extract_files f set is_owner_told = true
where f.state = 'FAILED' and not f.is_owner_told and f.definition_id is not null
  and not exists (select from job_runs r where r.id = f.run_id and r.finished_at is null)
  and not exists (
      select from extract_files later
      where (later.definition_id, later.format, later.run_id) = (f.definition_id, f.format, f.run_id) and later.serial > f.serial)
returning f.*;

-- name: ExtractFileRetire :exec
-- Withdraws files that have expired, lost their definition, or are old and not the newest of their kind.
update extract_files f set state = 'PURGED', columns = null
where f.state = 'PUBLISHED' and case
    when f.expires_at is not null then f.expires_at <= @now::timestamptz
    when f.definition_id is null then true
    else f.published_at < @keep_from::timestamptz and (
        exists (
            select from extract_files later
            where (later.definition_id, later.format) = (f.definition_id, f.format) and later.state = 'PUBLISHED' and later.serial > f.serial)
        or not exists (select from extract_definitions d where d.id = f.definition_id and f.format = any(d.formats)))
    end;

-- name: ExtractFileWithdrawErased :exec
update extract_files set state = 'PURGED', failure = @reason, columns = null
where state = 'PUBLISHED' and names_governors and erased_since(coalesce(written_at_revision, revision));

-- name: ExtractFilePublished :many
select * from extract_files where is_stored and state = 'PUBLISHED';

-- name: ExtractFileSetMissing :exec
update extract_files f set is_missing = (@are_missing::boolean[])[array_position(@ids::uuid[], f.id)] where f.id = any(@ids::uuid[]);

-- name: ExtractFilePlain :many
select id from extract_files
where is_stored and state = 'PUBLISHED' and not is_missing and run_as_id is not null and blocks is null order by serial;

-- name: ExtractFileLockPlain :one
select * from extract_files where id = @id and state = 'PUBLISHED' and blocks is null for update skip locked;

-- name: ExtractFilePacked :exec
update extract_files set blocks = @blocks, sealed_key = @sealed_key where id = @id;

-- name: ExtractFileSealedByOthers :many
select id, sealed_key from extract_files where is_stored and not starts_with(sealed_key, @prefix::text);

-- name: ExtractFileReseal :exec
update extract_files set sealed_key = sqlc.arg(new)::text where id = @id and sealed_key = sqlc.arg(old)::text;

-- name: ExtractFileUnwanted :many
select id from extract_files where is_stored and state in ('FAILED', 'PURGED') order by serial limit 1000;

-- name: ExtractFileUnstored :exec
update extract_files set is_stored = false, columns = null, blocks = null, sealed_key = null where id = @id and state in ('FAILED', 'PURGED');

-- name: ExtractFileForget :exec
delete from extract_files
where not is_stored and (created_at < @created_before::timestamptz or expires_at < @expired_before::timestamptz);

-- name: ExportLock :exec
select pg_advisory_xact_lock(hashtextextended('gias.exports', 0));

-- name: ExportUsage :one
select count(*) filter (where client = @client::text) as by_client,
    coalesce(min(created_at) filter (where client = @client::text), @since::timestamptz)::timestamptz as oldest,
    count(*) filter (where run_as_id is null and state in ('QUEUED', 'WRITING', 'VERIFYING')) as anonymous_waiting,
    coalesce(sum(size) filter (where run_as_id is null and state = 'PUBLISHED'), 0)::bigint as anonymous_bytes
from extract_files where client is not null and created_at > @since::timestamptz;
