package intent

import (
	"context"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// Close gives an establishment or a group its close date. It never reopens one that has closed.
type Close struct {
	// OfGroup says that ID is a UID.
	OfGroup bool
	ID      int
	Date    register.Date
	// Reason is an establishment's reason for closing, as a code or a name. By default it is any that it has, or else "Closure".
	Reason *string
}

// Plan implements [request.Intent].
func (c Close) Plan(ctx context.Context, p *request.Planning) error {
	closes, status, closed := establishment.CloseDate, establishment.Status, register.StatusClosed
	if c.OfGroup {
		closes, status, closed = group.CloseDate, group.Status, register.GroupClosed
	}
	record, err := p.Record(ctx, closes.Table, c.ID)
	if err != nil {
		return err
	}
	key := register.Key{ID: c.ID}
	if record.Get(status) == closed && c.Date > p.Today {
		return fault.Invalid(closes.Name, "The %s has closed already, and a future date would reopen it.", closes.Table.Describe(key))
	}
	p.Indivisible = true
	p.Add(workflow.Set(key, closes, string(c.Date)))
	switch {
	case c.OfGroup:
	case c.Reason != nil && strings.TrimSpace(*c.Reason) != "":
		p.Add(workflow.Set(key, establishment.ReasonClosed, *c.Reason))
	case !hasReasonToClose(record):
		p.Add(workflow.Set(key, establishment.ReasonClosed, validate.ClosedOutright.Code(p.Codes)))
	}
	return nil
}

// hasReasonToClose does not count one that is left over on an establishment that is staying open.
func hasReasonToClose(e register.Values) bool {
	return validate.IsReason(e.Get(establishment.ReasonClosed)) && e.Get(establishment.Status) != register.StatusOpen
}
