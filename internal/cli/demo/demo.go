// Package demo invents a realistic register, as the five official files. Local authorities and their
// towns are real; every school, trust, person and smaller area is made up.
package demo

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

// The range of [Options.Scale].
const (
	MinScale = 0.001
	MaxScale = 100
)

const fullSize = 50_000

// Options shapes the register. The same options always give the same bytes.
type Options struct {
	Seed uint64
	// Scale 1, the default, gives the real register's size: about 50,000 establishments,
	// 7,000 groups and 260,000 governors.
	Scale float64
	// Today is the day that the register has reached. The default is the present one.
	Today time.Time
	// Day, if it is set, is an earlier one, whose files are written instead. With the other options the same,
	// the files of many days make one history, of up to ten years.
	Day register.Date
	// NoGovernors leaves out the largest file.
	NoGovernors bool
}

// Write puts the files in dir, named as the official ones are. Its memory does not grow with the scale.
func Write(dir string, opts Options) (err error) {
	scale := cmp.Or(opts.Scale, 1)
	if !(scale >= MinScale && scale <= MaxScale) {
		return fault.Invalid("scale", "the scale must be between %v and %v", MinScale, MaxScale)
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return fmt.Errorf("write the demo register: %w", err)
	}
	size := int(scale * fullSize)
	g := &generator{
		Rand:  rand.New(rand.NewPCG(opts.Seed, 0)), //nolint:gosec // It must be repeatable.
		seed:  opts.Seed,
		today: register.Today(cmp.Or(opts.Today, time.Now())),
	}
	g.day = min(cmp.Or(opts.Day, g.today), g.today)
	g.places, g.codes = newPlaces(areas[:min(max(size/60, 3), len(areas))])

	open := func(name string, layout *columns.Layout) *output {
		path := filepath.Join(dir, name+g.day.Time().Format("20060102")+".csv")
		file, err := os.Create(path) //nolint:gosec // The name is one of ours, in the caller's folder.
		return &output{file: file, writer: columns.NewLegacyWriter(file, layout, g.codes), err: err}
	}
	g.establishments = open("edubasealldata", columns.Establishments)
	g.links = open("links_edubasealldata", columns.Links)
	g.groups = open("allgroupsdata", columns.Groups)
	g.memberships = open("alllinksdata", columns.Memberships)
	if g.governors = new(output); !opts.NoGovernors {
		g.governors = open("governancealldata", columns.Governors)
	}

	for g.schoolCount < size && g.establishments.err == nil {
		choose(g, stories)(g, pick(g, g.places))
	}
	for _, out := range []*output{g.establishments, g.links, g.groups, g.memberships, g.governors} {
		err = cmp.Or(err, out.close())
	}
	if err != nil {
		return fmt.Errorf("write the demo register: %w", err)
	}
	return nil
}

type generator struct {
	*rand.Rand
	seed uint64
	// The stories run up to today, and the files are those of day.
	today, day register.Date
	places     []*place
	codes      *register.Codes

	schoolCount, groupCount, governorCount                int
	establishments, links, groups, memberships, governors *output
}

// output is a file that remembers its first error, so that the stories need not. The zero one discards its rows.
type output struct {
	file   *os.File
	writer *columns.LegacyWriter
	err    error
}

func (o *output) write(row columns.Row) {
	if o.err == nil && o.writer != nil {
		o.err = o.writer.Write(&row)
	}
}

func (o *output) close() error {
	if o.file == nil {
		return o.err
	}
	return errors.Join(cmp.Or(o.err, o.writer.Close()), o.file.Close())
}

type weighted[T any] struct {
	weight int
	value  T
}

func choose[T any](g *generator, choices []weighted[T]) T {
	total := 0
	for _, choice := range choices {
		total += choice.weight
	}
	n := g.IntN(total)
	for ; n >= choices[0].weight; choices = choices[1:] {
		n -= choices[0].weight
	}
	return choices[0].value
}

func pick[T any](g *generator, items []T) T { return items[g.IntN(len(items))] }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g *generator) between(low, high int) int { return low + g.IntN(high-low+1) }

func (g *generator) daysAgo(least, most int) register.Date {
	return g.today.AddDate(0, 0, -g.between(least, most))
}

// termStart returns the first day of a school term, between so many years ago.
func (g *generator) termStart(leastYears, mostYears int) register.Date {
	year := g.today.Time().Year() - g.between(leastYears, mostYears)
	month := pick(g, []time.Month{time.September, time.September, time.January, time.April})
	return register.DateOf(time.Date(year, month, 1, 0, 0, 0, 0, time.UTC))
}

func setInt(record register.Values, field *register.Field, n int) { record.Set(field, strconv.Itoa(n)) }
