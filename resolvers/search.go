package resolvers

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/graph/connection"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func (r queryResolver) Establishments(
	ctx context.Context, text *string, filter *model.EstablishmentFilter, orderBy *model.EstablishmentOrder, direction *model.OrderDirection,
	first *int, after *string, last *int, before *string, offset *int, atRevision *int, asOf *time.Time,
) (*connection.Establishments, error) {
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	request := pageRequest(orderBy, direction, first, after, last, before, offset)
	return r.findEstablishments(ctx, snapshot, establishmentFilter(text, filter), request)
}

func (r groupResolver) Establishments(
	ctx context.Context, g *register.Group, includeEnded bool,
	text *string, filter *model.EstablishmentFilter, orderBy *model.EstablishmentOrder, direction *model.OrderDirection,
	first *int, after *string, last *int, before *string, offset *int,
) (*connection.Establishments, error) {
	snapshot, of := operation.Snapshot(ctx), search.Membership{UID: g.UID(), IncludeEnded: includeEnded}
	request := pageRequest(orderBy, direction, first, after, last, before, offset)
	if text == nil && filter == nil {
		matches, err := snapshot.Members(of)
		if err != nil {
			return nil, err
		}
		page, err := connection.NewPage(snapshot, matches, request)
		return &connection.Establishments{Page: page}, err
	}
	members := establishmentFilter(text, filter)
	members.MemberOf = &of
	return r.findEstablishments(ctx, snapshot, members, request)
}

func (r *Resolver) findEstablishments(
	ctx context.Context, snapshot *published.Snapshot, filter search.EstablishmentFilter, request search.PageRequest,
) (*connection.Establishments, error) {
	if err := checkBudget(snapshot); err != nil {
		return nil, err
	}
	matches, err := snapshot.Find(filter, request.Order, r.Postcodes)
	if findsNothing(ctx, err) {
		request = search.PageRequest{}
		matches, err = snapshot.Find(search.EstablishmentFilter{URNs: []int{}}, request.Order, r.Postcodes)
	}
	if err != nil {
		return nil, err
	}
	page, err := connection.NewPage(snapshot, matches, request)
	return &connection.Establishments{Page: page}, err
}

func (r queryResolver) Groups(
	ctx context.Context, text *string, filter *model.GroupFilter, orderBy *model.GroupOrder, direction *model.OrderDirection,
	first *int, after *string, last *int, before *string, offset *int, atRevision *int, asOf *time.Time,
) (*connection.Groups, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	request := pageRequest(orderBy, direction, first, after, last, before, offset)
	matches, err := index.Groups(ctx, groupFilter(text, filter), r.Postcodes)
	if findsNothing(ctx, err) {
		request = search.PageRequest{}
		matches, err = index.Groups(ctx, search.GroupFilter{UIDs: []int{}}, r.Postcodes)
	}
	if err != nil {
		return nil, err
	}
	page, err := connection.NewPage(snapshot, matches, request)
	return &connection.Groups{Page: page}, err
}

func (queryResolver) Governors(
	ctx context.Context, text *string, filter *model.GovernorFilter, orderBy *model.GovernorOrder, direction *model.OrderDirection,
	first *int, after *string, last *int, before *string, offset *int, atRevision *int, asOf *time.Time,
) (*connection.Governors, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	matches, err := index.Governors(governorFilter(text, filter))
	if err != nil {
		return nil, err
	}
	page, err := connection.NewPage(snapshot, matches, pageRequest(orderBy, direction, first, after, last, before, offset))
	return &connection.Governors{Page: page}, err
}

// findsNothing reports an unknown place beside an empty page. A connection cannot be null, so if it failed, the whole
// answer would be lost to one mistyped postcode.
func findsNothing(ctx context.Context, err error) bool {
	if err == nil || fault.CodeOf(err) != fault.UnknownPlace {
		return false
	}
	graphql.AddError(ctx, err)
	return true
}

// checkBudget spares the work of a search, which is charged afterwards, once a request has overspent.
func checkBudget(snapshot *published.Snapshot) error { return snapshot.Spend(0) }

func pageRequest[Order ~string](
	orderBy *Order, direction *model.OrderDirection, first *int, after *string, last *int, before *string, offset *int,
) search.PageRequest {
	return search.PageRequest{
		Order: orderOf(orderBy), Direction: search.Direction(valueOrZero(direction)),
		First: first, After: valueOrZero(after), Last: last, Before: valueOrZero(before), Offset: valueOrZero(offset),
	}
}

func orderOf[Order ~string](orderBy *Order) search.Order {
	switch order := search.Order(valueOrZero(orderBy)); order {
	case "URN", "UID", "GID":
		return search.ByKey
	case "OPEN_DATE", "APPOINTED_DATE":
		return search.ByStart
	default:
		return order
	}
}
