package register

import "slices"

// mergerNames begin the names of the types of link that tell of one establishment taking in another, but
// not which did. Official data has them at either end, and often at both.
var mergerNames = []string{"Result of Amalgamation", "Merged", "Closure", "Expansion"}

// Succession is one establishment's carrying on from another.
type Succession struct {
	PredecessorURN, SuccessorURN int
	// Links are those that say so: one from either end, or both.
	Links []*Link
	// IsInferred is true if the direction comes from dates, as no link's type gives one.
	IsInferred bool
}

// Successions returns the successions that links tell of, each once. The links must include every one between
// the establishments in question, as either end may hold the only one. It calls read, which may give nil for
// an establishment, at most once, and only if dates have to decide.
func Successions(links []*Link, read func(urns []int) ([]*Establishment, error)) ([]Succession, error) {
	var found successions
	var mergers []*Link
	var ends []int
	for _, link := range links {
		switch direction := directionOf(link.Type()); {
		case link.URN() == link.LinkedURN():
		case direction == DirectionSuccessor:
			found.add(link.URN(), link.LinkedURN(), link, false)
		case direction == DirectionPredecessor:
			found.add(link.LinkedURN(), link.URN(), link, false)
		case link.TellsOfMerger():
			mergers, ends = append(mergers, link), append(ends, link.URN(), link.LinkedURN())
		}
	}
	if len(mergers) == 0 {
		return found.list, nil
	}
	establishments, err := read(ends)
	if err != nil {
		return nil, err
	}
	for i, link := range mergers {
		before, after := establishments[2*i], establishments[2*i+1]
		if !madeWay(before, after, link.EstablishedDate()) {
			before, after = after, before
		}
		// A type that names the direction outranks the dates.
		if madeWay(before, after, link.EstablishedDate()) && !found.has(after.URN(), before.URN()) {
			found.add(before.URN(), after.URN(), link, true)
		}
	}
	return found.list, nil
}

// successions gathers links by the succession that they tell of.
type successions struct {
	list   []Succession
	places map[Key]int
}

func (s *successions) has(predecessor, successor int) bool {
	_, ok := s.places[Key{ID: predecessor, Other: successor}]
	return ok
}

func (s *successions) add(predecessor, successor int, link *Link, isInferred bool) {
	key := Key{ID: predecessor, Other: successor}
	if !s.has(predecessor, successor) {
		if s.places == nil {
			s.places = map[Key]int{}
		}
		s.places[key] = len(s.list)
		s.list = append(s.list, Succession{PredecessorURN: predecessor, SuccessorURN: successor, IsInferred: isInferred})
	}
	succession := &s.list[s.places[key]]
	succession.Links = append(succession.Links, link)
}

// TellsOfMerger reports whether the link is of a type whose direction only dates can give.
func (r *Link) TellsOfMerger() bool {
	return slices.ContainsFunc(mergerNames, func(name string) bool { return nameBegins(r.Type(), name) })
}

// madeWay reports whether the dates bear out that one establishment closed and the other carried on.
// Links are often dated by the school year, or by when they were entered, so they may be a year out.
func madeWay(before, after *Establishment, linked *Date) bool {
	if before == nil || after == nil || !before.isEnding() || before.CloseDate() == nil {
		return false
	}
	closed := *before.CloseDate()
	earliest, latest := closed.AddDate(-1, 0, 0), closed.AddDate(1, 0, 0)
	// Two that close together may be dated either side of midnight: 31 August, and 1 September.
	outlived := !after.isEnding() || after.CloseDate() != nil && *after.CloseDate() > closed.AddDate(0, 0, 1)
	return outlived && (after.OpenDate() == nil || *after.OpenDate() <= latest) && (linked == nil || earliest <= *linked && *linked <= latest)
}

func (r *Establishment) isEnding() bool {
	return r.IsClosed() || formatCode(r.Status()) == StatusProposedToClose
}

// DirectionBy says what the linked establishment is to the link's own, given the successions of either.
func (r *Link) DirectionBy(known []Succession) LinkDirection {
	for _, succession := range known {
		switch {
		case !slices.ContainsFunc(succession.Links, func(l *Link) bool { return l.URN() == r.URN() && l.LinkedURN() == r.LinkedURN() }):
		case succession.PredecessorURN == r.URN():
			return DirectionSuccessor
		default:
			return DirectionPredecessor
		}
	}
	return directionOf(r.Type())
}

// LineageStep is a succession on the way to an establishment, or onward from it.
type LineageStep struct {
	Predecessor, Successor *Establishment
	Date                   *Date
	Links                  []*Link
	IsInferred             bool
	// Generation is -1 for a step to the establishment, -2 for one before that, 1 for a step from it, and so on.
	Generation int
}

// Step dates a succession between its two establishments. Their links may disagree, and the successor's
// tells when it took over, where the predecessor's often repeats its last day.
func (s Succession) Step(predecessor, successor *Establishment, generation int) *LineageStep {
	step := &LineageStep{Predecessor: predecessor, Successor: successor, Links: s.Links, IsInferred: s.IsInferred, Generation: generation}
	for _, link := range s.Links {
		if link.EstablishedDate() != nil && (step.Date == nil || link.URN() == s.SuccessorURN) {
			step.Date = link.EstablishedDate()
		}
	}
	switch {
	case step.Date != nil:
	case predecessor.CloseDate() == nil, successor.OpenDate() != nil && *successor.OpenDate() >= *predecessor.CloseDate():
		step.Date = successor.OpenDate()
	default:
		step.Date = new(predecessor.CloseDate().AddDate(0, 0, 1))
	}
	return step
}
