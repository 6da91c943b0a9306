-- name: SignInPagesClear :exec
delete from sign_in_pages where run_id = @run_id;

-- name: SignInPageAdd :exec
insert into sign_in_pages (run_id, page, body) values (@run_id, @page, @body);

-- name: SignInPageGet :one
select body from sign_in_pages where run_id = @run_id and page = @page;

-- name: SignInLogAdd :exec
insert into sign_in_log (run_id, user_id, email, outcome) values (@run_id, @user_id, @email, @outcome);

-- name: SignInLogList :many
select * from sign_in_log where run_id = @run_id and id > @after order by id limit @max_rows;

-- name: SignInSyncPurge :exec
with pages as (delete from sign_in_pages where fetched_at < now() - interval '1 year')
delete from sign_in_log where logged_at < now() - interval '1 year';
