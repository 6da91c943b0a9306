package public

import (
	"cmp"
	"math"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// point is a place on a map: one establishment, or a cluster of them within bounds.
type point struct {
	At       [2]float64 `json:"at"`
	Name     string     `json:"name,omitzero"`
	URL      string     `json:"url,omitzero"`
	IsClosed bool       `json:"isClosed,omitzero"`
	// Stage is one of the stages, and Phase the phase's own name.
	Stage string `json:"stage,omitzero"`
	Phase string `json:"phase,omitzero"`
	// Number is its place in a list beside the map.
	Number int           `json:"number,omitzero"`
	Count  int           `json:"count,omitzero"`
	Bounds [2][2]float64 `json:"bounds,omitzero"`
}

// drawing is what a map's script is given.
type drawing struct {
	Points []point `json:"points"`
	Listed []point `json:"listed,omitzero"`
	Origin *origin `json:"origin,omitzero"`
}

// origin is the centre of a search by distance.
type origin struct {
	At    [2]float64 `json:"at"`
	Name  string     `json:"name"`
	Miles float64    `json:"miles"`
}

// stages are what a map tells apart, as its styles name them.
var (
	stages = []ui.Option{
		{Value: "nursery", Label: "Nursery"}, {Value: "primary", Label: "Primary"}, {Value: "secondary", Label: "Secondary"},
		{Value: "college", Label: "16 plus"}, {Value: "other", Label: "Other"}, {Value: "closed", Label: "Not open"},
	}
	stageOfPhase = map[string]string{"1": "nursery", "2": "primary", "3": "primary", "4": "secondary", "5": "secondary", "6": "college"}
)

func (p point) pin() string { return ui.If(p.IsClosed, "closed", p.Stage) }

// key returns the stages that the map shows or, as a cluster can break into any, may come to show.
func (d drawing) key() []ui.Option {
	return slices.DeleteFunc(slices.Clone(stages), func(stage ui.Option) bool {
		return !slices.ContainsFunc(d.Points, func(p point) bool { return p.Count > 1 || p.pin() == stage.Value })
	})
}

// position keeps five decimal places, which is about a metre.
func position(latitude, longitude float64) [2]float64 {
	return [2]float64{math.Round(latitude*1e5) / 1e5, math.Round(longitude*1e5) / 1e5}
}

func pointAt(at api.Position, urn int, name string, phase api.Code, isNotOpen bool) point {
	return point{
		At: position(at.Latitude, at.Longitude), Name: name, URL: ui.EstablishmentPath(urn), IsClosed: isNotOpen,
		Stage: cmp.Or(stageOfPhase[phase.Code], "other"), Phase: applicable(phase),
	}
}

func mapOf(found api.Map) []point {
	points := make([]point, len(found.Points))
	for i, p := range found.Points {
		points[i] = pointAt(api.Position{Latitude: p.Latitude, Longitude: p.Longitude}, p.Urn, p.Name, p.Phase, p.IsOpen != nil && !*p.IsOpen)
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
