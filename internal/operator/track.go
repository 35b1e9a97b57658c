package operator

import (
	"math"

	"camon/geom"
)

// Role is a subject's part in a shot.
type Role struct {
	Name     string
	Weight   float64  // the heaviest subject is the lead, which is never lost
	Watched  bool     // the camera works to keep it unhidden
	Optional bool     // the shot goes on without it
	Slice    Interval // what is filmed, in shares of its height from the feet; zero means all
}

// Track follows one subject through time.
type Track struct {
	Role
	Present bool

	Whole, Box geom.Box // all of it, and the slice that is filmed, at this tick
	Center     geom.Vec // of Box, without its bobbing
	Velocity   geom.Vec // of Center
	Yaw, Spin  float64  // where it faces, and how fast that turns

	tags            geom.TagRange
	earlier, latest geom.Box // as the last two updates found it
	stiffening      float64  // of the height's spring, in 1/s
	invalid         bool
	ticks           int      // since it appeared
	jump            geom.Vec // of a teleport in the latest update
}

const (
	velocityLag   = 0.06 // s; longer hides more noise, and overshoots more when the subject stops
	teleportSpeed = 120  // m/s beyond its present velocity, for a subject of a person's size
	smallestHalf  = 1e-3 // m; a point or a sheet is filmed as a box this thick

	// The height follows through a spring too soft to pass a walk's bob, which
	// stiffens as it falls behind on stairs or in a fall.
	bobRate       = 3.0  // 1/s
	bobStiffness  = 30.0 // 1/s more for each of the slice's heights of lag
	bobAllowance  = 0.05 // of the slice's height
	stiffeningLag = 0.08 // s, so that it does not stiffen at each stair
	bobStiffest   = 20.0 // 1/s
)

// observe takes the subject as the world has it, dt seconds after the last time.
func (t *Track) observe(world World, dt float64) {
	body, found := world.Subject(t.Name)
	box, turn := body.Box, body.Box.Rotation
	t.invalid = found && !(box.Center.Finite() && box.Half.Finite() && !math.IsNaN(turn.Dot(turn)*0))
	t.jump = geom.Vec{}
	if !found || t.invalid {
		t.Present = false
		return
	}
	box.Half = box.Half.Max(geom.V(smallestHalf, smallestHalf, smallestHalf))
	if !t.Present || body.Tags != t.tags {
		*t = Track{Role: t.Role, Present: true, tags: body.Tags, earlier: box, latest: box}
		t.set(box)
		t.Center = t.Box.Center
		return
	}
	moved := box.Center.Sub(t.latest.Center).AddScaled(t.Velocity, -dt)
	if moved.Len() > teleportSpeed*max(dt, Tick)*max(1, Extent(box)/personHeight) {
		t.jump = moved
		t.shift(moved)
	}
	t.earlier, t.latest = t.latest, box
}

// advance moves to the next tick, which is a share s of the way from the
// earlier observation to the latest; past 1 it lies in the future.
func (t *Track) advance(s float64) {
	box := t.latest
	box.Center = t.earlier.Center.Lerp(box.Center, s)
	if s != 1 {
		box.Rotation = t.earlier.Rotation.Slerp(box.Rotation, s)
	}
	before, faced := t.Center, t.Yaw
	t.set(box)

	// A subject's first steps are taken as they are, to pick up its speed at once.
	const trusted = 3
	share := 1.0
	if t.ticks++; t.ticks > trusted {
		share = Tick / (velocityLag + Tick)
	}
	t.Spin = Mix(t.Spin, geom.WrapAngle(t.Yaw-faced)/Tick, share)
	t.Velocity.X = Mix(t.Velocity.X, (t.Box.Center.X-before.X)/Tick, share)
	t.Velocity.Z = Mix(t.Velocity.Z, (t.Box.Center.Z-before.Z)/Tick, share)

	lag := t.Box.Center.Y - before.Y
	t.stiffening = Ease(t.stiffening, bobStiffness*max(math.Abs(lag)/(2*t.Box.Half.Y)-bobAllowance, 0), stiffeningLag)
	rate := min(bobRate+t.stiffening, bobStiffest)
	t.Velocity.Y += Tick * rate * (rate*lag - 2*t.Velocity.Y)
	t.Center = geom.V(t.Box.Center.X, before.Y+Tick*t.Velocity.Y, t.Box.Center.Z)
}

func (t *Track) set(whole geom.Box) {
	t.Whole, t.Box = whole, Slice(whole, t.Slice)
	t.Yaw = whole.Forward().Yaw()
}

func (t *Track) shift(offset geom.Vec) {
	for _, p := range [...]*geom.Vec{&t.earlier.Center, &t.latest.Center, &t.Whole.Center, &t.Box.Center, &t.Center} {
		*p = p.Add(offset)
	}
}

// Feet returns the height of the subject's base, without its bobbing.
func (t *Track) Feet() float64 {
	return t.Whole.Center.Y - t.Whole.Half.Y + t.Center.Y - t.Box.Center.Y
}

// Slice returns the part of a box between two shares of its height. It is
// narrowed to about its own height, since a head is not as wide as the arms.
func Slice(box geom.Box, shares Interval) geom.Box {
	const widest = 0.9 // width and depth ÷ height
	if shares == (Interval{}) {
		return box
	}
	half := box.Half.Y * shares.Width()
	box.Center = box.Point(geom.Vec{Y: 2*shares.Middle() - 1})
	box.Half = geom.V(min(box.Half.X, widest*half), half, min(box.Half.Z, widest*half))
	return box
}

// Extent returns a box's longest side.
func Extent(box geom.Box) float64 { return 2 * max(box.Half.X, box.Half.Y, box.Half.Z) }
