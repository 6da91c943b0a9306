package request

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// Reverse undoes applied requests. An edit conflicts if its field has changed again since. An establishment
// or group is never removed, so the reverse of its creation marks it as created in error.
type Reverse struct{ Selection }

func (v Reverse) plan(ctx context.Context, s *session, p *Proposal) error {
	requests, problems, err := s.find(ctx, v.Selection)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		return &fault.Error{Code: problems[0].Code, Field: problems[0].Field, Message: problems[0].Message}
	}
	p.Indivisible = p.Indivisible || slices.ContainsFunc(requests, func(r *Request) bool { return r.Set.IsIndivisible })
	for _, r := range requests {
		switch {
		case !s.maySee(r):
			return fault.New(fault.Forbidden, "Request %d is outside your scope.", r.ID)
		case r.State != Applied && slices.Contains(v.IDs, r.ID):
			return fault.New(IllegalTransition, "Request %d is %s, so there is nothing to reverse.", r.ID, r.State)
		case r.State == Applied:
			item, err := s.reverseOf(r)
			if err != nil {
				return err
			}
			p.Items = append(p.Items, item)
		}
	}
	return nil
}

func (s *session) reverseOf(r *Request) (Item, error) {
	switch {
	case r.Kind == KindEdit:
		was, err := s.Keyring.Open(r.Field, r.OldValue)
		if err != nil {
			return Item{}, err
		}
		is, err := s.Keyring.Open(r.Field, r.NewValue)
		item := Edit(r.Table, r.Key, r.Field.Name, was)
		item.Expected = &is
		return item, err
	case r.Kind == KindDelete:
		return Item{}, fault.New(IllegalTransition, "A deleted governor's values are erased, so the deletion cannot be reversed.")
	case r.Kind == KindUnlink:
		item := Create(r.Table, r.Key)
		for _, value := range r.Values {
			item.Values = append(item.Values, Value{value.Field.Name, value.Value})
		}
		return item, nil
	case r.Table == register.Establishments:
		return Edit(r.Table, r.Key, register.EstablishmentField.Status.Name, register.StatusCreatedInError), nil
	case r.Table == register.Groups:
		return Edit(r.Table, r.Key, register.GroupField.Status.Name, register.GroupCreatedInError), nil
	default:
		return Remove(r.Table, r.Key), nil
	}
}

// ReverseEntry undoes the edit or creation in one entry of history, whatever its source.
type ReverseEntry struct{ Position }

func (v ReverseEntry) plan(ctx context.Context, s *session, p *Proposal) error {
	where := s.historyInReach()
	where.add("(h.revision, h.position) = (?, ?)", v.Revision, v.Entry)
	entries, err := s.loadHistory(ctx, where, 1)
	if err != nil {
		return err
	}
	if len(entries) == 0 {
		return fault.New(fault.NotFound, "There is no such entry in the history within your scope.")
	}
	entry := entries[0]
	undone := &Request{Table: entry.Table, Key: entry.Key, Field: entry.Field, OldValue: entry.OldValue, NewValue: entry.NewValue}
	switch {
	case entry.Kind == register.Updated:
		undone.Kind = KindEdit
	case entry.Kind == register.Created:
		undone.Kind = KindCreate
	case entry.Kind == register.Withdrawn && entry.RequestID != 0:
		return Reverse{Selection{IDs: []int64{entry.RequestID}}}.plan(ctx, s, p)
	default:
		return fault.New(IllegalTransition, "That entry holds no values to go back to.")
	}
	item, err := s.reverseOf(undone)
	p.Items = append(p.Items, item)
	return err
}
