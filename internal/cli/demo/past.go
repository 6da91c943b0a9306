package demo

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

// The stories always run up to today. What follows turns their records into those of an earlier day.

// historyDays is how far back renames, new heads and moves between trusts go.
const historyDays = 3650

// WriteYears is like [Write], but also puts there the files of 1 October in each of so many years before, without governors.
func WriteYears(dir string, opts Options, years int) error {
	today := register.Today(cmp.Or(opts.Today, time.Now()))
	last := register.DateOf(time.Date(today.AddDate(0, -9, -1).Time().Year(), time.October, 1, 0, 0, 0, 0, time.UTC))
	past := opts
	past.NoGovernors = true
	for year := range years {
		past.Day = last.AddDate(-year, 0, 0)
		if err := Write(dir, past); err != nil {
			return err
		}
	}
	return Write(dir, opts)
}

// A thread is one strand of a record's past.
type thread uint64

const (
	threadDetails thread = iota
	threadRename
	threadHead
	threadRoll
	threadMove
	threadSeat
)

// aside returns a generator whose draws depend on one record alone, so that they are the same whichever day is written.
func (g *generator) aside(id int, t thread) *generator {
	return &generator{Rand: rand.New(rand.NewPCG(g.seed<<8|uint64(t), uint64(id))), today: g.today, day: g.day} //nolint:gosec // It must be repeatable.
}

func (g *generator) isToday() bool { return g.day == g.today }

// isListed reports whether the day's files have the establishment. One that is yet to open is listed two years ahead.
func (g *generator) isListed(s register.Values) bool {
	opens := register.Date(s.Get(field.OpenDate))
	if s.Get(field.Status) == register.StatusProposedToOpen {
		opens = opens.AddDate(-2, 0, 0)
	}
	return g.isToday() || opens <= g.day
}

// list writes an establishment as the day's file has it.
func (g *generator) list(s *school) {
	if !g.isListed(s.Values) {
		return
	}
	if !g.isToday() {
		s = g.rewind(s)
	}
	g.establishments.write(columns.Row{Record: s.Values})
}

func (g *generator) rewind(now *school) *school {
	s, urn := *now, now.Int(field.URN)
	s.Values = slices.Clone(now.Values)
	closes, changed := register.Date(s.Get(field.CloseDate)), register.Date(s.Get(field.LastChangedDate))
	if closes != "" && closes < g.day {
		return &s
	}
	if s.Get(field.Status) == register.StatusClosed {
		s.Set(field.Status, register.StatusProposedToClose)
		g.aside(urn, threadDetails).describe(&s)
	}
	if closes > g.day.AddDate(0, 6, 0) {
		s.Set(field.Status, register.StatusOpen)
		s.Set(field.CloseDate, "")
		s.Set(field.ReasonClosed, notApplicable)
	}
	if a := g.aside(urn, threadRename); a.chance(9) && a.daysAgo(1, historyDays) > g.day {
		s.Set(field.Name, a.placeName()+" "+s.kind.stage.noun)
	}
	if a := g.aside(urn, threadHead); a.chance(70) && a.daysAgo(1, historyDays) > g.day {
		a.appointHead(&s)
	}
	g.recount(&s)
	if changed > g.day {
		changed = min(g.day, max(censusBefore(g.day).AddDate(0, 6, 0), register.Date(s.Get(field.OpenDate))))
	}
	s.Set(field.LastChangedDate, string(changed))
	return &s
}

// censusBefore returns the day of the last census whose figures were out.
func censusBefore(day register.Date) register.Date {
	return register.DateOf(time.Date(day.AddDate(0, -6, 0).Time().Year(), time.January, 18, 0, 0, 0, 0, time.UTC))
}

// recount walks a school's roll back a census at a time. Each school has a trend of its own, and some noise.
func (g *generator) recount(s *school) {
	latest, census := s.Int(field.NumberOfPupils), censusBefore(g.day)
	years := censusBefore(g.today).Time().Year() - census.Time().Year()
	if latest == 0 || years == 0 {
		return
	}
	a := g.aside(s.Int(field.URN), threadRoll)
	trend, pupils := a.between(-30, 20), latest
	for range years {
		pupils = max(pupils*(1000+trend+a.between(-30, 30))/1000, 10)
	}
	meals := s.Int(field.FreeSchoolMealsPupils) * pupils * max(100-4*years, 40) / (100 * latest)
	s.enrol(census, pupils, s.Int(field.NumberOfBoys)*pupils/latest, meals)
}

// listGroup writes a group as the day's file has it.
func (g *generator) listGroup(group register.Values) {
	g.groups.write(columns.Row{Record: g.groupOnDay(group)})
}

func (g *generator) groupOnDay(group register.Values) register.Values {
	if register.Date(group.Get(groupField.CloseDate)) < g.day {
		return group
	}
	group = slices.Clone(group)
	group.Set(groupField.Status, register.GroupOpen)
	group.Set(groupField.CloseDate, "")
	return group
}

// holderOnDay returns who held a governor's seat on the day: they, or whoever served the terms before.
func (g *generator) holderOnDay(governor register.Values, termYears int) register.Values {
	const gidsPerTerm = 100_000_000
	f := register.GovernorField
	appointed, gid := register.Date(governor.Get(f.AppointedDate)), governor.Int(f.GID)
	if appointed <= g.day {
		return governor
	}
	for ; appointed > g.day; gid += gidsPerTerm {
		appointed = appointed.AddDate(-termYears, 0, 0)
	}
	governor.Set(f.GID, strconv.Itoa(gid))
	governor.Set(f.AppointedDate, string(appointed))
	if governor.Get(f.TermEndDate) != "" {
		governor.Set(f.TermEndDate, string(appointed.AddDate(termYears, 0, -1)))
	}
	g.aside(gid, threadSeat).person().hold(governor)
	return governor
}
