package steward

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

const (
	plansAtAGlance = 5
	plansInAPage   = 50
)

// planKinds gives each kind of plan its name, and what its date means.
var planKinds = map[api.PlanKind]struct{ name, dateHint string }{
	api.PlanKindClosure:         {"Closure", "The day on which it closes."},
	api.PlanKindOpening:         {"Opening", "The day on which it opens."},
	api.PlanKindConversion:      {"Conversion to an academy", "The day on which the academy opens. The school closes the day before."},
	api.PlanKindMerger:          {"Merger", "The first day as one establishment. The others close the day before."},
	api.PlanKindAmalgamation:    {"Amalgamation", "The day on which the new one opens. The others close the day before."},
	api.PlanKindGroupMove:       {"Move between groups", "The day on which it moves."},
	api.PlanKindAuthorityMove:   {"Move to another local authority", "The day on which they move."},
	api.PlanKindTrustConversion: {"Conversion to a multi-academy trust", "The day on which the new trust takes over."},
}

// planRoles says what becomes of a record if its plan goes ahead, and if it is called off.
var planRoles = map[api.PlanRole]struct{ ahead, calledOff string }{
	api.PlanRoleCloses:    {"Closes", "Stays open"},
	api.PlanRoleOpens:     {"Opens", "Does not open"},
	api.PlanRoleContinues: {"Stays open", "Carries on as it is"},
	api.PlanRoleMoves:     {"Moves", "Stays where it is"},
	api.PlanRoleLoses:     {"Loses a member", "Keeps its member"},
	api.PlanRoleGains:     {"Gains a member", "Gains no member"},
}

var planActions = map[api.PlanAction]struct{ does, asked string }{
	api.PlanActionMove:    {"Moves the plan", "move it to another date"},
	api.PlanActionCallOff: {"Calls off the plan", "call it off"},
}

func planPath(p api.Plan) string { return plansPath + "/" + url.PathEscape(p.Id) }

func findPlans(r *ui.Request, filter api.PlanFilter, first int, after string) (api.PlanPage, error) {
	found, err := api.Plans(r.Context(), r.API, filter, first, after)
	return found.Plans, err
}

func planFilters() []ui.Field {
	kind := ui.Field{Name: "kind", Label: "Kind", Control: ui.Select, Blank: "Any"}
	for _, k := range api.AllPlanKind {
		kind.Options = append(kind.Options, ui.Option{Value: strings.ToLower(string(k)), Label: planKinds[k].name})
	}
	return []ui.Field{kind, {Name: "urn", Label: "URN", Control: ui.NumberBox, Width: 5}, {Name: "uid", Label: "UID", Control: ui.NumberBox, Width: 5}}
}

func plans(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	filter := api.PlanFilter{Urn: form.Positive("urn", "A URN"), Uid: form.Positive("uid", "A UID"), Kinds: ui.OneOf(form, "kind", api.AllPlanKind)}
	page, err := findPlans(r, filter, plansInAPage, form.Get("after"))
	return tabbed("Plans", form, plansPage(form, page)), err
}

// onPlan finds the plan that an address names.
func onPlan(handle func(*ui.Request, api.Plan) (ui.Reply, error)) ui.Handler {
	return func(r *ui.Request) (ui.Reply, error) {
		found, err := api.OnePlan(r.Context(), r.API, r.PathValue("id"))
		switch {
		case err != nil:
			return nil, err
		case found.Plan.Id == "":
			return ui.NotFound("Plan not found", "It may have been carried out or called off, or it may be outside what your account covers."), nil
		default:
			return handle(r, found.Plan)
		}
	}
}

func onePlan(_ *ui.Request, p api.Plan) (ui.Reply, error) {
	return ui.Page{
		Title: p.Title, Caption: "Plan", Narrow: true, Body: planPage(p),
		Crumbs: append(slices.Clone(crumbs), ui.Link{Text: "Plans", URL: plansPath}),
	}, nil
}

func movePlan(r *ui.Request, p api.Plan) (ui.Reply, error) {
	return task{
		title: "Move this plan to another date", caption: p.Title, back: planPath(p),
		intro:  paragraph(ui.If(p.Date == "", "It has no date yet.", "It is now planned for "+ui.Date(p.Date)+".")),
		fields: []ui.Field{when("New date", planKinds[p.Kind].dateHint)},
		read: func(form *ui.Form) proposal {
			date := form.RequiredDate("date", "Date")
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.MovePlan(r.Context(), r.API, p.Id, date, options))
			}
		},
	}.serve(r)
}

func callOffPlan(r *ui.Request, p api.Plan) (ui.Reply, error) {
	return task{
		title: "Call off this plan", caption: p.Title, back: planPath(p), intro: ui.Summary(partRows(p, true)...),
		read: func(*ui.Form) proposal {
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.CallOffPlan(r.Context(), r.API, p.Id, options))
			}
		},
	}.serve(r)
}

func planDate(p api.Plan) string { return ui.If(p.Date == "", "Not set", ui.Date(p.Date)) }

func planRows(p api.Plan) []ui.Row {
	rows := append([]ui.Row{{Key: "Date", Value: planDate(p)}}, partRows(p, false)...)
	if set := p.HeldIn; set.Id != "" {
		rows = append(rows, ui.Row{Key: "Proposed by", Value: set.ProposedBy}, ui.Row{Key: "Note", Value: set.Note},
			ui.Row{Key: "Its requests", Value: "Change set " + api.Number(set.Id), URL: requestsPath + "?set=" + set.Id})
	}
	return rows
}

func partRows(p api.Plan, isCalledOff bool) (rows []ui.Row) {
	for _, part := range p.Parts {
		fate, number := planRoles[part.Role], ui.If(part.Record.Urn != 0, "URN "+ui.ID(part.Record.Urn), "UID "+ui.ID(part.Record.Uid))
		rows = append(rows, ui.Row{
			Key: ui.If(isCalledOff, fate.calledOff, fate.ahead), Value: part.Record.Name + " (" + number + ")",
			URL: ui.If(part.Exists, ui.If(part.Record.Urn != 0, ui.EstablishmentPath(part.Record.Urn), ui.GroupPath(part.Record.Uid)), ""),
		})
	}
	return rows
}
