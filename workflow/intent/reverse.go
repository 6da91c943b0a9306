package intent

import (
	"cmp"
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// Reverse undoes applied requests. Each conflicts if what it made has changed again since. An establishment
// or group is never removed, so the reverse of its creation marks it as created in error.
type Reverse struct{ request.Selection }

// Plan implements [request.Intent].
func (v Reverse) Plan(ctx context.Context, p *request.Planning) error {
	requests, err := p.Requests(ctx, v.Selection)
	if err != nil {
		return err
	}
	for _, r := range requests {
		p.Indivisible = p.Indivisible || r.Set.IsIndivisible
		switch {
		case r.State == request.Applied:
			if err := undo(p, r.Change, r.Revision); err != nil {
				return err
			}
		case slices.Contains(v.IDs, r.ID):
			return fault.New(request.IllegalTransition, "Request %d is %s, so there is nothing to reverse.", r.ID, r.State)
		}
	}
	return undoReasons(ctx, p)
}

// undo plans the reverse of a change that a revision made. An edit expects the value that it replaced.
func undo(p *request.Planning, done workflow.Change, revision int) (err error) {
	var change workflow.Change
	switch {
	case done.Action == workflow.ActionErase:
		return fault.New(request.IllegalTransition, "A deleted governor's values are erased, so the deletion cannot be reversed.")
	case done.Action == workflow.ActionUpdate:
		var was string
		was, err = p.Keyring.Open(done.Edits[0].Field, *done.Edits[0].Expected)
		change = workflow.Set(done.Key, done.Edits[0].Field, was)
	case done.Action == workflow.ActionWithdraw:
		change = workflow.Create(done.Table, done.Key, done.Edits...)
	// These lose nothing that has been said of the record since, so they need no basis.
	case done.Table == register.Establishments:
		change, revision = workflow.Set(done.Key, establishment.Status, register.StatusCreatedInError), 0
	case done.Table == register.Groups:
		change, revision = workflow.Set(done.Key, group.Status, register.GroupCreatedInError), 0
	default:
		change = workflow.Withdraw(done.Table, done.Key)
	}
	change.Basis = revision
	p.Add(change)
	return err
}

var reasonFor = map[*register.Field]*register.Field{establishment.OpenDate: establishment.ReasonOpened, establishment.CloseDate: establishment.ReasonClosed}

// undoReasons adds to each undone open or close date the reason that came or went with it, unless that has changed since.
func undoReasons(ctx context.Context, p *request.Planning) error {
	var dates []workflow.Change
	var keys []register.Key
	undone, oldest := map[int][]*register.Field{}, p.Clock.Latest
	for _, change := range p.Changes {
		if change.Table != register.Establishments {
			continue
		}
		field := change.Edits[0].Field
		if undone[change.Key.ID] = append(undone[change.Key.ID], field); reasonFor[field] != nil {
			dates, keys, oldest = append(dates, change), append(keys, change.Key), min(oldest, change.Basis)
		}
	}
	if len(dates) == 0 {
		return nil
	}
	pasts, err := p.Records.Since(ctx, register.Establishments, keys, oldest-1)
	for _, date := range dates {
		field := reasonFor[date.Edits[0].Field]
		last := pasts[date.Key].Last(field)
		if last != nil && last.Revision == date.Basis && validate.IsReason(last.OldValue) != validate.IsReason(last.NewValue) && !slices.Contains(undone[date.Key.ID], field) {
			p.Add(workflow.Set(date.Key, field, last.OldValue))
		}
	}
	return err
}

// ReverseEntry undoes the edit or creation in one entry of history, whatever its source.
type ReverseEntry struct{ workflow.Position }

// Plan implements [request.Intent].
func (v ReverseEntry) Plan(ctx context.Context, p *request.Planning) error {
	unknown := fault.New(fault.NotFound, "There is no such entry in the history within your scope.")
	entry, err := p.Records.Entry(ctx, v.Position)
	if entry == nil {
		return cmp.Or[error](err, unknown)
	}
	standings, err := p.Standings(ctx, entry.Table, []register.Key{entry.Key})
	switch {
	case err != nil:
		return err
	case !p.Reach.Covers(standings[0].Subject.Scopes):
		return unknown
	case entry.Kind == register.Updated:
		edit := workflow.Edit{Field: entry.Field, Value: entry.NewValue, Expected: &entry.OldValue}
		if err := undo(p, workflow.Update(entry.Table, entry.Key, edit), entry.Revision); err != nil {
			return err
		}
		return undoReasons(ctx, p)
	case entry.Kind == register.Created:
		return undo(p, workflow.Create(entry.Table, entry.Key), entry.Revision)
	case entry.Kind == register.Withdrawn && entry.RequestID != 0:
		return Reverse{request.Selection{IDs: []int64{entry.RequestID}}}.Plan(ctx, p)
	default:
		return fault.New(request.IllegalTransition, "That entry holds no values to go back to.")
	}
}
