package request

import (
	"context"
	"fmt"
	"slices"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/workflow/validate"
)

// MaxIDs is the most requests that a call may name. A larger set is named by its own id.
const MaxIDs = 1000

// Selection names requests. Naming part of an indivisible set names all of it.
type Selection struct {
	IDs []int64
	// SetID adds those of a set's requests that the viewer can act on as asked.
	SetID int64
}

// find loads a selection, and reports the ids that name nothing.
func (s *session) find(ctx context.Context, selection Selection) (requests []*Request, problems []Problem, err error) {
	if len(selection.IDs) > MaxIDs {
		return nil, []Problem{{Code: fault.LimitExceeded, Field: "ids", Message: fmt.Sprintf("Name at most %d requests at once.", MaxIDs)}}, nil
	}
	if requests, err = s.load(ctx, "(r.id = any($1) or r.set_id = $2) order by r.id", selection.IDs, selection.SetID); err != nil {
		return nil, nil, err
	}
	for _, id := range selection.IDs {
		if s.known[id] == nil {
			problems = append(problems, Problem{Code: fault.NotFound, Field: "ids", Message: fmt.Sprintf("There is no change request %d.", id)})
		}
	}
	if len(requests)+len(problems) == 0 {
		problems = []Problem{{Code: fault.NotFound, Field: "ids", Message: "No change request was named."}}
	}
	requests, err = s.withWholeSets(ctx, requests)
	return requests, problems, err
}

// choose loads a selection, and says what stops the viewer from bringing the event on it.
func (s *session) choose(ctx context.Context, selection Selection, event Event) ([]*Request, *validate.World, []Problem, error) {
	found, problems, err := s.find(ctx, selection)
	if err != nil {
		return nil, nil, nil, err
	}
	world, err := s.worldOf(ctx, found)
	if err != nil {
		return nil, nil, nil, err
	}
	var chosen []*Request
	var passedOver []Problem
	for _, r := range found {
		switch problem := s.obstacle(world, r, event); {
		case problem == nil:
			chosen = append(chosen, r)
		case r.Set.IsIndivisible || slices.Contains(selection.IDs, r.ID):
			problems = append(problems, *problem)
		case passedOver == nil:
			passedOver = []Problem{*problem}
		}
	}
	if len(chosen) == 0 {
		problems = append(problems, passedOver...)
	}
	return chosen, world, problems, nil
}

// obstacle says why the viewer cannot bring the event on a request, or returns nil.
func (s *session) obstacle(world *validate.World, r *Request, event Event) *Problem {
	if problem := s.outOfTurn(world, r, event); problem != nil {
		return problem
	}
	return s.hindrance(world, r, event)
}

// outOfTurn says why the event is not the viewer's to bring on a request as it stands, or returns nil.
func (s *session) outOfTurn(world *validate.World, r *Request, event Event) *Problem {
	subject, policy := s.policy(world, r)
	isOwn, mayDecide := r.Set.Proposer == s.Viewer.Actor(), policy.MayDecide(s.Viewer, subject)
	if !s.maySee(r) && (!mayDecide || r.DueDate == "") {
		return &Problem{Code: fault.Forbidden, Field: "ids", RequestID: r.ID, Message: fmt.Sprintf("Request %d is outside your scope.", r.ID)}
	}
	arc, legal := arcFor(r.State, event)
	is := map[Party]bool{Proposer: isOwn, Decider: mayDecide, Administrator: s.Viewer.In(auth.BackOffice)}
	switch {
	case !legal:
		return new(r.problem(IllegalTransition, "Request %d is %s, so it cannot be %s.", r.ID, r.State, event.Past()))
	case !slices.ContainsFunc(arc.By, func(party Party) bool { return is[party] }):
		return new(r.problem(fault.Forbidden, "Request %d can be %s only by its %s.", r.ID, event.Past(), arc.By[0]))
	default:
		return nil
	}
}

// hindrance says what stops an event that is the viewer's to bring, or returns nil.
func (s *session) hindrance(world *validate.World, r *Request, event Event) *Problem {
	switch subject, policy := s.policy(world, r); {
	case event == EventApprove && r.Set.Proposer == s.Viewer.Actor() && policy.NeedsSecondPerson:
		return new(r.problem(SecondPersonNeeded, "Request %d must be approved by someone other than its proposer.", r.ID))
	case event == EventSubmit && !policy.MayPropose(s.Viewer, subject):
		return new(r.problem(fault.Forbidden, "%s is no longer yours to propose.", r.Summary()))
	case (event == EventSubmit || event == EventApprove) && !policy.IsEditable:
		return new(r.problem(NotEditable, "%s can no longer be changed.", r.Summary()))
	case r.callsOff() && event == EventEdit:
		return new(r.problem(NotEditable, "Request %d calls off a plan, and has nothing to amend.", r.ID))
	case (event == EventSubmit || event == EventApprove) && !r.callsOff():
		return s.unfitValue(r, world)
	default:
		return nil
	}
}

// unfitValue checks a request's public values against the field rules, which may have changed since it was drafted.
func (s *session) unfitValue(r *Request, world *validate.World) *Problem {
	subject := world.Subject(r.Table, r.Key)
	for _, edit := range r.Edits {
		if edit.Field.Private || validate.References[edit.Field] != nil {
			continue
		}
		if cause := s.Book.For(subject, edit.Field.Name).Check(edit.Field, edit.Value); cause != nil {
			return &Problem{Code: cause.Code, Field: cause.Field, Message: cause.Message, RequestID: r.ID}
		}
	}
	return nil
}

// maySee agrees with the condition in [session.visible]. Until it is submitted, a request is its proposer's alone.
func (s *session) maySee(r *Request) bool {
	return r.Set.Proposer == s.Viewer.Actor() || s.Viewer.In(auth.BackOffice) || r.DueDate != "" && s.Reach.Covers(r.scopes)
}
