-- name: PlanListEstablishments :many
select urn from establishment
where status_code in ('3', '4') or status_code = '1' and close_date > (@today::text)::date order by urn;

-- name: PlanListGroups :many
select uid from establishment_group
where status_code in ('PROPOSED_TO_OPEN', 'PROPOSED_TO_CLOSE') or status_code = 'OPEN' and close_date > (@today::text)::date order by uid;

-- name: PlanListSpells :many
select urn, uid, spell from membership
where is_public and left_date_basis is null and coalesce(left_date, joined_date) > (@today::text)::date order by urn, uid, spell;
