package search

import (
	"iter"
	"slices"
	"strconv"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/register"
)

// keepGroups applies the conditions that go by memberships.
func (m *Matches) keepGroups(f *EstablishmentFilter) {
	if of := f.MemberOf; of != nil && of.IncludeEnded {
		m.keepAny(m.index.everMembers(of.UID))
	} else if of != nil {
		m.keepMembers([]int{of.UID})
	}
	if f.GroupUIDs != nil {
		m.keepMembers(f.GroupUIDs)
	}
	if f.IsInAcademyTrust != nil {
		m.keepInAcademyTrusts(*f.IsInAcademyTrust)
	}
	if f.TrustUIDs != nil {
		m.keepTrusts(f.TrustUIDs)
	}
}

func (m *Matches) keepMembers(uids []int) {
	x := m.index
	if m.day == "" {
		m.keepAny(under(&x.staying, uids))
		m.drop(x.closed())
		return
	}
	m.keepAny(append(under(&x.staying, uids), under(&x.left, uids)...))
	uids = slices.Sorted(slices.Values(uids))
	m.keepWhere(func(slot uint32) bool {
		for uid := range x.groupsOf(slot, m.day) {
			if _, found := slices.BinarySearch(uids, uid); found {
				return true
			}
		}
		return false
	})
}

func (x *Index) closed() *roaring.Bitmap {
	return x.establishments.codesOf(establishment.Status).of(register.StatusClosed).bitmap()
}

func (m *Matches) keepInAcademyTrusts(wish bool) {
	x := m.index
	var trusts union
	for code, groups := range x.groups.codesOf(group.Type).all() {
		if register.IsAcademyTrustType(code) {
			trusts.add(groups)
		}
	}
	if m.day == "" {
		m.scanned += int(x.establishments.size)
		members := roaring.AndNot(underEach(&x.staying, &x.groups, trusts.bitmap()).bitmap(), x.closed())
		m.keepIf(&wish, roaring.And(members, x.establishments.live.bitmap()))
		return
	}
	isTrust := trusts.bitmap().Contains
	m.scanned += int(m.base.GetCardinality()) / ranksPerEffort
	m.sift(func(slot uint32) bool {
		for uid := range x.groupsOf(slot, m.day) {
			if group, ok := x.groups.slotOf(uid); ok && isTrust(group) {
				return wish
			}
		}
		return !wish
	})
}

// groupsOf yields the UIDs of the groups of which an establishment is a member, or was on a day when it was open.
func (x *Index) groupsOf(slot uint32, on register.Date) iter.Seq[int] {
	return func(yield func(int) bool) {
		for spell := range x.spellsOf(slot) {
			if x.holds(slot, spell, on) && !yield(spell.UID()) {
				return
			}
		}
	}
}

func (x *Index) holds(slot uint32, spell register.Membership, on register.Date) bool {
	switch on {
	case "":
		return (&register.Establishment{Row: x.establishments.record(slot)}).IsMemberBy(&spell)
	case spell.Date(membership.LeftDate): // Only then do its other spells matter.
		ties := x.tiesOf(slot)
		i := slices.IndexFunc(ties, func(tie register.Tie) bool { return *tie.Membership == spell })
		return i >= 0 && ties[i].HoldsOn(on, ties)
	default:
		return spell.Covers(on)
	}
}

// groups returns the slots of the groups that have any of the matches as a member.
func (m *Matches) groups() *roaring.Bitmap {
	x, s := m.index, newScratch()
	defer s.release()
	found := s.set.reset(&x.groups)
	for _, slot := range s.list(m.slots) {
		for uid := range x.groupsOf(slot, m.day) {
			if group, ok := x.groups.slotOf(uid); ok {
				found.add(group)
			}
		}
	}
	m.scanned += m.Count()
	return found.bitmap()
}

// groupSize counts a group's members and their pupils.
type groupSize struct{ members, pupils amount }

// groupSizes goes by the slots of groups.
func (x *Index) groupSizes() []groupSize {
	return x.sizes.get(func() []groupSize {
		sizes := slices.Repeat([]groupSize{{pupils: unknown}}, int(x.groups.size))
		s := newScratch()
		defer s.release()
		mayBeMember := s.set.load(&x.establishments, roaring.AndNot(x.establishments.live.bitmap(), x.closed()))
		x.groups.live.each(func(slot uint32) {
			size := &sizes[slot]
			x.staying.of(strconv.Itoa(int(x.groups.rows.at(slot).key))).each(func(member uint32) {
				if !mayBeMember.has(member) {
					return
				}
				size.members++
				if n := *x.amounts[pupils].at(member); n != unknown {
					size.pupils = max(size.pupils, 0) + n
				}
			})
		})
		return sizes
	})
}

func (x *Index) everMembers(uid int) union {
	return append(under(&x.staying, []int{uid}), under(&x.left, []int{uid})...)
}

// EverMembers returns the URNs of a group's present and former members.
func (x *Index) EverMembers(uid int) (urns []int) {
	x = x.orEmpty()
	each(x.everMembers(uid).bitmap(), func(slot uint32) { urns = append(urns, int(x.establishments.rows.at(slot).key)) })
	return urns
}
