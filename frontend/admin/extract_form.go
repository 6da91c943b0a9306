package admin

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/public"
	"github.com/gias-register/gias/frontend/ui"
)

// tickedPrefix comes before a subject, for those of its fields that are to be added.
const tickedPrefix = "ticked-"

var unfilteredField = ui.Field{Name: "unfiltered", Label: "Remove its filters, so that it has every row", Control: ui.Checkbox}

// extractEditor is the form that adds an extract, or changes one.
type extractEditor struct {
	// held is the extract as it stands, or zero for a new one, and filters are its own in words.
	held    managedExtract
	filters string
	// content asks for its rows and columns, and delivery for the rest. Between them, lists offer each subject's fields.
	content, lists, delivery []ui.Field
}

func (e *extractEditor) isNew() bool { return e.held.Name == "" }

func fieldOptions(r *ui.Request, subject api.ExtractSubject) (options []ui.Option, err error) {
	found, err := api.ExtractFields(r.Context(), r.API, subject)
	for _, field := range found.ExtractFields {
		options = append(options, ui.Option{Value: field.Name, Label: field.Label + ui.If(field.IsPrivate, " (private)", ""), Hint: field.Name})
	}
	return options, err
}

func nounFor(subject api.ExtractSubject) string { return strings.ToLower(ui.Words(subject)) }

func (e *extractEditor) askForContent(r *ui.Request) error {
	subjects := ui.Field{Name: "subject", Label: "Rows", Control: ui.Select, Blank: ui.If(e.isNew(), "Whatever the search finds", "")}
	for _, subject := range api.AllExtractSubject {
		options, err := fieldOptions(r, subject)
		if err != nil {
			return err
		}
		subjects.Options = append(subjects.Options, ui.Option{Value: string(subject), Label: ui.Words(subject)})
		e.lists = append(e.lists, ui.Field{Name: tickedPrefix + string(subject), Label: "Fields of " + nounFor(subject), Control: ui.Checkboxes, Options: options})
	}
	if e.isNew() {
		e.content = []ui.Field{{Name: "name", Label: "Name", Hint: "Small letters, digits and hyphens. It begins the names of its files.", Width: 20}}
	}
	search := ui.Field{Name: "search", Label: "Only the results of a search (optional)", Hint: "Search the register, then paste the address of the results."}
	filtering := []ui.Field{search}
	if e.filters != "" {
		search.Label, search.Hint = "Replace its filters with a search (optional)", "Leave this empty to keep them. They are now: "+e.filters+"."
		filtering = []ui.Field{search, unfilteredField}
	}
	e.content = slices.Concat(e.content, []ui.Field{{Name: "description", Label: "What it holds"}}, filtering, []ui.Field{subjects, {
		Name: "fields", Label: "Fields (optional)", Control: ui.TextArea,
		Hint: "Their names in order, like urn, name, postcode. Any that you tick below come after them. With none, it has every public field.",
	}})
	return nil
}

func deliveryFields(groups []api.UserGroup) []ui.Field {
	return []ui.Field{
		{Name: "formats", Label: "Kinds of file", Control: ui.Checkboxes, Options: ui.Formats},
		{Name: "schedule", Label: "Schedule (optional)", Hint: "Minute, hour, day, month and weekday in UK time, like 15 6 * * *", Width: 20},
		{Name: "isPublic", Label: "Anyone may download it", Control: ui.Checkbox},
		{Name: "readerGroups", Label: "User groups that may download it", Control: ui.Checkboxes, Options: groupOptions(groups)},
		{Name: "readerEmails", Label: "Accounts that may download it (optional)", Hint: "Separate their emails with spaces or commas."},
		{Name: "ownerEmail", Label: "Who is told of failures (optional)"},
		{Name: "runAsEmail", Label: "Account whose view the files hold (optional)", Hint: "With none, they hold what the public see."},
		{Name: "legacyId", Label: "Its number in the existing service (optional)", Control: ui.NumberBox},
	}
}

func extractForm(e managedExtract) *ui.Form {
	m := e.Management
	form := &ui.Form{Values: url.Values{
		"description": {e.Description}, "subject": {string(m.Subject)}, "fields": {strings.Join(m.Fields, ", ")}, "schedule": {m.Schedule},
		"readerGroups": m.ReaderGroups, "readerEmails": {strings.Join(m.ReaderEmails, ", ")}, "ownerEmail": {m.OwnerEmail},
		"runAsEmail": {m.RunAsEmail}, "legacyId": {ui.ID(m.LegacyId)}, versionField: {ui.ID(m.Version)},
	}}
	for _, format := range e.Formats {
		form.Add("formats", string(format))
	}
	tick(form, "isPublic", e.IsPublic)
	return form
}

func extractIn(form *ui.Form, name string) api.ExtractInput {
	input := api.ExtractInput{
		Name: name, Description: new(form.Text("description")), Schedule: new(form.Text("schedule")), IsPublic: new(form.Ticked("isPublic")),
		ReaderGroups: append([]string{}, form.List("readerGroups")...), ReaderEmails: append([]string{}, form.Words("readerEmails")...),
		OwnerEmail: new(form.Text("ownerEmail")), RunAsEmail: new(form.Text("runAsEmail")), LegacyId: new(form.Int("legacyId", "Its number")),
	}
	form.Required("formats", "Choose at least one kind of file")
	for _, format := range form.List("formats") {
		input.Formats = append(input.Formats, api.ExtractFormat(format))
	}
	return input
}

// suits reports whether a search means the same for rows of the subject. Text finds only the records that rows are from.
func suits(search api.ExtractQueryInput, subject api.ExtractSubject) bool {
	switch subject {
	case search.Subject:
		return true
	case api.ExtractSubjectLinks:
		return search.Subject == api.ExtractSubjectEstablishments
	case api.ExtractSubjectGroupLinks:
		return search.Subject == api.ExtractSubjectGroups
	case api.ExtractSubjectMemberships:
		return search.Subject == api.ExtractSubjectEstablishments || search.Subject == api.ExtractSubjectGroups && search.Search == ""
	default:
		return subject == api.ExtractSubjectGovernors && search.Search == ""
	}
}

// rowsIn returns the rows that the form asks for, or true if the extract is to keep those that it has.
func (e *extractEditor) rowsIn(form *ui.Form) (query api.ExtractQueryInput, isKept bool) {
	subject, address, held := api.ExtractSubject(form.Get("subject")), form.Text("search"), e.held.Management.Subject
	isKept = address == "" && e.filters != "" && !form.Ticked(unfilteredField.Name)
	switch {
	case address != "":
		var isSearch bool
		switch query, isSearch = public.QueryAt(address); {
		case !isSearch:
			form.Fail("search", "Paste the address of a page of search results")
		case form.Ticked(unfilteredField.Name):
			form.Fail("search", "Paste a search or remove its filters, not both")
		case subject != "" && !suits(query, subject):
			form.Fail("subject", "That is a search of "+nounFor(query.Subject)+", which cannot choose "+nounFor(subject)+". Change the rows or the search")
		}
	case subject == "":
		form.Fail("subject", "Choose its rows, or paste a search")
	case isKept && subject != held:
		form.Fail("subject", "Its filters are for "+nounFor(held)+". To change its rows, remove them or paste another search")
	}
	query.Subject = cmp.Or(subject, query.Subject)
	return query, isKept
}

func fieldsIn(form *ui.Form, subject api.ExtractSubject) []string {
	fields := append([]string{}, typedFields(form)...)
	for _, other := range api.AllExtractSubject {
		for _, name := range form.List(tickedPrefix + string(other)) {
			if other != subject && subject != "" {
				form.Fail(tickedPrefix+string(other), "Its rows are "+nounFor(subject)+", so tick only the fields of "+nounFor(subject))
			} else if !slices.Contains(fields, name) {
				fields = append(fields, name)
			}
		}
	}
	return fields
}

func (e *extractEditor) save(r *ui.Request, form *ui.Form) result {
	name := e.held.Name
	if e.isNew() {
		name = form.Required("name", "Enter a name")
	}
	query, isKept := e.rowsIn(form)
	fields, input := fieldsIn(form, query.Subject), extractIn(form, name)
	if isKept {
		input.Fields = fields
	} else {
		input.Query, input.Query.Fields = query, fields
	}
	if !e.isNew() {
		input.ExpectedVersion = new(form.Int(versionField, "The version"))
	}
	if form.Failed() {
		return result{}
	}
	done, err := api.SaveExtract(r.Context(), r.API, input)
	return result{ui.Redirect{To: extractPath(name), Notice: "Extract saved"}, done.SaveExtract.UserErrors, err}
}

func editExtract(r *ui.Request) (ui.Reply, error) {
	groups, err := api.UserGroups(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	e, form := &extractEditor{delivery: deliveryFields(groups.UserGroups)}, r.Typed()
	if r.PathValue("name") != "" {
		if e.held, err = readExtract(r); err != nil {
			return nil, err
		}
		if e.filters = filtersOf(r, e.held); !r.IsPost() {
			form = extractForm(e.held)
		}
	}
	if err := e.askForContent(r); err != nil {
		return nil, err
	}
	if reply, err := handle(r, form, slices.Concat(e.content, e.lists, e.delivery), func() result { return e.save(r, form) }); reply != nil || err != nil {
		return reply, err
	}
	var overtaking []ui.Row
	if form.Get(versionField) != ui.ID(e.held.Management.Version) {
		overtaking, err = extractRows(r, e.held)
	}
	return narrow(page(ui.If(e.isNew(), "Add an extract", "Change "+e.held.Name), form, extractQuestions(form, e, overtaking), extractsCrumb)), err
}

// typedFields splits at spaces only if nothing else separates the names, as an official header may hold one.
func typedFields(form *ui.Form) []string {
	names := strings.FieldsFunc(form.Get("fields"), func(r rune) bool { return strings.ContainsRune(",;\t\r\n", r) })
	if len(names) < 2 {
		return form.Words("fields")
	}
	for i, name := range names {
		names[i] = strings.Trim(name, `" `)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
