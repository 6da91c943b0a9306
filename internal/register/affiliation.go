package register

import (
	"cmp"
	"slices"
)

// Affiliation is one of the three ways in which official files tie an establishment to a group.
type Affiliation struct {
	// flags gives the flag's code for a member of each type of group that counts.
	flags map[string]string
	// ended is the flag's code once every such membership has ended.
	ended           string
	flag, uid, name *Field
}

// The affiliations.
var (
	Trust = &Affiliation{
		flags: map[string]string{GroupFoundationTrust: "1", GroupMultiAcademyTrust: "3", GroupSingleAcademyTrust: "5", GroupSecureAcademyTrust: "5"},
		ended: "2",
		flag:  EstablishmentField.TrustFlag, uid: EstablishmentField.TrustUID, name: EstablishmentField.TrustName,
	}
	Sponsor = &Affiliation{
		flags: map[string]string{GroupSponsor: "linked-to-a-sponsor"},
		ended: "not-applicable",
		flag:  EstablishmentField.SponsorFlag, name: EstablishmentField.SponsorName,
	}
	Federation = &Affiliation{
		flags: map[string]string{GroupFederation: "supported-by-a-federation"},
		ended: "not-under-a-federation",
		flag:  EstablishmentField.FederationFlag, uid: EstablishmentField.FederationUID, name: EstablishmentField.FederationName,
	}
)

// Tie is a membership with its group.
type Tie struct {
	Membership *Membership
	Group      *Group
}

// HoldsOn reports whether the tie, which is among all of an establishment's, held on a day. Its day of leaving
// counts, unless the establishment moved that day to another group of the kind.
func (t Tie) HoldsOn(day Date, all []Tie) bool {
	replaces := func(other Tie) bool {
		return other != t && other.Membership.Date(MembershipField.JoinedDate) == day &&
			other.Membership.Date(MembershipField.LeftDate) != day && other.kind() == t.kind()
	}
	return t.Membership.Covers(day) && (t.Membership.Date(MembershipField.LeftDate) != day || !slices.ContainsFunc(all, replaces))
}

// Current returns the group that the ties affiliate an establishment to, if any. It also reports
// whether any tie, even an ended one, is of this kind: if none is, the imported text stands.
// A closed establishment keeps the group that it closed in, as it keeps its address.
func (a *Affiliation) Current(ties []Tie) (group *Group, known bool) {
	return a.latest(ties, func(tie Tie) bool { return !tie.Membership.HasLeft() })
}

// On returns the group that the ties affiliated an establishment to on a day, by their own dates, or nil.
func (a *Affiliation) On(day Date, ties []Tie) *Group {
	group, _ := a.latest(ties, func(tie Tie) bool { return tie.HoldsOn(day, ties) })
	return group
}

func (a *Affiliation) latest(ties []Tie, holds func(Tie) bool) (group *Group, known bool) {
	var current []Tie
	for _, tie := range ties {
		if _, counts := a.flags[formatCode(tie.Group.Type())]; counts {
			known = true
			if holds(tie) {
				current = append(current, tie)
			}
		}
	}
	if len(current) == 0 {
		return nil, known
	}
	// Official files can overlap when a school changes trust. The latest to be joined is the real one.
	return slices.MaxFunc(current, func(a, b Tie) int {
		return cmp.Or(
			cmp.Compare(a.Membership.Date(MembershipField.JoinedDate), b.Membership.Date(MembershipField.JoinedDate)),
			cmp.Compare(a.Group.UID(), b.Group.UID()))
	}).Group, true
}

// FlagCode returns the flag's code for a known affiliation to group, which is nil if it has ended.
func (a *Affiliation) FlagCode(group *Group) string {
	if group == nil {
		return a.ended
	}
	return a.flags[formatCode(group.Type())]
}

// DeriveAffiliations replaces an establishment's imported trust, sponsor and federation values with
// those that its ties give.
func DeriveAffiliations(establishment Values, ties []Tie) {
	for _, a := range []*Affiliation{Trust, Sponsor, Federation} {
		group, known := a.Current(ties)
		if !known {
			continue
		}
		var of Row
		if group != nil {
			of = group.Row
		}
		establishment.Set(a.flag, a.FlagCode(group))
		establishment.Set(a.name, of.Text(GroupField.Name))
		if a.uid != nil {
			establishment.Set(a.uid, of.Text(GroupField.UID))
		}
	}
}
