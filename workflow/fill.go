package workflow

import (
	"context"
	"slices"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// Fill runs write, which applies about so many changes, each table's in order of key, and may copy rows to tables of
// its own. If the set is a register's first, and large, PostgreSQL stores each batch while write makes the next,
// and builds the indexes at the end. Readers of history wait for such a set.
func (s *ChangeSet) Fill(ctx context.Context, changes int, ownTables []string, write func() error) error {
	if err := s.Lock(ctx); err != nil {
		return err
	}
	if s.previous != 0 || s.Changed() || changes < recordsql.FillAbove {
		return write()
	}
	tables := append([]string{"history"}, ownTables...)
	s.highest = map[*register.Table]register.Key{}
	for _, table := range register.Tables {
		// The standard codes are there before any revision.
		if table != register.CodeEntries {
			tables, s.highest[table] = append(tables, table.Name), register.Key{}
		}
	}
	s.highest[register.CodeEntries] = register.Key{ID: s.codes.lastID}
	defer func() { s.highest = nil }()
	return recordsql.Fill(ctx, s.Tx, tables, func() error { return s.pipeline.Overlap(write) })
}

// GetMany is [Records.GetMany] under the revision lock.
func (s *ChangeSet) GetMany(ctx context.Context, table *register.Table, keys []register.Key) (map[register.Key]register.Values, error) {
	records, err := s.Records(ctx)
	if err != nil || s.lacksAll(table, keys) {
		return nil, err
	}
	return records.GetMany(ctx, table, keys)
}

// lacksAll reports whether the set knows, without asking, that a table has none of the records.
func (s *ChangeSet) lacksAll(table *register.Table, keys []register.Key) bool {
	highest, isKnown := s.highest[table]
	return isKnown && !slices.ContainsFunc(keys, func(key register.Key) bool { return key.Compare(highest) <= 0 })
}

// noteKeys keeps lacksAll true to the records that a batch may create.
func (s *ChangeSet) noteKeys(table *register.Table, keys []register.Key) {
	if highest, isKnown := s.highest[table]; isKnown {
		s.highest[table] = slices.MaxFunc([]register.Key{highest, slices.MaxFunc(keys, register.Key.Compare)}, register.Key.Compare)
	}
}
