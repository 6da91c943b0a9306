package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

var scheduleName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,62}$`)

// Schedule says when a job runs by itself, and with which options.
type Schedule struct {
	Name      string
	Job       string
	Cron      string
	Options   json.RawMessage
	Enabled   bool
	NextRunAt time.Time
	ChangedBy string
	ChangedAt time.Time
}

// Timing is the part of a schedule that its form shows.
type Timing struct {
	Cron    string
	Enabled bool
}

// ScheduleChange adds or changes a schedule. What is left empty stays as it was.
type ScheduleChange struct {
	Name string
	// Job makes this an addition, which never changes a schedule that exists. One named after its job needs none.
	Job     string
	Cron    string
	Options json.RawMessage
	Enabled *bool
	// Expected is what the caller saw, if it says. A schedule that has moved on since is left alone.
	Expected  *Timing
	ChangedBy string
}

// SetSchedule saves a schedule, which is next due at its first time from now.
// It returns a Conflict fault where it would overwrite what the caller has not seen.
func (r *Queue) SetSchedule(ctx context.Context, change ScheduleChange) (Schedule, error) {
	if !scheduleName.MatchString(change.Name) {
		return Schedule{}, fault.Invalid("name", "a schedule's name is up to 63 small letters, digits and hyphens")
	}
	if err := r.seedSchedules(ctx); err != nil {
		return Schedule{}, err
	}
	row, err := r.queries.JobScheduleGet(ctx, change.Name)
	exists := err == nil
	if errors.Is(err, pgx.ErrNoRows) {
		row = dbsqlc.JobSchedule{Job: change.Name, Enabled: true}
	} else if err != nil {
		return Schedule{}, fmt.Errorf("reading schedule %s: %w", change.Name, err)
	}
	params, err := r.changed(row, change)
	if err != nil {
		return Schedule{}, err
	}
	held := fmt.Sprintf("runs %s at %q", row.Job, row.Cron)
	if !row.Enabled {
		held += " but is disabled"
	}
	timing := Timing{row.Cron, row.Enabled}
	switch {
	case exists && params.Job == row.Job && timing == Timing{params.Cron, params.Enabled} && sameJSON(params.Options, row.Options):
		return scheduleOf(row), nil
	case exists && change.Job != "":
		return Schedule{}, fault.New(fault.Conflict,
			"there is already a schedule %s, which %s: choose another name, or leave out the job to change it", change.Name, held)
	case exists && change.Expected != nil && *change.Expected != timing:
		return Schedule{}, fault.New(fault.Conflict, "schedule %s has been changed since you saw it, and now %s", change.Name, held)
	}
	if row, err = r.queries.JobScheduleSave(ctx, params); errors.Is(err, pgx.ErrNoRows) {
		return Schedule{}, fault.New(fault.Conflict, "someone else has just saved schedule %s: look at it again", change.Name)
	} else if err != nil {
		return Schedule{}, fmt.Errorf("saving schedule %s: %w", change.Name, err)
	}
	return scheduleOf(row), nil
}

// changed returns a schedule as the change would leave it, if that is valid.
func (r *Queue) changed(row dbsqlc.JobSchedule, change ScheduleChange) (params dbsqlc.JobScheduleSaveParams, err error) {
	job, err := r.job(cmp.Or(change.Job, row.Job))
	switch namesake := r.jobs[change.Name]; {
	case err != nil:
		return params, err
	case change.Job != "" && namesake != nil && namesake != job:
		return params, fault.Invalid("name", "the name %s is kept for that job's own schedule", change.Name)
	case job.Files == FilesRequired:
		return params, fault.Invalid("job", "%s needs files, so it cannot be scheduled", job.Name)
	}
	params = dbsqlc.JobScheduleSaveParams{
		Name: change.Name, Job: job.Name, Cron: cmp.Or(change.Cron, row.Cron),
		Enabled: *cmp.Or(change.Enabled, &row.Enabled), ChangedBy: change.ChangedBy, LastChangedAt: row.ChangedAt,
	}
	if change.Options == nil && job.Name == row.Job {
		change.Options = row.Options
	}
	if params.Options, err = job.encodeOptions(change.Options); err != nil {
		return params, err
	}
	params.NextRunAt, err = NextRun(params.Cron, r.config.Now())
	return params, err
}

func sameJSON(a, b []byte) bool {
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

// seedSchedules gives each default schedule a row, unless it has one.
func (r *Queue) seedSchedules(ctx context.Context) error {
	for _, job := range r.jobs {
		for _, schedule := range job.schedules {
			params := dbsqlc.JobScheduleSeedParams{Name: schedule.Name, Job: job.Name, Cron: schedule.Schedule}
			var err error
			if params.Options, err = job.encodeOptions(schedule.Options); err != nil {
				return err
			}
			if params.NextRunAt, err = NextRun(schedule.Schedule, r.config.Now()); err != nil {
				return err
			}
			if err := r.queries.JobScheduleSeed(ctx, params); err != nil {
				return fmt.Errorf("creating schedule %s: %w", schedule.Name, err)
			}
		}
	}
	return nil
}

// Sweep sees to runs whose process has gone, queues those that are due, and deletes spent files and year-old runs.
// Every started Queue sweeps by itself, and any number may sweep at once.
func (r *Queue) Sweep(ctx context.Context) error {
	if err := errors.Join(r.giveUpSilent(ctx), r.adoptRetried(ctx)); err != nil {
		return err
	}
	schedules, err := r.queries.JobScheduleList(ctx)
	if err != nil {
		return fmt.Errorf("listing schedules: %w", err)
	}
	now := r.config.Now()
	var errs []error
	for _, schedule := range schedules {
		job, known := r.jobs[schedule.Job]
		if !known || !job.followsSchedules() || !schedule.Enabled || schedule.NextRunAt.After(now) {
			continue
		}
		if err := db.InTx(ctx, r.pool, func(tx pgx.Tx) error { return r.startDue(ctx, tx, schedule.Name, now) }); err != nil {
			errs = append(errs, fmt.Errorf("following schedule %s: %w", schedule.Name, err))
		}
	}
	return errors.Join(append(errs,
		r.queries.JobFileChunkPurge(ctx),
		r.queries.JobRunPurge(ctx, new(time.Now().AddDate(-1, 0, 0))),
	)...)
}

// startDue queues one run however many were missed. The row's lock keeps other sweepers from doing the same.
func (r *Queue) startDue(ctx context.Context, tx pgx.Tx, name string, now time.Time) error {
	queries := dbsqlc.New(tx)
	schedule, err := queries.JobScheduleLockDue(ctx, dbsqlc.JobScheduleLockDueParams{Name: name, Now: now})
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	// While its last run is unfinished the schedule stays due, so runs never pile up.
	if busy, err := queries.JobRunUnfinishedForSchedule(ctx, name); err != nil || busy {
		return err
	}
	next, err := NextRun(schedule.Cron, now)
	if err != nil {
		return err
	}
	request := Request{Job: schedule.Job, Options: json.RawMessage(schedule.Options), schedule: name}
	if _, err := r.EnqueueTx(ctx, tx, request); err != nil {
		return err
	}
	return queries.JobScheduleAdvance(ctx, dbsqlc.JobScheduleAdvanceParams{Name: name, NextRunAt: next})
}

func scheduleOf(row dbsqlc.JobSchedule) Schedule {
	return Schedule{
		Name: row.Name, Job: row.Job, Cron: row.Cron, Options: row.Options, Enabled: row.Enabled,
		NextRunAt: row.NextRunAt, ChangedBy: row.ChangedBy, ChangedAt: row.ChangedAt,
	}
}
