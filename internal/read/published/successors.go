package published

import (
	"cmp"
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// CurrentSuccessors returns, by URN, the establishments that are not closed and that carry on from
// one. It follows the line through closed successors, and visits each once, as real links form cycles.
func (s *Snapshot) CurrentSuccessors(urn int) ([]*register.Establishment, error) {
	var current []*register.Establishment
	seen := map[int]bool{urn: true}
	for queue := []int{urn}; len(queue) > 0; queue = queue[1:] {
		next, err := s.successorURNs(queue[0])
		if err != nil {
			return nil, err
		}
		for _, successorURN := range next {
			if seen[successorURN] {
				continue
			}
			seen[successorURN] = true
			successor, err := s.Establishment(successorURN)
			if err != nil {
				return nil, err
			}
			if successor.IsClosed() {
				queue = append(queue, successorURN)
			} else {
				current = append(current, successor)
			}
		}
	}
	slices.SortFunc(current, func(a, b *register.Establishment) int { return cmp.Compare(a.URN, b.URN) })
	return current, nil
}

// successorURNs looks at both ends, because the link back is optional and either may be the only one.
func (s *Snapshot) successorURNs(urn int) ([]int, error) {
	from, err := s.LinksFrom(urn)
	if err != nil {
		return nil, err
	}
	to, err := s.LinksTo(urn)
	if err != nil {
		return nil, err
	}
	var successors []int
	for _, link := range from {
		if link.Direction() == register.DirectionSuccessor {
			successors = append(successors, link.LinkedURN)
		}
	}
	for _, link := range to {
		if link.Direction() == register.DirectionPredecessor {
			successors = append(successors, link.URN)
		}
	}
	return successors, nil
}
