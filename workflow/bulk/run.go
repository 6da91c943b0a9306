package bulk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/request"
)

const uploadsPage = "/workspace/uploads"

// execution is one attempt at a confirmed upload.
type execution struct {
	*Service

	run    *queue.Run
	stored dbsqlc.BulkUpdate
	desk   *desk.Desk
	counts Counts
	// rows are those that the preview said would change something, and altered those for which it no longer holds.
	rows    []*row
	altered map[*row]bool
	// warned holds every warning that the preview gave.
	warned map[string]bool
	finish dbsqlc.BulkUpdateFinishParams
}

// Run does the work of the job. It does nothing for an upload that is not confirmed, or is over.
func (s *Service) Run(ctx context.Context, run *queue.Run, id int64) (Counts, error) {
	stored, err := s.queries.BulkUpdateAttach(ctx, dbsqlc.BulkUpdateAttachParams{ID: id, RunID: &run.ID})
	if errors.Is(err, pgx.ErrNoRows) {
		return Counts{}, nil
	}
	if err != nil {
		return Counts{}, fmt.Errorf("begin bulk update %d: %w", id, err)
	}
	e := &execution{Service: s, run: run, stored: stored, altered: map[*row]bool{}, warned: map[string]bool{}}
	if err := json.Unmarshal(stored.Counts, &e.counts); err != nil {
		return Counts{}, err
	}
	viewer, err := e.uploader(ctx)
	if err != nil {
		return Counts{}, err
	}
	ctx = auth.WithViewer(ctx, viewer)
	if err := e.load(ctx); err != nil {
		return Counts{}, err
	}
	run.Progress("waiting for its turn", 0, 0)
	origin := workflow.Origin{Source: register.SourceBulkUpdate, Actor: stored.Uploader, Note: fmt.Sprint("Bulk update ", id)}
	_, err = s.Writer.Write(ctx, origin, func(set *workflow.ChangeSet) error { return e.write(ctx, set) })
	return e.counts, err
}

// uploader has the powers that the account has now, and had when it confirmed.
func (e *execution) uploader(ctx context.Context) (auth.Viewer, error) {
	if e.stored.AccountID == nil {
		return auth.Operator(), nil
	}
	return auth.ViewerWithin(ctx, e.Pool, *e.stored.AccountID, e.stored.UserGroups)
}

func (e *execution) load(ctx context.Context) (err error) {
	if e.desk, err = e.Office.Open(ctx); err != nil {
		return err
	}
	messages, err := e.queries.BulkMessageList(ctx, dbsqlc.BulkMessageListParams{
		UploadID: e.stored.ID, Results: []string{string(request.Applies), string(request.Scheduled), string(request.Waits)}, MaxRows: math.MaxInt32,
	})
	if err != nil {
		return fmt.Errorf("read the rows: %w", err)
	}
	e.rows = make([]*row, len(messages))
	for i, message := range messages {
		e.run.Progress("reading rows", int64(i), int64(len(messages)))
		if e.rows[i], err = rowOf(message, e.desk.Keyring); err != nil {
			return err
		}
		if r := e.rows[i]; r.Cells == nil {
			r.Changes = []*change{{Kind: request.KindEdit, Table: register.Governors.Name, Result: request.Result(message.Result)}}
		}
	}
	e.counts.tally(e.rows, -1)
	for _, r := range e.rows {
		for _, warning := range r.Problems {
			e.warned[warning.Message] = true
		}
		if r.basis = int(e.stored.PreviewRevision); r.Cells == nil {
			r.Changes, e.altered[r] = nil, true
			r.refuse(fault.Conflict, 0, "This row's values have been erased, or their encryption key has gone.")
		}
	}
	return nil
}

func (e *execution) write(ctx context.Context, set *workflow.ChangeSet) error {
	if err := set.Lock(ctx); err != nil {
		return err
	}
	queries := dbsqlc.New(set.Tx)
	if locked, err := queries.BulkUpdateLock(ctx, e.stored.ID); err != nil || locked.State != string(Queued) {
		return err
	}
	e.run.Progress("checking rows", 0, 0)
	if err := e.findConflicts(ctx, set.Tx); err != nil {
		return err
	}
	e.finish = dbsqlc.BulkUpdateFinishParams{ID: e.stored.ID, State: string(Refused), FinishedAt: &set.Now}
	if err := e.propose(ctx, set); err != nil {
		return err
	}
	if err := e.storeAltered(ctx, set.Tx); err != nil {
		return err
	}
	e.counts.tally(e.rows, 1)
	e.finish.Counts = e.counts.encode()
	if err := queries.BulkUpdateFinish(ctx, e.finish); err != nil {
		return fmt.Errorf("store the outcome: %w", err)
	}
	e.run.Progress("publishing", 0, 0)
	return e.tellUploader(ctx, set.Tx)
}

// findConflicts fails each row that would change a record which has changed since the preview.
func (e *execution) findConflicts(ctx context.Context, tx pgx.Tx) error {
	type record struct {
		table string
		key   register.Key
	}
	changed := map[record]bool{}
	var found record
	rows, _ := tx.Query(ctx, "select distinct record, id, other_id, spell from history h where revision > $1 and "+workflow.IsStored, e.stored.PreviewRevision)
	if _, err := pgx.ForEachRow(rows, []any{&found.table, &found.key.ID, &found.key.Other, &found.key.Spell}, func() error { changed[found] = true; return nil }); err != nil {
		return fmt.Errorf("find what has changed since the preview: %w", err)
	}
	for _, r := range e.rows {
		for _, c := range r.Changes {
			if changed[record{c.Table, c.key()}] {
				e.altered[r] = true
				r.refuse(fault.Conflict, 0, "Since the preview, %s has changed. Upload this row again to see how.", register.TableNamed(c.Table).Describe(c.key()))
			}
		}
	}
	return nil
}

// propose makes the requests, or notes why there are none.
func (e *execution) propose(ctx context.Context, set *workflow.ChangeSet) error {
	for standing := len(e.rows); ; {
		remaining := e.standing()
		switch {
		case remaining < len(e.rows) && !e.stored.ValidOnly, remaining == 0:
			e.finish.Failure = fmt.Sprintf("Nothing was changed. Rows that have failed since the preview: %d.", len(e.rows)-remaining)
			return nil
		case remaining == standing && e.finish.Failure != "":
			return nil
		}
		standing = remaining

		submitted, applied := submit(e.rows), 0
		set.Progress = func(changes int) {
			applied += changes
			e.run.Progress("applying changes", int64(min(applied, len(submitted.changes))), int64(len(submitted.changes)))
		}
		outcome, err := e.Requests.ProposeIn(ctx, set, request.Proposal{
			Options: request.Options{EffectiveDate: register.Date(e.stored.EffectiveDate), Note: e.stored.Note, AcknowledgeWarnings: e.stored.AcknowledgesWarnings},
			Changes: submitted.changes, Source: register.SourceBulkUpdate, ValidOnly: e.stored.ValidOnly, Indivisible: e.stored.IsIndivisible, Warned: e.warned,
		})
		if err != nil {
			return err
		}
		for _, r := range submitted.record(outcome.Verdicts) {
			e.altered[r] = true
		}
		if len(outcome.Problems) == 0 {
			e.finish.State, e.finish.Failure, e.finish.SetID = string(Completed), "", &outcome.Requests[0].Set.ID
			if set.Changed() {
				e.finish.Revision = new(recordsql.Int4(set.Revision()))
			}
			return nil
		}
		// An indivisible set is refused whole, and is tried again without the rows that failed.
		e.finish.Failure = "Nothing was changed. " + outcome.Problems[0].Message
	}
}

func (e *execution) standing() (count int) {
	for _, r := range e.rows {
		if r.result() != request.Fails {
			count++
		}
	}
	return count
}

func (e *execution) storeAltered(ctx context.Context, tx pgx.Tx) error {
	var rows []*row
	var lines []int32
	for r := range e.altered {
		r.settle()
		rows, lines = append(rows, r), append(lines, recordsql.Int4(r.line))
	}
	if err := dbsqlc.New(tx).BulkMessageDelete(ctx, dbsqlc.BulkMessageDeleteParams{UploadID: e.stored.ID, Lines: lines}); err != nil {
		return fmt.Errorf("replace messages: %w", err)
	}
	return storeRows(ctx, tx, sealerFor(Kind(e.stored.Kind), e.desk.Keyring), e.stored.ID, rows)
}

func (e *execution) tellUploader(ctx context.Context, tx pgx.Tx) error {
	if e.stored.AccountID == nil || e.counts.Fails == 0 && e.finish.Failure == "" {
		return nil
	}
	email := notify.Email{
		AccountID: *e.stored.AccountID, Path: fmt.Sprintf("%s/%d", uploadsPage, e.stored.ID), Subject: "Your bulk update had failures",
		Body: fmt.Sprintf("File: %s\nRows that failed: %d of %d.\n%s", e.stored.FileName, e.counts.Fails, e.counts.Total(), e.finish.Failure),
	}
	return e.Mailer.Enqueue(ctx, tx, email)
}
