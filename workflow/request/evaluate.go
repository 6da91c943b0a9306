package request

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// evaluation judges a proposal's changes, and makes a request of each in memory.
type evaluation struct {
	*session

	proposal Proposal
	verdicts []Verdict
	// changes are the proposal's once they have been read, with private values in plain text. Until there are
	// requests, each one's RequestID is its place in the list, from 1.
	changes []workflow.Change
	// following is all that applying the changes which stand would do.
	following []workflow.Change
	pasts     map[*register.Table]map[register.Key]workflow.Past
	world     *validate.World
	edited    map[cell]string
	skips     map[*Request]bool
}

// cell is a field of a record or, with no field, the record itself.
type cell struct {
	table *register.Table
	key   register.Key
	field *register.Field
}

func (r *Request) cell() cell { return cell{r.Table, r.Key, r.Field()} }

func (s *session) evaluate(ctx context.Context, set *Set, p Proposal) (e *evaluation, err error) {
	e = &evaluation{
		session: s, proposal: p, edited: make(map[cell]string, len(p.Changes)),
		verdicts: make([]Verdict, len(p.Changes)), changes: make([]workflow.Change, len(p.Changes)),
	}
	for i, change := range p.Changes {
		e.verdicts[i].Request = &Request{Set: set, EffectiveDate: p.EffectiveDate}
		e.changes[i] = e.read(&e.verdicts[i], change)
		e.changes[i].RequestID = int64(i + 1)
	}
	if e.world, err = s.World(ctx, e.changes); err != nil {
		return nil, err
	}
	if err := e.loadPasts(ctx); err != nil {
		return nil, err
	}
	for i, typed := range p.Changes {
		if err := e.judge(&e.verdicts[i], typed, e.changes[i]); err != nil {
			return nil, err
		}
	}
	if p.SkipRepeats {
		if err := e.dropRepeats(ctx); err != nil {
			return nil, err
		}
	}
	return e, e.predict(ctx)
}

func (v *Verdict) fail(cause *fault.Error) {
	if cause != nil {
		v.Result, v.Problems = Fails, append(v.Problems, problemOf(cause))
	}
}

// failOnly replaces the faults in a change's values with one that makes them beside the point.
func (v *Verdict) failOnly(code fault.Code, format string, args ...any) {
	v.Result, v.Problems = Fails, []Problem{v.Request.problem(code, format, args...)}
}

// read parses a change, and leaves out the values that it cannot.
func (e *evaluation) read(v *Verdict, typed workflow.Change) workflow.Change {
	change := typed
	if change.Edits = nil; KindOf(change) == KindDelete {
		change.Action = workflow.ActionErase
	}
	v.Request.Change = workflow.Change{Action: change.Action, Table: change.Table, Key: change.Key}
	for _, edit := range typed.Edits {
		field, text := edit.Field, edit.Value
		if field.Table != change.Table {
			v.fail(fault.Invalid(field.Name, "There is no field %q in %s records.", field.Name, strings.ToLower(change.Table.Type)))
			continue
		}
		if change.Action == workflow.ActionUpdate {
			v.Request.Edits = []workflow.Edit{{Field: field}}
		}
		var cause *fault.Error
		if id, err := strconv.Atoi(text); validate.References[field] == nil || err != nil || id >= 0 || id <= -register.MaxID {
			edit.Value, cause = validate.Parse(field, text, e.Codes)
		}
		if slices.ContainsFunc(change.Edits, func(earlier workflow.Edit) bool { return earlier.Field == field }) {
			cause = fault.Invalid(field.Name, "%s is given twice.", field.Label)
		}
		if v.fail(cause); cause == nil && (edit.Value != "" || change.Action == workflow.ActionUpdate) {
			change.Edits = append(change.Edits, edit)
		}
	}
	return change
}

// judge checks a change on its own: permission first, so that nobody learns more than that they lack it.
func (e *evaluation) judge(v *Verdict, typed, change workflow.Change) error {
	r, stored := v.Request, e.world.Stored(change.Table, change.Key)
	if r.Kind() == KindEdit && r.Field() == nil {
		v.Result = Fails
		return nil
	}
	if stored == nil && change.Action != workflow.ActionCreate {
		v.failOnly(fault.NotFound, "There is no %s.", r.Table.Describe(r.Key))
		return nil
	}
	subject, policy := e.policy(e.world, r)
	if !e.isInReach(v, subject) {
		return nil
	}
	if r.Kind() == KindEdit {
		return e.judgeEdit(v, typed.Edits[0], change, subject, policy)
	}

	if !e.permit(v, subject, policy) {
		return nil
	}
	if isSound, err := e.isOnItsBasis(v, change, subject); !isSound {
		return err
	}
	if change.Removes() {
		r.URN, r.UID = r.Table.Subjects(stored)
		return nil
	}
	values := change.Record()
	r.URN, r.UID = r.Table.Subjects(values)
	return e.judgeCreation(v, values, subject)
}

func (e *evaluation) isInReach(v *Verdict, subject rules.Subject) bool {
	isCovered := e.Reach.Covers(subject.Scopes)
	if !isCovered {
		v.failOnly(fault.Forbidden, "That record is outside your scope.")
	}
	return isCovered
}

func (e *evaluation) permit(v *Verdict, subject rules.Subject, policy *rules.Policy) bool {
	switch r := v.Request; {
	case r.Table == register.CodeEntries || r.Kind() == KindDelete && r.Table != register.Governors:
		v.failOnly(NotEditable, "Such a record is never removed. Close it, or mark it as created in error.")
	case !policy.IsEditable || r.Kind() == KindEdit && !validate.IsEditable(r.Field()):
		v.failOnly(NotEditable, "%s cannot be proposed.", r.Summary())
	case !policy.MayPropose(e.Viewer, subject):
		v.failOnly(fault.Forbidden, "%s is not yours to propose.", r.Summary())
	default:
		return true
	}
	return false
}

func (e *evaluation) judgeEdit(v *Verdict, typed workflow.Edit, change workflow.Change, subject rules.Subject, policy *rules.Policy) (err error) {
	r, field, stored := v.Request, typed.Field, e.world.Stored(change.Table, change.Key)
	r.URN, r.UID = r.Table.Subjects(stored)
	r.Edits[0].Expected = new(stored.Get(field))
	text := strings.TrimSpace(typed.Value)
	value, isParsed, isSame := text, len(change.Edits) > 0, false
	if isParsed {
		value = change.Edits[0].Value
	}
	// Whether a private value is unchanged would tell what it is.
	if e.MayRead(subject, field) {
		if v.OldValue, err = e.Keyring.Open(field, r.OldValue()); err != nil {
			v.failOnly(fault.CodeOf(err), "%s cannot be read: %v.", field.Label, err)
			return nil
		}
		v.NewValue, isSame = value, v.OldValue == value || v.OldValue == text
	}

	switch {
	case !isSame && (!e.permit(v, subject, policy) || !isParsed):
		return nil
	case typed.Expected != nil && !e.isAsExpected(v, *typed.Expected, subject):
		return nil
	case isSame:
		v.Result, v.Problems, v.NewValue = Unchanged, nil, v.OldValue
		return nil
	case typed.Expected == nil:
		if isSound, err := e.isOnItsBasis(v, change, subject); !isSound {
			return err
		}
	}
	if earlier, isRepeat := e.edited[r.cell()]; isRepeat {
		if v.Result = Unchanged; earlier != value {
			v.failOnly(fault.BadInput, "%s is given two different values.", r.Summary())
		}
		return nil
	}
	e.edited[r.cell()] = value
	r.Edits[0].Value, err = e.accept(v, field, value, policy)
	return err
}

func (e *evaluation) judgeCreation(v *Verdict, values register.Values, subject rules.Subject) error {
	r := v.Request
	for _, field := range r.Table.Fields {
		policy, value := e.Book.For(subject, field.Name), values.Get(field)
		switch {
		case v.isFaulted(field.Name), value == "" && field.Derived:
		case field.IsKey():
			if values.Int(field) != []int{r.Key.ID, r.Key.Other, r.Key.Spell}[field.Index] {
				v.fail(&fault.Error{Code: NotEditable, Field: field.Name, Message: field.Label + " is not given as a value."})
			}
		case value != "" && (field.Derived || !policy.IsEditable):
			v.fail(&fault.Error{Code: NotEditable, Field: field.Name, Message: field.Label + " cannot be set."})
		default:
			sealed, err := e.accept(v, field, value, policy)
			if err != nil {
				return err
			}
			if sealed != "" {
				r.Edits = append(r.Edits, workflow.Edit{Field: field, Value: sealed})
			}
		}
	}
	return nil
}

func (v *Verdict) isFaulted(field string) bool {
	return slices.ContainsFunc(v.Problems, func(p Problem) bool { return p.Field == field && !p.IsWarning() })
}

// accept checks a new value, and returns it as it is stored.
func (e *evaluation) accept(v *Verdict, field *register.Field, value string, policy *rules.Policy) (string, error) {
	if validate.References[field] != nil {
		return value, nil
	}
	cause := policy.Check(field, value)
	if cause == nil {
		cause = validate.Value(field, value, e.Codes)
	}
	if cause == nil && field.Sealed && value != "" && !e.Keyring.CanSeal() {
		cause = &fault.Error{Code: fault.Unavailable, Field: field.Name, Message: field.Label + " is private, and cannot be stored until GIAS_ENCRYPTION_KEYS is set."}
	}
	if v.fail(cause); cause != nil {
		return "", nil //nolint:nilerr // The verdict holds it.
	}
	return e.Keyring.Seal(field, value)
}
