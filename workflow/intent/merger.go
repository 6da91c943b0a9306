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

// MaxCombined is the most establishments that a merger or an amalgamation makes into one.
const MaxCombined = 4

// Merger closes establishments into a lead, which keeps its URN.
type Merger struct {
	LeadURN int
	URNs    []int
	Date    register.Date
	// Values are edits to the lead, such as its new age range.
	Values []workflow.Edit
}

// Plan implements [request.Intent].
func (m Merger) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := begin(planning, m.Date)
	if err != nil {
		return err
	}
	if err := checkURNs(m.URNs, "urns", 1, MaxCombined-1); err != nil {
		return err
	}
	if slices.Contains(m.URNs, m.LeadURN) {
		return fault.Invalid("urns", "The lead stays open, so it is not one of those that close.")
	}
	if _, err := p.operating(ctx, m.LeadURN, "leadUrn"); err != nil {
		return err
	}
	if len(m.Values) > 0 {
		p.holdUntil(m.Date)
		p.Add(workflow.Update(register.Establishments, register.Key{ID: m.LeadURN}, m.Values...))
	}
	for _, urn := range m.URNs {
		if _, err := p.operating(ctx, urn, "urns"); err != nil {
			return err
		}
		if err := p.makeWay(ctx, urn, m.LeadURN, m.Date, validate.ClosedByCombining, linkMerged); err != nil {
			return err
		}
	}
	return nil
}
