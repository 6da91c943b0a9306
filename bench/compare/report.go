package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/gias-register/gias/bench/load"
)

// report collects the notes and the two tables that a run prints.
type report struct {
	notes          []string
	races, targets [][]string
}

func (r *report) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

func (r *report) addRace(title string, standings []*standing) {
	for _, s := range standings {
		throughput := each(s.loaded, load.Result.PerSecond)
		ms := func(f figures) string { return fmt.Sprintf("%.2f", f.median()) + f.spread() }
		r.races = append(r.races, []string{
			title, s.server, whole(throughput.median()) + throughput.spread(),
			ms(each(s.loaded, medianMS)), ms(each(s.loaded, p99MS)), ms(each(s.alone, medianMS)),
		})
		title = ""
	}
}

func (r *report) judge(what, target, measured string, isMet bool) {
	verdict := "**missed**"
	if isMet {
		verdict = "met"
	}
	r.targets = append(r.targets, []string{what, target, measured, verdict})
}

func (r *report) print(w io.Writer) {
	_, _ = fmt.Fprint(w, "\n", strings.Join(r.notes, "\n"), "\n",
		table(r.races, "Workload", "Server", "Requests a second", "Median, ms", "99th percentile, ms", "One client, ms"),
		table(r.targets, "Case", "Target", "Measured", "Result"))
}

func table(rows [][]string, headings ...string) string {
	if len(rows) == 0 {
		return ""
	}
	var text strings.Builder
	for _, row := range slices.Concat([][]string{headings, slices.Repeat([]string{"---"}, len(headings))}, rows) {
		fmt.Fprintf(&text, "\n| %s |", strings.Join(row, " | "))
	}
	return text.String() + "\n"
}

func whole[N int | float64](n N) string {
	return message.NewPrinter(language.BritishEnglish).Sprintf("%.0f", float64(n))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
func medianMS(r load.Result) float64       { return milliseconds(r.Median) }
func p99MS(r load.Result) float64          { return milliseconds(r.P99) }

// figures holds one measure of each round.
type figures []float64

func each(results []load.Result, measure func(load.Result) float64) (f figures) {
	for _, result := range results {
		f = append(f, measure(result))
	}
	return f
}

// ratios compares throughputs round by round, as neighbouring runs meet the same conditions.
func ratios(these, those []load.Result) (f figures) {
	for i := range these {
		f = append(f, these[i].PerSecond()/those[i].PerSecond())
	}
	return f
}

func (f figures) median() float64 {
	sorted := slices.Sorted(slices.Values(f))
	return (sorted[(len(f)-1)/2] + sorted[len(f)/2]) / 2
}

func (f figures) spread() string {
	if len(f) == 1 {
		return ""
	}
	return fmt.Sprintf(" ±%.0f%%", 50*(slices.Max(f)-slices.Min(f))/f.median())
}

func (f figures) times() string {
	return fmt.Sprintf("%.1f times (%.1f to %.1f)", f.median(), slices.Min(f), slices.Max(f))
}

func (f figures) percent() string {
	return fmt.Sprintf("%.0f%% (%.0f to %.0f)", 100*f.median(), 100*slices.Min(f), 100*slices.Max(f))
}
