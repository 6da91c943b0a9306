// Package operation holds what the resolvers of one GraphQL response share: above all, the snapshot
// that makes the whole response reflect one revision.
package operation

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/read/published"
)

// Operation is the state of one response.
type Operation struct {
	// take returns a snapshot of the latest revision.
	take      func() *published.Snapshot
	published *published.Register
	snapshot  atomic.Pointer[published.Snapshot]
	volatile  atomic.Bool

	hasPins atomic.Bool
	pins    sync.Map // From *graphql.FieldContext to *published.Snapshot.

	// inTurn is the one context that serves every field of a compiled plan. What is pinned on it goes in scope.
	inTurn *graphql.FieldContext
	scope  Scope
}

// Scope is what the fields around a compiled plan's current field have pinned.
type Scope struct{ pinned *published.Snapshot }

// InTurn returns a context for resolvers that run one after another, with field changed for each. The caller
// must put the scope back as it was once a field, and all beneath it, is done.
func InTurn(ctx context.Context, field *graphql.FieldContext) (context.Context, *Scope) {
	op := From(ctx)
	op.inTurn = field
	// Nearly every resolver asks for the operation, so it is put where it is found first.
	return context.WithValue(graphql.WithFieldContext(ctx, field), contextKey{}, op), &op.scope
}

type contextKey struct{}

// Start returns an operation, and the context for its resolvers.
func Start(ctx context.Context, source *published.Register) (context.Context, *Operation) {
	// Snapshots get the outer context, so that the Tracer does not take their reads for a resolver's.
	op := &Operation{published: source, take: func() *published.Snapshot { return source.Snapshot(ctx) }}
	return context.WithValue(ctx, contextKey{}, op), op
}

// From returns the context's operation, or nil.
func From(ctx context.Context) *Operation {
	op, _ := ctx.Value(contextKey{}).(*Operation)
	return op
}

// Snapshot returns the snapshot whose revision the response reports. It is taken at first use,
// because a subscription's response begins before its event has happened.
func (op *Operation) Snapshot() *published.Snapshot {
	if op.snapshot.Load() == nil {
		op.snapshot.CompareAndSwap(nil, op.take())
	}
	return op.snapshot.Load()
}

// IsVolatile reports whether the response depends on anything that its snapshot does not track.
func (op *Operation) IsVolatile() bool { return op.volatile.Load() }

// Snapshot returns what a resolver reads from: the snapshot pinned on the nearest enclosing field,
// or else the operation's.
func Snapshot(ctx context.Context) *published.Snapshot {
	op := From(ctx)
	if op.hasPins.Load() {
		for field := graphql.GetFieldContext(ctx); field != nil; field = field.Parent {
			if pinned, ok := op.pins.Load(field); ok {
				snapshot, _ := pinned.(*published.Snapshot)
				return snapshot
			}
		}
	}
	if op.scope.pinned != nil {
		return op.scope.pinned
	}
	return op.Snapshot()
}

// Pin makes everything beneath the current field read from a snapshot, such as one of the past.
func Pin(ctx context.Context, snapshot *published.Snapshot) {
	op, field := From(ctx), graphql.GetFieldContext(ctx)
	if field == op.inTurn {
		op.scope.pinned = snapshot
		return
	}
	op.pins.Store(field, snapshot)
	op.hasPins.Store(true)
}

// Advance lets the rest of the response see what a mutation has just written. Zero stands for no revision.
// The change is committed by now, so if this node cannot catch up it answers from the revision that
// it has, as extensions.revision then shows.
func Advance(ctx context.Context, revision int) {
	if op := From(ctx); revision != 0 && op.published.Reach(ctx, revision) == nil {
		op.snapshot.Store(op.take())
	}
}

// MarkVolatile keeps the response out of the response cache. A resolver needs it only if it reads
// something other than the snapshot or the database, such as the clock or a cache of its own.
func MarkVolatile(ctx context.Context) {
	if op := From(ctx); op != nil {
		op.volatile.Store(true)
	}
}

// Tracer marks an operation as volatile when one of its resolvers runs SQL of its own, so that
// no resolver can forget to.
type Tracer struct{}

// TraceQueryStart implements [pgx.QueryTracer].
func (Tracer) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	MarkVolatile(ctx)
	return ctx
}

// TraceQueryEnd implements [pgx.QueryTracer].
func (Tracer) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}
