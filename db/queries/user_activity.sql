-- name: UserActivityAdd :exec
insert into user_activity (account_id, actor, action, subject, detail)
values (@account_id, @actor, @action, @subject, @detail);

-- name: UserActivityList :many
select * from user_activity u
where u.id < @before
  and (@actor::text = '' or account_id = (select a.id from accounts a where a.email = @actor) or (account_id is null and actor = @actor))
  and (@subject::text = '' or subject = @subject)
  and (@action::text = '' or action = @action)
order by id desc
limit @max_rows;
