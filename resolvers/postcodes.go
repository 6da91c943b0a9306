package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/ingest/geography"
)

func (r queryResolver) Postcode(ctx context.Context, postcode string) (*geography.Postcode, error) {
	return r.Postcodes.Find(ctx, postcode, operation.Snapshot(ctx).Codes())
}

func (r queryResolver) ConstituencyExclusions(ctx context.Context) ([]*geography.Exclusion, error) {
	return listOf(r.Geography.Exclusions(ctx))
}

func (r mutationResolver) AddConstituencyExclusion(ctx context.Context, urn int, reason string) (*model.ConstituencyExclusionPayload, error) {
	exclusion, err := r.Geography.Exclude(ctx, urn, reason)
	faults, err := userErrors(err)
	return &model.ConstituencyExclusionPayload{Exclusion: exclusion, UserErrors: faults}, err
}

func (r mutationResolver) RemoveConstituencyExclusion(ctx context.Context, urn int) (*model.ConstituencyExclusionPayload, error) {
	faults, err := userErrors(r.Geography.Include(ctx, urn))
	return &model.ConstituencyExclusionPayload{UserErrors: faults}, err
}
