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
type space int

const (
	urns space = iota
	uids
	gids
	spaceCount
)

// source says how to read one kind of key: the records of a table in which a field has some id.
type source struct {
	kind  ledger.Kind
	by    *register.Field
	space space
	// build turns records into a slice of their typed form.
	build func([]register.Values, *register.Codes) any
}

// remembered is one key's records, ready to use.
type remembered struct {
	readAt int
	// records is the slice that the key's source built.
	records any
	count   int
	// named lists the other records that these point to.
	named [spaceCount][]int
	bytes uint32
}

// loader batches one snapshot's misses for one source.
type loader struct {
	*dataloader.Loader[int, *remembered]

	mu sync.Mutex
	// taken is how many of the snapshot's expected ids have been queued.
	taken int
}

// load returns a key's records. A memory hit returns at once. A miss also fetches the same kind of key
// for every record handed out so far, so a list costs one statement however its resolvers are timed.
func (s *Snapshot) load(from *source, id int) (*remembered, error) {
	if !s.isPast {
		s.noteRead(ledger.Key{Kind: from.kind, ID: id})
	} else if s.isRedacted(from) {
		s.noteRead(ledger.Key{Kind: kindAnyGovernor})
	}
	entry := s.recall(from, id)
	if s.owner.Tallies.Memory.Count(entry != nil); entry == nil {
		var err error
		if entry, err = s.queue(from, id)(); err != nil {
			return nil, err
		}
	}
	s.expectNamed(entry)
	return entry, s.Spend(entry.count)
}

// isRedacted reports whether later revisions can change what a source gives. A governor of the past has
// their latest name, and is left out once they have left public view.
func (s *Snapshot) isRedacted(from *source) bool {
	return s.isPast && from.by.Table == register.Governors
}

func (s *Snapshot) recall(from *source, id int) *remembered {
	if s.isRedacted(from) {
		return nil
	}
	key := ledger.Key{Kind: from.kind, ID: id}
	if entry, ok := s.state.memory.GetIfPresent(key); ok && s.state.ledger.Holds(entry.readAt, s.revision, key) {
		return entry
	}
	return nil
}

func (s *Snapshot) expect(in space, ids ...int) {
	s.mu.Lock()
	s.expected[in] = append(s.expected[in], ids...)
	s.mu.Unlock()
}

func (s *Snapshot) expectNamed(entry *remembered) {
	for in, ids := range entry.named {
		if len(ids) > 0 {
			s.expect(space(in), ids...)
		}
	}
}

func (s *Snapshot) queue(from *source, id int) dataloader.Thunk[*remembered] {
	s.mu.Lock()
	if s.loaders[from.kind] == nil {
		// Every batch is flushed as soon as it is whole, so the wait is never reached.
		s.loaders[from.kind] = &loader{Loader: dataloader.NewBatchedLoader(s.batch(from),
			dataloader.WithWait[int, *remembered](time.Second),
			dataloader.WithBatchCapacity[int, *remembered](maxBatch),
			dataloader.WithInputCapacity[int, *remembered](64))}
	}
	l, expected := s.loaders[from.kind], s.expected[from.space]
	s.mu.Unlock()

	l.mu.Lock()
	defer l.mu.Unlock()
	defer l.Flush()
	for ; l.taken < len(expected); l.taken++ {
		if sibling := expected[l.taken]; isID(sibling) && s.recall(from, sibling) == nil {
			l.Load(s.ctx, sibling)
		}
	}
	return l.Load(s.ctx, id)
}

func (s *Snapshot) batch(from *source) dataloader.BatchFunc[int, *remembered] {
	return func(ctx context.Context, ids []int) []*dataloader.Result[*remembered] {
		found, err := s.fetch(ctx, from, ids)
		results := make([]*dataloader.Result[*remembered], len(ids))
		for i, id := range ids {
			results[i] = &dataloader.Result[*remembered]{Error: err}
			if err != nil {
				continue
			}
			entry := s.prepare(from, found[id])
			results[i].Data = entry
			s.expectNamed(entry)
			if !s.isPast {
				s.state.memory.Set(ledger.Key{Kind: from.kind, ID: id}, entry)
			}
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
	selection := sharing.Selection{Table: from.by.Table, Revision: s.revision, By: from.by, Whole: !s.isPast}
	for _, key := range keys {
		if entry, ok := entries[key]; ok && s.state.ledger.Holds(entry.ReadAt, s.revision, key) {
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

	err := sharing.Read(ctx, s.owner.config.Pool, selection, func(values register.Values) error {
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

func (s *Snapshot) prepare(from *source, records []register.Values) *remembered {
	const entryBytes, fieldBytes, valueBytes = 250, 8, 8
	table := from.by.Table
	slices.SortFunc(records, func(a, b register.Values) int { return table.KeyOf(a).Compare(table.KeyOf(b)) })
	entry := &remembered{readAt: s.revision, records: from.build(records, s.codes), count: len(records), bytes: entryBytes}
	for _, values := range records {
		for _, text := range values {
			entry.bytes += fieldBytes
			if text != "" {
				entry.bytes += valueBytes + uint32(len(text))
			}
		}
		for _, end := range table.Ends {
			if id := values.Int(end.Field); id != 0 && end.Field != from.by {
				in := spaceOf(end.Target)
				entry.named[in] = append(entry.named[in], id)
			}
		}
	}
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
