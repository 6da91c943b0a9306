package request

import (
	"context"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// attempt is what trying some requests showed. Warnings were acknowledged when they were drafted.
type attempt struct {
	problems []Problem
	failed   map[*Request]string
	// due are the requests whose day has come, and changes is all that applying them does, in plain text.
	due     []*Request
	changes []workflow.Change
}

func (s *session) conditions(effective register.Date) validate.Conditions {
	return validate.Conditions{Today: max(s.Today, effective), HasPrivateFields: s.Keyring.CanSeal()}
}

// try checks the domain's rules on each group of requests that would apply on the same day.
func (s *session) try(ctx context.Context, world *validate.World, requests []*Request) (attempt, error) {
	byDay := map[register.Date][]*Request{}
	for _, r := range requests {
		if day := max(s.Today, r.EffectiveDate); !r.callsOff() {
			byDay[day] = append(byDay[day], r)
		}
	}
	tried := attempt{failed: map[*Request]string{}}
	for _, day := range slices.Sorted(maps.Keys(byDay)) {
		changes := changesOf(byDay[day])
		if err := recode(changes, s.Keyring.Open); err != nil {
			return tried, err
		}
		result, err := world.Try(ctx, changes, s.conditions(day))
		if err != nil {
			return tried, err
		}
		for _, found := range result.Problems {
			if r := byDay[day][found.Change]; found.Code != validate.Warning {
				problem := problemOf(&found.Error)
				problem.RequestID, problem.Other = r.ID, found.Other
				tried.problems, tried.failed[r] = append(tried.problems, problem), found.Message
			}
		}
		if day == s.Today {
			tried.due, tried.changes = byDay[day], result.Changes
		}
	}
	return tried, nil
}

// recode seals or opens the private values in changes, and leaves the edits that they shared alone.
func recode(changes []workflow.Change, convert func(*register.Field, string) (string, error)) (err error) {
	for i, change := range changes {
		if len(change.Table.Public) == len(change.Table.Fields) {
			continue
		}
		changes[i].Edits = slices.Clone(change.Edits)
		for j, edit := range change.Edits {
			if changes[i].Edits[j].Value, err = convert(edit.Field, edit.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// submit sends drafts for review, and approves those that skip it.
func (s *session) submit(ctx context.Context, world *validate.World, requests []*Request, skips map[*Request]bool) ([]Problem, error) {
	var trusted []*Request
	for _, r := range requests {
		if s.move(r, EventSubmit, ""); skips[r] {
			trusted = append(trusted, r)
		}
	}
	if len(trusted) == 0 {
		return nil, nil
	}
	return s.approve(ctx, world, trusted, "")
}

// approve applies the requests whose day has come, unless any of them is stale or breaks a rule.
func (s *session) approve(ctx context.Context, world *validate.World, requests []*Request, note string) ([]Problem, error) {
	displaced, problems, err := s.displaced(ctx, requests)
	if err != nil || len(problems) > 0 {
		return problems, err
	}
	problems, err = s.conflicts(world, requests)
	if err != nil {
		return nil, err
	}
	tried, err := s.try(ctx, world, requests)
	if problems = append(problems, tried.problems...); err != nil || len(problems) > 0 {
		return problems, err
	}
	for _, r := range requests {
		s.move(r, EventApprove, note)
	}
	s.displace(displaced, requests)
	return nil, s.apply(ctx, world, tried)
}

// apply sets aside for the writer what a sound attempt found to be due.
func (s *session) apply(ctx context.Context, world *validate.World, tried attempt) error {
	if len(tried.due) == 0 {
		return nil
	}
	if err := recode(tried.changes, s.Keyring.Seal); err != nil {
		return err
	}
	open, err := s.rivalsOf(ctx, tried.changes)
	if err != nil {
		return err
	}
	s.applied, s.source = tried.due, tried.due[0].Set.Source
	for _, r := range tried.due {
		s.remember(r, world.Stored(r.Table, r.Key))
		if s.move(r, EventApply, ""); r.Set.Source != s.source {
			s.source = register.SourceChangeRequest
		}
	}
	s.changes = slices.DeleteFunc(tried.changes, func(change workflow.Change) bool { return open.awaitsReason(change, s.known[change.RequestID]) })
	for _, change := range s.changes {
		if change.Action == workflow.ActionErase {
			s.erased = append(s.erased, recordsql.Int4(change.Key.ID))
		}
	}
	return s.supersede(ctx, open, s.changes)
}

// remember keeps what a request is about to replace, which may not be what its proposer saw.
func (s *session) remember(r *Request, stored register.Values) {
	switch field := register.EstablishmentField; r.Kind() {
	case KindEdit:
		r.Edits[0].Expected = new(stored.Get(r.Field()))
		if r.Field() == field.LocalAuthority || r.Field() == field.EstablishmentNumber {
			s.spend(stored.Get(field.LocalAuthority), stored.Int(field.EstablishmentNumber))
		}
	case KindUnlink:
		for _, field := range r.Table.Fields[r.Table.KeyFields:] {
			if value := stored.Get(field); value != "" && !field.Derived {
				r.Edits = append(r.Edits, workflow.Edit{Field: field, Value: value})
			}
		}
	default:
	}
}
