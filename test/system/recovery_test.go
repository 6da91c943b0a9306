package system_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/seal"
)

// lockLimit is the promise: how long a frozen process may hold up the rest.
const lockLimit = 15 * time.Second

// eachRoute runs a test with nodes that connect directly, and through a PgBouncer that four transactions fill.
func eachRoute(t *testing.T, test func(*testing.T, *database, installation)) {
	t.Run("direct", func(t *testing.T) {
		t.Parallel()
		pg := newDatabase(t)
		test(t, pg, install(t, urlAt(pg.addr), "GIAS_NO_WORKERS=true"))
	})
	t.Run("PgBouncer", func(t *testing.T) {
		t.Parallel()
		pg := newDatabase(t)
		test(t, pg, install(t, pg.behindPgBouncer(4), "GIAS_NO_WORKERS=true", "GIAS_POLL_ONLY=true"))
	})
}

func awaitWaiters(pg *database, count int) {
	pg.await(fmt.Sprintf("(select count(*) from pg_stat_activity where wait_event_type = 'Lock') >= %d", count))
}

func TestAFrozenNodeLosesItsLocks(t *testing.T) {
	t.Parallel()
	eachRoute(t, func(t *testing.T, pg *database, in installation) {
		token, frozen, other := in.steward(), in.serve(), in.serve()
		urns := other.schools(5)

		// One write is to hold the publishing lock, one the revision lock, and two wait their turn at it.
		answers := make(chan apptest.Reply, 4)
		send := func(urn int) { go func() { answers <- frozen.rename(token, urn, newWord()) }() }
		_, releasePublishing := lock(t, urlAt(pg.addr), "gias_sharing.published", "exclusive")
		send(urns[0])
		awaitWaiters(pg, 1)
		_, releaseRevisions := lock(t, urlAt(pg.addr), "revision", "exclusive")
		for _, urn := range urns[1:4] {
			send(urn)
		}
		awaitWaiters(pg, 4)
		thaw := frozen.freeze()
		releasePublishing()
		releaseRevisions()

		// The limit is on the locks. How soon a busy machine then finishes a write is no part of it.
		frozenAt := time.Now()
		pg.await(fmt.Sprintf("not exists (select from pg_stat_activity where application_name like 'gias:%%' and xact_start < '%s')", frozenAt.Format(time.RFC3339Nano)))
		require.Less(t, time.Since(frozenAt), lockLimit)
		require.Eventually(t, func() bool { return succeeded(other.rename(token, urns[4], "unhindered")) }, patience, tick)
		require.Equal(t, nameWith("unhindered"), nameIn(other.school(urns[4])))

		thaw()
		var codes []string
		for range cap(answers) {
			codes = append(codes, (<-answers).ErrorCode())
		}
		require.ElementsMatch(t, []string{"", "UNAVAILABLE", "UNAVAILABLE", "UNAVAILABLE"}, codes, "only the first had committed")
		require.Eventually(t, func() bool { return succeeded(frozen.rename(token, urns[1], "awake")) }, patience, tick)
		in.run("verify")
	})
}

func TestASlowWriterKeepsTheLock(t *testing.T) {
	t.Parallel()
	slow := apptest.Start(t)
	other := apptest.Start(t, apptest.Beside(slow))
	origin, waited := workflow.Origin{Source: register.SourceAdministration}, make(chan error, 1)

	revision, err := slow.Writer.Write(t.Context(), origin, func(set *workflow.ChangeSet) error {
		require.NoError(t, set.Lock(t.Context()))
		go func() {
			_, err := other.Writer.Write(t.Context(), origin, func(set *workflow.ChangeSet) error { return set.Lock(t.Context()) })
			waited <- err
		}()
		require.Eventually(t, func() (isOverdue bool) {
			const sql = "select exists (select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock' and xact_start < now() - $1::interval)"
			return other.Pool.QueryRow(t.Context(), sql, lockLimit).Scan(&isOverdue) == nil && isOverdue
		}, patience, 10*tick)
		return set.Apply(t.Context(), apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Slow", "status": register.StatusOpen}))
	})
	require.NoError(t, err)
	require.Equal(t, 1, revision)
	require.NoError(t, <-waited)
}

func TestWritesComeBackAfterAReadOnlySpell(t *testing.T) {
	t.Parallel()
	eachRoute(t, func(t *testing.T, pg *database, in installation) {
		token, n, worker := in.steward(), in.serve(), in.worker()
		urn := n.schools(1)[0]
		before := n.mustRename(token, urn, "before")

		pg.setReadOnly(true)
		for _, process := range []*node{n, worker} {
			require.Eventually(t, func() bool { return process.get("/readyz").Body == "the database is read-only\n" }, patience, tick)
			require.Equal(t, http.StatusServiceUnavailable, process.get("/readyz").Status)
			require.Equal(t, http.StatusOK, process.get("/readyz?stale=ok").Status)
		}
		require.Equal(t, "UNAVAILABLE", n.rename(token, urn, "during").ErrorCode())
		require.Eventually(t, func() bool { return succeeded(n.post(`{ governors(first: 1) { nodes { surname } } }`, nil)) }, patience, tick)

		pg.setReadOnly(false)
		n.awaitReadiness(http.StatusOK)
		worker.awaitReadiness(http.StatusOK)
		require.Eventually(t, func() bool { return succeeded(n.rename(token, urn, "after")) }, patience, tick)
		require.Equal(t, before+1, revisionOf(n.school(urn)), "nothing was lost, so nothing is skipped")
	})
}

// The old primary stays up and answers reads, as when it is fenced, so nothing breaks the nodes' connections to it.
func TestNodesFindThePromotedStandby(t *testing.T) {
	t.Parallel()
	primary := newDatabase(t)
	first := install(t, urlAt(primary.addr))
	token, standby := first.steward(), primary.newStandby()
	n := first.with("DATABASE_URL=" + urlAt(standby.addr+","+primary.addr)).serve()
	urn := n.schools(1)[0]
	kept := n.mustRename(token, urn, "kept")
	standby.await(fmt.Sprintf("(select revision from gias_sharing.published) >= %d", kept))

	standby.mustExec("select pg_promote()")
	lost := n.mustRename(token, urn, "lost")
	primary.mustExec("alter system set default_transaction_read_only = on")
	primary.Signal(syscall.SIGHUP)

	require.Eventually(t, func() bool { return n.school(urn, atLeast(lost)...).ErrorCode() == "UNKNOWN_REVISION" }, patience, tick)
	require.Equal(t, nameWith("kept"), nameIn(n.school(urn, atLeast(kept)...)))
	n.awaitReadiness(http.StatusOK)
	require.Eventually(t, func() bool { return succeeded(n.rename(token, urn, "found")) }, patience, tick)
	require.Greater(t, n.mustRename(token, urn, "found"), lost)
	require.Equal(t, "UNKNOWN_REVISION", n.post(feedQuery, apptest.Vars{"since": lost}).ErrorCode())
	n.in.run("backup", filepath.Join(t.TempDir(), "register.zip"))
	n.mustPost(feedQuery, apptest.Vars{"since": kept})
}

func TestANodeWithNoKeySaysWhatIsOff(t *testing.T) {
	t.Parallel()
	in := install(t, testenv.DatabaseURL(t))
	keyless := in.serve()
	require.Eventually(t, func() bool { return strings.Contains(keyless.Output(), "is serving") }, patience, tick)
	require.Contains(t, keyless.Output(), "a chair's email and telephone are not required")
	require.Contains(t, keyless.Output(), "openssl rand -base64 32")
	require.NotContains(t, in.with("GIAS_ENCRYPTION_KEYS="+seal.NewKey()).serve().Output(), "no encryption key")
}
