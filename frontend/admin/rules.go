package admin

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
	fieldrules "github.com/gias-register/gias/workflow/rules"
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
	b.families = slices.DeleteFunc(b.families, func(o ui.Option) bool {
		return o.Value != "" && !slices.Contains(fieldrules.FamiliesOf(tableOf[kind]), fieldrules.Family(o.Value))
	})
	for _, field := range found.Fields {
		if known := tableOf[kind].Field(field.Name); known != nil && !field.IsDerived && !known.IsKey() {
			b.fields = append(b.fields, ui.Option{Value: field.Name, Label: field.Label})
		}
	}
	// The schema lists only public fields, and rules cover the private ones too.
	for _, field := range slices.Concat(register.Establishments.Fields, register.Governors.Fields) {
		if field.Private && strings.EqualFold(string(kind), field.Table.Name) {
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
		ui.Row{Key: "Longest", Value: text(rule.MaxLength)}, ui.Row{Key: ui.If(rule.PatternHint == "", "Pattern", "Must be"), Value: cmp.Or(rule.PatternHint, rule.Pattern)},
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
