package camera

import (
	"math"

	"camon/camera/internal/hand"
	"camon/camera/internal/motion"
	"camon/geom"
	"camon/internal/calc"
)

// rate returns one of the user's rates, or 0 if it is not a sane number.
func rate(value float64) float64 {
	const absurd = 1e6
	if math.Abs(value) < absurd {
		return value
	}
	return 0
}

// steer applies the user's input to the latest two ticks, so that the pose between them has all of it.
func (c *Carrier) steer(dt float64, in Input) {
	m, w := &c.mem, &c.mem.Wish
	if m.Start.Stage != running || c.cast.idle() || c.held() {
		return
	}
	step := func(right, up float64) [2]float64 {
		return [2]float64{geom.WrapAngle(rate(right) * geom.Degree * dt), rate(up) * geom.Degree * dt}
	}
	swing, turn := step(in.OrbitRight, in.OrbitUp), step(in.TurnRight, in.TurnUp)
	if w.Hold == Inside {
		turn, swing, in.Dolly = [2]float64{turn[0] - swing[0], turn[1] - swing[1]}, [2]float64{}, 0
	}
	if turn != [2]float64{} || in.Held {
		m.Hand.Glance.Take()
		turn[1] = hand.Tilt(m.Aim.Angle.Y, turn[1])
		taken := m.Framing.Turn(turn)
		c.turnView(-taken[0], taken[1])
		if w.Hold != Inside {
			swing = [2]float64{swing[0] - turn[0] + taken[0], swing[1] - turn[1] + taken[1]}
		}
	}
	const rounding = 1e-12
	m.Hand.Spin = swing[0] / dt
	if moved := math.Abs(swing[0])+math.Abs(swing[1]) > rounding; moved || in.Held && w.Hold != Inside {
		c.takeHold()
		if moved {
			c.swing(swing)
		}
	}
	if dolly := rate(in.Dolly); dolly != 0 {
		distance := c.mover.At.Dist(m.Goal.Root)
		if w.Hold == Pinned {
			distance = w.Orbit.Distance
		}
		m.Hand.Approach(dolly, dt, distance, max(m.Start.Reach, distance*shortest))
	} else if in.Held && m.Hand.Dolly > 0 {
		m.Hand.Dolly.Take()
	}
	m.Hand.Swapped = m.Hand.Swapped != in.SwapShoulder
}

// takeHold gives the bearing to the user, as it is now.
func (c *Carrier) takeHold() {
	m := &c.mem
	if !c.pinned() {
		at := geom.OrbitOf(c.mover.At.Sub(m.Wish.Pivot))
		m.Hand.Orbit.Yaw, m.Hand.Orbit.Pitch = at.Yaw, at.Pitch
	}
	m.Hand.Circle.Take()
	m.Hand.Idle = 0
}

// turnView turns the aim, at both ticks.
func (c *Carrier) turnView(yaw, pitch float64) {
	for _, angle := range [...]*geom.Vec{&c.mem.Aim.Angle, &c.mem.Before.Angle} {
		angle.X, angle.Y = angle.X+yaw, calc.Clamp(angle.Y+pitch, -steepest, steepest)
	}
}

// swing carries the whole camera round the pivot, as one rigid thing but for its arm.
func (c *Carrier) swing(by [2]float64) {
	m, w, level := &c.mem, &c.mem.Wish, &c.level
	from := m.Hand.Orbit
	yaw, pitch := m.Hand.Swing(by[0], -hand.Tilt(m.Aim.Angle.Y, -by[1]), w.Pitches)
	c.turnView(yaw, -pitch)
	rotation, hub := hand.Turn(from, yaw, pitch), w.Pivot.Add(geom.Vec{Y: w.Arm.Shoulder.Y})
	round := func(p geom.Vec) geom.Vec { return hub.Add(rotation.Rotate(p.Sub(hub))) }

	eye, lead := c.mover.At, c.cast.target()
	to, root := motion.Confine(w.Bounds, round(eye)), hub
	if lead != nil {
		root = level.Farthest(lead.Box.Center, round(m.Goal.Root), level.Beam(lead), level.Scenery())
		if c.cast.watched > 1 {
			root, to = lead.Box.Center, motion.Confine(w.Bounds, to.Add(c.slideToLead(to)))
		}
		// An arm that only grazes a wall is left for the next ticks to bring in, softly.
		free := level.Passes(eye, to, level.Girth(), level.Solid()) && (w.Occlusion >= 1 || level.Passes(root, to, level.Girth(), geom.Filter{Ignore: level.Subjects}))
		if free || level.Hides(root, eye) {
			lead = nil
		}
	}
	place := motion.Confine(w.Bounds, hand.Carry(level, lead, root, eye, to, m.Entered == 0))

	step := rotation.Rotate(eye.Sub(m.Before.Eye).AddScaled(w.Carry, -Tick)).AddScaled(w.Carry, Tick)
	c.mover.At, c.mover.Velocity = place, rotation.Rotate(c.mover.Velocity.Sub(w.Carry)).Add(w.Carry)
	if spent := to.Sub(place).Unit(); w.Hold == Pinned {
		// The arm has come in at once, so the eye's own way along it is over.
		c.mover.Velocity = c.mover.Velocity.AddScaled(spent, w.Carry.Sub(c.mover.Velocity).Dot(spent))
	}
	m.Goal.Root = round(m.Goal.Root)
	c.mover.Settle(level)
	m.Before.Eye = level.Farthest(place, place.Sub(step), level.Guard, level.Solid())
	if place != to {
		m.Arm.Shorten(place.Dist(root), w.Orbit.Distance)
		c.router.Reset()
	}
}

// yield gives the user their share of a wish.
func (c *Carrier) yield(w *Wish) {
	h := &c.mem.Hand
	c.mem.Start.Reach = w.Orbit.Distance
	if w.Hold != Pinned && !h.Circle.Firm() {
		if h.Orbit.Yaw = c.situation.Orbit.Yaw; !w.Loose.Pitch {
			h.Orbit.Pitch = w.Orbit.Pitch
		}
	}
	if w.Loose.Yaw {
		w.Orbit.Yaw = h.Orbit.Yaw
	}
	if w.Loose.Pitch {
		w.Orbit.Pitch = w.Pitches.Clamp(h.Orbit.Pitch)
	}
	if h.Dolly.Firm() && !w.stationed() {
		h.Orbit.Distance = w.Distances.Clamp(h.Orbit.Distance)
	}
	share := h.Dolly.Share()
	if w.Loose.Distance {
		share = 1
	} else if share == 0 {
		h.Orbit.Distance = w.Orbit.Distance
	}
	w.Orbit.Distance = w.Distances.Clamp(calc.Mix(w.Orbit.Distance, h.Orbit.Distance, share))
}

// Nudge moves the eye by an offset at once, as far as walls allow, and returns how far that was.
func (c *Carrier) Nudge(offset geom.Vec) geom.Vec {
	from := c.mover.At
	if c.mem.Start.Stage != running || !sane(offset, from.Add(offset)) {
		return geom.Vec{}
	}
	step := from.Sub(c.mem.Before.Eye)
	c.mover.At, c.mover.Velocity = motion.Slide(&c.level, from, motion.Confine(c.mem.Wish.Bounds, from.Add(offset)), c.mover.Velocity)
	c.mover.Settle(&c.level)
	c.mem.Before.Eye = c.level.Farthest(c.mover.At, c.mover.At.Sub(step), c.level.Guard, c.level.Solid())
	return c.mover.At.Sub(from)
}
