-- +goose Up
-- A National Grid reference as degrees of WGS 84, longitude first. It is internal/base/osgrid's method, and a test holds the two together.
-- +goose StatementBegin
create function gias_sharing.wgs84(easting integer, northing integer) returns point
language plpgsql immutable strict parallel safe as $$
declare
    -- The Airy 1830 ellipsoid, the grid's projection of it, and the ellipsoid of WGS 84.
    a constant float8 := 6377563.396;
    b constant float8 := 6356256.909;
    e2 constant float8 := 1 - b * b / (a * a);
    n constant float8 := (a - b) / (a + b);
    scale constant float8 := 0.9996012717;
    origin constant float8 := radians(49);
    wgs_a constant float8 := 6378137;
    wgs_e2 constant float8 := 1 - (6356752.3141::float8 / wgs_a) ^ 2;
    -- The Helmert transformation's rotations and scale.
    rx constant float8 := radians(0.1502::float8 / 3600);
    ry constant float8 := radians(0.2470::float8 / 3600);
    rz constant float8 := radians(0.8421::float8 / 3600);
    s constant float8 := 1 - 20.4894e-6;
    lat float8 := origin;
    lon float8; nu float8; ratio float8; t2 float8; x float8; x2 float8; y float8; z float8; p float8;
begin
    for pass in 1..5 loop
        lat := lat + (northing::float8 + 100000 - b * scale * (
            (1 + n + 1.25 * (n * n + n * n * n)) * (lat - origin)
            - (3 * n + 3 * n * n + 2.625 * n * n * n) * sin(lat - origin) * cos(lat + origin)
            + 1.875 * (n * n + n * n * n) * sin(2 * (lat - origin)) * cos(2 * (lat + origin))
            - 35 * n * n * n / 24 * sin(3 * (lat - origin)) * cos(3 * (lat + origin)))) / (a * scale);
    end loop;
    nu := scale * a / sqrt(1 - e2 * sin(lat) ^ 2);
    ratio := (1 - e2 * sin(lat) ^ 2) / (1 - e2);
    t2 := tan(lat) ^ 2;
    x := (easting::float8 - 400000) / nu;
    x2 := x * x;
    lon := radians(-2) + x / cos(lat)
        * (1 - x2 * ((ratio + 2 * t2) / 6 - x2 * ((5 + t2 * (28 + 24 * t2)) / 120 - x2 * (61 + t2 * (662 + t2 * (1320 + 720 * t2))) / 5040)));
    lat := lat - tan(lat) * ratio * x2 * (0.5 - x2 * ((5 + 3 * t2 + (ratio - 1) * (1 - 9 * t2)) / 24 - x2 * (61 + t2 * (90 + 45 * t2)) / 720));

    nu := a / sqrt(1 - e2 * sin(lat) ^ 2);
    x := nu * cos(lat) * cos(lon);
    y := nu * cos(lat) * sin(lon);
    z := (1 - e2) * nu * sin(lat);
    x2 := 446.448 + s * x - rz * y + ry * z;
    p := -125.157 + rz * x + s * y - rx * z;
    z := 542.060 - ry * x + rx * y + s * z;

    lon := atan2(p, x2);
    p := sqrt(x2 * x2 + p * p);
    lat := atan2(z, p * (1 - wgs_e2));
    lat := atan2(z + wgs_e2 * wgs_a / sqrt(1 - wgs_e2 * sin(lat) ^ 2) * sin(lat), p);
    return point(round(degrees(lon) * 1e6) / 1e6, round(degrees(lat) * 1e6) / 1e6);
end
$$;
-- +goose StatementEnd

-- Each view keeps its columns and its grants, and gains others at its end.
-- +goose StatementBegin
do $$
declare
    widen constant text := 'create or replace view %1$s as select r.*, %2$s from (%3$s) r';
    establishments constant regclass := 'gias_sharing.vw_establishment_cache_public';
    groups constant regclass := 'gias_sharing.vw_establishment_group_cache_public';
begin
    execute format(widen, establishments, $columns$
        (gias_sharing.wgs84(r.easting, r.northing))[1] as latitude,
        (gias_sharing.wgs84(r.easting, r.northing))[0] as longitude,
        coalesce(r.status_code in ('1', '3'), false) as is_open,
        r.local_authority_code || '/' || repeat('0', 4 - length(r.establishment_number::text)) || r.establishment_number::text as dfe_number
    $columns$, rtrim(pg_get_viewdef(establishments), ';'));
    execute format(widen, groups, $columns$
        coalesce(r.status_code in ('OPEN', 'PROPOSED_TO_CLOSE'), false) as is_open
    $columns$, rtrim(pg_get_viewdef(groups), ';'));
end
$$;
-- +goose StatementEnd
