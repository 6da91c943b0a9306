package intent

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// converterTypes gives the type of academy that each type of school becomes, unless another is chosen.
var converterTypes = map[string]string{"01": "34", "02": "34", "03": "34", "05": "34", "07": "44", "12": "44", "14": "42", "18": "45"}

// notInherited are the fields that describe the closing school's own life, and not the place that carries on.
var notInherited = []*register.Field{
	establishment.UKPRN, establishment.Type, establishment.Status, establishment.Phase,
	establishment.ReasonOpened, establishment.OpenDate, establishment.ReasonClosed, establishment.CloseDate,
	establishment.CensusDate, establishment.NumberOfPupils, establishment.NumberOfBoys, establishment.NumberOfGirls,
	establishment.FreeSchoolMealsPupils, establishment.FreeSchoolMealsPercentage,
	establishment.FeheIdentifier, establishment.FurtherEducationType, establishment.CompaniesHouseNumber,
	establishment.InspectorateReport, establishment.LastInspectionDate, establishment.NextInspectionDate,
	establishment.OfstedRating, establishment.OfstedInspectionDate,
	establishment.PreviousLocalAuthority, establishment.PreviousEstablishmentNumber,
}

// Conversion closes a school, and opens an academy with a new URN and the school's details and DfE number.
type Conversion struct {
	URN int
	Opening
}

// Plan implements [request.Intent].
func (c Conversion) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := begin(planning, c.Date)
	if err != nil {
		return err
	}
	school, err := p.operating(ctx, c.URN, "urn")
	if err != nil {
		return err
	}
	usual, was := converterTypes[school.Get(establishment.Type)], p.Codes.Describe(establishment.Type, school.Get(establishment.Type))
	if usual == "" {
		return fault.Invalid("urn", "Establishment %d is of the type %q, which does not convert to an academy.", c.URN, was)
	}
	values := draft(slices.Clone(c.Values))
	values.offer(establishment.Type, usual)
	kind := values.get(establishment.Type, p.Codes)
	if kind != "" && rules.EstablishmentFamily(kind, p.Codes) != rules.Academy {
		return fault.Invalid(establishment.Type.Name, "A school converts to a type of academy.")
	}
	if err := c.checkGroups(ctx, p); err != nil {
		return err
	}
	if p.Book.Phases(kind, p.Codes).Allows(school.Get(establishment.Phase)) {
		values.inherit(school, p.Codes, establishment.Phase)
	}
	values.inheritPlace(school, p.Codes)
	for _, field := range register.Establishments.Fields {
		if !field.IsKey() && !field.Derived && !field.Private && !slices.Contains(notInherited, field) && !isOfPlace(field) {
			values.inherit(school, p.Codes, field)
		}
	}
	if err := p.open(c.Opening, values, validate.OpenedByConversion); err != nil {
		return err
	}
	return p.makeWay(ctx, c.URN, c.key(), c.Date, validate.ClosedForAcademy, register.LinkPredecessor)
}

func (c Conversion) checkGroups(ctx context.Context, p plan) error {
	_, err := p.academyTrust(ctx, c.TrustUID)
	if err == nil && c.SponsorUID != 0 {
		_, err = p.sponsor(ctx, c.SponsorUID)
	}
	return err
}
