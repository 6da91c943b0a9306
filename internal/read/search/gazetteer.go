package search

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// Town is a town, a village or a part of a city, as establishments' addresses place it.
type Town struct {
	Name string
	Point
	// Count is how many establishments, open or closed, have it in their address.
	Count int
}

// fewestInTown keeps out slips of the hand. Two may be no more than a school and its predecessor.
const fewestInTown = 3

// directionsLike is no place's own name, in any line of an address.
var directionsLike = regexp.MustCompile(`\d|^(off|near|nr) `)

// An address's locality is often the rest of its street. Its town is not, even if it is Chester-le-Street.
var streetLike = regexp.MustCompile(`^the \w+$|\b(road|rd|lane|street|avenue|way|drive|close|crescent|square|terrace|estate|house|campus|centre|school|site)$`)

// TownsEffort estimates the work of [Index.Towns].
func (x *Index) TownsEffort() int { return leastEffort + x.establishments.live.size()/4 }

// Towns returns the places that the register can put on a map, largest first.
func (x *Index) Towns() (towns []Town) {
	type mentions struct {
		spellings map[string]int
		positions []Point
		asTown    int
	}
	c, byName := &x.orEmpty().establishments, map[string]*mentions{}
	c.live.each(func(slot uint32) {
		record, f := c.record(slot), x.facts.at(slot)
		for _, field := range []*register.Field{establishment.Town, establishment.Locality} {
			spelling := record.Text(field)
			if !f.isPlaced || spelling == "" {
				continue
			}
			name := phrase(spelling)
			if byName[name] == nil {
				byName[name] = &mentions{spellings: map[string]int{}}
			}
			byName[name].spellings[spelling]++
			byName[name].positions = append(byName[name].positions, f.position)
			if field == establishment.Town {
				byName[name].asTown++
			}
		}
	})
	for name, m := range byName {
		if len(m.positions) < fewestInTown || directionsLike.MatchString(name) || m.asTown < fewestInTown && streetLike.MatchString(name) {
			continue
		}
		spelling := slices.MaxFunc(slices.Sorted(maps.Keys(m.spellings)), func(a, b string) int { return m.spellings[a] - m.spellings[b] })
		towns = appendNamesakes(towns, spelling, m.positions)
	}
	slices.SortFunc(towns, func(a, b Town) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Latitude, b.Latitude))
	})
	return towns
}

func appendNamesakes(towns []Town, name string, positions []Point) []Town {
	for len(positions) >= fewestInTown {
		centre, before := centreOfMost(positions), len(positions)
		positions = slices.DeleteFunc(positions, func(p Point) bool { return p.milesTo(centre) <= sameTownMiles })
		if before-len(positions) < fewestInTown {
			break
		}
		towns = append(towns, Town{name, centre, before - len(positions)})
	}
	return towns
}
