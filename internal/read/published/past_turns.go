package published

import (
	"context"
	"maps"
	"runtime"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/gias-register/gias/internal/base/fault"
)

// Limits on the work of reaching past days that a node does not hold.
const (
	// MaxPastWaiting is how many requests may wait for such work, and MaxPastWaitingOfClient how many of one client's.
	// They hold places among the operations that execute, so most of those must be left for others.
	MaxPastWaiting         = 24
	MaxPastWaitingOfClient = 6
	// A client may have pastBurst of work at once, and after that one part in pastShare of the time.
	pastBurst = 20 * time.Second
	pastShare = 5
	// maxRest is the longest that a client is kept waiting for its share, before it is told to come back.
	maxRest = 10 * time.Second
)

var (
	errPastBusy    = fault.New(fault.Unavailable, "too many past days are being asked for; try again shortly")
	errPastTooMany = fault.New(fault.RateLimited, "you are already waiting for %d past days; ask for one at a time", MaxPastWaitingOfClient)
)

// turns shares out that work. It has half of the processors at most, and each client has one place in its queue.
type turns struct {
	places chan struct{}

	mu      sync.Mutex
	waiting int
	clients map[string]*turnTaker
}

type turnTaker struct {
	waiting int
	turn    chan struct{}
	// allowance counts milliseconds of work. It is charged afterwards, and so can be in debt.
	allowance *rate.Limiter
}

func newTurns() *turns {
	return &turns{places: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)), clients: map[string]*turnTaker{}}
}

// run does work in the client's turn. An empty client is the node itself, or one with no limits, and never rests.
func (t *turns) run(ctx context.Context, client string, work func() error) error {
	taker, err := t.join(client)
	if err != nil {
		return err
	}
	defer t.leave(taker)
	return holding(ctx, taker.turn, func() error {
		if client != "" {
			if err := taker.rest(ctx); err != nil {
				return err
			}
		}
		return holding(ctx, t.places, func() error {
			defer taker.charge(time.Now())
			return work()
		})
	})
}

func holding(ctx context.Context, places chan struct{}, work func() error) error {
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *turns) join(client string) (*turnTaker, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.clients, func(_ string, taker *turnTaker) bool {
		return taker.waiting == 0 && taker.allowance.Tokens() >= float64(pastBurst.Milliseconds())
	})
	taker := t.clients[client]
	switch {
	case taker != nil && client != "" && taker.waiting >= MaxPastWaitingOfClient:
		return nil, errPastTooMany
	case t.waiting >= MaxPastWaiting:
		return nil, errPastBusy
	case taker == nil:
		perSecond := rate.Limit(time.Second.Milliseconds() / pastShare)
		taker = &turnTaker{turn: make(chan struct{}, 1), allowance: rate.NewLimiter(perSecond, int(pastBurst.Milliseconds()))}
		t.clients[client] = taker
	}
	t.waiting++
	taker.waiting++
	return taker, nil
}

func (t *turns) leave(taker *turnTaker) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiting--
	taker.waiting--
}

func (t *turnTaker) charge(began time.Time) {
	t.allowance.ReserveN(time.Now(), int(min(time.Since(began), pastBurst).Milliseconds()))
}

// rest waits until the client is out of debt.
func (t *turnTaker) rest(ctx context.Context) error {
	wait := t.allowance.ReserveN(time.Now(), 0).Delay()
	if wait > maxRest {
		return fault.New(fault.RateLimited, "you have asked for many past days; try again in %.0f seconds", wait.Seconds())
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
