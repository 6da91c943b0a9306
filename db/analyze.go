package db

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// analyzeAbove is the number of written rows past which stale statistics can ruin a plan.
const analyzeAbove = 1000

// AnalyzeAfter renews the planner's statistics on tables to which a transaction has written many rows.
// Autovacuum would take up to a minute to, and takes a larger sample then.
func AnalyzeAfter(ctx context.Context, tx pgx.Tx, written int, tables ...string) error {
	if written < analyzeAbove {
		return nil
	}
	_, err := tx.Exec(ctx, "set local default_statistics_target = 5; analyze (skip_locked) "+strings.Join(tables, ", "))
	if err != nil {
		return fmt.Errorf("analyze %s: %w", tables[0], err)
	}
	return nil
}
