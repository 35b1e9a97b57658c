package camera

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Rail is a smooth curve that the eye stays on. The eye leaves it only for what is in
// the way, and the user cannot move it. The behavior still aims.
type Rail struct {
	Nodes  []Node // that it passes through, as they are when the shot starts
	Closed bool   // it goes on from the last to the first

	// At is the eye's place, as a share of the rail's length; a [Change] to it lets
	// time pick the place. With Seeks the eye goes where the potential is lowest instead.
	At    float64
	Seeks bool
}

// dolly is a particle on a rail. Its places are metres along that.
type dolly struct {
	Placed       bool
	Along, Speed float64
	Given        float64 // the way that the changes take it in this tick
	Goal, Drift  float64 // where it is to be, and how fast that moves
	Probes       uint32
}

// railProbes is how many places along a rail are tried for a lower potential.
const railProbes = 97

func (c *Carrier) onRail() bool { return len(c.script.points) > 0 }

// layRail reads the rail, once its nodes are in the world.
func (c *Carrier) layRail() {
	s := &c.script
	if s.Rail == nil || c.onRail() && c.mem.Script.Dolly.Placed {
		return
	}
	s.points = s.points[:0]
	for _, node := range s.Rail.Nodes {
		box, found := node.box(c.world)
		if !found {
			s.points, s.missing = s.points[:0], node.Name
			return
		}
		s.points = append(s.points, box.Center)
	}
	s.fitRail()
}

func (s *script) fitRail() {
	if len(s.points) > 0 {
		s.curve.Fit(s.points, s.Rail.Closed)
	}
}

// railGoal returns the place that the rail's At gives, or 0 if it seeks its own.
func (s *script) railGoal() float64 {
	if s.Rail.Seeks {
		return 0
	}
	return s.curve.Clamp(rate(s.Rail.At) * s.curve.Length())
}

// rideRail moves the dolly by a tick, and stations the wish on it.
func (c *Carrier) rideRail() {
	s, d, w := &c.script, &c.mem.Script.Dolly, &c.mem.Wish
	starting := !d.Placed || c.situation.Fresh
	switch {
	case !s.Rail.Seeks:
		d.Goal = s.railGoal()
	case starting:
		c.solveRail()
	default:
		c.seekOnRail()
	}
	was := d.Along
	if starting {
		was, d.Along, d.Placed = d.Goal, d.Goal, true
	} else {
		c.pushDolly()
	}
	w.Hold, w.Station = Stationed, s.curve.At(d.Along)
	w.Carry = w.Station.Sub(s.curve.At(was)).Mul(1 / Tick)
}

// pushDolly draws the dolly to its goal, no faster than the eye's limits let it take the bends and stop at the ends.
func (c *Carrier) pushDolly() {
	const calm = 0.5 // of the limit on acceleration, along the rail and across it
	curve, d, w := &c.script.curve, &c.mem.Script.Dolly, &c.mem.Wish
	d.Along, d.Given = d.Along+d.Given, 0
	most := calm * w.Limits.Acceleration
	stopping := func(way float64) float64 { return math.Copysign(math.Sqrt(most*math.Abs(way)), way) }
	way, gain := curve.Way(d.Along, d.Goal), min(w.Rate*w.Pace, DefaultRate)
	wanted := d.Drift + geom.Around(0, math.Abs(stopping(way))).Clamp(gain*way)

	reach := max(d.Speed*d.Speed/most, c.level.Length)
	fastest := min(w.Limits.Speed*c.level.Speed, math.Sqrt(most/c.bend(d.Along, math.Copysign(reach, wanted))))
	wanted = calc.Clamp(wanted, -fastest, fastest)
	wanted = calc.Clamp(wanted, stopping(curve.Clamp(d.Along-reach)-d.Along), stopping(curve.Clamp(d.Along+reach)-d.Along))
	d.Speed += calc.Clamp(4*gain*(wanted-d.Speed), -most, most) * Tick
	if next := d.Along + d.Speed*Tick; curve.Clamp(next) == next {
		d.Along = next
	} else {
		d.Along, d.Speed = curve.Clamp(next), 0
	}
}

// bend returns the greatest curvature of a stretch of the rail, in 1/m.
func (c *Carrier) bend(from, way float64) (most float64) {
	const samples = 4
	curve, step := &c.script.curve, way/samples
	at := curve.At(from)
	heading := at.Sub(curve.At(from - step))
	for i := range samples {
		next := curve.At(from + float64(i+1)*step)
		most = max(most, heading.Angle(next.Sub(at))/math.Abs(step))
		at, heading = next, next.Sub(at)
	}
	return most
}

// railPotential returns the potential of a place on the rail, under the behavior's own wish.
func (c *Carrier) railPotential(along float64) float64 {
	f, eye := &c.field, c.script.curve.At(along)
	potential := f.sum(eye) + f.room(eye)
	if f.watching {
		potential += leadWeight*c.level.Obstruction(c.cast.target(), eye) + f.membersHidden(eye, math.Inf(1))
	}
	return potential
}

// solveRail finds the lowest place at once. In the later rounds of a fresh start it only refines that.
func (c *Carrier) solveRail() {
	const refinements = 8
	d, spacing := &c.mem.Script.Dolly, c.script.curve.Length()/(railProbes-1)
	c.field.focus(false)
	for lowest, i := math.Inf(1), 0; i < railProbes && !d.Placed; i++ {
		if potential := c.railPotential(float64(i) * spacing); potential < lowest {
			lowest, d.Goal = potential, float64(i)*spacing
		}
	}
	for range refinements {
		c.descendRail(spacing)
	}
}

// seekOnRail spends a tick's effort on the goal: a step downhill, and one probe anywhere.
func (c *Carrier) seekOnRail() {
	const (
		scatter  = 37   // shares no factor with the number of probes
		loyalty  = 0.25 // the potential that a far place must gain
		driftLag = 0.1  // s
	)
	d, was := &c.mem.Script.Dolly, c.mem.Script.Dolly.Goal
	c.field.focus(false)
	potential := c.descendRail(c.mem.Wish.Limits.Speed * c.level.Speed * Tick)
	d.Drift = calc.Ease(d.Drift, (d.Goal-was)/Tick, driftLag)
	d.Probes = (d.Probes + scatter) % railProbes
	if far := c.script.curve.Length() * float64(d.Probes) / (railProbes - 1); potential > loyalty && c.railPotential(far) < potential-loyalty {
		d.Goal = far
	}
}

// descendRail moves the goal by up to a step, to the low point of the parabola through
// three places if that is lower, and returns the potential there.
func (c *Carrier) descendRail(step float64) float64 {
	const gain = 1e-9 // the least fall in potential that is no rounding
	curve, d := &c.script.curve, &c.mem.Script.Dolly
	before, here, after := c.railPotential(d.Goal-step), c.railPotential(d.Goal), c.railPotential(d.Goal+step)
	share := math.Copysign(1, before-after)
	if bowl := before + after - 2*here; bowl > 0 && curve.Clamp(d.Goal-step) == d.Goal-step && curve.Clamp(d.Goal+step) == d.Goal+step {
		share = calc.Clamp((before-after)/(2*bowl), -1, 1)
	}
	next := curve.Clamp(d.Goal + share*step)
	if potential := c.railPotential(next); potential < here-gain {
		d.Goal, here = next, potential
	}
	return here
}
