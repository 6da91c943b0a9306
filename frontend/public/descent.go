package public

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// relative is an establishment in a line of descent.
type relative struct {
	api.Relative

	// handover says when it made way, or took over.
	handover string
}

// descentOf returns an establishment's generations, oldest first, or nil if it stands alone.
func descentOf(e *api.Establishment) (generations [][]relative) {
	if len(e.Lineage) == 0 {
		return nil
	}
	// One that is reached by two paths is shown where it is nearest.
	steps := slices.Clone(e.Lineage)
	slices.SortStableFunc(steps, func(a, b api.Step) int { return cmp.Compare(a.Generation*a.Generation, b.Generation*b.Generation) })
	byGeneration, seen := map[int][]relative{0: {{Relative: e.Relative}}}, map[int]bool{}
	for _, step := range steps {
		far, verb := step.Successor, "Took over on "
		if step.Generation < 0 {
			far, verb = step.Predecessor, "Succeeded on "
		}
		if !seen[far.Urn] {
			seen[far.Urn] = true
			byGeneration[step.Generation] = append(byGeneration[step.Generation], relative{far, ui.If(step.Date == "", "", verb+ui.Date(step.Date))})
		}
	}
	for _, generation := range slices.Sorted(maps.Keys(byGeneration)) {
		generations = append(generations, byGeneration[generation])
	}
	return generations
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
