package published

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/google/uuid"

	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/read/search"
)

// Receipt lists what a request has read, so that its answer can be reused until any of that changes.
type Receipt struct {
	generation uuid.UUID
	readAt     int
	keys       []ledger.Key
	searches   *searches
}

// searches are those of a request that a rename might change.
type searches struct {
	footprints []*search.Footprint
	// survived is the revision up to which no rename has, so that each is weighed once.
	survived atomic.Int64
}

// Receipt returns what the snapshot, and the past ones taken from it, have read so far.
func (s *Snapshot) Receipt() Receipt {
	s.shared.Lock()
	defer s.shared.Unlock()
	slices.SortFunc(s.read, func(a, b ledger.Key) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID)) })
	s.read = slices.Compact(s.read)
	receipt := Receipt{generation: s.state.id, readAt: s.state.revision, keys: slices.Clone(s.read)}
	for _, reliance := range s.relied {
		footprint := reliance.Footprint()
		if footprint == nil {
			continue
		}
		if receipt.searches == nil {
			receipt.searches = new(searches)
			receipt.searches.survived.Store(int64(receipt.readAt))
		}
		receipt.searches.footprints = append(receipt.searches.footprints, footprint)
	}
	return receipt
}

// Keys returns the keys that the receipt lists, in order and without repeats.
func (r Receipt) Keys() []ledger.Key { return r.keys }

// Size returns roughly how many bytes the receipt takes.
func (r Receipt) Size() int {
	size := 16 * len(r.keys)
	if r.searches != nil {
		for _, footprint := range r.searches.footprints {
			size += footprint.Size()
		}
	}
	return size
}

// Honours returns the latest revision, and whether what the receipt lists is still the same at it.
func (r *Register) Honours(receipt Receipt) (revision int, ok bool) {
	current := r.state.Load()
	return current.revision, current.id == receipt.generation &&
		current.ledger.Holds(receipt.readAt, current.revision, receipt.keys...) &&
		(receipt.searches == nil || receipt.searches.survive(current))
}

func (s *searches) survive(current *state) bool {
	renames, isKnown := current.renames.after(int(s.survived.Load()))
	if len(renames) == 0 {
		return isKnown
	}
	if slices.ContainsFunc(s.footprints, func(f *search.Footprint) bool { return !f.Survives(current.index, renames) }) {
		return false
	}
	s.survived.Store(int64(current.revision))
	return true
}

// maxRenames is how many a node remembers. To weigh more would take longer than to search again.
const maxRenames = 512

// renameLog lists every rename after some revision, in order. It never changes.
type renameLog struct {
	since     int
	renames   []search.Rename
	revisions []int
}

// with returns the log with the renames that took one index to the next.
func (l renameLog) with(urns []int, old, next *state) renameLog {
	if len(urns) > maxRenames {
		return renameLog{since: next.revision}
	}
	l.renames, l.revisions = slices.Clip(l.renames), slices.Clip(l.revisions)
	for _, urn := range urns {
		l.renames, l.revisions = append(l.renames, next.index.RenameSince(old.index, urn)), append(l.revisions, next.revision)
	}
	if extra := len(l.renames) - maxRenames; extra > 0 {
		return renameLog{since: l.revisions[extra-1], renames: l.renames[extra:], revisions: l.revisions[extra:]}
	}
	return l
}

// after returns the renames since a revision, unless some are forgotten.
func (l renameLog) after(revision int) (renames []search.Rename, isKnown bool) {
	if revision < l.since {
		return nil, false
	}
	first, _ := slices.BinarySearch(l.revisions, revision+1)
	return l.renames[first:], true
}
