package public

import (
	"cmp"
	"encoding/json"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/typed"
)

const (
	establishmentsPath = "/establishments"
	groupsPath         = "/groups"
	governorsPath      = "/governors"

	pageSize = 25
)

// search sends the one box to the results that suit it best.
func search(r *ui.Request) (ui.Reply, error) {
	text := strings.TrimSpace(r.Query("q"))
	if _, isPostcode := typed.Postcode(text); isPostcode {
		// One with no known position, as in Jersey, is looked for as text.
		if _, err := api.PlacePostcode(r.Context(), r.API, r.Instant(), text); err == nil {
			return ui.Redirect{To: r.Keep(ui.Address(establishmentsPath, url.Values{"near": {strings.ToUpper(text)}, "open": {"yes"}}))}, nil
		}
	}
	path := establishmentsPath
	// The results page explains any error.
	if found, err := api.BestMatch(r.Context(), r.API, r.Instant(), text); err == nil && text != "" {
		path = bestResults(found)
	}
	return ui.Redirect{To: r.Keep(ui.Address(path, url.Values{"q": {text}}))}, nil
}

// bestResults puts an exact governor before a school or group that is only near to the text.
func bestResults(found *api.BestMatchResponse) (path string) {
	schools, groups, governors := found.Establishments, found.Groups, found.Governors
	hasExactRecord := schools.TotalCount > 0 && !schools.IsNearest || groups.TotalCount > 0 && !groups.IsNearest
	switch {
	case governors.TotalCount > 0 && (len(found.Suggest) == 0 || !governors.IsNearest && !hasExactRecord):
		return governorsPath
	case len(found.Suggest) > 0 && found.Suggest[0].Kind == api.SuggestionKindGroup:
		return groupsPath
	default:
		return establishmentsPath
	}
}

type suggestion struct {
	Name   string `json:"name"`
	Detail string `json:"detail"`
	URL    string `json:"url"`
}

func suggestions(r *ui.Request) (ui.Reply, error) {
	found, err := api.Suggest(r.Context(), r.API, r.Instant(), r.Query("q"))
	if err != nil {
		return nil, err
	}
	list := make([]suggestion, len(found.Suggest))
	for i, s := range found.Suggest {
		list[i] = suggestion{Name: s.Name, Detail: s.Detail, URL: ui.Address(establishmentsPath, url.Values{"town": {s.Name}, "open": {"yes"}})}
		switch {
		case s.Kind == api.SuggestionKindEstablishment:
			list[i].URL = ui.EstablishmentPath(s.Urn)
		case s.Kind == api.SuggestionKindGroup:
			list[i].URL = ui.GroupPath(s.Uid)
		case s.Kind == api.SuggestionKindLocalAuthority && len(s.LocalAuthorities) > 0:
			list[i].URL = ui.LocalAuthorityPath(s.LocalAuthorities[0].Code)
		}
		list[i].URL = r.Keep(list[i].URL)
	}
	content, err := json.Marshal(list)
	return ui.File{Type: "application/json", Content: content}, err
}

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
	note    string
	hasMap  bool
	list    templ.Component
}

// panel is a set of filters that folds away. One made from a facet has a single field.
type panel struct {
	title   string
	fields  []ui.Field
	isFacet bool
	isOpen  bool
}

var resultPaths = [3]string{establishmentsPath, groupsPath, governorsPath}

func newResults(r *ui.Request, noun string) *results {
	s := &results{r: r, form: r.Typed(), noun: noun}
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
		return ""
	}
	return strings.ToUpper(strings.ReplaceAll(chosen, "-", "_"))
}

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
func (s *results) facet(name, title string, values []api.FacetValue, isOpen bool) {
	chosen := s.form.List(name)
	for _, code := range chosen {
		i := slices.IndexFunc(values, func(v api.FacetValue) bool { return v.Code == code })
		if i < 0 {
			i, values = len(values), append(values, api.FacetValue{Code: code, Name: code})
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

// hidden returns the parameters that no field of the filter form would send again.
func (s *results) hidden() url.Values {
	query := s.r.URL.Query()
	return carryFurther(query, url.Values{"view": query["view"], "town": query["town"], "group": query["group"]})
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

// refused puts the API's complaint about a search beside the box that it concerns.
func (s *results) refused(err error) error {
	if err = s.form.Absorb(err); err != nil {
		return err
	}
	boxes := map[string]string{"search": "q", "postcode": "near", "town": "near", "miles": "miles", "organisation": "organisation"}
	last := &s.form.Errors[len(s.form.Errors)-1]
	last.Field = boxes[last.Field]
	return nil
}
