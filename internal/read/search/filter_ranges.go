package search

import (
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// Range bounds a number, ends included. A record with no value is outside any bound.
type Range struct {
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
}

func (r *Range) check(argument string) error {
	if r != nil && r.Min != nil && r.Max != nil && *r.Min > *r.Max {
		return fault.Invalid("filter."+argument, "filter.%s: min is above max", argument)
	}
	return nil
}

func (r *Range) isSet() bool { return r != nil && (r.Min != nil || r.Max != nil) }

func (r *Range) holds(n amount) bool {
	return n != unknown && (r.Min == nil || int(n) >= *r.Min) && (r.Max == nil || int(n) <= *r.Max)
}

// DateRange bounds a date, ends included. A record with no date is outside any bound.
type DateRange struct {
	From *register.Date `json:"from,omitempty"`
	To   *register.Date `json:"to,omitempty"`
}

func (r *DateRange) check(argument string) error {
	if r == nil {
		return nil
	}
	argument = "filter." + argument
	for _, date := range []*register.Date{r.From, r.To} {
		if date == nil {
			continue
		}
		if _, err := time.Parse(time.DateOnly, string(*date)); err != nil {
			return fault.Invalid(argument, "%s: %q is not a date such as 2024-09-01", argument, *date)
		}
	}
	if r.From != nil && r.To != nil && *r.From > *r.To {
		return fault.Invalid(argument, "%s: from is after to", argument)
	}
	return nil
}

func (r *DateRange) holds(date register.Date) bool {
	if r == nil || r.From == nil && r.To == nil {
		return true
	}
	return date != "" && (r.From == nil || *r.From <= date) && (r.To == nil || date <= *r.To)
}

// keepDates keeps the records whose day is in a range.
func (m *Matches) keepDates(r *DateRange, of func(slot uint32) day) {
	if r == nil || r.From == nil && r.To == nil {
		return
	}
	first, last := day(1), dayOf("9999-12-31")
	if r.From != nil {
		first = dayOf(string(*r.From))
	}
	if r.To != nil {
		last = dayOf(string(*r.To))
	}
	m.keepWhere(func(slot uint32) bool { d := of(slot); return first <= d && d <= last })
}

// keepAmounts keeps the records whose amount is in a range.
func (m *Matches) keepAmounts(r *Range, of func(slot uint32) amount) {
	if r.isSet() {
		m.keepWhere(func(slot uint32) bool { return r.holds(of(slot)) })
	}
}
