-- name: GovernorListDue :many
-- Those whose term has begun or ended, or ended too long ago to be public, and whose record does not yet say so.
select gid from governor
where is_current and (term_end_date < (@today::text)::date or appointed_date > (@today::text)::date)
   or is_upcoming and (term_end_date < (@today::text)::date or appointed_date <= (@today::text)::date)
   or is_public and term_end_date < (@earliest_public::text)::date
order by gid;
