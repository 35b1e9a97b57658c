package game

import (
	"fmt"
	"slices"

	"camon/geom"
	"camon/tour"
)

// Map is what the map shows.
type Map struct {
	Floor    *tour.Plan // nil while it is being made, or if it cannot be
	Progress float64    // of the tour that is being planned, from 0 to 1
	Stops    []geom.Vec
	Places   []Place

	// Route and CameraPath are those of the latest tour.
	Route, CameraPath []geom.Vec
}

// Place is a place that the level marks as worth a visit.
type Place struct {
	Name  string
	Point geom.Vec
}

// Map returns the map. The first call starts the making of its floor plan.
func (g *Game) Map() Map {
	m := Map{Progress: g.planner.Progress(), Stops: g.stops}
	var err error
	m.Floor, err = g.planner.Floor(g.waitForPlans)
	g.attempt(err)
	for _, place := range g.world.Scene.Places() {
		m.Places = append(m.Places, Place{place.Name, place.Position})
	}
	m.Route, m.CameraPath = g.planner.Paths()
	return m
}

func (g *Game) toggleStop(point geom.Vec, reach float64) error {
	away := func(stop geom.Vec) float64 { return stop.Sub(point).Flat().Len() }
	nearest := -1
	for i, stop := range g.stops {
		if away(stop) <= reach && (nearest < 0 || away(stop) < away(g.stops[nearest])) {
			nearest = i
		}
	}
	switch {
	case nearest >= 0:
		g.stops = slices.Concat(g.stops[:nearest], g.stops[nearest+1:])
	case len(g.stops) == tour.MaxStops:
		return fmt.Errorf("a tour has at most %d stops", tour.MaxStops)
	default:
		g.stops = append(g.stops, point)
	}
	return nil
}
