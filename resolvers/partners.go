package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/persisted"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/base/fault"
)

func (r queryResolver) DeprecatedUses(ctx context.Context) ([]*persisted.DeprecatedUse, error) {
	return r.Operations.DeprecatedUses(ctx)
}

func (r mutationResolver) RegisterOperations(
	ctx context.Context, given []*persisted.Source, isPublic bool, email *string, replace bool,
) (*model.RegisteredOperationsPayload, error) {
	sources := make([]persisted.Source, len(given))
	for i, source := range given {
		sources[i] = *source
	}
	operations, err := r.Operations.Register(ctx, emailOrOwn(ctx, email), sources, persisted.Options{IsPublic: isPublic, Replace: replace})
	faults, err := userErrors(err)
	return &model.RegisteredOperationsPayload{Operations: operations, UserErrors: faults}, err
}

func (r mutationResolver) RemoveOperation(ctx context.Context, name string, version *int, email *string) (*model.RemoveOperationPayload, error) {
	var removed []int
	var err error = fault.Invalid("version", "Versions count from 1.")
	if version == nil || *version > 0 {
		removed, err = r.Operations.Remove(ctx, emailOrOwn(ctx, email), name, valueOrZero(version))
	}
	faults, err := userErrors(err)
	return &model.RemoveOperationPayload{RemovedVersions: removed, UserErrors: faults}, err
}

func (r mutationResolver) SetAccountLimits(
	ctx context.Context, email string, quota *int, registeredOnly *bool, expected *auth.Limits,
) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.SetLimits(ctx, email, quota, registeredOnly, expected))
}

func (r mutationResolver) CarryOverPartner(ctx context.Context, email, userName, password string, replace bool) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.CarryOver(ctx, email, userName, password, replace))
}

func (r mutationResolver) CarryOverExtract(ctx context.Context, email, name string, legacyID int, replace bool) (*model.AccountPayload, error) {
	return accountPayload(r.ExtractService.CarryOver(ctx, email, name, legacyID, replace))
}

func (r accountResolver) Quota(_ context.Context, account *auth.Account) (*int, error) {
	return nullIfZero(r.Meter.QuotaOf(account)), nil
}

func (r accountResolver) RegisteredOperations(ctx context.Context, account *auth.Account) ([]*persisted.Operation, error) {
	return r.Operations.Of(ctx, account)
}

func (r accountResolver) Usage(ctx context.Context, account *auth.Account, days int) ([]*quota.Usage, error) {
	usage, err := r.Meter.Usage(ctx, account, days)
	return pointersTo(usage), err
}
