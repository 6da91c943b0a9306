package public

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

const (
	establishmentsPath = "/establishments"
	groupsPath         = "/groups"
	governorsPath      = "/governors"

	pageSize = 25
)

// results is a page of any kind of search.
type results struct {
	r    *ui.Request
	form *ui.Form
	// noun names one result.
	noun  string
	total int
	// isNearest is true if the results do not have every word of the text.
	isNearest bool
	// counts are how many establishments, groups and governors the text alone finds.
	counts [3]int
	orders []ui.Option
	// leading fields are always shown. Each of the panels opens on demand.
	leading []ui.Field
	panels  []panel
	chips   []ui.Link
	codes   map[*register.List][]api.Code
	note    string
	hasMap  bool
	// drawn is the map, if it is shown.
	drawn, list templ.Component
}

// panel is a set of filters that folds away. One made from a facet has a single field.
type panel struct {
	title   string
	fields  []ui.Field
	isFacet bool
	isOpen  bool
}

var resultPaths = [3]string{establishmentsPath, groupsPath, governorsPath}

// finder runs the search that a request's address stands for.
type finder func(*ui.Request) (*results, error)

var finders = map[string]finder{establishmentsPath: findEstablishments, groupsPath: findGroups, governorsPath: findGovernors}

func (find finder) page(r *ui.Request) (ui.Reply, error) {
	if nearby := nearPostcode(r, ui.If(r.URL.Path == establishmentsPath, r.URL.Query(), url.Values{})); nearby != "" {
		return ui.Redirect{To: nearby}, nil
	}
	s, err := find(r)
	if err != nil {
		return nil, err
	}
	return s.reply(), nil
}

func newResults(r *ui.Request, noun string) *results {
	s := &results{r: r, form: r.Typed(), noun: noun, codes: map[*register.List][]api.Code{}}
	if s.form.Ticked(lostFilters) {
		s.note = "Some filters of the search that you followed could not be carried over from the old service. Choose them again here."
		s.form.Del(lostFilters)
	}
	return s
}

func (s *results) text() string { return s.form.Text("q") }

func (s *results) page() int { return pageNumber(s.form) }

func pageNumber(form *ui.Form) int {
	n, _ := strconv.Atoi(form.Get("page"))
	return min(max(n, 1), math.MaxInt32/pageSize)
}

func (s *results) offset() int { return (s.page() - 1) * pageSize }

func (s *results) lastPage() int { return (s.total + pageSize - 1) / pageSize }

// order returns the chosen order as the schema spells it, or "" for the default.
func (s *results) order() string {
	chosen := s.form.Get("sort")
	if !slices.ContainsFunc(s.orders, func(o ui.Option) bool { return o.Value == chosen }) {
		s.form.Del("sort")
		return ""
	}
	return enumOf(chosen)
}

// orderName is the label of the order that the search ran in.
func (s *results) orderName() string {
	chosen := s.orders[slices.IndexFunc(s.orders, func(o ui.Option) bool { return o.Value == s.form.Get("sort") })]
	return ui.If(chosen.Label == "Default", "Name", chosen.Label)
}

func enumOf(parameter string) string { return strings.ToUpper(strings.ReplaceAll(parameter, "-", "_")) }

func (s *results) showsMap() bool { return s.hasMap && s.form.Get("view") == "map" }

// address returns the first page of this search, once edit has changed its parameters.
func (s *results) address(path string, edit func(url.Values)) string {
	query := s.r.URL.Query()
	query.Del("page")
	edit(query)
	return ui.Address(path, query)
}

func (s *results) without(names ...string) string {
	return ui.Address(s.r.URL.Path, without(s.r.URL.Query(), append(names, "page")...))
}

// chip shows a filter that is in force, as a link that removes its parameters.
func (s *results) chip(inForce bool, text string, names ...string) {
	if inForce {
		s.chips = append(s.chips, ui.Link{Text: text, URL: s.without(names...)})
	}
}

// facet adds a panel of counted checkboxes, and a chip for each that is ticked.
func (s *results) facet(name, title string, list *register.List, values []api.FacetValue, isOpen bool) {
	chosen := s.form.List(name)
	for _, code := range chosen {
		i := slices.IndexFunc(values, func(v api.FacetValue) bool { return v.Code == code })
		if i < 0 {
			i, values = len(values), append(values, api.FacetValue{Code: code, Name: s.codeName(list, code)})
		}
		s.chips = append(s.chips, ui.Link{Text: title + ": " + values[i].Name, URL: s.address(s.r.URL.Path, func(query url.Values) {
			query[name] = slices.DeleteFunc(query[name], func(other string) bool { return other == code })
		})})
	}
	const longList = 15
	if len(values) > longList {
		slices.SortFunc(values, func(a, b api.FacetValue) int { return cmp.Compare(a.Name, b.Name) })
	}
	field := ui.Field{Name: name, Label: title, Control: ui.Checkboxes}
	for _, value := range values {
		field.Options = append(field.Options, ui.Option{Value: value.Code, Label: value.Name + " (" + ui.Number(value.Count) + ")"})
	}
	if len(values) > 0 {
		s.panels = append(s.panels, panel{title: title, fields: []ui.Field{field}, isFacet: true, isOpen: isOpen || len(chosen) > 0})
	}
}

// codeName names a code that no result has. An unknown one stands for itself.
func (s *results) codeName(list *register.List, code string) string {
	if s.codes[list] == nil {
		found, _ := api.Codes(s.r.Context(), s.r.API, list.Name) // The search itself reports any trouble.
		s.codes[list] = found.Lookup
	}
	return cmp.Or(nameOf(s.codes[list], code), code)
}

// describe says in words what the search is for.
func (s *results) describe() []string {
	parts := []string{ui.Sentence(s.noun) + "s" + prefixed(" matching ", ui.If(s.text() == "", "", "‘"+s.text()+"’"))}
	for _, chip := range s.chips {
		parts = append(parts, chip.Text)
	}
	return parts
}

// hidden returns the parameters that no field of the filter form would send again.
func (s *results) hidden() url.Values {
	query := s.r.URL.Query()
	carried := url.Values{"view": query["view"], "town": query["town"], "group": query["group"]}
	if s.page() > s.lastPage() { // With no results to show, the order has no field.
		carried["sort"] = s.form.Values["sort"]
	}
	return carryFurther(query, carried)
}

func (s *results) tabs() (current int, links []ui.Link) {
	current = slices.Index(resultPaths[:], s.r.URL.Path)
	s.counts[current] = s.total
	for i, name := range []string{"Establishments", "Groups", "Governors"} {
		links = append(links, ui.Link{
			Text: name + " (" + ui.Number(s.counts[i]) + ")", URL: ui.Address(resultPaths[i], url.Values{"q": {s.text()}}),
		})
	}
	links[current].URL = s.without()
	return current, links
}

func (s *results) reply() ui.Page {
	title := "Search " + s.noun + "s"
	if s.text() != "" {
		title = "Results for ‘" + s.text() + "’"
	}
	day := ui.DayField
	day.Label = "What the register said on"
	s.form.SetDate(day.Name, s.r.AsOf)
	s.panels = append(s.panels, panel{title: "A past date", fields: []ui.Field{day}, isOpen: s.r.AsOf != ""})
	return ui.Page{Title: title, Form: s.form, Head: noIndex(), Body: resultsPage(s)}
}

// refused puts the API's complaint about a search beside the box that it concerns, in the page's own words.
func (s *results) refused(err error) error {
	if s.form.Failed() && fault.CodeOf(err) == fault.BadInput {
		return nil // The form has said it already.
	}
	if err = s.form.Absorb(err); err != nil {
		return err
	}
	last := &s.form.Errors[len(s.form.Errors)-1]
	if strings.HasSuffix(last.Field, "Codes") || last.Field == "hasNo" {
		last.Message = "The register does not know one of the filters below. Remove it to see results"
	}
	last.Field = map[string]string{"search": "q", "postcode": "near", "town": "near", "organisation": "organisation"}[last.Field]
	return nil
}
