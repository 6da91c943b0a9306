package published

import (
	"sync/atomic"
	"time"

	"github.com/gias-register/gias/internal/read/cache"
)

const (
	// contactTimeout is how long the database may take to say what is published before it counts as away.
	contactTimeout = 3 * time.Second
	// catchUpTimeout ends a catch-up whose connection has gone silent. A rebuild takes seconds.
	catchUpTimeout = 5 * time.Minute
)

// Tallies count look-ups of records in each tier. A miss in Redis, or with none, is a read of PostgreSQL.
type Tallies struct {
	Memory, Redis cache.Tally
}

// health is what a register knows of its own state.
type health struct {
	Tallies Tallies

	confirmedAt atomic.Int64
	failing     atomic.Bool
}

// Staleness returns how long ago the node last knew that it had the latest revision,
// or zero if its last attempt to find out succeeded.
func (h *health) Staleness() time.Duration {
	if !h.failing.Load() {
		return 0
	}
	return max(time.Since(time.Unix(0, h.confirmedAt.Load())), time.Second)
}

func (h *health) confirm(at time.Time) {
	h.confirmedAt.Store(at.UnixNano())
	h.failing.Store(false)
}
