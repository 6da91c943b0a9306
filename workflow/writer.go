// Package workflow is the only code that changes the register.
//
// Every change, from one steward's edit to a whole import, goes through [Writer.Write], which applies
// a [ChangeSet] in one revision:
//
//	revision, err := writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
//		return set.Apply(ctx, workflow.Update(register.Establishments, key, workflow.Edit{Field: name, Value: "Larkfield School"}))
//	})
package workflow

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/register"
)

// SystemActor is the actor of changes that no person made, as in the existing service.
const SystemActor = "edubase"

// Origin says who makes a change set, and why.
type Origin struct {
	Source register.Source
	// Actor and Note are kept with the revision, and are never public.
	Actor string
	Note  string
	// DryRun does all the work, and then rolls it back.
	DryRun bool
	// At, unless it is zero, dates the set in the past, as when a register is built from the files of earlier days.
	// No revision is dated before the one that it follows.
	At time.Time
}

// Config holds what a Writer needs.
type Config struct {
	Pool *pgxpool.Pool
	// EnqueuePublish adds the job that publishes a revision if the committing node dies before it can.
	EnqueuePublish func(ctx context.Context, tx pgx.Tx, revision int) error
	// Now is the clock. Nil means the real one.
	Now func() time.Time
}

// Writer applies change sets.
type Writer struct {
	config Config
	codes  atomic.Pointer[knownCodes]
}

// NewWriter returns a writer to the register in config.Pool.
func NewWriter(config Config) *Writer {
	if config.Now == nil {
		config.Now = time.Now
	}
	writer := &Writer{config: config}
	writer.codes.Store(noCodes)
	return writer
}

// Now reads the writer's clock.
func (w *Writer) Now() time.Time { return w.config.Now() }

func (w *Writer) timeOf(origin Origin) time.Time {
	if origin.At.IsZero() {
		return w.Now()
	}
	return origin.At
}

var errDryRun = errors.New("dry run")

// Write runs build in a transaction, commits what it applied as one revision, and publishes that.
// It returns the revision, or zero if the register did not change. Whatever else build did in
// [ChangeSet.Tx] is committed either way.
func (w *Writer) Write(ctx context.Context, origin Origin, build func(*ChangeSet) error) (int, error) {
	var revision int
	err := db.InTx(ctx, w.config.Pool, func(tx pgx.Tx) error {
		pipeline := &recordsql.Pipeline{Tx: tx}
		set := &ChangeSet{Tx: pipeline, Now: w.timeOf(origin), writer: w, origin: origin, pipeline: pipeline}
		if err := build(set); err != nil {
			return err
		}
		if origin.DryRun {
			return errDryRun
		}
		if !set.Changed() {
			return nil
		}
		revision = set.revision
		return w.seal(ctx, set)
	})
	if errors.Is(err, errDryRun) {
		return 0, nil
	}
	if err != nil || revision == 0 {
		return 0, err
	}
	// The change is committed, so the caller must hear of success. The job will finish what this does not.
	if err := sharing.Publish(ctx, w.config.Pool); err != nil {
		slog.WarnContext(ctx, "publishing is left to the job queue", "revision", revision, "error", err)
	}
	return revision, nil
}

func (w *Writer) seal(ctx context.Context, set *ChangeSet) error {
	if err := set.recordAffiliations(ctx); err != nil {
		return err
	}
	err := dbsqlc.New(set.Tx).RevisionAdd(ctx, dbsqlc.RevisionAddParams{
		Revision: recordsql.Int4(set.revision), AppliedAt: w.timeOf(set.origin),
		Source: string(set.origin.Source), Actor: set.origin.Actor, Note: set.origin.Note,
	})
	if err != nil {
		return fmt.Errorf("record the revision: %w", err)
	}
	if err := db.AnalyzeAfter(ctx, set.Tx, set.entries, "history", "record_version"); err != nil {
		return err
	}
	if err := w.config.EnqueuePublish(ctx, set.Tx, set.revision); err != nil {
		return fmt.Errorf("enqueue publishing: %w", err)
	}
	return nil
}
