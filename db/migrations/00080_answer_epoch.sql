-- +goose Up
-- Counts the changes, outside the register, that can alter a public answer. Nodes drop their cached answers when the
-- sum moves. Each table has its own row, so that a long load of one does not hold up a change to another.
create table answer_epoch (
    subject text primary key,
    epoch integer not null default 0
);
insert into answer_epoch (subject) values ('postcodes'), ('registered_operations'), ('accounts');

-- +goose StatementBegin
create function raise_answer_epoch() returns trigger language plpgsql as $$
begin
    update answer_epoch set epoch = epoch + 1 where subject = tg_table_name;
    perform pg_notify('gias_published', '');
    return null;
end
$$;
-- +goose StatementEnd

create trigger outdates_answers after insert or update or delete or truncate on postcodes
for each statement execute function raise_answer_epoch();

create trigger outdates_answers after update on registered_operations
for each row when (old.is_public and old.removed_at is null and (not new.is_public or new.removed_at is not null))
execute function raise_answer_epoch();

-- The public cannot run the operations of a disabled account.
create trigger outdates_answers after update on accounts
for each row when (old.disabled_at is null and new.disabled_at is not null)
execute function raise_answer_epoch();
