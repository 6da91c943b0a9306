package request

import (
	"context"
	"slices"

	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// worldOf loads what the requests concern.
func (s *session) worldOf(ctx context.Context, requests []*Request) (*validate.World, error) {
	return s.World(ctx, changesOf(requests))
}

func (s *session) policy(world *validate.World, r *Request) (rules.Subject, *rules.Policy) {
	subject := world.Subject(r.Table, r.Key)
	if r.undoesCreation(world) {
		return subject, s.Book.For(subject, rules.Create)
	}
	return subject, s.Book.For(subject, r.ruleField())
}

// address notes on each request who owns it and who may decide it. An indivisible set is for those who
// may decide all of it. It returns the requests that the viewer could approve by submitting them.
func (s *session) address(world *validate.World, requests []*Request) (skips map[*Request]bool) {
	skips = make(map[*Request]bool, len(requests))
	common := map[*Set][]string{}
	for _, r := range requests {
		subject, policy := s.policy(world, r)
		r.Owner, r.deciders, r.scopes = policy.Owner, s.Book.Deciders(policy, subject), subject.Scopes
		skips[r] = policy.SkipsReview(s.Viewer, subject)
		if shared, seen := common[r.Set]; seen {
			common[r.Set] = slices.DeleteFunc(shared, func(grant string) bool { return !slices.Contains(r.deciders, grant) })
		} else if r.Set.IsIndivisible {
			common[r.Set] = slices.Clone(r.deciders)
		}
	}
	for _, r := range requests {
		if r.Set.IsIndivisible {
			r.deciders = common[r.Set]
		}
	}
	return skips
}

// route addresses requests that are sound together, and returns those that skip review. One that would
// break a rule if it applied ahead of the others waits with them.
func (s *session) route(ctx context.Context, world *validate.World, requests []*Request, alwaysReview bool) (map[*Request]bool, error) {
	skips := s.address(world, requests)
	if alwaysReview {
		clear(skips)
	}
	for {
		held := map[*Set]bool{}
		for _, r := range requests {
			held[r.Set] = held[r.Set] || r.Set.IsIndivisible && !skips[r]
		}
		var ahead []*Request
		for _, r := range requests {
			if skips[r] = skips[r] && !held[r.Set]; skips[r] {
				ahead = append(ahead, r)
			}
		}
		if len(ahead) == 0 || len(ahead) == len(requests) {
			return skips, nil
		}
		tried, err := s.try(ctx, world, ahead)
		if err != nil || len(tried.failed) == 0 {
			return skips, err
		}
		for r := range tried.failed {
			skips[r] = false
		}
	}
}

// Readdress moves the waiting requests to the queues that the rules in the caller's change set give them.
func (s *Service) Readdress(ctx context.Context, set *workflow.ChangeSet) error {
	_, err := s.actIn(ctx, set, call{decide: func(session *session) (Outcome, error) { return Outcome{}, session.readdress(ctx) }})
	return err
}

// readdress brings the queues into line with the rules and the register as they now stand.
func (s *session) readdress(ctx context.Context) error {
	requests, err := s.load(ctx, "r.state = 'SUBMITTED' order by r.id")
	if err != nil {
		return err
	}
	world, err := s.worldOf(ctx, requests)
	if err != nil {
		return err
	}
	before := make([]Request, len(requests))
	for i, r := range requests {
		before[i] = *r
	}
	s.address(world, requests)
	for i, r := range requests {
		if was := before[i]; r.Owner != was.Owner || !slices.Equal(r.deciders, was.deciders) || !slices.Equal(r.scopes, was.scopes) {
			s.touch(r)
		}
	}
	return nil
}
