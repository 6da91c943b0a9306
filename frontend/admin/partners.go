package admin

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

var (
	limitFields = []ui.Field{
		{Name: "quota", Label: "Query cost a minute", Hint: "Leave it empty for the default.", Control: ui.NumberBox},
		{Name: "registeredOnly", Label: "It may run only its registered queries", Control: ui.Checkbox},
	}
	queryFields = []ui.Field{
		{Name: "sources", Label: "GraphQL", Hint: "One or more named queries. A name that is in use gets a new version.", Control: ui.TextArea},
		{Name: "isPublic", Label: "Anyone may run them", Control: ui.Checkbox},
		{Name: "replace", Label: "Replace that choice for any that are already registered", Control: ui.Checkbox},
	}
)

func partnerPath(email string) string { return partnersPath + "/" + url.PathEscape(email) }

func partners(r *ui.Request) (ui.Reply, error) {
	found, err := api.Partners(r.Context(), r.API, r.Query("after"))
	return page("Partners", nil, partnersPage(found)), err
}

func partner(r *ui.Request) (ui.Reply, error) {
	found, err := api.Partner(r.Context(), r.API, r.PathValue("email"))
	if err != nil {
		return nil, err
	}
	account, form := found.Account, r.Typed()
	if account.Email == "" {
		return nil, ui.ErrNotFound
	}
	if reply, err := handle(r, form, slices.Concat(limitFields, queryFields), func() result {
		return actOnPartner(r, form, account.Email)
	}); reply != nil || err != nil {
		return reply, err
	}
	if r.Action() != "limits" {
		form.Set("quota", ui.ID(account.OwnQuota))
		tick(form, "registeredOnly", account.RegisteredOnly)
	}
	return narrow(page(cmp.Or(account.Name, account.Email), form, partnerPage(form, account), ui.Link{Text: "Partners", URL: partnersPath})), nil
}

func actOnPartner(r *ui.Request, form *ui.Form, email string) result {
	switch r.Action() {
	case "limits":
		quota := form.Positive("quota", "The cost")
		was := form.Int(shownQuota, "The cost")
		if form.Failed() {
			return result{}
		}
		done, err := api.SetAccountLimits(r.Context(), r.API, email, quota, form.Ticked("registeredOnly"), was, form.Ticked(shownRegisteredOnly))
		return result{back(r, "Limits saved"), done.SetAccountLimits.UserErrors, err}
	case "register":
		done, err := api.RegisterOperations(r.Context(), r.API, email, form.Get("sources"), form.Ticked("isPublic"), form.Ticked("replace"))
		return result{back(r, "Queries registered"), done.RegisterOperations.UserErrors, err}
	default:
		name, number, _ := strings.Cut(form.Get("id"), "@")
		version, err := strconv.Atoi(number)
		if err != nil || version < 1 {
			return result{err: ui.ErrNotFound}
		}
		if question := r.Confirm("Remove "+name+", version "+number+"?", "Programs that call it will be refused.", "Yes, remove it"); question != nil {
			return result{next: question}
		}
		done, err := api.RemoveOperation(r.Context(), r.API, email, name, version)
		return result{back(r, "Query removed"), done.RemoveOperation.UserErrors, err}
	}
}
