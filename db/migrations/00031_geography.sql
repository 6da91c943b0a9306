-- +goose Up

-- The ONS Postcode Directory. It is public reference data, and no part of the register's history.
create table postcodes (
    postcode text collate "C" primary key,
    is_terminated boolean not null,
    -- On the British National Grid, so null in Northern Ireland.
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

-- Establishments whose constituency does not follow their postcode.
create table constituency_exclusions (
    urn integer primary key,
    reason text not null,
    added_by text not null,
    added_at timestamptz not null default now()
);

-- +goose Down
drop table constituency_exclusions, postcodes;
