package published

import (
	"fmt"
	"slices"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/memo"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

const (
	// MaxPastIndexes is how many past revisions one request may search.
	MaxPastIndexes = 8
	// heldCodeLists is how many past revisions' code lists a node keeps. They share all lists in which nothing was renamed.
	heldCodeLists = 64
	// The records of the past may take a further part in pastMemoryShare of [Config.Memory].
	pastMemoryShare = 8
	// travelEffort is what a request is charged, in records, for having an index carried to another revision.
	travelEffort = 1000
)

// past is what a generation has learnt about earlier revisions.
type past struct {
	timeline timeline
	codes    memo.Cache[int, *register.Codes]
	indexes  shelf
	// records are apart from those of the present, so that no question about the past can displace one.
	records memo.Cache[pastKey, remembered]
	// comparisons go by their earlier and later days.
	comparisons memo.Cache[[2]comparedDay, *search.Comparison]
}

type pastKey struct {
	revision int
	ledger.Key
}

func newPast(config Config) *past {
	return &past{
		records: otter.Must(&otter.Options[pastKey, remembered]{
			MaximumWeight: uint64(config.Memory / pastMemoryShare),
			Weigher:       func(_ pastKey, entry remembered) uint32 { return uint32(entry.size) },
		}),
		codes:       otter.Must(&otter.Options[int, *register.Codes]{MaximumSize: heldCodeLists}),
		indexes:     shelf{room: config.PastDays},
		comparisons: otter.Must(&otter.Options[[2]comparedDay, *search.Comparison]{MaximumSize: heldComparisons}),
	}
}

// At returns a reader of the register as it was at a revision no later than the request's.
func (s *Snapshot) At(revision int) (*Snapshot, error) {
	if err := s.CheckRevision(revision); err != nil {
		return nil, err
	}
	if revision == s.state.revision && !s.isPast {
		return s, nil
	}
	s.shared.Lock()
	past := s.past[revision]
	s.shared.Unlock()
	if past != nil {
		return past, nil
	}

	codes, err := s.codesAt(revision)
	if err != nil {
		return nil, fmt.Errorf("read the code lists of revision %d: %w", revision, err)
	}
	s.shared.Lock()
	defer s.shared.Unlock()
	if s.past == nil {
		s.past = map[int]*Snapshot{}
	}
	if s.past[revision] == nil {
		s.past[revision] = &Snapshot{request: s.request, revision: revision, codes: codes, isPast: true}
	}
	return s.past[revision], nil
}

// AsOf returns a reader of the register as it was at a time. It fails as [Snapshot.RevisionAt] does.
func (s *Snapshot) AsOf(at time.Time) (*Snapshot, error) {
	revision, err := s.RevisionAt(at)
	if err != nil {
		return nil, err
	}
	return s.At(revision)
}

// codesAt undoes the renamings made since a revision. Codes added since do no harm, as no record
// of that time holds them.
func (s *Snapshot) codesAt(revision int) (*register.Codes, error) {
	if codes, ok := s.state.past.codes.GetIfPresent(revision); ok {
		return codes, nil
	}
	renamed, err := sharing.ReadReplacedCodes(s.ctx, s.owner.config.Pool, revision)
	if err != nil {
		return nil, err
	}
	codes := s.state.codes
	if len(renamed) > 0 {
		codes = codes.With(renamed...)
	}
	s.state.past.codes.Set(revision, codes)
	return codes, nil
}

// CodeList returns the codes that a list holds at the snapshot's revision, and charges them to the request.
func (s *Snapshot) CodeList(list *register.List) ([]*register.Code, error) {
	codes := s.Codes().All(list)
	if !s.isPast {
		return codes, s.Spend(len(codes))
	}
	added, err := sharing.Created(s.ctx, s.owner.config.Pool, register.CodeEntries, sharing.Span{After: s.revision, Until: s.state.revision})
	if err != nil {
		return nil, err
	}
	ids := idsOf(added)
	slices.Sort(ids)
	codes = slices.DeleteFunc(slices.Clone(codes), func(code *register.Code) bool {
		_, isLater := slices.BinarySearch(ids, code.ID)
		return isLater
	})
	return codes, s.Spend(len(codes))
}

// indexOfPast returns the index of a past snapshot, which is the same one for as long as the request lasts.
func (s *Snapshot) indexOfPast() (*search.Index, error) {
	if s.revision == s.state.revision {
		return s.state.index, nil
	}
	s.travelling.Lock()
	defer s.travelling.Unlock()
	if index := s.pastIndex.Load(); index != nil {
		return index, nil
	}
	if s.searched++; s.searched > MaxPastIndexes {
		return nil, fault.New(fault.LimitExceeded, "the request searches more than %d past times; ask for fewer at a time", MaxPastIndexes)
	}
	s.noteRead(ledger.Key{Kind: kindAnyGovernor})
	held := s.state.past.indexes.take(s.revision)
	if held == nil {
		var err error
		if held, err = s.fetchIndex(); err != nil {
			return nil, err
		}
	}
	index, err := s.redacted(held)
	s.pastIndex.Store(index)
	return index, err
}

// fetchIndex makes the snapshot's index from the nearest that the node has, in the client's turn, and shelves it.
func (s *Snapshot) fetchIndex() (held *heldIndex, err error) {
	if err := s.Spend(travelEffort); err != nil {
		return nil, err
	}
	client, indexes := s.owner.config.ClientOf(s.ctx), &s.state.past.indexes
	err = s.owner.turns.run(s.ctx, client, func() error {
		if held = indexes.take(s.revision); held != nil { // Whoever had the turn before wanted the same.
			return nil
		}
		index, err := s.travel()
		if err == nil {
			held = &heldIndex{revision: s.revision, client: client, index: index, redactedAt: s.state.revision}
			indexes.put(held)
		}
		return err
	})
	return held, err
}

// travel carries to the snapshot's revision the index that is nearest to it in time.
func (s *Snapshot) travel() (*search.Index, error) {
	if s.revision == 0 {
		return search.Empty().Edit().Done(s.codes), nil
	}
	times, err := s.state.past.timeline.upTo(s.ctx, s.owner.config.Pool, s.state.revision)
	if err != nil {
		return nil, err
	}
	// Going forward reads every change on the way, where going back reads each record once.
	const forwardCost = 4
	distance := func(from int) time.Duration {
		gap := times.timeOf(from).Sub(times.timeOf(s.revision))
		return max(gap, -gap*forwardCost)
	}
	index, from := s.state.index, s.state.revision
	var nearest *heldIndex
	for _, held := range s.state.past.indexes.all() {
		if held.revision != 0 && held.revision < s.state.revision && distance(held.revision) < distance(from) {
			nearest, from = held, held.revision
		}
	}
	if nearest != nil {
		if index, err = s.redacted(nearest); err != nil {
			return nil, err
		}
	}
	c := carrier{ctx: s.ctx, db: s.owner.config.Pool, tables: indexedTables()}
	return c.carry(index, from, s.revision, s.codes)
}

// redacted returns a held index without the governors who have left public view since it was made, and with the
// others' latest names.
func (s *Snapshot) redacted(held *heldIndex) (*search.Index, error) {
	held.mu.Lock()
	defer held.mu.Unlock()
	if held.redactedAt >= s.state.revision {
		return held.index, nil
	}
	if !s.state.ledger.Holds(held.redactedAt, s.state.revision, ledger.Key{Kind: kindAnyGovernor}) {
		codes, err := s.codesAt(held.revision)
		if err != nil {
			return nil, err
		}
		c := carrier{ctx: s.ctx, db: s.owner.config.Pool}
		index := held.index.Edit()
		if err := c.reread(index, register.Governors, sharing.Span{After: held.redactedAt, Until: s.state.revision}, held.revision); err != nil {
			return nil, err
		}
		held.index = index.Done(codes)
	}
	held.redactedAt = s.state.revision
	return held.index, nil
}
