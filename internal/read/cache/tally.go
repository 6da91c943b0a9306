package cache

import "sync/atomic"

// Tally counts the look-ups in one tier.
type Tally struct {
	Hits, Misses atomic.Int64
}

// Count adds one look-up.
func (t *Tally) Count(hit bool) {
	if hit {
		t.Hits.Add(1)
	} else {
		t.Misses.Add(1)
	}
}
