package importer

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// plan is what an import has to do to one table, found by comparing the files with the last import.
type plan struct {
	*shape

	sources []*source
	// index describes every row that earlier imports kept.
	index map[register.Key]kept
	// named holds the keys that the files give, and so do not lack.
	named map[register.Key]bool
	// owners lists the files that speak of each establishment or group, or of its relations.
	owners map[owner][]*source
	// earlier holds the claims of earlier imports, of which lastDay is the latest, and claims those of this one.
	earlier, claims claims
	lastDay         register.Date
	// typeOf holds the type of every establishment or group, if the table's parts depend on it.
	typeOf map[int]string
	spells spellBook
	// tasks are in order of key.
	tasks []task
	// names counts the names that complete files give to each code.
	names codeNames
}

// kept describes a row of an earlier import.
type kept struct {
	urn, uid  int
	isWaiting bool
}

func (k kept) owner() owner { return ownerOf(k.urn, k.uid) }

// task is a record whose imported row is new or different.
type task struct {
	// row's cells are all that imports have said about the record, this one included.
	row

	// last is what they had said before.
	last string
	// onlyIfMissing marks a group that is known only from a membership.
	onlyIfMissing bool
	// isKnownNewer means that the row's own LastChangedDate has moved on.
	isKnownNewer bool
}

func (r *run) plan(ctx context.Context, sources []*source) ([]*plan, error) {
	var plans []*plan
	for _, table := range register.Tables[1:] {
		own := slices.DeleteFunc(slices.Clone(sources), func(s *source) bool { return s.table != table })
		if table == register.Memberships {
			plans = append(plans, r.planByDay(table, own)...)
			continue
		}
		p := r.newPlan(table, own)
		if err := r.findTasks(ctx, p); err != nil {
			return nil, err
		}
		if table == register.Groups {
			r.addImplied(p, sources)
		}
		plans = append(plans, p)
	}
	return plans, nil
}

func (r *run) newPlan(table *register.Table, sources []*source) *plan {
	return &plan{
		shape: r.shapes[table], sources: sources, index: map[register.Key]kept{}, named: map[register.Key]bool{},
		owners: map[owner][]*source{}, claims: claims{},
	}
}

// planByDay gives each day's files a plan, oldest first, so that a series gathers the spells that it would one by one.
func (r *run) planByDay(table *register.Table, sources []*source) []*plan {
	plans := []*plan{r.newPlan(table, nil)}
	for i, s := range sources {
		if i > 0 && s.day != sources[i-1].day {
			plans = append(plans, r.newPlan(table, nil))
		}
		last := plans[len(plans)-1]
		last.sources = append(last.sources, s)
	}
	return plans
}

// waitsForGroups is true of memberships: which of them a file speaks for depends on the types of their
// groups, which the same import may bring.
func (p *plan) waitsForGroups() bool { return p.table == register.Memberships }

func (r *run) findTasks(ctx context.Context, p *plan) error {
	if err := r.readIndex(ctx, p); err != nil {
		return err
	}
	if p.table == register.Memberships {
		if err := r.numberSpells(ctx, p); err != nil {
			return err
		}
	}
	if err := r.findParts(ctx, p); err != nil {
		return err
	}
	r.noteOwners(p)
	if err := r.compare(ctx, p, r.latestRows(p)); err != nil {
		return err
	}
	if err := r.addWaiting(ctx, p); err != nil {
		return err
	}
	r.total += int64(len(p.tasks))
	return nil
}

// addImplied adds the groups that only files of memberships describe, as the latest of those does.
func (r *run) addImplied(p *plan, sources []*source) {
	for _, file := range slices.Backward(sources) {
		claim := &claim{day: file.day, topics: file.groupFields}
		for _, group := range file.groups {
			if p.named[group.key] {
				continue
			}
			p.named[group.key] = true
			if !r.Overwrite && p.earlier.hold(unlisted, everything, file.day) {
				continue
			}
			if _, isKept := p.index[group.key]; !isKept {
				p.claims.add(group.owner(), claim)
			}
			p.tasks = append(p.tasks, task{row: group, onlyIfMissing: true})
			r.total++
		}
	}
}

func (r *run) readIndex(ctx context.Context, p *plan) error {
	rows, err := r.queries.ImportedRowIndex(ctx, p.table.Name)
	if err != nil {
		return fmt.Errorf("read the last import: %w", err)
	}
	for _, row := range rows {
		p.index[register.Key{ID: int(row.ID), Other: int(row.OtherID), Spell: int(row.Spell)}] = kept{urn: int(row.URN), uid: int(row.UID), isWaiting: row.IsWaiting}
	}
	p.earlier, err = loadClaims(ctx, r.queries, p.table)
	return err
}

// latestRows orders the files' rows by key and then by age, without those that a later download replaces.
func (r *run) latestRows(p *plan) []row {
	var rows []row
	for _, file := range p.sources {
		if rows == nil {
			rows, file.rows = file.rows, nil
		}
		rows, file.rows = append(rows, file.rows...), nil
	}
	rows = slices.DeleteFunc(rows, func(candidate row) bool { return r.isSuperseded(p, &candidate) })
	slices.SortStableFunc(rows, func(a, b row) int {
		return cmp.Or(a.key.Compare(b.key),
			cmp.Compare(cmp.Or(a.source.day, a.changedOn), cmp.Or(b.source.day, b.changedOn)), cmp.Compare(a.changedOn, b.changedOn))
	})
	return rows
}

// compare turns the rows that say something new into tasks.
func (r *run) compare(ctx context.Context, p *plan, rows []row) error {
	p.tasks = slices.Grow(p.tasks, max(len(rows)-len(p.index), 0))
	for done := 0; done < len(rows); {
		r.Progress("comparing", 0, 0)
		end := min(done+workflow.BatchSize, len(rows))
		for end < len(rows) && rows[end].key == rows[end-1].key {
			end++
		}
		batch := rows[done:end]
		var keys []register.Key
		for _, row := range batch {
			if _, isKept := p.index[row.key]; isKept && !p.named[row.key] {
				keys = append(keys, row.key)
			}
			p.named[row.key] = true
		}
		last, err := r.lastCells(ctx, p.table, keys)
		if err != nil {
			return err
		}
		for len(batch) > 0 {
			same := 1
			for same < len(batch) && batch[same].key == batch[0].key {
				same++
			}
			r.compareRecord(p, batch[:same], last[batch[0].key])
			batch = batch[same:]
		}
		done = end
	}
	return nil
}

func (r *run) compareRecord(p *plan, rows []row, last string) {
	counts := r.report.of(p.table)
	lastChanged := p.changedOn(last)
	if r.Overwrite {
		lastChanged = ""
	}

	var latest *row
	merged, newest := last, lastChanged
	for i := range rows {
		row := &rows[i]
		cells, wasOlder := p.withoutNewer(row, last)
		if wasOlder || row.changedOn != "" && row.changedOn < lastChanged {
			row.source.older++
		}
		switch {
		case row.changedOn != "" && row.changedOn < newest, wasOlder && p.overlay(merged, cells) == merged:
			counts.Older++
		case latest != nil && latest.source == row.source && latest.changedOn == row.changedOn && latest.cells != row.cells:
			r.report.refuse(p.table, row.problem(p.table.Fields[0].Headers[0],
				"line %d is also about %s, and has other values", latest.line, p.table.Describe(row.key)))
		default:
			latest, merged, newest = row, p.overlay(merged, cells), max(newest, row.changedOn)
		}
	}
	if latest == nil {
		return
	}
	if day := latest.source.day; r.Complete && (day == "" || day >= p.lastDay || r.Overwrite) {
		p.names.count(p.shape, latest.cells)
	}
	if merged == last && !p.index[latest.key].isWaiting && !p.spells.resumes(latest.key) {
		counts.Unchanged++
		return
	}
	next := task{row: *latest, last: last, isKnownNewer: newest > lastChanged && lastChanged != ""}
	next.cells = merged
	p.tasks = append(p.tasks, next)
}

// changedOn returns the LastChangedDate in an establishment's stored cells, or nothing.
func (p *plan) changedOn(packed string) register.Date {
	if p.table != register.Establishments || packed == "" {
		return ""
	}
	field := p.field(register.EstablishmentField.LastChangedDate)
	day, _ := field.Clean(p.unpack(packed).text(field.texts[0]))
	return register.Date(day)
}

// addWaiting gives the rows of earlier imports another chance to find their records.
func (r *run) addWaiting(ctx context.Context, p *plan) error {
	var keys []register.Key
	for key, row := range p.index {
		if row.isWaiting && !p.named[key] {
			keys = append(keys, key)
		}
	}
	last, err := r.lastCells(ctx, p.table, keys)
	earlier := &source{name: "an earlier import"}
	for key, cells := range last {
		p.tasks = append(p.tasks, task{row: row{key: key, urn: p.index[key].urn, uid: p.index[key].uid, cells: cells, source: earlier}, last: cells})
	}
	if len(last) > 0 {
		slices.SortFunc(p.tasks, func(a, b task) int { return a.key.Compare(b.key) })
	}
	return err
}

func (r *run) lastCells(ctx context.Context, table *register.Table, keys []register.Key) (map[register.Key]string, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	ids, others, spells := recordsql.SplitKeys(keys)
	rows, err := r.queries.ImportedRowList(ctx, dbsqlc.ImportedRowListParams{Record: table.Name, Ids: ids, OtherIds: others, Spells: spells})
	if err != nil {
		return nil, fmt.Errorf("read the last import: %w", err)
	}
	last := make(map[register.Key]string, len(rows))
	for _, row := range rows {
		last[register.Key{ID: int(row.ID), Other: int(row.OtherID), Spell: int(row.Spell)}] = row.Cells
	}
	return last, nil
}
