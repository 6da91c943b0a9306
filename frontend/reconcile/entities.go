package reconcile

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/matching"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
)

// named is how the API gives an entity, a type or a property.
type named struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
}

// entityType is a kind of record.
type entityType struct {
	named
	subject *matching.Subject
	// prefix begins its ids, since a UID can be the same number as a children's centre's URN.
	prefix string
}

var (
	establishments = &entityType{named: named{ID: "establishment", Name: "School or other establishment"}, subject: matching.Schools}
	groups         = &entityType{named: named{ID: "group", Name: "Trust or other group"}, subject: matching.Groups, prefix: "group-"}

	entityTypes = []*entityType{establishments, groups}
)

func typeNamed(id string) (*entityType, error) {
	for _, t := range entityTypes {
		if t.ID == id {
			return t, nil
		}
	}
	return nil, fault.Invalid("type", "there is no type %.60q, only %s and %s", id, establishments.ID, groups.ID)
}

func (t *entityType) idOf(key int) string { return t.prefix + strconv.Itoa(key) }

// parseID gives a key of zero for an id that is none of ours.
func parseID(id string) (*entityType, int) {
	number, isGroup := strings.CutPrefix(id, groups.prefix)
	key, err := strconv.ParseUint(number, 10, 31)
	if err != nil {
		key = 0
	}
	return ui.If(isGroup, groups, establishments), int(key)
}

var errNoEntity = fault.New(fault.NotFound, "no entity has that id")

func (r *request) view() error {
	t, key := parseID(r.PathValue("id"))
	if key == 0 {
		return errNoEntity
	}
	http.Redirect(r.out, r.Request.Request, t.subject.Path(key), http.StatusSeeOther)
	return nil
}

// card is what a preview shows.
type card struct {
	name, page string
	lines      []string
}

func (r *request) preview() error {
	t, key := parseID(r.PathValue("id"))
	record, err := r.matcher(t).LookUp(r.Context(), []int{key}, t.subject.Named("name", "type", "status", "street", "town", "postcode", "localAuthority"))
	if err != nil {
		return err
	}
	if !record[0].Exists() {
		return errNoEntity
	}
	line := func(separator string, names ...string) string {
		var texts []string
		for _, field := range t.subject.Named(names...) {
			texts = append(texts, record[0].Text(field))
		}
		return ui.Join(separator, texts...)
	}
	header := r.out.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Security-Policy", "default-src 'none'; style-src 'self'") // Any site may frame it.
	return previewPage(card{name: line("", "name"), page: t.subject.Path(key), lines: []string{
		ui.Join(" · ", t.subject.Table.Fields[0].Label+" "+ui.ID(key), line(" · ", "type", "status")),
		line(", ", "street", "town", "postcode"), line("", "localAuthority"),
	}}).Render(r.Context(), r.out)
}
