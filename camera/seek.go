package camera

import (
	"camon/camera/internal/probe"
	"camon/camera/internal/vantage"
	"camon/geom"
	"camon/internal/calc"
)

// seekVantage searches the potential on some ticks, and between them lets the goal move with the wish.
func (c *Carrier) seekVantage() {
	const lone, group = 3, 6 // ticks from one search to the next; a group's terms cost more, and its camera is slower
	m, w, period := &c.mem, &c.mem.Wish, int64(lone)
	if c.cast.watched > 1 {
		period = group
	}
	m.Search.Yaw += w.Spin * Tick
	if m.Rested += Tick; !c.stands(c.mover.Velocity) || !c.castStands() {
		m.Rested = 0
	}
	if m.Search.Found && m.Clock.Ticks%period != 0 && !c.situation.Fresh && m.Hand.Dolly == 0 {
		m.Goal = c.carriedGoal()
		return
	}
	c.level.Walls = probe.Walls{} // so that a still place weighs the same in each search
	if c.field.focus(false); !c.situation.Fresh {
		c.field.foresee()
	}
	m.Goal = c.goalAt(m.Search.Step(&c.field, w.bearing(), c.effort(period)))
}

// carriedGoal returns the last tick's goal, changed as the wish has changed since.
func (c *Carrier) carriedGoal() goal {
	w, last, search := &c.mem.Wish, &c.situation.Last, &c.mem.Search
	orbit := c.mem.Goal.Orbit
	if search.AtGuess {
		orbit.Yaw, orbit.Pitch = orbit.Yaw+geom.WrapAngle(w.Orbit.Yaw-last.Orbit.Yaw), orbit.Pitch+w.Orbit.Pitch-last.Orbit.Pitch
	} else {
		orbit.Yaw += w.Spin * Tick
	}
	if !search.Short {
		orbit.Distance = max(orbit.Distance*w.Orbit.Distance/last.Orbit.Distance, w.Distances.Min)
	}
	return goal{Place: w.Pivot.Add(orbit.Offset()), Orbit: orbit, Root: w.Pivot, Spin: w.Spin, Blind: search.Blind}
}

// effort returns how hard a search looks for a lower place.
func (c *Carrier) effort(period int64) vantage.Effort {
	// An eye that has come to rest does not stir for a trifle.
	const inertia, settling, settled = 0.03, 0.5, 2.0 // a potential; seconds
	effort := vantage.Effort{Near: 3, Far: 2, Inertia: inertia * calc.Ramp(c.mem.Rested, settling, settled)}
	if c.castStands() {
		// A whole round of probes is then soon over, and none comes late to start the eye again.
		effort.Far = int(period)
	}
	return effort
}

// stands reports whether something with a velocity is all but still, on whatever the lead rides.
func (c *Carrier) stands(velocity geom.Vec) bool {
	const creep = 0.05 // m/s
	return velocity.Dist(c.level.Platform) <= creep*c.level.Speed
}

// castStands reports whether all the subjects do. The pivot of two who pass each other stands too.
func (c *Carrier) castStands() bool {
	for i := range c.cast.tracks {
		if track := &c.cast.tracks[i]; track.Present && !c.stands(track.Velocity) {
			return false
		}
	}
	return true
}

// briskness returns how far the pivot is on the move, from 0 at rest to 1 at a walk.
func (c *Carrier) briskness() float64 {
	const walk = 1.5 // m/s
	return calc.Ramp(c.mem.Wish.Velocity.Dist(c.level.Platform), 0, walk)
}

// goalAt returns the goal that leads to a spot. Where walls allow, it is no nearer than
// the wish's least distance, which suits the bearing that the eye has now and so holds all the way round.
func (c *Carrier) goalAt(spot vantage.Spot) goal {
	w := &c.mem.Wish
	orbit := geom.Orbit{Yaw: spot.Yaw, Pitch: spot.Pitch, Distance: w.Distances.Clamp(w.Orbit.Distance * calc.Exp(spot.Stretch))}
	full, way := orbit.Distance, spot.Place.Sub(w.Pivot)
	if orbit.Distance = max(way.Len(), w.Distances.Min); spot.Short || w.Bounds.Half != (geom.Vec{}) {
		orbit = geom.OrbitOf(way)
	}
	if c.mem.Hand.Dolly > 0 && (!spot.Short || full < orbit.Distance) {
		orbit.Distance = full
	}
	orbit.Distance = max(orbit.Distance, shortest)
	return goal{Place: w.Pivot.Add(orbit.Offset()), Orbit: orbit, Root: w.Pivot, Spin: w.Spin, Blind: spot.Blind}
}
