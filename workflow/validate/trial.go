package validate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// The codes of problems that are not plain bad input.
const (
	// Duplicate is a record, name or identifier that exists already.
	Duplicate fault.Code = "DUPLICATE"
	// RoleTaken is an appointment to a role that has its one holder.
	RoleTaken fault.Code = "ROLE_TAKEN"
	// Warning blocks a proposal only until it is acknowledged.
	Warning fault.Code = "WARNING"
)

// Problem is a rule that a change breaks. A rule across several changes gives a problem for each.
type Problem struct {
	fault.Error
	// Change is an index into the changes that were tried.
	Change int
	// Other is the key of the record that is in the way, such as the holder of a role, or zero.
	Other int
}

// Result is what trying some changes showed.
type Result struct {
	Problems []Problem
	// Changes holds those tried and those that follow from them, in the order for the writer.
	Changes []workflow.Change
	// Effects says in words what follows for other records, now or on a later date, by the index of the change.
	Effects map[int][]string
}

// Conditions are the circumstances of a trial.
type Conditions struct {
	// Today is the day on which the changes would apply.
	Today register.Date
	// HasPrivateFields is false where they cannot be stored, and so cannot be required.
	HasPrivateFields bool
}

type trial struct {
	*World
	Conditions
	Result

	alike map[string]map[string][]*record
}

// Try judges changes together. They are some or all of those that the world was loaded for, with
// private values in plain text.
func (w *World) Try(ctx context.Context, changes []workflow.Change, conditions Conditions) (Result, error) {
	if err := w.loadNeighbours(ctx); err != nil {
		return Result{}, err
	}
	for _, r := range w.touched {
		r.trialState = trialState{}
	}
	w.touched = w.touched[:0]
	t := &trial{World: w, Conditions: conditions, alike: map[string]map[string][]*record{}}
	t.Changes, t.Effects = slices.Clone(changes), map[int][]string{}
	for i, change := range changes {
		t.stage(i, change)
	}
	// Following one record may touch another, which is then followed in its turn.
	for i := 0; i < len(w.touched); i++ { //nolint:intrange // The list grows.
		t.follow(w.touched[i])
	}
	for _, r := range w.touched {
		t.check(r)
	}
	slices.SortStableFunc(t.Changes, func(a, b workflow.Change) int {
		return slices.Index(register.Tables, a.Table) - slices.Index(register.Tables, b.Table)
	})
	return t.Result, nil
}

func (t *trial) stage(cause int, change workflow.Change) {
	r := t.records[change.Table][change.Key]
	if isNew := change.Action == workflow.ActionCreate; isNew && r.exists() {
		t.report(cause, Duplicate, "", 0, sentence("%s exists already.", r))
		return
	} else if !isNew && !r.exists() {
		t.report(cause, fault.NotFound, "", 0, sentence("There is no %s.", r.table.Describe(r.key)))
		return
	}
	t.touch(r, cause)
	r.isCreated = r.isCreated || change.Action == workflow.ActionCreate
	r.isRemoved = change.Removes()
	for _, e := range change.Edits {
		r.edits = append(r.edits, edit{e.Field, e.Value, cause})
	}
}

func (t *trial) touch(r *record, cause int) {
	if !r.isTouched {
		r.isTouched, r.cause, t.touched = true, cause, append(t.touched, r)
	}
}

// derive makes an edit that follows from a change.
func (t *trial) derive(r *record, field *register.Field, value string, cause int) {
	if r.exists() && r.get(field) != value {
		t.deriveAll(r, cause, workflow.Edit{Field: field, Value: value})
	}
}

func (t *trial) deriveAll(r *record, cause int, edits ...workflow.Edit) {
	t.touch(r, cause)
	for _, e := range edits {
		r.edits = append(r.edits, edit{e.Field, e.Value, cause})
	}
	change := workflow.Update(r.table, r.key, edits...)
	change.RequestID = t.Changes[cause].RequestID
	t.Changes = append(t.Changes, change)
}

func (t *trial) follow(r *record) {
	switch r.table {
	case register.Establishments:
		t.followEstablishment(r)
	case register.Groups:
		t.followGroup(r)
	case register.Memberships:
		t.followMembership(r)
	case register.Governors:
		t.followGovernor(r)
	}
}

func (t *trial) check(r *record) {
	if r.isExempt || !r.isRemoved && !t.checkEnds(r) {
		return
	}
	t.checkChoices(r)
	switch r.table {
	case register.Establishments:
		t.checkEstablishment(r)
	case register.Groups:
		t.checkGroup(r)
	case register.Memberships:
		t.checkMembership(r)
	case register.Links, register.GroupLinks:
		t.checkLink(r)
	case register.Governors:
		t.checkGovernor(r)
	}
}

func (t *trial) checkEnds(r *record) bool {
	if !r.isCreated {
		return true
	}
	whole := true
	for _, end := range r.table.Ends {
		if id := r.number(end.Field); id != 0 && !t.get(end.Target, id).exists() {
			t.blame(r, fault.NotFound, 0, fields{end.Field}, "There is no %s.", end.Target.Describe(register.Key{ID: id}))
			whole = false
		}
	}
	return whole
}

// fields are those that a rule names. The first is the one to point at, unless only another has changed.
type fields []*register.Field

// blame reports a problem against each change that set one of the fields.
func (t *trial) blame(r *record, code fault.Code, other int, named fields, format string, args ...any) {
	message := sentence(format, args...)
	var causes []int
	for _, field := range named {
		if edit := r.edit(field); edit != nil && !r.isCreated && !slices.Contains(causes, edit.cause) {
			causes = append(causes, edit.cause)
			t.report(edit.cause, code, field.Name, other, message)
		}
	}
	if len(causes) == 0 {
		t.report(r.cause, code, named[0].Name, other, message)
	}
}

func (t *trial) refuse(r *record, named fields, format string, args ...any) {
	t.blame(r, fault.BadInput, 0, named, format, args...)
}

func (t *trial) warn(r *record, named fields, format string, args ...any) {
	t.blame(r, Warning, 0, named, format, args...)
}

func (t *trial) report(cause int, code fault.Code, field string, other int, message string) {
	t.Problems = append(t.Problems, Problem{Error: fault.Error{Code: code, Field: field, Message: message}, Change: cause, Other: other})
}

// require refuses a new record that lacks one of the fields, and an edit that clears one.
func (t *trial) require(r *record, required ...*register.Field) {
	for _, field := range required {
		if r.changed(field) && r.get(field) == "" {
			t.refuse(r, fields{field}, "%s needs a value.", field.Label)
		}
	}
}

// inOrder refuses a second date that is before the first.
func (t *trial) inOrder(r *record, first, second *register.Field) {
	if r.changed(first, second) && r.get(second) != "" && r.get(second) < r.get(first) {
		t.refuse(r, fields{second, first}, "%s must not be before %s.", second.Label, strings.ToLower(first.Label))
	}
}

// twin returns the first other record of r's table that has its likeness, or nil. Each likeness has a
// name, under which its index is kept. A record whose likeness is empty is like no other.
func (t *trial) twin(r *record, name string, likeness func(*record) string) *record {
	if t.alike[name] == nil {
		index := map[string][]*record{}
		for _, other := range t.records[r.table] {
			if key := likeness(other); key != "" && other.exists() {
				index[key] = append(index[key], other)
			}
		}
		for _, records := range index {
			slices.SortFunc(records, func(a, b *record) int { return a.key.Compare(b.key) })
		}
		t.alike[name] = index
	}
	for _, other := range t.alike[name][likeness(r)] {
		if other != r {
			return other
		}
	}
	return nil
}

func (t *trial) label(r *record, field *register.Field) string {
	return t.codes.Describe(field, r.get(field))
}

func sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	return strings.ToUpper(text[:1]) + text[1:]
}
