package public

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/files/format"
)

const (
	breakdownPath = "/breakdown"
	notRecorded   = "Not recorded"

	// maxShownRows keeps a page light. Its file has every row.
	maxShownRows = 500
	// maxCrossColumns is the most values that the second field may have, and still run across the page.
	maxCrossColumns = 12
)

// breakdown is a search, grouped by one or two fields.
type breakdown struct {
	*subject
	r    *ui.Request
	form *ui.Form
	// query is the search, which is of the time asOf unless that is zero.
	query url.Values
	asOf  time.Time
	by    []dimension
	// shown is the figure in the cells of a table of two fields, and in the bars of one.
	shown measure

	all  api.Figures
	rows []breakdownRow
}

type breakdownRow struct {
	keys    []api.Key
	figures api.Figures
}

// newBreakdown reads the fields that some parameters name, and the figure to show.
func newBreakdown(r *ui.Request, s *subject, parameters ...string) *breakdown {
	b := &breakdown{subject: s, r: r, form: r.Typed(), query: without(r.URL.Query(), "by", "and", "show"), asOf: r.Instant(), shown: s.measures[0]}
	b.form.Set("by", cmp.Or(b.form.Get("by"), s.dimensions[0].name))
	for _, parameter := range parameters {
		name := b.form.Get(parameter)
		switch i := slices.IndexFunc(s.dimensions, func(d dimension) bool { return d.name == name }); {
		case name == "":
		case i < 0:
			b.form.Fail(parameter, "Choose a field from the list")
		case slices.Contains(b.by, s.dimensions[i]):
			b.form.Fail(parameter, "Choose two different fields")
		default:
			b.by = append(b.by, s.dimensions[i])
		}
	}
	if i := slices.IndexFunc(s.measures, func(m measure) bool { return m.name == b.form.Get("show") }); i >= 0 {
		b.shown = s.measures[i]
	}
	return b
}

func readBreakdown(r *ui.Request, s *subject, maxRows int) (b *breakdown, err error) {
	if b = newBreakdown(r, s, "by", "and"); !b.form.Failed() {
		err = b.form.Absorb(s.fetch(b, maxRows))
	}
	b.form.Within(b.questions()...)
	return b, err
}

func (s *subject) page(r *ui.Request) (ui.Reply, error) {
	// A table of two fields needs every cell of the rows that it shows.
	b, err := readBreakdown(r, s, ui.If(r.Query("and") == "", maxShownRows+1, 0))
	if err != nil {
		return nil, err
	}
	var fields []string
	for _, d := range b.by {
		fields = append(fields, strings.ToLower(d.title))
	}
	title := ui.Sentence(s.noun) + "s" + prefixed(" by ", strings.Join(fields, " and "))
	return ui.Page{Title: title, Back: b.search(), Form: b.form, Head: noIndex(), Body: breakdownPage(b)}, nil
}

func (s *subject) file(r *ui.Request) (ui.Reply, error) {
	b, err := readBreakdown(r, s, 0)
	if err != nil {
		return nil, err
	}
	if b.form.Failed() {
		return ui.Redirect{To: ui.Address(s.path+breakdownPath, r.URL.Query())}, nil // That page explains what is wrong.
	}
	words := []string{s.noun + "s", "by"}
	for _, d := range b.by {
		words = append(words, d.name)
	}
	name := strings.Join(words, "-")
	columns, measures := keyColumns(b.by), slices.Concat(b.measures, b.inFile)
	for _, m := range measures {
		columns = append(columns, format.Column{Header: m.header(), Type: format.Number})
	}
	rows := make([][]string, len(b.rows))
	for i, row := range b.rows {
		for _, key := range row.keys {
			rows[i] = append(rows[i], key.Code, key.Name)
		}
		for _, m := range measures {
			rows[i] = append(rows[i], m.cell(m.of(&row.figures)))
		}
	}
	return csvFile(ui.Join("-", name, string(r.AsOf))+".csv", columns, rows)
}

func (b *breakdown) questions() []ui.Field {
	var fields, figures []ui.Option
	for _, d := range b.dimensions {
		fields = append(fields, ui.Option{Value: d.name, Label: d.title})
	}
	for _, m := range b.measures {
		figures = append(figures, ui.Option{Value: m.name, Label: m.title})
	}
	questions := []ui.Field{
		{Name: "by", Label: "Break down by", Control: ui.Select, Options: fields},
		{Name: "and", Label: "And by", Control: ui.Select, Options: fields, Blank: "Nothing else"},
	}
	if len(figures) > 1 {
		questions = append(questions, ui.Field{Name: "show", Label: "Compare", Control: ui.Select, Options: figures})
	}
	return questions
}

// search returns the address of the results that share some keys, which follow the order of the fields.
// It is empty if a search cannot say exactly that.
func (b *breakdown) search(keys ...api.Key) string {
	query := maps.Clone(b.query)
	for i, key := range keys {
		switch d := b.by[i]; {
		case key.Code == "" && (b.path != establishmentsPath || query.Has(lacksParameter)):
			return ""
		case key.Code == "":
			query.Set(lacksParameter, catalogueName(d.field))
		case query.Has(d.name) && !slices.Contains(query[d.name], key.Code):
			return ""
		default:
			query.Set(d.name, key.Code)
		}
	}
	return ui.Address(b.path, query)
}

// catalogueName turns LOCAL_AUTHORITY into localAuthority.
func catalogueName(facet string) string {
	words := strings.Split(strings.ToLower(facet), "_")
	for i := 1; i < len(words); i++ {
		words[i] = ui.Sentence(words[i])
	}
	return strings.Join(words, "")
}

// largest returns the greatest of the shown figure in any row.
func (b *breakdown) largest() (largest float64) {
	for i := range b.rows {
		value, _ := b.shown.of(&b.rows[i].figures)
		largest = max(largest, value)
	}
	return largest
}

// crossTable has a row for each value of one field, and a column for each of another.
type crossTable struct {
	down, across []api.Key
	cells        map[[2]string]*breakdownRow
}

// crossed returns nil unless there are two fields, of which the second has few values.
func (b *breakdown) crossed() *crossTable {
	if len(b.by) != 2 {
		return nil
	}
	t := &crossTable{down: b.keysOf(0), across: b.keysOf(1), cells: map[[2]string]*breakdownRow{}}
	if len(t.across) > maxCrossColumns {
		return nil
	}
	for i, row := range b.rows {
		t.cells[[2]string{row.keys[0].Code, row.keys[1].Code}] = &b.rows[i]
	}
	return t
}

// keysOf returns the values of one of the fields, commonest first.
func (b *breakdown) keysOf(field int) (keys []api.Key) {
	counts := map[api.Key]int{}
	for _, row := range b.rows {
		key := row.keys[field]
		if counts[key] == 0 {
			keys = append(keys, key)
		}
		counts[key] += row.figures.Count
	}
	slices.SortStableFunc(keys, func(a, b api.Key) int { return counts[b] - counts[a] })
	return keys
}

func firstRows[Row any](rows []Row) []Row { return rows[:min(len(rows), maxShownRows)] }
