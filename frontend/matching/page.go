package matching

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/semaphore"

	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/files/listing"
	"github.com/gias-register/gias/internal/files/sheet"
)

const (
	pagePath = "/match"
	// listsAtOnce bounds what anonymous visitors can make a node hold.
	listsAtOnce = 2

	workField = "work"
)

// The buttons.
const (
	actionRead     = "read"
	actionColumns  = "columns"
	actionMatch    = "match"
	actionDownload = "download"
	// actionReview is followed by the number of a page of unsure rows.
	actionReview = "review-"
)

// Add adds the page.
func Add(routes ui.Routes) {
	turns := semaphore.NewWeighted(listsAtOnce)
	routes.PublicUpload = maxFormBytes
	routes.Form(pagePath, func(r *ui.Request) (ui.Reply, error) {
		if !r.IsPost() {
			form := r.Typed()
			form.Set("kind", cmp.Or(form.Get("kind"), "schools"))
			return startPage(form), nil
		}
		if err := turns.Acquire(r.Context(), 1); err != nil {
			return nil, err
		}
		defer turns.Release(1)
		return step(r)
	})
}

func step(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	if r.Action() == actionRead {
		return read(r, form)
	}
	w, err := unpack(form.Get(workField))
	if err != nil {
		return nil, err
	}
	switch action := r.Action(); action {
	case actionColumns:
		return columnsPage(w, w.fillColumns(form))
	case actionMatch:
		return match(r, form, w)
	default:
		if err := w.takeChoices(r, form); err != nil {
			return nil, err
		}
		if action == actionDownload {
			return download(r, form, w)
		}
		page, _ := strconv.Atoi(strings.TrimPrefix(action, actionReview)) // Anything else is the first.
		return resultsPage(r, form, w, page)
	}
}

func startPage(form *ui.Form) ui.Page {
	return ui.Page{Title: "Match a list to the register", Narrow: true, Form: form, Body: startForm(form)}
}

func read(r *ui.Request, form *ui.Form) (ui.Reply, error) {
	question, pasted := "file", form.Get("text")
	var file sheet.File
	switch upload, isChosen := r.Upload("file"); {
	case isChosen && form.Text("text") != "":
		form.Fail("file", "Choose a file or paste a list, but not both")
	case isChosen && upload.Size > maxUploadBytes:
		form.Fail("file", "The file must be no larger than "+uploadLimit)
	case isChosen:
		file = sheet.File{Name: upload.Name, Data: upload.Content, Size: upload.Size}
	case form.Text("text") == "":
		form.Fail("file", "Choose a file, or paste a list")
	default:
		question, file = "text", sheet.File{Name: "Your list", Data: strings.NewReader(pasted), Size: int64(len(pasted))}
	}
	if form.Failed() {
		return startPage(form), nil
	}
	list, err := listing.Read(r.Context(), file, listing.Options{Limits: pageLimits})
	if err != nil {
		err = form.Absorb(err)
		for i := range form.Errors {
			form.Errors[i].Field = question
		}
		return startPage(form), err
	}
	w := &work{List: list, OfGroups: form.Get("kind") == "groups", Outcomes: make([]Outcome, len(list.Rows))}
	if w.Columns, err = w.matcher(r.API).Guess(r.Context(), list); err != nil {
		return nil, err
	}
	return columnsPage(w, w.fillColumns(form))
}

func columnField(column int) string { return "column-" + strconv.Itoa(column+1) }

func (w *work) fillColumns(form *ui.Form) *ui.Form {
	for column, role := range w.Columns {
		form.Set(columnField(column), string(role))
	}
	form.SetDate("on", w.OpenOn)
	return form
}

func columnsPage(w *work, form *ui.Form) (ui.Reply, error) {
	var roles []ui.Option
	for _, role := range w.subject().Roles {
		roles = append(roles, ui.Option{Value: string(role), Label: role.Label()})
	}
	var questions []ui.Field
	for column, heading := range w.List.Headings {
		if examples := w.List.Examples(column, 3); len(examples) > 0 {
			questions = append(questions, ui.Field{
				Name: columnField(column), Label: heading, Hint: shorten(strings.Join(examples, " · ")),
				Control: ui.Select, Options: roles, Blank: "Do not use",
			})
		}
	}
	packed, err := w.pack()
	return ui.Page{Title: "Check the columns", Back: pagePath, Form: form, Body: columnsForm(w, packed, form, questions)}, err
}

func shorten(text string) string {
	const longest = 160
	if characters := []rune(text); len(characters) > longest {
		return string(characters[:longest]) + "…"
	}
	return text
}

func match(r *ui.Request, form *ui.Form, w *work) (_ ui.Reply, err error) {
	for column := range w.Columns {
		role := listing.Role(form.Get(columnField(column)))
		w.Columns[column] = ui.If(slices.Contains(w.subject().Roles, role), role, listing.Unused)
	}
	if w.Columns.Check() != nil {
		form.Fail("", "Say which column holds the names or the identifiers")
	}
	if w.OpenOn = form.Date("on", "The date"); form.Failed() {
		return columnsPage(w, form)
	}
	if w.Outcomes, err = w.matcher(r.API).Match(r.Context(), w.List, w.Columns, func(int) {}); err != nil {
		return nil, err
	}
	w.findUnsure()
	return resultsPage(r, form, w, 1)
}

func download(r *ui.Request, form *ui.Form, w *work) (ui.Reply, error) {
	fields, err := FindFields(w.subject().Fields(), form.List("fields"))
	if err != nil {
		return nil, err
	}
	output := Output{Format: ui.If(form.Get("format") == string(format.XLSX), format.XLSX, format.CSV), Fields: fields, OfCurrent: form.Ticked("current")}
	var file bytes.Buffer
	if err := w.matcher(r.API).Write(r.Context(), &file, w.List, w.Outcomes, output); err != nil {
		return nil, err
	}
	stem, _, _ := strings.Cut(w.List.Source, ".")
	return ui.File{Type: output.Format.ContentType(), Content: file.Bytes(), SaveAs: stem + " matched" + output.Format.Extension()}, nil
}
