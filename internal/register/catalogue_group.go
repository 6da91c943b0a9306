package register

// Groups holds trusts, sponsors, federations and groups of children's centres.
var Groups = declare(
	Table{
		Name: "establishment_group", Type: "Group", Kind: "GROUP", KeyFields: 1,
		Cache: "establishment_group_cache", View: "vw_establishment_group_cache_public",
		Doc: "An organisation that establishments belong to: a trust, sponsor, federation or children's centre group.",
	},
	plain("uid", "UID", TypeInteger, "Group UID").required().doc("The group's unique identifier."),
	plain("name", "Name", TypeText, "Group Name").required(),
	plain("groupId", "Group ID", TypeText, "Group ID").doc("A second identifier, such as TR00261. Some are shared."),
	coded("type", "Type", GroupTypes, "Group Type").codeIn("Group Type (code)"),
	coded("status", "Status", GroupStatuses, "Group Status").codeIn("Group Status (code)"),
	plain("companiesHouseNumber", "Companies House number", TypeCompanyNumber, "Companies House Number").
		doc("Eight characters. A single-academy trust keeps its number when it becomes a multi-academy trust."),
	plain("ukprn", "UKPRN", TypeInteger, "UKPRN").upTo(99999999).doc("The UK provider reference number."),
	plain("openDate", "Open date", TypeDate, "Open date", "Group Open Date").doc("Academy trusts have `incorporatedDate` instead."),
	plain("incorporatedDate", "Date of incorporation", TypeDate, "Incorporated on (open date)"),
	plain("closeDate", "Close date", TypeDate, "Closed Date", "Group Closed Date"),
	plain("street", "Street", TypeText, "Group Street", "Group Contact Street").of(postal).in(address),
	plain("locality", "Locality", TypeText, "Group Locality", "Group Contact Locality").of(postal).in(address),
	plain("address3", "Third address line", TypeText, "Group Address 3", "Group Contact Address 3").of(postal).in(address),
	plain("town", "Town", TypeText, "Group Town", "Group Contact Town").of(postal).in(address),
	coded("county", "County", Counties, "Group County", "Group Contact County").of(postal).in(address),
	plain("postcode", "Postcode", TypePostcode, "Group Postcode", "Group Contact Postcode").of(postal).in(address),
	coded("headTitle", "Head's title", Titles, "Head of Group Title").of(head),
	plain("headFirstName", "Head's first name", TypeText, "Head of Group First Name").of(head),
	plain("headLastName", "Head's last name", TypeText, "Head of Group Last Name").of(head),
	coded("localAuthority", "Local authority", LocalAuthorities).doc("Only groups of children's centres have one."),
)
