package playground

import (
	"math"

	"camon/geom"
)

// CloudSpeed is the cloud's top speed, in m/s.
const CloudSpeed = 24.0

const (
	cloudThrust  = 8.0  // m/s², to start and to stop
	cloudCrawl   = 0.25 // m/s at which it comes to its mooring
	cloudGravity = 30.0 // m/s² against which it banks; the real one would lay it on its side
	bankLag      = 0.25 // s
	boardingGap  = 0.9  // m from the moored cloud within which the hero is taken aboard
	leavingGap   = 1.2  // m that he must step away before it takes him again
	seatLag      = 0.15 // s in which he settles on to it
)

// Cloud waits at its mooring, and flies one lap with whoever steps on to it.
type Cloud struct {
	lap    spline
	length float64 // m

	along, flown float64 // the spline's parameter, and metres
	speed        float64 // m/s
	bank         float64 // radians to the right
	flying       bool

	ridden bool
	spent  bool     // the hero has not stepped away since his last ride
	seat   geom.Vec // from the cloud to the rider's feet
	askew  float64  // radians from its yaw to his
}

// NewCloud returns a cloud moored at the start of the closed cubic B-spline of some points.
func NewCloud(points []geom.Vec) Cloud {
	return Cloud{lap: points, length: spline(points).length()}
}

// Position returns the middle of its top.
func (c *Cloud) Position() geom.Vec { return c.lap.at(c.along) }

// Velocity returns its velocity in m/s.
func (c *Cloud) Velocity() geom.Vec { return c.lap.tangent(c.along).Unit().Mul(c.speed) }

// Yaw returns the way it faces, in radians.
func (c *Cloud) Yaw() float64 { return c.lap.tangent(c.along).Yaw() }

// Bank returns how far it leans to its right, in radians.
func (c *Cloud) Bank() float64 { return c.bank }

// Ridden reports whether the hero is aboard.
func (c *Cloud) Ridden() bool { return c.ridden }

// Rider returns where the hero stands while he is aboard, and his yaw.
func (c *Cloud) Rider() (feet geom.Vec, yaw float64) {
	return c.Position().Add(c.seat), geom.WrapAngle(c.Yaw() + c.askew)
}

// Alight lets the rider go. The cloud finishes its lap alone.
func (c *Cloud) Alight() { c.ridden = false }

// Step moves the cloud on by dt seconds, given the hero's feet and yaw.
func (c *Cloud) Step(dt float64, hero geom.Vec, yaw float64) {
	if !c.flying {
		c.wait(hero, yaw)
	}
	before := c.Yaw()
	if c.flying {
		c.fly(dt)
	}
	sideways := c.speed * geom.WrapAngle(before-c.Yaw()) / dt
	c.bank += (math.Atan(sideways/cloudGravity) - c.bank) * (1 - math.Exp(-dt/bankLag))
	left := math.Exp(-dt / seatLag)
	c.seat, c.askew = c.seat.Mul(left), c.askew*left
}

func (c *Cloud) wait(hero geom.Vec, yaw float64) {
	gap := hero.Dist(c.Position())
	if c.spent = c.spent && gap < leavingGap; gap < boardingGap && !c.spent {
		c.flying, c.ridden, c.spent = true, true, true
		c.seat, c.askew = hero.Sub(c.Position()), geom.WrapAngle(yaw-c.Yaw())
	}
}

func (c *Cloud) fly(dt float64) {
	braking := math.Sqrt(2 * cloudThrust * max(c.length-c.flown, 0))
	c.speed = min(c.speed+cloudThrust*dt, CloudSpeed, max(braking, cloudCrawl))
	c.flown += c.speed * dt
	if c.along = c.lap.advance(c.along, c.speed*dt); c.along >= float64(len(c.lap)) {
		c.along, c.flown, c.speed, c.flying, c.ridden = 0, 0, 0, false, false
	}
}
