package search

import (
	"context"
	"math"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/base/fault"
)

// DefaultMiles is the radius of a [Circle] that states none, and MaxMiles the largest.
const (
	DefaultMiles = 3
	MaxMiles     = 25_000
)

const (
	earthRadiusMiles = 3958.7613
	radian           = math.Pi / 180
)

// Point is a position in WGS 84 degrees.
type Point struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

// milesTo returns the great-circle distance.
func (p Point) milesTo(q Point) float64 {
	north, east := math.Sin((q.Latitude-p.Latitude)*radian/2), math.Sin((q.Longitude-p.Longitude)*radian/2)
	haversine := north*north + math.Cos(p.Latitude*radian)*math.Cos(q.Latitude*radian)*east*east
	return 2 * earthRadiusMiles * math.Asin(math.Sqrt(min(1, haversine)))
}

// Circle is the area around a point, a postcode or a town.
type Circle struct {
	Latitude  *float64 `json:"latitude,omitempty"`
	Longitude *float64 `json:"longitude,omitempty"`
	Postcode  *string  `json:"postcode,omitempty"`
	Town      *string  `json:"town,omitempty"`
	Miles     *float64 `json:"miles,omitempty"`
}

func (c *Circle) radius() float64 {
	if c.Miles == nil {
		return DefaultMiles
	}
	return *c.Miles
}

func (x *Index) originOf(ctx context.Context, directory Directory, c *Circle) (*Origin, error) {
	if miles := c.radius(); !(miles > 0 && miles <= MaxMiles) {
		return nil, fault.OutOfRange(miles > MaxMiles, "filter.near.miles", "filter.near.miles must be above 0 and at most %d", MaxMiles)
	}
	switch hasDegrees := c.Latitude != nil || c.Longitude != nil; {
	case c.Postcode != nil && c.Town == nil && !hasDegrees:
		return x.locate(ctx, directory, *c.Postcode)
	case c.Town != nil && c.Postcode == nil && !hasDegrees:
		return x.locateTown(*c.Town)
	case c.Postcode != nil || c.Town != nil || c.Latitude == nil || c.Longitude == nil:
		return nil, fault.Invalid("filter.near", "filter.near takes a latitude and a longitude, or a postcode, or a town")
	}
	err := firstError(checkDegrees("filter.near.latitude", *c.Latitude, 90), checkDegrees("filter.near.longitude", *c.Longitude, 180))
	return &Origin{Point{*c.Latitude, *c.Longitude}, PrecisionPoint}, err
}

func checkDegrees(argument string, degrees, limit float64) error {
	if math.Abs(degrees) <= limit {
		return nil
	}
	return fault.Invalid(argument, "%s must be between %g and %g, not %g", argument, -limit, limit, degrees)
}

// Box is the area between two latitudes and two longitudes, edges included.
type Box struct {
	South float64 `json:"south"`
	West  float64 `json:"west"`
	North float64 `json:"north"`
	East  float64 `json:"east"`
}

func (b *Box) check() error {
	if b == nil {
		return nil
	}
	err := firstError(
		checkDegrees("filter.within.south", b.South, 90), checkDegrees("filter.within.north", b.North, 90),
		checkDegrees("filter.within.west", b.West, 180), checkDegrees("filter.within.east", b.East, 180))
	if err == nil && (b.South > b.North || b.West > b.East) {
		return fault.Invalid("filter.within", "filter.within: south must not exceed north, nor west exceed east")
	}
	return err
}

func (b *Box) contains(p Point) bool {
	return b.South <= p.Latitude && p.Latitude <= b.North && b.West <= p.Longitude && p.Longitude <= b.East
}

// boxAround returns a box that holds the whole of a circle.
func boxAround(centre Point, miles float64) Box {
	degrees := miles/earthRadiusMiles/radian + 1e-9
	box := Box{South: centre.Latitude - degrees, North: centre.Latitude + degrees, West: -180, East: 180}
	if furthest := max(-box.South, box.North); furthest < 90 {
		if width := degrees / math.Cos(furthest*radian); width < 90 {
			box.West, box.East = centre.Longitude-width, centre.Longitude+width
		}
	}
	return box
}

// Establishments are indexed by the cell that they are in. The cells reach past the National Grid
// on every side, and a position beyond them counts as in the nearest.
const (
	cellsPerDegree = 6
	cellsAcross    = 96
	cellsSouth     = 48
	cellsWest      = -11
)

func cellOf(p Point) (north, east byte) {
	index := func(degrees float64) byte { return byte(min(max(degrees*cellsPerDegree, 0), cellsAcross-1)) }
	return index(p.Latitude - cellsSouth), index(p.Longitude - cellsWest)
}

func cellName(north, east byte) string { return string([]byte{north, east}) }

// inCellsOf returns the establishments that may be in a box.
func (x *Index) inCellsOf(box Box) *roaring.Bitmap {
	south, west := cellOf(Point{box.South, box.West})
	north, east := cellOf(Point{box.North, box.East})
	var found union
	for row := south; row <= north; row++ {
		for column := west; column <= east; column++ {
			found.add(x.cells.of(cellName(row, column)))
		}
	}
	return found.bitmap()
}

// centreOf returns the mean position of those establishments that have one.
func (x *Index) centreOf(slots *roaring.Bitmap) (Point, bool) {
	var mean meanPoint
	each(slots, func(slot uint32) {
		if f := x.facts.at(slot); f.isPlaced {
			mean.add(f.position)
		}
	})
	return mean.point(), mean.count > 0
}

// meanPoint sums whole billionths of a degree, so that the mean does not depend on the order of
// slots, which differs between nodes.
type meanPoint struct{ latitude, longitude, count int64 }

func (m *meanPoint) add(p Point) {
	m.latitude += int64(p.Latitude * 1e9)
	m.longitude += int64(p.Longitude * 1e9)
	m.count++
}

func (m *meanPoint) point() Point {
	divisor := float64(max(1, m.count)) * 1e9
	return Point{float64(m.latitude) / divisor, float64(m.longitude) / divisor}
}
