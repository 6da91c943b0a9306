package steward

import (
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// currentField carries what the register held when a draft's questions were drawn. A page with no questions lacks it.
const currentField = "current"

// correction is the questions by which a request's proposer puts it right.
type correction struct {
	// fields hold the request's own values.
	fields        []api.FieldAccess
	questions     []ui.Field
	effectiveDate register.Date
}

func correctionOf(r *ui.Request, s story) (c correction, err error) {
	switch c.effectiveDate = s.EffectiveDate; s.Kind {
	case api.ChangeRequestKindEdit:
		c.fields, err = editedField(r, s)
	case api.ChangeRequestKindCreate:
		c.fields, err = createdFields(r, s)
	case api.ChangeRequestKindLink:
		for _, value := range s.Values {
			c.fields = append(c.fields, api.FieldAccess{Definition: value.Definition, Value: value.Value, Label: value.Label})
		}
	}
	if err == nil {
		c.questions, err = questionsFor(r, c.fields)
	}
	return c, err
}

func editedField(r *ui.Request, s story) ([]api.FieldAccess, error) {
	of := s.Record
	record := api.RecordInput{Urn: of.Urn, Uid: of.Uid, LinkedUrn: of.LinkedUrn, LinkedUid: of.LinkedUid, Spell: of.Spell}
	if of.Gid != 0 {
		record = api.RecordInput{Gid: of.Gid}
	}
	found, err := api.RecordAccess(r.Context(), r.API, record)
	for _, field := range proposable(found.RecordAccess.Fields) {
		if field.Definition.Name == s.Field {
			field.Value, field.Label = s.NewValue, s.NewLabel
			return []api.FieldAccess{field}, nil
		}
	}
	return nil, err
}

func createdFields(r *ui.Request, s story) (fields []api.FieldAccess, err error) {
	var known []api.FieldChangeInput
	given := map[string]api.ProposedValue{}
	for _, value := range s.Values {
		known, given[value.Definition.Name] = append(known, api.FieldChangeInput{Field: value.Definition.Name, Value: value.Value}), value
	}
	found, err := api.CreationAccess(r.Context(), r.API, s.Record.Kind, known)
	for _, field := range proposable(found.CreationAccess.Fields) {
		value, isGiven := given[field.Definition.Name]
		if s.Record.Kind == api.RecordKindEstablishment {
			if !isGiven && !isAskedAtOpening(field) {
				continue
			}
			field.Choices = nil // They follow from its type, which may be what is corrected.
		}
		field.Value, field.Label, field.IsWithheld = value.Value, value.Label, value.IsWithheld
		fields = append(fields, field)
	}
	return fields, err
}

func (c correction) fill(form *ui.Form) {
	for _, field := range c.fields {
		show(form, field)
	}
	form.SetDate(effectiveDateField.Name, c.effectiveDate)
}

// changes returns the answers that differ from the request's values.
func (c correction) changes(form *ui.Form) []api.FieldChangeInput {
	for _, field := range c.fields {
		form.Set(seenPrefix+field.Definition.Name, field.Value)
	}
	changes := answers(form, c.fields)
	for i := range changes {
		changes[i].Expected = nil
	}
	return changes
}

// amend saves the answers to a draft's questions, and reports whether it did. Refusals go on the form.
func amend(r *ui.Request, form *ui.Form, s story) (isSaved bool, err error) {
	if !form.Has(currentField) {
		return false, nil
	}
	c, err := correctionOf(r, s)
	if err != nil {
		return false, err
	}
	changes, date := c.changes(form), form.Date(effectiveDateField.Name, "Effective date")
	version := form.Int(versionPrefix+s.Id, "The version")
	if form.Failed() || len(changes) == 0 && date == s.EffectiveDate && !s.IsStale && r.Action() != actionAmend {
		return false, nil
	}
	if s.Kind == api.ChangeRequestKindEdit && !s.IsWithheld {
		if len(changes) == 0 {
			changes = []api.FieldChangeInput{{Field: s.Field, Value: s.NewValue}}
		}
		changes[0].Expected = &api.Expected{Value: form.Get(currentField)}
	}
	outcome, err := despiteWarningsShown(form, func(acknowledge bool) (api.Outcome, error) {
		return outcomeOf(api.Amend(r.Context(), r.API, s.Id, version, changes, date, date == "", acknowledge, r.Submission()+actionAmend))
	})
	warnings, refusals := splitWarnings(outcome.UserErrors)
	form.Accepts(refusals)
	for _, warning := range warnings {
		form.Fail("", warning+" To go ahead all the same, press the button again")
		form.Add(warnedField, warning)
	}
	for _, saved := range outcome.ChangeRequests {
		form.Set(versionPrefix+saved.Id, ui.ID(saved.Version))
	}
	return outcome.Count > 0, form.Absorb(err)
}

func maySendAgain(r *ui.Request, request api.Request) bool {
	isOver := slices.Contains([]api.ChangeRequestState{api.ChangeRequestStateRejected, api.ChangeRequestStateWithdrawn}, request.State)
	return isOver && request.ChangeSet.ProposedBy == r.Viewer.Actor() && request.ChangeSet.PlanChange.Action == ""
}

func sendAgain(r *ui.Request, s story) (ui.Reply, error) {
	if !maySendAgain(r, s.Request) {
		return ui.NotFound("This request cannot be sent again", "Only its proposer can do that, once it has been rejected or withdrawn."), nil
	}
	c, err := correctionOf(r, s)
	if err != nil {
		return nil, err
	}
	form := r.Typed()
	if !r.IsPost() {
		c.fill(form)
		form.Set(noteField.Name, s.ChangeSet.Note)
	}
	return task{
		title: "Correct and send again", caption: recordName(s.Record), back: requestPath(s.Id),
		intro: againIntro(s), form: form, fields: c.questions, isDated: true,
		read: func(form *ui.Form) proposal {
			changes := c.changes(form)
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.Revise(r.Context(), r.API, s.Id, changes, options))
			}
		},
	}.serve(r)
}
