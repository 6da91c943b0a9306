package request

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

func (e *evaluation) dropRepeats(ctx context.Context) error {
	ids := make([]int, len(e.verdicts))
	for i, v := range e.verdicts {
		ids[i] = v.Request.Key.ID
	}
	earlier, err := e.load(ctx, "r.record_id = any($1) and r.kind = 'EDIT' and s.proposer = $2 and r.state in ('DRAFT', 'SUBMITTED', 'APPROVED', 'REJECTED')",
		ids, e.viewer.Actor())
	if err != nil {
		return err
	}
	proposed := map[cell][]string{}
	for _, r := range earlier {
		proposed[r.cell()] = append(proposed[r.cell()], r.NewValue)
	}
	for i, v := range e.verdicts {
		if v.Result == "" && slices.Contains(proposed[v.Request.cell()], v.Request.NewValue) {
			e.verdicts[i].Result = Unchanged
		}
	}
	return nil
}

// tryTogether checks the rules across fields and records. Where failures are to be left out, it goes on
// until those that remain hold without them.
func (e *evaluation) tryTogether(ctx context.Context) error {
	for isFirst := true; ; isFirst = false {
		var items []int
		var changes []workflow.Change
		for i, v := range e.verdicts {
			// A creation with a bad value is tried too, so that its other faults come with that one.
			isFlawed := isFirst && v.Result == Fails && e.changes[i].Action == workflow.ActionCreate && v.Request.isInScope()
			if v.Result == "" || isFlawed {
				items, changes = append(items, i), append(changes, e.changes[i])
			}
		}
		result, err := e.world.Try(ctx, changes, e.conditions(e.proposal.EffectiveDate))
		if err != nil {
			return err
		}
		for _, problem := range result.Problems {
			e.note(&e.verdicts[items[problem.Change]], problem)
		}
		e.failUnits()
		if !e.proposal.ValidOnly || !slices.ContainsFunc(items, func(i int) bool { return e.verdicts[i].Result == Fails }) {
			return nil
		}
	}
}

// failUnits fails, with no problem of their own, the items that are tied to one that has failed.
func (e *evaluation) failUnits() {
	failed := map[int]bool{}
	for i, item := range e.proposal.Items {
		if item.Unit != 0 && e.verdicts[i].Result == Fails {
			failed[item.Unit] = true
		}
	}
	for i, item := range e.proposal.Items {
		if failed[item.Unit] && e.verdicts[i].Result == "" {
			e.verdicts[i].Result = Fails
		}
	}
}

func (e *evaluation) note(v *Verdict, found validate.Problem) {
	problem := problemOf(&found.Error)
	problem.Other = found.Other
	if slices.Contains(v.Problems, problem) || found.Code == fault.BadInput && v.isFaulted(found.Field) {
		return
	}
	v.Problems = append(v.Problems, problem)
	// A check shows what would follow once its warnings were acknowledged.
	if !problem.IsWarning() || !e.proposal.AcknowledgeWarnings && e.proposal.Mode != ModeCheck {
		v.Result = Fails
	}
}

// standing returns the requests of the items that neither fail nor change nothing.
func (e *evaluation) standing() []*Request {
	requests := make([]*Request, 0, len(e.verdicts))
	for _, v := range e.verdicts {
		if v.Result != Fails && v.Result != Unchanged {
			requests = append(requests, v.Request)
		}
	}
	return requests
}

// obstacles lists what stands in the proposal's way.
func (e *evaluation) obstacles() (problems []Problem) {
	for _, v := range e.verdicts {
		for _, problem := range v.Problems {
			if !problem.IsWarning() || !e.proposal.AcknowledgeWarnings {
				problems = append(problems, problem)
			}
		}
	}
	return problems
}

// predict says of each standing item whether it would need review.
func (e *evaluation) predict(ctx context.Context) (err error) {
	if e.skips, err = e.route(ctx, e.world, e.standing(), e.proposal.AlwaysReview); err != nil {
		return err
	}
	for i := range e.verdicts {
		switch v := &e.verdicts[i]; {
		case v.Result != "":
		case !e.skips[v.Request]:
			v.Result = Waits
		case e.proposal.EffectiveDate > e.today:
			v.Result = Scheduled
		default:
			v.Result = Applies
		}
	}
	return nil
}
