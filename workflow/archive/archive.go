// Package archive moves old bulk-update messages to a second database, which may sleep between uses.
package archive

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

// Off says why there is no archive.
const Off = "ARCHIVE_DATABASE_URL is not set"

const (
	firstKnock = 100 * time.Millisecond
	lastKnock  = 10 * time.Second
	// readerWait is how long a reader waits for the archive to wake. By their next try it may have.
	readerWait = 10 * time.Second
)

//go:embed migrations/*.sql
var migrations embed.FS

// Config holds what an Archive needs.
type Config struct {
	Register *pgxpool.Pool
	// Locate returns the archive's address. It is not called until the archive is needed.
	Locate func(context.Context) (string, error)
	// Wait is how long the archive may take to wake.
	Wait time.Duration
	Now  func() time.Time
}

// Archive is the second database. A nil Archive is off.
type Archive struct {
	config Config

	mu   sync.Mutex
	pool *pgxpool.Pool
}

// New returns an archive without connecting to it.
func New(config Config) *Archive { return &Archive{config: config} }

// Close drops any connections.
func (a *Archive) Close() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.pool != nil {
		a.pool.Close()
	}
	return nil
}

// wake knocks until the archive answers. A serverless database refuses the connections that start it.
func (a *Archive) wake(ctx context.Context, wait time.Duration) (*pgxpool.Pool, error) {
	if a == nil {
		return nil, fault.New(fault.Unavailable, "There is no archive: %s.", Off)
	}
	waiting, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for pause := firstKnock; ; pause = min(2*pause, lastKnock) {
		pool, err := a.knock(waiting)
		if err == nil {
			return pool, nil
		}
		select {
		case <-time.After(pause):
		case <-waiting.Done():
			// The cause names the archive's host, which is for ops and not for stewards.
			slog.WarnContext(ctx, "the archive does not answer", "error", err)
			return nil, fault.New(fault.Unavailable, "The archive did not answer within %s. It may still be waking.", wait)
		}
	}
}

func (a *Archive) knock(ctx context.Context) (*pgxpool.Pool, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.pool != nil {
		return a.pool, a.pool.Ping(ctx)
	}
	url, err := a.config.Locate(ctx)
	if err != nil {
		return nil, err
	}
	a.pool, err = db.Open(ctx, url)
	return a.pool, err
}

// prepare wakes the archive for writing, and brings its schema up to date.
func (a *Archive) prepare(ctx context.Context) (*pgxpool.Pool, error) {
	if a == nil {
		return a.wake(ctx, 0)
	}
	pool, err := a.wake(ctx, a.config.Wait)
	if err != nil {
		return nil, err
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	locker, err := lock.NewPostgresSessionLocker()
	if err != nil {
		return nil, err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(pool), files,
		goose.WithTableName("gias_archive_version"), goose.WithSessionLocker(locker))
	if err != nil {
		return nil, fmt.Errorf("read the archive's migrations: %w", err)
	}
	defer provider.Close()
	if _, err := provider.Up(ctx); err != nil {
		return nil, fmt.Errorf("migrate the archive: %w", err)
	}
	return pool, nil
}

// Messages reads an archived upload's messages, as the same parameters would have before it was archived.
func (a *Archive) Messages(ctx context.Context, key uuid.UUID, page dbsqlc.BulkMessageListParams) ([]dbsqlc.BulkUpdateMessage, error) {
	pool, err := a.wake(ctx, readerWait)
	if err != nil {
		return nil, err
	}
	rows, _ := pool.Query(ctx, `
		select upload_id, line, result, urn, uid, gid, reasons, detail from gias_archive.bulk_update_message
		where archive_key = $1 and line > $2 and result = any($3) and coalesce((coalesce(reasons, '') <> '') = $4, true)
		order by line limit $5`,
		key, page.After, page.Results, page.HasProblems, page.MaxRows)
	messages, err := pgx.CollectRows(rows, pgx.RowToStructByPos[dbsqlc.BulkUpdateMessage])
	if err != nil {
		return nil, fmt.Errorf("read archived messages: %w", err)
	}
	return messages, nil
}
