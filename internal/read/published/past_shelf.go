package published

import (
	"slices"
	"sync"

	"github.com/gias-register/gias/internal/read/search"
)

// DefaultPastDays is how many past revisions' indexes a node keeps.
const DefaultPastDays = 6

// heldIndex is the index of a past revision.
type heldIndex struct {
	revision int
	// client is whoever had it made.
	client string

	mu    sync.Mutex
	index *search.Index
	// redactedAt is the revision whose public governors, and names for them, the index has.
	redactedAt int
}

// shelf keeps a few past indexes. When it is full, the client with the most gives up the one least lately used,
// so one who asks for a new day each time displaces only their own.
type shelf struct {
	room int

	mu sync.Mutex
	// held begins with the least lately used.
	held []*heldIndex
}

// take returns a revision's index, or nil, and notes that it is in use.
func (s *shelf) take(revision int) *heldIndex {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.held, func(held *heldIndex) bool { return held.revision == revision })
	if i < 0 {
		return nil
	}
	held := s.held[i]
	s.held = append(slices.Delete(s.held, i, i+1), held)
	return held
}

func (s *shelf) all() []*heldIndex {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.held)
}

func (s *shelf) put(added *heldIndex) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.held = append(slices.DeleteFunc(s.held, func(held *heldIndex) bool { return held.revision == added.revision }), added)
	if len(s.held) <= s.room {
		return
	}
	shares, most := map[string]int{}, 0
	for _, held := range s.held {
		shares[held.client]++
		most = max(most, shares[held.client])
	}
	i := slices.IndexFunc(s.held, func(held *heldIndex) bool {
		return shares[held.client] == most && (held.client == added.client || most == 1 || shares[added.client] < most)
	})
	s.held = slices.Delete(s.held, i, i+1)
}
