package graph

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// MaxRunning bounds the operations that execute at once, and so the memory of their results.
	// Answers from the response cache need no place, and flow on under any load.
	MaxRunning = 64
	// MaxWriting is how many of those may be mutations, which queue for the revision lock during an import.
	MaxWriting = MaxRunning / 2
	// MaxQueueTime is how long an operation waits for a place.
	MaxQueueTime = 2 * time.Second
	// MaxSubscriptions bounds the subscriptions on one node.
	MaxSubscriptions = 10_000
	// maxDelivering bounds the subscriptions' events that are resolved at once.
	maxDelivering = 4
	// heavyWork is the work, in records, past which a query keeps to half of the processors. It takes some 20 ms.
	heavyWork = 10_000
)

var errOverloaded = fault.New(fault.Unavailable, "the service is overloaded; try again shortly")

// places is a semaphore whose waiters give up.
type places chan struct{}

// take waits for up to MaxQueueTime.
func (p places) take(ctx context.Context) bool {
	if p.tryTake() {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, MaxQueueTime)
	defer cancel()
	return p.await(ctx)
}

func (p places) await(ctx context.Context) bool {
	select {
	case p <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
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

// inPlace runs work as one of the operations that execute at once.
func (s *Server) inPlace(ctx context.Context, work func() outcome) outcome {
	if !s.running.take(ctx) {
		return overloaded(ctx)
	}
	defer s.running.release()
	return work()
}

func overloaded(ctx context.Context) outcome {
	return outcome{response: failure(ctx, errOverloaded), overloaded: true}
}

func failure(ctx context.Context, cause error) *graphql.Response {
	return &graphql.Response{Errors: gqlerror.List{presentError(ctx, cause)}}
}
