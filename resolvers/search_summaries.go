package resolvers

import (
	"context"
	"slices"
	"strings"

	"github.com/gias-register/gias/graph/connection"
	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// maxFacetValues is above the number of wards.
const maxFacetValues = 10_000

// codedField returns the field that a value of a facet enum stands for: LOCAL_AUTHORITY is localAuthority.
func codedField[Name ~string](table *register.Table, name Name) *register.Field {
	fields, letters := search.CodedFields(table), strings.ReplaceAll(string(name), "_", "")
	return fields[slices.IndexFunc(fields, func(field *register.Field) bool { return strings.EqualFold(field.Name, letters) })]
}

func facets[Name ~string, Facet any](
	ctx context.Context, table *register.Table, matches *search.Matches, names []Name, maxValues int,
	facet func(name Name, values []*search.FacetValue, valueCount int) *Facet,
) ([]*Facet, error) {
	if err := paging.CheckSize("maxValues", maxValues, maxFacetValues); err != nil {
		return nil, err
	}
	if err := checkKeyCount("fields", len(names)); err != nil {
		return nil, err
	}
	snapshot, list := operation.Snapshot(ctx), make([]*Facet, len(names))
	for i, name := range names {
		field := codedField(table, name)
		if err := snapshot.Spend(matches.FacetEffort(field)); err != nil {
			return nil, err
		}
		values := matches.Facet(field)
		shown := values[:min(len(values), maxValues)]
		if err := snapshot.Spend(len(shown)); err != nil {
			return nil, err
		}
		list[i] = facet(name, pointersTo(shown), len(values))
	}
	return list, nil
}

func pointersTo[T any](items []T) []*T {
	pointers := make([]*T, len(items))
	for i := range items {
		pointers[i] = &items[i]
	}
	return pointers
}

type establishmentConnectionResolver struct{}

// EstablishmentConnection implements [generated.ResolverRoot].
func (*Resolver) EstablishmentConnection() generated.EstablishmentConnectionResolver {
	return establishmentConnectionResolver{}
}

func (establishmentConnectionResolver) Facets(
	ctx context.Context, c *connection.Establishments, fields []model.EstablishmentFacetField, maxValues int,
) ([]*model.EstablishmentFacet, error) {
	return facets(ctx, register.Establishments, c.Matches, fields, maxValues,
		func(field model.EstablishmentFacetField, values []*search.FacetValue, count int) *model.EstablishmentFacet {
			return &model.EstablishmentFacet{Field: field, Values: values, ValueCount: count}
		})
}

func (establishmentConnectionResolver) Totals(ctx context.Context, c *connection.Establishments) (*search.Total, error) {
	snapshot := operation.Snapshot(ctx)
	if err := snapshot.Spend(c.Matches.Effort()); err != nil {
		return nil, err
	}
	snapshot.RelyOn(search.Reliance{Fields: search.Totalled})
	return new(c.Matches.Total()), nil
}

func (establishmentConnectionResolver) TotalsBy(
	ctx context.Context, c *connection.Establishments, name model.EstablishmentFacetField,
) ([]*search.Total, error) {
	snapshot, field := operation.Snapshot(ctx), codedField(register.Establishments, name)
	if err := snapshot.Spend(c.Matches.Effort() + c.Matches.FacetEffort(field)); err != nil {
		return nil, err
	}
	snapshot.RelyOn(search.Reliance{Fields: search.Totalled})
	totals := c.Matches.TotalsBy(field)
	return pointersTo(totals), snapshot.Spend(len(totals))
}

func (establishmentConnectionResolver) Map(ctx context.Context, c *connection.Establishments, maxPoints int) (*search.Map, error) {
	if err := operation.Snapshot(ctx).Spend(c.Matches.MapEffort()); err != nil {
		return nil, err
	}
	return c.Matches.Map(maxPoints)
}

type groupConnectionResolver struct{}

// GroupConnection implements [generated.ResolverRoot].
func (*Resolver) GroupConnection() generated.GroupConnectionResolver {
	return groupConnectionResolver{}
}

func (groupConnectionResolver) Facets(ctx context.Context, c *connection.Groups, fields []model.GroupFacetField, maxValues int) ([]*model.GroupFacet, error) {
	return facets(ctx, register.Groups, c.Matches, fields, maxValues,
		func(field model.GroupFacetField, values []*search.FacetValue, count int) *model.GroupFacet {
			return &model.GroupFacet{Field: field, Values: values, ValueCount: count}
		})
}

type governorConnectionResolver struct{}

// GovernorConnection implements [generated.ResolverRoot].
func (*Resolver) GovernorConnection() generated.GovernorConnectionResolver {
	return governorConnectionResolver{}
}

func (governorConnectionResolver) Facets(
	ctx context.Context, c *connection.Governors, fields []model.GovernorFacetField, maxValues int,
) ([]*model.GovernorFacet, error) {
	return facets(ctx, register.Governors, c.Matches, fields, maxValues,
		func(field model.GovernorFacetField, values []*search.FacetValue, count int) *model.GovernorFacet {
			return &model.GovernorFacet{Field: field, Values: values, ValueCount: count}
		})
}
