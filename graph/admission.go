package graph

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/serve/edge"
)

const (
	// MaxRunning bounds the operations that execute at once, and so the memory of their results.
	// Answers from the response cache need no place, and flow on under any load.
	MaxRunning = 64
	// MaxWriting is how many of those may be mutations, which queue for the revision lock during an import.
	MaxWriting = MaxRunning / 2
	// MaxQueueTime is how long an operation waits for a place.
	MaxQueueTime = 2 * time.Second
	// MaxPerStream bounds the operations, subscriptions above all, that one WebSocket has open.
	MaxPerStream = 20
	// MaxSubscriptions bounds the subscriptions on one node.
	MaxSubscriptions = 10_000
)

var errOverloaded = fault.New(fault.Unavailable, "the service is overloaded; try again shortly")

// places is a semaphore whose waiters give up.
type places chan struct{}

func (p places) take(ctx context.Context) bool {
	if p.tryTake() {
		return true
	}
	select {
	case p <- struct{}{}:
		return true
	case <-time.After(MaxQueueTime):
	case <-ctx.Done():
	}
	return false
}

func (p places) tryTake() bool {
	select {
	case p <- struct{}{}:
		return true
	default:
		return false
	}
}

func (p places) release() { <-p }

func overloaded(ctx context.Context) outcome {
	return outcome{response: failure(ctx, errOverloaded), overloaded: true}
}

func failure(ctx context.Context, cause error) *graphql.Response {
	return &graphql.Response{Errors: gqlerror.List{presentError(ctx, cause)}}
}

type streamKey struct{}

// asStream marks the context of a WebSocket or an event stream, whose operations gqlgen runs by itself.
func asStream(ctx context.Context) context.Context {
	return context.WithValue(ctx, streamKey{}, new(atomic.Int32))
}

// limitStreamed holds the operations within a stream to the limits that separate requests would meet.
func (s *Server) limitStreamed(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	open, ok := ctx.Value(streamKey{}).(*atomic.Int32)
	if !ok {
		return next(ctx)
	}
	if err := edge.AllowMessage(ctx); err != nil {
		return graphql.OneShot(failure(ctx, err))
	}
	if open.Add(1) > MaxPerStream {
		open.Add(-1)
		return graphql.OneShot(failure(ctx, fault.New(fault.LimitExceeded, "a connection may have %d operations open", MaxPerStream)))
	}
	// The transports end each operation's context with the operation.
	context.AfterFunc(ctx, func() { open.Add(-1) })
	if graphql.GetOperationContext(ctx).Operation.Operation != ast.Subscription {
		return s.inTurn(next(ctx))
	}
	if !s.subscribed.tryTake() {
		return graphql.OneShot(failure(ctx, errOverloaded))
	}
	context.AfterFunc(ctx, s.subscribed.release)
	return next(ctx)
}

// inTurn gives a streamed query or mutation a place and a time limit.
func (s *Server) inTurn(respond graphql.ResponseHandler) graphql.ResponseHandler {
	answered := false
	return func(ctx context.Context) *graphql.Response {
		if answered {
			return nil
		}
		answered = true
		if !s.running.take(ctx) {
			return failure(ctx, errOverloaded)
		}
		defer s.running.release()
		ctx, cancel := context.WithTimeout(ctx, edge.DefaultLimits.AnswerTime)
		defer cancel()
		return respond(ctx)
	}
}
