package register

import (
	"cmp"
	"slices"
)

// Each function here takes one of an establishment's spells, and all of its ties.

// WasMemberOn reports whether the establishment was open on a day, and a member by the spell.
func (r *Establishment) WasMemberOn(day Date, spell *Membership, all []Tie) bool {
	tie, found := tieOf(spell, all)
	return found && r.WasOpenOn(day) && tie.HoldsOn(day, all)
}

// PreviousSpell returns the spell that came just before, among those in groups of the same [ExclusiveKind], or nil.
func PreviousSpell(spell *Membership, all []Tie) *Membership { return neighbour(spell, all, -1) }

// NextSpell is like [PreviousSpell], the other way.
func NextSpell(spell *Membership, all []Tie) *Membership { return neighbour(spell, all, 1) }

// IsMove reports whether the spell before was in another group.
func IsMove(spell *Membership, all []Tie) bool {
	previous := PreviousSpell(spell, all)
	return previous != nil && previous.UID() != spell.UID()
}

func tieOf(spell *Membership, all []Tie) (Tie, bool) {
	i := slices.IndexFunc(all, func(tie Tie) bool { return tie.Membership.Packed() == spell.Packed() })
	if i < 0 {
		return Tie{}, false
	}
	return all[i], true
}

func (t Tie) kind() string { return ExclusiveKind(t.Group.Text(GroupField.Type)) }

// neighbour passes over spells with the very same dates, as neither came first.
func neighbour(spell *Membership, all []Tie, way int) (nearest *Membership) {
	own, found := tieOf(spell, all)
	for _, tie := range all {
		other := tie.Membership
		if !found || tie.kind() != own.kind() || compareDates(other, spell) != way {
			continue
		}
		if nearest == nil || cmp.Or(compareDates(nearest, other), nearest.Key().Compare(other.Key()))*way > 0 {
			nearest = other
		}
	}
	return nearest
}

// compareDates orders spells by when they begin, and then by when they end.
func compareDates(a, b *Membership) int {
	joined, left := MembershipField.JoinedDate, MembershipField.LeftDate
	return cmp.Or(cmp.Compare(a.Date(joined), b.Date(joined)), cmp.Compare(cmp.Or(a.Date(left), lastDay), cmp.Or(b.Date(left), lastDay)))
}
