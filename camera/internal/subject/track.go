// Package subject is the first stage of a tick. It turns the boxes that a game
// gives, at any frame rate, into calm ones at the tick's time, with the velocity
// and the facing that the other stages work from.
package subject

import (
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/person"
)

// Track follows one subject through time.
type Track struct {
	Present bool
	Tags    geom.TagRange
	Ticks   int32 // since it appeared

	Earlier, Latest Sample // as the last two updates found it
	Sample                 // at this tick

	Velocity geom.Vec   // of the part's centre, smoothed
	Jolt     geom.Vec   // the change in that velocity which was too sharp to smooth, in this tick
	Rises    [2]float64 // its vertical speeds in the last two ticks
	Height   Height
	Facing   Facing
	Stature  float64 // m; his height when he stands, though he may crouch or crawl

	Inherited bool // from a camera that may have filmed another part
}

// Sample is a subject at one moment: all of it, and the part that is filmed.
type Sample struct{ Whole, Part geom.Box }

const (
	velocityLag  = 0.06 // s; longer hides more noise, and overshoots more when the subject stops
	trustedTicks = 3    // a subject's first steps are taken as they are, to pick up its speed at once
)

// Observe takes the subject as the world has it, dt seconds after the last
// time. It returns the offset by which it has teleported, if it has.
func (t *Track) Observe(sample Sample, tags geom.TagRange, dt float64) (jump geom.Vec) {
	if !t.Present || tags != t.Tags {
		*t = Track{Present: true, Tags: tags, Earlier: sample, Latest: sample, Sample: sample}
		t.Height.start(sample)
		t.Facing.start(sample)
		return geom.Vec{}
	}
	if t.Inherited {
		t.changePart(sample)
	}
	moved := sample.Whole.Center.Sub(t.Latest.Whole.Center).AddScaled(t.Velocity, -dt)
	if calc.Teleports(moved.Len(), dt, t.size()) {
		jump = moved
		t.Shift(jump)
		// A fall does not go on after a respawn.
		t.Velocity.Y, t.Rises = 0, [2]float64{}
		t.Height.start(t.Sample)
	}
	t.Earlier, t.Latest = t.Latest, sample
	return jump
}

// Inherit goes on from another camera's track of the same subject.
func (t *Track) Inherit(from *Track) {
	*t = *from
	t.Inherited = true
}

// changePart rewrites the past as if a sample's part had always been filmed, and the last tick had ended with the last update.
func (t *Track) changePart(now Sample) {
	above := t.Part.Center.Y - t.Height.SteadyY
	now.Part.Center = now.Part.Center.Add(t.Latest.Whole.Center.Sub(now.Whole.Center))
	t.Latest.Part, t.Inherited = now.Part, false
	t.Sample, t.Height.SteadyY = t.Latest, now.Part.Center.Y-above
	t.Facing.start(t.Sample)
}

// Advance moves to the next tick, which is a share s of the way from the earlier
// observation to the latest; past 1 it lies in the future. A change of velocity
// of over slip, in m/s, is a jolt.
func (t *Track) Advance(s, slip float64) {
	before := t.Part.Center
	t.Sample = Sample{between(t.Earlier.Whole, t.Latest.Whole, s), between(t.Earlier.Part, t.Latest.Part, s)}
	now := t.Part.Center.Sub(before).Mul(1 / calc.Tick)

	// The median passes a fall, and not the single step up or down a stair.
	rise := max(min(now.Y, t.Rises[0]), min(max(now.Y, t.Rises[0]), t.Rises[1]))
	t.Rises = [2]float64{now.Y, t.Rises[0]}

	const wholly = 1.4 // times the slip, from which all of a change is a jolt
	change := now.Sub(t.Velocity).Flat()
	t.Jolt = change.Mul(calc.Ramp(change.Len()/t.size(), slip, wholly*slip))
	if t.Ticks = min(t.Ticks+1, trustedTicks+1); t.New() {
		t.Jolt = change
	}
	t.Velocity = t.Velocity.Add(t.Jolt).AddScaled(change.Sub(t.Jolt), calc.Share(velocityLag))
	t.Velocity.Y = rise
	t.Facing.follow(t.Sample, t.Velocity, t.size())
	const lowest = 0.3 // of his stature; one who is lower than this has shrunk
	t.Stature = calc.Clamp(t.Stature, 2*t.Whole.Half.Y, 2*t.Whole.Half.Y/lowest)
}

// New reports whether the subject has only just appeared, so that its velocity is still being learnt.
func (t *Track) New() bool { return t.Ticks <= trustedTicks }

// Steady returns the part that is filmed, without its bobbing and tumbling.
func (t *Track) Steady() geom.Box {
	box := t.Part
	if box.Center.Y = t.Height.SteadyY; t.Facing.Tumbling {
		half := Extent(box) / 2
		box.Half, box.Rotation = geom.V(half, half, half), geom.YawRotation(t.Facing.Yaw)
	}
	return box
}

// Shift moves all that is remembered of the subject.
func (t *Track) Shift(offset geom.Vec) {
	for _, sample := range [...]*Sample{&t.Earlier, &t.Latest, &t.Sample} {
		sample.Whole.Center, sample.Part.Center = sample.Whole.Center.Add(offset), sample.Part.Center.Add(offset)
	}
	t.Height.SteadyY += offset.Y
	t.Height.Takeoff += offset.Y
}

// size returns how many times as large as a person the subject is, and at least 1.
func (t *Track) size() float64 { return max(1, 2*t.Whole.Half.Y/person.Height) }

func between(from, to geom.Box, s float64) geom.Box {
	if s != 1 {
		to.Center, to.Rotation = from.Center.Lerp(to.Center, s), from.Rotation.Slerp(to.Rotation, s)
	}
	return to
}

// Extent returns a box's longest side.
func Extent(box geom.Box) float64 { return 2 * max(box.Half.X, box.Half.Y, box.Half.Z) }
