// Package verify checks that the register, its history and all that is derived from them agree.
// It changes nothing, and may run while the register is in use.
package verify

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/register"
)

const maxExamples = 5

// Finding is the result of one check.
type Finding struct {
	Check string
	// Derived means that what differs can be rebuilt from the register.
	Derived     bool
	Differences int
	Examples    []string
}

// Note adds a difference.
func (f *Finding) Note(example string) {
	if f.Differences++; len(f.Examples) < maxExamples {
		f.Examples = append(f.Examples, example)
	}
}

// Database checks the register, its history and the sharing projection, as they are at one instant.
func Database(ctx context.Context, pool *pgxpool.Pool) ([]Finding, error) {
	findings := make([]Finding, len(checks))
	err := db.InSnapshot(ctx, pool, func(tx pgx.Tx) error {
		for i, check := range checks {
			findings[i] = Finding{Check: check.name, Derived: check.derived}
			if err := check.run(ctx, tx, &findings[i]); err != nil {
				return fmt.Errorf("check that %s: %w", check.name, err)
			}
		}
		return nil
	})
	return findings, err
}

func (c check) run(ctx context.Context, tx pgx.Tx, finding *Finding) error {
	each := func(query string, describe func(register.Key) string) error {
		var key register.Key
		rows, _ := tx.Query(ctx, query) // The rows carry the error.
		_, err := pgx.ForEachRow(rows, []any{&key.ID, &key.Other, &key.Spell}, func() error {
			finding.Note(describe(key))
			return nil
		})
		return err
	}
	if c.records == nil {
		return each(c.revisions, func(key register.Key) string { return fmt.Sprintf("revision %d", key.ID) })
	}
	for _, table := range register.Tables {
		if err := each(c.records(table), table.Describe); err != nil {
			return err
		}
	}
	return nil
}
