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

// evaluation judges a proposal's items, and makes a request of each in memory.
type evaluation struct {
	*session

	proposal Proposal
	verdicts []Verdict
	// changes has one entry for each item, with private values in plain text.
	changes []workflow.Change
	world   *validate.World
	edited  map[cell]string
	skips   map[*Request]bool
}

// cell is a field of a record or, with no field, the record itself.
type cell struct {
	table *register.Table
	key   register.Key
	field *register.Field
}

func (r *Request) cell() cell { return cell{r.Table, r.Key, r.Field} }

func (s *session) evaluate(ctx context.Context, set *Set, p Proposal) (e *evaluation, err error) {
	e = &evaluation{
		session: s, proposal: p, edited: make(map[cell]string, len(p.Items)),
		verdicts: make([]Verdict, len(p.Items)), changes: make([]workflow.Change, len(p.Items)),
	}
	for i, item := range p.Items {
		e.verdicts[i].Request = &Request{Set: set, Kind: item.Kind(), Table: item.Table, Key: item.Key, EffectiveDate: p.EffectiveDate}
		e.changes[i] = e.read(&e.verdicts[i], item)
	}
	if e.world, err = validate.Load(ctx, s.db, s.codes, e.changes); err != nil {
		return nil, err
	}
	for i, item := range p.Items {
		if err := e.judge(&e.verdicts[i], item, e.changes[i]); err != nil {
			return nil, err
		}
	}
	if p.SkipRepeats {
		if err := e.dropRepeats(ctx); err != nil {
			return nil, err
		}
	}
	if err := e.tryTogether(ctx); err != nil {
		return nil, err
	}
	return e, e.predict(ctx)
}

// Kind returns the kind of request that the item makes.
func (item Item) Kind() Kind {
	switch isRelation := item.Table.KeyFields == 2; {
	case item.Action == workflow.ActionUpdate:
		return KindEdit
	case item.Action == workflow.ActionCreate && isRelation:
		return KindLink
	case item.Action == workflow.ActionCreate:
		return KindCreate
	case isRelation:
		return KindUnlink
	default:
		return KindDelete
	}
}

// isReference reports whether a field that is no key holds the key of another record, which is fixed on creation.
func isReference(field *register.Field) bool { return references[field] != nil }

var references = map[*register.Field]*register.Table{
	register.GovernorField.URN: register.Establishments, register.GovernorField.UID: register.Groups,
	register.GovernorField.SharedFromGID: register.Governors,
}

func (v *Verdict) fail(cause *fault.Error) {
	if cause != nil {
		v.Result, v.Problems = Fails, append(v.Problems, problemOf(cause))
	}
}

// failOnly replaces the faults in an item's values with one that makes them beside the point.
func (v *Verdict) failOnly(code fault.Code, format string, args ...any) {
	v.Result, v.Problems = Fails, []Problem{v.Request.problem(code, format, args...)}
}

// read parses an item, and leaves out the values that it cannot.
func (e *evaluation) read(v *Verdict, item Item) workflow.Change {
	r := v.Request
	change := workflow.Change{Action: actions[r.Kind], Table: item.Table, Key: item.Key}
	for _, value := range item.Values {
		field := item.Table.Field(value.Field)
		if field == nil {
			v.fail(fault.Invalid(value.Field, "There is no field %q in %s records.", value.Field, strings.ToLower(item.Table.Type)))
			continue
		}
		if r.Kind == KindEdit {
			r.Field = field
		}
		text, cause := validate.Parse(field, value.Text, e.codes)
		if id, err := strconv.Atoi(value.Text); isReference(field) && err == nil && id < 0 && id > -register.MaxID {
			text, cause = value.Text, nil
		}
		if slices.ContainsFunc(change.Edits, func(edit workflow.Edit) bool { return edit.Field == field }) {
			cause = fault.Invalid(field.Name, "%s is given twice.", field.Label)
		}
		if v.fail(cause); cause == nil && (text != "" || r.Kind == KindEdit) {
			change.Edits = append(change.Edits, workflow.Edit{Field: field, Value: text})
		}
	}
	return change
}

// judge checks an item on its own: permission first, so that nobody learns more than that they lack it.
func (e *evaluation) judge(v *Verdict, item Item, change workflow.Change) error {
	r, stored := v.Request, e.world.Stored(item.Table, item.Key)
	if r.Kind == KindEdit && r.Field == nil {
		v.Result = Fails
		return nil
	}
	if stored == nil && change.Action != workflow.ActionCreate {
		v.failOnly(fault.NotFound, "There is no %s.", r.Table.Describe(r.Key))
		return nil
	}
	subject, policy := e.policy(e.world, r)
	if !e.reach.Covers(subject.Scopes) {
		v.failOnly(fault.Forbidden, "That record is outside your scope.")
		return nil
	}
	if r.Kind == KindEdit {
		return e.judgeEdit(v, item, change, subject, policy)
	}

	if !e.permit(v, subject, policy) {
		return nil
	}
	if change.Action != workflow.ActionCreate {
		r.URN, r.UID = r.Table.Subjects(stored)
		return nil
	}
	values := r.Table.NewValues(r.Key)
	for _, edit := range change.Edits {
		values.Set(edit.Field, edit.Value)
	}
	r.URN, r.UID = r.Table.Subjects(values)
	return e.judgeCreation(v, values, subject)
}

func (e *evaluation) permit(v *Verdict, subject rules.Subject, policy *rules.Policy) bool {
	switch r := v.Request; {
	case r.Table == register.CodeEntries || r.Kind == KindDelete && r.Table != register.Governors:
		v.failOnly(NotEditable, "Such a record is never removed. Close it, or mark it as created in error.")
	case !policy.IsEditable || r.Kind == KindEdit && !isEditable(r.Field):
		v.failOnly(NotEditable, "%s cannot be proposed.", r.Summary())
	case !policy.MayPropose(e.viewer, subject):
		v.failOnly(fault.Forbidden, "%s is not yours to propose.", r.Summary())
	default:
		return true
	}
	return false
}

func isEditable(field *register.Field) bool {
	return !field.IsKey() && !field.Derived && !isReference(field)
}

func (e *evaluation) judgeEdit(v *Verdict, item Item, change workflow.Change, subject rules.Subject, policy *rules.Policy) (err error) {
	r, stored := v.Request, e.world.Stored(item.Table, item.Key)
	r.URN, r.UID = r.Table.Subjects(stored)
	r.OldValue = stored.Get(r.Field)
	mayRead := !r.Field.Private || policy.MayRead(e.viewer, subject)
	value, isParsed := strings.TrimSpace(item.Values[0].Text), len(change.Edits) > 0
	if isParsed {
		value = change.Edits[0].Value
	}

	// Whether a private value is unchanged would tell what it is.
	if mayRead {
		if v.OldValue, err = e.Keyring.Open(r.Field, r.OldValue); err != nil {
			v.failOnly(fault.CodeOf(err), "%s cannot be read: %v.", r.Field.Label, err)
			return nil
		}
		v.NewValue = value
		if v.OldValue == value || v.OldValue == strings.TrimSpace(item.Values[0].Text) {
			v.Result, v.Problems, v.NewValue = Unchanged, nil, v.OldValue
			return nil
		}
	}
	if !e.permit(v, subject, policy) || !isParsed {
		return nil
	}
	if mayRead && item.Expected != nil && *item.Expected != v.OldValue {
		v.Result, v.Problems = Fails, []Problem{e.conflict(r, Conflict{*item.Expected, v.OldValue, value}, true)}
		return nil
	}
	if earlier, isRepeat := e.edited[r.cell()]; isRepeat {
		if v.Result = Unchanged; earlier != value {
			v.failOnly(fault.BadInput, "%s is given two different values.", r.Summary())
		}
		return nil
	}
	e.edited[r.cell()] = value
	r.NewValue, err = e.accept(v, r.Field, value, policy)
	return err
}

func (e *evaluation) judgeCreation(v *Verdict, values register.Values, subject rules.Subject) error {
	r := v.Request
	for _, field := range r.Table.Fields {
		policy, value := e.book.For(subject, field.Name), values.Get(field)
		switch {
		case v.isFaulted(field.Name), value == "" && field.Derived:
		case field.IsKey():
			if values.Int(field) != []int{r.Key.ID, r.Key.Other}[field.Index] {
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
				r.Values = append(r.Values, workflow.Edit{Field: field, Value: sealed})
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
	if isReference(field) {
		return value, nil
	}
	cause := policy.Check(field, value)
	if cause == nil {
		cause = validate.Value(field, value, e.codes)
	}
	if cause == nil && field.Private && value != "" && !e.Keyring.CanSeal() {
		cause = &fault.Error{Code: fault.Unavailable, Field: field.Name, Message: field.Label + " is private, and cannot be stored until GIAS_ENCRYPTION_KEYS is set."}
	}
	if v.fail(cause); cause != nil {
		return "", nil //nolint:nilerr // The verdict holds it.
	}
	return e.Keyring.Seal(field, value)
}
