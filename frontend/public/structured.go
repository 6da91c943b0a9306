package public

import (
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// organisation is a record as schema.org describes one, for search engines.
type organisation struct {
	Context         string        `json:"@context,omitzero"`
	Type            string        `json:"@type"`
	Name            string        `json:"name"`
	URL             string        `json:"url"`
	Identifier      string        `json:"identifier,omitzero"`
	SameAs          string        `json:"sameAs,omitzero"`
	Telephone       string        `json:"telephone,omitzero"`
	FoundingDate    register.Date `json:"foundingDate,omitzero"`
	DissolutionDate register.Date `json:"dissolutionDate,omitzero"`
	Address         postalAddress `json:"address,omitzero"`
	Parent          *organisation `json:"parentOrganization,omitzero"`
}

type postalAddress struct {
	Type     string `json:"@type"`
	Street   string `json:"streetAddress,omitzero"`
	Locality string `json:"addressLocality,omitzero"`
	Postcode string `json:"postalCode,omitzero"`
}

const vocabulary = "https://schema.org"

func postal(a api.Address) postalAddress {
	if addressLine(a) == "" {
		return postalAddress{}
	}
	return postalAddress{Type: "PostalAddress", Street: ui.Join(", ", a.Street, a.Locality), Locality: a.Town, Postcode: a.Postcode}
}

func describeEstablishment(r *ui.Request, e *api.Establishment) organisation {
	data := organisation{
		Context: vocabulary, Type: "School", Name: e.Name, URL: r.Absolute(ui.EstablishmentPath(e.Urn)), Identifier: ui.ID(e.Urn),
		SameAs: ui.WebAddress(e.Website), Telephone: e.Telephone, FoundingDate: e.OpenDate, DissolutionDate: e.CloseDate, Address: postal(e.Address),
	}
	switch e.TypeGroup.Code {
	case colleges, universities:
		data.Type = "CollegeOrUniversity"
	case childrensCentres:
		data.Type = "ChildCare"
	}
	if e.Trust.Uid != 0 {
		data.Parent = &organisation{Type: "Organization", Name: e.Trust.Name, URL: r.Absolute(ui.GroupPath(e.Trust.Uid))}
	}
	return data
}

func describeGroup(r *ui.Request, g *api.Group) organisation {
	return organisation{
		Context: vocabulary, Type: "Organization", Name: g.Name, URL: r.Absolute(ui.GroupPath(g.Uid)), Identifier: ui.ID(g.Uid),
		FoundingDate: max(g.OpenDate, g.IncorporatedDate), DissolutionDate: g.CloseDate, Address: postal(g.Address),
	}
}
