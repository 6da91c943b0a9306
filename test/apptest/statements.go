package apptest

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/app"
)

// Statements counts the SQL statements that a node runs.
type Statements struct{ count atomic.Int64 }

// Option makes a node count here. The node then follows revisions only when told to catch up, so
// that nothing runs in the background.
func (s *Statements) Option(config *app.Config) {
	config.Tracers, config.PollOnly, config.PollEvery = append(config.Tracers, s), true, time.Hour
}

// During returns how many statements ran while work did.
func (s *Statements) During(work func()) int {
	before := s.count.Load()
	work()
	return int(s.count.Load() - before)
}

// TraceQueryStart implements [pgx.QueryTracer].
func (s *Statements) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	s.count.Add(1)
	return ctx
}

// TraceQueryEnd implements [pgx.QueryTracer].
func (*Statements) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

// WithoutResponseCache makes a node execute every request.
func WithoutResponseCache(config *app.Config) { config.ResponseCache.On = false }
