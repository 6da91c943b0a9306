package search

import (
	"cmp"
	"slices"
)

// locateTown places a town at the centre of its establishments. Further names, such as a county's, choose among namesakes.
func (x *Index) locateTown(text string) (*Origin, error) {
	const argument = "filter.near.town"
	if err := checkText(argument, text); err != nil {
		return nil, err
	}
	q := &inquiry{index: x, corpus: &x.establishments}
	x.newMatcher(q.corpus).readAddress(q, text, isTownCell)
	if len(q.where.towns) > 0 {
		if positions := x.positionsIn(q.where.towns); len(positions) > 0 {
			return &Origin{centreOfMost(positions), PrecisionTown}, nil
		}
	}
	return nil, unknownPlace(argument, "no establishment with a known position is in a town called %q", text)
}

// positionsIn returns those of the establishments in the first of some places and, as far as any are, in the others.
func (x *Index) positionsIn(places []*namedPlace) []Point {
	c, town := &x.establishments, places[0]
	// An authority is wider than the town that it is named after, and a post town than the village.
	slots := x.towns.of(town.area.name).appendTo(nil)
	if len(slots) == 0 {
		slots = posting{many: slices.DeleteFunc(slices.Concat(town.area.slots, town.mentions[:]), posting.isEmpty).bitmap()}.appendTo(nil)
	}
	for i, place := range places {
		within := slices.DeleteFunc(slices.Clone(slots), func(slot uint32) bool {
			return !x.facts.at(slot).isPlaced || !place.holds(slot, &c.portraits.at(slot).address)
		})
		if len(within) > 0 || i == 0 {
			slots = within
		}
	}
	positions := make([]Point, len(slots))
	for i, slot := range slots {
		positions[i] = x.facts.at(slot).position
	}
	return positions
}

// centreOfMost returns the centre of the thickest cluster of positions, so that neither a namesake nor a slip draws it away.
func centreOfMost(positions []Point) Point {
	const townMiles = 12
	counts := map[string]int{}
	for _, p := range positions {
		counts[cellName(cellOf(p))]++
	}
	thickest := slices.MaxFunc(positions, func(a, b Point) int {
		return cmp.Or(counts[cellName(cellOf(a))]-counts[cellName(cellOf(b))], cmp.Compare(a.Latitude, b.Latitude), cmp.Compare(a.Longitude, b.Longitude))
	})
	meanAround := func(centre Point) Point {
		var mean meanPoint
		for _, p := range positions {
			if p.milesTo(centre) <= townMiles {
				mean.add(p)
			}
		}
		return mean.point()
	}
	return meanAround(meanAround(thickest))
}
