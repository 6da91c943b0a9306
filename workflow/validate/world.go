// Package validate judges changes by the domain's rules, and works out the changes that follow from them.
//
// A [World] reads everything that some changes touch in a fixed number of statements, however many
// changes there are. Any of those changes can then be tried, together, in memory. A rule is checked only
// when a field that it names changes, so that a record which already breaks it stays editable.
package validate

import (
	"context"
	"slices"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
)

var (
	establishment = register.EstablishmentField
	group         = register.GroupField
	membership    = register.MembershipField
	link          = register.LinkField
	governor      = register.GovernorField
)

// World is the part of the register that some changes concern.
type World struct {
	db      recordsql.Querier
	codes   *register.Codes
	book    *rules.Book
	changes []workflow.Change
	// records also holds those that were looked for and not found.
	records       map[*register.Table]map[register.Key]*record
	indexes       map[*register.Field]map[int][]*record
	hasNeighbours bool
	touched       []*record
}

// Load reads the records that the changes name, and what decides who is responsible for them.
func Load(ctx context.Context, db recordsql.Querier, codes *register.Codes, book *rules.Book, changes []workflow.Change) (*World, error) {
	w := &World{db: db, codes: codes, book: book, changes: changes, records: map[*register.Table]map[register.Key]*record{}}
	for _, table := range register.Tables {
		w.records[table] = map[register.Key]*record{}
	}
	keys := map[*register.Table][]register.Key{}
	for _, change := range changes {
		keys[change.Table] = append(keys[change.Table], change.Key)
	}
	for table, keys := range keys {
		if err := w.loadKeys(ctx, table, keys); err != nil {
			return nil, err
		}
	}
	for _, change := range changes {
		if r := w.records[change.Table][change.Key]; change.Action == workflow.ActionCreate && r.stored == nil {
			r.planned = change.Record()
		}
	}
	return w, w.loadAffiliations(ctx)
}

func (w *World) loadAffiliations(ctx context.Context) error {
	if err := w.loadEnds(ctx, register.Memberships, register.Links, register.GroupLinks, register.Governors); err != nil {
		return err
	}
	// Those who look after a federation or a group of centres are those who look after its members.
	localGroups := w.ids(register.Groups, func(r *record) bool { return w.family(r) != rules.AcademyTrust })
	if err := w.loadNaming(ctx, membership.URN, w.ids(register.Establishments, nil)); err != nil {
		return err
	}
	if len(localGroups) == 0 {
		return nil
	}
	if err := w.loadNaming(ctx, membership.UID, localGroups); err != nil {
		return err
	}
	return w.loadEnds(ctx, register.Memberships)
}

func (w *World) loadKeys(ctx context.Context, table *register.Table, keys []register.Key) error {
	var unknown []register.Key
	for _, key := range keys {
		if w.records[table][key] == nil {
			w.records[table][key], unknown = &record{table: table, key: key}, append(unknown, key)
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	condition, args := recordsql.MatchKeys(table, unknown)
	return w.loadWhere(ctx, table, condition, args...)
}

func (w *World) loadNaming(ctx context.Context, field *register.Field, ids []int) error {
	if len(ids) == 0 {
		return nil
	}
	return w.loadWhere(ctx, field.Table, field.Column+" = any($1)", ids)
}

// loadEnds reads the establishments and groups that the tables' loaded records name.
func (w *World) loadEnds(ctx context.Context, tables ...*register.Table) error {
	keys := map[*register.Table][]register.Key{}
	for _, table := range tables {
		for _, r := range w.records[table] {
			for _, end := range table.Ends {
				if id := r.base().Int(end.Field); id != 0 {
					keys[end.Target] = append(keys[end.Target], register.Key{ID: id})
				}
			}
		}
	}
	for table, keys := range keys {
		if err := w.loadKeys(ctx, table, keys); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) loadWhere(ctx context.Context, table *register.Table, condition string, args ...any) error {
	w.indexes = nil
	sql := "select " + recordsql.AsText(table.Fields) + " from " + table.Name + " where " + condition
	return recordsql.Scan(ctx, w.db, table.Fields, sql, args, func(values register.Values, _ [][]byte) error {
		key := table.KeyOf(values)
		if r := w.records[table][key]; r == nil {
			w.records[table][key] = &record{table: table, key: key, stored: values}
		} else if r.stored == nil {
			r.stored = values
		}
		return nil
	})
}

// ids lists a table's loaded or planned records: all of them, or those that keep accepts.
func (w *World) ids(table *register.Table, keep func(*record) bool) []int {
	var ids []int
	for key, r := range w.records[table] {
		if r.base() != nil && (keep == nil || keep(r)) {
			ids = append(ids, key.ID)
		}
	}
	return ids
}

// Stored returns a record that the changes name as the register has it, or nil. It must not be changed.
func (w *World) Stored(table *register.Table, key register.Key) register.Values {
	if r := w.records[table][key]; r != nil {
		return r.stored
	}
	return nil
}

// Known is like Stored, but gives the planned values of a record that is yet to be created.
func (w *World) Known(table *register.Table, key register.Key) register.Values {
	if r := w.records[table][key]; r != nil {
		return r.base()
	}
	return nil
}

// get never returns nil: a record that is not there has no values.
func (w *World) get(table *register.Table, id int) *record {
	if r := w.records[table][register.Key{ID: id}]; r != nil {
		return r
	}
	return &record{table: table, key: register.Key{ID: id}}
}

// naming returns, in order, the loaded and planned records in which a field that never changes holds id.
func (w *World) naming(field *register.Field, id int) []*record {
	if w.indexes == nil {
		w.indexes = map[*register.Field]map[int][]*record{}
	}
	if w.indexes[field] == nil {
		index := map[int][]*record{}
		for _, r := range w.records[field.Table] {
			if named := r.base().Int(field); named != 0 {
				index[named] = append(index[named], r)
			}
		}
		for _, records := range index {
			slices.SortFunc(records, func(a, b *record) int { return a.key.Compare(b.key) })
		}
		w.indexes[field] = index
	}
	return w.indexes[field][id]
}

// family goes by the type that an establishment or group has before the changes.
func (w *World) family(r *record) rules.Family {
	if r.table == register.Groups {
		return rules.GroupFamily(r.base().Get(group.Type))
	}
	return rules.EstablishmentFamily(r.base().Get(establishment.Type), w.codes)
}
