package register

// Governors holds appointments. The register knows no people: a re-elected governor is a new record.
var Governors = declare(
	Table{
		Name: "governor", Type: "Governor", Kind: "GOVERNOR", KeyFields: 1,
		Cache: "staff_record_cache", View: "vw_governor_cache_public",
		Doc: "One appointment to govern an establishment or a group. It stays public for 12 months after it ends.",
	},
	plain("gid", "GID", TypeInteger, "GID").required().doc("Identifies the appointment, not the person."),
	plain("urn", "URN", TypeInteger, "URN").doc("The establishment governed, unless it is a group."),
	plain("uid", "UID", TypeInteger, "UID").doc("The group governed, unless it is an establishment."),
	coded("role", "Role", GovernorRoles, "Role"),
	coded("title", "Title", Titles, "Title").of(personName),
	plain("forename", "Forename", TypeText, "Forename 1").of(personName),
	plain("middleName", "Middle name", TypeText, "Forename 2").of(personName),
	plain("surname", "Surname", TypeText, "Surname").of(personName),
	coded("appointingBody", "Appointing body", AppointingBodies, "Appointing body"),
	plain("appointedDate", "Date of appointment", TypeDate, "Date of appointment").of(term),
	plain("termEndDate", "End of term", TypeDate, "Date term of office ends/ended").of(term).doc("The last day in office."),
	plain("isCurrent", "In office", TypeBoolean).required().derived().doc("True from the day of appointment through the last day of the term."),
	plain("sharedFromGid", "Shared from", TypeInteger).
		doc("The GID of the trust's appointment that this one shares with an academy."),
	plain("isUpcoming", "Yet to start", TypeBoolean).derived().doc("True until the day of appointment, and null from then on."),
	plain("isEndedByClosure", "Ended by closure", TypeBoolean).derived().
		doc("True if the term ended because the establishment closed, and otherwise null. It resumes if the establishment reopens."),
	plain("originalEndDate", "Original end of term", TypeDate).derived().doc("When a term that was ended by closure would otherwise have ended."),

	plain("birthDate", "Date of birth", TypeDate).personal(),
	plain("email", "Email", TypeText).personal(),
	plain("telephone", "Telephone", TypeTelephone).personal(),
	plain("homePostcode", "Home postcode", TypePostcode).personal(),
	plain("previousTitle", "Previous title", TypeText).of(previousName).personal(),
	plain("previousForename", "Previous forename", TypeText).of(previousName).personal(),
	plain("previousMiddleName", "Previous middle name", TypeText).of(previousName).personal(),
	plain("previousSurname", "Previous surname", TypeText).of(previousName).personal(),
).dependsOn("urn", Establishments).dependsOn("uid", Groups)
