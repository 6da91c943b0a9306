package request

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/base/fault"
)

// Position is a place in the log of transitions. They are numbered under the requests' lock, and so in commit order.
type Position struct{ Transition, Request int64 }

// EndOf returns the position after every request of a transition.
func EndOf(transition int64) Position { return Position{transition, math.MaxInt64} }

// Update is one transition of one request.
type Update struct {
	Position Position
	Transition
	// Request is as it now stands.
	Request *Request
}

// A cursor holds its transition's time, because a restored register gives the same numbers to other transitions.
const cursorFormat = "update:%d:%d:%d"

// Cursor returns the update's position as opaque text.
func (u *Update) Cursor() string {
	text := fmt.Appendf(nil, cursorFormat, u.Position.Transition, u.Position.Request, u.OccurredAt.UnixMicro())
	return base64.RawURLEncoding.EncodeToString(text)
}

func (s *Service) parseCursor(ctx context.Context, cursor string) (at Position, err error) {
	decoded, _ := base64.RawURLEncoding.DecodeString(cursor)
	var micros int64
	if _, err := fmt.Sscanf(string(decoded), cursorFormat, &at.Transition, &at.Request, &micros); err != nil {
		return at, fault.Invalid("after", "after is not the cursor of an update to a change request")
	}
	occurredAt, err := dbsqlc.New(s.config.Pool).ChangeRequestTransitionTime(ctx, at.Transition)
	if errors.Is(err, pgx.ErrNoRows) || err == nil && !occurredAt.Equal(time.UnixMicro(micros)) {
		return at, fault.New(fault.UnknownRevision, "this register has been restored or replaced, and has lost that update: read your requests again")
	}
	return at, err
}

// UpdateQuery asks for the updates after a position.
type UpdateQuery struct {
	// Filter tests each request as it now stands.
	Filter Filter
	// Events keeps only these, unless it is empty.
	Events []Event
	After  Position
}

// selectUpdates takes no more of each transition's requests than could be on the page, as one may have 100,000.
const selectUpdates = `select t.id, moved.id, t.event, t.from_state, t.to_state, t.actor, t.note, t.occurred_at
	from change_request_transition t join change_set s on s.id = t.set_id cross join lateral (
		select r.id from change_request r
		where r.set_id = t.set_id and t.requests @> r.id and r.id < upper(t.requests)
			and r.id > case when t.id = %[1]s then %[2]s::bigint else lower(t.requests) - 1 end and %[4]s
		order by r.id limit %[5]d
	) moved
	where t.id between %[1]s and %[3]s order by t.id, moved.id limit %[5]d`

// Updates returns up to MaxPage updates that the viewer may see, oldest first, and the position that it has read to.
func (s *Service) Updates(ctx context.Context, query UpdateQuery) (updates []*Update, reached Position, err error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, reached, err
	}
	last, err := session.queries.ChangeRequestTransitionLast(ctx)
	if err != nil {
		return nil, reached, fmt.Errorf("find the latest transition: %w", err)
	}
	clause := session.matching(query.Filter)
	where.OneOf(clause, "t.event", query.Events)
	sql := fmt.Sprintf(selectUpdates, clause.Arg(query.After.Transition), clause.Arg(query.After.Request), clause.Arg(last), clause, MaxPage)
	rows, _ := session.db.Query(ctx, sql, clause.Args...) // The rows carry the error.
	var ids []int64
	updates, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (*Update, error) {
		u := new(Update)
		err := row.Scan(&u.Position.Transition, &u.Position.Request, &u.Event, &u.From, &u.To, &u.Actor, &u.Note, &u.OccurredAt)
		ids = append(ids, u.Position.Request)
		return u, err
	})
	if err == nil && len(ids) > 0 {
		_, err = session.load(ctx, "r.id = any($1)", ids)
	}
	if err != nil {
		return nil, reached, fmt.Errorf("read the updates to change requests: %w", err)
	}
	for _, u := range updates {
		u.Request = session.known[u.Position.Request]
	}
	if len(updates) == MaxPage {
		return updates, updates[MaxPage-1].Position, nil
	}
	return updates, EndOf(last), nil
}
