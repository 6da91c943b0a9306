package resolvers

import (
	"context"
	"time"

	"github.com/gias-register/gias/graph/connection"
	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func (r queryResolver) Memberships(
	ctx context.Context, filter *model.MembershipFilter, orderBy *model.MembershipOrder, direction *model.OrderDirection,
	first *int, after *string, last *int, before *string, offset *int, atRevision *int, asOf *time.Time,
) (*connection.Memberships, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	request := pageRequest(orderBy, direction, first, after, last, before, offset)
	found, err := index.Memberships(ctx, membershipFilter(valueOrZero(filter)), request.Order, request.Direction, r.Postcodes)
	if err != nil {
		return nil, err
	}
	return connection.NewMemberships(snapshot, found, request)
}

func membershipFilter(in model.MembershipFilter) search.MembershipFilter {
	return search.MembershipFilter{
		URNs: in.Urns, UIDs: in.Uids, IsCurrent: in.IsCurrent, OpenOn: in.OpenOn, JoinedDate: in.JoinedDate, LeftDate: in.LeftDate,
		IsAcademyTrust: in.IsAcademyTrust, IsMove: in.IsMove,
		Establishment: establishmentFilter(nil, in.Establishment), Group: groupFilter(nil, in.Group),
	}
}

func (establishmentResolver) Memberships(
	ctx context.Context, e *register.Establishment, includeEnded bool, openOn *register.Date,
) ([]*register.Membership, error) {
	snapshot := operation.Snapshot(ctx)
	memberships, err := snapshot.MembershipsOfEstablishment(e.URN())
	if err == nil && openOn != nil {
		return snapshot.HeldOn(*openOn, memberships)
	}
	return keep(memberships, func(m *register.Membership) bool { return includeEnded || e.IsMemberBy(m) }), err
}

func (groupResolver) Memberships(ctx context.Context, g *register.Group, includeEnded bool, openOn *register.Date) ([]*register.Membership, error) {
	snapshot := operation.Snapshot(ctx)
	if !includeEnded && openOn == nil {
		return snapshot.CurrentMemberships(g.UID())
	}
	memberships, err := snapshot.MembershipsOfGroup(g.UID())
	if err == nil && openOn != nil {
		return snapshot.HeldOn(*openOn, memberships)
	}
	return memberships, err
}

type membershipResolver struct{}

// Membership implements [generated.ResolverRoot].
func (*Resolver) Membership() generated.MembershipResolver { return membershipResolver{} }

func (membershipResolver) IsCurrent(ctx context.Context, m *register.Membership) (bool, error) {
	return operation.Snapshot(ctx).IsCurrent(m)
}

func (membershipResolver) Establishment(ctx context.Context, m *register.Membership) (*register.Establishment, error) {
	return operation.Snapshot(ctx).Establishment(m.URN())
}

func (membershipResolver) Group(ctx context.Context, m *register.Membership) (*register.Group, error) {
	return operation.Snapshot(ctx).Group(m.UID())
}

func (membershipResolver) Previous(ctx context.Context, m *register.Membership) (*register.Membership, error) {
	ties, err := operation.Snapshot(ctx).Ties(m.URN())
	return register.PreviousSpell(m, ties), err
}

func (membershipResolver) Next(ctx context.Context, m *register.Membership) (*register.Membership, error) {
	ties, err := operation.Snapshot(ctx).Ties(m.URN())
	return register.NextSpell(m, ties), err
}
