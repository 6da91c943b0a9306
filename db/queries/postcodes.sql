-- name: PostcodeGet :one
select * from postcodes where postcode = @postcode;

-- name: PostcodesGet :many
select * from postcodes where postcode = any(@postcodes::text[]);

-- name: ConstituencyExclusionsList :many
select * from constituency_exclusions order by urn;

-- name: ConstituencyExclusionURNs :many
select urn from constituency_exclusions;

-- name: ConstituencyExclusionSave :one
-- A row that is already there is returned as it is.
insert into constituency_exclusions (urn, reason, added_by) values (@urn, @reason, @added_by)
on conflict (urn) do update set urn = excluded.urn
returning *;

-- name: ConstituencyExclusionDelete :execrows
delete from constituency_exclusions where urn = @urn;
