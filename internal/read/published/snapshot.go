package published

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// MaxRecords is how many records one request may read. It backs up the cost limit, which has to
// assume the lengths of lists.
const MaxRecords = 100_000

// Snapshot reads the public register at one revision, for one request. It is safe for concurrent use.
// The records and slices that it returns are shared, and must not be changed.
type Snapshot struct {
	*request

	revision int
	codes    *register.Codes
	isPast   bool
	// pastIndex is set once a past snapshot has been searched.
	pastIndex atomic.Pointer[search.Index]

	mu sync.Mutex
	// expected lists the records that have been handed out, whose relations are likely to be read next.
	expected [spaceCount][]int
	// governed is how many of the expected governors have had their organisations expected.
	governed int
	loaders  [kindCount]*loader
}

// request is what a snapshot shares with the past ones taken from it.
type request struct {
	// ctx belongs to the request as a whole, since one batch of reads serves many callers.
	ctx     context.Context
	owner   *Register
	state   *state
	records atomic.Int64

	shared sync.Mutex
	read   []ledger.Key
	relied []search.Reliance
	past   map[int]*Snapshot

	// travelling is held while a past index is found, and guards the count of those that have been.
	travelling sync.Mutex
	searched   int
}

// Snapshot returns a reader of the latest revision, which works until ctx ends.
func (r *Register) Snapshot(ctx context.Context) *Snapshot {
	current := r.state.Load()
	// One allocation serves a request that reads a few records.
	room := &struct {
		Snapshot
		request  request
		read     [16]ledger.Key
		expected [spaceCount][8]int
	}{request: request{ctx: ctx, owner: r, state: current}}
	s := &room.Snapshot
	s.request, s.revision, s.codes = &room.request, current.revision, current.codes
	s.read = room.read[:0]
	for in := range s.expected {
		s.expected[in] = room.expected[in][:0]
	}
	return s
}

// Revision returns the revision that the snapshot reads.
func (s *Snapshot) Revision() int { return s.revision }

// Codes returns the code lists.
func (s *Snapshot) Codes() *register.Codes {
	s.noteRead(ledger.Key{Kind: kindCodes})
	return s.codes
}

// Index returns the search index. The first request for that of a past revision waits while it is made.
func (s *Snapshot) Index() (*search.Index, error) {
	if s.isPast {
		return s.indexOfPast()
	}
	s.noteRead(ledger.Key{Kind: kindIndex})
	return s.state.index, nil
}

// RelyOn notes that the request has read the index, and which of its volatile parts.
func (s *Snapshot) RelyOn(read search.Reliance) {
	s.noteRead(ledger.Key{Kind: kindSearch})
	for _, field := range read.Fields {
		s.noteRead(volatileKey(field))
	}
	s.shared.Lock()
	s.relied = append(s.relied, read)
	s.shared.Unlock()
}

// DependOnEverything notes that the request's answer is out of date after any revision at all.
func (s *Snapshot) DependOnEverything() { s.noteRead(ledger.Key{Kind: kindEverything}) }

// Spend counts records that are about to be served against [MaxRecords].
func (s *Snapshot) Spend(records int) error {
	if s.records.Add(int64(records)) > MaxRecords {
		return fault.New(fault.LimitExceeded, "the request reads more than %d records; ask for less at a time", MaxRecords)
	}
	return nil
}

// Spent returns how much of [MaxRecords] the request has used.
func (s *Snapshot) Spent() int { return min(int(s.records.Load()), MaxRecords) }

// CheckRevision returns a fault if the register has not reached the revision, or has lost it.
func (s *Snapshot) CheckRevision(revision int) error { return s.state.clock().Check(revision) }

// CheckKept returns a fault if the register has lost the revision. One that is yet to reach this node passes.
func (s *Snapshot) CheckKept(revision int) error { return s.state.clock().CheckKept(revision) }

// willRead makes room for some more keys.
func (r *request) willRead(keys int) {
	r.shared.Lock()
	r.read = slices.Grow(r.read, keys)
	r.shared.Unlock()
}

func (r *request) noteRead(key ledger.Key) {
	r.shared.Lock()
	r.read = append(r.read, key)
	r.shared.Unlock()
}
