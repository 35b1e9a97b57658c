package travel

import (
	"math"

	"camon/camera/internal/motion"
	"camon/camera/internal/route"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

// pace returns how fast the field may take the eye.
func (e *Eye) pace(s *shot.Snapshot, g *shot.Goal) motion.Pace {
	const (
		gather  = 0.25 // s for a shot at half pace to gather its pull; longer if slower
		zoom    = 2.2  // e-folds of distance a second
		arrival = 0.7  // of the acceleration, that an arrival plans on

		sprintOrbit = 1.4  // times the limit, round one who sprints
		walkingNod  = 0.55 // walls that come and go would otherwise make the view bob
	)
	w, m, acceleration := &s.Wish, &e.mover, e.course.Acceleration
	e.mem.Gathered = calc.Ease(e.mem.Gathered, 1, gather*max(1/w.Pace-1, 0))
	share := max(w.Pace*e.mem.Gathered*g.Pull, 1e-9)
	orbit := w.Limits.Orbit * geom.Degree * share * calc.Mix(1, shot.Leeway(w.Limits.Orbit, shot.DefaultLimits.Orbit, sprintOrbit), m.Sprint())
	return motion.Pace{
		Rate: w.Rate * share, Nod: calc.Mix(1, walkingNod, calc.Ramp(m.Lately, 0, 1)*(1-m.Haste)),
		Speed: w.Limits.Speed * s.Level.Speed * max(w.Pace, 1), Orbit: orbit, Yaw: orbit * w.SpinShare(m.Haste), Zoom: zoom * share,
		Holding: m.Strength(acceleration), Braking: arrival * acceleration,
	}
}

// acceleration returns what the eye may use for its own moves. Only a long move, which
// is not watched closely, and a boom that has to outrun a wall take all, and a sprinter's turns most.
func (e *Eye) acceleration(s *shot.Snapshot, g *shot.Goal) float64 {
	const calm, sprinter, large = 0.6, 0.9, 52.0 // two shares; m/s² up to which it grows for a large subject
	own := s.Wish.Limits.Acceleration
	if !g.Boom {
		own *= calc.Mix(calm, 1, max(e.mem.Far, sprinter*e.mover.Sprint()))
		own = max(own, min(own*s.Level.Force, large))
	}
	return own * max(s.Wish.Pace, 1)
}

// fieldTo returns the field that leads to a goal: round the subject, unless the eye is anchored, on a boom or inside it.
func (e *Eye) fieldTo(s *shot.Snapshot, g *shot.Goal) motion.Field {
	w, pace := &s.Wish, e.pace(s, g)
	if g.Anchored {
		return motion.Straight(g.Place.Sub(e.mover.At.AddScaled(g.Carry, calc.Tick)), g.Carry, pace)
	}
	offset := e.mover.At.AddScaled(w.Velocity, calc.Tick).Sub(w.Pivot)
	straight := func(place geom.Vec) motion.Field {
		spun := geom.Vec{Y: g.Spin}.Cross(place)
		return motion.Straight(place.Sub(offset).AddScaled(spun, -calc.Tick), g.Carry.Add(spun), pace)
	}
	if g.Boom || s.Entered != nil || offset.Len() < shot.Shortest {
		return straight(g.Place.Sub(w.Pivot))
	}
	var curving geom.Vec
	if !w.Loose.Yaw && g.Spin == 0 {
		curving = e.mover.Curving()
	}
	// An eye that trails a goal which circles catches up only by cutting inside the circle, and has no time to rise.
	const slow, fast = 5 * geom.Degree, 30 * geom.Degree // per second
	eye, heading, cutting := geom.OrbitOf(offset), g.Orbit, calc.Ramp(math.Abs(g.Spin), slow, fast)
	if s.MindsSight {
		heading = e.arcTo(s, eye, heading, cutting)
	}
	heading.Pitch = w.Pitches.Union(geom.Around(g.Orbit.Pitch, 0)).Clamp(heading.Pitch)
	field := motion.Round(eye, heading, g.Carry, curving, pace)
	if cutting > 0 {
		const chord = 70 * geom.Degree // a longer one would lead over the subjects' heads
		heading.Yaw = eye.Yaw + calc.Clamp(geom.WrapAngle(heading.Yaw-eye.Yaw), -chord, chord)
		return field.Mix(straight(heading.Offset()), cutting)
	}
	return field
}

// arcTo returns where to head now on the way round to a goal. A group is circled at its middle, and has to stay in frame.
func (e *Eye) arcTo(s *shot.Snapshot, eye, goal geom.Orbit, cutting float64) geom.Orbit {
	const groupRoom, walk = 0.85, 1.5 // of the wished distance; m/s
	w, hub, least := &s.Wish, *s.Lead, 0.0
	if s.Watched > 1 {
		hub.Box.Center, least = w.Pivot, groupRoom*w.Orbit.Distance
	}
	swing := geom.WrapAngle(w.Orbit.Yaw-w.Last.Yaw) / calc.Tick * calc.Ramp(w.Velocity.Dist(s.Level.Platform), 0, walk)
	heading := e.mem.Arc.Step(s.Level, &hub, eye, goal, swing, least)
	for i := range s.Subjects {
		if t := &s.Subjects[i]; t != s.Lead && t.Watched {
			heading.Pitch = calc.Mix(route.Over(s.Lead, t, w.Pivot, eye, heading), heading.Pitch, cutting)
		}
	}
	return heading
}
