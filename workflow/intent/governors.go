package intent

import (
	"cmp"
	"context"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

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
	outgoing, err := p.Record(ctx, register.Governors, r.GID)
	if err != nil {
		return err
	}
	appoint := func(role string, values []workflow.Edit) {
		p.Add(workflow.Create(register.Governors, register.Key{}, append([]workflow.Edit{
			{Field: governor.URN, Value: outgoing.Get(governor.URN)}, {Field: governor.UID, Value: outgoing.Get(governor.UID)},
			{Field: governor.Role, Value: role}, {Field: governor.AppointedDate, Value: string(r.EndDate.AddDate(0, 0, 1))},
		}, values...)...))
	}
	p.Indivisible = true
	p.Add(workflow.Set(register.Key{ID: r.GID}, governor.TermEndDate, string(r.EndDate)))
	if appoint(outgoing.Get(governor.Role), r.Successor); r.ContinueUntil == "" {
		return nil
	}
	ordinary := validate.OrdinaryRole(outgoing.Get(governor.Role))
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
