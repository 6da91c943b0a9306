package register

import "fmt"

var (
	address   = &Part{Name: "address", Type: "Address", Doc: "A postal address."}
	geography = &Part{Name: "geography", Type: "Geography", Doc: "The administrative and statistical areas that contain a place."}
	location  = &Part{Name: "location", Type: "Location", Doc: "A position on the map.", Optional: true}
)

const fromMemberships = "Taken from the establishment's memberships or, if it has never had one of this kind, from the official file."

// Establishments holds schools, colleges, universities and children's centres.
var Establishments = declare(
	Table{
		Name: "establishment", Type: "Establishment", Kind: "ESTABLISHMENT", KeyFields: 1,
		Cache: "establishment_cache", View: "vw_establishment_cache_public",
		Doc: "A school, college, university or children's centre.",
	},
	plain("urn", "URN", TypeInteger, "URN").required().
		doc("The unique reference number, which is the only key. A school gets a new one when it becomes an academy."),
	plain("name", "Name", TypeText, "EstablishmentName").required().doc("Many establishments share a name."),
	pair("localAuthority", "Local authority", LocalAuthorities, "LA").of(dfeNumber),
	plain("establishmentNumber", "Establishment number", TypeInteger, "EstablishmentNumber").of(dfeNumber).upTo(9999).
		doc("The second half of the DfE number."),
	plain("ukprn", "UKPRN", TypeInteger, "UKPRN").upTo(99999999).
		doc("The UK provider reference number. A few are shared by several establishments."),
	pair("type", "Type", EstablishmentTypes, "TypeOfEstablishment"),
	pair("typeGroup", "Type group", EstablishmentTypeGroups, "EstablishmentTypeGroup").derived(),
	pair("status", "Status", EstablishmentStatuses, "EstablishmentStatus").
		doc("Two statuses mean that an establishment is operating: `isOpen` covers both."),
	pair("reasonOpened", "Reason for opening", ReasonsOpened, "ReasonEstablishmentOpened").of(opening),
	plain("openDate", "Open date", TypeDate, "OpenDate").of(opening),
	pair("reasonClosed", "Reason for closing", ReasonsClosed, "ReasonEstablishmentClosed").of(closure),
	plain("closeDate", "Close date", TypeDate, "CloseDate").of(closure),
	pair("phase", "Phase of education", Phases, "PhaseOfEducation"),
	plain("statutoryLowAge", "Lowest age", TypeInteger, "StatutoryLowAge").of(ageRange).upTo(99),
	plain("statutoryHighAge", "Highest age", TypeInteger, "StatutoryHighAge").of(ageRange).upTo(99).placeholder("99").
		doc("Null where there is no upper limit."),
	pair("boarders", "Boarders", BoardingProvisions, "Boarders"),
	named("nurseryProvision", "Nursery provision", NurseryProvisions, "NurseryProvision"),
	pair("sixthForm", "Sixth form", SixthFormProvisions, "OfficialSixthForm"),
	pair("gender", "Gender of entry", Genders, "Gender"),
	pair("religiousCharacter", "Religious character", ReligiousCharacters, "ReligiousCharacter"),
	named("religiousEthos", "Religious ethos", ReligiousEthoses, "ReligiousEthos"),
	pair("diocese", "Diocese", Dioceses, "Diocese"),
	pair("admissionsPolicy", "Admissions policy", AdmissionsPolicies, "AdmissionsPolicy"),
	plain("capacity", "Capacity", TypeInteger, "SchoolCapacity").doc("The number of pupil places."),
	pair("specialClasses", "Special classes", SpecialClassProvisions, "SpecialClasses"),

	plain("censusDate", "Census date", TypeDate, "CensusDate").of(census).doc("The day on which pupils were last counted."),
	plain("numberOfPupils", "Number of pupils", TypeInteger, "NumberOfPupils").of(census),
	plain("numberOfBoys", "Number of boys", TypeInteger, "NumberOfBoys").of(census),
	plain("numberOfGirls", "Number of girls", TypeInteger, "NumberOfGirls").of(census),
	plain("freeSchoolMealsPupils", "Pupils eligible for free school meals", TypeInteger, "FSM").of(census),
	plain("freeSchoolMealsPercentage", "Percentage eligible for free school meals", TypeDecimal, "PercentageFSM").of(census).upTo(100),

	pair("trustFlag", "Kind of trust", TrustFlags, "TrustSchoolFlag").derived().resolved().doc(fromMemberships),
	plain("trustUid", "Trust UID", TypeInteger, "Trusts (code)").derived().resolved().doc(fromMemberships),
	plain("trustName", "Trust name", TypeText, "Trusts (name)").derived().resolved().doc(fromMemberships),
	named("sponsorFlag", "Sponsorship", SponsorFlags, "SchoolSponsorFlag").placeholder("-").derived().resolved().doc(fromMemberships),
	plain("sponsorName", "Sponsor name", TypeText, "SchoolSponsors (name)").derived().resolved().doc(fromMemberships),
	named("federationFlag", "Federation status", FederationFlags, "FederationFlag").placeholder("-").derived().resolved().doc(fromMemberships),
	plain("federationUid", "Federation UID", TypeInteger, "Federations (code)").derived().resolved().doc(fromMemberships),
	plain("federationName", "Federation name", TypeText, "Federations (name)").derived().resolved().doc(fromMemberships),

	plain("feheIdentifier", "Further or higher education identifier", TypeText, "FEHEIdentifier"),
	named("furtherEducationType", "Type of further education", FurtherEducationTypes, "FurtherEducationType"),
	plain("lastChangedDate", "Last changed", TypeDate, "LastChangedDate").derived().
		doc("The day on which the record was last changed or confirmed, here or in the official service."),

	plain("street", "Street", TypeText, "Street").of(postal).in(address),
	plain("locality", "Locality", TypeText, "Locality").of(postal).in(address),
	plain("address3", "Third address line", TypeText, "Address3").of(postal).in(address),
	plain("town", "Town", TypeText, "Town").of(postal).in(address),
	named("county", "County", Counties, "County").of(postal).in(address),
	plain("postcode", "Postcode", TypePostcode, "Postcode").of(postal).in(address),
	named("country", "Country", Countries, "Country").of(postal).in(address),
	plain("uprn", "UPRN", TypeDigits, "UPRN").of(postal).in(address).doc("The unique property reference number."),
	plain("siteName", "Site name", TypeText, "SiteName").of(postal).in(address),
	plain("website", "Website", TypeURL, "SchoolWebsite").doc("An absolute http or https URL."),
	plain("telephone", "Telephone", TypeTelephone, "TelephoneNum"),

	named("headTitle", "Head's title", Titles, "HeadTitle").of(head),
	plain("headFirstName", "Head's first name", TypeText, "HeadFirstName").of(head),
	plain("headLastName", "Head's last name", TypeText, "HeadLastName").of(head),
	plain("headJobTitle", "Head's job title", TypeText, "HeadPreferredJobTitle").of(head),
	plain("proprietorName", "Proprietor's name", TypeText, "PropsName").doc("The owner of an independent school."),

	named("inspectorate", "Inspectorate", Inspectorates, "InspectorateName"),
	named("bsoInspectorate", "Inspectorate of British schools overseas", BSOInspectorates, "BSOInspectorateName"),
	plain("inspectorateReport", "Inspectorate's report", TypeText, "InspectorateReport"),
	plain("lastInspectionDate", "Last inspection visit", TypeDate, "DateOfLastInspectionVisit"),
	plain("nextInspectionDate", "Next inspection visit", TypeDate, "NextInspectionVisit"),
	named("ofstedRating", "Ofsted rating", OfstedRatings, "OfstedRating").of(ofstedResult).doc("Official files have not carried this since 2025."),
	plain("ofstedInspectionDate", "Last Ofsted inspection", TypeDate, "OfstedLastInsp").of(ofstedResult).doc("Official files have not carried this since 2025."),

	named("teenageMothers", "Provision for teenage mothers", TeenageMotherProvisions, "TeenMoth"),
	plain("teenageMothersPlaces", "Places for teenage mothers", TypeInteger, "TeenMothPlaces"),
	named("childcareFacilities", "Childcare facilities", ChildcareFacilities, "CCF"),
	named("pruSenProvision", "Pupil referral unit's provision for SEN", PRUSENProvisions, "SENPRU"),
	named("pruEbdProvision", "Pupil referral unit's provision for behavioural difficulties", PRUEBDProvisions, "EBD"),
	plain("pruPlaces", "Pupil referral unit's places", TypeInteger, "PlacesPRU"),
	named("pruFullTimeProvision", "Pupil referral unit's full-time provision", PRUFullTimeProvisions, "FTProv"),
	named("pruEducatedByOthers", "Pupil referral unit's use of other providers", PRUEducatedByOthers, "EdByOther"),
	named("section41Approval", "Section 41 approval", Section41Approvals, "Section41Approved").
		doc("Approval of an independent special institution under the Children and Families Act 2014."),
	Field{Name: "senProvisions", Label: "SEN provision", Type: TypeCodes, List: SpecialEducationalNeeds, Headers: senHeaders()}.
		doc("The special educational needs provided for."),
	named("resourcedProvisionType", "Type of resourced provision", ResourcedProvisionTypes, "TypeOfResourcedProvision"),
	plain("resourcedProvisionOnRoll", "Pupils in resourced provision", TypeInteger, "ResourcedProvisionOnRoll"),
	plain("resourcedProvisionCapacity", "Capacity of resourced provision", TypeInteger, "ResourcedProvisionCapacity"),
	plain("senUnitOnRoll", "Pupils in the SEN unit", TypeInteger, "SenUnitOnRoll"),
	plain("senUnitCapacity", "Capacity of the SEN unit", TypeInteger, "SenUnitCapacity"),
	plain("senPupilsWithStatement", "SEN pupils with a statement or plan", TypeInteger, "SENStat"),
	plain("senPupilsWithoutStatement", "SEN pupils without a statement or plan", TypeInteger, "SENNoStat"),
	named("boardingEstablishment", "Boarding establishment", BoardingEstablishments, "BoardingEstablishment"),

	pair("region", "Region", Regions, "GOR").in(geography),
	pair("district", "District", Districts, "DistrictAdministrative").in(geography),
	pair("ward", "Ward", Wards, "AdministrativeWard").in(geography),
	pair("constituency", "Parliamentary constituency", Constituencies, "ParliamentaryConstituency").in(geography),
	pair("urbanRural", "Urban or rural class", UrbanRuralClasses, "UrbanRural").in(geography),
	pair("msoa", "Middle layer super output area", MSOAs, "MSOA").in(geography),
	pair("lsoa", "Lower layer super output area", LSOAs, "LSOA").in(geography),
	plain("areasAreStale", "Areas are stale", TypeBoolean).in(geography).derived().
		doc("True if the postcode was changed to one that the postcode directory lacks, so that the areas and location may be those of the old address. Otherwise null."),
	plain("gssLocalAuthorityCode", "GSS code of the local authority", TypeText, "GSSLACode (name)").in(geography),
	plain("easting", "Easting", TypeInteger, "Easting").of(position).in(location).upTo(700000).placeholder("0").
		doc("Metres east on the British National Grid."),
	plain("northing", "Northing", TypeInteger, "Northing").of(position).in(location).upTo(1300000).placeholder("0").
		doc("Metres north on the British National Grid."),

	pair("previousLocalAuthority", "Previous local authority", LocalAuthorities, "PreviousLA"),
	plain("previousEstablishmentNumber", "Previous establishment number", TypeInteger, "PreviousEstablishmentNumber").upTo(9999),
	pair("qualityAssuranceBody", "Quality assurance body", QualityAssuranceBodies, "QABName"),
	plain("qualityAssuranceReport", "Quality assurance report", TypeText, "QABReport"),
	pair("accreditation", "Accreditation", Accreditations, "EstablishmentAccredited").doc("Applies to online providers."),
	plain("accreditationExpiryDate", "Accreditation expiry date", TypeDate, "AccreditationExpiryDate"),
	plain("companiesHouseNumber", "Companies House number", TypeCompanyNumber, "CHNumber"),

	plain("mainEmail", "Main email", TypeText, "MainEmail").private(),
	plain("alternativeEmail", "Alternative email", TypeText, "AlternativeEmail").private(),
)

func senHeaders() []string {
	headers := make([]string, 13)
	for i := range headers {
		headers[i] = fmt.Sprintf("SEN%d (name)", i+1)
	}
	return headers
}
