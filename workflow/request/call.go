package request

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// call is something that a viewer asks of the service.
type call struct {
	source register.Source
	// mayApply says that the call can change the register, and so needs the revision lock.
	mayApply bool
	// decide works out, in the session's memory, all that the call does.
	decide func(*session) (Outcome, error)
	idempotency
}

// decision is a call that has been worked out.
type decision struct {
	*session
	Outcome

	// turn counts the times that the requests had been written when they were read.
	turn int64
}

// act decides a call on a snapshot, with no lock, so that a refusal holds nobody up. Only then does it take the
// locks. If anything has been written in between, it decides again, now that nothing can be.
func (s *Service) act(ctx context.Context, c call) (Outcome, error) {
	d, err := s.rehearse(ctx, c)
	if err != nil || !d.needsStoring() {
		return d.Outcome, err
	}
	_, err = s.config.Writer.Write(ctx, workflow.Origin{Source: c.source, Actor: d.Viewer.Actor()}, func(set *workflow.ChangeSet) error {
		turn, err := lock(ctx, set, c.mayApply)
		if err != nil {
			return err
		}
		if turn != d.turn || c.mayApply && (set.Previous() != d.Clock.Latest || set.Today() != d.Today) {
			if d, err = s.decide(ctx, set.Tx, c); err != nil {
				return err
			}
		}
		return d.store(ctx, set)
	})
	if err != nil {
		return Outcome{}, err
	}
	return d.Outcome, nil
}

// actIn is like act inside the caller's change set. A refusal leaves the set as it was.
func (s *Service) actIn(ctx context.Context, set *workflow.ChangeSet, c call) (Outcome, error) {
	if _, err := lock(ctx, set, c.mayApply); err != nil {
		return Outcome{}, err
	}
	d, err := s.decide(ctx, set.Tx, c)
	if err == nil {
		err = d.store(ctx, set)
	}
	return d.Outcome, err
}

func (s *Service) rehearse(ctx context.Context, c call) (d decision, err error) {
	if _, err := auth.RequireSignIn(ctx); err != nil {
		return d, err
	}
	err = db.InSnapshot(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if d, err = s.decide(ctx, tx, c); err != nil || !d.needsStoring() {
			return err
		}
		d.turn, err = d.queries.RequestTurnGet(ctx)
		return err
	})
	return d, err
}

func (s *Service) decide(ctx context.Context, tx pgx.Tx, c call) (d decision, err error) {
	if d.session, err = s.begin(ctx, tx); err != nil {
		return d, err
	}
	earlier, err := d.recall(ctx, c.idempotency)
	if err != nil {
		return d, err
	}
	if earlier != nil {
		d.Outcome = *earlier
	} else {
		d.Outcome, err = c.decide(d.session)
	}
	d.Revision = cmp.Or(d.Revision, d.Clock.Latest)
	return d, err
}

func (d *decision) needsStoring() bool {
	return len(d.Problems) == 0 && (len(d.changed) > 0 || d.comment != nil)
}

// store hands the changes to the writer, and keeps the requests in the same transaction.
func (d *decision) store(ctx context.Context, set *workflow.ChangeSet) error {
	if !d.needsStoring() {
		return nil
	}
	if len(d.changes) > 0 {
		set.SetSource(d.source)
		if err := set.Apply(ctx, d.changes...); err != nil {
			return err
		}
	}
	if set.Changed() {
		d.Revision = set.Revision()
	}
	for _, r := range d.applied {
		r.Revision = d.Revision
	}
	if err := d.save(ctx, set.Tx); err != nil {
		return err
	}
	return d.memorise(ctx, set.Tx, d.Outcome)
}

// Lock keeps every other call from writing requests until the set ends. A set that needs the revision lock
// too must take that first.
func Lock(ctx context.Context, set *workflow.ChangeSet) error {
	_, err := lock(ctx, set, false)
	return err
}

// lock returns how many turns the requests have had before this one.
func lock(ctx context.Context, set *workflow.ChangeSet, withRevision bool) (int64, error) {
	if withRevision {
		if err := set.Lock(ctx); err != nil {
			return 0, err
		}
	}
	turn, err := dbsqlc.New(set.Tx).RequestTurnTake(ctx)
	if err != nil {
		return 0, fmt.Errorf("wait for the change requests' lock: %w", err)
	}
	return turn - 1, nil
}
