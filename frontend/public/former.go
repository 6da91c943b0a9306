package public

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/typed"
)

// The existing service ignores letter case, and some links to it go on past the number.
var (
	formerRecord    = regexp.MustCompile(`(?i)^/(establishments/establishment|groups/group)/details/(\d+)(/|$)`)
	formerSearch    = regexp.MustCompile(`(?i)^(?:/(establishments|groups|governors))?/search(?:/(?:results|index|preparedownload))?/?$`)
	formerDownloads = regexp.MustCompile(`(?i)^/downloads/?$`)
)

// Elsewhere answers an address that no route claims, which may be one of the existing service's.
func Elsewhere(r *ui.Request) (ui.Reply, error) {
	if match := formerRecord.FindStringSubmatch(r.URL.Path); match != nil {
		kind, _, _ := strings.Cut(strings.ToLower(match[1]), "/")
		return ui.Redirect{To: "/" + kind + "/" + match[2], Permanent: true}, nil
	}
	if match := formerSearch.FindStringSubmatch(r.URL.Path); match != nil {
		return carrySearch(r, strings.ToLower(match[1]))
	}
	if formerDownloads.MatchString(r.URL.Path) {
		return ui.Redirect{To: "/downloads", Permanent: true}, nil
	}
	return nil, ui.ErrNotFound
}

// lostFilters is the parameter that has a page of results say that an old search was not carried over whole.
const lostFilters = "lost-filters"

// carriedSearch turns the parameters of an old search, whose names are in lower case, into ours.
type carriedSearch struct {
	*ui.Request
	old, carried url.Values
}

func carrySearch(r *ui.Request, kind string) (ui.Reply, error) {
	s := carriedSearch{Request: r, old: url.Values{}, carried: url.Values{}}
	for name, values := range r.URL.Query() {
		name = strings.ToLower(name)
		s.old[name] = append(s.old[name], slices.DeleteFunc(values, func(value string) bool { return value == "" })...)
	}
	var err error
	path := "/" + cmp.Or(kind, s.kind())
	switch path {
	case groupsPath:
		s.carried.Set("q", s.old.Get("groupsearchmodel.text"))
		err = s.carryIDs(map[string][2]string{"selectedgrouptypeids": {"type", "group-types"}, "selectedgroupstatusids": {"status", "group-statuses"}})
	case governorsPath:
		s.carried.Set("q", ui.Join(" ", s.old.Get("governorsearchmodel.forename"), s.old.Get("governorsearchmodel.surname"), s.old.Get("governorsearchmodel.gid")))
		s.carryTick("governorsearchmodel.includehistoric", "historic")
		err = s.carryIDs(map[string][2]string{"t": {"role", "governor-roles"}, "governorsearchmodel.roleid": {"role", "governor-roles"}})
	default:
		path, err = establishmentsPath, s.carryEstablishments()
	}
	s.carryTick("openonly", "open")
	if slices.ContainsFunc(slices.Collect(maps.Keys(s.old)), func(name string) bool { return len(s.old[name]) > 0 && formerFilter.MatchString(name) }) {
		s.carried.Set(lostFilters, "yes")
	}
	return ui.Redirect{To: ui.Address(path, s.carried)}, err
}

// formerFilter matches the parameters that narrow an old search: letters and digits that stand for look-ups, ranges
// and dates, and the token of a saved set of them. It leaves out f, y and z, which only arrange the page.
var formerFilter = regexp.MustCompile(`^([a-eg-x1-7](\..*)?|tok|selected.*ids)$`)

func (s carriedSearch) kind() string {
	switch searchType := strings.ToLower(s.old.Get("searchtype")); {
	case strings.HasPrefix(searchType, "group"):
		return "groups"
	case strings.HasPrefix(searchType, "governor"):
		return "governors"
	default:
		return strings.ToLower(s.old.Get("selectedtab"))
	}
}

func (s carriedSearch) carryTick(old, name string) {
	if strings.EqualFold(s.old.Get(old), "true") {
		s.carried.Set(name, "yes")
	}
}

func (s carriedSearch) carryEstablishments() error {
	place := s.old.Get("locationsearchmodel.text")
	if postcode, ok := typed.Postcode(place); ok {
		place = postcode
	}
	if s.carried.Set("q", s.old.Get("textsearchmodel.text")); place != "" {
		town, _, _ := strings.Cut(place, ",")
		s.carried.Set("near", town)
		s.carried.Set("miles", s.old.Get("aa"))
	}
	if s.old.Get("z") == "a" {
		s.carried.Set("sort", "name")
	}
	for old, name := range map[string]string{"1": "closed-from", "2": "closed-to", "6": "opened-from", "7": "opened-to"} {
		for _, part := range []string{"day", "month", "year"} {
			s.carried.Set(name+"-"+part, s.old.Get(old+"."+part))
			s.old.Del(old + "." + part)
		}
	}
	return s.carryIDs(map[string][2]string{
		"a": {"type", "establishment-types"}, "b": {"status", "establishment-statuses"}, "c": {"phase", "education-phases"},
	})
}

// carryIDs takes the old parameters that hold a list's ids, each with our name for it and the list.
// It leaves behind one that has an id which we do not know.
func (s carriedSearch) carryIDs(parameters map[string][2]string) error {
	for old, ours := range parameters {
		if len(s.old[old]) == 0 {
			continue
		}
		found, err := api.LegacyIDs(s.Context(), s.API, ours[1])
		if err != nil {
			return err
		}
		for _, code := range found.Lookup {
			if id := ui.ID(code.LegacyId); slices.Contains(s.old[old], id) {
				s.carried.Add(ours[0], code.Code)
				s.old[old] = slices.DeleteFunc(s.old[old], func(other string) bool { return other == id })
			}
		}
	}
	return nil
}
