package replica

import (
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/search"
)

// IndexOfMembers returns an index that holds at least a group's present and former members. A past
// snapshot has no index of its own, so it makes a small one.
func (s *Snapshot) IndexOfMembers(uid int) (*search.Index, error) {
	if !s.isPast {
		return s.Index(), nil
	}
	memberships, err := s.MembershipsOfGroup(uid)
	if err != nil {
		return nil, err
	}
	urns := make([]int, len(memberships))
	for i, membership := range memberships {
		urns[i] = membership.URN
	}
	members, err := s.Establishments(urns)
	if err != nil {
		return nil, err
	}

	index := search.Empty().Edit()
	for _, member := range members {
		if member == nil {
			continue
		}
		index.Put(register.Establishments, member.Values())
		ties, err := s.Ties(member.URN)
		if err != nil {
			return nil, err
		}
		for _, tie := range ties {
			index.Put(register.Memberships, tie.Membership.Values())
			if tie.Group != nil {
				index.Put(register.Groups, tie.Group.Values())
			}
		}
	}
	return index.Done(s.Codes()), nil
}
