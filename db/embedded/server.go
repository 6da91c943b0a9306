// Package embedded runs an installed PostgreSQL as a private part of gias.
//
// All commands that name one data folder share one server. The first starts it and the last stops it.
// File locks keep the count, so the kernel corrects it when a command is killed.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
)

const (
	// Database is the name of the register's database, which Start creates.
	Database = "gias"
	// ArchiveDatabase is the name of the archive's, for EnsureDatabase.
	ArchiveDatabase = "gias_archive"
)

const (
	superuser    = "gias"
	pollInterval = 20 * time.Millisecond
	// patience is long enough to replay the log of a full import after a crash.
	patience = 10 * time.Minute
)

// Server is one command's share in the embedded PostgreSQL.
type Server struct {
	cluster *cluster
	socket  socketDir
	// turn is held while a command arrives or leaves, and share for as long as it stays.
	turn, share *flock.Flock
	// logSeen is the length of the server's log when this command arrived.
	logSeen int
}

// DefaultDataDir returns where this user's data goes when no folder is named.
func DefaultDataDir() string {
	home, err := os.UserHomeDir()
	switch xdg := os.Getenv("XDG_DATA_HOME"); {
	case xdg != "":
		return filepath.Join(xdg, "gias")
	case os.Geteuid() == 0 || err != nil:
		return "/var/lib/gias"
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support", "gias")
	default:
		return filepath.Join(home, ".local", "share", "gias")
	}
}

// Start joins the server under dataDir, which it creates, starts or recovers as needed.
// Settings, such as "fsync=off", apply if this call is the one that starts it.
func Start(ctx context.Context, dataDir string, settings ...string) (*Server, error) {
	dataDir, err := filepath.Abs(dataDir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dataDir, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder (GIAS_DATA_DIR names another): %w", err)
	}
	// Readable by all, so that a lock that root made does not shut out the folder's owner.
	readable := flock.SetPermissions(0o644)
	s := &Server{
		turn:  flock.New(filepath.Join(dataDir, "postgres.turn.lock"), readable),
		share: flock.New(filepath.Join(dataDir, "postgres.share.lock"), readable),
	}

	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = s.inTurn(ctx, func() error {
		if s.cluster, err = openCluster(ctx, dataDir); err != nil {
			return err
		}
		if s.socket, err = reachSocket(s.cluster.home); err != nil {
			return err
		}
		if err := s.join(ctx, settings); err != nil {
			return errors.Join(err, s.leave(context.WithoutCancel(ctx)))
		}
		s.logSeen = len(s.cluster.log())
		return nil
	})
	if err != nil && s.cluster != nil && strings.Contains(err.Error(), noSpace) {
		err = s.cluster.diskFull()
	}
	if err != nil {
		return nil, fmt.Errorf("start the embedded PostgreSQL: %w", err)
	}
	return s, nil
}

// URL returns the address of a database in the server. It holds until Close.
func (s *Server) URL(database string) string {
	query := url.Values{"host": {s.socket.path}, "port": {port}, "sslmode": {"disable"}}
	address := url.URL{Scheme: "postgres", User: url.User(superuser), Path: "/" + database, RawQuery: query.Encode()}
	return address.String()
}

// EnsureDatabase creates the named database if it is missing, and returns its address.
func (s *Server) EnsureDatabase(ctx context.Context, name string) (string, error) {
	if err := s.inTurn(ctx, func() error { return s.createDatabase(ctx, name) }); err != nil {
		return "", err
	}
	return s.URL(name), nil
}

// Close gives up this share, and stops the server if it was the last.
func (s *Server) Close() error {
	if !s.share.RLocked() {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return s.inTurn(ctx, func() error { return s.leave(ctx) })
}

func (s *Server) inTurn(ctx context.Context, work func() error) error {
	if _, err := s.turn.TryLockContext(ctx, pollInterval); err != nil {
		return fmt.Errorf("lock the data folder: %w", err)
	}
	return errors.Join(work(), s.turn.Unlock())
}

func (s *Server) join(ctx context.Context, settings []string) error {
	if err := s.share.RLock(); err != nil {
		return err
	}
	// Processes that live but do not answer are on their way up or down, so the wait is short.
	for !s.answers(ctx) {
		started, err := s.cluster.startIfIdle(ctx, settings)
		if err != nil {
			return err
		}
		if started {
			break
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("its processes do not answer (see %s/%s): %w", s.cluster.home, logName, ctx.Err())
		case <-time.After(pollInterval):
		}
	}
	return s.createDatabase(ctx, Database)
}

func (s *Server) leave(ctx context.Context) error {
	defer s.socket.release()
	if err := s.share.Unlock(); err != nil {
		return err
	}
	if last, err := s.share.TryLock(); !last {
		return err
	}
	return errors.Join(s.cluster.stop(ctx), s.share.Unlock())
}

func (s *Server) answers(ctx context.Context) bool {
	conn, err := pgx.Connect(ctx, s.URL("postgres"))
	return err == nil && conn.Close(ctx) == nil
}

func (s *Server) createDatabase(ctx context.Context, name string) error {
	conn, err := pgx.Connect(ctx, s.URL("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)

	var exists bool
	err = conn.QueryRow(ctx, "select exists (select from pg_database where datname = $1)", name).Scan(&exists)
	if err == nil && !exists {
		_, err = conn.Exec(ctx, "create database "+pgx.Identifier{name}.Sanitize())
	}
	if err != nil {
		return fmt.Errorf("create the database %s: %w", name, err)
	}
	return nil
}
