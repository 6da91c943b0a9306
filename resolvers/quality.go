package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/workflow/quality"
)

func (r queryResolver) DataQuality(ctx context.Context, owner *string) (*quality.Report, error) {
	return r.Quality.Report(ctx, auth.Group(valueOrZero(owner)))
}

func (r queryResolver) DetailsConfirmations(ctx context.Context) ([]*quality.Confirmation, error) {
	return r.Quality.Confirmations(ctx)
}

func (r mutationResolver) ConfirmDetails(ctx context.Context, organisation string, topic quality.Topic) (*model.DetailsConfirmationPayload, error) {
	confirmation, revision, err := r.Quality.Confirm(ctx, organisation, topic)
	operation.Advance(ctx, revision)
	faults, err := userErrors(err)
	return &model.DetailsConfirmationPayload{Confirmation: confirmation, UserErrors: faults}, err
}
