// Package osgrid converts Ordnance Survey National Grid references to latitude and longitude.
// The method and constants are those of Ordnance Survey's "A Guide to Coordinate Systems in Great Britain".
package osgrid

import "math"

const (
	degree    = math.Pi / 180
	arcSecond = degree / 3600
)

// ellipsoid is a model of the Earth, by its semi-axes in metres.
type ellipsoid struct{ a, b float64 }

var (
	airy1830 = ellipsoid{6377563.396, 6356256.909}
	wgs84    = ellipsoid{6378137, 6356752.3141}
)

// The National Grid's transverse Mercator projection.
const (
	scale          = 0.9996012717
	originLat      = 49 * degree
	originLon      = -2 * degree
	originEasting  = 400_000
	originNorthing = -100_000
)

// ToWGS84 returns the position of a grid reference in degrees, to within about 5 metres in Great Britain.
func ToWGS84(easting, northing int) (lat, lon float64) {
	lat, lon = wgs84.geodetic(helmert(airy1830.cartesian(unproject(float64(easting), float64(northing)))))
	return lat / degree, lon / degree
}

// unproject returns OSGB36 latitude and longitude in radians.
func unproject(easting, northing float64) (lat, lon float64) {
	lat = originLat
	for range 5 { // Each round gains more than two digits.
		lat += (northing - originNorthing - meridianArc(lat)) / (airy1830.a * scale)
	}
	sin, cos := math.Sincos(lat)
	e2 := airy1830.eccentricity2()
	nu := scale * airy1830.radius(sin)
	ratio := (1 - e2*sin*sin) / (1 - e2) // of the two radii of curvature
	tan := sin / cos
	t2 := tan * tan
	x := (easting - originEasting) / nu
	x2 := x * x

	lat -= tan * ratio * x2 * (1.0/2 - x2*((5+3*t2+(ratio-1)*(1-9*t2))/24-x2*(61+t2*(90+45*t2))/720))
	lon = originLon + x/cos*(1-x2*((ratio+2*t2)/6-x2*((5+t2*(28+24*t2))/120-x2*(61+t2*(662+t2*(1320+720*t2)))/5040)))
	return lat, lon
}

// meridianArc is the distance on the grid from the origin's latitude to lat.
func meridianArc(lat float64) float64 {
	n := (airy1830.a - airy1830.b) / (airy1830.a + airy1830.b)
	n2, n3 := n*n, n*n*n
	diff, sum := lat-originLat, lat+originLat
	return airy1830.b * scale * ((1+n+1.25*(n2+n3))*diff -
		(3*n+3*n2+21.0/8*n3)*math.Sin(diff)*math.Cos(sum) +
		15.0/8*(n2+n3)*math.Sin(2*diff)*math.Cos(2*sum) -
		35.0/24*n3*math.Sin(3*diff)*math.Cos(3*sum))
}

// helmert moves a point from the OSGB36 datum to WGS84.
func helmert(x, y, z float64) (float64, float64, float64) {
	const (
		tx, ty, tz = 446.448, -125.157, 542.060
		rx, ry, rz = 0.1502 * arcSecond, 0.2470 * arcSecond, 0.8421 * arcSecond
		s          = 1 - 20.4894e-6
	)
	return tx + s*x - rz*y + ry*z, ty + rz*x + s*y - rx*z, tz - ry*x + rx*y + s*z
}

func (e ellipsoid) eccentricity2() float64 { return 1 - e.b*e.b/(e.a*e.a) }

// radius is the east-west radius of curvature at a latitude.
func (e ellipsoid) radius(sinLat float64) float64 {
	return e.a / math.Sqrt(1-e.eccentricity2()*sinLat*sinLat)
}

func (e ellipsoid) cartesian(lat, lon float64) (x, y, z float64) {
	sin, cos := math.Sincos(lat)
	nu := e.radius(sin)
	return nu * cos * math.Cos(lon), nu * cos * math.Sin(lon), (1 - e.eccentricity2()) * nu * sin
}

func (e ellipsoid) geodetic(x, y, z float64) (lat, lon float64) {
	p, e2 := math.Hypot(x, y), e.eccentricity2()
	lat = math.Atan2(z, p*(1-e2)) // Exact on the surface; one more round allows for height.
	sin := math.Sin(lat)
	return math.Atan2(z+e2*e.radius(sin)*sin, p), math.Atan2(y, x)
}
