package published

import (
	"cmp"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

const (
	// heldComparisons is how many pairs of days a node remembers, at a few megabytes each, so that their pages are quick.
	heldComparisons = 8
	// compareEffort is what a request is charged, in records, for comparing two days.
	compareEffort = 5000
)

// Between asks how establishments differ between two days.
type Between struct {
	// To may be empty, for the present.
	From, To register.Date
	// ByOwnDates goes by what the snapshot knows to have been so on each day, and not by what the register said then.
	ByOwnDates bool
	Filter     search.DifferenceFilter
	Directory  search.Directory
}

// Differences are those between two days, with a reader of each day.
type Differences struct {
	*search.Differences
	Before, After *Snapshot
}

// comparedDay is all that decides one side of a comparison.
type comparedDay struct {
	revision int
	openOn   register.Date
}

// Differences compares two days, and charges that to the request.
func (s *Snapshot) Differences(q Between) (*Differences, error) {
	today := register.Today(s.owner.config.Now())
	if q.From > cmp.Or(q.To, today) {
		return nil, fault.Invalid("from", "from is after to, which by default is today")
	}
	if err := cmp.Or(q.Filter.Check(), s.Spend(compareEffort)); err != nil {
		return nil, err
	}
	found := &Differences{Before: s, After: s}
	var before, after search.Side
	var err error
	if q.ByOwnDates {
		before.OpenOn, after.OpenOn = q.From, cmp.Or(q.To, today)
	} else if found.Before, found.After, err = s.ends(q.From, q.To); err != nil {
		return nil, err
	}
	if after.Index, err = found.After.Index(); err != nil {
		return nil, err
	}
	if before.Index, err = found.Before.Index(); err != nil {
		return nil, err
	}
	if found.After.revision == s.state.revision {
		s.DependOnEverything() // Any link may make a conversion.
	}
	comparison, err := found.After.compare(before, after, found.Before.revision)
	if err != nil {
		return nil, err
	}
	if found.Differences, err = comparison.Select(s.ctx, before, after, q.Filter, q.Directory); err != nil {
		return nil, err
	}
	return found, s.Spend(found.Effort)
}

// ends returns readers of what the register said at the end of two days, of which the second may be empty.
func (s *Snapshot) ends(from, to register.Date) (before, after *Snapshot, err error) {
	if before, err = s.AsOf(from.End()); err != nil || to == "" {
		return before, s, faultInPeriod(err, true)
	}
	after, err = s.AsOf(to.End())
	return before, after, faultInPeriod(err, false)
}

// compare is for the snapshot of the later side. A pair of days that the node does not hold waits for the client's turn.
func (s *Snapshot) compare(before, after search.Side, revisionBefore int) (*search.Comparison, error) {
	held, key := s.state.past.comparisons, [2]comparedDay{{revisionBefore, before.OpenOn}, {s.revision, after.OpenOn}}
	comparison, ok := held.GetIfPresent(key)
	if ok {
		return comparison, nil
	}
	err := s.owner.turns.run(s.ctx, s.owner.config.ClientOf(s.ctx), func() (err error) {
		if comparison, ok = held.GetIfPresent(key); ok {
			return nil
		}
		if comparison, err = search.Compare(before, after, s.linksAround); err == nil {
			held.Set(key, comparison)
		}
		return err
	})
	return comparison, err
}

// linksAround reads past the caches, as there may be more links than a request may be served.
func (s *Snapshot) linksAround(urns []int) (links []*register.Link, err error) {
	for _, end := range register.Links.Ends {
		selection := sharing.Selection{Table: register.Links, Revision: s.revision, By: end.Field, IDs: urns}
		err := sharing.Read(s.ctx, s.owner.config.Pool, selection, func(values register.Values) error {
			links = append(links, &register.Link{Row: register.Pack(register.Links, values, s.codes)})
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return links, nil
}
