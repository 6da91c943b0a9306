// Package request is how people change the register: they propose, a field's owner decides, and the
// change applies through [workflow.Writer].
//
// Every call acts for the context's [auth.Viewer]. It either does all that was asked, or returns
// [Outcome.Problems] and changes nothing. Calls that write hold the revision lock throughout, so they
// happen one after another, and each costs a fixed number of statements however many requests it moves.
package request

import (
	"fmt"
	"time"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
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
)

var actions = map[Kind]workflow.Action{
	KindEdit: workflow.ActionUpdate, KindCreate: workflow.ActionCreate, KindLink: workflow.ActionCreate,
	KindUnlink: workflow.ActionWithdraw, KindDelete: workflow.ActionErase,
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
}

// Request is one field edit, creation, link, unlink or deletion. Its private values are sealed:
// [Service.Present] opens them for those who may read them.
type Request struct {
	ID    int64
	Set   *Set
	State State
	Kind  Kind
	Table *register.Table
	Key   register.Key
	// URN and UID are the establishment and group that the record is or belongs to, or zero.
	URN, UID int

	// Field, OldValue and NewValue belong to an edit.
	Field              *register.Field
	OldValue, NewValue string
	// Values are those of a record that is created or unlinked.
	Values []workflow.Edit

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
}

// change returns the request for the writer, with its private values still sealed.
func (r *Request) change() workflow.Change {
	change := workflow.Change{Action: actions[r.Kind], Table: r.Table, Key: r.Key, RequestID: r.ID}
	switch change.Action {
	case workflow.ActionUpdate:
		change.Edits = []workflow.Edit{{Field: r.Field, Value: r.NewValue}}
	case workflow.ActionCreate:
		change.Edits = r.Values
	default:
	}
	return change
}

// ruleField names what the field rules know the request by.
func (r *Request) ruleField() string {
	switch actions[r.Kind] {
	case workflow.ActionUpdate:
		return r.Field.Name
	case workflow.ActionCreate:
		return rules.Create
	default:
		return rules.Remove
	}
}

// isInScope reports whether evaluation has got as far as the record, which it does only within the viewer's scope.
func (r *Request) isInScope() bool { return r.URN != 0 || r.UID != 0 }

func (r *Request) fieldName() string {
	if r.Field == nil {
		return ""
	}
	return r.Field.Name
}

// Summary says what the request is about, with no value in it.
func (r *Request) Summary() string {
	record := r.Table.Describe(r.Key)
	switch actions[r.Kind] {
	case workflow.ActionUpdate:
		return fmt.Sprintf("%s of %s", r.Field.Label, record)
	case workflow.ActionCreate:
		return "Creation of " + record
	default:
		return "Removal of " + record
	}
}

// The codes that only this package gives.
const (
	IllegalTransition fault.Code = "ILLEGAL_TRANSITION"
	// NotEditable is a field that nobody may change.
	NotEditable fault.Code = "NOT_EDITABLE"
	// NoChange is a proposal whose every value is the one in the register.
	NoChange fault.Code = "NO_CHANGE"
	// SecondPersonNeeded is a decision on one's own request, where the rules forbid it.
	SecondPersonNeeded fault.Code = "SECOND_PERSON_NEEDED"
)

// Problem is a reason why a call changed nothing, or why it left an item out.
type Problem struct {
	Code    fault.Code
	Field   string
	Message string
	// RequestID is the stored request at fault, or zero.
	RequestID int64
	// Other is the key of the record in the way, such as the holder of a role, or zero.
	Other    int
	Conflict *Conflict
}

// IsWarning reports whether acknowledging the problem would overcome it.
func (p Problem) IsWarning() bool { return p.Code == validate.Warning }

func problemOf(cause *fault.Error) Problem {
	return Problem{Code: cause.Code, Field: cause.Field, Message: cause.Message}
}

func (r *Request) problem(code fault.Code, format string, args ...any) Problem {
	return Problem{Code: code, Field: r.fieldName(), Message: fmt.Sprintf(format, args...), RequestID: r.ID}
}

// Conflict holds the three values of a field that changed after a request was made.
type Conflict struct {
	OldValue, CurrentValue, NewValue string
}

func (c Conflict) describe(field *register.Field, codes *register.Codes) string {
	quote := func(value string) string {
		if value == "" {
			return "blank"
		}
		return `"` + codes.Describe(field, value) + `"`
	}
	return fmt.Sprintf("It was %s, is now %s, and would become %s.", quote(c.OldValue), quote(c.CurrentValue), quote(c.NewValue))
}

// Outcome is what a call did.
type Outcome struct {
	// Revision is the register's once the call was done, whether or not it changed the register.
	Revision int
	// Requests are those that the call made or moved.
	Requests []*Request
	// Verdicts has one entry for each of a proposal's items. A repeat of an idempotent call has none.
	Verdicts []Verdict
	// Problems is empty unless the call was refused.
	Problems []Problem
}

func refusal(problems ...Problem) Outcome { return Outcome{Problems: problems} }
