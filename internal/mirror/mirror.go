// Package mirror keeps a copy of a remote register in someone else's PostgreSQL.
//
// It learns the tables from the server's snapshot, and not from this program's catalogue, so that it outlives
// upgrades of the server. All that it knows is in the database, and is committed with the rows that it describes.
// So there is one way to recover from any failure: begin again from what is stored.
package mirror

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// DefaultSchema holds the tables unless another is named.
	DefaultSchema = "gias_mirror"

	firstWait, longestWait = 250 * time.Millisecond, 30 * time.Second
	// onceTries is how many failures in a row end a single pass.
	onceTries = 6
	// pollEvery bounds the delay when news of a revision does not get through, as behind a proxy that buffers.
	pollEvery = 5 * time.Second
)

// Config says what to copy, and where.
type Config struct {
	// Server is the address of a gias, and Database that of PostgreSQL.
	Server, Database string
	Schema           string
	Filter           Filter
	// Once stops as soon as the copy is up to date.
	Once   bool
	Logger *slog.Logger
	// Reached, unless it is nil, hears each revision at which the copy has caught up.
	Reached func(revision int)
}

// Run copies the register and follows it until ctx ends. It outlasts any failure that may pass.
func Run(ctx context.Context, config Config) error {
	config.Schema, config.Logger = cmp.Or(config.Schema, DefaultSchema), cmp.Or(config.Logger, slog.Default())
	config.Filter = config.Filter.tidied()
	source, err := newSource(config.Server, config.Filter)
	if err != nil {
		return err
	}
	m := &mirror{Config: config, source: source}
	for {
		err := m.attempt(ctx)
		m.failures++
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil && !m.Once:
			return nil
		case ctx.Err() != nil || !mayPass(err) || m.Once && m.failures == onceTries:
			return err
		}
		wait := min(firstWait<<min(m.failures-1, 10), longestWait)
		m.Logger.WarnContext(ctx, "trying again", "in", wait, "error", err)
		rest(ctx, wait)
	}
}

type mirror struct {
	Config

	source *source
	// failures counts the attempts since the copy last moved on.
	failures int
	// hasCaughtUp is true once the tables have been this process's.
	hasCaughtUp bool
}

// attempt works on one connection to the database, until something fails.
func (m *mirror) attempt(ctx context.Context) error {
	target, err := openTarget(ctx, m.Database, m.Schema)
	if err != nil {
		return err
	}
	defer target.close(ctx)
	if m.hasCaughtUp && target.state.Tables != nil && !target.state.Filter.equals(m.Filter) {
		return fault.New(fault.Conflict, "another gias mirror has loaded the schema %s with other filters; give each its own --schema", m.Schema)
	}
	if err := m.resume(ctx, target); err != nil || m.Once {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	news, poll := m.source.listen(ctx), time.NewTicker(pollEvery)
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-poll.C:
			err = m.resume(ctx, target)
		case revision := <-news:
			if revision != target.state.Revision {
				err = m.advance(ctx, target, revision)
			}
		}
		if err != nil {
			return err
		}
	}
}

// resume brings the copy up to date, having checked that it is still a copy of this register, with all its fields.
func (m *mirror) resume(ctx context.Context, target *target) error {
	served, err := m.source.describe(ctx, target.state.Tables)
	if err != nil {
		return err
	}
	if reason := target.outdatedBy(served, m.Filter); reason != "" {
		if err := m.load(ctx, target, reason); err != nil {
			return err
		}
	}
	return m.advance(ctx, target, 0)
}

// advance follows the feed to its end, which is expected to be no earlier than a revision.
func (m *mirror) advance(ctx context.Context, target *target, expected int) error {
	err := m.follow(ctx, target, expected)
	if stale, ok := errors.AsType[staleError](err); ok {
		if err = m.load(ctx, target, string(stale)); err == nil {
			err = m.follow(ctx, target, 0)
		}
	}
	if err != nil {
		return err
	}
	m.failures, m.hasCaughtUp = 0, true
	if m.Reached != nil {
		m.Reached(target.state.Revision)
	}
	return nil
}

// staleError says why the feed cannot bring the copy up to date, so that the snapshot must be loaded again.
type staleError string

func (e staleError) Error() string { return string(e) }

// mayPass tells an outage from a mistake that someone has to mend.
func mayPass(err error) bool {
	if _, isStale := errors.AsType[staleError](err); isStale {
		return true
	}
	if refusal, ok := errors.AsType[*databaseError](err); ok {
		return refusal.mayPass()
	}
	code := fault.CodeOf(err)
	return code == fault.Unavailable || code == fault.RateLimited
}

func rest(ctx context.Context, wait time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(wait):
	}
}
