package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/connection"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func (establishmentConnectionResolver) Totals(ctx context.Context, c *connection.Establishments) (*search.Total, error) {
	return operation.Snapshot(ctx).Total(c.Matches)
}

func (establishmentConnectionResolver) TotalsBy(
	ctx context.Context, c *connection.Establishments, name model.EstablishmentFacetField,
) ([]*search.Total, error) {
	rows, err := operation.Snapshot(ctx).Breakdown(c.Matches, codedField(register.Establishments, name))
	return pointersTo(search.TotalsOf(rows)), err
}

func (establishmentConnectionResolver) Breakdown(
	ctx context.Context, c *connection.Establishments, by []model.EstablishmentFacetField, maxRows *int, offset int,
) ([]*search.BreakdownRow, error) {
	if valueOrZero(maxRows) < 0 {
		return nil, fault.Invalid("maxRows", "maxRows must not be negative")
	}
	if offset < 0 {
		return nil, fault.Invalid("offset", "offset must not be negative")
	}
	rows, err := breakdown(ctx, register.Establishments, c.Matches, by)
	rows = rows[min(len(rows), offset):]
	if maxRows != nil {
		rows = rows[:min(len(rows), *maxRows)]
	}
	return rows, err
}

func (groupConnectionResolver) Breakdown(ctx context.Context, c *connection.Groups, by []model.GroupFacetField) ([]*search.BreakdownRow, error) {
	return breakdown(ctx, register.Groups, c.Matches, by)
}

func (governorConnectionResolver) Breakdown(
	ctx context.Context, c *connection.Governors, by []model.GovernorFacetField,
) ([]*search.BreakdownRow, error) {
	return breakdown(ctx, register.Governors, c.Matches, by)
}

func breakdown[Name ~string](ctx context.Context, table *register.Table, matches *search.Matches, by []Name) ([]*search.BreakdownRow, error) {
	rows, err := operation.Snapshot(ctx).Breakdown(matches, codedFields(table, by)...)
	return pointersTo(rows), err
}

func codedFields[Name ~string](table *register.Table, names []Name) []*register.Field {
	fields := make([]*register.Field, len(names))
	for i, name := range names {
		fields[i] = codedField(table, name)
	}
	return fields
}

func (r establishmentConnectionResolver) Trend(
	ctx context.Context, c *connection.Establishments, from, to register.Date, every search.Interval, basis model.DayBasis,
	by []model.EstablishmentFacetField,
) ([]*search.TrendPoint, error) {
	days, err := every.Days(from, to)
	if err != nil {
		return nil, err
	}
	snapshot := operation.Snapshot(ctx)
	follow := snapshot.TrendAsOf
	if basis == model.DayBasisOpenOn {
		follow = snapshot.TrendOpenOn
	}
	points, err := follow(published.Trend{
		Filter: c.Matches.Filter(), Directory: r.Postcodes, Days: days, By: codedFields(register.Establishments, by),
	})
	return pointersTo(points), err
}

func (establishmentResolver) Censuses(ctx context.Context, e *register.Establishment) ([]*register.Census, error) {
	return operation.Snapshot(ctx).Censuses(e.URN())
}
