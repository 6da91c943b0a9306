// Package published is a node's view of the published register.
//
// A [Register] follows revisions as they are published. A [Snapshot] reads one of them, taking
// establishments, groups and governors from the search index. Memberships and links come from memory,
// then Redis, then the public views.
package published

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/cache"
)

const (
	// DefaultMemory is room for every membership and link of the real register.
	DefaultMemory = 192 << 20
	// DefaultPollEvery bounds how stale a node can be when a notification is lost.
	DefaultPollEvery = time.Second
	// MaxWait is how long a read waits for a revision that it asked for.
	MaxWait = 3 * time.Second
)

// Config holds what a Register needs. Only Pool is required.
type Config struct {
	Pool  *pgxpool.Pool
	Redis *cache.Redis
	// Memory is roughly how many bytes of memberships and links to keep.
	Memory    int
	PollEvery time.Duration
	// PollOnly does without LISTEN, which a transaction-pooling proxy breaks.
	PollOnly bool
	// PastDays is how many past revisions' indexes to keep.
	PastDays int
	// ClientOf names whoever a request is for, so that the work of reaching the past is shared fairly.
	// It gives nothing for one who has no limits.
	ClientOf func(context.Context) string
	Now      func() time.Time
}

// Register follows the published revision.
type Register struct {
	health

	config      Config
	state       atomic.Pointer[state]
	answerEpoch atomic.Int64
	// syncing is a lock that a waiter can give up on.
	syncing chan struct{}
	turns   *turns
}

// New returns a register that has read nothing yet. Call Sync before taking a snapshot.
func New(config Config) *Register {
	config.Memory = cmp.Or(config.Memory, DefaultMemory)
	config.PollEvery = cmp.Or(config.PollEvery, DefaultPollEvery)
	config.PastDays = cmp.Or(config.PastDays, DefaultPastDays)
	if config.ClientOf == nil {
		config.ClientOf = func(context.Context) string { return "" }
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	return &Register{config: config, syncing: make(chan struct{}, 1), turns: newTurns()}
}

// Ready reports whether the register can answer.
func (r *Register) Ready() bool { return r.state.Load() != nil }

// Revision returns the revision that a new snapshot would have.
func (r *Register) Revision() int { return r.state.Load().revision }

// AnswerEpoch changes with what answers depend on that no revision covers: the postcodes, and the
// operations that are registered for the public.
func (r *Register) AnswerEpoch() int64 { return r.answerEpoch.Load() }

// Sync catches up with what is published.
func (r *Register) Sync(ctx context.Context) error {
	return r.syncUnless(ctx, func() bool { return false })
}

func (r *Register) syncUnless(ctx context.Context, needless func() bool) error {
	select {
	case r.syncing <- struct{}{}:
		defer func() { <-r.syncing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if needless() {
		return nil
	}
	old, began := r.state.Load(), time.Now()
	// This is done for the whole node, so it must not queue for the database as one client's work would.
	limited, cancel := context.WithTimeout(context.Background(), catchUpTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	next, err := r.advance(limited, old)
	if err != nil {
		if ctx.Err() == nil { // A caller's impatience says nothing about the database.
			r.failing.Store(true)
		}
		return fmt.Errorf("follow the published revision: %w", err)
	}
	defer r.confirm(began)
	if next != old {
		r.state.Store(next)
		if old != nil {
			close(old.superseded)
		}
	}
	return nil
}

// Reach returns once the register has the revision. It gives up with a fault after MaxWait, or if the revision is lost.
func (r *Register) Reach(ctx context.Context, revision int) error {
	settled := func(s *state) bool { return s.revision >= revision || s.clock().CheckKept(revision) != nil }
	if current := r.state.Load(); settled(current) {
		return current.clock().CheckKept(revision)
	}
	waiting, cancel := context.WithTimeout(ctx, MaxWait)
	defer cancel()
	var current *state
	err := r.syncUnless(waiting, func() bool { return settled(r.state.Load()) })
	if err == nil {
		current, err = r.await(waiting, settled)
	}
	switch {
	case err == nil:
		return current.clock().CheckKept(revision)
	case waiting.Err() != nil && ctx.Err() == nil:
		return fault.New(fault.Unavailable, "revision %d is not published here yet; the latest is %d", revision, r.Revision())
	default:
		return err
	}
}

// AwaitAfter returns once the register is past the revision, however long that takes, or a fault once it has lost it.
func (r *Register) AwaitAfter(ctx context.Context, revision int) error {
	current, err := r.await(ctx, func(s *state) bool { return s.revision > revision || s.clock().CheckKept(revision) != nil })
	if err != nil {
		return err
	}
	return current.clock().CheckKept(revision)
}

// await returns the first state that will do.
func (r *Register) await(ctx context.Context, willDo func(*state) bool) (*state, error) {
	current := r.state.Load()
	for ; !willDo(current); current = r.state.Load() {
		select {
		case <-current.superseded:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return current, nil
}

// Follow keeps the register up to date until ctx ends, through any outage.
func (r *Register) Follow(ctx context.Context) {
	hints := make(chan struct{}, 1)
	var listener sync.WaitGroup
	defer listener.Wait()
	if !r.config.PollOnly {
		listener.Go(func() { r.keepListening(ctx, hints) })
	}
	poll := time.NewTicker(r.config.PollEvery)
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-hints:
		case <-poll.C:
		}
		wasStale := r.Staleness() > 0
		if err := r.Sync(ctx); err != nil && ctx.Err() == nil && !wasStale {
			slog.WarnContext(ctx, "serving the last known revision", "error", err)
		} else if err == nil && wasStale {
			slog.InfoContext(ctx, "in touch with the database again")
		}
	}
}

func (r *Register) keepListening(ctx context.Context, hints chan<- struct{}) {
	for {
		err := r.listen(ctx, hints)
		select {
		case <-ctx.Done():
			return
		case <-time.After(DefaultPollEvery):
			slog.DebugContext(ctx, "listening for publications again", "error", err)
		}
	}
}

func (r *Register) listen(ctx context.Context, hints chan<- struct{}) error {
	conn, err := pgx.ConnectConfig(ctx, r.config.Pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(context.WithoutCancel(ctx))
	// The first hint covers whatever was published while nothing was listening.
	for _, err = conn.Exec(ctx, "listen "+sharing.Channel); err == nil; _, err = conn.WaitForNotification(ctx) {
		select {
		case hints <- struct{}{}:
		default:
		}
	}
	return err
}

// ClearCaches empties memory on every node, and deletes this register's keys from Redis.
// It returns how many keys those were.
func (r *Register) ClearCaches(ctx context.Context) (int, error) {
	queries := dbsqlc.New(r.config.Pool)
	if err := queries.CacheEpochRaise(ctx); err != nil {
		return 0, fmt.Errorf("tell the nodes to clear their caches: %w", err)
	}
	published, err := queries.PublishedGet(ctx)
	if err != nil {
		return 0, err
	}
	return r.config.Redis.Clear(ctx, redisPrefix(published.Identity))
}
