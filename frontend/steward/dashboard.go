package steward

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/access/auth"
)

var tabs = []ui.Link{
	{Text: "Overview", URL: root}, {Text: "Approvals", URL: approvalsPath}, {Text: "Drafts", URL: draftsPath},
	{Text: "Requests", URL: requestsPath}, {Text: "Plans", URL: plansPath}, {Text: "Bulk updates", URL: uploadsPath},
	{Text: "Data quality", URL: qualityPath}, {Text: "History", URL: historyPath}, {Text: "Webhooks", URL: webhooksPath},
}

// tabbed returns one of the workspace's main pages.
func tabbed(title string, form *ui.Form, body templ.Component) ui.Page {
	return ui.Page{Title: title, Form: form, Tabs: tabs, Body: body}
}

func dashboard(r *ui.Request) (ui.Reply, error) {
	if !r.IsSteward() {
		return ui.Redirect{To: ui.If(r.Viewer.In(auth.Ops), ui.AdminPath, webhooksPath)}, nil
	}
	form := r.Typed()
	if r.IsPost() {
		if err := confirmDetails(r, form); err != nil || !form.Failed() {
			return ui.Redirect{To: root, Notice: "Confirmed as up to date"}, err
		}
	}
	attention, err := api.Prompts(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	found, err := api.Dashboard(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	records, err := ownRecords(r)
	if err != nil {
		return nil, err
	}
	coming, err := findPlans(r, api.PlanFilter{}, plansAtAGlance, "")
	if err != nil {
		return nil, err
	}
	offered, err := tools(r)
	return tabbed("Your workspace", form, dashboardPage(found, attention, coming, records, offered)), err
}

// ownRecords links to what each of the viewer's scopes covers.
func ownRecords(r *ui.Request) (cards []ui.Card, err error) {
	var urns, uids []int
	for _, scope := range r.Viewer.Scopes() {
		if scope.URN != 0 && len(urns) < limits.MaxPage {
			urns = append(urns, scope.URN)
		} else if scope.UID != 0 && len(uids) < limits.MaxPage {
			uids = append(uids, scope.UID)
		}
	}
	found, err := api.ScopeNames(r.Context(), r.API, urns, uids)
	if err != nil {
		return nil, err
	}
	for i, e := range found.EstablishmentsByUrn {
		cards = append(cards, ui.Card{Title: cmp.Or(e.Name, "URN "+ui.ID(urns[i])), URL: root + ui.EstablishmentPath(urns[i]), Text: "Update its details and governors"})
	}
	for i, g := range found.GroupsByUid {
		cards = append(cards, ui.Card{Title: cmp.Or(g.Name, "UID "+ui.ID(uids[i])), URL: root + ui.GroupPath(uids[i]), Text: "Update it, its trustees and its members"})
	}
	for _, authority := range found.Lookup {
		if slices.ContainsFunc(r.Viewer.Scopes(), func(s auth.Scope) bool { return s.LocalAuthorityCode == authority.Code }) {
			cards = append(cards, ui.Card{
				Title: "Schools in " + authority.Name, Text: "Find one to update",
				URL: ui.Address("/establishments", url.Values{"la": {authority.Code}, "open": {"yes"}}),
			})
		}
	}
	if len(cards) == 0 {
		cards = []ui.Card{{Title: "Find a record", URL: "/establishments", Text: "Search for an establishment or group to update"}}
	}
	return cards, nil
}

// tools offers what the viewer may propose. Schools and trusts begin from their own records instead.
func tools(r *ui.Request) (cards []ui.Card, err error) {
	if !slices.ContainsFunc(r.Viewer.Scopes(), func(s auth.Scope) bool { return s.URN == 0 && s.UID == 0 }) {
		return nil, nil
	}
	found, err := api.Proposable(r.Context(), r.API)
	if len(found.Proposable.EstablishmentTypes) > 0 {
		cards = append(cards, ui.Card{Title: "Add an establishment", URL: root + "/new-establishment", Text: "It is given a new URN"})
	}
	if len(found.Proposable.GroupTypes) > 0 {
		cards = append(cards, ui.Card{Title: "Add a group", URL: root + "/new-group", Text: "It is given a new UID, and its first members"})
	}
	for _, s := range restructurings {
		if slices.Contains(found.Proposable.Plans, s.kind) {
			cards = append(cards, ui.Card{Title: s.title, URL: root + "/" + s.slug, Text: s.summary})
		}
	}
	return cards, err
}
