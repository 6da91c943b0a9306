package admin

import (
	"net/url"
	"reflect"
	"slices"
	"strconv"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	fieldrules "github.com/gias-register/gias/workflow/rules"
)

// nobody stands in a list of user groups for an empty one, as ticking none inherits.
const nobody = "(nobody)"

// questions asks only what can have an effect on the field.
func (b *ruleBook) questions(field string) (people, values []ui.Field) {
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
		list("readers", "Who may read it, if it is private"),
	}
	values = []ui.Field{
		truth("isEditable", "Can it be changed?"), truth("isRequired", "Must it have a value?"),
		{Name: "maxLength", Label: "Most characters", Control: ui.NumberBox, Width: 4},
		{Name: "minimum", Label: "Least number", Control: ui.NumberBox}, {Name: "maximum", Label: "Greatest number", Control: ui.NumberBox},
		{Name: "pattern", Label: "Pattern", Hint: "A regular expression that the whole value must match."},
		{Name: "patternHint", Label: "The pattern in words", Hint: "Stewards see this in its place, after ‘must be’. For example, 2 letters and then 6 digits."},
	}
	isIdle := func(question ui.Field) bool {
		return !fieldrules.Selector{Table: tableOf[b.kind], Field: field}.Takes(question.Name)
	}
	return slices.DeleteFunc(people, isIdle), slices.DeleteFunc(values, isIdle)
}

func formOf(rule api.Rule) *ui.Form {
	list := func(codes []string) []string { return ui.If(codes != nil && len(codes) == 0, []string{nobody}, codes) }
	return &ui.Form{Values: url.Values{
		"owner": {rule.Owner}, "needsSecondPerson": {text(rule.NeedsSecondPerson)}, "proposers": list(rule.Proposers),
		"approvers": list(rule.Approvers), "trusted": list(rule.Trusted), "readers": list(rule.Readers),
		"isEditable": {text(rule.IsEditable)}, "isRequired": {text(rule.IsRequired)}, "maxLength": {text(rule.MaxLength)},
		"minimum": {text(rule.Minimum)}, "maximum": {text(rule.Maximum)}, "pattern": {rule.Pattern}, "patternHint": {rule.PatternHint},
	}}
}

// ticksIn returns nil for a list that is inherited, and an empty one if the choice that stands for none was made alone.
func ticksIn(form *ui.Form, name string, ticked []string, none, contradiction string) []string {
	if len(ticked) == 0 {
		return nil
	}
	if slices.Contains(ticked, none) && len(ticked) > 1 {
		form.Fail(name, contradiction)
	}
	return slices.DeleteFunc(ticked, func(code string) bool { return code == none })
}

func ruleIn(form *ui.Form) api.FieldRuleInput {
	truth := func(name string) *bool {
		value, err := strconv.ParseBool(form.Get(name))
		return ui.If(err == nil, &value, nil)
	}
	list := func(name string) []string {
		return ticksIn(form, name, form.List(name), nobody, "Choose some user groups or ‘Nobody’, not both")
	}
	if form.Text("pattern") != "" {
		form.Required("patternHint", "Say in words what the pattern asks for")
	}
	return api.FieldRuleInput{
		Choices: new(choicesIn(form)),
		Owner:   form.Get("owner"), NeedsSecondPerson: truth("needsSecondPerson"), Proposers: list("proposers"),
		Approvers: list("approvers"), Trusted: list("trusted"), Readers: list("readers"),
		IsEditable: truth("isEditable"), IsRequired: truth("isRequired"), MaxLength: form.OptionalInt("maxLength", "Most characters"),
		Minimum: form.OptionalInt("minimum", "Least number"), Maximum: form.OptionalInt("maximum", "Greatest number"),
		Pattern: form.Text("pattern"), PatternHint: form.Text("patternHint"),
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
	people, values := b.questions(field)
	if isBody(appliesTo) {
		people, values = nil, nil
	}
	values = append(b.choicesQuestion(field), values...)
	parent := ui.Link{Text: "Field rules", URL: rulesOf(b.kind).URL}
	if reply, err := handle(r, form, slices.Concat(people, values), func() result {
		return b.save(r, form, existing >= 0)
	}); reply != nil || err != nil {
		return reply, err
	}
	p := narrow(page(labelOf(b.fields, field), form, rulePage(form, b, held, people, values), parent))
	p.Caption = rulesOf(b.kind).Text + ": " + labelOf(b.families, appliesTo)
	return p, nil
}

func (b *ruleBook) save(r *ui.Request, form *ui.Form, exists bool) result {
	blank := api.FieldRuleInput{Choices: new([]string)}
	input, notice := blank, "Rule removed"
	if r.Action() == "remove" {
		if question := r.Confirm("Remove this rule?", "All that it sets will at once be inherited from the next more general rule.", "Yes, remove it"); question != nil {
			return result{next: question}
		}
	} else if input = ruleIn(form); !reflect.DeepEqual(input, blank) {
		notice = "Rule saved"
	} else if notice += ", as it no longer sets anything"; !exists {
		form.Fail("", "Set at least one thing. A rule that inherits everything does nothing")
	}
	if form.Failed() {
		return result{}
	}
	input.Record, input.Field, input.AppliesTo = b.kind, r.Query("field"), r.Query("appliesTo")
	done, err := api.SaveFieldRule(r.Context(), r.API, input, form.Get(versionField))
	return result{ui.Redirect{To: rulesOf(b.kind).URL, Notice: notice}, done.SaveFieldRule.UserErrors, err}
}
