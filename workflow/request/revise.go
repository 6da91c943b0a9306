package request

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/workflow"
)

// Revise is the [Intent] to propose again one of the viewer's requests that came to nothing, with all that stood or fell with it.
type Revise struct {
	ID int64
	// Edits correct it, as an [Amendment]'s do.
	Edits []workflow.Edit
}

// Plan implements [Intent].
func (v Revise) Plan(ctx context.Context, p *Planning) error {
	requests, err := p.Requests(ctx, Selection{IDs: []int64{v.ID}})
	if err != nil {
		return err
	}
	at := slices.IndexFunc(requests, func(r *Request) bool { return r.ID == v.ID })
	switch r := requests[at]; {
	case r.Set.Proposer != p.Viewer.Actor():
		return fault.New(fault.Forbidden, "Request %d can be sent again only by its proposer.", r.ID)
	case r.State != Rejected && r.State != Withdrawn:
		return fault.New(IllegalTransition, "Request %d has not been rejected or withdrawn, so it cannot be sent again.", r.ID)
	case r.Set.Replan != nil:
		return fault.New(IllegalTransition, "Request %d changes a plan. Move the plan, or call it off, as it now stands.", r.ID)
	}
	changes, err := p.session.restate(requests)
	if err != nil {
		return err
	}
	if cause := requests[at].amendEdits(&changes[at], v.Edits); cause != nil {
		return cause
	}
	// The keys that its new records were given are spent.
	placeholders := map[placeholder]int{}
	for _, r := range requests {
		if r.Kind() == KindCreate {
			placeholders[placeholder{r.Table, r.Key.ID}] = -1 - len(placeholders)
		}
	}
	for i := range changes {
		resolveKeys(&changes[i], placeholders)
	}
	p.Indivisible = requests[at].Set.IsIndivisible
	p.Add(changes...)
	return nil
}
