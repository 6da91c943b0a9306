package columns

import (
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// The layouts of the files beside a partner's own in SOAP's GetExtract. Clients differ in which spelling of a group's
// address they read, so the groups have both.
var (
	// PartnerGroups is the layout of groups.csv.
	PartnerGroups = official(register.Groups, dashes, "", `
		UID, Group Name, Companies House Number, Group Type, Group Type (code), Closed Date, Status, Status (code),
		Group Contact Street, Group Contact Locality, Group Contact Address 3, Group Contact Town, Group Contact County,
		Group Contact Postcode, Head of Group Title, Head of Group First Name, Head of Group Last Name, UKPRN,
		Group Street, Group Locality, Group Address 3, Group Town, Group County, Group Postcode`)

	// GroupExtract is the layout of groups.csv in GetGroupExtract.
	GroupExtract = official(register.Groups, slashes, "", strings.Join(Groups.Headers(), ",")+`,
		Group Contact Street, Group Contact Locality, Group Contact Address 3, Group Contact Town, Group Contact County,
		Group Contact Postcode`)

	// PartnerMemberships is the layout of groupLinks.csv.
	PartnerMemberships = official(register.Memberships, dashes, "", `
		URN, Linked UID, Group Name, Companies House Number, Group Type, Group Type (code), Closed Date, Open date,
		Incorporated on (open date), Group Status, Group Status (code), FederationType, Joined date, EstablishmentName,
		TypeOfEstablishment (code), TypeOfEstablishment (name), PhaseOfEducation (code), PhaseOfEducation (name),
		LA (code), LA (name), HasSharedHT`)
)
