package plan

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/desk"
)

// addMemberships gives each plan the spells of the records that it opens, with their other ends as parts.
func addMemberships(ctx context.Context, at *desk.Desk, plans []*Plan) error {
	for _, end := range register.Memberships.Ends {
		opening := map[int]*Plan{}
		for _, p := range plans {
			for _, part := range p.those(Opens) {
				if part.Table == end.Target {
					opening[part.ID] = p
				}
			}
		}
		ties, err := at.Records.Naming(ctx, end.Field, slices.Collect(maps.Keys(opening))...)
		if err != nil {
			return err
		}
		for _, tie := range ties {
			opening[tie.Int(end.Field)].join(tie)
		}
	}
	return nil
}

func (p *Plan) join(tie register.Values) {
	if p.joining = append(p.joining, tie); tie.Get(membership.LeftDate) == "" {
		p.addEnds(tie, Gains)
	}
}

func (p *Plan) addEnds(tie register.Values, role Role) {
	p.add(Part{Role: Moves, Table: register.Establishments, ID: tie.Int(membership.URN)})
	p.add(Part{Role: role, Table: register.Groups, ID: tie.Int(membership.UID)})
}

// ofSpells returns a plan for each establishment and day on which a spell is yet to begin or end, unless that is
// part of one of the other plans.
func ofSpells(ctx context.Context, at *desk.Desk, others []*Plan) (plans []*Plan, err error) {
	keys, err := at.AnnouncedSpells(ctx)
	if err != nil {
		return nil, err
	}
	ties, err := at.Records.GetMany(ctx, register.Memberships, keys)
	for _, p := range others {
		for _, tie := range p.joining {
			delete(ties, register.Memberships.KeyOf(tie))
		}
	}
	type move struct {
		urn int
		day register.Date
	}
	byMove := map[move]*Plan{}
	for _, key := range keys {
		tie := ties[key]
		if tie == nil {
			continue
		}
		span := register.SpanOf(tie)
		m := move{key.ID, max(span.Joined, span.Left)}
		if byMove[m] == nil {
			byMove[m] = &Plan{ID: fmt.Sprintf("move-%d-%d", key.ID, key.Other), Date: m.day}
			plans = append(plans, byMove[m])
		}
		if p := byMove[m]; span.Left == "" {
			p.join(tie)
		} else {
			p.leaving = append(p.leaving, tie)
			p.addEnds(tie, Loses)
		}
	}
	return plans, err
}
