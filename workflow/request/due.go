package request

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
)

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
		outcome, err := s.act(ctx, call{
			source: register.SourceChangeRequest, mayApply: true,
			decide: func(session *session) (Outcome, error) { return session.applyDue(ctx, id) },
		})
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
// the present head's has been corrected in July. Whoever corrected it was warned.
func (s *session) applyDue(ctx context.Context, setID int64) (Outcome, error) {
	due, err := s.load(ctx, "r.set_id = $1 and r.state = 'APPROVED' and r.effective_date <= $2::text::date order by r.id", setID, s.Today)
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
	if err := dbsqlc.New(s.config.Pool).IdempotentCallPurge(ctx, s.config.Writer.Now().AddDate(0, 0, -IdempotencyDays)); err != nil {
		return fmt.Errorf("forget old idempotency keys: %w", err)
	}
	_, err := s.act(ctx, call{decide: func(session *session) (Outcome, error) { return Outcome{}, session.readdress(ctx) }})
	return err
}
