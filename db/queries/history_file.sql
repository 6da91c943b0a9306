-- name: HistoryFileList :many
select to_char(day, 'YYYY-MM-DD') as day, name, size from history_file;

-- name: HistoryFileAdd :exec
insert into history_file (day, name, size)
select (@day::text)::date, unnest(@names::text[]), unnest(@sizes::bigint[])
on conflict do nothing;

-- name: HistoryLastDay :one
-- The latest UK day that the register speaks for, or nothing.
select coalesce(to_char(greatest(
    (select (max(applied_at) at time zone 'Europe/London')::date from revision),
    (select max(day) from history_file)), 'YYYY-MM-DD'), '')::text;
