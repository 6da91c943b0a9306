package request

import (
	"context"
	"fmt"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// Queue is a viewer's own slice of the requests.
type Queue string

// The queues. The zero value holds every request that the viewer may see.
const (
	MyDrafts           Queue = "MY_DRAFTS"
	MyRequests         Queue = "MY_REQUESTS"
	AwaitingMyDecision Queue = "AWAITING_MY_DECISION"
)

// Filter chooses requests. A zero field chooses all.
type Filter struct {
	Queue         Queue
	IDs           []int64
	SetID         int64
	States        []State
	Kinds         []Kind
	Sources       []register.Source
	Fields        []string
	Table         *register.Table
	URN, UID, GID int
	Proposer      string
	Owner         auth.Group
	// Overdue chooses the submitted requests whose due date has passed.
	Overdue bool
}

// visible agrees with [session.maySee].
func (s *session) visible() *conditions {
	where := new(conditions)
	if !s.viewer.In(auth.BackOffice) {
		where.add("s.proposer = ? or r.due_date is not null and (? or r.scopes && ?::text[])", s.viewer.Actor(), s.reach.IsWhole, s.reach.Names())
	}
	return where
}

func (s *session) matching(f Filter) *conditions {
	where := s.visible()
	switch f.Queue {
	case MyDrafts:
		where.add("s.proposer = ? and r.state = 'DRAFT'", s.viewer.Actor())
	case MyRequests:
		where.add("s.proposer = ? and r.state <> 'DRAFT'", s.viewer.Actor())
	case AwaitingMyDecision:
		where.add("r.state = 'SUBMITTED' and r.deciders && ?::text[]", rules.Grants(s.viewer))
	}
	if f.IDs != nil {
		where.add("r.id = any(?)", f.IDs)
	}
	if f.Table != nil {
		where.add("r.record = ?", f.Table.Name)
	}
	if f.Overdue {
		where.add("r.state = 'SUBMITTED' and r.due_date < ?::text::date", s.today)
	}
	addAny(where, "r.state", f.States)
	addAny(where, "r.kind", f.Kinds)
	addAny(where, "s.source", f.Sources)
	addAny(where, "r.field", f.Fields)
	addIf(where, "r.set_id = ?", f.SetID)
	addIf(where, "r.urn = ?", f.URN)
	addIf(where, "r.uid = ?", f.UID)
	addIf(where, "r.record = 'governor' and r.record_id = ?", f.GID)
	addIf(where, "s.proposer = ?", strings.ToLower(strings.TrimSpace(f.Proposer)))
	addIf(where, "r.owner = ?", f.Owner)
	return where
}

// List returns the requests that follow the one with the id after, or the first ones if that is zero. Those
// awaiting a decision come oldest first, and all others newest first.
func (s *Service) List(ctx context.Context, filter Filter, first int, after int64) (page []*Request, more bool, err error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, false, err
	}
	if err := checkPageSize(first); err != nil {
		return nil, false, err
	}
	where, order, beyond := session.matching(filter), "desc", "r.id < ?"
	if filter.Queue == AwaitingMyDecision {
		order, beyond = "asc", "r.id > ?"
	}
	addIf(where, beyond, after)
	page, err = session.load(ctx, fmt.Sprintf("%s order by r.id %s limit %d", where, order, first+1), where.args...)
	return page[:min(first, len(page))], len(page) > first, err
}

// Count returns how many requests the filter chooses in each state.
func (s *Service) Count(ctx context.Context, filter Filter) (map[State]int, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	where := session.matching(filter)
	var counts map[State]int
	sql := "select jsonb_object_agg(state, n) from (select r.state, count(*) as n" + requestsWithSets + where.String() + " group by 1) counted"
	if err := session.db.QueryRow(ctx, sql, where.args...).Scan(&counts); err != nil {
		return nil, fmt.Errorf("count change requests: %w", err)
	}
	return counts, nil
}
