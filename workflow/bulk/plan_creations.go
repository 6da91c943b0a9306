package bulk

import (
	"context"
	"errors"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

// MaxConversions bounds the rows with a predecessor, each of which costs statements of its own.
const MaxConversions = 2000

var establishment = register.EstablishmentField

// planCreations opens an academy or free school for each row, by conversion if the row has a predecessor.
func (p *planner) planCreations(ctx context.Context) error {
	if err := p.loadGroups(ctx); err != nil {
		return err
	}
	converted := map[int]int{}
	for _, r := range p.rows {
		if r.hasError() {
			continue
		}
		entries := p.differences(r, p.entries(r), nil, new([]statement), p.desk.Codes)
		p.checkAcademy(r, entries)
		trust, sponsor, predecessor := p.groupIn(r, holdsGroup), p.groupIn(r, holdsSponsor), p.predecessorIn(r, converted)
		if len(converted) > MaxConversions {
			return fault.New(fault.LimitExceeded, "%s has more than the limit of %d rows with a predecessor.", p.name, MaxConversions)
		}
		opening := intent.Opening{Placeholder: -r.line, TrustUID: trust, SponsorUID: sponsor}
		for _, e := range entries {
			if day, err := e.field.Clean(e.value); e.field == establishment.OpenDate && err == nil {
				opening.Date = register.Date(day)
			}
			opening.Values = append(opening.Values, workflow.Edit{Field: e.field, Value: e.value})
		}
		if predecessor == 0 {
			r.set(workflow.ActionCreate, register.Establishments, register.Key{ID: -r.line}, entries)
			r.add(opening.Memberships(p.desk.Today)...)
		} else if err := p.planConversion(ctx, r, intent.Conversion{URN: predecessor, Opening: opening}, entries); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) checkAcademy(r *row, entries []entry) {
	for _, e := range entries {
		if e.field == establishment.Type && p.desk.Codes.Get(e.field.List, e.value) != nil && rules.EstablishmentFamily(e.value, p.desk.Codes) != rules.Academy {
			r.refuse(fault.BadInput, e.column, "Only academies and free schools are created in bulk. To change establishments, add a URN column.")
		}
	}
}

// predecessorIn returns a row's predecessor, or zero, and notes the row under it.
func (p *planner) predecessorIn(r *row, lines map[int]int) int {
	i := slices.Index(p.columns, column{role: holdsPredecessor})
	if r.cell(i) == "" {
		return 0
	}
	number, err := typed.Int(r.cell(i))
	switch urn := int(number); {
	case err != nil || urn < 1 || urn > register.MaxID:
		r.refuse(fault.BadInput, i+1, "%.60q is not a URN.", r.cell(i))
	case lines[urn] != 0:
		r.refuse(fault.BadInput, i+1, "Row %d has the same predecessor.", lines[urn])
	default:
		lines[urn] = r.line
		return urn
	}
	return 0
}

func (p *planner) planConversion(ctx context.Context, r *row, conversion intent.Conversion, entries []entry) error {
	var proposal request.Proposal
	err := conversion.Plan(ctx, &request.Planning{Desk: p.desk, Proposal: &proposal})
	if cause, ok := errors.AsType[*fault.Error](err); ok {
		r.refuse(cause.Code, p.columnOfArgument(cause.Field), "%s", cause.Message)
		return nil
	}
	// Approving half of a conversion would leave a school closed with no successor.
	p.isIndivisible = true
	r.add(proposal.Changes...)
	for _, c := range r.Changes {
		if i := slices.IndexFunc(entries, func(e entry) bool { return e.field.Name == c.Field }); i >= 0 && c.Kind == request.KindCreate {
			c.Column = entries[i].column
		}
	}
	return err
}

// columnOfArgument returns the number of the column that gave a conversion its trust or sponsor, or zero.
func (p *planner) columnOfArgument(name string) int {
	wanted, ok := map[string]role{"trustUid": holdsGroup, "sponsorUid": holdsSponsor}[name]
	return 1 + slices.IndexFunc(p.columns, func(c column) bool { return ok && c.role == wanted })
}
