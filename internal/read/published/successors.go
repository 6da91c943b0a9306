package published

import (
	"cmp"
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// The ways to walk a line of succession, as the sign of a step's generation.
const (
	backwards = -1
	forwards  = 1
)

// CurrentSuccessors returns, by URN, the establishments that are not closed and that carry on from
// one. It follows the line through closed successors.
func (s *Snapshot) CurrentSuccessors(e *register.Establishment) ([]*register.Establishment, error) {
	_, reached, err := s.walk(e, forwards, (*register.Establishment).IsClosed)
	current := slices.DeleteFunc(reached, (*register.Establishment).IsClosed)
	slices.SortFunc(current, func(a, b *register.Establishment) int { return cmp.Compare(a.URN(), b.URN()) })
	return current, err
}

// Predecessors returns all the establishments that one carries on from, nearest first.
func (s *Snapshot) Predecessors(e *register.Establishment) ([]*register.Establishment, error) {
	_, reached, err := s.walk(e, backwards, everyOne)
	return reached, err
}

// Lineage returns the successions that lead to an establishment and on from it, earliest generation first.
func (s *Snapshot) Lineage(e *register.Establishment) ([]*register.LineageStep, error) {
	steps, _, err := s.walk(e, backwards, everyOne)
	if err != nil {
		return nil, err
	}
	onward, _, err := s.walk(e, forwards, everyOne)
	// A step on a circle is met both ways.
	met := map[[2]int]bool{}
	steps = slices.DeleteFunc(append(steps, onward...), func(step *register.LineageStep) bool {
		ends := [2]int{step.Predecessor.URN(), step.Successor.URN()}
		repeated := met[ends]
		met[ends] = true
		return repeated
	})
	slices.SortStableFunc(steps, func(a, b *register.LineageStep) int { return cmp.Compare(a.Generation, b.Generation) })
	return steps, err
}

// Direction says whether the establishment that a link is to came before its own, or after.
func (s *Snapshot) Direction(link *register.Link) (register.LinkDirection, error) {
	if !link.TellsOfMerger() {
		return link.DirectionBy(nil), nil
	}
	successions, err := s.successions(link.URN())
	return link.DirectionBy(successions), err
}

func everyOne(*register.Establishment) bool { return true }

// walk follows successions one way, nearest first, and on through the establishments that pass a test.
// It visits each once, and never returns to the start, as real links form circles.
func (s *Snapshot) walk(
	start *register.Establishment, way int, passes func(*register.Establishment) bool,
) (steps []*register.LineageStep, reached []*register.Establishment, err error) {
	generations := map[int]int{start.URN(): 0}
	for queue := []*register.Establishment{start}; len(queue) > 0; queue = queue[1:] {
		near := queue[0]
		successions, err := s.successions(near.URN())
		if err != nil {
			return nil, nil, err
		}
		for _, succession := range successions {
			_, farURN := facing(way, succession.PredecessorURN, succession.SuccessorURN)
			if farURN == near.URN() || farURN == start.URN() {
				continue
			}
			far, err := s.Establishment(farURN)
			if err != nil {
				return nil, nil, err
			}
			generation := generations[near.URN()] + way
			predecessor, successor := facing(way, near, far)
			steps = append(steps, succession.Step(predecessor, successor, generation))
			if _, seen := generations[farURN]; seen {
				continue
			}
			generations[farURN], reached = generation, append(reached, far)
			if passes(far) {
				queue = append(queue, far)
			}
		}
	}
	return steps, reached, nil
}

// facing swaps a pair for a walk backwards.
func facing[T any](way int, a, b T) (first, second T) {
	if way == backwards {
		return b, a
	}
	return a, b
}

// successions returns those that an establishment is at either end of.
func (s *Snapshot) successions(urn int) ([]register.Succession, error) {
	from, err := s.LinksFrom(urn)
	if err != nil {
		return nil, err
	}
	to, err := s.LinksTo(urn)
	if err != nil {
		return nil, err
	}
	return register.Successions(slices.Concat(from, to), s.Establishments)
}
