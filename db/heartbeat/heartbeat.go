// Package heartbeat keeps a process that has frozen or vanished from holding locks, and finds whether writes work.
//
// Each process names its sessions after itself, and beats on a connection of its own. The others end the transactions
// of one that has gone silent. PostgreSQL's own timeouts would not do: they cannot tell a frozen process from a busy
// import, miss one that stops within a statement, and let each of its waiting writers take the lock in turn.
package heartbeat

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/revisions"
)

const (
	interval = time.Second
	timeout  = 3 * time.Second
	// After a break, the others get this long to beat again, as whatever kept us from the database may have kept them.
	grace = 2 * interval

	undefinedTable = "42P01"
	readOnly       = "25006"
)

const (
	forgetOld = "delete from heartbeat where beat_at < now() - interval '1 day'"
	record    = "insert into heartbeat values ($1, now()) on conflict (process) do update set beat_at = now()"
	endSilent = "select end_silent_processes(must_have_stalled => false)"
	// A proxy would keep a read-only session after we had left it, and go on lending it out once writes are allowed.
	endIfReadOnly = "select pg_terminate_backend(pg_backend_pid()) where current_setting('transaction_read_only')::boolean"
)

// Heart beats for one process.
type Heart struct {
	// Name must begin the application_name of the process's sessions.
	Name string

	trouble atomic.Pointer[error]
	conn    *pgx.Conn
}

// New returns a heart with a name of its own.
func New() *Heart { return &Heart{Name: db.Application + ":" + rand.Text()[:12]} }

// Trouble says why the database did not take the last beat, or is nil if it did.
func (h *Heart) Trouble() error {
	switch err := h.trouble.Load(); {
	case err == nil:
		return nil
	case codeOf(*err) == readOnly:
		return errors.New("the database is read-only")
	default:
		return errors.New("the database does not take writes")
	}
}

// Run beats in the pool's database until ctx ends.
func (h *Heart) Run(ctx context.Context, pool *pgxpool.Pool) {
	defer h.disconnect()
	config := pool.Config().ConnConfig
	config.Tracer = nil
	var last, steadySince time.Time
	for ticks := time.Tick(interval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		err := h.beat(ctx, config)
		if ctx.Err() != nil || codeOf(err) == undefinedTable { // The table is on its way, in a migration.
			continue
		}
		if err != nil {
			if h.trouble.Swap(&err) == nil {
				slog.WarnContext(ctx, "the database does not take writes", "error", err)
			}
			continue
		}
		if h.trouble.Load() != nil {
			slog.InfoContext(ctx, "the database takes writes again")
			pool.Reset() // Its connections may be dead, or lead to the old primary.
			h.trouble.Store(nil)
		}
		if time.Since(last) > timeout {
			steadySince = time.Now()
		}
		if last = time.Now(); time.Since(steadySince) >= grace {
			h.endSilentOthers(ctx)
		}
		h.settle(ctx)
	}
}

// beat leaves no connection after a failure, so the next one finds the primary wherever it now is.
func (h *Heart) beat(ctx context.Context, config *pgx.ConnConfig) (err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if h.conn == nil || h.conn.IsClosed() {
		if h.conn, err = pgx.ConnectConfig(ctx, config); err != nil {
			return err
		}
		_, err = h.conn.Exec(ctx, forgetOld)
	}
	if err == nil {
		_, err = h.conn.Exec(ctx, record, h.Name)
	}
	if codeOf(err) == readOnly {
		_, _ = h.conn.Exec(ctx, endIfReadOnly) // It fails by succeeding.
	}
	if err != nil {
		h.disconnect()
	}
	return err
}

func (h *Heart) endSilentOthers(ctx context.Context) {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	rows, _ := h.conn.Query(limited, endSilent) // The rows carry the error.
	ended, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if len(ended) > 0 {
		slog.WarnContext(ctx, "ended the transactions of a process that has gone silent", "process", ended[0], "transactions", len(ended))
	} else if err != nil && ctx.Err() == nil && !db.IsOutage(err) {
		slog.WarnContext(ctx, "cannot look for silent processes", "error", err)
	}
}

// settle notices a failover, which need not have cost a beat.
func (h *Heart) settle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, interval)
	defer cancel()
	_ = revisions.Settle(ctx, h.conn) // The next beat tries again, and so does any writer.
}

func (h *Heart) disconnect() {
	if h.conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		defer cancel()
		_ = h.conn.Close(ctx)
		h.conn = nil
	}
}

func codeOf(err error) string {
	refused, _ := errors.AsType[*pgconn.PgError](err)
	return cmp.Or(refused, new(pgconn.PgError)).Code
}
