package edge

import (
	"context"
	"net/http"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/serve/telemetry"
)

// anonymousShares is how many times a pool's connections outnumber those that anonymous requests may hold.
const anonymousShares = 4

// Identified goes after credentials have been checked, which must not wait behind those who have none.
func Identified(routes http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		admissionOf(r.Context()).isIdentified.Store(true)
		telemetry.NoteOperation(r.Context(), "")
		routes.ServeHTTP(w, r)
	})
}

// DatabaseShare keeps most of one pool for writes, jobs and those who are signed in. Anonymous requests
// queue for the rest. It is a tracer of the pool, so that no route can forget to ask.
type DatabaseShare struct {
	sized  sync.Once
	places *semaphore.Weighted
	// holders are the connections that anonymous requests have.
	holders sync.Map
}

type placeKey struct{}

// TraceAcquireStart implements [pgxpool.AcquireTracer]. If ctx ends in the queue, the pool refuses it too.
func (s *DatabaseShare) TraceAcquireStart(ctx context.Context, pool *pgxpool.Pool, _ pgxpool.TraceAcquireStartData) context.Context {
	if admitted := admissionOf(ctx); admitted == nil || !admitted.isIdentified.Load() || !auth.ViewerFrom(ctx).IsAnonymous() {
		return ctx
	}
	// Two are the least, as signing in can use a second connection while it holds one.
	s.sized.Do(func() { s.places = semaphore.NewWeighted(int64(max(2, pool.Config().MaxConns/anonymousShares))) })
	if s.places.Acquire(ctx, 1) != nil {
		return ctx
	}
	return context.WithValue(ctx, placeKey{}, s)
}

// TraceAcquireEnd implements [pgxpool.AcquireTracer].
func (s *DatabaseShare) TraceAcquireEnd(ctx context.Context, _ *pgxpool.Pool, data pgxpool.TraceAcquireEndData) {
	switch {
	case ctx.Value(placeKey{}) != s:
	case data.Err != nil:
		s.places.Release(1)
	default:
		s.holders.Store(data.Conn, true)
	}
}

// TraceRelease implements [pgxpool.ReleaseTracer].
func (s *DatabaseShare) TraceRelease(_ *pgxpool.Pool, data pgxpool.TraceReleaseData) {
	if _, held := s.holders.LoadAndDelete(data.Conn); held {
		s.places.Release(1)
	}
}

// TraceQueryStart implements [pgx.QueryTracer], as every tracer of a pool must.
func (*DatabaseShare) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	return ctx
}

// TraceQueryEnd implements [pgx.QueryTracer].
func (*DatabaseShare) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}
