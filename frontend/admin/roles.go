package admin

import (
	"net/url"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

const traitsField = "traits"

// trait is something that a role has or lacks.
type trait struct {
	ui.Option
	isOn bool
}

func traitsOf(role api.GovernorRole) []trait {
	return []trait{
		{ui.Option{Value: "needsTermEnd", Label: "Needs an end of term", Hint: "Unless the appointment is ex officio."}, role.NeedsTermEnd},
		{ui.Option{Value: "needsEmail", Label: "Needs an email address"}, role.NeedsEmail},
		{ui.Option{Value: "needsTelephone", Label: "Needs a telephone number"}, role.NeedsTelephone},
		{ui.Option{Value: "isOfficer", Label: "Has no appointing body", Hint: "For officers and professionals."}, role.IsOfficer},
		{ui.Option{Value: "isOrganisation", Label: "Is held by an organisation", Hint: "It needs no forename."}, role.IsOrganisation},
	}
}

func describeRole(role api.GovernorRole) string {
	var parts []string
	for _, t := range traitsOf(role) {
		parts = append(parts, ui.If(t.isOn, t.Label, ""))
	}
	return ui.Join(" · ", append(parts,
		ui.If(role.SharedAs.Code == "", "", "Shared as "+role.SharedAs.Name), ui.If(role.ContinuesAs.Code == "", "", "May continue as "+role.ContinuesAs.Name))...)
}

func governorRoles(r *ui.Request) (ui.Reply, error) {
	found, err := api.GovernorRoles(r.Context(), r.API)
	return page("Governor roles", nil, rolesPage(found.GovernorRoles)), err
}

func roleQuestions(role api.GovernorRole, all []api.GovernorRole) []ui.Field {
	var others, boxes []ui.Option
	for _, other := range all {
		if other.Role.Code != role.Role.Code {
			others = append(others, ui.Option{Value: other.Role.Code, Label: other.Role.Name})
		}
	}
	for _, t := range traitsOf(role) {
		boxes = append(boxes, t.Option)
	}
	return []ui.Field{
		{Name: "post", Label: "Post (optional)", Width: 20, Hint: "One person at a time may hold the roles that have the same post. Leave this empty to allow any number."},
		{Name: traitsField, Label: "An appointment to it", Control: ui.Checkboxes, Options: boxes},
		{Name: "sharedAs", Label: "Its role at an academy that a trust shares it with", Control: ui.Select, Blank: "It cannot be shared", Options: others},
		{Name: "continuesAs", Label: "The role in which a holder may stay on when replaced", Control: ui.Select, Blank: "None", Options: others},
	}
}

func governorRole(r *ui.Request) (ui.Reply, error) {
	found, err := api.GovernorRoles(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(found.GovernorRoles, func(role api.GovernorRole) bool { return role.Role.Code == r.PathValue("code") })
	if i < 0 {
		return nil, ui.ErrNotFound
	}
	role, form := found.GovernorRoles[i], r.Typed()
	fields := roleQuestions(role, found.GovernorRoles)
	if !r.IsPost() {
		form.Values = url.Values{"post": {role.Post}, "sharedAs": {role.SharedAs.Code}, "continuesAs": {role.ContinuesAs.Code}}
		for _, t := range traitsOf(role) {
			if t.isOn {
				form.Add(traitsField, t.Value)
			}
		}
	}
	if reply, err := handle(r, form, fields, func() result {
		has := func(name string) bool { return slices.Contains(form.List(traitsField), name) }
		done, err := api.SaveGovernorRole(r.Context(), r.API, api.GovernorRoleInput{
			Code: role.Role.Code, Post: form.Text("post"), SharedAs: form.Get("sharedAs"), ContinuesAs: form.Get("continuesAs"),
			NeedsTermEnd: has("needsTermEnd"), NeedsEmail: has("needsEmail"), NeedsTelephone: has("needsTelephone"),
			IsOfficer: has("isOfficer"), IsOrganisation: has("isOrganisation"),
		}, form.Get("version"))
		return result{ui.Redirect{To: rolesPath, Notice: "Role saved"}, done.SaveGovernorRole.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	isOvertaken := r.IsPost() && form.Get("version") != role.Version
	return narrow(page(role.Role.Name, form, rolePage(form, role, fields, isOvertaken), ui.Link{Text: "Governor roles", URL: rolesPath})), nil
}
