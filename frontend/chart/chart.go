// Package chart draws bar charts as SVG, each with the table of its figures.
//
// Positions across a chart are percentages, so it fills any width while its text stays the size of the page's.
package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/gias-register/gias/frontend/ui"
)

// MaxSeries is how many colours can be told apart in one plot.
const MaxSeries = 6

// Figure is one or more plots over the same steps, and their table.
type Figure struct {
	// ID is unique in the page. Title names the table.
	ID, Title string
	// StepName heads the table's first column.
	StepName string
	Steps    []Step
	Plots    []Plot
	// Columns follow those of the plots' series in the table.
	Columns []Column
}

// Step is one bar of each plot, and one row of the table.
type Step struct{ Tick, Name string }

// Plot stacks its series in one bar for each step.
type Plot struct {
	Title string
	// Summary says what the plot shows, for those who cannot see it.
	Summary string
	Series  []Series
}

// Series has a value, which is not negative, for each step.
type Series struct {
	Name   string
	Values []int
	Shape  Shape
}

// Shape is how a series is drawn.
type Shape int

// The shapes.
const (
	Above Shape = iota
	Below
	// Mark is a line across the bar, for a value to compare it with. Zero is unknown, and has none.
	Mark
)

// Column is in the table alone.
type Column struct {
	Name  string
	Cells []string
}

func (f *Figure) columns() (columns []Column) {
	for _, plot := range f.Plots {
		for _, series := range plot.Series {
			column := Column{Name: series.Name}
			for _, value := range series.Values {
				column.Cells = append(column.Cells, ui.If(series.Shape == Mark, ui.Known(value), ui.Number(value)))
			}
			columns = append(columns, column)
		}
	}
	for _, column := range f.Columns {
		if slices.ContainsFunc(column.Cells, func(cell string) bool { return cell != "" }) {
			columns = append(columns, column)
		}
	}
	return columns
}

// The height of a plot, in pixels.
const (
	headroom   = 10
	plotHeight = 200
	tickRoom   = 26
)

// drawing is a plot laid out.
type drawing struct {
	rules []rule
	bars  []bar
	ticks []tick
}

type rule struct {
	y, label string
	isZero   bool
}

type bar struct{ x, y, width, height, class, title string }

type tick struct{ x, label, class string }

// scale places values between the lowest and highest rules.
type scale struct{ low, high, step int }

func scaleOf(plot Plot, steps int) scale {
	var above, below int
	for i := range steps {
		var reach [Mark + 1]int
		for _, series := range plot.Series {
			reach[series.Shape] += series.Values[i]
		}
		above, below = max(above, reach[Above], reach[Mark]), max(below, reach[Below])
	}
	step := roundStep(above + below)
	ceiling := func(n int) int { return (n + step - 1) / step * step }
	return scale{low: -ceiling(below), high: max(ceiling(above), step), step: step}
}

// roundStep returns the least of 1, 2, 5, 10, 20 and so on that covers a span in five steps.
func roundStep(span int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if 5*step >= span {
				return step
			}
		}
	}
}

func (s scale) y(value int) float64 {
	return headroom + plotHeight*float64(s.high-value)/float64(s.high-s.low)
}

func pixels(n float64) string { return strconv.FormatFloat(math.Round(n*10)/10, 'f', -1, 64) }

func percent(share float64) string { return pixels(100*share) + "%" }

func colour(i int, series Series) string {
	if series.Shape == Mark {
		return "app-chart__mark"
	}
	return "app-chart__fill-" + strconv.Itoa(i%MaxSeries+1)
}

func layOut(plot Plot, steps []Step) (d drawing) {
	s := scaleOf(plot, len(steps))
	for value := s.low; value <= s.high; value += s.step {
		d.rules = append(d.rules, rule{y: pixels(s.y(value)), label: ui.Number(max(value, -value)), isZero: value == 0})
	}
	pitch := 1 / float64(len(steps))
	for i, step := range steps {
		middle := (float64(i) + 0.5) * pitch
		d.stack(plot, s, i, step, middle, min(0.76*pitch, 0.16))
		if class, isShown := tickClass(len(steps)-1-i, len(steps)); isShown {
			d.ticks = append(d.ticks, tick{percent(middle), step.Tick, class})
		}
	}
	return d
}

func (d *drawing) stack(plot Plot, s scale, i int, step Step, middle, width float64) {
	const markHeight, markOverhang = 3, 1.25
	var top, bottom int
	for n, series := range plot.Series {
		value, width := series.Values[i], width
		var from, to float64
		switch {
		case value == 0:
			continue
		case series.Shape == Above:
			from, to, top = s.y(top+value), s.y(top), top+value
		case series.Shape == Below:
			from, to, bottom = s.y(bottom), s.y(bottom-value), bottom-value
		default:
			from, to, width = s.y(value)-markHeight/2.0, s.y(value)+markHeight/2.0, width*markOverhang
		}
		d.bars = append(d.bars, bar{
			x: percent(middle - width/2), y: pixels(from), width: percent(width), height: pixels(to - from),
			class: colour(n, series), title: fmt.Sprintf("%s, %s: %s", step.Name, series.Name, ui.Number(value)),
		})
	}
}

// tickClass thins the labels, counting back from the last, so that they fit. A narrow chart shows half as many.
func tickClass(fromLast, steps int) (class string, isShown bool) {
	const mostWide, mostNarrow = 8, 4
	every := (steps + mostWide - 1) / mostWide
	if steps > mostNarrow && fromLast%(2*every) != 0 {
		class = "app-chart__minor"
	}
	return class, fromLast%every == 0
}
