package search

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// The orders of memberships, besides [ByKey]. Each runs from the earliest, and ties go by key.
const (
	ByJoinedDate Order = "JOINED_DATE"
	ByLeftDate   Order = "LEFT_DATE"
)

// MembershipFilter selects spells, as [EstablishmentFilter] does establishments.
type MembershipFilter struct {
	URNs, UIDs []int
	IsCurrent  *bool
	// OpenOn keeps the spells that held on a day when their establishments were open.
	OpenOn               *register.Date
	JoinedDate, LeftDate *DateRange
	IsAcademyTrust       *bool
	// IsMove goes by whether the spell follows one in another group of its kind.
	IsMove        *bool
	Establishment EstablishmentFilter
	Group         GroupFilter
}

// Spell is a membership that a search found.
type Spell struct {
	*register.Membership
	place place
}

// Memberships lists the spells that pass a filter. The directory is as for [Index.Establishments].
func (x *Index) Memberships(
	ctx context.Context, f MembershipFilter, order Order, direction Direction, directory Directory,
) (*Sequence[Spell], error) {
	x = x.orEmpty()
	members, groups, err := x.endsOf(&asking{ctx: ctx, directory: directory}, &f)
	if err != nil {
		return nil, err
	}
	var spells []Spell
	visited := 0
	each(members.slots, func(slot uint32) {
		ties, member := x.tiesOf(slot), register.Establishment{Row: x.establishments.record(slot)}
		visited += len(ties)
		for _, tie := range ties {
			if groups.Contains(tie.Membership.UID()) && f.passes(&member, tie, ties) {
				spells = append(spells, Spell{tie.Membership, placeOfSpell(tie.Membership, order, direction)})
			}
		}
	})
	slices.SortFunc(spells, func(a, b Spell) int { return a.place.compare(b.place) })
	question := struct {
		MembershipFilter
		Order
		IsReversed bool
	}{f, order, direction == Descending}
	effort := members.Effort() + groups.Effort() + (visited+len(spells))/ranksPerEffort
	return newSequence(spells, func(s *Spell) place { return s.place }, question, effort)
}

// endsOf returns the establishments and the groups whose spells may pass a filter.
func (x *Index) endsOf(in *asking, f *MembershipFilter) (members, groups *Matches, err error) {
	err = firstError(checkCount("urns", len(f.URNs)), checkCount("uids", len(f.UIDs)), f.JoinedDate.check("joinedDate"), f.LeftDate.check("leftDate"))
	if err != nil {
		return nil, nil, err
	}
	var day register.Date
	if f.OpenOn != nil {
		day = *f.OpenOn
	}
	if members, err = x.findEstablishments(in, &f.Establishment, day); err != nil {
		return nil, nil, faultWithin("establishment", err)
	}
	if groups, err = x.findGroups(in, &f.Group); err != nil {
		return nil, nil, faultWithin("group", err)
	}
	if f.URNs != nil {
		members.keepAny(members.corpus.keyed(f.URNs))
	}
	if f.UIDs != nil {
		members.keepAny(append(under(&x.staying, f.UIDs), under(&x.left, f.UIDs)...))
		groups.keepAny(groups.corpus.keyed(f.UIDs))
	}
	return members.close(), groups.close(), nil
}

func (f *MembershipFilter) passes(member *register.Establishment, tie register.Tie, all []register.Tie) bool {
	spell := tie.Membership
	return f.JoinedDate.holds(spell.Date(membership.JoinedDate)) && f.LeftDate.holds(spell.Date(membership.LeftDate)) &&
		(f.IsCurrent == nil || *f.IsCurrent == member.IsMemberBy(spell)) &&
		(f.OpenOn == nil || member.WasMemberOn(*f.OpenOn, spell, all)) &&
		(f.IsAcademyTrust == nil || *f.IsAcademyTrust == register.IsAcademyTrustType(tie.Group.Text(group.Type))) &&
		(f.IsMove == nil || *f.IsMove == register.IsMove(spell, all))
}

func placeOfSpell(spell *register.Membership, order Order, direction Direction) place {
	rank := uint64(spell.URN())
	switch order {
	case ByJoinedDate:
		rank = known(dayOf(spell.Text(membership.JoinedDate)), 1)
	case ByLeftDate:
		rank = known(dayOf(spell.Text(membership.LeftDate)), 1)
	default:
	}
	if direction == Descending && rank != noValue {
		rank = noValue - 1 - rank
	}
	rest := binary.BigEndian.AppendUint64(nil, uint64(spell.UID())<<32|uint64(spell.Int(membership.Spell)))
	return place{rank: rank, key: int32(spell.URN()), name: string(rest)}
}
