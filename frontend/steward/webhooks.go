package steward

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

var (
	replayField = ui.Field{
		Name: "sinceRevision", Label: "Send all that came after revision", Hint: "0 sends everything from the beginning.", Control: ui.NumberBox,
	}
	overlapField = ui.Field{
		Name: "overlapHours", Label: "Hours for which the old secret signs messages too", Hint: "0 ends it at once.", Control: ui.NumberBox,
	}
	webhookCrumbs = []ui.Link{{Text: "Webhooks", URL: webhooksPath}}
)

func webhookPath(id string) string { return webhooksPath + "/" + url.PathEscape(api.Number(id)) }

func webhookName(hook api.Webhook) string { return cmp.Or(hook.Description, hook.Url) }

func webhooks(r *ui.Request) (ui.Reply, error) {
	found, err := api.Webhooks(r.Context(), r.API)
	page := tabbed("Webhooks", nil, webhooksPage(found.Viewer.Webhooks, r.IsSteward()))
	if !r.IsSteward() {
		page.Tabs = nil
	}
	return page, err
}

func onWebhook(handle func(*ui.Request, *api.OneWebhookResponse) (ui.Reply, error)) ui.Handler {
	return func(r *ui.Request) (ui.Reply, error) {
		found, err := api.OneWebhook(r.Context(), r.API, r.PathValue("id"), r.Query("after"))
		if err != nil {
			return nil, err
		}
		if found.Webhook.Id == "" {
			return nil, ui.ErrNotFound
		}
		return handle(r, found)
	}
}

func oneWebhook(r *ui.Request, found *api.OneWebhookResponse) (ui.Reply, error) {
	hook, form := found.Webhook.Webhook, r.Typed()
	if r.IsPost() {
		done, notice, err := actOnWebhook(r, form, hook.Id)
		if reply, err := afterWebhook(form, done, notice, err); reply != nil || err != nil {
			return reply, err
		}
		form.Within(replayField, overlapField)
	}
	if !form.Has(overlapField.Name) {
		form.Set(overlapField.Name, "24")
	}
	narrowing, err := describeWebhookFilter(r, hook)
	return ui.Page{Title: webhookName(hook), Caption: "Webhook", Form: form, Crumbs: webhookCrumbs, Body: webhookPage(form, found, narrowing)}, err
}

func actOnWebhook(r *ui.Request, form *ui.Form, id string) (done api.WebhookOutcome, notice string, err error) {
	ctx := r.Context()
	number := func(field ui.Field, label string) int {
		form.Required(field.Name, "Enter "+label)
		return form.Int(field.Name, label)
	}
	switch r.Action() {
	case "test":
		got, err := api.TestWebhook(ctx, r.API, id)
		if failure := got.TestWebhook.Delivery.Failure; failure != "" {
			form.Fail("", "The test was not delivered. "+failure)
		}
		return got.TestWebhook, "The test was delivered", err
	case "pause":
		got, err := api.PauseWebhook(ctx, r.API, id)
		return got.PauseWebhook, "Webhook paused", err
	case "resume":
		got, err := api.ResumeWebhook(ctx, r.API, id)
		return got.ResumeWebhook, "It will go on from where it stopped", err
	case "replay":
		if since := number(replayField, "the revision"); !form.Failed() {
			got, err := api.ReplayWebhook(ctx, r.API, id, since)
			return got.ReplayWebhook, "It will go on from revision " + ui.Number(since), err
		}
	case "rotate":
		if hours := number(overlapField, "the number of hours"); !form.Failed() {
			got, err := api.RotateWebhookSecret(ctx, r.API, id, hours)
			return got.RotateWebhookSecret, "", err
		}
	default:
		err = ui.ErrNotFound
	}
	return done, "", err
}

// afterWebhook returns what follows a mutation, or nothing if its form is to be drawn again.
// A secret is shown in the reply itself, so that it is in no address or cookie.
func afterWebhook(form *ui.Form, done api.WebhookOutcome, notice string, err error) (ui.Reply, error) {
	form.Accepts(done.UserErrors)
	if err := form.Absorb(err); err != nil || form.Failed() {
		return nil, err
	}
	next := webhookPath(done.Webhook.Id)
	if done.Secret != "" {
		return ui.Page{Status: http.StatusCreated, Title: "The webhook’s secret", Narrow: true, Crumbs: webhookCrumbs, Body: webhookSecret(done.Secret, next)}, nil
	}
	return ui.Redirect{To: next, Notice: notice}, nil
}

func deleteWebhook(r *ui.Request, found *api.OneWebhookResponse) (ui.Reply, error) {
	hook, form := found.Webhook.Webhook, r.Typed()
	if r.IsPost() {
		done, err := api.DeleteWebhook(r.Context(), r.API, hook.Id)
		if err != nil || form.Accepts(done.DeleteWebhook.UserErrors) {
			return ui.Redirect{To: webhooksPath, Notice: "Webhook deleted"}, err
		}
	}
	return ui.Page{Title: "Delete this webhook?", Caption: webhookName(hook), Narrow: true, Form: form, Back: webhookPath(hook.Id), Body: deleteWebhookPage()}, nil
}
