package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/plan"
)

func (r queryResolver) Plan(ctx context.Context, id string) (*model.Plan, error) {
	page, err := plan.List(ctx, r.Requests, plan.Filter{ID: id}, 1, "")
	if id == "" || len(page.Plans) == 0 {
		return nil, err
	}
	return planNode(page.Plans[0]), err
}

func (r queryResolver) Plans(ctx context.Context, in *model.PlanFilter, first int, after *string) (*model.PlanConnection, error) {
	if err := paging.CheckSize("first", first, paging.Max); err != nil {
		return nil, err
	}
	given := valueOrZero(in)
	filter := plan.Filter{URN: valueOrZero(given.URN), UID: valueOrZero(given.UID), Kinds: given.Kinds}
	page, err := plan.List(ctx, r.Requests, filter, first, valueOrZero(after))
	if err != nil {
		return nil, err
	}
	list := &model.PlanConnection{TotalCount: page.Total}
	cursors := map[*model.Plan]string{}
	for _, p := range page.Plans {
		node := planNode(p)
		list.Nodes, cursors[node] = append(list.Nodes, node), p.Cursor()
	}
	list.Edges, list.PageInfo = forwardPage[model.PlanEdge](list.Nodes, page.HasMore, after, func(p *model.Plan) string { return cursors[p] })
	return list, nil
}

func planNode(p *plan.Plan) *model.Plan {
	node := &model.Plan{
		ID: p.ID, Kind: p.Kind, Title: p.Title, Date: nullIfZero(p.Date), IsOverdue: p.IsOverdue,
		HeldIn: p.HeldIn, Pending: p.Pending, CanMove: p.CanMove, CanCallOff: p.CanCallOff,
	}
	for _, part := range p.Parts {
		urn, uid := part.Table.Subjects(part.Values)
		record := recordReference(part.Table, register.Key{ID: part.ID}, urn, uid, part.Name(), "")
		node.Parts = append(node.Parts, &model.PlanPart{Role: part.Role, Record: record, Exists: part.IsStored})
	}
	return node
}

func (r mutationResolver) MovePlan(ctx context.Context, id string, date register.Date, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, plan.Move{ID: id, Date: date})
}

func (r mutationResolver) MovePlannedOpening(ctx context.Context, urn int, date register.Date, name *string, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, plan.OpeningMove{URN: urn, Date: date, Name: valueOrZero(name)})
}

func (r mutationResolver) CallOffPlan(ctx context.Context, id string, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, plan.CallOff{ID: id})
}
