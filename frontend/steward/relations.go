package steward

import (
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

func dateField(name, label string) ui.Field {
	return ui.Field{Name: name, Label: label, Control: ui.DateBoxes}
}

func codeField(r *ui.Request, name, label string, list *register.List) (ui.Field, error) {
	codes, err := lookup(r, list.Name)
	return ui.Field{Name: name, Label: label, Control: ui.Select, Blank: "Choose", Options: ui.Options(codes)}, err
}

func identifier(form *ui.Form, name, label string) int {
	form.Required(name, "Enter the "+label)
	return form.Positive(name, "The "+label)
}

func closeRecord(r *ui.Request, rec *record) (ui.Reply, error) {
	fields := []ui.Field{dateField("closeDate", "Close date")}
	if rec.Urn != 0 {
		reason, err := codeField(r, "reasonClosed", "Reason", register.ReasonsClosed)
		if err != nil {
			return nil, err
		}
		fields = append(fields, reason)
	}
	return rec.task(ui.If(rec.Urn != 0, "Close this establishment", "Close this group"), func(form *ui.Form) proposal {
		date := form.RequiredDate("closeDate", "Close date")
		return func(options api.ProposalOptions) (api.Outcome, error) {
			if rec.Urn != 0 {
				return outcomeOf(api.CloseEstablishment(r.Context(), r.API, rec.Urn, date, form.Get("reasonClosed"), options))
			}
			return outcomeOf(api.CloseGroup(r.Context(), r.API, rec.Uid, date, options))
		}
	}, fields...).serve(r)
}

func (rec *record) linkTo(other int) api.RecordInput {
	if rec.Urn != 0 {
		return api.RecordInput{Urn: rec.Urn, LinkedUrn: other}
	}
	return api.RecordInput{Uid: rec.Uid, LinkedUid: other}
}

func link(r *ui.Request, rec *record) (ui.Reply, error) {
	kind, err := codeField(r, "type", "What it is to this one", ui.If(rec.Urn != 0, register.LinkTypes, register.GroupLinkTypes))
	if err != nil {
		return nil, err
	}
	label := ui.If(rec.Urn != 0, "URN of the other establishment", "UID of the other group")
	other := ui.Field{Name: ui.If(rec.Urn != 0, "linkedUrn", "linkedUid"), Label: label, Control: ui.NumberBox}
	return rec.task("Add a link", func(form *ui.Form) proposal {
		to, linkType := identifier(form, other.Name, label), form.Required("type", "Choose what it is to this one")
		date := form.Date("establishedDate", "Date of the link")
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.LinkRecords(r.Context(), r.API, rec.linkTo(to), linkType, date, options))
		}
	}, other, kind, dateField("establishedDate", "Date of the link (optional)")).serve(r)
}

func unlink(r *ui.Request, rec *record) (ui.Reply, error) {
	t := rec.task("Remove a link", func(*ui.Form) proposal {
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.UnlinkRecords(r.Context(), r.API, rec.linkTo(r.Number("other")), options))
		}
	})
	t.intro = paragraph("This removes the link to " + r.Identify(ui.If(rec.Urn != 0, register.Establishments, register.Groups), r.Number("other")) +
		", and any link back. You can check them first.")
	return t.serve(r)
}

// ends returns the group and the establishment of a membership between this record and another.
func (rec *record) ends(other int) (uid, urn int) {
	if rec.Urn != 0 {
		return other, rec.Urn
	}
	return rec.Uid, other
}

func join(r *ui.Request, rec *record) (ui.Reply, error) {
	label := ui.If(rec.Urn != 0, "UID of the group", "URN of the establishment")
	other := ui.Field{Name: ui.If(rec.Urn != 0, "uid", "urn"), Label: label, Control: ui.NumberBox}
	lead := ui.Field{Name: "isLeadCentre", Label: "It is the lead of a group of children's centres", Control: ui.Checkbox}
	return rec.task(ui.If(rec.Urn != 0, "Join a group", "Add a member"), func(form *ui.Form) proposal {
		uid, urn := rec.ends(identifier(form, other.Name, label))
		member := api.GroupMemberInput{Urn: urn, JoinedDate: form.RequiredDate("joinedDate", "Date of joining"), IsLeadCentre: form.Ticked(lead.Name)}
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.AddGroupMember(r.Context(), r.API, uid, member, options))
		}
	}, other, dateField("joinedDate", "Date of joining"), lead).serve(r)
}

func leave(r *ui.Request, rec *record) (ui.Reply, error) {
	uid, urn := rec.ends(r.Number("other"))
	t := rec.task("End a membership", func(form *ui.Form) proposal {
		date := form.RequiredDate("leftDate", "Date of leaving")
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.RemoveGroupMember(r.Context(), r.API, uid, urn, date, options))
		}
	}, dateField("leftDate", "Date of leaving"))
	t.intro = paragraph(r.Identify(register.Establishments, urn) + " leaves " + r.Identify(register.Groups, uid) + ".")
	return t.serve(r)
}
