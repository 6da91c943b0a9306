package admin

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

const (
	choicesField = "choices"
	// noChoices stands for an empty list, as ticking nothing inherits.
	noChoices = "(none)"
	// mostBoxes is the longest code list that is ticked. The codes of a longer one are typed.
	mostBoxes = 60
)

var bodies = []ui.Option{
	{Value: "academy-in-multi-academy-trust", Label: "Roles at an academy in a multi-academy trust"},
	{Value: "academy-in-single-academy-trust", Label: "Roles at an academy in a single-academy trust"},
	{Value: "federation", Label: "Roles at a federation"},
	{Value: "multi-academy-trust", Label: "Roles at a multi-academy trust"},
	{Value: "single-academy-trust", Label: "Roles at a single-academy trust"},
	{Value: "secure-academy-trust", Label: "Roles at a secure single-academy trust"},
}

func isBody(appliesTo string) bool {
	return slices.ContainsFunc(bodies, func(o ui.Option) bool { return o.Value == appliesTo })
}

var tableOf = map[api.RecordKind]*register.Table{
	api.RecordKindEstablishment: register.Establishments, api.RecordKindGroup: register.Groups, api.RecordKindGovernor: register.Governors,
	api.RecordKindMembership: register.Memberships, api.RecordKindLink: register.Links, api.RecordKindGroupLink: register.GroupLinks,
}

// choicesPath lists the rules that say where a list's codes are offered. It is empty if by default they all are.
func choicesPath(list *register.List) string {
	return map[*register.List]string{
		register.Phases:        rulesOf(api.RecordKindEstablishment).URL + "?field=phase",
		register.GovernorRoles: rulesOf(api.RecordKindGovernor).URL + "?field=role",
	}[list]
}

func (b *ruleBook) readCodes(r *ui.Request) error {
	b.codes = map[string][]api.Code{}
	names := []string{r.Query("field")}
	for _, rule := range b.rules {
		if rule.Choices != nil {
			names = append(names, rule.Field)
		}
	}
	for _, name := range slices.Compact(names) {
		if field := tableOf[b.kind].Field(name); field != nil && field.List != nil {
			found, err := api.Codes(r.Context(), r.API, field.List.Name)
			if err != nil {
				return err
			}
			b.codes[name] = found.Lookup
		}
	}
	return nil
}

// codeOptions includes retired codes, so that saving a rule drops none unseen.
func (b *ruleBook) codeOptions(field string) (options []ui.Option) {
	for _, code := range b.codes[field] {
		options = append(options, ui.Option{Value: code.Code, Label: code.Name + ui.If(code.IsRetired, " (retired)", "")})
	}
	return options
}

func (b *ruleBook) choiceNames(rule api.Rule) string {
	if rule.Choices != nil && len(rule.Choices) == 0 {
		return "None"
	}
	options, names := b.codeOptions(rule.Field), make([]string, len(rule.Choices))
	for i, code := range rule.Choices {
		names[i] = labelOf(options, code)
	}
	return strings.Join(names, "; ")
}

func (b *ruleBook) choicesQuestion(field string) []ui.Field {
	question := ui.Field{Name: choicesField, Label: "Choices"}
	switch options := b.codeOptions(field); {
	case len(options) == 0:
		return nil
	case len(options) > mostBoxes:
		question.Hint = "The codes that forms offer, separated by spaces, or " + noChoices + "."
	default:
		question.Hint = "Forms offer only these, in place of any that it would inherit."
		options = append(options, ui.Option{Value: noChoices, Label: "None at all"})
		question.Control, question.Options = ui.Checkboxes, options
	}
	return []ui.Field{question}
}

func (b *ruleBook) showChoices(form *ui.Form, rule api.Rule) {
	form.Values[choicesField] = ui.If(rule.Choices != nil && len(rule.Choices) == 0, []string{noChoices}, rule.Choices)
	if len(b.codes[rule.Field]) > mostBoxes {
		form.Set(choicesField, strings.Join(form.Values[choicesField], " "))
	}
}

// choicesIn returns nil if they are to be inherited.
func choicesIn(form *ui.Form) []string {
	return ticksIn(form, choicesField, form.Words(choicesField), noChoices, "Choose some codes or none at all, not both")
}
