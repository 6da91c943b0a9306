package system_test

import (
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func TestWhilePostgreSQLIsAwayReadsGoOnAndWritesFailClearly(t *testing.T) {
	t.Parallel()
	pg := newDatabase(t)
	toPostgres := newLink(t, pg.addr)
	in := install(t, urlAt(toPostgres.addr))
	token, n := in.steward(), in.serve()
	urns := n.schools(1)

	for word, leave := range map[string]func() func(){
		"stopped": func() func() { pg.Stop(syscall.SIGINT); return pg.start },
		"silent":  toPostgres.stall,
	} {
		before := n.school(urns[0])
		comeBack := leave()
		require.Eventually(t, func() bool { return strings.HasPrefix(n.get("/readyz").Body, "out of touch") }, patience, tick)
		n.awaitReadiness(http.StatusServiceUnavailable)

		// One comes from the response cache, and the other is put together from records and the search index.
		fresh := n.post(`query `+word+`($urn: Int!) { school: establishment(urn: $urn) { name } groups { totalCount } }`, apptest.Vars{"urn": urns[0]})
		for _, reply := range []apptest.Reply{n.school(urns[0]), fresh} {
			require.Equal(t, nameIn(before), nameIn(reply), reply.Body)
			require.Positive(t, reply.Get("extensions.staleSeconds").Int(), reply.Body)
			require.NotEmpty(t, reply.Header.Get("Gias-Stale-Seconds"))
		}
		require.Equal(t, "UNAVAILABLE", n.post(`{ establishments(first: 1) { nodes { incomingLinks { urn } } } }`, nil).ErrorCode())
		refused := n.rename(token, urns[0], word)
		require.Equal(t, http.StatusServiceUnavailable, refused.Status)
		require.Equal(t, "UNAVAILABLE", refused.ErrorCode())
		require.NotEmpty(t, refused.Header.Get("Retry-After"))
		require.Zero(t, n.metric("gias_database_up"))

		comeBack()
		n.awaitReadiness(http.StatusOK)
		require.Eventually(t, func() bool { return succeeded(n.rename(token, urns[0], word)) }, patience, tick)
		after := n.school(urns[0])
		require.Equal(t, nameWith(word), nameIn(after))
		require.False(t, after.Get("extensions.staleSeconds").Exists())
	}
}

// lock holds a lock on a table until it is released.
func lock(t *testing.T, url, table, mode string) (awaitWaiter, release func()) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	_, err = conn.Exec(t.Context(), "begin; lock table "+table+" in "+mode+" mode")
	require.NoError(t, err)
	return func() {
		require.Eventually(t, func() (wanted bool) {
			_ = conn.QueryRow(t.Context(), `select exists (select from pg_locks where not granted and relation = $1::regclass
				and database = (select oid from pg_database where datname = current_database()))`, table).Scan(&wanted)
			return wanted
		}, patience, tick)
	}, func() { require.NoError(t, conn.Close(t.Context())) }
}

func TestAChangeIsPublishedThoughItsNodeDied(t *testing.T) {
	t.Parallel()
	url := testenv.DatabaseURL(t)
	in := install(t, url, "GIAS_NO_WORKERS=true")
	token, doomed, survivor := in.steward(), in.serve(), in.serve()
	urn := survivor.schools(1)[0]

	awaitWaiter, release := lock(t, url, "gias_sharing.published", "exclusive")
	go doomed.rename(token, urn, "orphan")
	awaitWaiter()
	doomed.Stop(os.Kill)
	release()
	require.NotEqual(t, nameWith("orphan"), nameIn(survivor.school(urn)))

	in.worker()
	require.Eventually(t, func() bool { return nameIn(survivor.school(urn)) == nameWith("orphan") }, patience, tick)
}

func TestShutdownFinishesRequestsAndJobs(t *testing.T) {
	t.Parallel()
	url := testenv.DatabaseURL(t)
	in := install(t, url)
	token, n := in.steward(), in.serve()
	urn := n.schools(1)[0]

	awaitWaiter, release := lock(t, url, "revision_counter", "exclusive")
	answered := make(chan apptest.Reply)
	go func() { answered <- n.rename(token, urn, "last") }()
	awaitWaiter()
	ended := make(chan int)
	go func() { ended <- n.Stop(syscall.SIGTERM) }()
	n.awaitReadiness(0) // It has stopped listening.
	release()

	reply := <-answered
	require.Positive(t, reply.Get("data.edit.revision").Int(), reply.Body)
	require.Zero(t, <-ended, n.Output())
	require.NotContains(t, in.with("GIAS_NO_WORKERS=true").serve().get("/metrics").Body, `state="running"`)
}
