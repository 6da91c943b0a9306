-- name: PlanListEstablishments :many
select urn from establishment
where status_code in ('3', '4') or status_code = '1' and close_date > (@today::text)::date order by urn;

-- name: PlanListGroups :many
select uid from establishment_group
where status_code in ('PROPOSED_TO_OPEN', 'PROPOSED_TO_CLOSE') or status_code = 'OPEN' and close_date > (@today::text)::date order by uid;
