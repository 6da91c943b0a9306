-- name: RevisionGet :one
select revision, identity from revision_counter;
