-- name: PartnerUsageAdd :exec
insert into partner_usage (account_id, day, interface, operation, requests, refused, cost)
values (@account_id, (@day::text)::date, @interface, @operation, @requests, @refused, @cost)
on conflict (account_id, day, interface, operation) do update set
    requests = partner_usage.requests + excluded.requests,
    refused = partner_usage.refused + excluded.refused,
    cost = partner_usage.cost + excluded.cost;

-- name: PartnerUsageList :many
select to_char(day, 'YYYY-MM-DD') as day, interface, operation, requests, refused, cost from partner_usage
where account_id = @account_id and day >= (@since::text)::date
order by day desc, interface, operation;

-- name: DeprecatedUseAdd :exec
insert into deprecated_use (coordinate, account_id, requests, last_used_at)
values (@coordinate, nullif(@account_id::bigint, 0), @requests, now())
on conflict (coordinate, account_id) do update set requests = deprecated_use.requests + excluded.requests, last_used_at = now();

-- name: DeprecatedUseList :many
select u.coordinate, coalesce(a.email, '')::text as email, u.requests, u.last_used_at
from deprecated_use u left join accounts a on a.id = u.account_id;
