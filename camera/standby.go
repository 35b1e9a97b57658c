package camera

import (
	"camon/camera/internal/cost"
	"camon/camera/internal/place"
	"camon/camera/internal/shot"
	"camon/internal/calc"
)

// scout is a cheap update for a camera that is off air. It spends one tick's search however long dt
// is, and puts the eye on its goal at once. A shot that would lie on the wrong side is mirrored.
// An update that follows opens the shot from there: at the subject's velocity, and with its clock at 0.
func (c *Carrier) scout(dt, aspect float64) {
	const longestGap = 1.0 // s
	m := &c.mem
	dt, c.clock.Ticks = calc.Clamp(dt, 0, longestGap), 0
	if fresh := c.open(dt, aspect); fresh {
		return
	}
	for c.clock.advance(dt); c.clock.next(); {
		c.followSubjects()
	}
	if c.clock.Ticks = 0; c.adoptWish() && (!c.mirror() || c.adoptWish()) {
		c.place(place.Scouting)
		c.jump(m.Goal.Place, false)
		m.Before.Eye, m.Before.Pivot = m.Before.Eye.AddScaled(m.Goal.Carry, -Tick), m.Before.Pivot.AddScaled(m.Wish.Velocity, -Tick)
	}
}

// mirror swaps left and right if a seeking wish lies on the wrong side, and reports whether it has.
func (c *Carrier) mirror() bool {
	w, mount := &c.mem.Wish, c.mount()
	wrong := !mount.Boom && !mount.Anchored && !c.snapshot.Side.Holds(w.Pivot.Add(w.Orbit.Offset()))
	c.mem.Mirrored = c.mem.Mirrored != wrong
	return wrong
}

// forecast walks the lead on for some seconds, as far as the next wall, and the eye with its goal.
func forecast(s shot.Snapshot, goal *shot.Goal, seconds float64) Forecast {
	const (
		samples     = 3
		dodgeWeight = cost.LeadWeight / 4 // of a move that brings the eye all the way in, to keep sight
	)
	s.MindsSight, s.Side = true, shot.Side{}
	level, lead, now := s.Level, s.Lead, cost.Through(&s, &s.View)
	worst, step := now, s.Wish.Velocity.Sub(level.Platform).Flat().Mul(seconds)
	if step.Len() < lead.Breadth() {
		return Forecast{true, Potential(now), Potential(now)}
	}
	centre := lead.Box.Center
	share := level.Farthest(centre, centre.Add(step), lead.Breadth(), level.Scenery()).Dist(centre) / step.Len()
	behind := goal.Carry.Sub(level.Platform).Flat().Mul(seconds).Sub(step)
	for i := 1.0; i <= samples; i++ {
		var later cost.Terms
		eye := s.View.Eye.AddScaled(behind, share*i/samples)
		if s.Onward = step.Mul(share * i / samples); goal.Anchored {
			later = cost.At(&s, eye)
		} else {
			best := cost.Toward(&s, eye, 2*cost.LeadWeight)
			later = best.Terms
			later.Hidden += dodgeWeight * best.Place.Dist(eye) / eye.Dist(centre)
		}
		if later.Total() > worst.Total() {
			worst = later
		}
	}
	return Forecast{true, Potential(now), Potential(worst)}
}
