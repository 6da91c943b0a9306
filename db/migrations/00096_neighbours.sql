-- +goose Up
-- An establishment can take its position from another with the same postcode.
create index on establishment (postcode);
