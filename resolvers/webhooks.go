package resolvers

import (
	"context"
	"strconv"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/webhook"
)

func (r queryResolver) Webhook(ctx context.Context, id string) (*webhook.Webhook, error) {
	found, err := r.WebhookService.Get(ctx, webhooks.numberOrZero(id))
	if fault.CodeOf(err) == fault.NotFound {
		return nil, nil
	}
	return found, err
}

func (r accountResolver) Webhooks(ctx context.Context, account *auth.Account) ([]*webhook.Webhook, error) {
	return r.WebhookService.List(ctx, account)
}

func webhookSettings(in model.WebhookInput) webhook.Settings {
	settings := webhook.Settings{URL: in.URL, Description: in.Description, Filter: webhook.Filter{Events: in.Events}}
	if in.Filter != nil {
		settings.Changes = webhook.ChangeFilterOf(changeFilter(in.Filter))
	}
	return settings
}

func webhookPayload(w *webhook.Webhook, err error) (*model.WebhookPayload, error) {
	return secretPayload(w, "", err)
}

func secretPayload(w *webhook.Webhook, secret string, err error) (*model.WebhookPayload, error) {
	faults, err := userErrors(err)
	return &model.WebhookPayload{Webhook: w, Secret: nullIfZero(secret), UserErrors: faults}, err
}

func (r mutationResolver) CreateWebhook(ctx context.Context, topic webhook.Topic, in model.WebhookInput, since *int) (*model.WebhookPayload, error) {
	return secretPayload(r.WebhookService.Create(ctx, topic, webhookSettings(in), since))
}

func (r mutationResolver) UpdateWebhook(ctx context.Context, id string, in model.WebhookInput, version *int) (*model.WebhookPayload, error) {
	return webhookPayload(r.WebhookService.Update(ctx, webhooks.numberOrZero(id), webhookSettings(in), version))
}

func (r mutationResolver) TestWebhook(ctx context.Context, id string) (*model.WebhookPayload, error) {
	w, delivery, err := r.WebhookService.Test(ctx, webhooks.numberOrZero(id))
	payload, err := webhookPayload(w, err)
	payload.Delivery = delivery
	return payload, err
}

func (r mutationResolver) PauseWebhook(ctx context.Context, id string) (*model.WebhookPayload, error) {
	return webhookPayload(r.WebhookService.Pause(ctx, webhooks.numberOrZero(id)))
}

func (r mutationResolver) ResumeWebhook(ctx context.Context, id string) (*model.WebhookPayload, error) {
	return webhookPayload(r.WebhookService.Resume(ctx, webhooks.numberOrZero(id)))
}

func (r mutationResolver) ReplayWebhook(ctx context.Context, id string, since int) (*model.WebhookPayload, error) {
	return webhookPayload(r.WebhookService.Replay(ctx, webhooks.numberOrZero(id), since))
}

func (r mutationResolver) RotateWebhookSecret(ctx context.Context, id string, overlapHours int) (*model.WebhookPayload, error) {
	return secretPayload(r.WebhookService.RotateSecret(ctx, webhooks.numberOrZero(id), auth.Hours(overlapHours)))
}

func (r mutationResolver) DeleteWebhook(ctx context.Context, id string) (*model.WebhookPayload, error) {
	return webhookPayload(r.WebhookService.Delete(ctx, webhooks.numberOrZero(id)))
}

type webhookResolver struct{ *Resolver }

// Webhook implements [generated.ResolverRoot].
func (r *Resolver) Webhook() generated.WebhookResolver { return webhookResolver{r} }

func (r webhookResolver) Deliveries(ctx context.Context, w *webhook.Webhook, first int, after *string) (*model.WebhookDeliveryConnection, error) {
	before, err := serialCursor(after)
	if err != nil {
		return nil, err
	}
	page, more, err := r.WebhookService.Deliveries(ctx, w, first, before)
	edges, info := forwardPage[model.WebhookDeliveryEdge](page, more, after, func(d *webhook.Delivery) string { return strconv.FormatInt(d.ID, 10) })
	return &model.WebhookDeliveryConnection{Nodes: page, Edges: edges, PageInfo: info}, err
}

type webhookFilterResolver struct{}

// WebhookFilter implements [generated.ResolverRoot].
func (*Resolver) WebhookFilter() generated.WebhookFilterResolver { return webhookFilterResolver{} }

func (webhookFilterResolver) Records(_ context.Context, filter *webhook.ChangeFilter) (kinds []model.RecordKind, _ error) {
	for _, kind := range filter.RecordKinds {
		kinds = append(kinds, model.RecordKind(kind))
	}
	return kinds, nil
}
