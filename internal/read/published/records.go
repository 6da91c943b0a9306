package published

import "github.com/gias-register/gias/internal/register"

// Establishment returns the establishment, or nil if none with that URN is public.
func (s *Snapshot) Establishment(urn int) (*register.Establishment, error) {
	return establishments.one(s, urn)
}

// Establishments returns establishments in the order asked, with nil for those that are not public.
func (s *Snapshot) Establishments(urns []int) ([]*register.Establishment, error) {
	return establishments.many(s, urns)
}

// Group returns the group, or nil.
func (s *Snapshot) Group(uid int) (*register.Group, error) { return groups.one(s, uid) }

// Groups is like Establishments.
func (s *Snapshot) Groups(uids []int) ([]*register.Group, error) { return groups.many(s, uids) }

// Governor returns the appointment, or nil.
func (s *Snapshot) Governor(gid int) (*register.Governor, error) { return governors.one(s, gid) }

// Governors is like Establishments.
func (s *Snapshot) Governors(gids []int) ([]*register.Governor, error) {
	return governors.many(s, gids)
}

// MembershipsOfEstablishment returns an establishment's memberships, ended ones too, by UID.
func (s *Snapshot) MembershipsOfEstablishment(urn int) ([]*register.Membership, error) {
	return membershipsOfEstablishment.list(s, urn)
}

// MembershipsOfGroup returns a group's memberships, ended ones too, by URN.
func (s *Snapshot) MembershipsOfGroup(uid int) ([]*register.Membership, error) {
	return membershipsOfGroup.list(s, uid)
}

// CurrentMemberships returns the memberships of a group's members, by URN.
func (s *Snapshot) CurrentMemberships(uid int) ([]*register.Membership, error) {
	memberships, err := s.MembershipsOfGroup(uid)
	current := make([]*register.Membership, 0, len(memberships))
	for _, membership := range memberships {
		isCurrent, err := s.IsCurrent(membership)
		if err != nil {
			return nil, err
		}
		if isCurrent {
			current = append(current, membership)
		}
	}
	return current, err
}

// IsCurrent reports whether a membership's establishment is still a member.
func (s *Snapshot) IsCurrent(membership *register.Membership) (bool, error) {
	member, err := s.Establishment(membership.URN())
	return member != nil && member.IsMemberBy(membership), err
}

// HeldOn returns those of some memberships by which their establishments were open members on a day.
func (s *Snapshot) HeldOn(day register.Date, memberships []*register.Membership) (held []*register.Membership, err error) {
	for _, membership := range memberships {
		if !membership.Covers(day) {
			continue
		}
		member, err := s.Establishment(membership.URN())
		if err != nil {
			return nil, err
		}
		ties, err := s.Ties(membership.URN())
		if err != nil {
			return nil, err
		}
		if member != nil && member.WasMemberOn(day, membership, ties) {
			held = append(held, membership)
		}
	}
	return held, nil
}

// LinksFrom returns the links that an establishment has to others.
func (s *Snapshot) LinksFrom(urn int) ([]*register.Link, error) { return linksFrom.list(s, urn) }

// LinksTo returns the links that others have to an establishment.
func (s *Snapshot) LinksTo(urn int) ([]*register.Link, error) { return linksTo.list(s, urn) }

// GroupLinksFrom returns the links that a group has to others.
func (s *Snapshot) GroupLinksFrom(uid int) ([]*register.GroupLink, error) {
	return groupLinksFrom.list(s, uid)
}

// GroupLinksTo returns the links that others have to a group.
func (s *Snapshot) GroupLinksTo(uid int) ([]*register.GroupLink, error) {
	return groupLinksTo.list(s, uid)
}

// GovernorsOfEstablishment returns an establishment's current and historic governors, by GID.
func (s *Snapshot) GovernorsOfEstablishment(urn int) ([]*register.Governor, error) {
	return s.governorsOf(governorsOfEstablishment, urn)
}

// GovernorsOfGroup returns a group's current and historic governors, by GID.
func (s *Snapshot) GovernorsOfGroup(uid int) ([]*register.Governor, error) {
	return s.governorsOf(governorsOfGroup, uid)
}

// Ties returns an establishment's memberships with their groups.
func (s *Snapshot) Ties(urn int) ([]register.Tie, error) {
	memberships, err := s.MembershipsOfEstablishment(urn)
	ties := make([]register.Tie, 0, len(memberships))
	for _, membership := range memberships {
		group, err := s.Group(membership.UID())
		if err != nil {
			return nil, err
		}
		ties = append(ties, register.Tie{Membership: membership, Group: group})
	}
	return ties, err
}
