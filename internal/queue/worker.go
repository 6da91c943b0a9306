package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	progressEvery  = 200 * time.Millisecond
	heartbeatEvery = 5 * time.Second
	// turnEvery is how often a run of an exclusive job asks whether its turn has come.
	turnEvery = time.Second
	retryUnit = 5 * time.Minute
	// closingTime bounds the bookkeeping that must outlive a cancelled context.
	closingTime = 30 * time.Second
)

var errGivenUp = errors.New("this attempt fell silent and was given up for lost")

// runArgs are all that River stores of a run, so its UI shows no options.
type runArgs struct {
	Run       int64 `json:"run"`
	Scheduled bool  `json:"scheduled,omitempty"`

	job string
}

func (a runArgs) Kind() string { return a.job }

// worker works the runs of one named job, and keeps their log.
type worker struct {
	river.WorkerDefaults[runArgs]

	runner *Queue
	job    *definition
}

func (w *worker) Timeout(*river.Job[runArgs]) time.Duration { return w.job.timeout }

// NextRetry gives an outage minutes to pass when nobody is waiting. Other runs follow River's quicker default.
func (w *worker) NextRetry(job *river.Job[runArgs]) time.Time {
	if !job.Args.Scheduled {
		return time.Time{}
	}
	return time.Now().Add(time.Duration(job.Attempt*job.Attempt) * retryUnit)
}

func (w *worker) Work(ctx context.Context, job *river.Job[runArgs]) error {
	row, err := w.begin(ctx, job.Args.Run)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "job_runs_one_at_a_time" {
		return river.JobSnooze(turnEvery)
	}
	if err != nil {
		return fmt.Errorf("beginning run %d: %w", job.Args.Run, err)
	}

	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	run := &Run{
		ID:        row.ID,
		StartedBy: row.StartedBy,
		Scheduled: row.Schedule != "",
		DryRun:    row.DryRun,
		Files:     w.runner.stagedFiles(ctx, row),
		maxShare:  w.runner.config.MaxShare,
		counts:    Counts{},
	}
	stopBeating := w.keepBeating(ctx, run, row.Attempt, abandon)
	report, err := w.attempt(ctx, run, row.Options)
	stopBeating()

	end := w.judge(ctx, err, job.Attempt < job.MaxAttempts)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), closingTime)
	defer cancel()
	if err := w.end(ctx, job, row, run, report, end); err != nil {
		return fmt.Errorf("ending run %d: %w", row.ID, err)
	}
	return end.toRiver
}

func (w *worker) begin(ctx context.Context, id int64) (row dbsqlc.JobRun, err error) {
	err = db.InTx(ctx, w.runner.pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		if row, err = queries.JobRunBegin(ctx, id); err != nil {
			return err
		}
		return queries.JobAttemptInsert(ctx, dbsqlc.JobAttemptInsertParams{RunID: id, Attempt: row.Attempt})
	})
	return row, err
}

func (w *worker) attempt(ctx context.Context, run *Run, options json.RawMessage) (report any, err error) {
	defer func() {
		if value := recover(); value != nil {
			w.runner.config.Logger.ErrorContext(ctx, "job panicked", "job", w.job.Name, "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", value)
		}
	}()
	if err := w.job.checkOn(); err != nil {
		return nil, err
	}
	if len(run.Files) == 0 && w.job.Files == FilesRequired {
		return nil, fault.New(fault.BadInput, "%s needs files, and this worker has no source of them", w.job.Name)
	}
	return w.job.work(ctx, run, options)
}

// keepBeating stores progress and signs of life until the returned function is called.
func (w *worker) keepBeating(ctx context.Context, run *Run, attempt int32, abandon context.CancelCauseFunc) func() {
	// A cancelled job may take a while to wind up, and is alive until it has.
	ctx = context.WithoutCancel(ctx)
	done := make(chan struct{})
	var beater sync.WaitGroup
	beater.Go(func() {
		ticker := time.NewTicker(progressEvery)
		defer ticker.Stop()
		stored, storedAt := Progress{}, time.Now()
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
			}
			progress, _ := run.state()
			if progress == stored && time.Since(storedAt) < heartbeatEvery {
				continue
			}
			stored, storedAt = progress, time.Now()
			alive, err := w.runner.queries.JobRunBeat(ctx, dbsqlc.JobRunBeatParams{
				ID: run.ID, Attempt: attempt, Stage: storable(progress.Stage), Done: progress.Done, Total: progress.Total,
			})
			if err != nil {
				w.runner.config.Logger.WarnContext(ctx, "storing progress", "job", w.job.Name, "error", err)
			} else if alive == 0 {
				abandon(errGivenUp)
			}
		}
	})
	return func() {
		close(done)
		beater.Wait()
	}
}

// ending is how an attempt ended, for the run log and for River.
type ending struct {
	state   State
	cause   error
	toRiver error
}

func (w *worker) judge(ctx context.Context, err error, mayRetry bool) ending {
	if err == nil {
		return ending{state: Succeeded}
	}
	stopped := context.Cause(ctx)
	switch {
	case errors.Is(stopped, river.ErrJobCancelledRemotely):
		return ending{Cancelled, errors.New("cancelled on request"), river.JobCancel(err)}
	case errors.Is(stopped, context.DeadlineExceeded):
		err = fmt.Errorf("timed out after %s", w.job.timeout)
	case stopped != nil:
		err = errors.New("interrupted: its worker was stopped")
		if !mayRetry {
			return ending{Cancelled, err, river.JobCancel(err)}
		}
	}
	if pause, ok := errors.AsType[*pauseError](err); ok {
		return ending{Waiting, err, river.JobSnooze(pause.wait)}
	}
	if _, ok := errors.AsType[*heldError](err); ok {
		return ending{Held, err, river.JobCancel(err)}
	}
	plain := errors.New(storable(err.Error()))
	switch code := fault.CodeOf(err); {
	case !mayRetry:
		return ending{Failed, err, plain}
	case code == fault.Internal || code == fault.Unavailable || code == fault.RateLimited:
		return ending{Waiting, err, plain}
	default:
		return ending{Failed, err, river.JobCancel(plain)}
	}
}

func (w *worker) end(ctx context.Context, job *river.Job[runArgs], row dbsqlc.JobRun, run *Run, report any, end ending) error {
	_, counts := run.state()
	params := dbsqlc.JobRunEndParams{ID: row.ID, Attempt: row.Attempt, State: string(end.state), Final: end.state.Final()}
	if end.cause != nil {
		params.Cause, params.CauseCode = storable(end.cause.Error()), string(fault.CodeOf(end.cause))
	}
	var err error
	if params.Counts, err = json.Marshal(counts); err != nil {
		return err
	}
	if params.Report, err = json.Marshal(report); err != nil {
		return err
	}
	w.runner.config.Logger.DebugContext(ctx, "job attempt ended",
		"job", w.job.Name, "run", row.ID, "state", end.state, "cause", params.Cause)

	return db.InTx(ctx, w.runner.pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		ended, err := queries.JobRunEnd(ctx, params)
		if err != nil {
			return err
		}
		if ended == 0 {
			return errGivenUp
		}
		if params.Final && len(row.FileNames) > 0 {
			if err := queries.JobFileChunkPurge(ctx); err != nil {
				return err
			}
		}
		if end.state == Succeeded {
			_, err = river.JobCompleteTx[*riverpgxv5.Driver](ctx, tx, job)
		}
		return err
	})
}

// storable makes text from any source fit for a PostgreSQL text column.
func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "\uFFFD")
}
