package camera

import (
	"camon/geom"
	"camon/internal/calc"
)

// classic is what the classic rigs share. They use of their [Carrier] only what any rig can.
type classic struct{ carrier *Carrier }

// Place starts the camera at rest from a pose. If that is in a wall or in the
// subject, it starts from the nearest clear place that sees the subject.
func (c *classic) Place(pose Pose) { c.carrier.Place(pose) }

// Resume takes over a moving camera, with no break in its velocity.
func (c *classic) Resume(from Motion) { c.carrier.Resume(from) }

// Reset is the instant update: the next pose is the rig's own, with no easing.
func (c *classic) Reset() { c.carrier.Reset() }

// Shift tells the camera that its subject, or the whole world, has been moved
// by an offset. The picture stays as it was.
func (c *classic) Shift(offset geom.Vec) { c.carrier.Shift(offset) }

// Status explains the latest pose.
func (c *classic) Status() Status { return c.carrier.Status() }

// Carrier returns what carries the camera, for its potential and its script.
func (c *classic) Carrier() *Carrier { return c.carrier }

// Save implements [Saver].
func (c *classic) Save() []byte { return c.carrier.Save() }

// Restore implements [Saver].
func (c *classic) Restore(state []byte) error { return c.carrier.Restore(state) }

// film updates a rig that has one target.
func (c *classic) film(target string, dt float64, in Input) Pose {
	c.carrier.SetRoles(Role{Name: target})
	return c.carrier.Update(dt, in)
}

// length brings a setting in metres into range.
func length(metres, least float64) float64 {
	const most = 1e5 // m
	return calc.Clamp(metres, least, most)
}

// share brings a setting into the range from 0 to 1. It is never quite 0, which a wish takes for its default.
func share(value float64) float64 { return calc.Clamp(value, 1e-9, 1) }

// behind is [Subject.Behind] with a lens and limits, for an eye that the user cannot dolly into the subject.
func behind(target *Subject, lens Lens, limits Limits, distance, height float64) Wish {
	wish := target.Behind(distance, height)
	wish.Lens, wish.Limits = lens, limits
	wish.Distances.Min = min(max(target.Box.Half.X, target.Box.Half.Y, target.Box.Half.Z), wish.Orbit.Distance)
	return wish
}

// sightPoint aims at a point ahead of a target, as far as the target stays in
// frame. With less than full tightness the point trails as the target moves and turns.
func sightPoint(target *Subject, frame *geom.Frame, ahead, tightness float64) Composition {
	const longestLag = 60 // s
	composition := Composition{Keep: Keeping(frame, target.Box), Lag: min(Tick/share(tightness)-Tick, longestLag)}
	// From nearby, a point far ahead of the target could lie behind the eye.
	reach := frame.Eye.Dist(target.Box.Center) / 2
	offset := geom.Heading(target.Yaw).Mul(min(length(ahead, 0), reach)).AddScaled(target.Velocity.Sub(target.Platform).Flat(), -composition.Lag).Limit(reach)
	for axis, turn := range frame.TurnsTo(target.Box.Center.Add(offset).Sub(frame.Eye)) {
		composition.Want[axis] = geom.Around(turn, 0)
	}
	return composition
}
