-- name: EmailCreate :one
insert into emails (account_id, subject, body, path) values (@account_id, @subject, @body, @path) returning id;

-- name: EmailToSend :one
select e.subject, e.body, e.path, a.email as address
from emails e join accounts a on a.id = e.account_id
where e.id = @id and a.disabled_at is null;

-- name: EmailDelete :exec
-- This also sweeps up the emails whose jobs gave up long ago.
delete from emails where id = @id or created_at < now() - interval '30 days';
