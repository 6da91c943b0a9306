-- +goose Up
-- Counts the times that writing has begun. An export keeps its row across attempts, and only the latest may write to it.
alter table extract_files add column attempt integer not null default 0;
