-- +goose Up
-- Emails that wait to be sent. Their text is here and not in the job, whose arguments ops can read.
create table emails (
    id bigint generated always as identity primary key,
    account_id bigint not null references accounts,
    subject text not null,
    body text not null,
    path text not null,
    created_at timestamptz not null default now()
);
