SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA gias_sharing;
CREATE SCHEMA master_provider;
CREATE TYPE public.river_job_state AS ENUM (
    'available',
    'cancelled',
    'completed',
    'discarded',
    'pending',
    'retryable',
    'running',
    'scheduled'
);
CREATE FUNCTION public.keep_the_past() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if tg_op <> 'UPDATE' or current_setting('gias.rewriting_personal_values', true) is distinct from 'on' then
        raise exception '% is append-only', tg_table_name;
    end if;
    return null;
end
$$;
CREATE FUNCTION public.river_job_state_in_bitmask(bitmask bit, state public.river_job_state) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE state
        WHEN 'available' THEN get_bit(bitmask, 7)
        WHEN 'cancelled' THEN get_bit(bitmask, 6)
        WHEN 'completed' THEN get_bit(bitmask, 5)
        WHEN 'discarded' THEN get_bit(bitmask, 4)
        WHEN 'pending'   THEN get_bit(bitmask, 3)
        WHEN 'retryable' THEN get_bit(bitmask, 2)
        WHEN 'running'   THEN get_bit(bitmask, 1)
        WHEN 'scheduled' THEN get_bit(bitmask, 0)
        ELSE 0
    END = 1;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE gias_sharing.establishment_group_cache (
    uid integer NOT NULL,
    name text NOT NULL,
    group_id text,
    type_code text,
    status_code text,
    companies_house_number text,
    ukprn integer,
    open_date date,
    incorporated_date date,
    close_date date,
    street text,
    locality text,
    address3 text,
    town text,
    county_code text,
    postcode text,
    head_title_code text,
    head_first_name text,
    head_last_name text,
    local_authority_code text,
    revision integer NOT NULL
);
CREATE TABLE gias_sharing.group_link_cache (
    urn integer NOT NULL,
    uid integer NOT NULL,
    joined_date date,
    left_date date,
    is_lead_centre boolean,
    revision integer NOT NULL
);
CREATE VIEW gias_sharing.affiliation AS
 SELECT DISTINCT ON (tie.urn, tie.kind) tie.urn,
    tie.kind,
        CASE
            WHEN (tie.left_date IS NULL) THEN tie.uid
            ELSE NULL::integer
        END AS uid,
        CASE
            WHEN (tie.left_date IS NULL) THEN tie.name
            ELSE NULL::text
        END AS name
   FROM ( SELECT m.urn,
            m.uid,
            m.joined_date,
            m.left_date,
            g.name,
                CASE g.type_code
                    WHEN '01'::text THEN 'federation'::text
                    WHEN '05'::text THEN 'sponsor'::text
                    ELSE 'trust'::text
                END AS kind
           FROM (gias_sharing.group_link_cache m
             JOIN gias_sharing.establishment_group_cache g ON ((g.uid = m.uid)))
          WHERE (g.type_code = ANY (ARRAY['01'::text, '02'::text, '05'::text, '06'::text, '10'::text, '11'::text]))) tie
  ORDER BY tie.urn, tie.kind, (tie.left_date IS NOT NULL), tie.joined_date DESC NULLS LAST, tie.uid DESC;
CREATE TABLE gias_sharing.code_cache (
    id integer NOT NULL,
    list text NOT NULL,
    code text NOT NULL,
    name text NOT NULL,
    legacy_id integer,
    parent_code text,
    is_retired boolean NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE gias_sharing.establishment_cache (
    urn integer NOT NULL,
    name text NOT NULL,
    local_authority_code text,
    establishment_number integer,
    ukprn integer,
    type_code text,
    type_group_code text,
    status_code text,
    reason_opened_code text,
    open_date date,
    reason_closed_code text,
    close_date date,
    phase_code text,
    statutory_low_age integer,
    statutory_high_age integer,
    boarders_code text,
    nursery_provision_code text,
    sixth_form_code text,
    gender_code text,
    religious_character_code text,
    religious_ethos_code text,
    diocese_code text,
    admissions_policy_code text,
    capacity integer,
    special_classes_code text,
    census_date date,
    number_of_pupils integer,
    number_of_boys integer,
    number_of_girls integer,
    free_school_meals_pupils integer,
    free_school_meals_percentage numeric,
    imported_trust_flag_code text,
    imported_trust_uid integer,
    imported_trust_name text,
    imported_sponsor_flag_code text,
    imported_sponsor_name text,
    imported_federation_flag_code text,
    imported_federation_uid integer,
    imported_federation_name text,
    fehe_identifier text,
    further_education_type_code text,
    last_changed_date date,
    street text,
    locality text,
    address3 text,
    town text,
    county_code text,
    postcode text,
    country_code text,
    uprn text,
    site_name text,
    website text,
    telephone text,
    head_title_code text,
    head_first_name text,
    head_last_name text,
    head_job_title text,
    proprietor_name text,
    inspectorate_code text,
    bso_inspectorate_code text,
    inspectorate_report text,
    last_inspection_date date,
    next_inspection_date date,
    ofsted_rating_code text,
    ofsted_inspection_date date,
    teenage_mothers_code text,
    teenage_mothers_places integer,
    childcare_facilities_code text,
    pru_sen_provision_code text,
    pru_ebd_provision_code text,
    pru_places integer,
    pru_full_time_provision_code text,
    pru_educated_by_others_code text,
    section41_approval_code text,
    sen_provisions text[],
    resourced_provision_type_code text,
    resourced_provision_on_roll integer,
    resourced_provision_capacity integer,
    sen_unit_on_roll integer,
    sen_unit_capacity integer,
    sen_pupils_with_statement integer,
    sen_pupils_without_statement integer,
    boarding_establishment_code text,
    region_code text,
    district_code text,
    ward_code text,
    constituency_code text,
    urban_rural_code text,
    msoa_code text,
    lsoa_code text,
    areas_are_stale boolean,
    gss_local_authority_code text,
    easting integer,
    northing integer,
    previous_local_authority_code text,
    previous_establishment_number integer,
    quality_assurance_body_code text,
    quality_assurance_report text,
    accreditation_code text,
    accreditation_expiry_date date,
    companies_house_number text,
    revision integer NOT NULL
);
CREATE TABLE gias_sharing.establishment_link_cache (
    urn integer NOT NULL,
    linked_urn integer NOT NULL,
    type_code text,
    established_date date,
    revision integer NOT NULL
);
CREATE TABLE gias_sharing.linked_group_cache (
    uid integer NOT NULL,
    linked_uid integer NOT NULL,
    type_code text,
    established_date date,
    revision integer NOT NULL
);
CREATE TABLE gias_sharing.publication_log (
    id bigint NOT NULL,
    is_refresh boolean NOT NULL,
    from_revision integer NOT NULL,
    to_revision integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    counts jsonb NOT NULL
);
ALTER TABLE gias_sharing.publication_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME gias_sharing.publication_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE gias_sharing.published (
    singleton boolean DEFAULT true NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    cache_epoch integer DEFAULT 0 NOT NULL,
    CONSTRAINT published_singleton_check CHECK (singleton)
);
CREATE TABLE gias_sharing.staff_record_cache (
    gid integer NOT NULL,
    urn integer,
    uid integer,
    role_code text,
    title_code text,
    forename text,
    middle_name text,
    surname text,
    appointing_body_code text,
    appointed_date date,
    term_end_date date,
    is_current boolean NOT NULL,
    shared_from_gid integer,
    revision integer NOT NULL
);
CREATE VIEW gias_sharing.vw_code_cache_public AS
 SELECT r.id,
    r.list,
    r.code,
    r.name,
    r.legacy_id,
    r.parent_code,
    r.is_retired,
    r.revision
   FROM gias_sharing.code_cache r;
CREATE VIEW gias_sharing.vw_establishment_cache_public AS
 SELECT r.urn,
    r.name,
    r.local_authority_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'local-authorities'::text) AND (code_cache.code = r.local_authority_code))) AS local_authority_name,
    r.establishment_number,
    r.ukprn,
    r.type_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'establishment-types'::text) AND (code_cache.code = r.type_code))) AS type_name,
    r.type_group_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'establishment-type-groups'::text) AND (code_cache.code = r.type_group_code))) AS type_group_name,
    r.status_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'establishment-statuses'::text) AND (code_cache.code = r.status_code))) AS status_name,
    r.reason_opened_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'reason-establishment-opened'::text) AND (code_cache.code = r.reason_opened_code))) AS reason_opened_name,
    r.open_date,
    r.reason_closed_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'reason-establishment-closed'::text) AND (code_cache.code = r.reason_closed_code))) AS reason_closed_name,
    r.close_date,
    r.phase_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'education-phases'::text) AND (code_cache.code = r.phase_code))) AS phase_name,
    r.statutory_low_age,
    r.statutory_high_age,
    r.boarders_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'provision-boarding'::text) AND (code_cache.code = r.boarders_code))) AS boarders_name,
    r.nursery_provision_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'provision-nurseries'::text) AND (code_cache.code = r.nursery_provision_code))) AS nursery_provision_name,
    r.sixth_form_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'provision-official-sixth-forms'::text) AND (code_cache.code = r.sixth_form_code))) AS sixth_form_name,
    r.gender_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'genders'::text) AND (code_cache.code = r.gender_code))) AS gender_name,
    r.religious_character_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'religious-characters'::text) AND (code_cache.code = r.religious_character_code))) AS religious_character_name,
    r.religious_ethos_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'religious-ethos'::text) AND (code_cache.code = r.religious_ethos_code))) AS religious_ethos_name,
    r.diocese_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'dioceses'::text) AND (code_cache.code = r.diocese_code))) AS diocese_name,
    r.admissions_policy_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'admissions-policies'::text) AND (code_cache.code = r.admissions_policy_code))) AS admissions_policy_name,
    r.capacity,
    r.special_classes_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'provision-special-classes'::text) AND (code_cache.code = r.special_classes_code))) AS special_classes_name,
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
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'further-education-types'::text) AND (code_cache.code = r.further_education_type_code))) AS further_education_type_name,
    r.last_changed_date,
    r.street,
    r.locality,
    r.address3,
    r.town,
    r.county_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'counties'::text) AND (code_cache.code = r.county_code))) AS county_name,
    r.postcode,
    r.country_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'nationalities'::text) AND (code_cache.code = r.country_code))) AS country_name,
    r.uprn,
    r.site_name,
    r.website,
    r.telephone,
    r.head_title_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'titles'::text) AND (code_cache.code = r.head_title_code))) AS head_title_name,
    r.head_first_name,
    r.head_last_name,
    r.head_job_title,
    r.proprietor_name,
    r.inspectorate_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'inspectorates'::text) AND (code_cache.code = r.inspectorate_code))) AS inspectorate_name,
    r.bso_inspectorate_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'inspectorate-names'::text) AND (code_cache.code = r.bso_inspectorate_code))) AS bso_inspectorate_name,
    r.inspectorate_report,
    r.last_inspection_date,
    r.next_inspection_date,
    r.ofsted_rating_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'ofsted-ratings'::text) AND (code_cache.code = r.ofsted_rating_code))) AS ofsted_rating_name,
    r.ofsted_inspection_date,
    r.teenage_mothers_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'teenage-mothers-provisions'::text) AND (code_cache.code = r.teenage_mothers_code))) AS teenage_mothers_name,
    r.teenage_mothers_places,
    r.childcare_facilities_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'childcare-facilities'::text) AND (code_cache.code = r.childcare_facilities_code))) AS childcare_facilities_name,
    r.pru_sen_provision_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'prusens'::text) AND (code_cache.code = r.pru_sen_provision_code))) AS pru_sen_provision_name,
    r.pru_ebd_provision_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'pruebds'::text) AND (code_cache.code = r.pru_ebd_provision_code))) AS pru_ebd_provision_name,
    r.pru_places,
    r.pru_full_time_provision_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'pru-fulltime-provisions'::text) AND (code_cache.code = r.pru_full_time_provision_code))) AS pru_full_time_provision_name,
    r.pru_educated_by_others_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'pru-educated-by-others'::text) AND (code_cache.code = r.pru_educated_by_others_code))) AS pru_educated_by_others_name,
    r.section41_approval_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'section41-approved'::text) AND (code_cache.code = r.section41_approval_code))) AS section41_approval_name,
    r.sen_provisions,
    r.resourced_provision_type_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'type-of-resourced-provisions'::text) AND (code_cache.code = r.resourced_provision_type_code))) AS resourced_provision_type_name,
    r.resourced_provision_on_roll,
    r.resourced_provision_capacity,
    r.sen_unit_on_roll,
    r.sen_unit_capacity,
    r.sen_pupils_with_statement,
    r.sen_pupils_without_statement,
    r.boarding_establishment_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'boarding-establishment'::text) AND (code_cache.code = r.boarding_establishment_code))) AS boarding_establishment_name,
    r.region_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'government-office-regions'::text) AND (code_cache.code = r.region_code))) AS region_name,
    r.district_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'administrative-districts'::text) AND (code_cache.code = r.district_code))) AS district_name,
    r.ward_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'administrative-wards'::text) AND (code_cache.code = r.ward_code))) AS ward_name,
    r.constituency_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'parliamentary-constituencies'::text) AND (code_cache.code = r.constituency_code))) AS constituency_name,
    r.urban_rural_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'urban-rural'::text) AND (code_cache.code = r.urban_rural_code))) AS urban_rural_name,
    r.msoa_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'msoas'::text) AND (code_cache.code = r.msoa_code))) AS msoa_name,
    r.lsoa_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'lsoas'::text) AND (code_cache.code = r.lsoa_code))) AS lsoa_name,
    r.areas_are_stale,
    r.gss_local_authority_code,
    r.easting,
    r.northing,
    r.previous_local_authority_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'local-authorities'::text) AND (code_cache.code = r.previous_local_authority_code))) AS previous_local_authority_name,
    r.previous_establishment_number,
    r.quality_assurance_body_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'quality-assurance-body-name'::text) AND (code_cache.code = r.quality_assurance_body_code))) AS quality_assurance_body_name,
    r.quality_assurance_report,
    r.accreditation_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'establishment-accredited'::text) AND (code_cache.code = r.accreditation_code))) AS accreditation_name,
    r.accreditation_expiry_date,
    r.companies_house_number,
        CASE
            WHEN (trust.urn IS NULL) THEN r.imported_trust_uid
            ELSE trust.uid
        END AS trust_uid,
        CASE
            WHEN (trust.urn IS NULL) THEN r.imported_trust_name
            ELSE trust.name
        END AS trust_name,
    sponsor.uid AS sponsor_uid,
        CASE
            WHEN (sponsor.urn IS NULL) THEN r.imported_sponsor_name
            ELSE sponsor.name
        END AS sponsor_name,
        CASE
            WHEN (federation.urn IS NULL) THEN r.imported_federation_uid
            ELSE federation.uid
        END AS federation_uid,
        CASE
            WHEN (federation.urn IS NULL) THEN r.imported_federation_name
            ELSE federation.name
        END AS federation_name,
    r.revision
   FROM (((gias_sharing.establishment_cache r
     LEFT JOIN ( SELECT DISTINCT ON (affiliation.urn) affiliation.urn,
            affiliation.kind,
            affiliation.uid,
            affiliation.name
           FROM gias_sharing.affiliation
          WHERE (affiliation.kind = 'trust'::text)) trust ON ((trust.urn = r.urn)))
     LEFT JOIN ( SELECT DISTINCT ON (affiliation.urn) affiliation.urn,
            affiliation.kind,
            affiliation.uid,
            affiliation.name
           FROM gias_sharing.affiliation
          WHERE (affiliation.kind = 'sponsor'::text)) sponsor ON ((sponsor.urn = r.urn)))
     LEFT JOIN ( SELECT DISTINCT ON (affiliation.urn) affiliation.urn,
            affiliation.kind,
            affiliation.uid,
            affiliation.name
           FROM gias_sharing.affiliation
          WHERE (affiliation.kind = 'federation'::text)) federation ON ((federation.urn = r.urn)));
CREATE VIEW gias_sharing.vw_establishment_group_cache_public AS
 SELECT r.uid,
    r.name,
    r.group_id,
    r.type_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'group-types'::text) AND (code_cache.code = r.type_code))) AS type_name,
    r.status_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'group-statuses'::text) AND (code_cache.code = r.status_code))) AS status_name,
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
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'counties'::text) AND (code_cache.code = r.county_code))) AS county_name,
    r.postcode,
    r.head_title_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'titles'::text) AND (code_cache.code = r.head_title_code))) AS head_title_name,
    r.head_first_name,
    r.head_last_name,
    r.local_authority_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'local-authorities'::text) AND (code_cache.code = r.local_authority_code))) AS local_authority_name,
    r.revision
   FROM gias_sharing.establishment_group_cache r;
CREATE VIEW gias_sharing.vw_establishment_link_cache_public AS
 SELECT r.urn,
    r.linked_urn,
    r.type_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'establishment-link-types'::text) AND (code_cache.code = r.type_code))) AS type_name,
    r.established_date,
    r.revision
   FROM gias_sharing.establishment_link_cache r;
CREATE VIEW gias_sharing.vw_governor_cache_public AS
 SELECT r.gid,
    r.urn,
    r.uid,
    r.role_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'governor-roles'::text) AND (code_cache.code = r.role_code))) AS role_name,
    r.title_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'titles'::text) AND (code_cache.code = r.title_code))) AS title_name,
    r.forename,
    r.middle_name,
    r.surname,
    r.appointing_body_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'governor-appointing-bodies'::text) AND (code_cache.code = r.appointing_body_code))) AS appointing_body_name,
    r.appointed_date,
    r.term_end_date,
    r.is_current,
    r.shared_from_gid,
    r.revision
   FROM gias_sharing.staff_record_cache r;
CREATE VIEW gias_sharing.vw_group_link_cache_public AS
 SELECT r.urn,
    r.uid,
    r.joined_date,
    r.left_date,
    r.is_lead_centre,
    r.revision
   FROM gias_sharing.group_link_cache r;
CREATE TABLE public.history (
    revision integer NOT NULL,
    "position" integer NOT NULL,
    record text NOT NULL,
    id integer NOT NULL,
    other_id integer NOT NULL,
    urn integer,
    uid integer,
    kind text NOT NULL,
    field text,
    old_value text,
    new_value text,
    is_public boolean NOT NULL,
    request_id bigint
);
CREATE VIEW gias_sharing.vw_history_public AS
 SELECT h.revision,
    h."position",
    h.record,
    h.id,
    h.other_id,
    h.urn,
    h.uid,
        CASE h.kind
            WHEN 'SHOWN'::text THEN 'CREATED'::text
            WHEN 'HIDDEN'::text THEN 'WITHDRAWN'::text
            ELSE h.kind
        END AS kind,
    h.field,
        CASE
            WHEN ((h.record <> 'governor'::text) OR (h.field = ANY (ARRAY['urn'::text, 'uid'::text])) OR (g.gid IS NOT NULL)) THEN h.old_value
            ELSE NULL::text
        END AS old_value,
        CASE
            WHEN ((h.record <> 'governor'::text) OR (h.field = ANY (ARRAY['urn'::text, 'uid'::text])) OR (g.gid IS NOT NULL)) THEN h.new_value
            ELSE NULL::text
        END AS new_value
   FROM (public.history h
     LEFT JOIN LATERAL ( SELECT staff_record_cache.gid
           FROM gias_sharing.staff_record_cache
          WHERE ((staff_record_cache.gid = h.id) AND (h.record = 'governor'::text) AND (h.field IS NOT NULL))
         LIMIT 1) g ON (true))
  WHERE (h.is_public AND (h.revision <= ( SELECT published.revision
           FROM gias_sharing.published)));
CREATE VIEW gias_sharing.vw_linked_group_cache_public AS
 SELECT r.uid,
    r.linked_uid,
    r.type_code,
    ( SELECT code_cache.name
           FROM gias_sharing.code_cache
          WHERE ((code_cache.list = 'group-link-types'::text) AND (code_cache.code = r.type_code))) AS type_name,
    r.established_date,
    r.revision
   FROM gias_sharing.linked_group_cache r;
CREATE TABLE public.revision_counter (
    singleton boolean DEFAULT true NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    identity uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT revision_counter_singleton_check CHECK (singleton)
);
CREATE VIEW gias_sharing.vw_published_public AS
 SELECT p.revision,
    p.cache_epoch,
    c.identity
   FROM gias_sharing.published p,
    public.revision_counter c;
CREATE TABLE public.record_version (
    record text NOT NULL,
    id integer NOT NULL,
    other_id integer NOT NULL,
    urn integer,
    uid integer,
    revision integer NOT NULL,
    until_revision integer NOT NULL,
    was_public boolean NOT NULL,
    fields jsonb
);
CREATE VIEW gias_sharing.vw_record_version_public AS
 SELECT v.record,
    v.id,
    v.other_id,
    v.urn,
    v.uid,
    v.revision,
    v.until_revision,
        CASE
            WHEN ((v.record <> 'governor'::text) OR (g.gid IS NOT NULL)) THEN v.fields
            ELSE NULL::jsonb
        END AS fields
   FROM (public.record_version v
     LEFT JOIN LATERAL ( SELECT staff_record_cache.gid
           FROM gias_sharing.staff_record_cache
          WHERE ((staff_record_cache.gid = v.id) AND (v.record = 'governor'::text))
         LIMIT 1) g ON (true))
  WHERE (v.was_public AND (v.until_revision <= ( SELECT published.revision
           FROM gias_sharing.published)));
CREATE TABLE public.revision (
    revision integer NOT NULL,
    applied_at timestamp with time zone NOT NULL,
    source text NOT NULL,
    actor text NOT NULL,
    note text NOT NULL
);
CREATE VIEW gias_sharing.vw_revision_public AS
 SELECT r.revision,
    r.applied_at,
    r.source
   FROM public.revision r
  WHERE (r.revision <= ( SELECT published.revision
           FROM gias_sharing.published));
CREATE VIEW master_provider.local_authority AS
 SELECT ('20000000000'::bigint + (vw_code_cache_public.code)::bigint) AS provider_code,
    vw_code_cache_public.code,
    vw_code_cache_public.name,
    ((NOT vw_code_cache_public.is_retired) AND (vw_code_cache_public.name !~* '^pre[ -]lgr'::text)) AS is_active
   FROM gias_sharing.vw_code_cache_public
  WHERE ((vw_code_cache_public.list = 'local-authorities'::text) AND (vw_code_cache_public.code ~ '^[0-9]{3}$'::text) AND (vw_code_cache_public.code <> '000'::text));
CREATE VIEW master_provider.dsi_links_provider_extract AS
 SELECT (e.urn)::bigint AS masterprovidercode,
    a.provider_code AS associated_masterprovidercode,
    'LA'::text AS link_type
   FROM (gias_sharing.vw_establishment_cache_public e
     JOIN master_provider.local_authority a ON ((a.code = e.local_authority_code)))
UNION ALL
 SELECT (m.urn)::bigint AS masterprovidercode,
    ('10000000000'::bigint + m.uid) AS associated_masterprovidercode,
        CASE g.type_code
            WHEN '01'::text THEN 'FED'::text
            WHEN '02'::text THEN 'TRUST'::text
            WHEN '05'::text THEN 'SPONSOR'::text
            WHEN '06'::text THEN 'MAT'::text
            WHEN '10'::text THEN 'SAT'::text
            WHEN '11'::text THEN 'SSAT'::text
            ELSE 'GROUP'::text
        END AS link_type
   FROM (gias_sharing.vw_group_link_cache_public m
     JOIN gias_sharing.vw_establishment_group_cache_public g ON ((g.uid = m.uid)))
  WHERE (m.left_date IS NULL);
CREATE VIEW master_provider.dsi_provider_extract AS
 SELECT (r.urn)::bigint AS masterprovidercode,
    (r.urn)::text AS masterurn,
    (r.urn)::text AS gias_urn,
    NULL::integer AS ofsted_urn,
    (r.ukprn)::text AS masterukprn,
    NULL::text AS masterupin,
    r.name AS masterprovidername,
    NULL::text AS masteredubaseuid,
    NULL::text AS mastercrmid,
    NULL::text AS mastercrmaccountid,
    lpad((r.establishment_number)::text, 4, '0'::text) AS masterdfeestabno,
    r.local_authority_code AS masterdfelanumber,
    (r.local_authority_code || lpad((r.establishment_number)::text, 4, '0'::text)) AS masterdfelaestabno,
    r.companies_house_number AS mastercompanyhousenumber,
    r.local_authority_code AS masterlocalauthoritycode,
    r.local_authority_name AS masterlocalauthorityname,
    NULL::text AS masterproviderlegalname,
    (r.open_date)::timestamp without time zone AS masterdateopened,
    (r.close_date)::timestamp without time zone AS masterdateclosed,
    r.type_code AS masterprovidertypecode,
    r.type_name AS masterprovidertypename,
    (r.statutory_high_age)::text AS masterupperage,
    (r.statutory_low_age)::text AS masterlowerage,
        CASE r.sixth_form_code
            WHEN '1'::text THEN 1
            WHEN '2'::text THEN 0
            ELSE NULL::integer
        END AS masterflagschoolhassixthform,
    r.status_code AS masterproviderstatuscode,
    r.status_name AS masterproviderstatusname,
    r.phase_code AS masterphaseofeducationcode,
    r.phase_name AS masterphaseofeducationname,
    NULLIF(concat_ws(', '::text, r.street, r.locality, r.address3, r.town, r.county_name), ''::text) AS masteraddress,
    r.postcode AS masterpostcode,
    NULL::text AS masterprovisiontypecode,
    NULL::text AS masterprovisiontypename,
    r.gender_code AS mastergendercode,
    r.gender_name AS mastergendername,
    r.religious_character_code AS masterreligiouscharactercode,
    r.religious_character_name AS masterreligiouscharactername,
    r.admissions_policy_code AS masteradmissionpolicycode,
    r.admissions_policy_name AS masteradmissionpolicyname,
    r.head_title_name AS headtitlename,
    r.head_first_name AS headfirstname,
    r.head_last_name AS headlastname,
        CASE
            WHEN (r.status_code = ANY (ARRAY['1'::text, '3'::text])) THEN 1
            ELSE 0
        END AS isactive,
        CASE
            WHEN (r.status_code = '2'::text) THEN (r.close_date)::timestamp without time zone
            ELSE NULL::timestamp without time zone
        END AS isnotactivefrom,
    NULL::timestamp without time zone AS createddatetime,
    NULL::text AS masternavvendorno,
    'Establishment'::text AS type_of_provider,
    'GIAS'::text AS source_system,
    r.type_code AS gias_provider_type_code,
    r.type_name AS gias_provider_type,
    NULL::numeric(9,0) AS pims_provider_type_code,
    NULL::text AS pims_provider_type,
    (r.status_code)::integer AS gias_status_code,
    r.status_name AS gias_status,
    NULL::text AS pims_status,
    r.district_code AS districtadministrativecode,
    r.district_name AS districtadministrativename,
    r.telephone AS telephonenum,
    r.region_code AS regioncode,
    NULL::text AS isonapar
   FROM gias_sharing.vw_establishment_cache_public r
UNION ALL
 SELECT ('10000000000'::bigint + r.uid) AS masterprovidercode,
    NULL::text AS masterurn,
    NULL::text AS gias_urn,
    NULL::integer AS ofsted_urn,
    (r.ukprn)::text AS masterukprn,
    NULL::text AS masterupin,
    r.name AS masterprovidername,
    (r.uid)::text AS masteredubaseuid,
    NULL::text AS mastercrmid,
    NULL::text AS mastercrmaccountid,
    NULL::text AS masterdfeestabno,
    NULL::text AS masterdfelanumber,
    NULL::text AS masterdfelaestabno,
    r.companies_house_number AS mastercompanyhousenumber,
    NULL::text AS masterlocalauthoritycode,
    NULL::text AS masterlocalauthorityname,
    NULL::text AS masterproviderlegalname,
    (COALESCE(r.open_date, r.incorporated_date))::timestamp without time zone AS masterdateopened,
    (r.close_date)::timestamp without time zone AS masterdateclosed,
    r.type_code AS masterprovidertypecode,
    r.type_name AS masterprovidertypename,
    NULL::text AS masterupperage,
    NULL::text AS masterlowerage,
    NULL::integer AS masterflagschoolhassixthform,
    r.status_code AS masterproviderstatuscode,
    r.status_name AS masterproviderstatusname,
    NULL::text AS masterphaseofeducationcode,
    NULL::text AS masterphaseofeducationname,
    NULLIF(concat_ws(', '::text, r.street, r.locality, r.address3, r.town, r.county_name), ''::text) AS masteraddress,
    r.postcode AS masterpostcode,
    NULL::text AS masterprovisiontypecode,
    NULL::text AS masterprovisiontypename,
    NULL::text AS mastergendercode,
    NULL::text AS mastergendername,
    NULL::text AS masterreligiouscharactercode,
    NULL::text AS masterreligiouscharactername,
    NULL::text AS masteradmissionpolicycode,
    NULL::text AS masteradmissionpolicyname,
    r.head_title_name AS headtitlename,
    r.head_first_name AS headfirstname,
    r.head_last_name AS headlastname,
        CASE
            WHEN (r.status_code = ANY (ARRAY['OPEN'::text, 'PROPOSED_TO_CLOSE'::text])) THEN 1
            ELSE 0
        END AS isactive,
        CASE
            WHEN (r.status_code = 'CLOSED'::text) THEN (r.close_date)::timestamp without time zone
            ELSE NULL::timestamp without time zone
        END AS isnotactivefrom,
    NULL::timestamp without time zone AS createddatetime,
    NULL::text AS masternavvendorno,
    'Group'::text AS type_of_provider,
    'GIAS'::text AS source_system,
    r.type_code AS gias_provider_type_code,
    r.type_name AS gias_provider_type,
    NULL::numeric(9,0) AS pims_provider_type_code,
    NULL::text AS pims_provider_type,
        CASE r.status_code
            WHEN 'OPEN'::text THEN 1
            WHEN 'CLOSED'::text THEN 2
            WHEN 'PROPOSED_TO_CLOSE'::text THEN 3
            WHEN 'PROPOSED_TO_OPEN'::text THEN 4
            ELSE NULL::integer
        END AS gias_status_code,
    r.status_name AS gias_status,
    NULL::text AS pims_status,
    NULL::text AS districtadministrativecode,
    NULL::text AS districtadministrativename,
    NULL::text AS telephonenum,
    NULL::text AS regioncode,
    NULL::text AS isonapar
   FROM gias_sharing.vw_establishment_group_cache_public r
UNION ALL
 SELECT r.provider_code AS masterprovidercode,
    NULL::text AS masterurn,
    NULL::text AS gias_urn,
    NULL::integer AS ofsted_urn,
    NULL::text AS masterukprn,
    NULL::text AS masterupin,
    r.name AS masterprovidername,
    NULL::text AS masteredubaseuid,
    NULL::text AS mastercrmid,
    NULL::text AS mastercrmaccountid,
    NULL::text AS masterdfeestabno,
    r.code AS masterdfelanumber,
    NULL::text AS masterdfelaestabno,
    NULL::text AS mastercompanyhousenumber,
    r.code AS masterlocalauthoritycode,
    r.name AS masterlocalauthorityname,
    NULL::text AS masterproviderlegalname,
    NULL::timestamp without time zone AS masterdateopened,
    NULL::timestamp without time zone AS masterdateclosed,
    NULL::text AS masterprovidertypecode,
    NULL::text AS masterprovidertypename,
    NULL::text AS masterupperage,
    NULL::text AS masterlowerage,
    NULL::integer AS masterflagschoolhassixthform,
    NULL::text AS masterproviderstatuscode,
    NULL::text AS masterproviderstatusname,
    NULL::text AS masterphaseofeducationcode,
    NULL::text AS masterphaseofeducationname,
    NULL::text AS masteraddress,
    NULL::text AS masterpostcode,
    NULL::text AS masterprovisiontypecode,
    NULL::text AS masterprovisiontypename,
    NULL::text AS mastergendercode,
    NULL::text AS mastergendername,
    NULL::text AS masterreligiouscharactercode,
    NULL::text AS masterreligiouscharactername,
    NULL::text AS masteradmissionpolicycode,
    NULL::text AS masteradmissionpolicyname,
    NULL::text AS headtitlename,
    NULL::text AS headfirstname,
    NULL::text AS headlastname,
    (r.is_active)::integer AS isactive,
    NULL::timestamp without time zone AS isnotactivefrom,
    NULL::timestamp without time zone AS createddatetime,
    NULL::text AS masternavvendorno,
    'Local authority'::text AS type_of_provider,
    'GIAS'::text AS source_system,
    NULL::text AS gias_provider_type_code,
    NULL::text AS gias_provider_type,
    NULL::numeric(9,0) AS pims_provider_type_code,
    NULL::text AS pims_provider_type,
    NULL::integer AS gias_status_code,
    NULL::text AS gias_status,
    NULL::text AS pims_status,
    NULL::text AS districtadministrativecode,
    NULL::text AS districtadministrativename,
    NULL::text AS telephonenum,
    NULL::text AS regioncode,
    NULL::text AS isonapar
   FROM master_provider.local_authority r;
CREATE TABLE public.account_scopes (
    account_id bigint NOT NULL,
    user_group text NOT NULL,
    urn integer,
    uid integer,
    local_authority_code text,
    CONSTRAINT account_scopes_check CHECK ((num_nonnulls(urn, uid, local_authority_code) <= 1))
);
CREATE TABLE public.accounts (
    id bigint NOT NULL,
    email text NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    user_name text,
    provider_identity text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_sign_in_at timestamp with time zone,
    disabled_at timestamp with time zone,
    disabled_reason text DEFAULT ''::text NOT NULL,
    quota integer,
    registered_only boolean DEFAULT false NOT NULL,
    CONSTRAINT accounts_email_check CHECK ((email = lower(email))),
    CONSTRAINT accounts_quota_check CHECK ((quota > 0))
);
CREATE VIEW public.account_details AS
 SELECT a.id,
    a.email,
    a.name,
    COALESCE(a.user_name, a.email) AS user_name,
    a.created_at,
    a.last_sign_in_at,
    a.disabled_at,
    a.disabled_reason,
    a.quota,
    a.registered_only,
    ( SELECT COALESCE(jsonb_agg(to_jsonb(s.*) ORDER BY s.user_group, s.urn, s.uid, s.local_authority_code), '[]'::jsonb) AS "coalesce"
           FROM public.account_scopes s
          WHERE (s.account_id = a.id)) AS scopes
   FROM public.accounts a;
ALTER TABLE public.accounts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.accounts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.approver_digest (
    day date NOT NULL
);
CREATE TABLE public.bulk_update (
    id bigint NOT NULL,
    archive_key uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    layout text NOT NULL,
    state text NOT NULL,
    file_name text NOT NULL,
    header text[] NOT NULL,
    notices text[] NOT NULL,
    uploader text NOT NULL,
    account_id bigint,
    effective_date text NOT NULL,
    note text NOT NULL,
    is_indivisible boolean NOT NULL,
    reverses_id bigint,
    preview_revision integer NOT NULL,
    counts jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    valid_only boolean DEFAULT false NOT NULL,
    acknowledges_warnings boolean DEFAULT false NOT NULL,
    user_groups text[] DEFAULT '{}'::text[] NOT NULL,
    run_id bigint,
    set_id bigint,
    revision integer,
    failure text DEFAULT ''::text NOT NULL,
    finished_at timestamp with time zone,
    archived_at timestamp with time zone
);
CREATE TABLE public.bulk_update_message (
    upload_id bigint NOT NULL,
    line integer NOT NULL,
    result text NOT NULL,
    urn integer,
    uid integer,
    gid integer,
    reasons text,
    detail text
);
CREATE VIEW public.archivable_message AS
 SELECT u.archive_key,
    m.upload_id,
    m.line,
    m.result,
    m.urn,
    m.uid,
    m.gid,
    m.reasons,
        CASE
            WHEN (u.kind <> 'GOVERNORS'::text) THEN COALESCE(m.detail, ''::text)
            ELSE ''::text
        END AS detail
   FROM (public.bulk_update u
     JOIN public.bulk_update_message m ON ((m.upload_id = u.id)));
ALTER TABLE public.bulk_update ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.bulk_update_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.change_request (
    id bigint NOT NULL,
    set_id bigint NOT NULL,
    state text NOT NULL,
    kind text NOT NULL,
    record text NOT NULL,
    record_id integer NOT NULL,
    other_id integer NOT NULL,
    urn integer,
    uid integer,
    field text,
    old_value text,
    new_value text,
    fields jsonb,
    effective_date date,
    owner text NOT NULL,
    deciders text[] NOT NULL,
    scopes text[] NOT NULL,
    due_date date,
    decided_by text,
    decided_at timestamp with time zone,
    reason text,
    revision integer
);
CREATE TABLE public.change_request_comment (
    id bigint NOT NULL,
    request_id bigint NOT NULL,
    author text NOT NULL,
    body text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.change_request_comment ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.change_request_comment_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.change_request_transition (
    id bigint NOT NULL,
    set_id bigint NOT NULL,
    requests int8multirange NOT NULL,
    event text NOT NULL,
    from_state text NOT NULL,
    to_state text NOT NULL,
    actor text NOT NULL,
    note text NOT NULL,
    occurred_at timestamp with time zone NOT NULL
);
ALTER TABLE public.change_request_transition ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.change_request_transition_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.change_set (
    id bigint NOT NULL,
    source text NOT NULL,
    proposer text NOT NULL,
    proposer_account_id bigint,
    is_indivisible boolean NOT NULL,
    note text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.change_set ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.change_set_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.code (
    id integer NOT NULL,
    list text NOT NULL,
    code text NOT NULL,
    name text NOT NULL,
    legacy_id integer,
    parent_code text,
    is_retired boolean NOT NULL,
    is_public boolean NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.companies_house_calls (
    slot integer NOT NULL,
    free_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL
);
CREATE TABLE public.company_profiles (
    number text NOT NULL,
    profile json,
    fetched_at timestamp with time zone,
    failure text DEFAULT ''::text NOT NULL,
    tried_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE public.constituency_exclusions (
    urn integer NOT NULL,
    reason text NOT NULL,
    added_by text NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.credentials (
    id bigint NOT NULL,
    account_id bigint NOT NULL,
    kind text NOT NULL,
    hash bytea NOT NULL,
    label text DEFAULT ''::text NOT NULL,
    hint text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    last_used_at timestamp with time zone,
    CONSTRAINT credentials_kind_check CHECK ((kind = ANY (ARRAY['TOKEN'::text, 'SESSION'::text, 'LINK'::text, 'PASSWORD'::text])))
);
ALTER TABLE public.credentials ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.credentials_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deprecated_use (
    coordinate text NOT NULL,
    account_id bigint,
    requests bigint NOT NULL,
    last_used_at timestamp with time zone NOT NULL
);
CREATE TABLE public.details_confirmation (
    organisation text NOT NULL,
    topic text NOT NULL,
    confirmed_at timestamp with time zone NOT NULL,
    actor text NOT NULL
);
CREATE TABLE public.details_reminder (
    account_id bigint NOT NULL,
    sent_at timestamp with time zone NOT NULL
);
CREATE TABLE public.emails (
    id bigint NOT NULL,
    account_id bigint NOT NULL,
    subject text NOT NULL,
    body text NOT NULL,
    path text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.emails ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.emails_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.establishment (
    urn integer NOT NULL,
    name text NOT NULL,
    local_authority_code text,
    establishment_number integer,
    ukprn integer,
    type_code text,
    type_group_code text,
    status_code text,
    reason_opened_code text,
    open_date date,
    reason_closed_code text,
    close_date date,
    phase_code text,
    statutory_low_age integer,
    statutory_high_age integer,
    boarders_code text,
    nursery_provision_code text,
    sixth_form_code text,
    gender_code text,
    religious_character_code text,
    religious_ethos_code text,
    diocese_code text,
    admissions_policy_code text,
    capacity integer,
    special_classes_code text,
    census_date date,
    number_of_pupils integer,
    number_of_boys integer,
    number_of_girls integer,
    free_school_meals_pupils integer,
    free_school_meals_percentage numeric,
    imported_trust_flag_code text,
    imported_trust_uid integer,
    imported_trust_name text,
    imported_sponsor_flag_code text,
    imported_sponsor_name text,
    imported_federation_flag_code text,
    imported_federation_uid integer,
    imported_federation_name text,
    fehe_identifier text,
    further_education_type_code text,
    last_changed_date date,
    street text,
    locality text,
    address3 text,
    town text,
    county_code text,
    postcode text,
    country_code text,
    uprn text,
    site_name text,
    website text,
    telephone text,
    head_title_code text,
    head_first_name text,
    head_last_name text,
    head_job_title text,
    proprietor_name text,
    inspectorate_code text,
    bso_inspectorate_code text,
    inspectorate_report text,
    last_inspection_date date,
    next_inspection_date date,
    ofsted_rating_code text,
    ofsted_inspection_date date,
    teenage_mothers_code text,
    teenage_mothers_places integer,
    childcare_facilities_code text,
    pru_sen_provision_code text,
    pru_ebd_provision_code text,
    pru_places integer,
    pru_full_time_provision_code text,
    pru_educated_by_others_code text,
    section41_approval_code text,
    sen_provisions text[],
    resourced_provision_type_code text,
    resourced_provision_on_roll integer,
    resourced_provision_capacity integer,
    sen_unit_on_roll integer,
    sen_unit_capacity integer,
    sen_pupils_with_statement integer,
    sen_pupils_without_statement integer,
    boarding_establishment_code text,
    region_code text,
    district_code text,
    ward_code text,
    constituency_code text,
    urban_rural_code text,
    msoa_code text,
    lsoa_code text,
    areas_are_stale boolean,
    gss_local_authority_code text,
    easting integer,
    northing integer,
    previous_local_authority_code text,
    previous_establishment_number integer,
    quality_assurance_body_code text,
    quality_assurance_report text,
    accreditation_code text,
    accreditation_expiry_date date,
    companies_house_number text,
    is_public boolean NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.establishment_group (
    uid integer NOT NULL,
    name text NOT NULL,
    group_id text,
    type_code text,
    status_code text,
    companies_house_number text,
    ukprn integer,
    open_date date,
    incorporated_date date,
    close_date date,
    street text,
    locality text,
    address3 text,
    town text,
    county_code text,
    postcode text,
    head_title_code text,
    head_first_name text,
    head_last_name text,
    local_authority_code text,
    is_public boolean NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.establishment_link (
    urn integer NOT NULL,
    linked_urn integer NOT NULL,
    type_code text,
    established_date date,
    is_public boolean NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.extract_definitions (
    id bigint NOT NULL,
    name text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    is_standard boolean DEFAULT false NOT NULL,
    query jsonb DEFAULT '{}'::jsonb NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    formats text[] NOT NULL,
    schedule text DEFAULT ''::text NOT NULL,
    next_run_at timestamp with time zone,
    owner_id bigint,
    run_as_id bigint,
    is_public boolean NOT NULL,
    reader_groups text[] DEFAULT '{}'::text[] NOT NULL,
    reader_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    legacy_id integer,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT extract_definitions_check CHECK (((NOT is_public) OR (run_as_id IS NULL)))
);
ALTER TABLE public.extract_definitions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.extract_definitions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.extract_files (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    serial bigint NOT NULL,
    definition_id bigint,
    definition_version integer DEFAULT 0 NOT NULL,
    run_id bigint,
    name text NOT NULL,
    format text NOT NULL,
    run_as_id bigint,
    state text NOT NULL,
    day date NOT NULL,
    revision integer,
    columns jsonb,
    rows_written integer DEFAULT 0 NOT NULL,
    rows_expected integer,
    size bigint,
    sha256 text,
    transliterated integer DEFAULT 0 NOT NULL,
    failure text DEFAULT ''::text NOT NULL,
    is_owner_told boolean DEFAULT false NOT NULL,
    is_stored boolean DEFAULT true NOT NULL,
    query jsonb,
    client text,
    expires_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    published_at timestamp with time zone,
    CONSTRAINT extract_files_state_check CHECK ((state = ANY (ARRAY['QUEUED'::text, 'WRITING'::text, 'VERIFYING'::text, 'VERIFIED'::text, 'PUBLISHED'::text, 'FAILED'::text, 'PURGED'::text])))
);
ALTER TABLE public.extract_files ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.extract_files_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.extract_verifications (
    file_id uuid NOT NULL,
    attempt integer NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL,
    failure text NOT NULL
);
CREATE TABLE public.field_rule (
    record text NOT NULL,
    field text NOT NULL,
    applies_to text NOT NULL,
    is_editable boolean,
    is_required boolean,
    max_length integer,
    pattern text,
    minimum integer,
    maximum integer,
    readers text[],
    proposers text[],
    owner text,
    approvers text[],
    trusted text[],
    needs_second_person boolean
);
CREATE TABLE public.field_rule_version (
    singleton boolean DEFAULT true NOT NULL,
    version uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT field_rule_version_singleton_check CHECK (singleton)
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.governor (
    gid integer NOT NULL,
    urn integer,
    uid integer,
    role_code text,
    title_code text,
    forename text,
    middle_name text,
    surname text,
    appointing_body_code text,
    appointed_date date,
    term_end_date date,
    is_current boolean NOT NULL,
    shared_from_gid integer,
    birth_date text,
    email text,
    telephone text,
    home_postcode text,
    previous_title text,
    previous_forename text,
    previous_middle_name text,
    previous_surname text,
    is_public boolean NOT NULL,
    revision integer NOT NULL,
    CONSTRAINT governor_check CHECK (((urn IS NULL) <> (uid IS NULL)))
);
CREATE TABLE public.group_link (
    uid integer NOT NULL,
    linked_uid integer NOT NULL,
    type_code text,
    established_date date,
    is_public boolean NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.idempotent_call (
    actor text NOT NULL,
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    request_ids bigint[] NOT NULL,
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.imported_column (
    record text NOT NULL,
    "position" integer NOT NULL,
    header text NOT NULL
);
CREATE TABLE public.imported_row (
    record text NOT NULL,
    id integer NOT NULL,
    other_id integer NOT NULL,
    urn integer NOT NULL,
    uid integer NOT NULL,
    is_waiting boolean NOT NULL,
    cells text NOT NULL
);
CREATE TABLE public.job_attempts (
    run_id bigint NOT NULL,
    attempt integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    state text NOT NULL,
    cause text NOT NULL
);
CREATE UNLOGGED TABLE public.job_file_chunks (
    run_id bigint NOT NULL,
    file integer NOT NULL,
    chunk integer NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.job_file_chunks ALTER COLUMN data SET STORAGE EXTERNAL;
CREATE TABLE public.job_runs (
    id bigint NOT NULL,
    job text NOT NULL,
    river_job_id bigint DEFAULT 0 NOT NULL,
    state text DEFAULT 'QUEUED'::text NOT NULL,
    schedule text DEFAULT ''::text NOT NULL,
    started_by text DEFAULT ''::text NOT NULL,
    options jsonb NOT NULL,
    dry_run boolean NOT NULL,
    file_names text[] DEFAULT '{}'::text[] NOT NULL,
    file_sizes bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    exclusive boolean NOT NULL,
    attended boolean NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    queued_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    heartbeat_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    progress_stage text DEFAULT ''::text NOT NULL,
    progress_done bigint DEFAULT 0 NOT NULL,
    progress_total bigint DEFAULT 0 NOT NULL,
    counts jsonb DEFAULT '{}'::jsonb NOT NULL,
    report json,
    cause text DEFAULT ''::text NOT NULL,
    cause_code text DEFAULT ''::text NOT NULL,
    CONSTRAINT job_runs_state_check CHECK ((state = ANY (ARRAY['QUEUED'::text, 'RUNNING'::text, 'WAITING'::text, 'SUCCEEDED'::text, 'FAILED'::text, 'CANCELLED'::text, 'HELD'::text])))
);
ALTER TABLE public.job_runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.job_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.job_schedules (
    name text NOT NULL,
    job text NOT NULL,
    cron text NOT NULL,
    options jsonb NOT NULL,
    enabled boolean DEFAULT true NOT NULL,
    next_run_at timestamp with time zone NOT NULL,
    changed_by text DEFAULT ''::text NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.membership (
    urn integer NOT NULL,
    uid integer NOT NULL,
    joined_date date,
    left_date date,
    is_lead_centre boolean,
    is_public boolean NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.partner_usage (
    account_id bigint NOT NULL,
    day date NOT NULL,
    interface text NOT NULL,
    operation text NOT NULL,
    requests bigint NOT NULL,
    refused bigint NOT NULL,
    cost bigint NOT NULL
);
CREATE TABLE public.postcodes (
    postcode text NOT NULL COLLATE pg_catalog."C",
    is_terminated boolean NOT NULL,
    easting integer,
    northing integer,
    latitude double precision,
    longitude double precision,
    district_code text,
    ward_code text,
    constituency_code text,
    urban_rural_code text,
    msoa_code text,
    lsoa_code text
);
CREATE TABLE public.registered_operations (
    account_id bigint NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    document text NOT NULL,
    hash text NOT NULL,
    aliases text[] NOT NULL,
    cost integer NOT NULL,
    is_public boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    removed_at timestamp with time zone
);
CREATE TABLE public.river_job (
    id bigint NOT NULL,
    state public.river_job_state DEFAULT 'available'::public.river_job_state NOT NULL,
    attempt smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    attempted_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finalized_at timestamp with time zone,
    scheduled_at timestamp with time zone DEFAULT now() NOT NULL,
    priority smallint DEFAULT 1 NOT NULL,
    args jsonb NOT NULL,
    attempted_by text[],
    errors jsonb[],
    kind text NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    queue text DEFAULT 'default'::text NOT NULL,
    tags character varying(255)[] DEFAULT '{}'::character varying[] NOT NULL,
    unique_key bytea,
    unique_states bit(8),
    CONSTRAINT finalized_or_finalized_at_null CHECK ((((finalized_at IS NULL) AND (state <> ALL (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))) OR ((finalized_at IS NOT NULL) AND (state = ANY (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))))),
    CONSTRAINT kind_length CHECK (((char_length(kind) > 0) AND (char_length(kind) < 128))),
    CONSTRAINT max_attempts_is_positive CHECK ((max_attempts > 0)),
    CONSTRAINT priority_in_range CHECK (((priority >= 1) AND (priority <= 4))),
    CONSTRAINT queue_length CHECK (((char_length(queue) > 0) AND (char_length(queue) < 128)))
);
CREATE SEQUENCE public.river_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.river_job_id_seq OWNED BY public.river_job.id;
CREATE UNLOGGED TABLE public.river_leader (
    elected_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    leader_id text NOT NULL,
    name text DEFAULT 'default'::text NOT NULL,
    CONSTRAINT leader_id_length CHECK (((char_length(leader_id) > 0) AND (char_length(leader_id) < 128))),
    CONSTRAINT name_length CHECK ((name = 'default'::text))
);
CREATE TABLE public.river_migration (
    line text NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT line_length CHECK (((char_length(line) > 0) AND (char_length(line) < 128))),
    CONSTRAINT version_gte_1 CHECK ((version >= 1))
);
CREATE TABLE public.river_notification (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (((length(topic) > 0) AND (length(topic) < 128)))
);
CREATE SEQUENCE public.river_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.river_notification_id_seq OWNED BY public.river_notification.id;
CREATE TABLE public.river_queue (
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    paused_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.sign_in_log (
    id bigint NOT NULL,
    run_id bigint NOT NULL,
    logged_at timestamp with time zone DEFAULT now() NOT NULL,
    user_id text NOT NULL,
    email text NOT NULL,
    outcome text NOT NULL
);
ALTER TABLE public.sign_in_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sign_in_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sign_in_pages (
    run_id bigint NOT NULL,
    page integer NOT NULL,
    fetched_at timestamp with time zone DEFAULT now() NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE public.spent_dfe_number (
    local_authority_code text NOT NULL,
    establishment_number integer NOT NULL
);
CREATE TABLE public.ukprn_log (
    id bigint NOT NULL,
    run_id bigint NOT NULL,
    scope text NOT NULL,
    logged_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_since timestamp with time zone NOT NULL,
    checked integer NOT NULL,
    changed integer NOT NULL,
    conflicts integer NOT NULL,
    cause text NOT NULL
);
ALTER TABLE public.ukprn_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ukprn_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ukrlp_claims (
    scope text NOT NULL,
    ukprn integer NOT NULL,
    identifier text NOT NULL
);
CREATE TABLE public.user_activity (
    id bigint NOT NULL,
    occurred_at timestamp with time zone DEFAULT now() NOT NULL,
    account_id bigint,
    actor text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);
ALTER TABLE public.user_activity ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.user_activity_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.user_groups (
    code text NOT NULL,
    name text NOT NULL,
    scope_kind text NOT NULL,
    CONSTRAINT user_groups_scope_kind_check CHECK ((scope_kind = ANY (ARRAY['NONE'::text, 'ESTABLISHMENT'::text, 'GROUP'::text, 'LOCAL_AUTHORITY'::text])))
);
CREATE TABLE public.watermarks (
    name text NOT NULL,
    at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.river_job ALTER COLUMN id SET DEFAULT nextval('public.river_job_id_seq'::regclass);
ALTER TABLE ONLY public.river_notification ALTER COLUMN id SET DEFAULT nextval('public.river_notification_id_seq'::regclass);
INSERT INTO gias_sharing.code_cache VALUES
	(1, 'admissions-policies', '0', 'Not applicable', NULL, NULL, false, 0),
	(2, 'admissions-policies', '2', 'Selective', NULL, NULL, false, 0),
	(3, 'admissions-policies', '4', 'Non-selective', NULL, NULL, false, 0),
	(4, 'education-phases', '0', 'Not applicable', 1, NULL, false, 0),
	(5, 'education-phases', '1', 'Nursery', 2, NULL, false, 0),
	(6, 'education-phases', '2', 'Primary', 3, NULL, false, 0),
	(7, 'education-phases', '3', 'Middle deemed primary', 4, NULL, false, 0),
	(8, 'education-phases', '4', 'Secondary', 5, NULL, false, 0),
	(9, 'education-phases', '5', 'Middle deemed secondary', 6, NULL, false, 0),
	(10, 'education-phases', '6', '16 plus', 7, NULL, false, 0),
	(11, 'education-phases', '7', 'All-through', 8, NULL, false, 0),
	(12, 'education-phases', '9', 'Unknown', 9, NULL, false, 0),
	(13, 'establishment-link-types', '0', 'Not applicable', 1, NULL, false, 0),
	(14, 'establishment-link-types', '1', 'Predecessor', 2, NULL, false, 0),
	(15, 'establishment-link-types', '1F', 'Predecessor - Split School', 8, NULL, false, 0),
	(16, 'establishment-link-types', '1I', 'Closure', 11, NULL, false, 0),
	(17, 'establishment-link-types', '1L', 'Predecessor - merged', 14, NULL, false, 0),
	(18, 'establishment-link-types', '2', 'Successor', 15, NULL, false, 0),
	(19, 'establishment-link-types', '2A', 'Expansion', 16, NULL, false, 0),
	(20, 'establishment-link-types', '2F', 'Successor - Split School', 21, NULL, false, 0),
	(21, 'establishment-link-types', '2K', 'Result of Amalgamation', 26, NULL, false, 0),
	(22, 'establishment-link-types', '2O', 'Merged - change in age range', 30, NULL, false, 0),
	(23, 'establishment-link-types', '2P', 'Merged - expansion of school capacity', 31, NULL, false, 0),
	(24, 'establishment-link-types', '2Q', 'Merged - expansion in school capacity and changer in age range', 32, NULL, false, 0),
	(25, 'establishment-link-types', '4', 'Sixth Form Centre Link', 34, NULL, false, 0),
	(26, 'establishment-link-types', '5', 'Sixth Form Centre School', 35, NULL, false, 0),
	(27, 'establishment-link-types', '6', 'Successor - merged', 38, NULL, false, 0),
	(28, 'establishment-link-types', '6.1', 'Predecessor - amalgamated', NULL, NULL, false, 0),
	(29, 'establishment-link-types', '6.2', 'Successor - amalgamated', NULL, NULL, false, 0),
	(30, 'establishment-link-types', '9', 'Other', 36, NULL, false, 0),
	(31, 'establishment-link-types', 'CC', 'Children''s Centre Link', 37, NULL, false, 0),
	(32, 'establishment-statuses', '1', 'Open', 1, NULL, false, 0),
	(33, 'establishment-statuses', '10', 'Archived', 2, NULL, false, 0),
	(34, 'establishment-statuses', '2', 'Closed', 3, NULL, false, 0),
	(35, 'establishment-statuses', '3', 'Open, but proposed to close', 4, NULL, false, 0),
	(36, 'establishment-statuses', '4', 'Proposed to open', 5, NULL, false, 0),
	(37, 'establishment-statuses', '5', 'De-registered as early years setting', 6, NULL, false, 0),
	(38, 'establishment-statuses', '6', 'Quarantine', 7, NULL, false, 0),
	(39, 'establishment-statuses', '7', 'Pending approval', 8, NULL, false, 0),
	(40, 'establishment-statuses', '8', 'Rejected opening', 9, NULL, false, 0),
	(41, 'establishment-statuses', '9', 'Created in error', 10, NULL, false, 0),
	(42, 'establishment-type-groups', '1', 'Colleges', 1, NULL, false, 0),
	(43, 'establishment-type-groups', '10', 'Academies', 2, NULL, false, 0),
	(44, 'establishment-type-groups', '11', 'Free Schools', 3, NULL, false, 0),
	(45, 'establishment-type-groups', '12', 'Children''s Centres', 4, NULL, false, 0),
	(46, 'establishment-type-groups', '13', 'Online provider', 11, NULL, false, 0),
	(47, 'establishment-type-groups', '2', 'Universities', 5, NULL, false, 0),
	(48, 'establishment-type-groups', '3', 'Independent schools', 6, NULL, false, 0),
	(49, 'establishment-type-groups', '4', 'Local authority maintained schools', 7, NULL, false, 0),
	(50, 'establishment-type-groups', '5', 'Special schools', 8, NULL, false, 0),
	(51, 'establishment-type-groups', '6', 'Welsh schools', 9, NULL, false, 0),
	(52, 'establishment-type-groups', '9', 'Other types', 10, NULL, false, 0),
	(53, 'establishment-types', '01', 'Community school', 1, '4', false, 0),
	(54, 'establishment-types', '02', 'Voluntary aided school', 2, '4', false, 0),
	(55, 'establishment-types', '03', 'Voluntary controlled school', 3, '4', false, 0),
	(56, 'establishment-types', '05', 'Foundation school', 4, '4', false, 0),
	(57, 'establishment-types', '06', 'City technology college', 5, '3', false, 0),
	(58, 'establishment-types', '07', 'Community special school', 6, '5', false, 0),
	(59, 'establishment-types', '08', 'Non-maintained special school', 7, '5', false, 0),
	(61, 'establishment-types', '10', 'Other independent special school', 9, '5', false, 0),
	(62, 'establishment-types', '11', 'Other independent school', 10, '3', false, 0),
	(63, 'establishment-types', '12', 'Foundation special school', 11, '5', false, 0),
	(64, 'establishment-types', '14', 'Pupil referral unit', 12, '4', false, 0),
	(65, 'establishment-types', '15', 'Local authority nursery school', 13, '4', false, 0),
	(67, 'establishment-types', '18', 'Further education', 15, '1', false, 0),
	(70, 'establishment-types', '24', 'Secure units', 18, '9', false, 0),
	(71, 'establishment-types', '25', 'Offshore schools', 19, '9', false, 0),
	(72, 'establishment-types', '26', 'Service children''s education', 20, '9', false, 0),
	(73, 'establishment-types', '27', 'Miscellaneous', 21, '9', false, 0),
	(74, 'establishment-types', '28', 'Academy sponsor led', 22, '10', false, 0),
	(75, 'establishment-types', '29', 'Higher education institutions', 23, '2', false, 0),
	(76, 'establishment-types', '30', 'Welsh establishment', 24, '6', false, 0),
	(77, 'establishment-types', '31', 'Sixth form centres', 25, '1', false, 0),
	(78, 'establishment-types', '32', 'Special post 16 institution', 26, '9', false, 0),
	(79, 'establishment-types', '33', 'Academy special sponsor led', 27, '10', false, 0),
	(80, 'establishment-types', '34', 'Academy converter', 28, '10', false, 0),
	(81, 'establishment-types', '35', 'Free schools', 29, '11', false, 0),
	(82, 'establishment-types', '36', 'Free schools special', 30, '11', false, 0),
	(83, 'establishment-types', '37', 'British schools overseas', 31, '9', false, 0),
	(66, 'establishment-types', '17', 'European schools', 14, NULL, true, 0),
	(84, 'establishment-types', '38', 'Free schools alternative provision', 32, '11', false, 0),
	(85, 'establishment-types', '39', 'Free schools 16 to 19', 33, '11', false, 0),
	(86, 'establishment-types', '40', 'University technical college', 34, '11', false, 0),
	(87, 'establishment-types', '41', 'Studio schools', 35, '11', false, 0),
	(88, 'establishment-types', '42', 'Academy alternative provision converter', 36, '10', false, 0),
	(89, 'establishment-types', '43', 'Academy alternative provision sponsor led', 37, '10', false, 0),
	(90, 'establishment-types', '44', 'Academy special converter', 38, '10', false, 0),
	(91, 'establishment-types', '45', 'Academy 16-19 converter', 39, '10', false, 0),
	(92, 'establishment-types', '46', 'Academy 16 to 19 sponsor led', 40, '10', false, 0),
	(93, 'establishment-types', '47', 'Children''s centre', 41, '12', false, 0),
	(94, 'establishment-types', '48', 'Children''s centre linked site', 42, '12', false, 0),
	(95, 'establishment-types', '49', 'Online provider', 45, '13', false, 0),
	(96, 'establishment-types', '56', 'Institution funded by other government department', 43, '9', false, 0),
	(97, 'establishment-types', '57', 'Academy secure 16 to 19', 46, '10', false, 0),
	(99, 'federation-flags', 'not-applicable', 'Not applicable', NULL, NULL, false, 0),
	(100, 'federation-flags', 'not-under-a-federation', 'Not under a federation', NULL, NULL, false, 0),
	(101, 'federation-flags', 'supported-by-a-federation', 'Supported by a federation', NULL, NULL, false, 0),
	(102, 'genders', '0', 'Not applicable', NULL, NULL, false, 0),
	(103, 'genders', '1', 'Boys', NULL, NULL, false, 0),
	(104, 'genders', '2', 'Girls', NULL, NULL, false, 0),
	(105, 'genders', '3', 'Mixed', NULL, NULL, false, 0),
	(106, 'government-office-regions', 'A', 'North East', NULL, NULL, false, 0),
	(107, 'government-office-regions', 'B', 'North West', NULL, NULL, false, 0),
	(108, 'government-office-regions', 'D', 'Yorkshire and the Humber', NULL, NULL, false, 0),
	(109, 'government-office-regions', 'E', 'East Midlands', NULL, NULL, false, 0),
	(110, 'government-office-regions', 'F', 'West Midlands', NULL, NULL, false, 0),
	(111, 'government-office-regions', 'G', 'East of England', NULL, NULL, false, 0),
	(112, 'government-office-regions', 'H', 'London', NULL, NULL, false, 0),
	(113, 'government-office-regions', 'J', 'South East', NULL, NULL, false, 0),
	(114, 'government-office-regions', 'K', 'South West', NULL, NULL, false, 0),
	(115, 'government-office-regions', 'W', 'Wales (pseudo)', NULL, NULL, false, 0),
	(116, 'government-office-regions', 'Z', 'Not Applicable', NULL, NULL, false, 0),
	(117, 'governor-appointing-bodies', '1', 'Appointed by GB/board', 1, NULL, false, 0),
	(118, 'governor-appointing-bodies', '10', 'Ex-officio foundation governor (appointed by foundation by virtue of the office they hold)', 10, NULL, false, 0),
	(119, 'governor-appointing-bodies', '11', 'Original (signatory) members', 11, NULL, false, 0),
	(120, 'governor-appointing-bodies', '12', 'Foundation/sponsor members', 12, NULL, false, 0),
	(121, 'governor-appointing-bodies', '13', 'Persons who are appointed by the foundation body or sponsor (if applicable)', 13, NULL, false, 0),
	(122, 'governor-appointing-bodies', '14', 'Any additional members appointed by the members of the academy trust', 14, NULL, false, 0),
	(123, 'governor-appointing-bodies', '15', 'Interim Executive Board', 15, NULL, false, 0),
	(124, 'governor-appointing-bodies', '16', 'N/A', 16, NULL, false, 0),
	(125, 'governor-appointing-bodies', '2', 'Appointed by academy members', 2, NULL, false, 0),
	(126, 'governor-appointing-bodies', '3', 'Appointed by foundation/Trust', 3, NULL, false, 0),
	(127, 'governor-appointing-bodies', '4', 'Elected by school staff', 4, NULL, false, 0),
	(128, 'governor-appointing-bodies', '5', 'Elected by parents', 5, NULL, false, 0),
	(129, 'governor-appointing-bodies', '6', 'Parent appointed by GB/board due to no election candidates', 6, NULL, false, 0),
	(130, 'governor-appointing-bodies', '7', 'Nominated by LA and appointed by GB', 7, NULL, false, 0),
	(131, 'governor-appointing-bodies', '8', 'Nominated by other body and appointed by GB', 8, NULL, false, 0),
	(132, 'governor-appointing-bodies', '9', 'Ex-officio by virtue of office as headteacher/principal', 9, NULL, false, 0),
	(133, 'governor-roles', '1', 'Chair of Governors', 1, NULL, false, 0),
	(134, 'governor-roles', '10', 'Shared Chair of Local Governing Body - Group', 10, NULL, false, 0),
	(135, 'governor-roles', '11', 'Shared Chair of Local Governing Body - Establishment', 11, NULL, false, 0),
	(136, 'governor-roles', '12', 'Shared Local Governor - Group', 12, NULL, false, 0),
	(137, 'governor-roles', '13', 'Shared Local Governor - Establishment', 13, NULL, false, 0),
	(138, 'governor-roles', '15', 'Governance Professional - Local Authority Maintained School', 15, NULL, false, 0),
	(139, 'governor-roles', '16', 'Governance Professional - Federation', 16, NULL, false, 0),
	(140, 'governor-roles', '17', 'Governance Professional - Individual Academy or Free School', 17, NULL, false, 0),
	(141, 'governor-roles', '18', 'Governance Professional - Multi-Academy Trust (MAT)', 18, NULL, false, 0),
	(142, 'governor-roles', '19', 'Shared Governance Professional - Group', 19, NULL, false, 0),
	(143, 'governor-roles', '2', 'Governor', 2, NULL, false, 0),
	(144, 'governor-roles', '20', 'Shared Governance Professional - Establishment', 20, NULL, false, 0),
	(145, 'governor-roles', '21', 'Member - Individual', 21, NULL, false, 0),
	(146, 'governor-roles', '22', 'Member - Organisation', 22, NULL, false, 0),
	(147, 'governor-roles', '23', 'Governance Professional - Secure Single-Academy Trust (SSAT)', 23, NULL, false, 0),
	(148, 'governor-roles', '24', 'Governance Professional - Single-Academy Trust (SAT)', 24, NULL, false, 0),
	(149, 'governor-roles', '3', 'Chair of Trustees', 3, NULL, false, 0),
	(150, 'governor-roles', '4', 'Trustee', 4, NULL, false, 0),
	(151, 'governor-roles', '5', 'Member', 5, NULL, false, 0),
	(152, 'governor-roles', '6', 'Accounting Officer', 6, NULL, false, 0),
	(153, 'governor-roles', '7', 'Chief Financial Officer', 7, NULL, false, 0),
	(154, 'governor-roles', '8', 'Chair of Local Governing Body', 8, NULL, false, 0),
	(155, 'governor-roles', '9', 'Local Governor', 9, NULL, false, 0),
	(156, 'group-link-types', '1', 'Predecessor', NULL, NULL, false, 0),
	(157, 'group-link-types', '2', 'Successor', NULL, NULL, false, 0),
	(158, 'group-link-types', '9', 'Other', NULL, NULL, false, 0),
	(159, 'group-statuses', 'CLOSED', 'Closed', 2, NULL, false, 0),
	(160, 'group-statuses', 'CREATED_IN_ERROR', 'Created in error', 5, NULL, false, 0),
	(161, 'group-statuses', 'OPEN', 'Open', 1, NULL, false, 0),
	(162, 'group-statuses', 'PROPOSED_TO_CLOSE', 'Proposed to close', 4, NULL, false, 0),
	(163, 'group-statuses', 'PROPOSED_TO_OPEN', 'Proposed to open', 3, NULL, false, 0),
	(164, 'group-types', '01', 'Federation', 1, NULL, false, 0),
	(165, 'group-types', '02', 'Trust', 2, NULL, false, 0),
	(168, 'group-types', '05', 'School sponsor', 5, NULL, false, 0),
	(169, 'group-types', '06', 'Multi-academy trust', 6, NULL, false, 0),
	(171, 'group-types', '08', 'Children''s Centres Group', 8, NULL, false, 0),
	(172, 'group-types', '09', 'Children''s Centres Collaboration', 9, NULL, false, 0),
	(173, 'group-types', '10', 'Single-academy trust', 10, NULL, false, 0),
	(174, 'group-types', '11', 'Secure single-academy trust', 11, NULL, false, 0),
	(175, 'local-authorities', '000', 'Does not apply', NULL, NULL, false, 0),
	(176, 'provision-boarding', '1', 'No boarders', NULL, NULL, false, 0),
	(177, 'provision-official-sixth-forms', '0', 'Not applicable', NULL, NULL, false, 0),
	(178, 'provision-official-sixth-forms', '1', 'Has a sixth form', NULL, NULL, false, 0),
	(179, 'provision-official-sixth-forms', '2', 'Does not have a sixth form', NULL, NULL, false, 0),
	(180, 'reason-establishment-closed', '00', 'Not applicable', NULL, NULL, false, 0),
	(181, 'reason-establishment-closed', '02', 'Closure', NULL, NULL, false, 0),
	(182, 'reason-establishment-closed', '06', 'For Academy', NULL, NULL, false, 0),
	(183, 'reason-establishment-opened', '00', 'Not applicable', NULL, NULL, false, 0),
	(184, 'reason-establishment-opened', '10', 'Academy Converter', NULL, NULL, false, 0),
	(185, 'religious-characters', '00', 'Does not apply', NULL, NULL, false, 0),
	(186, 'religious-characters', '02', 'Church of England', NULL, NULL, false, 0),
	(187, 'religious-characters', '03', 'Roman Catholic', NULL, NULL, false, 0),
	(188, 'religious-characters', '06', 'None', NULL, NULL, false, 0),
	(189, 'special-education-needs', 'ASD', 'ASD - Autistic Spectrum Disorder', NULL, NULL, false, 0),
	(190, 'special-education-needs', 'HI', 'HI - Hearing Impairment', NULL, NULL, false, 0),
	(191, 'special-education-needs', 'MLD', 'MLD - Moderate Learning Difficulty', NULL, NULL, false, 0),
	(192, 'special-education-needs', 'MSI', 'MSI - Multi-Sensory Impairment', NULL, NULL, false, 0),
	(193, 'special-education-needs', 'OTH', 'OTH - Other Difficulty/Disability', NULL, NULL, false, 0),
	(194, 'special-education-needs', 'PD', 'PD - Physical Disability', NULL, NULL, false, 0),
	(195, 'special-education-needs', 'PMLD', 'PMLD - Profound and Multiple Learning Difficulty', NULL, NULL, false, 0),
	(196, 'special-education-needs', 'SEMH', 'SEMH - Social, Emotional and Mental Health', NULL, NULL, false, 0),
	(197, 'special-education-needs', 'SLCN', 'SLCN - Speech, language and Communication', NULL, NULL, false, 0),
	(198, 'special-education-needs', 'SLD', 'SLD - Severe Learning Difficulty', NULL, NULL, false, 0),
	(199, 'special-education-needs', 'SpLD', 'SpLD - Specific Learning Difficulty', NULL, NULL, false, 0),
	(200, 'special-education-needs', 'VI', 'VI - Visual Impairment', NULL, NULL, false, 0),
	(201, 'sponsor-flags', 'linked-to-a-sponsor', 'Linked to a sponsor', NULL, NULL, false, 0),
	(202, 'sponsor-flags', 'not-applicable', 'Not applicable', NULL, NULL, false, 0),
	(203, 'titles', 'dame', 'Dame', NULL, NULL, false, 0),
	(204, 'titles', 'dr', 'Dr', NULL, NULL, false, 0),
	(205, 'titles', 'miss', 'Miss', NULL, NULL, false, 0),
	(206, 'titles', 'mr', 'Mr', NULL, NULL, false, 0),
	(207, 'titles', 'mrs', 'Mrs', NULL, NULL, false, 0),
	(208, 'titles', 'ms', 'Ms', NULL, NULL, false, 0),
	(209, 'titles', 'mx', 'Mx', NULL, NULL, false, 0),
	(210, 'titles', 'professor', 'Professor', NULL, NULL, false, 0),
	(211, 'titles', 'reverend', 'Reverend', NULL, NULL, false, 0),
	(212, 'titles', 'sir', 'Sir', NULL, NULL, false, 0),
	(213, 'trust-flags', '0', 'Not applicable', NULL, NULL, false, 0),
	(214, 'trust-flags', '1', 'Supported by a trust', NULL, NULL, false, 0),
	(215, 'trust-flags', '2', 'Not supported by a trust', NULL, NULL, false, 0),
	(216, 'trust-flags', '3', 'Supported by a multi-academy trust', NULL, NULL, false, 0),
	(217, 'trust-flags', '5', 'Supported by a single-academy trust', NULL, NULL, false, 0),
	(60, 'establishment-types', '09', 'Independent school approved for SEN pupils', 8, NULL, true, 0),
	(68, 'establishment-types', '22', 'Early years setting', 16, NULL, true, 0),
	(69, 'establishment-types', '23', 'Playing for Success centres', 17, NULL, true, 0),
	(98, 'establishment-types', '98', 'Legacy types', 44, NULL, true, 0),
	(166, 'group-types', '03', 'Collegiate', 3, NULL, true, 0),
	(167, 'group-types', '04', 'Partnership', 4, NULL, true, 0),
	(170, 'group-types', '07', 'Umbrella trust', 7, NULL, true, 0),
	(294, 'lsoas', 'E01900399', 'North Yorkshire 013D', NULL, NULL, false, 1),
	(273, 'msoas', 'E02900688', 'Barnet 041', NULL, NULL, false, 1),
	(267, 'administrative-wards', 'E05900327', 'Cloverhill', NULL, NULL, false, 1),
	(229, 'provision-nurseries', 'no-nursery-classes', 'No Nursery Classes', NULL, NULL, false, 1),
	(272, 'parliamentary-constituencies', 'E14900650', 'Barnet North', NULL, NULL, false, 1),
	(304, 'administrative-wards', 'E05900326', 'Clayhaven', NULL, NULL, false, 1),
	(258, 'administrative-wards', 'E05900652', 'Greenton', NULL, NULL, false, 1),
	(314, 'msoas', 'E02900658', 'Barnet 011', NULL, NULL, false, 1),
	(278, 'administrative-wards', 'E05900650', 'Goldstow', NULL, NULL, false, 1),
	(322, 'msoas', 'E02900346', 'North Yorkshire 023', NULL, NULL, false, 1),
	(299, 'lsoas', 'E01900415', 'North Yorkshire 016B', NULL, NULL, false, 1),
	(330, 'msoas', 'E02900324', 'North Yorkshire 001', NULL, NULL, false, 1),
	(276, 'msoas', 'E02900046', 'Birmingham 047', NULL, NULL, false, 1),
	(309, 'lsoas', 'E01900875', 'Barnet 038F', NULL, NULL, false, 1),
	(237, 'parliamentary-constituencies', 'E14900002', 'Birmingham North', NULL, NULL, false, 1),
	(262, 'msoas', 'E02900039', 'Birmingham 040', NULL, NULL, false, 1),
	(323, 'lsoas', 'E01900461', 'North Yorkshire 023F', NULL, NULL, false, 1),
	(292, 'administrative-wards', 'E05900328', 'Coldholme', NULL, NULL, false, 1),
	(337, 'lsoas', 'E01900802', 'Barnet 026E', NULL, NULL, false, 1),
	(320, 'msoas', 'E02900369', 'North Yorkshire 046', NULL, NULL, false, 1),
	(238, 'msoas', 'E02900040', 'Birmingham 041', NULL, NULL, false, 1),
	(236, 'administrative-wards', 'E05900013', 'Broaddown', NULL, NULL, false, 1),
	(271, 'administrative-wards', 'E05900661', 'Ivybridge', NULL, NULL, false, 1),
	(263, 'lsoas', 'E01900237', 'Birmingham 040D', NULL, NULL, false, 1),
	(289, 'administrative-wards', 'E05900654', 'Hawwell', NULL, NULL, false, 1),
	(268, 'parliamentary-constituencies', 'E14900324', 'North Yorkshire South', NULL, NULL, false, 1),
	(227, 'lsoas', 'E01900167', 'Birmingham 028F', NULL, NULL, false, 1),
	(282, 'parliamentary-constituencies', 'E14900649', 'Barnet Central', NULL, NULL, false, 1),
	(329, 'administrative-wards', 'E05900324', 'Chalgrove', NULL, NULL, false, 1),
	(311, 'msoas', 'E02900352', 'North Yorkshire 029', NULL, NULL, false, 1),
	(269, 'msoas', 'E02900334', 'North Yorkshire 011', NULL, NULL, false, 1),
	(261, 'lsoas', 'E01900730', 'Barnet 014E', NULL, NULL, false, 1),
	(280, 'lsoas', 'E01900697', 'Barnet 009B', NULL, NULL, false, 1),
	(239, 'lsoas', 'E01900244', 'Birmingham 041E', NULL, NULL, false, 1),
	(235, 'lsoas', 'E01900553', 'North Yorkshire 039B', NULL, NULL, false, 1),
	(257, 'administrative-districts', 'E09000003', 'Barnet', NULL, NULL, false, 1),
	(306, 'lsoas', 'E01900368', 'North Yorkshire 008C', NULL, NULL, false, 1),
	(286, 'administrative-wards', 'E05900335', 'Eastmere', NULL, NULL, false, 1),
	(240, 'administrative-wards', 'E05900001', 'Alderborough', NULL, NULL, false, 1),
	(328, 'lsoas', 'E01900217', 'Birmingham 037B', NULL, NULL, false, 1),
	(279, 'msoas', 'E02900656', 'Barnet 009', NULL, NULL, false, 1),
	(338, 'administrative-wards', 'E05900663', 'Langbury', NULL, NULL, false, 1),
	(291, 'lsoas', 'E01900765', 'Barnet 020D', NULL, NULL, false, 1),
	(226, 'msoas', 'E02900027', 'Birmingham 028', NULL, NULL, false, 1),
	(281, 'administrative-wards', 'E05900659', 'Hollyborough', NULL, NULL, false, 1),
	(298, 'msoas', 'E02900339', 'North Yorkshire 016', NULL, NULL, false, 1),
	(244, 'lsoas', 'E01900028', 'Birmingham 005E', NULL, NULL, false, 1),
	(259, 'parliamentary-constituencies', 'E14900648', 'Barnet South', NULL, NULL, false, 1),
	(232, 'administrative-wards', 'E05900336', 'Elderminster', NULL, NULL, false, 1),
	(302, 'msoas', 'E02900017', 'Birmingham 018', NULL, NULL, false, 1),
	(288, 'lsoas', 'E01900529', 'North Yorkshire 035B', NULL, NULL, false, 1),
	(324, 'msoas', 'E02900660', 'Barnet 013', NULL, NULL, false, 1),
	(310, 'administrative-wards', 'E05900333', 'Dovelow', NULL, NULL, false, 1),
	(242, 'urban-rural', 'RLN1', 'Larger rural: Nearer to a major town or city', NULL, NULL, false, 1),
	(331, 'lsoas', 'E01900326', 'North Yorkshire 001C', NULL, NULL, false, 1),
	(251, 'administrative-wards', 'E05900332', 'Deerley', NULL, NULL, false, 1),
	(266, 'lsoas', 'E01900130', 'Birmingham 022E', NULL, NULL, false, 1),
	(249, 'lsoas', 'E01900455', 'North Yorkshire 022F', NULL, NULL, false, 1),
	(315, 'lsoas', 'E01900712', 'Barnet 011E', NULL, NULL, false, 1),
	(307, 'administrative-wards', 'E05900660', 'Honeybourne', NULL, NULL, false, 1),
	(255, 'lsoas', 'E01900554', 'North Yorkshire 039C', NULL, NULL, false, 1),
	(296, 'lsoas', 'E01900172', 'Birmingham 029E', NULL, NULL, false, 1),
	(283, 'msoas', 'E02900682', 'Barnet 035', NULL, NULL, false, 1),
	(305, 'msoas', 'E02900331', 'North Yorkshire 008', NULL, NULL, false, 1),
	(225, 'urban-rural', 'UN1', 'Urban: Nearer to a major town or city', NULL, NULL, false, 1),
	(297, 'administrative-wards', 'E05900329', 'Copperhurst', NULL, NULL, false, 1),
	(321, 'lsoas', 'E01900597', 'North Yorkshire 046D', NULL, NULL, false, 1),
	(245, 'reason-establishment-opened', '06', 'New Provision', NULL, NULL, false, 1),
	(303, 'lsoas', 'E01900103', 'Birmingham 018B', NULL, NULL, false, 1),
	(333, 'msoas', 'E02900662', 'Barnet 015', NULL, NULL, false, 1),
	(325, 'lsoas', 'E01900722', 'Barnet 013C', NULL, NULL, false, 1),
	(295, 'msoas', 'E02900028', 'Birmingham 029', NULL, NULL, false, 1),
	(233, 'parliamentary-constituencies', 'E14900326', 'North Yorkshire North', NULL, NULL, false, 1),
	(334, 'lsoas', 'E01900734', 'Barnet 015C', NULL, NULL, false, 1),
	(274, 'lsoas', 'E01900892', 'Barnet 041E', NULL, NULL, false, 1),
	(220, 'provision-special-classes', '2', 'No Special Classes', NULL, NULL, false, 1),
	(223, 'administrative-wards', 'E05900009', 'Blackcote', NULL, NULL, false, 1),
	(219, 'provision-nurseries', 'has-nursery-classes', 'Has Nursery Classes', NULL, NULL, false, 1),
	(252, 'msoas', 'E02900349', 'North Yorkshire 026', NULL, NULL, false, 1),
	(241, 'parliamentary-constituencies', 'E14900000', 'Birmingham South', NULL, NULL, false, 1),
	(287, 'msoas', 'E02900358', 'North Yorkshire 035', NULL, NULL, false, 1),
	(285, 'lsoas', 'E01900854', 'Barnet 035C', NULL, NULL, false, 1),
	(221, 'counties', 'west-midlands', 'West Midlands', NULL, NULL, false, 1),
	(327, 'msoas', 'E02900036', 'Birmingham 037', NULL, NULL, false, 1),
	(253, 'lsoas', 'E01900478', 'North Yorkshire 026E', NULL, NULL, false, 1),
	(312, 'lsoas', 'E01900495', 'North Yorkshire 029D', NULL, NULL, false, 1),
	(231, 'administrative-districts', 'E06000065', 'North Yorkshire', NULL, NULL, false, 1),
	(340, 'lsoas', 'E01900926', 'Barnet 047C', NULL, NULL, false, 1),
	(277, 'lsoas', 'E01900280', 'Birmingham 047E', NULL, NULL, false, 1),
	(290, 'msoas', 'E02900667', 'Barnet 020', NULL, NULL, false, 1),
	(300, 'provision-boarding', '3', 'Boarding school', NULL, NULL, false, 1),
	(317, 'msoas', 'E02900665', 'Barnet 018', NULL, NULL, false, 1),
	(284, 'lsoas', 'E01900855', 'Barnet 035D', NULL, NULL, false, 1),
	(265, 'msoas', 'E02900021', 'Birmingham 022', NULL, NULL, false, 1),
	(246, 'administrative-wards', 'E05900331', 'Crowleigh', NULL, NULL, false, 1),
	(339, 'msoas', 'E02900694', 'Barnet 047', NULL, NULL, false, 1),
	(326, 'administrative-wards', 'E05900012', 'Briarden', NULL, NULL, false, 1),
	(243, 'msoas', 'E02900004', 'Birmingham 005', NULL, NULL, false, 1),
	(335, 'administrative-wards', 'E05900656', 'Heathwood', NULL, NULL, false, 1),
	(224, 'parliamentary-constituencies', 'E14900001', 'Birmingham Central', NULL, NULL, false, 1),
	(336, 'msoas', 'E02900673', 'Barnet 026', NULL, NULL, false, 1),
	(318, 'lsoas', 'E01900750', 'Barnet 018A', NULL, NULL, false, 1),
	(230, 'counties', 'north-yorkshire', 'North Yorkshire', NULL, NULL, false, 1),
	(301, 'administrative-wards', 'E05900005', 'Barleybury', NULL, NULL, false, 1),
	(275, 'administrative-wards', 'E05900015', 'Burnfleet', NULL, NULL, false, 1),
	(247, 'parliamentary-constituencies', 'E14900325', 'North Yorkshire Central', NULL, NULL, false, 1),
	(222, 'administrative-districts', 'E08000025', 'Birmingham', NULL, NULL, false, 1),
	(260, 'msoas', 'E02900661', 'Barnet 014', NULL, NULL, false, 1),
	(308, 'msoas', 'E02900685', 'Barnet 038', NULL, NULL, false, 1),
	(313, 'administrative-wards', 'E05900651', 'Gorsethorpe', NULL, NULL, false, 1),
	(254, 'reason-establishment-opened', '01', 'Result of Amalgamation', NULL, NULL, false, 1),
	(248, 'msoas', 'E02900345', 'North Yorkshire 022', NULL, NULL, false, 1),
	(293, 'msoas', 'E02900336', 'North Yorkshire 013', NULL, NULL, false, 1),
	(250, 'reason-establishment-closed', '01', 'Result of Amalgamation/Merger', NULL, NULL, false, 1),
	(218, 'local-authorities', '330', 'Birmingham', NULL, NULL, false, 1),
	(234, 'msoas', 'E02900362', 'North Yorkshire 039', NULL, NULL, false, 1),
	(316, 'administrative-wards', 'E05900653', 'Hartvale', NULL, NULL, false, 1),
	(256, 'local-authorities', '302', 'Barnet', NULL, NULL, false, 1),
	(332, 'lsoas', 'E01900474', 'North Yorkshire 026A', NULL, NULL, false, 1),
	(319, 'administrative-wards', 'E05900339', 'Falridge', NULL, NULL, false, 1),
	(264, 'administrative-wards', 'E05900007', 'Beechcliffe', NULL, NULL, false, 1),
	(270, 'lsoas', 'E01900386', 'North Yorkshire 011C', NULL, NULL, false, 1),
	(228, 'local-authorities', '815', 'North Yorkshire', NULL, NULL, false, 1);
INSERT INTO gias_sharing.establishment_cache VALUES
	(100003, 'Thornmoor Primary School', '330', 2002, NULL, '01', '4', '2', '00', NULL, '06', '2012-03-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2012-04-01', 'Burnstow Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B2 6QE', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900001', 'E14900000', 'RLN1', 'E02900004', 'E01900028', NULL, 'E08000025', 409086, 281280, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100039, 'Ravenbridge Common High School', '815', 2013, 10100039, '01', '4', '1', '06', '2001-04-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', 1380, '2', '2026-01-18', 1350, 702, 648, 67, 5, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-01-31', 'Hawmount Road', 'Northorpe', NULL, 'Harrogate', 'north-yorkshire', 'HG16 2GP', NULL, '900000100039', NULL, 'https://www.ravenbridgecommon-100039.example', '01632960240', 'mrs', 'Zoë', 'Clovergate', 'Head of School', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900339', 'E14900326', 'RLN1', 'E02900369', 'E01900597', NULL, 'E06000065', 426873, 460074, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100010, 'Reedlands Primary School', '302', 2000, NULL, '01', '4', '2', '00', NULL, '06', '2020-03-31', '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2020-04-01', 'Fernbury Road', 'Goldthorpe', NULL, 'London', NULL, 'NW5 6YD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900661', 'E01900730', NULL, 'E09000003', 526164, 188517, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100004, 'Thornmoor Primary Academy', '330', 2002, 10100004, '28', '10', '1', '06', '2012-04-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 318, 168, 150, 136, 42.8, '3', 1000, 'WILLOWSIDE SCHOOLS TRUST', 'linked-to-a-sponsor', 'Willowside Schools Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-21', 'Burnstow Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B2 6QE', NULL, '900000100004', NULL, 'http://www.thornmoor-100004.example', '01632960421', 'mr', 'Hassan', 'Ivywick', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900001', 'E14900000', 'RLN1', 'E02900004', 'E01900028', NULL, 'E08000025', 409086, 281280, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100033, 'Reedhill Church of England Primary School', '815', 2011, 10100033, '34', '10', '1', '10', '2024-04-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', 360, '2', '2026-01-18', 306, 153, 153, 137, 44.8, '3', 1006, 'STONESTEAD MULTI ACADEMY TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-07-25', 'Goldstow Road', 'Aspenmead', NULL, 'Harrogate', 'north-yorkshire', 'HG3 5YP', NULL, '900000100033', NULL, 'http://www.reedhill-100033.example', '01632960503', 'mr', 'Ben', 'Highstoke', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900326', 'E14900324', 'RLN1', 'E02900331', 'E01900368', NULL, 'E06000065', 429785, 452258, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100048, 'Castlehaven School', '302', 2011, NULL, '10', '5', '2', '00', NULL, '02', '2001-08-31', '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2001-09-01', 'Saltholme Way', 'Lavenford', NULL, 'London', NULL, 'NW9 6GJ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{ASD}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900656', 'E14900649', 'UN1', 'E02900673', 'E01900802', NULL, 'E09000003', 525977, 190667, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100001, 'Saltcroft House School', '815', 2000, 10100001, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 540, '2', '2026-01-18', 488, 268, 220, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-04', 'Foxhill Road', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG13 7AQ', NULL, '900000100001', NULL, 'http://www.saltcroft-100001.example', '01632960501', 'miss', 'Deborah', 'Ravencroft', 'Headteacher', 'Saltcroft Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900336', 'E14900326', 'UN1', 'E02900362', 'E01900553', NULL, 'E06000065', 432878, 458018, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100046, 'Burncombe School', '815', 2016, 10100046, '44', '10', '1', '10', '2019-09-01', '00', NULL, '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 60, '2', '2026-01-18', 38, 19, 19, 15, 39.5, '3', 1006, 'STONESTEAD MULTI ACADEMY TRUST', 'linked-to-a-sponsor', 'Stonestead Multi Academy Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-06', 'Willowgate Way', 'Queensfield', NULL, 'Harrogate', 'north-yorkshire', 'HG9 4QU', NULL, '900000100046', NULL, 'https://www.burncombe-100046.example', '01632960312', 'mr', 'George', 'Oakshaw', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{SLD,HI}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900474', NULL, 'E06000065', 428237, 455509, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100025, 'Ravenbridge Primary School', '302', 2005, NULL, '01', '4', '2', '00', NULL, '06', '2016-08-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2016-09-01', 'High Street', 'Castleton', NULL, 'London', NULL, 'NW7 5EN', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900654', 'E14900649', 'UN1', 'E02900667', 'E01900765', NULL, 'E09000003', 525249, 189458, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100030, 'Briarbury CofE Primary School', '815', 2010, 10100030, '02', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', 90, '2', '2026-01-18', 83, 42, 41, 27, 32.5, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-08-19', 'Heronbury Drive', 'Barleyvale', NULL, 'Harrogate', 'north-yorkshire', 'HG6 1EN', NULL, '900000100030', NULL, 'http://www.briarbury-100030.example', '01632960109', 'reverend', 'Emeka', 'Stanstow', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900329', 'E14900324', 'RLN1', 'E02900339', 'E01900415', NULL, 'E06000065', 425232, 454025, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100006, 'Birchham Road Infant School', '815', 2002, NULL, '01', '4', '2', '00', NULL, '01', '2018-08-31', '2', 4, 7, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2018-09-01', 'Church Street', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG9 6FP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 431059, 455401, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100044, 'Blackridge Manor House School', '815', 2015, NULL, '11', '3', '2', '00', NULL, '02', '2011-03-31', '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2011-04-01', 'Dunstow Avenue', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG1 2UU', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Blackridge Manor Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900324', 'E14900324', 'RLN1', 'E02900324', 'E01900326', NULL, 'E06000065', 426098, 450790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100023, 'Yarside High School', '815', 2008, NULL, '01', '4', '2', '00', NULL, '06', '2024-12-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '2', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-01-01', 'Stoneleigh Road', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG12 4FF', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900335', 'E14900325', 'UN1', 'E02900358', 'E01900529', NULL, 'E06000065', 429047, 457597, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100038, 'Ravenbridge Common High School', '815', 2013, NULL, '01', '4', '2', '00', NULL, '02', '2001-03-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2001-04-01', 'Hawmount Road', 'Northorpe', NULL, 'Harrogate', 'north-yorkshire', 'HG16 2GP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900339', 'E14900326', 'RLN1', 'E02900369', 'E01900597', NULL, 'E06000065', 426873, 460074, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100020, 'Yarmere Primary School', '302', 2003, NULL, '01', '4', '2', '00', NULL, '06', '2024-12-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-01-01', '48 Woodstow Close', 'Beckhaven', NULL, 'London', NULL, 'NW12 5FN', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900659', 'E14900649', 'UN1', 'E02900682', 'E01900855', NULL, 'E09000003', 525332, 192768, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100024, 'Yarside High School', '815', 2008, 10100024, '34', '10', '1', '10', '2025-01-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '2', 720, '2', '2026-01-18', 606, 333, 273, 133, 21.9, '3', 1006, 'STONESTEAD MULTI ACADEMY TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-10-25', 'Stoneleigh Road', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG12 4FF', NULL, '900000100024', NULL, 'http://www.yarside-100024.example', '01632960057', 'ms', 'Caroline', 'Yarcote', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900335', 'E14900325', 'UN1', 'E02900358', 'E01900529', NULL, 'E06000065', 429047, 457597, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100041, 'Kingshaven Manor CofE Primary School', '302', 2009, NULL, '03', '4', '2', '00', NULL, '06', '2020-12-31', '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2021-01-01', '132 Goldbourne Lane', NULL, NULL, 'London', NULL, 'NW5 2XA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900660', 'E01900722', NULL, 'E09000003', 521029, 188557, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100019, 'Hazelwell House School', '302', 2002, 10100019, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 403, 221, 182, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-12-07', 'Stanwick Road', NULL, NULL, 'London', NULL, 'NW3 7FU', NULL, '900000100019', NULL, 'https://www.hazelwell-100019.example', '01632960732', 'mr', 'Wei', 'Thistleby', 'Head of School', 'Hazelwell Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900650', 'E14900648', 'UN1', 'E02900656', 'E01900697', NULL, 'E09000003', 527615, 187391, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100015, 'Whitethorpe CofE High School', '330', 2004, 10100015, '02', '4', '1', '06', '2011-04-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '02', NULL, NULL, '4', 810, '2', '2026-01-18', 734, 389, 345, 308, 42, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-03-12', 'School Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B8 3FF', NULL, '900000100015', NULL, 'http://www.whitethorpe-100015.example', '01632960388', 'mrs', 'Chloe', 'Woodcombe', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900007', 'E14900001', 'UN1', 'E02900021', 'E01900130', NULL, 'E08000025', 405213, 284883, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100022, 'Rushstead CofE Primary School', '302', 2004, 10100022, '02', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', 120, '2', '2026-01-18', 105, 48, 57, 35, 33.3, '0', NULL, NULL, 'not-applicable', NULL, 'supported-by-a-federation', 1005, 'The Rushstead Federation', NULL, NULL, '2026-10-23', 'Church Street', 'Rookdown', NULL, 'London', NULL, 'NW12 5TT', NULL, '900000100022', NULL, 'http://www.rushstead-100022.example', '01632960524', 'mrs', 'Jane', 'Beckworth', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900659', 'E14900649', 'UN1', 'E02900682', 'E01900854', NULL, 'E09000003', 524580, 192268, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100000, 'Queensleigh Primary School', '330', 2000, NULL, '01', '4', '2', '00', NULL, '02', '2021-08-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2021-09-01', 'Highstow Road', NULL, NULL, 'Birmingham', 'west-midlands', 'B10 3PE', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900009', 'E14900001', 'UN1', 'E02900027', 'E01900167', NULL, 'E08000025', 405692, 286529, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100037, 'Chalgate Primary Academy', '302', 2008, 10100037, '35', '11', '1', '06', '2016-09-01', '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 480, '2', '2026-01-18', 468, 229, 239, 42, 9, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-03-30', 'High Street', NULL, NULL, 'London', NULL, 'NW6 7TG', NULL, '900000100037', NULL, 'https://www.chalgate-100037.example', '01632960334', 'mrs', 'Rachel', 'Gorsefleet', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900653', 'E14900648', 'UN1', 'E02900665', 'E01900750', NULL, 'E09000003', 527363, 188653, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100032, 'Reedhill Church of England Primary School', '815', 2011, NULL, '03', '4', '2', '00', NULL, '06', '2024-03-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2024-04-01', 'Goldstow Road', 'Aspenmead', NULL, 'Harrogate', 'north-yorkshire', 'HG3 5YP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900326', 'E14900324', 'RLN1', 'E02900331', 'E01900368', NULL, 'E06000065', 429785, 452258, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100018, 'Moorstoke House School', '330', 2005, 10100018, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 90, '2', '2026-01-18', 90, 45, 45, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-10-12', '125 Marshley Way', NULL, NULL, 'Birmingham', 'west-midlands', 'B16 6AZ', NULL, '900000100018', NULL, 'https://www.moorstoke-100018.example', '01632960560', 'miss', 'Aisha', 'Stanwick', 'Headteacher', 'Moorstoke Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900015', 'E14900002', 'RLN1', 'E02900046', 'E01900280', NULL, 'E08000025', 408847, 289966, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100016, 'Cranelands High School', '815', 2007, 10100016, '01', '4', '1', '00', NULL, '00', NULL, '4', 11, 16, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '4', 1260, '2', '2026-01-18', 1005, 512, 493, 381, 37.9, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-06-15', 'Foxborough Road', 'Greenstoke', NULL, 'Harrogate', 'north-yorkshire', 'HG4 5XL', NULL, '900000100016', NULL, 'http://www.cranelands-100016.example', '01632960703', 'mrs', 'Zoë', 'Springside', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900327', 'E14900324', 'UN1', 'E02900334', 'E01900386', NULL, 'E06000065', 429715, 452502, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100029, 'Penlands High School', '330', 2006, 10100029, '34', '10', '1', '10', '2019-09-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', 990, '2', '2026-01-18', 773, 417, 356, 185, 23.9, '3', 1000, 'WILLOWSIDE SCHOOLS TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-06-23', 'Linside Way', NULL, NULL, 'Birmingham', 'west-midlands', 'B10 6DQ', NULL, '900000100029', NULL, 'http://www.penlands-100029.example', '01632960187', 'dr', 'Sophie', 'Crowlands', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900009', 'E14900001', 'UN1', 'E02900028', 'E01900172', NULL, 'E08000025', 408682, 286224, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100012, 'Mapleminster House School', '330', 2003, 10100012, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 540, '2', '2026-01-18', 527, 263, 264, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-20', '143 Birchmoor Street', 'Brackenton', NULL, 'Birmingham', 'west-midlands', 'B14 2LF', NULL, '900000100012', NULL, 'http://www.mapleminster-100012.example', '01632960064', 'mr', 'Arjun', 'Reedcroft', 'Head of School', 'Mapleminster Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900013', 'E14900002', 'UN1', 'E02900039', 'E01900237', NULL, 'E08000025', 404518, 288911, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100035, 'St James'' Church of England Primary School', '815', 2012, 10100035, '02', '4', '1', '00', NULL, '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', 120, '2', '2026-01-18', 87, 45, 42, 40, 46, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-12', 'Swanhurst Road', 'Redham', NULL, 'Harrogate', 'north-yorkshire', 'HG10 5YH', NULL, '900000100035', NULL, 'http://www.stjames-100035.example', '01632960230', 'ms', 'Mei', 'Oakfleet', 'Head of School', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900333', 'E14900325', 'UN1', 'E02900352', 'E01900495', NULL, 'E06000065', 430169, 456314, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100014, 'Whitethorpe CofE High School', '330', 2004, NULL, '02', '4', '2', '00', NULL, '02', '2011-03-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '02', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2011-04-01', 'School Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B8 3FF', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900007', 'E14900001', 'UN1', 'E02900021', 'E01900130', NULL, 'E08000025', 405213, 284883, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100049, 'Eastshaw Valley High School', '302', 2012, NULL, '01', '4', '2', '00', NULL, '02', '2011-12-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2012-01-01', 'Newworth Road', 'Redwick', NULL, 'London', NULL, 'NW16 5NR', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900663', 'E14900650', 'UN1', 'E02900694', 'E01900926', NULL, 'E09000003', 524549, 195045, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100034, 'Beckden Park College', '302', 2006, NULL, '18', '1', '2', '00', NULL, '02', '2003-12-31', '6', 16, NULL, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2004-01-01', 'Foxhurst Crescent', 'Goldhill', NULL, 'London', NULL, 'NW13 6ZB', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900660', 'E14900650', 'UN1', 'E02900685', 'E01900875', NULL, 'E09000003', 526440, 193103, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100028, 'Penlands High School', '330', 2006, NULL, '01', '4', '2', '00', NULL, '06', '2019-08-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2019-09-01', 'Linside Way', NULL, NULL, 'Birmingham', 'west-midlands', 'B10 6DQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900009', 'E14900001', 'UN1', 'E02900028', 'E01900172', NULL, 'E08000025', 408682, 286224, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100011, 'Reedlands Primary School', '302', 2000, 10100011, '34', '10', '1', '10', '2020-04-01', '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 330, '2', '2026-01-18', 288, 135, 153, 57, 19.8, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-03-29', 'Fernbury Road', 'Goldthorpe', NULL, 'London', NULL, 'NW5 6YD', NULL, '900000100011', NULL, 'http://www.reedlands-100011.example', '01632960491', 'mrs', 'Sophie', 'Westhurst', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900661', 'E01900730', NULL, 'E09000003', 526164, 188517, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100007, 'Birchham Road Junior School', '815', 2003, NULL, '01', '4', '2', '00', NULL, '01', '2018-08-31', '2', 7, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2018-09-01', 'Church Street', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG9 6FP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 431059, 455401, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100002, 'Aspenstoke Road House School', '330', 2001, 10100002, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 358, 179, 179, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-08-10', 'Church Street', 'Wrenden', NULL, 'Birmingham', 'west-midlands', 'B14 6AJ', NULL, '900000100002', NULL, 'http://www.aspenstokeroad-100002.example', '01632960903', 'mrs', 'Amara', 'Bramstead', 'Headteacher', 'Aspenstoke Road Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900013', 'E14900002', 'UN1', 'E02900040', 'E01900244', NULL, 'E08000025', 408998, 288946, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100047, 'Rushden House School', '302', 2010, 10100047, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 450, '2', '2026-01-18', 446, 209, 237, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-01-24', 'Hazelstead Lane', 'Langmere', NULL, 'London', NULL, 'NW5 8FE', NULL, '900000100047', NULL, 'https://www.rushden-100047.example', '01632960205', 'miss', 'Nia', 'Flintmoor', 'Principal', 'Rushden Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900662', 'E01900734', NULL, 'E09000003', 528349, 188271, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100045, 'Burncombe School', '815', 2016, NULL, '07', '5', '2', '00', NULL, '06', '2019-08-31', '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2019-09-01', 'Willowgate Way', 'Queensfield', NULL, 'Harrogate', 'north-yorkshire', 'HG9 4QU', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{SLD,HI}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900474', NULL, 'E06000065', 428237, 455509, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100040, 'Southden C of E Primary School', '815', 2014, NULL, '03', '4', '2', '00', NULL, '02', '1997-12-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '1998-01-01', 'Oakgate Close', 'Elmcombe', NULL, 'Harrogate', 'north-yorkshire', 'HG8 6EU', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900331', 'E14900325', 'UN1', 'E02900346', 'E01900461', NULL, 'E06000065', 431321, 454826, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100031, 'Silverbrook Green House School', '330', 2007, 10100031, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '3', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 450, '2', '2026-01-18', 387, 205, 182, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-05-08', 'Church Street', NULL, NULL, 'Birmingham', 'west-midlands', 'B6 7GD', NULL, '900000100031', NULL, 'http://www.silverbrookgreen-100031.example', '01632960153', 'mrs', 'Grace', 'Dovebridge', 'Principal', 'Silverbrook Green Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900005', 'E14900000', 'UN1', 'E02900017', 'E01900103', NULL, 'E08000025', 410890, 283946, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100017, 'Broadhaven House School', '302', 2001, 10100017, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 480, '2', '2026-01-18', 394, 216, 178, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-06-23', 'Shelhill Close', NULL, NULL, 'London', NULL, 'NW14 6NN', NULL, '900000100017', NULL, 'http://www.broadhaven-100017.example', '01632960800', 'mr', 'Peter', 'Marshfield', 'Head of School', 'Broadhaven Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900661', 'E14900650', 'UN1', 'E02900688', 'E01900892', NULL, 'E09000003', 526004, 193794, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100042, 'Kingshaven Manor Primary Academy', '302', 2009, 10100042, '28', '10', '1', '06', '2021-01-01', '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', 210, '2', '2026-01-18', 170, 83, 87, 44, 25.9, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'linked-to-a-sponsor', 'Wheatthorpe Learning Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-04-24', '132 Goldbourne Lane', NULL, NULL, 'London', NULL, 'NW5 2XA', NULL, '900000100042', NULL, 'http://www.kingshavenmanor-100042.example', '01632960012', 'mr', 'Ravi', 'Goldbridge', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900660', 'E01900722', NULL, 'E09000003', 521029, 188557, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100026, 'Ravenbridge Primary Academy', '302', 2005, 10100026, '28', '10', '1', '06', '2016-09-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 270, '2', '2026-01-18', 197, 90, 107, 80, 40.6, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'linked-to-a-sponsor', 'Wheatthorpe Learning Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-17', 'High Street', 'Castleton', NULL, 'London', NULL, 'NW7 5EN', NULL, '900000100026', NULL, 'http://www.ravenbridge-100026.example', '01632960438', 'mrs', 'Maria', 'Woodgate', 'Head of School', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900654', 'E14900649', 'UN1', 'E02900667', 'E01900765', NULL, 'E09000003', 525249, 189458, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100021, 'Yarmere Primary School', '302', 2003, 10100021, '34', '10', '1', '10', '2025-01-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 570, '2', '2026-01-18', 487, 233, 254, 170, 34.9, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-04-18', '48 Woodstow Close', 'Beckhaven', NULL, 'London', NULL, 'NW12 5FN', NULL, '900000100021', NULL, 'http://www.yarmere-100021.example', '01632960859', 'ms', 'Caroline', 'Southford', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900659', 'E14900649', 'UN1', 'E02900682', 'E01900855', NULL, 'E09000003', 525332, 192768, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100009, 'Lavenhaven School', '815', 2005, 10100009, '10', '5', '1', '00', NULL, '00', NULL, '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 210, '2', '2026-01-18', 152, 83, 69, 51, 33.6, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-05-12', 'Ravenfield Road', 'Swanhurst', NULL, 'Harrogate', 'north-yorkshire', 'HG13 8XQ', NULL, '900000100009', NULL, 'https://www.lavenhaven-100009.example', '01632960304', 'dr', 'Claire', 'Moorstoke', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{MLD,SLD,HI}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900336', 'E14900326', 'UN1', 'E02900362', 'E01900554', NULL, 'E06000065', 433363, 458364, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100027, 'Yarbank Hill House School', '815', 2009, NULL, '11', '3', '2', '00', NULL, '02', '2017-03-31', '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2017-04-01', 'Hazelhurst Street', 'Heronley', NULL, 'Harrogate', 'north-yorkshire', 'HG5 2AQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Yarbank Hill Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900328', 'E14900324', 'UN1', 'E02900336', 'E01900399', NULL, 'E06000065', 426888, 453088, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100008, 'Birchham Road Primary School', '815', 2004, 10100008, '01', '4', '1', '01', '2018-09-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 374, 187, 187, 119, 31.8, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-19', 'Church Street', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG9 6FP', NULL, '900000100008', NULL, 'https://www.birchhamroad-100008.example', '01632960723', 'mrs', 'Elena', 'Silverham', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 431059, 455401, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100005, 'Castlebury Primary School', '815', 2001, 10100005, '01', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 540, '2', '2026-01-18', 460, 225, 235, 23, 5, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-11', 'Langcote Road', 'Whitebrook', NULL, 'Harrogate', 'north-yorkshire', 'HG8 3GN', NULL, '900000100005', NULL, 'http://www.castlebury-100005.example', '01632960685', 'mr', 'Tom', 'Beckcroft', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900331', 'E14900325', 'UN1', 'E02900345', 'E01900455', NULL, 'E06000065', 427660, 454921, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100036, 'Brookby Primary School', '302', 2007, NULL, '01', '4', '2', '00', NULL, '02', '2024-08-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2024-09-01', 'Falfield Close', 'Brookden', NULL, 'London', NULL, 'NW4 6AZ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900651', 'E14900648', 'UN1', 'E02900658', 'E01900712', NULL, 'E09000003', 526007, 187432, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100013, 'Beechley Community Primary School', '815', 2006, 10100013, '01', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 360, '2', '2026-01-18', 321, 166, 155, 102, 31.8, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-05-07', 'Dunfield Crescent', 'Wrenwick', NULL, 'Harrogate', 'north-yorkshire', 'HG9 6PH', NULL, '900000100013', NULL, 'https://www.beechley-100013.example', '01632960741', 'ms', 'Naomi', 'Thistlehaven', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 430776, 455728, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(100043, 'Fierté School', '330', 2008, 10100043, '01', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 270, '2', '2026-01-18', 253, 134, 119, 111, 43.9, '0', NULL, NULL, 'not-applicable', NULL, 'supported-by-a-federation', 1011, 'The Ambergrove Federation', NULL, NULL, '2026-12-26', 'Thistlegrove Road', NULL, NULL, 'Birmingham', 'west-midlands', 'B13 1SR', NULL, '900000100043', NULL, 'http://www.ambergrove-100043.example', '01632960581', 'mr', 'George', 'Chalmoor', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900012', 'E14900002', 'RLN1', 'E02900036', 'E01900217', NULL, 'E08000025', 403506, 287929, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2);
INSERT INTO gias_sharing.establishment_group_cache VALUES
	(1011, 'The Ambergrove Federation', NULL, '01', 'OPEN', NULL, NULL, '2009-05-27', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(1006, 'STONESTEAD MULTI ACADEMY TRUST', 'TR01006', '06', 'OPEN', '09001006', 19001006, NULL, '2010-04-22', NULL, 'School Lane', NULL, NULL, 'Harrogate', NULL, 'HG16 1XF', NULL, NULL, NULL, NULL, 1),
	(1001, 'Willowside Schools Trust', 'SP01001', '05', 'OPEN', NULL, NULL, '2009-08-09', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(1000, 'WILLOWSIDE SCHOOLS TRUST', 'TR01000', '06', 'OPEN', '09001000', 19001000, NULL, '2009-05-02', NULL, 'Coldworth Road', NULL, NULL, 'Birmingham', NULL, 'B15 5WY', NULL, NULL, NULL, NULL, 1),
	(1007, 'Stonestead Multi Academy Trust', 'SP01007', '05', 'OPEN', NULL, NULL, '2009-12-13', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(1008, 'REEDHILL CHURCH OF ENGLAND PRIMARY SCHOOL', 'TR01008', '06', 'CLOSED', '09001008', 19001008, NULL, '2010-04-20', '2026-02-16', 'Chalby Avenue', NULL, NULL, 'Harrogate', NULL, 'HG8 4GJ', NULL, NULL, NULL, NULL, 1),
	(1003, 'Wheatthorpe Learning Trust', 'SP01003', '05', 'OPEN', NULL, NULL, '2009-07-08', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(1010, 'Amberwell Schools Federation', NULL, '01', 'CLOSED', NULL, NULL, '2009-09-22', NULL, '2023-04-19', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(1005, 'The Rushstead Federation', NULL, '01', 'OPEN', NULL, NULL, '2009-07-18', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(1002, 'WHEATTHORPE LEARNING TRUST', 'TR01002', '06', 'OPEN', '09001002', 19001002, NULL, '2010-03-31', NULL, 'Meadside Way', NULL, NULL, 'London', NULL, 'NW9 4XL', NULL, NULL, NULL, NULL, 1),
	(1004, 'Greencombe Schools Federation', NULL, '01', 'CLOSED', NULL, NULL, '2011-07-02', NULL, '2019-10-29', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1),
	(1009, 'CHALGATE PRIMARY ACADEMY', 'TR01009', '06', 'CLOSED', '09001009', 19001009, NULL, '2008-12-31', '2024-10-31', '110 Meadwood Lane', NULL, NULL, 'London', NULL, 'NW5 6RR', NULL, NULL, NULL, NULL, 1);
INSERT INTO gias_sharing.establishment_link_cache VALUES
	(100041, 100042, '2', '2021-01-01', 1),
	(100033, 100032, '1', '2024-04-01', 1),
	(100025, 100026, '2', '2016-09-01', 1),
	(100004, 100003, '1', '2012-04-01', 1),
	(100045, 100046, '2', '2019-09-01', 1),
	(100039, 100038, '1', NULL, 1),
	(100020, 100021, '2', '2025-01-01', 1),
	(100011, 100010, '1', '2020-04-01', 1),
	(100014, 100015, '2', '2011-04-01', 1),
	(100042, 100041, '1', '2021-01-01', 1),
	(100003, 100004, '2', '2012-04-01', 1),
	(100010, 100011, '2', '2020-04-01', 1),
	(100038, 100039, '2', NULL, 1),
	(100026, 100025, '1', '2016-09-01', 1),
	(100007, 100008, '6.2', '2018-09-01', 1),
	(100046, 100045, '1', '2019-09-01', 1),
	(100006, 100008, '6.2', '2018-09-01', 1),
	(100021, 100020, '1', '2025-01-01', 1),
	(100015, 100014, '1', '2011-04-01', 1),
	(100008, 100006, '6.1', '2018-09-01', 1),
	(100008, 100007, '6.1', '2018-09-01', 1),
	(100032, 100033, '2', '2024-04-01', 1),
	(100028, 100029, '2', '2019-09-01', 1),
	(100024, 100023, '1', '2025-01-01', 1),
	(100023, 100024, '2', '2025-01-01', 1),
	(100029, 100028, '1', '2019-09-01', 1);
INSERT INTO gias_sharing.group_link_cache VALUES
	(100046, 1007, '2019-09-01', NULL, NULL, 1),
	(100026, 1002, '2016-09-01', NULL, NULL, 1),
	(100026, 1003, '2016-09-01', NULL, NULL, 1),
	(100042, 1003, '2021-01-01', NULL, NULL, 1),
	(100037, 1002, '2016-09-01', NULL, NULL, 1),
	(100004, 1001, '2012-04-01', NULL, NULL, 1),
	(100043, 1011, '2021-01-01', NULL, NULL, 1),
	(100021, 1002, '2025-01-01', NULL, NULL, 1),
	(100042, 1002, '2021-01-01', NULL, NULL, 1),
	(100024, 1006, '2025-01-01', NULL, NULL, 1),
	(100022, 1005, '2025-04-01', NULL, NULL, 1),
	(100004, 1000, '2012-04-01', NULL, NULL, 1),
	(100033, 1006, '2024-04-01', NULL, NULL, 1),
	(100046, 1006, '2019-09-01', NULL, NULL, 1),
	(100029, 1000, '2019-09-01', NULL, NULL, 1),
	(100011, 1002, '2020-04-01', NULL, NULL, 1);
INSERT INTO gias_sharing.publication_log OVERRIDING SYSTEM VALUE VALUES
	(1, false, 0, 1, '2026-12-26 19:57:12.971598+00', '2026-12-26 19:57:12.981163+00', '{"code_cache": {"removed": 0, "written": 123}, "group_link_cache": {"removed": 0, "written": 16}, "staff_record_cache": {"removed": 0, "written": 238}, "establishment_cache": {"removed": 0, "written": 50}, "establishment_link_cache": {"removed": 0, "written": 26}, "establishment_group_cache": {"removed": 0, "written": 12}}'),
	(2, false, 1, 2, '2026-12-26 19:57:13.066098+00', '2026-12-26 19:57:13.068556+00', '{"establishment_cache": {"removed": 1, "written": 1}}'),
	(3, false, 2, 3, '2026-12-26 19:57:13.076978+00', '2026-12-26 19:57:13.078122+00', '{"staff_record_cache": {"removed": 1, "written": 1}}');
INSERT INTO gias_sharing.published VALUES
	(true, 3, 0);
INSERT INTO gias_sharing.staff_record_cache VALUES
	(1000230, 100043, NULL, '2', 'ms', 'Aisha', NULL, 'Broadby', '5', '2025-12-08', '2029-12-07', true, NULL, 1),
	(1000054, NULL, 1002, '5', 'mrs', 'Anna', 'Jane', 'Southborough', '2', '2026-04-18', '2030-04-17', true, NULL, 1),
	(1000097, 100016, NULL, '2', 'mr', 'Mark', NULL, 'Crowholme', '7', '2025-02-18', '2029-02-17', true, NULL, 1),
	(1000081, 100015, NULL, '2', 'ms', 'Caroline', 'Siân', 'Cedargate', '3', '2025-08-13', '2029-08-12', true, NULL, 1),
	(1000219, 100042, NULL, '9', 'miss', 'Amara', NULL, 'Barleymead', '1', '2024-09-15', '2028-09-14', true, NULL, 1),
	(1000035, 100005, NULL, '15', 'miss', 'Amara', NULL, 'Yarford', '16', '2025-04-02', NULL, true, NULL, 1),
	(1000058, NULL, 1002, '7', 'mr', 'George', NULL, 'Kingslow', '16', '2024-05-10', NULL, true, NULL, 1),
	(1000211, 100042, NULL, '9', 'mr', 'Martin', 'Martin', 'Oakborough', '1', '2025-09-04', '2029-09-03', true, NULL, 1),
	(1000177, 100035, NULL, '2', 'mr', 'Chris', NULL, 'Willowbourne', '5', '2025-09-04', '2029-09-03', true, NULL, 1),
	(1000198, 100037, NULL, '9', 'miss', 'Ruth', NULL, 'Brackenhill', '5', '2023-12-31', '2027-12-30', true, NULL, 1),
	(1000008, NULL, 1000, '4', 'ms', 'Mei', 'Emma', 'Stanbrook', '2', '2025-05-11', '2029-05-10', true, NULL, 1),
	(1000070, 100013, NULL, '2', 'mrs', 'Alison', NULL, 'Flintmead', '1', '2024-07-22', '2028-07-21', true, NULL, 1),
	(1000131, NULL, 1006, '4', 'miss', 'Sarah', 'Yasmin', 'Southley', '1', '2025-08-09', '2029-08-08', true, NULL, 1),
	(1000167, 100030, NULL, '2', 'ms', 'Jane', NULL, 'Hazelvale', '7', '2023-11-08', '2027-11-07', true, NULL, 1),
	(1000224, 100043, NULL, '2', 'mr', 'Owen', NULL, 'Otterbank', '4', '2023-07-14', '2027-07-13', true, NULL, 1),
	(1000114, 100022, NULL, '2', 'mr', 'Callum', 'Martin', 'Springgate', '4', '2026-01-19', '2030-01-18', true, NULL, 1),
	(1000099, 100021, NULL, '8', 'ms', 'Anna', NULL, 'Elderton', '5', '2026-08-15', '2030-08-14', true, NULL, 1),
	(1000049, NULL, 1002, '4', 'dr', 'Imogen', NULL, 'Marshhill', '1', '2026-10-23', '2030-10-22', true, NULL, 1),
	(1000047, NULL, 1002, '4', 'mr', 'James', NULL, 'Foxworth', '1', '2025-02-13', '2029-02-12', true, NULL, 1),
	(1000111, 100022, NULL, '2', 'ms', 'Sarah', NULL, 'Ashcote', '5', '2024-04-16', '2028-04-15', true, NULL, 1),
	(1000073, 100015, NULL, '1', 'mrs', 'Laura', 'Siân', 'Flintbury', '4', '2026-09-27', '2030-09-26', true, NULL, 1),
	(1000238, 100046, NULL, '9', 'dr', 'Alison', 'Ruth', 'Copperwood', '4', '2023-07-13', '2027-07-12', true, NULL, 1),
	(1000028, 100005, NULL, '2', 'mr', 'Andrew', NULL, 'Elmby', '3', '2026-04-05', '2030-04-04', true, NULL, 1),
	(1000043, 100008, NULL, '15', 'mr', 'Tom', NULL, 'Elderlow', '16', '2025-08-11', NULL, true, NULL, 1),
	(1000233, 100046, NULL, '8', 'mr', 'Emeka', NULL, 'Rookham', '3', '2026-05-01', '2030-04-30', true, NULL, 1),
	(1000022, 100004, NULL, '9', 'ms', 'Aisha', NULL, 'Netherstoke', '5', '2024-08-01', '2028-07-31', true, NULL, 1),
	(1000162, 100030, NULL, '2', 'mr', 'Wei', 'Michael', 'Crowbury', '4', '2026-02-02', '2030-02-01', true, NULL, 1),
	(1000221, 100043, NULL, '2', 'ms', 'Priya', NULL, 'Heathgrove', '4', '2025-04-20', '2029-04-19', true, NULL, 1),
	(1000161, 100030, NULL, '2', 'mrs', 'Bethan', NULL, 'Ravenmoor', '3', '2025-01-08', '2029-01-07', true, NULL, 1),
	(1000202, 100039, NULL, '1', 'ms', 'Jane', NULL, 'Bramleigh', '3', '2023-10-13', '2027-10-12', true, NULL, 1),
	(1000060, 100011, NULL, '9', 'mr', 'Ravi', NULL, 'Elderleigh', '3', '2025-11-28', '2029-11-27', true, NULL, 1),
	(1000215, 100042, NULL, '9', 'mrs', 'Jane', NULL, 'Elmton', '4', '2026-11-18', '2030-11-17', true, NULL, 1),
	(1000189, 100035, NULL, '15', 'mr', 'Daniel', 'Liam', 'Briarborough', '16', '2024-10-12', NULL, true, NULL, 1),
	(1000206, 100039, NULL, '2', 'mr', 'Emeka', 'Ben', 'Moorcombe', '3', '2024-01-31', '2028-01-30', true, NULL, 1),
	(1000083, 100015, NULL, '2', 'mrs', 'Joanna', NULL, 'Gorsestow', '4', '2024-01-09', '2028-01-08', true, NULL, 1),
	(1000129, NULL, 1006, '4', 'mr', 'Adam', 'Michael', 'Crowdown', '2', '2022-10-20', '2026-10-19', false, NULL, 1),
	(1000034, 100005, NULL, '2', 'mrs', 'Jane', NULL, 'Swancliffe', '7', '2024-11-17', '2028-11-16', true, NULL, 1),
	(1000037, 100008, NULL, '2', 'ms', 'Fiona', NULL, 'Wrenleigh', '3', '2023-09-29', '2027-09-28', true, NULL, 1),
	(1000075, 100015, NULL, '2', 'mrs', 'Helen', NULL, 'Windside', '3', '2022-04-20', '2026-04-19', false, NULL, 1),
	(1000171, 100033, NULL, '9', 'mr', 'Tom', NULL, 'Beechcombe', '3', '2025-07-26', '2029-07-25', true, NULL, 1),
	(1000016, NULL, 1000, '5', 'mr', 'Simon', NULL, 'Lincombe', '2', '2025-01-28', '2029-01-27', true, NULL, 1),
	(1000011, NULL, 1000, '4', 'ms', 'Grace', NULL, 'Hazelstoke', '2', '2023-12-18', '2027-12-17', true, NULL, 1),
	(1000209, 100039, NULL, '15', 'ms', 'Bethan', 'Elena', 'Crowcroft', '16', '2026-07-26', NULL, true, NULL, 1),
	(1000055, NULL, 1002, '5', 'mr', 'Emeka', NULL, 'Foxbury', '1', '2025-12-08', '2029-12-07', true, NULL, 1),
	(1000226, 100043, NULL, '2', 'miss', 'Emma', NULL, 'Marshdown', '3', '2026-08-20', '2030-08-19', true, NULL, 1),
	(1000222, 100043, NULL, '2', 'miss', 'Yasmin', 'Caroline', 'Beckgrove', '4', '2023-11-12', '2027-11-11', true, NULL, 1),
	(1000216, 100042, NULL, '9', 'mrs', 'Emma', 'Sophie', 'Rosecombe', '1', '2026-07-22', '2030-07-21', true, NULL, 1),
	(1000132, NULL, 1006, '4', 'mr', 'Adam', NULL, 'Alderlands', '1', '2022-08-21', '2026-08-20', false, NULL, 1),
	(1000203, 100039, NULL, '2', 'miss', 'Joanna', 'Zoë', 'Netherminster', '3', '2023-06-07', '2027-06-06', true, NULL, 1),
	(1000068, 100013, NULL, '2', 'mr', 'Andrew', NULL, 'Millhill', '1', '2025-08-31', '2029-08-30', true, NULL, 1),
	(1000235, 100046, NULL, '9', 'mr', 'Wei', NULL, 'Wrencroft', '3', '2023-05-17', '2027-05-16', true, NULL, 1),
	(1000036, 100008, NULL, '1', 'miss', 'Rachel', NULL, 'Redhaven', '1', '2026-02-14', '2030-02-13', true, NULL, 1),
	(1000002, NULL, 1000, '4', 'mr', 'Ian', NULL, 'Queenswell', '1', '2023-08-22', '2027-08-21', true, NULL, 1),
	(1000018, NULL, 1000, '6', 'mr', 'Richard', 'Oliver', 'Ravendown', '16', '2024-05-04', NULL, true, NULL, 1),
	(1000093, 100016, NULL, '2', 'mr', 'Martin', NULL, 'Rookwick', '5', '2023-06-12', '2027-06-11', true, NULL, 1),
	(1000154, 100029, NULL, '9', 'mrs', 'Deborah', NULL, 'Burnton', '3', '2025-06-10', '2029-06-09', true, NULL, 1),
	(1000137, NULL, 1006, '7', 'mr', 'James', NULL, 'Elderbourne', '16', '2026-03-03', NULL, true, NULL, 1),
	(1000102, 100021, NULL, '9', 'mr', 'Edward', NULL, 'Saltdale', '1', '2022-02-18', '2026-02-17', false, NULL, 1),
	(1000019, NULL, 1000, '7', 'mr', 'Callum', 'Neil', 'Coldmoor', '16', '2025-05-14', NULL, true, NULL, 1),
	(1000182, 100035, NULL, '2', 'ms', 'Siân', NULL, 'Stonelands', '1', '2024-11-06', '2028-11-05', true, NULL, 1),
	(1000066, 100013, NULL, '2', 'mr', 'Matthew', NULL, 'Fernby', '3', '2025-10-19', '2029-10-18', true, NULL, 1),
	(1000030, 100005, NULL, '2', 'miss', 'Joanna', NULL, 'Pineden', '5', '2023-11-22', '2027-11-21', true, NULL, 1),
	(1000001, NULL, 1000, '3', 'mr', 'Richard', NULL, 'Reedmead', '1', '2025-12-27', '2029-12-26', true, NULL, 1),
	(1000151, 100026, NULL, '9', 'miss', 'Mei', NULL, 'Abbotscliffe', '4', '2023-07-05', '2027-07-04', true, NULL, 1),
	(1000124, NULL, 1006, '4', 'mr', 'George', NULL, 'Saltleigh', '1', '2026-02-12', '2030-02-11', true, NULL, 1),
	(1000172, 100033, NULL, '9', 'mr', 'Ahmed', 'Ravi', 'Larkfield', '5', '2023-06-01', '2027-05-31', true, NULL, 1),
	(1000110, 100022, NULL, '2', 'mr', 'George', NULL, 'Hawbury', '4', '2023-11-25', '2027-11-24', true, NULL, 1),
	(1000069, 100013, NULL, '2', 'mrs', 'Caroline', 'Deborah', 'Shelminster', '1', '2025-11-28', '2029-11-27', true, NULL, 1),
	(1000205, 100039, NULL, '2', 'mrs', 'Grace', NULL, 'Westford', '4', '2025-03-27', '2029-03-26', true, NULL, 1),
	(1000156, 100029, NULL, '9', 'miss', 'Mei', 'Fiona', 'Blackwell', '1', '2025-12-28', '2029-12-27', true, NULL, 1),
	(1000159, 100029, NULL, '9', 'mr', 'Mark', NULL, 'Flintbridge', '5', '2025-05-01', '2029-04-30', true, NULL, 1),
	(1000039, 100008, NULL, '2', 'mr', 'Callum', NULL, 'Flintmoor', '3', '2026-08-27', '2030-08-26', true, NULL, 1),
	(1000155, 100029, NULL, '9', 'mrs', 'Naomi', 'Karen', 'Southdown', '3', '2025-05-15', '2029-05-14', true, NULL, 1),
	(1000168, 100030, NULL, '15', 'reverend', 'Arjun', NULL, 'Thistlefield', '16', '2024-06-13', NULL, true, NULL, 1),
	(1000195, 100037, NULL, '9', 'miss', 'Hannah', 'Caroline', 'Fernstoke', '3', '2026-09-15', '2030-09-14', true, NULL, 1),
	(1000065, 100013, NULL, '1', 'miss', 'Hannah', 'Emma', 'Netherthorpe', '1', '2026-02-15', '2030-02-14', true, NULL, 1),
	(1000150, 100026, NULL, '9', 'miss', 'Siân', 'Lucy', 'Alderfleet', '5', '2024-12-19', '2028-12-18', true, NULL, 1),
	(1000113, 100022, NULL, '2', 'ms', 'Jane', NULL, 'Rushthorpe', '3', '2024-03-01', '2028-02-29', true, NULL, 1),
	(1000077, 100015, NULL, '2', 'mr', 'Peter', 'Simon', 'Cedarlow', '3', '2025-12-22', '2029-12-21', true, NULL, 1),
	(1000191, 100037, NULL, '9', 'ms', 'Ruth', 'Laura', 'Netherholme', '5', '2026-12-19', '2030-12-18', true, NULL, 1),
	(1000051, NULL, 1002, '4', 'ms', 'Caroline', NULL, 'Deerwell', '2', '2026-04-29', '2030-04-28', true, NULL, 1),
	(1000026, 100004, NULL, '9', 'mr', 'Arjun', 'George', 'Glenbridge', '5', '2022-12-13', '2026-12-12', false, NULL, 1),
	(1000025, 100004, NULL, '9', 'mr', 'Kwame', 'Ian', 'Thistlestow', '1', '2024-02-06', '2028-02-05', true, NULL, 1),
	(1000179, 100035, NULL, '2', 'mr', 'Paul', 'Andrew', 'Thornminster', '4', '2025-09-13', '2029-09-12', true, NULL, 1),
	(1000045, NULL, 1002, '4', 'mr', 'Ravi', 'Ravi', 'Langhaven', '1', '2026-12-05', '2030-12-04', true, NULL, 1),
	(1000117, 100022, NULL, '2', 'mrs', 'Jane', NULL, 'Norgrove', '3', '2023-11-25', '2027-11-24', true, NULL, 1),
	(1000108, 100022, NULL, '2', 'miss', 'Sophie', NULL, 'Hollywood', '3', '2025-04-27', '2029-04-26', true, NULL, 1),
	(1000133, NULL, 1006, '5', 'dr', 'Yasmin', NULL, 'Gorseminster', '1', '2025-02-08', '2029-02-07', true, NULL, 1),
	(1000166, 100030, NULL, '2', 'ms', 'Laura', 'Bethan', 'Wrenfleet', '4', '2026-02-11', '2030-02-10', true, NULL, 1),
	(1000174, 100033, NULL, '9', 'mr', 'Ahmed', NULL, 'Elderfleet', '3', '2022-05-20', '2026-05-19', false, NULL, 1),
	(1000225, 100043, NULL, '2', 'mrs', 'Karen', NULL, 'Shelborough', '3', '2025-05-25', '2029-05-24', true, NULL, 1),
	(1000062, 100011, NULL, '9', 'mr', 'Simon', 'Adam', 'Hollydown', '5', '2024-06-19', '2028-06-18', true, NULL, 1),
	(1000088, 100016, NULL, '2', 'mr', 'Martin', NULL, 'Coldwell', '1', '2023-06-11', '2027-06-10', true, NULL, 1),
	(1000032, 100005, NULL, '2', 'mr', 'Michael', NULL, 'Saltbank', '1', '2025-12-27', '2029-12-26', true, NULL, 1),
	(1000218, 100042, NULL, '9', 'ms', 'Ruth', NULL, 'Larkdown', '5', '2026-06-26', '2030-06-25', true, NULL, 1),
	(1000044, NULL, 1002, '3', 'mrs', 'Fiona', NULL, 'Bramstoke', '1', '2025-04-16', '2029-04-15', true, NULL, 1),
	(1000165, 100030, NULL, '2', 'mr', 'Richard', NULL, 'Whiteborough', '3', '2026-05-24', '2030-05-23', true, NULL, 1),
	(1000086, 100016, NULL, '1', 'mr', 'John', NULL, 'Maplevale', '5', '2026-07-17', '2030-07-16', true, NULL, 1),
	(1000148, 100026, NULL, '9', 'mr', 'Edward', NULL, 'Sedgecliffe', '4', '2026-12-06', '2030-12-05', true, NULL, 1),
	(1000144, 100024, NULL, '9', 'mr', 'John', 'Ahmed', 'Sandham', '4', '2026-12-03', '2030-12-02', true, NULL, 1),
	(1000140, 100024, NULL, '9', 'mr', 'Ravi', NULL, 'Aspenvale', '3', '2025-05-21', '2029-05-20', true, NULL, 1),
	(1000152, 100026, NULL, '9', 'dr', 'George', NULL, 'Lavenholme', '5', '2025-12-16', '2029-12-15', true, NULL, 1),
	(1000153, 100029, NULL, '8', 'mrs', 'Caroline', NULL, 'Whitebrook', '1', '2026-11-11', '2030-11-10', true, NULL, 1),
	(1000007, NULL, 1000, '4', 'mrs', 'Nia', NULL, 'Beckhurst', '1', '2026-05-14', '2030-05-13', true, NULL, 1),
	(1000120, 100022, NULL, '15', 'mrs', 'Amara', NULL, 'Crowford', '16', '2025-04-29', NULL, true, NULL, 1),
	(1000109, 100022, NULL, '2', 'mr', 'Edward', 'Oliver', 'Newbrook', '5', '2025-07-14', '2029-07-13', true, NULL, 1),
	(1000074, 100015, NULL, '2', 'mrs', 'Mei', 'Priya', 'Broadbridge', '4', '2026-01-27', '2030-01-26', true, NULL, 1),
	(1000223, 100043, NULL, '2', 'mr', 'Ben', NULL, 'Greenminster', '4', '2024-05-20', '2028-05-19', true, NULL, 1),
	(1000173, 100033, NULL, '9', 'miss', 'Fiona', NULL, 'Watercombe', '5', '2025-02-13', '2029-02-12', true, NULL, 1),
	(1000006, NULL, 1000, '4', 'miss', 'Farah', 'Fiona', 'Redton', '1', '2023-11-20', '2027-11-19', true, NULL, 1),
	(1000213, 100042, NULL, '9', 'mrs', 'Joanna', NULL, 'Goldlands', '1', '2025-01-21', '2029-01-20', true, NULL, 1),
	(1000184, 100035, NULL, '2', 'mrs', 'Maria', NULL, 'Wrenworth', '5', '2025-02-15', '2029-02-14', true, NULL, 1),
	(1000078, 100015, NULL, '2', 'miss', 'Priya', NULL, 'Beckbridge', '4', '2026-01-01', '2029-12-31', true, NULL, 1),
	(1000208, 100039, NULL, '2', 'mr', 'Seán', NULL, 'Roseminster', '7', '2026-10-12', '2030-10-11', true, NULL, 1),
	(1000107, 100022, NULL, '1', 'mrs', 'Anna', 'Anna', 'Langden', '3', '2024-06-25', '2028-06-24', true, NULL, 1),
	(1000084, 100015, NULL, '2', 'miss', 'Ruth', 'Priya', 'Ivyholme', '7', '2023-11-21', '2027-11-20', true, NULL, 1),
	(1000149, 100026, NULL, '9', 'mr', 'Callum', NULL, 'Pinedale', '5', '2024-07-16', '2028-07-15', true, NULL, 1),
	(1000187, 100035, NULL, '2', 'miss', 'Grace', NULL, 'Elmvale', '3', '2024-12-28', '2028-12-27', true, NULL, 1),
	(1000175, 100033, NULL, '9', 'mrs', 'Rachel', NULL, 'Meadhaven', '4', '2026-08-20', '2030-08-19', true, NULL, 1),
	(1000217, 100042, NULL, '9', 'miss', 'Amara', NULL, 'Yarworth', '3', '2022-09-19', '2026-09-18', false, NULL, 1),
	(1000033, 100005, NULL, '2', 'mr', 'Oliver', NULL, 'Queensholme', '3', '2025-06-26', '2029-06-25', true, NULL, 1),
	(1000146, 100026, NULL, '8', 'mr', 'Gareth', NULL, 'Stoneley', '1', '2024-10-25', '2028-10-24', true, NULL, 1),
	(1000012, NULL, 1000, '4', 'dr', 'Amara', NULL, 'Sandton', '1', '2023-12-22', '2027-12-21', true, NULL, 1),
	(1000201, 100037, NULL, '9', 'ms', 'Fiona', 'Elena', 'Yewstead', '5', '2026-11-18', '2030-11-17', true, NULL, 1),
	(1000142, 100024, NULL, '9', 'mrs', 'Elena', 'Imogen', 'Willowleigh', '1', '2023-08-26', '2027-08-25', true, NULL, 1),
	(1000236, 100046, NULL, '9', 'mr', 'Chris', NULL, 'Briarstead', '1', '2024-11-27', '2028-11-26', true, NULL, 1),
	(1000101, 100021, NULL, '9', 'mr', 'George', 'Peter', 'Wrenfleet', '5', '2022-05-15', '2026-05-14', false, NULL, 1),
	(1000041, 100008, NULL, '2', 'ms', 'Karen', NULL, 'Gorselands', '1', '2026-01-31', '2030-01-30', true, NULL, 1),
	(1000105, 100021, NULL, '9', 'miss', 'Helen', 'Yasmin', 'Thistlestead', '4', '2024-08-19', '2028-08-18', true, NULL, 1),
	(1000057, NULL, 1002, '6', 'ms', 'Emma', NULL, 'Herondale', '16', '2023-05-04', NULL, true, NULL, 1),
	(1000164, 100030, NULL, '2', 'mrs', 'Imogen', NULL, 'Waterstoke', '3', '2024-10-14', '2028-10-13', true, NULL, 1),
	(1000197, 100037, NULL, '9', 'mr', 'Neil', NULL, 'Stonegrove', '1', '2023-10-05', '2027-10-04', true, NULL, 1),
	(1000160, 100030, NULL, '1', 'ms', 'Mei', NULL, 'Langmead', '5', '2023-06-13', '2027-06-12', true, NULL, 1),
	(1000143, 100024, NULL, '9', 'reverend', 'Neil', NULL, 'Lavenbridge', '1', '2026-05-21', '2030-05-20', true, NULL, 1),
	(1000119, 100022, NULL, '2', 'mr', 'Arjun', 'Daniel', 'Hazelmount', '7', '2023-11-12', '2027-11-11', true, NULL, 1),
	(1000121, NULL, 1006, '3', 'mrs', 'Siân', NULL, 'Dovegate', '2', '2024-08-23', '2028-08-22', true, NULL, 1),
	(1000021, 100004, NULL, '9', 'mr', 'Emeka', NULL, 'Marshby', '4', '2024-04-12', '2028-04-11', true, NULL, 1),
	(1000229, 100043, NULL, '2', 'mrs', 'Mei', NULL, 'Southcombe', '5', '2025-10-05', '2029-10-04', true, NULL, 1),
	(1000031, 100005, NULL, '2', 'mrs', 'Lucy', NULL, 'Eastwell', '4', '2026-03-04', '2030-03-03', true, NULL, 1),
	(1000190, 100037, NULL, '8', 'mr', 'Ben', NULL, 'Nordale', '3', '2025-01-14', '2029-01-13', true, NULL, 1),
	(1000169, 100033, NULL, '8', 'mrs', 'Chloe', NULL, 'Heathstoke', '5', '2025-06-26', '2029-06-25', true, NULL, 1),
	(1000082, 100015, NULL, '2', 'mr', 'Paul', NULL, 'Brambury', '1', '2026-08-28', '2030-08-27', true, NULL, 1),
	(1000046, NULL, 1002, '4', 'miss', 'Sophie', NULL, 'Abbotsby', '2', '2025-11-11', '2029-11-10', true, NULL, 1),
	(1000183, 100035, NULL, '2', 'mr', 'Edward', NULL, 'Cherrybourne', '3', '2026-11-18', '2030-11-17', true, NULL, 1),
	(1000042, 100008, NULL, '2', 'mr', 'Peter', NULL, 'Wrenshaw', '7', '2026-12-03', '2030-12-02', true, NULL, 1),
	(1000040, 100008, NULL, '2', 'mrs', 'Karen', 'Lucy', 'Langstow', '3', '2025-04-26', '2029-04-25', true, NULL, 1),
	(1000135, NULL, 1006, '5', 'ms', 'Alison', 'Chloe', 'Beckstoke', '1', '2024-04-26', '2028-04-25', true, NULL, 1),
	(1000017, NULL, 1000, '5', 'mr', 'John', 'Ravi', 'Crowholme', '1', '2026-08-24', '2030-08-23', true, NULL, 1),
	(1000029, 100005, NULL, '2', 'mr', 'James', NULL, 'Stanfield', '5', '2022-05-15', '2026-05-14', false, NULL, 1),
	(1000053, NULL, 1002, '5', 'mr', 'Kwame', 'Simon', 'Swanby', '2', '2023-11-29', '2027-11-28', true, NULL, 1),
	(1000071, 100013, NULL, '2', 'miss', 'Zoë', NULL, 'Aspenridge', '7', '2025-09-11', '2029-09-10', true, NULL, 1),
	(1000181, 100035, NULL, '2', 'mr', 'Arjun', NULL, 'Larkham', '1', '2022-07-30', '2026-07-29', false, NULL, 1),
	(1000087, 100016, NULL, '2', 'mr', 'Arjun', NULL, 'Silvermoor', '5', '2025-07-31', '2029-07-30', true, NULL, 1),
	(1000207, 100039, NULL, '2', 'reverend', 'John', NULL, 'Blackthorpe', '4', '2026-05-29', '2030-05-28', true, NULL, 1),
	(1000091, 100016, NULL, '2', 'mrs', 'Hannah', NULL, 'Otterridge', '1', '2026-11-12', '2030-11-11', true, NULL, 1),
	(1000212, 100042, NULL, '9', 'mr', 'Arjun', NULL, 'Heathleigh', '1', '2023-02-11', '2027-02-10', true, NULL, 1),
	(1000080, 100015, NULL, '2', 'dr', 'Arjun', NULL, 'Cedarbank', '4', '2025-12-22', '2029-12-21', true, NULL, 1),
	(1000112, 100022, NULL, '2', 'ms', 'Alison', NULL, 'Oakham', '3', '2025-07-08', '2029-07-07', true, NULL, 1),
	(1000004, NULL, 1000, '4', 'ms', 'Zoë', 'Grace', 'Foxbank', '1', '2025-04-23', '2029-04-22', true, NULL, 1),
	(1000009, NULL, 1000, '4', 'mrs', 'Yasmin', NULL, 'Ashworth', '2', '2025-12-30', '2029-12-29', true, NULL, 1),
	(1000185, 100035, NULL, '2', 'mr', 'Martin', NULL, 'Castlestoke', '3', '2025-09-25', '2029-09-24', true, NULL, 1),
	(1000158, 100029, NULL, '9', 'ms', 'Lucy', NULL, 'Longridge', '1', '2025-02-13', '2029-02-12', true, NULL, 1),
	(1000214, 100042, NULL, '9', 'mrs', 'Anna', NULL, 'Marshhurst', '1', '2024-05-22', '2028-05-21', true, NULL, 1),
	(1000059, 100011, NULL, '8', 'mr', 'Emeka', 'Michael', 'Woodstoke', '4', '2025-04-02', '2029-04-01', true, NULL, 1),
	(1000063, 100011, NULL, '9', 'mrs', 'Imogen', 'Anna', 'Silverridge', '5', '2025-01-26', '2029-01-25', true, NULL, 1),
	(1000013, NULL, 1000, '4', 'mr', 'Matthew', NULL, 'Blackholme', '1', '2024-12-29', '2028-12-28', true, NULL, 1),
	(1000194, 100037, NULL, '9', 'dr', 'Yasmin', 'Ruth', 'Wheatbank', '1', '2025-06-15', '2029-06-14', true, NULL, 1),
	(1000064, 100011, NULL, '9', 'ms', 'Claire', NULL, 'Millthorpe', '5', '2026-10-15', '2030-10-14', true, NULL, 1),
	(1000020, 100004, NULL, '8', 'mr', 'James', 'Mark', 'Rookholme', '4', '2023-02-09', '2027-02-08', true, NULL, 1),
	(1000199, 100037, NULL, '9', 'mrs', 'Chloe', NULL, 'Eastlands', '3', '2026-10-15', '2030-10-14', true, NULL, 1),
	(1000095, 100016, NULL, '2', 'dr', 'Lucy', 'Claire', 'Rosecroft', '1', '2025-02-06', '2029-02-05', true, NULL, 1),
	(1000090, 100016, NULL, '2', 'miss', 'Elena', NULL, 'Amberbank', '1', '2022-03-30', '2026-03-29', false, NULL, 1),
	(1000234, 100046, NULL, '9', 'ms', 'Emma', NULL, 'Faldown', '3', '2026-10-05', '2030-10-04', true, NULL, 1),
	(1000038, 100008, NULL, '2', 'mr', 'Simon', NULL, 'Sandhill', '4', '2022-11-19', '2026-11-18', false, NULL, 1),
	(1000139, 100024, NULL, '9', 'mr', 'Hassan', NULL, 'Kingsmead', '1', '2024-07-12', '2028-07-11', true, NULL, 1),
	(1000096, 100016, NULL, '2', 'mr', 'Andrew', 'Martin', 'Otterside', '1', '2024-04-23', '2028-04-22', true, NULL, 1),
	(1000193, 100037, NULL, '9', 'ms', 'Chloe', NULL, 'Whitedale', '4', '2022-10-14', '2026-10-13', false, NULL, 1),
	(1000079, 100015, NULL, '2', 'ms', 'Grace', NULL, 'Stonethorpe', '1', '2023-09-24', '2027-09-23', true, NULL, 1),
	(1000237, 100046, NULL, '9', 'mr', 'Ben', 'Peter', 'Bramley', '5', '2024-02-26', '2028-02-25', true, NULL, 1),
	(1000072, 100013, NULL, '15', 'mr', 'David', NULL, 'Rookridge', '16', '2023-03-10', NULL, true, NULL, 1),
	(1000118, 100022, NULL, '2', 'miss', 'Ruth', NULL, 'Copperhill', '3', '2022-11-06', '2026-11-05', false, NULL, 1),
	(1000098, 100016, NULL, '15', 'miss', 'Yasmin', NULL, 'Cedarholme', '16', '2025-12-05', NULL, true, NULL, 1),
	(1000231, 100043, NULL, '2', 'mrs', 'Mei', NULL, 'Brackenford', '7', '2025-08-19', '2029-08-18', true, NULL, 1),
	(1000138, 100024, NULL, '8', 'mrs', 'Imogen', 'Alison', 'Stoneby', '4', '2023-11-25', '2027-11-24', true, NULL, 1),
	(1000089, 100016, NULL, '2', 'mr', 'Owen', NULL, 'Saltton', '3', '2024-04-06', '2028-04-05', true, NULL, 1),
	(1000128, NULL, 1006, '4', 'mr', 'Ben', NULL, 'Hollymere', '1', '2022-08-15', '2026-08-14', false, NULL, 1),
	(1000200, 100037, NULL, '9', 'mr', 'George', NULL, 'Fernmead', '1', '2024-01-29', '2028-01-28', true, NULL, 1),
	(1000123, NULL, 1006, '4', 'mrs', 'Rachel', 'Sophie', 'Birchham', '1', '2023-12-05', '2027-12-04', true, NULL, 1),
	(1000141, 100024, NULL, '9', 'mrs', 'Joanna', NULL, 'Meadwick', '4', '2026-11-29', '2030-11-28', true, NULL, 1),
	(1000076, 100015, NULL, '2', 'miss', 'Fiona', 'Deborah', 'Penstoke', '1', '2025-05-29', '2029-05-28', true, NULL, 1),
	(1000196, 100037, NULL, '9', 'mr', 'Oliver', NULL, 'Dovebourne', '3', '2025-05-09', '2029-05-08', true, NULL, 1),
	(1000122, NULL, 1006, '4', 'mrs', 'Caroline', NULL, 'Kingsmoor', '2', '2024-08-17', '2028-08-16', true, NULL, 1),
	(1000192, 100037, NULL, '9', 'mr', 'James', NULL, 'Flintmead', '1', '2024-05-04', '2028-05-03', true, NULL, 1),
	(1000015, NULL, 1000, '5', 'mrs', 'Bethan', NULL, 'Alderby', '1', '2023-02-07', '2027-02-06', true, NULL, 1),
	(1000100, 100021, NULL, '9', 'mrs', 'Caroline', 'Chloe', 'Goldford', '5', '2024-11-07', '2028-11-06', true, NULL, 1),
	(1000023, 100004, NULL, '9', 'mr', 'Daniel', NULL, 'Meadcote', '1', '2026-12-25', '2030-12-24', true, NULL, 1),
	(1000228, 100043, NULL, '2', 'mr', 'Mark', NULL, 'Yarlow', '4', '2025-02-03', '2029-02-02', true, NULL, 1),
	(1000176, 100035, NULL, '1', 'mr', 'Wei', NULL, 'Brackengate', '3', '2026-08-27', '2030-08-26', true, NULL, 1),
	(1000005, NULL, 1000, '4', 'miss', 'Alison', NULL, 'Hollyton', '2', '2022-08-31', '2026-08-30', false, NULL, 1),
	(1000227, 100043, NULL, '2', 'mr', 'Kwame', NULL, 'Redside', '4', '2025-12-15', '2029-12-14', true, NULL, 1),
	(1000094, 100016, NULL, '2', 'ms', 'Emma', 'Mei', 'Broadmere', '3', '2024-06-16', '2028-06-15', true, NULL, 1),
	(1000136, NULL, 1006, '6', 'mr', 'Ian', 'Daniel', 'Cherrymead', '16', '2024-05-19', NULL, true, NULL, 1),
	(1000126, NULL, 1006, '4', 'miss', 'Deborah', NULL, 'Glenworth', '1', '2025-02-21', '2029-02-20', true, NULL, 1),
	(1000003, NULL, 1000, '4', 'ms', 'Emma', 'Emma', 'Pinebourne', '2', '2024-03-07', '2028-03-06', true, NULL, 1),
	(1000157, 100029, NULL, '9', 'mrs', 'Farah', 'Joanna', 'Queensborough', '5', '2025-01-02', '2029-01-01', true, NULL, 1),
	(1000145, 100024, NULL, '9', 'miss', 'Fiona', NULL, 'Langcroft', '5', '2024-07-02', '2028-07-01', true, NULL, 1),
	(1000127, NULL, 1006, '4', 'mr', 'Oliver', 'Paul', 'Chalmount', '1', '2023-11-10', '2027-11-09', true, NULL, 1),
	(1000067, 100013, NULL, '2', 'reverend', 'Zoë', NULL, 'Rookhaven', '3', '2026-12-17', '2030-12-16', true, NULL, 1),
	(1000186, 100035, NULL, '2', 'mr', 'Martin', NULL, 'Ravenshaw', '1', '2026-11-27', '2030-11-26', true, NULL, 1),
	(1000134, NULL, 1006, '5', 'mr', 'Paul', 'Liam', 'Reeddown', '2', '2023-04-24', '2027-04-23', true, NULL, 1),
	(1000024, 100004, NULL, '9', 'mr', 'Edward', NULL, 'Lavencroft', '5', '2024-12-07', '2028-12-06', true, NULL, 1),
	(1000061, 100011, NULL, '9', 'mr', 'Seán', NULL, 'Coldworth', '3', '2023-04-10', '2027-04-09', true, NULL, 1),
	(1000210, 100042, NULL, '8', 'miss', 'Ruth', 'Sophie', 'Castlefield', '4', '2023-04-07', '2027-04-06', true, NULL, 1),
	(1000180, 100035, NULL, '2', 'mr', 'Arjun', NULL, 'Woodvale', '3', '2024-04-30', '2028-04-29', true, NULL, 1),
	(1000092, 100016, NULL, '2', 'ms', 'Imogen', 'Emma', 'Coppershaw', '5', '2023-03-25', '2027-03-24', true, NULL, 1),
	(1000048, NULL, 1002, '4', 'ms', 'Hannah', 'Sarah', 'Aspenshaw', '2', '2026-07-30', '2030-07-29', true, NULL, 1),
	(1000170, 100033, NULL, '9', 'ms', 'Aisha', 'Emma', 'Ashfleet', '3', '2025-12-06', '2029-12-05', true, NULL, 1),
	(1000125, NULL, 1006, '4', 'miss', 'Jane', 'Ruth', 'Copperborough', '2', '2025-07-01', '2029-06-30', true, NULL, 1),
	(1000106, 100021, NULL, '9', 'ms', 'Laura', 'Rachel', 'Larkcombe', '4', '2022-05-04', '2026-05-03', false, NULL, 1),
	(1000050, NULL, 1002, '4', 'ms', 'Lucy', 'Siân', 'Greencote', '2', '2024-05-30', '2028-05-29', true, NULL, 1),
	(1000056, NULL, 1002, '5', 'reverend', 'Edward', NULL, 'Cherrydale', '1', '2022-02-05', '2026-02-04', false, NULL, 1),
	(1000103, 100021, NULL, '9', 'ms', 'Emma', 'Lucy', 'Otterstoke', '1', '2023-04-06', '2027-04-05', true, NULL, 1),
	(1000027, 100005, NULL, '1', 'dr', 'Emma', 'Fiona', 'Gorsedown', '4', '2026-01-30', '2030-01-29', true, NULL, 1),
	(1000178, 100035, NULL, '2', 'mrs', 'Sophie', NULL, 'Heathham', '3', '2023-05-14', '2027-05-13', true, NULL, 1),
	(1000116, 100022, NULL, '2', 'miss', 'Karen', NULL, 'Oakley', '3', '2022-06-08', '2026-06-07', false, NULL, 1),
	(1000147, 100026, NULL, '9', 'ms', 'Rachel', NULL, 'Thornborough', '4', '2025-09-09', '2029-09-08', true, NULL, 1),
	(1000014, NULL, 1000, '5', 'mr', 'David', NULL, 'Hazelgrove', '2', '2025-03-13', '2029-03-12', true, NULL, 1),
	(1000115, 100022, NULL, '2', 'miss', 'Anna', 'Amara', 'Wrenmount', '3', '2024-03-12', '2028-03-11', true, NULL, 1),
	(1000130, NULL, 1006, '4', 'ms', 'Priya', NULL, 'Willowmead', '1', '2023-12-05', '2027-12-04', true, NULL, 1),
	(1000188, 100035, NULL, '2', 'mr', 'Adam', NULL, 'Moorlow', '7', '2024-03-20', '2028-03-19', true, NULL, 1),
	(1000232, 100043, NULL, '15', 'miss', 'Karen', NULL, 'Dunmere', '16', '2024-11-27', NULL, true, NULL, 1),
	(1000085, 100015, NULL, '15', 'miss', 'Mei', 'Naomi', 'Netherwick', '16', '2026-01-06', NULL, true, NULL, 1),
	(1000104, 100021, NULL, '9', 'ms', 'Claire', NULL, 'Sandfleet', '1', '2022-09-27', '2026-09-26', false, NULL, 1),
	(1000204, 100039, NULL, '2', 'miss', 'Alison', NULL, 'Heathdale', '3', '2023-09-01', '2027-08-31', true, NULL, 1),
	(1000052, NULL, 1002, '5', 'mr', 'Peter', 'Neil', 'Stanford', '2', '2025-03-20', '2029-03-19', true, NULL, 1),
	(1000010, NULL, 1000, '4', 'miss', 'Anna', 'Helen', 'Hollygrove', '2', '2026-01-17', '2030-01-16', true, NULL, 1),
	(1000163, 100030, NULL, '2', 'mrs', 'Laura', 'Bethan', 'Clovermere', '4', '2023-08-24', '2027-08-23', true, NULL, 1),
	(1000220, 100043, NULL, '1', 'mr', 'Matthew', 'Ben', 'Stonedale', '1', '2023-08-28', '2027-08-27', true, NULL, 3);
INSERT INTO public.account_scopes VALUES
	(1, 'back-office', NULL, NULL, NULL);
INSERT INTO public.accounts OVERRIDING SYSTEM VALUE VALUES
	(1, 'back-office@example.org', '', NULL, NULL, '2026-12-26 19:57:13.038301+00', NULL, NULL, '', NULL, false);
INSERT INTO public.change_request VALUES
	(1, 1, 'APPLIED', 'EDIT', 'establishment', 100043, 0, 100043, NULL, 'name', 'Ambergrove Primary School', 'Fierté School', NULL, NULL, 'local-authority', '{back-office,dfe-maintained,local-authority@la:330}', '{la:330,uid:1011,urn:100043}', '2027-01-02', 'back-office@example.org', '2026-12-26 19:57:13.053073+00', NULL, 2),
	(2, 2, 'APPLIED', 'EDIT', 'governor', 1000220, 0, 100043, NULL, 'email', NULL, 'sealed:0c8b839d:F6LvJGlTF2NgoywkTDPjLdBDZSN2BwhOSCE1JT7FXBI8ktOtxzd1Vc2SWcR8', NULL, NULL, 'dfe-maintained', '{back-office,dfe-maintained}', '{la:330,uid:1011,urn:100043}', '2027-01-02', 'back-office@example.org', '2026-12-26 19:57:13.071949+00', NULL, 3),
	(3, 3, 'DRAFT', 'EDIT', 'establishment', 100043, 0, 100043, NULL, 'telephone', '01632960581', '01632 960001', NULL, NULL, 'local-authority', '{back-office,dfe-maintained,local-authority@la:330}', '{la:330,uid:1011,urn:100043}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.change_request_transition OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '{[1,2)}', 'CREATE', '', 'DRAFT', 'back-office@example.org', '', '2026-12-26 19:57:13.053072+00'),
	(2, 1, '{[1,2)}', 'SUBMIT', 'DRAFT', 'SUBMITTED', 'back-office@example.org', '', '2026-12-26 19:57:13.053072+00'),
	(3, 1, '{[1,2)}', 'APPROVE', 'SUBMITTED', 'APPROVED', 'back-office@example.org', '', '2026-12-26 19:57:13.053072+00'),
	(4, 1, '{[1,2)}', 'APPLY', 'APPROVED', 'APPLIED', 'back-office@example.org', '', '2026-12-26 19:57:13.053072+00'),
	(5, 2, '{[2,3)}', 'CREATE', '', 'DRAFT', 'back-office@example.org', '', '2026-12-26 19:57:13.071949+00'),
	(6, 2, '{[2,3)}', 'SUBMIT', 'DRAFT', 'SUBMITTED', 'back-office@example.org', '', '2026-12-26 19:57:13.071949+00'),
	(7, 2, '{[2,3)}', 'APPROVE', 'SUBMITTED', 'APPROVED', 'back-office@example.org', '', '2026-12-26 19:57:13.071949+00'),
	(8, 2, '{[2,3)}', 'APPLY', 'APPROVED', 'APPLIED', 'back-office@example.org', '', '2026-12-26 19:57:13.071949+00'),
	(9, 3, '{[3,4)}', 'CREATE', '', 'DRAFT', 'back-office@example.org', '', '2026-12-26 19:57:13.079576+00');
INSERT INTO public.change_set OVERRIDING SYSTEM VALUE VALUES
	(1, 'CHANGE_REQUEST', 'back-office@example.org', 1, false, '', '2026-12-26 19:57:13.053072+00'),
	(2, 'CHANGE_REQUEST', 'back-office@example.org', 1, false, '', '2026-12-26 19:57:13.071949+00'),
	(3, 'CHANGE_REQUEST', 'back-office@example.org', 1, false, '', '2026-12-26 19:57:13.079576+00');
INSERT INTO public.code VALUES
	(1, 'admissions-policies', '0', 'Not applicable', NULL, NULL, false, true, 0),
	(2, 'admissions-policies', '2', 'Selective', NULL, NULL, false, true, 0),
	(3, 'admissions-policies', '4', 'Non-selective', NULL, NULL, false, true, 0),
	(4, 'education-phases', '0', 'Not applicable', 1, NULL, false, true, 0),
	(5, 'education-phases', '1', 'Nursery', 2, NULL, false, true, 0),
	(6, 'education-phases', '2', 'Primary', 3, NULL, false, true, 0),
	(7, 'education-phases', '3', 'Middle deemed primary', 4, NULL, false, true, 0),
	(8, 'education-phases', '4', 'Secondary', 5, NULL, false, true, 0),
	(9, 'education-phases', '5', 'Middle deemed secondary', 6, NULL, false, true, 0),
	(10, 'education-phases', '6', '16 plus', 7, NULL, false, true, 0),
	(11, 'education-phases', '7', 'All-through', 8, NULL, false, true, 0),
	(12, 'education-phases', '9', 'Unknown', 9, NULL, false, true, 0),
	(13, 'establishment-link-types', '0', 'Not applicable', 1, NULL, false, true, 0),
	(14, 'establishment-link-types', '1', 'Predecessor', 2, NULL, false, true, 0),
	(15, 'establishment-link-types', '1F', 'Predecessor - Split School', 8, NULL, false, true, 0),
	(16, 'establishment-link-types', '1I', 'Closure', 11, NULL, false, true, 0),
	(17, 'establishment-link-types', '1L', 'Predecessor - merged', 14, NULL, false, true, 0),
	(18, 'establishment-link-types', '2', 'Successor', 15, NULL, false, true, 0),
	(19, 'establishment-link-types', '2A', 'Expansion', 16, NULL, false, true, 0),
	(20, 'establishment-link-types', '2F', 'Successor - Split School', 21, NULL, false, true, 0),
	(21, 'establishment-link-types', '2K', 'Result of Amalgamation', 26, NULL, false, true, 0),
	(22, 'establishment-link-types', '2O', 'Merged - change in age range', 30, NULL, false, true, 0),
	(23, 'establishment-link-types', '2P', 'Merged - expansion of school capacity', 31, NULL, false, true, 0),
	(24, 'establishment-link-types', '2Q', 'Merged - expansion in school capacity and changer in age range', 32, NULL, false, true, 0),
	(25, 'establishment-link-types', '4', 'Sixth Form Centre Link', 34, NULL, false, true, 0),
	(26, 'establishment-link-types', '5', 'Sixth Form Centre School', 35, NULL, false, true, 0),
	(27, 'establishment-link-types', '6', 'Successor - merged', 38, NULL, false, true, 0),
	(28, 'establishment-link-types', '6.1', 'Predecessor - amalgamated', NULL, NULL, false, true, 0),
	(29, 'establishment-link-types', '6.2', 'Successor - amalgamated', NULL, NULL, false, true, 0),
	(30, 'establishment-link-types', '9', 'Other', 36, NULL, false, true, 0),
	(31, 'establishment-link-types', 'CC', 'Children''s Centre Link', 37, NULL, false, true, 0),
	(32, 'establishment-statuses', '1', 'Open', 1, NULL, false, true, 0),
	(33, 'establishment-statuses', '10', 'Archived', 2, NULL, false, true, 0),
	(34, 'establishment-statuses', '2', 'Closed', 3, NULL, false, true, 0),
	(35, 'establishment-statuses', '3', 'Open, but proposed to close', 4, NULL, false, true, 0),
	(36, 'establishment-statuses', '4', 'Proposed to open', 5, NULL, false, true, 0),
	(37, 'establishment-statuses', '5', 'De-registered as early years setting', 6, NULL, false, true, 0),
	(38, 'establishment-statuses', '6', 'Quarantine', 7, NULL, false, true, 0),
	(39, 'establishment-statuses', '7', 'Pending approval', 8, NULL, false, true, 0),
	(40, 'establishment-statuses', '8', 'Rejected opening', 9, NULL, false, true, 0),
	(41, 'establishment-statuses', '9', 'Created in error', 10, NULL, false, true, 0),
	(42, 'establishment-type-groups', '1', 'Colleges', 1, NULL, false, true, 0),
	(43, 'establishment-type-groups', '10', 'Academies', 2, NULL, false, true, 0),
	(44, 'establishment-type-groups', '11', 'Free Schools', 3, NULL, false, true, 0),
	(45, 'establishment-type-groups', '12', 'Children''s Centres', 4, NULL, false, true, 0),
	(46, 'establishment-type-groups', '13', 'Online provider', 11, NULL, false, true, 0),
	(47, 'establishment-type-groups', '2', 'Universities', 5, NULL, false, true, 0),
	(48, 'establishment-type-groups', '3', 'Independent schools', 6, NULL, false, true, 0),
	(49, 'establishment-type-groups', '4', 'Local authority maintained schools', 7, NULL, false, true, 0),
	(50, 'establishment-type-groups', '5', 'Special schools', 8, NULL, false, true, 0),
	(51, 'establishment-type-groups', '6', 'Welsh schools', 9, NULL, false, true, 0),
	(52, 'establishment-type-groups', '9', 'Other types', 10, NULL, false, true, 0),
	(53, 'establishment-types', '01', 'Community school', 1, '4', false, true, 0),
	(54, 'establishment-types', '02', 'Voluntary aided school', 2, '4', false, true, 0),
	(55, 'establishment-types', '03', 'Voluntary controlled school', 3, '4', false, true, 0),
	(56, 'establishment-types', '05', 'Foundation school', 4, '4', false, true, 0),
	(57, 'establishment-types', '06', 'City technology college', 5, '3', false, true, 0),
	(58, 'establishment-types', '07', 'Community special school', 6, '5', false, true, 0),
	(59, 'establishment-types', '08', 'Non-maintained special school', 7, '5', false, true, 0),
	(61, 'establishment-types', '10', 'Other independent special school', 9, '5', false, true, 0),
	(62, 'establishment-types', '11', 'Other independent school', 10, '3', false, true, 0),
	(63, 'establishment-types', '12', 'Foundation special school', 11, '5', false, true, 0),
	(64, 'establishment-types', '14', 'Pupil referral unit', 12, '4', false, true, 0),
	(65, 'establishment-types', '15', 'Local authority nursery school', 13, '4', false, true, 0),
	(67, 'establishment-types', '18', 'Further education', 15, '1', false, true, 0),
	(70, 'establishment-types', '24', 'Secure units', 18, '9', false, true, 0),
	(71, 'establishment-types', '25', 'Offshore schools', 19, '9', false, true, 0),
	(72, 'establishment-types', '26', 'Service children''s education', 20, '9', false, true, 0),
	(73, 'establishment-types', '27', 'Miscellaneous', 21, '9', false, true, 0),
	(74, 'establishment-types', '28', 'Academy sponsor led', 22, '10', false, true, 0),
	(75, 'establishment-types', '29', 'Higher education institutions', 23, '2', false, true, 0),
	(76, 'establishment-types', '30', 'Welsh establishment', 24, '6', false, true, 0),
	(77, 'establishment-types', '31', 'Sixth form centres', 25, '1', false, true, 0),
	(78, 'establishment-types', '32', 'Special post 16 institution', 26, '9', false, true, 0),
	(79, 'establishment-types', '33', 'Academy special sponsor led', 27, '10', false, true, 0),
	(80, 'establishment-types', '34', 'Academy converter', 28, '10', false, true, 0),
	(81, 'establishment-types', '35', 'Free schools', 29, '11', false, true, 0),
	(82, 'establishment-types', '36', 'Free schools special', 30, '11', false, true, 0),
	(83, 'establishment-types', '37', 'British schools overseas', 31, '9', false, true, 0),
	(66, 'establishment-types', '17', 'European schools', 14, NULL, true, true, 0),
	(243, 'msoas', 'E02900004', 'Birmingham 005', NULL, NULL, false, true, 1),
	(244, 'lsoas', 'E01900028', 'Birmingham 005E', NULL, NULL, false, true, 1),
	(245, 'reason-establishment-opened', '06', 'New Provision', NULL, NULL, false, true, 1),
	(246, 'administrative-wards', 'E05900331', 'Crowleigh', NULL, NULL, false, true, 1),
	(84, 'establishment-types', '38', 'Free schools alternative provision', 32, '11', false, true, 0),
	(85, 'establishment-types', '39', 'Free schools 16 to 19', 33, '11', false, true, 0),
	(86, 'establishment-types', '40', 'University technical college', 34, '11', false, true, 0),
	(87, 'establishment-types', '41', 'Studio schools', 35, '11', false, true, 0),
	(88, 'establishment-types', '42', 'Academy alternative provision converter', 36, '10', false, true, 0),
	(89, 'establishment-types', '43', 'Academy alternative provision sponsor led', 37, '10', false, true, 0),
	(90, 'establishment-types', '44', 'Academy special converter', 38, '10', false, true, 0),
	(91, 'establishment-types', '45', 'Academy 16-19 converter', 39, '10', false, true, 0),
	(92, 'establishment-types', '46', 'Academy 16 to 19 sponsor led', 40, '10', false, true, 0),
	(93, 'establishment-types', '47', 'Children''s centre', 41, '12', false, true, 0),
	(94, 'establishment-types', '48', 'Children''s centre linked site', 42, '12', false, true, 0),
	(95, 'establishment-types', '49', 'Online provider', 45, '13', false, true, 0),
	(96, 'establishment-types', '56', 'Institution funded by other government department', 43, '9', false, true, 0),
	(97, 'establishment-types', '57', 'Academy secure 16 to 19', 46, '10', false, true, 0),
	(99, 'federation-flags', 'not-applicable', 'Not applicable', NULL, NULL, false, true, 0),
	(100, 'federation-flags', 'not-under-a-federation', 'Not under a federation', NULL, NULL, false, true, 0),
	(101, 'federation-flags', 'supported-by-a-federation', 'Supported by a federation', NULL, NULL, false, true, 0),
	(102, 'genders', '0', 'Not applicable', NULL, NULL, false, true, 0),
	(103, 'genders', '1', 'Boys', NULL, NULL, false, true, 0),
	(104, 'genders', '2', 'Girls', NULL, NULL, false, true, 0),
	(105, 'genders', '3', 'Mixed', NULL, NULL, false, true, 0),
	(106, 'government-office-regions', 'A', 'North East', NULL, NULL, false, true, 0),
	(107, 'government-office-regions', 'B', 'North West', NULL, NULL, false, true, 0),
	(108, 'government-office-regions', 'D', 'Yorkshire and the Humber', NULL, NULL, false, true, 0),
	(109, 'government-office-regions', 'E', 'East Midlands', NULL, NULL, false, true, 0),
	(110, 'government-office-regions', 'F', 'West Midlands', NULL, NULL, false, true, 0),
	(111, 'government-office-regions', 'G', 'East of England', NULL, NULL, false, true, 0),
	(112, 'government-office-regions', 'H', 'London', NULL, NULL, false, true, 0),
	(113, 'government-office-regions', 'J', 'South East', NULL, NULL, false, true, 0),
	(114, 'government-office-regions', 'K', 'South West', NULL, NULL, false, true, 0),
	(115, 'government-office-regions', 'W', 'Wales (pseudo)', NULL, NULL, false, true, 0),
	(116, 'government-office-regions', 'Z', 'Not Applicable', NULL, NULL, false, true, 0),
	(117, 'governor-appointing-bodies', '1', 'Appointed by GB/board', 1, NULL, false, true, 0),
	(118, 'governor-appointing-bodies', '10', 'Ex-officio foundation governor (appointed by foundation by virtue of the office they hold)', 10, NULL, false, true, 0),
	(119, 'governor-appointing-bodies', '11', 'Original (signatory) members', 11, NULL, false, true, 0),
	(120, 'governor-appointing-bodies', '12', 'Foundation/sponsor members', 12, NULL, false, true, 0),
	(121, 'governor-appointing-bodies', '13', 'Persons who are appointed by the foundation body or sponsor (if applicable)', 13, NULL, false, true, 0),
	(122, 'governor-appointing-bodies', '14', 'Any additional members appointed by the members of the academy trust', 14, NULL, false, true, 0),
	(123, 'governor-appointing-bodies', '15', 'Interim Executive Board', 15, NULL, false, true, 0),
	(124, 'governor-appointing-bodies', '16', 'N/A', 16, NULL, false, true, 0),
	(125, 'governor-appointing-bodies', '2', 'Appointed by academy members', 2, NULL, false, true, 0),
	(126, 'governor-appointing-bodies', '3', 'Appointed by foundation/Trust', 3, NULL, false, true, 0),
	(127, 'governor-appointing-bodies', '4', 'Elected by school staff', 4, NULL, false, true, 0),
	(128, 'governor-appointing-bodies', '5', 'Elected by parents', 5, NULL, false, true, 0),
	(129, 'governor-appointing-bodies', '6', 'Parent appointed by GB/board due to no election candidates', 6, NULL, false, true, 0),
	(130, 'governor-appointing-bodies', '7', 'Nominated by LA and appointed by GB', 7, NULL, false, true, 0),
	(131, 'governor-appointing-bodies', '8', 'Nominated by other body and appointed by GB', 8, NULL, false, true, 0),
	(132, 'governor-appointing-bodies', '9', 'Ex-officio by virtue of office as headteacher/principal', 9, NULL, false, true, 0),
	(133, 'governor-roles', '1', 'Chair of Governors', 1, NULL, false, true, 0),
	(134, 'governor-roles', '10', 'Shared Chair of Local Governing Body - Group', 10, NULL, false, true, 0),
	(135, 'governor-roles', '11', 'Shared Chair of Local Governing Body - Establishment', 11, NULL, false, true, 0),
	(136, 'governor-roles', '12', 'Shared Local Governor - Group', 12, NULL, false, true, 0),
	(137, 'governor-roles', '13', 'Shared Local Governor - Establishment', 13, NULL, false, true, 0),
	(138, 'governor-roles', '15', 'Governance Professional - Local Authority Maintained School', 15, NULL, false, true, 0),
	(139, 'governor-roles', '16', 'Governance Professional - Federation', 16, NULL, false, true, 0),
	(140, 'governor-roles', '17', 'Governance Professional - Individual Academy or Free School', 17, NULL, false, true, 0),
	(141, 'governor-roles', '18', 'Governance Professional - Multi-Academy Trust (MAT)', 18, NULL, false, true, 0),
	(142, 'governor-roles', '19', 'Shared Governance Professional - Group', 19, NULL, false, true, 0),
	(143, 'governor-roles', '2', 'Governor', 2, NULL, false, true, 0),
	(144, 'governor-roles', '20', 'Shared Governance Professional - Establishment', 20, NULL, false, true, 0),
	(145, 'governor-roles', '21', 'Member - Individual', 21, NULL, false, true, 0),
	(146, 'governor-roles', '22', 'Member - Organisation', 22, NULL, false, true, 0),
	(147, 'governor-roles', '23', 'Governance Professional - Secure Single-Academy Trust (SSAT)', 23, NULL, false, true, 0),
	(148, 'governor-roles', '24', 'Governance Professional - Single-Academy Trust (SAT)', 24, NULL, false, true, 0),
	(149, 'governor-roles', '3', 'Chair of Trustees', 3, NULL, false, true, 0),
	(150, 'governor-roles', '4', 'Trustee', 4, NULL, false, true, 0),
	(151, 'governor-roles', '5', 'Member', 5, NULL, false, true, 0),
	(152, 'governor-roles', '6', 'Accounting Officer', 6, NULL, false, true, 0),
	(153, 'governor-roles', '7', 'Chief Financial Officer', 7, NULL, false, true, 0),
	(154, 'governor-roles', '8', 'Chair of Local Governing Body', 8, NULL, false, true, 0),
	(155, 'governor-roles', '9', 'Local Governor', 9, NULL, false, true, 0),
	(156, 'group-link-types', '1', 'Predecessor', NULL, NULL, false, true, 0),
	(157, 'group-link-types', '2', 'Successor', NULL, NULL, false, true, 0),
	(158, 'group-link-types', '9', 'Other', NULL, NULL, false, true, 0),
	(159, 'group-statuses', 'CLOSED', 'Closed', 2, NULL, false, true, 0),
	(160, 'group-statuses', 'CREATED_IN_ERROR', 'Created in error', 5, NULL, false, true, 0),
	(161, 'group-statuses', 'OPEN', 'Open', 1, NULL, false, true, 0),
	(162, 'group-statuses', 'PROPOSED_TO_CLOSE', 'Proposed to close', 4, NULL, false, true, 0),
	(163, 'group-statuses', 'PROPOSED_TO_OPEN', 'Proposed to open', 3, NULL, false, true, 0),
	(164, 'group-types', '01', 'Federation', 1, NULL, false, true, 0),
	(165, 'group-types', '02', 'Trust', 2, NULL, false, true, 0),
	(168, 'group-types', '05', 'School sponsor', 5, NULL, false, true, 0),
	(169, 'group-types', '06', 'Multi-academy trust', 6, NULL, false, true, 0),
	(171, 'group-types', '08', 'Children''s Centres Group', 8, NULL, false, true, 0),
	(172, 'group-types', '09', 'Children''s Centres Collaboration', 9, NULL, false, true, 0),
	(173, 'group-types', '10', 'Single-academy trust', 10, NULL, false, true, 0),
	(174, 'group-types', '11', 'Secure single-academy trust', 11, NULL, false, true, 0),
	(175, 'local-authorities', '000', 'Does not apply', NULL, NULL, false, true, 0),
	(176, 'provision-boarding', '1', 'No boarders', NULL, NULL, false, true, 0),
	(177, 'provision-official-sixth-forms', '0', 'Not applicable', NULL, NULL, false, true, 0),
	(178, 'provision-official-sixth-forms', '1', 'Has a sixth form', NULL, NULL, false, true, 0),
	(179, 'provision-official-sixth-forms', '2', 'Does not have a sixth form', NULL, NULL, false, true, 0),
	(180, 'reason-establishment-closed', '00', 'Not applicable', NULL, NULL, false, true, 0),
	(181, 'reason-establishment-closed', '02', 'Closure', NULL, NULL, false, true, 0),
	(182, 'reason-establishment-closed', '06', 'For Academy', NULL, NULL, false, true, 0),
	(183, 'reason-establishment-opened', '00', 'Not applicable', NULL, NULL, false, true, 0),
	(184, 'reason-establishment-opened', '10', 'Academy Converter', NULL, NULL, false, true, 0),
	(185, 'religious-characters', '00', 'Does not apply', NULL, NULL, false, true, 0),
	(186, 'religious-characters', '02', 'Church of England', NULL, NULL, false, true, 0),
	(187, 'religious-characters', '03', 'Roman Catholic', NULL, NULL, false, true, 0),
	(188, 'religious-characters', '06', 'None', NULL, NULL, false, true, 0),
	(189, 'special-education-needs', 'ASD', 'ASD - Autistic Spectrum Disorder', NULL, NULL, false, true, 0),
	(190, 'special-education-needs', 'HI', 'HI - Hearing Impairment', NULL, NULL, false, true, 0),
	(191, 'special-education-needs', 'MLD', 'MLD - Moderate Learning Difficulty', NULL, NULL, false, true, 0),
	(192, 'special-education-needs', 'MSI', 'MSI - Multi-Sensory Impairment', NULL, NULL, false, true, 0),
	(193, 'special-education-needs', 'OTH', 'OTH - Other Difficulty/Disability', NULL, NULL, false, true, 0),
	(194, 'special-education-needs', 'PD', 'PD - Physical Disability', NULL, NULL, false, true, 0),
	(195, 'special-education-needs', 'PMLD', 'PMLD - Profound and Multiple Learning Difficulty', NULL, NULL, false, true, 0),
	(196, 'special-education-needs', 'SEMH', 'SEMH - Social, Emotional and Mental Health', NULL, NULL, false, true, 0),
	(197, 'special-education-needs', 'SLCN', 'SLCN - Speech, language and Communication', NULL, NULL, false, true, 0),
	(198, 'special-education-needs', 'SLD', 'SLD - Severe Learning Difficulty', NULL, NULL, false, true, 0),
	(199, 'special-education-needs', 'SpLD', 'SpLD - Specific Learning Difficulty', NULL, NULL, false, true, 0),
	(200, 'special-education-needs', 'VI', 'VI - Visual Impairment', NULL, NULL, false, true, 0),
	(201, 'sponsor-flags', 'linked-to-a-sponsor', 'Linked to a sponsor', NULL, NULL, false, true, 0),
	(202, 'sponsor-flags', 'not-applicable', 'Not applicable', NULL, NULL, false, true, 0),
	(203, 'titles', 'dame', 'Dame', NULL, NULL, false, true, 0),
	(204, 'titles', 'dr', 'Dr', NULL, NULL, false, true, 0),
	(205, 'titles', 'miss', 'Miss', NULL, NULL, false, true, 0),
	(206, 'titles', 'mr', 'Mr', NULL, NULL, false, true, 0),
	(207, 'titles', 'mrs', 'Mrs', NULL, NULL, false, true, 0),
	(208, 'titles', 'ms', 'Ms', NULL, NULL, false, true, 0),
	(209, 'titles', 'mx', 'Mx', NULL, NULL, false, true, 0),
	(210, 'titles', 'professor', 'Professor', NULL, NULL, false, true, 0),
	(211, 'titles', 'reverend', 'Reverend', NULL, NULL, false, true, 0),
	(212, 'titles', 'sir', 'Sir', NULL, NULL, false, true, 0),
	(213, 'trust-flags', '0', 'Not applicable', NULL, NULL, false, true, 0),
	(214, 'trust-flags', '1', 'Supported by a trust', NULL, NULL, false, true, 0),
	(215, 'trust-flags', '2', 'Not supported by a trust', NULL, NULL, false, true, 0),
	(216, 'trust-flags', '3', 'Supported by a multi-academy trust', NULL, NULL, false, true, 0),
	(217, 'trust-flags', '5', 'Supported by a single-academy trust', NULL, NULL, false, true, 0),
	(60, 'establishment-types', '09', 'Independent school approved for SEN pupils', 8, NULL, true, true, 0),
	(68, 'establishment-types', '22', 'Early years setting', 16, NULL, true, true, 0),
	(69, 'establishment-types', '23', 'Playing for Success centres', 17, NULL, true, true, 0),
	(98, 'establishment-types', '98', 'Legacy types', 44, NULL, true, true, 0),
	(166, 'group-types', '03', 'Collegiate', 3, NULL, true, true, 0),
	(167, 'group-types', '04', 'Partnership', 4, NULL, true, true, 0),
	(170, 'group-types', '07', 'Umbrella trust', 7, NULL, true, true, 0),
	(218, 'local-authorities', '330', 'Birmingham', NULL, NULL, false, true, 1),
	(219, 'provision-nurseries', 'has-nursery-classes', 'Has Nursery Classes', NULL, NULL, false, true, 1),
	(220, 'provision-special-classes', '2', 'No Special Classes', NULL, NULL, false, true, 1),
	(221, 'counties', 'west-midlands', 'West Midlands', NULL, NULL, false, true, 1),
	(222, 'administrative-districts', 'E08000025', 'Birmingham', NULL, NULL, false, true, 1),
	(223, 'administrative-wards', 'E05900009', 'Blackcote', NULL, NULL, false, true, 1),
	(224, 'parliamentary-constituencies', 'E14900001', 'Birmingham Central', NULL, NULL, false, true, 1),
	(225, 'urban-rural', 'UN1', 'Urban: Nearer to a major town or city', NULL, NULL, false, true, 1),
	(226, 'msoas', 'E02900027', 'Birmingham 028', NULL, NULL, false, true, 1),
	(227, 'lsoas', 'E01900167', 'Birmingham 028F', NULL, NULL, false, true, 1),
	(228, 'local-authorities', '815', 'North Yorkshire', NULL, NULL, false, true, 1),
	(229, 'provision-nurseries', 'no-nursery-classes', 'No Nursery Classes', NULL, NULL, false, true, 1),
	(230, 'counties', 'north-yorkshire', 'North Yorkshire', NULL, NULL, false, true, 1),
	(231, 'administrative-districts', 'E06000065', 'North Yorkshire', NULL, NULL, false, true, 1),
	(232, 'administrative-wards', 'E05900336', 'Elderminster', NULL, NULL, false, true, 1),
	(233, 'parliamentary-constituencies', 'E14900326', 'North Yorkshire North', NULL, NULL, false, true, 1),
	(234, 'msoas', 'E02900362', 'North Yorkshire 039', NULL, NULL, false, true, 1),
	(235, 'lsoas', 'E01900553', 'North Yorkshire 039B', NULL, NULL, false, true, 1),
	(236, 'administrative-wards', 'E05900013', 'Broaddown', NULL, NULL, false, true, 1),
	(237, 'parliamentary-constituencies', 'E14900002', 'Birmingham North', NULL, NULL, false, true, 1),
	(238, 'msoas', 'E02900040', 'Birmingham 041', NULL, NULL, false, true, 1),
	(239, 'lsoas', 'E01900244', 'Birmingham 041E', NULL, NULL, false, true, 1),
	(240, 'administrative-wards', 'E05900001', 'Alderborough', NULL, NULL, false, true, 1),
	(241, 'parliamentary-constituencies', 'E14900000', 'Birmingham South', NULL, NULL, false, true, 1),
	(242, 'urban-rural', 'RLN1', 'Larger rural: Nearer to a major town or city', NULL, NULL, false, true, 1),
	(247, 'parliamentary-constituencies', 'E14900325', 'North Yorkshire Central', NULL, NULL, false, true, 1),
	(248, 'msoas', 'E02900345', 'North Yorkshire 022', NULL, NULL, false, true, 1),
	(249, 'lsoas', 'E01900455', 'North Yorkshire 022F', NULL, NULL, false, true, 1),
	(250, 'reason-establishment-closed', '01', 'Result of Amalgamation/Merger', NULL, NULL, false, true, 1),
	(251, 'administrative-wards', 'E05900332', 'Deerley', NULL, NULL, false, true, 1),
	(252, 'msoas', 'E02900349', 'North Yorkshire 026', NULL, NULL, false, true, 1),
	(253, 'lsoas', 'E01900478', 'North Yorkshire 026E', NULL, NULL, false, true, 1),
	(254, 'reason-establishment-opened', '01', 'Result of Amalgamation', NULL, NULL, false, true, 1),
	(255, 'lsoas', 'E01900554', 'North Yorkshire 039C', NULL, NULL, false, true, 1),
	(256, 'local-authorities', '302', 'Barnet', NULL, NULL, false, true, 1),
	(257, 'administrative-districts', 'E09000003', 'Barnet', NULL, NULL, false, true, 1),
	(258, 'administrative-wards', 'E05900652', 'Greenton', NULL, NULL, false, true, 1),
	(259, 'parliamentary-constituencies', 'E14900648', 'Barnet South', NULL, NULL, false, true, 1),
	(260, 'msoas', 'E02900661', 'Barnet 014', NULL, NULL, false, true, 1),
	(261, 'lsoas', 'E01900730', 'Barnet 014E', NULL, NULL, false, true, 1),
	(262, 'msoas', 'E02900039', 'Birmingham 040', NULL, NULL, false, true, 1),
	(263, 'lsoas', 'E01900237', 'Birmingham 040D', NULL, NULL, false, true, 1),
	(264, 'administrative-wards', 'E05900007', 'Beechcliffe', NULL, NULL, false, true, 1),
	(265, 'msoas', 'E02900021', 'Birmingham 022', NULL, NULL, false, true, 1),
	(266, 'lsoas', 'E01900130', 'Birmingham 022E', NULL, NULL, false, true, 1),
	(267, 'administrative-wards', 'E05900327', 'Cloverhill', NULL, NULL, false, true, 1),
	(268, 'parliamentary-constituencies', 'E14900324', 'North Yorkshire South', NULL, NULL, false, true, 1),
	(269, 'msoas', 'E02900334', 'North Yorkshire 011', NULL, NULL, false, true, 1),
	(270, 'lsoas', 'E01900386', 'North Yorkshire 011C', NULL, NULL, false, true, 1),
	(271, 'administrative-wards', 'E05900661', 'Ivybridge', NULL, NULL, false, true, 1),
	(272, 'parliamentary-constituencies', 'E14900650', 'Barnet North', NULL, NULL, false, true, 1),
	(273, 'msoas', 'E02900688', 'Barnet 041', NULL, NULL, false, true, 1),
	(274, 'lsoas', 'E01900892', 'Barnet 041E', NULL, NULL, false, true, 1),
	(275, 'administrative-wards', 'E05900015', 'Burnfleet', NULL, NULL, false, true, 1),
	(276, 'msoas', 'E02900046', 'Birmingham 047', NULL, NULL, false, true, 1),
	(277, 'lsoas', 'E01900280', 'Birmingham 047E', NULL, NULL, false, true, 1),
	(278, 'administrative-wards', 'E05900650', 'Goldstow', NULL, NULL, false, true, 1),
	(279, 'msoas', 'E02900656', 'Barnet 009', NULL, NULL, false, true, 1),
	(280, 'lsoas', 'E01900697', 'Barnet 009B', NULL, NULL, false, true, 1),
	(281, 'administrative-wards', 'E05900659', 'Hollyborough', NULL, NULL, false, true, 1),
	(282, 'parliamentary-constituencies', 'E14900649', 'Barnet Central', NULL, NULL, false, true, 1),
	(283, 'msoas', 'E02900682', 'Barnet 035', NULL, NULL, false, true, 1),
	(284, 'lsoas', 'E01900855', 'Barnet 035D', NULL, NULL, false, true, 1),
	(285, 'lsoas', 'E01900854', 'Barnet 035C', NULL, NULL, false, true, 1),
	(286, 'administrative-wards', 'E05900335', 'Eastmere', NULL, NULL, false, true, 1),
	(287, 'msoas', 'E02900358', 'North Yorkshire 035', NULL, NULL, false, true, 1),
	(288, 'lsoas', 'E01900529', 'North Yorkshire 035B', NULL, NULL, false, true, 1),
	(289, 'administrative-wards', 'E05900654', 'Hawwell', NULL, NULL, false, true, 1),
	(290, 'msoas', 'E02900667', 'Barnet 020', NULL, NULL, false, true, 1),
	(291, 'lsoas', 'E01900765', 'Barnet 020D', NULL, NULL, false, true, 1),
	(292, 'administrative-wards', 'E05900328', 'Coldholme', NULL, NULL, false, true, 1),
	(293, 'msoas', 'E02900336', 'North Yorkshire 013', NULL, NULL, false, true, 1),
	(294, 'lsoas', 'E01900399', 'North Yorkshire 013D', NULL, NULL, false, true, 1),
	(295, 'msoas', 'E02900028', 'Birmingham 029', NULL, NULL, false, true, 1),
	(296, 'lsoas', 'E01900172', 'Birmingham 029E', NULL, NULL, false, true, 1),
	(297, 'administrative-wards', 'E05900329', 'Copperhurst', NULL, NULL, false, true, 1),
	(298, 'msoas', 'E02900339', 'North Yorkshire 016', NULL, NULL, false, true, 1),
	(299, 'lsoas', 'E01900415', 'North Yorkshire 016B', NULL, NULL, false, true, 1),
	(300, 'provision-boarding', '3', 'Boarding school', NULL, NULL, false, true, 1),
	(301, 'administrative-wards', 'E05900005', 'Barleybury', NULL, NULL, false, true, 1),
	(302, 'msoas', 'E02900017', 'Birmingham 018', NULL, NULL, false, true, 1),
	(303, 'lsoas', 'E01900103', 'Birmingham 018B', NULL, NULL, false, true, 1),
	(304, 'administrative-wards', 'E05900326', 'Clayhaven', NULL, NULL, false, true, 1),
	(305, 'msoas', 'E02900331', 'North Yorkshire 008', NULL, NULL, false, true, 1),
	(306, 'lsoas', 'E01900368', 'North Yorkshire 008C', NULL, NULL, false, true, 1),
	(307, 'administrative-wards', 'E05900660', 'Honeybourne', NULL, NULL, false, true, 1),
	(308, 'msoas', 'E02900685', 'Barnet 038', NULL, NULL, false, true, 1),
	(309, 'lsoas', 'E01900875', 'Barnet 038F', NULL, NULL, false, true, 1),
	(310, 'administrative-wards', 'E05900333', 'Dovelow', NULL, NULL, false, true, 1),
	(311, 'msoas', 'E02900352', 'North Yorkshire 029', NULL, NULL, false, true, 1),
	(312, 'lsoas', 'E01900495', 'North Yorkshire 029D', NULL, NULL, false, true, 1),
	(313, 'administrative-wards', 'E05900651', 'Gorsethorpe', NULL, NULL, false, true, 1),
	(314, 'msoas', 'E02900658', 'Barnet 011', NULL, NULL, false, true, 1),
	(315, 'lsoas', 'E01900712', 'Barnet 011E', NULL, NULL, false, true, 1),
	(316, 'administrative-wards', 'E05900653', 'Hartvale', NULL, NULL, false, true, 1),
	(317, 'msoas', 'E02900665', 'Barnet 018', NULL, NULL, false, true, 1),
	(318, 'lsoas', 'E01900750', 'Barnet 018A', NULL, NULL, false, true, 1),
	(319, 'administrative-wards', 'E05900339', 'Falridge', NULL, NULL, false, true, 1),
	(320, 'msoas', 'E02900369', 'North Yorkshire 046', NULL, NULL, false, true, 1),
	(321, 'lsoas', 'E01900597', 'North Yorkshire 046D', NULL, NULL, false, true, 1),
	(322, 'msoas', 'E02900346', 'North Yorkshire 023', NULL, NULL, false, true, 1),
	(323, 'lsoas', 'E01900461', 'North Yorkshire 023F', NULL, NULL, false, true, 1),
	(324, 'msoas', 'E02900660', 'Barnet 013', NULL, NULL, false, true, 1),
	(325, 'lsoas', 'E01900722', 'Barnet 013C', NULL, NULL, false, true, 1),
	(326, 'administrative-wards', 'E05900012', 'Briarden', NULL, NULL, false, true, 1),
	(327, 'msoas', 'E02900036', 'Birmingham 037', NULL, NULL, false, true, 1),
	(328, 'lsoas', 'E01900217', 'Birmingham 037B', NULL, NULL, false, true, 1),
	(329, 'administrative-wards', 'E05900324', 'Chalgrove', NULL, NULL, false, true, 1),
	(330, 'msoas', 'E02900324', 'North Yorkshire 001', NULL, NULL, false, true, 1),
	(331, 'lsoas', 'E01900326', 'North Yorkshire 001C', NULL, NULL, false, true, 1),
	(332, 'lsoas', 'E01900474', 'North Yorkshire 026A', NULL, NULL, false, true, 1),
	(333, 'msoas', 'E02900662', 'Barnet 015', NULL, NULL, false, true, 1),
	(334, 'lsoas', 'E01900734', 'Barnet 015C', NULL, NULL, false, true, 1),
	(335, 'administrative-wards', 'E05900656', 'Heathwood', NULL, NULL, false, true, 1),
	(336, 'msoas', 'E02900673', 'Barnet 026', NULL, NULL, false, true, 1),
	(337, 'lsoas', 'E01900802', 'Barnet 026E', NULL, NULL, false, true, 1),
	(338, 'administrative-wards', 'E05900663', 'Langbury', NULL, NULL, false, true, 1),
	(339, 'msoas', 'E02900694', 'Barnet 047', NULL, NULL, false, true, 1),
	(340, 'lsoas', 'E01900926', 'Barnet 047C', NULL, NULL, false, true, 1);
INSERT INTO public.companies_house_calls VALUES
	(1, '1970-01-01 00:00:00+00'),
	(2, '1970-01-01 00:00:00+00'),
	(3, '1970-01-01 00:00:00+00'),
	(4, '1970-01-01 00:00:00+00'),
	(5, '1970-01-01 00:00:00+00'),
	(6, '1970-01-01 00:00:00+00'),
	(7, '1970-01-01 00:00:00+00'),
	(8, '1970-01-01 00:00:00+00'),
	(9, '1970-01-01 00:00:00+00'),
	(10, '1970-01-01 00:00:00+00'),
	(11, '1970-01-01 00:00:00+00'),
	(12, '1970-01-01 00:00:00+00'),
	(13, '1970-01-01 00:00:00+00'),
	(14, '1970-01-01 00:00:00+00'),
	(15, '1970-01-01 00:00:00+00'),
	(16, '1970-01-01 00:00:00+00'),
	(17, '1970-01-01 00:00:00+00'),
	(18, '1970-01-01 00:00:00+00'),
	(19, '1970-01-01 00:00:00+00'),
	(20, '1970-01-01 00:00:00+00'),
	(21, '1970-01-01 00:00:00+00'),
	(22, '1970-01-01 00:00:00+00'),
	(23, '1970-01-01 00:00:00+00'),
	(24, '1970-01-01 00:00:00+00'),
	(25, '1970-01-01 00:00:00+00'),
	(26, '1970-01-01 00:00:00+00'),
	(27, '1970-01-01 00:00:00+00'),
	(28, '1970-01-01 00:00:00+00'),
	(29, '1970-01-01 00:00:00+00'),
	(30, '1970-01-01 00:00:00+00'),
	(31, '1970-01-01 00:00:00+00'),
	(32, '1970-01-01 00:00:00+00'),
	(33, '1970-01-01 00:00:00+00'),
	(34, '1970-01-01 00:00:00+00'),
	(35, '1970-01-01 00:00:00+00'),
	(36, '1970-01-01 00:00:00+00'),
	(37, '1970-01-01 00:00:00+00'),
	(38, '1970-01-01 00:00:00+00'),
	(39, '1970-01-01 00:00:00+00'),
	(40, '1970-01-01 00:00:00+00'),
	(41, '1970-01-01 00:00:00+00'),
	(42, '1970-01-01 00:00:00+00'),
	(43, '1970-01-01 00:00:00+00'),
	(44, '1970-01-01 00:00:00+00'),
	(45, '1970-01-01 00:00:00+00'),
	(46, '1970-01-01 00:00:00+00'),
	(47, '1970-01-01 00:00:00+00'),
	(48, '1970-01-01 00:00:00+00'),
	(49, '1970-01-01 00:00:00+00'),
	(50, '1970-01-01 00:00:00+00'),
	(51, '1970-01-01 00:00:00+00'),
	(52, '1970-01-01 00:00:00+00'),
	(53, '1970-01-01 00:00:00+00'),
	(54, '1970-01-01 00:00:00+00'),
	(55, '1970-01-01 00:00:00+00'),
	(56, '1970-01-01 00:00:00+00'),
	(57, '1970-01-01 00:00:00+00'),
	(58, '1970-01-01 00:00:00+00'),
	(59, '1970-01-01 00:00:00+00'),
	(60, '1970-01-01 00:00:00+00'),
	(61, '1970-01-01 00:00:00+00'),
	(62, '1970-01-01 00:00:00+00'),
	(63, '1970-01-01 00:00:00+00'),
	(64, '1970-01-01 00:00:00+00'),
	(65, '1970-01-01 00:00:00+00'),
	(66, '1970-01-01 00:00:00+00'),
	(67, '1970-01-01 00:00:00+00'),
	(68, '1970-01-01 00:00:00+00'),
	(69, '1970-01-01 00:00:00+00'),
	(70, '1970-01-01 00:00:00+00'),
	(71, '1970-01-01 00:00:00+00'),
	(72, '1970-01-01 00:00:00+00'),
	(73, '1970-01-01 00:00:00+00'),
	(74, '1970-01-01 00:00:00+00'),
	(75, '1970-01-01 00:00:00+00'),
	(76, '1970-01-01 00:00:00+00'),
	(77, '1970-01-01 00:00:00+00'),
	(78, '1970-01-01 00:00:00+00'),
	(79, '1970-01-01 00:00:00+00'),
	(80, '1970-01-01 00:00:00+00'),
	(81, '1970-01-01 00:00:00+00'),
	(82, '1970-01-01 00:00:00+00'),
	(83, '1970-01-01 00:00:00+00'),
	(84, '1970-01-01 00:00:00+00'),
	(85, '1970-01-01 00:00:00+00'),
	(86, '1970-01-01 00:00:00+00'),
	(87, '1970-01-01 00:00:00+00'),
	(88, '1970-01-01 00:00:00+00'),
	(89, '1970-01-01 00:00:00+00'),
	(90, '1970-01-01 00:00:00+00'),
	(91, '1970-01-01 00:00:00+00'),
	(92, '1970-01-01 00:00:00+00'),
	(93, '1970-01-01 00:00:00+00'),
	(94, '1970-01-01 00:00:00+00'),
	(95, '1970-01-01 00:00:00+00'),
	(96, '1970-01-01 00:00:00+00'),
	(97, '1970-01-01 00:00:00+00'),
	(98, '1970-01-01 00:00:00+00'),
	(99, '1970-01-01 00:00:00+00'),
	(100, '1970-01-01 00:00:00+00'),
	(101, '1970-01-01 00:00:00+00'),
	(102, '1970-01-01 00:00:00+00'),
	(103, '1970-01-01 00:00:00+00'),
	(104, '1970-01-01 00:00:00+00'),
	(105, '1970-01-01 00:00:00+00'),
	(106, '1970-01-01 00:00:00+00'),
	(107, '1970-01-01 00:00:00+00'),
	(108, '1970-01-01 00:00:00+00'),
	(109, '1970-01-01 00:00:00+00'),
	(110, '1970-01-01 00:00:00+00'),
	(111, '1970-01-01 00:00:00+00'),
	(112, '1970-01-01 00:00:00+00'),
	(113, '1970-01-01 00:00:00+00'),
	(114, '1970-01-01 00:00:00+00'),
	(115, '1970-01-01 00:00:00+00'),
	(116, '1970-01-01 00:00:00+00'),
	(117, '1970-01-01 00:00:00+00'),
	(118, '1970-01-01 00:00:00+00'),
	(119, '1970-01-01 00:00:00+00'),
	(120, '1970-01-01 00:00:00+00'),
	(121, '1970-01-01 00:00:00+00'),
	(122, '1970-01-01 00:00:00+00'),
	(123, '1970-01-01 00:00:00+00'),
	(124, '1970-01-01 00:00:00+00'),
	(125, '1970-01-01 00:00:00+00'),
	(126, '1970-01-01 00:00:00+00'),
	(127, '1970-01-01 00:00:00+00'),
	(128, '1970-01-01 00:00:00+00'),
	(129, '1970-01-01 00:00:00+00'),
	(130, '1970-01-01 00:00:00+00'),
	(131, '1970-01-01 00:00:00+00'),
	(132, '1970-01-01 00:00:00+00'),
	(133, '1970-01-01 00:00:00+00'),
	(134, '1970-01-01 00:00:00+00'),
	(135, '1970-01-01 00:00:00+00'),
	(136, '1970-01-01 00:00:00+00'),
	(137, '1970-01-01 00:00:00+00'),
	(138, '1970-01-01 00:00:00+00'),
	(139, '1970-01-01 00:00:00+00'),
	(140, '1970-01-01 00:00:00+00'),
	(141, '1970-01-01 00:00:00+00'),
	(142, '1970-01-01 00:00:00+00'),
	(143, '1970-01-01 00:00:00+00'),
	(144, '1970-01-01 00:00:00+00'),
	(145, '1970-01-01 00:00:00+00'),
	(146, '1970-01-01 00:00:00+00'),
	(147, '1970-01-01 00:00:00+00'),
	(148, '1970-01-01 00:00:00+00'),
	(149, '1970-01-01 00:00:00+00'),
	(150, '1970-01-01 00:00:00+00'),
	(151, '1970-01-01 00:00:00+00'),
	(152, '1970-01-01 00:00:00+00'),
	(153, '1970-01-01 00:00:00+00'),
	(154, '1970-01-01 00:00:00+00'),
	(155, '1970-01-01 00:00:00+00'),
	(156, '1970-01-01 00:00:00+00'),
	(157, '1970-01-01 00:00:00+00'),
	(158, '1970-01-01 00:00:00+00'),
	(159, '1970-01-01 00:00:00+00'),
	(160, '1970-01-01 00:00:00+00'),
	(161, '1970-01-01 00:00:00+00'),
	(162, '1970-01-01 00:00:00+00'),
	(163, '1970-01-01 00:00:00+00'),
	(164, '1970-01-01 00:00:00+00'),
	(165, '1970-01-01 00:00:00+00'),
	(166, '1970-01-01 00:00:00+00'),
	(167, '1970-01-01 00:00:00+00'),
	(168, '1970-01-01 00:00:00+00'),
	(169, '1970-01-01 00:00:00+00'),
	(170, '1970-01-01 00:00:00+00'),
	(171, '1970-01-01 00:00:00+00'),
	(172, '1970-01-01 00:00:00+00'),
	(173, '1970-01-01 00:00:00+00'),
	(174, '1970-01-01 00:00:00+00'),
	(175, '1970-01-01 00:00:00+00'),
	(176, '1970-01-01 00:00:00+00'),
	(177, '1970-01-01 00:00:00+00'),
	(178, '1970-01-01 00:00:00+00'),
	(179, '1970-01-01 00:00:00+00'),
	(180, '1970-01-01 00:00:00+00'),
	(181, '1970-01-01 00:00:00+00'),
	(182, '1970-01-01 00:00:00+00'),
	(183, '1970-01-01 00:00:00+00'),
	(184, '1970-01-01 00:00:00+00'),
	(185, '1970-01-01 00:00:00+00'),
	(186, '1970-01-01 00:00:00+00'),
	(187, '1970-01-01 00:00:00+00'),
	(188, '1970-01-01 00:00:00+00'),
	(189, '1970-01-01 00:00:00+00'),
	(190, '1970-01-01 00:00:00+00'),
	(191, '1970-01-01 00:00:00+00'),
	(192, '1970-01-01 00:00:00+00'),
	(193, '1970-01-01 00:00:00+00'),
	(194, '1970-01-01 00:00:00+00'),
	(195, '1970-01-01 00:00:00+00'),
	(196, '1970-01-01 00:00:00+00'),
	(197, '1970-01-01 00:00:00+00'),
	(198, '1970-01-01 00:00:00+00'),
	(199, '1970-01-01 00:00:00+00'),
	(200, '1970-01-01 00:00:00+00'),
	(201, '1970-01-01 00:00:00+00'),
	(202, '1970-01-01 00:00:00+00'),
	(203, '1970-01-01 00:00:00+00'),
	(204, '1970-01-01 00:00:00+00'),
	(205, '1970-01-01 00:00:00+00'),
	(206, '1970-01-01 00:00:00+00'),
	(207, '1970-01-01 00:00:00+00'),
	(208, '1970-01-01 00:00:00+00'),
	(209, '1970-01-01 00:00:00+00'),
	(210, '1970-01-01 00:00:00+00'),
	(211, '1970-01-01 00:00:00+00'),
	(212, '1970-01-01 00:00:00+00'),
	(213, '1970-01-01 00:00:00+00'),
	(214, '1970-01-01 00:00:00+00'),
	(215, '1970-01-01 00:00:00+00'),
	(216, '1970-01-01 00:00:00+00'),
	(217, '1970-01-01 00:00:00+00'),
	(218, '1970-01-01 00:00:00+00'),
	(219, '1970-01-01 00:00:00+00'),
	(220, '1970-01-01 00:00:00+00'),
	(221, '1970-01-01 00:00:00+00'),
	(222, '1970-01-01 00:00:00+00'),
	(223, '1970-01-01 00:00:00+00'),
	(224, '1970-01-01 00:00:00+00'),
	(225, '1970-01-01 00:00:00+00'),
	(226, '1970-01-01 00:00:00+00'),
	(227, '1970-01-01 00:00:00+00'),
	(228, '1970-01-01 00:00:00+00'),
	(229, '1970-01-01 00:00:00+00'),
	(230, '1970-01-01 00:00:00+00'),
	(231, '1970-01-01 00:00:00+00'),
	(232, '1970-01-01 00:00:00+00'),
	(233, '1970-01-01 00:00:00+00'),
	(234, '1970-01-01 00:00:00+00'),
	(235, '1970-01-01 00:00:00+00'),
	(236, '1970-01-01 00:00:00+00'),
	(237, '1970-01-01 00:00:00+00'),
	(238, '1970-01-01 00:00:00+00'),
	(239, '1970-01-01 00:00:00+00'),
	(240, '1970-01-01 00:00:00+00'),
	(241, '1970-01-01 00:00:00+00'),
	(242, '1970-01-01 00:00:00+00'),
	(243, '1970-01-01 00:00:00+00'),
	(244, '1970-01-01 00:00:00+00'),
	(245, '1970-01-01 00:00:00+00'),
	(246, '1970-01-01 00:00:00+00'),
	(247, '1970-01-01 00:00:00+00'),
	(248, '1970-01-01 00:00:00+00'),
	(249, '1970-01-01 00:00:00+00'),
	(250, '1970-01-01 00:00:00+00'),
	(251, '1970-01-01 00:00:00+00'),
	(252, '1970-01-01 00:00:00+00'),
	(253, '1970-01-01 00:00:00+00'),
	(254, '1970-01-01 00:00:00+00'),
	(255, '1970-01-01 00:00:00+00'),
	(256, '1970-01-01 00:00:00+00'),
	(257, '1970-01-01 00:00:00+00'),
	(258, '1970-01-01 00:00:00+00'),
	(259, '1970-01-01 00:00:00+00'),
	(260, '1970-01-01 00:00:00+00'),
	(261, '1970-01-01 00:00:00+00'),
	(262, '1970-01-01 00:00:00+00'),
	(263, '1970-01-01 00:00:00+00'),
	(264, '1970-01-01 00:00:00+00'),
	(265, '1970-01-01 00:00:00+00'),
	(266, '1970-01-01 00:00:00+00'),
	(267, '1970-01-01 00:00:00+00'),
	(268, '1970-01-01 00:00:00+00'),
	(269, '1970-01-01 00:00:00+00'),
	(270, '1970-01-01 00:00:00+00'),
	(271, '1970-01-01 00:00:00+00'),
	(272, '1970-01-01 00:00:00+00'),
	(273, '1970-01-01 00:00:00+00'),
	(274, '1970-01-01 00:00:00+00'),
	(275, '1970-01-01 00:00:00+00'),
	(276, '1970-01-01 00:00:00+00'),
	(277, '1970-01-01 00:00:00+00'),
	(278, '1970-01-01 00:00:00+00'),
	(279, '1970-01-01 00:00:00+00'),
	(280, '1970-01-01 00:00:00+00'),
	(281, '1970-01-01 00:00:00+00'),
	(282, '1970-01-01 00:00:00+00'),
	(283, '1970-01-01 00:00:00+00'),
	(284, '1970-01-01 00:00:00+00'),
	(285, '1970-01-01 00:00:00+00'),
	(286, '1970-01-01 00:00:00+00'),
	(287, '1970-01-01 00:00:00+00'),
	(288, '1970-01-01 00:00:00+00'),
	(289, '1970-01-01 00:00:00+00'),
	(290, '1970-01-01 00:00:00+00'),
	(291, '1970-01-01 00:00:00+00'),
	(292, '1970-01-01 00:00:00+00'),
	(293, '1970-01-01 00:00:00+00'),
	(294, '1970-01-01 00:00:00+00'),
	(295, '1970-01-01 00:00:00+00'),
	(296, '1970-01-01 00:00:00+00'),
	(297, '1970-01-01 00:00:00+00'),
	(298, '1970-01-01 00:00:00+00'),
	(299, '1970-01-01 00:00:00+00'),
	(300, '1970-01-01 00:00:00+00'),
	(301, '1970-01-01 00:00:00+00'),
	(302, '1970-01-01 00:00:00+00'),
	(303, '1970-01-01 00:00:00+00'),
	(304, '1970-01-01 00:00:00+00'),
	(305, '1970-01-01 00:00:00+00'),
	(306, '1970-01-01 00:00:00+00'),
	(307, '1970-01-01 00:00:00+00'),
	(308, '1970-01-01 00:00:00+00'),
	(309, '1970-01-01 00:00:00+00'),
	(310, '1970-01-01 00:00:00+00'),
	(311, '1970-01-01 00:00:00+00'),
	(312, '1970-01-01 00:00:00+00'),
	(313, '1970-01-01 00:00:00+00'),
	(314, '1970-01-01 00:00:00+00'),
	(315, '1970-01-01 00:00:00+00'),
	(316, '1970-01-01 00:00:00+00'),
	(317, '1970-01-01 00:00:00+00'),
	(318, '1970-01-01 00:00:00+00'),
	(319, '1970-01-01 00:00:00+00'),
	(320, '1970-01-01 00:00:00+00'),
	(321, '1970-01-01 00:00:00+00'),
	(322, '1970-01-01 00:00:00+00'),
	(323, '1970-01-01 00:00:00+00'),
	(324, '1970-01-01 00:00:00+00'),
	(325, '1970-01-01 00:00:00+00'),
	(326, '1970-01-01 00:00:00+00'),
	(327, '1970-01-01 00:00:00+00'),
	(328, '1970-01-01 00:00:00+00'),
	(329, '1970-01-01 00:00:00+00'),
	(330, '1970-01-01 00:00:00+00'),
	(331, '1970-01-01 00:00:00+00'),
	(332, '1970-01-01 00:00:00+00'),
	(333, '1970-01-01 00:00:00+00'),
	(334, '1970-01-01 00:00:00+00'),
	(335, '1970-01-01 00:00:00+00'),
	(336, '1970-01-01 00:00:00+00'),
	(337, '1970-01-01 00:00:00+00'),
	(338, '1970-01-01 00:00:00+00'),
	(339, '1970-01-01 00:00:00+00'),
	(340, '1970-01-01 00:00:00+00'),
	(341, '1970-01-01 00:00:00+00'),
	(342, '1970-01-01 00:00:00+00'),
	(343, '1970-01-01 00:00:00+00'),
	(344, '1970-01-01 00:00:00+00'),
	(345, '1970-01-01 00:00:00+00'),
	(346, '1970-01-01 00:00:00+00'),
	(347, '1970-01-01 00:00:00+00'),
	(348, '1970-01-01 00:00:00+00'),
	(349, '1970-01-01 00:00:00+00'),
	(350, '1970-01-01 00:00:00+00'),
	(351, '1970-01-01 00:00:00+00'),
	(352, '1970-01-01 00:00:00+00'),
	(353, '1970-01-01 00:00:00+00'),
	(354, '1970-01-01 00:00:00+00'),
	(355, '1970-01-01 00:00:00+00'),
	(356, '1970-01-01 00:00:00+00'),
	(357, '1970-01-01 00:00:00+00'),
	(358, '1970-01-01 00:00:00+00'),
	(359, '1970-01-01 00:00:00+00'),
	(360, '1970-01-01 00:00:00+00'),
	(361, '1970-01-01 00:00:00+00'),
	(362, '1970-01-01 00:00:00+00'),
	(363, '1970-01-01 00:00:00+00'),
	(364, '1970-01-01 00:00:00+00'),
	(365, '1970-01-01 00:00:00+00'),
	(366, '1970-01-01 00:00:00+00'),
	(367, '1970-01-01 00:00:00+00'),
	(368, '1970-01-01 00:00:00+00'),
	(369, '1970-01-01 00:00:00+00'),
	(370, '1970-01-01 00:00:00+00'),
	(371, '1970-01-01 00:00:00+00'),
	(372, '1970-01-01 00:00:00+00'),
	(373, '1970-01-01 00:00:00+00'),
	(374, '1970-01-01 00:00:00+00'),
	(375, '1970-01-01 00:00:00+00'),
	(376, '1970-01-01 00:00:00+00'),
	(377, '1970-01-01 00:00:00+00'),
	(378, '1970-01-01 00:00:00+00'),
	(379, '1970-01-01 00:00:00+00'),
	(380, '1970-01-01 00:00:00+00'),
	(381, '1970-01-01 00:00:00+00'),
	(382, '1970-01-01 00:00:00+00'),
	(383, '1970-01-01 00:00:00+00'),
	(384, '1970-01-01 00:00:00+00'),
	(385, '1970-01-01 00:00:00+00'),
	(386, '1970-01-01 00:00:00+00'),
	(387, '1970-01-01 00:00:00+00'),
	(388, '1970-01-01 00:00:00+00'),
	(389, '1970-01-01 00:00:00+00'),
	(390, '1970-01-01 00:00:00+00'),
	(391, '1970-01-01 00:00:00+00'),
	(392, '1970-01-01 00:00:00+00'),
	(393, '1970-01-01 00:00:00+00'),
	(394, '1970-01-01 00:00:00+00'),
	(395, '1970-01-01 00:00:00+00'),
	(396, '1970-01-01 00:00:00+00'),
	(397, '1970-01-01 00:00:00+00'),
	(398, '1970-01-01 00:00:00+00'),
	(399, '1970-01-01 00:00:00+00'),
	(400, '1970-01-01 00:00:00+00'),
	(401, '1970-01-01 00:00:00+00'),
	(402, '1970-01-01 00:00:00+00'),
	(403, '1970-01-01 00:00:00+00'),
	(404, '1970-01-01 00:00:00+00'),
	(405, '1970-01-01 00:00:00+00'),
	(406, '1970-01-01 00:00:00+00'),
	(407, '1970-01-01 00:00:00+00'),
	(408, '1970-01-01 00:00:00+00'),
	(409, '1970-01-01 00:00:00+00'),
	(410, '1970-01-01 00:00:00+00'),
	(411, '1970-01-01 00:00:00+00'),
	(412, '1970-01-01 00:00:00+00'),
	(413, '1970-01-01 00:00:00+00'),
	(414, '1970-01-01 00:00:00+00'),
	(415, '1970-01-01 00:00:00+00'),
	(416, '1970-01-01 00:00:00+00'),
	(417, '1970-01-01 00:00:00+00'),
	(418, '1970-01-01 00:00:00+00'),
	(419, '1970-01-01 00:00:00+00'),
	(420, '1970-01-01 00:00:00+00'),
	(421, '1970-01-01 00:00:00+00'),
	(422, '1970-01-01 00:00:00+00'),
	(423, '1970-01-01 00:00:00+00'),
	(424, '1970-01-01 00:00:00+00'),
	(425, '1970-01-01 00:00:00+00'),
	(426, '1970-01-01 00:00:00+00'),
	(427, '1970-01-01 00:00:00+00'),
	(428, '1970-01-01 00:00:00+00'),
	(429, '1970-01-01 00:00:00+00'),
	(430, '1970-01-01 00:00:00+00'),
	(431, '1970-01-01 00:00:00+00'),
	(432, '1970-01-01 00:00:00+00'),
	(433, '1970-01-01 00:00:00+00'),
	(434, '1970-01-01 00:00:00+00'),
	(435, '1970-01-01 00:00:00+00'),
	(436, '1970-01-01 00:00:00+00'),
	(437, '1970-01-01 00:00:00+00'),
	(438, '1970-01-01 00:00:00+00'),
	(439, '1970-01-01 00:00:00+00'),
	(440, '1970-01-01 00:00:00+00'),
	(441, '1970-01-01 00:00:00+00'),
	(442, '1970-01-01 00:00:00+00'),
	(443, '1970-01-01 00:00:00+00'),
	(444, '1970-01-01 00:00:00+00'),
	(445, '1970-01-01 00:00:00+00'),
	(446, '1970-01-01 00:00:00+00'),
	(447, '1970-01-01 00:00:00+00'),
	(448, '1970-01-01 00:00:00+00'),
	(449, '1970-01-01 00:00:00+00'),
	(450, '1970-01-01 00:00:00+00'),
	(451, '1970-01-01 00:00:00+00'),
	(452, '1970-01-01 00:00:00+00'),
	(453, '1970-01-01 00:00:00+00'),
	(454, '1970-01-01 00:00:00+00'),
	(455, '1970-01-01 00:00:00+00'),
	(456, '1970-01-01 00:00:00+00'),
	(457, '1970-01-01 00:00:00+00'),
	(458, '1970-01-01 00:00:00+00'),
	(459, '1970-01-01 00:00:00+00'),
	(460, '1970-01-01 00:00:00+00'),
	(461, '1970-01-01 00:00:00+00'),
	(462, '1970-01-01 00:00:00+00'),
	(463, '1970-01-01 00:00:00+00'),
	(464, '1970-01-01 00:00:00+00'),
	(465, '1970-01-01 00:00:00+00'),
	(466, '1970-01-01 00:00:00+00'),
	(467, '1970-01-01 00:00:00+00'),
	(468, '1970-01-01 00:00:00+00'),
	(469, '1970-01-01 00:00:00+00'),
	(470, '1970-01-01 00:00:00+00'),
	(471, '1970-01-01 00:00:00+00'),
	(472, '1970-01-01 00:00:00+00'),
	(473, '1970-01-01 00:00:00+00'),
	(474, '1970-01-01 00:00:00+00'),
	(475, '1970-01-01 00:00:00+00'),
	(476, '1970-01-01 00:00:00+00'),
	(477, '1970-01-01 00:00:00+00'),
	(478, '1970-01-01 00:00:00+00'),
	(479, '1970-01-01 00:00:00+00'),
	(480, '1970-01-01 00:00:00+00'),
	(481, '1970-01-01 00:00:00+00'),
	(482, '1970-01-01 00:00:00+00'),
	(483, '1970-01-01 00:00:00+00'),
	(484, '1970-01-01 00:00:00+00'),
	(485, '1970-01-01 00:00:00+00'),
	(486, '1970-01-01 00:00:00+00'),
	(487, '1970-01-01 00:00:00+00'),
	(488, '1970-01-01 00:00:00+00'),
	(489, '1970-01-01 00:00:00+00'),
	(490, '1970-01-01 00:00:00+00'),
	(491, '1970-01-01 00:00:00+00'),
	(492, '1970-01-01 00:00:00+00'),
	(493, '1970-01-01 00:00:00+00'),
	(494, '1970-01-01 00:00:00+00'),
	(495, '1970-01-01 00:00:00+00'),
	(496, '1970-01-01 00:00:00+00'),
	(497, '1970-01-01 00:00:00+00'),
	(498, '1970-01-01 00:00:00+00'),
	(499, '1970-01-01 00:00:00+00'),
	(500, '1970-01-01 00:00:00+00'),
	(501, '1970-01-01 00:00:00+00'),
	(502, '1970-01-01 00:00:00+00'),
	(503, '1970-01-01 00:00:00+00'),
	(504, '1970-01-01 00:00:00+00'),
	(505, '1970-01-01 00:00:00+00'),
	(506, '1970-01-01 00:00:00+00'),
	(507, '1970-01-01 00:00:00+00'),
	(508, '1970-01-01 00:00:00+00'),
	(509, '1970-01-01 00:00:00+00'),
	(510, '1970-01-01 00:00:00+00'),
	(511, '1970-01-01 00:00:00+00'),
	(512, '1970-01-01 00:00:00+00'),
	(513, '1970-01-01 00:00:00+00'),
	(514, '1970-01-01 00:00:00+00'),
	(515, '1970-01-01 00:00:00+00'),
	(516, '1970-01-01 00:00:00+00'),
	(517, '1970-01-01 00:00:00+00'),
	(518, '1970-01-01 00:00:00+00'),
	(519, '1970-01-01 00:00:00+00'),
	(520, '1970-01-01 00:00:00+00'),
	(521, '1970-01-01 00:00:00+00'),
	(522, '1970-01-01 00:00:00+00'),
	(523, '1970-01-01 00:00:00+00'),
	(524, '1970-01-01 00:00:00+00'),
	(525, '1970-01-01 00:00:00+00'),
	(526, '1970-01-01 00:00:00+00'),
	(527, '1970-01-01 00:00:00+00'),
	(528, '1970-01-01 00:00:00+00'),
	(529, '1970-01-01 00:00:00+00'),
	(530, '1970-01-01 00:00:00+00'),
	(531, '1970-01-01 00:00:00+00'),
	(532, '1970-01-01 00:00:00+00'),
	(533, '1970-01-01 00:00:00+00'),
	(534, '1970-01-01 00:00:00+00'),
	(535, '1970-01-01 00:00:00+00'),
	(536, '1970-01-01 00:00:00+00'),
	(537, '1970-01-01 00:00:00+00'),
	(538, '1970-01-01 00:00:00+00'),
	(539, '1970-01-01 00:00:00+00'),
	(540, '1970-01-01 00:00:00+00'),
	(541, '1970-01-01 00:00:00+00'),
	(542, '1970-01-01 00:00:00+00'),
	(543, '1970-01-01 00:00:00+00'),
	(544, '1970-01-01 00:00:00+00'),
	(545, '1970-01-01 00:00:00+00'),
	(546, '1970-01-01 00:00:00+00'),
	(547, '1970-01-01 00:00:00+00'),
	(548, '1970-01-01 00:00:00+00'),
	(549, '1970-01-01 00:00:00+00'),
	(550, '1970-01-01 00:00:00+00'),
	(551, '1970-01-01 00:00:00+00'),
	(552, '1970-01-01 00:00:00+00'),
	(553, '1970-01-01 00:00:00+00'),
	(554, '1970-01-01 00:00:00+00'),
	(555, '1970-01-01 00:00:00+00'),
	(556, '1970-01-01 00:00:00+00'),
	(557, '1970-01-01 00:00:00+00'),
	(558, '1970-01-01 00:00:00+00'),
	(559, '1970-01-01 00:00:00+00'),
	(560, '1970-01-01 00:00:00+00'),
	(561, '1970-01-01 00:00:00+00'),
	(562, '1970-01-01 00:00:00+00'),
	(563, '1970-01-01 00:00:00+00'),
	(564, '1970-01-01 00:00:00+00'),
	(565, '1970-01-01 00:00:00+00'),
	(566, '1970-01-01 00:00:00+00'),
	(567, '1970-01-01 00:00:00+00'),
	(568, '1970-01-01 00:00:00+00'),
	(569, '1970-01-01 00:00:00+00'),
	(570, '1970-01-01 00:00:00+00'),
	(571, '1970-01-01 00:00:00+00'),
	(572, '1970-01-01 00:00:00+00'),
	(573, '1970-01-01 00:00:00+00'),
	(574, '1970-01-01 00:00:00+00'),
	(575, '1970-01-01 00:00:00+00'),
	(576, '1970-01-01 00:00:00+00'),
	(577, '1970-01-01 00:00:00+00'),
	(578, '1970-01-01 00:00:00+00'),
	(579, '1970-01-01 00:00:00+00'),
	(580, '1970-01-01 00:00:00+00'),
	(581, '1970-01-01 00:00:00+00'),
	(582, '1970-01-01 00:00:00+00'),
	(583, '1970-01-01 00:00:00+00'),
	(584, '1970-01-01 00:00:00+00'),
	(585, '1970-01-01 00:00:00+00'),
	(586, '1970-01-01 00:00:00+00'),
	(587, '1970-01-01 00:00:00+00'),
	(588, '1970-01-01 00:00:00+00'),
	(589, '1970-01-01 00:00:00+00'),
	(590, '1970-01-01 00:00:00+00'),
	(591, '1970-01-01 00:00:00+00'),
	(592, '1970-01-01 00:00:00+00'),
	(593, '1970-01-01 00:00:00+00'),
	(594, '1970-01-01 00:00:00+00'),
	(595, '1970-01-01 00:00:00+00'),
	(596, '1970-01-01 00:00:00+00'),
	(597, '1970-01-01 00:00:00+00'),
	(598, '1970-01-01 00:00:00+00'),
	(599, '1970-01-01 00:00:00+00'),
	(600, '1970-01-01 00:00:00+00');
INSERT INTO public.credentials OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'TOKEN', '\xced810415444212062eb1071ff2d75d780ea1e8b04cc6228acabca43aa0f270a', 'test', '6C53', '2026-12-26 19:57:13.043355+00', '2026-12-27 19:57:13.043355+00', NULL, '2026-12-26 19:57:13.052597+00');
INSERT INTO public.establishment VALUES
	(100000, 'Queensleigh Primary School', '330', 2000, NULL, '01', '4', '2', '00', NULL, '02', '2021-08-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2021-09-01', 'Highstow Road', NULL, NULL, 'Birmingham', 'west-midlands', 'B10 3PE', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900009', 'E14900001', 'UN1', 'E02900027', 'E01900167', NULL, 'E08000025', 405692, 286529, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100001, 'Saltcroft House School', '815', 2000, 10100001, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 540, '2', '2026-01-18', 488, 268, 220, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-04', 'Foxhill Road', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG13 7AQ', NULL, '900000100001', NULL, 'http://www.saltcroft-100001.example', '01632960501', 'miss', 'Deborah', 'Ravencroft', 'Headteacher', 'Saltcroft Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900336', 'E14900326', 'UN1', 'E02900362', 'E01900553', NULL, 'E06000065', 432878, 458018, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100002, 'Aspenstoke Road House School', '330', 2001, 10100002, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 358, 179, 179, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-08-10', 'Church Street', 'Wrenden', NULL, 'Birmingham', 'west-midlands', 'B14 6AJ', NULL, '900000100002', NULL, 'http://www.aspenstokeroad-100002.example', '01632960903', 'mrs', 'Amara', 'Bramstead', 'Headteacher', 'Aspenstoke Road Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900013', 'E14900002', 'UN1', 'E02900040', 'E01900244', NULL, 'E08000025', 408998, 288946, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100003, 'Thornmoor Primary School', '330', 2002, NULL, '01', '4', '2', '00', NULL, '06', '2012-03-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2012-04-01', 'Burnstow Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B2 6QE', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900001', 'E14900000', 'RLN1', 'E02900004', 'E01900028', NULL, 'E08000025', 409086, 281280, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100004, 'Thornmoor Primary Academy', '330', 2002, 10100004, '28', '10', '1', '06', '2012-04-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 318, 168, 150, 136, 42.8, '3', 1000, 'WILLOWSIDE SCHOOLS TRUST', 'linked-to-a-sponsor', 'Willowside Schools Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-21', 'Burnstow Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B2 6QE', NULL, '900000100004', NULL, 'http://www.thornmoor-100004.example', '01632960421', 'mr', 'Hassan', 'Ivywick', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900001', 'E14900000', 'RLN1', 'E02900004', 'E01900028', NULL, 'E08000025', 409086, 281280, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100005, 'Castlebury Primary School', '815', 2001, 10100005, '01', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 540, '2', '2026-01-18', 460, 225, 235, 23, 5, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-11', 'Langcote Road', 'Whitebrook', NULL, 'Harrogate', 'north-yorkshire', 'HG8 3GN', NULL, '900000100005', NULL, 'http://www.castlebury-100005.example', '01632960685', 'mr', 'Tom', 'Beckcroft', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900331', 'E14900325', 'UN1', 'E02900345', 'E01900455', NULL, 'E06000065', 427660, 454921, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100006, 'Birchham Road Infant School', '815', 2002, NULL, '01', '4', '2', '00', NULL, '01', '2018-08-31', '2', 4, 7, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2018-09-01', 'Church Street', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG9 6FP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 431059, 455401, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100007, 'Birchham Road Junior School', '815', 2003, NULL, '01', '4', '2', '00', NULL, '01', '2018-08-31', '2', 7, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2018-09-01', 'Church Street', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG9 6FP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 431059, 455401, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100008, 'Birchham Road Primary School', '815', 2004, 10100008, '01', '4', '1', '01', '2018-09-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 374, 187, 187, 119, 31.8, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-19', 'Church Street', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG9 6FP', NULL, '900000100008', NULL, 'https://www.birchhamroad-100008.example', '01632960723', 'mrs', 'Elena', 'Silverham', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 431059, 455401, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100009, 'Lavenhaven School', '815', 2005, 10100009, '10', '5', '1', '00', NULL, '00', NULL, '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 210, '2', '2026-01-18', 152, 83, 69, 51, 33.6, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-05-12', 'Ravenfield Road', 'Swanhurst', NULL, 'Harrogate', 'north-yorkshire', 'HG13 8XQ', NULL, '900000100009', NULL, 'https://www.lavenhaven-100009.example', '01632960304', 'dr', 'Claire', 'Moorstoke', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{MLD,SLD,HI}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900336', 'E14900326', 'UN1', 'E02900362', 'E01900554', NULL, 'E06000065', 433363, 458364, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100010, 'Reedlands Primary School', '302', 2000, NULL, '01', '4', '2', '00', NULL, '06', '2020-03-31', '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2020-04-01', 'Fernbury Road', 'Goldthorpe', NULL, 'London', NULL, 'NW5 6YD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900661', 'E01900730', NULL, 'E09000003', 526164, 188517, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100011, 'Reedlands Primary School', '302', 2000, 10100011, '34', '10', '1', '10', '2020-04-01', '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 330, '2', '2026-01-18', 288, 135, 153, 57, 19.8, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-03-29', 'Fernbury Road', 'Goldthorpe', NULL, 'London', NULL, 'NW5 6YD', NULL, '900000100011', NULL, 'http://www.reedlands-100011.example', '01632960491', 'mrs', 'Sophie', 'Westhurst', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900661', 'E01900730', NULL, 'E09000003', 526164, 188517, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100012, 'Mapleminster House School', '330', 2003, 10100012, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 540, '2', '2026-01-18', 527, 263, 264, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-20', '143 Birchmoor Street', 'Brackenton', NULL, 'Birmingham', 'west-midlands', 'B14 2LF', NULL, '900000100012', NULL, 'http://www.mapleminster-100012.example', '01632960064', 'mr', 'Arjun', 'Reedcroft', 'Head of School', 'Mapleminster Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900013', 'E14900002', 'UN1', 'E02900039', 'E01900237', NULL, 'E08000025', 404518, 288911, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100013, 'Beechley Community Primary School', '815', 2006, 10100013, '01', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 360, '2', '2026-01-18', 321, 166, 155, 102, 31.8, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-05-07', 'Dunfield Crescent', 'Wrenwick', NULL, 'Harrogate', 'north-yorkshire', 'HG9 6PH', NULL, '900000100013', NULL, 'https://www.beechley-100013.example', '01632960741', 'ms', 'Naomi', 'Thistlehaven', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900478', NULL, 'E06000065', 430776, 455728, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100014, 'Whitethorpe CofE High School', '330', 2004, NULL, '02', '4', '2', '00', NULL, '02', '2011-03-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '02', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2011-04-01', 'School Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B8 3FF', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900007', 'E14900001', 'UN1', 'E02900021', 'E01900130', NULL, 'E08000025', 405213, 284883, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100015, 'Whitethorpe CofE High School', '330', 2004, 10100015, '02', '4', '1', '06', '2011-04-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '02', NULL, NULL, '4', 810, '2', '2026-01-18', 734, 389, 345, 308, 42, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-03-12', 'School Lane', NULL, NULL, 'Birmingham', 'west-midlands', 'B8 3FF', NULL, '900000100015', NULL, 'http://www.whitethorpe-100015.example', '01632960388', 'mrs', 'Chloe', 'Woodcombe', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900007', 'E14900001', 'UN1', 'E02900021', 'E01900130', NULL, 'E08000025', 405213, 284883, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100016, 'Cranelands High School', '815', 2007, 10100016, '01', '4', '1', '00', NULL, '00', NULL, '4', 11, 16, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '4', 1260, '2', '2026-01-18', 1005, 512, 493, 381, 37.9, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-06-15', 'Foxborough Road', 'Greenstoke', NULL, 'Harrogate', 'north-yorkshire', 'HG4 5XL', NULL, '900000100016', NULL, 'http://www.cranelands-100016.example', '01632960703', 'mrs', 'Zoë', 'Springside', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900327', 'E14900324', 'UN1', 'E02900334', 'E01900386', NULL, 'E06000065', 429715, 452502, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100017, 'Broadhaven House School', '302', 2001, 10100017, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 480, '2', '2026-01-18', 394, 216, 178, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-06-23', 'Shelhill Close', NULL, NULL, 'London', NULL, 'NW14 6NN', NULL, '900000100017', NULL, 'http://www.broadhaven-100017.example', '01632960800', 'mr', 'Peter', 'Marshfield', 'Head of School', 'Broadhaven Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900661', 'E14900650', 'UN1', 'E02900688', 'E01900892', NULL, 'E09000003', 526004, 193794, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100018, 'Moorstoke House School', '330', 2005, 10100018, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 90, '2', '2026-01-18', 90, 45, 45, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-10-12', '125 Marshley Way', NULL, NULL, 'Birmingham', 'west-midlands', 'B16 6AZ', NULL, '900000100018', NULL, 'https://www.moorstoke-100018.example', '01632960560', 'miss', 'Aisha', 'Stanwick', 'Headteacher', 'Moorstoke Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900015', 'E14900002', 'RLN1', 'E02900046', 'E01900280', NULL, 'E08000025', 408847, 289966, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100019, 'Hazelwell House School', '302', 2002, 10100019, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 420, '2', '2026-01-18', 403, 221, 182, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-12-07', 'Stanwick Road', NULL, NULL, 'London', NULL, 'NW3 7FU', NULL, '900000100019', NULL, 'https://www.hazelwell-100019.example', '01632960732', 'mr', 'Wei', 'Thistleby', 'Head of School', 'Hazelwell Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900650', 'E14900648', 'UN1', 'E02900656', 'E01900697', NULL, 'E09000003', 527615, 187391, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100020, 'Yarmere Primary School', '302', 2003, NULL, '01', '4', '2', '00', NULL, '06', '2024-12-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-01-01', '48 Woodstow Close', 'Beckhaven', NULL, 'London', NULL, 'NW12 5FN', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900659', 'E14900649', 'UN1', 'E02900682', 'E01900855', NULL, 'E09000003', 525332, 192768, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100021, 'Yarmere Primary School', '302', 2003, 10100021, '34', '10', '1', '10', '2025-01-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 570, '2', '2026-01-18', 487, 233, 254, 170, 34.9, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-04-18', '48 Woodstow Close', 'Beckhaven', NULL, 'London', NULL, 'NW12 5FN', NULL, '900000100021', NULL, 'http://www.yarmere-100021.example', '01632960859', 'ms', 'Caroline', 'Southford', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900659', 'E14900649', 'UN1', 'E02900682', 'E01900855', NULL, 'E09000003', 525332, 192768, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100022, 'Rushstead CofE Primary School', '302', 2004, 10100022, '02', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', 120, '2', '2026-01-18', 105, 48, 57, 35, 33.3, '0', NULL, NULL, 'not-applicable', NULL, 'supported-by-a-federation', 1005, 'The Rushstead Federation', NULL, NULL, '2026-10-23', 'Church Street', 'Rookdown', NULL, 'London', NULL, 'NW12 5TT', NULL, '900000100022', NULL, 'http://www.rushstead-100022.example', '01632960524', 'mrs', 'Jane', 'Beckworth', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900659', 'E14900649', 'UN1', 'E02900682', 'E01900854', NULL, 'E09000003', 524580, 192268, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100023, 'Yarside High School', '815', 2008, NULL, '01', '4', '2', '00', NULL, '06', '2024-12-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '2', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-01-01', 'Stoneleigh Road', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG12 4FF', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900335', 'E14900325', 'UN1', 'E02900358', 'E01900529', NULL, 'E06000065', 429047, 457597, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100024, 'Yarside High School', '815', 2008, 10100024, '34', '10', '1', '10', '2025-01-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '2', 720, '2', '2026-01-18', 606, 333, 273, 133, 21.9, '3', 1006, 'STONESTEAD MULTI ACADEMY TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-10-25', 'Stoneleigh Road', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG12 4FF', NULL, '900000100024', NULL, 'http://www.yarside-100024.example', '01632960057', 'ms', 'Caroline', 'Yarcote', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900335', 'E14900325', 'UN1', 'E02900358', 'E01900529', NULL, 'E06000065', 429047, 457597, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100025, 'Ravenbridge Primary School', '302', 2005, NULL, '01', '4', '2', '00', NULL, '06', '2016-08-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2016-09-01', 'High Street', 'Castleton', NULL, 'London', NULL, 'NW7 5EN', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900654', 'E14900649', 'UN1', 'E02900667', 'E01900765', NULL, 'E09000003', 525249, 189458, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100026, 'Ravenbridge Primary Academy', '302', 2005, 10100026, '28', '10', '1', '06', '2016-09-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', 270, '2', '2026-01-18', 197, 90, 107, 80, 40.6, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'linked-to-a-sponsor', 'Wheatthorpe Learning Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-17', 'High Street', 'Castleton', NULL, 'London', NULL, 'NW7 5EN', NULL, '900000100026', NULL, 'http://www.ravenbridge-100026.example', '01632960438', 'mrs', 'Maria', 'Woodgate', 'Head of School', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900654', 'E14900649', 'UN1', 'E02900667', 'E01900765', NULL, 'E09000003', 525249, 189458, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100027, 'Yarbank Hill House School', '815', 2009, NULL, '11', '3', '2', '00', NULL, '02', '2017-03-31', '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2017-04-01', 'Hazelhurst Street', 'Heronley', NULL, 'Harrogate', 'north-yorkshire', 'HG5 2AQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Yarbank Hill Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900328', 'E14900324', 'UN1', 'E02900336', 'E01900399', NULL, 'E06000065', 426888, 453088, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100028, 'Penlands High School', '330', 2006, NULL, '01', '4', '2', '00', NULL, '06', '2019-08-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2019-09-01', 'Linside Way', NULL, NULL, 'Birmingham', 'west-midlands', 'B10 6DQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900009', 'E14900001', 'UN1', 'E02900028', 'E01900172', NULL, 'E08000025', 408682, 286224, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100029, 'Penlands High School', '330', 2006, 10100029, '34', '10', '1', '10', '2019-09-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', 990, '2', '2026-01-18', 773, 417, 356, 185, 23.9, '3', 1000, 'WILLOWSIDE SCHOOLS TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-06-23', 'Linside Way', NULL, NULL, 'Birmingham', 'west-midlands', 'B10 6DQ', NULL, '900000100029', NULL, 'http://www.penlands-100029.example', '01632960187', 'dr', 'Sophie', 'Crowlands', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900009', 'E14900001', 'UN1', 'E02900028', 'E01900172', NULL, 'E08000025', 408682, 286224, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100030, 'Briarbury CofE Primary School', '815', 2010, 10100030, '02', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', 90, '2', '2026-01-18', 83, 42, 41, 27, 32.5, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-08-19', 'Heronbury Drive', 'Barleyvale', NULL, 'Harrogate', 'north-yorkshire', 'HG6 1EN', NULL, '900000100030', NULL, 'http://www.briarbury-100030.example', '01632960109', 'reverend', 'Emeka', 'Stanstow', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900329', 'E14900324', 'RLN1', 'E02900339', 'E01900415', NULL, 'E06000065', 425232, 454025, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100031, 'Silverbrook Green House School', '330', 2007, 10100031, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '3', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 450, '2', '2026-01-18', 387, 205, 182, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-05-08', 'Church Street', NULL, NULL, 'Birmingham', 'west-midlands', 'B6 7GD', NULL, '900000100031', NULL, 'http://www.silverbrookgreen-100031.example', '01632960153', 'mrs', 'Grace', 'Dovebridge', 'Principal', 'Silverbrook Green Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900005', 'E14900000', 'UN1', 'E02900017', 'E01900103', NULL, 'E08000025', 410890, 283946, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100032, 'Reedhill Church of England Primary School', '815', 2011, NULL, '03', '4', '2', '00', NULL, '06', '2024-03-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2024-04-01', 'Goldstow Road', 'Aspenmead', NULL, 'Harrogate', 'north-yorkshire', 'HG3 5YP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900326', 'E14900324', 'RLN1', 'E02900331', 'E01900368', NULL, 'E06000065', 429785, 452258, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100033, 'Reedhill Church of England Primary School', '815', 2011, 10100033, '34', '10', '1', '10', '2024-04-01', '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', 360, '2', '2026-01-18', 306, 153, 153, 137, 44.8, '3', 1006, 'STONESTEAD MULTI ACADEMY TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-07-25', 'Goldstow Road', 'Aspenmead', NULL, 'Harrogate', 'north-yorkshire', 'HG3 5YP', NULL, '900000100033', NULL, 'http://www.reedhill-100033.example', '01632960503', 'mr', 'Ben', 'Highstoke', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900326', 'E14900324', 'RLN1', 'E02900331', 'E01900368', NULL, 'E06000065', 429785, 452258, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100034, 'Beckden Park College', '302', 2006, NULL, '18', '1', '2', '00', NULL, '02', '2003-12-31', '6', 16, NULL, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2004-01-01', 'Foxhurst Crescent', 'Goldhill', NULL, 'London', NULL, 'NW13 6ZB', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900660', 'E14900650', 'UN1', 'E02900685', 'E01900875', NULL, 'E09000003', 526440, 193103, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100035, 'St James'' Church of England Primary School', '815', 2012, 10100035, '02', '4', '1', '00', NULL, '00', NULL, '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', 120, '2', '2026-01-18', 87, 45, 42, 40, 46, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-11-12', 'Swanhurst Road', 'Redham', NULL, 'Harrogate', 'north-yorkshire', 'HG10 5YH', NULL, '900000100035', NULL, 'http://www.stjames-100035.example', '01632960230', 'ms', 'Mei', 'Oakfleet', 'Head of School', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900333', 'E14900325', 'UN1', 'E02900352', 'E01900495', NULL, 'E06000065', 430169, 456314, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100036, 'Brookby Primary School', '302', 2007, NULL, '01', '4', '2', '00', NULL, '02', '2024-08-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2024-09-01', 'Falfield Close', 'Brookden', NULL, 'London', NULL, 'NW4 6AZ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900651', 'E14900648', 'UN1', 'E02900658', 'E01900712', NULL, 'E09000003', 526007, 187432, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100037, 'Chalgate Primary Academy', '302', 2008, 10100037, '35', '11', '1', '06', '2016-09-01', '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 480, '2', '2026-01-18', 468, 229, 239, 42, 9, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-03-30', 'High Street', NULL, NULL, 'London', NULL, 'NW6 7TG', NULL, '900000100037', NULL, 'https://www.chalgate-100037.example', '01632960334', 'mrs', 'Rachel', 'Gorsefleet', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900653', 'E14900648', 'UN1', 'E02900665', 'E01900750', NULL, 'E09000003', 527363, 188653, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100038, 'Ravenbridge Common High School', '815', 2013, NULL, '01', '4', '2', '00', NULL, '02', '2001-03-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2001-04-01', 'Hawmount Road', 'Northorpe', NULL, 'Harrogate', 'north-yorkshire', 'HG16 2GP', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900339', 'E14900326', 'RLN1', 'E02900369', 'E01900597', NULL, 'E06000065', 426873, 460074, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100039, 'Ravenbridge Common High School', '815', 2013, 10100039, '01', '4', '1', '06', '2001-04-01', '00', NULL, '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', 1380, '2', '2026-01-18', 1350, 702, 648, 67, 5, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-01-31', 'Hawmount Road', 'Northorpe', NULL, 'Harrogate', 'north-yorkshire', 'HG16 2GP', NULL, '900000100039', NULL, 'https://www.ravenbridgecommon-100039.example', '01632960240', 'mrs', 'Zoë', 'Clovergate', 'Head of School', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900339', 'E14900326', 'RLN1', 'E02900369', 'E01900597', NULL, 'E06000065', 426873, 460074, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100040, 'Southden C of E Primary School', '815', 2014, NULL, '03', '4', '2', '00', NULL, '02', '1997-12-31', '2', 3, 11, '1', 'has-nursery-classes', '2', '3', '02', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '1998-01-01', 'Oakgate Close', 'Elmcombe', NULL, 'Harrogate', 'north-yorkshire', 'HG8 6EU', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900331', 'E14900325', 'UN1', 'E02900346', 'E01900461', NULL, 'E06000065', 431321, 454826, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100041, 'Kingshaven Manor CofE Primary School', '302', 2009, NULL, '03', '4', '2', '00', NULL, '06', '2020-12-31', '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2021-01-01', '132 Goldbourne Lane', NULL, NULL, 'London', NULL, 'NW5 2XA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900660', 'E01900722', NULL, 'E09000003', 521029, 188557, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100042, 'Kingshaven Manor Primary Academy', '302', 2009, 10100042, '28', '10', '1', '06', '2021-01-01', '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '02', NULL, NULL, '0', 210, '2', '2026-01-18', 170, 83, 87, 44, 25.9, '3', 1002, 'WHEATTHORPE LEARNING TRUST', 'linked-to-a-sponsor', 'Wheatthorpe Learning Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-04-24', '132 Goldbourne Lane', NULL, NULL, 'London', NULL, 'NW5 2XA', NULL, '900000100042', NULL, 'http://www.kingshavenmanor-100042.example', '01632960012', 'mr', 'Ravi', 'Goldbridge', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900660', 'E01900722', NULL, 'E09000003', 521029, 188557, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100044, 'Blackridge Manor House School', '815', 2015, NULL, '11', '3', '2', '00', NULL, '02', '2011-03-31', '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2011-04-01', 'Dunstow Avenue', NULL, NULL, 'Harrogate', 'north-yorkshire', 'HG1 2UU', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Blackridge Manor Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900324', 'E14900324', 'RLN1', 'E02900324', 'E01900326', NULL, 'E06000065', 426098, 450790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100045, 'Burncombe School', '815', 2016, NULL, '07', '5', '2', '00', NULL, '06', '2019-08-31', '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2019-09-01', 'Willowgate Way', 'Queensfield', NULL, 'Harrogate', 'north-yorkshire', 'HG9 4QU', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{SLD,HI}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900474', NULL, 'E06000065', 428237, 455509, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100046, 'Burncombe School', '815', 2016, 10100046, '44', '10', '1', '10', '2019-09-01', '00', NULL, '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 60, '2', '2026-01-18', 38, 19, 19, 15, 39.5, '3', 1006, 'STONESTEAD MULTI ACADEMY TRUST', 'linked-to-a-sponsor', 'Stonestead Multi Academy Trust', 'not-under-a-federation', NULL, NULL, NULL, NULL, '2025-12-06', 'Willowgate Way', 'Queensfield', NULL, 'Harrogate', 'north-yorkshire', 'HG9 4QU', NULL, '900000100046', NULL, 'https://www.burncombe-100046.example', '01632960312', 'mr', 'George', 'Oakshaw', 'Headteacher', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{SLD,HI}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'D', 'E06000065', 'E05900332', 'E14900325', 'UN1', 'E02900349', 'E01900474', NULL, 'E06000065', 428237, 455509, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100047, 'Rushden House School', '302', 2010, 10100047, '11', '3', '1', '00', NULL, '00', NULL, '0', 3, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '0', 450, '2', '2026-01-18', 446, 209, 237, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2026-01-24', 'Hazelstead Lane', 'Langmere', NULL, 'London', NULL, 'NW5 8FE', NULL, '900000100047', NULL, 'https://www.rushden-100047.example', '01632960205', 'miss', 'Nia', 'Flintmoor', 'Principal', 'Rushden Education Limited', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900652', 'E14900648', 'UN1', 'E02900662', 'E01900734', NULL, 'E09000003', 528349, 188271, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100048, 'Castlehaven School', '302', 2011, NULL, '10', '5', '2', '00', NULL, '02', '2001-08-31', '0', 4, 19, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2001-09-01', 'Saltholme Way', 'Lavenford', NULL, 'London', NULL, 'NW9 6GJ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{ASD}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900656', 'E14900649', 'UN1', 'E02900673', 'E01900802', NULL, 'E09000003', 525977, 190667, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100049, 'Eastshaw Valley High School', '302', 2012, NULL, '01', '4', '2', '00', NULL, '02', '2011-12-31', '4', 11, 18, '1', 'no-nursery-classes', '1', '3', '00', NULL, NULL, '4', NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, 'not-applicable', NULL, 'not-under-a-federation', NULL, NULL, NULL, NULL, '2012-01-01', 'Newworth Road', 'Redwick', NULL, 'London', NULL, 'NW16 5NR', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'H', 'E09000003', 'E05900663', 'E14900650', 'UN1', 'E02900694', 'E01900926', NULL, 'E09000003', 524549, 195045, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(100043, 'Fierté School', '330', 2008, 10100043, '01', '4', '1', '00', NULL, '00', NULL, '2', 4, 11, '1', 'no-nursery-classes', '2', '3', '00', NULL, NULL, '0', 270, '2', '2026-01-18', 253, 134, 119, 111, 43.9, '0', NULL, NULL, 'not-applicable', NULL, 'supported-by-a-federation', 1011, 'The Ambergrove Federation', NULL, NULL, '2026-12-26', 'Thistlegrove Road', NULL, NULL, 'Birmingham', 'west-midlands', 'B13 1SR', NULL, '900000100043', NULL, 'http://www.ambergrove-100043.example', '01632960581', 'mr', 'George', 'Chalmoor', 'Principal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'F', 'E08000025', 'E05900012', 'E14900002', 'RLN1', 'E02900036', 'E01900217', NULL, 'E08000025', 403506, 287929, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 2);
INSERT INTO public.establishment_group VALUES
	(1000, 'WILLOWSIDE SCHOOLS TRUST', 'TR01000', '06', 'OPEN', '09001000', 19001000, NULL, '2009-05-02', NULL, 'Coldworth Road', NULL, NULL, 'Birmingham', NULL, 'B15 5WY', NULL, NULL, NULL, NULL, true, 1),
	(1001, 'Willowside Schools Trust', 'SP01001', '05', 'OPEN', NULL, NULL, '2009-08-09', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1002, 'WHEATTHORPE LEARNING TRUST', 'TR01002', '06', 'OPEN', '09001002', 19001002, NULL, '2010-03-31', NULL, 'Meadside Way', NULL, NULL, 'London', NULL, 'NW9 4XL', NULL, NULL, NULL, NULL, true, 1),
	(1003, 'Wheatthorpe Learning Trust', 'SP01003', '05', 'OPEN', NULL, NULL, '2009-07-08', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1004, 'Greencombe Schools Federation', NULL, '01', 'CLOSED', NULL, NULL, '2011-07-02', NULL, '2019-10-29', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1005, 'The Rushstead Federation', NULL, '01', 'OPEN', NULL, NULL, '2009-07-18', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1006, 'STONESTEAD MULTI ACADEMY TRUST', 'TR01006', '06', 'OPEN', '09001006', 19001006, NULL, '2010-04-22', NULL, 'School Lane', NULL, NULL, 'Harrogate', NULL, 'HG16 1XF', NULL, NULL, NULL, NULL, true, 1),
	(1007, 'Stonestead Multi Academy Trust', 'SP01007', '05', 'OPEN', NULL, NULL, '2009-12-13', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1008, 'REEDHILL CHURCH OF ENGLAND PRIMARY SCHOOL', 'TR01008', '06', 'CLOSED', '09001008', 19001008, NULL, '2010-04-20', '2026-02-16', 'Chalby Avenue', NULL, NULL, 'Harrogate', NULL, 'HG8 4GJ', NULL, NULL, NULL, NULL, true, 1),
	(1009, 'CHALGATE PRIMARY ACADEMY', 'TR01009', '06', 'CLOSED', '09001009', 19001009, NULL, '2008-12-31', '2024-10-31', '110 Meadwood Lane', NULL, NULL, 'London', NULL, 'NW5 6RR', NULL, NULL, NULL, NULL, true, 1),
	(1010, 'Amberwell Schools Federation', NULL, '01', 'CLOSED', NULL, NULL, '2009-09-22', NULL, '2023-04-19', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1011, 'The Ambergrove Federation', NULL, '01', 'OPEN', NULL, NULL, '2009-05-27', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1);
INSERT INTO public.establishment_link VALUES
	(100003, 100004, '2', '2012-04-01', true, 1),
	(100004, 100003, '1', '2012-04-01', true, 1),
	(100006, 100008, '6.2', '2018-09-01', true, 1),
	(100007, 100008, '6.2', '2018-09-01', true, 1),
	(100008, 100006, '6.1', '2018-09-01', true, 1),
	(100008, 100007, '6.1', '2018-09-01', true, 1),
	(100010, 100011, '2', '2020-04-01', true, 1),
	(100011, 100010, '1', '2020-04-01', true, 1),
	(100014, 100015, '2', '2011-04-01', true, 1),
	(100015, 100014, '1', '2011-04-01', true, 1),
	(100020, 100021, '2', '2025-01-01', true, 1),
	(100021, 100020, '1', '2025-01-01', true, 1),
	(100023, 100024, '2', '2025-01-01', true, 1),
	(100024, 100023, '1', '2025-01-01', true, 1),
	(100025, 100026, '2', '2016-09-01', true, 1),
	(100026, 100025, '1', '2016-09-01', true, 1),
	(100028, 100029, '2', '2019-09-01', true, 1),
	(100029, 100028, '1', '2019-09-01', true, 1),
	(100032, 100033, '2', '2024-04-01', true, 1),
	(100033, 100032, '1', '2024-04-01', true, 1),
	(100038, 100039, '2', NULL, true, 1),
	(100039, 100038, '1', NULL, true, 1),
	(100041, 100042, '2', '2021-01-01', true, 1),
	(100042, 100041, '1', '2021-01-01', true, 1),
	(100045, 100046, '2', '2019-09-01', true, 1),
	(100046, 100045, '1', '2019-09-01', true, 1);
INSERT INTO public.extract_definitions OVERRIDING SYSTEM VALUE VALUES
	(1, 'edubasealldata', 'All establishments but children''s centres', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(2, 'links_edubasealldata', 'Links from all establishments but children''s centres', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(3, 'edubaseallstatefunded', 'Open state-funded schools', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(4, 'links_edubaseallstatefunded', 'Links from open state-funded schools', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(5, 'edubaseallacademiesandfree', 'Open academies and free schools', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(6, 'links_edubaseallacademiesandfree', 'Links from open academies and free schools', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(7, 'grouplinks_edubaseallacademiesandfree', 'The trusts and sponsors of open academies and free schools', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(8, 'edubaseallchildrencentre', 'Children''s centres and their linked sites', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(9, 'links_edubaseallchildrencentre', 'Links from children''s centres', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(10, 'allgroupsdata', 'All groups', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(11, 'alllinksdata', 'Present memberships of all groups', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(12, 'allgroupslinksdata', 'Links between groups', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(13, 'academiesmatmembership', 'Present and past memberships of academy trusts', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(14, 'governancealldata', 'All governors', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(15, 'governancematdata', 'Those who govern multi-academy trusts', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(16, 'governanceacaddata', 'Those who govern academies, free schools and single-academy trusts', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00'),
	(17, 'governanceladata', 'Those who govern maintained schools', true, '{}', 1, '{LEGACY_CSV,CSV,XLSX,JSON_LINES,PARQUET}', '', NULL, NULL, NULL, true, '{}', '{}', NULL, '2026-12-26 19:11:28.92305+00');
INSERT INTO public.field_rule VALUES
	('establishment', '', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'local-authority', '{dfe-maintained}', NULL, NULL),
	('establishment', '', 'academy', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'dfe-academies', '{}', NULL, NULL),
	('membership', '', 'academy', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'dfe-academies', '{}', NULL, NULL),
	('establishment_link', '', 'academy', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'dfe-academies', '{}', NULL, NULL),
	('establishment', '', 'independent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', 'dfe-independent', '{}', NULL, NULL),
	('membership', '', 'independent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', 'dfe-independent', '{}', NULL, NULL),
	('establishment_link', '', 'independent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', 'dfe-independent', '{}', NULL, NULL),
	('establishment', '', 'childrens-centre', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', 'local-authority', '{}', NULL, NULL),
	('membership', '', 'childrens-centre', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', 'local-authority', '{}', NULL, NULL),
	('establishment_link', '', 'childrens-centre', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', 'local-authority', '{}', NULL, NULL),
	('establishment', '', 'other', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', 'back-office', '{}', NULL, NULL),
	('membership', '', 'other', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', 'back-office', '{}', NULL, NULL),
	('establishment_link', '', 'other', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', 'back-office', '{}', NULL, NULL),
	('establishment_group', '', 'academy-trust', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{trust}', 'dfe-academies', '{}', NULL, NULL),
	('group_link', '', 'academy-trust', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{trust}', 'dfe-academies', '{}', NULL, NULL),
	('establishment_group', '', 'school-group', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'local-authority', '{dfe-maintained}', NULL, NULL),
	('group_link', '', 'school-group', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'local-authority', '{dfe-maintained}', NULL, NULL),
	('establishment_group', '', 'centre-group', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', 'local-authority', '{}', NULL, NULL),
	('group_link', '', 'centre-group', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', 'local-authority', '{}', NULL, NULL),
	('governor', '', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, '{school,dfe-maintained}', NULL, 'dfe-maintained', NULL, '{school}', NULL),
	('governor', '', 'school-group', NULL, NULL, NULL, NULL, NULL, NULL, '{school,dfe-maintained}', NULL, 'dfe-maintained', NULL, '{school}', NULL),
	('governor', '', 'academy', NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust,dfe-academies}', NULL, 'dfe-academies', NULL, '{school,trust}', NULL),
	('governor', '', 'academy-trust', NULL, NULL, NULL, NULL, NULL, NULL, '{trust,dfe-academies}', NULL, 'dfe-academies', NULL, '{trust}', NULL),
	('establishment', 'telephone', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', NULL),
	('establishment', 'website', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school}', NULL),
	('establishment', '(create)', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{local-authority}', 'dfe-maintained', NULL, NULL, NULL),
	('establishment', 'type', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{local-authority}', 'dfe-maintained', NULL, NULL, NULL),
	('establishment', 'localAuthority', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{local-authority}', 'dfe-maintained', NULL, NULL, NULL),
	('establishment', 'status', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{dfe-maintained,dfe-academies}', NULL, NULL),
	('establishment', 'closeDate', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{dfe-maintained,dfe-academies}', NULL, NULL),
	('establishment', 'reasonClosed', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{dfe-maintained,dfe-academies}', NULL, NULL),
	('establishment_link', '', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'local-authority', '{dfe-maintained,dfe-academies}', NULL, NULL),
	('membership', '', 'maintained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{school,trust}', 'local-authority', '{dfe-maintained,dfe-academies}', NULL, NULL),
	('establishment_group', 'status', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', 'back-office', '{}', NULL, NULL),
	('establishment', 'name', '', NULL, true, 100, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('establishment', 'ukprn', '', NULL, NULL, NULL, NULL, 10000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('establishment', 'establishmentNumber', '', NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('establishment_group', 'name', '', NULL, true, 200, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('establishment_group', 'ukprn', '', NULL, NULL, NULL, NULL, 10000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('establishment_group', 'companiesHouseNumber', '', NULL, NULL, NULL, '[A-Z0-9]{2}[0-9]{6}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.field_rule_version VALUES
	(true, '98603408-a58b-4f00-8fad-cc5bd0325c5d');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-26 19:11:28.774407'),
	(2, 1, true, '2026-12-26 19:11:28.807336'),
	(3, 2, true, '2026-12-26 19:11:28.815644'),
	(4, 3, true, '2026-12-26 19:11:28.826406'),
	(5, 4, true, '2026-12-26 19:11:28.839218'),
	(6, 5, true, '2026-12-26 19:11:28.853962'),
	(7, 6, true, '2026-12-26 19:11:28.858517'),
	(8, 10, true, '2026-12-26 19:11:28.863046'),
	(9, 11, true, '2026-12-26 19:11:28.875767'),
	(10, 20, true, '2026-12-26 19:11:28.877983'),
	(11, 21, true, '2026-12-26 19:11:28.883213'),
	(12, 30, true, '2026-12-26 19:11:28.896979'),
	(13, 31, true, '2026-12-26 19:11:28.906284'),
	(14, 32, true, '2026-12-26 19:11:28.909103'),
	(15, 40, true, '2026-12-26 19:11:28.92305'),
	(16, 50, true, '2026-12-26 19:11:28.933649'),
	(17, 51, true, '2026-12-26 19:11:28.939271'),
	(18, 60, true, '2026-12-26 19:11:28.949422'),
	(19, 61, true, '2026-12-26 19:11:28.956912');
INSERT INTO public.governor VALUES
	(1000001, NULL, 1000, '3', 'mr', 'Richard', NULL, 'Reedmead', '1', '2025-12-27', '2029-12-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000002, NULL, 1000, '4', 'mr', 'Ian', NULL, 'Queenswell', '1', '2023-08-22', '2027-08-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000003, NULL, 1000, '4', 'ms', 'Emma', 'Emma', 'Pinebourne', '2', '2024-03-07', '2028-03-06', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000004, NULL, 1000, '4', 'ms', 'Zoë', 'Grace', 'Foxbank', '1', '2025-04-23', '2029-04-22', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000005, NULL, 1000, '4', 'miss', 'Alison', NULL, 'Hollyton', '2', '2022-08-31', '2026-08-30', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000006, NULL, 1000, '4', 'miss', 'Farah', 'Fiona', 'Redton', '1', '2023-11-20', '2027-11-19', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000007, NULL, 1000, '4', 'mrs', 'Nia', NULL, 'Beckhurst', '1', '2026-05-14', '2030-05-13', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000008, NULL, 1000, '4', 'ms', 'Mei', 'Emma', 'Stanbrook', '2', '2025-05-11', '2029-05-10', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000009, NULL, 1000, '4', 'mrs', 'Yasmin', NULL, 'Ashworth', '2', '2025-12-30', '2029-12-29', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000010, NULL, 1000, '4', 'miss', 'Anna', 'Helen', 'Hollygrove', '2', '2026-01-17', '2030-01-16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000011, NULL, 1000, '4', 'ms', 'Grace', NULL, 'Hazelstoke', '2', '2023-12-18', '2027-12-17', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000012, NULL, 1000, '4', 'dr', 'Amara', NULL, 'Sandton', '1', '2023-12-22', '2027-12-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000013, NULL, 1000, '4', 'mr', 'Matthew', NULL, 'Blackholme', '1', '2024-12-29', '2028-12-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000014, NULL, 1000, '5', 'mr', 'David', NULL, 'Hazelgrove', '2', '2025-03-13', '2029-03-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000015, NULL, 1000, '5', 'mrs', 'Bethan', NULL, 'Alderby', '1', '2023-02-07', '2027-02-06', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000016, NULL, 1000, '5', 'mr', 'Simon', NULL, 'Lincombe', '2', '2025-01-28', '2029-01-27', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000017, NULL, 1000, '5', 'mr', 'John', 'Ravi', 'Crowholme', '1', '2026-08-24', '2030-08-23', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000018, NULL, 1000, '6', 'mr', 'Richard', 'Oliver', 'Ravendown', '16', '2024-05-04', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000019, NULL, 1000, '7', 'mr', 'Callum', 'Neil', 'Coldmoor', '16', '2025-05-14', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000020, 100004, NULL, '8', 'mr', 'James', 'Mark', 'Rookholme', '4', '2023-02-09', '2027-02-08', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000021, 100004, NULL, '9', 'mr', 'Emeka', NULL, 'Marshby', '4', '2024-04-12', '2028-04-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000022, 100004, NULL, '9', 'ms', 'Aisha', NULL, 'Netherstoke', '5', '2024-08-01', '2028-07-31', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000023, 100004, NULL, '9', 'mr', 'Daniel', NULL, 'Meadcote', '1', '2026-12-25', '2030-12-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000024, 100004, NULL, '9', 'mr', 'Edward', NULL, 'Lavencroft', '5', '2024-12-07', '2028-12-06', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000025, 100004, NULL, '9', 'mr', 'Kwame', 'Ian', 'Thistlestow', '1', '2024-02-06', '2028-02-05', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000026, 100004, NULL, '9', 'mr', 'Arjun', 'George', 'Glenbridge', '5', '2022-12-13', '2026-12-12', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000027, 100005, NULL, '1', 'dr', 'Emma', 'Fiona', 'Gorsedown', '4', '2026-01-30', '2030-01-29', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000028, 100005, NULL, '2', 'mr', 'Andrew', NULL, 'Elmby', '3', '2026-04-05', '2030-04-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000029, 100005, NULL, '2', 'mr', 'James', NULL, 'Stanfield', '5', '2022-05-15', '2026-05-14', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000030, 100005, NULL, '2', 'miss', 'Joanna', NULL, 'Pineden', '5', '2023-11-22', '2027-11-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000031, 100005, NULL, '2', 'mrs', 'Lucy', NULL, 'Eastwell', '4', '2026-03-04', '2030-03-03', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000032, 100005, NULL, '2', 'mr', 'Michael', NULL, 'Saltbank', '1', '2025-12-27', '2029-12-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000033, 100005, NULL, '2', 'mr', 'Oliver', NULL, 'Queensholme', '3', '2025-06-26', '2029-06-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000034, 100005, NULL, '2', 'mrs', 'Jane', NULL, 'Swancliffe', '7', '2024-11-17', '2028-11-16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000035, 100005, NULL, '15', 'miss', 'Amara', NULL, 'Yarford', '16', '2025-04-02', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000036, 100008, NULL, '1', 'miss', 'Rachel', NULL, 'Redhaven', '1', '2026-02-14', '2030-02-13', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000037, 100008, NULL, '2', 'ms', 'Fiona', NULL, 'Wrenleigh', '3', '2023-09-29', '2027-09-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000038, 100008, NULL, '2', 'mr', 'Simon', NULL, 'Sandhill', '4', '2022-11-19', '2026-11-18', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000039, 100008, NULL, '2', 'mr', 'Callum', NULL, 'Flintmoor', '3', '2026-08-27', '2030-08-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000040, 100008, NULL, '2', 'mrs', 'Karen', 'Lucy', 'Langstow', '3', '2025-04-26', '2029-04-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000041, 100008, NULL, '2', 'ms', 'Karen', NULL, 'Gorselands', '1', '2026-01-31', '2030-01-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000042, 100008, NULL, '2', 'mr', 'Peter', NULL, 'Wrenshaw', '7', '2026-12-03', '2030-12-02', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000043, 100008, NULL, '15', 'mr', 'Tom', NULL, 'Elderlow', '16', '2025-08-11', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000044, NULL, 1002, '3', 'mrs', 'Fiona', NULL, 'Bramstoke', '1', '2025-04-16', '2029-04-15', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000045, NULL, 1002, '4', 'mr', 'Ravi', 'Ravi', 'Langhaven', '1', '2026-12-05', '2030-12-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000046, NULL, 1002, '4', 'miss', 'Sophie', NULL, 'Abbotsby', '2', '2025-11-11', '2029-11-10', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000047, NULL, 1002, '4', 'mr', 'James', NULL, 'Foxworth', '1', '2025-02-13', '2029-02-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000048, NULL, 1002, '4', 'ms', 'Hannah', 'Sarah', 'Aspenshaw', '2', '2026-07-30', '2030-07-29', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000049, NULL, 1002, '4', 'dr', 'Imogen', NULL, 'Marshhill', '1', '2026-10-23', '2030-10-22', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000050, NULL, 1002, '4', 'ms', 'Lucy', 'Siân', 'Greencote', '2', '2024-05-30', '2028-05-29', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000051, NULL, 1002, '4', 'ms', 'Caroline', NULL, 'Deerwell', '2', '2026-04-29', '2030-04-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000052, NULL, 1002, '5', 'mr', 'Peter', 'Neil', 'Stanford', '2', '2025-03-20', '2029-03-19', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000053, NULL, 1002, '5', 'mr', 'Kwame', 'Simon', 'Swanby', '2', '2023-11-29', '2027-11-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000054, NULL, 1002, '5', 'mrs', 'Anna', 'Jane', 'Southborough', '2', '2026-04-18', '2030-04-17', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000055, NULL, 1002, '5', 'mr', 'Emeka', NULL, 'Foxbury', '1', '2025-12-08', '2029-12-07', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000056, NULL, 1002, '5', 'reverend', 'Edward', NULL, 'Cherrydale', '1', '2022-02-05', '2026-02-04', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000057, NULL, 1002, '6', 'ms', 'Emma', NULL, 'Herondale', '16', '2023-05-04', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000058, NULL, 1002, '7', 'mr', 'George', NULL, 'Kingslow', '16', '2024-05-10', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000059, 100011, NULL, '8', 'mr', 'Emeka', 'Michael', 'Woodstoke', '4', '2025-04-02', '2029-04-01', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000060, 100011, NULL, '9', 'mr', 'Ravi', NULL, 'Elderleigh', '3', '2025-11-28', '2029-11-27', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000061, 100011, NULL, '9', 'mr', 'Seán', NULL, 'Coldworth', '3', '2023-04-10', '2027-04-09', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000062, 100011, NULL, '9', 'mr', 'Simon', 'Adam', 'Hollydown', '5', '2024-06-19', '2028-06-18', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000063, 100011, NULL, '9', 'mrs', 'Imogen', 'Anna', 'Silverridge', '5', '2025-01-26', '2029-01-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000064, 100011, NULL, '9', 'ms', 'Claire', NULL, 'Millthorpe', '5', '2026-10-15', '2030-10-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000065, 100013, NULL, '1', 'miss', 'Hannah', 'Emma', 'Netherthorpe', '1', '2026-02-15', '2030-02-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000066, 100013, NULL, '2', 'mr', 'Matthew', NULL, 'Fernby', '3', '2025-10-19', '2029-10-18', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000067, 100013, NULL, '2', 'reverend', 'Zoë', NULL, 'Rookhaven', '3', '2026-12-17', '2030-12-16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000068, 100013, NULL, '2', 'mr', 'Andrew', NULL, 'Millhill', '1', '2025-08-31', '2029-08-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000069, 100013, NULL, '2', 'mrs', 'Caroline', 'Deborah', 'Shelminster', '1', '2025-11-28', '2029-11-27', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000070, 100013, NULL, '2', 'mrs', 'Alison', NULL, 'Flintmead', '1', '2024-07-22', '2028-07-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000071, 100013, NULL, '2', 'miss', 'Zoë', NULL, 'Aspenridge', '7', '2025-09-11', '2029-09-10', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000072, 100013, NULL, '15', 'mr', 'David', NULL, 'Rookridge', '16', '2023-03-10', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000073, 100015, NULL, '1', 'mrs', 'Laura', 'Siân', 'Flintbury', '4', '2026-09-27', '2030-09-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000074, 100015, NULL, '2', 'mrs', 'Mei', 'Priya', 'Broadbridge', '4', '2026-01-27', '2030-01-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000075, 100015, NULL, '2', 'mrs', 'Helen', NULL, 'Windside', '3', '2022-04-20', '2026-04-19', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000076, 100015, NULL, '2', 'miss', 'Fiona', 'Deborah', 'Penstoke', '1', '2025-05-29', '2029-05-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000077, 100015, NULL, '2', 'mr', 'Peter', 'Simon', 'Cedarlow', '3', '2025-12-22', '2029-12-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000078, 100015, NULL, '2', 'miss', 'Priya', NULL, 'Beckbridge', '4', '2026-01-01', '2029-12-31', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000079, 100015, NULL, '2', 'ms', 'Grace', NULL, 'Stonethorpe', '1', '2023-09-24', '2027-09-23', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000080, 100015, NULL, '2', 'dr', 'Arjun', NULL, 'Cedarbank', '4', '2025-12-22', '2029-12-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000081, 100015, NULL, '2', 'ms', 'Caroline', 'Siân', 'Cedargate', '3', '2025-08-13', '2029-08-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000082, 100015, NULL, '2', 'mr', 'Paul', NULL, 'Brambury', '1', '2026-08-28', '2030-08-27', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000083, 100015, NULL, '2', 'mrs', 'Joanna', NULL, 'Gorsestow', '4', '2024-01-09', '2028-01-08', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000084, 100015, NULL, '2', 'miss', 'Ruth', 'Priya', 'Ivyholme', '7', '2023-11-21', '2027-11-20', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000085, 100015, NULL, '15', 'miss', 'Mei', 'Naomi', 'Netherwick', '16', '2026-01-06', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000086, 100016, NULL, '1', 'mr', 'John', NULL, 'Maplevale', '5', '2026-07-17', '2030-07-16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000087, 100016, NULL, '2', 'mr', 'Arjun', NULL, 'Silvermoor', '5', '2025-07-31', '2029-07-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000088, 100016, NULL, '2', 'mr', 'Martin', NULL, 'Coldwell', '1', '2023-06-11', '2027-06-10', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000089, 100016, NULL, '2', 'mr', 'Owen', NULL, 'Saltton', '3', '2024-04-06', '2028-04-05', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000090, 100016, NULL, '2', 'miss', 'Elena', NULL, 'Amberbank', '1', '2022-03-30', '2026-03-29', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000091, 100016, NULL, '2', 'mrs', 'Hannah', NULL, 'Otterridge', '1', '2026-11-12', '2030-11-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000092, 100016, NULL, '2', 'ms', 'Imogen', 'Emma', 'Coppershaw', '5', '2023-03-25', '2027-03-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000093, 100016, NULL, '2', 'mr', 'Martin', NULL, 'Rookwick', '5', '2023-06-12', '2027-06-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000094, 100016, NULL, '2', 'ms', 'Emma', 'Mei', 'Broadmere', '3', '2024-06-16', '2028-06-15', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000095, 100016, NULL, '2', 'dr', 'Lucy', 'Claire', 'Rosecroft', '1', '2025-02-06', '2029-02-05', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000096, 100016, NULL, '2', 'mr', 'Andrew', 'Martin', 'Otterside', '1', '2024-04-23', '2028-04-22', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000097, 100016, NULL, '2', 'mr', 'Mark', NULL, 'Crowholme', '7', '2025-02-18', '2029-02-17', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000098, 100016, NULL, '15', 'miss', 'Yasmin', NULL, 'Cedarholme', '16', '2025-12-05', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000099, 100021, NULL, '8', 'ms', 'Anna', NULL, 'Elderton', '5', '2026-08-15', '2030-08-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000100, 100021, NULL, '9', 'mrs', 'Caroline', 'Chloe', 'Goldford', '5', '2024-11-07', '2028-11-06', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000101, 100021, NULL, '9', 'mr', 'George', 'Peter', 'Wrenfleet', '5', '2022-05-15', '2026-05-14', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000102, 100021, NULL, '9', 'mr', 'Edward', NULL, 'Saltdale', '1', '2022-02-18', '2026-02-17', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000103, 100021, NULL, '9', 'ms', 'Emma', 'Lucy', 'Otterstoke', '1', '2023-04-06', '2027-04-05', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000104, 100021, NULL, '9', 'ms', 'Claire', NULL, 'Sandfleet', '1', '2022-09-27', '2026-09-26', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000105, 100021, NULL, '9', 'miss', 'Helen', 'Yasmin', 'Thistlestead', '4', '2024-08-19', '2028-08-18', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000106, 100021, NULL, '9', 'ms', 'Laura', 'Rachel', 'Larkcombe', '4', '2022-05-04', '2026-05-03', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000107, 100022, NULL, '1', 'mrs', 'Anna', 'Anna', 'Langden', '3', '2024-06-25', '2028-06-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000108, 100022, NULL, '2', 'miss', 'Sophie', NULL, 'Hollywood', '3', '2025-04-27', '2029-04-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000109, 100022, NULL, '2', 'mr', 'Edward', 'Oliver', 'Newbrook', '5', '2025-07-14', '2029-07-13', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000110, 100022, NULL, '2', 'mr', 'George', NULL, 'Hawbury', '4', '2023-11-25', '2027-11-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000111, 100022, NULL, '2', 'ms', 'Sarah', NULL, 'Ashcote', '5', '2024-04-16', '2028-04-15', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000112, 100022, NULL, '2', 'ms', 'Alison', NULL, 'Oakham', '3', '2025-07-08', '2029-07-07', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000113, 100022, NULL, '2', 'ms', 'Jane', NULL, 'Rushthorpe', '3', '2024-03-01', '2028-02-29', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000114, 100022, NULL, '2', 'mr', 'Callum', 'Martin', 'Springgate', '4', '2026-01-19', '2030-01-18', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000115, 100022, NULL, '2', 'miss', 'Anna', 'Amara', 'Wrenmount', '3', '2024-03-12', '2028-03-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000116, 100022, NULL, '2', 'miss', 'Karen', NULL, 'Oakley', '3', '2022-06-08', '2026-06-07', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000117, 100022, NULL, '2', 'mrs', 'Jane', NULL, 'Norgrove', '3', '2023-11-25', '2027-11-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000118, 100022, NULL, '2', 'miss', 'Ruth', NULL, 'Copperhill', '3', '2022-11-06', '2026-11-05', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000119, 100022, NULL, '2', 'mr', 'Arjun', 'Daniel', 'Hazelmount', '7', '2023-11-12', '2027-11-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000120, 100022, NULL, '15', 'mrs', 'Amara', NULL, 'Crowford', '16', '2025-04-29', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000121, NULL, 1006, '3', 'mrs', 'Siân', NULL, 'Dovegate', '2', '2024-08-23', '2028-08-22', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000122, NULL, 1006, '4', 'mrs', 'Caroline', NULL, 'Kingsmoor', '2', '2024-08-17', '2028-08-16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000123, NULL, 1006, '4', 'mrs', 'Rachel', 'Sophie', 'Birchham', '1', '2023-12-05', '2027-12-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000124, NULL, 1006, '4', 'mr', 'George', NULL, 'Saltleigh', '1', '2026-02-12', '2030-02-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000125, NULL, 1006, '4', 'miss', 'Jane', 'Ruth', 'Copperborough', '2', '2025-07-01', '2029-06-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000126, NULL, 1006, '4', 'miss', 'Deborah', NULL, 'Glenworth', '1', '2025-02-21', '2029-02-20', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000127, NULL, 1006, '4', 'mr', 'Oliver', 'Paul', 'Chalmount', '1', '2023-11-10', '2027-11-09', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000128, NULL, 1006, '4', 'mr', 'Ben', NULL, 'Hollymere', '1', '2022-08-15', '2026-08-14', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000129, NULL, 1006, '4', 'mr', 'Adam', 'Michael', 'Crowdown', '2', '2022-10-20', '2026-10-19', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000130, NULL, 1006, '4', 'ms', 'Priya', NULL, 'Willowmead', '1', '2023-12-05', '2027-12-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000131, NULL, 1006, '4', 'miss', 'Sarah', 'Yasmin', 'Southley', '1', '2025-08-09', '2029-08-08', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000132, NULL, 1006, '4', 'mr', 'Adam', NULL, 'Alderlands', '1', '2022-08-21', '2026-08-20', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000133, NULL, 1006, '5', 'dr', 'Yasmin', NULL, 'Gorseminster', '1', '2025-02-08', '2029-02-07', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000134, NULL, 1006, '5', 'mr', 'Paul', 'Liam', 'Reeddown', '2', '2023-04-24', '2027-04-23', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000135, NULL, 1006, '5', 'ms', 'Alison', 'Chloe', 'Beckstoke', '1', '2024-04-26', '2028-04-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000136, NULL, 1006, '6', 'mr', 'Ian', 'Daniel', 'Cherrymead', '16', '2024-05-19', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000137, NULL, 1006, '7', 'mr', 'James', NULL, 'Elderbourne', '16', '2026-03-03', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000138, 100024, NULL, '8', 'mrs', 'Imogen', 'Alison', 'Stoneby', '4', '2023-11-25', '2027-11-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000139, 100024, NULL, '9', 'mr', 'Hassan', NULL, 'Kingsmead', '1', '2024-07-12', '2028-07-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000140, 100024, NULL, '9', 'mr', 'Ravi', NULL, 'Aspenvale', '3', '2025-05-21', '2029-05-20', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000141, 100024, NULL, '9', 'mrs', 'Joanna', NULL, 'Meadwick', '4', '2026-11-29', '2030-11-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000142, 100024, NULL, '9', 'mrs', 'Elena', 'Imogen', 'Willowleigh', '1', '2023-08-26', '2027-08-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000143, 100024, NULL, '9', 'reverend', 'Neil', NULL, 'Lavenbridge', '1', '2026-05-21', '2030-05-20', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000144, 100024, NULL, '9', 'mr', 'John', 'Ahmed', 'Sandham', '4', '2026-12-03', '2030-12-02', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000145, 100024, NULL, '9', 'miss', 'Fiona', NULL, 'Langcroft', '5', '2024-07-02', '2028-07-01', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000146, 100026, NULL, '8', 'mr', 'Gareth', NULL, 'Stoneley', '1', '2024-10-25', '2028-10-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000147, 100026, NULL, '9', 'ms', 'Rachel', NULL, 'Thornborough', '4', '2025-09-09', '2029-09-08', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000148, 100026, NULL, '9', 'mr', 'Edward', NULL, 'Sedgecliffe', '4', '2026-12-06', '2030-12-05', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000149, 100026, NULL, '9', 'mr', 'Callum', NULL, 'Pinedale', '5', '2024-07-16', '2028-07-15', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000150, 100026, NULL, '9', 'miss', 'Siân', 'Lucy', 'Alderfleet', '5', '2024-12-19', '2028-12-18', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000151, 100026, NULL, '9', 'miss', 'Mei', NULL, 'Abbotscliffe', '4', '2023-07-05', '2027-07-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000152, 100026, NULL, '9', 'dr', 'George', NULL, 'Lavenholme', '5', '2025-12-16', '2029-12-15', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000153, 100029, NULL, '8', 'mrs', 'Caroline', NULL, 'Whitebrook', '1', '2026-11-11', '2030-11-10', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000154, 100029, NULL, '9', 'mrs', 'Deborah', NULL, 'Burnton', '3', '2025-06-10', '2029-06-09', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000155, 100029, NULL, '9', 'mrs', 'Naomi', 'Karen', 'Southdown', '3', '2025-05-15', '2029-05-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000156, 100029, NULL, '9', 'miss', 'Mei', 'Fiona', 'Blackwell', '1', '2025-12-28', '2029-12-27', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000157, 100029, NULL, '9', 'mrs', 'Farah', 'Joanna', 'Queensborough', '5', '2025-01-02', '2029-01-01', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000158, 100029, NULL, '9', 'ms', 'Lucy', NULL, 'Longridge', '1', '2025-02-13', '2029-02-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000159, 100029, NULL, '9', 'mr', 'Mark', NULL, 'Flintbridge', '5', '2025-05-01', '2029-04-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000160, 100030, NULL, '1', 'ms', 'Mei', NULL, 'Langmead', '5', '2023-06-13', '2027-06-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000161, 100030, NULL, '2', 'mrs', 'Bethan', NULL, 'Ravenmoor', '3', '2025-01-08', '2029-01-07', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000162, 100030, NULL, '2', 'mr', 'Wei', 'Michael', 'Crowbury', '4', '2026-02-02', '2030-02-01', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000163, 100030, NULL, '2', 'mrs', 'Laura', 'Bethan', 'Clovermere', '4', '2023-08-24', '2027-08-23', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000164, 100030, NULL, '2', 'mrs', 'Imogen', NULL, 'Waterstoke', '3', '2024-10-14', '2028-10-13', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000165, 100030, NULL, '2', 'mr', 'Richard', NULL, 'Whiteborough', '3', '2026-05-24', '2030-05-23', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000166, 100030, NULL, '2', 'ms', 'Laura', 'Bethan', 'Wrenfleet', '4', '2026-02-11', '2030-02-10', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000167, 100030, NULL, '2', 'ms', 'Jane', NULL, 'Hazelvale', '7', '2023-11-08', '2027-11-07', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000168, 100030, NULL, '15', 'reverend', 'Arjun', NULL, 'Thistlefield', '16', '2024-06-13', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000169, 100033, NULL, '8', 'mrs', 'Chloe', NULL, 'Heathstoke', '5', '2025-06-26', '2029-06-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000170, 100033, NULL, '9', 'ms', 'Aisha', 'Emma', 'Ashfleet', '3', '2025-12-06', '2029-12-05', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000171, 100033, NULL, '9', 'mr', 'Tom', NULL, 'Beechcombe', '3', '2025-07-26', '2029-07-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000172, 100033, NULL, '9', 'mr', 'Ahmed', 'Ravi', 'Larkfield', '5', '2023-06-01', '2027-05-31', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000173, 100033, NULL, '9', 'miss', 'Fiona', NULL, 'Watercombe', '5', '2025-02-13', '2029-02-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000174, 100033, NULL, '9', 'mr', 'Ahmed', NULL, 'Elderfleet', '3', '2022-05-20', '2026-05-19', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000175, 100033, NULL, '9', 'mrs', 'Rachel', NULL, 'Meadhaven', '4', '2026-08-20', '2030-08-19', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000176, 100035, NULL, '1', 'mr', 'Wei', NULL, 'Brackengate', '3', '2026-08-27', '2030-08-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000177, 100035, NULL, '2', 'mr', 'Chris', NULL, 'Willowbourne', '5', '2025-09-04', '2029-09-03', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000178, 100035, NULL, '2', 'mrs', 'Sophie', NULL, 'Heathham', '3', '2023-05-14', '2027-05-13', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000179, 100035, NULL, '2', 'mr', 'Paul', 'Andrew', 'Thornminster', '4', '2025-09-13', '2029-09-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000180, 100035, NULL, '2', 'mr', 'Arjun', NULL, 'Woodvale', '3', '2024-04-30', '2028-04-29', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000181, 100035, NULL, '2', 'mr', 'Arjun', NULL, 'Larkham', '1', '2022-07-30', '2026-07-29', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000182, 100035, NULL, '2', 'ms', 'Siân', NULL, 'Stonelands', '1', '2024-11-06', '2028-11-05', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000183, 100035, NULL, '2', 'mr', 'Edward', NULL, 'Cherrybourne', '3', '2026-11-18', '2030-11-17', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000184, 100035, NULL, '2', 'mrs', 'Maria', NULL, 'Wrenworth', '5', '2025-02-15', '2029-02-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000185, 100035, NULL, '2', 'mr', 'Martin', NULL, 'Castlestoke', '3', '2025-09-25', '2029-09-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000186, 100035, NULL, '2', 'mr', 'Martin', NULL, 'Ravenshaw', '1', '2026-11-27', '2030-11-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000187, 100035, NULL, '2', 'miss', 'Grace', NULL, 'Elmvale', '3', '2024-12-28', '2028-12-27', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000188, 100035, NULL, '2', 'mr', 'Adam', NULL, 'Moorlow', '7', '2024-03-20', '2028-03-19', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000189, 100035, NULL, '15', 'mr', 'Daniel', 'Liam', 'Briarborough', '16', '2024-10-12', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000190, 100037, NULL, '8', 'mr', 'Ben', NULL, 'Nordale', '3', '2025-01-14', '2029-01-13', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000191, 100037, NULL, '9', 'ms', 'Ruth', 'Laura', 'Netherholme', '5', '2026-12-19', '2030-12-18', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000192, 100037, NULL, '9', 'mr', 'James', NULL, 'Flintmead', '1', '2024-05-04', '2028-05-03', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000193, 100037, NULL, '9', 'ms', 'Chloe', NULL, 'Whitedale', '4', '2022-10-14', '2026-10-13', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000194, 100037, NULL, '9', 'dr', 'Yasmin', 'Ruth', 'Wheatbank', '1', '2025-06-15', '2029-06-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000195, 100037, NULL, '9', 'miss', 'Hannah', 'Caroline', 'Fernstoke', '3', '2026-09-15', '2030-09-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000196, 100037, NULL, '9', 'mr', 'Oliver', NULL, 'Dovebourne', '3', '2025-05-09', '2029-05-08', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000197, 100037, NULL, '9', 'mr', 'Neil', NULL, 'Stonegrove', '1', '2023-10-05', '2027-10-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000198, 100037, NULL, '9', 'miss', 'Ruth', NULL, 'Brackenhill', '5', '2023-12-31', '2027-12-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000199, 100037, NULL, '9', 'mrs', 'Chloe', NULL, 'Eastlands', '3', '2026-10-15', '2030-10-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000200, 100037, NULL, '9', 'mr', 'George', NULL, 'Fernmead', '1', '2024-01-29', '2028-01-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000201, 100037, NULL, '9', 'ms', 'Fiona', 'Elena', 'Yewstead', '5', '2026-11-18', '2030-11-17', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000202, 100039, NULL, '1', 'ms', 'Jane', NULL, 'Bramleigh', '3', '2023-10-13', '2027-10-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000203, 100039, NULL, '2', 'miss', 'Joanna', 'Zoë', 'Netherminster', '3', '2023-06-07', '2027-06-06', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000204, 100039, NULL, '2', 'miss', 'Alison', NULL, 'Heathdale', '3', '2023-09-01', '2027-08-31', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000205, 100039, NULL, '2', 'mrs', 'Grace', NULL, 'Westford', '4', '2025-03-27', '2029-03-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000206, 100039, NULL, '2', 'mr', 'Emeka', 'Ben', 'Moorcombe', '3', '2024-01-31', '2028-01-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000207, 100039, NULL, '2', 'reverend', 'John', NULL, 'Blackthorpe', '4', '2026-05-29', '2030-05-28', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000208, 100039, NULL, '2', 'mr', 'Seán', NULL, 'Roseminster', '7', '2026-10-12', '2030-10-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000209, 100039, NULL, '15', 'ms', 'Bethan', 'Elena', 'Crowcroft', '16', '2026-07-26', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000210, 100042, NULL, '8', 'miss', 'Ruth', 'Sophie', 'Castlefield', '4', '2023-04-07', '2027-04-06', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000211, 100042, NULL, '9', 'mr', 'Martin', 'Martin', 'Oakborough', '1', '2025-09-04', '2029-09-03', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000212, 100042, NULL, '9', 'mr', 'Arjun', NULL, 'Heathleigh', '1', '2023-02-11', '2027-02-10', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000213, 100042, NULL, '9', 'mrs', 'Joanna', NULL, 'Goldlands', '1', '2025-01-21', '2029-01-20', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000214, 100042, NULL, '9', 'mrs', 'Anna', NULL, 'Marshhurst', '1', '2024-05-22', '2028-05-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000215, 100042, NULL, '9', 'mrs', 'Jane', NULL, 'Elmton', '4', '2026-11-18', '2030-11-17', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000216, 100042, NULL, '9', 'mrs', 'Emma', 'Sophie', 'Rosecombe', '1', '2026-07-22', '2030-07-21', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000217, 100042, NULL, '9', 'miss', 'Amara', NULL, 'Yarworth', '3', '2022-09-19', '2026-09-18', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000218, 100042, NULL, '9', 'ms', 'Ruth', NULL, 'Larkdown', '5', '2026-06-26', '2030-06-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000219, 100042, NULL, '9', 'miss', 'Amara', NULL, 'Barleymead', '1', '2024-09-15', '2028-09-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000221, 100043, NULL, '2', 'ms', 'Priya', NULL, 'Heathgrove', '4', '2025-04-20', '2029-04-19', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000222, 100043, NULL, '2', 'miss', 'Yasmin', 'Caroline', 'Beckgrove', '4', '2023-11-12', '2027-11-11', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000223, 100043, NULL, '2', 'mr', 'Ben', NULL, 'Greenminster', '4', '2024-05-20', '2028-05-19', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000224, 100043, NULL, '2', 'mr', 'Owen', NULL, 'Otterbank', '4', '2023-07-14', '2027-07-13', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000225, 100043, NULL, '2', 'mrs', 'Karen', NULL, 'Shelborough', '3', '2025-05-25', '2029-05-24', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000226, 100043, NULL, '2', 'miss', 'Emma', NULL, 'Marshdown', '3', '2026-08-20', '2030-08-19', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000227, 100043, NULL, '2', 'mr', 'Kwame', NULL, 'Redside', '4', '2025-12-15', '2029-12-14', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000228, 100043, NULL, '2', 'mr', 'Mark', NULL, 'Yarlow', '4', '2025-02-03', '2029-02-02', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000229, 100043, NULL, '2', 'mrs', 'Mei', NULL, 'Southcombe', '5', '2025-10-05', '2029-10-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000230, 100043, NULL, '2', 'ms', 'Aisha', NULL, 'Broadby', '5', '2025-12-08', '2029-12-07', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000231, 100043, NULL, '2', 'mrs', 'Mei', NULL, 'Brackenford', '7', '2025-08-19', '2029-08-18', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000232, 100043, NULL, '15', 'miss', 'Karen', NULL, 'Dunmere', '16', '2024-11-27', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000233, 100046, NULL, '8', 'mr', 'Emeka', NULL, 'Rookham', '3', '2026-05-01', '2030-04-30', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000234, 100046, NULL, '9', 'ms', 'Emma', NULL, 'Faldown', '3', '2026-10-05', '2030-10-04', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000235, 100046, NULL, '9', 'mr', 'Wei', NULL, 'Wrencroft', '3', '2023-05-17', '2027-05-16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000236, 100046, NULL, '9', 'mr', 'Chris', NULL, 'Briarstead', '1', '2024-11-27', '2028-11-26', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000237, 100046, NULL, '9', 'mr', 'Ben', 'Peter', 'Bramley', '5', '2024-02-26', '2028-02-25', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000238, 100046, NULL, '9', 'dr', 'Alison', 'Ruth', 'Copperwood', '4', '2023-07-13', '2027-07-12', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1),
	(1000220, 100043, NULL, '1', 'mr', 'Matthew', 'Ben', 'Stonedale', '1', '2023-08-28', '2027-08-27', true, NULL, NULL, 'sealed:0c8b839d:KzaRqAgiOSVrbJSJQ0saLo2pEEAoE5ynhp1J7XR9feczJsOznaT8lnlJuqam', NULL, NULL, NULL, NULL, NULL, NULL, true, 3);
INSERT INTO public.history VALUES
	(1, 1, 'code', 218, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 2, 'code', 219, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 3, 'code', 220, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 4, 'code', 221, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 5, 'code', 222, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 6, 'code', 223, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 7, 'code', 224, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 8, 'code', 225, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 9, 'code', 226, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 10, 'code', 227, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 11, 'code', 228, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 12, 'code', 229, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 13, 'code', 230, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 14, 'code', 231, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 15, 'code', 232, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 16, 'code', 233, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 17, 'code', 234, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 18, 'code', 235, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 19, 'code', 236, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 20, 'code', 237, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 21, 'code', 238, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 22, 'code', 239, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 23, 'code', 240, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 24, 'code', 241, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 25, 'code', 242, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 26, 'code', 243, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 27, 'code', 244, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 28, 'code', 245, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 29, 'code', 246, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 30, 'code', 247, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 31, 'code', 248, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 32, 'code', 249, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 33, 'code', 250, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 34, 'code', 251, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 35, 'code', 252, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 36, 'code', 253, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 37, 'code', 254, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 38, 'code', 255, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 39, 'code', 256, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 40, 'code', 257, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 41, 'code', 258, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 42, 'code', 259, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 43, 'code', 260, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 44, 'code', 261, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 45, 'code', 262, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 46, 'code', 263, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 47, 'code', 264, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 48, 'code', 265, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 49, 'code', 266, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 50, 'code', 267, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 51, 'code', 268, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 52, 'code', 269, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 53, 'code', 270, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 54, 'code', 271, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 55, 'code', 272, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 56, 'code', 273, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 57, 'code', 274, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 58, 'code', 275, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 59, 'code', 276, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 60, 'code', 277, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 61, 'code', 278, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 62, 'code', 279, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 63, 'code', 280, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 64, 'code', 281, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 65, 'code', 282, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 66, 'code', 283, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 67, 'code', 284, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 68, 'code', 285, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 69, 'code', 286, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 70, 'code', 287, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 71, 'code', 288, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 72, 'code', 289, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 73, 'code', 290, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 74, 'code', 291, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 75, 'code', 292, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 76, 'code', 293, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 77, 'code', 294, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 78, 'code', 295, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 79, 'code', 296, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 80, 'code', 297, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 81, 'code', 298, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 82, 'code', 299, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 83, 'code', 300, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 84, 'code', 301, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 85, 'code', 302, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 86, 'code', 303, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 87, 'code', 304, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 88, 'code', 305, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 89, 'code', 306, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 90, 'code', 307, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 91, 'code', 308, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 92, 'code', 309, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 93, 'code', 310, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 94, 'code', 311, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 95, 'code', 312, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 96, 'code', 313, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 97, 'code', 314, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 98, 'code', 315, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 99, 'code', 316, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 100, 'code', 317, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 101, 'code', 318, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 102, 'code', 319, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 103, 'code', 320, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 104, 'code', 321, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 105, 'code', 322, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 106, 'code', 323, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 107, 'code', 324, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 108, 'code', 325, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 109, 'code', 326, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 110, 'code', 327, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 111, 'code', 328, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 112, 'code', 329, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 113, 'code', 330, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 114, 'code', 331, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 115, 'code', 332, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 116, 'code', 333, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 117, 'code', 334, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 118, 'code', 335, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 119, 'code', 336, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 120, 'code', 337, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 121, 'code', 338, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 122, 'code', 339, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 123, 'code', 340, 0, NULL, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 124, 'establishment', 100000, 0, 100000, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 125, 'establishment', 100001, 0, 100001, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 126, 'establishment', 100002, 0, 100002, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 127, 'establishment', 100003, 0, 100003, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 128, 'establishment', 100004, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 129, 'establishment', 100005, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 130, 'establishment', 100006, 0, 100006, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 131, 'establishment', 100007, 0, 100007, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 132, 'establishment', 100008, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 133, 'establishment', 100009, 0, 100009, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 134, 'establishment', 100010, 0, 100010, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 135, 'establishment', 100011, 0, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 136, 'establishment', 100012, 0, 100012, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 137, 'establishment', 100013, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 138, 'establishment', 100014, 0, 100014, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 139, 'establishment', 100015, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 140, 'establishment', 100016, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 141, 'establishment', 100017, 0, 100017, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 142, 'establishment', 100018, 0, 100018, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 143, 'establishment', 100019, 0, 100019, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 144, 'establishment', 100020, 0, 100020, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 145, 'establishment', 100021, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 146, 'establishment', 100022, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 147, 'establishment', 100023, 0, 100023, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 148, 'establishment', 100024, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 149, 'establishment', 100025, 0, 100025, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 150, 'establishment', 100026, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 151, 'establishment', 100027, 0, 100027, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 152, 'establishment', 100028, 0, 100028, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 153, 'establishment', 100029, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 154, 'establishment', 100030, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 155, 'establishment', 100031, 0, 100031, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 156, 'establishment', 100032, 0, 100032, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 157, 'establishment', 100033, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 158, 'establishment', 100034, 0, 100034, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 159, 'establishment', 100035, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 160, 'establishment', 100036, 0, 100036, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 161, 'establishment', 100037, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 162, 'establishment', 100038, 0, 100038, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 163, 'establishment', 100039, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 164, 'establishment', 100040, 0, 100040, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 165, 'establishment', 100041, 0, 100041, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 166, 'establishment', 100042, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 167, 'establishment', 100043, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 168, 'establishment', 100044, 0, 100044, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 169, 'establishment', 100045, 0, 100045, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 170, 'establishment', 100046, 0, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 171, 'establishment', 100047, 0, 100047, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 172, 'establishment', 100048, 0, 100048, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 173, 'establishment', 100049, 0, 100049, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 174, 'establishment_group', 1000, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 175, 'establishment_group', 1001, 0, NULL, 1001, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 176, 'establishment_group', 1002, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 177, 'establishment_group', 1003, 0, NULL, 1003, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 178, 'establishment_group', 1004, 0, NULL, 1004, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 179, 'establishment_group', 1005, 0, NULL, 1005, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 180, 'establishment_group', 1006, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 181, 'establishment_group', 1007, 0, NULL, 1007, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 182, 'establishment_group', 1008, 0, NULL, 1008, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 183, 'establishment_group', 1009, 0, NULL, 1009, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 184, 'establishment_group', 1010, 0, NULL, 1010, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 185, 'establishment_group', 1011, 0, NULL, 1011, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 186, 'membership', 100004, 1000, 100004, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 187, 'membership', 100004, 1001, 100004, 1001, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 188, 'membership', 100011, 1002, 100011, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 189, 'membership', 100021, 1002, 100021, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 190, 'membership', 100022, 1005, 100022, 1005, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 191, 'membership', 100024, 1006, 100024, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 192, 'membership', 100026, 1002, 100026, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 193, 'membership', 100026, 1003, 100026, 1003, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 194, 'membership', 100029, 1000, 100029, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 195, 'membership', 100033, 1006, 100033, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 196, 'membership', 100037, 1002, 100037, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 197, 'membership', 100042, 1002, 100042, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 198, 'membership', 100042, 1003, 100042, 1003, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 199, 'membership', 100043, 1011, 100043, 1011, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 200, 'membership', 100046, 1006, 100046, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 201, 'membership', 100046, 1007, 100046, 1007, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 202, 'establishment_link', 100003, 100004, 100003, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 203, 'establishment_link', 100004, 100003, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 204, 'establishment_link', 100006, 100008, 100006, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 205, 'establishment_link', 100007, 100008, 100007, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 206, 'establishment_link', 100008, 100006, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 207, 'establishment_link', 100008, 100007, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 208, 'establishment_link', 100010, 100011, 100010, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 209, 'establishment_link', 100011, 100010, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 210, 'establishment_link', 100014, 100015, 100014, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 211, 'establishment_link', 100015, 100014, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 212, 'establishment_link', 100020, 100021, 100020, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 213, 'establishment_link', 100021, 100020, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 214, 'establishment_link', 100023, 100024, 100023, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 215, 'establishment_link', 100024, 100023, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 216, 'establishment_link', 100025, 100026, 100025, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 217, 'establishment_link', 100026, 100025, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 218, 'establishment_link', 100028, 100029, 100028, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 219, 'establishment_link', 100029, 100028, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 220, 'establishment_link', 100032, 100033, 100032, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 221, 'establishment_link', 100033, 100032, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 222, 'establishment_link', 100038, 100039, 100038, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 223, 'establishment_link', 100039, 100038, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 224, 'establishment_link', 100041, 100042, 100041, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 225, 'establishment_link', 100042, 100041, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 226, 'establishment_link', 100045, 100046, 100045, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 227, 'establishment_link', 100046, 100045, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 228, 'governor', 1000001, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 229, 'governor', 1000002, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 230, 'governor', 1000003, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 231, 'governor', 1000004, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 232, 'governor', 1000005, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 233, 'governor', 1000006, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 234, 'governor', 1000007, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 235, 'governor', 1000008, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 236, 'governor', 1000009, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 237, 'governor', 1000010, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 238, 'governor', 1000011, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 239, 'governor', 1000012, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 240, 'governor', 1000013, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 241, 'governor', 1000014, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 242, 'governor', 1000015, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 243, 'governor', 1000016, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 244, 'governor', 1000017, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 245, 'governor', 1000018, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 246, 'governor', 1000019, 0, NULL, 1000, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 247, 'governor', 1000020, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 248, 'governor', 1000021, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 249, 'governor', 1000022, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 250, 'governor', 1000023, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 251, 'governor', 1000024, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 252, 'governor', 1000025, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 253, 'governor', 1000026, 0, 100004, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 254, 'governor', 1000027, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 255, 'governor', 1000028, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 256, 'governor', 1000029, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 257, 'governor', 1000030, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 258, 'governor', 1000031, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 259, 'governor', 1000032, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 260, 'governor', 1000033, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 261, 'governor', 1000034, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 262, 'governor', 1000035, 0, 100005, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 263, 'governor', 1000036, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 264, 'governor', 1000037, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 265, 'governor', 1000038, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 266, 'governor', 1000039, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 267, 'governor', 1000040, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 268, 'governor', 1000041, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 269, 'governor', 1000042, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 270, 'governor', 1000043, 0, 100008, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 271, 'governor', 1000044, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 272, 'governor', 1000045, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 273, 'governor', 1000046, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 274, 'governor', 1000047, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 275, 'governor', 1000048, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 276, 'governor', 1000049, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 277, 'governor', 1000050, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 278, 'governor', 1000051, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 279, 'governor', 1000052, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 280, 'governor', 1000053, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 281, 'governor', 1000054, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 282, 'governor', 1000055, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 283, 'governor', 1000056, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 284, 'governor', 1000057, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 285, 'governor', 1000058, 0, NULL, 1002, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 286, 'governor', 1000059, 0, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 287, 'governor', 1000060, 0, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 288, 'governor', 1000061, 0, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 289, 'governor', 1000062, 0, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 290, 'governor', 1000063, 0, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 291, 'governor', 1000064, 0, 100011, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 292, 'governor', 1000065, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 293, 'governor', 1000066, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 294, 'governor', 1000067, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 295, 'governor', 1000068, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 296, 'governor', 1000069, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 297, 'governor', 1000070, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 298, 'governor', 1000071, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 299, 'governor', 1000072, 0, 100013, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 300, 'governor', 1000073, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 301, 'governor', 1000074, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 302, 'governor', 1000075, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 303, 'governor', 1000076, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 304, 'governor', 1000077, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 305, 'governor', 1000078, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 306, 'governor', 1000079, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 307, 'governor', 1000080, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 308, 'governor', 1000081, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 309, 'governor', 1000082, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 310, 'governor', 1000083, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 311, 'governor', 1000084, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 312, 'governor', 1000085, 0, 100015, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 313, 'governor', 1000086, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 314, 'governor', 1000087, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 315, 'governor', 1000088, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 316, 'governor', 1000089, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 317, 'governor', 1000090, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 318, 'governor', 1000091, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 319, 'governor', 1000092, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 320, 'governor', 1000093, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 321, 'governor', 1000094, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 322, 'governor', 1000095, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 323, 'governor', 1000096, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 324, 'governor', 1000097, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 325, 'governor', 1000098, 0, 100016, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 326, 'governor', 1000099, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 327, 'governor', 1000100, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 328, 'governor', 1000101, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 329, 'governor', 1000102, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 330, 'governor', 1000103, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 331, 'governor', 1000104, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 332, 'governor', 1000105, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 333, 'governor', 1000106, 0, 100021, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 334, 'governor', 1000107, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 335, 'governor', 1000108, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 336, 'governor', 1000109, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 337, 'governor', 1000110, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 338, 'governor', 1000111, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 339, 'governor', 1000112, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 340, 'governor', 1000113, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 341, 'governor', 1000114, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 342, 'governor', 1000115, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 343, 'governor', 1000116, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 344, 'governor', 1000117, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 345, 'governor', 1000118, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 346, 'governor', 1000119, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 347, 'governor', 1000120, 0, 100022, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 348, 'governor', 1000121, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 349, 'governor', 1000122, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 350, 'governor', 1000123, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 351, 'governor', 1000124, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 352, 'governor', 1000125, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 353, 'governor', 1000126, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 354, 'governor', 1000127, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 355, 'governor', 1000128, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 356, 'governor', 1000129, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 357, 'governor', 1000130, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 358, 'governor', 1000131, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 359, 'governor', 1000132, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 360, 'governor', 1000133, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 361, 'governor', 1000134, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 362, 'governor', 1000135, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 363, 'governor', 1000136, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 364, 'governor', 1000137, 0, NULL, 1006, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 365, 'governor', 1000138, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 366, 'governor', 1000139, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 367, 'governor', 1000140, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 368, 'governor', 1000141, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 369, 'governor', 1000142, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 370, 'governor', 1000143, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 371, 'governor', 1000144, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 372, 'governor', 1000145, 0, 100024, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 373, 'governor', 1000146, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 374, 'governor', 1000147, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 375, 'governor', 1000148, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 376, 'governor', 1000149, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 377, 'governor', 1000150, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 378, 'governor', 1000151, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 379, 'governor', 1000152, 0, 100026, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 380, 'governor', 1000153, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 381, 'governor', 1000154, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 382, 'governor', 1000155, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 383, 'governor', 1000156, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 384, 'governor', 1000157, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 385, 'governor', 1000158, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 386, 'governor', 1000159, 0, 100029, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 387, 'governor', 1000160, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 388, 'governor', 1000161, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 389, 'governor', 1000162, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 390, 'governor', 1000163, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 391, 'governor', 1000164, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 392, 'governor', 1000165, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 393, 'governor', 1000166, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 394, 'governor', 1000167, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 395, 'governor', 1000168, 0, 100030, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 396, 'governor', 1000169, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 397, 'governor', 1000170, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 398, 'governor', 1000171, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 399, 'governor', 1000172, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 400, 'governor', 1000173, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 401, 'governor', 1000174, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 402, 'governor', 1000175, 0, 100033, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 403, 'governor', 1000176, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 404, 'governor', 1000177, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 405, 'governor', 1000178, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 406, 'governor', 1000179, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 407, 'governor', 1000180, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 408, 'governor', 1000181, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 409, 'governor', 1000182, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 410, 'governor', 1000183, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 411, 'governor', 1000184, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 412, 'governor', 1000185, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 413, 'governor', 1000186, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 414, 'governor', 1000187, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 415, 'governor', 1000188, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 416, 'governor', 1000189, 0, 100035, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 417, 'governor', 1000190, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 418, 'governor', 1000191, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 419, 'governor', 1000192, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 420, 'governor', 1000193, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 421, 'governor', 1000194, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 422, 'governor', 1000195, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 423, 'governor', 1000196, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 424, 'governor', 1000197, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 425, 'governor', 1000198, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 426, 'governor', 1000199, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 427, 'governor', 1000200, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 428, 'governor', 1000201, 0, 100037, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 429, 'governor', 1000202, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 430, 'governor', 1000203, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 431, 'governor', 1000204, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 432, 'governor', 1000205, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 433, 'governor', 1000206, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 434, 'governor', 1000207, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 435, 'governor', 1000208, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 436, 'governor', 1000209, 0, 100039, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 437, 'governor', 1000210, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 438, 'governor', 1000211, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 439, 'governor', 1000212, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 440, 'governor', 1000213, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 441, 'governor', 1000214, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 442, 'governor', 1000215, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 443, 'governor', 1000216, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 444, 'governor', 1000217, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 445, 'governor', 1000218, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 446, 'governor', 1000219, 0, 100042, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 447, 'governor', 1000220, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 448, 'governor', 1000221, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 449, 'governor', 1000222, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 450, 'governor', 1000223, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 451, 'governor', 1000224, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 452, 'governor', 1000225, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 453, 'governor', 1000226, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 454, 'governor', 1000227, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 455, 'governor', 1000228, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 456, 'governor', 1000229, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 457, 'governor', 1000230, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 458, 'governor', 1000231, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 459, 'governor', 1000232, 0, 100043, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 460, 'governor', 1000233, 0, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 461, 'governor', 1000234, 0, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 462, 'governor', 1000235, 0, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 463, 'governor', 1000236, 0, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 464, 'governor', 1000237, 0, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(1, 465, 'governor', 1000238, 0, 100046, NULL, 'CREATED', NULL, NULL, NULL, true, NULL),
	(2, 1, 'establishment', 100043, 0, 100043, NULL, 'UPDATED', 'name', 'Ambergrove Primary School', 'Fierté School', true, 1),
	(2, 2, 'establishment', 100043, 0, 100043, NULL, 'UPDATED', 'lastChangedDate', '2026-01-24', '2026-12-26', true, 1),
	(3, 1, 'governor', 1000220, 0, 100043, NULL, 'UPDATED', 'email', NULL, 'sealed:0c8b839d:KzaRqAgiOSVrbJSJQ0saLo2pEEAoE5ynhp1J7XR9feczJsOznaT8lnlJuqam', false, 2);
INSERT INTO public.imported_column VALUES
	('establishment', 0, 'URN'),
	('establishment', 1, 'EstablishmentName'),
	('establishment', 2, 'LA (code)'),
	('establishment', 3, 'LA (name)'),
	('establishment', 4, 'EstablishmentNumber'),
	('establishment', 5, 'UKPRN'),
	('establishment', 6, 'TypeOfEstablishment (code)'),
	('establishment', 7, 'TypeOfEstablishment (name)'),
	('establishment', 8, 'EstablishmentTypeGroup (code)'),
	('establishment', 9, 'EstablishmentTypeGroup (name)'),
	('establishment', 10, 'EstablishmentStatus (code)'),
	('establishment', 11, 'EstablishmentStatus (name)'),
	('establishment', 12, 'ReasonEstablishmentOpened (code)'),
	('establishment', 13, 'ReasonEstablishmentOpened (name)'),
	('establishment', 14, 'OpenDate'),
	('establishment', 15, 'ReasonEstablishmentClosed (code)'),
	('establishment', 16, 'ReasonEstablishmentClosed (name)'),
	('establishment', 17, 'CloseDate'),
	('establishment', 18, 'PhaseOfEducation (code)'),
	('establishment', 19, 'PhaseOfEducation (name)'),
	('establishment', 20, 'StatutoryLowAge'),
	('establishment', 21, 'StatutoryHighAge'),
	('establishment', 22, 'Boarders (code)'),
	('establishment', 23, 'Boarders (name)'),
	('establishment', 24, 'NurseryProvision (name)'),
	('establishment', 25, 'OfficialSixthForm (code)'),
	('establishment', 26, 'OfficialSixthForm (name)'),
	('establishment', 27, 'Gender (code)'),
	('establishment', 28, 'Gender (name)'),
	('establishment', 29, 'ReligiousCharacter (code)'),
	('establishment', 30, 'ReligiousCharacter (name)'),
	('establishment', 31, 'ReligiousEthos (name)'),
	('establishment', 32, 'Diocese (code)'),
	('establishment', 33, 'Diocese (name)'),
	('establishment', 34, 'AdmissionsPolicy (code)'),
	('establishment', 35, 'AdmissionsPolicy (name)'),
	('establishment', 36, 'SchoolCapacity'),
	('establishment', 37, 'SpecialClasses (code)'),
	('establishment', 38, 'SpecialClasses (name)'),
	('establishment', 39, 'CensusDate'),
	('establishment', 40, 'NumberOfPupils'),
	('establishment', 41, 'NumberOfBoys'),
	('establishment', 42, 'NumberOfGirls'),
	('establishment', 43, 'FSM'),
	('establishment', 44, 'PercentageFSM'),
	('establishment', 45, 'TrustSchoolFlag (code)'),
	('establishment', 46, 'TrustSchoolFlag (name)'),
	('establishment', 47, 'Trusts (code)'),
	('establishment', 48, 'Trusts (name)'),
	('establishment', 49, 'SchoolSponsorFlag (name)'),
	('establishment', 50, 'SchoolSponsors (name)'),
	('establishment', 51, 'FederationFlag (name)'),
	('establishment', 52, 'Federations (code)'),
	('establishment', 53, 'Federations (name)'),
	('establishment', 54, 'FEHEIdentifier'),
	('establishment', 55, 'FurtherEducationType (name)'),
	('establishment', 56, 'LastChangedDate'),
	('establishment', 57, 'Street'),
	('establishment', 58, 'Locality'),
	('establishment', 59, 'Address3'),
	('establishment', 60, 'Town'),
	('establishment', 61, 'County (name)'),
	('establishment', 62, 'Postcode'),
	('establishment', 63, 'Country (name)'),
	('establishment', 64, 'UPRN'),
	('establishment', 65, 'SiteName'),
	('establishment', 66, 'SchoolWebsite'),
	('establishment', 67, 'TelephoneNum'),
	('establishment', 68, 'HeadTitle (name)'),
	('establishment', 69, 'HeadFirstName'),
	('establishment', 70, 'HeadLastName'),
	('establishment', 71, 'HeadPreferredJobTitle'),
	('establishment', 72, 'PropsName'),
	('establishment', 73, 'InspectorateName (name)'),
	('establishment', 74, 'BSOInspectorateName (name)'),
	('establishment', 75, 'InspectorateReport'),
	('establishment', 76, 'DateOfLastInspectionVisit'),
	('establishment', 77, 'NextInspectionVisit'),
	('establishment', 78, 'OfstedRating (name)'),
	('establishment', 79, 'OfstedLastInsp'),
	('establishment', 80, 'TeenMoth (name)'),
	('establishment', 81, 'TeenMothPlaces'),
	('establishment', 82, 'CCF (name)'),
	('establishment', 83, 'SENPRU (name)'),
	('establishment', 84, 'EBD (name)'),
	('establishment', 85, 'PlacesPRU'),
	('establishment', 86, 'FTProv (name)'),
	('establishment', 87, 'EdByOther (name)'),
	('establishment', 88, 'Section41Approved (name)'),
	('establishment', 89, 'SEN1 (name)'),
	('establishment', 90, 'SEN2 (name)'),
	('establishment', 91, 'SEN3 (name)'),
	('establishment', 92, 'SEN4 (name)'),
	('establishment', 93, 'SEN5 (name)'),
	('establishment', 94, 'SEN6 (name)'),
	('establishment', 95, 'SEN7 (name)'),
	('establishment', 96, 'SEN8 (name)'),
	('establishment', 97, 'SEN9 (name)'),
	('establishment', 98, 'SEN10 (name)'),
	('establishment', 99, 'SEN11 (name)'),
	('establishment', 100, 'SEN12 (name)'),
	('establishment', 101, 'SEN13 (name)'),
	('establishment', 102, 'TypeOfResourcedProvision (name)'),
	('establishment', 103, 'ResourcedProvisionOnRoll'),
	('establishment', 104, 'ResourcedProvisionCapacity'),
	('establishment', 105, 'SenUnitOnRoll'),
	('establishment', 106, 'SenUnitCapacity'),
	('establishment', 107, 'SENStat'),
	('establishment', 108, 'SENNoStat'),
	('establishment', 109, 'BoardingEstablishment (name)'),
	('establishment', 110, 'GOR (code)'),
	('establishment', 111, 'GOR (name)'),
	('establishment', 112, 'DistrictAdministrative (code)'),
	('establishment', 113, 'DistrictAdministrative (name)'),
	('establishment', 114, 'AdministrativeWard (code)'),
	('establishment', 115, 'AdministrativeWard (name)'),
	('establishment', 116, 'ParliamentaryConstituency (code)'),
	('establishment', 117, 'ParliamentaryConstituency (name)'),
	('establishment', 118, 'UrbanRural (code)'),
	('establishment', 119, 'UrbanRural (name)'),
	('establishment', 120, 'MSOA (code)'),
	('establishment', 121, 'MSOA (name)'),
	('establishment', 122, 'LSOA (code)'),
	('establishment', 123, 'LSOA (name)'),
	('establishment', 124, 'GSSLACode (name)'),
	('establishment', 125, 'Easting'),
	('establishment', 126, 'Northing'),
	('establishment', 127, 'PreviousLA (code)'),
	('establishment', 128, 'PreviousLA (name)'),
	('establishment', 129, 'PreviousEstablishmentNumber'),
	('establishment', 130, 'QABName (code)'),
	('establishment', 131, 'QABName (name)'),
	('establishment', 132, 'QABReport'),
	('establishment', 133, 'EstablishmentAccredited (code)'),
	('establishment', 134, 'EstablishmentAccredited (name)'),
	('establishment', 135, 'AccreditationExpiryDate'),
	('establishment', 136, 'CHNumber'),
	('establishment_group', 0, 'Group UID'),
	('establishment_group', 1, 'Group Name'),
	('establishment_group', 2, 'Group ID'),
	('establishment_group', 3, 'Group Type (code)'),
	('establishment_group', 4, 'Group Type'),
	('establishment_group', 5, 'Group Status (code)'),
	('establishment_group', 6, 'Group Status'),
	('establishment_group', 7, 'Companies House Number'),
	('establishment_group', 8, 'UKPRN'),
	('establishment_group', 9, 'Open date'),
	('establishment_group', 10, 'Incorporated on (open date)'),
	('establishment_group', 11, 'Closed Date'),
	('establishment_group', 12, 'Group Street'),
	('establishment_group', 13, 'Group Locality'),
	('establishment_group', 14, 'Group Address 3'),
	('establishment_group', 15, 'Group Town'),
	('establishment_group', 16, 'Group County'),
	('establishment_group', 17, 'Group Postcode'),
	('establishment_group', 18, 'Head of Group Title'),
	('establishment_group', 19, 'Head of Group First Name'),
	('establishment_group', 20, 'Head of Group Last Name'),
	('membership', 0, 'URN'),
	('membership', 1, 'Group UID'),
	('membership', 2, 'Joined date'),
	('membership', 3, 'Left date'),
	('establishment_link', 0, 'URN'),
	('establishment_link', 1, 'LinkURN'),
	('establishment_link', 2, 'LinkType'),
	('establishment_link', 3, 'LinkEstablishedDate'),
	('group_link', 0, 'Group UID'),
	('group_link', 1, 'Linked Group UID'),
	('group_link', 2, 'Link Type'),
	('group_link', 3, 'Link Established Date'),
	('governor', 0, 'GID'),
	('governor', 1, 'URN'),
	('governor', 2, 'UID'),
	('governor', 3, 'Role'),
	('governor', 4, 'Title'),
	('governor', 5, 'Forename 1'),
	('governor', 6, 'Forename 2'),
	('governor', 7, 'Surname'),
	('governor', 8, 'Appointing body'),
	('governor', 9, 'Date of appointment'),
	('governor', 10, 'Date term of office ends/ended');
INSERT INTO public.imported_row VALUES
	('establishment', 100000, 0, 100000, 0, false, '100000Queensleigh Primary School330Birmingham200001Community school4Local authority maintained schools2Closed00Not applicable02Closure31-08-20212Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-09-2021Highstow RoadBirminghamWest MidlandsB10 3PEFWest MidlandsE08000025BirminghamE05900009BlackcoteE14900001Birmingham CentralUN1Urban: Nearer to a major town or cityE02900027Birmingham 028E01900167Birmingham 028FE08000025405692286529999'),
	('establishment', 100001, 0, 100001, 0, false, '100001Saltcroft House School815North Yorkshire20001010000111Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable5402No Special Classes18-01-20264882682200Not applicableNot applicableNot under a federation04-12-2025Foxhill RoadHarrogateNorth YorkshireHG13 7AQ900000100001www.saltcroft-100001.example01632960501MissDeborahRavencroftHeadteacherSaltcroft Education LimitedDYorkshire and the HumberE06000065North YorkshireE05900336ElderminsterE14900326North Yorkshire NorthUN1Urban: Nearer to a major town or cityE02900362North Yorkshire 039E01900553North Yorkshire 039BE06000065432878458018999'),
	('establishment', 100002, 0, 100002, 0, false, '100002Aspenstoke Road House School330Birmingham20011010000211Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable4202No Special Classes18-01-20263581791790Not applicableNot applicableNot under a federation10-08-2026Church StreetWrendenBirminghamWest MidlandsB14 6AJ900000100002http://www.aspenstokeroad-100002.example01632960903MrsAmaraBramsteadHeadteacherAspenstoke Road Education LimitedFWest MidlandsE08000025BirminghamE05900013BroaddownE14900002Birmingham NorthUN1Urban: Nearer to a major town or cityE02900040Birmingham 041E01900244Birmingham 041EE08000025408998288946999'),
	('establishment', 100003, 0, 100003, 0, false, '100003Thornmoor Primary School330Birmingham200201Community school4Local authority maintained schools2Closed00Not applicable06For Academy31-03-20122Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-04-2012Burnstow LaneBirminghamWest MidlandsB2 6QEFWest MidlandsE08000025BirminghamE05900001AlderboroughE14900000Birmingham SouthRLN1Larger rural: Nearer to a major town or cityE02900004Birmingham 005E01900028Birmingham 005EE08000025409086281280999'),
	('establishment', 100004, 0, 100004, 0, false, '100004Thornmoor Primary Academy330Birmingham20021010000428Academy sponsor led10Academies1Open06New Provision01-04-201200Not applicable2Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable4202No Special Classes18-01-202631816815013642.803Supported by a multi-academy trust1000WILLOWSIDE SCHOOLS TRUSTLinked to a sponsorWillowside Schools TrustNot under a federation21-11-2026Burnstow LaneBirminghamWest MidlandsB2 6QE900000100004http://www.thornmoor-100004.example01632960421MrHassanIvywickHeadteacherFWest MidlandsE08000025BirminghamE05900001AlderboroughE14900000Birmingham SouthRLN1Larger rural: Nearer to a major town or cityE02900004Birmingham 005E01900028Birmingham 005EE08000025409086281280999'),
	('establishment', 100005, 0, 100005, 0, false, '100005Castlebury Primary School815North Yorkshire20011010000501Community school4Local authority maintained schools1Open00Not applicable00Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable5402No Special Classes18-01-2026460225235235.000Not applicableNot applicableNot under a federation11-11-2026Langcote RoadWhitebrookHarrogateNorth YorkshireHG8 3GN900000100005http://www.castlebury-100005.example01632960685MrTomBeckcroftHeadteacherDYorkshire and the HumberE06000065North YorkshireE05900331CrowleighE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900345North Yorkshire 022E01900455North Yorkshire 022FE06000065427660454921999'),
	('establishment', 100006, 0, 100006, 0, false, '100006Birchham Road Infant School815North Yorkshire200201Community school4Local authority maintained schools2Closed00Not applicable01Result of Amalgamation/Merger31-08-20182Primary471No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-09-2018Church StreetHarrogateNorth YorkshireHG9 6FPDYorkshire and the HumberE06000065North YorkshireE05900332DeerleyE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900349North Yorkshire 026E01900478North Yorkshire 026EE06000065431059455401999'),
	('establishment', 100007, 0, 100007, 0, false, '100007Birchham Road Junior School815North Yorkshire200301Community school4Local authority maintained schools2Closed00Not applicable01Result of Amalgamation/Merger31-08-20182Primary7111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-09-2018Church StreetHarrogateNorth YorkshireHG9 6FPDYorkshire and the HumberE06000065North YorkshireE05900332DeerleyE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900349North Yorkshire 026E01900478North Yorkshire 026EE06000065431059455401999'),
	('establishment', 100008, 0, 100008, 0, false, '100008Birchham Road Primary School815North Yorkshire20041010000801Community school4Local authority maintained schools1Open01Result of Amalgamation01-09-201800Not applicable2Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable4202No Special Classes18-01-202637418718711931.800Not applicableNot applicableNot under a federation19-11-2026Church StreetHarrogateNorth YorkshireHG9 6FP900000100008https://www.birchhamroad-100008.example01632960723MrsElenaSilverhamHeadteacherDYorkshire and the HumberE06000065North YorkshireE05900332DeerleyE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900349North Yorkshire 026E01900478North Yorkshire 026EE06000065431059455401999'),
	('establishment_link', 100007, 100008, 100007, 0, false, '100007100008Successor - amalgamated01-09-2018'),
	('establishment_link', 100008, 100006, 100008, 0, false, '100008100006Predecessor - amalgamated01-09-2018'),
	('establishment', 100009, 0, 100009, 0, false, '100009Lavenhaven School815North Yorkshire20051010000910Other independent special school5Special schools1Open00Not applicable00Not applicable0Not applicable4191No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2102No Special Classes18-01-202615283695133.600Not applicableNot applicableNot under a federation12-05-2026Ravenfield RoadSwanhurstHarrogateNorth YorkshireHG13 8XQ900000100009https://www.lavenhaven-100009.example01632960304DrClaireMoorstokeHeadteacherMLD - Moderate Learning DifficultySLD - Severe Learning DifficultyHI - Hearing ImpairmentDYorkshire and the HumberE06000065North YorkshireE05900336ElderminsterE14900326North Yorkshire NorthUN1Urban: Nearer to a major town or cityE02900362North Yorkshire 039E01900554North Yorkshire 039CE06000065433363458364999'),
	('establishment', 100010, 0, 100010, 0, false, '100010Reedlands Primary School302Barnet200001Community school4Local authority maintained schools2Closed00Not applicable06For Academy31-03-20202Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-04-2020Fernbury RoadGoldthorpeLondonNW5 6YDHLondonE09000003BarnetE05900652GreentonE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900661Barnet 014E01900730Barnet 014EE09000003526164188517999'),
	('establishment', 100011, 0, 100011, 0, false, '100011Reedlands Primary School302Barnet20001010001134Academy converter10Academies1Open10Academy Converter01-04-202000Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable3302No Special Classes18-01-20262881351535719.803Supported by a multi-academy trust1002WHEATTHORPE LEARNING TRUSTNot applicableNot under a federation29-03-2026Fernbury RoadGoldthorpeLondonNW5 6YD900000100011http://www.reedlands-100011.example01632960491MrsSophieWesthurstPrincipalHLondonE09000003BarnetE05900652GreentonE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900661Barnet 014E01900730Barnet 014EE09000003526164188517999'),
	('establishment', 100012, 0, 100012, 0, false, '100012Mapleminster House School330Birmingham20031010001211Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable5402No Special Classes18-01-20265272632640Not applicableNot applicableNot under a federation20-12-2025143 Birchmoor StreetBrackentonBirminghamWest MidlandsB14 2LF900000100012http://www.mapleminster-100012.example01632960064MrArjunReedcroftHead of SchoolMapleminster Education LimitedFWest MidlandsE08000025BirminghamE05900013BroaddownE14900002Birmingham NorthUN1Urban: Nearer to a major town or cityE02900039Birmingham 040E01900237Birmingham 040DE08000025404518288911999'),
	('establishment', 100013, 0, 100013, 0, false, '100013Beechley Community Primary School815North Yorkshire20061010001301Community school4Local authority maintained schools1Open00Not applicable00Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable3602No Special Classes18-01-202632116615510231.800Not applicableNot applicableNot under a federation07-05-2026Dunfield CrescentWrenwickHarrogateNorth YorkshireHG9 6PH900000100013https://www.beechley-100013.example01632960741MsNaomiThistlehavenPrincipalDYorkshire and the HumberE06000065North YorkshireE05900332DeerleyE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900349North Yorkshire 026E01900478North Yorkshire 026EE06000065430776455728999'),
	('establishment', 100014, 0, 100014, 0, false, '100014Whitethorpe CofE High School330Birmingham200402Voluntary aided school4Local authority maintained schools2Closed00Not applicable02Closure31-03-20114Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed02Church of England4Non-selective2No Special Classes0Not applicableNot applicableNot under a federation01-04-2011School LaneBirminghamWest MidlandsB8 3FFFWest MidlandsE08000025BirminghamE05900007BeechcliffeE14900001Birmingham CentralUN1Urban: Nearer to a major town or cityE02900021Birmingham 022E01900130Birmingham 022EE08000025405213284883999'),
	('establishment', 100015, 0, 100015, 0, false, '100015Whitethorpe CofE High School330Birmingham20041010001502Voluntary aided school4Local authority maintained schools1Open06New Provision01-04-201100Not applicable4Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed02Church of England4Non-selective8102No Special Classes18-01-202673438934530842.000Not applicableNot applicableNot under a federation12-03-2026School LaneBirminghamWest MidlandsB8 3FF900000100015http://www.whitethorpe-100015.example01632960388MrsChloeWoodcombeHeadteacherFWest MidlandsE08000025BirminghamE05900007BeechcliffeE14900001Birmingham CentralUN1Urban: Nearer to a major town or cityE02900021Birmingham 022E01900130Birmingham 022EE08000025405213284883999'),
	('establishment', 100016, 0, 100016, 0, false, '100016Cranelands High School815North Yorkshire20071010001601Community school4Local authority maintained schools1Open00Not applicable00Not applicable4Secondary11161No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply4Non-selective12602No Special Classes18-01-2026100551249338137.900Not applicableNot applicableNot under a federation15-06-2026Foxborough RoadGreenstokeHarrogateNorth YorkshireHG4 5XL900000100016http://www.cranelands-100016.example01632960703MrsZoëSpringsidePrincipalDYorkshire and the HumberE06000065North YorkshireE05900327CloverhillE14900324North Yorkshire SouthUN1Urban: Nearer to a major town or cityE02900334North Yorkshire 011E01900386North Yorkshire 011CE06000065429715452502999'),
	('establishment', 100017, 0, 100017, 0, false, '100017Broadhaven House School302Barnet20011010001711Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable4802No Special Classes18-01-20263942161780Not applicableNot applicableNot under a federation23-06-2026Shelhill CloseLondonNW14 6NN900000100017www.broadhaven-100017.example01632960800MrPeterMarshfieldHead of SchoolBroadhaven Education LimitedHLondonE09000003BarnetE05900661IvybridgeE14900650Barnet NorthUN1Urban: Nearer to a major town or cityE02900688Barnet 041E01900892Barnet 041EE09000003526004193794999'),
	('establishment_link', 100008, 100007, 100008, 0, false, '100008100007Predecessor - amalgamated01-09-2018'),
	('establishment', 100018, 0, 100018, 0, false, '100018Moorstoke House School330Birmingham20051010001811Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable902No Special Classes18-01-20269045450Not applicableNot applicableNot under a federation12-10-2026125 Marshley WayBirminghamWest MidlandsB16 6AZ900000100018https://www.moorstoke-100018.example01632960560MissAishaStanwickHeadteacherMoorstoke Education LimitedFWest MidlandsE08000025BirminghamE05900015BurnfleetE14900002Birmingham NorthRLN1Larger rural: Nearer to a major town or cityE02900046Birmingham 047E01900280Birmingham 047EE08000025408847289966999'),
	('establishment', 100019, 0, 100019, 0, false, '100019Hazelwell House School302Barnet20021010001911Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable4202No Special Classes18-01-20264032211820Not applicableNot applicableNot under a federation07-12-2026Stanwick RoadLondonNW3 7FU900000100019https://www.hazelwell-100019.example01632960732MrWeiThistlebyHead of SchoolHazelwell Education LimitedHLondonE09000003BarnetE05900650GoldstowE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900656Barnet 009E01900697Barnet 009BE09000003527615187391999'),
	('establishment', 100020, 0, 100020, 0, false, '100020Yarmere Primary School302Barnet200301Community school4Local authority maintained schools2Closed00Not applicable06For Academy31-12-20242Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-01-202548 Woodstow CloseBeckhavenLondonNW12 5FNHLondonE09000003BarnetE05900659HollyboroughE14900649Barnet CentralUN1Urban: Nearer to a major town or cityE02900682Barnet 035E01900855Barnet 035DE09000003525332192768999'),
	('establishment', 100021, 0, 100021, 0, false, '100021Yarmere Primary School302Barnet20031010002134Academy converter10Academies1Open10Academy Converter01-01-202500Not applicable2Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable5702No Special Classes18-01-202648723325417034.903Supported by a multi-academy trust1002WHEATTHORPE LEARNING TRUSTNot applicableNot under a federation18-04-202648 Woodstow CloseBeckhavenLondonNW12 5FN900000100021http://www.yarmere-100021.example01632960859MsCarolineSouthfordHeadteacherHLondonE09000003BarnetE05900659HollyboroughE14900649Barnet CentralUN1Urban: Nearer to a major town or cityE02900682Barnet 035E01900855Barnet 035DE09000003525332192768999'),
	('establishment', 100022, 0, 100022, 0, false, '100022Rushstead CofE Primary School302Barnet20041010002202Voluntary aided school4Local authority maintained schools1Open00Not applicable00Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable1202No Special Classes18-01-202610548573533.300Not applicableNot applicableSupported by a federation1005The Rushstead Federation23-10-2026Church StreetRookdownLondonNW12 5TT900000100022www.rushstead-100022.example01632960524MrsJaneBeckworthHeadteacherHLondonE09000003BarnetE05900659HollyboroughE14900649Barnet CentralUN1Urban: Nearer to a major town or cityE02900682Barnet 035E01900854Barnet 035CE09000003524580192268999'),
	('establishment', 100023, 0, 100023, 0, false, '100023Yarside High School815North Yorkshire200801Community school4Local authority maintained schools2Closed00Not applicable06For Academy31-12-20244Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply2Selective2No Special Classes0Not applicableNot applicableNot under a federation01-01-2025Stoneleigh RoadHarrogateNorth YorkshireHG12 4FFDYorkshire and the HumberE06000065North YorkshireE05900335EastmereE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900358North Yorkshire 035E01900529North Yorkshire 035BE06000065429047457597999'),
	('establishment', 100024, 0, 100024, 0, false, '100024Yarside High School815North Yorkshire20081010002434Academy converter10Academies1Open10Academy Converter01-01-202500Not applicable4Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply2Selective7202No Special Classes18-01-202660633327313321.903Supported by a multi-academy trust1006STONESTEAD MULTI ACADEMY TRUSTNot applicableNot under a federation25-10-2026Stoneleigh RoadHarrogateNorth YorkshireHG12 4FF900000100024www.yarside-100024.example01632960057MsCarolineYarcotePrincipalDYorkshire and the HumberE06000065North YorkshireE05900335EastmereE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900358North Yorkshire 035E01900529North Yorkshire 035BE06000065429047457597999'),
	('establishment', 100025, 0, 100025, 0, false, '100025Ravenbridge Primary School302Barnet200501Community school4Local authority maintained schools2Closed00Not applicable06For Academy31-08-20162Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-09-2016High StreetCastletonLondonNW7 5ENHLondonE09000003BarnetE05900654HawwellE14900649Barnet CentralUN1Urban: Nearer to a major town or cityE02900667Barnet 020E01900765Barnet 020DE09000003525249189458999'),
	('establishment', 100026, 0, 100026, 0, false, '100026Ravenbridge Primary Academy302Barnet20051010002628Academy sponsor led10Academies1Open06New Provision01-09-201600Not applicable2Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2702No Special Classes18-01-2026197901078040.603Supported by a multi-academy trust1002WHEATTHORPE LEARNING TRUSTLinked to a sponsorWheatthorpe Learning TrustNot under a federation17-12-2025High StreetCastletonLondonNW7 5EN900000100026www.ravenbridge-100026.example01632960438MrsMariaWoodgateHead of SchoolHLondonE09000003BarnetE05900654HawwellE14900649Barnet CentralUN1Urban: Nearer to a major town or cityE02900667Barnet 020E01900765Barnet 020DE09000003525249189458999'),
	('establishment_link', 100010, 100011, 100010, 0, false, '100010100011Successor01-04-2020'),
	('establishment_link', 100011, 100010, 100011, 0, false, '100011100010Predecessor01-04-2020'),
	('establishment_link', 100014, 100015, 100014, 0, false, '100014100015Successor01-04-2011'),
	('establishment_link', 100015, 100014, 100015, 0, false, '100015100014Predecessor01-04-2011'),
	('establishment', 100027, 0, 100027, 0, false, '100027Yarbank Hill House School815North Yorkshire200911Other independent school3Independent schools2Closed00Not applicable02Closure31-03-20170Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-04-2017Hazelhurst StreetHeronleyHarrogateNorth YorkshireHG5 2AQYarbank Hill Education LimitedDYorkshire and the HumberE06000065North YorkshireE05900328ColdholmeE14900324North Yorkshire SouthUN1Urban: Nearer to a major town or cityE02900336North Yorkshire 013E01900399North Yorkshire 013DE06000065426888453088999'),
	('establishment', 100028, 0, 100028, 0, false, '100028Penlands High School330Birmingham200601Community school4Local authority maintained schools2Closed00Not applicable06For Academy31-08-20194Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply4Non-selective2No Special Classes0Not applicableNot applicableNot under a federation01-09-2019Linside WayBirminghamWest MidlandsB10 6DQFWest MidlandsE08000025BirminghamE05900009BlackcoteE14900001Birmingham CentralUN1Urban: Nearer to a major town or cityE02900028Birmingham 029E01900172Birmingham 029EE08000025408682286224999'),
	('establishment', 100029, 0, 100029, 0, false, '100029Penlands High School330Birmingham20061010002934Academy converter10Academies1Open10Academy Converter01-09-201900Not applicable4Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply4Non-selective9902No Special Classes18-01-202677341735618523.903Supported by a multi-academy trust1000WILLOWSIDE SCHOOLS TRUSTNot applicableNot under a federation23-06-2026Linside WayBirminghamWest MidlandsB10 6DQ900000100029http://www.penlands-100029.example01632960187DrSophieCrowlandsHeadteacherFWest MidlandsE08000025BirminghamE05900009BlackcoteE14900001Birmingham CentralUN1Urban: Nearer to a major town or cityE02900028Birmingham 029E01900172Birmingham 029EE08000025408682286224999'),
	('establishment', 100030, 0, 100030, 0, false, '100030Briarbury CofE Primary School815North Yorkshire20101010003002Voluntary aided school4Local authority maintained schools1Open00Not applicable00Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable902No Special Classes18-01-20268342412732.500Not applicableNot applicableNot under a federation19-08-2026Heronbury DriveBarleyvaleHarrogateNorth YorkshireHG6 1EN900000100030http://www.briarbury-100030.example01632960109ReverendEmekaStanstowPrincipalDYorkshire and the HumberE06000065North YorkshireE05900329CopperhurstE14900324North Yorkshire SouthRLN1Larger rural: Nearer to a major town or cityE02900339North Yorkshire 016E01900415North Yorkshire 016BE06000065425232454025999'),
	('establishment', 100031, 0, 100031, 0, false, '100031Silverbrook Green House School330Birmingham20071010003111Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3183Boarding schoolNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable4502No Special Classes18-01-20263872051820Not applicableNot applicableNot under a federation08-05-2026Church StreetBirminghamWest MidlandsB6 7GD900000100031www.silverbrookgreen-100031.example01632960153MrsGraceDovebridgePrincipalSilverbrook Green Education LimitedFWest MidlandsE08000025BirminghamE05900005BarleyburyE14900000Birmingham SouthUN1Urban: Nearer to a major town or cityE02900017Birmingham 018E01900103Birmingham 018BE08000025410890283946999'),
	('establishment', 100032, 0, 100032, 0, false, '100032Reedhill Church of England Primary School815North Yorkshire201103Voluntary controlled school4Local authority maintained schools2Closed00Not applicable06For Academy31-03-20242Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-04-2024Goldstow RoadAspenmeadHarrogateNorth YorkshireHG3 5YPDYorkshire and the HumberE06000065North YorkshireE05900326ClayhavenE14900324North Yorkshire SouthRLN1Larger rural: Nearer to a major town or cityE02900331North Yorkshire 008E01900368North Yorkshire 008CE06000065429785452258999'),
	('establishment', 100033, 0, 100033, 0, false, '100033Reedhill Church of England Primary School815North Yorkshire20111010003334Academy converter10Academies1Open10Academy Converter01-04-202400Not applicable2Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable3602No Special Classes18-01-202630615315313744.803Supported by a multi-academy trust1006STONESTEAD MULTI ACADEMY TRUSTNot applicableNot under a federation25-07-2026Goldstow RoadAspenmeadHarrogateNorth YorkshireHG3 5YP900000100033www.reedhill-100033.example01632960503MrBenHighstokePrincipalDYorkshire and the HumberE06000065North YorkshireE05900326ClayhavenE14900324North Yorkshire SouthRLN1Larger rural: Nearer to a major town or cityE02900331North Yorkshire 008E01900368North Yorkshire 008CE06000065429785452258999'),
	('establishment', 100034, 0, 100034, 0, false, '100034Beckden Park College302Barnet200618Further education1Colleges2Closed00Not applicable02Closure31-12-2003616 plus16991No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-01-2004Foxhurst CrescentGoldhillLondonNW13 6ZBHLondonE09000003BarnetE05900660HoneybourneE14900650Barnet NorthUN1Urban: Nearer to a major town or cityE02900685Barnet 038E01900875Barnet 038FE09000003526440193103999'),
	('establishment', 100035, 0, 100035, 0, false, '100035St James'' Church of England Primary School815North Yorkshire20121010003502Voluntary aided school4Local authority maintained schools1Open00Not applicable00Not applicable2Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable1202No Special Classes18-01-20268745424046.000Not applicableNot applicableNot under a federation12-11-2026Swanhurst RoadRedhamHarrogateNorth YorkshireHG10 5YH900000100035www.stjames-100035.example01632960230MsMeiOakfleetHead of SchoolDYorkshire and the HumberE06000065North YorkshireE05900333DovelowE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900352North Yorkshire 029E01900495North Yorkshire 029DE06000065430169456314999'),
	('establishment_link', 100020, 100021, 100020, 0, false, '100020100021Successor01-01-2025'),
	('establishment_link', 100021, 100020, 100021, 0, false, '100021100020Predecessor01-01-2025'),
	('establishment', 100036, 0, 100036, 0, false, '100036Brookby Primary School302Barnet200701Community school4Local authority maintained schools2Closed00Not applicable02Closure31-08-20242Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-09-2024Falfield CloseBrookdenLondonNW4 6AZHLondonE09000003BarnetE05900651GorsethorpeE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900658Barnet 011E01900712Barnet 011EE09000003526007187432999'),
	('establishment', 100037, 0, 100037, 0, false, '100037Chalgate Primary Academy302Barnet20081010003735Free schools11Free Schools1Open06New Provision01-09-201600Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable4802No Special Classes18-01-2026468229239429.003Supported by a multi-academy trust1002WHEATTHORPE LEARNING TRUSTNot applicableNot under a federation30-03-2026High StreetLondonNW6 7TG900000100037https://www.chalgate-100037.example01632960334MrsRachelGorsefleetHeadteacherHLondonE09000003BarnetE05900653HartvaleE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900665Barnet 018E01900750Barnet 018AE09000003527363188653999'),
	('establishment', 100038, 0, 100038, 0, false, '100038Ravenbridge Common High School815North Yorkshire201301Community school4Local authority maintained schools2Closed00Not applicable02Closure31-03-20014Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply4Non-selective2No Special Classes0Not applicableNot applicableNot under a federation01-04-2001Hawmount RoadNorthorpeHarrogateNorth YorkshireHG16 2GPDYorkshire and the HumberE06000065North YorkshireE05900339FalridgeE14900326North Yorkshire NorthRLN1Larger rural: Nearer to a major town or cityE02900369North Yorkshire 046E01900597North Yorkshire 046DE06000065426873460074999'),
	('establishment', 100039, 0, 100039, 0, false, '100039Ravenbridge Common High School815North Yorkshire20131010003901Community school4Local authority maintained schools1Open06New Provision01-04-200100Not applicable4Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply4Non-selective13802No Special Classes18-01-20261350702648675.000Not applicableNot applicableNot under a federation31-01-2026Hawmount RoadNorthorpeHarrogateNorth YorkshireHG16 2GP900000100039https://www.ravenbridgecommon-100039.example01632960240MrsZoëClovergateHead of SchoolDYorkshire and the HumberE06000065North YorkshireE05900339FalridgeE14900326North Yorkshire NorthRLN1Larger rural: Nearer to a major town or cityE02900369North Yorkshire 046E01900597North Yorkshire 046DE06000065426873460074999'),
	('establishment', 100040, 0, 100040, 0, false, '100040Southden C of E Primary School815North Yorkshire201403Voluntary controlled school4Local authority maintained schools2Closed00Not applicable02Closure31-12-19972Primary3111No boardersHas Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-01-1998Oakgate CloseElmcombeHarrogateNorth YorkshireHG8 6EUDYorkshire and the HumberE06000065North YorkshireE05900331CrowleighE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900346North Yorkshire 023E01900461North Yorkshire 023FE06000065431321454826999'),
	('establishment', 100041, 0, 100041, 0, false, '100041Kingshaven Manor CofE Primary School302Barnet200903Voluntary controlled school4Local authority maintained schools2Closed00Not applicable06For Academy31-12-20202Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-01-2021132 Goldbourne LaneLondonNW5 2XAHLondonE09000003BarnetE05900652GreentonE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900660Barnet 013E01900722Barnet 013CE09000003521029188557999'),
	('establishment', 100042, 0, 100042, 0, false, '100042Kingshaven Manor Primary Academy302Barnet20091010004228Academy sponsor led10Academies1Open06New Provision01-01-202100Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed02Church of England0Not applicable2102No Special Classes18-01-202617083874425.903Supported by a multi-academy trust1002WHEATTHORPE LEARNING TRUSTLinked to a sponsorWheatthorpe Learning TrustNot under a federation24-04-2026132 Goldbourne LaneLondonNW5 2XA900000100042www.kingshavenmanor-100042.example01632960012MrRaviGoldbridgePrincipalHLondonE09000003BarnetE05900652GreentonE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900660Barnet 013E01900722Barnet 013CE09000003521029188557999'),
	('establishment', 100043, 0, 100043, 0, false, '100043Ambergrove Primary School330Birmingham20081010004301Community school4Local authority maintained schools1Open00Not applicable00Not applicable2Primary4111No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2702No Special Classes18-01-202625313411911143.900Not applicableNot applicableSupported by a federation1011The Ambergrove Federation24-01-2026Thistlegrove RoadBirminghamWest MidlandsB13 1SR900000100043www.ambergrove-100043.example01632960581MrGeorgeChalmoorPrincipalFWest MidlandsE08000025BirminghamE05900012BriardenE14900002Birmingham NorthRLN1Larger rural: Nearer to a major town or cityE02900036Birmingham 037E01900217Birmingham 037BE08000025403506287929999'),
	('establishment', 100044, 0, 100044, 0, false, '100044Blackridge Manor House School815North Yorkshire201511Other independent school3Independent schools2Closed00Not applicable02Closure31-03-20110Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-04-2011Dunstow AvenueHarrogateNorth YorkshireHG1 2UUBlackridge Manor Education LimitedDYorkshire and the HumberE06000065North YorkshireE05900324ChalgroveE14900324North Yorkshire SouthRLN1Larger rural: Nearer to a major town or cityE02900324North Yorkshire 001E01900326North Yorkshire 001CE06000065426098450790999'),
	('establishment_link', 100023, 100024, 100023, 0, false, '100023100024Successor01-01-2025'),
	('establishment_link', 100024, 100023, 100024, 0, false, '100024100023Predecessor01-01-2025'),
	('establishment_link', 100025, 100026, 100025, 0, false, '100025100026Successor01-09-2016'),
	('establishment_link', 100026, 100025, 100026, 0, false, '100026100025Predecessor01-09-2016'),
	('establishment', 100045, 0, 100045, 0, false, '100045Burncombe School815North Yorkshire201607Community special school5Special schools2Closed00Not applicable06For Academy31-08-20190Not applicable4191No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-09-2019Willowgate WayQueensfieldHarrogateNorth YorkshireHG9 4QUSLD - Severe Learning DifficultyHI - Hearing ImpairmentDYorkshire and the HumberE06000065North YorkshireE05900332DeerleyE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900349North Yorkshire 026E01900474North Yorkshire 026AE06000065428237455509999'),
	('establishment', 100046, 0, 100046, 0, false, '100046Burncombe School815North Yorkshire20161010004644Academy special converter10Academies1Open10Academy Converter01-09-201900Not applicable0Not applicable4191No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable602No Special Classes18-01-20263819191539.503Supported by a multi-academy trust1006STONESTEAD MULTI ACADEMY TRUSTLinked to a sponsorStonestead Multi Academy TrustNot under a federation06-12-2025Willowgate WayQueensfieldHarrogateNorth YorkshireHG9 4QU900000100046https://www.burncombe-100046.example01632960312MrGeorgeOakshawHeadteacherSLD - Severe Learning DifficultyHI - Hearing ImpairmentDYorkshire and the HumberE06000065North YorkshireE05900332DeerleyE14900325North Yorkshire CentralUN1Urban: Nearer to a major town or cityE02900349North Yorkshire 026E01900474North Yorkshire 026AE06000065428237455509999'),
	('establishment', 100047, 0, 100047, 0, false, '100047Rushden House School302Barnet20101010004711Other independent school3Independent schools1Open00Not applicable00Not applicable0Not applicable3181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply0Not applicable4502No Special Classes18-01-20264462092370Not applicableNot applicableNot under a federation24-01-2026Hazelstead LaneLangmereLondonNW5 8FE900000100047https://www.rushden-100047.example01632960205MissNiaFlintmoorPrincipalRushden Education LimitedHLondonE09000003BarnetE05900652GreentonE14900648Barnet SouthUN1Urban: Nearer to a major town or cityE02900662Barnet 015E01900734Barnet 015CE09000003528349188271999'),
	('establishment', 100048, 0, 100048, 0, false, '100048Castlehaven School302Barnet201110Other independent special school5Special schools2Closed00Not applicable02Closure31-08-20010Not applicable4191No boardersNo Nursery Classes2Does not have a sixth form3Mixed00Does not apply0Not applicable2No Special Classes0Not applicableNot applicableNot under a federation01-09-2001Saltholme WayLavenfordLondonNW9 6GJASD - Autistic Spectrum DisorderHLondonE09000003BarnetE05900656HeathwoodE14900649Barnet CentralUN1Urban: Nearer to a major town or cityE02900673Barnet 026E01900802Barnet 026EE09000003525977190667999'),
	('establishment', 100049, 0, 100049, 0, false, '100049Eastshaw Valley High School302Barnet201201Community school4Local authority maintained schools2Closed00Not applicable02Closure31-12-20114Secondary11181No boardersNo Nursery Classes1Has a sixth form3Mixed00Does not apply4Non-selective2No Special Classes0Not applicableNot applicableNot under a federation01-01-2012Newworth RoadRedwickLondonNW16 5NRHLondonE09000003BarnetE05900663LangburyE14900650Barnet NorthUN1Urban: Nearer to a major town or cityE02900694Barnet 047E01900926Barnet 047CE09000003524549195045999'),
	('establishment_group', 1000, 0, 0, 1000, false, '1000WILLOWSIDE SCHOOLS TRUSTTR0100006Multi-academy trustOPENOpen090010001900100002/05/2009Coldworth RoadBirminghamB15 5WY'),
	('establishment_group', 1001, 0, 0, 1001, false, '1001Willowside Schools TrustSP0100105School sponsorOPENOpen09/08/2009'),
	('establishment_group', 1002, 0, 0, 1002, false, '1002WHEATTHORPE LEARNING TRUSTTR0100206Multi-academy trustOPENOpen090010021900100231/03/2010Meadside WayLondonNW9 4XL'),
	('establishment_group', 1003, 0, 0, 1003, false, '1003Wheatthorpe Learning TrustSP0100305School sponsorOPENOpen08/07/2009'),
	('establishment_group', 1004, 0, 0, 1004, false, '1004Greencombe Schools Federation01FederationCLOSEDClosed02/07/201129/10/2019'),
	('establishment_group', 1005, 0, 0, 1005, false, '1005The Rushstead Federation01FederationOPENOpen18/07/2009'),
	('establishment_group', 1006, 0, 0, 1006, false, '1006STONESTEAD MULTI ACADEMY TRUSTTR0100606Multi-academy trustOPENOpen090010061900100622/04/2010School LaneHarrogateHG16 1XF'),
	('establishment_group', 1007, 0, 0, 1007, false, '1007Stonestead Multi Academy TrustSP0100705School sponsorOPENOpen13/12/2009'),
	('establishment_group', 1008, 0, 0, 1008, false, '1008REEDHILL CHURCH OF ENGLAND PRIMARY SCHOOLTR0100806Multi-academy trustCLOSEDClosed090010081900100820/04/201016/02/2026Chalby AvenueHarrogateHG8 4GJ'),
	('establishment_group', 1009, 0, 0, 1009, false, '1009CHALGATE PRIMARY ACADEMYTR0100906Multi-academy trustCLOSEDClosed090010091900100931/12/200831/10/2024110 Meadwood LaneLondonNW5 6RR'),
	('establishment_group', 1010, 0, 0, 1010, false, '1010Amberwell Schools Federation01FederationCLOSEDClosed22/09/200919/04/2023'),
	('establishment_group', 1011, 0, 0, 1011, false, '1011The Ambergrove Federation01FederationOPENOpen27/05/2009'),
	('membership', 100004, 1000, 100004, 1000, false, '100004100001/04/2012'),
	('membership', 100004, 1001, 100004, 1001, false, '100004100101/04/2012'),
	('membership', 100011, 1002, 100011, 1002, false, '100011100201/04/2020'),
	('membership', 100021, 1002, 100021, 1002, false, '100021100201/01/2025'),
	('membership', 100022, 1005, 100022, 1005, false, '100022100501/04/2025'),
	('membership', 100024, 1006, 100024, 1006, false, '100024100601/01/2025'),
	('membership', 100026, 1002, 100026, 1002, false, '100026100201/09/2016'),
	('membership', 100026, 1003, 100026, 1003, false, '100026100301/09/2016'),
	('membership', 100029, 1000, 100029, 1000, false, '100029100001/09/2019'),
	('membership', 100033, 1006, 100033, 1006, false, '100033100601/04/2024'),
	('membership', 100037, 1002, 100037, 1002, false, '100037100201/09/2016'),
	('membership', 100042, 1002, 100042, 1002, false, '100042100201/01/2021'),
	('membership', 100042, 1003, 100042, 1003, false, '100042100301/01/2021'),
	('membership', 100043, 1011, 100043, 1011, false, '100043101101/01/2021'),
	('membership', 100046, 1006, 100046, 1006, false, '100046100601/09/2019'),
	('membership', 100046, 1007, 100046, 1007, false, '100046100701/09/2019'),
	('establishment_link', 100003, 100004, 100003, 0, false, '100003100004Successor01-04-2012'),
	('establishment_link', 100004, 100003, 100004, 0, false, '100004100003Predecessor01-04-2012'),
	('establishment_link', 100006, 100008, 100006, 0, false, '100006100008Successor - amalgamated01-09-2018'),
	('establishment_link', 100028, 100029, 100028, 0, false, '100028100029Successor01-09-2019'),
	('establishment_link', 100029, 100028, 100029, 0, false, '100029100028Predecessor01-09-2019'),
	('establishment_link', 100032, 100033, 100032, 0, false, '100032100033Successor01-04-2024'),
	('establishment_link', 100033, 100032, 100033, 0, false, '100033100032Predecessor01-04-2024'),
	('establishment_link', 100038, 100039, 100038, 0, false, '100038100039Successor'),
	('establishment_link', 100039, 100038, 100039, 0, false, '100039100038Predecessor'),
	('establishment_link', 100041, 100042, 100041, 0, false, '100041100042Successor01-01-2021'),
	('establishment_link', 100042, 100041, 100042, 0, false, '100042100041Predecessor01-01-2021'),
	('establishment_link', 100045, 100046, 100045, 0, false, '100045100046Successor01-09-2019'),
	('establishment_link', 100046, 100045, 100046, 0, false, '100046100045Predecessor01-09-2019'),
	('governor', 1000001, 0, 0, 1000, false, '10000011000Chair of TrusteesMrRichardReedmeadAppointed by GB/board27/12/202526/12/2029'),
	('governor', 1000002, 0, 0, 1000, false, '10000021000TrusteeMrIanQueenswellAppointed by GB/board22/08/202321/08/2027'),
	('governor', 1000003, 0, 0, 1000, false, '10000031000TrusteeMsEmmaEmmaPinebourneAppointed by academy members07/03/202406/03/2028'),
	('governor', 1000004, 0, 0, 1000, false, '10000041000TrusteeMsZoëGraceFoxbankAppointed by GB/board23/04/202522/04/2029'),
	('governor', 1000005, 0, 0, 1000, false, '10000051000TrusteeMissAlisonHollytonAppointed by academy members31/08/202230/08/2026'),
	('governor', 1000006, 0, 0, 1000, false, '10000061000TrusteeMissFarahFionaRedtonAppointed by GB/board20/11/202319/11/2027'),
	('governor', 1000007, 0, 0, 1000, false, '10000071000TrusteeMrsNiaBeckhurstAppointed by GB/board14/05/202613/05/2030'),
	('governor', 1000008, 0, 0, 1000, false, '10000081000TrusteeMsMeiEmmaStanbrookAppointed by academy members11/05/202510/05/2029'),
	('governor', 1000009, 0, 0, 1000, false, '10000091000TrusteeMrsYasminAshworthAppointed by academy members30/12/202529/12/2029'),
	('governor', 1000010, 0, 0, 1000, false, '10000101000TrusteeMissAnnaHelenHollygroveAppointed by academy members17/01/202616/01/2030'),
	('governor', 1000011, 0, 0, 1000, false, '10000111000TrusteeMsGraceHazelstokeAppointed by academy members18/12/202317/12/2027'),
	('governor', 1000012, 0, 0, 1000, false, '10000121000TrusteeDrAmaraSandtonAppointed by GB/board22/12/202321/12/2027'),
	('governor', 1000013, 0, 0, 1000, false, '10000131000TrusteeMrMatthewBlackholmeAppointed by GB/board29/12/202428/12/2028'),
	('governor', 1000014, 0, 0, 1000, false, '10000141000MemberMrDavidHazelgroveAppointed by academy members13/03/202512/03/2029'),
	('governor', 1000015, 0, 0, 1000, false, '10000151000MemberMrsBethanAlderbyAppointed by GB/board07/02/202306/02/2027'),
	('governor', 1000016, 0, 0, 1000, false, '10000161000MemberMrSimonLincombeAppointed by academy members28/01/202527/01/2029'),
	('governor', 1000017, 0, 0, 1000, false, '10000171000MemberMrJohnRaviCrowholmeAppointed by GB/board24/08/202623/08/2030'),
	('governor', 1000018, 0, 0, 1000, false, '10000181000Accounting OfficerMrRichardOliverRavendownN/A04/05/2024'),
	('governor', 1000019, 0, 0, 1000, false, '10000191000Chief Financial OfficerMrCallumNeilColdmoorN/A14/05/2025'),
	('governor', 1000020, 0, 100004, 0, false, '1000020100004Chair of Local Governing BodyMrJamesMarkRookholmeElected by school staff09/02/202308/02/2027'),
	('governor', 1000021, 0, 100004, 0, false, '1000021100004Local GovernorMrEmekaMarshbyElected by school staff12/04/202411/04/2028'),
	('governor', 1000022, 0, 100004, 0, false, '1000022100004Local GovernorMsAishaNetherstokeElected by parents01/08/202431/07/2028'),
	('governor', 1000023, 0, 100004, 0, false, '1000023100004Local GovernorMrDanielMeadcoteAppointed by GB/board25/12/202624/12/2030'),
	('governor', 1000024, 0, 100004, 0, false, '1000024100004Local GovernorMrEdwardLavencroftElected by parents07/12/202406/12/2028'),
	('governor', 1000025, 0, 100004, 0, false, '1000025100004Local GovernorMrKwameIanThistlestowAppointed by GB/board06/02/202405/02/2028'),
	('governor', 1000026, 0, 100004, 0, false, '1000026100004Local GovernorMrArjunGeorgeGlenbridgeElected by parents13/12/202212/12/2026'),
	('governor', 1000027, 0, 100005, 0, false, '1000027100005Chair of GovernorsDrEmmaFionaGorsedownElected by school staff30/01/202629/01/2030'),
	('governor', 1000028, 0, 100005, 0, false, '1000028100005GovernorMrAndrewElmbyAppointed by foundation/Trust05/04/202604/04/2030'),
	('governor', 1000029, 0, 100005, 0, false, '1000029100005GovernorMrJamesStanfieldElected by parents15/05/202214/05/2026'),
	('governor', 1000030, 0, 100005, 0, false, '1000030100005GovernorMissJoannaPinedenElected by parents22/11/202321/11/2027'),
	('governor', 1000031, 0, 100005, 0, false, '1000031100005GovernorMrsLucyEastwellElected by school staff04/03/202603/03/2030'),
	('governor', 1000032, 0, 100005, 0, false, '1000032100005GovernorMrMichaelSaltbankAppointed by GB/board27/12/202526/12/2029'),
	('governor', 1000033, 0, 100005, 0, false, '1000033100005GovernorMrOliverQueensholmeAppointed by foundation/Trust26/06/202525/06/2029'),
	('governor', 1000034, 0, 100005, 0, false, '1000034100005GovernorMrsJaneSwancliffeNominated by LA and appointed by GB17/11/202416/11/2028'),
	('governor', 1000035, 0, 100005, 0, false, '1000035100005Governance Professional - Local Authority Maintained SchoolMissAmaraYarfordN/A02/04/2025'),
	('governor', 1000036, 0, 100008, 0, false, '1000036100008Chair of GovernorsMissRachelRedhavenAppointed by GB/board14/02/202613/02/2030'),
	('governor', 1000037, 0, 100008, 0, false, '1000037100008GovernorMsFionaWrenleighAppointed by foundation/Trust29/09/202328/09/2027'),
	('governor', 1000038, 0, 100008, 0, false, '1000038100008GovernorMrSimonSandhillElected by school staff19/11/202218/11/2026'),
	('governor', 1000039, 0, 100008, 0, false, '1000039100008GovernorMrCallumFlintmoorAppointed by foundation/Trust27/08/202626/08/2030'),
	('governor', 1000040, 0, 100008, 0, false, '1000040100008GovernorMrsKarenLucyLangstowAppointed by foundation/Trust26/04/202525/04/2029'),
	('governor', 1000041, 0, 100008, 0, false, '1000041100008GovernorMsKarenGorselandsAppointed by GB/board31/01/202630/01/2030'),
	('governor', 1000042, 0, 100008, 0, false, '1000042100008GovernorMrPeterWrenshawNominated by LA and appointed by GB03/12/202602/12/2030'),
	('governor', 1000043, 0, 100008, 0, false, '1000043100008Governance Professional - Local Authority Maintained SchoolMrTomElderlowN/A11/08/2025'),
	('governor', 1000044, 0, 0, 1002, false, '10000441002Chair of TrusteesMrsFionaBramstokeAppointed by GB/board16/04/202515/04/2029'),
	('governor', 1000045, 0, 0, 1002, false, '10000451002TrusteeMrRaviRaviLanghavenAppointed by GB/board05/12/202604/12/2030'),
	('governor', 1000046, 0, 0, 1002, false, '10000461002TrusteeMissSophieAbbotsbyAppointed by academy members11/11/202510/11/2029'),
	('governor', 1000047, 0, 0, 1002, false, '10000471002TrusteeMrJamesFoxworthAppointed by GB/board13/02/202512/02/2029'),
	('governor', 1000048, 0, 0, 1002, false, '10000481002TrusteeMsHannahSarahAspenshawAppointed by academy members30/07/202629/07/2030'),
	('governor', 1000049, 0, 0, 1002, false, '10000491002TrusteeDrImogenMarshhillAppointed by GB/board23/10/202622/10/2030'),
	('governor', 1000050, 0, 0, 1002, false, '10000501002TrusteeMsLucySiânGreencoteAppointed by academy members30/05/202429/05/2028'),
	('governor', 1000051, 0, 0, 1002, false, '10000511002TrusteeMsCarolineDeerwellAppointed by academy members29/04/202628/04/2030'),
	('governor', 1000052, 0, 0, 1002, false, '10000521002MemberMrPeterNeilStanfordAppointed by academy members20/03/202519/03/2029'),
	('governor', 1000053, 0, 0, 1002, false, '10000531002MemberMrKwameSimonSwanbyAppointed by academy members29/11/202328/11/2027'),
	('governor', 1000054, 0, 0, 1002, false, '10000541002MemberMrsAnnaJaneSouthboroughAppointed by academy members18/04/202617/04/2030'),
	('governor', 1000055, 0, 0, 1002, false, '10000551002MemberMrEmekaFoxburyAppointed by GB/board08/12/202507/12/2029'),
	('governor', 1000056, 0, 0, 1002, false, '10000561002MemberReverendEdwardCherrydaleAppointed by GB/board05/02/202204/02/2026'),
	('governor', 1000057, 0, 0, 1002, false, '10000571002Accounting OfficerMsEmmaHerondaleN/A04/05/2023'),
	('governor', 1000058, 0, 0, 1002, false, '10000581002Chief Financial OfficerMrGeorgeKingslowN/A10/05/2024'),
	('governor', 1000059, 0, 100011, 0, false, '1000059100011Chair of Local Governing BodyMrEmekaMichaelWoodstokeElected by school staff02/04/202501/04/2029'),
	('governor', 1000060, 0, 100011, 0, false, '1000060100011Local GovernorMrRaviElderleighAppointed by foundation/Trust28/11/202527/11/2029'),
	('governor', 1000061, 0, 100011, 0, false, '1000061100011Local GovernorMrSeánColdworthAppointed by foundation/Trust10/04/202309/04/2027'),
	('governor', 1000062, 0, 100011, 0, false, '1000062100011Local GovernorMrSimonAdamHollydownElected by parents19/06/202418/06/2028'),
	('governor', 1000063, 0, 100011, 0, false, '1000063100011Local GovernorMrsImogenAnnaSilverridgeElected by parents26/01/202525/01/2029'),
	('governor', 1000064, 0, 100011, 0, false, '1000064100011Local GovernorMsClaireMillthorpeElected by parents15/10/202614/10/2030'),
	('governor', 1000065, 0, 100013, 0, false, '1000065100013Chair of GovernorsMissHannahEmmaNetherthorpeAppointed by GB/board15/02/202614/02/2030'),
	('governor', 1000066, 0, 100013, 0, false, '1000066100013GovernorMrMatthewFernbyAppointed by foundation/Trust19/10/202518/10/2029'),
	('governor', 1000067, 0, 100013, 0, false, '1000067100013GovernorReverendZoëRookhavenAppointed by foundation/Trust17/12/202616/12/2030'),
	('governor', 1000068, 0, 100013, 0, false, '1000068100013GovernorMrAndrewMillhillAppointed by GB/board31/08/202530/08/2029'),
	('governor', 1000069, 0, 100013, 0, false, '1000069100013GovernorMrsCarolineDeborahShelminsterAppointed by GB/board28/11/202527/11/2029'),
	('governor', 1000070, 0, 100013, 0, false, '1000070100013GovernorMrsAlisonFlintmeadAppointed by GB/board22/07/202421/07/2028'),
	('governor', 1000071, 0, 100013, 0, false, '1000071100013GovernorMissZoëAspenridgeNominated by LA and appointed by GB11/09/202510/09/2029'),
	('governor', 1000072, 0, 100013, 0, false, '1000072100013Governance Professional - Local Authority Maintained SchoolMrDavidRookridgeN/A10/03/2023'),
	('governor', 1000073, 0, 100015, 0, false, '1000073100015Chair of GovernorsMrsLauraSiânFlintburyElected by school staff27/09/202626/09/2030'),
	('governor', 1000074, 0, 100015, 0, false, '1000074100015GovernorMrsMeiPriyaBroadbridgeElected by school staff27/01/202626/01/2030'),
	('governor', 1000075, 0, 100015, 0, false, '1000075100015GovernorMrsHelenWindsideAppointed by foundation/Trust20/04/202219/04/2026'),
	('governor', 1000076, 0, 100015, 0, false, '1000076100015GovernorMissFionaDeborahPenstokeAppointed by GB/board29/05/202528/05/2029'),
	('governor', 1000077, 0, 100015, 0, false, '1000077100015GovernorMrPeterSimonCedarlowAppointed by foundation/Trust22/12/202521/12/2029'),
	('governor', 1000078, 0, 100015, 0, false, '1000078100015GovernorMissPriyaBeckbridgeElected by school staff01/01/202631/12/2029'),
	('governor', 1000079, 0, 100015, 0, false, '1000079100015GovernorMsGraceStonethorpeAppointed by GB/board24/09/202323/09/2027'),
	('governor', 1000080, 0, 100015, 0, false, '1000080100015GovernorDrArjunCedarbankElected by school staff22/12/202521/12/2029'),
	('governor', 1000081, 0, 100015, 0, false, '1000081100015GovernorMsCarolineSiânCedargateAppointed by foundation/Trust13/08/202512/08/2029'),
	('governor', 1000082, 0, 100015, 0, false, '1000082100015GovernorMrPaulBramburyAppointed by GB/board28/08/202627/08/2030'),
	('governor', 1000083, 0, 100015, 0, false, '1000083100015GovernorMrsJoannaGorsestowElected by school staff09/01/202408/01/2028'),
	('governor', 1000084, 0, 100015, 0, false, '1000084100015GovernorMissRuthPriyaIvyholmeNominated by LA and appointed by GB21/11/202320/11/2027'),
	('governor', 1000085, 0, 100015, 0, false, '1000085100015Governance Professional - Local Authority Maintained SchoolMissMeiNaomiNetherwickN/A06/01/2026'),
	('governor', 1000086, 0, 100016, 0, false, '1000086100016Chair of GovernorsMrJohnMaplevaleElected by parents17/07/202616/07/2030'),
	('governor', 1000087, 0, 100016, 0, false, '1000087100016GovernorMrArjunSilvermoorElected by parents31/07/202530/07/2029'),
	('governor', 1000088, 0, 100016, 0, false, '1000088100016GovernorMrMartinColdwellAppointed by GB/board11/06/202310/06/2027'),
	('governor', 1000089, 0, 100016, 0, false, '1000089100016GovernorMrOwenSalttonAppointed by foundation/Trust06/04/202405/04/2028'),
	('governor', 1000090, 0, 100016, 0, false, '1000090100016GovernorMissElenaAmberbankAppointed by GB/board30/03/202229/03/2026'),
	('governor', 1000091, 0, 100016, 0, false, '1000091100016GovernorMrsHannahOtterridgeAppointed by GB/board12/11/202611/11/2030'),
	('governor', 1000092, 0, 100016, 0, false, '1000092100016GovernorMsImogenEmmaCoppershawElected by parents25/03/202324/03/2027'),
	('governor', 1000093, 0, 100016, 0, false, '1000093100016GovernorMrMartinRookwickElected by parents12/06/202311/06/2027'),
	('governor', 1000094, 0, 100016, 0, false, '1000094100016GovernorMsEmmaMeiBroadmereAppointed by foundation/Trust16/06/202415/06/2028'),
	('governor', 1000095, 0, 100016, 0, false, '1000095100016GovernorDrLucyClaireRosecroftAppointed by GB/board06/02/202505/02/2029'),
	('governor', 1000096, 0, 100016, 0, false, '1000096100016GovernorMrAndrewMartinOttersideAppointed by GB/board23/04/202422/04/2028'),
	('governor', 1000097, 0, 100016, 0, false, '1000097100016GovernorMrMarkCrowholmeNominated by LA and appointed by GB18/02/202517/02/2029'),
	('governor', 1000098, 0, 100016, 0, false, '1000098100016Governance Professional - Local Authority Maintained SchoolMissYasminCedarholmeN/A05/12/2025'),
	('governor', 1000099, 0, 100021, 0, false, '1000099100021Chair of Local Governing BodyMsAnnaEldertonElected by parents15/08/202614/08/2030'),
	('governor', 1000100, 0, 100021, 0, false, '1000100100021Local GovernorMrsCarolineChloeGoldfordElected by parents07/11/202406/11/2028'),
	('governor', 1000101, 0, 100021, 0, false, '1000101100021Local GovernorMrGeorgePeterWrenfleetElected by parents15/05/202214/05/2026'),
	('governor', 1000102, 0, 100021, 0, false, '1000102100021Local GovernorMrEdwardSaltdaleAppointed by GB/board18/02/202217/02/2026'),
	('governor', 1000103, 0, 100021, 0, false, '1000103100021Local GovernorMsEmmaLucyOtterstokeAppointed by GB/board06/04/202305/04/2027'),
	('governor', 1000104, 0, 100021, 0, false, '1000104100021Local GovernorMsClaireSandfleetAppointed by GB/board27/09/202226/09/2026'),
	('governor', 1000105, 0, 100021, 0, false, '1000105100021Local GovernorMissHelenYasminThistlesteadElected by school staff19/08/202418/08/2028'),
	('governor', 1000106, 0, 100021, 0, false, '1000106100021Local GovernorMsLauraRachelLarkcombeElected by school staff04/05/202203/05/2026'),
	('governor', 1000107, 0, 100022, 0, false, '1000107100022Chair of GovernorsMrsAnnaAnnaLangdenAppointed by foundation/Trust25/06/202424/06/2028'),
	('governor', 1000108, 0, 100022, 0, false, '1000108100022GovernorMissSophieHollywoodAppointed by foundation/Trust27/04/202526/04/2029'),
	('governor', 1000109, 0, 100022, 0, false, '1000109100022GovernorMrEdwardOliverNewbrookElected by parents14/07/202513/07/2029'),
	('governor', 1000110, 0, 100022, 0, false, '1000110100022GovernorMrGeorgeHawburyElected by school staff25/11/202324/11/2027'),
	('governor', 1000111, 0, 100022, 0, false, '1000111100022GovernorMsSarahAshcoteElected by parents16/04/202415/04/2028'),
	('governor', 1000112, 0, 100022, 0, false, '1000112100022GovernorMsAlisonOakhamAppointed by foundation/Trust08/07/202507/07/2029'),
	('governor', 1000113, 0, 100022, 0, false, '1000113100022GovernorMsJaneRushthorpeAppointed by foundation/Trust01/03/202429/02/2028'),
	('governor', 1000114, 0, 100022, 0, false, '1000114100022GovernorMrCallumMartinSpringgateElected by school staff19/01/202618/01/2030'),
	('governor', 1000115, 0, 100022, 0, false, '1000115100022GovernorMissAnnaAmaraWrenmountAppointed by foundation/Trust12/03/202411/03/2028'),
	('governor', 1000116, 0, 100022, 0, false, '1000116100022GovernorMissKarenOakleyAppointed by foundation/Trust08/06/202207/06/2026'),
	('governor', 1000117, 0, 100022, 0, false, '1000117100022GovernorMrsJaneNorgroveAppointed by foundation/Trust25/11/202324/11/2027'),
	('governor', 1000118, 0, 100022, 0, false, '1000118100022GovernorMissRuthCopperhillAppointed by foundation/Trust06/11/202205/11/2026'),
	('governor', 1000119, 0, 100022, 0, false, '1000119100022GovernorMrArjunDanielHazelmountNominated by LA and appointed by GB12/11/202311/11/2027'),
	('governor', 1000120, 0, 100022, 0, false, '1000120100022Governance Professional - Local Authority Maintained SchoolMrsAmaraCrowfordN/A29/04/2025'),
	('governor', 1000121, 0, 0, 1006, false, '10001211006Chair of TrusteesMrsSiânDovegateAppointed by academy members23/08/202422/08/2028'),
	('governor', 1000122, 0, 0, 1006, false, '10001221006TrusteeMrsCarolineKingsmoorAppointed by academy members17/08/202416/08/2028'),
	('governor', 1000123, 0, 0, 1006, false, '10001231006TrusteeMrsRachelSophieBirchhamAppointed by GB/board05/12/202304/12/2027'),
	('governor', 1000124, 0, 0, 1006, false, '10001241006TrusteeMrGeorgeSaltleighAppointed by GB/board12/02/202611/02/2030'),
	('governor', 1000125, 0, 0, 1006, false, '10001251006TrusteeMissJaneRuthCopperboroughAppointed by academy members01/07/202530/06/2029'),
	('governor', 1000126, 0, 0, 1006, false, '10001261006TrusteeMissDeborahGlenworthAppointed by GB/board21/02/202520/02/2029'),
	('governor', 1000127, 0, 0, 1006, false, '10001271006TrusteeMrOliverPaulChalmountAppointed by GB/board10/11/202309/11/2027'),
	('governor', 1000128, 0, 0, 1006, false, '10001281006TrusteeMrBenHollymereAppointed by GB/board15/08/202214/08/2026'),
	('governor', 1000129, 0, 0, 1006, false, '10001291006TrusteeMrAdamMichaelCrowdownAppointed by academy members20/10/202219/10/2026'),
	('governor', 1000130, 0, 0, 1006, false, '10001301006TrusteeMsPriyaWillowmeadAppointed by GB/board05/12/202304/12/2027'),
	('governor', 1000131, 0, 0, 1006, false, '10001311006TrusteeMissSarahYasminSouthleyAppointed by GB/board09/08/202508/08/2029'),
	('governor', 1000132, 0, 0, 1006, false, '10001321006TrusteeMrAdamAlderlandsAppointed by GB/board21/08/202220/08/2026'),
	('governor', 1000133, 0, 0, 1006, false, '10001331006MemberDrYasminGorseminsterAppointed by GB/board08/02/202507/02/2029'),
	('governor', 1000134, 0, 0, 1006, false, '10001341006MemberMrPaulLiamReeddownAppointed by academy members24/04/202323/04/2027'),
	('governor', 1000135, 0, 0, 1006, false, '10001351006MemberMsAlisonChloeBeckstokeAppointed by GB/board26/04/202425/04/2028'),
	('governor', 1000136, 0, 0, 1006, false, '10001361006Accounting OfficerMrIanDanielCherrymeadN/A19/05/2024'),
	('governor', 1000137, 0, 0, 1006, false, '10001371006Chief Financial OfficerMrJamesElderbourneN/A03/03/2026'),
	('governor', 1000138, 0, 100024, 0, false, '1000138100024Chair of Local Governing BodyMrsImogenAlisonStonebyElected by school staff25/11/202324/11/2027'),
	('governor', 1000139, 0, 100024, 0, false, '1000139100024Local GovernorMrHassanKingsmeadAppointed by GB/board12/07/202411/07/2028'),
	('governor', 1000140, 0, 100024, 0, false, '1000140100024Local GovernorMrRaviAspenvaleAppointed by foundation/Trust21/05/202520/05/2029'),
	('governor', 1000141, 0, 100024, 0, false, '1000141100024Local GovernorMrsJoannaMeadwickElected by school staff29/11/202628/11/2030'),
	('governor', 1000142, 0, 100024, 0, false, '1000142100024Local GovernorMrsElenaImogenWillowleighAppointed by GB/board26/08/202325/08/2027'),
	('governor', 1000143, 0, 100024, 0, false, '1000143100024Local GovernorReverendNeilLavenbridgeAppointed by GB/board21/05/202620/05/2030'),
	('governor', 1000144, 0, 100024, 0, false, '1000144100024Local GovernorMrJohnAhmedSandhamElected by school staff03/12/202602/12/2030'),
	('governor', 1000145, 0, 100024, 0, false, '1000145100024Local GovernorMissFionaLangcroftElected by parents02/07/202401/07/2028'),
	('governor', 1000146, 0, 100026, 0, false, '1000146100026Chair of Local Governing BodyMrGarethStoneleyAppointed by GB/board25/10/202424/10/2028'),
	('governor', 1000147, 0, 100026, 0, false, '1000147100026Local GovernorMsRachelThornboroughElected by school staff09/09/202508/09/2029'),
	('governor', 1000148, 0, 100026, 0, false, '1000148100026Local GovernorMrEdwardSedgecliffeElected by school staff06/12/202605/12/2030'),
	('governor', 1000149, 0, 100026, 0, false, '1000149100026Local GovernorMrCallumPinedaleElected by parents16/07/202415/07/2028'),
	('governor', 1000150, 0, 100026, 0, false, '1000150100026Local GovernorMissSiânLucyAlderfleetElected by parents19/12/202418/12/2028'),
	('governor', 1000151, 0, 100026, 0, false, '1000151100026Local GovernorMissMeiAbbotscliffeElected by school staff05/07/202304/07/2027'),
	('governor', 1000152, 0, 100026, 0, false, '1000152100026Local GovernorDrGeorgeLavenholmeElected by parents16/12/202515/12/2029'),
	('governor', 1000153, 0, 100029, 0, false, '1000153100029Chair of Local Governing BodyMrsCarolineWhitebrookAppointed by GB/board11/11/202610/11/2030'),
	('governor', 1000154, 0, 100029, 0, false, '1000154100029Local GovernorMrsDeborahBurntonAppointed by foundation/Trust10/06/202509/06/2029'),
	('governor', 1000155, 0, 100029, 0, false, '1000155100029Local GovernorMrsNaomiKarenSouthdownAppointed by foundation/Trust15/05/202514/05/2029'),
	('governor', 1000156, 0, 100029, 0, false, '1000156100029Local GovernorMissMeiFionaBlackwellAppointed by GB/board28/12/202527/12/2029'),
	('governor', 1000157, 0, 100029, 0, false, '1000157100029Local GovernorMrsFarahJoannaQueensboroughElected by parents02/01/202501/01/2029'),
	('governor', 1000158, 0, 100029, 0, false, '1000158100029Local GovernorMsLucyLongridgeAppointed by GB/board13/02/202512/02/2029'),
	('governor', 1000159, 0, 100029, 0, false, '1000159100029Local GovernorMrMarkFlintbridgeElected by parents01/05/202530/04/2029'),
	('governor', 1000160, 0, 100030, 0, false, '1000160100030Chair of GovernorsMsMeiLangmeadElected by parents13/06/202312/06/2027'),
	('governor', 1000161, 0, 100030, 0, false, '1000161100030GovernorMrsBethanRavenmoorAppointed by foundation/Trust08/01/202507/01/2029'),
	('governor', 1000162, 0, 100030, 0, false, '1000162100030GovernorMrWeiMichaelCrowburyElected by school staff02/02/202601/02/2030'),
	('governor', 1000163, 0, 100030, 0, false, '1000163100030GovernorMrsLauraBethanClovermereElected by school staff24/08/202323/08/2027'),
	('governor', 1000164, 0, 100030, 0, false, '1000164100030GovernorMrsImogenWaterstokeAppointed by foundation/Trust14/10/202413/10/2028'),
	('governor', 1000165, 0, 100030, 0, false, '1000165100030GovernorMrRichardWhiteboroughAppointed by foundation/Trust24/05/202623/05/2030'),
	('governor', 1000166, 0, 100030, 0, false, '1000166100030GovernorMsLauraBethanWrenfleetElected by school staff11/02/202610/02/2030'),
	('governor', 1000167, 0, 100030, 0, false, '1000167100030GovernorMsJaneHazelvaleNominated by LA and appointed by GB08/11/202307/11/2027'),
	('governor', 1000168, 0, 100030, 0, false, '1000168100030Governance Professional - Local Authority Maintained SchoolReverendArjunThistlefieldN/A13/06/2024'),
	('governor', 1000169, 0, 100033, 0, false, '1000169100033Chair of Local Governing BodyMrsChloeHeathstokeElected by parents26/06/202525/06/2029'),
	('governor', 1000170, 0, 100033, 0, false, '1000170100033Local GovernorMsAishaEmmaAshfleetAppointed by foundation/Trust06/12/202505/12/2029'),
	('governor', 1000171, 0, 100033, 0, false, '1000171100033Local GovernorMrTomBeechcombeAppointed by foundation/Trust26/07/202525/07/2029'),
	('governor', 1000172, 0, 100033, 0, false, '1000172100033Local GovernorMrAhmedRaviLarkfieldElected by parents01/06/202331/05/2027'),
	('governor', 1000173, 0, 100033, 0, false, '1000173100033Local GovernorMissFionaWatercombeElected by parents13/02/202512/02/2029'),
	('governor', 1000174, 0, 100033, 0, false, '1000174100033Local GovernorMrAhmedElderfleetAppointed by foundation/Trust20/05/202219/05/2026'),
	('governor', 1000175, 0, 100033, 0, false, '1000175100033Local GovernorMrsRachelMeadhavenElected by school staff20/08/202619/08/2030'),
	('governor', 1000176, 0, 100035, 0, false, '1000176100035Chair of GovernorsMrWeiBrackengateAppointed by foundation/Trust27/08/202626/08/2030'),
	('governor', 1000177, 0, 100035, 0, false, '1000177100035GovernorMrChrisWillowbourneElected by parents04/09/202503/09/2029'),
	('governor', 1000178, 0, 100035, 0, false, '1000178100035GovernorMrsSophieHeathhamAppointed by foundation/Trust14/05/202313/05/2027'),
	('governor', 1000179, 0, 100035, 0, false, '1000179100035GovernorMrPaulAndrewThornminsterElected by school staff13/09/202512/09/2029'),
	('governor', 1000180, 0, 100035, 0, false, '1000180100035GovernorMrArjunWoodvaleAppointed by foundation/Trust30/04/202429/04/2028'),
	('governor', 1000181, 0, 100035, 0, false, '1000181100035GovernorMrArjunLarkhamAppointed by GB/board30/07/202229/07/2026'),
	('governor', 1000182, 0, 100035, 0, false, '1000182100035GovernorMsSiânStonelandsAppointed by GB/board06/11/202405/11/2028'),
	('governor', 1000183, 0, 100035, 0, false, '1000183100035GovernorMrEdwardCherrybourneAppointed by foundation/Trust18/11/202617/11/2030'),
	('governor', 1000184, 0, 100035, 0, false, '1000184100035GovernorMrsMariaWrenworthElected by parents15/02/202514/02/2029'),
	('governor', 1000185, 0, 100035, 0, false, '1000185100035GovernorMrMartinCastlestokeAppointed by foundation/Trust25/09/202524/09/2029'),
	('governor', 1000186, 0, 100035, 0, false, '1000186100035GovernorMrMartinRavenshawAppointed by GB/board27/11/202626/11/2030'),
	('governor', 1000187, 0, 100035, 0, false, '1000187100035GovernorMissGraceElmvaleAppointed by foundation/Trust28/12/202427/12/2028'),
	('governor', 1000188, 0, 100035, 0, false, '1000188100035GovernorMrAdamMoorlowNominated by LA and appointed by GB20/03/202419/03/2028'),
	('governor', 1000189, 0, 100035, 0, false, '1000189100035Governance Professional - Local Authority Maintained SchoolMrDanielLiamBriarboroughN/A12/10/2024'),
	('governor', 1000190, 0, 100037, 0, false, '1000190100037Chair of Local Governing BodyMrBenNordaleAppointed by foundation/Trust14/01/202513/01/2029'),
	('governor', 1000191, 0, 100037, 0, false, '1000191100037Local GovernorMsRuthLauraNetherholmeElected by parents19/12/202618/12/2030'),
	('governor', 1000192, 0, 100037, 0, false, '1000192100037Local GovernorMrJamesFlintmeadAppointed by GB/board04/05/202403/05/2028'),
	('governor', 1000193, 0, 100037, 0, false, '1000193100037Local GovernorMsChloeWhitedaleElected by school staff14/10/202213/10/2026'),
	('governor', 1000194, 0, 100037, 0, false, '1000194100037Local GovernorDrYasminRuthWheatbankAppointed by GB/board15/06/202514/06/2029'),
	('governor', 1000195, 0, 100037, 0, false, '1000195100037Local GovernorMissHannahCarolineFernstokeAppointed by foundation/Trust15/09/202614/09/2030'),
	('governor', 1000196, 0, 100037, 0, false, '1000196100037Local GovernorMrOliverDovebourneAppointed by foundation/Trust09/05/202508/05/2029'),
	('governor', 1000197, 0, 100037, 0, false, '1000197100037Local GovernorMrNeilStonegroveAppointed by GB/board05/10/202304/10/2027'),
	('governor', 1000198, 0, 100037, 0, false, '1000198100037Local GovernorMissRuthBrackenhillElected by parents31/12/202330/12/2027'),
	('governor', 1000199, 0, 100037, 0, false, '1000199100037Local GovernorMrsChloeEastlandsAppointed by foundation/Trust15/10/202614/10/2030'),
	('governor', 1000200, 0, 100037, 0, false, '1000200100037Local GovernorMrGeorgeFernmeadAppointed by GB/board29/01/202428/01/2028'),
	('governor', 1000201, 0, 100037, 0, false, '1000201100037Local GovernorMsFionaElenaYewsteadElected by parents18/11/202617/11/2030'),
	('governor', 1000202, 0, 100039, 0, false, '1000202100039Chair of GovernorsMsJaneBramleighAppointed by foundation/Trust13/10/202312/10/2027'),
	('governor', 1000203, 0, 100039, 0, false, '1000203100039GovernorMissJoannaZoëNetherminsterAppointed by foundation/Trust07/06/202306/06/2027'),
	('governor', 1000204, 0, 100039, 0, false, '1000204100039GovernorMissAlisonHeathdaleAppointed by foundation/Trust01/09/202331/08/2027'),
	('governor', 1000205, 0, 100039, 0, false, '1000205100039GovernorMrsGraceWestfordElected by school staff27/03/202526/03/2029'),
	('governor', 1000206, 0, 100039, 0, false, '1000206100039GovernorMrEmekaBenMoorcombeAppointed by foundation/Trust31/01/202430/01/2028'),
	('governor', 1000207, 0, 100039, 0, false, '1000207100039GovernorReverendJohnBlackthorpeElected by school staff29/05/202628/05/2030'),
	('governor', 1000208, 0, 100039, 0, false, '1000208100039GovernorMrSeánRoseminsterNominated by LA and appointed by GB12/10/202611/10/2030'),
	('governor', 1000209, 0, 100039, 0, false, '1000209100039Governance Professional - Local Authority Maintained SchoolMsBethanElenaCrowcroftN/A26/07/2026'),
	('governor', 1000210, 0, 100042, 0, false, '1000210100042Chair of Local Governing BodyMissRuthSophieCastlefieldElected by school staff07/04/202306/04/2027'),
	('governor', 1000211, 0, 100042, 0, false, '1000211100042Local GovernorMrMartinMartinOakboroughAppointed by GB/board04/09/202503/09/2029'),
	('governor', 1000212, 0, 100042, 0, false, '1000212100042Local GovernorMrArjunHeathleighAppointed by GB/board11/02/202310/02/2027'),
	('governor', 1000213, 0, 100042, 0, false, '1000213100042Local GovernorMrsJoannaGoldlandsAppointed by GB/board21/01/202520/01/2029'),
	('governor', 1000214, 0, 100042, 0, false, '1000214100042Local GovernorMrsAnnaMarshhurstAppointed by GB/board22/05/202421/05/2028'),
	('governor', 1000215, 0, 100042, 0, false, '1000215100042Local GovernorMrsJaneElmtonElected by school staff18/11/202617/11/2030'),
	('governor', 1000216, 0, 100042, 0, false, '1000216100042Local GovernorMrsEmmaSophieRosecombeAppointed by GB/board22/07/202621/07/2030'),
	('governor', 1000217, 0, 100042, 0, false, '1000217100042Local GovernorMissAmaraYarworthAppointed by foundation/Trust19/09/202218/09/2026'),
	('governor', 1000218, 0, 100042, 0, false, '1000218100042Local GovernorMsRuthLarkdownElected by parents26/06/202625/06/2030'),
	('governor', 1000219, 0, 100042, 0, false, '1000219100042Local GovernorMissAmaraBarleymeadAppointed by GB/board15/09/202414/09/2028'),
	('governor', 1000220, 0, 100043, 0, false, '1000220100043Chair of GovernorsMrMatthewBenStonedaleAppointed by GB/board28/08/202327/08/2027'),
	('governor', 1000221, 0, 100043, 0, false, '1000221100043GovernorMsPriyaHeathgroveElected by school staff20/04/202519/04/2029'),
	('governor', 1000222, 0, 100043, 0, false, '1000222100043GovernorMissYasminCarolineBeckgroveElected by school staff12/11/202311/11/2027'),
	('governor', 1000223, 0, 100043, 0, false, '1000223100043GovernorMrBenGreenminsterElected by school staff20/05/202419/05/2028'),
	('governor', 1000224, 0, 100043, 0, false, '1000224100043GovernorMrOwenOtterbankElected by school staff14/07/202313/07/2027'),
	('governor', 1000225, 0, 100043, 0, false, '1000225100043GovernorMrsKarenShelboroughAppointed by foundation/Trust25/05/202524/05/2029'),
	('governor', 1000226, 0, 100043, 0, false, '1000226100043GovernorMissEmmaMarshdownAppointed by foundation/Trust20/08/202619/08/2030'),
	('governor', 1000227, 0, 100043, 0, false, '1000227100043GovernorMrKwameRedsideElected by school staff15/12/202514/12/2029'),
	('governor', 1000228, 0, 100043, 0, false, '1000228100043GovernorMrMarkYarlowElected by school staff03/02/202502/02/2029'),
	('governor', 1000229, 0, 100043, 0, false, '1000229100043GovernorMrsMeiSouthcombeElected by parents05/10/202504/10/2029'),
	('governor', 1000230, 0, 100043, 0, false, '1000230100043GovernorMsAishaBroadbyElected by parents08/12/202507/12/2029'),
	('governor', 1000231, 0, 100043, 0, false, '1000231100043GovernorMrsMeiBrackenfordNominated by LA and appointed by GB19/08/202518/08/2029'),
	('governor', 1000232, 0, 100043, 0, false, '1000232100043Governance Professional - Local Authority Maintained SchoolMissKarenDunmereN/A27/11/2024'),
	('governor', 1000233, 0, 100046, 0, false, '1000233100046Chair of Local Governing BodyMrEmekaRookhamAppointed by foundation/Trust01/05/202630/04/2030'),
	('governor', 1000234, 0, 100046, 0, false, '1000234100046Local GovernorMsEmmaFaldownAppointed by foundation/Trust05/10/202604/10/2030'),
	('governor', 1000235, 0, 100046, 0, false, '1000235100046Local GovernorMrWeiWrencroftAppointed by foundation/Trust17/05/202316/05/2027'),
	('governor', 1000236, 0, 100046, 0, false, '1000236100046Local GovernorMrChrisBriarsteadAppointed by GB/board27/11/202426/11/2028'),
	('governor', 1000237, 0, 100046, 0, false, '1000237100046Local GovernorMrBenPeterBramleyElected by parents26/02/202425/02/2028'),
	('governor', 1000238, 0, 100046, 0, false, '1000238100046Local GovernorDrAlisonRuthCopperwoodElected by school staff13/07/202312/07/2027');
INSERT INTO public.job_attempts VALUES
	(1, 1, '2026-12-26 19:57:12.937578+00', '2026-12-26 19:57:12.981837+00', 'SUCCEEDED', '');
INSERT INTO public.job_runs OVERRIDING SYSTEM VALUE VALUES
	(1, 'import', 1, 'SUCCEEDED', '', 'the command line', '{}', false, '{allgroupsdata20261226.csv,alllinksdata20261226.csv,edubasealldata20261226.csv,governancealldata20261226.csv,links_edubasealldata20261226.csv}', '{2263,3920,55214,29905,1919}', false, false, 1, '2026-12-26 19:57:12.920833+00', '2026-12-26 19:57:12.937578+00', '2026-12-26 19:57:12.981837+00', '2026-12-26 19:57:12.981837+00', '', 0, 0, '{"added": 465, "changed": 0, "refused": 0, "conflicts": 0, "withdrawn": 0}', '{"revision":1,"dryRun":false,"abandoned":false,"counts":{"code":{"added":123,"changed":0,"unchanged":0,"withdrawn":0,"older":0,"waiting":0,"conflicts":0,"refused":0},"establishment":{"added":50,"changed":0,"unchanged":0,"withdrawn":0,"older":0,"waiting":0,"conflicts":0,"refused":0},"establishment_group":{"added":12,"changed":0,"unchanged":0,"withdrawn":0,"older":0,"waiting":0,"conflicts":0,"refused":0},"establishment_link":{"added":26,"changed":0,"unchanged":0,"withdrawn":0,"older":0,"waiting":0,"conflicts":0,"refused":0},"governor":{"added":238,"changed":0,"unchanged":0,"withdrawn":0,"older":0,"waiting":0,"conflicts":0,"refused":0},"group_link":{"added":0,"changed":0,"unchanged":0,"withdrawn":0,"older":0,"waiting":0,"conflicts":0,"refused":0},"membership":{"added":16,"changed":0,"unchanged":0,"withdrawn":0,"older":0,"waiting":0,"conflicts":0,"refused":0}},"refusals":null,"conflicts":null,"warnings":null,"changes":null}', '', '');
INSERT INTO public.membership VALUES
	(100004, 1000, '2012-04-01', NULL, NULL, true, 1),
	(100004, 1001, '2012-04-01', NULL, NULL, true, 1),
	(100011, 1002, '2020-04-01', NULL, NULL, true, 1),
	(100021, 1002, '2025-01-01', NULL, NULL, true, 1),
	(100022, 1005, '2025-04-01', NULL, NULL, true, 1),
	(100024, 1006, '2025-01-01', NULL, NULL, true, 1),
	(100026, 1002, '2016-09-01', NULL, NULL, true, 1),
	(100026, 1003, '2016-09-01', NULL, NULL, true, 1),
	(100029, 1000, '2019-09-01', NULL, NULL, true, 1),
	(100033, 1006, '2024-04-01', NULL, NULL, true, 1),
	(100037, 1002, '2016-09-01', NULL, NULL, true, 1),
	(100042, 1002, '2021-01-01', NULL, NULL, true, 1),
	(100042, 1003, '2021-01-01', NULL, NULL, true, 1),
	(100043, 1011, '2021-01-01', NULL, NULL, true, 1),
	(100046, 1006, '2019-09-01', NULL, NULL, true, 1),
	(100046, 1007, '2019-09-01', NULL, NULL, true, 1);
INSERT INTO public.record_version VALUES
	('establishment', 100043, 0, 100043, NULL, 1, 2, true, '{"urn": "100043", "lsoa": "E01900217", "msoa": "E02900036", "name": "Ambergrove Primary School", "town": "Birmingham", "type": "01", "uprn": "900000100043", "ward": "E05900012", "phase": "2", "ukprn": "10100043", "county": "west-midlands", "gender": "3", "region": "F", "status": "1", "street": "Thistlegrove Road", "easting": "403506", "website": "http://www.ambergrove-100043.example", "boarders": "1", "capacity": "270", "district": "E08000025", "northing": "287929", "postcode": "B13 1SR", "headTitle": "mr", "sixthForm": "2", "telephone": "01632960581", "trustFlag": "0", "typeGroup": "4", "censusDate": "2026-01-18", "urbanRural": "RLN1", "sponsorFlag": "not-applicable", "constituency": "E14900002", "headJobTitle": "Principal", "headLastName": "Chalmoor", "numberOfBoys": "134", "reasonClosed": "00", "reasonOpened": "00", "federationUid": "1011", "headFirstName": "George", "numberOfGirls": "119", "federationFlag": "supported-by-a-federation", "federationName": "The Ambergrove Federation", "localAuthority": "330", "numberOfPupils": "253", "specialClasses": "2", "lastChangedDate": "2026-01-24", "statutoryLowAge": "4", "admissionsPolicy": "0", "nurseryProvision": "no-nursery-classes", "statutoryHighAge": "11", "religiousCharacter": "00", "establishmentNumber": "2008", "freeSchoolMealsPupils": "111", "gssLocalAuthorityCode": "E08000025", "freeSchoolMealsPercentage": "43.9"}'),
	('governor', 1000220, 0, 100043, NULL, 1, 3, true, '{"gid": "1000220", "urn": "100043", "role": "1", "title": "mr", "surname": "Stonedale", "forename": "Matthew", "isCurrent": "true", "middleName": "Ben", "termEndDate": "2027-08-27", "appointedDate": "2023-08-28", "appointingBody": "1"}');
INSERT INTO public.revision VALUES
	(1, '2026-12-26 19:57:12.968593+00', 'IMPORT', 'edubase', 'allgroupsdata20261226.csv, alllinksdata20261226.csv, edubasealldata20261226.csv, governancealldata20261226.csv, links_edubasealldata20261226.csv'),
	(2, '2026-12-26 19:57:13.062862+00', 'CHANGE_REQUEST', 'back-office@example.org', ''),
	(3, '2026-12-26 19:57:13.07617+00', 'CHANGE_REQUEST', 'back-office@example.org', '');
INSERT INTO public.revision_counter VALUES
	(true, 3, '0bd4f642-f466-4dd2-98fb-e3ed4f543c35');
INSERT INTO public.river_job VALUES
	(2, 'available', 0, 25, NULL, '2026-12-26 19:57:12.969338+00', NULL, '2026-12-26 19:57:12.969338+00', 1, '{"revision": 1}', NULL, NULL, 'publish', '{}', 'default', '{}', NULL, NULL),
	(1, 'completed', 1, 1, '2026-12-26 19:57:12.936054+00', '2026-12-26 19:57:12.92392+00', '2026-12-26 19:57:12.982947+00', '2026-12-26 19:57:12.92392+00', 1, '{"run": 1}', '{vm_2026_12_26T19_57_12_926751}', NULL, 'import', '{}', 'run-1', '{}', NULL, NULL),
	(3, 'available', 0, 25, NULL, '2026-12-26 19:57:13.063831+00', NULL, '2026-12-26 19:57:13.063831+00', 1, '{"revision": 2}', NULL, NULL, 'publish', '{"origin": {"request_id": "19pgambrxptbs"}}', 'default', '{}', NULL, NULL),
	(4, 'available', 0, 25, NULL, '2026-12-26 19:57:13.076378+00', NULL, '2026-12-26 19:57:13.076378+00', 1, '{"revision": 3}', NULL, NULL, 'publish', '{"origin": {"request_id": "2rn2cb8xd9z9o"}}', 'default', '{}', NULL, NULL);
INSERT INTO public.river_migration VALUES
	('main', 1, '2026-12-26 19:11:28.77845+00'),
	('main', 2, '2026-12-26 19:11:28.780703+00'),
	('main', 3, '2026-12-26 19:11:28.788562+00'),
	('main', 4, '2026-12-26 19:11:28.789443+00'),
	('main', 5, '2026-12-26 19:11:28.792529+00'),
	('main', 6, '2026-12-26 19:11:28.799311+00'),
	('main', 7, '2026-12-26 19:11:28.800921+00'),
	('main', 8, '2026-12-26 19:11:28.805272+00');
INSERT INTO public.river_queue VALUES
	('run-1', '2026-12-26 19:57:12.930682+00', '{}', NULL, '2026-12-26 19:57:12.930682+00');
INSERT INTO public.user_activity OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-26 19:57:13.038301+00', NULL, 'operator', 'account.grant', 'back-office@example.org', 'back-office'),
	(2, '2026-12-26 19:57:13.043355+00', NULL, 'operator', 'token.create', 'back-office@example.org', 'token 1');
INSERT INTO public.user_groups VALUES
	('school', 'School', 'ESTABLISHMENT'),
	('trust', 'Trust', 'GROUP'),
	('local-authority', 'Local authority', 'LOCAL_AUTHORITY'),
	('dfe-academies', 'DfE academies team', 'NONE'),
	('dfe-maintained', 'DfE maintained schools team', 'NONE'),
	('dfe-independent', 'DfE independent schools team', 'NONE'),
	('back-office', 'Back office', 'NONE'),
	('ops', 'Operations', 'NONE'),
	('partner', 'Partner', 'NONE');
SELECT pg_catalog.setval('gias_sharing.publication_log_id_seq', 3, true);
SELECT pg_catalog.setval('public.accounts_id_seq', 1, true);
SELECT pg_catalog.setval('public.bulk_update_id_seq', 1, false);
SELECT pg_catalog.setval('public.change_request_comment_id_seq', 1, false);
SELECT pg_catalog.setval('public.change_request_transition_id_seq', 9, true);
SELECT pg_catalog.setval('public.change_set_id_seq', 3, true);
SELECT pg_catalog.setval('public.credentials_id_seq', 1, true);
SELECT pg_catalog.setval('public.emails_id_seq', 1, false);
SELECT pg_catalog.setval('public.extract_definitions_id_seq', 17, true);
SELECT pg_catalog.setval('public.extract_files_serial_seq', 1, false);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 19, true);
SELECT pg_catalog.setval('public.job_runs_id_seq', 1, true);
SELECT pg_catalog.setval('public.river_job_id_seq', 4, true);
SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);
SELECT pg_catalog.setval('public.sign_in_log_id_seq', 1, false);
SELECT pg_catalog.setval('public.ukprn_log_id_seq', 1, false);
SELECT pg_catalog.setval('public.user_activity_id_seq', 2, true);
ALTER TABLE ONLY gias_sharing.code_cache
    ADD CONSTRAINT code_cache_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gias_sharing.establishment_cache
    ADD CONSTRAINT establishment_cache_pkey PRIMARY KEY (urn);
ALTER TABLE ONLY gias_sharing.establishment_group_cache
    ADD CONSTRAINT establishment_group_cache_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY gias_sharing.establishment_link_cache
    ADD CONSTRAINT establishment_link_cache_pkey PRIMARY KEY (urn, linked_urn);
ALTER TABLE ONLY gias_sharing.group_link_cache
    ADD CONSTRAINT group_link_cache_pkey PRIMARY KEY (urn, uid);
ALTER TABLE ONLY gias_sharing.linked_group_cache
    ADD CONSTRAINT linked_group_cache_pkey PRIMARY KEY (uid, linked_uid);
ALTER TABLE ONLY gias_sharing.publication_log
    ADD CONSTRAINT publication_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gias_sharing.published
    ADD CONSTRAINT published_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY gias_sharing.staff_record_cache
    ADD CONSTRAINT staff_record_cache_pkey PRIMARY KEY (gid);
ALTER TABLE ONLY public.account_scopes
    ADD CONSTRAINT account_scopes_account_id_user_group_urn_uid_local_authorit_key UNIQUE NULLS NOT DISTINCT (account_id, user_group, urn, uid, local_authority_code);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_email_key UNIQUE (email);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_provider_identity_key UNIQUE (provider_identity);
ALTER TABLE ONLY public.approver_digest
    ADD CONSTRAINT approver_digest_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.bulk_update_message
    ADD CONSTRAINT bulk_update_message_pkey PRIMARY KEY (upload_id, line);
ALTER TABLE ONLY public.bulk_update
    ADD CONSTRAINT bulk_update_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.change_request_comment
    ADD CONSTRAINT change_request_comment_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.change_request
    ADD CONSTRAINT change_request_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.change_request_transition
    ADD CONSTRAINT change_request_transition_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.change_set
    ADD CONSTRAINT change_set_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.code
    ADD CONSTRAINT code_list_code_key UNIQUE (list, code);
ALTER TABLE ONLY public.code
    ADD CONSTRAINT code_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.companies_house_calls
    ADD CONSTRAINT companies_house_calls_pkey PRIMARY KEY (slot);
ALTER TABLE ONLY public.company_profiles
    ADD CONSTRAINT company_profiles_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.constituency_exclusions
    ADD CONSTRAINT constituency_exclusions_pkey PRIMARY KEY (urn);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deprecated_use
    ADD CONSTRAINT deprecated_use_coordinate_account_id_key UNIQUE NULLS NOT DISTINCT (coordinate, account_id);
ALTER TABLE ONLY public.details_confirmation
    ADD CONSTRAINT details_confirmation_pkey PRIMARY KEY (organisation, topic);
ALTER TABLE ONLY public.details_reminder
    ADD CONSTRAINT details_reminder_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.emails
    ADD CONSTRAINT emails_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.establishment_group
    ADD CONSTRAINT establishment_group_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.establishment_link
    ADD CONSTRAINT establishment_link_pkey PRIMARY KEY (urn, linked_urn);
ALTER TABLE ONLY public.establishment
    ADD CONSTRAINT establishment_pkey PRIMARY KEY (urn);
ALTER TABLE ONLY public.extract_definitions
    ADD CONSTRAINT extract_definitions_legacy_id_key UNIQUE (legacy_id);
ALTER TABLE ONLY public.extract_definitions
    ADD CONSTRAINT extract_definitions_name_key UNIQUE (name);
ALTER TABLE ONLY public.extract_definitions
    ADD CONSTRAINT extract_definitions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.extract_files
    ADD CONSTRAINT extract_files_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.extract_files
    ADD CONSTRAINT extract_files_serial_key UNIQUE (serial);
ALTER TABLE ONLY public.extract_verifications
    ADD CONSTRAINT extract_verifications_pkey PRIMARY KEY (file_id, attempt);
ALTER TABLE ONLY public.field_rule
    ADD CONSTRAINT field_rule_pkey PRIMARY KEY (record, field, applies_to);
ALTER TABLE ONLY public.field_rule_version
    ADD CONSTRAINT field_rule_version_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.governor
    ADD CONSTRAINT governor_pkey PRIMARY KEY (gid);
ALTER TABLE ONLY public.group_link
    ADD CONSTRAINT group_link_pkey PRIMARY KEY (uid, linked_uid);
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (revision, "position");
ALTER TABLE ONLY public.idempotent_call
    ADD CONSTRAINT idempotent_call_pkey PRIMARY KEY (actor, key);
ALTER TABLE ONLY public.imported_column
    ADD CONSTRAINT imported_column_pkey PRIMARY KEY (record, "position");
ALTER TABLE ONLY public.imported_column
    ADD CONSTRAINT imported_column_record_header_key UNIQUE (record, header);
ALTER TABLE ONLY public.imported_row
    ADD CONSTRAINT imported_row_pkey PRIMARY KEY (record, id, other_id);
ALTER TABLE ONLY public.job_attempts
    ADD CONSTRAINT job_attempts_pkey PRIMARY KEY (run_id, attempt);
ALTER TABLE ONLY public.job_file_chunks
    ADD CONSTRAINT job_file_chunks_pkey PRIMARY KEY (run_id, file, chunk);
ALTER TABLE ONLY public.job_runs
    ADD CONSTRAINT job_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_schedules
    ADD CONSTRAINT job_schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT membership_pkey PRIMARY KEY (urn, uid);
ALTER TABLE ONLY public.partner_usage
    ADD CONSTRAINT partner_usage_pkey PRIMARY KEY (account_id, day, interface, operation);
ALTER TABLE ONLY public.postcodes
    ADD CONSTRAINT postcodes_pkey PRIMARY KEY (postcode);
ALTER TABLE ONLY public.record_version
    ADD CONSTRAINT record_version_pkey PRIMARY KEY (record, id, other_id, revision);
ALTER TABLE ONLY public.registered_operations
    ADD CONSTRAINT registered_operations_pkey PRIMARY KEY (account_id, name, version);
ALTER TABLE ONLY public.revision_counter
    ADD CONSTRAINT revision_counter_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY public.revision
    ADD CONSTRAINT revision_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.river_job
    ADD CONSTRAINT river_job_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.river_leader
    ADD CONSTRAINT river_leader_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.river_migration
    ADD CONSTRAINT river_migration_pkey1 PRIMARY KEY (line, version);
ALTER TABLE ONLY public.river_notification
    ADD CONSTRAINT river_notification_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.river_queue
    ADD CONSTRAINT river_queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sign_in_log
    ADD CONSTRAINT sign_in_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_in_pages
    ADD CONSTRAINT sign_in_pages_pkey PRIMARY KEY (run_id, page);
ALTER TABLE ONLY public.spent_dfe_number
    ADD CONSTRAINT spent_dfe_number_pkey PRIMARY KEY (local_authority_code, establishment_number);
ALTER TABLE ONLY public.ukprn_log
    ADD CONSTRAINT ukprn_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ukrlp_claims
    ADD CONSTRAINT ukrlp_claims_pkey PRIMARY KEY (scope, ukprn, identifier);
ALTER TABLE ONLY public.user_activity
    ADD CONSTRAINT user_activity_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.user_groups
    ADD CONSTRAINT user_groups_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.watermarks
    ADD CONSTRAINT watermarks_pkey PRIMARY KEY (name);
CREATE UNIQUE INDEX code_cache_list_code_idx ON gias_sharing.code_cache USING btree (list, code);
CREATE INDEX establishment_link_cache_linked_urn_idx ON gias_sharing.establishment_link_cache USING btree (linked_urn);
CREATE INDEX group_link_cache_uid_idx ON gias_sharing.group_link_cache USING btree (uid);
CREATE INDEX linked_group_cache_linked_uid_idx ON gias_sharing.linked_group_cache USING btree (linked_uid);
CREATE INDEX staff_record_cache_uid_idx ON gias_sharing.staff_record_cache USING btree (uid) WHERE (uid IS NOT NULL);
CREATE INDEX staff_record_cache_urn_idx ON gias_sharing.staff_record_cache USING btree (urn) WHERE (urn IS NOT NULL);
CREATE INDEX account_scopes_user_group ON public.account_scopes USING btree (user_group);
CREATE UNIQUE INDEX accounts_user_name ON public.accounts USING btree (lower(COALESCE(user_name, email)));
CREATE INDEX bulk_update_message_gid_idx ON public.bulk_update_message USING btree (gid) WHERE (gid IS NOT NULL);
CREATE INDEX bulk_update_uploader_id_idx ON public.bulk_update USING btree (uploader, id);
CREATE INDEX change_request_comment_request_id_idx ON public.change_request_comment USING btree (request_id);
CREATE INDEX change_request_record_id_record_idx ON public.change_request USING btree (record_id, record);
CREATE INDEX change_request_set_id_idx ON public.change_request USING btree (set_id);
CREATE INDEX change_request_state_id_idx ON public.change_request USING btree (state, id) WHERE (state = ANY (ARRAY['DRAFT'::text, 'SUBMITTED'::text, 'APPROVED'::text]));
CREATE INDEX change_request_transition_set_id_idx ON public.change_request_transition USING btree (set_id);
CREATE INDEX change_set_proposer_idx ON public.change_set USING btree (proposer);
CREATE INDEX code_revision_idx ON public.code USING btree (revision);
CREATE INDEX credentials_account ON public.credentials USING btree (account_id, kind);
CREATE INDEX establishment_link_linked_urn_idx ON public.establishment_link USING btree (linked_urn);
CREATE INDEX establishment_local_authority_code_establishment_number_idx ON public.establishment USING btree (local_authority_code, establishment_number);
CREATE INDEX establishment_lower_idx ON public.establishment USING btree (lower(name));
CREATE INDEX extract_files_created_at_idx ON public.extract_files USING btree (created_at) WHERE (client IS NOT NULL);
CREATE INDEX extract_files_definition_id_serial_idx ON public.extract_files USING btree (definition_id, serial DESC);
CREATE INDEX extract_files_published ON public.extract_files USING btree (definition_id, format, serial DESC) WHERE (state = 'PUBLISHED'::text);
CREATE INDEX extract_files_run_id_idx ON public.extract_files USING btree (run_id);
CREATE INDEX extract_files_serial_idx ON public.extract_files USING btree (serial) WHERE is_stored;
CREATE INDEX governor_shared_from_gid_idx ON public.governor USING btree (shared_from_gid) WHERE (shared_from_gid IS NOT NULL);
CREATE INDEX governor_uid_idx ON public.governor USING btree (uid) WHERE (uid IS NOT NULL);
CREATE INDEX governor_urn_idx ON public.governor USING btree (urn) WHERE (urn IS NOT NULL);
CREATE INDEX group_link_linked_uid_idx ON public.group_link USING btree (linked_uid);
CREATE INDEX history_id_idx ON public.history USING btree (id) WHERE (record = 'governor'::text);
CREATE INDEX history_request_id_idx ON public.history USING btree (request_id) WHERE (request_id IS NOT NULL);
CREATE INDEX history_uid_idx ON public.history USING btree (uid) WHERE (uid IS NOT NULL);
CREATE INDEX history_urn_idx ON public.history USING btree (urn) WHERE (urn IS NOT NULL);
CREATE INDEX job_runs_by_job ON public.job_runs USING btree (job, id DESC);
CREATE INDEX job_runs_by_river_job ON public.job_runs USING btree (river_job_id);
CREATE UNIQUE INDEX job_runs_one_at_a_time ON public.job_runs USING btree (job) WHERE (exclusive AND (state = 'RUNNING'::text));
CREATE INDEX job_runs_unfinished ON public.job_runs USING btree (id) WHERE (finished_at IS NULL);
CREATE INDEX membership_uid_idx ON public.membership USING btree (uid);
CREATE INDEX record_version_record_other_id_idx ON public.record_version USING btree (record, other_id) WHERE (other_id <> 0);
CREATE INDEX record_version_record_uid_idx ON public.record_version USING btree (record, uid) WHERE (uid IS NOT NULL);
CREATE INDEX record_version_record_urn_idx ON public.record_version USING btree (record, urn) WHERE (urn IS NOT NULL);
CREATE INDEX registered_operations_aliases ON public.registered_operations USING gin (aliases);
CREATE UNIQUE INDEX registered_operations_hash ON public.registered_operations USING btree (hash, account_id) WHERE (removed_at IS NULL);
CREATE INDEX revision_applied_at_idx ON public.revision USING btree (applied_at);
CREATE INDEX river_job_args_index ON public.river_job USING gin (args);
CREATE INDEX river_job_kind ON public.river_job USING btree (kind);
CREATE INDEX river_job_metadata_index ON public.river_job USING gin (metadata);
CREATE INDEX river_job_prioritized_fetching_index ON public.river_job USING btree (state, queue, priority, scheduled_at, id);
CREATE INDEX river_job_state_and_finalized_at_index ON public.river_job USING btree (state, finalized_at) WHERE (finalized_at IS NOT NULL);
CREATE UNIQUE INDEX river_job_unique_idx ON public.river_job USING btree (unique_key) WHERE ((unique_key IS NOT NULL) AND (unique_states IS NOT NULL) AND public.river_job_state_in_bitmask(unique_states, state));
CREATE INDEX river_notification_created_at_idx ON public.river_notification USING btree (created_at);
CREATE INDEX river_notification_topic_id_idx ON public.river_notification USING btree (topic, id);
CREATE INDEX sign_in_log_run_id_id_idx ON public.sign_in_log USING btree (run_id, id);
CREATE INDEX ukprn_log_run_id_idx ON public.ukprn_log USING btree (run_id);
CREATE INDEX user_activity_account ON public.user_activity USING btree (account_id, id);
CREATE INDEX user_activity_subject ON public.user_activity USING btree (subject, id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.history FOR EACH STATEMENT EXECUTE FUNCTION public.keep_the_past();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.record_version FOR EACH STATEMENT EXECUTE FUNCTION public.keep_the_past();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.revision FOR EACH STATEMENT EXECUTE FUNCTION public.keep_the_past();
ALTER TABLE ONLY public.account_scopes
    ADD CONSTRAINT account_scopes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.account_scopes
    ADD CONSTRAINT account_scopes_user_group_fkey FOREIGN KEY (user_group) REFERENCES public.user_groups(code);
ALTER TABLE ONLY public.bulk_update
    ADD CONSTRAINT bulk_update_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.bulk_update
    ADD CONSTRAINT bulk_update_reverses_id_fkey FOREIGN KEY (reverses_id) REFERENCES public.bulk_update(id);
ALTER TABLE ONLY public.bulk_update
    ADD CONSTRAINT bulk_update_set_id_fkey FOREIGN KEY (set_id) REFERENCES public.change_set(id);
ALTER TABLE ONLY public.change_request_transition
    ADD CONSTRAINT change_request_transition_set_id_fkey FOREIGN KEY (set_id) REFERENCES public.change_set(id);
ALTER TABLE ONLY public.change_set
    ADD CONSTRAINT change_set_proposer_account_id_fkey FOREIGN KEY (proposer_account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.deprecated_use
    ADD CONSTRAINT deprecated_use_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.details_reminder
    ADD CONSTRAINT details_reminder_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.emails
    ADD CONSTRAINT emails_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.extract_definitions
    ADD CONSTRAINT extract_definitions_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.extract_definitions
    ADD CONSTRAINT extract_definitions_run_as_id_fkey FOREIGN KEY (run_as_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.extract_files
    ADD CONSTRAINT extract_files_definition_id_fkey FOREIGN KEY (definition_id) REFERENCES public.extract_definitions(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.extract_files
    ADD CONSTRAINT extract_files_run_as_id_fkey FOREIGN KEY (run_as_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.extract_files
    ADD CONSTRAINT extract_files_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.job_runs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.extract_verifications
    ADD CONSTRAINT extract_verifications_file_id_fkey FOREIGN KEY (file_id) REFERENCES public.extract_files(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.field_rule
    ADD CONSTRAINT field_rule_owner_fkey FOREIGN KEY (owner) REFERENCES public.user_groups(code);
ALTER TABLE ONLY public.job_attempts
    ADD CONSTRAINT job_attempts_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.job_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.partner_usage
    ADD CONSTRAINT partner_usage_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.registered_operations
    ADD CONSTRAINT registered_operations_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.ukprn_log
    ADD CONSTRAINT ukprn_log_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.job_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.user_activity
    ADD CONSTRAINT user_activity_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
