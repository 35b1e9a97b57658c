package scene

import "camon/geom"

// mayBeInSmallUnits reports whether a file could as well be a thing in millimetres or centimetres as a place in metres.
// One that is under a sky dome, which faces inwards, is a place.
func (s *Scene) mayBeInSmallUnits(bounds geom.Bounds) bool {
	const roomInMillimetres, crown = 1000 * widestVehicle, 0.02 // units; of the height
	size := bounds.Size()
	if s.Conversion().scaleGiven || max(size.X, size.Y, size.Z) < vast || min(size.X, size.Z) >= roomInMillimetres {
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
