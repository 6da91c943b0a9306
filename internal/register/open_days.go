package register

import "cmp"

// lastDay is later than any date in the register.
const lastDay Date = "9999-12-31"

// OpenDays returns the first and last days on which the establishment was, or is to be, open.
// The first is empty if it has always been open, as most schools older than the register have.
// One that closed with no date had done so by the day on which its record last changed.
func (r *Establishment) OpenDays() (first, last Date, wasEverOpen bool) {
	field := &EstablishmentField
	first, last = r.Date(field.OpenDate), r.Date(field.CloseDate)
	switch r.Text(field.Status) {
	case StatusOpen, StatusProposedToClose:
		return first, cmp.Or(last, lastDay), true
	case StatusProposedToOpen:
		return first, cmp.Or(last, lastDay), first != ""
	case StatusClosed:
		if changed := r.Date(field.LastChangedDate); last == "" && changed != "" {
			last = changed.AddDate(0, 0, -1)
		}
		return first, last, last != ""
	default:
		return "", "", false
	}
}

// WasOpenOn reports whether a day is among the establishment's [Establishment.OpenDays].
func (r *Establishment) WasOpenOn(day Date) bool {
	first, last, wasEverOpen := r.OpenDays()
	return wasEverOpen && first <= day && day <= last
}
