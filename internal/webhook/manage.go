package webhook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/workflow/validate"
)

const (
	// MaxPerAccount is the most webhooks that one account has.
	MaxPerAccount = 20

	maxDescriptionLength = 200
)

// List returns an account's webhooks. Like all that follows, it is for their owner, and whoever manages that account.
func (s *Service) List(ctx context.Context, account *auth.Account) ([]*Webhook, error) {
	if err := auth.RequireOwnerOrManager(ctx, account); err != nil {
		return nil, err
	}
	rows, err := dbsqlc.New(s.config.Pool).WebhookList(ctx, account.ID)
	if err != nil {
		return nil, fmt.Errorf("list webhooks: %w", err)
	}
	hooks := make([]*Webhook, len(rows))
	for i, row := range rows {
		if hooks[i], err = webhookOf(row, nil); err != nil {
			return nil, err
		}
	}
	return hooks, nil
}

// Get returns a webhook, or a NotFound fault.
func (s *Service) Get(ctx context.Context, id int64) (*Webhook, error) {
	return managed(ctx, s.config.Pool, id, dbsqlc.New(s.config.Pool).WebhookGet)
}

// managed gives the same answer for another's webhook as for none.
func managed(ctx context.Context, conn dbsqlc.DBTX, id int64, read func(context.Context, int64) (dbsqlc.Webhook, error)) (*Webhook, error) {
	if _, err := auth.RequireSignIn(ctx); err != nil {
		return nil, err
	}
	unknown := fault.New(fault.NotFound, "There is no such webhook that you may manage.")
	w, err := webhookOf(read(ctx, id))
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, unknown
	}
	if err != nil {
		return nil, err
	}
	owners, err := auth.AccountsByID(ctx, conn, w.accountID)
	if err != nil {
		return nil, err
	}
	if auth.RequireOwnerOrManager(ctx, owners[w.accountID]) != nil {
		return nil, unknown
	}
	return w, nil
}

// Create adds a webhook for the viewer, and returns its secret, which cannot be read again.
// It starts after the revision since or, if that is nil, with the next change.
func (s *Service) Create(ctx context.Context, topic Topic, settings Settings, since *int) (w *Webhook, secret string, err error) {
	viewer, err := auth.RequireSignIn(ctx)
	if err != nil {
		return nil, "", err
	}
	if viewer.Account == nil {
		return nil, "", fault.New(fault.Forbidden, "A webhook must belong to an account.")
	}
	err = db.InTx(ctx, s.config.Pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		if err := checkRoom(ctx, queries, viewer.Account); err != nil {
			return err
		}
		w, err = webhookOf(queries.WebhookCreate(ctx, dbsqlc.WebhookCreateParams{AccountID: viewer.Account.ID, CreatedAt: s.config.Now(), Topic: string(topic)}))
		if err != nil {
			return err
		}
		if err := errors.Join(s.apply(ctx, w, settings), s.start(ctx, tx, w, since)); err != nil {
			return err
		}
		if secret, err = s.renewSecret(w); err != nil {
			return err
		}
		return w.record(ctx, tx, "create")
	})
	if err != nil {
		return nil, "", err
	}
	return w, secret, nil
}

func checkRoom(ctx context.Context, queries *dbsqlc.Queries, account *auth.Account) error {
	if _, err := queries.AccountLock(ctx, account.Email); err != nil {
		return fmt.Errorf("lock an account: %w", err)
	}
	held, err := queries.WebhookList(ctx, account.ID)
	if len(held) >= MaxPerAccount {
		return fault.New(fault.LimitExceeded, "An account can have %d webhooks. Delete one first.", MaxPerAccount)
	}
	return err
}

// Update replaces the settings, and keeps the position. Given the version that was read, it refuses if that is outdated.
func (s *Service) Update(ctx context.Context, id int64, settings Settings, version *int) (*Webhook, error) {
	return s.change(ctx, id, "update", func(_ pgx.Tx, w *Webhook) error {
		if version != nil && *version != w.Version {
			return fault.New(fault.Conflict, "The webhook has been changed since you read it.")
		}
		w.tryAfresh()
		w.moveTo(w.sent) // What follows may be other entries now, and so is another message.
		return s.apply(ctx, w, settings)
	})
}

// Pause stops deliveries. Nothing is missed.
func (s *Service) Pause(ctx context.Context, id int64) (*Webhook, error) {
	return s.change(ctx, id, "pause", func(_ pgx.Tx, w *Webhook) error {
		w.PausedReason, w.NextAttemptAt = "It was paused by "+auth.ViewerFrom(ctx).Actor()+".", nil
		return nil
	})
}

// Resume goes on at once from where a paused or failing webhook stopped.
func (s *Service) Resume(ctx context.Context, id int64) (*Webhook, error) {
	return s.change(ctx, id, "resume", func(tx pgx.Tx, w *Webhook) error {
		w.PausedReason = ""
		w.tryAfresh()
		_, err := auth.ViewerByID(ctx, tx, w.accountID)
		return err
	})
}

// Replay goes back, or forward, to the end of a revision. What follows is sent as new messages.
func (s *Service) Replay(ctx context.Context, id int64, since int) (*Webhook, error) {
	return s.change(ctx, id, "replay", func(tx pgx.Tx, w *Webhook) error {
		w.tryAfresh()
		return s.start(ctx, tx, w, &since)
	})
}

// Delete removes a webhook and its deliveries.
func (s *Service) Delete(ctx context.Context, id int64) (*Webhook, error) {
	return s.change(ctx, id, "delete", func(tx pgx.Tx, w *Webhook) error { return dbsqlc.New(tx).WebhookDelete(ctx, w.ID) })
}

// change is an act of the owner. The new version stops a job that is at work from moving the webhook on.
func (s *Service) change(ctx context.Context, id int64, verb string, edit func(pgx.Tx, *Webhook) error) (w *Webhook, err error) {
	err = db.InTx(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if w, err = managed(ctx, tx, id, dbsqlc.New(tx).WebhookLock); err != nil {
			return err
		}
		if err := edit(tx, w); err != nil {
			return err
		}
		w.Version++
		return w.record(ctx, tx, verb)
	})
	if err != nil {
		return nil, err
	}
	return w, nil
}

func (w *Webhook) record(ctx context.Context, tx pgx.Tx, verb string) error {
	if err := w.save(ctx, tx); err != nil {
		return err
	}
	return w.log(ctx, tx, verb)
}

// log gives the host alone, since a path or a query may be a secret.
func (w *Webhook) log(ctx context.Context, tx pgx.Tx, verb string) error {
	return auth.Log(ctx, tx, "webhook."+verb, strconv.FormatInt(w.ID, 10), w.Host())
}

func (s *Service) apply(ctx context.Context, w *Webhook, settings Settings) error {
	settings.URL, settings.Description = strings.TrimSpace(settings.URL), strings.TrimSpace(settings.Description)
	settings.Events = slices.Compact(slices.Sorted(slices.Values(settings.Events)))
	faults := []error{s.endpoints.check(settings.URL)}
	if cause := validate.Text("description", settings.Description, maxDescriptionLength); cause != nil {
		faults = append(faults, cause)
	}
	switch {
	case w.Topic == Changes && len(settings.Events) > 0:
		faults = append(faults, fault.Invalid("events", "Only a webhook for change requests has events to choose."))
	case w.Topic == ChangeRequests && settings.Changes != nil:
		faults = append(faults, fault.Invalid("filter", "Only a webhook for public changes has a filter."))
	case settings.Changes != nil:
		faults = append(faults, settings.Changes.check(s.config.Published.Snapshot(ctx).Codes()))
	}
	w.Settings = settings
	return errors.Join(faults...)
}

func (s *Service) start(ctx context.Context, tx pgx.Tx, w *Webhook, since *int) (err error) {
	clock, err := revisions.Read(ctx, tx)
	if err != nil {
		return err
	}
	revision := *cmp.Or(since, &clock.Latest)
	if err := clock.Check(revision); err != nil {
		return &fault.Error{Code: fault.CodeOf(err), Field: "sinceRevision", Message: err.Error()}
	}
	step := int64(revision)
	switch {
	case w.Topic == Changes:
	case since == nil:
		step, err = dbsqlc.New(tx).ChangeRequestTransitionLast(ctx)
	default:
		step, err = dbsqlc.New(tx).ChangeRequestTransitionLastAtRevision(ctx, int32(revision))
	}
	w.moveTo(endOf(step))
	return err
}
