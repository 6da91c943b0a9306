package request

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// MaxPage is the most requests that one call lists.
const MaxPage = 500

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
	// UpdatedSince chooses those that have moved, or been commented on, at or after a time.
	UpdatedSince time.Time
}

// shownKind agrees with [View.Kind].
const shownKind = "case when s.replan->>'action' = 'CALL_OFF' and s.replan->'heldIn' is not null then 'CALL_OFF' else r.kind end"

// updatedSince agrees with [View.UpdatedAt].
const updatedSince = `r.id in (
	select moved.id from change_request_transition step join change_request moved on moved.set_id = step.set_id and step.requests @> moved.id
	where step.occurred_at >= ?
	union select request_id from change_request_comment where created_at >= ?)`

// visible agrees with [session.maySee].
func (s *session) visible() *where.Clause {
	clause := new(where.Clause)
	if !s.Viewer.In(auth.BackOffice) {
		clause.Add("s.proposer = ? or r.due_date is not null and (? or r.scopes && ?::text[])", s.Viewer.Actor(), s.Reach.IsWhole, s.Reach.Names())
	}
	return clause
}

func (s *session) matching(f Filter) *where.Clause {
	clause := s.visible()
	switch f.Queue {
	case MyDrafts:
		clause.Add("s.proposer = ? and r.state = 'DRAFT'", s.Viewer.Actor())
	case MyRequests:
		clause.Add("s.proposer = ? and r.state <> 'DRAFT'", s.Viewer.Actor())
	case AwaitingMyDecision:
		clause.Add("r.state = 'SUBMITTED' and r.deciders && ?::text[]", rules.Grants(s.Viewer))
	}
	if f.IDs != nil {
		clause.Add("r.id = any(?)", f.IDs)
	}
	if f.Table != nil {
		clause.Add("r.record = ?", f.Table.Name)
	}
	if f.Overdue {
		clause.Add("r.state = 'SUBMITTED' and r.due_date < ?::text::date", s.Today)
	}
	if !f.UpdatedSince.IsZero() {
		clause.Add(updatedSince, f.UpdatedSince, f.UpdatedSince)
	}
	where.OneOf(clause, "r.state", f.States)
	where.OneOf(clause, shownKind, f.Kinds)
	where.OneOf(clause, "s.source", f.Sources)
	where.OneOf(clause, "r.field", f.Fields)
	where.If(clause, "r.set_id = ?", f.SetID)
	where.If(clause, "r.urn = ?", f.URN)
	where.If(clause, "r.uid = ?", f.UID)
	where.If(clause, "r.record = 'governor' and r.record_id = ?", f.GID)
	where.If(clause, "s.proposer = ?", strings.ToLower(strings.TrimSpace(f.Proposer)))
	where.If(clause, "r.owner = ?", f.Owner)
	return clause
}

// List returns the requests that follow the one with the id after, or the first ones if that is zero. Those
// awaiting a decision come oldest first, and all others newest first.
func (s *Service) List(ctx context.Context, filter Filter, first int, after int64) (requests []*Request, more bool, err error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, false, err
	}
	if err := paging.CheckSize("first", first, MaxPage); err != nil {
		return nil, false, err
	}
	clause, order, beyond := session.matching(filter), "desc", "r.id < ?"
	if filter.Queue == AwaitingMyDecision {
		order, beyond = "asc", "r.id > ?"
	}
	where.If(clause, beyond, after)
	requests, err = session.load(ctx, fmt.Sprintf("%s order by r.id %s limit %d", clause, order, first+1), clause.Args...)
	requests, more = paging.Cut(requests, first)
	return requests, more, err
}

// Count returns how many requests the filter chooses in each state.
func (s *Service) Count(ctx context.Context, filter Filter) (map[State]int, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	clause := session.matching(filter)
	var counts map[State]int
	sql := "select jsonb_object_agg(state, n) from (select r.state, count(*) as n" + requestsWithSets + clause.String() + " group by 1) counted"
	if err := session.db.QueryRow(ctx, sql, clause.Args...).Scan(&counts); err != nil {
		return nil, fmt.Errorf("count change requests: %w", err)
	}
	return counts, nil
}
