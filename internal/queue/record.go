package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

// State is where a run stands. The trigger log_river_job derives it from the state of the run's River job.
type State string

// The states of a run.
const (
	Queued  State = "QUEUED"
	Running State = "RUNNING"
	// Waiting runs go on by themselves, after a pause or a failure that another attempt may mend.
	Waiting   State = "WAITING"
	Succeeded State = "SUCCEEDED"
	Failed    State = "FAILED"
	Cancelled State = "CANCELLED"
	// Held runs stopped short of a change too large to make unwatched. See [Run.CheckShare].
	Held State = "HELD"
)

// Final reports whether a run in this state is over, unless ops retry it.
func (s State) Final() bool { return s != Queued && s != Running && s != Waiting }

// Record is a run as the log has it.
type Record struct {
	ID    int64
	Job   string
	State State
	// Schedule names the schedule that started the run. Otherwise StartedBy says who did.
	Schedule   string
	StartedBy  string
	Options    json.RawMessage
	DryRun     bool
	FileNames  []string
	QueuedAt   time.Time
	StartedAt  *time.Time
	FinishedAt *time.Time
	Progress   Progress
	Counts     Counts
	Report     json.RawMessage
	// Cause says why the run failed, waits, or was cancelled or held. It may hold internal detail.
	Cause string

	causeCode  fault.Code
	riverJobID int64
	claimedAt  *time.Time
}

// Attempt is one spell of work on a run.
type Attempt struct {
	Number     int
	StartedAt  time.Time
	FinishedAt *time.Time
	// State is the state in which the attempt left the run.
	State State
	Cause string
}

// Err returns nil if the run succeeded or is not over. If the job returned a fault, it is that fault again.
func (r Record) Err() error {
	switch {
	case r.State == Succeeded || !r.State.Final():
		return nil
	case r.State == Cancelled:
		return fmt.Errorf("%s was cancelled: %s", r.Job, r.Cause)
	case r.State == Held:
		return fmt.Errorf("%s was held: %s", r.Job, r.Cause)
	case cmp.Or(r.causeCode, fault.Internal) == fault.Internal:
		return fmt.Errorf("%s failed: %s", r.Job, r.Cause)
	default:
		return fault.New(r.causeCode, "%s", r.Cause)
	}
}

// ReportOf returns a run's report, or the zero report if it has none.
func ReportOf[R any](record Record) (R, error) {
	var report R
	if len(record.Report) == 0 {
		return report, nil
	}
	if err := json.Unmarshal(record.Report, &report); err != nil {
		return report, fmt.Errorf("reading the report of run %d: %w", record.ID, err)
	}
	return report, nil
}

// Get returns one run, with its progress, whichever process works it.
func (r *Queue) Get(ctx context.Context, id int64) (Record, error) {
	if err := r.giveUpSilent(ctx); err != nil {
		return Record{}, err
	}
	row, err := r.queries.JobRunGet(ctx, id)
	if errors.Is(err, pgx.ErrNoRows) {
		return Record{}, fault.New(fault.NotFound, "there is no run %d", id)
	}
	if err != nil {
		return Record{}, fmt.Errorf("reading run %d: %w", id, err)
	}
	return recordOf(row)
}

// Runs returns up to limit runs of a job, newest first. If before is not 0, they are those older than that run.
func (r *Queue) Runs(ctx context.Context, job string, before int64, limit int32) ([]Record, error) {
	if _, err := r.job(job); err != nil {
		return nil, err
	}
	if err := r.giveUpSilent(ctx); err != nil {
		return nil, err
	}
	rows, err := r.queries.JobRunList(ctx, dbsqlc.JobRunListParams{Job: job, Before: cmp.Or(before, math.MaxInt64), MaxRuns: limit})
	if err != nil {
		return nil, fmt.Errorf("listing runs of %s: %w", job, err)
	}
	records := make([]Record, len(rows))
	for i, row := range rows {
		if records[i], err = recordOf(row); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// RiverJob returns the id of a run's job in River, or zero once River has dropped it.
func (r *Queue) RiverJob(ctx context.Context, run Record) (int64, error) {
	if _, err := r.client.JobGet(ctx, run.riverJobID); errors.Is(err, river.ErrNotFound) {
		return 0, nil
	} else if err != nil {
		return 0, fmt.Errorf("finding run %d in River: %w", run.ID, err)
	}
	return run.riverJobID, nil
}

// Attempts returns a run's attempts, oldest first.
func (r *Queue) Attempts(ctx context.Context, id int64) ([]Attempt, error) {
	rows, err := r.queries.JobAttemptList(ctx, id)
	if err != nil {
		return nil, fmt.Errorf("listing attempts of run %d: %w", id, err)
	}
	attempts := make([]Attempt, len(rows))
	for i, row := range rows {
		attempts[i] = Attempt{int(row.Attempt), row.StartedAt, row.FinishedAt, State(row.State), row.Cause}
	}
	return attempts, nil
}

func recordOf(row dbsqlc.JobRun) (Record, error) {
	record := Record{
		ID:         row.ID,
		Job:        row.Job,
		State:      State(row.State),
		Schedule:   row.Schedule,
		StartedBy:  row.StartedBy,
		Options:    row.Options,
		DryRun:     row.DryRun,
		FileNames:  row.FileNames,
		QueuedAt:   row.QueuedAt,
		StartedAt:  row.StartedAt,
		FinishedAt: row.FinishedAt,
		Progress:   Progress{Stage: row.ProgressStage, Done: row.ProgressDone, Total: row.ProgressTotal},
		Report:     row.Report,
		Cause:      row.Cause,
		causeCode:  fault.Code(row.CauseCode),
		riverJobID: row.RiverJobID,
		claimedAt:  row.ClaimedAt,
	}
	if err := json.Unmarshal(row.Counts, &record.Counts); err != nil {
		return Record{}, fmt.Errorf("reading the counts of run %d: %w", row.ID, err)
	}
	return record, nil
}
