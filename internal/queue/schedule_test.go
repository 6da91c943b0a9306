package queue_test

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/testenv"
)

func daysAhead(days int) queue.Config {
	return queue.Config{Now: func() time.Time { return time.Now().AddDate(0, 0, days) }}
}

func status(t *testing.T, r *queue.Queue) queue.Status {
	t.Helper()
	statuses, err := r.Statuses(t.Context())
	require.NoError(t, err)
	return statuses[0]
}

func TestAMissedRunHappensOnceHoweverManyWorkersSweep(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	task := job{Schedule: "15 1 * * *", Work: echo}
	require.Equal(t, queue.Healthy, status(t, newQueue(t, pool, queue.Config{}, task)).Health)

	r := newQueue(t, pool, daysAhead(5), task)
	require.Equal(t, queue.Late, status(t, r).Health)
	var sweepers errgroup.Group
	for range 6 {
		sweepers.Go(func() error { return r.Sweep(ctx) })
	}
	require.NoError(t, sweepers.Wait())
	require.NoError(t, r.Start(ctx))
	record, err := r.Follow(ctx, 1, nil)
	require.NoError(t, err)
	require.NoError(t, r.Sweep(ctx))

	require.Equal(t, "task", record.Schedule)
	require.EqualValues(t, 1, scalar(t, pool, "SELECT count(*) FROM job_runs"))
	require.Equal(t, queue.Healthy, status(t, r).Health)
}

func TestOpsChangesToASchedulePersist(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	task := job{Schedule: "15 1 * * *", Work: echo}
	r := newQueue(t, pool, queue.Config{}, task)

	_, err := r.SetSchedule(ctx, queue.ScheduleChange{Name: "task", Enabled: new(false)})
	require.NoError(t, err)
	_, err = r.SetSchedule(ctx, queue.ScheduleChange{Name: "loud", Job: "task", Cron: "@daily", Options: json.RawMessage(`{"word":"HI"}`)})
	require.NoError(t, err)
	_, err = r.SetSchedule(ctx, queue.ScheduleChange{Name: "task", Cron: "soon"})
	require.ErrorContains(t, err, "is not a schedule")

	later := newQueue(t, pool, daysAhead(2), task)
	require.NoError(t, later.Sweep(ctx))
	runs, err := later.Runs(ctx, "task", 0, 10)
	require.NoError(t, err)
	require.Len(t, runs, 1)
	require.JSONEq(t, `{"word":"HI"}`, string(runs[0].Options))
}

func TestAJobThatIsOffIsNeverScheduled(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	task := job{Schedule: "@daily", Off: "set SOMETHING", Work: echo}
	require.Equal(t, queue.Off, status(t, newQueue(t, pool, queue.Config{}, task)).Health)
	require.NoError(t, newQueue(t, pool, daysAhead(2), task).Sweep(t.Context()))
	require.Zero(t, scalar(t, pool, "SELECT count(*) FROM job_runs"))
}

func TestAScheduledRunThatWouldOverwriteTooMuchWaitsForOps(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	task := job{Schedule: "@daily", Attempts: 3, Work: func(_ context.Context, run *queue.Run, _ options) (string, error) {
		return "", run.CheckShare(11, 100)
	}}
	status(t, newQueue(t, pool, queue.Config{}, task))
	r := newQueue(t, pool, daysAhead(2), task)
	require.NoError(t, r.Sweep(ctx))
	require.NoError(t, r.Start(ctx))

	held, err := r.Follow(ctx, 1, nil)
	require.NoError(t, err)
	require.Equal(t, queue.Held, held.State)
	require.Contains(t, status(t, r).Reason, "would overwrite 11 of 100 records")

	byHand, err := r.RunHere(ctx, queue.Request{Job: "task"}, nil)
	require.NoError(t, err)
	require.NoError(t, byHand.Err())
	require.Equal(t, queue.Healthy, status(t, r).Health)
}

func TestAScheduleIsNeverOverwrittenUnseen(t *testing.T) {
	t.Parallel()
	r := newQueue(t, testenv.Database(t), queue.Config{}, job{Schedule: "15 1 * * *", Work: echo})
	queue.Add(r, job{Name: "unscheduled", Work: echo})
	loud := queue.ScheduleChange{Name: "loud", Job: "task", Cron: "@daily", Options: json.RawMessage(`{"word":"HI"}`)}
	_, err := r.SetSchedule(t.Context(), loud)
	require.NoError(t, err)
	before := status(t, r).Schedules

	_, err = r.SetSchedule(t.Context(), loud)
	require.NoError(t, err, "adding the same again is harmless")
	for message, change := range map[string]queue.ScheduleChange{
		`already a schedule loud, which runs task at "@daily"`: {Name: "loud", Job: "task", Cron: "@weekly"},
		`already a schedule loud`:                              {Name: "loud", Job: "task", Cron: "@daily", Options: json.RawMessage(`{}`)},
		`loud, which runs task`:                                {Name: "loud", Job: "unscheduled", Cron: "@daily"},
		`already a schedule task`:                              {Name: "task", Job: "task", Cron: "@weekly"},
		`kept for that job's own schedule`:                     {Name: "unscheduled", Job: "task", Cron: "@weekly"},
		`changed since you saw it, and now runs task at "@daily"`: {
			Name: "loud", Cron: "@monthly", Expected: &queue.Timing{Cron: "@weekly", Enabled: true},
		},
	} {
		_, err := r.SetSchedule(t.Context(), change)
		require.ErrorContains(t, err, message)
	}
	require.Equal(t, before, status(t, r).Schedules)

	saved, err := r.SetSchedule(t.Context(), queue.ScheduleChange{Name: "loud", Cron: "@monthly", Expected: &queue.Timing{Cron: "@daily", Enabled: true}})
	require.NoError(t, err)
	require.Equal(t, "@monthly", saved.Cron)
}

func TestOfManyWhoAddOneNameAtOnceOnlyOneSucceeds(t *testing.T) {
	t.Parallel()
	r := newQueue(t, testenv.Database(t), queue.Config{}, job{Work: echo})
	var adders sync.WaitGroup
	added := make(chan string, 8)
	for hour := range cap(added) {
		adders.Go(func() {
			saved, err := r.SetSchedule(t.Context(), queue.ScheduleChange{Name: "extra", Job: "task", Cron: fmt.Sprintf("0 %d * * *", hour)})
			if fault.CodeOf(err) != fault.Conflict {
				added <- saved.Cron
			}
		})
	}
	adders.Wait()
	require.Len(t, added, 1)
	require.Equal(t, <-added, status(t, r).Schedules[0].Cron)
}
