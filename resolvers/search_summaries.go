package resolvers

import (
	"context"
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

// facetFields gives, by table, the field that each value of a facet enum stands for: LOCAL_AUTHORITY is localAuthority.
var facetFields = map[*register.Table]map[string]*register.Field{
	register.Establishments: fieldsOfEnum(register.Establishments, model.AllEstablishmentFacetField),
	register.Groups:         fieldsOfEnum(register.Groups, model.AllGroupFacetField),
	register.Governors:      fieldsOfEnum(register.Governors, model.AllGovernorFacetField),
}

func fieldsOfEnum[Name ~string](table *register.Table, names []Name) map[string]*register.Field {
	byName := map[string]*register.Field{string(model.EstablishmentFacetFieldTrust): search.Trust}
	for _, name := range names {
		for _, field := range search.CodedFields(table) {
			if strings.EqualFold(field.Name, strings.ReplaceAll(string(name), "_", "")) {
				byName[string(name)] = field
			}
		}
	}
	return byName
}

func codedField[Name ~string](table *register.Table, name Name) *register.Field {
	return facetFields[table][string(name)]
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
		if field == search.Trust {
			snapshot.RelyOn(search.Reliance{}) // A group's members alone do not say which trusts they are in.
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

type establishmentConnectionResolver struct{ *Resolver }

// EstablishmentConnection implements [generated.ResolverRoot].
func (r *Resolver) EstablishmentConnection() generated.EstablishmentConnectionResolver {
	return establishmentConnectionResolver{r}
}

func (establishmentConnectionResolver) Facets(
	ctx context.Context, c *connection.Establishments, fields []model.EstablishmentFacetField, maxValues int,
) ([]*model.EstablishmentFacet, error) {
	return facets(ctx, register.Establishments, c.Matches, fields, maxValues,
		func(field model.EstablishmentFacetField, values []*search.FacetValue, count int) *model.EstablishmentFacet {
			return &model.EstablishmentFacet{Field: field, Values: values, ValueCount: count}
		})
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
