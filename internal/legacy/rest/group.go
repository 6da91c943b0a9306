package rest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// never is a member that is always null, because the register does not hold it or keeps it from the public.
type never *struct{}

// Address is that of a group or a member.
type Address struct {
	Line1      *string `json:"line1"`
	Line2      *string `json:"line2"`
	Line3      *string `json:"line3"`
	CityOrTown *string `json:"cityOrTown"`
	CountyID   *int    `json:"countyId"`
	CountryID  *int    `json:"countryId"`
	PostCode   *string `json:"postCode"`
}

func addressOf(a *register.Address) Address {
	if a == nil {
		return Address{}
	}
	return Address{a.Street(), a.Locality(), a.Address3(), a.Town(), idOf(a.County()), idOf(a.Country()), a.Postcode()}
}

// Group is a record in the old service's shape.
type Group struct {
	UID                  int     `json:"groupUId"`
	GroupID              *string `json:"groupId"`
	Name                 string  `json:"name"`
	CompaniesHouseNumber *string `json:"companiesHouseNumber"`
	UKPRN                *string `json:"UKPRN"`
	TypeID               *int    `json:"groupTypeId"`
	StatusID             *int    `json:"statusId"`
	OpenDate             *string `json:"openDate"`
	ClosedDate           *string `json:"closedDate"`
	HeadTitleID          *int    `json:"headTitleId"`
	HeadFirstName        *string `json:"headFirstName"`
	HeadLastName         *string `json:"headLastName"`
	Address              Address `json:"address"`
	LocalAuthorityID     *int    `json:"localAuthorityId"`

	ManagerEmailAddress        never `json:"managerEmailAddress"`
	DelegationInformation      never `json:"delegationInformation"`
	CorporateContact           never `json:"corporateContact"`
	ConfirmationRequired       bool  `json:"confirmationUpToDateGovernanceRequired"`
	UrgentConfirmationRequired bool  `json:"urgentConfirmationUpToDateGovernanceRequired"`
	LastConfirmationDate       never `json:"confirmationUpToDateGovernance_LastConfirmationDate"`
}

func groupOf(g *register.Group) Group {
	shaped := Group{
		UID: g.UID(), GroupID: g.GroupID(), Name: g.Name(), CompaniesHouseNumber: g.CompaniesHouseNumber(), TypeID: idOf(g.Type()),
		StatusID: idOf(g.Status()), OpenDate: midnight(cmp.Or(g.OpenDate(), g.IncorporatedDate())), ClosedDate: midnight(g.CloseDate()),
		HeadTitleID: idOf(g.HeadTitle()), HeadFirstName: g.HeadFirstName(), HeadLastName: g.HeadLastName(),
		Address: addressOf(g.Address()), LocalAuthorityID: idOf(g.LocalAuthority()),
	}
	if g.UKPRN() != nil {
		shaped.UKPRN = new(strconv.Itoa(*g.UKPRN()))
	}
	return shaped
}

func group(c *call) (Group, error) {
	found, err := record(c, "uid", c.Group)
	if err != nil {
		return Group{}, err
	}
	return groupOf(found), nil
}

// Member is an establishment in a group. A membership has no id of its own, so it takes the URN.
type Member struct {
	ID                 int     `json:"id"`
	EstablishmentURN   int     `json:"establishmentUrn"`
	URN                int     `json:"urn"`
	JoinedDate         *string `json:"joinedDate"`
	IsLeadCentre       bool    `json:"ccIsLeadCentre"`
	Address            Address `json:"address"`
	HeadTitle          *string `json:"headTitle"`
	HeadFirstName      *string `json:"headFirstName"`
	HeadLastName       *string `json:"headLastName"`
	Name               string  `json:"name"`
	TypeName           *string `json:"typeName"`
	UKPRN              *int    `json:"ukprn"`
	PhaseName          *string `json:"phaseName"`
	LAEstab            *string `json:"laestab"`
	LocalAuthorityName *string `json:"localAuthorityName"`
	StatusName         *string `json:"statusName"`
	LatLon             *LatLon `json:"latLon"`
}

func members(c *call) ([]Member, error) {
	found, err := record(c, "uid", c.Group)
	if err != nil {
		return nil, err
	}
	memberships, err := c.CurrentMemberships(found.UID())
	if err != nil {
		return nil, err
	}
	return each(memberships, func(m *register.Membership) (Member, error) {
		e, err := c.Establishment(m.URN())
		if e == nil {
			return Member{}, err
		}
		return Member{
			ID: e.URN(), EstablishmentURN: e.URN(), URN: e.URN(), JoinedDate: midnight(m.JoinedDate()),
			IsLeadCentre: m.IsLeadCentre() != nil && *m.IsLeadCentre(), Address: addressOf(e.Address()),
			HeadTitle: nameOf(e.HeadTitle()), HeadFirstName: e.HeadFirstName(), HeadLastName: e.HeadLastName(), Name: e.Name(),
			TypeName: nameOf(e.Type()), UKPRN: e.UKPRN(), PhaseName: nameOf(e.Phase()), LAEstab: e.DfeNumber(),
			LocalAuthorityName: nameOf(e.LocalAuthority()), StatusName: nameOf(e.Status()), LatLon: latLonOf(e.Location()),
		}, nil
	})
}

// LinkedGroup is the other end of a link between groups.
type LinkedGroup struct {
	UID       int     `json:"uId"`
	GroupName string  `json:"groupName"`
	LinkType  *string `json:"linkType"`
	LinkDate  *string `json:"linkDate"`
}

func groupLinks(c *call) ([]LinkedGroup, error) {
	found, err := record(c, "uid", c.Group)
	if err != nil {
		return nil, err
	}
	links, err := c.GroupLinksFrom(found.UID())
	if err != nil {
		return nil, err
	}
	return each(links, func(link *register.GroupLink) (LinkedGroup, error) {
		name, err := c.groupName(link.LinkedUID())
		return LinkedGroup{link.LinkedUID(), name, nameOf(link.Type()), midnight(link.EstablishedDate())}, err
	})
}

func (c *call) groupName(uid int) (string, error) {
	found, err := c.Group(uid)
	if found == nil {
		return "", err
	}
	return found.Name(), nil
}

// GroupSuggestion is a group that a person who is typing may mean.
type GroupSuggestion struct {
	UID       int     `json:"groupUId"`
	Name      string  `json:"name"`
	GroupType *string `json:"groupType"`
}

func suggestGroups(c *call) ([]GroupSuggestion, error) {
	found, err := suggest(c, c.param("text"), search.SuggestGroup, c.Groups, func(s search.Suggestion) int { return *s.UID })
	if err != nil {
		return nil, err
	}
	return each(found, func(g *register.Group) (GroupSuggestion, error) {
		return GroupSuggestion{g.UID(), g.Name(), nameOf(g.Type())}, nil
	})
}

// FoundGroup is a group in a page of results.
type FoundGroup struct {
	Group
	EstablishmentCount int `json:"establishmentCount"`
}

func (c *call) foundGroup(g *register.Group) (FoundGroup, error) {
	memberships, err := c.CurrentMemberships(g.UID())
	return FoundGroup{groupOf(g), len(memberships)}, err
}

// groupsByIdentifier lets a value that cannot be some identifier match nothing, as a caller that does not know
// what a person has typed sends it as all four.
func groupsByIdentifier(c *call) (Page[FoundGroup], error) {
	var found []*register.Group
	for _, identifier := range []property{
		{"groupUId", register.GroupField.UID}, {"groupId", register.GroupField.GroupID},
		{"ukprn", register.GroupField.UKPRN}, {"companiesHouseNumber", register.GroupField.CompaniesHouseNumber},
	} {
		given := strings.TrimLeft(c.param(identifier.name), "0")
		if given == "" {
			continue
		}
		index, err := c.Index()
		if err != nil {
			return Page[FoundGroup]{}, err
		}
		matches, err := index.Groups(c.ctx, search.GroupFilter{Text: c.param(identifier.name)}, nil)
		if err != nil {
			return Page[FoundGroup]{}, err
		}
		candidates, err := window(matches, Paging{}, search.PageRequest{}, c.Groups)
		if err != nil {
			return Page[FoundGroup]{}, err
		}
		for _, g := range candidates {
			held := strings.TrimLeft(g.Values().Get(identifier.field), "0")
			if strings.EqualFold(held, given) && !slices.ContainsFunc(found, func(other *register.Group) bool { return other.UID() == g.UID() }) {
				found = append(found, g)
			}
		}
	}
	items, err := each(found, c.foundGroup)
	return Page[FoundGroup]{items, len(items)}, err
}
