package admin

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
)

// scopeBook holds the names of all that a scope can name but records.
type scopeBook struct {
	groups      []api.UserGroup
	authorities []api.Code
}

func (b scopeBook) name(r *ui.Request, s api.Scope) string {
	var covers string
	switch {
	case s.Urn != 0:
		covers = r.Identify(register.Establishments, s.Urn)
	case s.Uid != 0:
		covers = r.Identify(register.Groups, s.Uid)
	case s.LocalAuthorityCode != "":
		covers = labelOf(ui.Options(b.authorities), s.LocalAuthorityCode) + " (" + s.LocalAuthorityCode + ")"
	}
	return ui.Join(": ", labelOf(groupOptions(b.groups), s.Group), covers)
}

// scopeKey names a scope in the terms of the form that grants one.
func scopeKey(s api.Scope) string {
	return url.Values{"group": {s.Group}, "covers": {ui.ID(s.Urn) + ui.ID(s.Uid) + s.LocalAuthorityCode}}.Encode()
}

// manageable offers the user groups whose accounts the viewer looks after. For ops, that is partners alone.
func (b scopeBook) manageable(r *ui.Request) []ui.Option {
	return slices.DeleteFunc(groupOptions(b.groups), func(o ui.Option) bool { return !r.Viewer.In(auth.BackOffice) && o.Value != string(auth.Partner) })
}

func (b scopeBook) questions(r *ui.Request) []ui.Field {
	fields := []ui.Field{{Name: "group", Label: "User group", Control: ui.Select, Blank: "Choose", Options: b.manageable(r)}}
	if !r.Viewer.In(auth.BackOffice) {
		return fields
	}
	return append(fields, ui.Field{
		Name: "covers", Label: "What it covers", Width: 20,
		Hint: "A school's URN, a trust's UID, or a local authority's name or code. Leave it empty for other groups.",
	})
}

func (b scopeBook) scopeIn(form *ui.Form) api.ScopeInput {
	scope := api.ScopeInput{Group: form.Required("group", "Choose a user group")}
	i := slices.IndexFunc(b.groups, func(g api.UserGroup) bool { return g.Code == scope.Group })
	if i < 0 {
		return scope
	}
	switch b.groups[i].ScopeKind {
	case api.ScopeKindEstablishment:
		form.Required("covers", "Enter the school's URN")
		scope.Urn = form.Int("covers", "A URN")
	case api.ScopeKindGroup:
		form.Required("covers", "Enter the trust's UID")
		scope.Uid = form.Int("covers", "A UID")
	case api.ScopeKindLocalAuthority:
		scope.LocalAuthorityCode = form.Required("covers", "Enter the local authority's name or code")
		if i := slices.IndexFunc(b.authorities, func(c api.Code) bool { return strings.EqualFold(c.Name, form.Text("covers")) }); i >= 0 {
			scope.LocalAuthorityCode = b.authorities[i].Code
		}
	case api.ScopeKindNone:
		if form.Text("covers") != "" {
			form.Fail("covers", "This user group covers the whole register, so leave this empty")
		}
	}
	return scope
}

// scopeOfRow reads the [scopeKey] that a row's button sent. The API refuses what a broken one leaves.
func (b scopeBook) scopeOfRow(form *ui.Form) api.ScopeInput {
	key, _ := url.ParseQuery(form.Get("id"))
	return b.scopeIn(&ui.Form{Values: key})
}

// aboutScope points the refusals of a scope's URN, UID or authority at the one box that takes any of them.
func aboutScope(refusals []api.UserError) []api.UserError {
	for i, refusal := range refusals {
		if slices.Contains([]string{"urn", "uid", "localAuthorityCode"}, refusal.Field) {
			refusals[i].Field = "covers"
		}
	}
	return refusals
}
