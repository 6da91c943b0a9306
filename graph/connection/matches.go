package connection

import (
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// Match is the answer for one row of a list. It words reasons, and reads records, only if they are asked for.
type Match struct {
	*search.Outcome
	Snapshot *published.Snapshot
}

func candidates[Candidate any](m *Match, first int, wrap func(*search.Candidate) Candidate) ([]*Candidate, error) {
	if err := paging.CheckSize("first", first, search.MaxCandidates); err != nil {
		return nil, err
	}
	found := m.Outcome.Candidates[:min(first, len(m.Outcome.Candidates))]
	wrapped, list := make([]Candidate, len(found)), make([]*Candidate, len(found))
	for i := range found {
		wrapped[i] = wrap(&found[i])
		list[i] = &wrapped[i]
	}
	return list, nil
}

// EstablishmentMatch is the answer for one row of a list of schools.
type EstablishmentMatch struct{ Match }

// Candidates returns the best few.
func (m *EstablishmentMatch) Candidates(first int) ([]*EstablishmentCandidate, error) {
	return candidates(&m.Match, first, func(c *search.Candidate) EstablishmentCandidate { return EstablishmentCandidate{c, m.Snapshot} })
}

// EstablishmentCandidate is a school that a row may describe.
type EstablishmentCandidate struct {
	*search.Candidate
	snapshot *published.Snapshot
}

// Establishment reads the record.
func (c *EstablishmentCandidate) Establishment() (*register.Establishment, error) {
	return c.snapshot.Establishment(c.Key)
}

// GroupMatch is the answer for one row of a list of groups.
type GroupMatch struct{ Match }

// Candidates returns the best few.
func (m *GroupMatch) Candidates(first int) ([]*GroupCandidate, error) {
	return candidates(&m.Match, first, func(c *search.Candidate) GroupCandidate { return GroupCandidate{c, m.Snapshot} })
}

// GroupCandidate is a group that a row may describe.
type GroupCandidate struct {
	*search.Candidate
	snapshot *published.Snapshot
}

// Group reads the record.
func (c *GroupCandidate) Group() (*register.Group, error) { return c.snapshot.Group(c.Key) }
