package importer

import (
	"errors"
	"regexp"
	"strconv"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

// dateOrder reads a table's dates, and gathers the evidence of whether they put the day or the month first.
type dateOrder struct {
	swap bool
	// The numbers of different dates that make sense in only one order.
	onlyDayFirst, onlyMonthFirst int
	// seen spares parsing the same few thousand dates again and again.
	seen map[string]readDate
}

type readDate struct {
	dayFirst, value string
	err             error
}

var dayAndMonth = regexp.MustCompile(`^\s*(\d\d?)([-/. ])(\d\d?)([-/. ]\d)`)

func newDateOrder(monthFirst bool) dateOrder {
	return dateOrder{swap: monthFirst, seen: map[string]readDate{}}
}

// read returns a cell with the day first, and its canonical value.
func (d *dateOrder) read(field *register.Field, cell string) (dayFirst, value string, err error) {
	date, ok := d.seen[cell]
	if !ok {
		date.dayFirst = cell
		if d.swap {
			date.dayFirst = dayAndMonth.ReplaceAllString(cell, "$3$2$1$4")
		}
		date.value, date.err = field.Clean(date.dayFirst)
		if errors.Is(date.err, typed.ErrMonthFirst) {
			d.onlyMonthFirst++
		} else if parts := dayAndMonth.FindStringSubmatch(date.dayFirst); parts != nil && date.err == nil {
			if day, _ := strconv.Atoi(parts[1]); day > 12 {
				d.onlyDayFirst++
			}
		}
		d.seen[cell] = date
	}
	return date.dayFirst, date.value, date.err
}

// areMonthFirst needs two such dates and none to the contrary: a single one is likelier a slip.
func (d *dateOrder) areMonthFirst() bool { return d.onlyMonthFirst > 1 && d.onlyDayFirst == 0 }
