package resolvers

import (
	"context"
	"strconv"

	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) EstablishmentsByUKPRN(ctx context.Context, ukprn int) ([]*register.Establishment, error) {
	snapshot := operation.Snapshot(ctx)
	index, err := snapshot.Index()
	if err != nil {
		return nil, err
	}
	return snapshot.Establishments(index.EstablishmentsByUKPRN(ukprn))
}

func (queryResolver) EstablishmentsByDfeNumber(ctx context.Context, number string) ([]*register.Establishment, error) {
	snapshot := operation.Snapshot(ctx)
	index, err := snapshot.Index()
	if err != nil {
		return nil, err
	}
	urns, err := index.EstablishmentsByDfeNumber(number)
	if err != nil {
		return nil, err
	}
	return snapshot.Establishments(urns)
}

func (queryResolver) GroupsByGroupID(ctx context.Context, id string) ([]*register.Group, error) {
	return groupsBy(ctx, register.GroupField.GroupID, id)
}

func (queryResolver) GroupsByCompaniesHouseNumber(ctx context.Context, number string) ([]*register.Group, error) {
	return groupsBy(ctx, register.GroupField.CompaniesHouseNumber, number)
}

func (queryResolver) GroupsByUKPRN(ctx context.Context, ukprn int) ([]*register.Group, error) {
	return groupsBy(ctx, register.GroupField.UKPRN, strconv.Itoa(ukprn))
}

func groupsBy(ctx context.Context, field *register.Field, value string) ([]*register.Group, error) {
	snapshot := operation.Snapshot(ctx)
	index, err := snapshot.Index()
	if err != nil {
		return nil, err
	}
	return snapshot.Groups(index.GroupsBy(field, value))
}
