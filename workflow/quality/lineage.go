package quality

// lineage holds each establishment's successors.
type lineage map[int32][]int32

// components names each establishment's strongly connected component, by Tarjan's algorithm. A link lies
// on a circle exactly when its ends share one.
func (l lineage) components() map[int32]int32 {
	component, order := map[int32]int32{}, map[int32]int{}
	var open []int32
	var visit func(int32) int
	visit = func(urn int32) (earliest int) {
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
