package admin

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

var ruledRecords = []api.RecordKind{
	api.RecordKindEstablishment, api.RecordKindGroup, api.RecordKindGovernor, api.RecordKindMembership, api.RecordKindLink, api.RecordKindGroupLink,
}

func rulesOf(kind api.RecordKind) ui.Link {
	return ui.Link{Text: ui.Words(kind) + "s", URL: rulesPath + "/" + strings.ToLower(string(kind))}
}

// ruleBook is the rules about one kind of record, with the words for what they name.
type ruleBook struct {
	kind                     api.RecordKind
	rules                    []api.Rule
	fields, families, groups []ui.Option
	// codes holds the code list of each field that has choices, or whose rule is being set.
	codes map[string][]api.Code
}

func readRules(r *ui.Request) (*ruleBook, error) {
	kind := api.RecordKind(strings.ToUpper(r.PathValue("record")))
	if !slices.Contains(ruledRecords, kind) {
		return nil, ui.ErrNotFound
	}
	found, err := api.Rules(r.Context(), r.API, kind)
	if err != nil {
		return nil, err
	}
	b := &ruleBook{
		kind: kind, rules: found.FieldRules, groups: groupOptions(found.UserGroups),
		fields: []ui.Option{{Label: "Every field"}, {Value: "(create)", Label: "Adding a record"}, {Value: "(remove)", Label: "Removing a record"}},
		families: []ui.Option{
			{Label: "Every type"}, {Value: "maintained", Label: "Maintained schools"}, {Value: "academy", Label: "Academies and free schools"},
			{Value: "independent", Label: "Independent schools"}, {Value: "childrens-centre", Label: "Children's centres"},
			{Value: "other", Label: "Other establishments"}, {Value: "academy-trust", Label: "Academy trusts"},
			{Value: "school-group", Label: "Groups of maintained schools"}, {Value: "centre-group", Label: "Groups of children's centres"},
		},
	}
	for _, field := range found.Fields {
		if !field.IsDerived {
			b.fields = append(b.fields, ui.Option{Value: field.Name, Label: field.Label})
		}
	}
	// The schema lists only public fields, and rules cover the private ones too.
	for _, field := range register.Governors.Fields {
		if kind == api.RecordKindGovernor && field.Private {
			b.fields = append(b.fields, ui.Option{Value: field.Name, Label: field.Label + " (private)"})
		}
	}
	if kind == api.RecordKindGovernor {
		b.families = append(b.families, bodies...)
	}
	ofGroups := kind == api.RecordKindGroup || kind == api.RecordKindGroupLink
	for _, option := range ui.Options(ui.If(ofGroups, found.GroupTypes, found.EstablishmentTypes)) {
		b.families = append(b.families, ui.Option{Value: option.Value, Label: "Type: " + option.Label})
	}
	return b, b.readCodes(r)
}

func (b *ruleBook) selector() []ui.Field {
	return []ui.Field{
		{Name: "field", Label: "Field", Control: ui.Select, Options: b.fields},
		{Name: "appliesTo", Label: "Applies to", Control: ui.Select, Options: b.families},
	}
}

func (b *ruleBook) address(rule api.Rule) string {
	return ui.Address(rulesOf(b.kind).URL+"/rule", url.Values{"field": {rule.Field}, "appliesTo": {rule.AppliesTo}})
}

// settings says what a rule sets.
func (b *ruleBook) settings(rule api.Rule) []ui.Row {
	names := func(codes []string) string {
		labels := make([]string, len(codes))
		for i, code := range codes {
			labels[i] = labelOf(b.groups, code)
		}
		return ui.If(codes != nil && len(codes) == 0, "Nobody", strings.Join(labels, ", "))
	}
	return ui.Filled(
		ui.Row{Key: "Owner", Value: labelOf(b.groups, rule.Owner)}, ui.Row{Key: "May propose", Value: names(rule.Proposers)},
		ui.Row{Key: "May also decide", Value: names(rule.Approvers)}, ui.Row{Key: "Trusted", Value: names(rule.Trusted)},
		ui.Row{Key: "May read", Value: names(rule.Readers)}, ui.Row{Key: "Second person", Value: ui.Readable(text(rule.NeedsSecondPerson))},
		ui.Row{Key: "Editable", Value: ui.Readable(text(rule.IsEditable))}, ui.Row{Key: "Required", Value: ui.Readable(text(rule.IsRequired))},
		ui.Row{Key: "Longest", Value: ui.Known(rule.MaxLength)}, ui.Row{Key: "Pattern", Value: rule.Pattern},
		ui.Row{Key: "Least", Value: text(rule.Minimum)}, ui.Row{Key: "Most", Value: text(rule.Maximum)},
		ui.Row{Key: "Choices", Value: b.choiceNames(rule)},
	)
}

func text[T bool | int](setting *T) string {
	if setting == nil {
		return ""
	}
	return fmt.Sprint(*setting)
}

func rules(r *ui.Request) (ui.Reply, error) {
	b, err := readRules(r)
	if err != nil {
		return nil, err
	}
	if field := r.Query("field"); field != "" {
		b.rules = slices.DeleteFunc(b.rules, func(rule api.Rule) bool { return rule.Field != field })
	}
	return page("Field rules", nil, rulesPage(b)), nil
}

// nobody stands in a list of user groups for an empty one, as ticking none inherits.
const nobody = "(nobody)"

func (b *ruleBook) questions() (people, values []ui.Field) {
	truth := func(name, label string) ui.Field {
		return ui.Field{Name: name, Label: label, Control: ui.Select, Blank: "Inherit", Options: []ui.Option{{Value: "true", Label: "Yes"}, {Value: "false", Label: "No"}}}
	}
	list := func(name, label string) ui.Field {
		return ui.Field{Name: name, Label: label, Control: ui.Checkboxes, Options: append(slices.Clone(b.groups), ui.Option{Value: nobody, Label: "Nobody"})}
	}
	people = []ui.Field{
		{Name: "owner", Label: "Owner", Hint: "Decides requests, and needs no approval itself.", Control: ui.Select, Blank: "Inherit", Options: b.groups},
		truth("needsSecondPerson", "Must a second person always approve?"),
		list("proposers", "Who may propose"), list("approvers", "Who else may decide"), list("trusted", "Who else needs no approval"),
	}
	if b.kind == api.RecordKindGovernor {
		people = append(people, list("readers", "Who may read it, if it is private"))
	}
	return people, []ui.Field{
		truth("isEditable", "Can it be changed?"), truth("isRequired", "Must it have a value?"),
		{Name: "maxLength", Label: "Most characters", Control: ui.NumberBox, Width: 4},
		{Name: "minimum", Label: "Least number", Control: ui.NumberBox}, {Name: "maximum", Label: "Greatest number", Control: ui.NumberBox},
		{Name: "pattern", Label: "Pattern", Hint: "A regular expression that the whole value must match."},
	}
}

func formOf(rule api.Rule) *ui.Form {
	list := func(codes []string) []string { return ui.If(codes != nil && len(codes) == 0, []string{nobody}, codes) }
	return &ui.Form{Values: url.Values{
		"owner": {rule.Owner}, "needsSecondPerson": {text(rule.NeedsSecondPerson)}, "proposers": list(rule.Proposers),
		"approvers": list(rule.Approvers), "trusted": list(rule.Trusted), "readers": list(rule.Readers),
		"isEditable": {text(rule.IsEditable)}, "isRequired": {text(rule.IsRequired)}, "maxLength": {ui.ID(rule.MaxLength)},
		"minimum": {text(rule.Minimum)}, "maximum": {text(rule.Maximum)}, "pattern": {rule.Pattern},
	}}
}

func ruleIn(form *ui.Form) api.FieldRuleInput {
	truth := func(name string) *bool {
		value, err := strconv.ParseBool(form.Get(name))
		return ui.If(err == nil, &value, nil)
	}
	number := func(name, label string) *int { return ui.If(form.Text(name) == "", nil, new(form.Int(name, label))) }
	list := func(name string) []string {
		return slices.DeleteFunc(form.List(name), func(code string) bool { return code == nobody })
	}
	return api.FieldRuleInput{
		Choices: new(choicesIn(form)),
		Owner:   form.Get("owner"), NeedsSecondPerson: truth("needsSecondPerson"), Proposers: list("proposers"),
		Approvers: list("approvers"), Trusted: list("trusted"), Readers: list("readers"),
		IsEditable: truth("isEditable"), IsRequired: truth("isRequired"), MaxLength: form.Int("maxLength", "Most characters"),
		Minimum: number("minimum", "Least number"), Maximum: number("maximum", "Greatest number"), Pattern: form.Text("pattern"),
	}
}

// versionField carries the version of the rule that the page showed.
const versionField = "version"

func rule(r *ui.Request) (ui.Reply, error) {
	b, err := readRules(r)
	if err != nil {
		return nil, err
	}
	field, appliesTo, form := r.Query("field"), r.Query("appliesTo"), r.Typed()
	existing := slices.IndexFunc(b.rules, func(rule api.Rule) bool { return rule.Field == field && rule.AppliesTo == appliesTo })
	var held api.Rule
	if existing >= 0 {
		held = b.rules[existing]
	}
	if !r.IsPost() {
		form = formOf(held)
		form.Set(versionField, held.Version)
		b.showChoices(form, held)
	}
	people, values := b.questions()
	if isBody(appliesTo) {
		people, values = nil, nil
	}
	values = append(b.choicesQuestion(field), values...)
	parent := ui.Link{Text: "Field rules", URL: rulesOf(b.kind).URL}
	if reply, err := handle(r, form, slices.Concat(people, values), func() result {
		input, notice := api.FieldRuleInput{Choices: new([]string)}, "Rule removed"
		if r.Action() != "remove" {
			input, notice = ruleIn(form), "Rule saved"
		}
		if form.Failed() {
			return result{}
		}
		input.Record, input.Field, input.AppliesTo = b.kind, field, appliesTo
		done, err := api.SaveFieldRule(r.Context(), r.API, input, form.Get(versionField))
		return result{ui.Redirect{To: parent.URL, Notice: notice}, done.SaveFieldRule.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	p := narrow(page(labelOf(b.fields, field), form, rulePage(form, b, held, people, values), parent))
	p.Caption = rulesOf(b.kind).Text + ": " + labelOf(b.families, appliesTo)
	return p, nil
}
