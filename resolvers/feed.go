package resolvers

import (
	"cmp"
	"context"
	"time"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/register"
)

func (r queryResolver) Changes(
	ctx context.Context, since int, filter *model.ChangeFilter, first int, after *string, exact bool,
) (*model.ChangeConnection, error) {
	start, err := feedStart(operation.Snapshot(ctx), since, after)
	if err != nil {
		return nil, err
	}
	return r.readChanges(ctx, feed.Query{Filter: changeFilter(filter), After: &start, Limit: first, Exact: exact})
}

func (r queryResolver) RecentChanges(
	ctx context.Context, filter *model.ChangeFilter, first int, after *string, atRevision *int, asOf *time.Time,
) (*model.ChangeConnection, error) {
	if _, err := snapshotAt(ctx, atRevision, asOf); err != nil {
		return nil, err
	}
	return r.recentChanges(ctx, changeFilter(filter), first, after)
}

func (r establishmentResolver) Changes(
	ctx context.Context, e *register.Establishment, filter *model.ChangeFilter, first int, after *string,
) (*model.ChangeConnection, error) {
	own := changeFilter(filter)
	own.URNs, own.UIDs, own.GIDs = []int{e.URN()}, nil, nil
	return r.recentChanges(ctx, own, first, after)
}

func (r groupResolver) Changes(
	ctx context.Context, g *register.Group, filter *model.ChangeFilter, first int, after *string,
) (*model.ChangeConnection, error) {
	own := changeFilter(filter)
	own.URNs, own.UIDs, own.GIDs = nil, []int{g.UID()}, nil
	return r.recentChanges(ctx, own, first, after)
}

func (r *Resolver) recentChanges(ctx context.Context, filter feed.Filter, first int, after *string) (*model.ChangeConnection, error) {
	filter.Brief = true
	query := feed.Query{Filter: filter, NewestFirst: true, Limit: first}
	if after != nil {
		position, err := feed.ParseCursor(*after)
		if err := cmp.Or(err, operation.Snapshot(ctx).CheckKept(position.Revision)); err != nil {
			return nil, err
		}
		query.After = &position
	}
	return r.readChanges(ctx, query)
}

func (r *Resolver) readChanges(ctx context.Context, query feed.Query) (*model.ChangeConnection, error) {
	snapshot := operation.Snapshot(ctx)
	if err := paging.CheckSize("first", query.Limit, paging.Max); err != nil {
		return nil, err
	}
	if err := query.Filter.Check(snapshot.Codes()); err != nil {
		return nil, err
	}
	page, err := r.Feed.Read(ctx, snapshot, query)
	if err != nil {
		return nil, err
	}
	edges, info := forwardPage[model.ChangeEdge](page.Changes, page.HasMore, nil, (*feed.Change).Cursor)
	if page.End != nil {
		info.EndCursor = new(page.End.Cursor())
	}
	for _, change := range page.Changes {
		snapshot.Expect(register.Establishments, valueOrZero(change.URN), valueOrZero(change.LinkedURN()))
		snapshot.Expect(register.Groups, valueOrZero(change.UID))
		snapshot.Expect(register.Governors, valueOrZero(change.GID()))
	}
	return &model.ChangeConnection{Nodes: page.Changes, Edges: edges, PageInfo: info}, nil
}

// feedStart returns the later of the end of a revision and a cursor.
func feedStart(snapshot *published.Snapshot, since int, after *string) (feed.Position, error) {
	start := feed.EndOf(since)
	if after != nil {
		position, err := feed.ParseCursor(*after)
		if err := cmp.Or(err, snapshot.CheckKept(since), snapshot.CheckKept(position.Revision)); err != nil {
			return start, err
		}
		if position.Revision > since {
			start = position
		}
	}
	return start, snapshot.CheckRevision(start.Revision)
}

func changeFilter(input *model.ChangeFilter) feed.Filter {
	if input == nil {
		return feed.Filter{}
	}
	filter := feed.Filter{
		URNs: input.Urns, UIDs: input.Uids, GIDs: input.Gids, LocalAuthorityCodes: input.LocalAuthorityCodes, TrustUIDs: input.TrustUids,
		Kinds: input.Kinds, Sources: input.Sources, Fields: input.Fields,
	}
	for _, kind := range input.Records {
		filter.Tables = append(filter.Tables, kind.Table())
	}
	return filter
}

type subscriptionResolver struct{ *Resolver }

// Subscription implements [generated.ResolverRoot].
func (r *Resolver) Subscription() generated.SubscriptionResolver { return subscriptionResolver{r} }

func (r subscriptionResolver) Revision(ctx context.Context) (<-chan int, error) {
	return r.Feed.Revisions(ctx), nil
}

func (r subscriptionResolver) Changes(ctx context.Context, since *int, input *model.ChangeFilter, after *string) (<-chan *feed.Change, error) {
	snapshot, filter := r.Published.Snapshot(ctx), changeFilter(input)
	if since == nil && after == nil {
		since = new(snapshot.Revision())
	}
	start, err := feedStart(snapshot, valueOrZero(since), after)
	if err := cmp.Or(err, filter.Check(snapshot.Codes())); err != nil {
		return nil, err
	}
	return r.Feed.Follow(ctx, start, filter), nil
}
