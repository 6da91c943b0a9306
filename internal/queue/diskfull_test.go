package queue_test

import (
	"context"
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/testenv"
)

const noSpace = `CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS
	'BEGIN RAISE disk_full USING message = ''could not extend file''; END'`

func TestACommandSaysThatTheDiskIsFullWhateverCanStillBeWritten(t *testing.T) {
	t.Parallel()
	for name, fullTables := range map[string][]string{
		"the job's own table": {"watermarks"},
		"the log too":         {"watermarks", "job_runs"},
		"River's table too":   {"watermarks", "river_job"},
		"only the report":     {"job_runs"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pool := testenv.Database(t)
			tries := 0
			r := newQueue(t, pool, queue.Config{}, job{Attempts: 3, Work: func(ctx context.Context, _ *queue.Run, _ options) (string, error) {
				tries++
				fill := []string{noSpace}
				for _, table := range fullTables {
					fill = append(fill, "CREATE TRIGGER no_space BEFORE INSERT OR UPDATE ON "+table+" FOR EACH ROW EXECUTE FUNCTION no_space()")
				}
				if _, err := pool.Exec(ctx, strings.Join(fill, "; ")); err != nil {
					return "", err
				}
				_, err := pool.Exec(ctx, "INSERT INTO watermarks VALUES ('task', now())")
				return "", err
			}})

			record, err := r.RunHere(t.Context(), queue.Request{Job: "task"}, nil)

			if err == nil {
				err = record.Err()
			}
			require.EqualError(t, err, "the database's disk is full: make room and try again (could not extend file)")
			require.Equal(t, 1, tries)
		})
	}
}

func TestACommandThatFillsTheDiskLeavesAFailedRun(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	r := newQueue(t, pool, queue.Config{}, job{Attempts: 3, Work: func(context.Context, *queue.Run, options) (string, error) {
		return "", syscall.ENOSPC
	}})
	record, err := r.RunHere(t.Context(), queue.Request{Job: "task"}, nil)
	require.NoError(t, err)
	require.Equal(t, queue.Failed, record.State)
	require.Equal(t, "discarded, attempt 1", riverState(t, pool))
}

func TestAFullDiskThatOnlyTheHeartbeatMeetsStopsTheRun(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	_, err := pool.Exec(t.Context(), noSpace+`; CREATE TRIGGER no_space BEFORE UPDATE OF progress_stage ON job_runs
		FOR EACH ROW EXECUTE FUNCTION no_space()`)
	require.NoError(t, err)
	record, err := newQueue(t, pool, queue.Config{}, job{Work: block}).RunHere(t.Context(), queue.Request{Job: "task"}, nil)
	require.NoError(t, err)
	require.ErrorContains(t, record.Err(), "the database's disk is full")
}

func TestAWorkerLogsAFullDiskAndTriesAgain(t *testing.T) {
	t.Parallel()
	pool, ctx := testenv.Database(t), t.Context()
	r := newQueue(t, pool, queue.Config{}, job{Attempts: 2, Work: func(context.Context, *queue.Run, options) (string, error) {
		return "", &fs.PathError{Op: "write", Path: "today.csv", Err: syscall.ENOSPC}
	}})
	queued, err := r.Enqueue(ctx, queue.Request{Job: "task"})
	require.NoError(t, err)
	require.NoError(t, r.Start(ctx))

	record, err := r.Follow(ctx, queued.ID, nil)

	require.NoError(t, err)
	require.Equal(t, "the disk is full: make room and try again (write today.csv: no space left on device)", record.Cause)
	require.Equal(t, []queue.State{queue.Waiting, queue.Failed}, attemptStates(t, r, queued.ID))
}
