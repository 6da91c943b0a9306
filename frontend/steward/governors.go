package steward

import (
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// appointmentQuestions asks for a new governor of a body, but for the named fields.
func appointmentQuestions(r *ui.Request, urn, uid int, except ...string) ([]api.FieldAccess, []ui.Field, error) {
	found, err := api.CreationAccess(r.Context(), r.API, api.RecordKindGovernor,
		[]api.FieldChangeInput{{Field: ui.If(urn != 0, "urn", "uid"), Value: ui.ID(max(urn, uid))}})
	if err != nil {
		return nil, nil, err
	}
	fields := proposable(found.CreationAccess.Fields, except...)
	if len(fields) == 0 {
		return nil, nil, errMayNotCreate
	}
	questions, err := questionsFor(r, fields)
	return fields, questions, err
}

func appoint(r *ui.Request, rec *record) (ui.Reply, error) {
	fields, questions, err := appointmentQuestions(r, rec.Urn, rec.Uid)
	if err != nil {
		return nil, err
	}
	return rec.task("Appoint someone", func(form *ui.Form) proposal {
		values := answers(form, fields)
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.AppointGovernor(r.Context(), r.API, rec.RecordInput, values, options))
		}
	}, questions...).serve(r)
}

func endAppointment(r *ui.Request, rec *record) (ui.Reply, error) {
	return rec.task("End this appointment", func(form *ui.Form) proposal {
		date := form.RequiredDate("termEndDate", "Last day in office")
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.EndGovernor(r.Context(), r.API, rec.Gid, date, options))
		}
	}, dateField("termEndDate", "Last day in office")).serve(r)
}

func replaceGovernor(r *ui.Request, rec *record) (ui.Reply, error) {
	found, err := api.GovernorBody(r.Context(), r.API, rec.Gid)
	if err != nil {
		return nil, err
	}
	fields, questions, err := appointmentQuestions(r, found.Governor.Establishment.Urn, found.Governor.Group.Uid, "role", "appointedDate")
	if err != nil {
		return nil, err
	}
	lastDay := dateField("lastDay", "Last day of "+rec.Name)
	lastDay.Hint = "Their successor, whose details follow, starts on the next day."
	stays := dateField("continueUntil", "If an outgoing chair stays on the board, their new end of term (optional)")
	return rec.task("Replace this person", func(form *ui.Form) proposal {
		date, values, until := form.RequiredDate(lastDay.Name, "Last day"), answers(form, fields), form.Date(stays.Name, "The new end of term")
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.ReplaceGovernor(r.Context(), r.API, rec.Gid, date, values, until, options))
		}
	}, slices.Concat([]ui.Field{lastDay}, questions, []ui.Field{stays})...).serve(r)
}

func shareGovernor(r *ui.Request, rec *record) (ui.Reply, error) {
	found, err := api.GovernorBody(r.Context(), r.API, rec.Gid)
	if err != nil {
		return nil, err
	}
	academies := ui.Field{Name: "urns", Label: "Which academies will they serve?", Control: ui.Checkboxes}
	for _, m := range found.Governor.Group.Memberships {
		academies.Options = append(academies.Options, ui.Option{Value: ui.ID(m.Establishment.Urn), Label: m.Establishment.Name})
	}
	return rec.task("Share with academies", func(form *ui.Form) proposal {
		form.Required(academies.Name, "Choose at least one academy")
		urns := form.Ints(academies.Name, "Each URN")
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.ShareGovernor(r.Context(), r.API, rec.Gid, urns, options))
		}
	}, academies).serve(r)
}

func deleteGovernor(r *ui.Request, rec *record) (ui.Reply, error) {
	t := rec.task("Delete this appointment", func(*ui.Form) proposal {
		return func(options api.ProposalOptions) (api.Outcome, error) {
			return outcomeOf(api.DeleteGovernor(r.Context(), r.API, rec.Gid, options))
		}
	})
	t.intro = ui.Warning("This erases the appointment from the register and its history, for good. If the person has left, end the appointment instead.")
	return t.serve(r)
}
