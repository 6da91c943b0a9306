package feed

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// path goes through the changes that pass one part of a filter, by an index that has them in order.
// Its cost depends on the size of a batch and on its probes, and not on how much history there is.
type path interface {
	// positions returns SQL for the revision and position of at least the batch's changes.
	positions(s *statement) string
	// probes is how many places in the index it must look at, however few changes it finds.
	probes() int
}

// paths returns a path for each part of the filter, the likeliest to be rare first.
func (m *matcher) paths() (paths []path) {
	if m.namesRecords() {
		paths = append(paths, either{byURN(m.URNs), byUID(m.UIDs), keyed[int]{key: "h.id", also: "h.record = 'governor'", values: m.GIDs}})
	}
	if len(m.TrustUIDs) > 0 {
		paths = append(paths, either{byUID(m.TrustUIDs), byURN(m.ties.groups.members(m.TrustUIDs))})
	}
	if len(m.LocalAuthorityCodes) > 0 {
		paths = append(paths, byURN(m.ties.authorities.members(m.LocalAuthorityCodes)))
	}
	for i := range paths {
		paths[i] = append(m.belongingToAll(), paths[i])
	}
	if len(m.Fields) > 0 {
		paths = append(paths, keyed[string]{key: "h.field", values: m.Fields})
	}
	if len(m.Kinds) > 0 || len(m.Tables) < len(register.Tables) {
		paths = append(paths, byKind(m.allowsKind))
	}
	if len(m.Sources) > 0 {
		paths = append(paths, bySource(m.Sources))
	}
	return paths
}

// belongingToAll goes through the changes that pass whichever records, trusts and authorities a filter names.
func (m *matcher) belongingToAll() (paths either) {
	if !m.Brief {
		paths = append(paths, byKind(func(table *register.Table, kind register.ChangeKind) bool {
			return table == register.CodeEntries && kind != register.Withdrawn && m.allowsKind(table, kind)
		}))
	}
	if m.keepsMoves {
		paths = append(paths, keyed[string]{key: "h.field", values: movingFields})
	}
	return paths
}

// batch asks for the next changes along a path.
type batch struct {
	after       Position
	upTo        int
	newestFirst bool
	size        int
	// skipsNewCodes saves reading the many entries that the filter would not match.
	skipsNewCodes bool
}

// read returns fewer changes than the batch's size only at the end of the path.
func (b batch) read(ctx context.Context, db recordsql.Querier, along path) ([]*Change, error) {
	s := &statement{batch: b, beyond: ">", notPast: "<="}
	if b.newestFirst {
		s.beyond, s.notPast, s.direction = "<", ">=", " desc"
	}
	sql := fmt.Sprintf(`
		select h.revision, h.position, h.kind, r.source, r.applied_at, h.record, h.id, h.other_id, h.spell, h.urn, h.uid,
			h.field, h.old_value, h.new_value,
			(select list from gias_sharing.vw_code_cache_public where id = h.id and h.record = 'code'),
			(select code from gias_sharing.vw_code_cache_public where id = h.id and h.record = 'code')
		from (select * from (%s) h order by %s limit %d) p,
			lateral (select * from gias_sharing.vw_history_public where revision = p.revision and position = p.position limit 1) h,
			lateral (select * from gias_sharing.vw_revision_public where revision = p.revision limit 1) r
		order by %[2]s`, along.positions(s), s.order(), b.size)

	rows, _ := db.Query(ctx, sql, append([]any{pgx.QueryExecModeExec}, s.args...)...)
	changes, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (*Change, error) {
		c, record := &Change{}, ""
		err := row.Scan(&c.Revision, &c.Index, &c.Kind, &c.Source, &c.AppliedAt, &record, &c.Key.ID, &c.Key.Other, &c.Key.Spell, &c.URN, &c.UID,
			&c.Field, &c.OldValue, &c.NewValue, &c.Lookup, &c.Code)
		c.Table = register.TableNamed(record)
		return c, err
	})
	if err != nil {
		return nil, fmt.Errorf("read the public history: %w", err)
	}
	return changes, nil
}

// statement holds the parts of a batch's SQL that depend on its direction, and its arguments.
type statement struct {
	batch

	beyond, notPast, direction string
	args                       []any
}

func (s *statement) bind(value any) string {
	s.args = append(s.args, value)
	return fmt.Sprint("$", len(s.args))
}

func (s *statement) order(leading ...string) string {
	return strings.Join(append(leading, "h.revision", "h.position"), s.direction+", ") + s.direction
}

func (s *statement) worthReading() string {
	if s.skipsNewCodes {
		return "(record <> 'code' or kind = 'UPDATED')"
	}
	return "true"
}

// everything is the path of a filter with no parts.
type everything struct{}

func (everything) probes() int { return 0 }

func (everything) positions(s *statement) string {
	return fmt.Sprintf(`select revision, position from gias_sharing.vw_history_public
		where (revision, position) %s (%d, %d) and revision <= %d and %s`,
		s.beyond, s.after.Revision, s.after.Index, s.upTo, s.worthReading())
}

// keyed goes through the changes whose key has one of some values. There must be an index on the key, the revision and the position.
type keyed[T int | string] struct {
	key string
	// also is the condition of a partial index.
	also   string
	values []T
}

func byURN(urns []int) path { return keyed[int]{key: "h.urn", values: urns} }

func byUID(uids []int) path { return keyed[int]{key: "h.uid", values: uids} }

func byKind(wanted func(*register.Table, register.ChangeKind) bool) path {
	kinds := keyed[string]{key: `(h.record || h.kind) collate "C"`}
	for _, table := range register.Tables {
		for _, kind := range []register.ChangeKind{register.Created, register.Updated, register.Withdrawn} {
			if wanted(table, kind) {
				kinds.values = append(kinds.values, table.Name+string(kind))
			}
		}
	}
	return kinds
}

func (k keyed[T]) probes() int { return len(k.values) }

// positions finds each value's next change, and then reads on from those values that come soon enough to count.
func (k keyed[T]) positions(s *statement) string {
	// With "=", the planner might walk all history in order, in the hope of meeting the value soon.
	next := fmt.Sprintf(`select h.revision, h.position from gias_sharing.vw_history_public h
		where (%[1]s, h.revision, h.position) %[2]s (k.value, %[3]d, %[4]d) and %[1]s %[5]s k.value and h.revision <= %[6]d and %[7]s
		order by %[8]s`, k.key, s.beyond, s.after.Revision, s.after.Index, s.notPast, s.upTo, cmp.Or(k.also, "true"), s.order(k.key))
	element := "integer"
	if _, isText := any(k.values).([]string); isText {
		element = "text"
	}
	soonest := fmt.Sprintf("unnest(%s::%s[]) k(value)", s.bind(k.values), element)
	if len(k.values) > s.size {
		soonest = fmt.Sprintf("(select k.value from %s, lateral (%s limit 1) h order by %s limit %d) k", soonest, next, s.order(), s.size)
	}
	return fmt.Sprintf("select h.* from %s, lateral (%s limit %d) h", soonest, next, s.size)
}

// either goes through the changes that are on any of its paths.
type either []path

func (e either) probes() (probes int) {
	for _, part := range e {
		probes += part.probes()
	}
	return probes
}

func (e either) positions(s *statement) string {
	var parts []string
	for _, part := range slices.DeleteFunc(slices.Clone(e), func(part path) bool { return part.probes() == 0 }) {
		parts = append(parts, part.positions(s))
	}
	if len(parts) == 0 {
		return e[0].positions(s)
	}
	return strings.Join(parts, " union ")
}

// bySource goes through the revisions from some sources.
type bySource []register.Source

func (b bySource) probes() int { return len(b) }

func (b bySource) positions(s *statement) string {
	sources := make([]string, len(b))
	for i, source := range b {
		sources[i] = string(source)
	}
	start := 0
	if s.newestFirst {
		start = register.MaxID
	}
	return fmt.Sprintf(`select r.revision, h.position from gias_sharing.vw_revision_public r, lateral (
			select position from gias_sharing.vw_history_public
			where revision = r.revision and position %[1]s case r.revision when %[2]d then %[3]d else %[4]d end and %[5]s
			order by position%[6]s limit %[7]d) h
		where r.source = any(%[8]s::text[]) and r.revision %[1]s= %[2]d and r.revision <= %[9]d`,
		s.beyond, s.after.Revision, s.after.Index, start, s.worthReading(), s.direction, s.size, s.bind(sources), s.upTo)
}
