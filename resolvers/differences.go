package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/connection"
	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func (r queryResolver) Differences(
	ctx context.Context, from register.Date, to *register.Date, basis model.DayBasis, text *string, filter *model.EstablishmentFilter,
	kinds []search.DifferenceKind, fields []string, first *int, after *string, last *int, before *string, offset *int,
) (*connection.Differences, error) {
	if to == nil && basis == model.DayBasisOpenOn {
		operation.MarkVolatile(ctx) // It goes by today's date.
	}
	found, err := operation.Snapshot(ctx).Differences(published.Between{
		From: from, To: valueOrZero(to), ByOwnDates: basis == model.DayBasisOpenOn, Directory: r.Postcodes,
		Filter: search.DifferenceFilter{Establishments: establishmentFilter(text, filter), Kinds: kinds, Fields: fields},
	})
	if err != nil {
		return nil, err
	}
	return connection.NewDifferences(found, pageRequest[search.Order](nil, nil, first, after, last, before, offset))
}

type differenceResolver struct{}

// Difference implements [generated.ResolverRoot].
func (*Resolver) Difference() generated.DifferenceResolver { return differenceResolver{} }

func (differenceResolver) Before(ctx context.Context, d *connection.Difference) (*register.Establishment, error) {
	operation.Pin(ctx, d.Days.Before)
	return d.Was, nil
}

func (differenceResolver) After(ctx context.Context, d *connection.Difference) (*register.Establishment, error) {
	operation.Pin(ctx, d.Days.After)
	return d.Is, nil
}

func (r differenceResolver) Establishment(ctx context.Context, d *connection.Difference) (*register.Establishment, error) {
	if d.Is == nil {
		return r.Before(ctx, d)
	}
	return r.After(ctx, d)
}

func (differenceResolver) TrustBefore(ctx context.Context, d *connection.Difference) (*register.Group, error) {
	operation.Pin(ctx, d.Days.Before)
	return d.Days.Before.Group(d.TrustBefore)
}

func (differenceResolver) TrustAfter(ctx context.Context, d *connection.Difference) (*register.Group, error) {
	operation.Pin(ctx, d.Days.After)
	return d.Days.After.Group(d.TrustAfter)
}
