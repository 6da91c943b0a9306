// Code generated from the field catalogue. DO NOT EDIT.

package register

// CodeField gives each field of the code table a name that the compiler checks.
var CodeField = struct {
	ID         *Field
	List       *Field
	Code       *Field
	Name       *Field
	LegacyID   *Field
	ParentCode *Field
	IsRetired  *Field
}{
	ID:         TableNamed("code").Field("id"),
	List:       TableNamed("code").Field("list"),
	Code:       TableNamed("code").Field("code"),
	Name:       TableNamed("code").Field("name"),
	LegacyID:   TableNamed("code").Field("legacyId"),
	ParentCode: TableNamed("code").Field("parentCode"),
	IsRetired:  TableNamed("code").Field("isRetired"),
}

// EstablishmentField gives each field of the establishment table a name that the compiler checks.
var EstablishmentField = struct {
	URN                         *Field
	Name                        *Field
	LocalAuthority              *Field
	EstablishmentNumber         *Field
	UKPRN                       *Field
	Type                        *Field
	TypeGroup                   *Field
	Status                      *Field
	ReasonOpened                *Field
	OpenDate                    *Field
	ReasonClosed                *Field
	CloseDate                   *Field
	Phase                       *Field
	StatutoryLowAge             *Field
	StatutoryHighAge            *Field
	Boarders                    *Field
	NurseryProvision            *Field
	SixthForm                   *Field
	Gender                      *Field
	ReligiousCharacter          *Field
	ReligiousEthos              *Field
	Diocese                     *Field
	AdmissionsPolicy            *Field
	Capacity                    *Field
	SpecialClasses              *Field
	CensusDate                  *Field
	NumberOfPupils              *Field
	NumberOfBoys                *Field
	NumberOfGirls               *Field
	FreeSchoolMealsPupils       *Field
	FreeSchoolMealsPercentage   *Field
	TrustFlag                   *Field
	TrustUID                    *Field
	TrustName                   *Field
	SponsorFlag                 *Field
	SponsorName                 *Field
	FederationFlag              *Field
	FederationUID               *Field
	FederationName              *Field
	FeheIdentifier              *Field
	FurtherEducationType        *Field
	LastChangedDate             *Field
	Street                      *Field
	Locality                    *Field
	Address3                    *Field
	Town                        *Field
	County                      *Field
	Postcode                    *Field
	Country                     *Field
	UPRN                        *Field
	SiteName                    *Field
	Website                     *Field
	Telephone                   *Field
	HeadTitle                   *Field
	HeadFirstName               *Field
	HeadLastName                *Field
	HeadJobTitle                *Field
	ProprietorName              *Field
	Inspectorate                *Field
	BsoInspectorate             *Field
	InspectorateReport          *Field
	LastInspectionDate          *Field
	NextInspectionDate          *Field
	OfstedRating                *Field
	OfstedInspectionDate        *Field
	TeenageMothers              *Field
	TeenageMothersPlaces        *Field
	ChildcareFacilities         *Field
	PruSenProvision             *Field
	PruEbdProvision             *Field
	PruPlaces                   *Field
	PruFullTimeProvision        *Field
	PruEducatedByOthers         *Field
	Section41Approval           *Field
	SenProvisions               *Field
	ResourcedProvisionType      *Field
	ResourcedProvisionOnRoll    *Field
	ResourcedProvisionCapacity  *Field
	SenUnitOnRoll               *Field
	SenUnitCapacity             *Field
	SenPupilsWithStatement      *Field
	SenPupilsWithoutStatement   *Field
	BoardingEstablishment       *Field
	Region                      *Field
	District                    *Field
	Ward                        *Field
	Constituency                *Field
	UrbanRural                  *Field
	MSOA                        *Field
	LSOA                        *Field
	AreasAreStale               *Field
	GssLocalAuthorityCode       *Field
	Easting                     *Field
	Northing                    *Field
	PreviousLocalAuthority      *Field
	PreviousEstablishmentNumber *Field
	QualityAssuranceBody        *Field
	QualityAssuranceReport      *Field
	Accreditation               *Field
	AccreditationExpiryDate     *Field
	CompaniesHouseNumber        *Field
	MainEmail                   *Field
	AlternativeEmail            *Field
}{
	URN:                         TableNamed("establishment").Field("urn"),
	Name:                        TableNamed("establishment").Field("name"),
	LocalAuthority:              TableNamed("establishment").Field("localAuthority"),
	EstablishmentNumber:         TableNamed("establishment").Field("establishmentNumber"),
	UKPRN:                       TableNamed("establishment").Field("ukprn"),
	Type:                        TableNamed("establishment").Field("type"),
	TypeGroup:                   TableNamed("establishment").Field("typeGroup"),
	Status:                      TableNamed("establishment").Field("status"),
	ReasonOpened:                TableNamed("establishment").Field("reasonOpened"),
	OpenDate:                    TableNamed("establishment").Field("openDate"),
	ReasonClosed:                TableNamed("establishment").Field("reasonClosed"),
	CloseDate:                   TableNamed("establishment").Field("closeDate"),
	Phase:                       TableNamed("establishment").Field("phase"),
	StatutoryLowAge:             TableNamed("establishment").Field("statutoryLowAge"),
	StatutoryHighAge:            TableNamed("establishment").Field("statutoryHighAge"),
	Boarders:                    TableNamed("establishment").Field("boarders"),
	NurseryProvision:            TableNamed("establishment").Field("nurseryProvision"),
	SixthForm:                   TableNamed("establishment").Field("sixthForm"),
	Gender:                      TableNamed("establishment").Field("gender"),
	ReligiousCharacter:          TableNamed("establishment").Field("religiousCharacter"),
	ReligiousEthos:              TableNamed("establishment").Field("religiousEthos"),
	Diocese:                     TableNamed("establishment").Field("diocese"),
	AdmissionsPolicy:            TableNamed("establishment").Field("admissionsPolicy"),
	Capacity:                    TableNamed("establishment").Field("capacity"),
	SpecialClasses:              TableNamed("establishment").Field("specialClasses"),
	CensusDate:                  TableNamed("establishment").Field("censusDate"),
	NumberOfPupils:              TableNamed("establishment").Field("numberOfPupils"),
	NumberOfBoys:                TableNamed("establishment").Field("numberOfBoys"),
	NumberOfGirls:               TableNamed("establishment").Field("numberOfGirls"),
	FreeSchoolMealsPupils:       TableNamed("establishment").Field("freeSchoolMealsPupils"),
	FreeSchoolMealsPercentage:   TableNamed("establishment").Field("freeSchoolMealsPercentage"),
	TrustFlag:                   TableNamed("establishment").Field("trustFlag"),
	TrustUID:                    TableNamed("establishment").Field("trustUid"),
	TrustName:                   TableNamed("establishment").Field("trustName"),
	SponsorFlag:                 TableNamed("establishment").Field("sponsorFlag"),
	SponsorName:                 TableNamed("establishment").Field("sponsorName"),
	FederationFlag:              TableNamed("establishment").Field("federationFlag"),
	FederationUID:               TableNamed("establishment").Field("federationUid"),
	FederationName:              TableNamed("establishment").Field("federationName"),
	FeheIdentifier:              TableNamed("establishment").Field("feheIdentifier"),
	FurtherEducationType:        TableNamed("establishment").Field("furtherEducationType"),
	LastChangedDate:             TableNamed("establishment").Field("lastChangedDate"),
	Street:                      TableNamed("establishment").Field("street"),
	Locality:                    TableNamed("establishment").Field("locality"),
	Address3:                    TableNamed("establishment").Field("address3"),
	Town:                        TableNamed("establishment").Field("town"),
	County:                      TableNamed("establishment").Field("county"),
	Postcode:                    TableNamed("establishment").Field("postcode"),
	Country:                     TableNamed("establishment").Field("country"),
	UPRN:                        TableNamed("establishment").Field("uprn"),
	SiteName:                    TableNamed("establishment").Field("siteName"),
	Website:                     TableNamed("establishment").Field("website"),
	Telephone:                   TableNamed("establishment").Field("telephone"),
	HeadTitle:                   TableNamed("establishment").Field("headTitle"),
	HeadFirstName:               TableNamed("establishment").Field("headFirstName"),
	HeadLastName:                TableNamed("establishment").Field("headLastName"),
	HeadJobTitle:                TableNamed("establishment").Field("headJobTitle"),
	ProprietorName:              TableNamed("establishment").Field("proprietorName"),
	Inspectorate:                TableNamed("establishment").Field("inspectorate"),
	BsoInspectorate:             TableNamed("establishment").Field("bsoInspectorate"),
	InspectorateReport:          TableNamed("establishment").Field("inspectorateReport"),
	LastInspectionDate:          TableNamed("establishment").Field("lastInspectionDate"),
	NextInspectionDate:          TableNamed("establishment").Field("nextInspectionDate"),
	OfstedRating:                TableNamed("establishment").Field("ofstedRating"),
	OfstedInspectionDate:        TableNamed("establishment").Field("ofstedInspectionDate"),
	TeenageMothers:              TableNamed("establishment").Field("teenageMothers"),
	TeenageMothersPlaces:        TableNamed("establishment").Field("teenageMothersPlaces"),
	ChildcareFacilities:         TableNamed("establishment").Field("childcareFacilities"),
	PruSenProvision:             TableNamed("establishment").Field("pruSenProvision"),
	PruEbdProvision:             TableNamed("establishment").Field("pruEbdProvision"),
	PruPlaces:                   TableNamed("establishment").Field("pruPlaces"),
	PruFullTimeProvision:        TableNamed("establishment").Field("pruFullTimeProvision"),
	PruEducatedByOthers:         TableNamed("establishment").Field("pruEducatedByOthers"),
	Section41Approval:           TableNamed("establishment").Field("section41Approval"),
	SenProvisions:               TableNamed("establishment").Field("senProvisions"),
	ResourcedProvisionType:      TableNamed("establishment").Field("resourcedProvisionType"),
	ResourcedProvisionOnRoll:    TableNamed("establishment").Field("resourcedProvisionOnRoll"),
	ResourcedProvisionCapacity:  TableNamed("establishment").Field("resourcedProvisionCapacity"),
	SenUnitOnRoll:               TableNamed("establishment").Field("senUnitOnRoll"),
	SenUnitCapacity:             TableNamed("establishment").Field("senUnitCapacity"),
	SenPupilsWithStatement:      TableNamed("establishment").Field("senPupilsWithStatement"),
	SenPupilsWithoutStatement:   TableNamed("establishment").Field("senPupilsWithoutStatement"),
	BoardingEstablishment:       TableNamed("establishment").Field("boardingEstablishment"),
	Region:                      TableNamed("establishment").Field("region"),
	District:                    TableNamed("establishment").Field("district"),
	Ward:                        TableNamed("establishment").Field("ward"),
	Constituency:                TableNamed("establishment").Field("constituency"),
	UrbanRural:                  TableNamed("establishment").Field("urbanRural"),
	MSOA:                        TableNamed("establishment").Field("msoa"),
	LSOA:                        TableNamed("establishment").Field("lsoa"),
	AreasAreStale:               TableNamed("establishment").Field("areasAreStale"),
	GssLocalAuthorityCode:       TableNamed("establishment").Field("gssLocalAuthorityCode"),
	Easting:                     TableNamed("establishment").Field("easting"),
	Northing:                    TableNamed("establishment").Field("northing"),
	PreviousLocalAuthority:      TableNamed("establishment").Field("previousLocalAuthority"),
	PreviousEstablishmentNumber: TableNamed("establishment").Field("previousEstablishmentNumber"),
	QualityAssuranceBody:        TableNamed("establishment").Field("qualityAssuranceBody"),
	QualityAssuranceReport:      TableNamed("establishment").Field("qualityAssuranceReport"),
	Accreditation:               TableNamed("establishment").Field("accreditation"),
	AccreditationExpiryDate:     TableNamed("establishment").Field("accreditationExpiryDate"),
	CompaniesHouseNumber:        TableNamed("establishment").Field("companiesHouseNumber"),
	MainEmail:                   TableNamed("establishment").Field("mainEmail"),
	AlternativeEmail:            TableNamed("establishment").Field("alternativeEmail"),
}

// GroupField gives each field of the establishment_group table a name that the compiler checks.
var GroupField = struct {
	UID                  *Field
	Name                 *Field
	GroupID              *Field
	Type                 *Field
	Status               *Field
	CompaniesHouseNumber *Field
	UKPRN                *Field
	OpenDate             *Field
	IncorporatedDate     *Field
	CloseDate            *Field
	Street               *Field
	Locality             *Field
	Address3             *Field
	Town                 *Field
	County               *Field
	Postcode             *Field
	HeadTitle            *Field
	HeadFirstName        *Field
	HeadLastName         *Field
	LocalAuthority       *Field
}{
	UID:                  TableNamed("establishment_group").Field("uid"),
	Name:                 TableNamed("establishment_group").Field("name"),
	GroupID:              TableNamed("establishment_group").Field("groupId"),
	Type:                 TableNamed("establishment_group").Field("type"),
	Status:               TableNamed("establishment_group").Field("status"),
	CompaniesHouseNumber: TableNamed("establishment_group").Field("companiesHouseNumber"),
	UKPRN:                TableNamed("establishment_group").Field("ukprn"),
	OpenDate:             TableNamed("establishment_group").Field("openDate"),
	IncorporatedDate:     TableNamed("establishment_group").Field("incorporatedDate"),
	CloseDate:            TableNamed("establishment_group").Field("closeDate"),
	Street:               TableNamed("establishment_group").Field("street"),
	Locality:             TableNamed("establishment_group").Field("locality"),
	Address3:             TableNamed("establishment_group").Field("address3"),
	Town:                 TableNamed("establishment_group").Field("town"),
	County:               TableNamed("establishment_group").Field("county"),
	Postcode:             TableNamed("establishment_group").Field("postcode"),
	HeadTitle:            TableNamed("establishment_group").Field("headTitle"),
	HeadFirstName:        TableNamed("establishment_group").Field("headFirstName"),
	HeadLastName:         TableNamed("establishment_group").Field("headLastName"),
	LocalAuthority:       TableNamed("establishment_group").Field("localAuthority"),
}

// MembershipField gives each field of the membership table a name that the compiler checks.
var MembershipField = struct {
	URN           *Field
	UID           *Field
	Spell         *Field
	JoinedDate    *Field
	LeftDate      *Field
	IsLeadCentre  *Field
	LeftDateBasis *Field
}{
	URN:           TableNamed("membership").Field("urn"),
	UID:           TableNamed("membership").Field("uid"),
	Spell:         TableNamed("membership").Field("spell"),
	JoinedDate:    TableNamed("membership").Field("joinedDate"),
	LeftDate:      TableNamed("membership").Field("leftDate"),
	IsLeadCentre:  TableNamed("membership").Field("isLeadCentre"),
	LeftDateBasis: TableNamed("membership").Field("leftDateBasis"),
}

// LinkField gives each field of the establishment_link table a name that the compiler checks.
var LinkField = struct {
	URN             *Field
	LinkedURN       *Field
	Type            *Field
	EstablishedDate *Field
}{
	URN:             TableNamed("establishment_link").Field("urn"),
	LinkedURN:       TableNamed("establishment_link").Field("linkedUrn"),
	Type:            TableNamed("establishment_link").Field("type"),
	EstablishedDate: TableNamed("establishment_link").Field("establishedDate"),
}

// GroupLinkField gives each field of the group_link table a name that the compiler checks.
var GroupLinkField = struct {
	UID             *Field
	LinkedUID       *Field
	Type            *Field
	EstablishedDate *Field
}{
	UID:             TableNamed("group_link").Field("uid"),
	LinkedUID:       TableNamed("group_link").Field("linkedUid"),
	Type:            TableNamed("group_link").Field("type"),
	EstablishedDate: TableNamed("group_link").Field("establishedDate"),
}

// GovernorField gives each field of the governor table a name that the compiler checks.
var GovernorField = struct {
	GID                *Field
	URN                *Field
	UID                *Field
	Role               *Field
	Title              *Field
	Forename           *Field
	MiddleName         *Field
	Surname            *Field
	AppointingBody     *Field
	AppointedDate      *Field
	TermEndDate        *Field
	IsCurrent          *Field
	SharedFromGID      *Field
	IsUpcoming         *Field
	IsEndedByClosure   *Field
	OriginalEndDate    *Field
	BirthDate          *Field
	Email              *Field
	Telephone          *Field
	HomePostcode       *Field
	PreviousTitle      *Field
	PreviousForename   *Field
	PreviousMiddleName *Field
	PreviousSurname    *Field
}{
	GID:                TableNamed("governor").Field("gid"),
	URN:                TableNamed("governor").Field("urn"),
	UID:                TableNamed("governor").Field("uid"),
	Role:               TableNamed("governor").Field("role"),
	Title:              TableNamed("governor").Field("title"),
	Forename:           TableNamed("governor").Field("forename"),
	MiddleName:         TableNamed("governor").Field("middleName"),
	Surname:            TableNamed("governor").Field("surname"),
	AppointingBody:     TableNamed("governor").Field("appointingBody"),
	AppointedDate:      TableNamed("governor").Field("appointedDate"),
	TermEndDate:        TableNamed("governor").Field("termEndDate"),
	IsCurrent:          TableNamed("governor").Field("isCurrent"),
	SharedFromGID:      TableNamed("governor").Field("sharedFromGid"),
	IsUpcoming:         TableNamed("governor").Field("isUpcoming"),
	IsEndedByClosure:   TableNamed("governor").Field("isEndedByClosure"),
	OriginalEndDate:    TableNamed("governor").Field("originalEndDate"),
	BirthDate:          TableNamed("governor").Field("birthDate"),
	Email:              TableNamed("governor").Field("email"),
	Telephone:          TableNamed("governor").Field("telephone"),
	HomePostcode:       TableNamed("governor").Field("homePostcode"),
	PreviousTitle:      TableNamed("governor").Field("previousTitle"),
	PreviousForename:   TableNamed("governor").Field("previousForename"),
	PreviousMiddleName: TableNamed("governor").Field("previousMiddleName"),
	PreviousSurname:    TableNamed("governor").Field("previousSurname"),
}

// Address is a part of a record, and has the whole record's row.
type Address struct{ Row }

// Street reads "Street".
func (r *Address) Street() *string { return optional(r.Row, r.named("street"), Row.Text) }

// Locality reads "Locality".
func (r *Address) Locality() *string { return optional(r.Row, r.named("locality"), Row.Text) }

// Address3 reads "Third address line".
func (r *Address) Address3() *string { return optional(r.Row, r.named("address3"), Row.Text) }

// Town reads "Town".
func (r *Address) Town() *string { return optional(r.Row, r.named("town"), Row.Text) }

// County reads "County".
func (r *Address) County() *Code { return r.Row.Code(r.named("county")) }

// Postcode reads "Postcode".
func (r *Address) Postcode() *string { return optional(r.Row, r.named("postcode"), Row.Text) }

// Country reads "Country".
func (r *Address) Country() *Code { return r.Row.Code(r.named("country")) }

// UPRN reads "UPRN".
func (r *Address) UPRN() *string { return optional(r.Row, r.named("uprn"), Row.Text) }

// SiteName reads "Site name".
func (r *Address) SiteName() *string { return optional(r.Row, r.named("siteName"), Row.Text) }

// Geography is a part of a record, and has the whole record's row.
type Geography struct{ Row }

// Region reads "Region".
func (r *Geography) Region() *Code { return r.Row.Code(r.named("region")) }

// District reads "District".
func (r *Geography) District() *Code { return r.Row.Code(r.named("district")) }

// Ward reads "Ward".
func (r *Geography) Ward() *Code { return r.Row.Code(r.named("ward")) }

// Constituency reads "Parliamentary constituency".
func (r *Geography) Constituency() *Code { return r.Row.Code(r.named("constituency")) }

// UrbanRural reads "Urban or rural class".
func (r *Geography) UrbanRural() *Code { return r.Row.Code(r.named("urbanRural")) }

// MSOA reads "Middle layer super output area".
func (r *Geography) MSOA() *Code { return r.Row.Code(r.named("msoa")) }

// LSOA reads "Lower layer super output area".
func (r *Geography) LSOA() *Code { return r.Row.Code(r.named("lsoa")) }

// AreasAreStale reads "Areas are stale".
func (r *Geography) AreasAreStale() *bool { return optional(r.Row, r.named("areasAreStale"), Row.Bool) }

// GssLocalAuthorityCode reads "GSS code of the local authority".
func (r *Geography) GssLocalAuthorityCode() *string {
	return optional(r.Row, r.named("gssLocalAuthorityCode"), Row.Text)
}

// Location is a part of a record, and has the whole record's row.
type Location struct{ Row }

// Easting reads "Easting".
func (r *Location) Easting() int { return r.Row.Int(r.named("easting")) }

// Northing reads "Northing".
func (r *Location) Northing() int { return r.Row.Int(r.named("northing")) }

// Establishment names the public fields of a row of the establishment table.
type Establishment struct{ Row }

// NewEstablishment gives a record its typed form.
func NewEstablishment(v Values, codes *Codes) *Establishment {
	return &Establishment{Pack(EstablishmentField.URN.Table, v, codes)}
}

// URN reads "URN".
func (r *Establishment) URN() int { return r.Row.Int(EstablishmentField.URN) }

// Name reads "Name".
func (r *Establishment) Name() string { return r.Row.Text(EstablishmentField.Name) }

// LocalAuthority reads "Local authority".
func (r *Establishment) LocalAuthority() *Code { return r.Row.Code(EstablishmentField.LocalAuthority) }

// EstablishmentNumber reads "Establishment number".
func (r *Establishment) EstablishmentNumber() *int {
	return optional(r.Row, EstablishmentField.EstablishmentNumber, Row.Int)
}

// UKPRN reads "UKPRN".
func (r *Establishment) UKPRN() *int { return optional(r.Row, EstablishmentField.UKPRN, Row.Int) }

// Type reads "Type".
func (r *Establishment) Type() *Code { return r.Row.Code(EstablishmentField.Type) }

// TypeGroup reads "Type group".
func (r *Establishment) TypeGroup() *Code { return r.Row.Code(EstablishmentField.TypeGroup) }

// Status reads "Status".
func (r *Establishment) Status() *Code { return r.Row.Code(EstablishmentField.Status) }

// ReasonOpened reads "Reason for opening".
func (r *Establishment) ReasonOpened() *Code { return r.Row.Code(EstablishmentField.ReasonOpened) }

// OpenDate reads "Open date".
func (r *Establishment) OpenDate() *Date {
	return optional(r.Row, EstablishmentField.OpenDate, Row.Date)
}

// ReasonClosed reads "Reason for closing".
func (r *Establishment) ReasonClosed() *Code { return r.Row.Code(EstablishmentField.ReasonClosed) }

// CloseDate reads "Close date".
func (r *Establishment) CloseDate() *Date {
	return optional(r.Row, EstablishmentField.CloseDate, Row.Date)
}

// Phase reads "Phase of education".
func (r *Establishment) Phase() *Code { return r.Row.Code(EstablishmentField.Phase) }

// StatutoryLowAge reads "Lowest age".
func (r *Establishment) StatutoryLowAge() *int {
	return optional(r.Row, EstablishmentField.StatutoryLowAge, Row.Int)
}

// StatutoryHighAge reads "Highest age".
func (r *Establishment) StatutoryHighAge() *int {
	return optional(r.Row, EstablishmentField.StatutoryHighAge, Row.Int)
}

// Boarders reads "Boarders".
func (r *Establishment) Boarders() *Code { return r.Row.Code(EstablishmentField.Boarders) }

// NurseryProvision reads "Nursery provision".
func (r *Establishment) NurseryProvision() *Code {
	return r.Row.Code(EstablishmentField.NurseryProvision)
}

// SixthForm reads "Sixth form".
func (r *Establishment) SixthForm() *Code { return r.Row.Code(EstablishmentField.SixthForm) }

// Gender reads "Gender of entry".
func (r *Establishment) Gender() *Code { return r.Row.Code(EstablishmentField.Gender) }

// ReligiousCharacter reads "Religious character".
func (r *Establishment) ReligiousCharacter() *Code {
	return r.Row.Code(EstablishmentField.ReligiousCharacter)
}

// ReligiousEthos reads "Religious ethos".
func (r *Establishment) ReligiousEthos() *Code { return r.Row.Code(EstablishmentField.ReligiousEthos) }

// Diocese reads "Diocese".
func (r *Establishment) Diocese() *Code { return r.Row.Code(EstablishmentField.Diocese) }

// AdmissionsPolicy reads "Admissions policy".
func (r *Establishment) AdmissionsPolicy() *Code {
	return r.Row.Code(EstablishmentField.AdmissionsPolicy)
}

// Capacity reads "Capacity".
func (r *Establishment) Capacity() *int { return optional(r.Row, EstablishmentField.Capacity, Row.Int) }

// SpecialClasses reads "Special classes".
func (r *Establishment) SpecialClasses() *Code { return r.Row.Code(EstablishmentField.SpecialClasses) }

// CensusDate reads "Census date".
func (r *Establishment) CensusDate() *Date {
	return optional(r.Row, EstablishmentField.CensusDate, Row.Date)
}

// NumberOfPupils reads "Number of pupils".
func (r *Establishment) NumberOfPupils() *int {
	return optional(r.Row, EstablishmentField.NumberOfPupils, Row.Int)
}

// NumberOfBoys reads "Number of boys".
func (r *Establishment) NumberOfBoys() *int {
	return optional(r.Row, EstablishmentField.NumberOfBoys, Row.Int)
}

// NumberOfGirls reads "Number of girls".
func (r *Establishment) NumberOfGirls() *int {
	return optional(r.Row, EstablishmentField.NumberOfGirls, Row.Int)
}

// FreeSchoolMealsPupils reads "Pupils eligible for free school meals".
func (r *Establishment) FreeSchoolMealsPupils() *int {
	return optional(r.Row, EstablishmentField.FreeSchoolMealsPupils, Row.Int)
}

// FreeSchoolMealsPercentage reads "Percentage eligible for free school meals".
func (r *Establishment) FreeSchoolMealsPercentage() *float64 {
	return optional(r.Row, EstablishmentField.FreeSchoolMealsPercentage, Row.Float)
}

// TrustFlag reads "Kind of trust".
func (r *Establishment) TrustFlag() *Code { return r.Row.Code(EstablishmentField.TrustFlag) }

// TrustUID reads "Trust UID".
func (r *Establishment) TrustUID() *int { return optional(r.Row, EstablishmentField.TrustUID, Row.Int) }

// TrustName reads "Trust name".
func (r *Establishment) TrustName() *string {
	return optional(r.Row, EstablishmentField.TrustName, Row.Text)
}

// SponsorFlag reads "Sponsorship".
func (r *Establishment) SponsorFlag() *Code { return r.Row.Code(EstablishmentField.SponsorFlag) }

// SponsorName reads "Sponsor name".
func (r *Establishment) SponsorName() *string {
	return optional(r.Row, EstablishmentField.SponsorName, Row.Text)
}

// FederationFlag reads "Federation status".
func (r *Establishment) FederationFlag() *Code { return r.Row.Code(EstablishmentField.FederationFlag) }

// FederationUID reads "Federation UID".
func (r *Establishment) FederationUID() *int {
	return optional(r.Row, EstablishmentField.FederationUID, Row.Int)
}

// FederationName reads "Federation name".
func (r *Establishment) FederationName() *string {
	return optional(r.Row, EstablishmentField.FederationName, Row.Text)
}

// FeheIdentifier reads "Further or higher education identifier".
func (r *Establishment) FeheIdentifier() *string {
	return optional(r.Row, EstablishmentField.FeheIdentifier, Row.Text)
}

// FurtherEducationType reads "Type of further education".
func (r *Establishment) FurtherEducationType() *Code {
	return r.Row.Code(EstablishmentField.FurtherEducationType)
}

// LastChangedDate reads "Last changed".
func (r *Establishment) LastChangedDate() *Date {
	return optional(r.Row, EstablishmentField.LastChangedDate, Row.Date)
}

// Website reads "Website".
func (r *Establishment) Website() *string {
	return optional(r.Row, EstablishmentField.Website, Row.Text)
}

// Telephone reads "Telephone".
func (r *Establishment) Telephone() *string {
	return optional(r.Row, EstablishmentField.Telephone, Row.Text)
}

// HeadTitle reads "Head's title".
func (r *Establishment) HeadTitle() *Code { return r.Row.Code(EstablishmentField.HeadTitle) }

// HeadFirstName reads "Head's first name".
func (r *Establishment) HeadFirstName() *string {
	return optional(r.Row, EstablishmentField.HeadFirstName, Row.Text)
}

// HeadLastName reads "Head's last name".
func (r *Establishment) HeadLastName() *string {
	return optional(r.Row, EstablishmentField.HeadLastName, Row.Text)
}

// HeadJobTitle reads "Head's job title".
func (r *Establishment) HeadJobTitle() *string {
	return optional(r.Row, EstablishmentField.HeadJobTitle, Row.Text)
}

// ProprietorName reads "Proprietor's name".
func (r *Establishment) ProprietorName() *string {
	return optional(r.Row, EstablishmentField.ProprietorName, Row.Text)
}

// Inspectorate reads "Inspectorate".
func (r *Establishment) Inspectorate() *Code { return r.Row.Code(EstablishmentField.Inspectorate) }

// BsoInspectorate reads "Inspectorate of British schools overseas".
func (r *Establishment) BsoInspectorate() *Code {
	return r.Row.Code(EstablishmentField.BsoInspectorate)
}

// InspectorateReport reads "Inspectorate's report".
func (r *Establishment) InspectorateReport() *string {
	return optional(r.Row, EstablishmentField.InspectorateReport, Row.Text)
}

// LastInspectionDate reads "Last inspection visit".
func (r *Establishment) LastInspectionDate() *Date {
	return optional(r.Row, EstablishmentField.LastInspectionDate, Row.Date)
}

// NextInspectionDate reads "Next inspection visit".
func (r *Establishment) NextInspectionDate() *Date {
	return optional(r.Row, EstablishmentField.NextInspectionDate, Row.Date)
}

// OfstedRating reads "Ofsted rating".
func (r *Establishment) OfstedRating() *Code { return r.Row.Code(EstablishmentField.OfstedRating) }

// OfstedInspectionDate reads "Last Ofsted inspection".
func (r *Establishment) OfstedInspectionDate() *Date {
	return optional(r.Row, EstablishmentField.OfstedInspectionDate, Row.Date)
}

// TeenageMothers reads "Provision for teenage mothers".
func (r *Establishment) TeenageMothers() *Code { return r.Row.Code(EstablishmentField.TeenageMothers) }

// TeenageMothersPlaces reads "Places for teenage mothers".
func (r *Establishment) TeenageMothersPlaces() *int {
	return optional(r.Row, EstablishmentField.TeenageMothersPlaces, Row.Int)
}

// ChildcareFacilities reads "Childcare facilities".
func (r *Establishment) ChildcareFacilities() *Code {
	return r.Row.Code(EstablishmentField.ChildcareFacilities)
}

// PruSenProvision reads "Pupil referral unit's provision for SEN".
func (r *Establishment) PruSenProvision() *Code {
	return r.Row.Code(EstablishmentField.PruSenProvision)
}

// PruEbdProvision reads "Pupil referral unit's provision for behavioural difficulties".
func (r *Establishment) PruEbdProvision() *Code {
	return r.Row.Code(EstablishmentField.PruEbdProvision)
}

// PruPlaces reads "Pupil referral unit's places".
func (r *Establishment) PruPlaces() *int {
	return optional(r.Row, EstablishmentField.PruPlaces, Row.Int)
}

// PruFullTimeProvision reads "Pupil referral unit's full-time provision".
func (r *Establishment) PruFullTimeProvision() *Code {
	return r.Row.Code(EstablishmentField.PruFullTimeProvision)
}

// PruEducatedByOthers reads "Pupil referral unit's use of other providers".
func (r *Establishment) PruEducatedByOthers() *Code {
	return r.Row.Code(EstablishmentField.PruEducatedByOthers)
}

// Section41Approval reads "Section 41 approval".
func (r *Establishment) Section41Approval() *Code {
	return r.Row.Code(EstablishmentField.Section41Approval)
}

// SenProvisions reads "SEN provision".
func (r *Establishment) SenProvisions() []*Code {
	return r.Row.allCodes(EstablishmentField.SenProvisions)
}

// ResourcedProvisionType reads "Type of resourced provision".
func (r *Establishment) ResourcedProvisionType() *Code {
	return r.Row.Code(EstablishmentField.ResourcedProvisionType)
}

// ResourcedProvisionOnRoll reads "Pupils in resourced provision".
func (r *Establishment) ResourcedProvisionOnRoll() *int {
	return optional(r.Row, EstablishmentField.ResourcedProvisionOnRoll, Row.Int)
}

// ResourcedProvisionCapacity reads "Capacity of resourced provision".
func (r *Establishment) ResourcedProvisionCapacity() *int {
	return optional(r.Row, EstablishmentField.ResourcedProvisionCapacity, Row.Int)
}

// SenUnitOnRoll reads "Pupils in the SEN unit".
func (r *Establishment) SenUnitOnRoll() *int {
	return optional(r.Row, EstablishmentField.SenUnitOnRoll, Row.Int)
}

// SenUnitCapacity reads "Capacity of the SEN unit".
func (r *Establishment) SenUnitCapacity() *int {
	return optional(r.Row, EstablishmentField.SenUnitCapacity, Row.Int)
}

// SenPupilsWithStatement reads "SEN pupils with a statement or plan".
func (r *Establishment) SenPupilsWithStatement() *int {
	return optional(r.Row, EstablishmentField.SenPupilsWithStatement, Row.Int)
}

// SenPupilsWithoutStatement reads "SEN pupils without a statement or plan".
func (r *Establishment) SenPupilsWithoutStatement() *int {
	return optional(r.Row, EstablishmentField.SenPupilsWithoutStatement, Row.Int)
}

// BoardingEstablishment reads "Boarding establishment".
func (r *Establishment) BoardingEstablishment() *Code {
	return r.Row.Code(EstablishmentField.BoardingEstablishment)
}

// PreviousLocalAuthority reads "Previous local authority".
func (r *Establishment) PreviousLocalAuthority() *Code {
	return r.Row.Code(EstablishmentField.PreviousLocalAuthority)
}

// PreviousEstablishmentNumber reads "Previous establishment number".
func (r *Establishment) PreviousEstablishmentNumber() *int {
	return optional(r.Row, EstablishmentField.PreviousEstablishmentNumber, Row.Int)
}

// QualityAssuranceBody reads "Quality assurance body".
func (r *Establishment) QualityAssuranceBody() *Code {
	return r.Row.Code(EstablishmentField.QualityAssuranceBody)
}

// QualityAssuranceReport reads "Quality assurance report".
func (r *Establishment) QualityAssuranceReport() *string {
	return optional(r.Row, EstablishmentField.QualityAssuranceReport, Row.Text)
}

// Accreditation reads "Accreditation".
func (r *Establishment) Accreditation() *Code { return r.Row.Code(EstablishmentField.Accreditation) }

// AccreditationExpiryDate reads "Accreditation expiry date".
func (r *Establishment) AccreditationExpiryDate() *Date {
	return optional(r.Row, EstablishmentField.AccreditationExpiryDate, Row.Date)
}

// CompaniesHouseNumber reads "Companies House number".
func (r *Establishment) CompaniesHouseNumber() *string {
	return optional(r.Row, EstablishmentField.CompaniesHouseNumber, Row.Text)
}

// Address returns the record's address.
func (r *Establishment) Address() *Address {
	return (*Address)(r)
}

// Geography returns the record's geography.
func (r *Establishment) Geography() *Geography {
	return (*Geography)(r)
}

// Location returns the record's location.
func (r *Establishment) Location() *Location {
	if r.IsNull(EstablishmentField.Easting) || r.IsNull(EstablishmentField.Northing) {
		return nil
	}
	return (*Location)(r)
}

// Group names the public fields of a row of the establishment_group table.
type Group struct{ Row }

// NewGroup gives a record its typed form.
func NewGroup(v Values, codes *Codes) *Group {
	return &Group{Pack(GroupField.UID.Table, v, codes)}
}

// UID reads "UID".
func (r *Group) UID() int { return r.Row.Int(GroupField.UID) }

// Name reads "Name".
func (r *Group) Name() string { return r.Row.Text(GroupField.Name) }

// GroupID reads "Group ID".
func (r *Group) GroupID() *string { return optional(r.Row, GroupField.GroupID, Row.Text) }

// Type reads "Type".
func (r *Group) Type() *Code { return r.Row.Code(GroupField.Type) }

// Status reads "Status".
func (r *Group) Status() *Code { return r.Row.Code(GroupField.Status) }

// CompaniesHouseNumber reads "Companies House number".
func (r *Group) CompaniesHouseNumber() *string {
	return optional(r.Row, GroupField.CompaniesHouseNumber, Row.Text)
}

// UKPRN reads "UKPRN".
func (r *Group) UKPRN() *int { return optional(r.Row, GroupField.UKPRN, Row.Int) }

// OpenDate reads "Open date".
func (r *Group) OpenDate() *Date { return optional(r.Row, GroupField.OpenDate, Row.Date) }

// IncorporatedDate reads "Date of incorporation".
func (r *Group) IncorporatedDate() *Date {
	return optional(r.Row, GroupField.IncorporatedDate, Row.Date)
}

// CloseDate reads "Close date".
func (r *Group) CloseDate() *Date { return optional(r.Row, GroupField.CloseDate, Row.Date) }

// HeadTitle reads "Head's title".
func (r *Group) HeadTitle() *Code { return r.Row.Code(GroupField.HeadTitle) }

// HeadFirstName reads "Head's first name".
func (r *Group) HeadFirstName() *string { return optional(r.Row, GroupField.HeadFirstName, Row.Text) }

// HeadLastName reads "Head's last name".
func (r *Group) HeadLastName() *string { return optional(r.Row, GroupField.HeadLastName, Row.Text) }

// LocalAuthority reads "Local authority".
func (r *Group) LocalAuthority() *Code { return r.Row.Code(GroupField.LocalAuthority) }

// Address returns the record's address.
func (r *Group) Address() *Address {
	return (*Address)(r)
}

// Membership names the public fields of a row of the membership table.
type Membership struct{ Row }

// NewMembership gives a record its typed form.
func NewMembership(v Values, codes *Codes) *Membership {
	return &Membership{Pack(MembershipField.URN.Table, v, codes)}
}

// URN reads "URN".
func (r *Membership) URN() int { return r.Row.Int(MembershipField.URN) }

// UID reads "UID".
func (r *Membership) UID() int { return r.Row.Int(MembershipField.UID) }

// Spell reads "Spell".
func (r *Membership) Spell() int { return r.Row.Int(MembershipField.Spell) }

// JoinedDate reads "Date joined".
func (r *Membership) JoinedDate() *Date { return optional(r.Row, MembershipField.JoinedDate, Row.Date) }

// LeftDate reads "Date left".
func (r *Membership) LeftDate() *Date { return optional(r.Row, MembershipField.LeftDate, Row.Date) }

// IsLeadCentre reads "Lead centre".
func (r *Membership) IsLeadCentre() *bool {
	return optional(r.Row, MembershipField.IsLeadCentre, Row.Bool)
}

// LeftDateBasis reads "Basis of date left".
func (r *Membership) LeftDateBasis() *string {
	return optional(r.Row, MembershipField.LeftDateBasis, Row.Text)
}

// Link names the public fields of a row of the establishment_link table.
type Link struct{ Row }

// NewLink gives a record its typed form.
func NewLink(v Values, codes *Codes) *Link {
	return &Link{Pack(LinkField.URN.Table, v, codes)}
}

// URN reads "URN".
func (r *Link) URN() int { return r.Row.Int(LinkField.URN) }

// LinkedURN reads "Linked URN".
func (r *Link) LinkedURN() int { return r.Row.Int(LinkField.LinkedURN) }

// Type reads "Type".
func (r *Link) Type() *Code { return r.Row.Code(LinkField.Type) }

// EstablishedDate reads "Date established".
func (r *Link) EstablishedDate() *Date { return optional(r.Row, LinkField.EstablishedDate, Row.Date) }

// GroupLink names the public fields of a row of the group_link table.
type GroupLink struct{ Row }

// NewGroupLink gives a record its typed form.
func NewGroupLink(v Values, codes *Codes) *GroupLink {
	return &GroupLink{Pack(GroupLinkField.UID.Table, v, codes)}
}

// UID reads "UID".
func (r *GroupLink) UID() int { return r.Row.Int(GroupLinkField.UID) }

// LinkedUID reads "Linked UID".
func (r *GroupLink) LinkedUID() int { return r.Row.Int(GroupLinkField.LinkedUID) }

// Type reads "Type".
func (r *GroupLink) Type() *Code { return r.Row.Code(GroupLinkField.Type) }

// EstablishedDate reads "Date established".
func (r *GroupLink) EstablishedDate() *Date {
	return optional(r.Row, GroupLinkField.EstablishedDate, Row.Date)
}

// Governor names the public fields of a row of the governor table.
type Governor struct{ Row }

// NewGovernor gives a record its typed form.
func NewGovernor(v Values, codes *Codes) *Governor {
	return &Governor{Pack(GovernorField.GID.Table, v, codes)}
}

// GID reads "GID".
func (r *Governor) GID() int { return r.Row.Int(GovernorField.GID) }

// URN reads "URN".
func (r *Governor) URN() *int { return optional(r.Row, GovernorField.URN, Row.Int) }

// UID reads "UID".
func (r *Governor) UID() *int { return optional(r.Row, GovernorField.UID, Row.Int) }

// Role reads "Role".
func (r *Governor) Role() *Code { return r.Row.Code(GovernorField.Role) }

// Title reads "Title".
func (r *Governor) Title() *Code { return r.Row.Code(GovernorField.Title) }

// Forename reads "Forename".
func (r *Governor) Forename() *string { return optional(r.Row, GovernorField.Forename, Row.Text) }

// MiddleName reads "Middle name".
func (r *Governor) MiddleName() *string { return optional(r.Row, GovernorField.MiddleName, Row.Text) }

// Surname reads "Surname".
func (r *Governor) Surname() *string { return optional(r.Row, GovernorField.Surname, Row.Text) }

// AppointingBody reads "Appointing body".
func (r *Governor) AppointingBody() *Code { return r.Row.Code(GovernorField.AppointingBody) }

// AppointedDate reads "Date of appointment".
func (r *Governor) AppointedDate() *Date {
	return optional(r.Row, GovernorField.AppointedDate, Row.Date)
}

// TermEndDate reads "End of term".
func (r *Governor) TermEndDate() *Date { return optional(r.Row, GovernorField.TermEndDate, Row.Date) }

// IsCurrent reads "In office".
func (r *Governor) IsCurrent() bool { return r.Row.Bool(GovernorField.IsCurrent) }

// SharedFromGID reads "Shared from".
func (r *Governor) SharedFromGID() *int { return optional(r.Row, GovernorField.SharedFromGID, Row.Int) }

// IsUpcoming reads "Yet to start".
func (r *Governor) IsUpcoming() *bool { return optional(r.Row, GovernorField.IsUpcoming, Row.Bool) }

// IsEndedByClosure reads "Ended by closure".
func (r *Governor) IsEndedByClosure() *bool {
	return optional(r.Row, GovernorField.IsEndedByClosure, Row.Bool)
}

// OriginalEndDate reads "Original end of term".
func (r *Governor) OriginalEndDate() *Date {
	return optional(r.Row, GovernorField.OriginalEndDate, Row.Date)
}
