package frontend_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

func TestTheRuleFormSavesOnlyAnswersThatMeanSomething(t *testing.T) {
	office := officer(t, start(t))
	town := func() *screen { return office.open("/admin/rules/establishment/rule?field=town") }
	town().fill("proposers", "school", "(nobody)").press("Save rule").says("Choose some user groups or ‘Nobody’, not both")
	town().fill("maxLength", "0").press("Save rule").says("The greatest length must be between 1 and")
	town().lacks("Least number").press("Save rule").says("Set at least one thing")
	town().fill("pattern", "[A-Z].*").press("Save rule").says("Say in words what the pattern asks for")
	town().fill("patternHint", "capitalised").press("Save rule").says("needs a pattern")
	office.open("/admin/rules/establishment/rule?field=gender").fill("choices", "1", "(none)").press("Save rule").says("not both")
	office.open("/admin/rules/establishment/rule?field=(create)").lacks("Most characters", "Must it have a value?")
	office.open("/admin/rules/establishment").lacks("Academy trusts")

	town().fill("pattern", "[A-Z].*").fill("patternHint", "capitalised").press("Save rule").says("Rule saved")
	office.Query(`mutation { saveFieldRule(rule: {record: ESTABLISHMENT, field: "town", pattern: "[A-Z].*", maxLength: 30}) { revision } }`, nil)
	office.open("/workspace/establishments/100002/edit/address").fill("town", "ashby").press("Continue").says("Town must be capitalised")
	town().fill("pattern", "").fill("patternHint", "").fill("maxLength", "").press("Save rule").says("Rule removed")
}

func TestNoDoorSavesARuleThatMeansNothing(t *testing.T) {
	office := officer(t, start(t))
	for setting, rule := range map[string]apptest.Vars{
		"minimum":    {"field": "town", "minimum": 3},
		"maximum":    {"field": "openDate", "maximum": 3},
		"maxLength":  {"field": "phase", "maxLength": 3},
		"pattern":    {"field": "(create)", "pattern": "a"},
		"isRequired": {"field": "(remove)", "isRequired": true},
		"appliesTo":  {"field": "town", "appliesTo": "academy-trust", "isRequired": true},
		"field":      {"field": "urn", "isEditable": true},
	} {
		rule["record"] = "ESTABLISHMENT"
		saved := office.Query(`mutation($rule: FieldRuleInput!) { it: saveFieldRule(rule: $rule) { userErrors { field } } }`, apptest.Vars{"rule": rule})
		require.JSONEq(t, `["`+setting+`"]`, saved.Get("it.userErrors.#.field").Raw)
	}
}
