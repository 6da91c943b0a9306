package public

import (
	"bytes"
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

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

// breakdownParameters are those of the page itself. The rest of its address is the search.
var breakdownParameters = []string{"by", "and", "show"}

// breakdown is a search, grouped by one or two fields.
type breakdown struct {
	*subject
	r    *ui.Request
	form *ui.Form
	by   []dimension
	// shown is the figure in the cells of a table of two fields, and in the bars of one.
	shown measure

	all  api.Figures
	rows []breakdownRow
}

type breakdownRow struct {
	keys    []api.Key
	figures api.Figures
}

func readBreakdown(r *ui.Request, s *subject, maxRows int) (*breakdown, error) {
	b := &breakdown{subject: s, r: r, form: r.Typed(), shown: s.measures[0]}
	b.form.Set("by", cmp.Or(b.form.Get("by"), s.dimensions[0].name))
	for _, parameter := range []string{"by", "and"} {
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
	var err error
	if !b.form.Failed() {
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
	title := ui.Sentence(s.noun) + "s"
	for i, d := range b.by {
		title += ui.If(i == 0, " by ", " and ") + strings.ToLower(d.title)
	}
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
	name := s.noun + "s-by"
	for _, d := range b.by {
		name += "-" + d.name
	}
	content, err := b.csv()
	return ui.File{Type: format.CSV.ContentType(), Content: content, SaveAs: ui.Join("-", name, string(r.AsOf)) + ".csv"}, err
}

func (b *breakdown) csv() ([]byte, error) {
	var columns []format.Column
	for _, d := range b.by {
		columns = append(columns, format.Column{Header: d.title + " (code)", Type: format.String}, format.Column{Header: d.title + " (name)", Type: format.String})
	}
	measures := slices.Concat(b.measures, b.inFile)
	for _, m := range measures {
		columns = append(columns, format.Column{Header: m.title + ui.If(m.isRate, " (%)", ""), Type: format.Number})
	}
	var content bytes.Buffer
	w, err := format.CSV.NewWriter(&content, columns)
	if err != nil {
		return nil, err
	}
	for _, row := range b.rows {
		cells := make([]string, 0, len(columns))
		for _, key := range row.keys {
			cells = append(cells, key.Code, key.Name)
		}
		for _, m := range measures {
			value, isKnown := m.of(&row.figures)
			cells = append(cells, ui.If(isKnown, strconv.FormatFloat(value, 'f', ui.If(m.isRate, 2, 0), 64), ""))
		}
		err = errors.Join(err, w.Write(cells))
	}
	err = errors.Join(err, w.Close())
	return content.Bytes(), err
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

func (b *breakdown) searchParameters() url.Values {
	query := b.r.URL.Query()
	for _, name := range breakdownParameters {
		query.Del(name)
	}
	return query
}

// search returns the address of the results that share some keys, which follow the order of the fields.
// It is empty if a search cannot say exactly that.
func (b *breakdown) search(keys ...api.Key) string {
	query := b.searchParameters()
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
