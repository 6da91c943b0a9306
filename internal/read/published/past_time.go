package published

import (
	"context"
	"sort"
	"sync"
	"time"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxAhead is how far into the future a time may be. One that is yet to come gives the present.
const MaxAhead = 24 * time.Hour

// RevisionAt returns the revision that the register had at a time. It returns a fault if that is before
// the register's past begins, or more than [MaxAhead] from now.
func (s *Snapshot) RevisionAt(at time.Time) (int, error) {
	// The end of today is more than a day ahead when the clocks go back.
	if now := s.owner.config.Now(); at.After(now.Add(MaxAhead)) && at.After(register.Today(now).End()) {
		return 0, fault.Invalid("asOf", "%s is more than a day ahead; the register knows only what it has held so far", formatTime(at))
	}
	times := s.state.past.timeline.known()
	if len(times) == 0 || !times[len(times)-1].isAfter(at) {
		var err error
		if times, err = s.state.past.timeline.upTo(s.ctx, s.owner.config.Pool, s.state.revision); err != nil {
			return 0, err
		}
	}
	next := sort.Search(len(times), func(i int) bool { return times[i].isAfter(at) })
	switch {
	case next == 0 && len(times) > 0:
		return 0, fault.Invalid("asOf", "%s is before this register's past begins; the earliest time is %s", formatTime(at), formatTime(times[0].time()))
	case next == len(times) || times[next].revision > s.state.revision:
		s.DependOnEverything() // The next revision may come before the time.
		return s.state.revision, nil
	default:
		return times[next-1].revision, nil
	}
}

// Beginning returns the time of the first revision, or the zero time if there has been none.
func (s *Snapshot) Beginning() (time.Time, error) {
	times := s.state.past.timeline.known()
	if len(times) == 0 {
		var err error
		if times, err = s.state.past.timeline.upTo(s.ctx, s.owner.config.Pool, s.state.revision); len(times) == 0 {
			s.DependOnEverything()
			return time.Time{}, err
		}
	}
	return times[0].time(), nil
}

// AppliedAt returns the time of the snapshot's revision. That of an empty register is now.
func (s *Snapshot) AppliedAt() (time.Time, error) {
	times, err := s.state.past.timeline.upTo(s.ctx, s.owner.config.Pool, s.state.revision)
	if len(times) == 0 {
		return s.owner.config.Now(), err
	}
	return times.timeOf(s.revision), nil
}

func formatTime(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

// moment is a revision with its time, in microseconds as PostgreSQL has it.
type moment struct {
	revision int
	micros   int64
}

func (m moment) time() time.Time           { return time.UnixMicro(m.micros).UTC() }
func (m moment) isAfter(at time.Time) bool { return m.time().After(at) }

// moments are in order of revision, and so of time.
type moments []moment

func (m moments) timeOf(revision int) time.Time {
	return m[min(len(m)-1, sort.Search(len(m), func(i int) bool { return m[i].revision >= revision }))].time()
}

// timeline holds the time of every revision, from the first question about the past, so that later ones need no SQL.
type timeline struct {
	// reading is held while the database is asked, and mu only for a moment.
	reading, mu sync.Mutex
	moments     moments
}

func (t *timeline) known() moments {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.moments
}

// upTo returns moments that reach at least a revision.
func (t *timeline) upTo(ctx context.Context, db recordsql.Querier, revision int) (moments, error) {
	t.reading.Lock()
	defer t.reading.Unlock()
	times, last := t.known(), 0
	if len(times) > 0 {
		last = times[len(times)-1].revision
	}
	if last >= revision {
		return times, nil
	}
	err := sharing.ReadTimes(ctx, db, sharing.Span{After: last, Until: revision}, func(revision int, at time.Time) {
		times = append(times, moment{revision, at.UnixMicro()})
	})
	if err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.moments = times
	return times, nil
}
