package camera

import (
	"context"
	"math"
	"slices"

	"camon/camera/internal/aim"
	"camon/camera/internal/plan"
	"camon/geom"
	"camon/internal/space"
)

// framing is what a shot asks of the aim at one tick of its planned path, in the carrier's space.
type framing struct {
	angles geom.Vec         // of the composed view
	play   [2]geom.Interval // how far its yaw and pitch may be from those
	live   geom.Vec         // the live camera's angles
	effect [2]geom.Vec      // what effects have added to its eye and its angles
	depth  float64          // m to the pivot
}

// aim asks each shot how it would frame its subjects from its planned path, and smooths that.
func (p *planner) aim(ctx context.Context) error {
	stretches := slices.DeleteFunc(p.stretches, func(s *stretch) bool { return !s.Sound() })
	if len(stretches) == 0 {
		return p.report(ctx, 1, 1, 0)
	}
	var framings []framing
	last := stretches[len(stretches)-1]
	return p.rehearse(ctx, last.first+last.Ticks(), cleared, 1, func(tick int, _ Driver, shown Pose, c *Carrier) {
		if len(stretches) == 0 || tick < stretches[0].first {
			return
		}
		s := stretches[0]
		if !c.plannable() { // the driver plays differently each time, so its first film stands
			stretches, framings = stretches[1:], framings[:0]
			return
		}
		if framings = append(framings, c.frameFrom(s.Eye(tick-s.first), shown.in(c.world))); len(framings) == s.Ticks() {
			s.film(p.poses[s.first:], framings, c.world)
			stretches, framings = stretches[1:], framings[:0]
		}
	})
}

// frameFrom composes the shot from an eye. The live camera is showing a pose.
func (c *Carrier) frameFrom(eye geom.Vec, shown Pose) framing {
	const tube, leastPlay = 5 * geom.Degree, geom.Degree
	own, way := c.pose(), c.mem.Wish.Pivot.Sub(eye)
	f := framing{live: own.angles(), effect: [2]geom.Vec{shown.Eye.Sub(own.Eye), wrapped(shown.angles().Sub(own.angles()))}, depth: way.Len()}
	c.toPivot = c.view().Toward(eye, way)
	composition, most := c.compose(c.mem.Goal.Mount), min(tube, math.Atan(c.optics.Tan[1])/6)
	var turns [2]float64
	for axis, keep := range composition.Keep {
		turns[axis] = keep.Clamp(composition.Want[axis].Middle())
		f.play[axis] = geom.Interval{Min: min(max(keep.Min-turns[axis], -most), -leastPlay), Max: max(min(keep.Max-turns[axis], most), leastPlay)}
	}
	direction := c.toPivot.Turned(turns)
	f.angles, f.play[0] = geom.V(direction.Yaw(), direction.Pitch(), f.live.Z), geom.Interval{Min: -f.play[0].Max, Max: -f.play[0].Min}
	return f
}

// film puts the stretch's poses in place of the live ones.
func (s *stretch) film(poses []Pose, framings []framing, world *space.World) {
	const (
		lag, bend = 0.35, 0.12         // s, in the open and against the edge of its play
		lurch     = 1100 * geom.Degree // a second squared
		joint     = 3                  // ticks
	)
	yaws, pitches := make([]float64, len(framings)), make([]float64, len(framings))
	for i, f := range framings {
		before := yaws[max(i-1, 0)]
		yaws[i], pitches[i] = before+geom.WrapAngle(f.angles.X-before), f.angles.Y
	}
	yaw, pitch := plan.NewCurve(yaws, lag, s.Opens), plan.NewCurve(pitches, lag, s.Opens)
	for i, f := range framings {
		if s.Joins && i < joint || s.Rejoins && i >= len(framings)-joint {
			yaw.Pin(i, yaws[i]+geom.WrapAngle(f.live.X-yaws[i]))
			pitch.Pin(i, f.live.Y)
			continue
		}
		yaw.Fence(i, geom.Interval{Min: yaws[i] + f.play[0].Min, Max: yaws[i] + f.play[0].Max}, bend)
		pitch.Fence(i, geom.Interval{Min: pitches[i] + f.play[1].Min, Max: pitches[i] + f.play[1].Max}, bend)
	}
	yaw.DrawGently(lurch)
	pitch.DrawGently(lurch)
	for i, f := range framings {
		eye, live := s.Eye(i).Add(f.effect[0]), poses[i].in(world)
		view := aim.Frame(eye, aim.Turned(geom.V(yaw.Values[i], pitch.Values[i], f.angles.Z), f.effect[1]), geom.Quat{})
		poses[i] = Pose{Eye: eye, Look: eye.AddScaled(view.Forward, f.depth), Up: view.Up, Lens: live.Lens, Cut: i == 0 && live.Cut}.out(world)
	}
}
