package admin

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// settingNames holds the words for the keys that do not say enough themselves.
var settingNames = map[string]string{
	"text": "Search", "isOpen": "Open", "isCurrent": "In office", "isUpcoming": "Yet to begin", "includeHistoric": "With those who left",
	"isInAcademyTrust": "In an academy trust", "age": "Takes pupils aged", "towns": "Town", "organisation": "School or trust name",
	"urn": "Establishment", "urns": "Establishment", "uid": "Group", "uids": "Group", "gid": "Governor", "groupUids": "In group", "trustUids": "In trust",
	"hasMember": "With a member that has", "not": "Leaving out", "hasNo": "With no value for", "min": "at least", "max": "at most", "to": "up to",
	"localAuthorityCodes": "Local authority", "establishmentTypeCodes": "Type of establishment", "groupTypeCodes": "Type of group",
}

// settingTables gives the kind of record that a key's numbers, or the conditions beneath it, are of.
var settingTables = map[string]*register.Table{
	"establishments": register.Establishments, "hasMember": register.Establishments, "urn": register.Establishments, "urns": register.Establishments,
	"groups": register.Groups, "uid": register.Groups, "uids": register.Groups, "groupUids": register.Groups, "trustUids": register.Groups,
	"governors": register.Governors, "gid": register.Governors,
}

var settingLists = map[string]*register.List{
	"localAuthorityCodes": register.LocalAuthorities, "establishmentTypeCodes": register.EstablishmentTypes, "groupTypeCodes": register.GroupTypes,
}

var capital = regexp.MustCompile(`[A-Z]`)

func settingName(key string) string {
	return cmp.Or(settingNames[key], strings.ToLower(capital.ReplaceAllString(key, " $0")))
}

// settingRows puts into words an extract's filters or a run's options. It follows the JSON, and not a list
// of what that may hold, so that it never leaves out a setting.
func settingRows(r *ui.Request, table *register.Table, settings gjson.Result) (rows []ui.Row) {
	for name, value := range settings.ForEach {
		switch key := name.String(); key {
		case "establishments", "groups", "governors", "history":
			rows = append(rows, settingRows(r, settingTables[key], value)...)
		case "codes":
			for name, codes := range value.ForEach {
				field := cmp.Or(cmp.Or(table, register.Establishments).Field(name.String()), &register.Field{Label: settingName(name.String())})
				rows = append(rows, ui.Row{Key: field.Label, Value: codeNames(r, field.List, codes)})
			}
		default:
			rows = append(rows, ui.Row{Key: ui.Sentence(settingName(key)), Value: settingValue(r, table, key, value)})
		}
	}
	return rows
}

func settingValue(r *ui.Request, table *register.Table, key string, value gjson.Result) string {
	var parts []string
	switch {
	case settingLists[key] != nil:
		return codeNames(r, settingLists[key], value)
	case value.IsArray():
		for _, item := range value.Array() {
			parts = append(parts, settingValue(r, table, key, item))
		}
		return cmp.Or(strings.Join(parts, " or "), "None")
	case key == "not" || key == "hasMember":
		return sentenceOf(settingRows(r, cmp.Or(settingTables[key], table), value))
	case value.IsObject():
		for name, part := range value.ForEach {
			parts = append(parts, strings.ToLower(settingName(name.String()))+" "+settingValue(r, table, name.String(), part))
		}
		return strings.Join(parts, ", ")
	case settingTables[key] != nil:
		return r.Identify(settingTables[key], int(value.Int()))
	default:
		return ui.Readable(value.String())
	}
}

// codeNames falls back on a code that it cannot name.
func codeNames(r *ui.Request, list *register.List, codes gjson.Result) string {
	var options []ui.Option
	if list != nil {
		found, _ := api.Codes(r.Context(), r.API, list.Name)
		options = ui.Options(found.Lookup)
	}
	var names []string
	for _, code := range codes.Array() {
		names = append(names, labelOf(options, code.String()))
	}
	return strings.Join(names, " or ")
}

func sentenceOf(rows []ui.Row) string {
	var parts []string
	for _, row := range ui.Filled(rows...) {
		parts = append(parts, row.Key+": "+row.Value)
	}
	return strings.Join(parts, "; ")
}
