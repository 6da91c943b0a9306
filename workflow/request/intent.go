package request

import (
	"context"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
)

// Intent is something that a steward wants done, whose changes depend on what the register holds. It is
// plain data, so that a repeated call can be recognised. A fault that Plan returns refuses the proposal.
type Intent interface {
	Plan(ctx context.Context, p *Planning) error
}

// Planning is a proposal in the making, at its proposer's desk.
type Planning struct {
	*desk.Desk
	*Proposal

	session *session
}

// Add puts changes in the proposal.
func (p *Planning) Add(changes ...workflow.Change) { p.Changes = append(p.Changes, changes...) }

// Check returns a verdict on each change, or on each edit of an update, as if they were all that is proposed.
// Each creation must have its negative key.
func (p *Planning) Check(ctx context.Context, changes []workflow.Change) ([]Verdict, error) {
	trial := Proposal{Options: Options{Mode: ModeCheck, EffectiveDate: p.EffectiveDate}, Changes: oneEditEach(changes)}
	e, err := p.session.evaluate(ctx, new(Set), trial)
	if err != nil {
		return nil, err
	}
	return e.verdicts, nil
}

// Requests returns the stored requests that a selection names, all of which the viewer must be able to see,
// and all of which must ask for a change to the register.
func (p *Planning) Requests(ctx context.Context, selection Selection) ([]*Request, error) {
	requests, problems, err := p.session.find(ctx, selection)
	if err != nil {
		return nil, err
	}
	if len(problems) > 0 {
		return nil, problems[0].Fault()
	}
	for _, r := range requests {
		if !p.session.maySee(r) {
			return nil, fault.New(fault.Forbidden, "Request %d is outside your scope.", r.ID)
		}
		if r.callsOff() {
			return nil, fault.New(IllegalTransition, "Request %d calls off a plan that the register never showed. Propose the plan again.", r.ID)
		}
	}
	return requests, nil
}
