package history

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/where"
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
