-- name: WatermarkGet :one
select coalesce((select at from watermarks where name = @name), @otherwise::timestamptz)::timestamptz;

-- name: WatermarkSet :exec
insert into watermarks (name, at) values (@name, @at) on conflict (name) do update set at = excluded.at;
