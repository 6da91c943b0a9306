package auth

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/paging"
)

// Activity is a sign-in or an administrative act.
type Activity struct {
	ID         int64
	OccurredAt time.Time
	Actor      string
	Action     string
	Subject    string
	Detail     string
}

// Log records an act by the context's viewer. Pass the act's own transaction, so that both happen or neither.
// The action is "noun.verb", such as "field-rule.update", and the subject names what it was done to.
// The detail is for people to read, and must hold no secret or private value.
func Log(ctx context.Context, conn dbsqlc.DBTX, action, subject, detail string) error {
	viewer := ViewerFrom(ctx)
	err := dbsqlc.New(conn).UserActivityAdd(ctx, dbsqlc.UserActivityAddParams{
		AccountID: viewer.AccountID(), Actor: cmp.Or(viewer.Actor(), "anonymous"),
		Action: action, Subject: storable(subject), Detail: storable(detail),
	})
	if err != nil {
		return fmt.Errorf("log %s: %w", action, err)
	}
	return nil
}

// ActivityFilter chooses activities. The zero value chooses all.
type ActivityFilter struct {
	Actor, Action, Subject string
}

// Activities returns a page of the log, newest first, from below the id before, unless that is 0.
// Back office may read all of it, and anyone their own acts.
func (s *Service) Activities(ctx context.Context, filter ActivityFilter, first int, before int64) (page []Activity, more bool, err error) {
	actor := foldEmail(filter.Actor)
	if own := ViewerFrom(ctx).Account; own == nil || own.Email != actor {
		if _, err := RequireGroup(ctx, BackOffice); err != nil {
			return nil, false, err
		}
	}
	limit, err := pageLimit(first)
	if err != nil {
		return nil, false, err
	}
	rows, err := s.queries.UserActivityList(ctx, dbsqlc.UserActivityListParams{
		Before: cmp.Or(before, math.MaxInt64), MaxRows: limit,
		Actor: actor, Subject: storable(filter.Subject), Action: storable(filter.Action),
	})
	if err != nil {
		return nil, false, fmt.Errorf("read the activity log: %w", err)
	}
	rows, more = paging.Cut(rows, first)
	for _, row := range rows {
		page = append(page, Activity{
			ID: row.ID, OccurredAt: row.OccurredAt, Actor: row.Actor, Action: row.Action, Subject: row.Subject, Detail: row.Detail,
		})
	}
	return page, more, nil
}
