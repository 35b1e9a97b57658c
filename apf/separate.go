package apf

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/operator"
)

const (
	seenBelowMiddle   = 0.55             // of half its height, to which the farther subject is to show
	crossingForesight = 1.4              // s; enough to rise before two subjects line up
	highestLift       = 50 * geom.Degree // over the pivot
	liftRiseLag       = 0.1              // s
	liftFallLag       = 0.8              // s
	partingWeight     = 2.0              // against a view angle's, once the subjects are in line
)

// separate keeps subjects from hiding each other. The eye steps aside from the
// line through two of them, and when they must cross it, it rises to see over the nearer.
func (s *shot) separate(ideal *operator.Frame, at bearing, yaw *mean) {
	lift, wanted := 0.0, yaw.value
	for _, far := range s.cast {
		if far.Visibility == nil || !far.track.Watched || s.care(far) == 0 {
			continue
		}
		sight := far.track.Center.Sub(ideal.Eye).Flat()
		for _, near := range s.cast {
			if between := far.track.Center.Sub(near.track.Center).Dot(sight); between > 0 && between < sight.Dot(sight) {
				lift = max(lift, s.part(ideal.Eye, at, near, far, wanted, yaw))
			}
		}
	}
	lag := liftFallLag
	if lift > s.lift {
		lag = liftRiseLag
	}
	if s.lift = operator.Ease(s.lift, lift, lag); !s.op.Started() {
		s.lift = lift
	} else if s.lift < geom.Degree/100 {
		s.lift = 0
	}
}

// part adds the yaw that takes near off the line to far, and returns the pitch
// that sees over it, as far as it is or soon will be on that line. It does not
// hold back an eye whose wanted turn takes it to the line's other side.
func (s *shot) part(eye geom.Vec, at bearing, near, far *member, wanted float64, yaw *mean) (lift float64) {
	aside := func(seconds float64) float64 {
		from := eye.AddScaled(s.op.Velocity, seconds)
		sight := far.track.Center.AddScaled(far.track.Velocity, seconds).Sub(from).Flat().Unit()
		return sight.Cross(near.track.Center.AddScaled(near.track.Velocity, seconds).Sub(from)).Y
	}
	width := (near.track.Whole.Half.X + near.track.Whole.Half.Z) / 2
	now, later := aside(0), aside(crossingForesight)
	inLine := operator.Ramp(math.Abs(operator.Interval{Min: min(now, later), Max: max(now, later)}.Clamp(0)), 2.5*width, 1.2*width)
	if inLine == 0 {
		return 0
	}
	// The line from low on the far subject over the back edge of the near one.
	low := far.track.Center.Y - seenBelowMiddle*far.track.Box.Half.Y
	apart := far.track.Center.Sub(near.track.Center).Flat().Len()
	slope := (near.track.Whole.Center.Y + near.track.Whole.Half.Y - low) / max(apart-width, width)
	height := low + slope*far.track.Center.Sub(eye).Flat().Len() - at.pivot.Y
	lift = operator.Clamp(math.Atan2(height, eye.Sub(at.pivot).Flat().Len()), 0, highestLift)

	if missing := 2.5*width - math.Abs(now); missing > 0 && at.pitch < 2*lift {
		staying := operator.Ramp(math.Abs(now)+math.Copysign(apart, now)*wanted, -width, 0)
		yaw.add(math.Copysign(min(missing/apart, 1), now), staying*partingWeight*far.Importance*s.care(far)*operator.Ramp(missing, 0, 2*width))
	}
	return s.care(far) * inLine * lift
}

// care returns how much it matters that others hide a subject, from 0 to 1.
func (s *shot) care(m *member) float64 {
	return m.Visibility.firmness() * operator.Ramp(s.profile.OcclusionThreshold, 1, camera.DefaultOcclusionThreshold)
}
