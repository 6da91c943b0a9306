// Package intent plans what a steward wants done, where the changes depend on what the register holds.
//
// Each type here is a [request.Intent], so it is previewed, approved and applied under the same rules as any other
// proposal. A structural change, such as a merger, is one indivisible change set. Its date is the first day of the
// new arrangement: an establishment that makes way closes the day before.
package intent

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

var (
	establishment = register.EstablishmentField
	group         = register.GroupField
	membership    = register.MembershipField
	governor      = register.GovernorField
)

// Codes in [register.LinkTypes].
const (
	linkMerged      = "1L"
	linkAmalgamated = "6.1"
)

// newRecord stands for the key of the establishment or group that a change creates.
const newRecord = -1

// plan gathers a structural change's changes.
type plan struct{ *request.Planning }

func begin(planning *request.Planning, date register.Date) (plan, error) {
	if date == "" {
		return plan{}, fault.Invalid("date", "The change needs a date: the day on which the new arrangement opens.")
	}
	planning.Indivisible = true
	return plan{planning}, nil
}

func (p plan) edit(id int, field *register.Field, text string) {
	p.Add(workflow.Set(register.Key{ID: id}, field, text))
}

// holdUntil delays the whole change, for one that the register cannot show in advance.
func (p plan) holdUntil(date register.Date) {
	if date > p.Today {
		p.EffectiveDate = max(p.EffectiveDate, date)
	}
}

// operating returns an establishment that is open, and has no successor yet.
func (p plan) operating(ctx context.Context, urn int, argument string) (register.Values, error) {
	values, err := p.Record(ctx, register.Establishments, urn)
	if err != nil {
		return nil, err
	}
	if !register.IsOpenStatus(values.Get(establishment.Status)) {
		return nil, fault.Invalid(argument, "Establishment %d is not open.", urn)
	}
	if values.Get(establishment.Status) == register.StatusOpen {
		return values, nil
	}
	successors, err := p.linked(ctx, urn, register.DirectionSuccessor)
	if err == nil && len(successors) > 0 {
		return nil, fault.Invalid(argument, "Establishment %d is already closing to make way for establishment %d.", urn, successors[0])
	}
	return values, err
}

// linked returns an establishment's predecessors or successors, from whichever end has the link.
func (p plan) linked(ctx context.Context, urn int, wanted register.LinkDirection) (urns []int, err error) {
	var links []*register.Link
	for _, end := range []*register.Field{register.LinkField.URN, register.LinkField.LinkedURN} {
		found, err := p.Records.Naming(ctx, end, urn)
		if err != nil {
			return nil, err
		}
		for _, values := range found {
			links = append(links, register.NewLink(values, p.Codes))
		}
	}
	successions, err := p.Successions(ctx, links)
	for _, s := range successions {
		if (s.PredecessorURN == urn) == (wanted == register.DirectionSuccessor) {
			urns = append(urns, s.PredecessorURN+s.SuccessorURN-urn)
		}
	}
	slices.Sort(urns)
	return urns, err
}

// makeWay closes an establishment on the day before its successor takes over, and links the two.
// The link's type is the successor's.
func (p plan) makeWay(ctx context.Context, urn, successor int, date register.Date, reason validate.Reason, linkType string) error {
	p.edit(urn, establishment.CloseDate, string(date.AddDate(0, 0, -1)))
	p.edit(urn, establishment.ReasonClosed, reason.Code(p.Codes))
	return p.link(ctx, register.Links, register.Key{ID: successor, Other: urn}, linkType, date)
}

// link writes both ends, over any link that the two records have.
func (p plan) link(ctx context.Context, table *register.Table, key register.Key, linkType string, date register.Date) error {
	back := register.Key{ID: key.Other, Other: key.ID}
	existing, err := p.Records.GetMany(ctx, table, []register.Key{key, back})
	for i, end := range []register.Key{key, back} {
		values := linkValues(table, []string{linkType, validate.ReverseLinkType(linkType)}[i], date)
		if existing[end] == nil {
			p.Add(workflow.Create(table, end, values...))
		} else {
			p.Add(workflow.Update(table, end, values...))
		}
	}
	return err
}

func checkURNs(urns []int, argument string, least, most int) error {
	if len(urns) < least || len(urns) > most {
		return fault.Invalid(argument, "Give between %d and %d establishments.", least, most)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(urns)))) < len(urns) {
		return fault.Invalid(argument, "An establishment is given twice.")
	}
	return nil
}
