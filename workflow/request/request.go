// Package request is how people change the register: they propose, a field's owner decides, and the
// change applies through [workflow.Writer].
//
// Every call acts for the context's [auth.Viewer]. It either does all that was asked, or returns
// [Outcome.Problems] and changes nothing. Calls that write happen one after another, and each costs a fixed
// number of statements however many requests it moves.
package request

import (
	"cmp"
	"fmt"
	"time"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
)

// Kind is what a request would do.
type Kind string

// The kinds. Link and Unlink are for memberships and links, and Delete is for a governor entered by mistake.
const (
	KindEdit   Kind = "EDIT"
	KindCreate Kind = "CREATE"
	KindLink   Kind = "LINK"
	KindUnlink Kind = "UNLINK"
	KindDelete Kind = "DELETE"
	// KindCallOff is only ever a [View]'s. Its request has the kind of the scheduled one that it would stop.
	KindCallOff Kind = "CALL_OFF"
)

// KindOf returns the kind of request that a change makes.
func KindOf(change workflow.Change) Kind {
	switch isRelation := change.Table.IsRelation(); {
	case change.Action == workflow.ActionUpdate:
		return KindEdit
	case change.Action == workflow.ActionCreate && isRelation:
		return KindLink
	case change.Action == workflow.ActionCreate:
		return KindCreate
	case isRelation:
		return KindUnlink
	default:
		return KindDelete
	}
}

// Set is the requests that were proposed together.
type Set struct {
	ID     int64
	Source register.Source
	// Proposer is an actor's name, and AccountID their account if they have one.
	Proposer  string
	AccountID *int64
	// IsIndivisible sets move through the states as one, and apply in one revision.
	IsIndivisible bool
	Note          string
	CreatedAt     time.Time
	// Replan is nil unless the set moves a plan or calls it off.
	Replan *Replan
}

// Request is one field edit, creation, link, unlink or deletion. Its private values are sealed:
// [Service.Present] opens them for those who may read them.
type Request struct {
	// Change has one entry in Edits if it is an edit, which expects the old value. An unlink that has been
	// applied keeps there the values that it removed.
	workflow.Change

	ID    int64
	Set   *Set
	State State
	// Version rises each time that the request is amended, or any part of its set if that is indivisible.
	Version int
	// URN and UID are the establishment and group that the record is or belongs to, or zero.
	URN, UID int

	EffectiveDate register.Date
	// DueDate is empty until the request is first submitted.
	DueDate   register.Date
	Owner     auth.Group
	DecidedBy string
	DecidedAt *time.Time
	// Reason says why the request was rejected, returned, withdrawn or superseded.
	Reason string
	// Revision is the one that applied the request, or zero.
	Revision int

	// deciders and scopes copy what the rules say, so that a queue is one query. Permission never rests on deciders.
	deciders, scopes []string
	// amendedFor is who had sent the request back when it was last amended, if anyone had.
	amendedFor string
}

// Kind says what the request would do.
func (r *Request) Kind() Kind { return KindOf(r.Change) }

func (r *Request) edit() workflow.Edit {
	if r.Action != workflow.ActionUpdate || len(r.Edits) == 0 {
		return workflow.Edit{}
	}
	return r.Edits[0]
}

// Field returns the field of an edit, or nil.
func (r *Request) Field() *register.Field { return r.edit().Field }

// OldValue returns the value that an edit replaces.
func (r *Request) OldValue() string { return *cmp.Or(r.edit().Expected, new("")) }

// NewValue returns the value that an edit sets.
func (r *Request) NewValue() string { return r.edit().Value }

// Values returns those of a record that is created or unlinked.
func (r *Request) Values() []workflow.Edit {
	if r.Action == workflow.ActionUpdate {
		return nil
	}
	return r.Edits
}

func changesOf(requests []*Request) []workflow.Change {
	changes := make([]workflow.Change, len(requests))
	for i, r := range requests {
		changes[i] = r.Change
		changes[i].RequestID = r.ID
	}
	return changes
}

// ruleField names what the field rules know the request by.
func (r *Request) ruleField() string {
	switch r.Action {
	case workflow.ActionUpdate:
		return r.Field().Name
	case workflow.ActionCreate:
		return rules.Create
	default:
		return rules.Remove
	}
}

// isInScope reports whether evaluation has got as far as the record, which it does only within the viewer's scope.
func (r *Request) isInScope() bool { return r.URN != 0 || r.UID != 0 }

func (r *Request) fieldName() string {
	if r.Field() == nil {
		return ""
	}
	return r.Field().Name
}

// Summary says what the request is about, with no value in it.
func (r *Request) Summary() string {
	record := r.Table.Describe(r.Key)
	switch r.Action {
	case workflow.ActionUpdate:
		return fmt.Sprintf("%s of %s", r.Field().Label, record)
	case workflow.ActionCreate:
		return "Creation of " + record
	default:
		return "Removal of " + record
	}
}
