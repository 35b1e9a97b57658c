package walker

import (
	"slices"

	"camon/geom"
)

// isPerch reports whether a place is on top of something, as a table top or a
// roof is: there is a lower floor near it, and it ends in a drop on most sides.
func (s Shape) isPerch(feet geom.Vec, places []candidate, level Level) bool {
	const near, mostSides = 20.0, 5 // m; of the bearings
	if !slices.ContainsFunc(places, func(c candidate) bool { return c.Feet.Y < feet.Y-s.Step && c.Feet.Sub(feet).Flat().Len() < near }) {
		return false
	}
	drops := 0
	for i := range bearings {
		if s.dropsAway(feet, bearing(i), level) {
			drops++
		}
	}
	return drops >= mostSides
}

// dropsAway reports whether the surface ends along a heading before a wall at
// eye level does. It passes over furniture and parapets.
func (s Shape) dropsAway(feet, heading geom.Vec, level Level) bool {
	eyes, open := feet.Add(geom.Vec{Y: s.Height}), sceneryFar
	if wall, ok := level.Obstacles.Cast(eyes, eyes.AddScaled(heading, open), level.Filter); ok {
		open = wall.Distance
	}
	for gone := strideLength; gone < open; gone += strideLength {
		feet = feet.AddScaled(heading, strideLength)
		hit, ok := level.Obstacles.Cast(feet.Add(geom.Vec{Y: s.Step}), feet.Sub(geom.Vec{Y: s.Step}), level.Filter)
		if !ok {
			return true
		}
		feet = hit.Point
	}
	return false
}
