package register

import (
	"time"
	_ "time/tzdata" // A lone binary must know UK time on a machine with no zone files.
)

// UK is the time zone in which the register's days begin and end.
var UK = func() *time.Location {
	zone, err := time.LoadLocation("Europe/London")
	if err != nil {
		panic(err)
	}
	return zone
}()

// Today returns the date in the UK at the given instant.
func Today(now time.Time) Date { return DateOf(now.In(UK)) }

// End returns the day's last instant in the UK, to the microsecond. What the register said on a day is what it said then.
func (d Date) End() time.Time { return d.AddDate(0, 0, 1).Start().Add(-time.Microsecond) }

// Start returns the instant at which the day begins in the UK.
func (d Date) Start() time.Time {
	year, month, day := d.Time().Date()
	return time.Date(year, month, day, 0, 0, 0, 0, UK)
}
