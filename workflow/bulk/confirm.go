package bulk

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// JobName is the job that runs a confirmed upload.
const JobName = "bulk-update"

// JobOptions are that job's.
type JobOptions struct {
	ID int64 `json:"id"`
}

// Validate refuses a run that names no upload.
func (o JobOptions) Validate() error {
	if o.ID == 0 {
		return fault.Invalid("options", "a bulk update is started by confirming its upload")
	}
	return nil
}

// Choice is what the uploader decides on seeing the preview.
type Choice struct {
	// ValidOnly leaves out the rows that fail. Otherwise one failure stops them all.
	ValidOnly           bool
	AcknowledgeWarnings bool
}

// Confirm queues the viewer's own upload for a worker. Confirming it twice runs it once.
func (s *Service) Confirm(ctx context.Context, id int64, choice Choice) (*Upload, error) {
	if err := s.confirm(ctx, id, choice, true); err != nil {
		return nil, err
	}
	return s.Get(ctx, id)
}

// ConfirmHere is like Confirm, but works the job in this process, and returns once that is over.
func (s *Service) ConfirmHere(ctx context.Context, id int64, choice Choice, watch func(queue.Record)) (*Upload, error) {
	if err := s.confirm(ctx, id, choice, false); err != nil {
		return nil, err
	}
	record, err := s.Queue.RunHere(ctx, jobRequest(ctx, id), watch)
	if err := cmp.Or(err, record.Err()); err != nil {
		return nil, err
	}
	return s.Get(ctx, id)
}

func jobRequest(ctx context.Context, id int64) queue.Request {
	return queue.Request{Job: JobName, Options: JobOptions{ID: id}, StartedBy: auth.ViewerFrom(ctx).Actor()}
}

func (s *Service) confirm(ctx context.Context, id int64, choice Choice, enqueue bool) error {
	upload, err := s.own(ctx, id)
	if err != nil || upload.State != Previewed && upload.State != Interrupted {
		return err
	}
	switch counts := upload.Counts; {
	case upload.CreatedAt.AddDate(0, 0, PreviewDays).Before(s.Writer.Now()):
		return fault.New(fault.Conflict, "The preview is more than %d days old. Upload the sheet again.", PreviewDays)
	case counts.Fails > 0 && (!choice.ValidOnly || counts.Changing() == 0):
		return fault.Invalid("validOnly", "Rows that fail: %d of %d. Put them right, or choose to take only the valid rows.", counts.Fails, counts.Total())
	case counts.Changing() == 0:
		return fault.New(request.NoChange, "Nothing would change.")
	case counts.Warnings > 0 && !choice.AcknowledgeWarnings:
		return &fault.Error{Code: validate.Warning, Field: "acknowledgeWarnings", Message: fmt.Sprintf("Rows with a warning: %d. Acknowledge the warnings to go on.", counts.Warnings)}
	}

	params := dbsqlc.BulkUpdateConfirmParams{ID: id, ValidOnly: choice.ValidOnly, AcknowledgesWarnings: choice.AcknowledgeWarnings, UserGroups: auth.ViewerFrom(ctx).UserGroups()}
	return db.InTx(ctx, s.Pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		locked, err := queries.BulkUpdateLock(ctx, id)
		if err != nil {
			return notFound(id, err)
		}
		if locked.State != string(Previewed) && orZero(locked.RunID) != upload.runID || locked.FinishedAt != nil {
			return nil // Another call confirmed it first.
		}
		if enqueue {
			run, err := s.Queue.EnqueueTx(ctx, tx, jobRequest(ctx, id))
			if err != nil {
				return err
			}
			params.RunID = &run.ID
		}
		if err := queries.BulkUpdateConfirm(ctx, params); err != nil {
			return fmt.Errorf("confirm bulk update %d: %w", id, err)
		}
		return auth.Log(ctx, tx, "bulk-update.confirm", fmt.Sprint("bulk update ", id), fmt.Sprintf("Rows that change something: %d.", upload.Counts.Changing()))
	})
}

// Decide brings an event, such as approval, on all of an upload's requests that the viewer can act on in
// that way. What applies goes in one revision.
func (s *Service) Decide(ctx context.Context, id int64, event request.Event, reason string) (request.Outcome, error) {
	upload, err := s.Get(ctx, id)
	if err != nil {
		return request.Outcome{}, err
	}
	if upload.ChangeSetID == nil {
		return request.Outcome{}, fault.New(request.IllegalTransition, "Bulk update %d has made no requests.", id)
	}
	return s.Requests.Take(ctx, request.Step{Selection: request.Selection{SetID: *upload.ChangeSetID}, Event: event, Reason: reason})
}

// List returns uploads, newest first, from below the id before unless that is zero. They are those that await
// the viewer's decision, or else the viewer's own, or for back office everyone's.
func (s *Service) List(ctx context.Context, awaitingDecision bool, first int, before int64) (uploads []*Upload, more bool, err error) {
	viewer, err := auth.RequireSignIn(ctx)
	if err := cmp.Or(err, paging.CheckSize("first", first, request.MaxPage)); err != nil {
		return nil, false, err
	}
	params := dbsqlc.BulkUpdateListParams{
		Before: cmp.Or(before, math.MaxInt64), Awaiting: awaitingDecision, Grants: rules.Grants(viewer), MaxRows: recordsql.Int4(first + 1),
	}
	if !awaitingDecision && !viewer.In(auth.BackOffice) {
		params.Uploader = viewer.Actor()
	}
	rows, err := s.queries.BulkUpdateList(ctx, params)
	if err != nil {
		return nil, false, fmt.Errorf("list bulk updates: %w", err)
	}
	rows, more = paging.Cut(rows, first)
	uploads = make([]*Upload, len(rows))
	for i, row := range rows {
		if uploads[i], err = s.present(ctx, row); err != nil {
			return nil, false, err
		}
	}
	return uploads, more, nil
}
