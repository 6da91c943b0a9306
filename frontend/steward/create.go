package steward

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// answeredField marks an address that holds the answers to a first step.
const answeredField = "answered"

var errMayNotCreate = fault.New(fault.Forbidden, "The field rules do not let your user group add this kind of record here.")

// openingFields are what a new establishment is asked for, besides what its rules require. The rest can follow.
var openingFields = strings.Fields("name phase openDate reasonOpened establishmentNumber statutoryLowAge statutoryHighAge gender street locality town postcode")

func isAskedAtOpening(field api.FieldAccess) bool {
	return field.IsRequired || slices.Contains(openingFields, field.Definition.Name)
}

// firstQuestions offers only the types that the viewer may add, and the authorities that they cover.
func firstQuestions(r *ui.Request, of api.RecordKind) (kind, authority ui.Field, err error) {
	found, err := api.Proposable(r.Context(), r.API)
	types := ui.If(of == api.RecordKindGroup, found.Proposable.GroupTypes, found.Proposable.EstablishmentTypes)
	if err != nil || len(types) == 0 {
		return kind, authority, cmp.Or[error](err, errMayNotCreate)
	}
	kind = ui.Field{Name: "type", Label: "Type", Control: ui.Select, Blank: "Choose", Options: ui.Options(types)}
	authority, err = codeField(r, "localAuthority", "Local authority", register.LocalAuthorities)
	authority.Options = slices.DeleteFunc(authority.Options, func(o ui.Option) bool {
		return !slices.ContainsFunc(r.Viewer.Scopes(), func(s auth.Scope) bool { return s.Kind() == auth.ScopeNone || s.LocalAuthorityCode == o.Value })
	})
	return kind, authority, err
}

// settle asks the questions that decide which rules apply to a new record. Until they are answered it
// returns their page, and afterwards the fields that the viewer may fill in.
func settle(r *ui.Request, title string, kind api.RecordKind, first ...ui.Field) (known []api.FieldChangeInput, fields []api.FieldAccess, page ui.Reply, err error) {
	form := &ui.Form{Values: r.URL.Query()}
	if form.Ticked(answeredField) {
		var names []string
		for _, field := range first {
			names = append(names, field.Name)
			known = append(known, api.FieldChangeInput{Field: field.Name, Value: form.Required(field.Name, "Choose a "+strings.ToLower(field.Label))})
		}
		found, err := api.CreationAccess(r.Context(), r.API, kind, known)
		if err != nil {
			return nil, nil, nil, err
		}
		if !form.Failed() && slices.Contains(found.CreationAccess.Powers, api.RecordPowerCreate) {
			return known, proposable(found.CreationAccess.Fields, names...), nil, nil
		}
		if !form.Failed() {
			form.Fail(first[0].Name, errMayNotCreate.Message)
		}
	}
	return nil, nil, ui.Page{Title: title, Back: root, Narrow: true, Form: form, Body: firstStep(form, first...)}, nil
}

func chosen(r *ui.Request, field ui.Field) string {
	for _, option := range field.Options {
		if option.Value == r.Query(field.Name) {
			return option.Label
		}
	}
	return ""
}

func newEstablishment(r *ui.Request) (ui.Reply, error) {
	const title = "Add an establishment"
	kind, authority, err := firstQuestions(r, api.RecordKindEstablishment)
	if err != nil {
		return nil, err
	}
	known, fields, page, err := settle(r, title, api.RecordKindEstablishment, kind, authority)
	if page != nil || err != nil {
		return page, err
	}
	fields = slices.DeleteFunc(fields, func(f api.FieldAccess) bool { return !isAskedAtOpening(f) })
	questions, err := questionsFor(r, fields)
	if err != nil {
		return nil, err
	}
	if register.IsChildrensCentreType(r.Query(kind.Name)) {
		questions = append(questions, ui.Field{Name: "centreUrn", Label: "For a linked site, the URN of its centre", Control: ui.NumberBox})
	}
	return task{
		title: title, caption: chosen(r, kind) + ", " + chosen(r, authority), back: r.With(answeredField), fields: questions,
		intro: paragraph("Leave the establishment number empty to be given the next free one."),
		read: func(form *ui.Form) proposal {
			values, centre := slices.Concat(known, answers(form, fields)), form.Positive("centreUrn", "The URN")
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.CreateEstablishment(r.Context(), r.API, values, centre, options))
			}
		},
	}.serve(r)
}

func newGroup(r *ui.Request) (ui.Reply, error) {
	const title = "Add a group"
	kind, authority, err := firstQuestions(r, api.RecordKindGroup)
	if err != nil {
		return nil, err
	}
	first, code := []ui.Field{kind}, r.Query(kind.Name)
	isCompany := register.IsAcademyTrustType(code)
	ofCentres := code == register.GroupChildrensCentres || code == register.GroupChildrensCentreCollaboration
	if ofCentres {
		first = append(first, authority)
	}
	known, fields, page, err := settle(r, title, api.RecordKindGroup, first...)
	if page != nil || err != nil {
		return page, err
	}
	fields = proposable(fields, "status", "closeDate", authority.Name, ui.If(isCompany, "openDate", "incorporatedDate"))
	questions, err := questionsFor(r, fields)
	if err != nil {
		return nil, err
	}
	members := ui.Field{
		Name: "members", Label: "URNs of its first members", Control: ui.TextArea,
		Hint: "Separate them with spaces or commas." + ui.If(ofCentres, " Put the lead centre first.", ""),
	}
	t := task{
		title: title, caption: chosen(r, kind), back: r.With(answeredField), form: r.Typed(), fields: append(questions, members),
		read: func(form *ui.Form) proposal {
			values := slices.Concat(known, answers(form, fields))
			var joining []api.GroupMemberInput
			for i, urn := range form.Ints(members.Name, "Each URN") {
				joining = append(joining, api.GroupMemberInput{Urn: urn, IsLeadCentre: ofCentres && i == 0})
			}
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.CreateGroup(r.Context(), r.API, values, joining, options))
			}
		},
	}
	if err := t.lookUpCompany(r); err != nil {
		return nil, err
	}
	return t.serve(r)
}
