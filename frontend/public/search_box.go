package public

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/typed"
)

// searchBox sends the one box to the results that suit it best.
func searchBox(r *ui.Request) (ui.Reply, error) {
	text := strings.TrimSpace(r.Query("q"))
	if nearby := nearPostcode(r, url.Values{}); nearby != "" {
		return ui.Redirect{To: nearby}, nil
	}
	path := establishmentsPath
	// The results page explains any error.
	if found, err := api.BestMatch(r.Context(), r.API, r.Instant(), text); err == nil && text != "" {
		path = bestResults(found)
	}
	return ui.Redirect{To: r.Keep(ui.Address(path, url.Values{"q": {text}}))}, nil
}

// nearPostcode returns the address of the schools near the postcode in the search box, under any other filters given.
// It returns nothing for other text, or for a postcode with no known position, as in Jersey, which is looked for as text.
func nearPostcode(r *ui.Request, filters url.Values) string {
	postcode, isPostcode := typed.Postcode(r.Query("q"))
	if !isPostcode {
		return ""
	}
	if _, err := api.PlacePostcode(r.Context(), r.API, r.Instant(), postcode); err != nil {
		return ""
	}
	filters = without(filters, "q", "page")
	filters.Set("near", postcode)
	form := ui.Form{Values: filters}
	mayWantClosed := func(name string) bool { return form.Ticked(name) || form.HasDate(name) }
	if !slices.ContainsFunc([]string{"status", "closed-from", "closed-to", openOnParameter}, mayWantClosed) {
		filters.Set("open", "yes")
	}
	return r.Keep(ui.Address(establishmentsPath, filters))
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
		list[i] = suggestion{Name: s.Name, Detail: s.Detail, URL: townAddress(s.Name, s.LocalAuthorities)}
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
	if nearby := nearPostcode(r, url.Values{}); nearby != "" {
		list = slices.Insert(list, 0, suggestion{Name: strings.ToUpper(r.Query("q")), Detail: "Schools near this postcode", URL: nearby})
	}
	content, err := json.Marshal(list)
	return ui.File{Type: "application/json", Content: content}, err
}

// townAddress names a town's authorities, to leave out its namesakes. One that spreads over very many has none.
func townAddress(name string, authorities []api.Code) string {
	const mostAuthorities = 8
	query := url.Values{"town": {name}, "open": {"yes"}}
	if len(authorities) <= mostAuthorities {
		for _, authority := range authorities {
			query.Add("la", authority.Code)
		}
	}
	return ui.Address(establishmentsPath, query)
}
