package register

import "cmp"

// LatestSpell stands, in a proposal's key, for a spell that is not named: the latest that the establishment
// has in the group or, in a creation, the next.
const LatestSpell = -1

// The values of a membership's leftDateBasis, which says where a leaving date came from if nobody gave it.
const (
	// LeftAtNextSpell and LeftByFileDate mark a spell that a newer official file lacked.
	LeftAtNextSpell = "NEXT_SPELL"
	LeftByFileDate  = "FILE_DATE"
	// LeftOnClosure and LeftOnGroupClosure mark one that resumes if the establishment or the group reopens.
	LeftOnClosure      = "CLOSURE"
	LeftOnGroupClosure = "GROUP_CLOSURE"
)

// Pair returns the key of the first spell that was recorded for the same establishment and group.
func (k Key) Pair() Key { return Key{ID: k.ID, Other: k.Other} }

// Span is the time that a spell lasts: from the day of joining up to, but not including, the day of leaving.
// An empty date leaves that end open.
type Span struct{ Joined, Left Date }

// SpanOf returns a membership's span.
func SpanOf(membership Values) Span {
	return Span{Joined: Date(membership.Get(MembershipField.JoinedDate)), Left: Date(membership.Get(MembershipField.LeftDate))}
}

// IsEmpty reports whether the span ends as it begins.
func (s Span) IsEmpty() bool { return s.Left != "" && s.Left <= s.Joined }

// Overlaps reports whether two spans share a day.
func (s Span) Overlaps(other Span) bool {
	outlasts := func(a, b Span) bool { return a.Left == "" || a.Left > b.Joined }
	return outlasts(s, other) && outlasts(other, s) && !s.IsEmpty() && !other.IsEmpty()
}

// Compare orders spans by when they end, and then by when they begin. One that has not ended is last.
func (s Span) Compare(other Span) int {
	const never = "9999-12-31"
	return cmp.Or(cmp.Compare(cmp.Or(s.Left, never), cmp.Or(other.Left, never)), cmp.Compare(s.Joined, other.Joined))
}

// Spells are those of one establishment in one group, in any order.
type Spells []Values

// Latest returns the spell that has not ended, or else the last to end, or nil.
func (s Spells) Latest() (latest Values) {
	for _, spell := range s {
		if latest == nil || SpanOf(spell).Compare(SpanOf(latest)) >= 0 {
			latest = spell
		}
	}
	return latest
}

// Next returns the number that a new spell takes.
func (s Spells) Next() (number int) {
	for _, spell := range s {
		number = max(number, spell.Int(MembershipField.Spell)+1)
	}
	return number
}

// ExclusiveKind is the same for any two types of group that an establishment cannot be in at once.
func ExclusiveKind(groupType string) string {
	switch {
	case IsAcademyTrustType(groupType):
		return GroupMultiAcademyTrust
	case groupType == GroupChildrensCentreCollaboration:
		return GroupChildrensCentres
	default:
		return groupType
	}
}

// HasLeft reports whether the establishment is recorded as having left the group. One that closed as a member
// has not, whether or not that gave its spell an end: it keeps its last groups, as it keeps its address.
func (r *Membership) HasLeft() bool {
	return !r.IsNull(MembershipField.LeftDate) && r.Text(MembershipField.LeftDateBasis) != LeftOnClosure
}

// HasLeft is [Membership.HasLeft] of a membership's values.
func HasLeft(membership Values) bool {
	return membership.Get(MembershipField.LeftDate) != "" && membership.Get(MembershipField.LeftDateBasis) != LeftOnClosure
}

// IsMemberBy reports whether a spell of the establishment's still makes it a member: the spell has not ended,
// and it has not closed. Official files give a closed school's spells no end.
func (r *Establishment) IsMemberBy(membership *Membership) bool {
	return membership.IsNull(MembershipField.LeftDate) && !r.IsClosed()
}
