package quality

import "github.com/gias-register/gias/internal/register"

// circularLinks returns the links of the successions that lie on a circle.
func circularLinks(successions []register.Succession) map[*register.Link]bool {
	line := lineage{}
	for _, s := range successions {
		line[s.PredecessorURN] = append(line[s.PredecessorURN], s.SuccessorURN)
	}
	components, circular := line.components(), map[*register.Link]bool{}
	for _, s := range successions {
		if components[s.PredecessorURN] == components[s.SuccessorURN] {
			for _, link := range s.Links {
				circular[link] = true
			}
		}
	}
	return circular
}

// lineage holds each establishment's successors.
type lineage map[int][]int

// components names each establishment's strongly connected component, by Tarjan's algorithm. A link lies
// on a circle exactly when its ends share one.
func (l lineage) components() map[int]int {
	component, order := map[int]int{}, map[int]int{}
	var open []int
	var visit func(int) int
	visit = func(urn int) (earliest int) {
		earliest, height := len(order)+1, len(open)
		order[urn], open = earliest, append(open, urn)
		for _, next := range l[urn] {
			if order[next] == 0 {
				earliest = min(earliest, visit(next))
			} else if component[next] == 0 {
				earliest = min(earliest, order[next])
			}
		}
		if earliest == order[urn] {
			for _, member := range open[height:] {
				component[member] = urn
			}
			open = open[:height]
		}
		return earliest
	}
	for urn := range l {
		if order[urn] == 0 {
			visit(urn)
		}
	}
	return component
}
