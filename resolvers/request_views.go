package resolvers

import (
	"context"
	"slices"
	"strconv"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/request"
)

// refusedWith reports a fault in a mutation's arguments, but only to someone who has signed in.
func refusedWith(ctx context.Context, cause error) (*model.ChangeRequestsPayload, error) {
	if _, err := auth.RequireSignIn(ctx); err != nil {
		return nil, err
	}
	faults, err := userErrors(cause)
	return &model.ChangeRequestsPayload{Revision: operation.Snapshot(ctx).Revision(), UserErrors: faults}, err
}

func (r *Resolver) requestsPayload(ctx context.Context, outcome request.Outcome, err error) (*model.ChangeRequestsPayload, error) {
	if err != nil {
		return refusedWith(ctx, err)
	}
	operation.Advance(ctx, outcome.Revision)
	payload := &model.ChangeRequestsPayload{Revision: outcome.Revision, Count: len(outcome.Requests), UserErrors: problemErrors(outcome.Problems)}
	if isSelected(ctx, "changeRequests") {
		if payload.ChangeRequests, err = r.presented(ctx, outcome.Requests[:min(len(outcome.Requests), request.MaxIDs)]); err != nil {
			return nil, err
		}
	}
	if isSelected(ctx, "previews") {
		payload.Previews, err = r.previews(ctx, outcome.Verdicts)
	}
	return payload, err
}

// isSelected spares the statements behind a field that the client has not asked for.
func isSelected(ctx context.Context, names ...string) bool {
	return slices.ContainsFunc(graphql.CollectAllFields(ctx), func(name string) bool { return slices.Contains(names, name) })
}

// problemErrors gives a rule across several changes once for each field.
func problemErrors(problems []request.Problem) (errs []*model.UserError) {
	seen := map[request.Problem]bool{}
	for _, p := range problems {
		if seen[p] {
			continue
		}
		seen[p] = true
		e := &model.UserError{Code: string(p.Code), Field: nullIfZero(p.Field), Message: p.Message, ChangeRequestID: optionalID(p.RequestID)}
		if c := p.Conflict; c != nil {
			e.Conflict = &model.ValueConflict{OldValue: nullIfZero(c.OldValue), CurrentValue: nullIfZero(c.CurrentValue), NewValue: nullIfZero(c.NewValue)}
		}
		errs = append(errs, e)
	}
	return errs
}

func optionalID(id int64) *string {
	if id == 0 {
		return nil
	}
	return new(strconv.FormatInt(id, 10))
}

func (r *Resolver) presented(ctx context.Context, requests []*request.Request) ([]*model.ChangeRequest, error) {
	views, err := r.Requests.Present(ctx, requests)
	nodes := make([]*model.ChangeRequest, len(views))
	for i, v := range views {
		nodes[i] = changeRequest(v)
	}
	return nodes, err
}

func changeRequest(v *request.View) *model.ChangeRequest {
	node := &model.ChangeRequest{
		ID: strconv.FormatInt(v.ID, 10), Version: v.Version, State: v.State, Kind: v.Kind(), ChangeSet: v.Set, Summary: v.Summary(),
		Record: recordReference(v.Table, v.Key, v.URN, v.UID, v.RecordName, v.ParentName),
		Field:  nameOfField(v.Field()), Definition: v.Field(), Values: shownValues(v.Fields),
		OldValue: nullIfZero(v.Old.Value), NewValue: nullIfZero(v.New.Value), CurrentValue: nullIfZero(v.Current.Value),
		OldLabel: nullIfZero(v.Old.Label), NewLabel: nullIfZero(v.New.Label), CurrentLabel: nullIfZero(v.Current.Label),
		IsWithheld: v.Old.IsWithheld || v.New.IsWithheld, IsStale: v.IsStale, IsOverdue: v.IsOverdue,
		EffectiveDate: nullIfZero(v.EffectiveDate), DueDate: nullIfZero(v.DueDate), Owner: string(v.Owner), OwnerName: v.OwnerName,
		DecidedBy: nullIfZero(v.DecidedBy), DecidedAt: v.DecidedAt, Reason: nullIfZero(v.Reason), Revision: nullIfZero(v.Revision),
		Warnings: v.Warnings, AllowedEvents: v.Events, Obstacle: nullIfZero(v.Obstacle), Comments: pointersTo(v.Comments), UpdatedAt: v.UpdatedAt(),
	}
	for _, t := range v.Transitions {
		node.Transitions = append(node.Transitions, requestTransition(t))
	}
	return node
}

func requestTransition(t request.Transition) *model.ChangeRequestTransition {
	return &model.ChangeRequestTransition{
		Event: t.Event, From: nullIfZero(t.From), To: t.To, Actor: t.Actor, Note: nullIfZero(t.Note), OccurredAt: t.OccurredAt,
	}
}

func (r *Resolver) previews(ctx context.Context, verdicts []request.Verdict) ([]*model.ChangePreview, error) {
	views, err := r.Requests.Preview(ctx, verdicts)
	previews := make([]*model.ChangePreview, len(views))
	for i, v := range views {
		previews[i] = &model.ChangePreview{
			Result: verdicts[i].Result, Kind: v.Kind(), Record: recordReference(v.Table, v.Key, v.URN, v.UID, v.RecordName, v.ParentName),
			Definition: v.Field(), Values: shownValues(v.Fields), Owner: nullIfZero(string(v.Owner)), OwnerName: nullIfZero(v.OwnerName),
			OldValue: nullIfZero(v.Old.Value), NewValue: nullIfZero(v.New.Value), OldLabel: nullIfZero(v.Old.Label), NewLabel: nullIfZero(v.New.Label),
			UserErrors: problemErrors(verdicts[i].Problems), Notes: slices.Concat(verdicts[i].Effects, v.Notes),
		}
	}
	return previews, err
}

func shownValues(fields []desk.ShownField) []*model.ProposedValue {
	values := make([]*model.ProposedValue, len(fields))
	for i, f := range fields {
		values[i] = &model.ProposedValue{Definition: f.Field, Value: nullIfZero(f.Value), Label: nullIfZero(f.Label), IsWithheld: f.IsWithheld}
	}
	return values
}

func nameOfField(field *register.Field) *string {
	if field == nil {
		return nil
	}
	return &field.Name
}

func recordReference(table *register.Table, key register.Key, urn, uid int, name, parent string) *model.RecordReference {
	reference := &model.RecordReference{
		Kind: model.KindOf(table), URN: nullIfZero(urn), UID: nullIfZero(uid), Name: nullIfZero(name), ParentName: nullIfZero(parent),
	}
	switch table {
	case register.Governors:
		reference.GID = &key.ID
	case register.Memberships:
		reference.Spell = &key.Spell
	case register.Links:
		reference.LinkedURN = &key.Other
	case register.GroupLinks:
		reference.LinkedUID = &key.Other
	}
	return reference
}
