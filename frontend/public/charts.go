package public

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/chart"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// chartYears is how far back a chart goes, which keeps its table to a screen.
const chartYears = 16

func dayShown(r *ui.Request) register.Date { return cmp.Or(r.AsOf, register.Today(time.Now())) }

func yearOf(date register.Date) int { return date.Time().Year() }

func percentage(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) + "%" }

// course says where a series begins and ends.
func course(steps []chart.Step, values []int, noun string) string {
	last := len(steps) - 1
	return fmt.Sprintf("From %s in %s to %s in %s.", ui.Count(values[0], noun), steps[0].Tick, ui.Number(values[last]), steps[last].Tick)
}

// pupilsFigure returns nil unless there are two counts to compare.
func pupilsFigure(censuses []api.Census) *chart.Figure {
	censuses = slices.DeleteFunc(slices.Clone(censuses), func(c api.Census) bool { return c.NumberOfPupils == 0 })
	if len(censuses) < 2 {
		return nil
	}
	f := &chart.Figure{ID: "pupils-chart", Title: "Pupils at each census", StepName: "Census"}
	pupils, places := chart.Series{Name: "Pupils"}, chart.Series{Name: "Places", Shape: chart.Mark}
	meals := chart.Column{Name: "Free meals"}
	for _, c := range censuses[max(0, len(censuses)-chartYears):] {
		f.Steps = append(f.Steps, chart.Step{Tick: strconv.Itoa(yearOf(c.CensusDate)), Name: c.CensusDate.Time().Format("Jan 2006")})
		pupils.Values, places.Values = append(pupils.Values, c.NumberOfPupils), append(places.Values, c.Capacity)
		meals.Cells = append(meals.Cells, ui.If(c.FreeSchoolMealsPercentage == 0, "", percentage(c.FreeSchoolMealsPercentage)))
	}
	plot := chart.Plot{Title: f.Title, Summary: course(f.Steps, pupils.Values, "pupil"), Series: []chart.Series{pupils}}
	if slices.Max(places.Values) > 0 {
		plot.Series = append(plot.Series, places)
	}
	f.Plots, f.Columns = []chart.Plot{plot}, []chart.Column{meals}
	return f
}

// growth counts a group's arrivals and departures in each year, up to a day.
type growth struct {
	arrivals, departures map[int]int
	// undated counts the members that have no joining date, and so have always been there.
	undated int
}

func growthOf(memberships []member, until register.Date) growth {
	g := growth{arrivals: map[int]int{}, departures: map[int]int{}}
	for _, m := range memberships {
		left := ui.If(m.IsCurrent, "", cmp.Or(m.LeftDate, m.Establishment.CloseDate))
		switch {
		case m.JoinedDate > until, !m.IsCurrent && (left == "" || left < m.JoinedDate):
			continue
		case m.JoinedDate == "":
			g.undated++
		default:
			g.arrivals[yearOf(m.JoinedDate)]++
		}
		if left != "" && left <= until {
			g.departures[yearOf(left)]++
		}
	}
	return g
}

// growthFigure returns nil for a group that has had only one member, or whose dates are all in one year.
func growthFigure(g *api.Group, until register.Date) *chart.Figure {
	if g.CloseDate != "" {
		until = min(until, g.CloseDate)
	}
	counts := growthOf(g.Memberships, until)
	years := slices.AppendSeq(slices.Collect(maps.Keys(counts.arrivals)), maps.Keys(counts.departures))
	last := yearOf(until)
	if len(g.Memberships) < 2 || len(years) == 0 || slices.Min(years) == last {
		return nil
	}
	f := &chart.Figure{ID: "growth-chart", Title: "Members, arrivals and departures in each year", StepName: "Year"}
	size, joined, left := chart.Series{Name: "Members"}, chart.Series{Name: "Joined"}, chart.Series{Name: "Left", Shape: chart.Below}
	var arrivals, departures int
	for year, members := slices.Min(years), counts.undated; year <= last; year++ {
		if members += counts.arrivals[year] - counts.departures[year]; year <= last-chartYears {
			continue
		}
		f.Steps = append(f.Steps, chart.Step{Tick: strconv.Itoa(year), Name: strconv.Itoa(year)})
		size.Values = append(size.Values, members)
		joined.Values, left.Values = append(joined.Values, counts.arrivals[year]), append(left.Values, counts.departures[year])
		arrivals, departures = arrivals+counts.arrivals[year], departures+counts.departures[year]
	}
	f.Plots = []chart.Plot{
		{Title: "Members at the end of each year", Summary: course(f.Steps, size.Values, "member"), Series: []chart.Series{size}},
		{
			Title: "Arrivals and departures", Series: []chart.Series{joined, left},
			Summary: fmt.Sprintf("Since %s, %d joined and %d left or closed.", f.Steps[0].Name, arrivals, departures),
		},
	}
	return f
}

// septembers returns the first and last days of an authority's chart. Most schools open on 1 September.
func septembers(until register.Date) (from, to register.Date) {
	to = register.Date(strconv.Itoa(yearOf(until)) + "-09-01")
	if to > until {
		to = to.AddDate(-1, 0, 0)
	}
	return to.AddDate(1-chartYears, 0, 0), to
}

// kindsFigure returns nil if nothing was ever open.
func kindsFigure(days []api.CountsOnDay) *chart.Figure {
	f := &chart.Figure{ID: "kinds-chart", Title: "Open establishments of each kind", StepName: "Year"}
	byKind, totals, all := map[string][]int{}, make([]int, len(days)), chart.Column{Name: "All"}
	for i, day := range days {
		year := strconv.Itoa(yearOf(day.Date))
		f.Steps, totals[i] = append(f.Steps, chart.Step{Tick: year, Name: year}), day.Totals.Count
		all.Cells = append(all.Cells, ui.Number(day.Totals.Count))
		for _, row := range day.Breakdown {
			kind := cmp.Or(row.Keys[0].Name, notRecorded)
			if byKind[kind] == nil {
				byKind[kind] = make([]int, len(days))
			}
			byKind[kind][i] += row.Totals.Count
		}
	}
	if len(byKind) == 0 {
		return nil
	}
	f.Plots = []chart.Plot{{Title: f.Title + " on 1 September", Summary: course(f.Steps, totals, "establishment"), Series: largestSeries(byKind)}}
	f.Columns = []chart.Column{all}
	return f
}

// largestSeries puts the largest first, and joins those for which there is no colour.
func largestSeries(byName map[string][]int) (series []chart.Series) {
	for name, values := range byName {
		series = append(series, chart.Series{Name: name, Values: values})
	}
	slices.SortFunc(series, func(a, b chart.Series) int {
		return cmp.Or(slices.Max(b.Values)-slices.Max(a.Values), cmp.Compare(a.Name, b.Name))
	})
	if len(series) <= chart.MaxSeries {
		return series
	}
	rest := &series[chart.MaxSeries-1]
	for _, other := range series[chart.MaxSeries:] {
		for i, value := range other.Values {
			rest.Values[i] += value
		}
	}
	rest.Name = "The rest"
	return series[:chart.MaxSeries]
}
