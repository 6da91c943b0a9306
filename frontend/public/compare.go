package public

import (
	"cmp"
	"maps"
	"net/url"
	"strings"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

const (
	comparePath = "/compare"
	figuresView = "figures"

	// The values of the parameter "basis".
	byRegister = "register"
	byOwnDates = "dates"
)

// comparison is a search on two days.
type comparison struct {
	// breakdown holds the choice of a field and a figure, and the search without any day.
	*breakdown
	from, to, today register.Date
}

// compareAddress leads from a page to the comparison of its search, from the day that the page shows.
func compareAddress(r *ui.Request, path string, search url.Values) string {
	query := without(search, ui.AsOfField, "page", "view", "sort", "and")
	if strings.HasSuffix(r.URL.Path, breakdownPath) {
		query.Set("view", figuresView)
	}
	query.Set("from", string(r.AsOf))
	return ui.Address(path+comparePath, query)
}

func readComparison(r *ui.Request, s *subject) (*comparison, error) {
	c := &comparison{breakdown: newBreakdown(r, s, "by"), today: register.Today(time.Now())}
	c.query = without(c.query, "from", "to", "basis", "view", "change", "field", "page", ui.AsOfField)
	err := c.chooseDays()
	if c.isByOwnDates() {
		c.query = without(c.query, "open", openOnParameter) // Each day says what was open.
	}
	return c, err
}

func (c *comparison) hasDifferences() bool { return c.path == establishmentsPath }

func (c *comparison) isByOwnDates() bool {
	return c.hasDifferences() && c.form.Get("basis") == byOwnDates
}

func (c *comparison) showsDifferences() bool {
	return c.hasDifferences() && c.form.Get("view") != figuresView
}

// chooseDays reads the two days. With none, it takes the last year, by the records' own dates if the register is younger.
func (c *comparison) chooseDays() error {
	form := c.form
	if !form.HasDate("from") && form.Text("from") == "" {
		past, err := api.EarliestTime(c.r.Context(), c.r.API)
		if err != nil {
			return err
		}
		from := c.today.AddDate(-1, 0, 0)
		if began := register.Today(past.EarliestTime); began > from {
			form.Set("basis", cmp.Or(form.Get("basis"), byOwnDates))
			from = ui.If(c.isByOwnDates(), from, began)
		}
		form.SetDate("from", from)
	}
	form.Set("basis", ui.If(c.isByOwnDates(), byOwnDates, byRegister))
	from, errFrom := c.day("from", "The earlier date")
	to, errTo := c.day("to", "The later date")
	if c.from, c.to = from, cmp.Or(to, c.today); !form.Failed() {
		form.SetDate("to", c.to)
		if c.from > c.to {
			form.Fail("from", "The earlier date must not be after the later date")
		}
	}
	return cmp.Or(errFrom, errTo)
}

func (c *comparison) day(name, label string) (register.Date, error) {
	if !c.isByOwnDates() {
		return ui.PastDay(c.r, c.form, name, label)
	}
	day := c.form.Date(name, label)
	c.form.SetDate(name, day)
	return day, nil
}

func (c *comparison) questions() []ui.Field {
	questions := []ui.Field{{Name: "from", Label: "Earlier date", Control: ui.DateBoxes}, {Name: "to", Label: "Later date", Control: ui.DateBoxes}}
	if c.hasDifferences() {
		questions = append(questions, ui.Field{Name: "basis", Label: "Go by", Control: ui.Select, Options: []ui.Option{
			{Value: byRegister, Label: "What the register said then"}, {Value: byOwnDates, Label: "Dates in today's records"},
		}})
	}
	return questions
}

// parameters spells out the comparison, with its days even if they were not asked for.
func (c *comparison) parameters() url.Values {
	query := without(c.r.URL.Query(), "from", "to", "page", ui.AsOfField)
	maps.Copy(query, url.Values{"from": {string(c.from)}, "to": {string(c.to)}, "basis": {ui.If(c.isByOwnDates(), byOwnDates, "")}})
	return query
}

// address returns the page's, with some parameters replaced.
func (c *comparison) address(replaced url.Values) string {
	query := c.parameters()
	maps.Copy(query, replaced)
	return ui.Address(c.path+comparePath, query)
}

func (c *comparison) fileName(kind string) string {
	return ui.Join("-", kind, string(c.from), "to", string(c.to)) + ".csv"
}

func (s *subject) comparePage(r *ui.Request) (ui.Reply, error) {
	c, err := readComparison(r, s)
	page := ui.Page{Title: "Compare " + s.noun + "s on two dates", Back: c.search(), Form: c.form, Head: noIndex()}
	switch {
	case err != nil || c.form.Failed():
	case c.showsDifferences():
		var d *differences
		d, err = c.differences(pageSize, (pageNumber(c.form)-1)*pageSize, "")
		page.Body = differencesView(d)
	default:
		var f *comparedFigures
		f, err = c.figures()
		page.Body = comparedFiguresView(f)
	}
	c.form.Within(c.questions()...)
	page.Body = comparisonPage(c, page.Body)
	return page, err
}

func (s *subject) compareFile(r *ui.Request) (reply ui.Reply, err error) {
	c, err := readComparison(r, s)
	switch {
	case err != nil || c.form.Failed():
	case c.showsDifferences():
		reply, err = c.differencesFile()
	default:
		reply, err = c.figuresFile()
	}
	if c.form.Failed() {
		reply = ui.Redirect{To: ui.Address(s.path+comparePath, r.URL.Query())} // That page explains what is wrong.
	}
	return reply, err
}

// without returns a copy of some parameters that lacks the named ones, and their boxes if they are dates.
func without(query url.Values, names ...string) url.Values {
	query = maps.Clone(query)
	for _, name := range names {
		query.Del(name)
		for _, part := range ui.DateParts {
			query.Del(name + part)
		}
	}
	return query
}
