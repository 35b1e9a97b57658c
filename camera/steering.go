package camera

import (
	"cmp"

	"camon/geom"
)

// Steering turns a stick into a direction in the world, as the player sees it.
// After a cut the old view counts until the stick changes or the player turns the
// view, so the hero keeps his course. The zero value is ready.
type Steering struct {
	Up geom.Vec // of the world; zero is +Y

	ahead   geom.Vec // in the view that counts
	stick   geom.Vec // as it was at the cut
	holding bool
	started bool
}

// Direction returns the level direction for a stick that is pushed to the right
// and forwards, each from −1 to 1, under a pose. Its length is at most 1. Call it
// with every pose, so that it sees every cut.
func (s *Steering) Direction(pose Pose, right, forward float64) geom.Vec {
	const (
		centred  = 0.2              // of the stick's travel
		vertical = 0.3              // sine of the angle from straight up or down
		changed  = 25 * geom.Degree // of its direction
	)
	stick, up := geom.V(-rate(right), 0, rate(forward)).Limit(1), cmp.Or(s.Up.Unit(), geom.Up())
	if pose.Cut && s.started && !s.holding {
		s.holding, s.stick = true, stick
	}
	if s.holding = s.holding && !pose.Steered && stick.Len() > centred && stick.Angle(s.stick) < changed; !s.holding {
		// Straight down, forwards is the top of the picture.
		_, top, ahead := pose.Axes()
		if ahead.Cross(up).Len() < vertical {
			ahead = top.Mul(-ahead.Dot(up))
		}
		if ahead.Finite() {
			s.ahead = ahead
		}
	}
	s.started = true
	left := up.Cross(s.ahead).Unit()
	return left.Mul(stick.X).AddScaled(left.Cross(up), stick.Z)
}
