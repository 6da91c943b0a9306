-- +goose Up
-- The daily job marks the appointments that have not begun, under a revision like any other change.
alter table governor add is_upcoming boolean;
alter table gias_sharing.staff_record_cache add is_upcoming boolean;

create or replace view gias_sharing.vw_governor_cache_public as
select
    r.gid,
    r.urn,
    r.uid,
    r.role_code,
    (select name from gias_sharing.code_cache where (list, code) = ('governor-roles', r.role_code)) as role_name,
    r.title_code,
    (select name from gias_sharing.code_cache where (list, code) = ('titles', r.title_code)) as title_name,
    r.forename,
    r.middle_name,
    r.surname,
    r.appointing_body_code,
    (select name from gias_sharing.code_cache where (list, code) = ('governor-appointing-bodies', r.appointing_body_code)) as appointing_body_name,
    r.appointed_date,
    r.term_end_date,
    r.is_current,
    r.shared_from_gid,
    r.revision,
    r.is_upcoming
from gias_sharing.staff_record_cache r;
