package request

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// PlanAction is what a change set does to a plan.
type PlanAction string

// The actions.
const (
	PlanMove    PlanAction = "MOVE"
	PlanCallOff PlanAction = "CALL_OFF"
)

// Replan says which plan a change set moves or calls off. It is stored as JSON.
type Replan struct {
	Action PlanAction `json:"action"`
	PlanID string     `json:"plan"`
	Title  string     `json:"title"`
	// Date is the one that the plan had.
	Date register.Date `json:"date,omitzero"`
	// HeldIn is the set whose approved requests are the plan, or zero if the register shows it already.
	HeldIn int64 `json:"heldIn,omitzero"`

	// held are those requests, until the set is stored.
	held []*Request
}

func (p *Replan) isHeld() bool { return p != nil && p.HeldIn != 0 }

func (p *Replan) callsOff() bool { return p != nil && p.Action == PlanCallOff }

func (p *Replan) callsOffHeld() bool { return p.callsOff() && p.isHeld() }

// replaces reports whether approving a set would withdraw a scheduled request.
func (s *Set) replaces(r *Request) bool { return s.Replan.isHeld() && s.Replan.HeldIn == r.Set.ID }

// Replan makes the proposal one that moves a plan or calls it off, as a whole. Held are the plan's requests, if it
// is waiting for their effective date. They are withdrawn when the proposal is approved, and not before.
func (p *Planning) Replan(replan Replan, held []*Request) {
	if replan.held = held; len(held) > 0 {
		replan.HeldIn = held[0].Set.ID
	}
	p.replan, p.Indivisible = &replan, true
}

// Restate returns what some requests ask, as changes that can be proposed again.
func (p *Planning) Restate(requests []*Request) ([]workflow.Change, error) {
	return p.session.restate(requests)
}

func (s *session) restate(requests []*Request) ([]workflow.Change, error) {
	changes := changesOf(requests)
	err := recode(changes, s.Keyring.Open)
	for i, change := range changes {
		if changes[i].Edits = slices.Clone(change.Edits); change.Action == workflow.ActionUpdate {
			changes[i].Edits[0].Expected = nil
		}
	}
	return changes, err
}

// callsOff is true of a request that asks for a scheduled one not to happen. It is a copy of that one, so that the
// same field rules say who decides, but it never reaches the writer.
func (r *Request) callsOff() bool { return r.Set.Replan.callsOffHeld() }

// undoesCreation is true of a request that takes back something that a plan added, and so is for those who decided to add it.
func (r *Request) undoesCreation(world *validate.World) bool {
	if !r.Set.Replan.callsOff() || r.callsOff() {
		return false
	}
	switch stored := world.Stored(r.Table, r.Key); r.Field() {
	case register.EstablishmentField.Status:
		return stored.Get(r.Field()) == register.StatusProposedToOpen
	case register.GroupField.Status:
		return stored.Get(r.Field()) == register.GroupProposedToOpen
	default:
		return r.Kind() == KindUnlink
	}
}

// evaluateCallOff asks only who may call off a held plan. One that would break a rule by now can still be called off.
func (s *session) evaluateCallOff(ctx context.Context, set *Set, p Proposal) (e *evaluation, err error) {
	held := set.Replan.held
	e = &evaluation{session: s, proposal: p, verdicts: make([]Verdict, len(held))}
	if e.world, err = s.worldOf(ctx, held); err != nil {
		return nil, err
	}
	for i, scheduled := range held {
		v, r := &e.verdicts[i], &Request{Change: scheduled.Change, Set: set}
		v.Request = r
		subject, policy := s.policy(e.world, r)
		if !e.isInReach(v, subject) || !e.permit(v, subject, policy) {
			continue
		}
		if r.URN, r.UID = scheduled.URN, scheduled.UID; r.Field() != nil {
			v.OldValue, v.NewValue = s.Show(subject, r.Field(), r.OldValue()).Value, s.Show(subject, r.Field(), r.NewValue()).Value
		}
	}
	if e.skips, err = s.route(ctx, e.world, e.standing(), p.AlwaysReview); err != nil {
		return nil, err
	}
	err = e.warnOfRepeats(ctx)
	e.conclude()
	return e, err
}

// displaced returns the scheduled requests that approving some others would withdraw, each with the first of those.
// It finds fault with any whose plan has happened, or has been moved or called off, while they waited.
func (s *session) displaced(ctx context.Context, requests []*Request) (by map[*Request]*Request, problems []Problem, err error) {
	by = map[*Request]*Request{}
	seen := map[*Set]bool{}
	for _, r := range requests {
		replan := r.Set.Replan
		if replan == nil || seen[r.Set] {
			continue
		}
		seen[r.Set] = true
		if register.Today(r.Set.CreatedAt) < replan.Date && replan.Date <= s.Today {
			problems = append(problems, r.problem(fault.Conflict, "The plan's date, %s, has come %s.", replan.Date.Long(), sinceProposed))
			continue
		}
		held := replan.held
		if replan.isHeld() && held == nil {
			if held, err = s.load(ctx, "r.id = any(array(select unnest(replaces) from change_set where id = $1)) order by r.id", r.Set.ID); err != nil {
				return nil, nil, err
			}
		}
		if slices.ContainsFunc(held, func(scheduled *Request) bool { return scheduled.State != Approved || by[scheduled] != nil }) {
			problems = append(problems, r.problem(fault.Conflict, "The plan has been carried out, moved or called off %s.", sinceProposed))
		}
		for _, scheduled := range held {
			by[scheduled] = r
		}
	}
	return by, problems, nil
}

// displace withdraws scheduled requests in favour of those that have just been approved.
func (s *session) displace(by map[*Request]*Request, approved []*Request) {
	for _, scheduled := range slices.SortedFunc(maps.Keys(by), func(a, b *Request) int { return cmp.Compare(a.ID, b.ID) }) {
		r := by[scheduled]
		done := map[PlanAction]string{PlanMove: "moved to another date", PlanCallOff: "called off"}[r.Set.Replan.Action]
		s.move(scheduled, EventWithdraw, fmt.Sprintf("The plan was %s by request %d.", done, r.ID))
	}
	for _, r := range approved {
		if r.callsOff() {
			s.move(r, EventApply, "")
		}
	}
}
