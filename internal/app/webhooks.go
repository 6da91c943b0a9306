package app

import (
	"cmp"
	"context"

	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/webhook"
	"github.com/gias-register/gias/jobs"
)

func (a *App) openWebhooks(context.Context) error {
	a.Webhooks = webhook.NewService(webhook.Config{
		Pool: a.Pool, Published: a.Published, Feed: a.feed, Requests: a.Requests, Keyring: a.Keyring, Mailer: a.Mailer,
		Network: a.Config.Webhooks, Now: a.Config.Now,
	})
	jobs.AddWebhooks(a.Queue, a.Webhooks, cmp.Or(a.Config.PollEvery, published.DefaultPollEvery))
	return nil
}
