package notify_test

import (
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/internal/upstream/notify/notifytest"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/testenv"
)

// enqueue queues one email and starts the workers.
func enqueue(t *testing.T, config notify.Config) *pgxpool.Pool {
	t.Helper()
	pool := testenv.Database(t)
	jobs, err := queue.New(pool, queue.Config{Logger: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	mailer, err := notify.NewMailer(pool, jobs, config, "https://register.example/")
	require.NoError(t, err)
	email := notify.Email{AccountID: authtest.Member(t, pool, auth.Ops).ID, Subject: "Change\r\napproved", Body: "Larkfield", Path: "/requests/7"}
	require.NoError(t, db.InTx(t.Context(), pool, func(tx pgx.Tx) error { return mailer.Enqueue(t.Context(), tx, email) }))
	require.NoError(t, jobs.Start(t.Context()))
	t.Cleanup(jobs.Stop)
	return pool
}

func awaitJob(t *testing.T, pool *pgxpool.Pool, state string) (job string) {
	t.Helper()
	require.Eventually(t, func() bool {
		return pool.QueryRow(t.Context(), "select j::text from river_job j where kind = 'email' and state::text = $1", state).Scan(&job) == nil
	}, time.Minute, 10*time.Millisecond)
	return job
}

func TestAnEmailOutlastsAFailure(t *testing.T) {
	t.Parallel()
	fake := notifytest.NewServer(t)
	fake.Fail(0, 1, upstreamtest.Status(http.StatusInternalServerError))
	pool := enqueue(t, fake.Config())

	want := notifytest.Email{To: "ops@example.org", Subject: "Change approved", Body: "Larkfield", Link: "https://register.example/requests/7"}
	require.Equal(t, want, <-fake.Sent)
	require.NotContains(t, awaitJob(t, pool, "completed"), "Larkfield")
	require.Equal(t, 2, fake.Requests())
}

func TestARateLimitWaitsWithoutAWorker(t *testing.T) {
	t.Parallel()
	fake := notifytest.NewServer(t)
	fake.Fail(0, 1, upstreamtest.Status(http.StatusTooManyRequests))
	require.Contains(t, awaitJob(t, enqueue(t, fake.Config()), "scheduled"), "snoozes")
}

func TestAWrongKeyFailsAtOnce(t *testing.T) {
	t.Parallel()
	fake := notifytest.NewServer(t)
	config := fake.Config()
	config.Key = strings.TrimSuffix(config.Key, "0") + "1"

	job := awaitJob(t, enqueue(t, config), "discarded")
	require.Contains(t, job, "AuthError")
	require.NotContains(t, job, config.Key[len(config.Key)-12:])
	require.Equal(t, 1, fake.Requests())
}

func TestNothingIsQueuedUntilNotifyIsConfigured(t *testing.T) {
	t.Parallel()
	var queued int
	require.NoError(t, enqueue(t, notify.Config{}).QueryRow(t.Context(), "select count(*) from emails").Scan(&queued))
	require.Zero(t, queued)
}
