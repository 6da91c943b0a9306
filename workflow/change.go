package workflow

import "github.com/gias-register/gias/internal/register"

// Action is what a change does to its record.
type Action int

// The actions.
const (
	// ActionCreate fails if the record exists, and the others if it does not.
	ActionCreate Action = iota + 1
	ActionUpdate
	// ActionWithdraw removes a record, and with it the memberships, links and governors that depend on it.
	ActionWithdraw
	// ActionErase withdraws a governor, and also removes the personal values from history.
	ActionErase
)

// Edit gives a field a value in canonical text, as [register.Field.Parse] returns it. Empty text clears it.
type Edit struct {
	Field *register.Field
	Value string
}

// Change is one action on one record. Linking and unlinking are the creation and withdrawal of a
// membership or link.
type Change struct {
	Action Action
	Table  *register.Table
	Key    register.Key
	Edits  []Edit
	// RequestID ties the history entries to a change request, if there is one.
	RequestID int64
}

// Create returns the change that adds a record.
func Create(table *register.Table, key register.Key, edits ...Edit) Change {
	return Change{Action: ActionCreate, Table: table, Key: key, Edits: edits}
}

// Update returns the change that edits a record. With no edits, it only brings derived values up to date.
func Update(table *register.Table, key register.Key, edits ...Edit) Change {
	return Change{Action: ActionUpdate, Table: table, Key: key, Edits: edits}
}

// Withdraw returns the change that removes a record.
func Withdraw(table *register.Table, key register.Key) Change {
	return Change{Action: ActionWithdraw, Table: table, Key: key}
}
