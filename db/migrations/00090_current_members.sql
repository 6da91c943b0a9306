-- +goose Up
-- An establishment is a member until it leaves or closes. Official files give a closed one no leaving date.
create or replace view gias_sharing.vw_group_link_cache_public as
select
    r.urn,
    r.uid,
    r.joined_date,
    r.left_date,
    r.is_lead_centre,
    r.revision,
    r.left_date is null
        and not exists (select from gias_sharing.establishment_cache e where e.urn = r.urn and e.status_code = '2') as is_current
from gias_sharing.group_link_cache r;
