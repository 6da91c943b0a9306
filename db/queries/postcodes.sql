-- name: PostcodeGet :one
select * from postcodes where postcode = @postcode;

-- name: PostcodesGet :many
select * from postcodes where postcode = any(@postcodes::text[]);

-- name: PostcodesOfEstablishments :many
-- What the register knows of each postcode, from an open establishment there if it can, and the newest of those.
select distinct on (postcode)
    postcode::text, easting, northing, district_code, ward_code, constituency_code, urban_rural_code, msoa_code, lsoa_code
from establishment
where postcode = any(@postcodes::text[]) and is_public and easting is not null and northing is not null and areas_are_stale is not true
order by postcode, status_code = '2', urn desc;

-- name: PostcodesFormerlyHeld :many
-- The last state in which each establishment was at each of the postcodes beyond doubt, with a position if it ever had one.
select distinct on (id, fields->>'postcode') id, fields
from record_version
where record = 'establishment' and id = any(@urns::integer[]) and coalesce(fields->>'postcode', '') = any(@postcodes::text[])
    and fields is not null and fields->>'areasAreStale' is null
order by id, fields->>'postcode', fields->>'easting' is null, revision desc;

-- name: AuthorityAreas :many
-- The region and GSS code that most of each authority's establishments have.
select local_authority_code::text,
    coalesce(mode() within group (order by region_code), '')::text as region_code,
    coalesce(mode() within group (order by gss_local_authority_code), '')::text as gss_code
from establishment
where local_authority_code = any(@authorities::text[]) and status_code <> '2' and is_public
group by local_authority_code;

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
