package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
)

// held returns the plans that await their requests' effective date. An indivisible set is one plan. Any other, such
// as a sheet's, has one for each record that it opens, closes or moves.
func held(ctx context.Context, at request.Reader) ([]*Plan, error) {
	scheduled, err := at.Scheduled(ctx)
	type unit struct {
		set      *request.Set
		date     register.Date
		urn, uid int
	}
	var plans []*Plan
	byUnit := map[unit]*Plan{}
	for _, r := range scheduled {
		u := unit{set: r.Set, date: r.EffectiveDate}
		switch {
		case r.Set.Replan != nil && r.Set.Replan.HeldIn == 0:
			continue // It changes a plan that is announced.
		case r.Set.IsIndivisible:
		case !isStructural(r):
			continue
		case r.URN != 0:
			u.urn = r.URN
		default:
			u.uid = r.UID
		}
		if byUnit[u] == nil {
			byUnit[u] = &Plan{ID: fmt.Sprintf("request-%d", r.ID), HeldIn: r.Set}
			plans = append(plans, byUnit[u])
		}
		byUnit[u].held = append(byUnit[u].held, r)
	}
	for _, p := range plans {
		if p.addHeldParts(at); p.HeldIn.Replan != nil {
			p.ID = p.HeldIn.Replan.PlanID
		}
	}
	return slices.DeleteFunc(plans, func(p *Plan) bool { return len(p.Parts) == 0 }), err
}

// isStructural leaves out the edits that merely share a set with a closure or a move.
func isStructural(r *request.Request) bool {
	switch field := r.Field(); {
	case r.Table == register.Governors:
		return field == governor.TermEndDate
	case field == nil || r.Table == register.Memberships:
		return true
	default:
		return field.Name == "closeDate" || slices.ContainsFunc([]*register.Field{establishment.CloseDate, establishment.LocalAuthority}, field.SharesFact)
	}
}

func (p *Plan) addHeldParts(at request.Reader) {
	type record struct {
		table *register.Table
		id    int
	}
	places := map[record]int{}
	for _, r := range p.held {
		for _, part := range partsOf(r) {
			part.isWithheld = !at.MaySee(r)
			i, isKnown := places[record{part.Table, part.ID}]
			if !isKnown {
				places[record{part.Table, part.ID}], p.Parts = len(p.Parts), append(p.Parts, part)
				continue
			}
			known := p.Parts[i]
			if slices.Index(roles, part.Role) < slices.Index(roles, known.Role) {
				p.Parts[i] = part
			}
			p.Parts[i].isWithheld = known.isWithheld && part.isWithheld
		}
		if r.Field() == establishment.LocalAuthority {
			p.authority = r.NewValue()
		}
	}
	// A link alone is no plan.
	if len(p.those(Continues)) == len(p.Parts) {
		p.Parts = nil
	}
}

// partsOf returns the records that a request gives a role.
func partsOf(r *request.Request) []Part {
	school := func(role Role) Part { return Part{Role: role, Table: register.Establishments, ID: r.Key.ID} }
	switch field := r.Field(); {
	case r.Table == register.Governors:
		return nil
	case r.Kind() == request.KindCreate:
		return []Part{{Role: Opens, Table: r.Table, ID: r.Key.ID, Values: r.Record()}}
	case (field == establishment.CloseDate || field == group.CloseDate) && r.NewValue() != "":
		return []Part{{Role: Closes, Table: r.Table, ID: r.Key.ID}}
	case field == establishment.LocalAuthority:
		return []Part{school(Moves)}
	case r.Table == register.Links && !r.Removes():
		return []Part{school(Continues)}
	case r.Table == register.Memberships && r.Kind() == request.KindLink, field == membership.LeftDate && r.NewValue() == "":
		return []Part{school(Moves), {Role: Gains, Table: register.Groups, ID: r.Key.Other}}
	case field == membership.LeftDate:
		return []Part{school(Moves), {Role: Loses, Table: register.Groups, ID: r.Key.Other}}
	default:
		return nil
	}
}

// dateHeld dates a held plan by the values that it will set, or else by when it will set them.
func (p *Plan) dateHeld() {
	p.dateFrom(func(part Part) register.Date {
		for _, r := range p.held {
			if r.Key == part.key() && r.Field() == part.dateField() {
				return register.Date(r.NewValue())
			}
		}
		return part.date()
	})
	for _, r := range p.held {
		for _, edit := range r.Edits {
			if edit.Field == membership.JoinedDate || edit.Field == membership.LeftDate {
				p.Date = cmp.Or(p.Date, register.Date(edit.Value))
			}
		}
	}
	p.Date = cmp.Or(p.Date, p.held[0].EffectiveDate)
}
