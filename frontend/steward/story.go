package steward

import (
	"cmp"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// story is a request with all that has happened to it.
type story = api.RequestStoryChangeRequest

// The buttons of a request's page, besides those that move it.
const (
	actionComment = "comment"
	actionAmend   = "amend"
)

// remarkField is the page's one box for words, so that no button can leave any behind.
var remarkField = ui.Field{Name: reasonField.Name, Label: "Reason or comment", Control: ui.TextArea}

func readStory(r *ui.Request) (story, error) {
	found, err := api.RequestStory(r.Context(), r.API, r.PathValue("id"))
	return found.ChangeRequest, new(ui.Form).Absorb(err)
}

// onRequest finds the request that an address names.
func onRequest(handle func(*ui.Request, story) (ui.Reply, error)) ui.Handler {
	return func(r *ui.Request) (ui.Reply, error) {
		s, err := readStory(r)
		if err != nil || s.Id == "" {
			return ui.NotFound("Request not found", "There is no request with that number that you may see."), err
		}
		return handle(r, s)
	}
}

func requestStory(r *ui.Request, s story) (ui.Reply, error) {
	form := r.Typed()
	if r.IsPost() {
		notice, err := actOn(r, form, s)
		if err != nil || !form.Failed() {
			return ui.Redirect{To: r.URL.Path, Notice: notice}, err
		}
		// A correction may have been saved before the sending was refused.
		if s, err = readStory(r); err != nil {
			return nil, err
		}
	}
	var draft *correction
	if slices.Contains(s.AllowedEvents, api.ChangeRequestEventEdit) {
		c, err := correctionOf(r, s)
		if err != nil {
			return nil, err
		}
		if draft = &c; !form.Has(currentField) {
			c.fill(form)
		}
	}
	form.Within(append(cmp.Or(draft, new(correction)).questions, remarkField, effectiveDateField)...)
	title := whatChanges(s.Kind, s.Record, s.Definition.Label)
	return ui.Page{
		Title: title, Caption: "Request " + s.Id, OwnHeading: true, Narrow: true, Form: form,
		Crumbs: append(slices.Clone(crumbs), ui.Link{Text: "Requests", URL: requestsPath}), Body: storyPage(title, form, s, draft),
	}, nil
}

// actOn saves what was typed into a draft, does what the button says, and keeps any words that this had no use for as a comment.
func actOn(r *ui.Request, form *ui.Form, s story) (notice string, err error) {
	action := r.Action()
	isSending := action == string(api.ChangeRequestEventSubmit)
	if !isSending && action != actionAmend && action != actionComment {
		return decide(r, form, []string{s.Id})
	}
	isSaved, err := amend(r, form, s)
	if err != nil || form.Failed() {
		return "", err
	}
	notice = ui.If(isSaved, "Draft saved", "")
	if isSending {
		if notice, err = decide(r, form, []string{s.Id}); isSaved && form.Failed() {
			form.Fail("", "Your changes are saved in the draft, but it has not been sent")
		}
	}
	remark := form.Text(remarkField.Name)
	if err != nil || form.Failed() || remark == "" && action != actionComment {
		return notice, err
	}
	outcome, err := outcomeOf(api.Comment(r.Context(), r.API, s.Id, remark, r.Submission()+actionComment))
	for _, refusal := range outcome.UserErrors {
		form.Fail(remarkField.Name, refusal.Message)
	}
	return ui.Join(". ", notice, "Comment added"), form.Absorb(err)
}

// verdictOn returns the step that stopped a request or sent it back, if that is where it stands.
func verdictOn(s story) (step api.RequestStoryChangeRequestTransitionsChangeRequestTransition, isStopped bool) {
	for _, step := range slices.Backward(s.Transitions) {
		if step.Event != api.ChangeRequestEventEdit {
			return step, step.Note != "" && step.To != api.ChangeRequestStateApproved && step.To != api.ChangeRequestStateApplied
		}
	}
	return step, false
}
