package scene

import (
	"slices"

	"camon/geom"
	"camon/scene/internal/building"
)

// mayBeInSmallUnits reports whether a file could as well be a thing in millimetres or centimetres as a place in metres.
// One that is land, has doorways of a person's size, or is under a sky dome, which faces inwards, is a place.
func (s *Scene) mayBeInSmallUnits(bounds geom.Bounds) bool {
	const roomInMillimetres, crown = 1000 * widestVehicle, 0.02 // units; of the height
	size := bounds.Size()
	if s.Conversion().scaleGiven || max(size.X, size.Y, size.Z) < vast || min(size.X, size.Z) >= roomInMillimetres {
		return false
	}
	if s.isLand(bounds) || slices.ContainsFunc(s.instances, func(in *Instance) bool { return building.HasDoorways(in.model.Model) }) {
		return false
	}
	top, met := s.outermost(bounds.Center(), size.Y)
	return !met || !top.Behind || top.Point.Y < bounds.Max.Y-crown*size.Y
}

// withinProduct reports whether a level spot is no floor of a place, by what is under and over it. Ground has no underside
// far below it and no roof far above, and is much wider than all on it is high, though a storey need not be; and
// only a hill, which is one sheet, is clear of the bottom.
func (s *Scene) withinProduct(spot geom.Vec, bounds geom.Bounds, inStorey bool) bool {
	const deepestFooting, sheet = 5, 0.1 // m
	height, bottom, top := bounds.Size().Y, spot.Y, spot.Y
	if under, met := s.outermost(spot, -2*height); met {
		bottom = under.Point.Y
	}
	if over, met := s.outermost(spot, 2*height); met {
		top = over.Point.Y
	}
	onLegs := height >= vast && top-bottom > sheet && bottom > bounds.Min.Y+deepestFooting
	lofty := height >= vast && height > min(bounds.Size().X, bounds.Size().Z)/2
	return onLegs || !inStorey && (lofty || spot.Y-bottom > deepestFooting || top-spot.Y > vast)
}

// outermost returns the farthest surface within a rise above a point, or below it if that is negative, as it is met from outside.
func (s *Scene) outermost(point geom.Vec, rise float64) (geom.Hit, bool) {
	return s.Static().Cast(point.AddScaled(geom.Up(), rise), point, geom.Filter{Layers: geom.Solid})
}

// isLand reports whether the scene from above is a landscape, however thick the block that it is cut from: low, filling its plan, and
// sloping one way and another. The top of a product is flat, or a dome that slopes away from its middle.
func (s *Scene) isLand(bounds geom.Bounds) bool {
	const (
		across, highest     = 24, 0.5      // rays; of the width
		level, steep        = 0.99995, 0.5 // of a normal's height
		filled, leastHollow = 0.75, 0.15   // of the rays: those that meet something, and a slope down towards the middle
	)
	size := bounds.Size()
	if size.Y > highest*min(size.X, size.Z) {
		return false
	}
	var met, inwards, outwards float64
	for ray := range across * across {
		offset := geom.V((float64(ray%across)+0.5)/across-0.5, -0.5, (float64(ray/across)+0.5)/across-0.5).Times(size)
		top, ok := s.outermost(bounds.Center().Add(offset), 2*size.Y)
		if !ok {
			continue
		}
		if met++; top.Normal.Y > steep && top.Normal.Y < level {
			if top.Normal.Flat().Dot(offset) < 0 {
				inwards++
			} else {
				outwards++
			}
		}
	}
	return met >= filled*across*across && min(inwards, outwards) >= leastHollow*met
}
