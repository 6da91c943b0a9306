package request

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/validate"
)

// Step asks for an event to befall some requests.
type Step struct {
	Selection
	// Event is one of [EventSubmit], [EventApprove], [EventReject], [EventReturn] and [EventWithdraw].
	Event Event
	// Reason is required to reject or return.
	Reason string
	// Versions gives, by id, the version of each request that the viewer read. A request that has been amended
	// since it was first submitted needs one, unless it was the viewer who sent it back.
	Versions map[int64]int `json:",omitempty"`
	// AcknowledgeWarnings lets a submission that needs no review go ahead in spite of other requests.
	AcknowledgeWarnings bool   `json:"-"`
	IdempotencyKey      string `json:"-"`
}

// Take moves all the selected requests, or none. What it applies goes in one revision.
func (s *Service) Take(ctx context.Context, step Step) (Outcome, error) {
	if !slices.Contains([]Event{EventSubmit, EventApprove, EventReject, EventReturn, EventWithdraw}, step.Event) {
		return Outcome{}, fmt.Errorf("%s is not a step that anyone takes", step.Event)
	}
	return s.act(ctx, call{
		source: register.SourceChangeRequest, mayApply: step.Event == EventSubmit || step.Event == EventApprove,
		decide:      func(session *session) (Outcome, error) { return session.take(ctx, step) },
		idempotency: idempotency{step.IdempotencyKey, "take", step},
	})
}

func (s *session) take(ctx context.Context, step Step) (Outcome, error) {
	requests, world, problems, err := s.choose(ctx, step.Selection, step.Event)
	if err != nil {
		return Outcome{}, err
	}
	problems = append(problems, s.unread(requests, step)...)
	reason := strings.TrimSpace(step.Reason)
	problems = append(problems, checkText("reason", reason, MaxReasonLength)...)
	if reason == "" && (step.Event == EventReject || step.Event == EventReturn) {
		problems = append(problems, problemOf(fault.Invalid("reason", "Give the proposer a reason.")))
	}
	if len(problems) > 0 {
		return refusal(problems...), nil
	}

	switch step.Event {
	case EventSubmit:
		problems, err = s.submitDrafts(ctx, world, requests, step.AcknowledgeWarnings)
	case EventApprove:
		problems, err = s.approve(ctx, world, requests, reason)
	default:
		for _, r := range requests {
			s.move(r, step.Event, reason)
		}
	}
	if len(problems) > 0 {
		return refusal(problems...), err
	}
	return Outcome{Requests: requests}, err
}

// unread finds the requests that are no longer, or may no longer be, what the viewer read.
func (s *session) unread(requests []*Request, step Step) (problems []Problem) {
	// Every part of an indivisible set has the same version, so that of one stands for all.
	ofSet := map[*Set]int{}
	for _, r := range requests {
		if version := step.Versions[r.ID]; r.Set.IsIndivisible && version != 0 {
			ofSet[r.Set] = version
		}
	}
	isDecision := step.Event == EventApprove || step.Event == EventReject || step.Event == EventReturn
	for _, r := range requests {
		switch version := cmp.Or(step.Versions[r.ID], ofSet[r.Set]); {
		case version != 0 && version != r.Version:
			problems = append(problems, r.problem(fault.Conflict, "Request %d has been amended since you read it. Look at it again.", r.ID))
		case version == 0 && isDecision && r.amendedFor != "" && r.amendedFor != s.Viewer.Actor():
			problems = append(problems, r.problem(fault.Conflict,
				"Request %d has been amended since it was first submitted. Open it, and decide on the version that you read.", r.ID))
		}
	}
	return problems
}

func (s *session) submitDrafts(ctx context.Context, world *validate.World, requests []*Request, despiteWarnings bool) ([]Problem, error) {
	tried, err := s.try(ctx, world, requests)
	if err != nil || len(tried.problems) > 0 {
		return tried.problems, err
	}
	skips, err := s.route(ctx, world, requests, false)
	if err != nil {
		return nil, err
	}
	if !despiteWarnings {
		unreviewed := slices.DeleteFunc(slices.Clone(requests), func(r *Request) bool { return !skips[r] })
		byRequest, err := s.warningsFor(ctx, unreviewed)
		var warnings []Problem
		for _, r := range unreviewed {
			warnings = append(warnings, byRequest[r]...)
		}
		if err != nil || len(warnings) > 0 {
			return warnings, err
		}
	}
	return s.submit(ctx, world, requests, skips)
}
