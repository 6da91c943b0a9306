package published

import (
	"cmp"
	"errors"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// Total sums some establishments, and charges that to the request.
func (s *Snapshot) Total(matches *search.Matches) (*search.Total, error) {
	if err := s.Spend(matches.BreakdownEffort()); err != nil {
		return nil, err
	}
	s.relyOnFigures()
	return matches.Total(), nil
}

// Breakdown groups some matches, and charges that to the request.
func (s *Snapshot) Breakdown(matches *search.Matches, by ...*register.Field) ([]search.BreakdownRow, error) {
	if err := cmp.Or(search.CheckBreakdown(by), s.Spend(matches.BreakdownEffort(by...))); err != nil {
		return nil, err
	}
	s.relyOnFigures()
	rows, err := matches.Breakdown(by...)
	return rows, cmp.Or(err, s.Spend(len(rows)))
}

func (s *Snapshot) relyOnFigures() {
	if !s.isPast {
		s.RelyOn(search.Reliance{Fields: search.Totalled})
	}
}

// Trend asks for a search's figures on each of some days, which are in ascending order.
type Trend struct {
	Filter    search.EstablishmentFilter
	Directory search.Directory
	Days      []register.Date
	// By holds the fields of each day's breakdown, if it has one.
	By []*register.Field
}

func (t *Trend) check() error {
	if len(t.By) == 0 {
		return nil
	}
	return search.CheckBreakdown(t.By)
}

// TrendAsOf gives the figures by what the register said at the end of each day.
func (s *Snapshot) TrendAsOf(t Trend) ([]search.TrendPoint, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	revisions := make([]int, len(t.Days))
	for i, day := range t.Days {
		var err error
		if revisions[i], err = s.RevisionAt(day.End()); err != nil {
			return nil, faultInPeriod(err, i == 0)
		}
	}
	points := make([]search.TrendPoint, len(t.Days))
	return points, s.Sweep(t.Filter, t.Directory, revisions, func(i int, matches *search.Matches) (err error) {
		points[i], err = s.trendPoint(matches, t.Days[i], t.By)
		return err
	})
}

// faultInPeriod blames a day that the register cannot answer for on the start or the end of a period.
func faultInPeriod(err error, isFirst bool) error {
	cause, ok := errors.AsType[*fault.Error](err)
	switch {
	case !ok || cause.Code != fault.BadInput:
		return err
	case isFirst:
		return fault.Invalid("from", "%s. The basis OPEN_ON takes any days.", cause.Message)
	default:
		return fault.Invalid("to", "%s", cause.Message)
	}
}

// TrendOpenOn gives the figures of the establishments that the snapshot knows to have been open on each day.
func (s *Snapshot) TrendOpenOn(t Trend) ([]search.TrendPoint, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	s.relyOnFigures()
	points := make([]search.TrendPoint, len(t.Days))
	for i, day := range t.Days {
		t.Filter.OpenOn = &day
		matches, err := s.Find(t.Filter, search.ByKey, t.Directory)
		if err != nil {
			return nil, err
		}
		if points[i], err = s.trendPoint(matches, day, t.By); err != nil {
			return nil, err
		}
	}
	return points, nil
}

func (s *Snapshot) trendPoint(matches *search.Matches, day register.Date, by []*register.Field) (search.TrendPoint, error) {
	if err := s.Spend(matches.FilterEffort() + matches.BreakdownEffort(by...)); err != nil {
		return search.TrendPoint{}, err
	}
	point, err := matches.TrendPoint(day, by)
	return point, cmp.Or(err, s.Spend(len(point.Breakdown)))
}

// The index has only each establishment's latest census.
var censuses = func() typedSource[register.Census] {
	from := sourceOf[register.Census](kindCensuses, register.EstablishmentField.URN, urns)
	from.isIndexed, from.read = false, sharing.ReadCensuses
	return from
}()

// Censuses returns an establishment's pupils at each census, earliest first.
func (s *Snapshot) Censuses(urn int) ([]*register.Census, error) { return censuses.list(s, urn) }
