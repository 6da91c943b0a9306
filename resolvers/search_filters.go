package resolvers

import (
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/read/search"
)

// establishmentFilter turns a field's search and filter arguments, either of which may be nil, into a filter.
func establishmentFilter(text *string, in *model.EstablishmentFilter) search.EstablishmentFilter {
	if in == nil {
		return search.EstablishmentFilter{Text: valueOrZero(text)}
	}
	return search.EstablishmentFilter{
		Text: valueOrZero(text), IsOpen: in.IsOpen, URNs: in.Urns, Towns: in.Towns,
		GroupUIDs: in.GroupUids, IsInAcademyTrust: in.IsInAcademyTrust,
		OpenDate: in.OpenDate, CloseDate: in.CloseDate, ChangedSince: in.ChangedSince,
		NumberOfPupils: in.NumberOfPupils, Capacity: in.Capacity,
		Age: in.Age, StatutoryLowAge: in.StatutoryLowAge, StatutoryHighAge: in.StatutoryHighAge,
		Near: in.Near, Within: in.Within,
		OpenOn: in.OpenOn, TrustUIDs: in.TrustUids, Not: negated(in.Not, establishmentFilter), HasNo: in.HasNo,
		Codes: givenCodes([]namedCodes{
			{"localAuthority", in.LocalAuthorityCodes},
			{"type", in.TypeCodes},
			{"typeGroup", in.TypeGroupCodes},
			{"status", in.StatusCodes},
			{"reasonOpened", in.ReasonOpenedCodes},
			{"reasonClosed", in.ReasonClosedCodes},
			{"phase", in.PhaseCodes},
			{"boarders", in.BoardersCodes},
			{"nurseryProvision", in.NurseryProvisionCodes},
			{"sixthForm", in.SixthFormCodes},
			{"gender", in.GenderCodes},
			{"religiousCharacter", in.ReligiousCharacterCodes},
			{"religiousEthos", in.ReligiousEthosCodes},
			{"diocese", in.DioceseCodes},
			{"admissionsPolicy", in.AdmissionsPolicyCodes},
			{"specialClasses", in.SpecialClassesCodes},
			{"furtherEducationType", in.FurtherEducationTypeCodes},
			{"county", in.CountyCodes},
			{"country", in.CountryCodes},
			{"inspectorate", in.InspectorateCodes},
			{"bsoInspectorate", in.BsoInspectorateCodes},
			{"ofstedRating", in.OfstedRatingCodes},
			{"teenageMothers", in.TeenageMothersCodes},
			{"childcareFacilities", in.ChildcareFacilitiesCodes},
			{"pruSenProvision", in.PruSenProvisionCodes},
			{"pruEbdProvision", in.PruEbdProvisionCodes},
			{"pruFullTimeProvision", in.PruFullTimeProvisionCodes},
			{"pruEducatedByOthers", in.PruEducatedByOthersCodes},
			{"section41Approval", in.Section41ApprovalCodes},
			{"senProvisions", in.SenProvisionCodes},
			{"resourcedProvisionType", in.ResourcedProvisionTypeCodes},
			{"boardingEstablishment", in.BoardingEstablishmentCodes},
			{"region", in.RegionCodes},
			{"district", in.DistrictCodes},
			{"ward", in.WardCodes},
			{"constituency", in.ConstituencyCodes},
			{"urbanRural", in.UrbanRuralCodes},
			{"msoa", in.MsoaCodes},
			{"lsoa", in.LsoaCodes},
			{"previousLocalAuthority", in.PreviousLocalAuthorityCodes},
			{"qualityAssuranceBody", in.QualityAssuranceBodyCodes},
			{"accreditation", in.AccreditationCodes},
		}),
	}
}

// groupFilter is like establishmentFilter.
func groupFilter(text *string, given *model.GroupFilter) search.GroupFilter {
	in := valueOrZero(given)
	filter := search.GroupFilter{
		Text: valueOrZero(text), IsOpen: in.IsOpen, UIDs: in.Uids, OpenDate: in.OpenDate,
		Codes:                  givenCodes([]namedCodes{{"type", in.TypeCodes}, {"status", in.StatusCodes}}),
		NumberOfEstablishments: in.NumberOfEstablishments, NumberOfPupils: in.NumberOfPupils,
		Not: negated(in.Not, groupFilter), HasNo: in.HasNo,
	}
	if in.HasMember != nil {
		filter.HasMember = new(establishmentFilter(nil, in.HasMember))
	}
	return filter
}

// governorFilter is like establishmentFilter.
func governorFilter(text *string, given *model.GovernorFilter) search.GovernorFilter {
	in := valueOrZero(given)
	return search.GovernorFilter{
		Text: valueOrZero(text), IncludeHistoric: valueOrZero(in.IncludeHistoric), IsCurrent: in.IsCurrent, IsUpcoming: in.IsUpcoming,
		AppointedDate: in.AppointedDate, URNs: in.Urns, UIDs: in.Uids,
		Organisation: valueOrZero(in.Organisation), OrganisationKind: search.OrganisationKind(valueOrZero(in.OrganisationKind)),
		LocalAuthorityCodes: in.LocalAuthorityCodes, EstablishmentTypeCodes: in.EstablishmentTypeCodes, GroupTypeCodes: in.GroupTypeCodes,
		Codes: givenCodes([]namedCodes{{"role", in.RoleCodes}, {"appointingBody", in.AppointingBodyCodes}}),
		Not:   negated(in.Not, governorFilter), HasNo: in.HasNo,
	}
}

func negated[Input, Filter any](inputs []*Input, convert func(*string, *Input) Filter) (filters []Filter) {
	for _, in := range inputs {
		filters = append(filters, convert(nil, in))
	}
	return filters
}

type namedCodes struct {
	field string
	codes []string
}

func givenCodes(lists []namedCodes) (byField map[string][]string) {
	for _, list := range lists {
		if len(list.codes) == 0 {
			continue
		}
		if byField == nil {
			byField = map[string][]string{}
		}
		byField[list.field] = list.codes
	}
	return byField
}

func valueOrZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}
