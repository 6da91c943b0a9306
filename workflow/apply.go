package workflow

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// transition is one record's way through a batch.
type transition struct {
	key           register.Key
	before, after stored
	changed       bool
}

// batch applies changes to records of one table.
type batch struct {
	set     *ChangeSet
	table   *register.Table
	today   register.Date
	viewDay register.Date
	records map[register.Key]*transition
	order   []*transition
	history recordsql.Rows
	erased  []int32
	moves   moves
}

func (s *ChangeSet) applyBatch(ctx context.Context, table *register.Table, changes []Change) error {
	b := &batch{set: s, table: table, today: s.Today(), viewDay: s.viewDay(), records: make(map[register.Key]*transition, len(changes))}
	if err := b.load(ctx, changes); err != nil {
		return err
	}
	if err := b.loadMoves(ctx, changes); err != nil {
		return err
	}
	for _, change := range changes {
		if err := b.step(change); err != nil {
			return err
		}
	}
	if err := b.store(ctx); err != nil {
		return err
	}
	return b.cascade(ctx)
}

// load reads the records to be changed, and finds out about those that they name.
func (b *batch) load(ctx context.Context, changes []Change) error {
	keys, transitions := make([]register.Key, 0, len(changes)), make([]transition, len(changes))
	for i, change := range changes {
		if b.records[change.Key] == nil {
			record := &transitions[i]
			record.key = change.Key
			b.records[change.Key], b.order, keys = record, append(b.order, record), append(keys, change.Key)
		}
	}
	if !b.set.lacksAll(b.table, keys) {
		condition, args := recordsql.MatchKeys(b.table, keys)
		err := Records{DB: b.set.Tx}.scan(ctx, b.table.Fields, condition, args, func(row stored) {
			record := b.records[b.table.KeyOf(row.values)]
			record.before, record.after = row, row
		})
		if err != nil {
			return err
		}
	}
	b.set.noteKeys(b.table, keys)
	for _, end := range b.table.Ends {
		ids := make([]int, 0, 2*len(changes))
		for _, change := range changes {
			ids = append(ids, b.records[change.Key].before.values.Int(end.Field), change.names(end))
		}
		if err := b.set.learnEnds(ctx, end.Target, ids); err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) edited(values register.Values, change Change) register.Values {
	if values == nil {
		values = b.table.NewValues(change.Key)
	} else {
		values = slices.Clone(values)
	}
	for _, edit := range change.Edits {
		values.Set(edit.Field, edit.Value)
	}
	return values
}

func (b *batch) step(change Change) error {
	record := b.records[change.Key]
	from := record.after
	if exists := from.values != nil; exists && change.Action == ActionCreate {
		return fault.New(fault.Conflict, "%s already exists", b.table.Describe(change.Key))
	} else if !exists && change.Action != ActionCreate {
		return fault.New(fault.NotFound, "there is no %s", b.table.Describe(change.Key))
	}

	var to stored
	if change.Action == ActionCreate || change.Action == ActionUpdate {
		if err := b.checkEdits(change); err != nil {
			return err
		}
		to.values = b.edited(from.values, change)
		b.derive(from.values, to.values, change)
		var err error
		if to.isPublic, err = b.judge(change.Key, to.values, b.viewDay); err != nil {
			return err
		}
	}
	if change.Action == ActionErase && b.table == register.Governors {
		b.erased = append(b.erased, recordsql.Int4(change.Key.ID))
	}
	if b.record(change, from, to) {
		record.after, record.changed = to, true
	}
	return nil
}

func (b *batch) checkEdits(change Change) error {
	for _, edit := range change.Edits {
		field := edit.Field
		if field.Table != b.table || field.IsKey() {
			return fmt.Errorf("%s is not an editable field of %s", field.Name, b.table.Describe(change.Key))
		}
		if field.List == nil || edit.Value == "" || b.set.codes.Get(field.List, edit.Value) != nil {
			continue
		}
		for _, code := range register.SplitCodes(edit.Value) {
			if field.Type != register.TypeCodes || b.set.codes.Get(field.List, code) == nil {
				return fault.Invalid(field.Name, "%q is not a code in the lookup %s", edit.Value, field.List.Name)
			}
		}
	}
	return nil
}

// judge checks that a record is whole, and reports whether the public may see it on a day.
func (b *batch) judge(key register.Key, values register.Values, day register.Date) (bool, error) {
	for _, field := range b.table.Fields {
		if field.Required && values.Get(field) == "" {
			return false, fault.Invalid(field.Name, "%s needs a value for %s", b.table.Describe(key), field.Name)
		}
	}
	isPublic := b.table.IsPublic(values, day)
	for _, named := range b.table.Ends {
		id := values.Int(named.Field)
		if id == 0 {
			continue
		}
		presence := b.set.ends[end{named.Target, id}]
		if presence == absent {
			return false, fault.New(fault.NotFound, "there is no %s", named.Target.Describe(register.Key{ID: id}))
		}
		isPublic = isPublic && presence == public
	}
	return isPublic, nil
}

// store replaces the changed rows, and keeps what they held as past versions.
func (b *batch) store(ctx context.Context) error {
	var rows, versions recordsql.Rows
	var replaced []register.Key
	for _, record := range b.order {
		if !record.changed {
			continue
		}
		b.set.noteAffiliating(b.table, record)
		if record.before.values != nil {
			replaced = append(replaced, record.key)
			if err := b.keepVersion(&versions, record); err != nil {
				return err
			}
		}
		if record.after.values != nil {
			rows.Values(b.table.Fields, record.after.values).Bool(record.after.isPublic).Int(b.set.revision).End()
		}
	}

	tx := b.set.Tx
	if len(replaced) > 0 {
		condition, args := recordsql.MatchKeys(b.table, replaced)
		if _, err := tx.Exec(ctx, "delete from "+b.table.Name+" where "+condition, args...); err != nil {
			return fmt.Errorf("replace %s records: %w", b.table.Name, err)
		}
	}
	if err := rows.CopyTo(ctx, tx, b.table.Name, recordsql.Columns("", b.table.Fields)+", is_public, revision"); err != nil {
		return err
	}
	if err := versions.CopyTo(ctx, tx, "record_version", versionColumns); err != nil {
		return err
	}
	if err := b.history.CopyTo(ctx, tx, "history", historyColumns); err != nil {
		return err
	}
	if len(b.erased) == 0 {
		return nil
	}
	queries := dbsqlc.New(tx)
	if err := queries.HistoryAllowRewrite(ctx); err != nil {
		return err
	}
	return queries.HistoryEraseGovernors(ctx, b.erased)
}

// cascade makes memberships, links and governors follow an establishment or group that has been
// withdrawn, hidden or shown.
func (b *batch) cascade(ctx context.Context) error {
	if b.table != register.Establishments && b.table != register.Groups {
		return nil
	}
	var moved []int
	for _, record := range b.order {
		was, is := presenceOf(record.before), presenceOf(record.after)
		b.set.ends[end{b.table, record.key.ID}] = is
		if was != absent && was != is {
			moved = append(moved, record.key.ID)
		}
	}
	if len(moved) == 0 {
		return nil
	}
	for _, table := range register.Tables {
		if err := b.followIn(ctx, table, moved); err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) followIn(ctx context.Context, table *register.Table, moved []int) error {
	// Withdrawal wins, because a link may have one end withdrawn and the other hidden.
	withdrawals, updates := map[register.Key]Change{}, map[register.Key]Change{}
	for _, named := range table.Ends {
		if named.Target != b.table {
			continue
		}
		dependants, err := Records{DB: b.set.Tx}.Naming(ctx, named.Field, moved...)
		if err != nil {
			return err
		}
		for _, values := range dependants {
			if key := table.KeyOf(values); b.set.ends[end{b.table, values.Int(named.Field)}] == absent {
				withdrawals[key] = Withdraw(table, key)
			} else {
				updates[key] = Update(table, key)
			}
		}
	}
	maps.Copy(updates, withdrawals)
	changes := slices.SortedFunc(maps.Values(updates), func(a, b Change) int { return a.Key.Compare(b.Key) })
	return b.set.Apply(ctx, changes...)
}
