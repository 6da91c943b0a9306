package admin

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// These hidden inputs hold what a form showed, so that it cannot overwrite what someone has saved since.
const (
	shownName           = "shownName"
	shownReason         = "shownReason"
	shownQuota          = "shownQuota"
	shownRegisteredOnly = "shownRegisteredOnly"
)

var usersCrumb = ui.Link{Text: "Users and tokens", URL: usersPath}

func userPath(email string) string { return usersPath + "/" + url.PathEscape(email) }

func groupOptions(groups []api.UserGroup) (options []ui.Option) {
	for _, group := range groups {
		options = append(options, ui.Option{Value: group.Code, Label: group.Name})
	}
	return options
}

func labelOf(options []ui.Option, value string) string {
	if i := slices.IndexFunc(options, func(o ui.Option) bool { return o.Value == value }); i >= 0 {
		return options[i].Label
	}
	return value
}

func users(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	found, err := api.Accounts(r.Context(), r.API, form.Text("search"), form.Get("group"), form.Get("after"))
	return page("Users and tokens", form, usersPage(form, found)), err
}

func newUser(r *ui.Request) (ui.Reply, error) {
	found, err := api.UserGroups(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	form, book := r.Typed(), scopeBook{found.UserGroups, found.Authorities}
	fields := append([]ui.Field{{Name: "email", Label: "Email"}, {Name: "name", Label: "Name (optional)"}}, book.questions(r)...)
	if reply, err := handle(r, form, fields, func() result {
		email, scope := form.Required("email", "Enter an email address"), book.scopeIn(form)
		if form.Failed() {
			return result{}
		}
		done, err := api.AddAccount(r.Context(), r.API, email, scope, form.Text("name"))
		return result{ui.Redirect{To: userPath(email), Notice: "User added"}, aboutScope(done.AddAccount.UserErrors), err}
	}); reply != nil || err != nil {
		return reply, err
	}
	return narrow(page("Add a user", form, ui.Questions(form, "Add user", "", fields...), usersCrumb)), nil
}

var (
	tokenFields  = []ui.Field{{Name: "label", Label: "What it is for", Width: 20}, {Name: "days", Label: "Days until it expires", Control: ui.NumberBox, Width: 4}}
	nameField    = ui.Field{Name: "name", Label: "Name"}
	disableField = ui.Field{Name: "reason", Label: "Reason for disabling"}
)

func user(r *ui.Request) (ui.Reply, error) {
	found, err := api.AccountPage(r.Context(), r.API, r.PathValue("email"))
	if err != nil {
		return nil, err
	}
	form, account, book := r.Typed(), found.Account, scopeBook{found.UserGroups, found.Authorities}
	if account.Email == "" {
		return nil, ui.ErrNotFound
	}
	fields := slices.Concat(book.questions(r), tokenFields, []ui.Field{nameField, disableField})
	if reply, err := handle(r, form, fields, func() result { return actOnUser(r, form, book, account.Email) }); reply != nil || err != nil {
		return reply, err
	}
	if r.Action() != "rename" {
		form.Set(nameField.Name, account.Name)
	}
	form.Set("days", cmp.Or(form.Get("days"), "365"))
	return narrow(page(cmp.Or(account.Name, account.Email), form, userPage(form, account, book), usersCrumb)), nil
}

// confirmLoss asks before an account loses any access. It returns nil if there is nothing more to ask.
func confirmLoss(r *ui.Request, form *ui.Form, book scopeBook, email string) ui.Reply {
	switch r.Action() {
	case "remove":
		scope := book.name(r, api.Scope(book.scopeOfRow(form)))
		return r.Confirm("Remove this access?", email+" will at once lose its access as "+scope+".", "Yes, remove it")
	case "revoke":
		return r.Confirm("Revoke this token?", "Programs that use it will be refused at once. It cannot be brought back.", "Yes, revoke it")
	case "disable":
		return r.Confirm("Disable this account?", email+" will be signed out, and its tokens revoked for good.", "Yes, disable it")
	default:
		return nil
	}
}

func actOnUser(r *ui.Request, form *ui.Form, book scopeBook, email string) result {
	if question := confirmLoss(r, form, book, email); question != nil {
		return result{next: question}
	}
	ctx := r.Context()
	// A secret is shown in the reply itself, so that it is in no address or cookie.
	secret := func(title, text, value string) ui.Page {
		return ui.Page{Status: http.StatusCreated, Title: title, Caption: email, Narrow: true, Back: r.URL.Path, Body: secretPage(text, value)}
	}
	const copyNow = "Copy it now. It cannot be shown again."
	switch r.Action() {
	case "grant":
		scope := book.scopeIn(form)
		if form.Failed() {
			return result{}
		}
		done, err := api.GrantScope(ctx, r.API, email, scope, "")
		return result{back(r, "Access given"), aboutScope(done.GrantScope.UserErrors), err}
	case "rename":
		done, err := api.RenameAccount(ctx, r.API, email, form.Text(nameField.Name), form.Get(shownName))
		return result{back(r, "Name changed"), done.RenameAccount.UserErrors, err}
	case "remove":
		done, err := api.RemoveScope(ctx, r.API, email, book.scopeOfRow(form))
		return result{back(r, "Access removed"), done.RemoveScope.UserErrors, err}
	case "disable":
		done, err := api.DisableAccount(ctx, r.API, email, form.Text(disableField.Name))
		return result{back(r, "Account disabled"), done.DisableAccount.UserErrors, err}
	case "enable":
		done, err := api.EnableAccount(ctx, r.API, email, form.Get(shownReason))
		return result{back(r, "Account enabled"), done.EnableAccount.UserErrors, err}
	case "link":
		done, err := api.CreateSignInLink(ctx, r.API, email)
		link := done.CreateSignInLink.Url
		link = ui.If(strings.HasPrefix(link, "/"), r.Absolute(link), link)
		return result{secret("Sign-in link", "It works once, within an hour.", link), done.CreateSignInLink.UserErrors, err}
	case "token":
		days := form.Positive("days", "The number of days")
		if form.Failed() {
			return result{}
		}
		done, err := api.CreateToken(ctx, r.API, email, form.Text("label"), days)
		return result{secret("New token", copyNow, done.CreateToken.Secret), done.CreateToken.UserErrors, err}
	case "rotate":
		done, err := api.RotateToken(ctx, r.API, form.Get("id"))
		return result{secret("New token", copyNow+" The old one works for 24 more hours.", done.RotateToken.Secret), done.RotateToken.UserErrors, err}
	case "revoke":
		done, err := api.RevokeToken(ctx, r.API, form.Get("id"))
		return result{back(r, "Token revoked"), done.RevokeToken.UserErrors, err}
	default:
		return result{err: ui.ErrNotFound}
	}
}

var scopeKinds = []ui.Option{
	{Value: string(api.ScopeKindNone), Label: "The whole register"}, {Value: string(api.ScopeKindLocalAuthority), Label: "One local authority"},
	{Value: string(api.ScopeKindGroup), Label: "One group and its members"}, {Value: string(api.ScopeKindEstablishment), Label: "One establishment"},
}

var userGroupFields = []ui.Field{
	{Name: "code", Label: "Code", Hint: "Lower-case letters, digits and hyphens.", Width: 20}, nameField,
	{Name: "scopeKind", Label: "Each member covers", Control: ui.Select, Options: scopeKinds},
}

func userGroups(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	if reply, err := handle(r, form, userGroupFields, func() result {
		done, err := api.SaveUserGroup(r.Context(), r.API, form.Text("code"), form.Text("name"), api.ScopeKind(form.Get("scopeKind")), "")
		return result{back(r, "User group added"), done.SaveUserGroup.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	found, err := api.UserGroups(r.Context(), r.API)
	return narrow(page("User groups", form, userGroupsPage(form, found.UserGroups))), err
}

func renameUserGroup(r *ui.Request) (ui.Reply, error) {
	found, err := api.UserGroups(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(found.UserGroups, func(g api.UserGroup) bool { return g.Code == r.PathValue("code") })
	if i < 0 {
		return nil, ui.ErrNotFound
	}
	form, group := r.Typed(), found.UserGroups[i]
	if reply, err := handle(r, form, []ui.Field{nameField}, func() result {
		done, err := api.SaveUserGroup(r.Context(), r.API, group.Code, form.Text(nameField.Name), group.ScopeKind, form.Get(shownName))
		return result{ui.Redirect{To: userGroupsPath, Notice: "User group renamed"}, done.SaveUserGroup.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	if !r.IsPost() {
		form.Set(nameField.Name, group.Name)
	}
	return narrow(page("Rename "+group.Name, form, renameForm(form, group.Name), ui.Link{Text: "User groups", URL: userGroupsPath})), nil
}

func activity(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	found, err := api.Activity(r.Context(), r.API, form.Text("actor"), form.Text("subject"), form.Get("after"))
	return page("Activity", form, activityPage(form, found.UserActivity)), err
}
