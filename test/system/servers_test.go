package system_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/jackc/pgx/v5"
	"github.com/rs/zerolog"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/test/testenv"
)

// serviceDir is a folder for programs that refuse to run as root.
type serviceDir struct {
	path  string
	owner *syscall.Credential
}

func newServiceDir(t *testing.T) serviceDir {
	t.Helper()
	path, err := os.MkdirTemp("/tmp", "gias-service-") // Another user cannot reach t.TempDir.
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(path) })
	if os.Geteuid() != 0 {
		return serviceDir{path: path}
	}
	nobody, err := user.Lookup("nobody")
	require.NoError(t, err)
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	require.NoError(t, os.Chown(path, uid, gid))
	return serviceDir{path: path, owner: &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}
}

func (d serviceDir) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.SysProcAttr = d.path, &syscall.SysProcAttr{Credential: d.owner}
	return cmd
}

func portOf(addr string) string {
	_, port, _ := net.SplitHostPort(addr)
	return port
}

// database is a PostgreSQL server that belongs to one test.
type database struct {
	*testenv.Process

	t    *testing.T
	dir  serviceDir
	addr string
}

func newDatabase(t *testing.T) *database {
	t.Helper()
	return makeDatabase(t, "initdb", "--username=gias", "--auth=trust", "--encoding=UTF8", "--locale=C")
}

func (d *database) newStandby() *database {
	d.t.Helper()
	return makeDatabase(d.t, "pg_basebackup", "--dbname", urlAt(d.addr), "--write-recovery-conf", "--checkpoint=fast")
}

func makeDatabase(t *testing.T, program string, args ...string) *database {
	t.Helper()
	d := &database{t: t, dir: newServiceDir(t), addr: testenv.FreeAddr(t)}
	output, err := d.command(program, append(args, "--pgdata=data", "--no-sync")...).CombinedOutput()
	require.NoError(t, err, string(output))
	d.start()
	return d
}

func (d *database) command(program string, args ...string) *exec.Cmd {
	installed := embedded.Find(d.t.Context(), "initdb")
	require.NotEmpty(d.t, installed, embedded.ErrNotInstalled)
	return d.dir.command(filepath.Join(filepath.Dir(installed[0].Path), program), args...)
}

// start turns fsync off, which loses nothing when only the server crashes, and not the machine.
func (d *database) start() {
	d.t.Helper()
	process := testenv.StartProcess(d.t, d.command("postgres", "-D", "data", "-h", "127.0.0.1", "-p", portOf(d.addr), "-k", "",
		"-c", "fsync=off", "-c", "max_connections=200"), d.addr)
	d.Process = process
	d.t.Cleanup(func() { process.Stop(syscall.SIGQUIT) })
	require.Eventually(d.t, func() bool { return d.exec("select") == nil }, patience, tick)
}

func (d *database) exec(statement string) error {
	conn, err := pgx.Connect(d.t.Context(), urlAt(d.addr))
	if err != nil {
		return err
	}
	defer conn.Close(d.t.Context())
	_, err = conn.Exec(d.t.Context(), statement)
	return err
}

// behindPgBouncer returns the database's address through a proxy that pools transactions.
func (d *database) behindPgBouncer(poolSize int) (url string) {
	t, dir, addr := d.t, newServiceDir(d.t), testenv.FreeAddr(d.t)
	// Round robin makes sure that no session keeps its server by luck.
	write(t, dir.path, "pgbouncer.ini", fmt.Appendf(nil, `[databases]
postgres = host=127.0.0.1 port=%s user=gias
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
default_pool_size = %d
`, portOf(d.addr), portOf(addr), poolSize))
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer"
	}
	testenv.StartProcess(t, dir.command(program, "pgbouncer.ini"), addr)
	return urlAt(addr) + "&default_query_exec_mode=cache_describe"
}

// setReadOnly begins or ends a read-only spell as hosts do: new sessions take the setting, and at first there are no others.
func (d *database) setReadOnly(on bool) {
	d.t.Helper()
	d.mustExec(fmt.Sprintf("begin read write; alter database postgres set default_transaction_read_only = %t; commit", on))
	if on {
		d.mustExec("select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()")
	}
}

func (d *database) mustExec(statement string) {
	d.t.Helper()
	require.NoError(d.t, d.exec(statement))
}

// await waits until a condition in SQL holds.
func (d *database) await(condition string) {
	d.t.Helper()
	require.Eventually(d.t, func() bool {
		return d.exec("do $$ begin assert "+condition+"; end $$") == nil
	}, patience, tick, condition)
}

func urlAt(addr string) string { return "postgres://gias@" + addr + "/postgres?sslmode=disable" }

// link is a Toxiproxy in front of a server.
type link struct {
	*toxiproxy.Proxy

	t    *testing.T
	addr string
}

func newLink(t *testing.T, upstream string) link {
	t.Helper()
	addr := testenv.FreeAddr(t)
	server := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())
	l := link{Proxy: toxiproxy.NewProxy(server, upstream, addr, upstream), t: t, addr: addr}
	require.NoError(t, l.Start())
	t.Cleanup(l.Stop)
	return l
}

// cut breaks every connection, and refuses new ones.
func (l link) cut() (mend func()) {
	l.Stop()
	return func() { require.NoError(l.t, l.Start()) }
}

// leadTo moves the link to another server, as a failover moves an address.
func (l link) leadTo(upstream string) {
	require.NoError(l.t, l.Update(&toxiproxy.Proxy{Listen: l.Listen, Upstream: upstream, Enabled: true}))
}

// stall swallows the server's answers, so a commit may succeed unheard. Mending breaks the stalled connections.
func (l link) stall() (mend func()) {
	_, err := l.Toxics.AddToxicJson(strings.NewReader(`{"name": "stall", "type": "timeout", "attributes": {"timeout": 0}}`))
	require.NoError(l.t, err)
	return func() { require.NoError(l.t, l.Toxics.RemoveToxic(l.t.Context(), "stall")) }
}
