package public

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// comparedFigures is one breakdown on each of two days.
type comparedFigures struct {
	*comparison
	days [2]*breakdown
	// rows has the largest first.
	rows []*comparedRow
}

type comparedRow struct {
	key     api.Key
	figures [2]api.Figures
}

func (c *comparison) figures() (*comparedFigures, error) {
	f, byCode := &comparedFigures{comparison: c}, map[string]*comparedRow{}
	for i, day := range []register.Date{c.from, c.to} {
		b := c.on(day)
		if err := c.form.Absorb(c.fetch(b, 0)); err != nil {
			return nil, err
		}
		for _, problem := range b.form.Errors {
			c.form.Fail("", problem.Message)
		}
		f.days[i] = b
		for _, row := range b.rows {
			key := row.keys[0]
			if byCode[key.Code] == nil {
				byCode[key.Code] = new(comparedRow)
				f.rows = append(f.rows, byCode[key.Code])
			}
			byCode[key.Code].key, byCode[key.Code].figures[i] = key, row.figures
		}
	}
	size := func(row *comparedRow) int { return max(row.figures[0].Count, row.figures[1].Count) }
	slices.SortStableFunc(f.rows, func(a, b *comparedRow) int { return cmp.Compare(size(b), size(a)) })
	return f, nil
}

// on returns the breakdown of one of the days, yet to be fetched.
func (c *comparison) on(day register.Date) *breakdown {
	b := *c.breakdown
	b.query = maps.Clone(c.query)
	b.form = &ui.Form{Values: b.query}
	switch {
	case c.isByOwnDates():
		b.query.Set(openOnParameter, string(day))
	case day != c.today:
		b.query.Set(ui.AsOfField, string(day))
		b.asOf = day.End()
	}
	return &b
}

func (f *comparedFigures) all() *comparedRow {
	return &comparedRow{figures: [2]api.Figures{f.days[0].all, f.days[1].all}}
}

func (f *comparedFigures) questions() []ui.Field {
	return slices.DeleteFunc(f.breakdown.questions(), func(field ui.Field) bool { return field.Name == "and" })
}

// change returns how far a figure rose. A sum over no establishments is nothing, where one that they do not state is unknown.
func (m measure) change(figures *[2]api.Figures) (rise float64, isKnown bool) {
	before, wasKnown := m.of(&figures[0])
	after, isKnown := m.of(&figures[1])
	if !m.isRate {
		wasKnown, isKnown = wasKnown || figures[0].Count == 0, isKnown || figures[1].Count == 0
	}
	return after - before, wasKnown && isKnown
}

func (m measure) changeText(figures *[2]api.Figures) string {
	rise, isKnown := m.change(figures)
	size := ui.Number(int(math.Abs(rise)))
	if m.isRate {
		rise = math.Round(rise*10) / 10
		size = strconv.FormatFloat(math.Abs(rise), 'f', 1, 64) + " points"
	}
	switch {
	case !isKnown:
		return ""
	case rise == 0:
		return "0"
	default:
		return ui.If(rise > 0, "+", "−") + size
	}
}

func (c *comparison) figuresFile() (ui.Reply, error) {
	f, err := c.figures()
	if err != nil {
		return nil, err
	}
	columns, measures := keyColumns(c.by), slices.Concat(c.measures, c.inFile)
	for _, m := range measures {
		for _, when := range []string{string(c.from), string(c.to), "change"} {
			columns = append(columns, format.Column{Header: m.header() + ": " + when, Type: format.Number})
		}
	}
	rows := make([][]string, len(f.rows))
	for i, row := range f.rows {
		rows[i] = []string{row.key.Code, row.key.Name}
		for _, m := range measures {
			rows[i] = append(rows[i], m.cell(m.of(&row.figures[0])), m.cell(m.of(&row.figures[1])), m.cell(m.change(&row.figures)))
		}
	}
	return csvFile(c.fileName(c.noun+"s-by-"+c.by[0].name), columns, rows)
}
