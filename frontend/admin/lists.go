package admin

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
)

const codesPageSize = 100

var codesCrumb = ui.Link{Text: "Code lists", URL: codesPath}

func lookups(r *ui.Request) (ui.Reply, error) {
	found, err := api.Lookups(r.Context(), r.API)
	slices.SortFunc(found.Lookups, func(a, b api.LookupsLookupsLookup) int { return cmp.Compare(a.Description, b.Description) })
	return page("Code lists", nil, lookupsPage(found.Lookups)), err
}

func listIn(r *ui.Request) (*register.List, []api.Code, error) {
	list := register.ListNamed(r.PathValue("list"))
	if list == nil {
		return nil, nil, ui.ErrNotFound
	}
	found, err := api.Codes(r.Context(), r.API, list.Name)
	return list, found.Lookup, err
}

func codes(r *ui.Request) (ui.Reply, error) {
	list, all, err := listIn(r)
	if err != nil {
		return nil, err
	}
	form := r.Typed()
	search := strings.ToLower(form.Text("search"))
	all = slices.DeleteFunc(all, func(c api.Code) bool { return !strings.Contains(strings.ToLower(c.Code+" "+c.Name), search) })
	last := max((len(all)+codesPageSize-1)/codesPageSize, 1)
	number := min(max(form.Int("page", "The page"), 1), last)
	shown := all[(number-1)*codesPageSize : min(number*codesPageSize, len(all))]
	return page(list.Doc, form, codesPage(form, shown, number, last), codesCrumb), nil
}

var codeNameField = ui.Field{Name: "name", Label: "Name"}

func code(r *ui.Request) (ui.Reply, error) {
	list, all, err := listIn(r)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(all, func(c api.Code) bool { return c.Code == r.Query("code") }); i >= 0 {
		return changeCode(r, list, all[i])
	}
	return addCode(r, list)
}

func listLink(list *register.List) ui.Link {
	return ui.Link{Text: list.Doc, URL: codesPath + "/" + list.Name}
}

func addCode(r *ui.Request, list *register.List) (ui.Reply, error) {
	form, fields := r.Typed(), []ui.Field{{Name: "code", Label: "Code", Width: 10}, codeNameField}
	if list == register.EstablishmentTypes {
		groups, err := api.Codes(r.Context(), r.API, register.EstablishmentTypeGroups.Name)
		if err != nil {
			return nil, err
		}
		fields = append(fields, ui.Field{Name: "parentCode", Label: "Type group", Control: ui.Select, Blank: "Choose", Options: ui.Options(groups.Lookup)})
	}
	if reply, err := handle(r, form, fields, func() result {
		done, err := api.AddCode(r.Context(), r.API, list.Name, form.Text("code"), form.Text("name"), form.Get("parentCode"))
		next := ui.Redirect{To: listLink(list).URL, Notice: "Code saved"}
		if path := choicesPath(list); path != "" {
			next = ui.Redirect{To: path, Notice: "Code saved. Now tick it in each rule whose forms should offer it"}
		}
		if list == register.GovernorRoles {
			next.Notice += ". Say what it needs under Governor roles"
		}
		return result{next, done.AddCode.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	return narrow(page("Add a code", form, ui.Questions(form, "Save code", "", fields...), codesCrumb, listLink(list))), nil
}

func changeCode(r *ui.Request, list *register.List, held api.Code) (ui.Reply, error) {
	form := r.Typed()
	fields := []ui.Field{codeNameField, {Name: "isRetired", Label: "Retired", Hint: "Records keep it, but nobody can choose it.", Control: ui.Checkbox}}
	if !r.IsPost() {
		form.Set("name", held.Name)
		tick(form, "isRetired", held.IsRetired)
	}
	if reply, err := handle(r, form, fields, func() result {
		done, err := api.SaveCode(r.Context(), r.API, list.Name, held.Code, form.Text("name"), form.Ticked("isRetired"),
			form.Get("seen-name"), form.Ticked("seen-isRetired"))
		return result{ui.Redirect{To: listLink(list).URL, Notice: "Code saved"}, done.SaveCode.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	// A conflict is reported before any other fault, so by now the page has shown what the code holds.
	seen := url.Values{"seen-name": {held.Name}, "seen-isRetired": {ui.If(held.IsRetired, "yes", "")}}
	return narrow(page("Change code "+held.Code, form, codePage(form, seen, fields), codesCrumb, listLink(list))), nil
}

var exclusionFields = []ui.Field{{Name: "urn", Label: "URN", Control: ui.NumberBox}, {Name: "reason", Label: "Reason"}}

func exclusions(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	if reply, err := handle(r, form, exclusionFields, func() result {
		if r.Action() == "remove" {
			urn := form.Int("id", "The URN")
			consequence := "The postcode directory will set the constituency of " + r.Identify(register.Establishments, urn) + " again."
			if question := r.Confirm("Remove this exclusion?", consequence, "Yes, remove it"); question != nil {
				return result{next: question}
			}
			done, err := api.RemoveExclusion(r.Context(), r.API, urn)
			return result{back(r, "Exclusion removed"), done.RemoveConstituencyExclusion.UserErrors, err}
		}
		form.Required("urn", "Enter a URN")
		urn := form.Int("urn", "The URN")
		if form.Failed() {
			return result{}
		}
		done, err := api.AddExclusion(r.Context(), r.API, urn, form.Text("reason"))
		return result{back(r, "Exclusion added"), done.AddConstituencyExclusion.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	found, err := api.Exclusions(r.Context(), r.API)
	return page("Constituency exclusions", form, exclusionsPage(form, found.ConstituencyExclusions, r.Viewer.In(auth.BackOffice))), err
}
