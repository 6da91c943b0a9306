package published

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/memo"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// maxFollowed is the number of history entries past which starting afresh is quicker than following.
const maxFollowed = 50_000

// state is all that a node knows at one revision. It never changes.
type state struct {
	revision int
	codes    *register.Codes
	index    *search.Index
	renames  renameLog
	*generation
	// superseded is closed once there is a newer state.
	superseded chan struct{}
}

func (s *state) clock() revisions.Clock {
	return revisions.Clock{Latest: s.revision, Identity: s.identity, Skipped: s.skipped}
}

// generation is the cached data that a run of states share.
type generation struct {
	id        uuid.UUID
	identity  uuid.UUID
	skipped   revisions.Skipped
	epoch     int32
	namespace string
	ledger    *ledger.Ledger
	memory    memo.Cache[ledger.Key, remembered]
	past      *past
}

func (r *Register) newGeneration(published dbsqlc.PublishedGetRow, touched *ledger.Ledger) *generation {
	return &generation{
		id:        uuid.New(),
		identity:  published.Identity,
		skipped:   published.Skipped,
		epoch:     published.CacheEpoch,
		namespace: namespaceOf(published),
		ledger:    touched,
		past:      newPast(r.config),
		memory: otter.Must(&otter.Options[ledger.Key, remembered]{
			MaximumWeight: uint64(r.config.Memory),
			Weigher:       func(_ ledger.Key, entry remembered) uint32 { return uint32(entry.size) },
		}),
	}
}

func namespaceOf(published dbsqlc.PublishedGetRow) string {
	return fmt.Sprintf("%s%s:%d:", redisPrefix(published.Identity), catalogueVersion(), published.CacheEpoch)
}

func redisPrefix(identity uuid.UUID) string { return "gias:" + identity.String() + ":" }

// catalogueVersion keeps apart the Redis entries of releases whose records have different shapes.
var catalogueVersion = sync.OnceValue(func() string {
	hash := sha256.New()
	for _, table := range register.Tables {
		hash.Write([]byte(recordsql.Columns(table.Name, table.Fields)))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:4])
})

// advance returns the state for what is now published, which may be old itself.
func (r *Register) advance(ctx context.Context, old *state) (*state, error) {
	const attempts = 3
	for attempt := 1; ; attempt++ {
		// To be overtaken means that there is a newer revision, which can be read whole.
		if next, err := r.advanceOnce(ctx, old); attempt == attempts || !errors.Is(err, sharing.ErrOvertaken) {
			return next, err
		}
	}
}

func (r *Register) advanceOnce(ctx context.Context, old *state) (*state, error) {
	queries := dbsqlc.New(r.config.Pool)
	contact, cancel := context.WithTimeout(ctx, contactTimeout)
	defer cancel()
	published, err := queries.PublishedGet(contact)
	if err != nil {
		return nil, err
	}
	r.answerEpoch.Store(published.AnswerEpoch)
	revision := int(published.Revision)
	if old == nil || old.identity != published.Identity || old.epoch != published.CacheEpoch || old.revision > revision {
		return r.rebuild(ctx, published)
	}
	if old.revision == revision {
		return old, nil
	}
	entries, err := queries.PublicTouchedList(ctx, dbsqlc.PublicTouchedListParams{
		AfterRevision: recordsql.Int4(old.revision), Revision: published.Revision, MaxEntries: maxFollowed,
	})
	if err != nil {
		return nil, err
	}
	if len(entries) == maxFollowed {
		return r.rebuild(ctx, published)
	}

	touches := touchesOf(entries)
	next := &state{revision: revision, codes: old.codes, index: old.index, generation: old.generation, superseded: make(chan struct{})}
	if err := r.follow(ctx, next, touches.records); err != nil {
		return nil, err
	}
	next.renames = old.renames.with(touches.renamed, old, next)
	next.ledger.Advance(revision, touches.keys)
	if touches.renamedCode {
		next.generation = r.newGeneration(published, next.ledger) // Answers and relations in memory hold their codes' names.
	}
	return next, nil
}

// follow brings a state's code lists and search index up to its revision, given the records that changed.
func (r *Register) follow(ctx context.Context, next *state, changed map[*register.Table][]register.Key) error {
	if len(changed) == 0 {
		return nil
	}
	var codes []*register.Code
	index := next.index.Edit()
	for _, table := range register.Tables {
		keys := changed[table]
		if len(keys) == 0 {
			continue
		}
		gone := make(map[register.Key]bool, len(keys))
		selection := sharing.Selection{Table: table, Revision: next.revision, Fields: search.Fields(table), By: table.Fields[0], Whole: true}
		for _, key := range keys {
			gone[key], selection.IDs = true, append(selection.IDs, key.ID)
		}
		err := sharing.Read(ctx, r.config.Pool, selection, func(values register.Values) error {
			if table == register.CodeEntries {
				codes = append(codes, register.NewCode(values))
			} else {
				index.Put(table, values)
			}
			delete(gone, table.KeyOf(values))
			return nil
		})
		if err != nil {
			return err
		}
		for key := range gone {
			index.Remove(table, key)
		}
		if table == register.CodeEntries {
			next.codes = next.codes.With(codes...)
			index.Use(next.codes)
		}
	}
	next.index = index.Done(next.codes)
	return nil
}

func (r *Register) rebuild(ctx context.Context, published dbsqlc.PublishedGetRow) (*state, error) {
	revision := int(published.Revision)
	codes, index, err := r.buildIndex(ctx, revision, true)
	if err != nil {
		return nil, err
	}
	touched, err := r.recentLedger(ctx, revision)
	if err != nil {
		return nil, err
	}
	return &state{
		revision: revision, codes: codes, index: index,
		generation: r.newGeneration(published, touched), superseded: make(chan struct{}),
	}, nil
}

// recentLedger returns a ledger that ends at a revision. With Redis it begins as far back as [maxFollowed] entries
// of history reach, so that the node can tell which of the other nodes' entries are still true.
func (r *Register) recentLedger(ctx context.Context, revision int) (*ledger.Ledger, error) {
	if r.config.Redis == nil {
		return ledger.New(revision), nil
	}
	entries, err := dbsqlc.New(r.config.Pool).PublicTouchedList(ctx, dbsqlc.PublicTouchedListParams{
		Revision: recordsql.Int4(revision), MaxEntries: maxFollowed,
	})
	if err != nil {
		return nil, err
	}
	first := 0
	if len(entries) == maxFollowed {
		first = int(entries[len(entries)-1].Revision) // Only part of it may have been read.
	}
	touched := ledger.New(first)
	for i, entry := range slices.Backward(entries) {
		touched.Advance(int(entry.Revision), touchesOf(entries[i:i+1]).keys)
	}
	touched.Advance(revision, nil)
	return touched, nil
}
