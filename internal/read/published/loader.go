package published

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/graph-gophers/dataloader/v7"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/read/cache"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/register"
)

// maxBatch caps the keys of one statement.
const maxBatch = 2000

// space is a range of ids: URNs, UIDs or GIDs.
type space uint8

const (
	urns space = iota
	uids
	gids
	spaceCount
)

// remembered is one key's records, ready to use. It is held by value, as most keys have none.
type remembered struct {
	// records is the slice that the key's source built, or nil.
	records any
	// named lists the other records that these point to.
	named               []reference
	readAt, count, size int32
}

type reference struct {
	space space
	id    int32
}

// loader batches one snapshot's misses for one source.
type loader struct {
	*dataloader.Loader[int, remembered]

	mu sync.Mutex
	// taken is how many of the snapshot's expected ids have been queued.
	taken int
}

// load returns a key's records. A memory hit returns at once. A miss also fetches the same kind of key
// for every record handed out so far, so a list costs one statement however its resolvers are timed.
func (s *Snapshot) load(from *source, id int) (remembered, error) {
	if !s.isPast {
		s.noteRead(ledger.Key{Kind: from.kind, ID: id})
	} else if s.isRedacted(from) {
		s.noteRead(ledger.Key{Kind: kindAnyGovernor})
	}
	entry, isHit := s.recall(from, id)
	if s.owner.Tallies.Memory.Count(isHit); !isHit {
		var err error
		if entry, err = s.queue(from, id)(); err != nil {
			return remembered{}, err
		}
	}
	s.expectNamed(entry)
	if err := s.Spend(int(entry.count)); err != nil {
		return remembered{}, err
	}
	return entry, nil
}

// isRedacted reports whether later revisions can change what a source gives. A governor of the past has
// their latest name, and is left out once they have left public view.
func (s *Snapshot) isRedacted(from *source) bool {
	return s.isPast && from.by.Table == register.Governors
}

func (s *Snapshot) recall(from *source, id int) (remembered, bool) {
	key := ledger.Key{Kind: from.kind, ID: id}
	if s.isPast {
		entry, ok := s.state.past.records.GetIfPresent(pastKey{s.revision, key})
		if ok && (!s.isRedacted(from) || s.state.ledger.Holds(int(entry.readAt), s.state.revision, ledger.Key{Kind: kindAnyGovernor})) {
			return entry, true
		}
	}
	// What is remembered of the present has the names that codes have now.
	if from.isIndexed || s.codes != s.state.codes {
		return remembered{}, false
	}
	entry, ok := s.state.memory.GetIfPresent(key)
	return entry, ok && s.state.ledger.Holds(int(entry.readAt), s.revision, key)
}

func (s *Snapshot) remember(key ledger.Key, entry remembered) {
	if !s.isPast {
		s.state.memory.Set(key, entry)
		return
	}
	entry.readAt = int32(s.state.revision) // It has the governors who were public then.
	s.state.past.records.Set(pastKey{s.revision, key}, entry)
}

func (s *Snapshot) isAtHand(from *source, id int) bool {
	_, isHit := s.recall(from, id)
	return isHit || s.indexHolding(from, id) != nil
}

func (s *Snapshot) expect(in space, ids ...int) {
	s.mu.Lock()
	s.expected[in] = append(s.expected[in], ids...)
	s.mu.Unlock()
}

func (s *Snapshot) expectNamed(entry remembered) {
	if len(entry.named) == 0 {
		return
	}
	s.mu.Lock()
	for _, named := range entry.named {
		s.expected[named.space] = append(s.expected[named.space], int(named.id))
	}
	s.mu.Unlock()
}

// expectGoverned expects what the expected governors govern. It waits for a miss, as most requests have none.
func (s *Snapshot) expectGoverned() {
	for _, gid := range s.expected[gids][s.governed:] {
		governor := s.state.index.Record(register.Governors, gid)
		for _, end := range register.Governors.Ends {
			s.expected[spaceOf(end.Target)] = append(s.expected[spaceOf(end.Target)], governor.Int(end.Field))
		}
	}
	s.governed = len(s.expected[gids])
}

func (s *Snapshot) queue(from *source, id int) dataloader.Thunk[remembered] {
	s.mu.Lock()
	if s.loaders[from.kind] == nil {
		// Every batch is flushed as soon as it is whole, so the wait is never reached.
		s.loaders[from.kind] = &loader{Loader: dataloader.NewBatchedLoader(s.batch(from),
			dataloader.WithWait[int, remembered](time.Second),
			dataloader.WithBatchCapacity[int, remembered](maxBatch),
			dataloader.WithInputCapacity[int, remembered](64))}
	}
	s.expectGoverned()
	l, expected := s.loaders[from.kind], s.expected[from.space]
	s.mu.Unlock()

	l.mu.Lock()
	defer l.mu.Unlock()
	defer l.Flush()
	for ; l.taken < len(expected); l.taken++ {
		if sibling := expected[l.taken]; isID(sibling) && !s.isAtHand(from, sibling) {
			l.Load(s.ctx, sibling)
		}
	}
	return l.Load(s.ctx, id)
}

func (s *Snapshot) batch(from *source) dataloader.BatchFunc[int, remembered] {
	return func(ctx context.Context, ids []int) []*dataloader.Result[remembered] {
		found, err := s.fetch(ctx, from, ids)
		results := make([]*dataloader.Result[remembered], len(ids))
		for i, id := range ids {
			results[i] = &dataloader.Result[remembered]{Error: err}
			if err != nil {
				continue
			}
			entry := s.prepare(from, found[id])
			results[i].Data = entry
			s.expectNamed(entry)
			s.remember(ledger.Key{Kind: from.kind, ID: id}, entry)
		}
		return results
	}
}

// fetch reads what it can from Redis, and the rest from PostgreSQL.
func (s *Snapshot) fetch(ctx context.Context, from *source, ids []int) (map[int][]register.Values, error) {
	shared := s.owner.config.Redis
	if s.isPast {
		shared = nil
	}
	keys := make([]ledger.Key, len(ids))
	for i, id := range ids {
		keys[i] = ledger.Key{Kind: from.kind, ID: id}
	}
	found := make(map[int][]register.Values, len(ids))
	entries := shared.Get(ctx, s.state.namespace, keys)
	selection := sharing.Selection{Table: from.by.Table, Revision: s.revision, By: from.by}
	for _, key := range keys {
		// Redis may have outlived a restore, and the revisions that it lost.
		if entry, ok := entries[key]; ok && s.state.ledger.Holds(entry.ReadAt, s.revision, key) && s.CheckKept(entry.ReadAt) == nil {
			found[key.ID] = entry.Records
		} else {
			selection.IDs = append(selection.IDs, key.ID)
		}
	}
	s.owner.Tallies.Redis.Hits.Add(int64(len(found)))
	s.owner.Tallies.Redis.Misses.Add(int64(len(selection.IDs)))
	if len(selection.IDs) == 0 {
		return found, nil
	}

	err := from.read(ctx, s.owner.config.Pool, selection, func(values register.Values) error {
		id := values.Int(from.by)
		found[id] = append(found[id], values)
		return nil
	})
	if err != nil {
		return nil, err
	}
	fresh := make(map[ledger.Key]cache.Entry, len(selection.IDs))
	for _, id := range selection.IDs {
		fresh[ledger.Key{Kind: from.kind, ID: id}] = cache.Entry{ReadAt: s.revision, Records: found[id]}
	}
	shared.Set(ctx, s.state.namespace, fresh)
	return found, nil
}

func (s *Snapshot) prepare(from *source, records []register.Values) remembered {
	const entryBytes, recordBytes = 180, 60
	entry := remembered{readAt: int32(s.revision), count: int32(len(records)), size: entryBytes}
	if len(records) == 0 {
		return entry
	}
	table := from.by.Table
	slices.SortStableFunc(records, func(a, b register.Values) int { return table.KeyOf(a).Compare(table.KeyOf(b)) })
	var packed []byte
	ends := make([]int, 1, len(records)+1)
	for _, values := range records {
		packed = register.AppendPacked(packed, table, values, s.codes)
		ends = append(ends, len(packed))
		for _, end := range table.Ends {
			if id := values.Int(end.Field); id != 0 && end.Field != from.by {
				entry.named = append(entry.named, reference{spaceOf(end.Target), int32(id)})
			}
		}
	}
	whole, rows := register.Packed(packed), make([]register.Row, len(records))
	for i := range rows {
		rows[i] = whole[ends[i]:ends[i+1]].Row(s.codes)
	}
	entry.records = from.build(rows)
	entry.size += int32(len(whole) + recordBytes*len(rows))
	return entry
}

// spaceOf returns the space of the first field of a table's key.
func spaceOf(table *register.Table) space {
	switch table {
	case register.Groups, register.GroupLinks:
		return uids
	case register.Governors:
		return gids
	default:
		return urns
	}
}

func isID(id int) bool { return id > 0 && id <= register.MaxID }
