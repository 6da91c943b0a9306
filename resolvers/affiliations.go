package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/register"
)

// affiliated reads one value of an affiliation from the establishment's group, which is nil if it has
// left. If it has never had one, the imported value stands.
func affiliated[T any](
	ctx context.Context, e *register.Establishment, kind *register.Affiliation, imported *T, read func(*register.Group) *T,
) (*T, error) {
	ties, err := operation.Snapshot(ctx).Ties(e.URN())
	if err != nil {
		return nil, err
	}
	if group, known := kind.Current(ties); known {
		return read(group), nil
	}
	return imported, nil
}

func groupItself(group *register.Group) *register.Group { return group }

func groupUID(group *register.Group) *int {
	if group == nil {
		return nil
	}
	return new(group.UID())
}

func groupName(group *register.Group) *string {
	if group == nil {
		return nil
	}
	return new(group.Name())
}

func affiliationFlag(
	ctx context.Context, e *register.Establishment, kind *register.Affiliation, list *register.List, imported *register.Code,
) (*register.Code, error) {
	return affiliated(ctx, e, kind, imported, func(group *register.Group) *register.Code {
		return operation.Snapshot(ctx).Codes().Resolve(list, kind.FlagCode(group))
	})
}

func (establishmentResolver) Trust(ctx context.Context, e *register.Establishment) (*register.Group, error) {
	return affiliated(ctx, e, register.Trust, nil, groupItself)
}

func (establishmentResolver) TrustFlag(ctx context.Context, e *register.Establishment) (*register.Code, error) {
	return affiliationFlag(ctx, e, register.Trust, register.TrustFlags, e.TrustFlag())
}

func (establishmentResolver) TrustUID(ctx context.Context, e *register.Establishment) (*int, error) {
	return affiliated(ctx, e, register.Trust, e.TrustUID(), groupUID)
}

func (establishmentResolver) TrustName(ctx context.Context, e *register.Establishment) (*string, error) {
	return affiliated(ctx, e, register.Trust, e.TrustName(), groupName)
}

func (establishmentResolver) Sponsor(ctx context.Context, e *register.Establishment) (*register.Group, error) {
	return affiliated(ctx, e, register.Sponsor, nil, groupItself)
}

func (establishmentResolver) SponsorFlag(ctx context.Context, e *register.Establishment) (*register.Code, error) {
	return affiliationFlag(ctx, e, register.Sponsor, register.SponsorFlags, e.SponsorFlag())
}

func (establishmentResolver) SponsorName(ctx context.Context, e *register.Establishment) (*string, error) {
	return affiliated(ctx, e, register.Sponsor, e.SponsorName(), groupName)
}

func (establishmentResolver) Federation(ctx context.Context, e *register.Establishment) (*register.Group, error) {
	return affiliated(ctx, e, register.Federation, nil, groupItself)
}

func (establishmentResolver) FederationFlag(ctx context.Context, e *register.Establishment) (*register.Code, error) {
	return affiliationFlag(ctx, e, register.Federation, register.FederationFlags, e.FederationFlag())
}

func (establishmentResolver) FederationUID(ctx context.Context, e *register.Establishment) (*int, error) {
	return affiliated(ctx, e, register.Federation, e.FederationUID(), groupUID)
}

func (establishmentResolver) FederationName(ctx context.Context, e *register.Establishment) (*string, error) {
	return affiliated(ctx, e, register.Federation, e.FederationName(), groupName)
}
