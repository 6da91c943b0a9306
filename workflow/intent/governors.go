package intent

import (
	"cmp"
	"context"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

// End ends an appointment, no later than it was to end.
type End struct {
	GID  int
	Date register.Date
}

// Plan implements [request.Intent].
func (e End) Plan(ctx context.Context, p *request.Planning) error {
	_, err := e.plan(ctx, p)
	return err
}

func (e End) plan(ctx context.Context, p *request.Planning) (register.Values, error) {
	appointment, err := p.Record(ctx, register.Governors, e.GID)
	if err != nil {
		return nil, err
	}
	if !register.TermReaches(appointment, e.Date) {
		return nil, fault.Invalid(governor.TermEndDate.Name, "The term ends before that day already. To lengthen it, edit the appointment.")
	}
	p.Indivisible = true
	p.Add(workflow.Set(register.Key{ID: e.GID}, governor.TermEndDate, string(e.Date)))
	return appointment, nil
}

// Replace ends an appointment, and starts another in the same role on the next day.
type Replace struct {
	GID     int
	EndDate register.Date
	// Successor holds the new appointment's own values.
	Successor []workflow.Edit
	// ContinueUntil, if it is set, gives an outgoing chair an ordinary appointment that ends then.
	ContinueUntil register.Date
}

// Plan implements [request.Intent].
func (r Replace) Plan(ctx context.Context, p *request.Planning) error {
	outgoing, err := End{GID: r.GID, Date: r.EndDate}.plan(ctx, p)
	if err != nil {
		return err
	}
	appoint := func(role string, values []workflow.Edit) {
		p.Add(workflow.Create(register.Governors, register.Key{}, append([]workflow.Edit{
			{Field: governor.URN, Value: outgoing.Get(governor.URN)}, {Field: governor.UID, Value: outgoing.Get(governor.UID)},
			{Field: governor.Role, Value: role}, {Field: governor.AppointedDate, Value: string(r.EndDate.AddDate(0, 0, 1))},
		}, values...)...))
	}
	if appoint(outgoing.Get(governor.Role), r.Successor); r.ContinueUntil == "" {
		return nil
	}
	ordinary := p.Book.Role(outgoing.Get(governor.Role)).ContinuesAs
	if ordinary == "" {
		return fault.Invalid("continueUntil", "Only a chair can continue in an ordinary role.")
	}
	carried := []workflow.Edit{{Field: governor.TermEndDate, Value: string(r.ContinueUntil)}}
	for _, kept := range []*register.Field{governor.Title, governor.Forename, governor.MiddleName, governor.Surname, governor.AppointingBody} {
		carried = append(carried, workflow.Edit{Field: kept, Value: outgoing.Get(kept)})
	}
	appoint(ordinary, carried)
	return nil
}

// Share gives academies an appointment each from one in their trust's pool. Its dates are the default.
type Share struct {
	GID                        int
	URNs                       []int
	AppointedDate, TermEndDate register.Date
}

// Plan implements [request.Intent].
func (s Share) Plan(ctx context.Context, p *request.Planning) error {
	pooled, err := p.Record(ctx, register.Governors, s.GID)
	if err != nil {
		return err
	}
	for _, urn := range s.URNs {
		p.Add(workflow.Create(register.Governors, register.Key{}, []workflow.Edit{
			{Field: governor.URN, Value: strconv.Itoa(urn)}, {Field: governor.SharedFromGID, Value: strconv.Itoa(s.GID)},
			{Field: governor.AppointedDate, Value: cmp.Or(string(s.AppointedDate), pooled.Get(governor.AppointedDate))},
			{Field: governor.TermEndDate, Value: cmp.Or(string(s.TermEndDate), pooled.Get(governor.TermEndDate))},
		}...))
	}
	return nil
}
