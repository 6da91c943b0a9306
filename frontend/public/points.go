package public

import (
	"math"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// point is a place on a map: one establishment, or a cluster of them within bounds.
type point struct {
	At       [2]float64    `json:"at"`
	Name     string        `json:"name,omitzero"`
	URL      string        `json:"url,omitzero"`
	IsClosed bool          `json:"isClosed,omitzero"`
	Count    int           `json:"count,omitzero"`
	Bounds   [2][2]float64 `json:"bounds,omitzero"`
}

// position keeps five decimal places, which is about a metre.
func position(latitude, longitude float64) [2]float64 {
	return [2]float64{math.Round(latitude*1e5) / 1e5, math.Round(longitude*1e5) / 1e5}
}

func pointAt(at api.Position, urn int, name string, isNotOpen bool) point {
	return point{At: position(at.Latitude, at.Longitude), Name: name, URL: ui.EstablishmentPath(urn), IsClosed: isNotOpen}
}

func mapOf(found api.Map) []point {
	points := make([]point, len(found.Points))
	for i, p := range found.Points {
		points[i] = pointAt(api.Position{Latitude: p.Latitude, Longitude: p.Longitude}, p.Urn, p.Name, p.IsOpen != nil && !*p.IsOpen)
		if b := p.Bounds; p.Count > 1 {
			points[i] = point{At: points[i].At, Count: p.Count, Bounds: [2][2]float64{position(b.South, b.West), position(b.North, b.East)}}
		}
	}
	return points
}

// keepDay makes the points lead to the day that the page shows.
func keepDay(r *ui.Request, points []point) []point {
	for i := range points {
		points[i].URL = r.Keep(points[i].URL)
	}
	return points
}
