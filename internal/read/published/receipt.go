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
	keys       []ledger.Key
	// footprints are those of the searches that a rename might change.
	footprints []*search.Footprint
	// trueAt is the last revision at which the receipt was honoured, so that each change is weighed once.
	trueAt atomic.Int64
}

// Receipt returns what the snapshot, and the past ones taken from it, have read so far.
func (s *Snapshot) Receipt() *Receipt {
	s.shared.Lock()
	defer s.shared.Unlock()
	slices.SortFunc(s.read, func(a, b ledger.Key) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID)) })
	s.read = slices.Compact(s.read)
	receipt := &Receipt{generation: s.state.id, keys: slices.Clone(s.read)}
	receipt.trueAt.Store(int64(s.state.revision))
	for _, reliance := range s.relied {
		if footprint := reliance.Footprint(); footprint != nil {
			receipt.footprints = append(receipt.footprints, footprint)
		}
	}
	return receipt
}

// Keys returns the keys that the receipt lists, in order and without repeats.
func (r *Receipt) Keys() []ledger.Key { return r.keys }

// Size returns roughly how many bytes the receipt takes.
func (r *Receipt) Size() int {
	const fixedBytes, keyBytes = 80, 16
	size := fixedBytes + keyBytes*len(r.keys)
	for _, footprint := range r.footprints {
		size += footprint.Size()
	}
	return size
}

// Honours returns the latest revision, and whether what the receipt lists is still the same at it.
func (r *Register) Honours(receipt *Receipt) (revision int, ok bool) {
	// It is read first, so that the state is no older.
	trueAt := int(receipt.trueAt.Load())
	current := r.state.Load()
	ok = current.id == receipt.generation
	if ok && trueAt != current.revision {
		if ok = current.ledger.Holds(trueAt, current.revision, receipt.keys...) && receipt.survivesRenames(trueAt, current); ok {
			receipt.trueAt.Store(int64(current.revision))
		}
	}
	return current.revision, ok
}

func (r *Receipt) survivesRenames(after int, current *state) bool {
	renames, isKnown := current.renames.after(after)
	return !slices.ContainsFunc(r.footprints, func(f *search.Footprint) bool { return !isKnown || !f.Survives(current.index, renames) })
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
