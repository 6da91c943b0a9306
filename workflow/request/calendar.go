package request

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// IdempotencyDays is how long a key is remembered, at least.
const IdempotencyDays = 7

// DueCounts says what became of the requests whose effective date had come.
type DueCounts struct {
	Applied int `json:"applied"`
	// Returned requests broke a rule by then, and are their proposers' drafts again.
	Returned int `json:"returned"`
}

// ApplyDue applies the approved requests whose effective date has come, however long ago: each change
// set in its own revision, in order of date. It is safe to run on several nodes at once.
func (s *Service) ApplyDue(ctx context.Context) (counts DueCounts, err error) {
	ctx = auth.WithViewer(ctx, auth.System())
	sets, err := dbsqlc.New(s.config.Pool).ChangeRequestListDueSets(ctx, string(register.Today(s.config.Writer.Now())))
	if err != nil {
		return counts, fmt.Errorf("find the requests that are due: %w", err)
	}
	var failures []error
	for _, id := range sets {
		outcome, err := s.act(ctx, register.SourceChangeRequest, call{}, func(session *session) (Outcome, error) { return session.applyDue(ctx, id) })
		if err != nil {
			failures = append(failures, fmt.Errorf("apply change set %d: %w", id, err))
			continue
		}
		for _, r := range outcome.Requests {
			if r.State == Applied {
				counts.Applied++
			} else {
				counts.Returned++
			}
		}
	}
	return counts, errors.Join(failures...)
}

// applyDue does not look for conflicts: a new head's name, approved for September, must still apply after
// the present head's has been corrected in July.
func (s *session) applyDue(ctx context.Context, setID int64) (Outcome, error) {
	due, err := s.load(ctx, "r.set_id = $1 and r.state = 'APPROVED' and r.effective_date <= $2::text::date order by r.id", setID, s.today)
	if err != nil {
		return Outcome{}, err
	}
	world, err := s.worldOf(ctx, due)
	if err != nil {
		return Outcome{}, err
	}
	for standing := slices.Clone(due); ; {
		tried, err := s.try(ctx, world, standing)
		if err != nil {
			return Outcome{}, err
		}
		if len(tried.problems) == 0 {
			return Outcome{Requests: due}, s.apply(ctx, world, tried)
		}
		for _, r := range standing {
			if reason, failed := tried.failed[r]; failed {
				s.move(r, EventFail, reason)
			} else if r.Set.IsIndivisible {
				s.move(r, EventFail, tried.problems[0].Message)
			}
		}
		standing = slices.DeleteFunc(standing, func(r *Request) bool { return r.State != Approved })
	}
}

// Tidy forgets old idempotency keys, and readdresses the waiting requests of records that have changed hands.
func (s *Service) Tidy(ctx context.Context) error {
	ctx = auth.WithViewer(ctx, auth.System())
	_, err := s.act(ctx, register.SourceCalendar, call{}, func(session *session) (Outcome, error) {
		if err := session.queries.IdempotentCallPurge(ctx, session.now.AddDate(0, 0, -IdempotencyDays)); err != nil {
			return Outcome{}, fmt.Errorf("forget old idempotency keys: %w", err)
		}
		return Outcome{}, session.readdress(ctx)
	})
	return err
}

// OpenAndClose opens and closes the establishments and groups whose date has come, and returns how many.
// It leaves alone one whose date had passed when it was stored: there the official file knew better.
func OpenAndClose(ctx context.Context, set *workflow.ChangeSet) (int, error) {
	codes, err := set.Codes(ctx)
	if err != nil {
		return 0, err
	}
	queries, today := dbsqlc.New(set.Tx), set.Today()
	urns, err := queries.CalendarListEstablishmentsDue(ctx, string(today))
	if err != nil {
		return 0, fmt.Errorf("find the establishments that open or close: %w", err)
	}
	uids, err := queries.CalendarListGroupsDue(ctx, string(today))
	if err != nil {
		return 0, fmt.Errorf("find the groups that open or close: %w", err)
	}
	var changes []workflow.Change
	turn := func(table *register.Table, id int32, closes, open, closing, closed string) {
		status := closing
		if closes == "" {
			status = open
		} else if register.Date(closes) <= today {
			status = closed
		}
		changes = append(changes, workflow.Update(table, register.Key{ID: int(id)}, workflow.Edit{Field: table.Field("status"), Value: status}))
	}
	for _, due := range urns {
		turn(register.Establishments, due.URN, due.Closes, register.StatusOpen, register.StatusProposedToClose, register.StatusClosed)
	}
	for _, due := range uids {
		turn(register.Groups, due.UID, due.Closes, register.GroupOpen, register.GroupProposedToClose, register.GroupClosed)
	}

	world, err := validate.Load(ctx, set.Tx, codes, changes)
	if err != nil {
		return 0, err
	}
	// The day comes whether or not the record is in order, so only what follows from it matters.
	result, err := world.Try(ctx, changes, validate.Conditions{Today: today})
	if err != nil {
		return 0, err
	}
	return len(changes), set.Apply(ctx, result.Changes...)
}
