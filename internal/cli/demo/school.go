package demo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

var field = register.EstablishmentField

// Codes of establishment types, and of reasons for opening and closing.
const (
	typeCommunity        = "01"
	typeVoluntaryAided   = "02"
	typeControlled       = "03"
	typeFoundation       = "05"
	typeCommunitySpecial = "07"
	typeIndependentSEN   = "10"
	typeIndependent      = "11"
	typeNursery          = "15"
	typeCollege          = "18"
	typeSponsorLed       = "28"
	typeConverter        = "34"
	typeFree             = "35"
	typeSpecialConverter = "44"

	notApplicable      = "00"
	reasonAmalgamation = "01"
	reasonClosure      = "02"
	reasonNewProvision = "06"
	reasonForAcademy   = "06"
	reasonConverter    = "10"
)

// stage is whom an establishment teaches.
type stage struct {
	phase           string
	lowAge, highAge int
	typicalPupils   int
	noun            string
}

var (
	nursery   = stage{"1", 2, 5, 90, "Nursery School"}
	primary   = stage{"2", 4, 11, 280, "Primary School"}
	secondary = stage{"4", 11, 18, 1050, "High School"}
	special   = stage{"0", 4, 19, 130, "School"}
	private   = stage{"0", 3, 18, 320, "House School"}
	college   = stage{"6", 16, 99, 0, "College"}
)

type kind struct {
	typeCode string
	stage    stage
}

var (
	maintainedKinds = []weighted[kind]{
		{45, kind{typeCommunity, primary}}, {15, kind{typeVoluntaryAided, primary}}, {11, kind{typeControlled, primary}},
		{4, kind{typeFoundation, primary}}, {11, kind{typeCommunity, secondary}}, {3, kind{typeVoluntaryAided, secondary}},
		{5, kind{typeFoundation, secondary}}, {6, kind{typeCommunitySpecial, special}},
	}
	otherKinds = []weighted[kind]{
		{55, kind{typeIndependent, private}}, {22, kind{typeIndependentSEN, special}},
		{13, kind{typeNursery, nursery}}, {10, kind{typeCollege, college}},
	}
)

type school struct {
	register.Values
	kind kind
	at   *place
	// stem is the part of the name that outlasts a change of type.
	stem string
}

func (g *generator) newSchool(at *place, kind kind) *school {
	s := &school{Values: make(register.Values, len(register.Establishments.Fields)), kind: kind, at: at, stem: g.placeName()}
	g.number(s)
	g.setType(s, kind.typeCode)
	setInt(s.Values, field.EstablishmentNumber, at.nextNumber())
	s.Set(field.Status, register.StatusOpen)
	s.Set(field.ReasonOpened, notApplicable)
	s.Set(field.ReasonClosed, notApplicable)
	s.Set(field.Phase, kind.stage.phase)
	s.Set(field.Boarders, "1")
	s.Set(field.Gender, "3")
	s.Set(field.AdmissionsPolicy, "0")
	s.Set(field.SpecialClasses, "2")
	s.Set(field.SixthForm, "2")
	s.Set(field.TrustFlag, "0")
	s.Set(field.SponsorFlag, "Not applicable")
	s.Set(field.FederationFlag, "Not under a federation")
	s.Set(field.NurseryProvision, "No Nursery Classes")
	s.become(g.nameAndFaith(s), kind.stage.lowAge, kind.stage.highAge)
	g.provide(s)
	g.locate(s.Values, at)
	return s
}

// successorOf returns a new establishment on the same site.
func (g *generator) successorOf(old *school) *school {
	s := *old
	s.Values = slices.Clone(old.Values)
	g.number(&s)
	return &s
}

func (g *generator) number(s *school) {
	setInt(s.Values, field.URN, 100_000+g.schoolCount)
	g.schoolCount++
}

func (g *generator) setType(s *school, typeCode string) {
	s.Set(field.Type, typeCode)
	s.Set(field.TypeGroup, g.codes.Get(register.EstablishmentTypes, typeCode).ParentCode)
}

func (s *school) become(name string, lowAge, highAge int) {
	s.Set(field.Name, name)
	setInt(s.Values, field.StatutoryLowAge, lowAge)
	setInt(s.Values, field.StatutoryHighAge, highAge)
}

func (s *school) open(day register.Date, reason string) {
	s.Set(field.OpenDate, string(day))
	s.Set(field.ReasonOpened, reason)
}

func (g *generator) nameAndFaith(s *school) string {
	faith, character := "", notApplicable
	switch {
	case s.kind.typeCode == typeVoluntaryAided && g.chance(48):
		faith, character = pick(g, []string{"Catholic ", "Catholic ", "RC ", "Roman Catholic "}), "03"
		s.stem = pick(g, saints)
	case s.kind.typeCode == typeVoluntaryAided || s.kind.typeCode == typeControlled:
		faith, character = pick(g, []string{"CofE ", "CofE ", "Church of England ", "C of E "}), "02"
		if g.chance(45) {
			s.stem = pick(g, saints)
		}
	case s.kind.typeCode == typeCommunity && g.chance(15):
		faith = "Community "
	}
	s.Set(field.ReligiousCharacter, character)
	name := s.stem + " " + faith + s.kind.stage.noun
	if slices.Contains(saints, s.stem) && g.chance(35) {
		name += ", " + g.placeName()
	}
	return name
}

func (g *generator) academyName(s *school) string {
	if s.kind.stage == primary {
		return s.stem + " Primary Academy"
	}
	return pick(g, []string{"", "The "}) + s.stem + " Academy"
}

// provide adds what depends on the stage.
func (g *generator) provide(s *school) {
	switch s.kind.stage {
	case nursery, primary:
		if s.kind.stage == nursery || g.chance(50) {
			s.Set(field.NurseryProvision, "Has Nursery Classes")
			setInt(s.Values, field.StatutoryLowAge, min(3, s.kind.stage.lowAge))
		}
	case secondary:
		s.Set(field.AdmissionsPolicy, choose(g, []weighted[string]{{95, "4"}, {5, "2"}}))
		s.Set(field.Gender, choose(g, []weighted[string]{{89, "3"}, {6, "2"}, {5, "1"}}))
		if g.chance(60) {
			s.Set(field.SixthForm, "1")
		} else {
			setInt(s.Values, field.StatutoryHighAge, 16)
		}
	case special:
		first := g.IntN(len(needs))
		s.Set(field.SenProvisions, strings.Join(needs[first:min(first+g.between(1, 3), len(needs))], ","))
	case private:
		s.Set(field.SixthForm, "1")
		s.Set(field.ProprietorName, s.stem+" Education Limited")
		s.Set(field.Boarders, choose(g, []weighted[string]{{80, "1"}, {20, "3"}}))
	}
}

// finish writes an establishment that has not closed.
func (g *generator) finish(s *school) {
	g.describe(s)
	g.list(s)
}

// describe adds the details that an establishment has until it closes.
func (g *generator) describe(s *school) {
	urn := s.Int(field.URN)
	setInt(s.Values, field.UKPRN, 10_000_000+urn)
	setInt(s.Values, field.UPRN, 900_000_000_000+urn)
	s.Set(field.LastChangedDate, string(g.daysAgo(1, 400)))
	s.Set(field.Website, fmt.Sprintf("%s%s-%d.example", pick(g, []string{"www.", "http://www.", "https://www."}), slug(s.stem), urn))
	s.Set(field.Telephone, fmt.Sprintf("01632960%03d", g.IntN(1000))) // Ofcom keeps these numbers for fiction.
	g.appointHead(s)
	s.Set(field.HeadJobTitle, pick(g, []string{"Headteacher", "Headteacher", "Principal", "Head of School"}))
	if typical := s.kind.stage.typicalPupils; typical > 0 && register.IsOpenStatus(s.Get(field.Status)) {
		g.countPupils(s, g.between(typical/4, typical*7/4))
	}
}

func (g *generator) appointHead(s *school) {
	head := g.person()
	s.Set(field.HeadTitle, head.title)
	s.Set(field.HeadFirstName, head.forename)
	s.Set(field.HeadLastName, head.surname)
}

func (g *generator) countPupils(s *school, pupils int) {
	boys := pupils * g.between(46, 55) / 100
	switch s.Get(field.Gender) {
	case "1":
		boys = pupils
	case "2":
		boys = 0
	}
	setInt(s.Values, field.Capacity, (pupils*g.between(95, 125)/100+29)/30*30)
	meals := 0
	if s.kind.stage != private {
		meals = pupils * g.between(2, 48) / 100
	}
	s.enrol(censusBefore(g.today), pupils, boys, meals)
}

func (s *school) enrol(census register.Date, pupils, boys, meals int) {
	setInt(s.Values, field.NumberOfPupils, pupils)
	setInt(s.Values, field.NumberOfBoys, boys)
	setInt(s.Values, field.NumberOfGirls, pupils-boys)
	s.Set(field.CensusDate, string(census))
	if s.kind.stage != private {
		setInt(s.Values, field.FreeSchoolMealsPupils, meals)
		s.Set(field.FreeSchoolMealsPercentage, strconv.FormatFloat(100*float64(meals)/float64(pupils), 'f', 1, 64))
	}
}
