package queue

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
)

// lateAfter is how long a run may be overdue, or queued, before its job counts as late.
const lateAfter = 15 * time.Minute

// Health sums up whether a job needs attention.
type Health string

// A job's health is the first of these that applies.
const (
	// Off jobs lack their settings.
	Off Health = "OFF"
	// Failing jobs failed or were held in their last run, leaving aside dry and cancelled ones, or have a part that is [Job.Unmended].
	Failing Health = "FAILING"
	// Late jobs have a run that should have begun a while ago.
	Late    Health = "LATE"
	Healthy Health = "HEALTHY"
)

// Status is a job as ops see it.
type Status struct {
	Info

	Health Health
	// Reason explains any health but Healthy.
	Reason    string
	Schedules []Schedule
	NextRunAt *time.Time
}

// Statuses returns every named job, in order of name.
func (r *Queue) Statuses(ctx context.Context) ([]Status, error) {
	if err := errors.Join(r.seedSchedules(ctx), r.giveUpSilent(ctx)); err != nil {
		return nil, err
	}
	schedules, err := r.queries.JobScheduleList(ctx)
	if err != nil {
		return nil, fmt.Errorf("listing schedules: %w", err)
	}
	statuses := make([]Status, 0, len(r.jobs))
	for _, name := range r.names() {
		status := Status{Info: r.jobs[name].Info}
		for _, row := range schedules {
			if row.Job != name {
				continue
			}
			status.Schedules = append(status.Schedules, scheduleOf(row))
			if row.Enabled && status.followsSchedules() && (status.NextRunAt == nil || row.NextRunAt.Before(*status.NextRunAt)) {
				status.NextRunAt = &row.NextRunAt
			}
		}
		if status.Health, status.Reason, err = r.health(ctx, status); err != nil {
			return nil, fmt.Errorf("judging the health of %s: %w", name, err)
		}
		statuses = append(statuses, status)
	}
	return statuses, nil
}

func (r *Queue) health(ctx context.Context, status Status) (Health, string, error) {
	if status.Off != "" {
		return Off, status.Off, nil
	}
	last, err := r.queries.JobRunLastOutcome(ctx, status.Name)
	switch {
	case err != nil && !errors.Is(err, pgx.ErrNoRows):
		return "", "", err
	case State(last.State) == Failed:
		return Failing, fmt.Sprintf("run %d failed: %s", last.ID, last.Cause), nil
	case State(last.State) == Held:
		return Failing, fmt.Sprintf("run %d was held: %s", last.ID, last.Cause), nil
	}
	if unmended := r.jobs[status.Name].unmended; unmended != nil {
		if reason, err := unmended(ctx); reason != "" || err != nil {
			return Failing, reason, err
		}
	}
	overdue := r.config.Now().Add(-lateAfter)
	if status.NextRunAt != nil && status.NextRunAt.Before(overdue) {
		return Late, "a scheduled run is overdue: no worker is running, or the last run has not finished", nil
	}
	stuck, err := r.queries.JobRunQueuedSince(ctx, dbsqlc.JobRunQueuedSinceParams{Job: status.Name, Since: overdue})
	if stuck {
		return Late, "a run is still waiting for a worker", nil
	}
	return Healthy, "", err
}
