// Package walker moves an upright character through a level of any triangles.
//
// The body is a stack of spheres that floats a step's height above the floor,
// and only ever moves by sweeps, so it cannot pass through a surface. A small
// sphere, swept down from the body, finds the floor. Whatever is too low to
// touch the body is therefore climbed: stairs, ramps and kerbs alike.
package walker

import (
	"math"

	"camon/geom"
)

// Shape is a character's size, in metres.
type Shape struct {
	Radius float64
	Height float64
	Step   float64 // the highest ledge that it climbs
}

// Pillar is another character, as an upright cylinder that cannot be climbed.
type Pillar struct {
	Feet           geom.Vec
	Radius, Height float64
}

// Level is what a walker moves through.
type Level struct {
	Obstacles geom.Obstacles
	Filter    geom.Filter // must leave out the walker's own surfaces, and the pillars'
	Pillars   []Pillar
}

// Walker is a character under a user's control.
type Walker struct {
	shape, upright Shape // as it is, and when it stands

	base     geom.Vec // where the body really stands, which jumps at each stair
	yaw      float64
	spin     float64  // rad/s
	way      geom.Vec // the level unit vector along which it tries to go
	speed    float64  // m/s that it tries to make that way
	agile    bool     // it was last steered by Move and Face
	velocity geom.Vec // level m/s that it does make
	fall     float64  // m/s downwards
	grounded bool
	carried  geom.Vec // m/s of the floor beneath it
	leaping  bool     // it is in the air after a jump, or after any edge while agile
	legs     legs

	height spring // of the feet as they are shown
	trail  trail
}

// New returns a walker at rest, facing a yaw in radians.
func New(shape Shape, feet geom.Vec, yaw float64) *Walker {
	return &Walker{shape: shape, upright: shape, base: feet, yaw: yaw, way: geom.Heading(yaw), grounded: true, height: spring{value: feet.Y}}
}

// Feet returns where to show the character. Its height is smoothed over stairs.
func (w *Walker) Feet() geom.Vec { return geom.V(w.base.X, w.height.value, w.base.Z) }

// Yaw returns the way it faces, from −π to π radians.
func (w *Walker) Yaw() float64 { return w.yaw }

// Speed returns its speed over the floor in m/s, negative when it walks backwards.
func (w *Walker) Speed() float64 { return math.Copysign(w.velocity.Len(), w.speed) }

// Velocity returns its own velocity in m/s: level over the floor, and upwards in the air.
func (w *Walker) Velocity() geom.Vec { return geom.V(w.velocity.X, -w.fall, w.velocity.Z) }

// Grounded reports whether it stands on something.
func (w *Walker) Grounded() bool { return w.grounded }

// Pillar returns the room that it takes up.
func (w *Walker) Pillar() Pillar { return Pillar{w.base, w.shape.Radius, w.shape.Height} }

// Step moves the walker on by dt seconds.
func (w *Walker) Step(dt float64, intent Intent, level Level) {
	w.stoop(intent.Crouch, level)
	w.steer(dt, intent)
	w.slide(w.carried.Flat().Mul(dt), level)
	w.makeRoom(dt, level)

	start := w.base
	w.slide(w.way.Mul(w.speed*dt), level)
	w.velocity = w.base.Sub(start).Mul(1 / dt)

	if w.legs.jumps(dt, intent.Jump, w.grounded) {
		w.takeOff()
	}
	if w.leaping {
		w.leap(dt, level)
	} else {
		w.settle(dt, level)
	}
	w.keepFree(level)
	w.height.follow(dt, w.heightAhead(level))
}
