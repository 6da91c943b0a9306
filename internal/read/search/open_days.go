package search

import "github.com/gias-register/gias/internal/register"

// openDays are the first and last days on which an establishment was open.
type openDays struct{ first, last day }

func openDaysOf(record register.Row) openDays {
	first, last, wasEverOpen := (&register.Establishment{Row: record}).OpenDays()
	if !wasEverOpen {
		return openDays{first: 1}
	}
	return openDays{dayOf(string(first)), dayOf(string(last))}
}

func (o *openDays) holds(d day) bool { return o.first <= d && d <= o.last }

// setFigures keeps what sums and counts read of an establishment.
func (b *Builder) setFigures(ch *change) {
	x, record := &b.next, ch.record(ch.slot)
	x.amounts.set(b.edition, ch.slot, record, ch.old == nil)
	if days := openDaysOf(record); ch.old == nil || days != *x.openDays.at(ch.slot) {
		x.openDays.set(b.edition, ch.slot, days)
	}
}
