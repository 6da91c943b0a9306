package resolvers

import (
	"context"
	"time"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) Group(ctx context.Context, uid int, atRevision *int, asOf *time.Time) (*register.Group, error) {
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Group(uid)
}

func (queryResolver) GroupsByUID(ctx context.Context, uids []int, atRevision *int, asOf *time.Time) ([]*register.Group, error) {
	if err := checkKeyCount("uids", len(uids)); err != nil {
		return nil, err
	}
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Groups(uids)
}

type groupResolver struct{ *Resolver }

// Group implements [generated.ResolverRoot].
func (r *Resolver) Group() generated.GroupResolver { return groupResolver{r} }

func (groupResolver) ID(_ context.Context, g *register.Group) (string, error) {
	return globalID(register.Groups, g.UID()), nil
}

func (groupResolver) Links(ctx context.Context, g *register.Group) ([]*register.GroupLink, error) {
	return operation.Snapshot(ctx).GroupLinksFrom(g.UID())
}

func (groupResolver) IncomingLinks(ctx context.Context, g *register.Group) ([]*register.GroupLink, error) {
	return operation.Snapshot(ctx).GroupLinksTo(g.UID())
}

func (groupResolver) Governors(ctx context.Context, g *register.Group, term model.GovernorTerm) ([]*register.Governor, error) {
	governors, err := operation.Snapshot(ctx).GovernorsOfGroup(g.UID())
	return governorsIn(term, governors), err
}

type groupLinkResolver struct{}

// GroupLink implements [generated.ResolverRoot].
func (*Resolver) GroupLink() generated.GroupLinkResolver { return groupLinkResolver{} }

func (groupLinkResolver) Group(ctx context.Context, link *register.GroupLink) (*register.Group, error) {
	return operation.Snapshot(ctx).Group(link.LinkedUID())
}

func (groupLinkResolver) From(ctx context.Context, link *register.GroupLink) (*register.Group, error) {
	return operation.Snapshot(ctx).Group(link.UID())
}
