package validate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// record is a stored record under the edits of the trial in hand.
type record struct {
	table *register.Table
	key   register.Key
	// stored is nil if the register lacks the record. Planned is what a change would then create.
	stored, planned register.Values

	trialState
}

type trialState struct {
	edits                []edit
	isCreated, isRemoved bool
	// cause is the index of the first change to touch the record.
	cause     int
	isTouched bool
	// isExempt marks a record that only a closure or a reopening has touched.
	isExempt bool
	// isEmptied marks a group whose close date the trial has taken from its members.
	isEmptied bool
}

type edit struct {
	field *register.Field
	value string
	cause int
}

func (r *record) base() register.Values {
	if r.stored != nil {
		return r.stored
	}
	return r.planned
}

func (r *record) exists() bool { return (r.stored != nil || r.isCreated) && !r.isRemoved }

func (r *record) edit(field *register.Field) *edit {
	for i, made := range slices.Backward(r.edits) {
		if made.field == field {
			return &r.edits[i]
		}
	}
	return nil
}

func (r *record) get(field *register.Field) string {
	if edit := r.edit(field); edit != nil {
		return edit.value
	}
	if field.IsKey() {
		return r.base().Get(field)
	}
	return r.stored.Get(field)
}

func (r *record) was(field *register.Field) string { return r.stored.Get(field) }

func (r *record) date(field *register.Field) register.Date { return register.Date(r.get(field)) }

func (r *record) number(field *register.Field) int {
	n, _ := strconv.Atoi(r.get(field))
	return n
}

// changed reports whether any of the fields has a new value. In a new record, they all do.
func (r *record) changed(fields ...*register.Field) bool {
	return r.isCreated || slices.ContainsFunc(fields, func(field *register.Field) bool {
		edit := r.edit(field)
		return edit != nil && edit.value != r.was(field)
	})
}

// given reports whether the trial has set the field.
func (r *record) given(field *register.Field) bool { return r.edit(field) != nil }

// causeOf returns the change that set the first of the fields to be set, or else the first to touch the record.
func (r *record) causeOf(fields ...*register.Field) int {
	for _, field := range fields {
		if edit := r.edit(field); edit != nil {
			return edit.cause
		}
	}
	return r.cause
}

func (r *record) String() string {
	described := r.table.Describe(r.key)
	if r.stored == nil && r.planned != nil && r.table.KeyFields == 1 {
		kind, _, _ := strings.Cut(described, " ")
		return "the new " + kind
	}
	return described
}
