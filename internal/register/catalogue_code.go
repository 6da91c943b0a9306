package register

// CodeEntries holds the codes of every list. They are records like any other, so they have history,
// and a past view shows the names of its time.
var CodeEntries = declare(
	Table{Name: "code", Type: "Code", Kind: "CODE", KeyFields: 1, Cache: "code_cache", View: "vw_code_cache_public"},
	plain("id", "ID", TypeInteger).required(),
	plain("list", "List", TypeText).required(),
	plain("code", "Code", TypeText).required(),
	plain("name", "Name", TypeText).required(),
	plain("legacyId", "Id in the existing service", TypeInteger),
	plain("parentCode", "Parent code", TypeText),
	plain("isRetired", "Retired", TypeBoolean).required(),
)
