package apf

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/operator"
)

const (
	loneMargin   = 0.01 // of the frame, left round one subject
	groupMargin  = 0.10 // and round a group, whose outline changes as its members move
	fitForesight = 0.5  // s ahead that a group must fit as well
	unsizedShot  = 2.0  // times the distance at which the subjects just fit, for a fresh start
	coldRounds   = 12   // of Newton's method when there is no distance to start from
)

// planDistance finds the distance that the sizes ask for, no nearer than
// visibility allows, and returns the ideal camera. The distance of the tick
// before is so near that one round of Newton's method will do.
func (s *shot) planDistance(goal *operator.Goal, at bearing, present float64) (ideal operator.Frame) {
	rounds := 1
	if s.distance == 0 {
		rounds, s.distance = coldRounds, max(present, operator.Extent(s.op.Lead.Box))
	}
	for range rounds {
		ideal = s.cameraAt(at, s.distance)
		wanted, sized := s.sizedDistance(&ideal)
		nearest := s.fittingDistance(&ideal)
		if !sized {
			wanted = cmp.Or(present, unsizedShot*nearest)
		}
		goal.Distances = s.limitDistance(&ideal, at.pivot, wanted)
		goal.Distances.Min = max(goal.Distances.Min, nearest)
		goal.Distances.Max = max(goal.Distances.Max, goal.Distances.Min)
		s.distance = goal.Distances.Clamp(wanted)
		goal.Distance = operator.Wish{Value: s.distance, Firm: sized}
	}
	return ideal
}

// scaled returns the distance at which what is seen at some depth shrinks by a factor.
func (s *shot) scaled(depth, factor float64) float64 {
	const leastDepth, mostStep = 0.1, 2.0 // shares of the distance
	return s.distance + max(depth, leastDepth*s.distance)*(min(factor, 1+mostStep)-1)
}

// sizedDistance returns the best compromise between the wanted sizes, if there are any.
func (s *shot) sizedDistance(ideal *operator.Frame) (float64, bool) {
	var excess, depth mean
	for _, m := range s.cast {
		if size := m.ProjectionSize; size != nil {
			weight := m.weight(size.Strength)
			excess.add(operator.Dead(m.sizeError(ideal), math.Log1p(cmp.Or(size.Tolerance, sizeTolerance))), weight)
			depth.add(1/max(m.outline.Depth, s.distance/100), weight)
		}
	}
	if excess.weight == 0 {
		return 0, false
	}
	return s.scaled(1/depth.value, math.Exp(excess.value)), true
}

// sizeError returns the logarithm of the subject's size ÷ the wanted one.
func (m *member) sizeError(frame *operator.Frame) float64 {
	return math.Log(frame.Size(m.outline) / m.ProjectionSize.Size)
}

// fittingDistance returns the least distance at which all that is to be visible
// fits in the frame, and the eye is outside the subjects.
func (s *shot) fittingDistance(ideal *operator.Frame) float64 {
	const standOff = 0.5 // of a subject's radius, between its front and the eye
	least := 0.0
	for _, m := range s.cast {
		if m.fraction > 0 || m.track == s.op.Lead {
			least = max(least, s.distance-m.outline.Depth+standOff*m.track.Box.Half.Len())
		}
	}
	if !s.group {
		return max(least, s.fit(ideal, loneMargin))
	}
	least = max(least, s.fit(ideal, groupMargin))

	// Seen from an eye that keeps its velocity, at the ideal distance.
	pivot, velocity := s.gather()
	outward := s.op.Eye.AddScaled(s.op.Velocity.Sub(velocity), fitForesight).Sub(pivot).Unit()
	later := ideal.Toward(pivot.AddScaled(outward, s.distance), outward.Mul(-1))
	if !s.op.Started() {
		return least
	}
	for _, m := range s.cast {
		box := m.track.Box
		box.Center = box.Center.AddScaled(m.track.Velocity.Sub(velocity), fitForesight)
		m.outline = later.Outline(box)
	}
	least = max(least, s.fit(&later, groupMargin))
	s.outline(ideal)
	return least
}

// fit returns the distance at which the outlines' needed parts, once centred,
// fill the frame but for a margin.
func (s *shot) fit(frame *operator.Frame, margin float64) float64 {
	spans, depth, ok := s.needed()
	if !ok {
		return 0
	}
	size := 0.0
	for axis, span := range spans {
		// The tangent of half the angle between the span's ends.
		half := span.Width() / (math.Sqrt((1+span.Min*span.Min)*(1+span.Max*span.Max)) + 1 + span.Min*span.Max)
		size = max(size, half/frame.Tan[axis])
	}
	return s.scaled(depth, size/(1-margin))
}

// limitDistance returns the distances from the pivot that the subjects' limits leave.
func (s *shot) limitDistance(ideal *operator.Frame, pivot geom.Vec, wanted float64) operator.Interval {
	allowed := operator.Interval{Max: math.Inf(1)}
	for _, m := range s.cast {
		if m.Height != nil {
			allowed.Min = max(allowed.Min, m.distanceForHeight(pivot))
		}
		if m.Distance != nil {
			beyond := s.distance - ideal.Eye.Dist(m.track.Center)
			own := m.Distance.softened(wanted - beyond)
			allowed = operator.Interval{Min: max(allowed.Min, own.Min+beyond), Max: min(allowed.Max, own.Max+beyond)}
		}
	}
	return allowed
}

// distanceForHeight returns the least distance from a pivot at which the eye is
// within its limits on height, and no steeper than makes a good picture or is asked for.
func (m *member) distanceForHeight(pivot geom.Vec) float64 {
	steepest := 60.0 // degrees
	if m.ViewAngle != nil {
		steepest = max(steepest, math.Abs(m.ViewAngle.Vertical))
	}
	height := pivot.Y - m.track.Feet()
	return math.Abs(m.Height.softened(height).Clamp(height)-height) / math.Sin(steepest*geom.Degree)
}

// limitHeight turns the limits on height into limits on pitch.
func (s *shot) limitHeight(goal *operator.Goal) {
	for _, m := range s.cast {
		if m.Height == nil {
			continue
		}
		pivot := goal.Pivot.Y - m.track.Feet()
		own := m.Height.softened(pivot + s.distance*math.Sin(goal.Pitch.Value))
		pitch := func(height float64) float64 { return math.Asin(operator.Clamp((height-pivot)/s.distance, -1, 1)) }
		goal.Pitches = operator.Interval{Min: max(goal.Pitches.Min, pitch(own.Min)), Max: min(goal.Pitches.Max, pitch(own.Max))}
	}
	goal.Pitches.Min = min(max(goal.Pitches.Min, cmp.Or(s.lift, -math.Pi)), max(goal.Pitches.Max, goal.Pitches.Min))
}

// softened returns the limits, widened by their tolerance, and given way
// towards a wanted value as far as their weight lets them.
func (l *Limits) softened(wanted float64) operator.Interval {
	limits := operator.Interval{Min: l.Min - l.Tolerance, Max: l.Max + l.Tolerance}
	given := operator.Mix(wanted, limits.Clamp(wanted), l.firmness())
	return limits.Union(operator.Around(given, 0))
}

// outward returns the unit vector from a subject to an eye.
func (m *member) outward(eye geom.Vec) geom.Vec { return eye.Sub(m.track.Center).Unit() }
