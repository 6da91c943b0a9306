package importer

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

func (r *run) apply(ctx context.Context, p *plan) error {
	if p.waitsForGroups() {
		if err := r.findTasks(ctx, p); err != nil {
			return err
		}
	}
	r.codes.rename(p.names)
	if err := r.codes.save(ctx, r.set, r.report); err != nil {
		return err
	}
	lacking, err := r.lacking(p)
	if err != nil {
		return err
	}
	departures := r.findDepartures(p, lacking)
	for keys := range slices.Chunk(slices.SortedFunc(maps.Keys(lacking), register.Key.Compare), workflow.BatchSize) {
		if err := r.withdraw(ctx, p, keys, lacking); err != nil {
			return err
		}
	}
	p.tasks = slices.DeleteFunc(p.tasks, func(t task) bool { return lacking[t.key] != nil })
	for tasks := range slices.Chunk(p.tasks, workflow.BatchSize) {
		r.Progress("applying", r.done, r.total)
		if err := r.applyBatch(ctx, p, tasks); err != nil {
			return err
		}
		r.done += int64(len(tasks))
		clear(tasks) // Their text is most of the import's memory.
	}
	if err := r.endSpells(ctx, p, departures); err != nil {
		return err
	}
	if err := r.checkAges(p); err != nil {
		return err
	}
	return r.keepClaims(ctx, p)
}

func (r *run) applyBatch(ctx context.Context, p *plan, tasks []task) error {
	keys := make([]register.Key, len(tasks))
	for i := range tasks {
		keys[i] = tasks[i].key
	}
	current, err := r.set.GetMany(ctx, p.table, keys)
	if err != nil {
		return err
	}
	waiting, err := r.findWaiting(ctx, p.table, tasks)
	if err != nil {
		return err
	}

	var changes []workflow.Change
	var rows recordsql.Rows
	var replaced []register.Key
	for i := range tasks {
		t := &tasks[i]
		outcome := outcome{cells: t.cells}
		if !waiting[t.key] {
			outcome = r.reconcile(p, t, current[t.key])
		} else if t.line != 0 {
			r.report.of(p.table).Waiting++
		}
		if outcome.change != nil {
			changes = append(changes, *outcome.change)
		}
		before, isKept := p.index[t.key]
		if outcome.cells == "" || outcome.cells == t.last && before.isWaiting == waiting[t.key] {
			continue
		}
		if isKept {
			replaced = append(replaced, t.key)
		}
		rows.Text(p.table.Name).Key(t.key).Int(t.urn).Int(t.uid).Bool(waiting[t.key]).Text(outcome.cells).End()
	}

	if err := r.codes.save(ctx, r.set, r.report); err != nil {
		return err
	}
	resumed, err := r.resumed(ctx, changes, current)
	if err != nil {
		return err
	}
	if err := r.set.Apply(ctx, append(changes, resumed...)...); err != nil {
		return err
	}
	if err := r.forget(ctx, p.table, replaced); err != nil {
		return err
	}
	return rows.CopyTo(ctx, r.set.Tx, "imported_row", "record, id, other_id, spell, urn, uid, is_waiting, cells")
}

// findWaiting returns the tasks that name an establishment or a group which is not in the register.
func (r *run) findWaiting(ctx context.Context, table *register.Table, tasks []task) (map[register.Key]bool, error) {
	waiting := map[register.Key]bool{}
	for _, end := range table.Ends {
		ids := make([]int, len(tasks))
		for i := range tasks {
			ids[i] = tasks[i].names(end)
		}
		missing, err := r.set.Missing(ctx, end.Target, ids)
		if err != nil {
			return nil, err
		}
		for i, id := range ids {
			if missing[id] {
				waiting[tasks[i].key] = true
			}
		}
	}
	return waiting, nil
}

// names returns the record that the row has at one end, or zero.
func (r *row) names(end register.End) int {
	switch {
	case end.Field.IsKey() && end.Field.Index == 1:
		return r.key.Other
	case end.Target == register.Groups:
		return r.uid
	default:
		return r.urn
	}
}

func (r *run) withdraw(ctx context.Context, p *plan, keys []register.Key, lackedBy map[register.Key]*source) error {
	current, err := workflow.Records{DB: r.set.Tx}.GetMany(ctx, p.table, keys)
	if err != nil {
		return err
	}
	var changes []workflow.Change
	for _, key := range keys {
		if current[key] != nil {
			changes = append(changes, workflow.Withdraw(p.table, key))
			r.report.of(p.table).Withdrawn++
			lackedBy[key].undone++
			r.report.foretell("withdraw %s", p.table.Describe(key))
		}
	}
	if err := r.set.Apply(ctx, changes...); err != nil {
		return err
	}

	var gone dbsqlc.ImportedRowWaitParams
	switch ids := recordsql.IDs(keys); p.table {
	case register.Establishments:
		gone.Urns = ids
	case register.Groups:
		gone.Uids = ids
	default:
		return r.forget(ctx, p.table, keys)
	}
	if err := r.queries.ImportedRowWait(ctx, gone); err != nil {
		return fmt.Errorf("keep the rows of withdrawn records' relations: %w", err)
	}
	return r.forget(ctx, p.table, keys)
}

func (r *run) forget(ctx context.Context, table *register.Table, keys []register.Key) error {
	if len(keys) == 0 {
		return nil
	}
	ids, others, spells := recordsql.SplitKeys(keys)
	if err := r.queries.ImportedRowDelete(ctx, dbsqlc.ImportedRowDeleteParams{Record: table.Name, Ids: ids, OtherIds: others, Spells: spells}); err != nil {
		return fmt.Errorf("replace the last import: %w", err)
	}
	return nil
}
