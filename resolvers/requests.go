package resolvers

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
)

func (r queryResolver) ChangeRequest(ctx context.Context, id string) (*model.ChangeRequest, error) {
	n, _ := strconv.ParseInt(id, 10, 64) // What is no number names no request.
	found, _, err := r.Requests.List(ctx, request.Filter{IDs: []int64{n}}, 1, 0)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	nodes, err := r.presented(ctx, found)
	if err != nil {
		return nil, err
	}
	return nodes[0], nil
}

func (r queryResolver) ChangeRequests(
	ctx context.Context, queue *request.Queue, in *model.ChangeRequestFilter, first int, after *string,
) (*model.ChangeRequestConnection, error) {
	from, err := serialCursor(after)
	if err != nil {
		return nil, err
	}
	filter, err := requestFilter(queue, valueOrZero(in))
	if err = cmp.Or(err, paging.CheckSize("first", first, paging.Max)); err != nil {
		return nil, err
	}
	found, more, err := r.Requests.List(ctx, filter, first, from)
	if err != nil {
		return nil, err
	}
	list := &model.ChangeRequestConnection{}
	if isSelected(ctx, "totalCount", "stateCounts") {
		counts, err := r.Requests.Count(ctx, filter)
		if err != nil {
			return nil, err
		}
		for _, state := range slices.Sorted(maps.Keys(counts)) {
			list.TotalCount += counts[state]
			list.StateCounts = append(list.StateCounts, &model.ChangeRequestStateCount{State: state, Count: counts[state]})
		}
	}
	if isSelected(ctx, "nodes", "edges") {
		list.Nodes, err = r.presented(ctx, found)
	} else {
		for _, each := range found {
			list.Nodes = append(list.Nodes, &model.ChangeRequest{ID: *optionalID(each.ID)})
		}
	}
	list.Edges, list.PageInfo = forwardPage[model.ChangeRequestEdge](list.Nodes, more, after, func(r *model.ChangeRequest) string { return r.ID })
	return list, err
}

type requestsPayload = model.ChangeRequestsPayload

func (r mutationResolver) DraftChangeRequests(
	ctx context.Context, record model.RecordInput, changes []*model.FieldChangeInput, effectiveDate *register.Date,
	note string, indivisible, acknowledgeWarnings bool, idempotencyKey *string,
) (*requestsPayload, error) {
	return r.ProposeChangeRequests(ctx, record, changes, indivisible, &model.ProposalOptions{
		Mode: new(request.ModeDraft), EffectiveDate: effectiveDate, Note: &note, AcknowledgeWarnings: &acknowledgeWarnings, IdempotencyKey: idempotencyKey,
	})
}

func (r mutationResolver) EditChangeRequest(
	ctx context.Context, id string, version *int, changes []*model.FieldChangeInput, effectiveDate *register.Date,
	clearEffectiveDate, acknowledgeWarnings bool, idempotencyKey *string,
) (*requestsPayload, error) {
	n, err := requestID("id", id)
	if err != nil {
		return refusedWith(ctx, err)
	}
	if clearEffectiveDate {
		effectiveDate = new(register.Date)
	}
	// The draft knows its table, and finds each field by its name.
	outcome, err := r.Requests.Amend(ctx, request.Amendment{
		ID: n, Version: valueOrZero(version), Edits: edits(new(register.Table), changes), EffectiveDate: effectiveDate,
		AcknowledgeWarnings: acknowledgeWarnings, IdempotencyKey: valueOrZero(idempotencyKey),
	})
	return r.requestsPayload(ctx, outcome, err)
}

type versionsRead = []*model.ChangeRequestVersionInput

func (r mutationResolver) take(ctx context.Context, step request.Step, ids []string, setID *string, versions versionsRead, key *string) (*requestsPayload, error) {
	var err error
	if step.Selection, err = requestSelection(ids, setID); err != nil {
		return refusedWith(ctx, err)
	}
	step.Versions, step.IdempotencyKey = make(map[int64]int, len(versions)), valueOrZero(key)
	for _, read := range versions {
		id, err := requestID("versions", read.ID)
		if err != nil {
			return refusedWith(ctx, err)
		}
		step.Versions[id] = cmp.Or(read.Version, -1) // Zero would name no version at all.
	}
	outcome, err := r.Requests.Take(ctx, step)
	return r.requestsPayload(ctx, outcome, err)
}

func (r mutationResolver) SubmitChangeRequests(
	ctx context.Context, ids []string, setID *string, versions versionsRead, acknowledgeWarnings bool, key *string,
) (*requestsPayload, error) {
	return r.take(ctx, request.Step{Event: request.EventSubmit, AcknowledgeWarnings: acknowledgeWarnings}, ids, setID, versions, key)
}

func (r mutationResolver) ApproveChangeRequests(ctx context.Context, ids []string, setID *string, versions versionsRead, reason string, key *string) (*requestsPayload, error) {
	return r.take(ctx, request.Step{Event: request.EventApprove, Reason: reason}, ids, setID, versions, key)
}

func (r mutationResolver) RejectChangeRequests(ctx context.Context, ids []string, setID *string, versions versionsRead, reason string, key *string) (*requestsPayload, error) {
	return r.take(ctx, request.Step{Event: request.EventReject, Reason: reason}, ids, setID, versions, key)
}

func (r mutationResolver) ReturnChangeRequests(ctx context.Context, ids []string, setID *string, versions versionsRead, reason string, key *string) (*requestsPayload, error) {
	return r.take(ctx, request.Step{Event: request.EventReturn, Reason: reason}, ids, setID, versions, key)
}

func (r mutationResolver) WithdrawChangeRequests(ctx context.Context, ids []string, setID *string, versions versionsRead, reason string, key *string) (*requestsPayload, error) {
	return r.take(ctx, request.Step{Event: request.EventWithdraw, Reason: reason}, ids, setID, versions, key)
}

func (r mutationResolver) CommentOnChangeRequest(ctx context.Context, id, body string, key *string) (*requestsPayload, error) {
	n, err := requestID("id", id)
	if err != nil {
		return refusedWith(ctx, err)
	}
	outcome, err := r.Requests.Comment(ctx, n, body, valueOrZero(key))
	return r.requestsPayload(ctx, outcome, err)
}
