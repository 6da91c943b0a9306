package rest

import (
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/register"
)

// Governor is an appointment in the old service's shape.
type Governor struct {
	GID              int             `json:"id"`
	URN              *int            `json:"establishmentUrn"`
	UID              *int            `json:"groupUId"`
	TitleID          *int            `json:"titleId"`
	FirstName        *string         `json:"firstName"`
	MiddleName       *string         `json:"middleName"`
	LastName         *string         `json:"lastName"`
	StartDate        *string         `json:"appointmentStartDate"`
	EndDate          *string         `json:"appointmentEndDate"`
	RoleID           *int            `json:"roleId"`
	AppointingBodyID *int            `json:"appointingBodyId"`
	Establishments   []SharedPosting `json:"establishments"`
	Editable         bool            `json:"editable"`

	IsOriginalSignatoryMember never `json:"isOriginalSignatoryMember"`
	IsOriginalChairOfTrustees never `json:"isOriginalChairOfTrustees"`
	PreviousTitleID           never `json:"previousTitleId"`
	PreviousFirstName         never `json:"previousFirstName"`
	PreviousMiddleName        never `json:"previousMiddleName"`
	PreviousLastName          never `json:"previousLastName"`
	EmailAddress              never `json:"emailAddress"`
	BirthDate                 never `json:"DOB"`
	PostCode                  never `json:"postCode"`
	TelephoneNumber           never `json:"telephoneNumber"`
}

// SharedPosting is an academy with which a trust shares a governor.
type SharedPosting struct {
	URN       int     `json:"establishmentUrn"`
	Name      string  `json:"establishmentName"`
	StartDate *string `json:"appointmentStartDate"`
	EndDate   *string `json:"appointmentEndDate"`
}

func (c *call) governorOf(g *register.Governor) (Governor, error) {
	postings, err := c.postings(g)
	return Governor{
		GID: g.GID(), URN: g.URN(), UID: g.UID(), TitleID: idOf(g.Title()), FirstName: g.Forename(), MiddleName: g.MiddleName(), LastName: g.Surname(),
		StartDate: midnight(g.AppointedDate()), EndDate: midnight(g.TermEndDate()), RoleID: idOf(g.Role()),
		AppointingBodyID: idOf(g.AppointingBody()), Establishments: postings,
	}, err
}

func (c *call) postings(pooled *register.Governor) ([]SharedPosting, error) {
	if pooled.UID() == nil {
		return []SharedPosting{}, nil
	}
	if book, err := c.rules(); err != nil || !isPooled(book, pooled) {
		return []SharedPosting{}, err
	}
	byGID, err := c.postingsOfTrust(*pooled.UID())
	return append([]SharedPosting{}, byGID[pooled.GID()]...), err
}

// postingsOfTrust reads a trust's academies once for each call, however many governors it shares.
func (c *call) postingsOfTrust(uid int) (map[int][]SharedPosting, error) {
	if byGID, ok := c.shared[uid]; ok {
		return byGID, nil
	}
	memberships, err := c.CurrentMemberships(uid)
	if err != nil {
		return nil, err
	}
	byGID := map[int][]SharedPosting{}
	for _, membership := range memberships {
		local, err := c.GovernorsOfEstablishment(membership.URN())
		if err != nil {
			return nil, err
		}
		for _, g := range local {
			if g.SharedFromGID() == nil {
				continue
			}
			name, err := c.establishmentName(membership.URN())
			if err != nil {
				return nil, err
			}
			posting := SharedPosting{membership.URN(), name, midnight(g.AppointedDate()), midnight(g.TermEndDate())}
			byGID[*g.SharedFromGID()] = append(byGID[*g.SharedFromGID()], posting)
		}
	}
	c.shared[uid] = byGID
	return byGID, nil
}

func governor(c *call) (Governor, error) {
	found, err := record(c, "gid", c.Governor)
	if err != nil {
		return Governor{}, err
	}
	return c.governorOf(found)
}

// Governance is the governors of an establishment or a group.
type Governance struct {
	Current         []Governor               `json:"currentGovernors"`
	Historical      []Governor               `json:"historicalGovernors"`
	ApplicableRoles []int                    `json:"applicableRoles"`
	Policies        map[string]DisplayPolicy `json:"roleDisplayPolicies"`
	HasFullAccess   bool                     `json:"hasFullAccess"`
}

// DisplayPolicy says which members of a Governor may be shown.
type DisplayPolicy struct {
	ID               bool `json:"id"`
	FullName         bool `json:"fullName"`
	AppointingBodyID bool `json:"appointingBodyId"`
	StartDate        bool `json:"appointmentStartDate"`
	EndDate          bool `json:"appointmentEndDate"`
	PreviousFullName bool `json:"previousFullName"`
	EmailAddress     bool `json:"emailAddress"`
	BirthDate        bool `json:"DOB"`
	PostCode         bool `json:"postCode"`
	TelephoneNumber  bool `json:"telephoneNumber"`
}

func governors(c *call) (Governance, error) {
	body := c.establishmentBody
	if c.param("urn") == "" && c.param("uid") != "" {
		body = c.groupBody
	}
	appointments, roles, err := body()
	if err != nil {
		return Governance{}, err
	}
	reply := Governance{Current: []Governor{}, Historical: []Governor{}, ApplicableRoles: append([]int{}, roles...), Policies: map[string]DisplayPolicy{}}
	for _, g := range appointments {
		shaped, err := c.governorOf(g)
		if err != nil {
			return Governance{}, err
		}
		// The existing service has no third list, for those who are yet to start.
		if !g.HasLeft() {
			reply.Current = append(reply.Current, shaped)
		} else {
			reply.Historical = append(reply.Historical, shaped)
		}
		// Old records hold roles that the rules no longer allow, and a client shows only those listed.
		if shaped.RoleID != nil && !slices.Contains(reply.ApplicableRoles, *shaped.RoleID) {
			reply.ApplicableRoles = append(reply.ApplicableRoles, *shaped.RoleID)
		}
	}
	for _, role := range reply.ApplicableRoles {
		reply.Policies[strconv.Itoa(role)] = DisplayPolicy{ID: true, FullName: true, AppointingBodyID: true, StartDate: true, EndDate: true}
	}
	return reply, nil
}

func (c *call) groupBody() (appointments []*register.Governor, roles []int, err error) {
	found, err := record(c, "uid", c.Group)
	if err != nil {
		return nil, nil, err
	}
	book, err := c.rules()
	if err != nil {
		return nil, nil, err
	}
	appointments, err = c.GovernorsOfGroup(found.UID())
	return appointments, c.roleIDs(book.GroupRoles(found.Text(register.GroupField.Type))), err
}

func (c *call) establishmentBody() (appointments []*register.Governor, roles []int, err error) {
	found, trust, err := c.establishmentWithTrust()
	if err != nil {
		return nil, nil, err
	}
	book, err := c.rules()
	if err != nil {
		return nil, nil, err
	}
	var groupTypes []string
	if trust != nil {
		groupTypes = []string{trust.Text(register.GroupField.Type)}
	}
	appointments, err = c.GovernorsOfEstablishment(found.URN())
	return appointments, c.roleIDs(book.EstablishmentRoles(found.Text(register.EstablishmentField.Type), c.Codes(), groupTypes...)), err
}

func (c *call) establishmentWithTrust() (*register.Establishment, *register.Group, error) {
	found, err := record(c, "urn", c.Establishment)
	if err != nil {
		return nil, nil, err
	}
	ties, err := c.Ties(found.URN())
	trust, _ := register.Trust.Current(ties)
	return found, trust, err
}

func sharedGovernors(c *call) ([]Governor, error) {
	_, trust, err := c.establishmentWithTrust()
	if trust == nil {
		return []Governor{}, err
	}
	all, err := c.GovernorsOfGroup(trust.UID())
	if err != nil {
		return nil, err
	}
	book, err := c.rules()
	if err != nil {
		return nil, err
	}
	return each(slices.DeleteFunc(slices.Clone(all), func(g *register.Governor) bool { return g.HasLeft() || !isPooled(book, g) }), c.governorOf)
}
