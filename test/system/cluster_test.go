package system_test

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/testenv"
)

// cluster is two nodes and two workers, on servers and links that can be broken.
type cluster struct {
	t *testing.T
	// pg is the primary of the moment, to which toPostgres leads.
	pg                  *database
	cache               *testenv.RedisServer
	toPostgres, toRedis link

	in             installation
	nodes, workers []*node
	load           *workload
}

func startCluster(t *testing.T) *cluster {
	t.Helper()
	c := &cluster{t: t, pg: newDatabase(t), cache: testenv.Redis(t)}
	c.toPostgres, c.toRedis = newLink(t, c.pg.addr), newLink(t, c.cache.Addr)
	c.in = install(t, urlAt(c.toPostgres.addr), "REDIS_URL=redis://"+c.toRedis.addr, "GIAS_RATE_LIMIT=off")
	readers := c.in.with("GIAS_NO_WORKERS=true")
	// One node hears of revisions by polling alone, and the other keeps no whole responses.
	c.nodes = []*node{readers.serve("--poll-only", "--poll-every=100ms"), readers.serve("--response-cache=off")}
	c.workers = []*node{c.in.worker(), c.in.worker()}
	c.load = startWorkload(t, c.nodes, c.in.steward())
	return c
}

func (c *cluster) processes() []*node { return append(c.workers[:2:2], c.nodes...) }

func (c *cluster) stopPostgres(signal os.Signal) func() (mend func()) {
	return func() func() { c.pg.Stop(signal); return c.pg.start }
}

func (c *cluster) readOnlySpell() (mend func()) {
	c.pg.setReadOnly(true)
	return func() { c.pg.setReadOnly(false) }
}

// freezeHolder freezes a node that has the revision lock, and thaws it only once the other has written.
func (c *cluster) freezeHolder() (mend func()) {
	frozen, other := c.nodes[0], c.nodes[1]
	// With all other writes held back, the lock must go to this node's.
	resume := c.load.pause()
	awaitWaiter, release := lock(c.t, urlAt(c.pg.addr), "revision", "exclusive")
	c.load.clients.Go(func() { c.load.write(frozen) })
	awaitWaiter()
	thaw := frozen.freeze()
	release()
	resume()

	acked := c.load.acked.Load()
	c.load.clients.Go(func() { c.load.write(other) })
	require.Eventually(c.t, func() bool { return c.load.acked.Load() > acked }, lockLimit, tick, "the frozen node kept the lock")
	return thaw
}

// failOver promotes an asynchronous standby, which has missed the last changes, and moves the address to it.
func (c *cluster) failOver() (mend func()) {
	standby, safe := c.pg.newStandby(), c.load.latest()
	standby.await(fmt.Sprintf("(select revision from revision_counter) >= %d", safe))
	standby.mustExec("alter system set primary_conninfo = ''")
	standby.Signal(syscall.SIGHUP)
	standby.await("not exists (select from pg_stat_wal_receiver)")
	c.load.awaitNewEdit()

	c.pg.Stop(syscall.SIGQUIT)
	require.NoError(c.t, os.RemoveAll(c.pg.dir.path))
	c.pg = standby
	return func() {
		c.pg.mustExec("select pg_promote()")
		c.load.wentBack(safe, c.revision())
		c.toPostgres.leadTo(c.pg.addr)
	}
}

// restore takes a backup, lets the register move on, and then puts the backup in its place.
func (c *cluster) restore() (mend func()) {
	file, safe := filepath.Join(c.t.TempDir(), "register.zip"), c.load.latest()
	c.in.run("backup", file)
	c.load.awaitNewEdit()
	for _, process := range c.processes() {
		process.Stop(os.Kill)
	}
	return func() {
		c.in.run("restore", file, "--replace")
		c.load.wentBack(safe, c.revision())
		for _, process := range c.processes() {
			process.start()
		}
	}
}

func (c *cluster) revision() (revision int) {
	conn, err := pgx.Connect(c.t.Context(), urlAt(c.pg.addr))
	require.NoError(c.t, err)
	defer conn.Close(c.t.Context())
	require.NoError(c.t, conn.QueryRow(c.t.Context(), "select revision from revision_counter").Scan(&revision))
	return revision
}
