package columns

import (
	"cmp"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// These layouts are a promise to the programs that read them: a column is never moved or removed.
var (
	// Establishments is the layout of edubasealldata.
	Establishments = official(register.Establishments, dashes, establishmentNumbers, `
		URN, LA (code), LA (name), EstablishmentNumber, EstablishmentName, TypeOfEstablishment (code),
		TypeOfEstablishment (name), EstablishmentTypeGroup (code), EstablishmentTypeGroup (name),
		EstablishmentStatus (code), EstablishmentStatus (name), ReasonEstablishmentOpened (code),
		ReasonEstablishmentOpened (name), OpenDate, ReasonEstablishmentClosed (code), ReasonEstablishmentClosed (name),
		CloseDate, PhaseOfEducation (code), PhaseOfEducation (name), StatutoryLowAge, StatutoryHighAge, Boarders (code),
		Boarders (name), NurseryProvision (name), OfficialSixthForm (code), OfficialSixthForm (name), Gender (code),
		Gender (name), ReligiousCharacter (code), ReligiousCharacter (name), ReligiousEthos (name), Diocese (code),
		Diocese (name), AdmissionsPolicy (code), AdmissionsPolicy (name), SchoolCapacity, SpecialClasses (code),
		SpecialClasses (name), CensusDate, NumberOfPupils, NumberOfBoys, NumberOfGirls, PercentageFSM,
		TrustSchoolFlag (code), TrustSchoolFlag (name), Trusts (code), Trusts (name), SchoolSponsorFlag (name),
		SchoolSponsors (name), FederationFlag (name), Federations (code), Federations (name), UKPRN, FEHEIdentifier,
		FurtherEducationType (name), LastChangedDate, Street, Locality, Address3, Town, County (name), Postcode,
		SchoolWebsite, TelephoneNum, HeadTitle (name), HeadFirstName, HeadLastName, HeadPreferredJobTitle,
		BSOInspectorateName (name), InspectorateReport, DateOfLastInspectionVisit, NextInspectionVisit, TeenMoth (name),
		TeenMothPlaces, CCF (name), SENPRU (name), EBD (name), PlacesPRU, FTProv (name), EdByOther (name),
		Section41Approved (name), SEN1 (name), SEN2 (name), SEN3 (name), SEN4 (name), SEN5 (name), SEN6 (name),
		SEN7 (name), SEN8 (name), SEN9 (name), SEN10 (name), SEN11 (name), SEN12 (name), SEN13 (name),
		TypeOfResourcedProvision (name), ResourcedProvisionOnRoll, ResourcedProvisionCapacity, SenUnitOnRoll,
		SenUnitCapacity, GOR (code), GOR (name), DistrictAdministrative (code), DistrictAdministrative (name),
		AdministrativeWard (code), AdministrativeWard (name), ParliamentaryConstituency (code),
		ParliamentaryConstituency (name), UrbanRural (code), UrbanRural (name), GSSLACode (name), Easting, Northing,
		MSOA (name), LSOA (name), InspectorateName (name), SENStat, SENNoStat, BoardingEstablishment (name), PropsName,
		PreviousLA (code), PreviousLA (name), PreviousEstablishmentNumber, Country (name), UPRN, SiteName,
		QABName (code), QABName (name), EstablishmentAccredited (code), EstablishmentAccredited (name), QABReport,
		CHNumber, MSOA (code), LSOA (code), FSM, AccreditationExpiryDate`)

	// StateFunded is the layout of edubaseallstatefunded.
	StateFunded = official(register.Establishments, dashes, establishmentNumbers, shortHeader)

	// Academies is the layout of edubaseallacademiesandfree.
	Academies = official(register.Establishments, dashes, establishmentNumbers,
		strings.Replace(shortHeader, "TelephoneNum,", "TelephoneNum, FaxNum,", 1))

	// ChildrensCentres is the layout of edubaseallchildrencentre.
	ChildrensCentres = official(register.Establishments, dashes, establishmentNumbers, `
		URN, LA (code), LA (name), EstablishmentName, TypeOfEstablishment (code), TypeOfEstablishment (name),
		EstablishmentStatus (code), EstablishmentStatus (name), OpenDate, LastChangedDate, Street, Locality, Address3,
		Town, County (code), County (name), Postcode, SchoolWebsite, TelephoneNum, HeadFirstName, HeadLastName,
		GOR (name)`)

	// Links is the layout of the links_ files. A row's establishment is the linked one.
	Links = official(register.Links, dashes, "URN, LinkURN", "URN, LinkURN, LinkName, LinkType, LinkEstablishedDate")

	// Groups is the layout of allgroupsdata.
	Groups = official(register.Groups, slashes, "", `
		Group UID, Group ID, Group Name, Companies House Number, Group Type (code), Group Type, Closed Date, Open date,
		Incorporated on (open date), Group Status (code), Group Status, Group Street, Group Locality, Group Address 3,
		Group Town, Group County, Group Postcode, Head of Group Title, Head of Group First Name,
		Head of Group Last Name, UKPRN`)

	// Memberships is the layout of alllinksdata.
	Memberships = official(register.Memberships, slashes, "", `
		URN, Group UID, Group ID, Group Name, Companies House Number, Group Type (code), Group Type, Closed Date,
		Open date, Incorporated on (open date), Group Status (code), Group Status, Joined date, EstablishmentName,
		TypeOfEstablishment (code), TypeOfEstablishment (name), PhaseOfEducation (code), PhaseOfEducation (name),
		LA (code), LA (name)`).withOneSpell()

	// AcademyMemberships is the layout of the grouplinks_ files, whose rows lack their header's last column.
	AcademyMemberships = official(register.Memberships, dashes, "URN, Linked UID", `
		URN, Linked UID, Group Name, Companies House Number, Group Type, Closed Date, Group Status, FederationType,
		Joined date, EstablishmentName, TypeOfEstablishment (code), TypeOfEstablishment (name), PhaseOfEducation (code),
		PhaseOfEducation (name), LA (code), LA (name), HasSharedHT`).withShortRows().withOneSpell()

	// TrustHistory is the layout of academiesmatmembership. It has the columns that readers of the official one
	// use, whose order is not known.
	TrustHistory = official(register.Memberships, iso, "", `
		URN, EstablishmentName, TypeOfEstablishment (code), TypeOfEstablishment (name), EstablishmentStatus (name),
		LA (code), LA (name), Group UID, Group ID, Group Name, Companies House Number, Group Type (code), Group Type,
		Group Status, Date Joined Group, Date Left Group, DfE Number, PhaseOfEducation (name), Establishment OpenDate,
		Establishment CloseDate, Group Open Date, Group Closed Date`)

	// GroupLinks is the layout of allgroupslinksdata. The official one is not known. A row's group is the linked one.
	GroupLinks = official(register.GroupLinks, slashes, "",
		"Group UID, Linked Group UID, Linked Group Name, Link Type, Link Established Date")

	// Governors is the layout of the governance files.
	Governors = official(register.Governors, slashes, "", `
		GID, URN, UID, Companies House Number, Role, Title, Forename 1, Forename 2, Surname, Date of appointment,
		Date term of office ends/ended, Appointing body`)
)

const (
	dashes  = '-'
	slashes = '/'
	iso     = 0

	// establishmentNumbers are the columns that the official files do not quote. Their other numbers are quoted.
	establishmentNumbers = `URN, StatutoryLowAge, StatutoryHighAge, SchoolCapacity, UKPRN, PlacesPRU, SenUnitOnRoll,
		SenUnitCapacity, Easting, Northing, SENStat, SENNoStat`

	shortHeader = `
		URN, LA (code), LA (name), EstablishmentNumber, EstablishmentName, TypeOfEstablishment (name),
		EstablishmentStatus (name), ReasonEstablishmentOpened (name), OpenDate, PhaseOfEducation (name),
		StatutoryLowAge, StatutoryHighAge, Boarders (name), OfficialSixthForm (name), Gender (name),
		ReligiousCharacter (name), AdmissionsPolicy (name), UKPRN, Street, Locality, Address3, Town, County (name),
		Postcode, SchoolWebsite, TelephoneNum, HeadTitle (name), HeadFirstName, HeadLastName, HeadPreferredJobTitle,
		GOR (name), ParliamentaryConstituency (code), ParliamentaryConstituency (name)`
)

// otherHeaders are the columns that the catalogue does not know, because an import takes no value from them.
// Those without a field are empty, unless they are [Carried].
var otherHeaders = map[string]Column{
	"LinkName":                {Field: register.EstablishmentField.Name},
	"Linked Group Name":       {Field: register.GroupField.Name},
	"County (code)":           {Field: register.EstablishmentField.County, Shows: Code},
	"UID":                     {Field: register.GroupField.UID},
	"Status":                  {Field: register.GroupField.Status},
	"Status (code)":           {Field: register.GroupField.Status, Shows: Code},
	"Establishment OpenDate":  {Field: register.EstablishmentField.OpenDate},
	"Establishment CloseDate": {Field: register.EstablishmentField.CloseDate},
	"FaxNum":                  {},
	"FederationType":          {},
	"HasSharedHT":             {},
}

// compoundHeaders are the columns that are made from several fields of a row's establishment or group.
var compoundHeaders = map[string]Column{
	"DfE Number": {
		Field:  &register.Field{Table: register.Establishments, Name: "dfeNumber", Label: "DfE number"},
		MadeOf: []*register.Field{register.EstablishmentField.LocalAuthority, register.EstablishmentField.EstablishmentNumber},
		make:   dfeNumber,
	},
	"Group Open Date": {
		Field:  &register.Field{Table: register.Groups, Name: "openDate", Label: "Open date, or else date of incorporation", Type: register.TypeDate},
		MadeOf: []*register.Field{register.GroupField.OpenDate, register.GroupField.IncorporatedDate},
		make: func(g register.Values) string {
			return cmp.Or(g.Get(register.GroupField.OpenDate), g.Get(register.GroupField.IncorporatedDate))
		},
	},
}

// notRecorded is what the official files put in a column when there is no value.
var notRecorded = map[string]string{
	"ReasonEstablishmentOpened (code)": "99",
	"ReasonEstablishmentClosed (code)": "99",
	"Boarders (code)":                  "9",
	"Gender (code)":                    "9",
	"ReligiousCharacter (code)":        "99",
	"AdmissionsPolicy (code)":          "9",
	"PreviousLA (code)":                "999",
}
