package plan

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

// Filter chooses plans. A zero field chooses all.
type Filter struct {
	// ID is a plan's own or, for one that is announced, that of any opening or closure in it.
	ID       string
	URN, UID int
	Kinds    []Kind
}

func (f Filter) concerns(p *Plan) bool {
	isNamed := func(part Part) bool {
		return p.HeldIn == nil && (part.Role == Opens || part.Role == Closes) && part.id() == f.ID
	}
	return (f.ID == "" || p.ID == f.ID || slices.ContainsFunc(p.Parts, isNamed)) &&
		(f.URN == 0 || p.has(register.Establishments, f.URN)) && (f.UID == 0 || p.has(register.Groups, f.UID))
}

// Page is some plans, in order of [Plan.Cursor].
type Page struct {
	Plans   []*Plan
	HasMore bool
	// Total counts those on all pages.
	Total int
}

// List returns the first plans, or those after a cursor, of the viewer in ctx.
func List(ctx context.Context, requests *request.Service, filter Filter, first int, after string) (page Page, err error) {
	if after != "" && !strings.Contains(after, "/") {
		return page, fault.Invalid("after", "after is not a cursor from this list")
	}
	err = requests.Read(ctx, func(at request.Reader) error {
		plans, err := find(ctx, at, filter)
		if err != nil {
			return err
		}
		page.Total = len(plans)
		page.Plans, page.HasMore = paging.Cut(slices.DeleteFunc(plans, func(p *Plan) bool { return p.Cursor() <= after }), first)
		return annotate(ctx, at, page.Plans)
	})
	return page, err
}

// find returns the plans that have a part within the viewer's scope, in order of [Plan.Cursor].
func find(ctx context.Context, at request.Reader, filter Filter) ([]*Plan, error) {
	plans, err := announced(ctx, at.Desk)
	if err != nil {
		return nil, err
	}
	waiting, err := held(ctx, at)
	if err != nil {
		return nil, err
	}
	plans = slices.DeleteFunc(append(plans, waiting...), func(p *Plan) bool { return !filter.concerns(p) })
	if err := loadParts(ctx, at, plans); err != nil {
		return nil, err
	}
	for _, p := range plans {
		p.complete(at)
	}
	plans = slices.DeleteFunc(plans, func(p *Plan) bool {
		return !p.isInScope(at) || !filter.concerns(p) || len(filter.Kinds) > 0 && !slices.Contains(filter.Kinds, p.Kind)
	})
	slices.SortFunc(plans, func(a, b *Plan) int { return strings.Compare(a.Cursor(), b.Cursor()) })
	return plans, nil
}

// Cursor orders plans by date, with those that have none at the end.
func (p *Plan) Cursor() string { return string(cmp.Or(p.Date, "undated")) + "/" + p.ID }

// named returns the plan with an id, or a NotFound fault.
func named(ctx context.Context, at request.Reader, id string) (*Plan, error) {
	plans, err := find(ctx, at, Filter{ID: id})
	if err != nil {
		return nil, err
	}
	if id == "" || len(plans) == 0 {
		return nil, &fault.Error{Code: fault.NotFound, Field: "id", Message: "There is no such plan within your scope. It may have been carried out, or called off."}
	}
	return plans[0], nil
}

// loadParts reads each part's record, and how the field rules see it.
func loadParts(ctx context.Context, at request.Reader, plans []*Plan) error {
	for _, table := range []*register.Table{register.Establishments, register.Groups} {
		var parts []*Part
		var keys []register.Key
		for _, p := range plans {
			for i := range p.Parts {
				if part := &p.Parts[i]; part.Table == table {
					parts, keys = append(parts, part), append(keys, part.key())
				}
			}
		}
		standings, err := at.Standings(ctx, table, keys)
		if err != nil {
			return err
		}
		for i, part := range parts {
			if part.subject, part.IsStored = standings[i].Subject, standings[i].Values != nil; part.IsStored {
				part.Values = standings[i].Values
			}
		}
	}
	return nil
}

// complete works out what follows from the parts, and then drops those that the viewer may not know of.
func (p *Plan) complete(at request.Reader) {
	if p.classify(at.Codes); p.HeldIn != nil {
		p.dateHeld()
	} else {
		p.dateFrom(Part.date)
		p.IsOverdue = p.Date != "" && p.Date <= at.Today
		if turning := slices.Concat(p.those(Opens), p.those(Closes)); len(turning) > 0 {
			p.ID = turning[0].id()
		}
	}
	p.Parts = slices.DeleteFunc(p.Parts, func(part Part) bool { return part.isWithheld })
	p.Title = p.title(at.Codes)
}

func (p *Plan) isInScope(at request.Reader) bool {
	return slices.ContainsFunc(p.Parts, func(part Part) bool { return p.HeldIn != nil || at.Reach.Covers(part.subject.Scopes) })
}

// annotate says of each plan what the viewer may propose, and what has been proposed already.
func annotate(ctx context.Context, at request.Reader, plans []*Plan) error {
	var scheduled []*request.Request
	for _, p := range plans {
		scheduled = append(scheduled, p.held...)
	}
	proposable, err := at.Proposable(ctx, scheduled)
	if err != nil {
		return err
	}
	pending, err := at.Replans(ctx)
	for _, p := range plans {
		p.Pending = slices.DeleteFunc(slices.Clone(pending), func(set *request.Set) bool { return set.Replan.PlanID != p.ID })
		if p.HeldIn != nil {
			p.CanMove = !slices.ContainsFunc(p.held, func(r *request.Request) bool { return !proposable[r] })
			p.CanCallOff = p.CanMove
		} else {
			p.CanMove, p.CanCallOff = p.powers(at)
		}
	}
	return err
}

// powers says whether the viewer may propose to move an announced plan, and to call it off.
func (p *Plan) powers(at request.Reader) (canMove, canCallOff bool) {
	canMove, canCallOff = true, true
	for _, part := range p.Parts {
		switch {
		case part.Role == Opens:
			canMove, canCallOff = canMove && at.MayPropose(part.subject, part.dateField().Name), canCallOff && at.MayPropose(part.subject, rules.Create)
		case part.Role == Closes:
			may := at.MayPropose(part.subject, part.dateField().Name)
			canMove, canCallOff = canMove && may, canCallOff && may
		case part.Role == Moves && p.Kind == GroupMove:
			may := at.MayPropose(part.subject.For(register.Memberships), rules.Create)
			canMove, canCallOff = canMove && may, canCallOff && may
		}
	}
	return canMove, canCallOff
}
