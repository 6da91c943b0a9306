package workflow

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/register"
)

// Action is what a change does to its record.
type Action string

// The actions.
const (
	// ActionCreate fails if the record exists, and the others if it does not.
	ActionCreate Action = "create"
	ActionUpdate Action = "update"
	// ActionWithdraw removes a record, and with it the memberships, links and governors that depend on it.
	ActionWithdraw Action = "withdraw"
	// ActionErase withdraws a governor, and also removes the personal values from history.
	ActionErase Action = "erase"
)

// Change is one action on one record, and keeps this shape from the door to the writer. Linking and
// unlinking are the creation and withdrawal of a membership or link.
//
// In a proposal, a negative number stands for the key of a record that the same proposal creates: in the
// creation's own key, in the key of a membership or link, and in a governor's urn, uid or sharedFromGid.
// Each table has its own numbers. A creation that nothing refers to may leave its key zero.
type Change struct {
	Action Action
	Table  *register.Table
	Key    register.Key
	Edits  []Edit

	// Basis, unless it is zero, is the revision that the proposer read. The change conflicts with whatever
	// it would replace that is newer.
	Basis int
	// Unit, unless it is zero, ties together the changes of a proposal that are left out whole if any fails.
	Unit int
	// RequestID ties the history entries to a change request, if there is one.
	RequestID int64
}

// Edit gives a field a value, or clears it with empty text. A proposal has the value as a person typed it.
// The writer takes it as [register.Field.Parse] returns it.
type Edit struct {
	Field *register.Field
	Value string
	// Expected, unless it is nil, is the value that the proposer means to replace. It outranks the change's basis.
	Expected *string
}

// Named returns the edit of a field as a person named it. A name that the table lacks gets a field of no
// table, so that it is refused together with a proposal's other faults.
func Named(table *register.Table, name, value string) Edit {
	if field := table.Field(name); field != nil {
		return Edit{Field: field, Value: value}
	}
	return Edit{Field: &register.Field{Name: name}, Value: value}
}

// Create returns the change that adds a record.
func Create(table *register.Table, key register.Key, edits ...Edit) Change {
	return Change{Action: ActionCreate, Table: table, Key: key, Edits: edits}
}

// Update returns the change that edits a record. With no edits, it only brings derived values up to date.
func Update(table *register.Table, key register.Key, edits ...Edit) Change {
	return Change{Action: ActionUpdate, Table: table, Key: key, Edits: edits}
}

// Set returns the change that edits one field.
func Set(key register.Key, field *register.Field, value string) Change {
	return Update(field.Table, key, Edit{Field: field, Value: value})
}

// Withdraw returns the change that removes a record.
func Withdraw(table *register.Table, key register.Key) Change {
	return Change{Action: ActionWithdraw, Table: table, Key: key}
}

// Removes reports whether the change takes its record away.
func (c Change) Removes() bool { return c.Action == ActionWithdraw || c.Action == ActionErase }

// names returns the establishment or group that the change's key or edits put at one end of its record, or zero.
func (c Change) names(end register.End) int {
	if end.Field.IsKey() {
		return []int{c.Key.ID, c.Key.Other}[end.Field.Index]
	}
	for _, edit := range slices.Backward(c.Edits) {
		if edit.Field == end.Field {
			id, _ := strconv.Atoi(edit.Value) // Canonical text is a number or empty.
			return id
		}
	}
	return 0
}

func (c Change) gives(field *register.Field) bool {
	return slices.ContainsFunc(c.Edits, func(edit Edit) bool { return edit.Field == field })
}

// Record returns the one that a creation would make.
func (c Change) Record() register.Values {
	values := c.Table.NewValues(c.Key)
	for _, edit := range c.Edits {
		values.Set(edit.Field, edit.Value)
	}
	return values
}

// MarshalJSON gives the canonical form, by which a repeated call is recognised.
func (c Change) MarshalJSON() ([]byte, error) {
	parts := []any{c.Action, c.Table.Name, c.Key.ID, c.Key.Other, c.Basis, append([]Edit{}, c.Edits...)}
	if c.Key.Spell > 0 {
		parts = append(parts, c.Key.Spell)
	}
	return json.Marshal(parts)
}

// MarshalJSON gives the canonical form, by which a repeated call is recognised.
func (e Edit) MarshalJSON() ([]byte, error) {
	return json.Marshal([]*string{&e.Field.Name, &e.Value, e.Expected})
}
