-- +goose Up
-- When each organisation last said that its details, or its governance, were up to date.
create table details_confirmation (
    organisation text not null,
    topic text not null,
    confirmed_at timestamptz not null,
    actor text not null,
    primary key (organisation, topic)
);

create table details_reminder (
    account_id bigint primary key references accounts,
    sent_at timestamptz not null
);
