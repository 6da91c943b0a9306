// Package webhook posts changes to their followers' own servers, as the Standard Webhooks specification describes.
//
// A webhook is a position in the public feed, or in the log of its owner's change requests. Writers do nothing for it:
// a sweep finds those that are behind, and one job for each sends what follows, a message at a time. No message is stored.
package webhook

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
)

// Config holds what a Service needs.
type Config struct {
	Pool      *pgxpool.Pool
	Published *published.Register
	Feed      *feed.Feed
	Requests  *request.Service
	Keyring   *seal.Keyring
	Mailer    *notify.Mailer
	Network   Network
	// Now is the clock that retries and old secrets follow.
	Now func() time.Time
}

// Service keeps webhooks, and delivers to them.
type Service struct {
	config    Config
	endpoints *endpoints
}

// NewService returns a service that has called nobody yet.
func NewService(config Config) *Service {
	return &Service{config: config, endpoints: newEndpoints(config.Network)}
}

// Topic is what a webhook is told of.
type Topic string

// The topics.
const (
	Changes        Topic = "CHANGES"
	ChangeRequests Topic = "CHANGE_REQUESTS"
)

// State is how a webhook's deliveries are going.
type State string

// The states.
const (
	Active  State = "ACTIVE"
	Failing State = "FAILING"
	Paused  State = "PAUSED"
)

// Settings are what an owner can change.
type Settings struct {
	URL, Description string
	Filter
}

// Webhook is an address, and how far it has got.
type Webhook struct {
	ID        int64
	CreatedAt time.Time
	Topic     Topic
	// Version rises with each act of its owner.
	Version int
	Settings
	// Failures counts the attempts since the last that succeeded.
	Failures      int
	NextAttemptAt *time.Time
	// PausedReason is empty unless it is paused.
	PausedReason string
	// OldSecretUntil is when the secret before this one stops being used.
	OldSecretUntil *time.Time

	accountID         int64
	secret, oldSecret string
	// identity is the register's, as the endpoint knows it.
	identity uuid.UUID
	sent     position
	// pending is the message that is on its way, if it has an id.
	pending struct {
		id  string
		end position
	}
}

// State says how its deliveries are going.
func (w *Webhook) State() State {
	switch {
	case w.PausedReason != "":
		return Paused
	case w.Failures > 0:
		return Failing
	default:
		return Active
	}
}

// Revision returns the last revision whose changes have all been delivered, or nil for change requests.
func (w *Webhook) Revision() *int { return w.revisionAt(w.sent) }

func (w *Webhook) revisionAt(at position) *int {
	switch {
	case w.Topic != Changes:
		return nil
	case at.entry == lastEntry:
		return new(int(at.step))
	default:
		return new(int(at.step) - 1)
	}
}

func (w *Webhook) moveTo(at position) { w.sent, w.pending.id = at, "" }

// tryAfresh forgets the failures, so that the next attempt is made at once.
func (w *Webhook) tryAfresh() { w.Failures, w.NextAttemptAt = 0, nil }

// position is a place in a topic: a revision or a transition, and an entry of that.
type position struct{ step, entry int64 }

const lastEntry = math.MaxInt64

func endOf(step int64) position { return position{step, lastEntry} }

func (p position) isAfter(other position) bool {
	return cmp.Or(cmp.Compare(p.step, other.step), cmp.Compare(p.entry, other.entry)) > 0
}

func webhookOf(row dbsqlc.Webhook, err error) (*Webhook, error) {
	if err != nil {
		return nil, fmt.Errorf("read a webhook: %w", err)
	}
	w := &Webhook{
		ID: row.ID, CreatedAt: row.CreatedAt, Topic: Topic(row.Topic), Version: int(row.Version),
		Settings: Settings{URL: row.URL, Description: row.Description},
		Failures: int(row.Failures), NextAttemptAt: row.NextAttemptAt, PausedReason: row.PausedReason, OldSecretUntil: row.OldSecretUntil,
		accountID: row.AccountID, secret: row.Secret, oldSecret: row.OldSecret, identity: row.Identity, sent: position{row.SentStep, row.SentEntry},
	}
	w.pending.id, w.pending.end = row.MessageID, position{row.MessageStep, row.MessageEntry}
	if err := json.Unmarshal(row.Filter, &w.Filter); err != nil {
		return nil, fmt.Errorf("read the filter of webhook %d: %w", w.ID, err)
	}
	return w, nil
}

func (w *Webhook) save(ctx context.Context, tx pgx.Tx) error {
	filter, err := json.Marshal(w.Filter)
	if err == nil {
		err = dbsqlc.New(tx).WebhookSave(ctx, dbsqlc.WebhookSaveParams{
			ID: w.ID, Version: int32(w.Version), URL: w.URL, Description: w.Description, Filter: filter,
			Secret: w.secret, OldSecret: w.oldSecret, OldSecretUntil: w.OldSecretUntil,
			SentStep: w.sent.step, SentEntry: w.sent.entry, Identity: w.identity,
			MessageID: w.pending.id, MessageStep: w.pending.end.step, MessageEntry: w.pending.end.entry,
			Failures: int32(w.Failures), NextAttemptAt: w.NextAttemptAt, PausedReason: w.PausedReason,
		})
	}
	if err != nil {
		return fmt.Errorf("store webhook %d: %w", w.ID, err)
	}
	return nil
}
