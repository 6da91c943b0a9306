package request

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// tryTogether checks the rules across fields and records. Where failures are to be left out, it goes on
// until those that remain hold without them.
func (e *evaluation) tryTogether(ctx context.Context) error {
	for isFirst := true; ; isFirst = false {
		tried, changes := e.toTry(isFirst)
		result, err := e.world.Try(ctx, changes, e.conditions(e.proposal.EffectiveDate))
		if err != nil {
			return err
		}
		for _, problem := range result.Problems {
			e.note(&e.verdicts[tried[problem.Change]], Problem{Code: problem.Code, Field: problem.Field, Message: problem.Message, Other: problem.Other})
		}
		for n, i := range tried {
			e.verdicts[i].Effects = result.Effects[n]
		}
		e.following = result.Changes
		e.failUnits()
		if !e.proposal.ValidOnly || !slices.ContainsFunc(tried, func(i int) bool { return e.verdicts[i].Result == Fails }) {
			return nil
		}
	}
}

// toTry returns the changes that may yet stand, and their places. Any that names a record whose creation is
// not among them fails, with no problem of its own.
func (e *evaluation) toTry(isFirst bool) (tried []int, changes []workflow.Change) {
	isLive := func(i int) bool {
		// A creation with a bad value is tried too, so that its other faults come with that one.
		v := e.verdicts[i]
		return v.Result == "" || isFirst && v.Result == Fails && e.changes[i].Action == workflow.ActionCreate && v.Request.isInScope()
	}
	unmade := map[placeholder]bool{}
	for i, change := range e.changes {
		if KindOf(change) == KindCreate && !isLive(i) {
			unmade[placeholder{change.Table, change.Key.ID}] = true
		}
	}
	for i, change := range e.changes {
		isUnmade := func(end register.End) bool { return unmade[placeholder{end.Target, change.Record().Int(end.Field)}] }
		switch {
		case !isLive(i):
		case len(unmade) > 0 && change.Action == workflow.ActionCreate && slices.ContainsFunc(change.Table.Ends, isUnmade):
			e.verdicts[i].Result = Fails
		default:
			tried, changes = append(tried, i), append(changes, change)
		}
	}
	return tried, changes
}

// failUnits fails, with no problem of their own, the changes that are tied to one that has failed.
func (e *evaluation) failUnits() {
	failed := map[int]bool{}
	for i, change := range e.changes {
		if change.Unit != 0 && e.verdicts[i].Result == Fails {
			failed[change.Unit] = true
		}
	}
	for i, change := range e.changes {
		if failed[change.Unit] && e.verdicts[i].Result == "" {
			e.verdicts[i].Result = Fails
		}
	}
}

func (e *evaluation) note(v *Verdict, problem Problem) {
	if slices.Contains(v.Problems, problem) || problem.Code == fault.BadInput && v.isFaulted(problem.Field) {
		return
	}
	v.Problems = append(v.Problems, problem)
	// A check shows what would follow once its warnings were acknowledged.
	if !problem.IsWarning() || !e.proposal.AcknowledgeWarnings && e.proposal.Mode != ModeCheck {
		v.Result = Fails
	}
}

// standing returns the requests of the changes that neither fail nor change nothing.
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

// warn notes a warning about another request.
func (e *evaluation) warn(v *Verdict, warning Problem) {
	if warned := e.proposal.Warned; warned != nil && !warned[warning.Message] {
		warning.Code = fault.Conflict
	}
	e.note(v, warning)
}

// warnOfRivals tells the proposer what the changes that need no review would do to other requests.
// For the rest, it is whoever decides that is told.
func (e *evaluation) warnOfRivals(ctx context.Context) error {
	unreviewed := slices.DeleteFunc(slices.Clone(e.following), func(change workflow.Change) bool {
		return !e.skips[e.verdicts[change.RequestID-1].Request]
	})
	if len(unreviewed) == 0 || e.proposal.Mode == ModeDraft {
		return nil
	}
	open, err := e.rivalsOf(ctx, unreviewed)
	for _, change := range unreviewed {
		v := &e.verdicts[change.RequestID-1]
		for _, warning := range e.warnings(open, v.Request, change) {
			e.warn(v, warning)
		}
	}
	return err
}

// predict says of each change that stands with the others whether it would need review.
func (e *evaluation) predict(ctx context.Context) (err error) {
	for isSettled := false; !isSettled; {
		if err := e.tryTogether(ctx); err != nil {
			return err
		}
		standing := e.standing()
		if e.skips, err = e.route(ctx, e.world, standing, e.proposal.AlwaysReview); err != nil {
			return err
		}
		if err := e.warnOfRivals(ctx); err != nil {
			return err
		}
		if err := e.warnOfRepeats(ctx); err != nil {
			return err
		}
		e.failUnits()
		isSettled = !e.proposal.ValidOnly || len(e.standing()) == len(standing)
	}
	e.conclude()
	return nil
}

func (e *evaluation) conclude() {
	for i := range e.verdicts {
		switch v := &e.verdicts[i]; {
		case v.Result != "":
		case !e.skips[v.Request]:
			v.Result = Waits
		case e.proposal.EffectiveDate > e.Today:
			v.Result = Scheduled
		default:
			v.Result = Applies
		}
	}
}
