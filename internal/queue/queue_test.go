package queue_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/testenv"
)

type options struct {
	Word string `json:"word"`
}

type job = queue.Job[options, string]

// newQueue returns a queue with one job, named "task".
func newQueue(t *testing.T, pool *pgxpool.Pool, config queue.Config, task job) *queue.Queue {
	t.Helper()
	config.Logger = slog.New(slog.DiscardHandler)
	r, err := queue.New(pool, config)
	require.NoError(t, err)
	task.Name = "task"
	queue.Add(r, task)
	t.Cleanup(r.Stop)
	return r
}

func echo(_ context.Context, run *queue.Run, o options) (string, error) {
	run.Count("echoes", 1)
	return o.Word, nil
}

func block(ctx context.Context, run *queue.Run, _ options) (string, error) {
	run.Progress("blocking", 1, 2)
	<-ctx.Done()
	return "", ctx.Err()
}

func whenBlocking(do func(queue.Record)) func(queue.Record) {
	return func(record queue.Record) {
		if record.Progress == (queue.Progress{Stage: "blocking", Done: 1, Total: 2}) {
			do(record)
		}
	}
}

func upload(data []byte) queue.Upload {
	return queue.Upload{Name: "data.bin", Open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }}
}

func scalar(t *testing.T, pool *pgxpool.Pool, query string) (n int64) {
	t.Helper()
	require.NoError(t, pool.QueryRow(t.Context(), query).Scan(&n))
	return n
}

func attemptStates(t *testing.T, r *queue.Queue, id int64) (states []queue.State) {
	t.Helper()
	attempts, err := r.Attempts(t.Context(), id)
	require.NoError(t, err)
	for _, attempt := range attempts {
		states = append(states, attempt.State)
	}
	return states
}

func TestRunHereReadsStagedFilesThatNoOtherWorkerTakes(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	other := newQueue(t, pool, queue.Config{}, job{Work: func(context.Context, *queue.Run, options) (string, error) {
		return "stolen", nil
	}})
	require.NoError(t, other.Start(t.Context()))
	data := make([]byte, 5<<19)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	r := newQueue(t, pool, queue.Config{}, job{
		Files: queue.FilesRequired,
		Work: func(ctx context.Context, run *queue.Run, o options) (string, error) {
			for i, want := range [][]byte{data, {}} {
				if err := iotest.TestReader(io.NewSectionReader(run.Files[i].Data, 0, run.Files[i].Size), want); err != nil {
					return "", errors.New("misread")
				}
			}
			return echo(ctx, run, o)
		},
	})

	record, err := r.RunHere(t.Context(), queue.Request{
		Job: "task", Options: options{"hello"}, Files: []queue.Upload{upload(data), upload(nil)},
	}, nil)

	require.NoError(t, err)
	require.NoError(t, record.Err())
	report, err := queue.ReportOf[string](record)
	require.NoError(t, err)
	require.Equal(t, "hello", report)
	require.Equal(t, queue.Counts{"echoes": 1}, record.Counts)
	require.Zero(t, scalar(t, pool, "SELECT count(*) FROM job_file_chunks"))
}

func TestBadRequestsAreRefusedAndLeaveNoRun(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	r := newQueue(t, pool, queue.Config{}, job{Work: echo})
	queue.Add(r, job{Name: "idle", Off: "set SOMETHING", Work: echo})
	for message, request := range map[string]queue.Request{
		"the jobs are idle, task":    {Job: "tusk"},
		"idle is off: set SOMETHING": {Job: "idle"},
		"has no dry run":             {Job: "task", DryRun: true},
		"takes no files":             {Job: "task", Files: []queue.Upload{upload(nil)}},
		`unknown field "wrod"`:       {Job: "task", Options: json.RawMessage(`{"wrod": 1}`)},
	} {
		_, err := r.Enqueue(t.Context(), request)
		require.ErrorContains(t, err, message)
	}
	require.Zero(t, scalar(t, pool, "SELECT count(*) FROM job_runs"))
}

func TestAnInterruptedCommandCancelsItsRun(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	r := newQueue(t, pool, queue.Config{}, job{Work: block, Attempts: 3, Files: queue.FilesOptional})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()

	request := queue.Request{Job: "task", Files: []queue.Upload{upload([]byte("x"))}}
	record, err := r.RunHere(ctx, request, whenBlocking(func(queue.Record) { interrupt() }))

	require.NoError(t, err)
	require.Equal(t, queue.Cancelled, record.State)
	require.EqualValues(t, 1, scalar(t, pool, "SELECT count(*) FROM river_job WHERE state = 'cancelled'"))
	require.Zero(t, scalar(t, pool, "SELECT count(*) FROM job_file_chunks"))
}

func TestOnlyErrorsThatMayPassAreRetried(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		first error
		want  []queue.State
	}{
		"fault":  {fault.New(fault.BadInput, "no"), []queue.State{queue.Failed}},
		"outage": {fault.New(fault.Unavailable, "later\x00"), []queue.State{queue.Waiting, queue.Succeeded}},
		"pause":  {queue.Pause(0, "resting"), []queue.State{queue.Waiting, queue.Succeeded}},
		"panic":  {nil, []queue.State{queue.Waiting, queue.Succeeded}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var tried atomic.Bool
			r := newQueue(t, testenv.Database(t), queue.Config{}, job{
				Attempts: 2,
				Work: func(context.Context, *queue.Run, options) (string, error) {
					if tried.Swap(true) {
						return "", nil
					}
					if test.first == nil {
						panic("oh")
					}
					return "", test.first
				},
			})
			record, err := r.RunHere(t.Context(), queue.Request{Job: "task"}, nil)
			require.NoError(t, err)
			require.Equal(t, test.want, attemptStates(t, r, record.ID))
		})
	}
}

func TestATimeOutIsLoggedAsOne(t *testing.T) {
	t.Parallel()
	r := newQueue(t, testenv.Database(t), queue.Config{}, job{Work: block, Timeout: time.Second})
	record, err := r.RunHere(t.Context(), queue.Request{Job: "task"}, nil)
	require.NoError(t, err)
	require.EqualError(t, record.Err(), "task failed: timed out after 1s")
}

func TestTheLogFollowsWhatIsDoneInRiver(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	r := newQueue(t, pool, queue.Config{}, job{Work: block, Attempts: 3})
	queued, err := r.Enqueue(ctx, queue.Request{Job: "task"})
	require.NoError(t, err)
	riverID := scalar(t, pool, "SELECT id FROM river_job")
	requireState := func(want queue.State) {
		t.Helper()
		record, err := r.Get(ctx, queued.ID)
		require.NoError(t, err)
		require.Equal(t, want, record.State)
	}

	_, err = r.Client().JobCancel(ctx, riverID)
	require.NoError(t, err)
	requireState(queue.Cancelled)

	_, err = r.Client().JobRetry(ctx, riverID)
	require.NoError(t, err)
	requireState(queue.Queued)

	require.NoError(t, r.Start(ctx))
	record, err := r.Follow(ctx, queued.ID, whenBlocking(func(queue.Record) {
		_, err := r.Client().JobCancel(ctx, riverID)
		require.NoError(t, err)
	}))
	require.NoError(t, err)
	require.EqualError(t, record.Err(), "task was cancelled: cancelled on request")
}

func TestRunsOfAnExclusiveJobTakeTurns(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	release := make(chan struct{})
	r := newQueue(t, pool, queue.Config{}, job{Exclusive: true, Work: func(context.Context, *queue.Run, options) (string, error) {
		<-release
		return "", nil
	}})
	for range 2 {
		_, err := r.Enqueue(ctx, queue.Request{Job: "task"})
		require.NoError(t, err)
	}
	require.NoError(t, r.Start(ctx))

	require.Eventually(t, func() bool {
		return scalar(t, pool, "SELECT count(*) FROM river_job WHERE metadata ? 'snoozes'") == 1
	}, time.Minute, 20*time.Millisecond)
	close(release)

	for id := range int64(2) {
		record, err := r.Follow(ctx, id+1, nil)
		require.NoError(t, err)
		require.Equal(t, queue.Succeeded, record.State)
	}
}
