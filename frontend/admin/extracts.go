package admin

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/public"
	"github.com/gias-register/gias/frontend/ui"
)

type managedExtract = api.ManagedExtractExtract

var extractsCrumb = ui.Link{Text: "Extracts", URL: extractsPath}

func extractPath(name string) string { return extractsPath + "/" + url.PathEscape(name) }

func extracts(r *ui.Request) (ui.Reply, error) {
	found, err := api.ManagedExtracts(r.Context(), r.API)
	return page("Extracts", nil, extractsPage(found.Extracts)), err
}

func readExtract(r *ui.Request) (managedExtract, error) {
	found, err := api.ManagedExtract(r.Context(), r.API, r.PathValue("name"), r.Query("after"))
	if err == nil && found.Extract.Name == "" {
		err = ui.ErrNotFound
	}
	return found.Extract, err
}

var shrinkField = ui.Field{Name: "acceptShrink", Label: "Publish even if it has lost many rows", Control: ui.Checkbox}

func extract(r *ui.Request) (ui.Reply, error) {
	e, err := readExtract(r)
	if err != nil {
		return nil, err
	}
	form := r.Typed()
	if reply, err := handle(r, form, nil, func() result {
		if r.Action() == "delete" {
			done, err := api.DeleteExtract(r.Context(), r.API, e.Name)
			return result{ui.Redirect{To: extractsPath, Notice: "Extract deleted"}, done.DeleteExtract.UserErrors, err}
		}
		done, err := api.RunExtract(r.Context(), r.API, e.Name, form.Ticked(shrinkField.Name))
		return result{back(r, "A run is queued"), done.RunExtract.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	p := page(e.Name, form, extractPage(form, e), extractsCrumb)
	p.Caption = "Extract"
	return p, nil
}

func isBeingMade(file api.File) bool {
	return !slices.Contains([]api.ExtractFileState{api.ExtractFileStatePublished, api.ExtractFileStateFailed, api.ExtractFileStatePurged}, file.State)
}

func extractRows(e managedExtract) []ui.Row {
	m := e.Management
	return []ui.Row{
		{Key: "Holds", Value: e.Description}, {Key: "Rows", Value: ui.Words(m.Subject)}, {Key: "Filters", Value: m.Filters},
		{Key: "Fields", Value: strings.Join(m.Fields, ", ")}, {Key: "Schedule", Value: m.Schedule}, {Key: "Next run", Value: ui.Time(m.NextRunAt)},
		{Key: "Who may download", Value: ui.If(e.IsPublic, "Anyone", strings.Join(slices.Concat([]string{"Back office"}, m.ReaderGroups, m.ReaderEmails), ", "))},
		{Key: "Owner", Value: m.OwnerEmail}, {Key: "Runs as", Value: m.RunAsEmail}, {Key: "Former number", Value: ui.ID(m.LegacyId)},
	}
}

func extractFields(isNew bool, groups []api.UserGroup) []ui.Field {
	subjects := ui.Field{Name: "subject", Label: "Rows", Control: ui.Select}
	for _, subject := range api.AllExtractSubject {
		subjects.Options = append(subjects.Options, ui.Option{Value: string(subject), Label: ui.Words(subject)})
	}
	fields := []ui.Field{
		{Name: "name", Label: "Name", Hint: "Small letters, digits and hyphens. It begins the names of its files.", Width: 20},
		{Name: "description", Label: "What it holds"},
		{Name: "replace", Label: "Replace its rows and columns with the next three answers", Control: ui.Checkbox},
		subjects,
		{Name: "search", Label: "Only the results of a search (optional)", Hint: "Search the register, then paste the address of the results."},
		{Name: "fields", Label: "Fields (optional)", Hint: "Their names in order, like urn, name, postcode. With none, it has every public field.", Control: ui.TextArea},
		{Name: "formats", Label: "Kinds of file", Control: ui.Checkboxes, Options: ui.Formats},
		{Name: "schedule", Label: "Schedule (optional)", Hint: "Minute, hour, day, month and weekday in UK time, like 15 6 * * *", Width: 20},
		{Name: "isPublic", Label: "Anyone may download it", Control: ui.Checkbox},
		{Name: "readerGroups", Label: "User groups that may download it", Control: ui.Checkboxes, Options: groupOptions(groups)},
		{Name: "readerEmails", Label: "Accounts that may download it (optional)", Hint: "Separate their emails with spaces or commas."},
		{Name: "ownerEmail", Label: "Who is told of failures (optional)"},
		{Name: "runAsEmail", Label: "Account whose view the files hold (optional)", Hint: "With none, they hold what the public see."},
		{Name: "legacyId", Label: "Its number in the existing service (optional)", Control: ui.NumberBox},
	}
	return slices.DeleteFunc(fields, func(f ui.Field) bool { return f.Name == ui.If(isNew, "replace", "name") })
}

func extractForm(e managedExtract) *ui.Form {
	m := e.Management
	form := &ui.Form{Values: url.Values{
		"description": {e.Description}, "subject": {string(m.Subject)}, "fields": {strings.Join(m.Fields, ", ")}, "schedule": {m.Schedule},
		"readerGroups": m.ReaderGroups, "readerEmails": {strings.Join(m.ReaderEmails, ", ")}, "ownerEmail": {m.OwnerEmail},
		"runAsEmail": {m.RunAsEmail}, "legacyId": {ui.ID(m.LegacyId)}, "version": {ui.ID(m.Version)},
	}}
	for _, format := range e.Formats {
		form.Add("formats", string(format))
	}
	tick(form, "isPublic", e.IsPublic)
	return form
}

func extractIn(form *ui.Form, name string, withQuery bool) api.ExtractInput {
	input := api.ExtractInput{
		Name: name, Description: new(form.Text("description")), Schedule: new(form.Text("schedule")), IsPublic: new(form.Ticked("isPublic")),
		ReaderGroups: append([]string{}, form.List("readerGroups")...), ReaderEmails: append([]string{}, form.Words("readerEmails")...),
		OwnerEmail: new(form.Text("ownerEmail")), RunAsEmail: new(form.Text("runAsEmail")), LegacyId: new(form.Int("legacyId", "Its number")),
	}
	form.Required("formats", "Choose at least one kind of file")
	for _, format := range form.List("formats") {
		input.Formats = append(input.Formats, api.ExtractFormat(format))
	}
	if !withQuery {
		return input
	}
	if address := form.Text("search"); address != "" {
		var ok bool
		if input.Query, ok = public.QueryAt(address); !ok {
			form.Fail("search", "Paste the address of a page of search results")
		}
	}
	input.Query.Subject, input.Query.Fields = api.ExtractSubject(form.Get("subject")), form.Words("fields")
	return input
}

func editExtract(r *ui.Request) (ui.Reply, error) {
	groups, err := api.UserGroups(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	name, form := r.PathValue("name"), r.Typed()
	isNew := name == ""
	if !isNew && !r.IsPost() {
		e, err := readExtract(r)
		if err != nil {
			return nil, err
		}
		form = extractForm(e)
	}
	fields := extractFields(isNew, groups.UserGroups)
	if reply, err := handle(r, form, fields, func() result { return saveExtract(r, form, name) }); reply != nil || err != nil {
		return reply, err
	}
	return narrow(page(ui.If(isNew, "Add an extract", "Change "+name), form, extractQuestions(form, fields), extractsCrumb)), nil
}

func saveExtract(r *ui.Request, form *ui.Form, name string) result {
	isNew := name == ""
	if isNew {
		name = form.Required("name", "Enter a name")
	}
	input := extractIn(form, name, isNew || form.Ticked("replace"))
	if !isNew {
		input.ExpectedVersion = new(form.Int("version", "The version"))
	}
	if form.Failed() {
		return result{}
	}
	done, err := api.SaveExtract(r.Context(), r.API, input)
	return result{ui.Redirect{To: extractPath(name), Notice: "Extract saved"}, done.SaveExtract.UserErrors, err}
}
