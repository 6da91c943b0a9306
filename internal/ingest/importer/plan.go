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
	// owners lists the files that speak of each establishment's or group's relations.
	owners map[owner][]*source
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

// task is a record whose imported row is new or different.
type task struct {
	// row's cells are all that imports have said about the record, this one included.
	row

	// last is what they had said before.
	last string
	// onlyIfMissing marks a group that is known only from a membership.
	onlyIfMissing bool
}

func (r *run) plan(ctx context.Context, sources []*source) ([]*plan, error) {
	var plans []*plan
	for _, table := range register.Tables[1:] {
		p := &plan{shape: r.shapes[table], index: map[register.Key]kept{}, named: map[register.Key]bool{}, owners: map[owner][]*source{}}
		var rows, implied []row
		for _, s := range sources {
			if table == register.Groups {
				implied = append(implied, s.groups...)
			}
			if s.table == table {
				p.sources, rows, s.rows = append(p.sources, s), append(rows, s.rows...), nil
			}
		}
		if err := r.readIndex(ctx, p); err != nil {
			return nil, err
		}
		if err := r.compare(ctx, p, r.latestRows(p, rows)); err != nil {
			return nil, err
		}
		if err := r.addWaiting(ctx, p); err != nil {
			return nil, err
		}
		for _, group := range slices.Backward(implied) {
			if !p.named[group.key] {
				p.named[group.key], p.tasks = true, append(p.tasks, task{row: group, onlyIfMissing: true})
			}
		}
		r.total += int64(len(p.tasks))
		plans = append(plans, p)
	}
	return plans, nil
}

func (r *run) readIndex(ctx context.Context, p *plan) error {
	rows, err := r.queries.ImportedRowIndex(ctx, p.table.Name)
	if err != nil {
		return fmt.Errorf("read the last import: %w", err)
	}
	for _, row := range rows {
		p.index[register.Key{ID: int(row.ID), Other: int(row.OtherID)}] = kept{urn: int(row.URN), uid: int(row.UID), isWaiting: row.IsWaiting}
	}
	return nil
}

// latestRows orders rows by key and then by age, without the relations that a later download replaces.
func (r *run) latestRows(p *plan, rows []row) []row {
	if len(p.table.Ends) > 0 {
		for i := range rows {
			p.noteOwner(&rows[i])
		}
		rows = slices.DeleteFunc(rows, func(candidate row) bool {
			replaced := p.isReplaced(&candidate)
			if replaced {
				r.report.of(p.table).Older++
			}
			return replaced
		})
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Or(a.key.Compare(b.key), cmp.Compare(a.changedOn, b.changedOn)) })
	return rows
}

// compare turns the rows that say something new into tasks.
func (r *run) compare(ctx context.Context, p *plan, rows []row) error {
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
	lastChanged := ""
	if p.table == register.Establishments && last != "" {
		field := p.field(register.EstablishmentField.LastChangedDate)
		lastChanged, _ = field.Clean(p.unpack(last).text(field.texts[0]))
	}

	var latest *row
	merged := last
	for i := range rows {
		row := &rows[i]
		switch {
		case row.changedOn != "" && row.changedOn < lastChanged:
			counts.Older++
		case latest != nil && latest.source == row.source && latest.changedOn == row.changedOn && latest.cells != row.cells:
			r.report.refuse(p.table, row.problem(p.table.Fields[0].Headers[0],
				"line %d is also about %s, and has other values", latest.line, p.table.Describe(row.key)))
		default:
			latest, merged = row, p.overlay(merged, row.cells)
		}
	}
	if latest == nil {
		return
	}
	if r.Complete {
		p.names.count(p.shape, latest.cells)
	}
	if merged == last && !p.index[latest.key].isWaiting {
		counts.Unchanged++
		return
	}
	next := task{row: *latest, last: last}
	next.cells = merged
	p.tasks = append(p.tasks, next)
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
	ids, others := recordsql.SplitKeys(keys)
	rows, err := r.queries.ImportedRowList(ctx, dbsqlc.ImportedRowListParams{Record: table.Name, Ids: ids, OtherIds: others})
	if err != nil {
		return nil, fmt.Errorf("read the last import: %w", err)
	}
	last := make(map[register.Key]string, len(rows))
	for _, row := range rows {
		last[register.Key{ID: int(row.ID), Other: int(row.OtherID)}] = row.Cells
	}
	return last, nil
}
