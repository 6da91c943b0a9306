package webhook

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
)

const (
	// KeptDeliveries is how many of a webhook's latest attempts are listed.
	KeptDeliveries = 1000
	// MaxTestsAMinute keeps the register from being used to flood an address.
	MaxTestsAMinute = 10
)

// Delivery is one attempt to deliver a message.
type Delivery struct {
	ID              int64
	MessageID, Type string
	Entries         int
	AttemptedAt     time.Time
	Milliseconds    int
	// Status is zero if there was no answer.
	Status  int
	Failure string
}

// IsDelivered reports whether the endpoint took the message.
func (d *Delivery) IsDelivered() bool { return d.Failure == "" }

func deliveryOf(row dbsqlc.WebhookDelivery) *Delivery {
	return &Delivery{
		ID: row.ID, MessageID: row.MessageID, Type: row.Type, Entries: int(row.Entries), AttemptedAt: row.AttemptedAt,
		Milliseconds: int(row.Milliseconds), Status: int(row.Status), Failure: row.Failure,
	}
}

// Deliveries returns the attempts on a webhook that this service gave the viewer, newest first, from below the id
// before, unless that is zero.
func (s *Service) Deliveries(ctx context.Context, w *Webhook, first int, before int64) (page []*Delivery, more bool, err error) {
	if err := paging.CheckSize("first", first, paging.Max); err != nil {
		return nil, false, err
	}
	rows, err := dbsqlc.New(s.config.Pool).WebhookDeliveryList(ctx, dbsqlc.WebhookDeliveryListParams{
		WebhookID: w.ID, Before: cmp.Or(before, math.MaxInt64), MaxRows: int32(first + 1),
	})
	if err != nil {
		return nil, false, fmt.Errorf("list a webhook's deliveries: %w", err)
	}
	rows, more = paging.Cut(rows, first)
	for _, row := range rows {
		page = append(page, deliveryOf(row))
	}
	return page, more, nil
}

// Test sends a message that says nothing, at once and even if the webhook is paused. It moves nothing on.
func (s *Service) Test(ctx context.Context, id int64) (*Webhook, *Delivery, error) {
	w, err := s.Get(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	tests, err := dbsqlc.New(s.config.Pool).WebhookCountTest(ctx, dbsqlc.WebhookCountTestParams{ID: id, Now: s.config.Now()})
	if err != nil {
		return nil, nil, fmt.Errorf("count a webhook's tests: %w", err)
	}
	if tests > MaxTestsAMinute {
		return nil, nil, fault.New(fault.RateLimited, "A webhook can be tested %d times a minute. Wait a moment.", MaxTestsAMinute)
	}
	delivery, _, err := s.attempt(ctx, w, newMessage(newMessageID(), typeTest, s.config.Now(), content{}))
	return w, delivery, err
}

// attempt signs a message, posts it and logs the attempt. It also returns how long the endpoint asks to be left.
func (s *Service) attempt(ctx context.Context, w *Webhook, m message) (*Delivery, time.Duration, error) {
	// Receivers compare the time with their own, so it is always the real one.
	began := time.Now()
	var got answer
	if signature, err := s.sign(w, m, began); err != nil {
		got.failure = err.Error()
	} else {
		header := http.Header{"Content-Type": {"application/json"}, "User-Agent": {"gias-webhooks"}}
		header.Set(standardwebhooks.HeaderWebhookID, m.id)
		header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(began.Unix(), 10))
		header.Set(standardwebhooks.HeaderWebhookSignature, signature)
		got = s.endpoints.post(ctx, w.URL, header, m.body)
	}
	// If ctx has ended, this fails too, so that a worker's stop is not blamed on the endpoint.
	row, err := dbsqlc.New(s.config.Pool).WebhookDeliveryAdd(ctx, dbsqlc.WebhookDeliveryAddParams{
		WebhookID: w.ID, MessageID: m.id, Type: m.kind, Entries: int32(m.entries), AttemptedAt: s.config.Now(),
		Milliseconds: int32(time.Since(began).Milliseconds()), Status: int32(got.status), Failure: got.failure, Kept: KeptDeliveries - 1,
	})
	if err != nil {
		return nil, 0, fmt.Errorf("log a delivery: %w", err)
	}
	return deliveryOf(row), got.retryAfter, nil
}
