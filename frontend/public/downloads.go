package public

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

func downloads(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	date := cmp.Or(form.Date("date", "The date"), r.AsOf)
	form.SetDate("date", date)
	found, err := api.Downloads(r.Context(), r.API, date)
	if err != nil {
		return nil, err
	}
	return downloadsReply(form, date, found.Extracts), nil
}

func downloadsReply(form *ui.Form, date register.Date, extracts []api.DownloadsExtractsExtract) ui.Page {
	return ui.Page{Title: "Download the register", Form: form, Body: downloadsPage(form, date, extracts)}
}

// datedPath is the address of a day's official file, which is made at the call if it is not kept.
func datedPath(extract string, date register.Date) string {
	return "/edubase/downloads/public/" + extract + strings.ReplaceAll(string(date), "-", "") + ".csv"
}

// exportSubject reads a search from the parameters of its address.
type exportSubject func(*ui.Form) api.ExtractQueryInput

var exportSubjects = map[string]exportSubject{
	establishmentsPath: func(form *ui.Form) api.ExtractQueryInput {
		return api.ExtractQueryInput{Subject: api.ExtractSubjectEstablishments, Establishments: establishmentFilter(form)}
	},
	groupsPath: func(form *ui.Form) api.ExtractQueryInput {
		return api.ExtractQueryInput{Subject: api.ExtractSubjectGroups, Groups: groupFilter(form)}
	},
	governorsPath: func(form *ui.Form) api.ExtractQueryInput {
		return api.ExtractQueryInput{Subject: api.ExtractSubjectGovernors, Governors: governorFilter(form)}
	},
}

// QueryAt returns the search that the address of a page of results stands for, or false if it is no such address.
func QueryAt(address string) (api.ExtractQueryInput, bool) {
	parsed, err := url.Parse(address)
	if err != nil || exportSubjects[parsed.Path] == nil {
		return api.ExtractQueryInput{}, false
	}
	search := &ui.Form{Values: parsed.Query()}
	query := exportSubjects[parsed.Path](search)
	query.Search = search.Text("q")
	if order := api.ExtractOrder(enumOf(search.Get("sort"))); slices.Contains(api.AllExtractOrder, order) {
		query.OrderBy = order
	}
	if day := search.Date(ui.AsOfField, "The date"); day != "" {
		query.AsOf = day.End()
	}
	return query, !search.Failed()
}

// resultsAt runs the search that an address stands for. It returns nil if that is no search, or one with a fault.
func resultsAt(r *ui.Request, address string) (*results, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host != "" || parsed.Scheme != "" || finders[parsed.Path] == nil {
		return nil, nil //nolint:nilerr // What is no address is no search.
	}
	at := r.At(parsed)
	at.AsOf = at.Typed().Date(ui.AsOfField, "The date")
	s, err := finders[parsed.Path](at)
	if err != nil || s.form.Failed() {
		return nil, err
	}
	return s, nil
}

func download(r *ui.Request) (ui.Reply, error) {
	address := ui.Address(strings.TrimSuffix(r.URL.Path, "/download"), without(r.URL.Query(), "view"))
	s, err := resultsAt(r, address)
	if s == nil {
		return ui.Redirect{To: address}, err // That page explains what is wrong.
	}
	form := r.Typed()
	form.Set("format", cmp.Or(form.Get("format"), string(api.ExtractFormatCsv)))
	if r.IsPost() {
		query, _ := QueryAt(address)
		query.OrderBy = cmp.Or(api.ExtractOrder(s.order()), api.ExtractOrderRelevance)
		title := ui.If(len(s.chips) == 0 && s.text() == "", "", strings.Join(s.describe(), " "))
		if reply, err := ui.StartExport(r, form, query, api.ExtractFormat(form.Get("format")), title, address); reply != nil || err != nil {
			return reply, err
		}
	}
	format := ui.Field{Name: "format", Label: "Which kind of file do you want?", Control: ui.Radios, Options: ui.Formats}
	return ui.Page{Title: "Download these results", Narrow: true, Back: address, Form: form, Body: downloadPage(form, s, format)}, nil
}

func export(r *ui.Request) (ui.Reply, error) {
	found, err := api.Export(r.Context(), r.API, r.PathValue("id"))
	if err := new(ui.Form).Absorb(err); err != nil {
		return nil, err
	}
	if file := found.ExtractFile; file.Id != "" && file.State != api.ExtractFileStatePurged {
		held, err := resultsAt(r, r.Query("of"))
		return ui.Page{Title: "Your download", Narrow: true, Head: noIndex(), Body: exportPage(file, held)}, err
	}
	return ui.NotFound("Download not found", "Downloads are kept only for a short time. Search again to make a new one."), nil
}
