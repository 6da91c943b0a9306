package webhook

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
)

const changesAtOnce = 1000

func (s *Service) read(ctx context.Context, w *Webhook) (*batch, error) {
	if w.Topic == Changes {
		return s.readChanges(ctx, w)
	}
	return s.readUpdates(ctx, w)
}

// change has the names and values of GraphQL's Change.
type change struct {
	Cursor    string              `json:"cursor"`
	Revision  int                 `json:"revision"`
	Kind      register.ChangeKind `json:"kind"`
	Source    register.Source     `json:"source"`
	AppliedAt time.Time           `json:"appliedAt"`
	Record    string              `json:"record"`
	Key       []fieldValue        `json:"key"`
	URN       *int                `json:"urn,omitempty"`
	UID       *int                `json:"uid,omitempty"`
	GID       *int                `json:"gid,omitempty"`
	LinkedURN *int                `json:"linkedUrn,omitempty"`
	LinkedUID *int                `json:"linkedUid,omitempty"`
	Spell     *int                `json:"spell,omitempty"`
	Lookup    *string             `json:"lookup,omitempty"`
	Code      *string             `json:"code,omitempty"`
	Field     *string             `json:"field,omitempty"`
	OldValue  *string             `json:"oldValue,omitempty"`
	NewValue  *string             `json:"newValue,omitempty"`
	Values    []fieldValue        `json:"values,omitempty"`
}

type fieldValue struct {
	Field string `json:"field"`
	Value string `json:"value"`
}

func (s *Service) readChanges(ctx context.Context, w *Webhook) (*batch, error) {
	if err := s.config.Published.Sync(ctx); err != nil {
		return nil, err
	}
	snapshot := s.config.Published.Snapshot(ctx)
	after := feed.Position{Revision: int(w.sent.step), Index: int(min(w.sent.entry, register.MaxID))}
	query := feed.Query{After: &after, Limit: changesAtOnce}
	if w.Changes != nil {
		query.Filter = *w.Changes.forFeed()
	}
	page, err := s.config.Feed.Read(ctx, snapshot, query)
	if err != nil {
		return nil, err
	}
	found := &batch{reached: endOf(int64(snapshot.Revision()))}
	if page.HasMore {
		found.reached = position{int64(page.End.Revision), int64(page.End.Index)}
	}
	for _, c := range page.Changes {
		values, err := c.Values(snapshot)
		if err != nil {
			return nil, err
		}
		sent := change{
			Cursor: c.Cursor(), Revision: c.Revision, Kind: c.Kind, Source: c.Source, AppliedAt: c.AppliedAt.UTC(), Record: c.Table.Kind,
			URN: c.URN, UID: c.UID, GID: c.GID(), LinkedURN: c.LinkedURN(), LinkedUID: c.LinkedUID(), Spell: c.Spell(),
			Lookup: c.Lookup, Code: c.Code, Field: c.Field, OldValue: c.OldValue, NewValue: c.NewValue,
		}
		for _, value := range c.KeyValues() {
			sent.Key = append(sent.Key, fieldValue(*value))
		}
		for _, value := range values {
			sent.Values = append(sent.Values, fieldValue(*value))
		}
		text, _ := json.Marshal(sent) // It is plain data.
		found.entries = append(found.entries, entry{position{int64(c.Revision), int64(c.Index)}, c.AppliedAt, text})
	}
	return found, nil
}

// update has the names and values of GraphQL's ChangeRequestUpdate. It holds no field's value, which may be private.
type update struct {
	Cursor     string `json:"cursor"`
	Transition struct {
		Event      request.Event `json:"event"`
		From       request.State `json:"from,omitempty"`
		To         request.State `json:"to"`
		Actor      string        `json:"actor"`
		Note       string        `json:"note,omitempty"`
		OccurredAt time.Time     `json:"occurredAt"`
	} `json:"transition"`
	ChangeRequest struct {
		ID      string `json:"id"`
		Summary string `json:"summary"`
		Record  struct {
			Kind string `json:"kind"`
			URN  int    `json:"urn,omitempty"`
			UID  int    `json:"uid,omitempty"`
		} `json:"record"`
	} `json:"changeRequest"`
}

func (s *Service) readUpdates(ctx context.Context, w *Webhook) (*batch, error) {
	owner, err := auth.ViewerByID(ctx, s.config.Pool, w.accountID)
	if err != nil {
		return nil, err
	}
	updates, reached, err := s.config.Requests.Updates(auth.WithViewer(ctx, owner), request.UpdateQuery{
		Filter: request.Filter{Proposer: owner.Actor()}, Events: w.Events, After: request.Position{Transition: w.sent.step, Request: w.sent.entry},
	})
	found := &batch{reached: position{reached.Transition, reached.Request}}
	for _, u := range updates {
		sent := update{Cursor: u.Cursor()}
		t, r := &sent.Transition, &sent.ChangeRequest
		t.Event, t.From, t.To, t.Actor, t.Note, t.OccurredAt = u.Event, u.From, u.To, u.Actor, u.Note, u.OccurredAt.UTC()
		r.ID, r.Summary = strconv.FormatInt(u.Request.ID, 10), u.Request.Summary()
		r.Record.Kind, r.Record.URN, r.Record.UID = u.Request.Table.Kind, u.Request.URN, u.Request.UID
		text, _ := json.Marshal(sent) // It is plain data.
		found.entries = append(found.entries, entry{position{u.Position.Transition, u.Position.Request}, u.OccurredAt, text})
	}
	return found, err
}
