package inbound

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream/dfesignin"
)

// fewLosses never hold a run. In a small register, one leaver is a large share.
const fewLosses = 10

// loss is access that an account has here, and that DfE Sign-in does not bear out.
type loss struct {
	tie auth.Tie
	// scopes are the ones lost. With none, the whole service is.
	scopes []auth.Scope
}

// holders are the organisations for which each active user holds the service, by the user's id.
type holders map[string][]dfesignin.Organisation

// findLosses compares the accounts that have signed in with the list of all who hold the service.
func (a *Accounts) findLosses(ctx context.Context, run *queue.Run, ties []auth.Tie) (losses []loss, err error) {
	if len(ties) == 0 {
		return nil, nil
	}
	run.Progress("listing who holds the service", 0, 0)
	listed := holders{}
	// A row that goes during a listing shifts another onto a page already read. So an absence must be seen twice.
	for range 2 {
		if err := a.client.Holders(ctx, listed.add); err != nil {
			return nil, afterRetries(err)
		}
		if losses = listed.losses(ties); len(losses) == 0 {
			break
		}
	}
	return losses, nil
}

func (h holders) add(user dfesignin.User) {
	if id := tidy(user.ID); !user.IsDisabled() {
		h[id] = append(h[id], user.Organisation)
	}
}

func (h holders) losses(ties []auth.Tie) (losses []loss) {
	for _, tie := range ties {
		organisations := h[tie.Subject]
		lost := slices.DeleteFunc(slices.Clone(tie.Scopes), func(scope auth.Scope) bool {
			return slices.ContainsFunc(organisations, func(o dfesignin.Organisation) bool {
				given := o.Scope()
				return o.Category == "" || given != nil && *given == scope // A row with no organisation could be for any.
			})
		})
		switch {
		case len(organisations) == 0:
			losses = append(losses, loss{tie: tie})
		case len(lost) > 0:
			losses = append(losses, loss{tie: tie, scopes: lost})
		}
	}
	return losses
}

// end applies the losses of those whom the run has not already disabled.
func (r *AccountReport) end(ctx context.Context, tx pgx.Tx, run *queue.Run, losses []loss) error {
	for _, lost := range losses {
		if slices.Contains(r.Disabled, lost.tie.Subject) {
			continue
		}
		outcome, err := lost.apply(ctx, tx)
		if err != nil {
			return err
		}
		if err := r.note(ctx, tx, run, dfesignin.User{ID: lost.tie.Subject, Email: lost.tie.Email}, outcome); err != nil {
			return err
		}
	}
	return nil
}

func (l loss) apply(ctx context.Context, tx pgx.Tx) (auth.DisableOutcome, error) {
	if len(l.scopes) > 0 {
		return lostOrganisation, l.tie.Withdraw(ctx, tx, l.scopes...)
	}
	outcome, err := auth.DisablePerson(ctx, tx, l.tie.Subject, "", "Does not hold this service in DfE Sign-in")
	if outcome == auth.Disabled {
		outcome = lostService
	}
	return outcome, err
}
