// Code generated from the field catalogue. DO NOT EDIT.

package register

import "strconv"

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
	URN          *Field
	UID          *Field
	JoinedDate   *Field
	LeftDate     *Field
	IsLeadCentre *Field
}{
	URN:          TableNamed("membership").Field("urn"),
	UID:          TableNamed("membership").Field("uid"),
	JoinedDate:   TableNamed("membership").Field("joinedDate"),
	LeftDate:     TableNamed("membership").Field("leftDate"),
	IsLeadCentre: TableNamed("membership").Field("isLeadCentre"),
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
	BirthDate:          TableNamed("governor").Field("birthDate"),
	Email:              TableNamed("governor").Field("email"),
	Telephone:          TableNamed("governor").Field("telephone"),
	HomePostcode:       TableNamed("governor").Field("homePostcode"),
	PreviousTitle:      TableNamed("governor").Field("previousTitle"),
	PreviousForename:   TableNamed("governor").Field("previousForename"),
	PreviousMiddleName: TableNamed("governor").Field("previousMiddleName"),
	PreviousSurname:    TableNamed("governor").Field("previousSurname"),
}

// Address holds public values. Readers share it, so it must not be changed.
type Address struct {
	Street   *string
	Locality *string
	Address3 *string
	Town     *string
	County   *Code
	Postcode *string
	Country  *Code
	UPRN     *string
	SiteName *string
}

// Geography holds public values. Readers share it, so it must not be changed.
type Geography struct {
	Region                *Code
	District              *Code
	Ward                  *Code
	Constituency          *Code
	UrbanRural            *Code
	MSOA                  *Code
	LSOA                  *Code
	AreasAreStale         *bool
	GssLocalAuthorityCode *string
}

// Location holds public values. Readers share it, so it must not be changed.
type Location struct {
	Easting  int
	Northing int
}

// Establishment holds public values. Readers share it, so it must not be changed.
type Establishment struct {
	URN                         int
	Name                        string
	LocalAuthority              *Code
	EstablishmentNumber         *int
	UKPRN                       *int
	Type                        *Code
	TypeGroup                   *Code
	Status                      *Code
	ReasonOpened                *Code
	OpenDate                    *Date
	ReasonClosed                *Code
	CloseDate                   *Date
	Phase                       *Code
	StatutoryLowAge             *int
	StatutoryHighAge            *int
	Boarders                    *Code
	NurseryProvision            *Code
	SixthForm                   *Code
	Gender                      *Code
	ReligiousCharacter          *Code
	ReligiousEthos              *Code
	Diocese                     *Code
	AdmissionsPolicy            *Code
	Capacity                    *int
	SpecialClasses              *Code
	CensusDate                  *Date
	NumberOfPupils              *int
	NumberOfBoys                *int
	NumberOfGirls               *int
	FreeSchoolMealsPupils       *int
	FreeSchoolMealsPercentage   *float64
	TrustFlag                   *Code
	TrustUID                    *int
	TrustName                   *string
	SponsorFlag                 *Code
	SponsorName                 *string
	FederationFlag              *Code
	FederationUID               *int
	FederationName              *string
	FeheIdentifier              *string
	FurtherEducationType        *Code
	LastChangedDate             *Date
	Website                     *string
	Telephone                   *string
	HeadTitle                   *Code
	HeadFirstName               *string
	HeadLastName                *string
	HeadJobTitle                *string
	ProprietorName              *string
	Inspectorate                *Code
	BsoInspectorate             *Code
	InspectorateReport          *string
	LastInspectionDate          *Date
	NextInspectionDate          *Date
	OfstedRating                *Code
	OfstedInspectionDate        *Date
	TeenageMothers              *Code
	TeenageMothersPlaces        *int
	ChildcareFacilities         *Code
	PruSenProvision             *Code
	PruEbdProvision             *Code
	PruPlaces                   *int
	PruFullTimeProvision        *Code
	PruEducatedByOthers         *Code
	Section41Approval           *Code
	SenProvisions               []*Code
	ResourcedProvisionType      *Code
	ResourcedProvisionOnRoll    *int
	ResourcedProvisionCapacity  *int
	SenUnitOnRoll               *int
	SenUnitCapacity             *int
	SenPupilsWithStatement      *int
	SenPupilsWithoutStatement   *int
	BoardingEstablishment       *Code
	PreviousLocalAuthority      *Code
	PreviousEstablishmentNumber *int
	QualityAssuranceBody        *Code
	QualityAssuranceReport      *string
	Accreditation               *Code
	AccreditationExpiryDate     *Date
	CompaniesHouseNumber        *string
	Address                     *Address
	Geography                   *Geography
	Location                    *Location
}

// NewEstablishment gives a record its typed form, with its codes resolved.
func NewEstablishment(v Values, codes *Codes) *Establishment {
	r := &Establishment{
		URN:                         parseInt(v[0]),
		Name:                        parseText(v[1]),
		LocalAuthority:              codes.Resolve(EstablishmentField.LocalAuthority.List, v[2]),
		EstablishmentNumber:         parseOptional(v[3], parseInt),
		UKPRN:                       parseOptional(v[4], parseInt),
		Type:                        codes.Resolve(EstablishmentField.Type.List, v[5]),
		TypeGroup:                   codes.Resolve(EstablishmentField.TypeGroup.List, v[6]),
		Status:                      codes.Resolve(EstablishmentField.Status.List, v[7]),
		ReasonOpened:                codes.Resolve(EstablishmentField.ReasonOpened.List, v[8]),
		OpenDate:                    parseOptional(v[9], parseDate),
		ReasonClosed:                codes.Resolve(EstablishmentField.ReasonClosed.List, v[10]),
		CloseDate:                   parseOptional(v[11], parseDate),
		Phase:                       codes.Resolve(EstablishmentField.Phase.List, v[12]),
		StatutoryLowAge:             parseOptional(v[13], parseInt),
		StatutoryHighAge:            parseOptional(v[14], parseInt),
		Boarders:                    codes.Resolve(EstablishmentField.Boarders.List, v[15]),
		NurseryProvision:            codes.Resolve(EstablishmentField.NurseryProvision.List, v[16]),
		SixthForm:                   codes.Resolve(EstablishmentField.SixthForm.List, v[17]),
		Gender:                      codes.Resolve(EstablishmentField.Gender.List, v[18]),
		ReligiousCharacter:          codes.Resolve(EstablishmentField.ReligiousCharacter.List, v[19]),
		ReligiousEthos:              codes.Resolve(EstablishmentField.ReligiousEthos.List, v[20]),
		Diocese:                     codes.Resolve(EstablishmentField.Diocese.List, v[21]),
		AdmissionsPolicy:            codes.Resolve(EstablishmentField.AdmissionsPolicy.List, v[22]),
		Capacity:                    parseOptional(v[23], parseInt),
		SpecialClasses:              codes.Resolve(EstablishmentField.SpecialClasses.List, v[24]),
		CensusDate:                  parseOptional(v[25], parseDate),
		NumberOfPupils:              parseOptional(v[26], parseInt),
		NumberOfBoys:                parseOptional(v[27], parseInt),
		NumberOfGirls:               parseOptional(v[28], parseInt),
		FreeSchoolMealsPupils:       parseOptional(v[29], parseInt),
		FreeSchoolMealsPercentage:   parseOptional(v[30], parseDecimal),
		TrustFlag:                   codes.Resolve(EstablishmentField.TrustFlag.List, v[31]),
		TrustUID:                    parseOptional(v[32], parseInt),
		TrustName:                   parseOptional(v[33], parseText),
		SponsorFlag:                 codes.Resolve(EstablishmentField.SponsorFlag.List, v[34]),
		SponsorName:                 parseOptional(v[35], parseText),
		FederationFlag:              codes.Resolve(EstablishmentField.FederationFlag.List, v[36]),
		FederationUID:               parseOptional(v[37], parseInt),
		FederationName:              parseOptional(v[38], parseText),
		FeheIdentifier:              parseOptional(v[39], parseText),
		FurtherEducationType:        codes.Resolve(EstablishmentField.FurtherEducationType.List, v[40]),
		LastChangedDate:             parseOptional(v[41], parseDate),
		Website:                     parseOptional(v[51], parseText),
		Telephone:                   parseOptional(v[52], parseText),
		HeadTitle:                   codes.Resolve(EstablishmentField.HeadTitle.List, v[53]),
		HeadFirstName:               parseOptional(v[54], parseText),
		HeadLastName:                parseOptional(v[55], parseText),
		HeadJobTitle:                parseOptional(v[56], parseText),
		ProprietorName:              parseOptional(v[57], parseText),
		Inspectorate:                codes.Resolve(EstablishmentField.Inspectorate.List, v[58]),
		BsoInspectorate:             codes.Resolve(EstablishmentField.BsoInspectorate.List, v[59]),
		InspectorateReport:          parseOptional(v[60], parseText),
		LastInspectionDate:          parseOptional(v[61], parseDate),
		NextInspectionDate:          parseOptional(v[62], parseDate),
		OfstedRating:                codes.Resolve(EstablishmentField.OfstedRating.List, v[63]),
		OfstedInspectionDate:        parseOptional(v[64], parseDate),
		TeenageMothers:              codes.Resolve(EstablishmentField.TeenageMothers.List, v[65]),
		TeenageMothersPlaces:        parseOptional(v[66], parseInt),
		ChildcareFacilities:         codes.Resolve(EstablishmentField.ChildcareFacilities.List, v[67]),
		PruSenProvision:             codes.Resolve(EstablishmentField.PruSenProvision.List, v[68]),
		PruEbdProvision:             codes.Resolve(EstablishmentField.PruEbdProvision.List, v[69]),
		PruPlaces:                   parseOptional(v[70], parseInt),
		PruFullTimeProvision:        codes.Resolve(EstablishmentField.PruFullTimeProvision.List, v[71]),
		PruEducatedByOthers:         codes.Resolve(EstablishmentField.PruEducatedByOthers.List, v[72]),
		Section41Approval:           codes.Resolve(EstablishmentField.Section41Approval.List, v[73]),
		SenProvisions:               codes.resolveAll(EstablishmentField.SenProvisions.List, v[74]),
		ResourcedProvisionType:      codes.Resolve(EstablishmentField.ResourcedProvisionType.List, v[75]),
		ResourcedProvisionOnRoll:    parseOptional(v[76], parseInt),
		ResourcedProvisionCapacity:  parseOptional(v[77], parseInt),
		SenUnitOnRoll:               parseOptional(v[78], parseInt),
		SenUnitCapacity:             parseOptional(v[79], parseInt),
		SenPupilsWithStatement:      parseOptional(v[80], parseInt),
		SenPupilsWithoutStatement:   parseOptional(v[81], parseInt),
		BoardingEstablishment:       codes.Resolve(EstablishmentField.BoardingEstablishment.List, v[82]),
		PreviousLocalAuthority:      codes.Resolve(EstablishmentField.PreviousLocalAuthority.List, v[94]),
		PreviousEstablishmentNumber: parseOptional(v[95], parseInt),
		QualityAssuranceBody:        codes.Resolve(EstablishmentField.QualityAssuranceBody.List, v[96]),
		QualityAssuranceReport:      parseOptional(v[97], parseText),
		Accreditation:               codes.Resolve(EstablishmentField.Accreditation.List, v[98]),
		AccreditationExpiryDate:     parseOptional(v[99], parseDate),
		CompaniesHouseNumber:        parseOptional(v[100], parseText),
	}
	r.Address = &Address{
		Street:   parseOptional(v[42], parseText),
		Locality: parseOptional(v[43], parseText),
		Address3: parseOptional(v[44], parseText),
		Town:     parseOptional(v[45], parseText),
		County:   codes.Resolve(EstablishmentField.County.List, v[46]),
		Postcode: parseOptional(v[47], parseText),
		Country:  codes.Resolve(EstablishmentField.Country.List, v[48]),
		UPRN:     parseOptional(v[49], parseText),
		SiteName: parseOptional(v[50], parseText),
	}
	r.Geography = &Geography{
		Region:                codes.Resolve(EstablishmentField.Region.List, v[83]),
		District:              codes.Resolve(EstablishmentField.District.List, v[84]),
		Ward:                  codes.Resolve(EstablishmentField.Ward.List, v[85]),
		Constituency:          codes.Resolve(EstablishmentField.Constituency.List, v[86]),
		UrbanRural:            codes.Resolve(EstablishmentField.UrbanRural.List, v[87]),
		MSOA:                  codes.Resolve(EstablishmentField.MSOA.List, v[88]),
		LSOA:                  codes.Resolve(EstablishmentField.LSOA.List, v[89]),
		AreasAreStale:         parseOptional(v[90], parseBool),
		GssLocalAuthorityCode: parseOptional(v[91], parseText),
	}
	if v[92] != "" && v[93] != "" {
		r.Location = &Location{
			Easting:  parseInt(v[92]),
			Northing: parseInt(v[93]),
		}
	}
	return r
}

// Values returns the record as canonical text, for code that goes by the catalogue.
func (r *Establishment) Values() Values {
	v := make(Values, 101)
	v[0] = strconv.Itoa(r.URN)
	v[1] = parseText(r.Name)
	v[2] = formatCode(r.LocalAuthority)
	v[3] = formatOptional(r.EstablishmentNumber, strconv.Itoa)
	v[4] = formatOptional(r.UKPRN, strconv.Itoa)
	v[5] = formatCode(r.Type)
	v[6] = formatCode(r.TypeGroup)
	v[7] = formatCode(r.Status)
	v[8] = formatCode(r.ReasonOpened)
	v[9] = formatOptional(r.OpenDate, formatDate)
	v[10] = formatCode(r.ReasonClosed)
	v[11] = formatOptional(r.CloseDate, formatDate)
	v[12] = formatCode(r.Phase)
	v[13] = formatOptional(r.StatutoryLowAge, strconv.Itoa)
	v[14] = formatOptional(r.StatutoryHighAge, strconv.Itoa)
	v[15] = formatCode(r.Boarders)
	v[16] = formatCode(r.NurseryProvision)
	v[17] = formatCode(r.SixthForm)
	v[18] = formatCode(r.Gender)
	v[19] = formatCode(r.ReligiousCharacter)
	v[20] = formatCode(r.ReligiousEthos)
	v[21] = formatCode(r.Diocese)
	v[22] = formatCode(r.AdmissionsPolicy)
	v[23] = formatOptional(r.Capacity, strconv.Itoa)
	v[24] = formatCode(r.SpecialClasses)
	v[25] = formatOptional(r.CensusDate, formatDate)
	v[26] = formatOptional(r.NumberOfPupils, strconv.Itoa)
	v[27] = formatOptional(r.NumberOfBoys, strconv.Itoa)
	v[28] = formatOptional(r.NumberOfGirls, strconv.Itoa)
	v[29] = formatOptional(r.FreeSchoolMealsPupils, strconv.Itoa)
	v[30] = formatOptional(r.FreeSchoolMealsPercentage, formatDecimal)
	v[31] = formatCode(r.TrustFlag)
	v[32] = formatOptional(r.TrustUID, strconv.Itoa)
	v[33] = formatOptional(r.TrustName, parseText)
	v[34] = formatCode(r.SponsorFlag)
	v[35] = formatOptional(r.SponsorName, parseText)
	v[36] = formatCode(r.FederationFlag)
	v[37] = formatOptional(r.FederationUID, strconv.Itoa)
	v[38] = formatOptional(r.FederationName, parseText)
	v[39] = formatOptional(r.FeheIdentifier, parseText)
	v[40] = formatCode(r.FurtherEducationType)
	v[41] = formatOptional(r.LastChangedDate, formatDate)
	v[51] = formatOptional(r.Website, parseText)
	v[52] = formatOptional(r.Telephone, parseText)
	v[53] = formatCode(r.HeadTitle)
	v[54] = formatOptional(r.HeadFirstName, parseText)
	v[55] = formatOptional(r.HeadLastName, parseText)
	v[56] = formatOptional(r.HeadJobTitle, parseText)
	v[57] = formatOptional(r.ProprietorName, parseText)
	v[58] = formatCode(r.Inspectorate)
	v[59] = formatCode(r.BsoInspectorate)
	v[60] = formatOptional(r.InspectorateReport, parseText)
	v[61] = formatOptional(r.LastInspectionDate, formatDate)
	v[62] = formatOptional(r.NextInspectionDate, formatDate)
	v[63] = formatCode(r.OfstedRating)
	v[64] = formatOptional(r.OfstedInspectionDate, formatDate)
	v[65] = formatCode(r.TeenageMothers)
	v[66] = formatOptional(r.TeenageMothersPlaces, strconv.Itoa)
	v[67] = formatCode(r.ChildcareFacilities)
	v[68] = formatCode(r.PruSenProvision)
	v[69] = formatCode(r.PruEbdProvision)
	v[70] = formatOptional(r.PruPlaces, strconv.Itoa)
	v[71] = formatCode(r.PruFullTimeProvision)
	v[72] = formatCode(r.PruEducatedByOthers)
	v[73] = formatCode(r.Section41Approval)
	v[74] = formatCodes(r.SenProvisions)
	v[75] = formatCode(r.ResourcedProvisionType)
	v[76] = formatOptional(r.ResourcedProvisionOnRoll, strconv.Itoa)
	v[77] = formatOptional(r.ResourcedProvisionCapacity, strconv.Itoa)
	v[78] = formatOptional(r.SenUnitOnRoll, strconv.Itoa)
	v[79] = formatOptional(r.SenUnitCapacity, strconv.Itoa)
	v[80] = formatOptional(r.SenPupilsWithStatement, strconv.Itoa)
	v[81] = formatOptional(r.SenPupilsWithoutStatement, strconv.Itoa)
	v[82] = formatCode(r.BoardingEstablishment)
	v[94] = formatCode(r.PreviousLocalAuthority)
	v[95] = formatOptional(r.PreviousEstablishmentNumber, strconv.Itoa)
	v[96] = formatCode(r.QualityAssuranceBody)
	v[97] = formatOptional(r.QualityAssuranceReport, parseText)
	v[98] = formatCode(r.Accreditation)
	v[99] = formatOptional(r.AccreditationExpiryDate, formatDate)
	v[100] = formatOptional(r.CompaniesHouseNumber, parseText)
	if p := r.Address; p != nil {
		v[42] = formatOptional(p.Street, parseText)
		v[43] = formatOptional(p.Locality, parseText)
		v[44] = formatOptional(p.Address3, parseText)
		v[45] = formatOptional(p.Town, parseText)
		v[46] = formatCode(p.County)
		v[47] = formatOptional(p.Postcode, parseText)
		v[48] = formatCode(p.Country)
		v[49] = formatOptional(p.UPRN, parseText)
		v[50] = formatOptional(p.SiteName, parseText)
	}
	if p := r.Geography; p != nil {
		v[83] = formatCode(p.Region)
		v[84] = formatCode(p.District)
		v[85] = formatCode(p.Ward)
		v[86] = formatCode(p.Constituency)
		v[87] = formatCode(p.UrbanRural)
		v[88] = formatCode(p.MSOA)
		v[89] = formatCode(p.LSOA)
		v[90] = formatOptional(p.AreasAreStale, strconv.FormatBool)
		v[91] = formatOptional(p.GssLocalAuthorityCode, parseText)
	}
	if p := r.Location; p != nil {
		v[92] = strconv.Itoa(p.Easting)
		v[93] = strconv.Itoa(p.Northing)
	}
	return v
}

// Group holds public values. Readers share it, so it must not be changed.
type Group struct {
	UID                  int
	Name                 string
	GroupID              *string
	Type                 *Code
	Status               *Code
	CompaniesHouseNumber *string
	UKPRN                *int
	OpenDate             *Date
	IncorporatedDate     *Date
	CloseDate            *Date
	HeadTitle            *Code
	HeadFirstName        *string
	HeadLastName         *string
	LocalAuthority       *Code
	Address              *Address
}

// NewGroup gives a record its typed form, with its codes resolved.
func NewGroup(v Values, codes *Codes) *Group {
	r := &Group{
		UID:                  parseInt(v[0]),
		Name:                 parseText(v[1]),
		GroupID:              parseOptional(v[2], parseText),
		Type:                 codes.Resolve(GroupField.Type.List, v[3]),
		Status:               codes.Resolve(GroupField.Status.List, v[4]),
		CompaniesHouseNumber: parseOptional(v[5], parseText),
		UKPRN:                parseOptional(v[6], parseInt),
		OpenDate:             parseOptional(v[7], parseDate),
		IncorporatedDate:     parseOptional(v[8], parseDate),
		CloseDate:            parseOptional(v[9], parseDate),
		HeadTitle:            codes.Resolve(GroupField.HeadTitle.List, v[16]),
		HeadFirstName:        parseOptional(v[17], parseText),
		HeadLastName:         parseOptional(v[18], parseText),
		LocalAuthority:       codes.Resolve(GroupField.LocalAuthority.List, v[19]),
	}
	r.Address = &Address{
		Street:   parseOptional(v[10], parseText),
		Locality: parseOptional(v[11], parseText),
		Address3: parseOptional(v[12], parseText),
		Town:     parseOptional(v[13], parseText),
		County:   codes.Resolve(GroupField.County.List, v[14]),
		Postcode: parseOptional(v[15], parseText),
	}
	return r
}

// Values returns the record as canonical text, for code that goes by the catalogue.
func (r *Group) Values() Values {
	v := make(Values, 20)
	v[0] = strconv.Itoa(r.UID)
	v[1] = parseText(r.Name)
	v[2] = formatOptional(r.GroupID, parseText)
	v[3] = formatCode(r.Type)
	v[4] = formatCode(r.Status)
	v[5] = formatOptional(r.CompaniesHouseNumber, parseText)
	v[6] = formatOptional(r.UKPRN, strconv.Itoa)
	v[7] = formatOptional(r.OpenDate, formatDate)
	v[8] = formatOptional(r.IncorporatedDate, formatDate)
	v[9] = formatOptional(r.CloseDate, formatDate)
	v[16] = formatCode(r.HeadTitle)
	v[17] = formatOptional(r.HeadFirstName, parseText)
	v[18] = formatOptional(r.HeadLastName, parseText)
	v[19] = formatCode(r.LocalAuthority)
	if p := r.Address; p != nil {
		v[10] = formatOptional(p.Street, parseText)
		v[11] = formatOptional(p.Locality, parseText)
		v[12] = formatOptional(p.Address3, parseText)
		v[13] = formatOptional(p.Town, parseText)
		v[14] = formatCode(p.County)
		v[15] = formatOptional(p.Postcode, parseText)
	}
	return v
}

// Membership holds public values. Readers share it, so it must not be changed.
type Membership struct {
	URN          int
	UID          int
	JoinedDate   *Date
	LeftDate     *Date
	IsLeadCentre *bool
}

// NewMembership gives a record its typed form, with its codes resolved.
func NewMembership(v Values, codes *Codes) *Membership {
	r := &Membership{
		URN:          parseInt(v[0]),
		UID:          parseInt(v[1]),
		JoinedDate:   parseOptional(v[2], parseDate),
		LeftDate:     parseOptional(v[3], parseDate),
		IsLeadCentre: parseOptional(v[4], parseBool),
	}
	return r
}

// Values returns the record as canonical text, for code that goes by the catalogue.
func (r *Membership) Values() Values {
	v := make(Values, 5)
	v[0] = strconv.Itoa(r.URN)
	v[1] = strconv.Itoa(r.UID)
	v[2] = formatOptional(r.JoinedDate, formatDate)
	v[3] = formatOptional(r.LeftDate, formatDate)
	v[4] = formatOptional(r.IsLeadCentre, strconv.FormatBool)
	return v
}

// Link holds public values. Readers share it, so it must not be changed.
type Link struct {
	URN             int
	LinkedURN       int
	Type            *Code
	EstablishedDate *Date
}

// NewLink gives a record its typed form, with its codes resolved.
func NewLink(v Values, codes *Codes) *Link {
	r := &Link{
		URN:             parseInt(v[0]),
		LinkedURN:       parseInt(v[1]),
		Type:            codes.Resolve(LinkField.Type.List, v[2]),
		EstablishedDate: parseOptional(v[3], parseDate),
	}
	return r
}

// Values returns the record as canonical text, for code that goes by the catalogue.
func (r *Link) Values() Values {
	v := make(Values, 4)
	v[0] = strconv.Itoa(r.URN)
	v[1] = strconv.Itoa(r.LinkedURN)
	v[2] = formatCode(r.Type)
	v[3] = formatOptional(r.EstablishedDate, formatDate)
	return v
}

// GroupLink holds public values. Readers share it, so it must not be changed.
type GroupLink struct {
	UID             int
	LinkedUID       int
	Type            *Code
	EstablishedDate *Date
}

// NewGroupLink gives a record its typed form, with its codes resolved.
func NewGroupLink(v Values, codes *Codes) *GroupLink {
	r := &GroupLink{
		UID:             parseInt(v[0]),
		LinkedUID:       parseInt(v[1]),
		Type:            codes.Resolve(GroupLinkField.Type.List, v[2]),
		EstablishedDate: parseOptional(v[3], parseDate),
	}
	return r
}

// Values returns the record as canonical text, for code that goes by the catalogue.
func (r *GroupLink) Values() Values {
	v := make(Values, 4)
	v[0] = strconv.Itoa(r.UID)
	v[1] = strconv.Itoa(r.LinkedUID)
	v[2] = formatCode(r.Type)
	v[3] = formatOptional(r.EstablishedDate, formatDate)
	return v
}

// Governor holds public values. Readers share it, so it must not be changed.
type Governor struct {
	GID            int
	URN            *int
	UID            *int
	Role           *Code
	Title          *Code
	Forename       *string
	MiddleName     *string
	Surname        *string
	AppointingBody *Code
	AppointedDate  *Date
	TermEndDate    *Date
	IsCurrent      bool
	SharedFromGID  *int
	IsUpcoming     *bool
}

// NewGovernor gives a record its typed form, with its codes resolved.
func NewGovernor(v Values, codes *Codes) *Governor {
	r := &Governor{
		GID:            parseInt(v[0]),
		URN:            parseOptional(v[1], parseInt),
		UID:            parseOptional(v[2], parseInt),
		Role:           codes.Resolve(GovernorField.Role.List, v[3]),
		Title:          codes.Resolve(GovernorField.Title.List, v[4]),
		Forename:       parseOptional(v[5], parseText),
		MiddleName:     parseOptional(v[6], parseText),
		Surname:        parseOptional(v[7], parseText),
		AppointingBody: codes.Resolve(GovernorField.AppointingBody.List, v[8]),
		AppointedDate:  parseOptional(v[9], parseDate),
		TermEndDate:    parseOptional(v[10], parseDate),
		IsCurrent:      parseBool(v[11]),
		SharedFromGID:  parseOptional(v[12], parseInt),
		IsUpcoming:     parseOptional(v[13], parseBool),
	}
	return r
}

// Values returns the record as canonical text, for code that goes by the catalogue.
func (r *Governor) Values() Values {
	v := make(Values, 22)
	v[0] = strconv.Itoa(r.GID)
	v[1] = formatOptional(r.URN, strconv.Itoa)
	v[2] = formatOptional(r.UID, strconv.Itoa)
	v[3] = formatCode(r.Role)
	v[4] = formatCode(r.Title)
	v[5] = formatOptional(r.Forename, parseText)
	v[6] = formatOptional(r.MiddleName, parseText)
	v[7] = formatOptional(r.Surname, parseText)
	v[8] = formatCode(r.AppointingBody)
	v[9] = formatOptional(r.AppointedDate, formatDate)
	v[10] = formatOptional(r.TermEndDate, formatDate)
	v[11] = strconv.FormatBool(r.IsCurrent)
	v[12] = formatOptional(r.SharedFromGID, strconv.Itoa)
	v[13] = formatOptional(r.IsUpcoming, strconv.FormatBool)
	return v
}
