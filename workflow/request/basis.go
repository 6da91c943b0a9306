package request

import (
	"context"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// loadPasts reads what has happened to each record since the oldest revision that a change to it is based on.
func (e *evaluation) loadPasts(ctx context.Context) error {
	keys, oldest := map[*register.Table][]register.Key{}, e.Clock.Latest
	for _, change := range e.changes {
		if change.Basis != 0 && change.Basis < e.Clock.Latest {
			keys[change.Table], oldest = append(keys[change.Table], change.Key), min(oldest, change.Basis)
		}
	}
	e.pasts = make(map[*register.Table]map[register.Key]workflow.Past, len(keys))
	for table, keys := range keys {
		var err error
		if e.pasts[table], err = e.Records.Since(ctx, table, keys, oldest); err != nil {
			return err
		}
	}
	return nil
}

// unseen returns what has happened to a change's record that its proposer did not read.
func (e *evaluation) unseen(change workflow.Change) workflow.Past {
	if change.Basis == 0 {
		return nil
	}
	return e.pasts[change.Table][change.Key].After(change.Basis)
}

const (
	sinceRead     = "since you read it"
	sinceProposed = "since this was proposed"
)

// isOnItsBasis fails a change that would replace something newer than the revision that it is based on.
func (e *evaluation) isOnItsBasis(v *Verdict, change workflow.Change, subject rules.Subject) (bool, error) {
	r, past := v.Request, e.unseen(change)
	switch {
	case len(past) == 0:
		return true, nil
	case change.Action == workflow.ActionCreate && past.Has(register.Withdrawn):
		v.failOnly(fault.Conflict, "The %s has been removed %s.", r.Table.Describe(r.Key), sinceRead)
		return false, nil
	case change.Action == workflow.ActionCreate:
		return true, nil
	case past.Has(register.Created):
		v.failOnly(fault.Conflict, "The %s has been added since you looked.", r.Table.Describe(r.Key))
		return false, nil
	}

	stored := e.world.Stored(r.Table, r.Key)
	for _, field := range r.Table.Fields {
		former, hasChanged := past.Former(field)
		if !hasChanged || field.Derived || !change.Removes() && field != r.Field() {
			continue
		}
		values, err := e.opened(field, Conflict{OldValue: former, CurrentValue: stored.Get(field)})
		if err != nil {
			return false, err
		}
		if values.OldValue == values.CurrentValue {
			continue
		}
		if !change.Removes() {
			values.NewValue = change.Edits[0].Value
		}
		v.Result, v.Problems = Fails, []Problem{e.conflict(r, field, values, subject, sinceRead)}
		return false, nil
	}
	return true, nil
}

// isAsExpected fails an edit whose field does not hold the value that its proposer expects, however that is spelt.
func (e *evaluation) isAsExpected(v *Verdict, expected string, subject rules.Subject) bool {
	r := v.Request
	if !e.MayRead(subject, r.Field()) {
		// Otherwise a private value could be found by guessing.
		v.failOnly(fault.Forbidden, "%s is not yours to read, so you cannot expect a value of it. Give basedOn instead.", r.Summary())
		return false
	}
	if expected == v.OldValue {
		return true
	}
	if canonical, cause := validate.Parse(r.Field(), expected, e.Codes); cause == nil {
		expected = canonical
	}
	if expected == v.OldValue {
		return true
	}
	v.Result, v.Problems = Fails, []Problem{e.conflict(r, r.Field(), Conflict{expected, v.OldValue, v.NewValue}, subject, sinceRead)}
	return false
}

// conflicts finds the edits whose fields have changed since they were proposed, or that two requests both make.
func (s *session) conflicts(world *validate.World, requests []*Request) (problems []Problem, err error) {
	type claim struct {
		cell
		day register.Date
	}
	claimed := make(map[claim]*Request, len(requests))
	for _, r := range requests {
		field, stored := r.Field(), world.Stored(r.Table, r.Key)
		if field == nil || stored == nil || r.callsOff() {
			continue
		}
		key := claim{r.cell(), max(s.Today, r.EffectiveDate)}
		if rival := claimed[key]; rival != nil {
			problems = append(problems, r.problem(fault.Conflict, "Requests %d and %d change the same field. Approve one of them.", rival.ID, r.ID))
		}
		if claimed[key] = r; r.OldValue() == stored.Get(field) {
			continue
		}
		values, err := s.opened(field, Conflict{r.OldValue(), stored.Get(field), r.NewValue()})
		if err != nil {
			return nil, err
		}
		if values.OldValue != values.CurrentValue {
			problems = append(problems, s.conflict(r, field, values, world.Subject(r.Table, r.Key), sinceProposed))
		}
	}
	return problems, nil
}

// opened is needed before values are compared, as one private value is sealed differently each time.
func (s *session) opened(field *register.Field, values Conflict) (_ Conflict, err error) {
	for _, value := range []*string{&values.OldValue, &values.CurrentValue, &values.NewValue} {
		if *value, err = s.Keyring.Open(field, *value); err != nil {
			return values, err
		}
	}
	return values, nil
}

// conflict keeps private values out of its message, which may be stored.
func (s *session) conflict(r *Request, field *register.Field, values Conflict, subject rules.Subject, since string) Problem {
	problem := r.problem(fault.Conflict, "%s of %s has changed %s.", field.Label, r.Table.Describe(r.Key), since)
	if !field.Private {
		problem.Message += " " + values.describe(field, s.Codes)
	}
	if s.MayRead(subject, field) {
		problem.Conflict = &values
	}
	return problem
}
