package rest

import (
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/places"
)

const defaultSuggestions = 10

func establishment(c *call) (Establishment, error) {
	found, err := record(c, "urn", c.Establishment)
	return Establishment{found, c.Codes()}, err
}

// LinkedEstablishment is the other end of a link. A link has no id of its own, so it takes that end's URN.
type LinkedEstablishment struct {
	ID                int     `json:"id"`
	URN               int     `json:"urn"`
	EstablishmentName string  `json:"establishmentName"`
	LinkTypeID        *int    `json:"linkTypeId"`
	LinkDate          *string `json:"linkDate"`
}

func linkedEstablishments(c *call) ([]LinkedEstablishment, error) {
	found, err := record(c, "urn", c.Establishment)
	if err != nil {
		return nil, err
	}
	links, err := c.LinksFrom(found.URN())
	if err != nil {
		return nil, err
	}
	return each(links, func(link *register.Link) (LinkedEstablishment, error) {
		name, err := c.establishmentName(link.LinkedURN())
		return LinkedEstablishment{link.LinkedURN(), link.LinkedURN(), name, idOf(link.Type()), midnight(link.EstablishedDate())}, err
	})
}

func (c *call) establishmentName(urn int) (string, error) {
	found, err := c.Establishment(urn)
	if found == nil {
		return "", err
	}
	return found.Name(), nil
}

// currentTies returns an establishment's groups or, if it has closed, those that it closed in.
func (c *call) currentTies(urn int) ([]register.Tie, error) {
	ties, err := c.Ties(urn)
	return slices.DeleteFunc(ties, func(tie register.Tie) bool { return tie.Membership.HasLeft() }), err
}

func groupsOfEstablishment(c *call) ([]Group, error) {
	found, err := record(c, "urn", c.Establishment)
	if err != nil {
		return nil, err
	}
	ties, err := c.currentTies(found.URN())
	if err != nil {
		return nil, err
	}
	return each(ties, func(tie register.Tie) (Group, error) { return groupOf(tie.Group), nil })
}

// EstablishmentSuggestion is an establishment that a person who is typing may mean.
type EstablishmentSuggestion struct {
	URN      int     `json:"urn"`
	Name     string  `json:"name"`
	Town     *string `json:"addressCityOrTown"`
	Postcode *string `json:"addressPostCode"`
	Closed   bool    `json:"closed"`
}

func suggestEstablishments(c *call) ([]EstablishmentSuggestion, error) {
	found, err := suggest(c, c.param("q"), search.SuggestEstablishment, c.Establishments, func(s search.Suggestion) int { return *s.URN })
	if err != nil {
		return nil, err
	}
	return each(found, func(e *register.Establishment) (EstablishmentSuggestion, error) {
		address := addressOf(e.Address())
		closed := e.Status() != nil && e.Status().Code == register.StatusClosed
		return EstablishmentSuggestion{e.URN(), e.Name(), address.CityOrTown, address.PostCode, closed}, nil
	})
}

func suggest[T any](c *call, text string, kind search.SuggestionKind, load func([]int) ([]*T, error), key func(search.Suggestion) int) ([]*T, error) {
	take, err := c.number("take")
	if err != nil {
		return nil, err
	}
	if take == nil {
		take = new(defaultSuggestions)
	}
	index, err := c.Index()
	if err != nil {
		return nil, err
	}
	suggestions, _, err := index.Suggest(text, []search.SuggestionKind{kind}, min(*take, search.MaxSuggestions))
	if err != nil {
		return nil, err
	}
	keys := make([]int, len(suggestions))
	for i, suggestion := range suggestions {
		keys[i] = key(suggestion)
	}
	return load(keys)
}

// PostalAddress is one that OS Places knows.
type PostalAddress struct {
	UPRN             string  `json:"uprn"`
	Address          string  `json:"address"`
	OrganisationName string  `json:"organisationName"`
	SubBuildingName  string  `json:"subBuildingName"`
	BuildingName     string  `json:"buildingName"`
	BuildingNumber   string  `json:"buildingNumber"`
	Street           string  `json:"street"`
	Locality         string  `json:"locality"`
	Town             string  `json:"town"`
	PostCode         string  `json:"postCode"`
	Easting          float64 `json:"easting"`
	Northing         float64 `json:"northing"`
}

func addresses(c *call) ([]PostalAddress, error) {
	const longest = len("SW1A  1AA ")
	postcode := c.param("postcode")
	if postcode == "" || len(postcode) > longest {
		return nil, fault.Invalid("postcode", "postcode must be a postcode.")
	}
	found, err := c.Places.AtPostcode(c.ctx, postcode)
	if err != nil {
		return nil, err
	}
	return each(found, func(a places.Address) (PostalAddress, error) {
		return PostalAddress{
			UPRN: a.UPRN, Address: a.Full, OrganisationName: a.Organisation, SubBuildingName: a.SubBuilding, BuildingName: a.Building,
			BuildingNumber: a.Number, Street: a.Street, Locality: a.Locality, Town: a.Town, PostCode: a.Postcode,
			Easting: a.Easting, Northing: a.Northing,
		}, nil
	})
}
