-- +goose Up
-- +goose StatementBegin
-- Those who wait for the requests' lock keep watch, as in await_revision_lock.
create function take_request_turn() returns bigint language plpgsql set lock_timeout = '2s' as $$
declare
    taken bigint;
begin
    loop
        begin
            update request_turn set turn = turn + 1 returning turn into taken;
            return taken;
        exception when lock_not_available then
            perform end_silent_processes(true);
        end;
    end loop;
end
$$;
-- +goose StatementEnd
