package resolvers

import (
	"context"
	"time"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) Governor(ctx context.Context, gid int, atRevision *int, asOf *time.Time) (*register.Governor, error) {
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Governor(gid)
}

func (queryResolver) GovernorsByGID(ctx context.Context, gids []int, atRevision *int, asOf *time.Time) ([]*register.Governor, error) {
	if err := checkKeyCount("gids", len(gids)); err != nil {
		return nil, err
	}
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Governors(gids)
}

type governorResolver struct{ *Resolver }

// Governor implements [generated.ResolverRoot].
func (r *Resolver) Governor() generated.GovernorResolver { return governorResolver{r} }

func (governorResolver) ID(_ context.Context, g *register.Governor) (string, error) {
	return globalID(register.Governors, g.GID()), nil
}

func (governorResolver) Establishment(ctx context.Context, g *register.Governor) (*register.Establishment, error) {
	if g.URN() == nil {
		return nil, nil
	}
	return operation.Snapshot(ctx).Establishment(*g.URN())
}

func (governorResolver) Group(ctx context.Context, g *register.Governor) (*register.Group, error) {
	if g.UID() == nil {
		return nil, nil
	}
	return operation.Snapshot(ctx).Group(*g.UID())
}

func governorsIn(term model.GovernorTerm, governors []*register.Governor) []*register.Governor {
	return keep(governors, func(g *register.Governor) bool {
		switch term {
		case model.GovernorTermCurrent:
			return g.IsCurrent()
		case model.GovernorTermUpcoming:
			return g.IsUpcoming() != nil
		case model.GovernorTermHistoric:
			return g.HasLeft()
		default:
			return true
		}
	})
}
