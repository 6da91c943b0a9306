-- name: CompanyProfilesList :many
select * from company_profiles;

-- name: CompanyProfileSave :exec
insert into company_profiles (number, profile, fetched_at) values (@number, @profile, @fetched_at)
on conflict (number) do update
set profile = excluded.profile, fetched_at = excluded.fetched_at, failure = '', tried_at = excluded.tried_at;

-- name: CompanyProfileFail :exec
insert into company_profiles (number, failure) values (@number, @failure)
on conflict (number) do update set failure = excluded.failure, tried_at = excluded.tried_at;

-- name: CompanyProfilesKeepOnly :exec
delete from company_profiles where number <> all(@numbers::text[]);

-- name: CompaniesHouseCallTake :execrows
update companies_house_calls set free_at = now() + make_interval(secs => @seconds)
where slot = (
    select free.slot from companies_house_calls free
    where free.slot <= @slots and free.free_at <= now()
    order by free.slot limit 1 for update skip locked
);

-- name: CompaniesHouseCallsFree :one
select min(free_at)::timestamptz as first_at, max(free_at)::timestamptz as last_at
from companies_house_calls where slot <= @slots;

-- name: CompaniesHouseCallsSuspend :exec
update companies_house_calls set free_at = @until
where slot in (select due.slot from companies_house_calls due where due.free_at < @until order by due.slot for update);
