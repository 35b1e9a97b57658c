package apf

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

const (
	fitForesight = 0.5 // s ahead that a group must fit as well
	unsizedShot  = 2.0 // times the distance at which the subjects just fit, for a fresh start
	coldRounds   = 12  // of Newton's method when there is no distance to start from
)

// guessDistance finds the distance that the sizes ask for along a unit vector, no
// nearer than visibility allows, and returns the ideal camera there. The distance
// of the tick before is so near that one round of Newton's method will do.
func (b *behavior) guessDistance(wish *camera.Wish, outward geom.Vec) (ideal geom.Frame) {
	if b.profile.Lens.Orthographic() {
		return b.guessHeight(wish, outward)
	}
	s, rounds := b.situation, 1
	if b.distance == 0 {
		rounds, b.distance = coldRounds, max(s.Orbit.Distance, s.Lead.Box.Half.Len())
	}
	for range rounds {
		ideal = b.aimedFrom(b.pivot.AddScaled(outward, b.distance))
		ideal.Focus = 0 // a camera that it takes over may be orthographic
		later := 0.0
		if b.group && !s.Fresh {
			foreseen := b.foresee(&ideal)
			later = b.fit(&foreseen)
		}
		b.outline(&ideal)
		wanted, allowed, sized := b.distances(&ideal)
		allowed = geom.Interval{Min: max(allowed.Min, later), Max: max(allowed.Max, later)}
		b.distance = allowed.Clamp(wanted)
		wish.Orbit.Distance, wish.Distances, wish.Loose.Distance = b.distance, allowed, !sized
	}
	return ideal
}

// Distance implements [camera.Judge].
func (b *behavior) Distance(s *camera.Situation, outward geom.Vec, estimate float64) float64 {
	const alike = 0.99999 // the cosine between two bearings that need the same distance
	if b.situation = s; b.profile.Lens.Orthographic() {
		return max(b.distance, s.Last.Orbit.Distance) // which stands back for the user's zoom as well
	}
	if outward.Dot(b.outward) > alike && !b.group {
		return b.distance
	}
	defer func(own float64) { b.distance = own }(b.distance)
	b.distance = estimate
	ideal := b.cameraAt(b.pivot.AddScaled(outward, b.distance))
	wanted, allowed, _ := b.distances(&ideal)
	return allowed.Clamp(wanted)
}

// distances makes one round of Newton's method from an ideal camera. It reports whether any size is wanted.
func (b *behavior) distances(ideal *geom.Frame) (wanted float64, allowed geom.Interval, sized bool) {
	nearest := max(b.fit(ideal), b.beforeAll())
	oversize, depth, sized := b.oversize(ideal)
	switch {
	case sized:
		wanted = b.scaled(depth, calc.Exp(oversize))
	case b.situation.Fresh:
		wanted = unsizedShot * nearest
	default:
		wanted = b.situation.Orbit.Distance
	}
	return wanted, b.limitDistance(ideal, wanted, nearest), sized
}

// beforeAll returns the least distance at which the eye is in front of all the outlines that are to show.
func (b *behavior) beforeAll() (nearest float64) {
	const gap = 0.5 // of a subject's radius, between its front and the eye
	for _, m := range b.cast {
		if m.fraction > 0 || m.Subject == b.situation.Lead {
			nearest = max(nearest, b.distance-m.outline.Depth+gap*m.Box.Half.Len())
		}
	}
	return nearest
}

// scaled returns the distance at which what is seen at some depth shrinks by a factor.
func (b *behavior) scaled(depth, factor float64) float64 {
	const leastDepth, mostStep = 0.1, 2.0 // shares of the distance
	return b.distance + max(depth, leastDepth*b.distance)*(min(factor, 1+mostStep)-1)
}

// fit returns the least distance at which all that is to be visible fits in the frame.
func (b *behavior) fit(frame *geom.Frame) float64 {
	factor, depth := b.excess(frame)
	if factor == 0 {
		return 0
	}
	return b.scaled(depth, factor)
}

// foresee returns the ideal camera a moment ahead, if eye and subjects keep their velocities, and outlines them through it.
func (b *behavior) foresee(ideal *geom.Frame) geom.Frame {
	s := b.situation
	outward := s.View.Eye.AddScaled(s.Velocity.Sub(b.velocity), fitForesight).Sub(b.pivot).Unit()
	later := ideal.Toward(b.pivot.AddScaled(outward, b.distance), outward.Mul(-1))
	for _, m := range b.cast {
		box := m.Box
		box.Center = box.Center.AddScaled(m.Velocity.Sub(b.velocity), fitForesight)
		m.outline = later.Outline(box)
	}
	return later
}

// limitDistance returns the distances from the pivot that the subjects' limits leave, none under the nearest.
func (b *behavior) limitDistance(ideal *geom.Frame, wanted, nearest float64) geom.Interval {
	allowed := geom.Interval{Min: nearest, Max: math.Inf(1)}
	for _, m := range b.cast {
		if m.Height != nil {
			allowed.Min = max(allowed.Min, m.distanceForHeight(b.pivot))
		}
		if m.Distance != nil {
			beyond := b.distance - ideal.Eye.Dist(m.Box.Center)
			own := m.Distance.softened(wanted - beyond)
			allowed = geom.Interval{Min: max(allowed.Min, own.Min+beyond), Max: min(allowed.Max, own.Max+beyond)}
		}
	}
	allowed.Max = max(allowed.Max, allowed.Min)
	return allowed
}

// distanceForHeight returns the least distance from a pivot at which the eye is
// within its limits on height, and no steeper than makes a good picture or is asked for.
func (m *member) distanceForHeight(pivot geom.Vec) float64 {
	steepest := 60.0 // degrees
	if m.ViewAngle != nil {
		steepest = max(steepest, math.Abs(m.ViewAngle.Vertical))
	}
	height := pivot.Y - m.Feet
	return math.Abs(m.Height.softened(height).Clamp(height)-height) / math.Sin(steepest*geom.Degree)
}
