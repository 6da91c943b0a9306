package public

import (
	"cmp"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

type member = api.GroupMembershipsMembership

// members are a group's establishments, with the totals of the current ones.
type members struct {
	current, former  []member
	points           []point
	pupils, capacity int
	authorities      int
}

func membersOf(g *api.Group) (m members) {
	slices.SortFunc(g.Memberships, func(a, b member) int { return cmp.Compare(a.Establishment.Name, b.Establishment.Name) })
	authorities := map[string]bool{}
	for _, row := range g.Memberships {
		e := row.Establishment
		if !row.IsCurrent {
			m.former = append(m.former, row)
			continue
		}
		m.current = append(m.current, row)
		m.pupils, m.capacity = m.pupils+e.NumberOfPupils, m.capacity+e.Capacity
		authorities[e.LocalAuthority.Code] = true
		if e.Location.Latitude != 0 {
			m.points = append(m.points, pointAt(e.Location, e.Urn, e.Name, e.Phase, !e.IsOpen && e.Status.Code != ""))
		}
	}
	m.authorities = len(authorities)
	return m
}

func group(r *ui.Request) (ui.Reply, error) {
	found, err := api.GroupPage(r.Context(), r.API, r.Number("uid"), r.Instant())
	if err != nil {
		return nil, err
	}
	g := &found.Shown
	switch {
	case g.Uid == 0 && found.Current.Uid == 0:
		return ui.NotFound("Group not found", "The register has no trust, federation or other group with that UID. Try its name."), nil
	case g.Uid == 0:
		return missingThen(r, found.Current.Name), nil
	}
	data := describeGroup(r, g)
	return ui.Page{
		Title: g.Name, OwnHeading: true, Crumbs: []ui.Link{{Text: "Groups", URL: groupsPath}},
		Head: recordHead(data.URL, ui.Join(", ", g.Type.Name, addressLine(g.Address)), "uid="+ui.ID(g.Uid), data),
		Body: groupPage(g, membersOf(g), found.Current.Changes),
	}, nil
}

func groupContents(hasGrowth bool) []ui.Link {
	return slices.DeleteFunc([]ui.Link{
		{Text: "Details", URL: "#details"}, {Text: "Members", URL: "#members"}, {Text: "Growth", URL: ui.If(hasGrowth, "#growth", "")},
		{Text: "Governance", URL: "#governance"}, {Text: "History", URL: "#history"},
	}, func(link ui.Link) bool { return link.URL == "" })
}

func groupDetails(g *api.Group) []ui.Row {
	rows := []ui.Row{
		text("Address", addressLine(g.Address)), text("Head", ui.Join(" ", applicable(g.HeadTitle), g.HeadFirstName, g.HeadLastName)),
		coded("Local authority", g.LocalAuthority), text("Unique identifier (UID)", ui.ID(g.Uid)), text("Group ID", g.GroupId),
		companyRow(g.CompaniesHouseNumber), text("UK provider number (UKPRN)", ui.ID(g.Ukprn)),
		text("Incorporated", ui.Date(g.IncorporatedDate)), text("Open date", ui.Date(g.OpenDate)), text("Close date", ui.Date(g.CloseDate)),
	}
	for _, link := range g.Links {
		rows = append(rows, groupRow(cmp.Or(link.Type.Name, "Linked to"), link.Group, ""))
	}
	return rows
}

func localAuthorities(r *ui.Request) (ui.Reply, error) {
	found, err := api.LocalAuthorities(r.Context(), r.API, r.Instant())
	if err != nil {
		return nil, err
	}
	authorities := realAuthorities(found.Establishments.Facets[0].Values)
	slices.SortFunc(authorities, func(a, b api.FacetValue) int { return cmp.Compare(a.Name, b.Name) })
	return ui.Page{Title: "Local authorities", Body: authorityIndex(authorities)}, nil
}

// realAuthorities leaves out the code by which the files say that there is none.
func realAuthorities(values []api.FacetValue) []api.FacetValue {
	return slices.DeleteFunc(values, func(v api.FacetValue) bool { return applicable(api.Code{Name: v.Name}) == "" })
}

func localAuthority(r *ui.Request) (ui.Reply, error) {
	code := r.PathValue("code")
	from, to := septembers(dayShown(r))
	found, err := api.LocalAuthorityPage(r.Context(), r.API, r.Instant(), code, from, to)
	if err := new(ui.Form).Absorb(err); err != nil {
		return nil, err
	}
	name := nameOf(found.Lookup, code)
	if name == "" {
		return ui.NotFound("Local authority not found", "The register has no local authority with that code. Try its name."), nil
	}
	return ui.Page{
		Title: name, Caption: "Local authority " + code, Crumbs: []ui.Link{{Text: "Local authorities", URL: "/local-authorities"}},
		Body: authorityPage(code, found),
	}, nil
}
