package scene

import (
	"math"
	"slices"

	"camon/geom"
)

// Whole names all of the first level as one subject, whose parts never hide each other.
const Whole = "#all"

const (
	widestVehicle = 3  // m
	vast          = 60 // units: no one thing is so many metres, and most are so many millimetres
)

// IsModel reports whether the scene is a thing to look at and not a place: it has
// something to draw, no character, and neither a room nor open ground to walk on.
func (s *Scene) IsModel() bool {
	isCharacter := func(l Listing) bool { return l.Kind == Character }
	return !s.Bounds().Empty() && !slices.ContainsFunc(s.Subjects(), isCharacter) && !s.hasRoomToWalk()
}

// hasRoomToWalk tries spots that are spread evenly over the level surfaces. A floor must lie
// low, and open ground be much of the plan, or the top of any large thing would count.
func (s *Scene) hasRoomToWalk() bool {
	const (
		spots                              = 512
		standing, highestCeiling           = 1.8, 6 // m
		leastRoom, leastGround             = 5, 50  // m²
		roomShare, groundShare, flatRelief = 0.05, 0.35, 0.25
	)
	bounds := s.Bounds()
	size := bounds.Size()
	width := min(size.X, size.Z)
	if width < widestVehicle {
		return false
	}
	floors, floorArea, planArea := levelSurfaces(s.SolidTriangles())
	step := floorArea / spots
	doubtful := s.mayBeInSmallUnits(bounds)
	var room, ground float64
	for _, spot := range spreadOver(floors, step) {
		if spot.Y > bounds.Center().Y && size.Y > flatRelief*width {
			continue
		}
		height, roofed, ceiled := s.headroom(spot, size.Len())
		if height < standing {
			continue
		}
		storey := roofed && height < highestCeiling
		if doubtful && s.withinProduct(spot, bounds, storey && ceiled) {
			continue
		}
		if ground += step; storey || (roofed || size.Y < width) && s.walledIn(spot, size.Len()) {
			room += step
		}
	}
	return room >= max(leastRoom, roomShare*planArea) || ground >= max(leastGround, groundShare*planArea)
}

// planAreaOf is a triangle's area from above: negative if it faces down.
func planAreaOf(t geom.Triangle) float64 { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Y / 2 }

// levelSurfaces keeps the triangles that one could stand on. It returns their area from above, and that of all that face up.
func levelSurfaces(all []geom.Triangle) (floors []geom.Triangle, floorArea, planArea float64) {
	const steepest = 0.9 // of a normal's height
	floors = all[:0]
	for _, t := range all {
		area := planAreaOf(t)
		if planArea += max(area, 0); area > 0 && t.Normal().Y > steepest {
			floors, floorArea = append(floors, t), floorArea+area
		}
	}
	return floors, floorArea, planArea
}

// spreadOver returns a point for each step of the floors' area.
func spreadOver(floors []geom.Triangle, step float64) (spots []geom.Vec) {
	covered := step / 2
	for _, t := range floors {
		for covered += planAreaOf(t); covered >= step; covered -= step {
			n := float64(len(spots) + 1)
			along, across := math.Mod(n*math.Phi, 1), math.Mod(n*math.Sqrt2, 1)
			spots = append(spots, t.A.Lerp(t.B.Lerp(t.C, across), math.Sqrt(along)))
		}
	}
	return spots
}

// headroom returns the clear height over a spot, up to a reach, whether a roof ends it, and whether that faces down.
func (s *Scene) headroom(spot geom.Vec, reach float64) (height float64, roofed, ceiled bool) {
	const ankle = 0.05 // m
	roof, roofed := s.Static().Cast(spot.AddScaled(geom.Up(), ankle), spot.AddScaled(geom.Up(), reach), geom.Filter{Layers: geom.Solid})
	if !roofed {
		return reach, false, false
	}
	return roof.Point.Y - spot.Y, true, !roof.Behind
}

// walledIn reports whether a spot has walls on most sides, within a reach.
func (s *Scene) walledIn(spot geom.Vec, reach float64) bool {
	const chest = 1.2 // m
	const bearings, mostOpen = 8, 2
	from, open := spot.AddScaled(geom.Up(), chest), 0
	for i := range bearings {
		outward := geom.YawRotation(2 * math.Pi * float64(i) / bearings).Rotate(geom.Vec{Z: reach})
		if _, met := s.Static().Cast(from, from.Add(outward), geom.Filter{Layers: geom.Solid}); !met {
			open++
		}
	}
	return open <= mostOpen
}
