package queue_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/queue/queuetest"
	"github.com/gias-register/gias/test/testenv"
)

// riverState describes River's only job, as its pages would.
func riverState(t *testing.T, pool *pgxpool.Pool) (state string) {
	t.Helper()
	require.NoError(t, pool.QueryRow(t.Context(), "SELECT format('%s, attempt %s', state, attempt) FROM river_job").Scan(&state))
	return state
}

func TestAKilledWorkersRunIsRetriedOnlyIfItMayBe(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		attempts int
		attended bool
		want     []queue.State
		inRiver  string
	}{
		"attempts left": {2, false, []queue.State{queue.Waiting, queue.Succeeded}, "completed, attempt 2"},
		"last attempt":  {1, false, []queue.State{queue.Failed}, "discarded, attempt 1"},
		"a command's":   {2, true, []queue.State{queue.Cancelled}, "cancelled, attempt 1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pool, ctx := testenv.Database(t), t.Context()
			r := newQueue(t, pool, queue.Config{}, job{Work: echo, Attempts: test.attempts, Exclusive: true})
			queued, err := r.Enqueue(ctx, queue.Request{Job: "task"})
			require.NoError(t, err)
			// These rows are what a process leaves behind when it is killed.
			_, err = pool.Exec(ctx, `
				WITH job AS (UPDATE river_job SET state = 'running', attempt = 1, attempted_at = now()),
				attempt AS (INSERT INTO job_attempts SELECT id, 1, now(), NULL, 'RUNNING', '' FROM job_runs)
				UPDATE job_runs SET state = 'RUNNING', attempt = 1, attended = $1`,
				test.attended)
			require.NoError(t, err)
			queuetest.MissWorkers(t, r, pool)
			_, err = r.Get(ctx, queued.ID)
			require.NoError(t, err)

			require.NoError(t, r.Start(ctx))
			require.Eventually(t, func() bool { return riverState(t, pool) == test.inRiver }, time.Minute, 20*time.Millisecond)

			require.Equal(t, test.want, attemptStates(t, r, queued.ID))
			attempts, err := r.Attempts(ctx, queued.ID)
			require.NoError(t, err)
			require.Equal(t, "its worker was killed or cut off", attempts[0].Cause)
		})
	}
}

func TestALongAttemptThatKeepsItsHeartbeatIsNotRescued(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	r := newQueue(t, pool, queue.Config{}, job{Work: echo, Attempts: 2})
	for range 2 {
		_, err := r.Enqueue(ctx, queue.Request{Job: "task"})
		require.NoError(t, err)
	}
	_, err := pool.Exec(ctx, `
		UPDATE river_job SET state = 'running', attempt = 1, attempted_at = now() - interval '30 minutes';
		UPDATE job_runs SET heartbeat_at = now() - interval '1 minute' WHERE id = 2`)
	require.NoError(t, err)

	require.NoError(t, r.Start(ctx))
	require.Eventually(t, func() bool {
		return scalar(t, pool, "SELECT count(*) FROM river_job WHERE errors IS NOT NULL") > 0
	}, time.Minute, 20*time.Millisecond)

	require.EqualValues(t, 2, scalar(t, pool, "SELECT sum((args->>'run')::int) FROM river_job WHERE errors IS NOT NULL"), "only the silent run")
}

func TestAnAttemptGivenUpForLostCannotTouchItsSuccessor(t *testing.T) {
	t.Parallel()
	for name, lateResult := range map[string]error{
		"success": nil,
		"failure": errors.New("late"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pool, ctx := testenv.Database(t), t.Context()
			began, thaw, finish := make(chan struct{}), make(chan struct{}), make(chan struct{})
			thawOnce := sync.OnceFunc(func() { close(thaw) })
			defer thawOnce()
			frozen := newQueue(t, pool, queue.Config{}, job{Attempts: 3, Work: func(context.Context, *queue.Run, options) (string, error) {
				close(began)
				<-thaw
				return "stale", lateResult
			}})
			queued, err := frozen.Enqueue(ctx, queue.Request{Job: "task"})
			require.NoError(t, err)
			awake, freeze := context.WithCancel(ctx)
			defer freeze()
			require.NoError(t, frozen.Start(awake))
			<-began
			freeze() // It takes no more jobs, and its attempt goes on.

			queuetest.MissWorkers(t, frozen, pool)
			r := newQueue(t, pool, queue.Config{}, job{Attempts: 3, Work: func(ctx context.Context, run *queue.Run, _ options) (string, error) {
				run.Progress("blocking", 1, 2)
				<-finish
				return "fresh", ctx.Err()
			}})
			require.NoError(t, r.Start(ctx))
			record, err := r.Follow(ctx, queued.ID, whenBlocking(func(queue.Record) {
				defer close(finish)
				thawOnce()
				frozen.Stop() // Its result has now reached River.
				require.Equal(t, "running, attempt 2", riverState(t, pool))
			}))

			require.NoError(t, err)
			require.JSONEq(t, `"fresh"`, string(record.Report))
			require.Equal(t, []queue.State{queue.Waiting, queue.Succeeded}, attemptStates(t, r, queued.ID))
			require.Equal(t, "completed, attempt 2", riverState(t, pool))
		})
	}
}

type plainArgs struct{}

func (plainArgs) Kind() string { return "plain" }

func TestAGracefulRestartCostsNoAttempt(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	var began sync.WaitGroup
	began.Add(2)
	// Jobs do not all pass on the context's own error.
	untilStopped := func(ctx context.Context) error {
		began.Done()
		<-ctx.Done()
		return fault.New(fault.BadInput, "the file ends early")
	}
	leaving := newQueue(t, pool, queue.Config{}, job{Attempts: 1, Work: func(ctx context.Context, _ *queue.Run, _ options) (string, error) {
		return "", untilStopped(ctx)
	}})
	queue.AddWorker(leaving, river.WorkFunc(func(ctx context.Context, _ *river.Job[plainArgs]) error { return untilStopped(ctx) }))
	queued, err := leaving.Enqueue(ctx, queue.Request{Job: "task"})
	require.NoError(t, err)
	_, err = leaving.Client().Insert(ctx, plainArgs{}, &river.InsertOpts{MaxAttempts: 1})
	require.NoError(t, err)
	require.NoError(t, leaving.Start(ctx))
	began.Wait()

	leaving.Stop()

	require.EqualValues(t, 2, scalar(t, pool, "SELECT count(*) FROM river_job WHERE state = 'available' AND attempt = 0"))
	next := newQueue(t, pool, queue.Config{}, job{Work: echo})
	require.NoError(t, next.Start(ctx))
	_, err = next.Follow(ctx, queued.ID, nil)
	require.NoError(t, err)
	require.Equal(t, []queue.State{queue.Waiting, queue.Succeeded}, attemptStates(t, next, queued.ID))
}

func TestACommandsFailedRunIsDiscardedAndAWorkerTakesItsRetry(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	var mended atomic.Bool
	r := newQueue(t, pool, queue.Config{}, job{Attempts: 3, Work: func(context.Context, *queue.Run, options) (string, error) {
		if !mended.Load() {
			return "", fault.New(fault.BadInput, "wrong credentials")
		}
		return "", nil
	}})
	failed, err := r.RunHere(ctx, queue.Request{Job: "task"}, nil)
	require.NoError(t, err)
	require.Equal(t, fault.BadInput, fault.CodeOf(failed.Err()))
	require.Equal(t, "discarded, attempt 1", riverState(t, pool))

	mended.Store(true)
	_, err = r.Client().JobRetry(ctx, scalar(t, pool, "SELECT id FROM river_job"))
	require.NoError(t, err)
	require.NoError(t, r.Start(ctx))
	_, err = r.Follow(ctx, failed.ID, nil)

	require.NoError(t, err)
	require.Equal(t, []queue.State{queue.Failed, queue.Succeeded}, attemptStates(t, r, failed.ID))
}
