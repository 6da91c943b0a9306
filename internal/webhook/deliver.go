package webhook

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/upstream/notify"
)

// Turn is how long one webhook is sent new messages before its worker is offered to the others.
const Turn = 20 * time.Second

// waits follow each failure in a row. The failure after the last pauses the webhook, some two and a half days on.
var waits = []time.Duration{
	5 * time.Second, time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 20 * time.Hour, auth.Day,
}

// Due is a webhook that may have something to be sent.
type Due struct {
	ID        int64
	IsFailing bool
}

// ListDue returns the webhooks that are behind their topics, and neither paused nor waiting to be tried again.
func (s *Service) ListDue(ctx context.Context) ([]Due, error) {
	rows, err := dbsqlc.New(s.config.Pool).WebhookListDue(ctx, dbsqlc.WebhookListDueParams{Now: s.config.Now(), LastEntry: lastEntry})
	if err != nil {
		return nil, fmt.Errorf("find the webhooks that are due: %w", err)
	}
	due := make([]Due, len(rows))
	for i, row := range rows {
		due[i] = Due{row.ID, row.Failures > 0}
	}
	return due, nil
}

// errTurnOver ends a turn in which nothing has gone wrong on this side.
var errTurnOver = errors.New("the webhook's turn is over")

// Deliver sends a webhook what follows its position, until it has had all, its endpoint fails, or its turn is over.
// An endpoint's failure is noted on the webhook, and is no error.
func (s *Service) Deliver(ctx context.Context, id int64) error {
	w, err := webhookOf(dbsqlc.New(s.config.Pool).WebhookGet(ctx, id))
	if err == nil && w.State() != Paused && (w.NextAttemptAt == nil || !w.NextAttemptAt.After(s.config.Now())) {
		err = (&turn{Service: s, w: w, ends: time.Now().Add(Turn)}).take(ctx)
	}
	if errors.Is(err, errTurnOver) || errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	return err
}

type turn struct {
	*Service

	w    *Webhook
	ends time.Time
}

func (t *turn) take(ctx context.Context) error {
	clock, err := revisions.Read(ctx, t.config.Pool)
	if err == nil && clock.Identity != t.w.identity {
		err = t.send(ctx, restoredMessage(t.w, clock.Identity, t.config.Now()), func(w *Webhook) { w.identity = clock.Identity })
	}
	for err == nil {
		var next *batch
		if next, err = t.read(ctx, t.w); err == nil {
			err = t.sendAll(ctx, next)
		}
	}
	return err
}

func (t *turn) sendAll(ctx context.Context, next *batch) error {
	if !next.reached.isAfter(t.w.sent) {
		return errTurnOver
	}
	for next.reached.isAfter(t.w.sent) {
		if time.Now().After(t.ends) {
			return errTurnOver
		}
		if err := t.sendNext(ctx, next); err != nil {
			return err
		}
	}
	return nil
}

func (t *turn) sendNext(ctx context.Context, next *batch) error {
	if len(next.entries) == 0 {
		return t.store(ctx, func(_ pgx.Tx, w *Webhook) error {
			w.moveTo(next.reached)
			return nil
		})
	}
	// A pending message is sent again as it was, unless it cannot be made whole from what has been read.
	if pending := t.w.pending; pending.id == "" || pending.end.isAfter(next.reached) || next.entries[0].at.isAfter(pending.end) {
		err := t.store(ctx, func(_ pgx.Tx, w *Webhook) error {
			w.pending.id, w.pending.end = newMessageID(), next.nextEnd()
			return nil
		})
		if err != nil {
			return err
		}
	}
	return t.send(ctx, next.take(t.w), func(w *Webhook) { w.moveTo(w.pending.end) })
}

// send calls the endpoint, and stores what came of it.
func (t *turn) send(ctx context.Context, m message, delivered func(*Webhook)) error {
	delivery, retryAfter, err := t.attempt(ctx, t.w, m)
	if err != nil {
		return err
	}
	err = t.store(ctx, func(tx pgx.Tx, w *Webhook) error {
		if !delivery.IsDelivered() {
			return t.fail(ctx, tx, w, delivery, retryAfter)
		}
		delivered(w)
		w.tryAfresh()
		return nil
	})
	if err == nil && !delivery.IsDelivered() {
		return errTurnOver
	}
	return err
}

// store changes the webhook, unless its owner or another job has done so since this one read it.
func (t *turn) store(ctx context.Context, edit func(pgx.Tx, *Webhook) error) error {
	return db.InTx(ctx, t.config.Pool, func(tx pgx.Tx) error {
		w, err := webhookOf(dbsqlc.New(tx).WebhookLock(ctx, t.w.ID))
		if err != nil {
			return err
		}
		if w.Version != t.w.Version || w.sent != t.w.sent || w.pending != t.w.pending {
			return errTurnOver
		}
		if err := edit(tx, w); err != nil {
			return err
		}
		t.w = w
		return w.save(ctx, tx)
	})
}

// fail puts off the next attempt or, if there is no hope of it, pauses the webhook and tells its owner.
func (s *Service) fail(ctx context.Context, tx pgx.Tx, w *Webhook, delivery *Delivery, retryAfter time.Duration) error {
	if w.Failures++; w.Failures <= len(waits) && delivery.Status != http.StatusGone {
		wait := max(waits[w.Failures-1], min(retryAfter, auth.Day))
		// The jitter keeps webhooks that failed together from coming back together.
		w.NextAttemptAt = new(s.config.Now().Add(wait + rand.N(wait/10)))
		return nil
	}
	w.NextAttemptAt, w.PausedReason = nil, delivery.Failure
	if delivery.Status != http.StatusGone {
		w.PausedReason = fmt.Sprintf("%d attempts in a row failed. %s", w.Failures, delivery.Failure)
	}
	if err := w.log(auth.WithViewer(ctx, auth.System()), tx, "pause"); err != nil {
		return err
	}
	return s.config.Mailer.Enqueue(ctx, tx, notify.Email{
		AccountID: w.accountID, Subject: "Your webhook has been paused", Path: fmt.Sprint("/workspace/webhooks/", w.ID),
		Body: fmt.Sprintf("Nothing more is being sent to %s. %s\nOnce you resume it, it goes on from where it stopped.", w.Host(), w.PausedReason),
	})
}
