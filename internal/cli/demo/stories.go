package demo

import (
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

// A story writes a few establishments, with the links, groups and governors that go with them.
type story func(*generator, *place)

// stories are weighted by how often they occur in the real register.
var stories = []weighted[story]{
	{10_000, (*generator).conversion},
	{8_000, (*generator).maintainedSchool},
	{7_800, (*generator).closure},
	{3_700, (*generator).otherProvider},
	{2_000, (*generator).merger},
	{1_800, (*generator).replacement},
	{800, (*generator).freeSchool},
}

func (g *generator) maintainedSchool(at *place) {
	s := g.newSchool(at, choose(g, maintainedKinds))
	if g.IntN(100) == 0 {
		s.Set(field.Status, register.StatusProposedToClose)
		s.Set(field.CloseDate, string(g.today.AddDate(0, g.between(2, 10), 0)))
	}
	g.maintain(s)
}

func (g *generator) closure(at *place) {
	kinds := maintainedKinds
	if g.chance(30) {
		kinds = otherKinds
	}
	g.close(g.newSchool(at, choose(g, kinds)), g.termStart(1, 30), reasonClosure)
}

func (g *generator) otherProvider(at *place) {
	g.finish(g.newSchool(at, choose(g, otherKinds)))
}

// conversion gives a school that became an academy, and so got a new URN and kept its DfE number.
func (g *generator) conversion(at *place) {
	old := g.newSchool(at, choose(g, maintainedKinds))
	academy := g.successorOf(old)
	day := g.termStart(1, 14)
	typeCode, reason := typeConverter, reasonConverter
	switch {
	case old.kind.stage == special:
		typeCode = typeSpecialConverter
	case g.chance(28):
		typeCode, reason = typeSponsorLed, reasonNewProvision
		academy.Set(field.Name, g.academyName(academy))
	}
	g.setType(academy, typeCode)
	academy.open(day, reason)
	g.link(old, academy, "", day)
	g.close(old, day, reasonForAcademy)
	g.runAsAcademy(academy, day)
}

// merger gives an infant and a junior school that became one primary school.
func (g *generator) merger(at *place) {
	infant := g.newSchool(at, kind{typeCommunity, primary})
	junior := g.successorOf(infant)
	merged := g.successorOf(infant)
	day := g.termStart(1, 25)
	infant.become(infant.stem+" Infant School", 4, 7)
	junior.become(junior.stem+" Junior School", 7, 11)
	merged.Set(field.Name, merged.stem+" Primary School")
	for _, s := range []*school{junior, merged} {
		setInt(s.Values, field.EstablishmentNumber, at.nextNumber())
	}
	merged.open(day, reasonAmalgamation)
	suffix := pick(g, []string{"", "", " - merged", " - amalgamated"})
	for _, old := range []*school{infant, junior} {
		g.link(old, merged, suffix, day)
		g.close(old, day, reasonAmalgamation)
	}
	g.maintain(merged)
}

// replacement gives a school that was closed and reopened. Some later converted too, which makes a chain.
func (g *generator) replacement(at *place) {
	first := g.newSchool(at, choose(g, maintainedKinds))
	second := g.successorOf(first)
	day := g.termStart(15, 28)
	second.open(day, reasonNewProvision)
	g.link(first, second, "", day)
	g.close(first, day, reasonClosure)
	if first.kind.stage == special || !g.chance(15) {
		g.maintain(second)
		return
	}
	third := g.successorOf(second)
	day = g.termStart(1, 14)
	g.setType(third, typeConverter)
	third.open(day, reasonConverter)
	g.link(second, third, "", day)
	g.close(second, day, reasonForAcademy)
	g.runAsAcademy(third, day)
}

func (g *generator) freeSchool(at *place) {
	s := g.newSchool(at, kind{typeFree, pick(g, []stage{primary, secondary})})
	s.Set(field.Name, g.academyName(s))
	if g.chance(10) {
		s.open(g.termStart(-2, -1), reasonNewProvision)
		s.Set(field.Status, register.StatusProposedToOpen)
		g.finish(s)
		return
	}
	day := g.termStart(1, 13)
	s.open(day, reasonNewProvision)
	g.runAsAcademy(s, day)
}

// link joins two establishments both ways. As in the real register, the oldest links have no date.
func (g *generator) link(old, successor *school, suffix string, day register.Date) {
	if day > g.day {
		return
	}
	if day < g.today.AddDate(-20, 0, 0) {
		day = ""
	}
	write := func(from, to *school, linkType string) {
		link := register.Links.NewValues(register.Key{ID: from.Int(field.URN), Other: to.Int(field.URN)})
		link.Set(register.LinkField.Type, linkType+suffix)
		link.Set(register.LinkField.EstablishedDate, string(day))
		g.links.write(columns.Row{Record: link, Establishment: to.Values})
	}
	write(old, successor, "Successor")
	write(successor, old, "Predecessor")
}

// close writes an establishment whose last day was the one before the given day.
func (g *generator) close(s *school, dayAfter register.Date, reason string) {
	s.Set(field.Status, register.StatusClosed)
	s.Set(field.ReasonClosed, reason)
	s.Set(field.CloseDate, string(dayAfter.AddDate(0, 0, -1)))
	s.Set(field.LastChangedDate, string(dayAfter))
	g.list(s)
}
