package demo

import (
	"fmt"
	"strings"

	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

var groupField = register.GroupField

// recruiting is a group that still has room for members. Each place has one of each type at a time.
type recruiting struct {
	group, sponsor register.Values
	places         int
}

// trustSizes gives many small multi-academy trusts and a few large ones.
var trustSizes = []weighted[int]{{20, 2}, {20, 3}, {18, 5}, {18, 7}, {14, 11}, {7, 18}, {2, 32}, {1, 60}}

// maintain writes an open maintained school, which has its own governing body.
func (g *generator) maintain(s *school) {
	var ties []register.Tie
	switch {
	case s.kind.typeCode == typeFoundation && g.chance(90):
		trust := g.recruit(&s.at.foundationTrust, 2, func() recruiting {
			return recruiting{group: g.newGroup(register.GroupFoundationTrust, g.placeName()+" Co-operative Learning Trust")}
		})
		ties = g.join(s, trust.group, g.termStart(1, 14))
	case s.Get(field.OpenDate) == "" && g.chance(24):
		federation := g.recruit(&s.at.federation, g.between(2, 3), func() recruiting {
			if g.chance(50) {
				g.closedGroup(register.GroupFederation, g.placeName()+" Schools Federation", s.at)
			}
			return recruiting{group: g.newGroup(register.GroupFederation, "The "+s.stem+" Federation")}
		})
		ties = g.join(s, federation.group, g.termStart(1, 14))
	}
	g.affiliate(s, ties)
	g.appoint(governingBody, s.Values, nil)
}

// runAsAcademy writes an open academy, with the trusts that have run it since the given day.
func (g *generator) runAsAcademy(s *school, since register.Date) {
	ownName := strings.ToUpper(s.Get(field.Name))
	if g.chance(9) {
		trust := g.newTrust(register.GroupSingleAcademyTrust, ownName, s.at)
		g.affiliate(s, g.join(s, trust, since))
		g.appoint(trustBoard, s.Values, nil)
		return
	}
	// Some began in a trust of their own, which has since closed, and a few in another chain.
	var former register.Values
	var moved register.Date
	if a := g.aside(s.Int(field.URN), threadMove); a.chance(12) {
		former, moved = s.at.formerChain, a.termStart(1, 9)
	}
	if g.chance(14) {
		former = g.closedGroup(pick(g, []string{register.GroupSingleAcademyTrust, register.GroupSingleAcademyTrust, register.GroupMultiAcademyTrust}), ownName, s.at)
		moved = register.Date(former.Get(groupField.CloseDate)).AddDate(0, 0, 1)
	}
	chain := g.recruit(&s.at.academyTrust, choose(g, trustSizes), func() recruiting {
		s.at.formerChain = s.at.academyTrust.group
		name := g.trustName()
		chain := recruiting{group: g.newTrust(register.GroupMultiAcademyTrust, strings.ToUpper(name), s.at)}
		g.appoint(trustBoard, nil, chain.group)
		if g.chance(75) {
			chain.sponsor = g.newGroup(register.GroupSponsor, name)
		}
		return chain
	})
	var ties []register.Tie
	if former != nil && moved > since {
		if moved > g.day {
			ties = g.join(s, former, since)
		}
		since = moved
	}
	ties = append(ties, g.join(s, chain.group, since)...)
	if chain.sponsor != nil && (s.Get(field.Type) == typeSponsorLed || g.chance(30)) {
		ties = append(ties, g.join(s, chain.sponsor, since)...)
	}
	g.affiliate(s, ties)
	g.appoint(localBody, s.Values, nil)
}

// recruit takes a place in the group that has room, and founds one of the given size if there is none.
func (g *generator) recruit(current *recruiting, size int, found func() recruiting) recruiting {
	if current.places == 0 {
		*current = found()
		current.places = size
	}
	current.places--
	return *current
}

// join writes a membership and returns it, unless the files are of a day before it began.
func (g *generator) join(s *school, group register.Values, day register.Date) []register.Tie {
	if day > g.day || !g.isListed(s.Values) {
		return nil
	}
	group = g.groupOnDay(group)
	membership := register.Memberships.NewValues(register.Key{ID: s.Int(field.URN), Other: group.Int(groupField.UID)})
	membership.Set(register.MembershipField.JoinedDate, string(day))
	g.memberships.write(columns.Row{Record: membership, Establishment: s.Values, Group: group})
	return []register.Tie{{Membership: register.NewMembership(membership, g.codes), Group: register.NewGroup(group, g.codes)}}
}

func (g *generator) affiliate(s *school, ties []register.Tie) {
	register.DeriveAffiliations(s.Values, ties)
	g.finish(s)
}

func (g *generator) newGroup(typeCode, name string) register.Values {
	group := g.draftGroup(typeCode, name, nil)
	g.listGroup(group)
	return group
}

func (g *generator) newTrust(typeCode, name string, at *place) register.Values {
	group := g.draftGroup(typeCode, name, at)
	g.listGroup(group)
	return group
}

func (g *generator) closedGroup(typeCode, name string, at *place) register.Values {
	group := g.draftGroup(typeCode, name, at)
	group.Set(groupField.Status, register.GroupClosed)
	group.Set(groupField.CloseDate, string(g.daysAgo(30, 3000)))
	g.listGroup(group)
	return group
}

// draftGroup gives a group that opened before any school joined it. Only academy trusts have an address.
func (g *generator) draftGroup(typeCode, name string, at *place) register.Values {
	uid := 1000 + g.groupCount
	g.groupCount++
	group := register.Groups.NewValues(register.Key{ID: uid})
	group.Set(groupField.Name, name)
	group.Set(groupField.Type, typeCode)
	group.Set(groupField.Status, register.GroupOpen)
	opened := string(g.daysAgo(15*366, 18*366))
	if !register.IsAcademyTrustType(typeCode) {
		group.Set(groupField.OpenDate, opened)
		if typeCode == register.GroupSponsor {
			group.Set(groupField.GroupID, fmt.Sprintf("SP%05d", uid))
		}
		return group
	}
	group.Set(groupField.IncorporatedDate, opened)
	group.Set(groupField.GroupID, fmt.Sprintf("TR%05d", uid))
	group.Set(groupField.CompaniesHouseNumber, fmt.Sprintf("%08d", 9_000_000+uid))
	setInt(group, groupField.UKPRN, 19_000_000+uid)
	group.Set(groupField.Street, g.street())
	group.Set(groupField.Town, at.town)
	group.Set(groupField.Postcode, g.postcode(at, g.IntN(neighbourhoods)))
	return group
}
