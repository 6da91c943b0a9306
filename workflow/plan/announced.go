package plan

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
)

// announced returns every plan that the register shows, in a fixed number of statements.
func announced(ctx context.Context, at *desk.Desk) ([]*Plan, error) {
	plans, err := ofEstablishments(ctx, at)
	if err != nil {
		return nil, err
	}
	groups, err := ofGroups(ctx, at)
	if err != nil {
		return nil, err
	}
	plans = append(plans, groups...)
	if err := addMemberships(ctx, at, plans); err != nil {
		return nil, err
	}
	moves, err := ofSpells(ctx, at, plans)
	return append(plans, moves...), err
}

func ofGroups(ctx context.Context, at *desk.Desk) (plans []*Plan, err error) {
	keys, err := at.Announced(ctx, register.Groups)
	if err != nil {
		return nil, err
	}
	records, err := at.Records.GetMany(ctx, register.Groups, keys)
	for _, key := range keys {
		add := func(role Role) {
			plans = append(plans, &Plan{Parts: []Part{{Role: role, Table: register.Groups, ID: key.ID, Values: records[key]}}})
		}
		isOpening := records[key].Get(group.Status) == register.GroupProposedToOpen
		if isOpening {
			add(Opens)
		}
		if !isOpening || records[key].Get(group.CloseDate) != "" {
			add(Closes)
		}
	}
	return plans, err
}

// event is one establishment's opening or closure or, with a date, a merger into it.
type event struct {
	role Role
	urn  int
	date string
}

// survey gathers the establishments' openings and closures into plans.
type survey struct {
	today   register.Date
	records map[register.Key]register.Values
	links   map[register.Key]register.Values
	// pasts and linkPasts hold only what tells whether a link is older than a closure.
	pasts, linkPasts map[register.Key]workflow.Past
	plans            map[event]*Plan
	// events lists those of each plan, which is in order of when it was first met.
	events map[*Plan][]event
	order  []*Plan
}

func ofEstablishments(ctx context.Context, at *desk.Desk) ([]*Plan, error) {
	keys, err := at.Announced(ctx, register.Establishments)
	if err != nil {
		return nil, err
	}
	s := &survey{today: at.Today, links: map[register.Key]register.Values{}, plans: map[event]*Plan{}, events: map[*Plan][]event{}}
	links, err := s.load(ctx, at, keys)
	if err != nil {
		return nil, err
	}
	if err := s.loadPasts(ctx, at); err != nil {
		return nil, err
	}
	successions, err := at.Successions(ctx, links)
	if err != nil {
		return nil, err
	}
	for _, key := range keys {
		if s.isOpening(key.ID) {
			s.planOf(event{role: Opens, urn: key.ID})
		}
		if s.isClosing(key.ID) {
			s.planOf(event{role: Closes, urn: key.ID})
		}
	}
	for _, succession := range successions {
		s.follow(succession.PredecessorURN, succession.SuccessorURN)
	}
	for _, l := range links {
		s.noteOtherLink(register.Links.KeyOf(l.Values()))
	}
	return slices.DeleteFunc(s.order, func(p *Plan) bool { return s.events[p] == nil }), nil
}

// load reads the establishments, their links in both directions, and those at the other ends.
func (s *survey) load(ctx context.Context, at *desk.Desk, keys []register.Key) (links []*register.Link, err error) {
	urns, ends := make([]int, len(keys)), slices.Clone(keys)
	for i, key := range keys {
		urns[i] = key.ID
	}
	for _, end := range []*register.Field{link.URN, link.LinkedURN} {
		found, err := at.Records.Naming(ctx, end, urns...)
		if err != nil {
			return nil, err
		}
		for _, values := range found {
			if key := register.Links.KeyOf(values); s.links[key] == nil {
				s.links[key], links = values, append(links, register.NewLink(values, at.Codes))
				ends = append(ends, register.Key{ID: key.ID}, register.Key{ID: key.Other})
			}
		}
	}
	slices.SortFunc(ends, register.Key.Compare)
	s.records, err = at.Records.GetMany(ctx, register.Establishments, slices.Compact(ends))
	return links, err
}

func (s *survey) get(urn int, field *register.Field) string {
	return s.records[register.Key{ID: urn}].Get(field)
}

func (s *survey) isOpening(urn int) bool {
	return s.get(urn, establishment.Status) == register.StatusProposedToOpen
}

func (s *survey) isClosing(urn int) bool {
	status := s.get(urn, establishment.Status)
	return status == register.StatusProposedToClose ||
		(status == register.StatusOpen || s.isOpening(urn)) && s.get(urn, establishment.CloseDate) > string(s.today)
}

// closedOnTheEve is true for one day, as an establishment that makes way closes the day before its successor opens.
// It stays true if an official file then leaves the successor as proposed.
func (s *survey) closedOnTheEve(predecessor, successor int) bool {
	opens := register.Date(s.get(successor, establishment.OpenDate))
	return opens != "" && s.get(predecessor, establishment.Status) == register.StatusClosed &&
		s.get(predecessor, establishment.CloseDate) == string(opens.AddDate(0, 0, -1))
}

func (s *survey) planOf(e event) *Plan {
	if s.plans[e] == nil {
		p := &Plan{Parts: []Part{{Role: e.role, Table: register.Establishments, ID: e.urn, Values: s.records[register.Key{ID: e.urn}]}}}
		s.plans[e], s.events[p], s.order = p, []event{e}, append(s.order, p)
	}
	return s.plans[e]
}

// unite makes one plan of two events' plans.
func (s *survey) unite(a, b event) *Plan {
	kept, gone := s.planOf(a), s.planOf(b)
	if kept == gone {
		return kept
	}
	kept.Parts, kept.links = append(kept.Parts, gone.Parts...), append(kept.links, gone.links...)
	for _, e := range s.events[gone] {
		s.plans[e], s.events[kept] = kept, append(s.events[kept], e)
	}
	delete(s.events, gone)
	return kept
}

// follow puts a succession in its plan, if it is yet to happen.
func (s *survey) follow(predecessor, successor int) {
	var between []register.Values
	for _, key := range []register.Key{{ID: successor, Other: predecessor}, {ID: predecessor, Other: successor}} {
		if s.links[key] != nil {
			between = append(between, s.links[key])
		}
	}
	var p *Plan
	closure, closes := event{role: Closes, urn: predecessor}, s.get(predecessor, establishment.CloseDate)
	switch {
	case s.isOpening(successor) && (s.isClosing(predecessor) || s.closedOnTheEve(predecessor, successor)):
		p = s.unite(event{role: Opens, urn: successor}, closure)
	case !s.isClosing(predecessor) || !register.IsOpenStatus(s.get(successor, establishment.Status)) || s.isPast(between, predecessor):
		return
	case slices.ContainsFunc(between, isPlainSuccession):
		p = s.planOf(closure)
	default:
		p = s.unite(event{Continues, successor, closes}, closure)
	}
	p.links = append(p.links, between...)
}

func isPlainSuccession(l register.Values) bool {
	return l.Get(link.Type) == register.LinkPredecessor || l.Get(link.Type) == register.LinkSuccessor
}

func (s *survey) noteOtherLink(key register.Key) {
	isIt := func(l register.Values) bool { return register.Links.KeyOf(l) == key }
	for _, urn := range []int{key.ID, key.Other} {
		if p := s.plans[event{role: Opens, urn: urn}]; p != nil && !slices.ContainsFunc(p.links, isIt) && !slices.ContainsFunc(p.otherLinks, isIt) {
			p.otherLinks = append(p.otherLinks, s.links[key])
		}
	}
}
