package register

// Memberships holds the spells for which establishments belong, or belonged, to groups.
var Memberships = declare(
	Table{
		Name: "membership", Type: "Membership", Kind: "MEMBERSHIP", KeyFields: 3,
		Cache: "group_link_cache", View: "vw_group_link_cache_public",
		Doc: "One spell of an establishment in a group. One that leaves and comes back has several.",
	},
	plain("urn", "URN", TypeInteger, "URN").required().doc("The member."),
	plain("uid", "UID", TypeInteger, "Group UID", "Linked UID").required().doc("The group."),
	plain("spell", "Spell", TypeInteger).required().
		doc("Tells apart the establishment's spells in the group. It counts from 0 as they are recorded, which need not be the order of their dates."),
	plain("joinedDate", "Date joined", TypeDate, "Joined date", "Date Joined Group"),
	plain("leftDate", "Date left", TypeDate, "Left date", "Date Left Group").doc("Null until the spell ends. Official files give none to an establishment that closed as a member."),
	plain("isLeadCentre", "Lead centre", TypeBoolean).doc("True for the one children's centre that leads its group."),
	plain("leftDateBasis", "Basis of date left", TypeText).derived().
		doc("Null if a person or a file gave the date. Where a newer file lacked the spell, `NEXT_SPELL` is the day on which the next began, "+
			"and `FILE_DATE` that file's date. `CLOSURE` is the establishment's close date, and `GROUP_CLOSURE` the group's."),
).dependsOn("urn", Establishments).dependsOn("uid", Groups)

// Links holds directed links between establishments.
var Links = declare(
	Table{
		Name: "establishment_link", Type: "Link", Kind: "LINK", KeyFields: 2,
		Cache: "establishment_link_cache", View: "vw_establishment_link_cache_public",
		Doc: "A link from one establishment to another. The link back is optional, and has its own type and date.",
	},
	plain("urn", "URN", TypeInteger, "URN").required().doc("The establishment that the link is from."),
	plain("linkedUrn", "Linked URN", TypeInteger, "LinkURN").required().doc("The establishment that the link is to."),
	coded("type", "Type", LinkTypes, "LinkType").doc("What the linked establishment is to this one."),
	plain("establishedDate", "Date established", TypeDate, "LinkEstablishedDate"),
).dependsOn("urn", Establishments).dependsOn("linkedUrn", Establishments)

// GroupLinks holds directed links between groups.
var GroupLinks = declare(
	Table{
		Name: "group_link", Type: "GroupLink", Kind: "GROUP_LINK", KeyFields: 2,
		Cache: "linked_group_cache", View: "vw_linked_group_cache_public",
		Doc: "A link from one group to another, as from a single-academy trust to the trust that it became.",
	},
	plain("uid", "UID", TypeInteger, "Group UID").required().doc("The group that the link is from."),
	plain("linkedUid", "Linked UID", TypeInteger, "Linked Group UID", "Linked UID", "LinkUID").required().doc("The group that the link is to."),
	coded("type", "Type", GroupLinkTypes, "Link Type").doc("What the linked group is to this one."),
	plain("establishedDate", "Date established", TypeDate, "Link Established Date"),
).dependsOn("uid", Groups).dependsOn("linkedUid", Groups)
