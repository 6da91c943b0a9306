package public

import (
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// descentOf returns an establishment's generations, oldest first, or nil if it stands alone.
func descentOf(e *api.Establishment) [][]api.Relative {
	seen := map[int]bool{e.Urn: true}
	before := generations(e, api.LinkDirectionPredecessor, api.LinkDirectionSuccessor, seen)
	after := generations(e, api.LinkDirectionSuccessor, api.LinkDirectionPredecessor, seen)
	if len(before)+len(after) == 0 {
		return nil
	}
	slices.Reverse(before)
	return slices.Concat(before, [][]api.Relative{{e.Relative}}, after)
}

// generations walks in one direction, nearest first. A link back is optional, so others' links count too.
func generations(e *api.Establishment, direction, opposite api.LinkDirection, seen map[int]bool) [][]api.Relative {
	var nearest []api.Kin
	for _, link := range e.Links {
		if link.Direction == direction {
			nearest = append(nearest, link.Establishment)
		}
	}
	for _, link := range e.IncomingLinks {
		if link.Direction == opposite {
			nearest = append(nearest, link.From)
		}
	}

	levels := make([][]api.Relative, 3)
	for _, kin := range nearest {
		levels[0] = append(levels[0], kin.Relative)
		for _, second := range kin.Links {
			if second.Direction != direction {
				continue
			}
			levels[1] = append(levels[1], second.Establishment.Relative)
			for _, third := range second.Establishment.Links {
				if third.Direction == direction {
					levels[2] = append(levels[2], third.Establishment)
				}
			}
		}
	}
	for i := range levels {
		levels[i] = slices.DeleteFunc(levels[i], func(relative api.Relative) bool {
			repeated := seen[relative.Urn]
			seen[relative.Urn] = true
			return repeated
		})
	}
	return slices.DeleteFunc(levels, func(level []api.Relative) bool { return len(level) == 0 })
}

// otherLinks returns the links that are no matter of descent.
func otherLinks(e *api.Establishment) (rows []ui.Row) {
	for _, link := range e.Links {
		if link.Direction == api.LinkDirectionOther {
			to := link.Establishment
			rows = append(rows, ui.Row{Key: ui.If(link.Type.Name == "", "Linked to", link.Type.Name), Value: to.Name, URL: ui.EstablishmentPath(to.Urn)})
		}
	}
	return rows
}
