package rest

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/gias-register/gias/internal/register"
)

var field = register.EstablishmentField

// property is a member of an Establishment. It also names the search filters on its field.
type property struct {
	name  string
	field *register.Field
}

var properties = []property{
	{"urn", field.URN}, {"localAuthorityId", field.LocalAuthority},
	{"establishmentNumber", field.EstablishmentNumber}, {"name", field.Name}, {"statusId", field.Status},
	{"reasonEstablishmentOpenedId", field.ReasonOpened}, {"reasonEstablishmentClosedId", field.ReasonClosed},
	{"openDate", field.OpenDate}, {"closeDate", field.CloseDate},
	{"accreditationExpiryDate", field.AccreditationExpiryDate}, {"educationPhaseId", field.Phase},
	{"statutoryLowAge", field.StatutoryLowAge}, {"statutoryHighAge", field.StatutoryHighAge},
	{"provisionBoardingId", field.Boarders}, {"provisionNurseryId", field.NurseryProvision},
	{"provisionOfficialSixthFormId", field.SixthForm}, {"genderId", field.Gender},
	{"religiousCharacterId", field.ReligiousCharacter}, {"religiousEthosId", field.ReligiousEthos},
	{"dioceseId", field.Diocese}, {"admissionsPolicyId", field.AdmissionsPolicy}, {"capacity", field.Capacity},
	{"provisionSpecialClassesId", field.SpecialClasses}, {"numberOfPupilsOnRoll", field.NumberOfPupils},
	{"UKPRN", field.UKPRN}, {"lastChangedDate", field.LastChangedDate}, {"address_Line1", field.Street},
	{"address_Line2", field.Locality}, {"address_Line3", field.Address3}, {"address_CityOrTown", field.Town},
	{"address_CountyId", field.County}, {"address_CountryId", field.Country}, {"address_Locality", field.Locality},
	{"address_PostCode", field.Postcode}, {"address_UPRN", field.UPRN}, {"headFirstName", field.HeadFirstName},
	{"headLastName", field.HeadLastName}, {"headTitleId", field.HeadTitle},
	{"headPreferredJobTitle", field.HeadJobTitle}, {"contact_TelephoneNumber", field.Telephone},
	{"contact_WebsiteAddress", field.Website}, {"typeId", field.Type}, {"easting", field.Easting},
	{"northing", field.Northing}, {"establishmentTypeGroupId", field.TypeGroup},
	{"ofstedRatingId", field.OfstedRating}, {"ofstedInspectionDate", field.OfstedInspectionDate},
	{"inspectorateId", field.Inspectorate}, {"section41ApprovedId", field.Section41Approval},
	{"proprietorBodyName", field.ProprietorName}, {"SENStat", field.SenPupilsWithStatement},
	{"SENNoStat", field.SenPupilsWithoutStatement}, {"SEN1Ids", field.SenProvisions},
	{"teenageMothersProvisionId", field.TeenageMothers}, {"teenageMothersCapacity", field.TeenageMothersPlaces},
	{"childcareFacilitiesId", field.ChildcareFacilities}, {"PRUSENId", field.PruSenProvision},
	{"PRUEBDId", field.PruEbdProvision}, {"placesPRU", field.PruPlaces},
	{"pruFulltimeProvisionId", field.PruFullTimeProvision}, {"pruEducatedByOthersId", field.PruEducatedByOthers},
	{"typeOfResourcedProvisionId", field.ResourcedProvisionType},
	{"resourcedProvisionOnRoll", field.ResourcedProvisionOnRoll},
	{"resourcedProvisionCapacity", field.ResourcedProvisionCapacity}, {"governmentOfficeRegionId", field.Region},
	{"administrativeDistrictId", field.District}, {"administrativeWardId", field.Ward},
	{"parliamentaryConstituencyId", field.Constituency}, {"urbanRuralId", field.UrbanRural}, {"MSOAId", field.MSOA},
	{"LSOAId", field.LSOA}, {"furtherEducationTypeId", field.FurtherEducationType},
	{"senUnitOnRoll", field.SenUnitOnRoll}, {"senUnitCapacity", field.SenUnitCapacity},
	{"bsoInspectorateId", field.BsoInspectorate}, {"bsoInspectorateReportUrl", field.InspectorateReport},
	{"bsoDateOfLastInspectionVisit", field.LastInspectionDate},
	{"bsoDateOfNextInspectionVisit", field.NextInspectionDate}, {"lastUpdatedUtc", field.LastChangedDate},
	{"helpdeskPreviousLocalAuthorityId", field.PreviousLocalAuthority},
	{"helpdeskPreviousEstablishmentNumber", field.PreviousEstablishmentNumber},
	{"freeSchoolMealsNumber", field.FreeSchoolMealsPupils},
	{"freeSchoolMealsPercentage", field.FreeSchoolMealsPercentage},
	{"qualityAssuranceBodyNameId", field.QualityAssuranceBody},
	{"qualityAssuranceBodyReport", field.QualityAssuranceReport},
	{"companiesHouseNumber", field.CompaniesHouseNumber}, {"establishmentAccreditedId", field.Accreditation},
}

// The register does not hold these, or keeps them from the public, so they are always null or false.
var (
	nullProperties = strings.Fields(`
		ccLAContactDetail governanceModeId iebtDetail headAppointmentDate headEmailAddress contact_EmailAddress
		contact_FaxNumber contactAlt_TelephoneNumber contactAlt_EmailAddress contactAlt_WebsiteAddress
		contactAlt_FaxNumber GSSLAId ccGovernanceId ccGovernanceDetail ccOperationalHoursId ccPhaseTypeId ccGroupLeadId
		ccDisadvantagedAreaId ccDirectProvisionOfEarlyYearsId ccDeliveryModelId ccUnder5YearsOfAgeCount rscRegionId
		createdUtc helpdeskNotes helpdeskLastUpdate helpdeskTrigger1 confirmationUpToDate_LastConfirmationDate
		confirmationUpToDateGovernance_LastConfirmationDate`)
	falseProperties = strings.Fields(`
		confirmationUpToDateRequired confirmationUpToDateGovernanceRequired urgentConfirmationUpToDateRequired
		urgentConfirmationUpToDateGovernanceRequired`)
)

// Establishment is a record in the old service's shape.
type Establishment struct {
	record *register.Establishment
	codes  *register.Codes
}

// LatLon is a position in WGS 84.
type LatLon struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

func latLonOf(location *register.Location) *LatLon {
	if location == nil {
		return nil
	}
	return &LatLon{Latitude: location.Latitude(), Longitude: location.Longitude()}
}

// MarshalJSON implements [json.Marshaler].
func (e Establishment) MarshalJSON() ([]byte, error) {
	position, err := json.Marshal(latLonOf(e.record.Location()))
	out := append([]byte(`{"additionalAddresses":[],"latLon":`), position...)
	add := func(name, value string) { out = append(out, `,"`+name+`":`+value...) }

	values := e.record.Values()
	for _, p := range properties {
		add(p.name, e.encode(p.field, values.Get(p.field)))
	}
	for _, name := range nullProperties {
		add(name, "null")
	}
	for _, name := range falseProperties {
		add(name, "false")
	}
	return append(out, '}'), err
}

func (e Establishment) encode(f *register.Field, value string) string {
	switch {
	case value == "" && f.Type != register.TypeCodes:
		return "null"
	case f.List != nil:
		var ids []string
		for _, code := range register.SplitCodes(value) {
			ids = append(ids, strconv.Itoa(*idOf(e.codes.Resolve(f.List, code))))
		}
		if f.Type == register.TypeCode {
			return ids[0]
		}
		return "[" + strings.Join(ids, ",") + "]"
	case f.Type == register.TypeInteger || f.Type == register.TypeDecimal:
		return value
	case f.Type == register.TypeDate:
		value = *midnight(new(register.Date(value)))
	}
	quoted, _ := json.Marshal(value) // Text always encodes.
	return string(quoted)
}

func establishmentSchema() (*jsonschema.Schema, error) {
	position, err := jsonschema.For[*LatLon](nil)
	schema := &jsonschema.Schema{Type: "object", AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}}
	schema.Properties = map[string]*jsonschema.Schema{}
	add := func(name string, member *jsonschema.Schema) {
		schema.Properties[name], schema.Required = member, append(schema.Required, name)
	}
	add("additionalAddresses", &jsonschema.Schema{Type: "array", MaxItems: new(0)})
	add("latLon", position)
	for _, p := range properties {
		member := &jsonschema.Schema{Types: []string{"string", "null"}, Description: p.field.Label + "."}
		switch p.field.Type {
		case register.TypeInteger, register.TypeCode:
			member.Types[0] = "integer"
		case register.TypeDecimal:
			member.Types[0] = "number"
		case register.TypeCodes:
			member.Types, member.Type, member.Items = nil, "array", &jsonschema.Schema{Type: "integer"}
		case register.TypeDate:
			member.Pattern = `^\d{4}-\d\d-\d\dT00:00:00$`
		}
		if p.field.List != nil {
			member.Description += " See lookup/" + p.field.List.Name + "."
		}
		add(p.name, member)
	}
	for _, name := range nullProperties {
		add(name, &jsonschema.Schema{Type: "null"})
	}
	for _, name := range falseProperties {
		add(name, &jsonschema.Schema{Type: "boolean"})
	}
	return schema, err
}
