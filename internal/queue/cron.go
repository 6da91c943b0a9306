package queue

import (
	"strings"
	"time"
	_ "time/tzdata" // Schedules are in UK time on machines without a zone database too.

	"github.com/robfig/cron/v3"

	"github.com/gias-register/gias/internal/base/fault"
)

// NextRun returns the first moment after the given one at which a schedule is due. The schedule is a five-field
// cron expression, or a word such as @daily, in UK time. A time that the clocks skip or repeat comes once that day.
func NextRun(schedule string, after time.Time) (time.Time, error) {
	uk, err := time.LoadLocation("Europe/London")
	if err != nil {
		return time.Time{}, err
	}
	if strings.Contains(schedule, "TZ=") || strings.Contains(schedule, "@every") {
		return time.Time{}, fault.Invalid("schedule", "%q is not a schedule: give times of day, which are UK time", schedule)
	}
	parsed, err := cron.ParseStandard(strings.TrimSpace(schedule))
	if err != nil {
		return time.Time{}, fault.Invalid("schedule",
			"%q is not a schedule (%s): give minute, hour, day, month and weekday, such as \"15 1 * * *\"", schedule, err)
	}
	// The library skips and repeats along with the clocks, so it is given the clock's face as if that were UTC.
	for face := sameFace(after.In(uk), time.UTC); ; {
		if face = parsed.Next(face); face.IsZero() {
			return time.Time{}, fault.Invalid("schedule", "%q names a date that never comes", schedule)
		}
		if next := sameFace(face, uk); next.After(after) {
			return next, nil
		}
	}
}

func sameFace(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
}
