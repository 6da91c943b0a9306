package request

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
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
	return validate.Conditions{Today: max(s.today, effective), HasPrivateFields: s.Keyring.CanSeal()}
}

// try checks the domain's rules on each group of requests that would apply on the same day.
func (s *session) try(ctx context.Context, world *validate.World, requests []*Request) (attempt, error) {
	byDay := map[register.Date][]*Request{}
	for _, r := range requests {
		day := max(s.today, r.EffectiveDate)
		byDay[day] = append(byDay[day], r)
	}
	tried := attempt{failed: map[*Request]string{}}
	for _, day := range slices.Sorted(maps.Keys(byDay)) {
		changes := make([]workflow.Change, len(byDay[day]))
		for i, r := range byDay[day] {
			changes[i] = r.change()
		}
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
		if day == s.today {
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
	problems, err := s.conflicts(world, requests)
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
	return nil, s.apply(ctx, world, tried)
}

func (s *session) conflicts(world *validate.World, requests []*Request) (problems []Problem, err error) {
	type claim struct {
		cell
		day register.Date
	}
	claimed := make(map[claim]*Request, len(requests))
	for _, r := range requests {
		stored := world.Stored(r.Table, r.Key)
		if r.Kind != KindEdit || stored == nil {
			continue
		}
		key := claim{r.cell(), max(s.today, r.EffectiveDate)}
		if rival := claimed[key]; rival != nil {
			problems = append(problems, r.problem(fault.Conflict, "Requests %d and %d change the same field. Approve one of them.", rival.ID, r.ID))
		}
		claimed[key] = r

		values := Conflict{r.OldValue, stored.Get(r.Field), r.NewValue}
		if values.OldValue == values.CurrentValue {
			continue
		}
		for _, value := range []*string{&values.OldValue, &values.CurrentValue, &values.NewValue} {
			if *value, err = s.Keyring.Open(r.Field, *value); err != nil {
				return nil, err
			}
		}
		if values.OldValue != values.CurrentValue {
			subject, policy := s.policy(world, r)
			problems = append(problems, s.conflict(r, values, policy.MayRead(s.viewer, subject)))
		}
	}
	return problems, nil
}

// conflict keeps private values out of its message, which may be stored.
func (s *session) conflict(r *Request, values Conflict, mayReadPrivate bool) Problem {
	problem := r.problem(fault.Conflict, "%s has changed since this was proposed.", r.Summary())
	if !r.Field.Private {
		problem.Message += " " + values.describe(r.Field, s.codes)
	}
	if !r.Field.Private || mayReadPrivate {
		problem.Conflict = &values
	}
	return problem
}

// apply writes what a sound attempt found to be due.
func (s *session) apply(ctx context.Context, world *validate.World, tried attempt) error {
	if len(tried.due) == 0 {
		return nil
	}
	if err := recode(tried.changes, s.Keyring.Seal); err != nil {
		return err
	}
	if err := s.set.Apply(ctx, tried.changes...); err != nil {
		return err
	}
	source := tried.due[0].Set.Source
	for _, r := range tried.due {
		s.remember(r, world.Stored(r.Table, r.Key))
		s.move(r, EventApply, "")
		r.Revision = s.revision()
		if r.Set.Source != source {
			source = register.SourceChangeRequest
		}
	}
	s.set.SetSource(source)
	for _, change := range tried.changes {
		if change.Action == workflow.ActionErase {
			s.erased = append(s.erased, recordsql.Int4(change.Key.ID))
		}
	}
	return s.supersede(ctx, tried.changes)
}

// remember keeps what a request is about to replace, which may not be what its proposer saw.
func (s *session) remember(r *Request, stored register.Values) {
	switch field := register.EstablishmentField; r.Kind {
	case KindEdit:
		r.OldValue = stored.Get(r.Field)
		if r.Field == field.LocalAuthority || r.Field == field.EstablishmentNumber {
			s.spend(stored.Get(field.LocalAuthority), stored.Int(field.EstablishmentNumber))
		}
	case KindUnlink:
		for _, field := range r.Table.Fields[r.Table.KeyFields:] {
			if value := stored.Get(field); value != "" {
				r.Values = append(r.Values, workflow.Edit{Field: field, Value: value})
			}
		}
	default:
	}
}

// supersede ends the undecided requests for the fields that have changed, and for the records that have
// come or gone.
func (s *session) supersede(ctx context.Context, changes []workflow.Change) error {
	ids, by := make([]int, len(changes)), make(map[cell]int64, len(changes))
	for i, change := range changes {
		ids[i] = change.Key.ID
		if change.Action != workflow.ActionUpdate {
			by[cell{change.Table, change.Key, nil}] = change.RequestID
			continue
		}
		for _, edit := range change.Edits {
			by[cell{change.Table, change.Key, edit.Field}] = change.RequestID
		}
	}
	rivals, err := s.load(ctx, "r.record_id = any($1) and r.state in ('DRAFT', 'SUBMITTED') order by r.id", ids)
	if err != nil {
		return err
	}
	isUndecided := func(r *Request) bool { return r.State == Draft || r.State == Submitted }
	var ended []*Request
	for _, r := range rivals {
		if winner := max(by[r.cell()], by[cell{r.Table, r.Key, nil}]); winner != 0 && isUndecided(r) {
			s.move(r, EventSupersede, fmt.Sprintf("Request %d was applied first.", winner))
			ended = append(ended, r)
		}
	}
	if ended, err = s.withWholeSets(ctx, ended); err != nil {
		return err
	}
	for _, r := range ended {
		if isUndecided(r) {
			s.move(r, EventSupersede, "Another part of its change set was superseded.")
		}
	}
	return nil
}
