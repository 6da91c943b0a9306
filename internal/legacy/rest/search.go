package rest

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

const (
	defaultTake = 50
	maxTake     = 1000
)

// Page is part of a list, with the length of the whole.
type Page[T any] struct {
	Items []T `json:"items"`
	Count int `json:"count"`
}

// Paging chooses part of a list.
type Paging struct {
	Skip   *int    `json:"skip,omitempty"`
	Take   *int    `json:"take,omitempty" jsonschema:"50 by default, and at most 1,000."`
	SortBy *string `json:"sortBy,omitempty" jsonschema:"NameAlphabeticalAZ, NameAlphabeticalZA or Distance. By default, the best match comes first."`
}

func (p Paging) size() int { return min(max(*cmp.Or(p.Take, new(defaultTake)), 1), maxTake) }

func (p Paging) bounds() (skip, take int, err error) {
	skip, take = *cmp.Or(p.Skip, new(0)), *cmp.Or(p.Take, new(defaultTake))
	switch {
	case skip < 0:
		err = fault.Invalid("skip", "skip must not be negative.")
	default:
		err = paging.CheckSize("take", take, maxTake)
	}
	return skip, take, err
}

func (p Paging) order(matches *search.Matches) (search.PageRequest, error) {
	switch given := *cmp.Or(p.SortBy, new("")); strings.ToLower(given) {
	case "":
		return search.PageRequest{}, nil
	case "namealphabeticalaz":
		return search.PageRequest{Order: search.ByName}, nil
	case "namealphabeticalza":
		return search.PageRequest{Order: search.ByName, Direction: search.Descending}, nil
	case "distance":
		if matches.Origin() == nil {
			return search.PageRequest{}, fault.Invalid("sortBy", "Sorting by Distance needs geoSearchLocation.")
		}
		return search.PageRequest{Order: search.ByDistance}, nil
	default:
		return search.PageRequest{}, fault.Invalid("sortBy", "sortBy is NameAlphabeticalAZ, NameAlphabeticalZA or Distance, not %.40q.", given)
	}
}

// window loads the matches that are asked for, which may span several of the index's pages.
func window[T any](matches *search.Matches, asked Paging, request search.PageRequest, load func([]int) ([]*T, error)) ([]*T, error) {
	skip, take, err := asked.bounds()
	if err != nil {
		return nil, err
	}
	var keys []int
	for request.Offset = skip; len(keys) < take; request.Offset = 0 {
		request.First = new(min(take-len(keys), paging.Max))
		page, err := matches.Page(request)
		if err != nil {
			return nil, err
		}
		if keys = append(keys, page.Keys()...); !page.HasNext {
			break
		}
		request.After = page.Hits[len(page.Hits)-1].Cursor()
	}
	return load(keys)
}

func pageOf[T, Item any](matches *search.Matches, asked Paging, load func([]int) ([]*T, error), shape func(*T) (Item, error)) (Page[Item], error) {
	request, err := asked.order(matches)
	if err != nil {
		return Page[Item]{}, err
	}
	records, err := window(matches, asked, request, load)
	if err != nil {
		return Page[Item]{}, err
	}
	items, err := each(records, shape)
	return Page[Item]{items, matches.Count()}, err
}

// EstablishmentSearch is a search for establishments.
type EstablishmentSearch struct {
	Paging
	Text     string   `json:"text,omitempty"`
	Filters  Filters  `json:"filters,omitempty"`
	Select   []string `json:"select,omitempty" jsonschema:"Accepted, but every member is always sent."`
	Location *LatLon  `json:"geoSearchLocation,omitempty"`
	Miles    *float64 `json:"radiusInMiles,omitempty"`
}

func (s EstablishmentSearch) query(c *call) (extract.Query, error) {
	filter, err := s.Filters.read(c)
	filter.Text = s.Text
	if s.Location != nil {
		filter.Near = &search.Circle{Latitude: &s.Location.Latitude, Longitude: &s.Location.Longitude, Miles: s.Miles}
	}
	return extract.Query{Subject: extract.Establishments, Establishments: &filter}, err
}

func searchEstablishments(c *call, s EstablishmentSearch) (page Page[Establishment], err error) {
	query, err := s.query(c)
	if err != nil {
		return page, err
	}
	index, err := c.Index()
	if err != nil {
		return page, err
	}
	matches, err := index.Establishments(c.ctx, *query.Establishments, nil)
	if err != nil {
		return page, err
	}
	codes := c.Codes()
	return pageOf(matches, s.Paging, c.Establishments, func(e *register.Establishment) (Establishment, error) { return Establishment{e, codes}, nil })
}

// GroupSearch is a search for groups.
type GroupSearch struct {
	Paging
	Text      string `json:"text,omitempty"`
	TypeIDs   []int  `json:"groupTypeIds,omitempty"`
	StatusIDs []int  `json:"groupStatusIds,omitempty"`
}

func (s GroupSearch) query(c *call) (extract.Query, error) {
	types, typeErr := c.codesOf("groupTypeIds", register.GroupTypes, s.TypeIDs)
	states, statusErr := c.codesOf("groupStatusIds", register.GroupStatuses, s.StatusIDs)
	return extract.Query{Subject: extract.Groups, Groups: &search.GroupFilter{
		Text: s.Text, Codes: map[string][]string{register.GroupField.Type.Name: types, register.GroupField.Status.Name: states},
	}}, cmp.Or(typeErr, statusErr)
}

func searchGroups(c *call, s GroupSearch) (page Page[FoundGroup], err error) {
	query, err := s.query(c)
	if err != nil {
		return page, err
	}
	index, err := c.Index()
	if err != nil {
		return page, err
	}
	matches, err := index.Groups(c.ctx, *query.Groups, nil)
	if err != nil {
		return page, err
	}
	return pageOf(matches, s.Paging, c.Groups, c.foundGroup)
}

// GovernorSearch is a search for governors.
type GovernorSearch struct {
	Paging
	GID               looseNumber `json:"governorId,omitempty"`
	FirstName         string      `json:"firstName,omitempty"`
	LastName          string      `json:"lastName,omitempty"`
	RoleIDs           []int       `json:"roleIds,omitempty"`
	LocalAuthorityIDs []int       `json:"localAuthorityIds,omitempty"`
	IncludeHistoric   bool        `json:"includeHistoric,omitempty"`
}

// looseNumber is a whole number that may be sent as text. Zero is none.
type looseNumber int

func (n *looseNumber) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `" `)
	if text == "" || text == "null" {
		return nil
	}
	parsed, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return fault.Invalid("governorId", "governorId must be a whole number.")
	}
	*n = looseNumber(parsed)
	return nil
}

func (s GovernorSearch) query(c *call) (extract.Query, error) {
	roles, roleErr := c.codesOf("roleIds", register.GovernorRoles, s.RoleIDs)
	authorities, authorityErr := c.codesOf("localAuthorityIds", register.LocalAuthorities, s.LocalAuthorityIDs)
	filter := &search.GovernorFilter{
		Text: s.FirstName + " " + s.LastName, IncludeHistoric: s.IncludeHistoric,
		Codes: map[string][]string{register.GovernorField.Role.Name: roles}, LocalAuthorityCodes: authorities,
	}
	if s.GID != 0 {
		filter.Text = strconv.Itoa(int(s.GID))
	}
	return extract.Query{Subject: extract.Governors, Governors: filter}, cmp.Or(roleErr, authorityErr)
}

// FoundGovernor is an appointment in a page of results.
type FoundGovernor struct {
	Governor
	EstablishmentName *string `json:"establishmentName"`
	GroupName         *string `json:"groupName"`
}

func searchGovernors(c *call, s GovernorSearch) (page Page[FoundGovernor], err error) {
	query, err := s.query(c)
	if err != nil {
		return page, err
	}
	index, err := c.Index()
	if err != nil {
		return page, err
	}
	matches, err := index.Governors(*query.Governors)
	if err != nil {
		return page, err
	}
	return pageOf(matches, s.Paging, c.Governors, func(g *register.Governor) (found FoundGovernor, err error) {
		if found.Governor, err = c.governorOf(g); err != nil {
			return found, err
		}
		var name string
		if g.URN() != nil {
			found.EstablishmentName = &name
			name, err = c.establishmentName(*g.URN())
		} else {
			found.GroupName = &name
			name, err = c.groupName(*g.UID())
		}
		return found, err
	})
}
