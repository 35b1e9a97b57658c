package camera

import (
	"math"

	"camon/camera/internal/aim"
	"camon/camera/internal/hand"
	"camon/camera/internal/motion"
	"camon/geom"
)

// steer applies the user's input to the latest two ticks, so that the pose between them has all of it.
func (c *Carrier) steer(dt float64, in Input) {
	m, h, mount := &c.mem, &c.hand, c.mount()
	if m.Start.Stage != running || c.cast.idle() || mount.Exact {
		return
	}
	if dt == 0 && !in.turns(0) && in.Wheel == 0 {
		return
	}
	step := func(right, up float64) [2]float64 {
		return [2]float64{geom.WrapAngle(right * geom.Degree), up * geom.Degree}
	}
	swing, turn, dolly := step(rate(in.OrbitRight)*dt, rate(in.OrbitUp)*dt), step(in.Turn(dt)), hand.Dolly(rate(in.Dolly), dt, rate(in.Wheel))
	if mount.Embodied {
		turn, swing, dolly = [2]float64{turn[0] - swing[0], turn[1] - swing[1]}, [2]float64{}, 0
	}
	if turn != [2]float64{} || in.Held {
		h.Glance.Take()
		turn[1] = hand.Tilt(c.head.Angle.Y, turn[1])
		taken := c.head.Framing.Turn(turn)
		if c.turnView(-taken[0], taken[1]); !mount.Embodied {
			swing = [2]float64{swing[0] - turn[0] + taken[0], swing[1] - turn[1] + taken[1]}
		}
	}
	const rounding = 1e-12
	h.Spin = swing[0] / max(dt, shortest)
	if moved := math.Abs(swing[0])+math.Abs(swing[1]) > rounding; moved || in.Held && !mount.Embodied {
		if h.Grip(c.eye.State().At.Sub(m.Wish.Pivot), mount); moved {
			c.swing(swing)
		}
	}
	switch {
	case dolly != 0 && c.optics.Parallel():
		m.Before.Lens.Height *= c.optics.magnify(dolly)
	case dolly != 0 && mount.Rigid:
		h.Approach(dolly, m.Wish.Orbit.Distance)
	case dolly != 0:
		h.Approach(dolly, c.eye.State().At.Dist(m.Goal.Root))
	case in.Held && h.Dolly > 0:
		h.Dolly.Take()
	}
	h.Swapped = h.Swapped != in.SwapShoulder
}

// turnView turns the aim, at both ticks.
func (c *Carrier) turnView(yaw, pitch float64) {
	c.head.Turn(geom.V(yaw, pitch, 0))
	c.mem.Before.Angle = aim.Turned(c.mem.Before.Angle, geom.V(yaw, pitch, 0))
}

// swing carries the whole camera round the pivot.
func (c *Carrier) swing(by [2]float64) {
	m, eye, from := &c.mem, c.eye.State(), c.hand.Orbit
	yaw, pitch := c.hand.Swing(by[0], -hand.Tilt(c.head.Angle.Y, -by[1]), m.Wish.Pitches)
	c.turnView(yaw, -pitch)
	rotation, carry := hand.Turn(from, yaw, pitch), m.Goal.Carry
	step := rotation.Rotate(eye.At.Sub(m.Before.Eye).AddScaled(carry, -Tick)).AddScaled(carry, Tick)
	swung := c.hand.Round(c.look(), &m.Goal, rotation, eye.Velocity)
	c.eye.Put(&c.snapshot, swung.Place, swung.Velocity, swung.Stopped)
	m.Goal.Root, m.Before.Eye = swung.Root, c.level.Farthest(eye.At, eye.At.Sub(step), c.level.CollisionRadius, c.level.Solid())
}

// nudge moves the eye by an offset at once, as far as walls allow, and returns how far that was.
func (c *Carrier) nudge(offset geom.Vec) geom.Vec {
	eye := c.eye.State()
	from, step := eye.At, eye.At.Sub(c.mem.Before.Eye)
	if c.mem.Start.Stage != running || !sane(offset, from.Add(offset)) {
		return geom.Vec{}
	}
	s := c.look()
	to, velocity := motion.Slide(&c.level, from, s.Wish.Confine(from.Add(offset)), eye.Velocity)
	c.eye.Put(s, to, velocity, false)
	c.mem.Before.Eye = c.level.Farthest(to, to.Sub(step), c.level.CollisionRadius, c.level.Solid())
	return to.Sub(from)
}
