package plan

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// Move gives a plan another date. It is a [request.Intent].
type Move struct {
	ID   string
	Date register.Date
}

// Plan implements [request.Intent].
func (m Move) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := change(ctx, planning, m.ID, request.PlanMove)
	if err != nil {
		return err
	}
	return p.move(planning, m.Date)
}

// OpeningMove is a [Move] of the plan that opens an establishment, which may also give that another name.
type OpeningMove struct {
	URN  int
	Date register.Date
	Name string
}

// Plan implements [request.Intent].
func (m OpeningMove) Plan(ctx context.Context, planning *request.Planning) error {
	planned, err := planning.Record(ctx, register.Establishments, m.URN)
	if err != nil {
		return err
	}
	if planned.Get(establishment.Status) != register.StatusProposedToOpen {
		return fault.Invalid("urn", "Establishment %d is not proposed to open.", m.URN)
	}
	opening := Part{Role: Opens, Table: register.Establishments, ID: m.URN}
	p, err := named(ctx, planning.Reader(), opening.id())
	if fault.CodeOf(err) == fault.NotFound {
		return fault.New(fault.Forbidden, "That record is outside your scope.")
	} else if err != nil {
		return err
	}
	if p.begin(planning, request.PlanMove); m.Name != "" {
		planning.Add(workflow.Set(opening.key(), establishment.Name, m.Name))
	}
	return p.move(planning, m.Date)
}

// change finds a plan, and makes the proposal one that changes it.
func change(ctx context.Context, planning *request.Planning, id string, action request.PlanAction) (*Plan, error) {
	if planning.EffectiveDate != "" {
		return nil, fault.Invalid("effectiveDate", "A plan is moved or called off as soon as that is approved, so give no effective date.")
	}
	p, err := named(ctx, planning.Reader(), id)
	if err == nil {
		p.begin(planning, action)
	}
	return p, err
}

func (p *Plan) begin(planning *request.Planning, action request.PlanAction) {
	planning.Replan(request.Replan{Action: action, PlanID: p.ID, Title: p.Title, Date: p.Date}, p.held)
}

func (p *Plan) move(planning *request.Planning, date register.Date) error {
	switch {
	case date == "":
		return fault.Invalid("date", "Give the plan's new date.")
	case p.HeldIn == nil:
		p.moveAnnounced(planning, date)
		return nil
	case date == p.Date:
		return &fault.Error{Code: request.NoChange, Field: "date", Message: "The plan has that date already."}
	default:
		return p.moveHeld(planning, date)
	}
}

// moveAnnounced dates everything by the new day, and so also mends a plan whose parts disagreed.
func (p *Plan) moveAnnounced(planning *request.Planning, date register.Date) {
	first, last := date, date.AddDate(0, 0, -1)
	if p.Kind == Closure {
		first, last = date.AddDate(0, 0, 1), date
	}
	for _, part := range p.those(Opens) {
		planning.Add(workflow.Set(part.key(), part.dateField(), string(first)))
	}
	for _, tie := range p.joining {
		joined := register.Date(tie.Get(membership.JoinedDate))
		if tie.Get(membership.LeftDate) == "" && (joined == p.Date || joined < first) {
			planning.Add(workflow.Set(register.Memberships.KeyOf(tie), membership.JoinedDate, string(first)))
		}
	}
	for _, tie := range p.leaving {
		planning.Add(workflow.Set(register.Memberships.KeyOf(tie), membership.LeftDate, string(first)))
	}
	for _, part := range p.those(Closes) {
		planning.Add(workflow.Set(part.key(), part.dateField(), string(last)))
	}
	dated := workflow.Edit{Field: link.EstablishedDate, Value: string(first)}
	for _, l := range p.links {
		key := register.Links.KeyOf(l)
		planning.Add(workflow.Update(register.Links, key, dated))
		back, kind := register.Key{ID: key.Other, Other: key.ID}, validate.ReverseLinkType(l.Get(link.Type))
		if kind != "" && !slices.ContainsFunc(p.links, func(other register.Values) bool { return register.Links.KeyOf(other) == back }) {
			planning.Add(workflow.Create(register.Links, back, workflow.Edit{Field: link.Type, Value: kind}, dated))
		}
	}
}

// datedByPlan are the fields that may hold a plan's date, or the day before.
var datedByPlan = []*register.Field{
	establishment.OpenDate, establishment.CloseDate, group.OpenDate, group.IncorporatedDate, group.CloseDate,
	membership.JoinedDate, membership.LeftDate, link.EstablishedDate, register.GroupLinkField.EstablishedDate, governor.TermEndDate,
}

// moveHeld proposes the plan's requests again, with the new date in place of the old. New records keep their keys.
func (p *Plan) moveHeld(planning *request.Planning, date register.Date) error {
	changes, err := planning.Restate(p.held)
	if err != nil {
		return err
	}
	moved := map[string]string{string(p.Date): string(date), string(p.Date.AddDate(0, 0, -1)): string(date.AddDate(0, 0, -1))}
	for i, change := range changes {
		// A new appointment has a term of its own.
		if change.Table != register.Governors || change.Action == workflow.ActionUpdate {
			for j, edit := range change.Edits {
				if moved[edit.Value] != "" && slices.Contains(datedByPlan, edit.Field) {
					change.Edits[j].Value = moved[edit.Value]
				}
			}
		}
		// Postponing the end of a term must not lengthen it.
		if r := p.held[i]; r.Field() != governor.TermEndDate || r.OldValue() == "" || change.Edits[0].Value < r.OldValue() {
			planning.Add(change)
		}
	}
	if effective := p.held[0].EffectiveDate; moved[string(effective)] != "" {
		planning.EffectiveDate = register.Date(moved[string(effective)])
	} else if planning.EffectiveDate = date; effective < p.Date {
		planning.EffectiveDate = min(effective, date) // It is to be announced ahead of its date.
	}
	return nil
}
