-- +goose Up
-- Public reads come from these views alone. Each lists its columns, so that a new one is never
-- published by accident. Names are looked up on reading, so renaming a code touches one row.

-- For each establishment, its present group of each kind, which is null if all such memberships have ended.
create view gias_sharing.affiliation as
select distinct on (urn, kind)
    urn,
    kind,
    case when left_date is null then uid end as uid,
    case when left_date is null then name end as name
from (
    select m.urn, m.uid, m.joined_date, m.left_date, g.name,
        case g.type_code when '01' then 'federation' when '05' then 'sponsor' else 'trust' end as kind
    from gias_sharing.group_link_cache m
    join gias_sharing.establishment_group_cache g on g.uid = m.uid
    where g.type_code in ('01', '02', '05', '06', '10', '11')
) tie
order by urn, kind, left_date is not null, joined_date desc nulls last, tie.uid desc;

create view gias_sharing.vw_code_cache_public as
select
    r.id,
    r.list,
    r.code,
    r.name,
    r.legacy_id,
    r.parent_code,
    r.is_retired,
    r.revision
from gias_sharing.code_cache r;

create view gias_sharing.vw_establishment_cache_public as
select
    r.urn,
    r.name,
    r.local_authority_code,
    (select name from gias_sharing.code_cache where (list, code) = ('local-authorities', r.local_authority_code)) as local_authority_name,
    r.establishment_number,
    r.ukprn,
    r.type_code,
    (select name from gias_sharing.code_cache where (list, code) = ('establishment-types', r.type_code)) as type_name,
    r.type_group_code,
    (select name from gias_sharing.code_cache where (list, code) = ('establishment-type-groups', r.type_group_code)) as type_group_name,
    r.status_code,
    (select name from gias_sharing.code_cache where (list, code) = ('establishment-statuses', r.status_code)) as status_name,
    r.reason_opened_code,
    (select name from gias_sharing.code_cache where (list, code) = ('reason-establishment-opened', r.reason_opened_code)) as reason_opened_name,
    r.open_date,
    r.reason_closed_code,
    (select name from gias_sharing.code_cache where (list, code) = ('reason-establishment-closed', r.reason_closed_code)) as reason_closed_name,
    r.close_date,
    r.phase_code,
    (select name from gias_sharing.code_cache where (list, code) = ('education-phases', r.phase_code)) as phase_name,
    r.statutory_low_age,
    r.statutory_high_age,
    r.boarders_code,
    (select name from gias_sharing.code_cache where (list, code) = ('provision-boarding', r.boarders_code)) as boarders_name,
    r.nursery_provision_code,
    (select name from gias_sharing.code_cache where (list, code) = ('provision-nurseries', r.nursery_provision_code)) as nursery_provision_name,
    r.sixth_form_code,
    (select name from gias_sharing.code_cache where (list, code) = ('provision-official-sixth-forms', r.sixth_form_code)) as sixth_form_name,
    r.gender_code,
    (select name from gias_sharing.code_cache where (list, code) = ('genders', r.gender_code)) as gender_name,
    r.religious_character_code,
    (select name from gias_sharing.code_cache where (list, code) = ('religious-characters', r.religious_character_code)) as religious_character_name,
    r.religious_ethos_code,
    (select name from gias_sharing.code_cache where (list, code) = ('religious-ethos', r.religious_ethos_code)) as religious_ethos_name,
    r.diocese_code,
    (select name from gias_sharing.code_cache where (list, code) = ('dioceses', r.diocese_code)) as diocese_name,
    r.admissions_policy_code,
    (select name from gias_sharing.code_cache where (list, code) = ('admissions-policies', r.admissions_policy_code)) as admissions_policy_name,
    r.capacity,
    r.special_classes_code,
    (select name from gias_sharing.code_cache where (list, code) = ('provision-special-classes', r.special_classes_code)) as special_classes_name,
    r.census_date,
    r.number_of_pupils,
    r.number_of_boys,
    r.number_of_girls,
    r.free_school_meals_pupils,
    r.free_school_meals_percentage,
    r.imported_trust_flag_code,
    r.imported_trust_uid,
    r.imported_trust_name,
    r.imported_sponsor_flag_code,
    r.imported_sponsor_name,
    r.imported_federation_flag_code,
    r.imported_federation_uid,
    r.imported_federation_name,
    r.fehe_identifier,
    r.further_education_type_code,
    (select name from gias_sharing.code_cache where (list, code) = ('further-education-types', r.further_education_type_code)) as further_education_type_name,
    r.last_changed_date,
    r.street,
    r.locality,
    r.address3,
    r.town,
    r.county_code,
    (select name from gias_sharing.code_cache where (list, code) = ('counties', r.county_code)) as county_name,
    r.postcode,
    r.country_code,
    (select name from gias_sharing.code_cache where (list, code) = ('nationalities', r.country_code)) as country_name,
    r.uprn,
    r.site_name,
    r.website,
    r.telephone,
    r.head_title_code,
    (select name from gias_sharing.code_cache where (list, code) = ('titles', r.head_title_code)) as head_title_name,
    r.head_first_name,
    r.head_last_name,
    r.head_job_title,
    r.proprietor_name,
    r.inspectorate_code,
    (select name from gias_sharing.code_cache where (list, code) = ('inspectorates', r.inspectorate_code)) as inspectorate_name,
    r.bso_inspectorate_code,
    (select name from gias_sharing.code_cache where (list, code) = ('inspectorate-names', r.bso_inspectorate_code)) as bso_inspectorate_name,
    r.inspectorate_report,
    r.last_inspection_date,
    r.next_inspection_date,
    r.ofsted_rating_code,
    (select name from gias_sharing.code_cache where (list, code) = ('ofsted-ratings', r.ofsted_rating_code)) as ofsted_rating_name,
    r.ofsted_inspection_date,
    r.teenage_mothers_code,
    (select name from gias_sharing.code_cache where (list, code) = ('teenage-mothers-provisions', r.teenage_mothers_code)) as teenage_mothers_name,
    r.teenage_mothers_places,
    r.childcare_facilities_code,
    (select name from gias_sharing.code_cache where (list, code) = ('childcare-facilities', r.childcare_facilities_code)) as childcare_facilities_name,
    r.pru_sen_provision_code,
    (select name from gias_sharing.code_cache where (list, code) = ('prusens', r.pru_sen_provision_code)) as pru_sen_provision_name,
    r.pru_ebd_provision_code,
    (select name from gias_sharing.code_cache where (list, code) = ('pruebds', r.pru_ebd_provision_code)) as pru_ebd_provision_name,
    r.pru_places,
    r.pru_full_time_provision_code,
    (select name from gias_sharing.code_cache where (list, code) = ('pru-fulltime-provisions', r.pru_full_time_provision_code)) as pru_full_time_provision_name,
    r.pru_educated_by_others_code,
    (select name from gias_sharing.code_cache where (list, code) = ('pru-educated-by-others', r.pru_educated_by_others_code)) as pru_educated_by_others_name,
    r.section41_approval_code,
    (select name from gias_sharing.code_cache where (list, code) = ('section41-approved', r.section41_approval_code)) as section41_approval_name,
    r.sen_provisions,
    r.resourced_provision_type_code,
    (select name from gias_sharing.code_cache where (list, code) = ('type-of-resourced-provisions', r.resourced_provision_type_code)) as resourced_provision_type_name,
    r.resourced_provision_on_roll,
    r.resourced_provision_capacity,
    r.sen_unit_on_roll,
    r.sen_unit_capacity,
    r.sen_pupils_with_statement,
    r.sen_pupils_without_statement,
    r.boarding_establishment_code,
    (select name from gias_sharing.code_cache where (list, code) = ('boarding-establishment', r.boarding_establishment_code)) as boarding_establishment_name,
    r.region_code,
    (select name from gias_sharing.code_cache where (list, code) = ('government-office-regions', r.region_code)) as region_name,
    r.district_code,
    (select name from gias_sharing.code_cache where (list, code) = ('administrative-districts', r.district_code)) as district_name,
    r.ward_code,
    (select name from gias_sharing.code_cache where (list, code) = ('administrative-wards', r.ward_code)) as ward_name,
    r.constituency_code,
    (select name from gias_sharing.code_cache where (list, code) = ('parliamentary-constituencies', r.constituency_code)) as constituency_name,
    r.urban_rural_code,
    (select name from gias_sharing.code_cache where (list, code) = ('urban-rural', r.urban_rural_code)) as urban_rural_name,
    r.msoa_code,
    (select name from gias_sharing.code_cache where (list, code) = ('msoas', r.msoa_code)) as msoa_name,
    r.lsoa_code,
    (select name from gias_sharing.code_cache where (list, code) = ('lsoas', r.lsoa_code)) as lsoa_name,
    r.areas_are_stale,
    r.gss_local_authority_code,
    r.easting,
    r.northing,
    r.previous_local_authority_code,
    (select name from gias_sharing.code_cache where (list, code) = ('local-authorities', r.previous_local_authority_code)) as previous_local_authority_name,
    r.previous_establishment_number,
    r.quality_assurance_body_code,
    (select name from gias_sharing.code_cache where (list, code) = ('quality-assurance-body-name', r.quality_assurance_body_code)) as quality_assurance_body_name,
    r.quality_assurance_report,
    r.accreditation_code,
    (select name from gias_sharing.code_cache where (list, code) = ('establishment-accredited', r.accreditation_code)) as accreditation_name,
    r.accreditation_expiry_date,
    r.companies_house_number,
    case when trust.urn is null then r.imported_trust_uid else trust.uid end as trust_uid,
    case when trust.urn is null then r.imported_trust_name else trust.name end as trust_name,
    sponsor.uid as sponsor_uid,
    case when sponsor.urn is null then r.imported_sponsor_name else sponsor.name end as sponsor_name,
    case when federation.urn is null then r.imported_federation_uid else federation.uid end as federation_uid,
    case when federation.urn is null then r.imported_federation_name else federation.name end as federation_name,
    r.revision
from gias_sharing.establishment_cache r
-- `distinct on` shows the planner that a join adds no rows, so that it can drop one that a query does not use.
left join (select distinct on (urn) * from gias_sharing.affiliation where kind = 'trust') trust on trust.urn = r.urn
left join (select distinct on (urn) * from gias_sharing.affiliation where kind = 'sponsor') sponsor on sponsor.urn = r.urn
left join (select distinct on (urn) * from gias_sharing.affiliation where kind = 'federation') federation on federation.urn = r.urn;

create view gias_sharing.vw_establishment_group_cache_public as
select
    r.uid,
    r.name,
    r.group_id,
    r.type_code,
    (select name from gias_sharing.code_cache where (list, code) = ('group-types', r.type_code)) as type_name,
    r.status_code,
    (select name from gias_sharing.code_cache where (list, code) = ('group-statuses', r.status_code)) as status_name,
    r.companies_house_number,
    r.ukprn,
    r.open_date,
    r.incorporated_date,
    r.close_date,
    r.street,
    r.locality,
    r.address3,
    r.town,
    r.county_code,
    (select name from gias_sharing.code_cache where (list, code) = ('counties', r.county_code)) as county_name,
    r.postcode,
    r.head_title_code,
    (select name from gias_sharing.code_cache where (list, code) = ('titles', r.head_title_code)) as head_title_name,
    r.head_first_name,
    r.head_last_name,
    r.local_authority_code,
    (select name from gias_sharing.code_cache where (list, code) = ('local-authorities', r.local_authority_code)) as local_authority_name,
    r.revision
from gias_sharing.establishment_group_cache r;

create view gias_sharing.vw_group_link_cache_public as
select
    r.urn,
    r.uid,
    r.joined_date,
    r.left_date,
    r.is_lead_centre,
    r.revision
from gias_sharing.group_link_cache r;

create view gias_sharing.vw_establishment_link_cache_public as
select
    r.urn,
    r.linked_urn,
    r.type_code,
    (select name from gias_sharing.code_cache where (list, code) = ('establishment-link-types', r.type_code)) as type_name,
    r.established_date,
    r.revision
from gias_sharing.establishment_link_cache r;

create view gias_sharing.vw_linked_group_cache_public as
select
    r.uid,
    r.linked_uid,
    r.type_code,
    (select name from gias_sharing.code_cache where (list, code) = ('group-link-types', r.type_code)) as type_name,
    r.established_date,
    r.revision
from gias_sharing.linked_group_cache r;

create view gias_sharing.vw_governor_cache_public as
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
    r.revision
from gias_sharing.staff_record_cache r;

create view gias_sharing.vw_published_public as
select p.revision, p.cache_epoch, c.identity
from gias_sharing.published p, revision_counter c;

create view gias_sharing.vw_revision_public as
select r.revision, r.applied_at, r.source
from revision r
where r.revision <= (select revision from gias_sharing.published);

-- A governor who has left public view keeps entries and versions here, but they hold no values.
create view gias_sharing.vw_history_public as
select
    h.revision,
    h.position,
    h.record,
    h.id,
    h.other_id,
    h.urn,
    h.uid,
    case h.kind when 'SHOWN' then 'CREATED' when 'HIDDEN' then 'WITHDRAWN' else h.kind end as kind,
    h.field,
    case when h.record <> 'governor' or h.field in ('urn', 'uid') or g.gid is not null then h.old_value end as old_value,
    case when h.record <> 'governor' or h.field in ('urn', 'uid') or g.gid is not null then h.new_value end as new_value
from history h
left join lateral (
    select gid from gias_sharing.staff_record_cache where gid = h.id and h.record = 'governor' and h.field is not null limit 1
) g on true
where h.is_public and h.revision <= (select revision from gias_sharing.published);

create view gias_sharing.vw_record_version_public as
select
    v.record,
    v.id,
    v.other_id,
    v.urn,
    v.uid,
    v.revision,
    v.until_revision,
    case when v.record <> 'governor' or g.gid is not null then v.fields end as fields
from record_version v
left join lateral (
    select gid from gias_sharing.staff_record_cache where gid = v.id and v.record = 'governor' limit 1
) g on true
where v.was_public and v.until_revision <= (select revision from gias_sharing.published);
