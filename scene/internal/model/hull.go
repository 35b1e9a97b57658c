package model

import (
	"cmp"
	"maps"
	"slices"

	"camon/geom"
)

// hullDirections lead from a cube's centre to its faces, edges and corners.
var hullDirections = func() (directions []geom.Vec) {
	for i := range 27 {
		if d := geom.V(float64(i%3-1), float64(i/3%3-1), float64(i/9-1)); d != (geom.Vec{}) {
			directions = append(directions, d)
		}
	}
	return directions
}()

// Outermost picks, of the vertices that each bone carries, the few that stick
// out furthest. They bound the parts in any pose nearly as all would.
func (m *Model) Outermost(parts []*Part) (picked []Vertex) {
	type record struct {
		vertex Vertex
		reach  float64
	}
	hulls := map[int][]record{}
	for v := range Vertices(parts) {
		carrier, position := v.Carrier(m), m.Rest.Position(v)
		hull, started := hulls[carrier]
		if !started {
			hull = make([]record, len(hullDirections))
			hulls[carrier] = hull
		}
		for i, direction := range hullDirections {
			if reach := position.Dot(direction); !started || reach > hull[i].reach {
				hull[i] = record{v, reach}
			}
		}
	}
	for _, carrier := range slices.Sorted(maps.Keys(hulls)) {
		first := len(picked)
		for _, r := range hulls[carrier] {
			if !slices.Contains(picked[first:], r.vertex) {
				picked = append(picked, r.vertex)
			}
		}
	}
	return picked
}

// outermostPoints picks those that stick out furthest.
func outermostPoints(points []geom.Vec) (picked []geom.Vec) {
	if len(points) <= len(hullDirections) {
		return points
	}
	for _, direction := range hullDirections {
		picked = append(picked, slices.MaxFunc(points, func(a, b geom.Vec) int { return cmp.Compare(a.Dot(direction), b.Dot(direction)) }))
	}
	return picked
}
