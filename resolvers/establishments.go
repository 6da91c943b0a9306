package resolvers

import (
	"context"
	"time"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) Establishment(ctx context.Context, urn int, atRevision *int, asOf *time.Time) (*register.Establishment, error) {
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Establishment(urn)
}

func (queryResolver) EstablishmentsByURN(ctx context.Context, urns []int, atRevision *int, asOf *time.Time) ([]*register.Establishment, error) {
	if err := checkKeyCount("urns", len(urns)); err != nil {
		return nil, err
	}
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Establishments(urns)
}

type establishmentResolver struct{ *Resolver }

// Establishment implements [generated.ResolverRoot].
func (r *Resolver) Establishment() generated.EstablishmentResolver { return establishmentResolver{r} }

func (establishmentResolver) ID(_ context.Context, e *register.Establishment) (string, error) {
	return globalID(register.Establishments, e.URN()), nil
}

func (establishmentResolver) Links(ctx context.Context, e *register.Establishment) ([]*register.Link, error) {
	return operation.Snapshot(ctx).LinksFrom(e.URN())
}

func (establishmentResolver) IncomingLinks(ctx context.Context, e *register.Establishment) ([]*register.Link, error) {
	return operation.Snapshot(ctx).LinksTo(e.URN())
}

func (establishmentResolver) CurrentSuccessors(ctx context.Context, e *register.Establishment) ([]*register.Establishment, error) {
	return operation.Snapshot(ctx).CurrentSuccessors(e)
}

func (establishmentResolver) Predecessors(ctx context.Context, e *register.Establishment) ([]*register.Establishment, error) {
	return operation.Snapshot(ctx).Predecessors(e)
}

func (establishmentResolver) Lineage(ctx context.Context, e *register.Establishment) ([]*register.LineageStep, error) {
	return operation.Snapshot(ctx).Lineage(e)
}

func (establishmentResolver) Governors(ctx context.Context, e *register.Establishment, term model.GovernorTerm) ([]*register.Governor, error) {
	governors, err := operation.Snapshot(ctx).GovernorsOfEstablishment(e.URN())
	return governorsIn(term, governors), err
}

type linkResolver struct{}

// Link implements [generated.ResolverRoot].
func (*Resolver) Link() generated.LinkResolver { return linkResolver{} }

func (linkResolver) Direction(ctx context.Context, link *register.Link) (register.LinkDirection, error) {
	return operation.Snapshot(ctx).Direction(link)
}

func (linkResolver) Establishment(ctx context.Context, link *register.Link) (*register.Establishment, error) {
	return operation.Snapshot(ctx).Establishment(link.LinkedURN())
}

func (linkResolver) From(ctx context.Context, link *register.Link) (*register.Establishment, error) {
	return operation.Snapshot(ctx).Establishment(link.URN())
}
