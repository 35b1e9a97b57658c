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

// The top speeds, in m/s.
const (
	WalkSpeed = 2.0
	RunSpeed  = 4.5
)

const (
	backShare    = 0.7               // of the forward speed, when walking backwards
	acceleration = 12.0              // m/s², at most
	speedLag     = 0.1               // s in which the last of a change of speed dies away
	turnRate     = 160 * geom.Degree // per second
	turnLag      = 0.07              // s
	gravity      = 14.0              // m/s²; above the real one, as a real fall looks slow in a game
	maxFallSpeed = 12.0              // m/s
	restSpeed    = 1e-3              // m/s or rad/s, below which motion stops
)

// Shape is a character's size, in metres.
type Shape struct {
	Radius float64
	Height float64
	Step   float64 // the highest ledge that it climbs
}

// Intent is what the character is told to do.
type Intent struct {
	Walk float64 // from −1, back, to 1, forward
	Turn float64 // from −1, right, to 1, left
	Run  bool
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
	shape Shape

	base     geom.Vec // where the body really stands, which jumps at each stair
	yaw      float64
	spin     float64  // rad/s
	speed    float64  // m/s that it tries to make along its facing
	velocity geom.Vec // level m/s that it does make
	fall     float64  // m/s downwards
	grounded bool
	carried  geom.Vec // m/s of the floor beneath it

	height spring // of the feet as they are shown
	trail  trail
}

// New returns a walker at rest, facing a yaw in radians.
func New(shape Shape, feet geom.Vec, yaw float64) *Walker {
	return &Walker{shape: shape, base: feet, yaw: yaw, grounded: true, height: spring{value: feet.Y}}
}

// Feet returns where to show the character. Its height is smoothed over stairs.
func (w *Walker) Feet() geom.Vec { return geom.V(w.base.X, w.height.value, w.base.Z) }

// Yaw returns the way it faces, from −π to π radians.
func (w *Walker) Yaw() float64 { return w.yaw }

// Speed returns its speed over the floor in m/s, negative when it walks backwards.
func (w *Walker) Speed() float64 { return math.Copysign(w.velocity.Len(), w.speed) }

// Grounded reports whether it stands on something.
func (w *Walker) Grounded() bool { return w.grounded }

// Pillar returns the room that it takes up.
func (w *Walker) Pillar() Pillar { return Pillar{w.base, w.shape.Radius, w.shape.Height} }

// Step moves the walker on by dt seconds.
func (w *Walker) Step(dt float64, intent Intent, level Level) {
	w.steer(dt, intent)
	w.slide(w.carried.Flat().Mul(dt), level)
	w.makeRoom(dt, level)

	start := w.base
	w.slide(geom.Heading(w.yaw).Mul(w.speed*dt), level)
	w.velocity = w.base.Sub(start).Mul(1 / dt)

	w.settle(dt, level)
	w.keepFree(level)
	w.height.follow(dt, w.heightAhead(level))
}

// steer eases the speed and the turn towards what is asked.
func (w *Walker) steer(dt float64, intent Intent) {
	wanted := WalkSpeed * clamp(intent.Walk, 1)
	if intent.Walk < 0 {
		wanted *= backShare
	} else if intent.Run {
		wanted *= RunSpeed / WalkSpeed
	}
	if w.grounded {
		// The speed is along the slope, so stairs are taken more slowly than level ground.
		climb := w.height.velocity - w.carried.Y
		wanted /= math.Hypot(1, min(math.Abs(climb)/max(w.velocity.Len(), WalkSpeed/2), 1))
	}
	w.speed = rest(w.speed + dt*clamp((wanted-w.speed)/speedLag, acceleration))
	w.spin = rest(w.spin + dt*(turnRate*clamp(intent.Turn, 1)-w.spin)/turnLag)
	w.yaw = geom.WrapAngle(w.yaw + w.spin*dt)
}

func clamp(x, limit float64) float64 { return max(-limit, min(x, limit)) }

func rest(speed float64) float64 {
	if math.Abs(speed) < restSpeed {
		return 0
	}
	return speed
}
