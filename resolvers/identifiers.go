package resolvers

import (
	"context"
	"strconv"
	"time"

	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) EstablishmentsByUKPRN(ctx context.Context, ukprn int, atRevision *int, asOf *time.Time) ([]*register.Establishment, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Establishments(index.EstablishmentsByUKPRN(ukprn))
}

func (queryResolver) EstablishmentsByDfeNumber(ctx context.Context, number string, atRevision *int, asOf *time.Time) ([]*register.Establishment, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	urns, err := index.EstablishmentsByDfeNumber(number)
	if err != nil {
		return nil, err
	}
	return snapshot.Establishments(urns)
}

func (queryResolver) GroupsByGroupID(ctx context.Context, id string, atRevision *int, asOf *time.Time) ([]*register.Group, error) {
	return groupsBy(ctx, register.GroupField.GroupID, id, atRevision, asOf)
}

func (queryResolver) GroupsByCompaniesHouseNumber(ctx context.Context, number string, atRevision *int, asOf *time.Time) ([]*register.Group, error) {
	return groupsBy(ctx, register.GroupField.CompaniesHouseNumber, number, atRevision, asOf)
}

func (queryResolver) GroupsByUKPRN(ctx context.Context, ukprn int, atRevision *int, asOf *time.Time) ([]*register.Group, error) {
	return groupsBy(ctx, register.GroupField.UKPRN, strconv.Itoa(ukprn), atRevision, asOf)
}

func groupsBy(ctx context.Context, field *register.Field, value string, atRevision *int, asOf *time.Time) ([]*register.Group, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.Groups(index.GroupsBy(field, value))
}
