// Package ledger knows what each revision touched, which is the one rule that keeps every cache right.
//
// An entry carries the revision that it was read at and the keys that it read. It is valid until a
// published revision touches one of them. Nothing is ever deleted to invalidate it, so a slow read
// cannot put an old value back.
package ledger

import "sync/atomic"

// Kind is a family of keys, such as "the governors of an establishment".
type Kind uint8

// Key names something that can be read and touched.
type Key struct {
	Kind Kind
	ID   int
}

// slotBits sets the ledger's size, 4 MB. Keys that share a slot only cost each other a cache miss.
const slotBits = 20

// Ledger knows the last revision that touched each key, over a span of revisions.
// One goroutine writes to it, and any number read it without locks.
type Ledger struct {
	first   int
	last    atomic.Int64
	touched [1 << slotBits]atomic.Int32
}

// New returns a ledger that begins at a revision, and knows nothing of earlier ones.
func New(revision int) *Ledger {
	ledger := &Ledger{first: revision}
	ledger.last.Store(int64(revision))
	return ledger
}

// Advance extends the ledger to a revision, given all keys touched since its last one.
func (l *Ledger) Advance(revision int, touched []Key) {
	for _, key := range touched {
		l.slot(key).Store(int32(revision))
	}
	l.last.Store(int64(revision))
}

// Holds reports whether what the keys gave at one revision is sure to be what they give at another.
func (l *Ledger) Holds(readAt, wantedAt int, keys ...Key) bool {
	if readAt == wantedAt {
		return true
	}
	earlier, later := min(readAt, wantedAt), max(readAt, wantedAt)
	if earlier < l.first || later > int(l.last.Load()) {
		return false
	}
	for _, key := range keys {
		if int(l.slot(key).Load()) > earlier {
			return false
		}
	}
	return true
}

func (l *Ledger) slot(key Key) *atomic.Int32 {
	const goldenRatio = 0x9E3779B97F4A7C15 // Fibonacci hashing spreads consecutive ids evenly.
	return &l.touched[(uint64(key.Kind)<<32|uint64(uint32(key.ID)))*goldenRatio>>(64-slotBits)]
}
