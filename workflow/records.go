package workflow

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// Records reads the register's own tables, with hidden records and private fields, for code that is
// about to propose or make a change. Public answers never come from here.
type Records struct {
	DB dbsqlc.DBTX
}

// Records takes the revision lock, and returns a reader whose answers hold until the set commits.
// They include what the set has applied so far.
func (s *ChangeSet) Records(ctx context.Context) (Records, error) {
	return Records{DB: s.Tx}, s.Lock(ctx)
}

// Get returns one record, or nil if there is none.
func (r Records) Get(ctx context.Context, table *register.Table, key register.Key) (register.Values, error) {
	found, err := r.GetMany(ctx, table, []register.Key{key})
	return found[key], err
}

// GetMany returns those of the records that exist.
func (r Records) GetMany(ctx context.Context, table *register.Table, keys []register.Key) (map[register.Key]register.Values, error) {
	found := make(map[register.Key]register.Values, len(keys))
	condition, args := recordsql.MatchKeys(table, keys)
	err := r.scan(ctx, table.Fields, condition, args, func(row stored) { found[table.KeyOf(row.values)] = row.values })
	return found, err
}

// Public is like GetMany, but leaves out hidden records, and reads only the given fields, which begin with the key.
func (r Records) Public(ctx context.Context, fields []*register.Field, keys []register.Key) (map[register.Key]register.Values, error) {
	table, found := fields[0].Table, make(map[register.Key]register.Values, len(keys))
	condition, args := recordsql.MatchKeys(table, keys)
	err := r.scan(ctx, fields, "is_public and "+condition, args, func(row stored) { found[table.KeyOf(row.values)] = row.values })
	return found, err
}

// Naming returns, in order of key, the records in which an integer field has one of the values:
// for example, the memberships whose uid is that of a group.
func (r Records) Naming(ctx context.Context, field *register.Field, ids ...int) ([]register.Values, error) {
	var found []register.Values
	condition := field.Column + " = any($1) order by " + recordsql.KeyColumns("", field.Table)
	err := r.scan(ctx, field.Table.Fields, condition, []any{ids}, func(row stored) { found = append(found, row.values) })
	return found, err
}

// Each calls visit for every record of a table, reading only the given fields, which begin with the key.
func (r Records) Each(ctx context.Context, fields []*register.Field, visit func(register.Values)) error {
	return r.scan(ctx, fields, "true", nil, func(row stored) { visit(row.values) })
}

// UsedNumbers returns the establishment numbers that a local authority has ever had in use.
func (r Records) UsedNumbers(ctx context.Context, authority string) (map[int]bool, error) {
	numbers, err := dbsqlc.New(r.DB).DfeNumberListUsed(ctx, authority)
	if err != nil {
		return nil, fmt.Errorf("find the DfE numbers in use: %w", err)
	}
	used := make(map[int]bool, len(numbers))
	for _, number := range numbers {
		used[int(number)] = true
	}
	return used, nil
}

// stored is a record as its table holds it.
type stored struct {
	values   register.Values
	isPublic bool
	revision int
}

func (r Records) scan(ctx context.Context, fields []*register.Field, condition string, args []any, visit func(stored)) error {
	sql := fmt.Sprintf("select %s, is_public::text, revision::text from %s where %s",
		recordsql.AsText(fields), fields[0].Table.Name, condition)
	return recordsql.Scan(ctx, r.DB, fields, sql, args, func(values register.Values, rest [][]byte) error {
		revision, err := strconv.Atoi(string(rest[1]))
		visit(stored{values: values, isPublic: string(rest[0]) == "true", revision: revision})
		return err
	})
}

type end struct {
	table *register.Table
	id    int
}

type presence int

const (
	absent presence = iota + 1
	hidden
	public
)

func presenceOf(row stored) presence {
	switch {
	case row.values == nil:
		return absent
	case row.isPublic:
		return public
	default:
		return hidden
	}
}

// Missing returns those of the establishments or groups that are not in the register.
func (s *ChangeSet) Missing(ctx context.Context, table *register.Table, ids []int) (map[int]bool, error) {
	if err := s.Lock(ctx); err != nil {
		return nil, err
	}
	if err := s.learnEnds(ctx, table, ids); err != nil {
		return nil, err
	}
	missing := map[int]bool{}
	for _, id := range ids {
		if s.ends[end{table, id}] == absent {
			missing[id] = true
		}
	}
	return missing, nil
}

func (s *ChangeSet) learnEnds(ctx context.Context, table *register.Table, ids []int) error {
	unknown := slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return id == 0 || s.ends[end{table, id}] != 0 })
	if len(unknown) == 0 {
		return nil
	}
	for _, id := range unknown {
		s.ends[end{table, id}] = absent
	}
	key := table.Fields[0]
	return Records{DB: s.Tx}.scan(ctx, table.Fields[:1], key.Column+" = any($1)", []any{unknown}, func(row stored) {
		s.ends[end{table, row.values.Int(key)}] = presenceOf(row)
	})
}
