package edge

import (
	"context"
	"net/netip"
	"sync/atomic"

	"github.com/gias-register/gias/internal/base/fault"
)

// admission is what one request in progress holds of its client's share and of the node's.
type admission struct {
	edge       *Edge
	subscriber netip.Addr
	// client is nil if clients have no limits.
	client *account
	held   claim
	// isIdentified is set once the request's credentials have been checked.
	isIdentified atomic.Bool
}

type admissionKey struct{}

func admissionOf(ctx context.Context) *admission {
	admitted, _ := ctx.Value(admissionKey{}).(*admission)
	return admitted
}

// take adds a claim if the client and the node both have room for it.
func (a *admission) take(needs claim) *fault.Error {
	room := claim{weight: a.edge.config.Limits.Weight, streams: a.edge.config.Limits.Streams}
	if a.client != nil && !a.client.take(needs, claim{weight: room.weight / clientShares, streams: room.streams / clientShares}) {
		return errTooMany
	}
	if !a.edge.node.take(needs, room) {
		if a.client != nil {
			a.client.release(needs)
		}
		return errOverload
	}
	a.held.weight += needs.weight
	a.held.streams += needs.streams
	return nil
}

// weigh changes the weight that the request holds, whether or not there is room.
func (a *admission) weigh(change int64) {
	if a.client != nil {
		a.client.weight.Add(change)
	}
	a.edge.node.weight.Add(change)
}

func (a *admission) release() {
	if a.client != nil {
		a.client.release(a.held)
	}
	a.edge.node.release(a.held)
	if a.held.streams > 0 {
		a.edge.streams.Done()
	}
}

// BeginStream turns a request into a stream, such as a WebSocket, which may stay open for any time.
// Only a route can know that it is one, as a header says no more than what the client would accept.
// The context that it returns ends when the node shuts down, and the route must then finish.
func BeginStream(ctx context.Context) (closing context.Context, err error) {
	admitted := admissionOf(ctx)
	if refusal := admitted.take(claim{streams: 1}); refusal != nil {
		return nil, refusal
	}
	admitted.edge.streams.Add(1)
	admitted.weigh(-requestWeight)
	admitted.held.weight -= requestWeight
	return admitted.edge.closing, nil
}

// AllowMessage counts an operation that arrived within a stream against its client's rate.
func AllowMessage(ctx context.Context) error {
	if client := admissionOf(ctx).client; client != nil && !client.requests.Allow() {
		return errTooFast
	}
	return nil
}

// Subscriber returns the address under which a request's client is limited, for limits that others keep.
func Subscriber(ctx context.Context) string {
	var subscriber netip.Addr
	if admitted := admissionOf(ctx); admitted != nil {
		subscriber = admitted.subscriber
	}
	return subscriber.String()
}

// LimitedClient is like [Subscriber], but gives nothing if clients have no limits, or the work is no request's.
func LimitedClient(ctx context.Context) string {
	if admitted := admissionOf(ctx); admitted == nil || admitted.client == nil {
		return ""
	}
	return Subscriber(ctx)
}
