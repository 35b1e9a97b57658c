package camera

import (
	"math"

	"camon/camera/internal/motion"
	"camon/camera/internal/route"
	"camon/geom"
	"camon/internal/calc"
)

// pace returns how fast the field may take the eye.
func (c *Carrier) pace() motion.Pace {
	const (
		gather  = 0.25 // s for a shot at half pace to gather its pull; longer if slower
		zoom    = 2.2  // e-folds of distance a second
		arrival = 0.7  // of the acceleration, that an arrival plans on

		sprintOrbit = 1.4  // times the limit, round one who sprints
		walkingNod  = 0.55 // walls that come and go would otherwise make the view bob
	)
	w := &c.mem.Wish
	c.mem.Start.Gathered = calc.Ease(c.mem.Start.Gathered, 1, gather*max(1/w.Pace-1, 0))
	share := w.Pace * c.mem.Start.Gathered
	if w.Hold == Seeking && !c.pinned() || w.Hold == Stationed {
		share *= 1 - c.mem.Hand.Circle.Share()
	}
	if w.Hold == Stationed {
		share *= 1 - c.mem.Hand.Dolly.Share()
	}
	share = max(share, 1e-9)
	orbit := w.Limits.Orbit * geom.Degree * share * calc.Mix(1, give(w.Limits.Orbit, DefaultLimits().Orbit, sprintOrbit), c.mover.Sprint())
	nod := calc.Mix(1, walkingNod, calc.Ramp(c.mover.Lately, 0, 1)*(1-c.mover.Haste))
	return motion.Pace{
		Rate: w.Rate * share, Nod: nod, Speed: w.Limits.Speed * c.level.Speed * max(w.Pace, 1), Orbit: orbit, Yaw: orbit * c.spinShare(), Zoom: zoom * share,
		Holding: c.mover.Strength(c.acceleration()), Braking: arrival * c.acceleration(),
	}
}

// acceleration returns what the eye may use for its own moves. Only a long move, which
// is not watched closely, and an arm that has to outrun a wall take all, and a sprinter's turns most.
func (c *Carrier) acceleration() float64 {
	const calm, sprinter, large = 0.6, 0.9, 52.0 // two shares; m/s² up to which it grows for a large subject
	w := &c.mem.Wish
	if c.pinned() {
		return w.Limits.Acceleration * max(w.Pace, 1)
	}
	own := w.Limits.Acceleration * calc.Mix(calm, 1, max(c.mem.Start.Far, sprinter*c.mover.Sprint()))
	return max(own, min(own*c.level.Force, large)) * max(w.Pace, 1)
}

// spinShare slows the orbit of a steep shot, since there it spins the picture. A plane that loops must be kept up with.
func (c *Carrier) spinShare() float64 {
	const steep, steeper, slowest = 50 * geom.Degree, 85 * geom.Degree, 0.25
	w := &c.mem.Wish
	return calc.Mix(1, slowest, (1-max(w.Bank, c.mover.Haste))*calc.Ramp(math.Abs(w.Orbit.Pitch), steep, steeper))
}

// fieldTo returns the field that leads to a goal: round the subject, unless the eye is on an arm or inside it.
func (c *Carrier) fieldTo(g *goal) motion.Field {
	w, pace := &c.mem.Wish, c.pace()
	if w.stationed() {
		field := motion.Straight(g.Place.Sub(c.mover.At.AddScaled(w.Carry, Tick)), w.Carry, pace)
		if away := c.mover.At.Sub(w.Pivot); c.mem.Hand.Dolly.Firm() {
			field.Own = field.Own.AddScaled(away.Unit(), w.Rate*(w.Distances.Clamp(c.mem.Hand.Orbit.Distance)-away.Len()))
		}
		return field
	}
	offset := c.mover.At.AddScaled(w.Velocity, Tick).Sub(w.Pivot)
	straight := func(place geom.Vec) motion.Field {
		spun := geom.Vec{Y: g.Spin}.Cross(place)
		return motion.Straight(place.Sub(offset).AddScaled(spun, -Tick), w.Carry.Add(spun), pace)
	}
	if c.pinned() || c.mem.Entered > 0 || offset.Len() < shortest {
		return straight(g.Place.Sub(w.Pivot))
	}
	var curving geom.Vec
	if !w.Loose.Yaw && g.Spin == 0 {
		curving = c.mover.Curving()
	}
	eye, heading := geom.OrbitOf(offset), g.Orbit
	if c.watching() {
		heading = c.arcTo(eye, heading)
	}
	// An eye that trails a goal which circles catches up only by cutting inside the circle, and has no time to rise.
	const slow, fast = 5 * geom.Degree, 30 * geom.Degree // per second
	cutting := calc.Ramp(math.Abs(g.Spin), slow, fast)
	for i := range c.cast.targets {
		if c.watching() && i != c.cast.lead && c.cast.isWatched(i) {
			heading.Pitch = calc.Mix(route.Over(c.cast.target(), &c.cast.targets[i], w.Pivot, eye, heading), heading.Pitch, cutting)
		}
	}
	heading.Pitch = w.Pitches.Union(geom.Around(g.Orbit.Pitch, 0)).Clamp(heading.Pitch)
	field := motion.Round(eye, heading, w.Carry, curving, pace)
	if cutting > 0 {
		const chord = 70 * geom.Degree // a longer one would lead over the subjects' heads
		heading.Yaw = eye.Yaw + calc.Clamp(geom.WrapAngle(heading.Yaw-eye.Yaw), -chord, chord)
		return field.Mix(straight(heading.Offset()), cutting)
	}
	return field
}

// arcTo returns where to head now on the way round to a goal. A group is circled at its middle, and has to stay in frame.
func (c *Carrier) arcTo(eye, goal geom.Orbit) geom.Orbit {
	const groupRoom = 0.85 // of the wished distance
	w, hub, least := &c.mem.Wish, *c.cast.target(), 0.0
	if c.cast.watched > 1 {
		hub.Box.Center, least = w.Pivot, groupRoom*w.Orbit.Distance
	}
	swing := geom.WrapAngle(w.Orbit.Yaw-c.situation.Last.Orbit.Yaw) / Tick
	return c.mem.Arc.Step(&c.level, &hub, eye, goal, swing*c.briskness(), least)
}
