package request

import (
	"fmt"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/validate"
)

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

// Problem is a reason why a call changed nothing, or why it left a change out.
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

// Fault returns the problem as an error.
func (p Problem) Fault() *fault.Error {
	return &fault.Error{Code: p.Code, Field: p.Field, Message: p.Message}
}

func problemOf(cause *fault.Error) Problem {
	return Problem{Code: cause.Code, Field: cause.Field, Message: cause.Message}
}

func (r *Request) problem(code fault.Code, format string, args ...any) Problem {
	return Problem{Code: code, Field: r.fieldName(), Message: fmt.Sprintf(format, args...), RequestID: r.ID}
}

// Conflict holds the three values of a field that changed after it was read.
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
	// Verdicts has one entry for each of a proposal's changes, or each edit of an update.
	// A repeat of an idempotent call has none.
	Verdicts []Verdict
	// Problems is empty unless the call was refused.
	Problems []Problem
}

func refusal(problems ...Problem) Outcome { return Outcome{Problems: problems} }
