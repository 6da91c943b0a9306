package search

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxMapPoints is the most points that a map may ask for.
const MaxMapPoints = 2000

// Map places matching establishments.
type Map struct {
	Points []MapPoint
	// Bounds holds every establishment that has a position. It is nil if none has.
	Bounds *Box
	// IsClustered is true if there were too many establishments for each to have its own point.
	IsClustered   bool
	UnplacedCount int
}

// MapPoint is one establishment, or the centre of a cluster.
type MapPoint struct {
	Point
	Count  int
	Bounds Box
	// URN, Name, Phase and IsOpen are set for a single establishment, the last only if its status is known.
	URN    *int
	Name   *string
	IsOpen *bool
	Phase  *register.Code
}

// placed is an establishment with the path to it through ever smaller halves of the map.
type placed struct {
	path uint32
	slot uint32
}

// Map returns the positions of all the matches, which must be establishments, as at most limit points.
func (m *Matches) Map(limit int) (*Map, error) {
	if limit < 1 || limit > MaxMapPoints {
		return nil, fault.OutOfRange(limit > 0, "maxPoints", "maxPoints must be between 1 and %d", MaxMapPoints)
	}
	all := make([]placed, 0, m.Count())
	each(m.slots, func(slot uint32) {
		if f := m.index.facts.at(slot); f.isPlaced {
			all = append(all, placed{pathTo(f.position), slot})
		}
	})
	slices.SortFunc(all, func(a, b placed) int {
		if a.path != b.path {
			return cmp.Compare(a.path, b.path)
		}
		return cmp.Compare(m.corpus.rows.at(a.slot).key, m.corpus.rows.at(b.slot).key)
	})

	result := &Map{IsClustered: len(all) > limit, UnplacedCount: m.Count() - len(all)}
	if len(all) > 0 {
		result.Bounds = new(m.pointOf(all).Bounds)
	}
	depth := deepestWithin(all, limit)
	for len(all) > 0 {
		size := 1
		for result.IsClustered && size < len(all) && sharedSteps(all[0], all[size]) >= depth {
			size++
		}
		result.Points, all = append(result.Points, m.pointOf(all[:size])), all[size:]
	}
	return result, nil
}

// pathTo interleaves 16 bits of each coordinate. The halves are fixed, so clusters stay put as a map
// is panned, and their sides are in a ratio that makes them square in England.
func pathTo(p Point) (path uint32) {
	step := func(degrees, span float64) uint32 { return uint32(min(max(degrees/span, 0), 1) * 0xffff) }
	north, east := step(p.Latitude-cellsSouth, 16), step(p.Longitude-cellsWest, 26)
	for bit := 15; bit >= 0; bit-- {
		path = path<<2 | north>>bit&1<<1 | east>>bit&1
	}
	return path
}

func sharedSteps(a, b placed) int { return bits.LeadingZeros32(a.path ^ b.path) }

// deepestWithin returns how often the map can be halved before more than limit parts are occupied.
func deepestWithin(sorted []placed, limit int) int {
	var partings [33]int
	for i := 1; i < len(sorted); i++ {
		partings[sharedSteps(sorted[i-1], sorted[i])]++
	}
	occupied := 1
	for depth := range 32 {
		if occupied += partings[depth]; occupied > limit {
			return depth
		}
	}
	return 32
}

func (m *Matches) pointOf(cluster []placed) MapPoint {
	first := m.index.facts.at(cluster[0].slot).position
	point := MapPoint{Point: first, Count: len(cluster), Bounds: Box{first.Latitude, first.Longitude, first.Latitude, first.Longitude}}
	if len(cluster) == 1 {
		row := m.corpus.rows.at(cluster[0].slot)
		point.URN, point.Name = new(int(row.key)), new(m.corpus.record(cluster[0].slot).Text(establishment.Name))
		if !m.corpus.record(cluster[0].slot).IsNull(establishment.Status) {
			point.IsOpen = new(m.corpus.open.contains(cluster[0].slot))
		}
		point.Phase = m.corpus.record(cluster[0].slot).Code(establishment.Phase)
		return point
	}
	var mean meanPoint
	for _, member := range cluster {
		p, b := m.index.facts.at(member.slot).position, point.Bounds
		mean.add(p)
		point.Bounds = Box{min(b.South, p.Latitude), min(b.West, p.Longitude), max(b.North, p.Latitude), max(b.East, p.Longitude)}
	}
	point.Point = mean.point()
	return point
}
