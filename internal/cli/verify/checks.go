package verify

import (
	"fmt"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// check is a statement that selects what is wrong: revisions, or the keys of a table's records.
type check struct {
	name      string
	derived   bool
	revisions string
	records   func(*register.Table) string
}

var checks = []check{
	{name: "no revision is missing, and each has its whole history", revisions: `
		select revision, 0, 0
		from (
			select generate_series(lower(run), upper(run) - 1) as revision, true as due
			from revision_counter, unnest(int4multirange(int4range(1, revision + 1)) - skipped) run
		) counted
		full join revision using (revision)
		full join (select revision, count(*) = max(position) as whole from history group by revision) entries using (revision)
		where due is null or applied_at is null or whole is not true`},
	{name: "history accounts for every record", records: unaccounted},
	{name: "each change leads from one version to the next", records: brokenChains},
	{name: "the sharing projection equals the register", derived: true, records: misprojected},
}

// keyOf names a table's key as history does.
func keyOf(table *register.Table) string {
	parts := []any{0, 0, 0}
	for i, field := range table.Fields[:table.KeyFields] {
		parts[i] = field.Column
	}
	return fmt.Sprintf("%v as id, %v as other_id, %v as spell", parts...)
}

// unaccounted selects the records that are not as their last entry left them. The standard codes have none.
func unaccounted(table *register.Table) string {
	return fmt.Sprintf(`
		select id, other_id, spell
		from (select %s, revision from %s) held
		full join (
			select distinct on (id, other_id, spell) id, other_id, spell, revision, kind from history h where record = '%[2]s' and `+workflow.IsStored+`
			order by id, other_id, spell, revision desc, position desc
		) last using (id, other_id, spell)
		where held.revision is distinct from case when kind is distinct from 'WITHDRAWN' then coalesce(last.revision, 0) end`,
		keyOf(table), table.Name)
}

// brokenChains replays each revision's edits on the version before, and selects the records for which that
// does not give the version after, or the present row. Versions hold no private fields, and erased ones nothing.
func brokenChains(table *register.Table) string {
	names := recordsql.List(table.Public, func(field *register.Field) string { return "'" + field.Name + "'" })
	return fmt.Sprintf(`
		with edits as (
			select id, other_id, spell, revision,
				jsonb_object_agg(field, new_value order by position) filter (where field = any(array[%[3]s])) as fields
			from history h where record = '%[2]s' and `+workflow.IsStored+`
			group by id, other_id, spell, revision having bool_and(kind not in ('CREATED', 'WITHDRAWN'))
		)
		select distinct e.id, e.other_id, e.spell
		from edits e
		left join record_version before
			on (before.record, before.id, before.other_id, before.spell, before.until_revision) = ('%[2]s', e.id, e.other_id, e.spell, e.revision)
		left join record_version after
			on (after.record, after.id, after.other_id, after.spell, after.revision) = ('%[2]s', e.id, e.other_id, e.spell, e.revision)
		left join (select %[1]s, revision, array[%[4]s] as texts from %[2]s) held
			on (held.id, held.other_id, held.spell, held.revision) = (e.id, e.other_id, e.spell, e.revision)
		where before.id is null or before.fields is not null and jsonb_strip_nulls(before.fields || coalesce(e.fields, '{}'))
			is distinct from coalesce(after.fields, jsonb_strip_nulls(jsonb_object(array[%[3]s], held.texts)))`,
		keyOf(table), table.Name, names, recordsql.AsText(table.Public))
}

// misprojected leaves out the records whose latest change is still to be published.
func misprojected(table *register.Table) string {
	return fmt.Sprintf(`
		select id, other_id, spell
		from (select %[1]s, md5(row(%[4]s, revision)::text) as digest from %[2]s where is_public) held
		full join (select %[1]s, md5(row(%[4]s, revision)::text) as digest from gias_sharing.%[3]s) shared using (id, other_id, spell)
		where held.digest is distinct from shared.digest
		except
		select id, other_id, spell from history where record = '%[2]s' and revision > (select revision from gias_sharing.published)`,
		keyOf(table), table.Name, table.Cache, recordsql.Columns("", table.Public))
}
