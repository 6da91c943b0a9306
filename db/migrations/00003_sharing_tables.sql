-- +goose Up
-- The public part of the register, as of the published revision.
create schema gias_sharing;

create table gias_sharing.published (
    singleton boolean primary key default true check (singleton),
    revision integer not null default 0,
    -- Raised to make every node drop what it has cached.
    cache_epoch integer not null default 0
);
insert into gias_sharing.published default values;

create table gias_sharing.publication_log (
    id bigint generated always as identity primary key,
    is_refresh boolean not null,
    from_revision integer not null,
    to_revision integer not null,
    started_at timestamptz not null,
    finished_at timestamptz not null,
    -- Rows removed from and written to each table. A changed row counts as both.
    counts jsonb not null
);

create table gias_sharing.code_cache (
    id integer not null,
    list text not null,
    code text not null,
    name text not null,
    legacy_id integer,
    parent_code text,
    is_retired boolean not null,
    revision integer not null,
    primary key (id)
);
create unique index on gias_sharing.code_cache (list, code);

create table gias_sharing.establishment_cache (
    urn integer not null,
    name text not null,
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
    revision integer not null,
    primary key (urn)
);

create table gias_sharing.establishment_group_cache (
    uid integer not null,
    name text not null,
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
    revision integer not null,
    primary key (uid)
);

create table gias_sharing.group_link_cache (
    urn integer not null,
    uid integer not null,
    joined_date date,
    left_date date,
    is_lead_centre boolean,
    revision integer not null,
    primary key (urn, uid)
);
create index on gias_sharing.group_link_cache (uid);

create table gias_sharing.establishment_link_cache (
    urn integer not null,
    linked_urn integer not null,
    type_code text,
    established_date date,
    revision integer not null,
    primary key (urn, linked_urn)
);
create index on gias_sharing.establishment_link_cache (linked_urn);

create table gias_sharing.linked_group_cache (
    uid integer not null,
    linked_uid integer not null,
    type_code text,
    established_date date,
    revision integer not null,
    primary key (uid, linked_uid)
);
create index on gias_sharing.linked_group_cache (linked_uid);

create table gias_sharing.staff_record_cache (
    gid integer not null,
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
    is_current boolean not null,
    shared_from_gid integer,
    revision integer not null,
    primary key (gid)
);
create index on gias_sharing.staff_record_cache (urn) where urn is not null;
create index on gias_sharing.staff_record_cache (uid) where uid is not null;
