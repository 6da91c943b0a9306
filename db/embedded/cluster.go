package embedded

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

const (
	dataName = "data"
	logName  = "server.log"
)

var defaultSettings = []string{
	// The socket lies in the private folder above the data. A relative path is never too long.
	"listen_addresses=", "port=" + port, "unix_socket_directories=..",
	"max_connections=200",
	// A full import fits between two checkpoints, and sorts and joins in memory. Commits stay durable.
	"shared_buffers=256MB", "work_mem=32MB", "maintenance_work_mem=256MB", "temp_buffers=64MB",
	"wal_level=minimal", "max_wal_senders=0", "max_wal_size=4GB", "checkpoint_timeout=15min",
	"random_page_cost=1.1", "jit=off", "timezone=UTC",
	// A failed statement may quote private fields.
	"log_min_error_statement=panic", "log_error_verbosity=terse", "log_checkpoints=off",
}

// cluster is the server's files, and the programs that work on them.
type cluster struct {
	home     string
	programs string
	owner    *syscall.Credential
}

func openCluster(ctx context.Context, dataDir string) (*cluster, error) {
	c := &cluster{home: filepath.Join(dataDir, "postgres")}
	major, err := os.ReadFile(filepath.Join(c.home, dataName, "PG_VERSION"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if c.programs, err = programsFor(ctx, string(bytes.TrimSpace(major))); err != nil {
		return nil, err
	}
	if c.owner, err = makeHome(c.home); err != nil {
		return nil, err
	}
	return c, nil
}

// claim opens the home folder, and locks it unless it is busy. Every server process inherits the lock,
// so it is free exactly when none is left. A process id, which may be reused, cannot tell that.
func (c *cluster) claim() (home *os.File, busy bool, err error) {
	if home, err = os.Open(c.home); err != nil {
		return nil, false, err
	}
	err = syscall.Flock(int(home.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if busy = errors.Is(err, syscall.EWOULDBLOCK); err != nil && !busy {
		return nil, false, errors.Join(err, home.Close())
	}
	return home, busy, nil
}

// startIfIdle starts the server, unless any process of an earlier one is alive.
func (c *cluster) startIfIdle(ctx context.Context, settings []string) (started bool, err error) {
	home, busy, err := c.claim()
	if err != nil {
		return false, err
	}
	defer home.Close()
	if busy {
		return false, nil
	}

	if _, err := os.Stat(filepath.Join(c.home, dataName)); errors.Is(err, fs.ErrNotExist) {
		if err := c.initialise(ctx, home); err != nil {
			return false, err
		}
	}
	// A killed server leaves its lock files. The log is kept for one more run, to explain a crash.
	_ = os.Remove(filepath.Join(c.home, dataName, "postmaster.pid"))
	_ = os.Remove(filepath.Join(c.home, socketName+".lock"))
	log := filepath.Join(c.home, logName)
	_ = os.Rename(log, log+".1")

	options := "-c " + strings.Join(slices.Concat(defaultSettings, settings), " -c ")
	if err := c.control(ctx, home, "start", "--log", c.seenByServer(logName), "--options", options); err != nil {
		return false, fmt.Errorf("%w\n%s", err, c.log())
	}
	return true, nil
}

// initialise builds the data under another name, so that an interrupted run leaves nothing half made.
func (c *cluster) initialise(ctx context.Context, home *os.File) error {
	const draft = dataName + ".new"
	if err := os.RemoveAll(filepath.Join(c.home, draft)); err != nil {
		return err
	}
	// Only the folder's owner can reach the socket, so it needs no password. The C locale sorts
	// as Go does, and an upgrade of the system's locales cannot corrupt its indexes.
	err := c.run(ctx, home, "initdb", "--pgdata", c.seenByServer(draft), "--username", superuser,
		"--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C", "--data-checksums")
	if err != nil {
		return err
	}
	return os.Rename(filepath.Join(c.home, draft), filepath.Join(c.home, dataName))
}

func (c *cluster) stop(ctx context.Context) error {
	home, busy, err := c.claim()
	if err != nil {
		return err
	}
	defer home.Close()
	if !busy {
		return nil
	}
	return c.control(ctx, home, "stop", "--mode=fast")
}

func (c *cluster) control(ctx context.Context, home *os.File, args ...string) error {
	timeout := strconv.Itoa(int(patience.Seconds()))
	return c.run(ctx, home, "pg_ctl", append(args, "--pgdata", c.seenByServer(dataName), "--wait", "--timeout", timeout)...)
}

// seenByServer returns the server's path to a file in its home. On Linux that leads through the open folder
// that run hands down, so the server's user needs no rights to the folders above, such as /root.
func (c *cluster) seenByServer(name string) string {
	if runtime.GOOS == "linux" {
		return filepath.Join("/proc/self/fd/3", name)
	}
	return filepath.Join(c.home, name)
}

func (c *cluster) run(ctx context.Context, home *os.File, program string, args ...string) error {
	cmd := exec.CommandContext(ctx, filepath.Join(c.programs, program), args...)
	cmd.Dir = "/"
	cmd.Env = append(os.Environ(), "LC_ALL=C")
	cmd.ExtraFiles = []*os.File{home}
	// In a group of its own, it is spared the Ctrl-C that asks gias to shut down in order.
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: c.owner, Setpgid: true}

	output, err := cmd.CombinedOutput()
	if err == nil {
		return nil
	}
	if c.owner != nil && (errors.Is(err, fs.ErrPermission) || bytes.Contains(output, []byte("Permission denied"))) {
		output = fmt.Appendf(output, "PostgreSQL does not run as root, so it ran as user %d, who must be able to reach %s and %s.",
			c.owner.Uid, c.programs, c.home)
	}
	return fmt.Errorf("%s: %w\n%s", program, err, output)
}
