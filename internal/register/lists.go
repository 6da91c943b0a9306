package register

// List declares a code list. Its codes are data, held in [CodeEntries].
type List struct {
	Name string
	Doc  string
	// Width is the length to which numeric codes are padded with zeros, which spreadsheets drop.
	Width int
}

// The code lists.
var (
	LocalAuthorities        = &List{"local-authorities", "Local authorities, present and former", 3}
	EstablishmentTypes      = &List{"establishment-types", "Types of establishment", 2}
	EstablishmentTypeGroups = &List{"establishment-type-groups", "Families of establishment types", 0}
	EstablishmentStatuses   = &List{"establishment-statuses", "Statuses of an establishment", 0}
	ReasonsOpened           = &List{"reason-establishment-opened", "Reasons for opening", 2}
	ReasonsClosed           = &List{"reason-establishment-closed", "Reasons for closing", 2}
	Phases                  = &List{"education-phases", "Phases of education", 0}
	BoardingProvisions      = &List{"provision-boarding", "Kinds of boarding provision", 0}
	NurseryProvisions       = &List{"provision-nurseries", "Kinds of nursery provision", 0}
	SixthFormProvisions     = &List{"provision-official-sixth-forms", "Kinds of sixth form provision", 0}
	SpecialClassProvisions  = &List{"provision-special-classes", "Kinds of special class provision", 0}
	Genders                 = &List{"genders", "Genders of entry", 0}
	ReligiousCharacters     = &List{"religious-characters", "Designated religious characters", 2}
	ReligiousEthoses        = &List{"religious-ethos", "Religious ethoses", 0}
	Dioceses                = &List{"dioceses", "Dioceses", 4}
	AdmissionsPolicies      = &List{"admissions-policies", "Admissions policies", 0}
	TrustFlags              = &List{"trust-flags", "Kinds of support from a trust", 0}
	SponsorFlags            = &List{"sponsor-flags", "Whether a school has a sponsor", 0}
	FederationFlags         = &List{"federation-flags", "Whether a school is in a federation", 0}
	FurtherEducationTypes   = &List{"further-education-types", "Types of further education", 0}
	Counties                = &List{"counties", "Counties", 0}
	Countries               = &List{"nationalities", "Countries", 0}
	Titles                  = &List{"titles", "People's titles", 0}
	BSOInspectorates        = &List{"inspectorate-names", "Inspectorates of British schools overseas", 0}
	Inspectorates           = &List{"inspectorates", "Inspectorates", 0}
	TeenageMotherProvisions = &List{"teenage-mothers-provisions", "Kinds of provision for teenage mothers", 0}
	ChildcareFacilities     = &List{"childcare-facilities", "Kinds of childcare facilities", 0}
	PRUSENProvisions        = &List{"prusens", "Whether a pupil referral unit provides for SEN", 0}
	PRUEBDProvisions        = &List{"pruebds", "Whether a pupil referral unit provides for behavioural difficulties", 0}
	PRUFullTimeProvisions   = &List{"pru-fulltime-provisions", "Whether a pupil referral unit is full time", 0}
	PRUEducatedByOthers     = &List{"pru-educated-by-others", "Whether a pupil referral unit uses other providers", 0}
	Section41Approvals      = &List{"section41-approved", "States of approval under section 41", 0}
	SpecialEducationalNeeds = &List{"special-education-needs", "Special educational needs provided for", 0}
	ResourcedProvisionTypes = &List{"type-of-resourced-provisions", "Types of resourced provision", 0}
	BoardingEstablishments  = &List{"boarding-establishment", "Whether an establishment has boarders", 0}
	QualityAssuranceBodies  = &List{"quality-assurance-body-name", "Quality assurance bodies", 0}
	Accreditations          = &List{"establishment-accredited", "States of accreditation", 0}
	OfstedRatings           = &List{"ofsted-ratings", "Ofsted's overall ratings", 0}
	Regions                 = &List{"government-office-regions", "Regions", 0}
	Districts               = &List{"administrative-districts", "Local authority districts", 0}
	Wards                   = &List{"administrative-wards", "Electoral wards", 0}
	Constituencies          = &List{"parliamentary-constituencies", "Westminster constituencies", 0}
	UrbanRuralClasses       = &List{"urban-rural", "Urban and rural classes", 0}
	MSOAs                   = &List{"msoas", "Middle layer super output areas", 0}
	LSOAs                   = &List{"lsoas", "Lower layer super output areas", 0}
	GroupTypes              = &List{"group-types", "Types of group", 2}
	GroupStatuses           = &List{"group-statuses", "Statuses of a group", 0}
	LinkTypes               = &List{"establishment-link-types", "Types of link between establishments", 0}
	GroupLinkTypes          = &List{"group-link-types", "Types of link between groups", 0}
	GovernorRoles           = &List{"governor-roles", "Roles in governance", 0}
	AppointingBodies        = &List{"governor-appointing-bodies", "Ways of being appointed to govern", 0}
)

// Lists holds every list that a field uses, in the order of first use.
var Lists = func() []*List {
	var lists []*List
	seen := map[*List]bool{nil: true}
	for _, table := range Tables {
		for _, field := range table.Fields {
			if !seen[field.List] {
				seen[field.List] = true
				lists = append(lists, field.List)
			}
		}
	}
	return lists
}()

// ListNamed returns the list with that name, or nil.
func ListNamed(name string) *List {
	for _, list := range Lists {
		if list.Name == name {
			return list
		}
	}
	return nil
}
