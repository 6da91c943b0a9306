package public

import (
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

func groupFilter(form *ui.Form) api.GroupFilter {
	return api.GroupFilter{
		IsOpen: form.Ticked("open"), TypeCodes: form.List("type"), StatusCodes: form.List("status"),
		NumberOfEstablishments: form.IntRange("members"), NumberOfPupils: form.IntRange("pupils"),
	}
}

func findGroups(r *ui.Request) (*results, error) {
	s := newResults(r, "group")
	s.orders = []ui.Option{
		{Label: ui.If(s.text() != "", "Best match", "Default")}, {Value: "name", Label: "Name"},
		{Value: "establishments", Label: "Most members"}, {Value: "pupils", Label: "Most pupils"}, {Value: "open-date", Label: "Oldest"},
	}
	s.leading = []ui.Field{{Name: "open", Label: "Open only", Control: ui.Checkbox}}
	s.chip(s.form.Ticked("open"), "Open only", "open")
	s.panels = append(s.panels, s.numbers("Size", [][2]string{
		{"min-members", "Fewest members"}, {"max-members", "Most members"}, {"min-pupils", "Fewest pupils"}, {"max-pupils", "Most pupils"},
	}))
	found, err := api.FindGroups(r.Context(), r.API, r.Instant(), s.text(), groupFilter(s.form), api.GroupOrder(s.order()), pageSize, s.offset())
	if err != nil {
		return s, s.refused(err)
	}
	s.total, s.counts = found.Groups.TotalCount, [3]int{found.Establishments.TotalCount, 0, found.Governors.TotalCount}
	s.isNearest = found.Groups.IsNearest
	s.facet("type", "Type", register.GroupField.Type.List, found.Groups.Facets[0].Values, true)
	s.facet("status", "Status", register.GroupField.Status.List, found.Groups.Facets[1].Values, false)
	s.list = groupList(found.Groups.Nodes)
	return s, nil
}

func governorFilter(form *ui.Form) api.GovernorFilter {
	return api.GovernorFilter{
		IncludeHistoric: form.Ticked("historic"), Organisation: form.Text("organisation"),
		LocalAuthorityCodes: form.List("la"), RoleCodes: form.List("role"), AppointingBodyCodes: form.List("appointed-by"),
	}
}

func findGovernors(r *ui.Request) (*results, error) {
	s := newResults(r, "governor")
	s.orders = []ui.Option{
		{Label: ui.If(s.text() != "", "Best match", "Default")}, {Value: "name", Label: "Name"}, {Value: "appointed-date", Label: "Date appointed"},
	}
	filter := governorFilter(s.form)
	s.leading = []ui.Field{
		{Name: "historic", Label: "Include those who left in the last year", Control: ui.Checkbox},
		{Name: "organisation", Label: "School or trust name"},
	}
	s.chip(filter.IncludeHistoric, "Including those who left", "historic")
	s.chip(filter.Organisation != "", "School or trust: "+filter.Organisation, "organisation")
	found, err := api.FindGovernors(r.Context(), r.API, r.Instant(), s.text(), filter, api.GovernorOrder(s.order()), pageSize, s.offset())
	if err != nil {
		return s, s.refused(err)
	}
	s.total, s.counts = found.Governors.TotalCount, [3]int{found.Establishments.TotalCount, found.Groups.TotalCount, 0}
	s.isNearest = found.Governors.IsNearest
	s.leading = append(s.leading, authorityField(found.Lookup))
	s.chip(s.form.Ticked("la"), "Local authority: "+nameOf(found.Lookup, s.form.Get("la")), "la")
	s.facet("role", "Role", register.GovernorField.Role.List, found.Governors.Facets[0].Values, true)
	s.facet("appointed-by", "Appointed by", register.GovernorField.AppointingBody.List, found.Governors.Facets[1].Values, false)
	s.list = governorList(found.Governors.Nodes)
	return s, nil
}

func authorityField(authorities []api.Code) ui.Field {
	authorities = slices.DeleteFunc(slices.Clone(authorities), func(c api.Code) bool { return applicable(c) == "" })
	return ui.Field{Name: "la", Label: "Local authority", Control: ui.Select, Blank: "All", Options: ui.Options(authorities)}
}

func nameOf(codes []api.Code, code string) string {
	if i := slices.IndexFunc(codes, func(c api.Code) bool { return c.Code == code }); i >= 0 {
		return codes[i].Name
	}
	return ""
}
