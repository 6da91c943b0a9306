package feed

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/read/published"
)

// ties knows every local authority and group that each establishment has ever been in.
// It is read when a filter first needs it, and then only added to.
type ties struct {
	authorities relation[string]
	groups      relation[int]

	revision atomic.Int64
	// reading is a lock that a waiter can give up on.
	reading chan struct{}
}

func newTies() *ties { return &ties{reading: make(chan struct{}, 1)} }

// tiesSince finds the ties of later revisions. An establishment's authority is either its present one, or one that
// it has moved from, or the one that it was in when it left public view.
const tiesSince = `
	select h.urn, h.uid, '' from gias_sharing.vw_history_public h
	where (h.record || h.kind) collate "C" = 'membershipCREATED' and h.revision > $1
	union all
	select h.id, 0, coalesce(e.local_authority_code, '')
	from gias_sharing.vw_history_public h join gias_sharing.vw_establishment_cache_public e on e.urn = h.id
	where (h.record || h.kind) collate "C" = 'establishmentCREATED' and h.revision > $1
	union all
	select h.id, 0, unnest(array[coalesce(h.old_value, ''), coalesce(h.new_value, '')]) from gias_sharing.vw_history_public h
	where h.field = 'localAuthority' and h.record = 'establishment' and h.revision > $1
	union all
	select h.id, 0, coalesce(v.fields->>'localAuthority', '')
	from gias_sharing.vw_history_public h join gias_sharing.vw_record_version_public v
		on v.record = 'establishment' and v.id = h.id and v.until_revision = h.revision
	where (h.record || h.kind) collate "C" = 'establishmentWITHDRAWN' and h.revision > $1`

// reach returns once the ties are known up to a snapshot's revision, or a later one.
func (t *ties) reach(ctx context.Context, db recordsql.Querier, snapshot *published.Snapshot) error {
	isLost := func() bool { return snapshot.CheckKept(int(t.revision.Load())) != nil }
	isKnown := func() bool { return int(t.revision.Load()) >= snapshot.Revision() && !isLost() }
	if isKnown() {
		return nil
	}
	select {
	case t.reading <- struct{}{}:
		defer func() { <-t.reading }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if isKnown() {
		return nil
	}
	if isLost() {
		t.revision.Store(0)
		t.authorities.clear()
		t.groups.clear()
	}

	var urn, uid int
	var authority string
	// Planned afresh each time, because one edit and the whole history call for different plans.
	rows, _ := db.Query(ctx, tiesSince, pgx.QueryExecModeCacheDescribe, t.revision.Load())
	_, err := pgx.ForEachRow(rows, []any{&urn, &uid, &authority}, func() error {
		t.authorities.add(urn, authority)
		t.groups.add(urn, uid)
		return nil
	})
	if err != nil {
		return fmt.Errorf("read the authorities and groups of establishments: %w", err)
	}
	t.revision.Store(int64(snapshot.Revision()))
	return nil
}

// relation ties establishments to bodies of one kind. The slices that it returns never change.
type relation[Body comparable] struct {
	mu     sync.RWMutex
	bodies map[int][]Body
	urns   map[Body][]int
}

func (r *relation[Body]) add(urn int, body Body) {
	var none Body
	r.mu.Lock()
	defer r.mu.Unlock()
	if body == none || slices.Contains(r.bodies[urn], body) {
		return
	}
	if r.bodies == nil {
		r.bodies, r.urns = map[int][]Body{}, map[Body][]int{}
	}
	r.bodies[urn], r.urns[body] = append(r.bodies[urn], body), append(r.urns[body], urn)
}

func (r *relation[Body]) clear() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.bodies, r.urns = nil, nil
}

func (r *relation[Body]) of(urn *int) []Body {
	if urn == nil {
		return nil
	}
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.bodies[*urn]
}

// members returns the URNs in any of the bodies, in order.
func (r *relation[Body]) members(bodies []Body) (urns []int) {
	r.mu.RLock()
	for _, body := range bodies {
		urns = append(urns, r.urns[body]...)
	}
	r.mu.RUnlock()
	slices.Sort(urns)
	return slices.Compact(urns)
}
