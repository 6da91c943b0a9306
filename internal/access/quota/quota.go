package quota

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gomodule/redigo/redis"
)

const (
	// window is the period of a quota. It starts with the first call after the last one ended.
	window = time.Minute

	redisTimeout = 250 * time.Millisecond
	// redisRest is how long a node counts alone after Redis has failed, so that calls do not each wait for it.
	redisRest = 5 * time.Second
)

// balance is a window's state after a call has asked to spend from it.
type balance struct {
	admitted bool
	spent    int
	left     time.Duration
	// wait is how long a call that was admitted on credit must be held.
	wait time.Duration
}

// demand is what a call asks of a window.
type demand struct {
	cost, quota int
	// patience is how long the call can be held. Past the quota, a patient call waits for as long as its cost takes to
	// earn, and puts off the window's end by as much. So it gets its quota's rate, and no more.
	patience time.Duration
}

// price is how long the quota takes to earn the cost.
func (d demand) price() time.Duration {
	return time.Duration(float64(window) * float64(d.cost) / float64(d.quota))
}

// sharedWindows counts in Redis, for all nodes together.
type sharedWindows struct {
	pool         *redis.Pool
	restingUntil atomic.Int64
}

var spendScript = redis.NewScript(1, `
local spent, cost, window = tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(ARGV[1]), tonumber(ARGV[3])
local left, wait = redis.call('PTTL', KEYS[1]), 0
if left < 0 then left = window end
local admitted = spent + cost <= tonumber(ARGV[2])
if not admitted then
	local price = tonumber(ARGV[4])
	wait = price + math.max(0, left - window)
	admitted = wait < tonumber(ARGV[5])
	if admitted then left = left + price end
end
spent = redis.call('INCRBY', KEYS[1], admitted and cost or 0)
redis.call('PEXPIRE', KEYS[1], left)
return {admitted and 1 or 0, spent, left, wait}`)

// spend reports false if there is no Redis to ask.
func (s *sharedWindows) spend(ctx context.Context, key string, d demand, now time.Time) (balance, bool) {
	if s.pool == nil || now.UnixNano() < s.restingUntil.Load() {
		return balance{}, false
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), redisTimeout)
	defer cancel()
	var reply []int64
	conn, err := s.pool.GetContext(ctx)
	if err == nil {
		defer conn.Close()
		reply, err = redis.Int64s(spendScript.DoContext(ctx, conn, key, d.cost, d.quota, window.Milliseconds(), d.price().Milliseconds(), d.patience.Milliseconds()))
	}
	if err != nil {
		s.restingUntil.Store(now.Add(redisRest).UnixNano())
		return balance{}, false
	}
	return balance{
		admitted: reply[0] == 1, spent: int(reply[1]),
		left: time.Duration(reply[2]) * time.Millisecond, wait: time.Duration(reply[3]) * time.Millisecond,
	}, true
}

// localWindows counts for one node.
type localWindows struct {
	mu        sync.Mutex
	byAccount map[int64]localWindow
}

type localWindow struct {
	ends  time.Time
	spent int
}

func (l *localWindows) spend(accountID int64, d demand, now time.Time) balance {
	l.mu.Lock()
	defer l.mu.Unlock()
	current := l.byAccount[accountID]
	if !now.Before(current.ends) {
		current = localWindow{ends: now.Add(window)}
	}
	state := balance{admitted: current.spent+d.cost <= d.quota}
	if !state.admitted {
		state.wait = d.price() + max(0, current.ends.Sub(now)-window)
		if state.admitted = state.wait < d.patience; state.admitted {
			current.ends = current.ends.Add(d.price())
		}
	}
	if state.admitted {
		current.spent += d.cost
	}
	l.byAccount[accountID] = current
	state.spent, state.left = current.spent, current.ends.Sub(now)
	return state
}
