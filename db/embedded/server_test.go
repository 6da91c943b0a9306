package embedded_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/db/embedded"
)

// TestMain lets the test binary stand in for a command that holds a share until it is killed.
func TestMain(m *testing.M) {
	if dir := os.Getenv("HOLD_DATA_DIR"); dir != "" {
		server, err := embedded.Start(context.Background(), dir)
		fmt.Println(err)
		_, _ = io.Copy(io.Discard, os.Stdin)
		_ = server.Close()
		return
	}
	m.Run()
}

func start(t *testing.T, dir string) *embedded.Server {
	t.Helper()
	server, err := embedded.Start(t.Context(), dir)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, server.Close()) })
	return server
}

func ask(t *testing.T, url, query string) (answer string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), query).ReadAll()
	require.NoError(t, err)
	return string(results[len(results)-1].Rows[0][0])
}

func pidFile(dir string) string { return filepath.Join(dir, "postgres", "data", "postmaster.pid") }

func TestCommandsShareOneServerAndTheLastStopsIt(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	servers := make([]*embedded.Server, 3)
	var starts errgroup.Group
	for i := range servers {
		starts.Go(func() (err error) {
			servers[i], err = embedded.Start(t.Context(), dir)
			return err
		})
	}
	require.NoError(t, starts.Wait())

	require.NoError(t, servers[0].Close())
	require.NoError(t, servers[1].Close())
	require.Equal(t, "on on UTF8 ", ask(t, servers[2].URL(embedded.Database), `select concat_ws(' ', current_setting('fsync'),
		current_setting('synchronous_commit'), current_setting('server_encoding'), current_setting('listen_addresses'))`))

	require.NoError(t, servers[2].Close())
	require.NoFileExists(t, pidFile(dir))
}

func TestAnyFolderServes(t *testing.T) {
	t.Parallel()
	closed := filepath.Join(t.TempDir(), "closed")
	require.NoError(t, os.Mkdir(closed, 0o700))
	server := start(t, filepath.Join(closed, "Sam's files, 2026", strings.Repeat("long", 40)))

	for range 2 {
		url, err := server.EnsureDatabase(t.Context(), "archive")
		require.NoError(t, err)
		require.Equal(t, "archive", ask(t, url, "select current_database()"))
	}
	info, err := os.Stat(closed)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o700), info.Mode().Perm())
}

func TestTheNextCommandRecoversAfterKills(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	holder := exec.Command(os.Args[0])
	holder.Env = append(os.Environ(), "HOLD_DATA_DIR="+dir)
	_, err := holder.StdinPipe()
	require.NoError(t, err)
	said, err := holder.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, holder.Start())
	line, err := bufio.NewReader(said).ReadString('\n')
	require.NoError(t, err)
	require.Equal(t, "<nil>\n", line)
	require.NoError(t, holder.Process.Kill())
	require.Error(t, holder.Wait())

	heir := start(t, dir)
	ask(t, heir.URL(embedded.Database), "create table kept as select 'safe' as word; select 1")

	content, err := os.ReadFile(pidFile(dir))
	require.NoError(t, err)
	pid, err := strconv.Atoi(strings.Fields(string(content))[0])
	require.NoError(t, err)
	require.NoError(t, syscall.Kill(pid, syscall.SIGKILL))

	next := start(t, dir)
	require.Equal(t, "safe", ask(t, heir.URL(embedded.Database), "select word from kept"))

	require.NoError(t, heir.Close())
	require.NoError(t, next.Close())
	require.NoFileExists(t, pidFile(dir), "the killed command still counts")
}

func TestAnotherMajorVersionIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	data := filepath.Join(dir, "postgres", "data")
	require.NoError(t, os.MkdirAll(data, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(data, "PG_VERSION"), []byte("99\n"), 0o600))

	_, err := embedded.Start(t.Context(), dir)
	require.ErrorContains(t, err, "written by PostgreSQL 99")
	require.ErrorContains(t, err, "gias restore")
}
