-- name: UKRLPClaimsList :many
select ukprn, identifier from ukrlp_claims where scope = @scope order by ukprn;

-- name: UKRLPClaimsDelete :many
delete from ukrlp_claims where scope = @scope and (@everything::boolean or ukprn = any(@ukprns::integer[]))
returning identifier;

-- name: UKRLPClaimsAdd :exec
insert into ukrlp_claims (scope, ukprn, identifier)
select @scope, unnest(@ukprns::integer[]), unnest(@identifiers::text[])
on conflict do nothing;

-- name: UKPRNLogAdd :exec
insert into ukprn_log (run_id, scope, updated_since, checked, changed, conflicts, cause)
values (@run_id, @scope, @updated_since, @checked, @changed, @conflicts, @cause);

-- name: UKPRNLogList :many
select * from ukprn_log where scope = @scope order by id desc limit @max_rows;
