package steward

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// record is an establishment, group or governor, with what the viewer may do to it.
type record struct {
	api.RecordInput
	api.Access
}

// onRecord finds the record that an address names.
func onRecord(handle func(*ui.Request, *record) (ui.Reply, error)) ui.Handler {
	return func(r *ui.Request) (ui.Reply, error) {
		rec := &record{RecordInput: api.RecordInput{Urn: r.Number("urn"), Uid: r.Number("uid"), Gid: r.Number("gid")}}
		if rec.RecordInput == (api.RecordInput{}) {
			return nil, ui.ErrNotFound
		}
		found, err := api.RecordAccess(r.Context(), r.API, rec.RecordInput)
		rec.Access = found.RecordAccess
		switch {
		case err != nil:
			return nil, err
		case rec.Powers == nil:
			return ui.NotFound("Record not found", "The register has no record with that number."), nil
		case len(rec.Powers) == 0:
			return ui.Message(http.StatusForbidden, "You cannot manage this record",
				"It is outside the school, trust or local authority that your account covers."), nil
		}
		return handle(r, rec)
	}
}

func (rec *record) path() string {
	switch {
	case rec.Urn != 0:
		return root + ui.EstablishmentPath(rec.Urn)
	case rec.Uid != 0:
		return root + ui.GroupPath(rec.Uid)
	default:
		return governorPath(rec.Gid)
	}
}

func governorPath(gid int) string { return root + "/governors/" + ui.ID(gid) }

func (rec *record) may(power api.RecordPower) bool { return slices.Contains(rec.Powers, power) }

// filtered returns the address of a list, narrowed to this record.
func (rec *record) filtered(path string) string {
	return ui.Address(path, url.Values{"urn": {ui.ID(rec.Urn)}, "uid": {ui.ID(rec.Uid)}, "gid": {ui.ID(rec.Gid)}})
}

func (rec *record) task(title string, read func(*ui.Form) proposal, fields ...ui.Field) task {
	return task{title: title, caption: rec.Name, back: rec.path(), fields: fields, read: read}
}

// tie is a membership or link, as a row on a record's page.
type tie struct {
	other  ui.Link
	id     int
	detail string
}

// overview is a record's page in the workspace.
type overview struct {
	*record
	pending            api.RequestPage
	plans              api.PlanPage
	actions            []ui.Link
	governors          []api.Appointment
	memberships, links []tie
}

func manage(r *ui.Request, rec *record) (ui.Reply, error) {
	open := []api.ChangeRequestState{api.ChangeRequestStateDraft, api.ChangeRequestStateSubmitted, api.ChangeRequestStateApproved}
	pending, err := api.Requests(r.Context(), r.API, "", api.ChangeRequestFilter{Urn: rec.Urn, Uid: rec.Uid, Gid: rec.Gid, States: open}, "")
	if err != nil {
		return nil, err
	}
	o := &overview{record: rec, pending: pending.ChangeRequests}
	if rec.Gid == 0 {
		if o.plans, err = findPlans(r, api.PlanFilter{Urn: rec.Urn, Uid: rec.Uid}, plansAtAGlance, ""); err != nil {
			return nil, err
		}
	}
	page := ui.Page{Title: rec.Name, Crumbs: crumbs, Body: overviewPage(o)}
	switch {
	case rec.Urn != 0:
		page.Caption, err = "Manage establishment "+ui.ID(rec.Urn), o.addEstablishment(r)
	case rec.Uid != 0:
		page.Caption, err = "Manage group "+ui.ID(rec.Uid), o.addGroup(r)
	default:
		var body ui.Link
		if body, err = o.addGovernor(r); body.Text != "" {
			page.Crumbs = append(slices.Clone(crumbs), body)
		}
		page.Caption = "Manage appointment " + ui.ID(rec.Gid)
	}
	o.offer(rec.may(api.RecordPowerViewHistory), "See its history", rec.filtered(historyPath))
	return page, err
}

func (o *overview) offer(allowed bool, text, address string) {
	if allowed {
		o.actions = append(o.actions, ui.Link{Text: text, URL: address})
	}
}

func joined(date register.Date) string { return ui.If(date == "", "", "Joined "+ui.Date(date)) }

func (o *overview) addEstablishment(r *ui.Request) error {
	found, err := api.EstablishmentRelations(r.Context(), r.API, o.Urn)
	e := found.Establishment
	o.governors = e.Governors
	for _, m := range e.Memberships {
		if m.LeftDate != "" {
			continue // Those of a closed establishment stay until they have a leaving date, so that one can be given.
		}
		o.memberships = append(o.memberships, tie{
			ui.Link{Text: m.Group.Name, URL: ui.GroupPath(m.Group.Uid)}, m.Group.Uid, ui.Join(" · ", m.Group.Type.Name, joined(m.JoinedDate)),
		})
	}
	for _, l := range e.Links {
		o.links = append(o.links, tie{ui.Link{Text: l.Establishment.Name, URL: ui.EstablishmentPath(l.Establishment.Urn)}, l.Establishment.Urn, l.Type.Name})
	}
	o.offer(e.Urn != 0, "See its public page", ui.EstablishmentPath(o.Urn))
	o.offer(o.may(api.RecordPowerClose), "Close this establishment", o.path()+"/close")
	return err
}

func (o *overview) addGroup(r *ui.Request) error {
	found, err := api.GroupRelations(r.Context(), r.API, o.Uid)
	g := found.Group
	o.governors = g.Governors
	for _, m := range g.Memberships {
		e := m.Establishment
		o.memberships = append(o.memberships, tie{ui.Link{Text: e.Name, URL: root + ui.EstablishmentPath(e.Urn)}, e.Urn, joined(m.JoinedDate)})
	}
	for _, l := range g.Links {
		o.links = append(o.links, tie{ui.Link{Text: l.Group.Name, URL: ui.GroupPath(l.Group.Uid)}, l.Group.Uid, l.Type.Name})
	}
	o.offer(g.Uid != 0, "See its public page", ui.GroupPath(o.Uid))
	o.offer(o.may(api.RecordPowerClose) && g.Type.Code == register.GroupSingleAcademyTrust, "Convert to a multi-academy trust", o.path()+"/convert")
	o.offer(o.may(api.RecordPowerClose), "Close this group", o.path()+"/close")
	return err
}

// addGovernor returns a link to the body governed.
func (o *overview) addGovernor(r *ui.Request) (ui.Link, error) {
	found, err := api.GovernorBody(r.Context(), r.API, o.Gid)
	g := found.Governor
	isChangeable := (g.IsCurrent || g.IsUpcoming) && o.may(api.RecordPowerEdit)
	o.offer(isChangeable, "End this appointment", o.path()+"/end")
	o.offer(isChangeable, "Replace this person", o.path()+"/replace")
	isPooled := slices.ContainsFunc(found.GovernorRoles, func(role api.GovernorRole) bool { return role.Role.Code == g.Role.Code && role.SharedAs.Code != "" })
	o.offer(isChangeable && g.Group.Uid != 0 && isPooled, "Share with academies", o.path()+"/share")
	o.offer(o.may(api.RecordPowerRemove), "Delete, if entered by mistake", o.path()+"/delete")
	return ui.Link{Text: cmp.Or(g.Establishment.Name, g.Group.Name), URL: recordPath(api.Record{Urn: g.Establishment.Urn, Uid: g.Group.Uid})}, err
}

func edit(r *ui.Request, rec *record) (ui.Reply, error) {
	sections := sectionsOf(rec)
	i := slices.IndexFunc(sections, func(s section) bool { return s.slug == r.PathValue("section") })
	if i < 0 {
		return nil, ui.ErrNotFound
	}
	fields := proposable(sections[i].fields)
	if len(fields) == 0 {
		return ui.Message(http.StatusForbidden, "You cannot change these details", "The field rules keep them for other user groups."), nil
	}
	questions, err := questionsFor(r, fields)
	if err != nil {
		return nil, err
	}
	t := rec.task("Change "+strings.ToLower(sections[i].title), func(form *ui.Form) proposal {
		changes := answers(form, fields)
		if len(changes) == 0 && !form.Failed() {
			form.Fail("", "You have not changed anything")
		}
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.ProposeEdit(r.Context(), r.API, rec.RecordInput, changes, options))
		}
	}, questions...)
	t.isDated, t.current = true, fields
	t.form, t.kept = formFor(r, fields)
	if rec.Uid != 0 {
		if err := t.lookUpCompany(r); err != nil {
			return nil, err
		}
	}
	return t.serve(r)
}
