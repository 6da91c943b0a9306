package search

import (
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxTrendPoints is the most days that one trend may have, which is fifty years of months.
const MaxTrendPoints = 600

// Interval is the time between the days of a trend.
type Interval string

// The intervals.
const (
	Monthly Interval = "MONTH"
	Yearly  Interval = "YEAR"
)

// Days returns a first day and every day that is whole intervals later, up to a last.
// A month that is too short for the day gives its own last day.
func (every Interval) Days(from, to register.Date) ([]register.Date, error) {
	if from > to {
		return nil, fault.Invalid("from", "from is after to")
	}
	step := 1
	if every == Yearly {
		step = 12
	}
	year, month, ofMonth := from.Time().Date()
	var days []register.Date
	for last := to.Time(); ; month += time.Month(step) {
		monthEnd := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC)
		next := monthEnd.AddDate(0, 0, min(0, ofMonth-monthEnd.Day()))
		if next.After(last) {
			return days, nil
		}
		if days = append(days, register.DateOf(next)); len(days) > MaxTrendPoints {
			return nil, fault.Exceeded("from", "from and to are more than %d intervals apart", MaxTrendPoints-1)
		}
	}
}

// TrendPoint holds the figures of one day, and nothing of the index that they came from.
type TrendPoint struct {
	Date      register.Date
	Totals    Total
	Breakdown []BreakdownRow
}

// TrendPoint sums the matches, which must be establishments, and breaks them down if there are fields to go by.
func (m *Matches) TrendPoint(date register.Date, by []*register.Field) (point TrendPoint, err error) {
	point = TrendPoint{Date: date, Totals: *m.Total()}
	point.Totals.settle()
	if len(by) > 0 {
		point.Breakdown, err = m.Breakdown(by...)
	}
	for i := range point.Breakdown {
		point.Breakdown[i].Totals.settle()
	}
	return point, err
}
