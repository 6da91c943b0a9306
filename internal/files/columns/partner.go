package columns

import "github.com/gias-register/gias/internal/register"

// The layouts of the files beside a partner's own in SOAP's GetExtract.
var (
	// PartnerGroups is the layout of groups.csv.
	PartnerGroups = official(register.Groups, dashes, "", `
		UID, Group Name, Companies House Number, Group Type, Group Type (code), Closed Date, Status, Status (code),
		Group Contact Street, Group Contact Locality, Group Contact Address 3, Group Contact Town, Group Contact County,
		Group Contact Postcode, Head of Group Title, Head of Group First Name, Head of Group Last Name, UKPRN`)

	// PartnerMemberships is the layout of groupLinks.csv.
	PartnerMemberships = official(register.Memberships, dashes, "", `
		URN, Linked UID, Group Name, Companies House Number, Group Type, Group Type (code), Closed Date, Open date,
		Incorporated on (open date), Group Status, Group Status (code), FederationType, Joined date, EstablishmentName,
		TypeOfEstablishment (code), TypeOfEstablishment (name), PhaseOfEducation (code), PhaseOfEducation (name),
		LA (code), LA (name), HasSharedHT`)
)
