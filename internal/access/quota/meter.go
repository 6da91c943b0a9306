// Package quota holds partners to their quotas, and counts what they use.
package quota

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/gomodule/redigo/redis"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// Interface is a way of calling the register.
type Interface string

// The interfaces.
const (
	GraphQL Interface = "GRAPHQL"
	REST    Interface = "REST"
	SOAP    Interface = "SOAP"
)

// Call is one request by a partner.
type Call struct {
	Interface Interface
	// Operation comes from a bounded set, since usage is kept for each.
	Operation string
	Cost      int
}

// Config holds a Meter's settings.
type Config struct {
	// DefaultQuota is the cost a minute of a partner that has no quota of its own. Zero is no limit.
	DefaultQuota int
	// Redis, if set, shares quotas between nodes, under keys that start with KeyPrefix.
	Redis     *redis.Pool
	KeyPrefix string
	// Now is the clock of a node's own windows and of usage.
	Now func() time.Time
	// After is that clock's [time.After].
	After func(time.Duration) <-chan time.Time
}

// soapPatience is how long a SOAP call may be held, since generated clients give up at a fault. It is within
// the time that a node has to answer, and the minute that those clients wait.
const soapPatience = 20 * time.Second

// Meter charges calls to partners. It keeps their usage in memory until the next Flush.
type Meter struct {
	pool   *pgxpool.Pool
	config Config
	shared sharedWindows
	local  localWindows

	flushing sync.Mutex
	mu       sync.Mutex
	pending  map[usageKey]Totals
}

// NewMeter returns a meter that has counted nothing.
func NewMeter(pool *pgxpool.Pool, config Config) *Meter {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.After == nil {
		config.After = time.After
	}
	return &Meter{
		pool: pool, config: config, pending: map[usageKey]Totals{},
		shared: sharedWindows{pool: config.Redis}, local: localWindows{byAccount: map[int64]localWindow{}},
	}
}

// Is reports whether the viewer is a partner, and so is metered.
func Is(viewer auth.Viewer) bool { return viewer.Account != nil && viewer.In(auth.Partner) }

// QuotaOf returns an account's cost a minute, or 0 if it has no limit.
func (m *Meter) QuotaOf(account *auth.Account) int {
	if !Is(account.Viewer()) {
		return 0
	}
	return cmp.Or(account.Quota, m.config.DefaultQuota)
}

// Charge spends a call's cost from the viewer's quota, and describes what is left in header. It gives a RateLimited
// fault if too little is left, and LimitExceeded if the call costs more than the whole. A SOAP call is slowed
// instead, where that is enough. Only partners are charged.
func (m *Meter) Charge(ctx context.Context, header http.Header, call Call) error {
	viewer := auth.ViewerFrom(ctx)
	if !Is(viewer) {
		return nil
	}
	wanted := demand{cost: max(call.Cost, 1), quota: m.QuotaOf(viewer.Account)}
	if call.Interface == SOAP {
		wanted.patience = soapPatience
	}
	err := m.spend(ctx, header, viewer.Account, wanted)
	totals := Totals{Requests: 1, Cost: float64(max(call.Cost, 1))}
	if err != nil {
		totals = Totals{Requests: 1, Refused: 1}
	}
	m.count(usageKey{viewer.Account.ID, register.Today(m.config.Now()), call.Interface, call.Operation}, totals)
	return err
}

// Settle adds to a call that was charged before its whole cost was known. The work is done, so this is never refused.
func (m *Meter) Settle(ctx context.Context, call Call) {
	viewer, now := auth.ViewerFrom(ctx), m.config.Now()
	if !Is(viewer) {
		return
	}
	if m.QuotaOf(viewer.Account) != 0 {
		m.take(ctx, viewer.Account, demand{cost: call.Cost, quota: math.MaxInt}, now)
	}
	m.count(usageKey{viewer.Account.ID, register.Today(now), call.Interface, call.Operation}, Totals{Cost: float64(call.Cost)})
}

func (m *Meter) take(ctx context.Context, account *auth.Account, d demand, now time.Time) balance {
	if state, ok := m.shared.spend(ctx, m.config.KeyPrefix+"quota:"+strconv.FormatInt(account.ID, 10), d, now); ok {
		return state
	}
	return m.local.spend(account.ID, d, now)
}

func (m *Meter) spend(ctx context.Context, header http.Header, account *auth.Account, d demand) error {
	cost, quota := d.cost, d.quota
	if quota == 0 {
		return nil
	}
	state := m.take(ctx, account, d, m.config.Now())
	remaining, reset := max(0, quota-state.spent), max(1, int(math.Ceil(state.left.Seconds())))

	// The IETF's draft has had two forms, and clients read either.
	header.Set("RateLimit-Policy", fmt.Sprintf(`"cost";q=%d;w=%d`, quota, int(window.Seconds())))
	header.Set("RateLimit", fmt.Sprintf(`"cost";r=%d;t=%d`, remaining, reset))
	header.Set("RateLimit-Limit", strconv.Itoa(quota))
	header.Set("RateLimit-Remaining", strconv.Itoa(remaining))
	header.Set("RateLimit-Reset", strconv.Itoa(reset))

	switch {
	case state.admitted && state.wait == 0:
		return nil
	case state.admitted:
		select {
		case <-m.config.After(state.wait):
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	case cost > quota:
		return fault.New(fault.LimitExceeded, "This call costs %d, which is more than your whole quota of %d a minute. Ask for less.", cost, quota)
	default:
		header.Set("Retry-After", strconv.Itoa(reset))
		return fault.New(fault.RateLimited, "This call costs %d, and %d is left of your quota of %d a minute. Retry in %d seconds.",
			cost, remaining, quota, reset)
	}
}
