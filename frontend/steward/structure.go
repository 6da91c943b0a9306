package steward

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/register"
)

// restructuring is a structural change in three steps: which records, the details, and the check.
type restructuring struct {
	kind                 api.PlanKind
	slug, title, summary string
	// which asks for URNs, of which there must be from least to most.
	which       ui.Field
	least, most int
	// details returns the second step.
	details func(r *ui.Request, urns []int) (task, error)
}

func oneURN(label string) ui.Field {
	return ui.Field{Name: "urns", Label: label, Control: ui.NumberBox}
}

func severalURNs(label, hint string) ui.Field {
	return ui.Field{Name: "urns", Label: label, Hint: hint + " Separate them with spaces or commas.", Width: 30}
}

var restructurings = []restructuring{
	{
		api.PlanKindConversion, "convert", "Convert a school to an academy", "The school closes, and an academy with a new URN opens",
		oneURN("URN of the school"), 1, 1, conversion,
	},
	{
		api.PlanKindMerger, "merge", "Merge establishments", "Up to 3 close into one, which keeps its URN",
		severalURNs("URNs of the establishments", "Enter 2 to 4, including the one that stays open."), 2, 4, merger,
	},
	{
		api.PlanKindAmalgamation, "amalgamate", "Amalgamate establishments", "Up to 4 close, and a new one opens in their place",
		severalURNs("URNs of the establishments that close", "Enter 2 to 4."), 2, 4, amalgamation,
	},
	{
		api.PlanKindOpening, "move-opening", "Move a planned opening", "Change the date or name of one that is yet to open",
		oneURN("URN of the establishment"), 1, 1, movedOpening,
	},
	{
		api.PlanKindGroupMove, "move-academy", "Move an academy to another trust", "It leaves one trust and joins another",
		oneURN("URN of the academy"), 1, 1, movedAcademy,
	},
	{
		api.PlanKindAuthorityMove, "move-authority", "Move to another local authority", "For when boundaries change",
		severalURNs("URNs of the establishments", "Enter up to 100."), 1, limits.MaxPage, movedAuthority,
	},
}

type subject = api.NamesByUrnEstablishmentsByUrnEstablishment

func (s restructuring) serve(r *ui.Request) (ui.Reply, error) {
	offered, err := api.Proposable(r.Context(), r.API)
	if err != nil || !slices.Contains(offered.Proposable.Plans, s.kind) {
		return ui.Message(http.StatusForbidden, "You cannot make this change", "The field rules keep it for other user groups."), err
	}
	form := &ui.Form{Values: r.URL.Query()}
	if form.Ticked(answeredField) {
		urns := form.Ints(s.which.Name, "Each URN")
		subjects, err := s.find(r, form, urns)
		if err != nil {
			return nil, err
		}
		if !form.Failed() {
			t, err := s.details(r, urns)
			if err != nil {
				return nil, err
			}
			t.title, t.caption, t.back, t.intro = s.title, "Step 2 of 3", r.With(answeredField), subjectList(subjects)
			return t.serve(r)
		}
	}
	return ui.Page{Title: s.title, Caption: "Step 1 of 3", Back: root, Narrow: true, Form: form, Body: firstStep(form, s.which)}, nil
}

func (s restructuring) find(r *ui.Request, form *ui.Form, urns []int) ([]subject, error) {
	if !form.Failed() && (len(urns) < s.least || len(urns) > s.most) {
		form.Fail(s.which.Name, ui.If(s.most == 1, "Enter one URN", fmt.Sprintf("Enter %d to %d different URNs", s.least, s.most)))
	}
	if form.Failed() {
		return nil, nil
	}
	found, err := api.NamesByUrn(r.Context(), r.API, urns)
	for i, e := range found.EstablishmentsByUrn {
		if e.Urn == 0 {
			form.Fail(s.which.Name, fmt.Sprintf("No establishment has the URN %d", urns[i]))
		}
	}
	if err != nil || form.Failed() {
		return nil, err
	}
	// One is enough here, as a school may close into another authority's.
	for _, urn := range urns {
		if access, err := api.RecordAccess(r.Context(), r.API, api.RecordInput{Urn: urn}); err != nil || len(access.RecordAccess.Powers) > 0 {
			return found.EstablishmentsByUrn, err
		}
	}
	form.Fail(s.which.Name, ui.If(len(urns) == 1, "That establishment is", "Those establishments are")+" outside what your account covers")
	return nil, nil
}

var (
	trustField   = ui.Field{Name: "trustUid", Label: "UID of the trust that it joins", Control: ui.NumberBox}
	sponsorField = ui.Field{Name: "sponsorUid", Label: "UID of its sponsor (optional)", Control: ui.NumberBox}
	newNameField = ui.Field{Name: "name", Label: "New name (optional)"}
	ageFields    = []ui.Field{
		{Name: "statutoryLowAge", Label: "Lowest age (optional)", Control: ui.NumberBox, Width: 2},
		{Name: "statutoryHighAge", Label: "Highest age (optional)", Control: ui.NumberBox, Width: 2},
	}
)

func when(label, hint string) ui.Field {
	return ui.Field{Name: "date", Label: label, Hint: hint, Control: ui.DateBoxes}
}

// given returns the answers to those of the fields that were not left empty.
func given(form *ui.Form, fields ...ui.Field) (values []api.FieldChangeInput) {
	for _, field := range fields {
		if value := form.Text(field.Name); value != "" {
			values = append(values, api.FieldChangeInput{Field: field.Name, Value: value})
		}
	}
	return values
}

func conversion(r *ui.Request, urns []int) (task, error) {
	kind, err := codeField(r, "type", "Type of academy", register.EstablishmentTypes)
	kind.Blank = "The usual converter"
	return task{
		fields: []ui.Field{when("When does the academy open?", "The school closes the day before."), newNameField, kind, trustField, sponsorField},
		read: func(form *ui.Form) proposal {
			date, trust, sponsor := form.RequiredDate("date", "Date"), identifier(form, trustField.Name, trustField.Label), form.Positive(sponsorField.Name, "A UID")
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.ConvertToAcademy(r.Context(), r.API, urns[0], date, given(form, newNameField, kind), trust, sponsor, options))
			}
		},
	}, err
}

func merger(r *ui.Request, urns []int) (task, error) {
	found, err := api.NamesByUrn(r.Context(), r.API, urns)
	lead := ui.Field{Name: "leadUrn", Label: "Which one stays open?", Control: ui.Radios}
	for _, e := range found.EstablishmentsByUrn {
		lead.Options = append(lead.Options, ui.Option{Value: ui.ID(e.Urn), Label: e.Name + " (" + ui.ID(e.Urn) + ")"})
	}
	edits := append([]ui.Field{newNameField}, ageFields...)
	return task{
		fields: append([]ui.Field{lead, when("When do they become one?", "The others close the day before.")}, edits...),
		read: func(form *ui.Form) proposal {
			form.Required(lead.Name, "Choose which one stays open")
			stays, date := form.Int(lead.Name, "A URN"), form.RequiredDate("date", "Date")
			closing := slices.DeleteFunc(slices.Clone(urns), func(urn int) bool { return urn == stays })
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.MergeEstablishments(r.Context(), r.API, stays, closing, date, given(form, edits...), options))
			}
		},
	}, err
}

func amalgamation(r *ui.Request, urns []int) (task, error) {
	details := []ui.Field{{Name: "name", Label: "Name of the new establishment"}}
	for _, name := range []string{"type", "phase", "localAuthority"} {
		definition := register.Establishments.Field(name)
		field, err := codeField(r, name, definition.Label, definition.List)
		if err != nil {
			return task{}, err
		}
		field.Blank = "The same as theirs"
		details = append(details, field)
	}
	for _, age := range ageFields {
		age.Hint = "Leave this empty to cover all their ages."
		details = append(details, age)
	}
	site, err := siteField(r, urns)
	trust := trustField
	trust.Label, trust.Hint = trust.Label+" (optional)", "An academy needs one. Leave this empty if they are all in it."
	form := r.Typed()
	if !r.IsPost() {
		form.Set(site.Name, ui.ID(urns[0]))
	}
	return task{
		form:   form,
		fields: slices.Concat([]ui.Field{when("When does the new one open?", "The others close the day before.")}, details, []ui.Field{trust, site}, newSiteFields),
		read: func(form *ui.Form) proposal {
			date, uid, siteURN := form.RequiredDate("date", "Date"), form.Positive(trust.Name, "A UID"), 0
			form.Required("name", "Enter the new establishment's name")
			address := given(form, newSiteFields...)
			if form.Get(site.Name) == newSite {
				form.Required("postcode", "Enter the postcode of the new site")
			} else if siteURN = form.Int(site.Name, "A URN"); len(address) > 0 {
				form.Fail(site.Name, "Choose ‘At a new site’, or leave its address empty")
			}
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.AmalgamateEstablishments(r.Context(), r.API, urns, date, append(given(form, details...), address...), uid, siteURN, options))
			}
		},
	}, err
}

const newSite = "new"

var newSiteFields = []ui.Field{
	{Name: "street", Label: "Street of a new site"}, {Name: "town", Label: "Town of a new site", Width: 20},
	{Name: "postcode", Label: "Postcode of a new site", Width: 10},
}

func siteField(r *ui.Request, urns []int) (ui.Field, error) {
	found, err := api.Sites(r.Context(), r.API, urns)
	field := ui.Field{Name: "siteUrn", Label: "Where will it be?", Control: ui.Radios}
	for _, e := range found.EstablishmentsByUrn {
		field.Options = append(field.Options, ui.Option{
			Value: ui.ID(e.Urn), Label: "At " + e.Name, Hint: ui.Join(", ", e.Address.Street, e.Address.Town, e.Address.Postcode),
		})
	}
	field.Options = append(field.Options, ui.Option{Value: newSite, Label: "At a new site", Hint: "Give its address below."})
	return field, err
}

func movedOpening(r *ui.Request, urns []int) (task, error) {
	return task{
		fields: []ui.Field{when("When will it open?", "Its predecessors' close dates move with it."), newNameField},
		read: func(form *ui.Form) proposal {
			date := form.RequiredDate("date", "Date")
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.MovePlannedOpening(r.Context(), r.API, urns[0], date, form.Text(newNameField.Name), options))
			}
		},
	}, nil
}

func movedAcademy(r *ui.Request, urns []int) (task, error) {
	return task{
		fields: []ui.Field{trustField, when("When does it move?", ""), sponsorField},
		read: func(form *ui.Form) proposal {
			uid, date, sponsor := identifier(form, trustField.Name, trustField.Label), form.RequiredDate("date", "Date"), form.Positive(sponsorField.Name, "A UID")
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.MoveAcademyToTrust(r.Context(), r.API, urns[0], uid, date, sponsor, options))
			}
		},
	}, nil
}

func movedAuthority(r *ui.Request, urns []int) (task, error) {
	authority, err := codeField(r, "localAuthority", "New local authority", register.LocalAuthorities)
	return task{
		fields: []ui.Field{authority, when("When do they move?", "")},
		read: func(form *ui.Form) proposal {
			code, date := form.Required(authority.Name, "Choose the new local authority"), form.RequiredDate("date", "Date")
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.MoveToLocalAuthority(r.Context(), r.API, urns, code, date, options))
			}
		},
	}, err
}

func growTrust(r *ui.Request, rec *record) (ui.Reply, error) {
	copyBoard := ui.Field{Name: "copyGovernors", Label: "Appoint its trustees, members and officers to the new trust", Control: ui.Checkbox}
	t := rec.task("Convert to a multi-academy trust", func(form *ui.Form) proposal {
		date := form.RequiredDate("date", "Date")
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.ConvertToMultiAcademyTrust(r.Context(), r.API, rec.Uid, date, given(form, newNameField), form.Ticked(copyBoard.Name), options))
		}
	}, when("When does it change?", ""), newNameField, copyBoard)
	t.intro = paragraph("This trust closes, and one with a new UID takes over its company and its academy.")
	return t.serve(r)
}
