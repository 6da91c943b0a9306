-- Browsing, with facets from materialised roll-ups.

create function browse(authorities text[], phases text[]) returns setof establishment language sql stable as $$
    select * from peer.establishment
    where is_open and local_authority_code = any (authorities) and (phases is null or phase_code = any (phases))
    order by sort_name, urn
$$;

create materialized view peer_private.rollup as
select local_authority_code, phase_code, type_code, count(*)::integer as count
from establishment where is_open group by 1, 2, 3 order by 1, 2, 3;
create index on rollup (local_authority_code);

create materialized view peer_private.authority_rollup as
select phase_code, code, name, sum(count)::integer as count
from rollup join local_authority on code = local_authority_code group by 1, 2, 3;

create type facet_value as (code text, name text, count integer);

create function type_facet(authorities text[], phases text[]) returns setof facet_value language sql stable as $$
    select code, name, sum(count)::integer from peer_private.rollup join peer.establishment_type on code = type_code
    where local_authority_code = any (authorities) and (phases is null or phase_code = any (phases))
    group by code order by 3 desc, name collate "C", code collate "C"
$$;

create function phase_facet(authorities text[]) returns setof facet_value language sql stable as $$
    select code, name, sum(count)::integer from peer_private.rollup join peer.phase on code = phase_code
    where local_authority_code = any (authorities)
    group by code order by 3 desc, name collate "C", code collate "C"
$$;

create function authority_facet(phases text[]) returns setof facet_value language sql stable as $$
    select code, name, sum(count)::integer from peer_private.authority_rollup
    where phases is null or phase_code = any (phases)
    group by code, name order by 3 desc, name collate "C", code collate "C" limit 250
$$;

-- Finding, by full-text search, with a word list for typos.

create extension if not exists fuzzystrmatch schema public;

create temporary table token on commit drop as
select distinct urn, word collate "C"
from establishment e left join local_authority a on code = local_authority_code,
    string_to_table(fold(concat_ws(' ', e.name, town, locality, a.name, postcode)), ' ') word;

-- The beginnings of words are indexed too, marked with an underscore, as GIN is slow at matching prefixes.
create table peer_private.document as
select urn, is_open, length(name) as name_length, words
from establishment join (
    select urn, array_to_tsvector(array_agg(case i when 0 then word else left(word, i) || '_' end)) as words
    from token, generate_series(0, length(word)) i group by urn
) indexed using (urn);
create index on document using gin (words) with (fastupdate = off);

-- Two words that are one typo apart share a form: the word itself, or the word less a letter.
create function peer_private.forms(word text) returns setof text language sql immutable as $$
    select overlay(word placing '' from i for 1) from generate_series(1, length(word) + 1) i
$$;

create table peer_private.spelling as
select distinct forms(word) collate "C" as form, word from (select distinct word from token) words where word !~ '\d';
alter table spelling add primary key (form, word);

-- The last word may be unfinished. Any other that is not on the list stands for those that are a typo away.
create function peer_private.parse(search text) returns tsquery language plpgsql stable as $$
declare
    words text[] := string_to_array(peer_private.fold(search), ' ');
    wanted tsquery := (words[cardinality(words)] || '_')::tsquery;
    typed text;
begin
    foreach typed in array trim_array(words, 1) loop
        if not exists (select from peer_private.spelling where form = typed and word = typed) then
            select coalesce(string_agg(distinct word, '|'), typed) into typed from peer_private.spelling
            where form = any (array(select peer_private.forms(typed))) and public.levenshtein(word, typed) = 1;
        end if;
        wanted := wanted && typed::tsquery;
    end loop;
    return wanted;
end $$;

-- Each hit carries the count, where a connection would search a second time for it.
create type hit as (total_count integer, urn integer, name text, is_open boolean, town text, postcode text);

create function find(search text) returns setof hit language plpgsql stable rows 10 as $$
declare
    wanted tsquery := peer_private.parse(search);
begin
    return query
    select best.total::integer, urn, e.name, e.is_open, e.town, e.postcode
    from (
        select urn, name_length, count(*) over () as total from peer_private.document
        where words @@ wanted order by is_open desc, name_length, urn limit 10
    ) best join peer.establishment e using (urn)
    order by e.is_open desc, name_length, urn;
end $$;
