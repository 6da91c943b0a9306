package history

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// exportBatch is how many rows of an export are in memory at once.
const exportBatch = 2000

func (r *Reader) upTo(revision int, f Filter) *where.Clause {
	clause := r.matching(f)
	clause.Add("h.revision <= ?", revision)
	return clause
}

// Count returns how many entries Each will visit.
func (r *Reader) Count(ctx context.Context, revision int, f Filter) (n int, err error) {
	clause := r.upTo(revision, f)
	if err := r.pool.QueryRow(ctx, "select count(*) "+fromHistory+" where "+clause.String(), clause.Args...).Scan(&n); err != nil {
		return 0, fmt.Errorf("count history: %w", err)
	}
	return n, nil
}

// Each visits what [Service.List] lists, up to a revision.
func (r *Reader) Each(ctx context.Context, revision int, f Filter, visit func(*Entry) error) error {
	for before := (workflow.Position{}); ; {
		entries, err := r.load(ctx, r.upTo(revision, f), before, exportBatch)
		if err != nil || len(entries) == 0 {
			return err
		}
		for _, entry := range entries {
			if err := visit(entry); err != nil {
				return err
			}
			before = entry.Position
		}
	}
}

// PrivateDetails returns the next few governors who have private values, in order from a GID.
// Each holds only its key and the private values that the viewer may read.
func (r *Reader) PrivateDetails(ctx context.Context, fromGID int) (governors []register.Values, err error) {
	table := register.Governors
	fields := table.Fields[:1:1]
	for _, field := range table.Fields {
		if field.Private {
			fields = append(fields, field)
		}
	}
	sql := "select " + recordsql.AsText(fields) + " from governor g where g.gid >= $1 and num_nonnulls(" +
		recordsql.Columns("", fields[1:]) + ") > 0 order by g.gid limit " + strconv.Itoa(exportBatch)
	var changes []workflow.Change
	err = recordsql.Scan(ctx, r.pool, fields, sql, []any{fromGID}, func(values register.Values, _ [][]byte) error {
		governors, changes = append(governors, values), append(changes, workflow.Update(table, table.KeyOf(values)))
		return nil
	})
	if err != nil {
		return nil, err
	}
	world, err := r.desk.World(ctx, changes)
	if err != nil {
		return nil, err
	}
	for _, values := range governors {
		subject := world.Subject(table, table.KeyOf(values))
		for _, field := range fields[1:] {
			values.Set(field, r.desk.Show(subject, field, values.Get(field)).Value)
		}
	}
	return governors, nil
}
