package extract

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream/notify"
)

// Sweep queues the extracts that are due, tells owners of failures, purges old files, and has those that are gone made again.
// Any number of nodes may sweep at once.
func (s *Service) Sweep(ctx context.Context) error {
	return errors.Join(
		db.InTx(ctx, s.pool, func(tx pgx.Tx) error { return s.startDue(ctx, tx) }),
		s.queries.ExtractFileFailInterrupted(ctx, 0),
		db.InTx(ctx, s.pool, func(tx pgx.Tx) error { return s.tellOwners(ctx, tx) }),
		s.purge(ctx),
		s.encryptPlain(ctx),
		s.CheckStorage(ctx),
		db.InTx(ctx, s.pool, func(tx pgx.Tx) error { return s.remake(ctx, tx) }),
	)
}

// startDue queues one run for each extract, however many it has missed.
func (s *Service) startDue(ctx context.Context, tx pgx.Tx) error {
	queries, now := dbsqlc.New(tx), s.config.Now()
	due, err := queries.ExtractDefinitionLockDue(ctx, now)
	if err != nil {
		return fmt.Errorf("find the extracts that are due: %w", err)
	}
	for _, definition := range due {
		next, err := queue.NextRun(definition.Schedule, now)
		if err != nil {
			return err
		}
		if err := s.enqueue(ctx, tx, Options{Names: []string{definition.Name}}, auth.SystemActor); err != nil {
			return err
		}
		if err := queries.ExtractDefinitionAdvance(ctx, dbsqlc.ExtractDefinitionAdvanceParams{ID: definition.ID, NextRunAt: &next}); err != nil {
			return fmt.Errorf("schedule extract %s: %w", definition.Name, err)
		}
	}
	return nil
}

// tellOwners sends each owner one email about all its failures. Back office stands in where there is no owner.
func (s *Service) tellOwners(ctx context.Context, tx pgx.Tx) error {
	queries := dbsqlc.New(tx)
	failed, err := queries.ExtractFileUntold(ctx)
	if err != nil || len(failed) == 0 {
		return err
	}
	backOffice, err := auth.AccountsInGroups(ctx, tx, auth.BackOffice)
	if err != nil {
		return err
	}
	lines := map[int64][]string{}
	for _, row := range failed {
		definition, err := queries.ExtractDefinitionGetByID(ctx, *row.DefinitionID)
		if err != nil {
			return fmt.Errorf("find the owner of %s: %w", row.Name, err)
		}
		line := fileOf(row).FileName() + ": " + row.Failure
		if owner := definition.OwnerID; owner != nil {
			lines[*owner] = append(lines[*owner], line)
			continue
		}
		for _, account := range backOffice {
			lines[account.ID] = append(lines[account.ID], line)
		}
	}
	for _, account := range slices.Sorted(maps.Keys(lines)) {
		slices.Sort(lines[account])
		email := notify.Email{
			AccountID: account, Subject: "An extract failed",
			Body: "These files were not published. The last good ones stay in place.\n\n" + strings.Join(lines[account], "\n"),
		}
		if err := s.config.Mailer.Enqueue(ctx, tx, email); err != nil {
			return err
		}
	}
	return nil
}

// purge takes a file out of reach before it deletes its content, so a download never finds half of one.
func (s *Service) purge(ctx context.Context) error {
	if err := s.queries.ExtractFileWithdrawErased(ctx, heldErased); err != nil {
		return fmt.Errorf("withdraw the files of erased governors: %w", err)
	}
	now := s.config.Now()
	if err := s.queries.ExtractFileRetire(ctx, dbsqlc.ExtractFileRetireParams{Now: now, KeepFrom: now.Add(-s.config.Retention)}); err != nil {
		return fmt.Errorf("retire old files: %w", err)
	}
	unwanted, err := s.queries.ExtractFileUnwanted(ctx)
	if err != nil {
		return fmt.Errorf("list the files to delete: %w", err)
	}
	for _, id := range unwanted {
		if err := s.removeStored(ctx, id); err != nil {
			return err
		}
		if err := s.queries.ExtractFileUnstored(ctx, id); err != nil {
			return fmt.Errorf("record the deletion of file %s: %w", id, err)
		}
	}
	// An export's record goes soon, because it holds its client's address.
	return s.queries.ExtractFileForget(ctx, dbsqlc.ExtractFileForgetParams{CreatedBefore: now.AddDate(-1, 0, 0), ExpiredBefore: now})
}
