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
}

// sharedWindows counts in Redis, for all nodes together.
type sharedWindows struct {
	pool         *redis.Pool
	restingUntil atomic.Int64
}

var spendScript = redis.NewScript(1, `
local spent, cost = tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(ARGV[1])
local admitted = spent + cost <= tonumber(ARGV[2])
spent = redis.call('INCRBY', KEYS[1], admitted and cost or 0)
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
return {admitted and 1 or 0, spent, redis.call('PTTL', KEYS[1])}`)

// spend reports false if there is no Redis to ask.
func (s *sharedWindows) spend(ctx context.Context, key string, cost, quota int, now time.Time) (balance, bool) {
	if s.pool == nil || now.UnixNano() < s.restingUntil.Load() {
		return balance{}, false
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), redisTimeout)
	defer cancel()
	var reply []int64
	conn, err := s.pool.GetContext(ctx)
	if err == nil {
		defer conn.Close()
		reply, err = redis.Int64s(spendScript.DoContext(ctx, conn, key, cost, quota, window.Milliseconds()))
	}
	if err != nil {
		s.restingUntil.Store(now.Add(redisRest).UnixNano())
		return balance{}, false
	}
	return balance{admitted: reply[0] == 1, spent: int(reply[1]), left: time.Duration(reply[2]) * time.Millisecond}, true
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

func (l *localWindows) spend(accountID int64, cost, quota int, now time.Time) balance {
	l.mu.Lock()
	defer l.mu.Unlock()
	current := l.byAccount[accountID]
	if !now.Before(current.ends) {
		current = localWindow{ends: now.Add(window)}
	}
	admitted := current.spent+cost <= quota
	if admitted {
		current.spent += cost
	}
	l.byAccount[accountID] = current
	return balance{admitted: admitted, spent: current.spent, left: current.ends.Sub(now)}
}
