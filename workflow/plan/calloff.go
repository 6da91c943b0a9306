package plan

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// CallOff undoes a plan. What it changed goes back to what history says it was, and what it added is removed or,
// as an establishment or a group never is, marked as created in error. It is a [request.Intent].
type CallOff struct{ ID string }

// Plan implements [request.Intent].
func (c CallOff) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := change(ctx, planning, c.ID, request.PlanCallOff)
	if err != nil || p.HeldIn != nil {
		return err
	}
	began, err := p.callOffClosures(ctx, planning)
	if err != nil {
		return err
	}
	for _, part := range p.those(Opens) {
		if part.Table == register.Groups {
			planning.Add(workflow.Set(part.key(), group.Status, register.GroupCreatedInError))
		} else {
			planning.Add(workflow.Set(part.key(), establishment.Status, register.StatusCreatedInError))
		}
	}
	for _, tie := range p.joining {
		planning.Add(workflow.Withdraw(register.Memberships, register.Memberships.KeyOf(tie)))
	}
	for _, tie := range p.leaving {
		planning.Add(workflow.Set(register.Memberships.KeyOf(tie), membership.LeftDate, ""))
	}
	for _, l := range p.otherLinks {
		planning.Add(workflow.Withdraw(register.Links, register.Links.KeyOf(l)))
	}
	return p.callOffLinks(ctx, planning, began)
}

// callOffClosures returns, by URN, the revision that gave each establishment its close date, if history has it.
func (p *Plan) callOffClosures(ctx context.Context, planning *request.Planning) (began map[int]int, err error) {
	closing := p.those(Closes)
	keys := make([]register.Key, len(closing))
	for i, part := range closing {
		keys[i] = part.key()
	}
	pasts, err := planning.Records.Since(ctx, register.Establishments, keys, 0)
	began = map[int]int{}
	for _, part := range closing {
		switch {
		case part.date() != "":
			planning.Add(workflow.Set(part.key(), part.dateField(), ""))
		case part.Table == register.Groups:
			planning.Add(workflow.Set(part.key(), group.Status, register.GroupOpen))
		default:
			planning.Add(workflow.Set(part.key(), establishment.Status, register.StatusOpen))
		}
		if part.Table == register.Establishments {
			began[part.ID] = whenDated(pasts[part.key()])
			planning.Add(workflow.Set(part.key(), establishment.ReasonClosed, reasonBefore(part, pasts[part.key()], began[part.ID])))
		}
	}
	return began, err
}

// reasonBefore returns the reason for closing that an establishment had before a revision planned its closure.
// If history cannot tell, a real reason is cleared and "Not applicable" is kept.
func reasonBefore(part Part, past workflow.Past, revision int) string {
	reason, hasChanged := past.After(revision - 1).Former(establishment.ReasonClosed)
	if !hasChanged {
		reason = part.Values.Get(establishment.ReasonClosed)
	}
	if validate.IsReason(reason) && (!hasChanged || revision == 0) {
		return ""
	}
	return reason
}

// callOffLinks removes the plan's links, except that one which it wrote over goes back to what it was.
func (p *Plan) callOffLinks(ctx context.Context, planning *request.Planning, began map[int]int) error {
	keys := make([]register.Key, len(p.links))
	for i, l := range p.links {
		keys[i] = register.Links.KeyOf(l)
	}
	pasts, err := planning.Records.Since(ctx, register.Links, keys, 0)
	for _, key := range keys {
		var since workflow.Past
		if revision := max(began[key.ID], began[key.Other]); revision != 0 {
			since = pasts[key].After(revision - 1)
		}
		staysHidden := slices.ContainsFunc(p.those(Opens), func(part Part) bool { return part.ID == key.ID || part.ID == key.Other })
		if _, isRetyped := since.Former(link.Type); !isRetyped || staysHidden || since.Has(register.Created) {
			planning.Add(workflow.Withdraw(register.Links, key))
			continue
		}
		for _, field := range []*register.Field{link.Type, link.EstablishedDate} {
			if former, hasChanged := since.Former(field); hasChanged {
				planning.Add(workflow.Set(key, field, former))
			}
		}
	}
	return err
}
