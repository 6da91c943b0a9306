package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// turnEvery is how often a run of an exclusive job asks whether its turn has come.
	turnEvery = time.Second
	retryUnit = 5 * time.Minute
	// closingTime bounds the bookkeeping that must outlive a cancelled context.
	closingTime = 30 * time.Second
)

// runArgs are all that River stores of a run, so its UI shows no options.
type runArgs struct {
	Run       int64 `json:"run"`
	Scheduled bool  `json:"scheduled,omitempty"`

	job string
}

func (a runArgs) Kind() string { return a.job }

// worker works the runs of one named job, and stores what each attempt found.
type worker struct {
	river.WorkerDefaults[runArgs]

	queue *Queue
	job   *definition
	// abort tells a waiting command of a failure that the log may never show.
	abort func(error)
}

// Timeout is asked again by River's rescuer, which takes a job back once it is over.
func (w *worker) Timeout(job *river.Job[runArgs]) time.Duration {
	if w.isLost(job) {
		return time.Nanosecond
	}
	return w.job.timeout
}

// NextRetry gives an outage minutes to pass when nobody is waiting. Other runs follow River's quicker default.
func (w *worker) NextRetry(job *river.Job[runArgs]) time.Time {
	if !job.Args.Scheduled || w.isLost(job) {
		return time.Time{}
	}
	return time.Now().Add(time.Duration(job.Attempt*job.Attempt) * retryUnit)
}

func (w *worker) Work(ctx context.Context, job *river.Job[runArgs]) error {
	row, err := w.queue.queries.JobRunBegin(ctx, dbsqlc.JobRunBeginParams{ID: job.Args.Run, Claim: job.AttemptedAt})
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "job_runs_one_at_a_time" {
		return river.JobSnooze(turnEvery)
	}
	if err != nil {
		err = cmp.Or(db.DiskFull(err), fmt.Errorf("beginning run %d: %w", job.Args.Run, err))
		w.abort(err)
		return err
	}

	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	run := &Run{
		ID:        row.ID,
		StartedBy: row.StartedBy,
		Scheduled: job.Args.Scheduled,
		DryRun:    row.DryRun,
		Files:     w.queue.stagedFiles(ctx, row),
		maxShare:  w.queue.config.MaxShare,
		counts:    Counts{},
	}
	defer w.keepBeating(ctx, run, job.AttemptedAt, abandon)()
	report, err := w.job.work(ctx, run, row.Options)
	err = w.explain(ctx, err)
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), closingTime)
	defer cancel()
	if storeErr := w.storeReport(closing, run, job.AttemptedAt, report, err); storeErr != nil {
		w.abort(cmp.Or(db.DiskFull(err), storeErr))
		err = cmp.Or(err, storeErr)
	}

	pause, paused := errors.AsType[*pauseError](err)
	switch code := fault.CodeOf(err); {
	case err == nil && len(run.Files) > 0: // Its files go with its success, not before. A failed run's wait for a sweep.
		return db.InTx(closing, w.queue.pool, func(tx pgx.Tx) error {
			if _, err := river.JobCompleteTx[*riverpgxv5.Driver](closing, tx, job); err != nil {
				return err
			}
			return dbsqlc.New(tx).JobFileChunkPurge(closing)
		})
	case err == nil:
		return nil
	case paused:
		return river.JobSnooze(pause.wait)
	case row.Attended && db.DiskFull(err) != nil: // Whoever waits can make room, and River may have none to say so.
		w.abort(err)
		return FailForGood(job.JobRow, err)
	case code == fault.Internal || code == fault.Unavailable || code == fault.RateLimited:
		return errors.New(storable(err.Error()))
	default:
		return FailForGood(job.JobRow, err)
	}
}

// explain replaces a job's error with its root cause, since a job that is stopped fails in any number of ways.
func (w *worker) explain(ctx context.Context, err error) error {
	stopped := context.Cause(ctx)
	switch full := cmp.Or(db.DiskFull(err), db.DiskFull(stopped)); {
	case err == nil:
		return nil
	case full != nil || stopped == nil:
		return cmp.Or(full, err)
	case errors.Is(stopped, context.DeadlineExceeded):
		return fmt.Errorf("timed out after %s", w.job.timeout)
	case errors.Is(stopped, errLost):
		return errLost
	default:
		return errors.New("interrupted: its worker was stopped")
	}
}

// FailForGood returns an error on which River discards the job, as it makes this attempt the last.
// [river.JobCancel] would end it too, but ops do not look for failures among the cancelled.
func FailForGood(job *rivertype.JobRow, err error) error {
	job.MaxAttempts = job.Attempt
	return finalError(storable(err.Error()))
}

type finalError string

func (e finalError) Error() string { return string(e) }

// refundStops wraps [context.Canceled] in the error of any job that was stopped.
// Without it, River would charge an attempt for a graceful restart.
func refundStops(ctx context.Context, _ *rivertype.JobRow, work func(context.Context) error) error {
	err := work(ctx)
	if _, final := errors.AsType[finalError](err); err == nil || final {
		return err
	}
	return errors.Join(err, ctx.Err())
}

func (w *worker) storeReport(ctx context.Context, run *Run, claim *time.Time, report any, cause error) (err error) {
	params := dbsqlc.JobRunReportParams{ID: run.ID, Claim: claim}
	if cause != nil {
		params.Cause, params.CauseCode = storable(cause.Error()), string(fault.CodeOf(cause))
	}
	_, counts := run.state()
	if params.Counts, err = json.Marshal(counts); err != nil {
		return err
	}
	if params.Report, err = json.Marshal(report); err != nil {
		return err
	}
	claimed, err := w.queue.queries.JobRunReport(ctx, params)
	if err != nil {
		return cmp.Or(db.DiskFull(err), fmt.Errorf("storing the report of run %d: %w", run.ID, err))
	}
	if claimed == 0 {
		return errLost
	}
	return nil
}

// storable makes text from any source fit for a PostgreSQL text column.
func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "\uFFFD")
}
